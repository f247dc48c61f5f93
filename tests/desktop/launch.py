"""Starts programs with a home of their own, for the checks that need a real X server."""

import contextlib
import json
import os
import pathlib
import subprocess
import tempfile
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
NEVASCA = str(ROOT / "build/release/bin/nevasca")


@contextlib.contextmanager
def running(command, **options):
    process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextlib.contextmanager
def fresh_home(**settings):
    """An environment with no files in it but the given Nevasca settings."""
    with tempfile.TemporaryDirectory() as home:
        sample = json.loads((ROOT / "tests/samples/v1/settings.json").read_text())
        usual = {"language": "en", "speed": "normal", "reduced_motion": False, "muted": False,
                 "larger_text": False, "full_screen": False, "volume": 70}
        folder = pathlib.Path(home, "config/nevasca")
        folder.mkdir(parents=True)
        (folder / "settings.json").write_text(json.dumps(sample | usual | settings))
        yield os.environ | {"XDG_CONFIG_HOME": home + "/config", "XDG_DATA_HOME": home + "/data",
                            "XDG_RUNTIME_DIR": home, "QT_QPA_PLATFORM": "xcb"}


@contextlib.contextmanager
def null_sink():
    """A private sound server that plays into nothing. Gives its address."""
    with tempfile.TemporaryDirectory() as folder:
        socket = pathlib.Path(folder, "socket")
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
                   "-L", "module-null-sink sink_name=nothing",
                   "-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"]
        environment = os.environ | {"HOME": folder, "XDG_RUNTIME_DIR": folder}
        with running(command, env=environment, stderr=subprocess.DEVNULL):
            wait_for(socket.exists)
            yield f"unix:{socket}"


def cpu_seconds(process):
    """With that of its threads that have ended."""
    fields = pathlib.Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def wait_for(find, pause=0.05):
    deadline = time.monotonic() + 60
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(find)
        time.sleep(pause)
    return found
