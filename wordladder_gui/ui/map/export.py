"""Draws a map as a picture, or fitted whole to a page or a screen."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...engine.maps.layout import Layout
from ..widgets.theme import LIGHT
from .drawing import Drawing, Marks

PIXELS_A_UNIT = 2
_WIDTH_PER_WORD, _HEIGHT_PER_LAYER = 120, 72
_WIDEST_PICTURE = 1400
_LARGEST_WORD_SHARE = 220
_SMALLEST_SCALE = 0.05


class MapPicture:
    def __init__(
        self,
        layout: Layout,
        path: Sequence[str],
        room: QSizeF | None = None,
        layers_shown: int | None = None,
    ) -> None:
        """Fit the map to `room` or, with none, give it the room that it needs."""
        if room is None:
            width = min((max(map(len, layout.layers)) + 1) * _WIDTH_PER_WORD, _WIDEST_PICTURE)
            self.drawing = Drawing(
                layout, QSizeF(width, len(layout.layers) * _HEIGHT_PER_LAYER), least=1
            )
        else:
            most = min(room.width(), room.height()) / _LARGEST_WORD_SHARE
            self.drawing = Drawing(layout, room, most, most * _SMALLEST_SCALE)
        self.path, self.layers_shown, self.colours = path, layers_shown, LIGHT
        self.width, self.height = self.drawing.size.width(), self.drawing.size.height()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.width() / self.width, area.height() / self.height)
        painter.save()
        painter.translate(area.center() - QPointF(self.width, self.height) * scale / 2)
        painter.scale(scale, scale)
        whole = QRectF(0, 0, self.width, self.height)
        self.drawing.paint(
            painter, whole, self.colours, self.path, Marks(layers_shown=self.layers_shown)
        )
        painter.restore()
