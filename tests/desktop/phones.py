"""Scans the codes off the screen, and plays an evening on phone-sized browser windows."""

import argparse
import contextlib
import json
import os
import pathlib
import random
import subprocess
import time

from PIL import ImageGrab
from pyzbar import pyzbar

from launch import NEVASCA, ROOT, fresh_home, running
from phone_browser import PAUSE, SIZES, Phone, chromium, offer, play, until, webkit
from screen_saver import screen_saver

CREAM = (0xfd, 0xf3, 0xdc)
NAMES = ["Ana", "<b>Bia</b>", "Caio", "Davi"]


def deal(environment, names, **house):
    """Saves a new game that three Food win, and gives its path."""
    path = f"{environment['XDG_RUNTIME_DIR']}/{len(names)}.nevasca"
    requests = [{"op": "new", "players": len(names), "seed": 5, "first": 0, "names": names,
                 "house": {"food_to_win": 3} | house}, {"op": "save", "path": path}]
    subprocess.run([NEVASCA + "-cli", "serve"], input="\n".join(map(json.dumps, requests)),
                   text=True, stdout=subprocess.DEVNULL, check=True)
    return path


@contextlib.contextmanager
def table_with_phones(environment, path=None, people=len(NAMES)):
    """Gives the running game, and the links that it prints."""
    command = [NEVASCA, "--phones", "127.0.0.1", path or deal(environment, NAMES)]
    with running(command, env=environment, stdout=subprocess.PIPE, text=True) as game:
        yield game, [game.stdout.readline().strip() for _ in range(people)]


def scan():
    """The links on the screen, from left to right."""
    codes = pyzbar.decode(ImageGrab.grab(), symbols=[pyzbar.ZBarSymbol.QRCODE])
    return [code.data.decode() for code in sorted(codes, key=lambda code: code.rect.left)]


def at_table(*commands):
    subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Nevasca$",
                    "windowfocus", "--sync", "sleep", "0.5"], check=True)
    subprocess.run(["xdotool", *commands], check=True)


def answer_banner(index):
    """Waits for the table's banner, and clicks the first or the second of its answers."""
    window = subprocess.check_output(["xdotool", "search", "--onlyvisible", "--name", "^Nevasca$",
                                      "getwindowgeometry", "--shell"], text=True)
    box = {name: int(value) for name, value in (line.split("=") for line in window.split())}

    def point(x, y):
        return box["X"] + x * box["WIDTH"] // 1280, box["Y"] + y * box["WIDTH"] // 1280

    until(lambda: ImageGrab.grab().getpixel(point(440, 6))[:3] == CREAM)
    at_table("mousemove", *map(str, point(590 + 190 * index, 36)), "click", "1")


def open_at_table(path):
    at_table("key", "ctrl+o", "sleep", "0.5", "key", "shift+Tab", "shift+Tab", "Return")
    subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Open",
                    "windowfocus", "--sync", "sleep", "0.3", "type", path], check=True)
    subprocess.run(["xdotool", "sleep", "0.3", "key", "Return"], check=True)


def is_saved(environment, taken):
    """Whether a saved game has exactly the moves that were tapped."""
    folder = pathlib.Path(environment["XDG_DATA_HOME"], "nevasca/autosaves")
    tapped = [json.loads(name) for name in taken if name != "throw"]
    return any([move["command"] for move in json.loads(file.read_text())["moves"]] == tapped
               for file in folder.glob("*.nevasca"))


def join(phones, links):
    for phone, link, name in zip(phones, links, NAMES):
        started = time.monotonic()
        seen = phone.join(link)
        print(f"{name} has cards {time.monotonic() - started:.1f} s after scanning")
        assert seen["cards"] and phone.await_element("h1") == name, seen


def block_storage(phone):
    phone.command("Page.addScriptToEvaluateOnNewDocument", source="""
        Object.defineProperty(window, "localStorage", {get() { throw new Error("blocked"); }});
    """)


def change_browser(old, new, link):
    cards = old.glance()["cards"]
    new.claim(link)
    assert not new.await_glance(lambda seen: "Look at the table" in seen["text"])["cards"]
    answer_banner(0)
    assert new.await_glance(lambda seen: seen["cards"])["cards"] == cards
    assert not old.await_glance(lambda seen: "Your cards have moved" in seen["text"])["cards"]


def read_and_go_back(phone):
    phone.tap("[data-cabin]")
    assert phone.glance()["reading"] == NAMES[0]
    phone.front().back()
    assert phone.await_glance(lambda seen: not seen["reading"])["cards"]


def interrupt_sound(phone):
    """As Safari does on a lock. From now on the page counts the notes that it really plays."""
    phone.run("""
        const later = new WeakSet();
        const {get} = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "state");
        Object.defineProperty(BaseAudioContext.prototype, "state",
            {get() { return later.has(this) ? get.call(this) : "interrupted"; }});
        window.AudioContext = class extends AudioContext {
            constructor() { super(); later.add(this); }
        };
        window.notes = 0;
        OscillatorNode.prototype.start = function() {
            notes += this.context.state === "running";
            AudioScheduledSourceNode.prototype.start.apply(this, arguments);
        };
    """)


def draw_through_mishaps(phone):
    """Gives the draws that were made."""
    drawn = []

    def draw(press):
        seen = phone.await_glance(lambda seen: seen["called"])
        name = next(each for each in seen["offers"] if '"food"' in each)
        time.sleep(PAUSE)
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


