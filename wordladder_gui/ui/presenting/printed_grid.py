"""Shows a puzzle in tiles, set out as it is printed."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.sheets.printout import Printout
from ...engine.sheets.worksheet import Options
from ...printing.marks import Box, Strip, Text, height_of, stacked
from ...printing.sheet import slide_of
from ..board.geometry import BoardRow
from ..widgets.painting import paint_box, painter_on
from ..widgets.theme import colours
from ..widgets.tiles import Tile, corner_radius, paint_tile


class PrintedGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The puzzle")
        self.strips: list[Strip] = []
        self._tiles: list[Tile] = []

    def show_grid(self, printout: Printout, options: Options, rows: Sequence[BoardRow]) -> None:
        """A ladder's tiles are marked as `rows` are. A drop puzzle marks its spare letters."""
        self.strips = slide_of(printout, options)
        if printout.drop:
            boxes = (mark for each in self.strips for mark in each.marks if isinstance(mark, Box))
            self._tiles = [Tile.CHANGED if box.heavy else Tile.PLAIN for box in boxes]
        else:
            rows = rows[::-1] if printout.climbs or options.from_bottom else rows
            self._tiles = [tile for row in rows for _, tile in row.tiles]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        marks = [mark for strip in self.strips for mark in strip.marks]
        width = max(
            mark.x + (mark.width if isinstance(mark, Box) else mark.style.width_of(mark.text))
            for mark in marks
            if isinstance(mark, Box | Text)
        )
        height = height_of(self.strips)
        scale = min(self.width() / width, self.height() / height)
        left, top = (self.width() / scale - width) / 2, (self.height() / scale - height) / 2
        tiles, scheme = iter(self._tiles), colours()
        with painter_on(self, scale) as painter:
            for x, y, strip in stacked(self.strips, left, top):
                painter.translate(x, y)
                for mark in strip.marks:
                    if isinstance(mark, Box):
                        _paint_box(painter, mark, next(tiles, Tile.PLAIN))
                    elif isinstance(mark, Text):
                        mark.paint(
                            painter, QColor(scheme.muted if mark.style.light else scheme.text)
                        )
                painter.translate(-x, -y)


def _paint_box(painter: QPainter, box: Box, tile: Tile) -> None:
    room, scheme = QRectF(box.x, box.y, box.width, box.height), colours()
    # The tile's own bar would cross the tail of a small letter.
    paint_tile(painter, room, "", Tile.PLAIN if tile is Tile.CHANGED else tile)
    if tile is Tile.CHANGED:
        edge = room.height() / 20
        inside = room.adjusted(edge / 2, edge / 2, -edge / 2, -edge / 2)
        paint_box(
            painter, inside, corner_radius(inside), scheme.accent_tint, scheme.accent_text, edge
        )
    ink = {Tile.END: scheme.card, Tile.CHANGED: scheme.accent_text}.get(tile, scheme.text)
    replace(box, is_written=False).lettering.paint(painter, QColor(ink))
