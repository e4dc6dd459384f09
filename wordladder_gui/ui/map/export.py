"""A map as a picture or a poster."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from ..widgets.theme import LIGHT
from .drawing import Drawing
from .layout import Layout

PIXELS_A_UNIT = 2
_WIDTH_PER_WORD, _HEIGHT_PER_LAYER = 120, 72
_WIDEST_PAGE = 1400


class MapPicture:
    def __init__(self, layout: Layout, path: Sequence[str], room: QSizeF | None = None) -> None:
        width = min((max(map(len, layout.layers)) + 1) * _WIDTH_PER_WORD, _WIDEST_PAGE)
        self._drawing = Drawing(
            layout, room or QSizeF(width, len(layout.layers) * _HEIGHT_PER_LAYER)
        )
        self._path = path
        self.width, self.height = self._drawing.size.width(), self._drawing.size.height()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.width() / self.width, area.height() / self.height)
        painter.save()
        painter.translate(area.center().x() - scale * self.width / 2, area.top())
        painter.scale(scale, scale)
        self._drawing.paint(painter, QRectF(0, 0, self.width, self.height), LIGHT, self._path)
        painter.restore()
