"""Draws a map as a picture, or fitted whole to a page or a screen."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from ...engine.maps.word_map import WordMap
from ..widgets.colours import LIGHT
from .drawing import Drawing, Marks
from .placing import Scales

PIXELS_A_UNIT = 2
_LARGEST_WORD_SHARE = 220
_LONGEST_SIDE = 32_000 / PIXELS_A_UNIT  # Qt cannot paint a picture with a longer side.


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
        size = self.drawing.size
        size = size * min(_LONGEST_SIDE / max(size.width(), size.height()), 1)
        self.width, self.height = size.width(), size.height()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        whole = QRectF(QPointF(), self.drawing.size)
        scale = min(area.width() / whole.width(), area.height() / whole.height())
        painter.save()
        painter.translate(area.center() - whole.center() * scale)
        painter.scale(scale, scale)
        marks = Marks(self.path, layers_shown=self.layers_shown)
        self.drawing.paint(painter, whole, self.colours, marks)
        painter.restore()
