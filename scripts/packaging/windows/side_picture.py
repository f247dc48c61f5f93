"""Usage: side_picture.py ICON BITMAP

Draws the side of the installer's first and last pages, at twice its size for dense screens.
"""

import sys

from PIL import Image, ImageOps

SIZE = (2 * 164, 2 * 314)

sky = ImageOps.colorize(Image.linear_gradient("L").resize(SIZE), "#0b1437", "#2b4480")
icon = Image.open(sys.argv[1]).convert("RGBA")
sky.paste(icon, ((sky.width - icon.width) // 2, sky.height // 8), icon)
sky.save(sys.argv[2])
