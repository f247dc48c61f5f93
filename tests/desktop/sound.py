"""Listens to what a Speaker plays while a private sound server changes, freezes and goes away.

Usage: sound.py [JUKEBOX [unittest's arguments]]
"""

import array
import contextlib
import os
import pathlib
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import wave

from launch import ROOT, wait_for

JUKEBOX = sys.argv.pop(1) if len(sys.argv) > 1 else ROOT / "build/release/tests/jukebox"
RATE = 32000
FORMAT = f"format=s16le rate={RATE} channels=1"  # that of the sounds, so they arrive unchanged


def clip(name):
    with wave.open(str(ROOT / f"assets/sounds/{name}.wav")) as file:
        return array.array("h", file.readframes(file.getnframes()))


def peak(samples):
    return max(map(abs, samples), default=0)


def is_running(pid):
    try:
        return "State:\tZ" not in pathlib.Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


def wake_ups(pid):
    tasks = pathlib.Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(task.read_text().split()[2]) for task in tasks)


class SoundTest(unittest.TestCase):
    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.socket = self.folder / "socket"
        self.environment = {
            "PATH": os.environ["PATH"], "LANG": "C.UTF-8", "HOME": str(self.folder),
            "XDG_RUNTIME_DIR": str(self.folder), "PULSE_SERVER": f"unix:{self.socket}"}
        self.start_server()
        self.game = self.start([JUKEBOX], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                               stderr=subprocess.PIPE, text=True, bufsize=1)

    def tearDown(self):
        """Whatever state the server was left in, the game quits cleanly and leaves nothing."""
        if self.game.returncode is None:
            players = self.players()
            _, complaints = self.game.communicate(timeout=2)
            self.assertEqual((self.game.returncode, complaints), (0, ""))
            self.assertFalse(any(map(is_running, players)))

    def start(self, command, **options):
        process = self.enterContext(subprocess.Popen(command, env=self.environment, **options))
        self.addCleanup(process.kill)
        return process

    def start_server(self):
        self.server = self.start(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
             "-L", f"module-native-protocol-unix socket={self.socket} auth-anonymous=1",
             "-L", "module-null-source"],  # a recorder of the default source would move with it
            stderr=subprocess.DEVNULL)
        wait_for(self.socket.exists)
        self.sinks = {}
        self.plug("first")
        self.plug("second")
        self.pactl("set-default-sink", "second")

    def kill_server(self):
        self.server.kill()
        self.server.wait()
        self.socket.unlink()

    def pactl(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self.environment, text=True,
                                       timeout=10).strip()

    def plug(self, sink):
        """Adds an output, and records all that it plays."""
        module = self.pactl("load-module", "module-null-sink", f"sink_name={sink}", FORMAT,
                            "norewinds=1")
        with open(self.folder / sink, "wb") as recording:
            recorder = self.start(
                ["parec", f"--device={sink}.monitor", "--format=s16le", f"--rate={RATE}",
                 "--channels=1", "--latency-msec=20"], stdout=recording, stderr=subprocess.DEVNULL)
        self.sinks[sink] = (module, recorder)
        wait_for(lambda: self.recorded(sink))

    def unplug(self, sink):
        module, recorder = self.sinks.pop(sink)
        recorder.kill()
        self.pactl("unload-module", module)

    def recorded(self, sink):
        data = (self.folder / sink).read_bytes()
        return array.array("h", data[:len(data) // 2 * 2])

    @contextlib.contextmanager
    def listening(self, seconds=1.5):
        """Gives what each output plays, from now until `seconds` after the block."""
        starts = {sink: len(self.recorded(sink)) for sink in self.sinks}
        heard = {}
        yield heard
        for sink, start in starts.items():
            end = len(self.recorded(sink)) + seconds * RATE
            wait_for(lambda: len(self.recorded(sink)) > end)
            heard[sink] = self.recorded(sink)[start:]

    def play(self, names, volume=100):
        asked = time.monotonic()
        print(volume, names, file=self.game.stdin)
        self.assertEqual(self.game.stdout.readline(), "done\n")
        self.assertLess(time.monotonic() - asked, 1, "the game was held up")

    def begin(self, name, sink):
        """Returns in the middle of the sound."""
        start = len(self.recorded(sink))
        self.play(name)
        wait_for(lambda: peak(self.recorded(sink)[start:]), pause=0.01)

    def players(self):
        children = subprocess.run(["pgrep", "-P", str(self.game.pid)], stdout=subprocess.PIPE)
        return [int(pid) for pid in children.stdout.split()]

    def expect_sound_on(self, sink):
        with self.listening() as heard:
            self.play("dice")
        loudest = {name: peak(samples) for name, samples in heard.items()}
        self.assertEqual(loudest, dict.fromkeys(heard, 0) | {sink: peak(clip("dice"))})

    def expect_silence(self):
        with self.listening() as heard:
            pass
        self.assertFalse(any(map(peak, heard.values())))

    def test_a_sound_arrives_whole_on_the_default_output(self):
        with self.listening(3) as heard:
            self.play("victory")
        self.assertTrue(clip("victory").tobytes().strip(b"\0") in heard["second"].tobytes())
        self.assertEqual(peak(heard["first"]), 0)

    def test_volume_scales_a_sound(self):
        with self.listening() as heard:
            self.play("dice", volume=50)
        self.assertAlmostEqual(peak(heard["second"]), peak(clip("dice")) / 4, delta=1)

    def test_sounds_overlap(self):
        with self.listening(2) as heard:
            self.play("wind wind wind wind")
        self.assertGreater(peak(heard["second"]), 1.2 * peak(clip("wind")))

    def test_nothing_starts_before_the_first_audible_sound(self):
        self.play("dice", volume=0)
        self.assertEqual(self.players(), [])
        self.expect_silence()

    def test_an_unknown_name_is_reported(self):
        self.play("kazoo")
        self.assertIn('no sound named "kazoo"', self.game.stderr.readline())

    def test_nothing_works_while_idle_and_the_player_ends(self):
        self.expect_sound_on("second")
        wait_for(lambda: not self.pactl("list", "short", "sink-inputs"))
        time.sleep(1)
        processes = [self.game.pid, *self.players()]
        before = list(map(wake_ups, processes))
        time.sleep(2)
        self.assertEqual(list(map(wake_ups, processes)), before)
        wait_for(lambda: not self.players())
        self.expect_sound_on("second")

    def test_sound_follows_the_default_between_sounds(self):
        self.plug("third")
        for sink in ["second", "third", "first", "second"]:
            self.pactl("set-default-sink", sink)
            time.sleep(0.2)
            self.expect_sound_on(sink)

    def test_sound_follows_the_default_within_a_sound(self):
        self.plug("third")
        self.begin("victory", "second")
        with self.listening(3) as heard:
            self.pactl("set-default-sink", "third")
        self.assertGreater(peak(heard["third"]), 0)
        self.expect_sound_on("third")

    def test_no_sound_is_lost_as_the_one_before_it_ends(self):
        pauses = [0.3 + step / 100 for step in range(20)]
        with self.listening() as heard:
            for pause in pauses:
                self.play("bonus")
                time.sleep(pause)
        self.assertEqual(heard["second"].count(max(clip("bonus"))), len(pauses))

    def test_sound_moves_on_when_its_output_goes(self):
        self.begin("wind", "second")
        self.unplug("second")
        time.sleep(2.5)
        self.expect_sound_on("first")

    def test_sound_returns_after_every_output_has_gone(self):
        self.begin("wind", "second")
        self.unplug("first")
        self.unplug("second")
        self.play("dice")
        time.sleep(1)
        self.plug("third")
        self.expect_sound_on("third")

    def test_sound_returns_after_the_server_dies_within_a_sound(self):
        self.begin("wind", "second")
        self.kill_server()
        time.sleep(1)
        self.start_server()
        self.expect_sound_on("second")

    def test_sound_returns_after_the_server_dies_between_sounds(self):
        self.expect_sound_on("second")
        self.kill_server()
        self.start_server()
        self.expect_sound_on("second")

    def test_sound_begins_when_a_server_first_appears(self):
        self.kill_server()
        self.play("dice")
        time.sleep(1)
        self.start_server()
        self.expect_sound_on("second")

    def test_sounds_asked_of_a_frozen_server_are_dropped(self):
        for seconds in [1, 1, 4]:  # before the first sound, after it, and until it counts as stuck
            self.server.send_signal(signal.SIGSTOP)
            self.play("victory wind")
            time.sleep(seconds)
            self.server.send_signal(signal.SIGCONT)
            self.expect_silence()
            self.expect_sound_on("second")

    def test_a_stuck_player_is_replaced(self):
        self.expect_sound_on("second")
        [player] = self.players()
        os.kill(player, signal.SIGSTOP)
        self.play("dice " * 10_000 + "dice")  # more than a pipe holds
        wait_for(lambda: not is_running(player))
        self.expect_sound_on("second")

    def test_the_game_quits_within_a_sound(self):
        self.begin("victory", "second")

    def test_the_game_quits_as_its_first_sound_starts(self):
        self.play("dice")

    def test_the_game_quits_with_no_server(self):
        self.kill_server()
        for _ in range(10):
            self.play("dice")
            time.sleep(0.1)

    def test_the_game_quits_while_the_server_is_frozen(self):
        self.begin("victory", "second")
        self.server.send_signal(signal.SIGSTOP)
        for _ in range(10):
            self.play("dice")
            time.sleep(0.1)

    def test_a_killed_game_leaves_no_player_even_in_a_frozen_server(self):
        self.server.send_signal(signal.SIGSTOP)
        self.play("dice")
        time.sleep(0.5)
        [player] = self.players()
        self.game.kill()
        self.game.wait()
        time.sleep(1)
        self.assertFalse(is_running(player))


unittest.main()
