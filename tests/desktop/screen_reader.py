"""Finishes a game knowing only what AT-SPI says, and using only its actions.

Usage: screen_reader.py [PROGRAM]
"""

import contextlib
import re
import sys
import time

import pyatspi
from gi.repository import GLib

from launch import NEVASCA, fresh_home, running, wait_for

# What to press, most urgent first: a pattern for the name, and one that the description must
# not match, because a control that cannot be used gives its reason there.
PRIORITIES = [
    (r"Throw the dice|Charge!|No Rune", None),
    (r"Use a Heat, \d+%|Give up", None),
    (r"Store three, One Food|Equip, \d+%", None),
    (r"Show my hand", None),
    (r"\w+ deck, cards left", r"action|empty|[Ff]irst"),
    (r"[^:]*, (store|\d+%)(, new)?$", None),
    (r"End turn|Really end", None),
]


def controls(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            if child.getRole() in (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_CHECK_BOX):
                yield child
            else:
                yield from controls(child)


def choose(buttons):
    for wanted, refused in PRIORITIES:
        matches = [button for name, button in buttons if re.match(wanted, name)
                   and not (refused and re.search(refused, button.description))]
        if matches:
            return next((each for each in matches if "Food deck" in each.name), matches[0])
    raise AssertionError(f"nothing to press among {[name for name, _ in buttons]}")


def play(game):
    names = set()
    for presses in range(2000):
        while GLib.MainContext.default().iteration(False):
            pass
        game.clearCache()
        buttons = [(button.name, button) for button in controls(game)]
        names.update(name for name, _ in buttons)
        if any(name.startswith(("Rematch", "Results")) for name, _ in buttons):
            return presses, names
        choose(buttons).queryAction().doAction(0)
        time.sleep(0.25)  # Qt holds the button down for a moment before it clicks
    raise AssertionError("the game did not end")


def main():
    heard = []

    def listen(event):
        with contextlib.suppress(GLib.Error):  # the source may be gone already
            if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                heard.append(event.source.name)

    pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing")
    with fresh_home(speed="instant", muted=True) as environment, running(
            [*(sys.argv[1:] or [NEVASCA]), "--players", "2", "--seed", "7"],
            env=environment | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}):
        game = wait_for(lambda: next((each for each in pyatspi.Registry.getDesktop(0)
                                      if each is not None and list(controls(each))), None))
        presses, names = play(game)

    assert "" not in names, "a control has no name"
    for thing in (r".*'s die shows \d", r".*'s cabin, Food", r"Cabin deck", r"Roast Salmon"):
        assert any(re.match(thing, name) for name in names), f"nothing is named {thing}"
    rolls = [text for text in heard if re.search(r"\d\s\+\s\d.*=", text)]
    turns = [text for text in heard if "'s turn" in text]
    assert rolls and turns, "rolls and turns were not announced"
    assert any(" win" in text for text in heard), "the winner was not announced"
    print(f"Screen reader: a whole game in {presses} actions; "
          f"{len(rolls)} announcements of rolls and {len(turns)} of turns.")


main()
