"""Benchmarks start-up, memory and idle CPU beside Pentobi. docs/performance.md has the method."""

import os
import pathlib
import select
import statistics
import subprocess
import time

from Xlib import X, display

from launch import NEVASCA, cpu_seconds, fresh_home, null_sink, running, wait_for

RUNS = 9
TABLE = [NEVASCA, "--players", "4", "--seed", "7"]
NIGHT = bytes([0x33, 0x17, 0x0e])  # the strip's ground, in the server's byte order


def wait_for_window(server):
    while True:
        while server.pending_events():
            event = server.next_event()
            if event.type == X.MapNotify:
                return event.window
        if not select.select([server], [], [], 30)[0]:
            raise TimeoutError("no window")


def shows_strip(window):
    """The table is painted in one go, so its last row shows that all of it is there."""
    height = window.get_geometry().height
    return window.get_image(4, height - 2, 1, 1, X.ZPixmap, 0xffffffff).data[:3] == NIGHT


def resident_megabytes(process):
    pages = pathlib.Path(f"/proc/{process.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(server, command, sound_server, idles):
    figures = {}
    with fresh_home() as environment:
        environment["PULSE_SERVER"] = sound_server
        started = time.perf_counter()
        with running(command, env=environment, stderr=subprocess.DEVNULL) as process:
            window = wait_for_window(server)
            figures["ms to the window"] = (time.perf_counter() - started) * 1000
            if command is TABLE:
                wait_for(lambda: shows_strip(window), pause=0.002)
                figures["ms to the painted table"] = (time.perf_counter() - started) * 1000
            time.sleep(5)
            figures["MB resident"] = resident_megabytes(process)
            if idles:
                before = cpu_seconds(process)
                time.sleep(10)
                figures["% CPU while waiting"] = (cpu_seconds(process) - before) * 10
    return figures


def main():
    server = display.Display()
    server.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
    server.sync()
    programs = {"nevasca": TABLE, "pentobi": ["/usr/games/pentobi"]}
    results = {name: {} for name in programs}
    with null_sink() as sound_server:
        for run in range(RUNS + 1):
            for name, command in programs.items():
                figures = measure(server, command, sound_server, idles=run == RUNS)
                for what, value in figures.items() if run > 0 else ():  # the first warms caches
                    results[name].setdefault(what, []).append(value)
    for name, figures in results.items():
        for what, values in figures.items():
            print(f"{name}: {statistics.median(values):.1f} {what} "
                  f"({min(values):.1f} to {max(values):.1f}, {len(values)} runs)")


main()