def play_second_game(environment, phones, spare, shots):
    """Davi sits out, the others change seats, and Caio's phone has run flat."""
    ana, bia, caio, davi = phones
    caio.front().get("about:blank")
    names = [NAMES[1], NAMES[0], NAMES[2]]
    open_at_table(deal(environment, names, first_difficulty=5, help=[3, 3, 3]))
    davi.await_glance(lambda seen: "You are not in this game" in seen["text"])
    ana.await_glance(lambda seen: not seen["over"])
    assert [phone.await_element("h1") for phone in (bia, ana)] == names[:2]

    taken = []
    for _, name in play([bia, ana], random.Random(2)):
        taken.append(name)
        if sum('"end_turn"' in each for each in taken) == 2:
            break
    answer_banner(1)  # Use another phone
    [link] = until(scan)
    ImageGrab.grab().save(shots / "another-phone.png")
    spare.join(link)
    taken += [name for _, name in play([bia, ana, spare], random.Random(2))]
    until(lambda: is_saved(environment, taken))
    print(f"The second game took {len(taken)} decisions, and was saved as played")


def check_evening(driver, shots):
    with fresh_home(speed="instant", muted=True) as home, screen_saver() as (bus, reasons_awake):
        environment = home | {"DBUS_SESSION_BUS_ADDRESS": bus}
        *phones, spare = [Phone(driver, size) for size in [*SIZES, SIZES[1]]]
        if spare.is_chromium():
            block_storage(phones[0])
        with table_with_phones(environment) as (game, links):
            assert until(lambda: len(found := scan()) == len(NAMES) and found) == links
            ImageGrab.grab().save(shots / "codes.png")
            assert not reasons_awake()
            join(phones, links)
            until(lambda: not scan())
            change_browser(phones[1], spare, links[1])
            phones[1], spare = spare, phones[1]
            read_and_go_back(phones[2])
            interrupt_sound(phones[2])
            taken = draw_through_mishaps(phones[0])
            until(lambda: is_saved(environment, taken))
            hands = [phone.glance()["cards"] for phone in phones]
            assert len(reasons_awake()) == 1
            game.kill()
        phones[0].await_glance(lambda seen: seen["offline"])

        with running([NEVASCA], env=environment) as game:
            at_table("key", "Return")  # Continue
            for phone, hand in zip(phones, hands):
                assert phone.await_glance(lambda seen: not seen["offline"])["cards"] == hand
            until(lambda: len(reasons_awake()) == 2)  # this saver does not notice a kill
            taken += [name for _, name in play(phones, random.Random(1))]
            until(lambda: is_saved(environment, taken))
            print(f"The first game took {len(taken)} decisions, and was saved as played")
            until(lambda: len(reasons_awake()) == 1)
            assert phones[2].run("return notes") > 0 or not spare.is_chromium()
            phones[0].front().save_screenshot(str(shots / "standings.png"))

            play_second_game(environment, phones, spare, shots)
            spare.await_glance(lambda seen: seen["over"])
            time.sleep(PAUSE)
            spare.tap(offer("rematch"))
            phones[0].await_glance(lambda seen: not seen["over"])
            at_table("key", "ctrl+q")
            game.wait()
            seen = phones[0].await_glance(lambda seen: "The table has closed" in seen["text"])
            time.sleep(1)
            assert not phones[0].glance()["offline"], seen


def check_big_hand(phone, language, shots):
    """A hand of every card fails a test, at the smallest size and on its side."""
    def look(moment):
        for size in SIZES[:2]:
            phone.resize(*size)
            phone.run("dispatchEvent(new Event('resize'))")
            phone.front().save_screenshot(str(shots / f"{language}-{moment}-{size[0]}.png"))
            assert not (faults := phone.faults()), (language, moment, size, faults)

    def find(*words):
        seen = phone.await_glance(lambda seen: seen["called"])
        return next(name for name in seen["offers"] if all(word in name for word in words))

    with fresh_home(speed="instant", muted=True, language=language) as environment:
        game = json.loads((ROOT / "tests/samples/v2/big-hand.nevasca").read_text())
        game["snapshot"]["chance"]["stack"] = {"dice": [1, 2]}
        path = pathlib.Path(environment["XDG_RUNTIME_DIR"], "big.nevasca")
        path.write_text(json.dumps(game))
        with table_with_phones(environment, path, 1) as (_, [link]):
            phone.join(link)
            phone.take("start")
            look("draw")
            phone.take(find("draw", "food"))
            look("act")
            phone.tap('[data-card="0"]')
            look("card")
            phone.take(find("equip"))
            phone.take(find("throw"))
            assert phone.run("return document.querySelector('.dock [data-stands-out]')")
            find("call")
            look("test")


def check(browser, shots):
    with browser() as driver:
        phone = Phone(driver, SIZES[0])
        for language in ("en", "es", "pt_BR") if phone.is_chromium() else ():
            check_big_hand(phone, language, shots)
        phone.front().get("about:blank")
        check_evening(driver, shots)
        if phone.is_chromium():
            errors = [entry for entry in driver.get_log("browser") if entry["source"] != "network"]
            assert not errors, errors


def check_awake():
    """A browser with a window of its own asks the system to keep the screen on during a game."""
    with fresh_home(muted=True) as environment, screen_saver() as (bus, reasons_awake):
        environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"  # so only the browser can ask
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus
        with chromium(headless=False) as driver, table_with_phones(environment) as (_, links):
            phone = Phone(driver, SIZES[0])
            assert not reasons_awake()
            phone.join(links[0])
            until(reasons_awake)
            time.sleep(10)
            print("The browser keeps the screen on for:", *reasons_awake())
            assert "Video Wake Lock" in reasons_awake()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("screenshots", type=pathlib.Path)
    parser.add_argument("--webkit", action="store_true")
    parser.add_argument("--awake", action="store_true")
    options = parser.parse_args()
    options.screenshots.mkdir(parents=True, exist_ok=True)
    if options.awake:
        check_awake()
    else:
        check(webkit if options.webkit else chromium, options.screenshots)


if __name__ == "__main__":
    main()
