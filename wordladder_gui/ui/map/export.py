"""Draws a map as a picture, or fitted whole to a page or a screen."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...engine.maps.word_map import WordMap
from ..widgets.theme import LIGHT
from .drawing import Drawing, Marks
from .placing import Scales

PIXELS_A_UNIT = 2
_LARGEST_WORD_SHARE = 220


class MapPicture:
    def __init__(
        self,
        word_map: WordMap,
        path: Sequence[str],
        room: QSizeF | None = None,
        layers_shown: int | None = None,
    ) -> None:
        """Fit the map to `room` or, with none, give it the room that it needs."""
        most = min(room.width(), room.height()) / _LARGEST_WORD_SHARE if room else 1
        self.drawing = Drawing(word_map, room, Scales(most))
        self.path, self.layers_shown, self.colours = path, layers_shown, LIGHT
        self.width, self.height = self.drawing.size.width(), self.drawing.size.height()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.width() / self.width, area.height() / self.height)
        painter.save()
        painter.translate(area.center() - QPointF(self.width, self.height) * scale / 2)
        painter.scale(scale, scale)
        whole = QRectF(0, 0, self.width, self.height)
        marks = Marks(self.path, layers_shown=self.layers_shown)
        self.drawing.paint(painter, whole, self.colours, marks)
        painter.restore()
