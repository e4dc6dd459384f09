"""The clock of the puzzle being played. It runs only while it is on screen and not paused."""

import time
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent

from ...engine.games.score import clock
from ...playing.in_play import PuzzleInPlay
from ..shell.preference import Preference
from ..widgets.controls import Button

_TICK_MS = 500
_LONGEST_TICK_SECONDS = 5


class Clock(Button):
    def __init__(self, play: PuzzleInPlay[Any, Any], shown: Preference) -> None:
        super().__init__()
        self._play, self._shown, self._last = play, shown, 0.0
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._tick)
        self.setProperty("role", "link")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip("Show or hide the clock")
        self.clicked.connect(shown.toggle)
        shown.changed.connect(self._draw)
        play.listeners.append(self._draw)
        self._draw()

    def set_paused(self, is_paused: bool) -> None:
        self._tick()  # so that no part of a second is lost or gained
        self._play.set_paused(is_paused)

    def _tick(self) -> None:
        # A longer gap means that the computer was asleep.
        self._play.tick(min(time.monotonic() - self._last, _LONGEST_TICK_SECONDS))
        self._last = time.monotonic()
        self._draw()

    def _draw(self) -> None:
        seconds = self._play.score.seconds if self._play.record else 0
        self.setText(clock(seconds) if self._shown.is_on else "Clock")

    def showEvent(self, event: QShowEvent) -> None:
        self._last = time.monotonic()
        self._timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        if event.spontaneous():  # The window has been minimised.
            self.set_paused(True)
        self._play.save_time()
