"""Shows the two furthest words as letter tiles, one above the other."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ...engine.words.letters import capitals, faces
from ...printing.typeface import font
from ..shell.word_menu import show_word_menu
from ..shell.workspace import Workspace
from ..widgets.painting import LEFT, paint_text, painter_on
from ..widgets.scale import factor, scaled
from ..widgets.theme import colours
from ..widgets.tiles import Tile, paint_tile

HEIGHT = 128
_LARGEST_PITCH = 44
_WIDTHS = 240, 310
_INSET = 2


class PairTiles(QAbstractButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.pair = ("", "")
        scaled(self.setFixedHeight, HEIGHT)
        # The button and the list beside it do the same from the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_pair(self, pair: tuple[str, str]) -> None:
        self.pair = pair
        scaled(self.setFixedWidth, min(max(len(pair[0]) * _LARGEST_PITCH, _WIDTHS[0]), _WIDTHS[1]))
        self.setAccessibleName(f"{capitals(pair[0])} to {capitals(pair[1])}")
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        word = self.pair[event.pos().y() > self.height() / 2]
        show_word_menu(self._workspace, word, self, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, painter = colours(), painter_on(self, factor())
        pitch = min(_LARGEST_PITCH, round(self.width() / factor()) // max(len(self.pair[0]), 1))
        width = pitch - max(1, pitch // 10)
        height = max(width, min(26, width * 3 // 2))
        for word, top in zip(self.pair, (_INSET, HEIGHT - _INSET - height), strict=True):
            for column, letter in enumerate(faces(word)):
                paint_tile(painter, QRectF(column * pitch, top, width, height), letter, Tile.END)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(scheme.accent_text))
        for offset in -8, 0, 8:
            painter.drawEllipse(QPointF(width / 2, HEIGHT / 2 + offset), 2, 2)
        between = QRectF(max(pitch, 20), 0, self.width(), HEIGHT)
        paint_text(painter, between, "No shorter ladder joins them", scheme.muted, font(), LEFT)
