"""Spells out the selected chain. Each word has its meaning and its menu."""

import html
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QLabel

from ...engine.chop import Chain
from ...engine.words.letters import capitals
from ..widgets.controls import tooltip
from ..widgets.theme import colours
from .chain_list import spelt_out

_MOST_WORDS = 14


def linked(word: str, target: str) -> str:
    style = f"text-decoration: none; color: {colours().accent_text}"
    return f'<a href="{html.escape(target)}" style="{style}">{html.escape(capitals(word))}</a>'


class ChainLabel(QLabel):
    path_chosen = Signal(object)
    menu_requested = Signal(object, QPoint)

    def __init__(self, describe: Callable[[str], str]) -> None:
        super().__init__()
        self._describe = describe
        self._chain: Chain = ()
        self._pointed = ""
        self.setProperty("role", "accent")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.linkHovered.connect(self._point_at)
        self.linkActivated.connect(
            lambda depth: self.path_chosen.emit(self._chain[: int(depth) + 1])
        )

    def show_chain(self, chain: Chain) -> None:
        self._chain = chain
        words = [linked(word, str(depth)) for depth, word in enumerate(chain)]
        if len(words) > _MOST_WORDS:
            words[2:-2] = ["…"]
        self.setText("&nbsp;› ".join(words))
        self.setAccessibleName(f"Selected chain: {spelt_out(chain)}")
        self._point_at("")

    def _point_at(self, depth: str) -> None:
        self._pointed = self._chain[int(depth)] if depth else ""
        self.setToolTip(tooltip(self._describe(self._pointed)) if depth else "")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange) and self._chain:
            self.show_chain(self._chain)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._pointed:
            self.menu_requested.emit((self._pointed,), event.globalPos())
