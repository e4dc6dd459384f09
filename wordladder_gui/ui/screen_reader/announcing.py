"""Has a screen reader say things that are away from the keyboard's focus."""

from collections.abc import Iterable

from PySide6 import QtGui  # PySide builds a class when it is first named, which slows the launch.
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

_PAUSE_MS = 300
"""A message waits this long. A move of the focus would cut it off, and Orca drops it if it comes
among the many events of a new pane."""
_waiting: list[str] = []


def is_listening() -> bool:
    return QtGui.QAccessible.isActive()


def announce(message: str) -> None:
    """Have the message spoken. Those that come together are spoken as one, with no repeats."""
    if message and is_listening():
        if not _waiting:
            QTimer.singleShot(_PAUSE_MS, _speak)
        _waiting.append(message)


def as_sentences(*parts: str) -> str:
    """Join the parts that are not empty, with a full stop for a pause after each."""
    lines = (line.strip() for part in parts for line in part.splitlines())
    return " ".join(line if line[-1] in ".!?…:" else f"{line}." for line in lines if line)


def _speak() -> None:
    from .older_linux import Notification, drops_announcements

    messages = [*dict.fromkeys(_waiting)]
    _waiting.clear()
    kept = (one for one in messages if sum(one in other for other in messages) == 1)
    if window := QApplication.activeWindow():
        event = QtGui.QAccessibleAnnouncementEvent(window, as_sentences(*kept))
        QtGui.QAccessible.updateAccessibility(event)
        if drops_announcements():
            Notification(window, event.message())


class News:
    """Announces each line when it appears, and not again while it stays."""

    def __init__(self) -> None:
        self._lines: list[str] = []

    def tell(self, lines: Iterable[str]) -> None:
        old, self._lines = self._lines, [*lines]
        for line in self._lines:
            if line not in old:
                announce(line)
