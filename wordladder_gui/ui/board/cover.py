"""What stands in place of a board while its puzzle is paused."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

from PySide6.QtWidgets import QWidget

from ...playing.in_play import PuzzleInPlay
from ..screen_reader.announcing import announce
from ..widgets.controls import EmptyState, column, restyle


class Cover(QWidget):
    """It hides the body outright, so that not even a screen reader finds the clues."""

    def __init__(
        self,
        play: PuzzleInPlay[Any, Any],
        board: QWidget,
        body: QWidget,
        resume: Callable[[], object],
    ) -> None:
        super().__init__()
        self._play, self._board, self._body, self._resume = play, board, body, resume
        self._layout = column(body)
        self.setLayout(self._layout)
        play.listeners.append(self._follow)

    @cached_property
    def _notice(self) -> EmptyState:
        text = "The clock has stopped, and the puzzle is covered until you go on."
        notice = EmptyState("Paused", text, [("Resume  ↵", self._resume)])
        restyle(notice.examples[0], "role", "primary")
        self._layout.addWidget(notice)
        return notice

    def _follow(self) -> None:
        if (is_paused := self._play.is_paused) != self._body.isHidden():
            self._body.setHidden(is_paused)
            self._notice.setVisible(is_paused)
            # Whatever would give the board the keyboard gives it to Resume instead.
            proxy = self._notice.examples[0] if is_paused else None
            self._board.setFocusProxy(cast(QWidget, proxy))
            announce("Paused" if is_paused else "")
            if self.isVisible():
                self._board.setFocus()
