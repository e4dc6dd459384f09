"""Paints the way from one drawing to the next. Words on both slide, and the rest fades.

Each part is painted once and then only moved, since painting words takes too long for a frame.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from ...engine.maps.word_map import Place
from ..widgets.colours import Colours
from .drawing import Drawing, Marks
from .placing import MORE


class _Cutouts(NamedTuple):
    area: QRectF
    leaving: QPixmap
    arriving: QPixmap
    staying: dict[Place, QPixmap]


class Glide:
    def __init__(self, old: Drawing, marks: Marks, new: Drawing, old_to_new: QTransform) -> None:
        self._old, self._old_marks, self._new, self._old_to_new = old, marks, new, old_to_new
        known = {_identity(old, place): place for place in old.boxes}
        self._were = {at: known[name] for at in new.boxes if (name := _identity(new, at)) in known}
        self.starts = {at: old_to_new.mapRect(old.boxes[was]) for at, was in self._were.items()}
        """Each word that stays sets off from this box."""
        # What comes and goes drifts with the first word, so that the map seems to move as one.
        start = self.starts.get(new.first_word)
        self._drift = new.boxes[new.first_word].center() - start.center() if start else QPointF()
        self._links = new.links_among(self.starts)
        self._cutouts: _Cutouts | None = None

    def paint(
        self, painter: QPainter, area: QRectF, colours: Colours, marks: Marks, done: float
    ) -> None:
        cutouts = self._cutouts = self._cutouts or self._cut_out(painter, area, colours, marks)
        boxes = {
            place: QRectF(
                start.topLeft() * (1 - done) + self._new.boxes[place].topLeft() * done,
                start.size() * (1 - done) + self._new.boxes[place].size() * done,
            )
            for place, start in self.starts.items()
        }
        self._new.paint_captions(painter, colours)
        self._new.paint_lines(painter, colours, marks, self._links, boxes)
        for picture, opacity, shift in (
            (cutouts.leaving, 1 - 3 * done, self._drift * done),
            (cutouts.arriving, done**3, self._drift * (done - 1)),
        ):
            if opacity > 0:
                painter.save()
                corner = painter.transform().map(cutouts.area.topLeft() + shift).toPoint()
                painter.resetTransform()
                painter.setOpacity(opacity)
                painter.drawPixmap(corner, picture)
                painter.restore()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for place, word in cutouts.staying.items():
            painter.drawPixmap(_padded(boxes[place]), word, word.rect())

    def _cut_out(self, on: QPainter, area: QRectF, colours: Colours, marks: Marks) -> _Cutouts:
        def cutout(box: QRectF, paint: Callable[[QPainter], None]) -> QPixmap:
            scale, sharpness = on.transform().m11(), on.device().devicePixelRatio()
            pixmap = QPixmap((box.size() * scale * sharpness).toSize())
            pixmap.setDevicePixelRatio(sharpness)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(scale, scale)
                painter.translate(-box.topLeft())
                paint(painter)
            return pixmap

        def paint_leaving(painter: QPainter) -> None:
            painter.setTransform(self._old_to_new, combine=True)
            old_area = self._old_to_new.inverted()[0].mapRect(area)
            self._old.paint(painter, old_area, colours, self._old_marks, {*self._were.values()})

        new, paint_word = self._new, partial(self._new.paint_word, colours=colours, marks=marks)
        return _Cutouts(
            area,
            cutout(area, paint_leaving),
            cutout(area, lambda painter: new.paint(painter, area, colours, marks, self.starts)),
            {
                at: cutout(_padded(new.boxes[at]), partial(paint_word, place=at))
                for at in self.starts
            },
        )


def _padded(box: QRectF) -> QRectF:
    return box.adjusted(-1, -1, 1, 1)


def _identity(drawing: Drawing, place: Place) -> object:
    """Return what names a word on both maps. A ladder's words also keep to their layers."""
    if place[1] == MORE:
        return len(drawing.word_map.layers) - place[0]
    return place if drawing.word_map.centre is None else place[1]
