"""Older Linux desktops, such as Debian 12, drop announcements. Their Orca reads notifications."""

import ctypes
from functools import cache

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_KEPT_MS = 10_000


@cache
def drops_announcements() -> bool:
    """Tell by a function that came in AT-SPI 2.50, whose Orca speaks announcements."""
    try:
        return not hasattr(ctypes.CDLL("libatspi.so.0"), "atspi_get_version")
    except OSError:
        return False


class Notification(QWidget):
    """It has no size, and stays only for long enough to be read."""

    def __init__(self, window: QWidget, message: str) -> None:
        super().__init__(window)
        self._interface = QAccessibleWidget(self, QAccessible.Role.Notification)
        QAccessible.registerAccessibleInterface(self._interface)
        self.setAccessibleName(message)
        self.resize(0, 0)
        self.show()
        QTimer.singleShot(_KEPT_MS, self, self.deleteLater)
