"""The board's card: a heading, the board, lines of advice, and a footer."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from ...playing.in_play import PuzzleInPlay
from ..screen_reader.announcing import News
from ..shell.workspace import Workspace
from ..widgets.controls import (
    Growing,
    button,
    clear_layout,
    column,
    holder,
    label,
    restyle,
    row,
)
from ..widgets.scale import scaled
from .heading import Heading
from .view import Board

_LONGEST_LINE = 32


class BoardCard(QFrame):
    def __init__(self, workspace: Workspace, play: PuzzleInPlay[Any, Any]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        scaled(self.setMinimumWidth, 350)
        self.caption = label(role="accent")
        scaled(self.caption.setMaximumWidth, 260)
        self.board = Board()
        self.lines = column(spacing=2)
        self._news, self._advice = News(), list[str]()
        self._footers = column()
        self._footer: QWidget | None = None
        self._banner = label(
            "Editing the puzzle. Type only what is printed: given letters and clues.",
            "lesson",
            wrap=True,
        )
        self.caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.heading = Heading(workspace, play, self.board, self.caption)
        body = column(Growing(self.board), 2, self.lines, 4, self._footers, spacing=3)
        parts = self._banner, self.heading, 8, Growing(self.heading.covering(body))
        self.setLayout(column(*parts, spacing=3, margins=(22, 16, 20, 16)))

    def head(self, title: str, subtitle: str) -> None:
        self.heading.say(title, subtitle)

    def frame(self, footer: QWidget | None, caption: str, *, is_editing: bool) -> None:
        if footer is not self._footer:
            if self._footer:
                self._footer.hide()
            if footer:
                self._footers.addWidget(footer)
                footer.show()
            self._footer = footer
        self.caption.setText(caption)
        self.caption.setWordWrap(len(caption) > _LONGEST_LINE)
        self._banner.setVisible(is_editing)
        self.heading.setVisible(not is_editing)
        restyle(self, "editing", is_editing)

    def clear_lines(self) -> None:
        clear_layout(self.lines)
        self._set_advice([])

    def _set_advice(self, advice: list[str]) -> None:
        """The lines are made afresh at each key, so they are told once they are all back."""
        self._advice = advice
        QTimer.singleShot(0, self, lambda: self._news.tell(self._advice * self.isVisible()))

    def add_line(
        self, text: str, action: str = "", on_click: Callable[[], object] | None = None
    ) -> None:
        line = row(label(text, "muted", wrap=True))
        line.setStretch(0, 1)
        if action:
            line.addWidget(button(action, on_click, "link"))
        self.lines.addWidget(holder(line))
        self._set_advice([*self._advice, text])
