"""The two furthest words as letter tiles, with the ladder between them left to the imagination."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from ...engine.letters import capitals
from ...engine.phrases import counted
from ..theme import colours, font
from ..word_menu import show_word_menu
from ..workspace import Workspace

HEIGHT = 122
_LARGEST_PITCH = 46


class PairTiles(QAbstractButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.pair = ("", "")
        self._steps = 0
        self.setFixedHeight(HEIGHT)
        # The button and the list beside it do the same from the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_pair(self, pair: tuple[str, str], steps: int) -> None:
        self.pair, self._steps = pair, steps
        self.setAccessibleName(f"{capitals(pair[0])} to {capitals(pair[1])}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(200, HEIGHT)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        word = self.pair[event.pos().y() > HEIGHT / 2]
        show_word_menu(self._workspace, word, self, event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, painter = colours(), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        pitch = min(_LARGEST_PITCH, self.width() // max(len(self.pair[0]), 1))
        width = pitch - max(1, pitch // 10)
        height = max(width, 26)
        painter.setFont(font(max(8, round(width * 0.4) + 4), QFont.Weight.Bold))
        for word, top in zip(self.pair, (0, HEIGHT - height), strict=True):
            for place, letter in enumerate(capitals(word)):
                tile = QRectF(place * pitch, top, width, height)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(scheme.text))
                painter.drawRoundedRect(tile, width / 6, width / 6)
                painter.setPen(QColor(scheme.card))
                painter.drawText(tile, Qt.AlignmentFlag.AlignCenter, letter)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(scheme.accent_text))
        for offset in -8, 0, 8:
            painter.drawEllipse(QPointF(width / 2, HEIGHT / 2 + offset), 2, 2)
        painter.setFont(font(13, QFont.Weight.DemiBold))
        painter.setPen(QColor(scheme.accent_text))
        between = QRectF(max(pitch, 20), 0, self.width(), HEIGHT)
        text = f"{counted(self._steps, 'step')} by the shortest way"
        painter.drawText(between, Qt.AlignmentFlag.AlignVCenter, text)
