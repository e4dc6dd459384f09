"""The clock of the puzzle being played. It runs only while it is on screen."""

import time

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent

from ...engine.play.attempt import Status
from ...engine.play.score import AnyAttempt, clock
from ..shell.preference import Preference
from ..widgets.controls import Button

_TICK_MS = 500
_LONGEST_TICK_SECONDS = 5
_SECONDS_BETWEEN_SAVES = 15


class Clock(Button):
    ticked = Signal(float)
    save_wanted = Signal()

    def __init__(self, shown: Preference) -> None:
        super().__init__()
        self._shown = shown
        self._seconds = self._unsaved = self._last = 0.0
        self._is_running = False
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self.setProperty("role", "link")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Show or hide the clock")
        self.clicked.connect(shown.toggle)
        shown.changed.connect(self._draw)

    def follow(self, attempt: AnyAttempt) -> None:
        self._seconds, self._is_running = attempt.seconds, attempt.status is Status.OPEN
        self._draw()

    def _tick(self) -> None:
        # A longer gap means that the computer was asleep.
        passed = min(time.monotonic() - self._last, _LONGEST_TICK_SECONDS)
        self._last = time.monotonic()
        if self._is_running:
            self._seconds += passed
            self._unsaved += passed
            self.ticked.emit(passed)
            self._draw()
            self._save_after(_SECONDS_BETWEEN_SAVES)

    def _save_after(self, seconds: float) -> None:
        if self._unsaved >= seconds:
            self._unsaved = 0
            self.save_wanted.emit()

    def _draw(self) -> None:
        self.setText(clock(self._seconds) if self._shown.is_on else "Clock")

    def showEvent(self, event: QShowEvent) -> None:
        self._last = time.monotonic()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._save_after(2)
