"""A screen reader's view of a program: only what AT-SPI gives, on buses of our own."""

import os
import signal
import subprocess
import time
from collections import deque
from contextlib import ExitStack, contextmanager, suppress
from tempfile import TemporaryDirectory
from typing import NamedTuple

from jeepney import DBusAddress, HeaderFields, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from .desktop import PATIENCE

BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
ATSPI = "org.a11y.atspi"
# These are bit numbers from AT-SPI's StateType.
STATES = {"focusable": 11, "focused": 12, "showing": 25}


@contextmanager
def started(command, environment):
    """Runs the command, and afterwards ends it together with whatever it has started."""
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def screen_reader():
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())  # A socket's path must be short.
        variables = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "GSETTINGS_BACKEND": "memory"}
        variables["PATH"] = os.environ["PATH"]
        daemon = "dbus-daemon", "--session", "--print-address", f"--address=unix:dir={folder}"
        address = stack.enter_context(started(daemon, variables)).stdout.readline().strip()
        variables["DBUS_SESSION_BUS_ADDRESS"] = address
        session = stack.enter_context(open_dbus_connection(address))
        stack.enter_context(started([BUS_LAUNCHER, "--launch-immediately"], variables))
        deadline = time.monotonic() + PATIENCE
        while not ask(session, message_bus.NameHasOwner("org.a11y.Bus")):
            assert time.monotonic() < deadline, "The accessibility bus did not start."
            time.sleep(0.05)
        launcher = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
        bus = open_dbus_connection(ask(session, new_method_call(launcher, "GetAddress")))
        yield ScreenReader(address, session, stack.enter_context(bus), launcher)


def ask(bus, message):
    reply = unwrap_msg(bus.send_and_get_reply(message, timeout=PATIENCE))
    return reply[0] if reply else None


class Node(NamedTuple):
    bus: object
    owner: str
    path: str

    def call(self, interface, method, signature=None, *arguments):
        address = DBusAddress(self.path, self.owner, interface)
        return ask(self.bus, new_method_call(address, method, signature, arguments))

    def get(self, interface, name):
        properties = "org.freedesktop.DBus.Properties"
        return self.call(properties, "Get", "ss", f"{ATSPI}.{interface}", name)[1]

    def _node(self, reference):
        return Node(self.bus, *reference)

    @property
    def name(self):
        return self.get("Accessible", "Name")

    @property
    def description(self):
        return self.get("Accessible", "Description")

    @property
    def role(self):
        return self.call(f"{ATSPI}.Accessible", "GetRoleName")

    @property
    def parent(self):
        return self._node(self.get("Accessible", "Parent"))

    @property
    def children(self):
        return [*map(self._node, self.call(f"{ATSPI}.Accessible", "GetChildren"))]

    @property
    def states(self):
        bits = self.call(f"{ATSPI}.Accessible", "GetState")[0]
        return {name for name, bit in STATES.items() if bits >> bit & 1}

    def showing(self):
        """Yields all that is on show inside this node, but not the items of lists and tables."""
        for child in self.children:
            if "showing" in child.states:
                yield child
                if child.role not in ("table", "list", "tree"):
                    yield from child.showing()

    def choose_from_menus(self, name):
        bar = next(each for each in self.children if each.role == "menu bar")
        menus = (menu for title in bar.children for menu in title.children)
        item = next(each for menu in menus for each in menu.children if each.name == name)
        item.call(f"{ATSPI}.Action", "DoAction", "i", 0)

    def row_names(self):
        rows = range(self.get("Table", "NRows"))
        return [self._node(self.call(f"{ATSPI}.Table", "GetRowHeader", "i", n)).name for n in rows]

    def cell_names(self, row):
        columns = range(self.get("Table", "NColumns"))
        cells = (self.call(f"{ATSPI}.Table", "GetAccessibleAt", "ii", row, n) for n in columns)
        return [name for cell in cells if (name := self._node(cell).name)]

    @property
    def position(self):
        return self.get("TableCell", "Position")


class ScreenReader:
    def __init__(self, address, session, bus, launcher):
        self.variables = {"DBUS_SESSION_BUS_ADDRESS": address}
        """A program with these in its environment can be read."""
        self._session, self._bus, self._launcher = session, bus, launcher
        self._focus, self._heard = None, []
        rule = MatchRule(type="signal", interface=f"{ATSPI}.Event.Object")
        self._events = bus.filter(rule, queue=deque()).queue
        ask(bus, message_bus.AddMatch(rule))
        registry = Node(bus, f"{ATSPI}.Registry", "/org/a11y/atspi/registry")
        registry.call(f"{ATSPI}.Registry", "RegisterEvent", "sass", "object:", [], "")

    def switch_on(self):
        """Tells programs that a screen reader is running, as Orca does."""
        status = Node(self._session, self._launcher.bus_name, self._launcher.object_path)
        change = "org.a11y.Status", "IsEnabled", ("b", True)
        status.call("org.freedesktop.DBus.Properties", "Set", "ssv", *change)

    def _listen(self):
        with suppress(TimeoutError):
            while True:
                event = self._bus.recv_until_filtered(self._events, timeout=0.01)
                fields, (detail, is_on, _, (_, value), *_) = event.header.fields, event.body
                if fields[HeaderFields.member] == "Announcement":
                    self._heard.append(value)
                elif detail == "focused" and is_on:
                    source = fields[HeaderFields.sender], fields[HeaderFields.path]
                    self._focus = Node(self._bus, *source)

    @property
    def focus(self):
        """What the last focus event came from."""
        self._listen()
        return self._focus

    @property
    def heard(self):
        """Every announcement so far, one a line."""
        self._listen()
        return "\n".join(self._heard)

    def windows(self):
        desktop = Node(self._bus, f"{ATSPI}.Registry", "/org/a11y/atspi/accessible/root")
        windows = (window for program in desktop.children for window in program.children)
        return [window for window in windows if "showing" in window.states]
