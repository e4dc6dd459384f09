"""The left-hand card: a heading, the board, lines of advice, and a footer for each mode."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QStackedLayout, QWidget

from ..widgets.controls import button, clear_layout, column, holder, label, row, show_text
from .view import Board


class BoardCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setMinimumWidth(380)
        self.title = label(role="title")
        self.caption = label(role="accent")
        self.subtitle = label(role="muted", wrap=True)
        self.board = Board()
        self.lines = column(spacing=2)
        self._footers = QStackedLayout()
        heading = row(self.title, self.caption)
        heading.setStretch(1, 1)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.caption.setMinimumWidth(1)
        layout = column(
            heading, self.subtitle, 8, self.board, 2, self.lines, 4, self._footers,
            spacing=3, margins=(22, 16, 20, 16),
        )  # fmt: skip
        layout.setStretchFactor(self.board, 1)
        self.setLayout(layout)

    def head(self, title: str, subtitle: str) -> None:
        self.title.setText(title)
        show_text(self.subtitle, subtitle)

    def add_footer(self, footer: QWidget) -> None:
        self._footers.addWidget(footer)

    def show_footer(self, footer: QWidget) -> None:
        self._footers.setCurrentWidget(footer)

    def clear_lines(self) -> None:
        clear_layout(self.lines)

    def add_line(
        self, text: str, action: str = "", on_click: Callable[[], object] | None = None
    ) -> None:
        line = row(label(text, "muted", wrap=True))
        line.setStretch(0, 1)
        if action:
            line.addWidget(button(action, on_click, "link"))
        self.lines.addWidget(holder(line))
