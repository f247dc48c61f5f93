"""Measures the first load, taps and waiting on four phones. docs/phones.md has the method."""

import itertools
import pathlib
import random
import statistics
import time

from launch import cpu_seconds, fresh_home
from phone_browser import SIZES, Phone, chromium, play
from phones import table_with_phones

TAPS = 80
WAIT = 20

BYTES_LOADED = """
return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize || 0), 0);
"""

# The page is busy from a tap until the table answers, which it does once it has made the move.
TIME_TAPS = """
window.tapTimes = [];
const page = document.getElementById("page");
let tapped;
addEventListener("click", (event) => { tapped = event.timeStamp; }, true);
new MutationObserver(() => {
    if (!page.hasAttribute("aria-busy")) tapTimes.push(performance.now() - tapped);
}).observe(page, {attributeFilter: ["aria-busy"]});
"""


def page_seconds(phone):
    metrics = phone.command("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ProcessTime")


def main():
    with (fresh_home(muted=True) as environment, chromium() as driver,
          table_with_phones(environment) as (game, links)):
        phones = [Phone(driver, size) for size in SIZES]
        for phone, link in zip(phones, links):
            phone.command("Network.clearBrowserCache")
            phone.command("Performance.enable")
            started = time.monotonic()
            phone.join(link)
            took = time.monotonic() - started
            time.sleep(2)
            print(f"joining: {took:.2f} s, {phone.run(BYTES_LOADED) / 1000:.0f} KB")
            phone.run(TIME_TAPS)

        for _ in itertools.islice(play(phones, random.Random(1)), TAPS):
            pass
        times = [each for phone in phones for each in phone.run("return tapTimes")]
        print(f"{len(times)} taps: median {statistics.median(times):.1f} ms, 95% within "
              f"{statistics.quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.1f} ms")

        time.sleep(6)  # for the last move to be shown
        pages_before, game_before = [page_seconds(each) for each in phones], cpu_seconds(game)
        time.sleep(WAIT)
        print(f"waiting: the game uses {(cpu_seconds(game) - game_before) / WAIT:.2%} of a core")
        busiest = max(page_seconds(each) - before for each, before in zip(phones, pages_before))
        print(f"waiting: the busiest page uses {busiest / WAIT:.2%} of a core")
        print("load average:", pathlib.Path("/proc/loadavg").read_text().split()[0])


if __name__ == "__main__":
    main()
