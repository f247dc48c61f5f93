"""Scans the codes off the screen, and plays a whole game on four phone-sized browser windows."""

import argparse
import contextlib
import json
import pathlib
import random
import subprocess
import time

from PIL import ImageGrab
from pyzbar import pyzbar

from launch import NEVASCA, fresh_home, running
from phone_browser import PAUSE, SIZES, Phone, chromium, offer, play, until, webkit

NAMES = ["Ana", "<b>Bia</b>", "Caio", "Davi"]


def deal(environment):
    """Saves a new game that three Food win, and gives its path."""
    path = environment["XDG_RUNTIME_DIR"] + "/new.nevasca"
    requests = [{"op": "new", "players": 4, "seed": 5, "first": 0, "names": NAMES,
                 "house": {"food_to_win": 3}}, {"op": "save", "path": path}]
    subprocess.run([NEVASCA + "-cli", "serve"], input="\n".join(map(json.dumps, requests)),
                   text=True, stdout=subprocess.DEVNULL, check=True)
    return path


@contextlib.contextmanager
def table_with_phones(environment):
    """Gives the running game, and the links that it prints."""
    command = [NEVASCA, "--phones", "127.0.0.1", deal(environment)]
    with running(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
        yield game, [game.stdout.readline().strip() for _ in NAMES]


def scan():
    """The links on the screen, from left to right."""
    codes = pyzbar.decode(ImageGrab.grab(), symbols=[pyzbar.ZBarSymbol.QRCODE])
    return [code.data.decode() for code in sorted(codes, key=lambda code: code.rect.left)]


def press_return():
    """On the button that the window has in focus."""
    subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Nevasca$",
                    "windowfocus", "--sync", "sleep", "0.5"], check=True)
    subprocess.run(["xdotool", "key", "Return"], check=True)


def saved_commands(environment):
    folder = pathlib.Path(environment["XDG_DATA_HOME"], "nevasca/autosaves")
    saved = json.loads(min(folder.glob("*.nevasca")).read_text())
    return [move["command"] for move in saved["moves"]]


def join(phones, links):
    for phone, link, name in zip(phones, links, NAMES):
        started = time.monotonic()
        seen = phone.join(link)
        print(f"{name} has cards {time.monotonic() - started:.1f} s after scanning")
        assert seen["cards"] and phone.await_element("h1") == name, seen


def turn_away_a_stranger(phone, link):
    """Under another host name the browser has no pass, as another phone would have none."""
    phone.front().get(link.replace("127.0.0.1", "localhost"))
    seen = phone.await_glance(lambda seen: "Another phone has this seat" in seen["text"])
    assert not seen["cards"] and not seen["offers"], seen
    phone.front().get(link)
    phone.await_glance(lambda seen: seen["cards"])


def draw_through_mishaps(phone):
    """Gives the draws that were made."""
    drawn = []

    def draw(press):
        seen = phone.await_glance(lambda seen: seen["called"])
        name = next(each for each in seen["offers"] if '"food"' in each)
        press(offer(name))
        drawn.append(name)
        return seen["decision"]

    before = draw(phone.double_tap)
    after = phone.await_glance(lambda seen: seen["decision"] != before)
    time.sleep(PAUSE)
    phone.front().refresh()
    again = phone.await_glance(lambda seen: seen["decision"])
    assert (again["decision"], again["cards"]) == (after["decision"], after["cards"]), again

    if phone.is_chromium():  # only it can pretend to lose the network, and to be locked
        network = {"latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
        phone.command("Network.enable")
        phone.command("Network.emulateNetworkConditions", offline=True, **network)
        before = draw(phone.tap)
        phone.await_glance(lambda seen: seen["offline"])
        window = phone.command("Browser.getWindowForTarget")["windowId"]
        phone.command("Browser.setWindowBounds", windowId=window,
                      bounds={"windowState": "minimized"})
        phone.command("Page.setWebLifecycleState", state="frozen")
        phone.command("Network.emulateNetworkConditions", offline=False, **network)
        phone.command("Page.setWebLifecycleState", state="active")
        phone.command("Browser.setWindowBounds", windowId=window, bounds={"windowState": "normal"})
        until(lambda: not phone.run("return document.hidden"))
        phone.await_glance(lambda seen: seen["decision"] != before and not seen["offline"])
    return drawn


def commands_in(taken):
    return [json.loads(name) for name in taken if name != "throw"]


def check(browser, shots):
    with fresh_home(speed="instant", muted=True) as environment, browser() as driver:
        phones = [Phone(driver, size) for size in SIZES]
        with table_with_phones(environment) as (game, links):
            assert until(lambda: len(found := scan()) == len(NAMES) and found) == links
            ImageGrab.grab().save(shots / "codes.png")
            join(phones, links)
            until(lambda: not scan())
            turn_away_a_stranger(phones[1], links[1])
            taken = draw_through_mishaps(phones[0])
            until(lambda: saved_commands(environment) == commands_in(taken))
            hands = [phone.glance()["cards"] for phone in phones]
            game.kill()
        phones[0].await_glance(lambda seen: seen["offline"])

        with running([NEVASCA], env=environment):
            press_return()  # Continue
            for phone, hand in zip(phones, hands):
                assert phone.await_glance(lambda seen: not seen["offline"])["cards"] == hand
            for phone, name in play(phones, random.Random(1)):
                taken.append(name)
                if len(taken) % 40 == 0:
                    phone.front().save_screenshot(str(shots / f"phone-{len(taken)}.png"))
                    ImageGrab.grab().save(shots / f"table-{len(taken)}.png")
            until(lambda: saved_commands(environment) == commands_in(taken))
            print(f"The game was played to its end in {len(taken)} decisions, and saved as played")

            press_return()  # Rematch
            for phone, name in zip(phones, NAMES):
                phone.await_glance(lambda seen: not seen["over"] and not seen["offline"])
                assert phone.await_element("h1") == name
            next(play(phones, random.Random(1)))
        if phones[0].is_chromium():
            errors = [entry for entry in driver.get_log("browser") if entry["source"] != "network"]
            assert not errors, errors


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", type=pathlib.Path)
    parser.add_argument("--webkit", action="store_true")
    options = parser.parse_args()
    options.screenshots.mkdir(parents=True, exist_ok=True)
    check(webkit if options.webkit else chromium, options.screenshots)


if __name__ == "__main__":
    main()
