"""Paints the way from one drawing to the next. Words on both slide, and the others fade."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from ...engine.maps.word_map import Place
from ..widgets.theme import Colours
from .drawing import Drawing, Marks
from .placing import MORE


class Glide:
    def __init__(self, old: Drawing, new: Drawing, old_to_new: QTransform) -> None:
        self._old, self._new = old, new
        before = {place: old_to_new.mapRect(box) for place, box in old.boxes.items()}
        known = {_identity(old, place): box for place, box in before.items()}
        kept = {_identity(new, place) for place in new.boxes}
        self.starts = {
            place: known[name] for place in new.boxes if (name := _identity(new, place)) in known
        }
        """Each word that stays sets off from this box."""
        self._leaving = {at: box for at, box in before.items() if _identity(old, at) not in kept}
        # The words that come and go drift with the first word, so the map seems to move as one.
        start = self.starts.get(new.first_word)
        self._drift = new.boxes[new.first_word].center() - start.center() if start else QPointF()

    def paint(
        self, painter: QPainter, area: QRectF, colours: Colours, marks: Marks, done: float
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(max(1 - 2 * done, 0))
        for place, box in self._leaving.items() if done < 0.5 else ():
            self._old.paint_word(painter, colours, place, box.translated(self._drift * done))
        moved, fading = {}, {}
        for place, end in self._new.boxes.items():
            start = self.starts.get(place) or end.translated(-self._drift)
            moved[place] = QRectF(
                start.topLeft() * (1 - done) + end.topLeft() * done,
                start.size() * (1 - done) + end.size() * done,
            )
            if place not in self.starts:
                fading[place] = done**2
        self._new.paint(painter, area, colours, replace(marks, moved=moved, fading=fading))


def _identity(drawing: Drawing, place: Place) -> object:
    """Return what names a word on both maps. A ladder's words also keep to their layers."""
    if place[1] == MORE:
        return len(drawing.word_map.layers) - place[0]
    return place if drawing.word_map.centre is None else place[1]
