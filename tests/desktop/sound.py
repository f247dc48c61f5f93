"""Records a null sink while a game opens and three cards are drawn."""

import array
import subprocess
import tempfile
import time

from launch import NEVASCA, fresh_home, null_sink, running


def loudest_sample(server, **settings):
    with fresh_home(**settings) as environment, tempfile.TemporaryFile() as recording:
        environment["PULSE_SERVER"] = server
        recorder = ["parec", "--device=nothing.monitor", "--format=s16le", "--latency-msec=50"]
        with running(recorder, env=environment, stdout=recording), running(
                [NEVASCA, "--players", "2", "--seed", "7"], env=environment) as game:
            time.sleep(3)
            subprocess.run(["xdotool", "mousemove", "640", "20", "key", "--delay", "900",
                            "h", "1", "2", "3"], check=True)
            time.sleep(1)
            assert game.poll() is None, "the game stopped"
        recording.seek(0)
        samples = recording.read()
    assert len(samples) > 100_000, "nothing was recorded"
    return max(map(abs, array.array("h", samples[:len(samples) // 2 * 2])))


def main():
    with null_sink() as server:
        loud = loudest_sample(server, volume=100)
        soft = loudest_sample(server, volume=40)
        muted = loudest_sample(server, muted=True)
    print(f"Sound: peaks of {loud} at full volume, {soft} at 40 and {muted} muted, out of 32768.")
    assert loud > 2 * soft > 0
    assert muted == 0


main()
