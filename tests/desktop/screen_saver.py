"""A private session bus with a screen saver that only counts who is keeping the screen awake."""

import contextlib
import subprocess
import sys
import tempfile

import dbus
import dbus.service
from dbus.mainloop.glib import DBusGMainLoop
from gi.repository import GLib

from launch import running, wait_for

NAME = "org.freedesktop.ScreenSaver"
PATH = "/org/freedesktop/ScreenSaver"


class Saver(dbus.service.Object):
    holders = {}

    @dbus.service.method(NAME, in_signature="ss", out_signature="u")
    def Inhibit(self, _program, reason):
        cookie = max(self.holders, default=0) + 1
        self.holders[cookie] = reason
        return cookie

    @dbus.service.method(NAME, in_signature="u")
    def UnInhibit(self, cookie):
        del self.holders[cookie]

    @dbus.service.method(NAME, out_signature="as")
    def Reasons(self):
        return list(self.holders.values())


@contextlib.contextmanager
def screen_saver():
    """Gives the bus's address, and a function that lists why the screen is being kept awake."""
    with tempfile.TemporaryDirectory() as folder:
        daemon = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"]
        with running(daemon, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
            address = bus.stdout.readline().strip()
            with running([sys.executable, "-B", __file__, address]):
                connection = dbus.bus.BusConnection(address)
                wait_for(lambda: connection.name_has_owner(NAME))
                yield address, connection.get_object(NAME, PATH).Reasons


if __name__ == "__main__":
    own_bus = dbus.bus.BusConnection(sys.argv[1], mainloop=DBusGMainLoop())
    service = Saver(dbus.service.BusName(NAME, own_bus), PATH)
    GLib.MainLoop().run()
