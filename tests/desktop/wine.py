"""A Windows under Wine, with a new prefix, an accented user and none of the host's fonts."""

import contextlib
import os
import pathlib
import subprocess
import tempfile

from launch import running, wait_for

USER = "João"


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], text=True,
                          capture_output=True).stdout.split()


def focus(title):
    """Waits for the window whose title matches, and gives it the keyboard."""
    window = wait_for(lambda: xdotool("search", "--onlyvisible", "--name", title), pause=0.2)[-1]
    xdotool("windowfocus", "--sync", window)
    return window


def focus_dialog(owner):
    """As focus(), for a file dialog, which has no title under Wine."""
    window = wait_for(lambda: set(xdotool("search", "--onlyvisible", "--class", "nevasca.exe"))
                      - {owner}, pause=0.2).pop()
    xdotool("windowfocus", "--sync", window)


class Wine:
    def __init__(self, home, sound_server):
        (home / "fonts.conf").write_text(  # Wine's own stand in for those of Windows
            f"<fontconfig><dir>/usr/share/wine/fonts</dir><cachedir>{home}</cachedir></fontconfig>")
        self.environment = {
            "HOME": str(home), "USER": USER, "LC_ALL": "C.UTF-8", "PULSE_SERVER": sound_server,
            "FONTCONFIG_FILE": str(home / "fonts.conf"), "WINEPREFIX": str(home / "prefix"),
            "WINEDEBUG": "-all",
            # Or Wine would download .NET and a browser, and add to the host's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        } | {name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY")
             if name in os.environ}
        self.home = home
        self.drive = home / "prefix/drive_c"
        self.user = self.drive / "users" / USER

    def path(self, file):
        """As Windows spells it."""
        if file.is_relative_to(self.drive):
            return str(pathlib.PureWindowsPath("C:/", file.relative_to(self.drive)))
        return str(pathlib.PureWindowsPath("Z:", file))

    def command(self, words):
        return ["wine"] + [self.path(word) if isinstance(word, pathlib.Path) else word
                           for word in words]

    def run(self, *words, variables=None, check=True, timeout=300, **options):
        return subprocess.run(self.command(words), env=self.environment | (variables or {}),
                              stdout=subprocess.PIPE, check=check, timeout=timeout, **options)

    def start(self, *words, variables=None, **options):
        return running(self.command(words), env=self.environment | (variables or {}), **options)

    def speaking(self, language):
        """The variables that give a program this language as Windows' own."""
        name = language + ".UTF-8"
        subprocess.run(["localedef", "-i", language, "-f", "UTF-8", self.home / name], check=True)
        return {"LOCPATH": str(self.home), "LC_ALL": name}

    @contextlib.contextmanager
    def scaled(self, factor):
        """As by Windows' display settings."""
        def set_dots_per_inch(dots):
            self.run("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels",
                     "/t", "REG_DWORD", "/d", str(round(dots)), "/f")

        set_dots_per_inch(96 * factor)
        yield
        set_dots_per_inch(96)

    def double_click(self, file):
        # Windows merges the user's file types with the machine's. Wine reads only the latter.
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        return self.start("start", "/wait", file)

    def registry(self, key, name=None):
        """A value under HKEY_CURRENT_USER/Software, or None."""
        which = ["/v", name] if name else ["/ve"]
        found = self.run("reg", "query", "HKCU\\Software\\" + key, *which, check=False)
        return found.stdout.decode("cp437").partition("REG_SZ")[2].strip() or None


@contextlib.contextmanager
def new_windows(sound_server):
    with tempfile.TemporaryDirectory() as home:
        wine = Wine(pathlib.Path(home), sound_server)
        pathlib.Path(wine.environment["WINEPREFIX"]).mkdir()
        try:
            subprocess.run(["wineserver", "--persistent"], env=wine.environment, check=True)
            subprocess.run(["wine", "winecfg", "-v", "win10"], env=wine.environment, check=True,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            yield wine
        finally:
            for order in ("--kill", "--wait"):  # only the server of this prefix hears them
                subprocess.run(["wineserver", order], env=wine.environment)
