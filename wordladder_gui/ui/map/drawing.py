"""Places a map's words and lines in a pane of some size, and paints them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPagedPaintDevice, QPainter, QPainterPath, QPen

from ...engine.maps.layout import Layout, Place
from ...engine.maps.word_map import COPY, PASSING
from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..widgets.painting import SEMIBOLD, paint_box, paint_text
from ..widgets.theme import Colours

_Link = tuple[int, str, str]
# These multiply the user's size. A map is shrunk below the first only to show it whole.
_SCROLLING_SCALE, LEAST_SCALE = 0.9, 0.7
_A_STAGGER_IS_WORTH = 0.2
_MARGIN = 12
_WORD_HEIGHT = 26
_PADDING = 9
_WORD_GAP = 6
_STAGGER = _WORD_HEIGHT + 2
_ROOMY_PITCH = 140
_LEAST_LAYER_GAP, _MOST_LAYER_GAP = 16, 66
# Past this, lines are hairlines, which Qt paints many times faster.
_MANY_LINKS = 150
_LINES_AT_ONCE = 6


@dataclass(frozen=True)
class Marks:
    selected: Place | None = None
    pointed: Place | None = None
    focused: Place | None = None
    layers_shown: int | None = None
    """The words of any later layers are left blank."""


_NO_MARKS = Marks()


class _Measures(NamedTuple):
    scale: float
    rows: list[int]
    gaps: list[float]
    height: float


def _measure(
    sizes: Sequence[int], pitches: Sequence[float], width: float, scale: float
) -> _Measures:
    """Return the map's size at this scale. A layer that is too wide is staggered over rows."""
    inside = width / scale - 2 * _MARGIN
    rows = [
        1
        if size * pitch <= inside
        else min(math.ceil(pitch * (size - 1) / max(inside - pitch, 1)), size) or 1
        for size, pitch in zip(sizes, pitches, strict=True)
    ]
    # Crowded lines need more height to be told apart.
    gaps = [
        min(_LEAST_LAYER_GAP + 10.0 * max(max(pair) - 2, 0), _MOST_LAYER_GAP)
        for pair in pairwise(rows)
    ]
    height = sum(rows) * _STAGGER + sum(gaps) + 2 * _MARGIN
    return _Measures(scale, rows, gaps, height)


def _label(word: str) -> str:
    return capitals(word.partition(COPY)[0])


class Drawing:
    """`size` is in the drawing's own units, and `scale` is the one to open it at."""

    def __init__(
        self, layout: Layout, pane: QSizeF, most: float = 1, least: float = LEAST_SCALE
    ) -> None:
        """Fit the map whole if a scale from `least` to `most` can, and never too wide."""
        self.layout = layout
        self.boxes: dict[Place, QRectF] = {}
        self._font = font(13, SEMIBOLD)
        self._bands: list[tuple[float, float]] = []
        self._arrange(pane, most, least)
        self._ends = {place: (box.center().x(), box.top()) for place, box in self.boxes.items()}
        self.boxes = {at: box for at, box in self.boxes.items() if not at[1].startswith(PASSING)}
        self.layers = [
            [word for word in layer if (depth, word) in self.boxes]
            for depth, layer in enumerate(layout.layers)
        ]
        by_layer: list[list[_Link]] = [[] for _ in layout.layers]
        for link in sorted(layout.word_map.links):
            by_layer[link[0]].append(link)
        # Paths are kept small, since Qt holds the GIL for a whole one and is slow on a tangle.
        self._lines = [
            self._lines_for(links[first : first + _LINES_AT_ONCE])
            for links in by_layer
            for first in range(0, len(links), _LINES_AT_ONCE)
        ]

    def _arrange(self, pane: QSizeF, most: float, least: float) -> None:
        layers = self.layout.layers
        metrics = QFontMetricsF(self._font)
        widths = {
            word: max(metrics.horizontalAdvance(_label(word)) + 2 * _PADDING, _WORD_HEIGHT + 4)
            for layer in layers
            for word in layer
        }
        pitches = [max(map(widths.__getitem__, layer)) + _WORD_GAP for layer in layers]
        most = max(min(most, pane.width() / (max(pitches) + 2 * _MARGIN)), least)
        measure = partial(_measure, [*map(len, layers)], pitches, pane.width())
        tries = (measure(most * (least / most) ** (notch / 24)) for notch in range(25))
        self.scale, rows, gaps, least_height = max(
            (each for each in tries if each.height * each.scale <= pane.height()),
            key=lambda each: math.log(each.scale) - _A_STAGGER_IS_WORTH * max(each.rows),
            default=measure(min(_SCROLLING_SCALE, most)),
        )
        width = max(pane.width() / self.scale, max(pitches) + 2 * _MARGIN)
        spare = max(pane.height() / self.scale - least_height, 0) / len(layers)
        spare = min(spare, _MOST_LAYER_GAP - _LEAST_LAYER_GAP)

        top = _MARGIN + spare / 4
        inside = width - 2 * _MARGIN
        for depth, layer in enumerate(layers):
            pitch = pitches[depth]
            if rows[depth] > 1:
                step = min((inside - pitch) / (len(layer) - 1), pitch)
            else:
                step = min(inside / len(layer), max(_ROOMY_PITCH, pitch))
            for place, word in enumerate(layer):
                x = width / 2 + (place - (len(layer) - 1) / 2) * step - widths[word] / 2
                y = top + place % rows[depth] * _STAGGER
                self.boxes[depth, word] = QRectF(x, y, widths[word], _WORD_HEIGHT)
            bottom = top + _WORD_HEIGHT + (rows[depth] - 1) * _STAGGER
            self._bands.append((top, bottom))
            top = bottom + (gaps[depth] + spare if depth < len(gaps) else _MARGIN + spare / 4)
        self.size = QSizeF(width, top)

    def _lines_for(self, links: Iterable[_Link]) -> QPainterPath:
        """Return the links as lines that run straight past words and curve between layers."""
        lines = QPainterPath()
        for depth, upper, lower in links:
            (x1, start), (x2, end) = self._ends[depth, upper], self._ends[depth + 1, lower]
            y1, y2 = self._bands[depth][1], self._bands[depth + 1][0]
            lines.moveTo(x1, start + _WORD_HEIGHT * ((depth, upper) in self.boxes))
            lines.lineTo(x1, y1)
            lines.cubicTo(x1, y1 + (y2 - y1) * 0.55, x2, y2 - (y2 - y1) * 0.55, x2, y2)
            lines.lineTo(x2, end)
        return lines

    def place_at(self, point: QPointF) -> Place | None:
        return next((place for place, box in self.boxes.items() if box.contains(point)), None)

    def paint(
        self,
        painter: QPainter,
        area: QRectF,
        colours: Colours,
        path: Sequence[str],
        marks: Marks = _NO_MARKS,
    ) -> None:
        """Paint what lies in `area`. The lines of the pointed or focused word stand out."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        links = self.layout.word_map.links
        faint = QColor(colours.outline)
        faint.setAlphaF(0.85)
        pen = QPen(faint, 1.2 if len(links) <= _MANY_LINKS else 1)
        pen.setCosmetic(
            len(links) > _MANY_LINKS and not isinstance(painter.device(), QPagedPaintDevice)
        )
        painter.setPen(pen)
        for lines in self._lines:
            if lines.controlPointRect().adjusted(-2, -2, 2, 2).intersects(area):
                painter.drawPath(lines)
        if traced := marks.pointed or marks.focused:
            painter.setPen(QPen(QColor(colours.text), 1.4))
            for depth, upper, lower in links:
                if traced in ((depth, upper), (depth + 1, lower)):
                    painter.drawPath(self._lines_for([(depth, upper, lower)]))
        path = path[: marks.layers_shown]
        painter.setPen(QPen(QColor(colours.accent), 3))
        steps = [(depth, upper, lower) for depth, (upper, lower) in enumerate(pairwise(path))]
        painter.drawPath(self._lines_for(step for step in steps if step in links))

        painter.setFont(self._font)
        chosen = set(enumerate(path))
        near = area.adjusted(-4, -4, 4, 4)
        for place, box in self.boxes.items():
            if marks.layers_shown is not None and place[0] >= marks.layers_shown:
                self._paint_blank(painter, colours, place)
            elif box.intersects(near):
                self._paint_word(painter, colours, place, place in chosen, place == marks.pointed)
        for ringed, ink in (marks.selected, colours.accent_text), (marks.focused, colours.text):
            if ringed:
                ring = self.boxes[ringed].adjusted(-3, -3, 3, 3)
                paint_box(painter, ring, self._radius(ringed[1]) + 3, edge=ink, thickness=2)

    def _paint_blank(self, painter: QPainter, colours: Colours, place: Place) -> None:
        box, letters = self.boxes[place], len(place[1].partition(COPY)[0])
        paint_box(painter, box, 6, colours.card, colours.outline)
        pitch, y = (box.width() - 10) / letters, box.bottom() - 5
        for left in (box.left() + 5 + pitch * letter for letter in range(letters)):
            painter.drawLine(QPointF(left + 1.5, y), QPointF(left + pitch - 1.5, y))

    def _radius(self, word: str) -> float:
        return 2 if word in self.layout.word_map.dead_ends else _WORD_HEIGHT / 2

    def _paint_word(
        self, painter: QPainter, colours: Colours, place: Place, chosen: bool, pointed: bool
    ) -> None:
        word, box = place[1], self.boxes[place]
        is_rare = word in self.layout.word_map.less_familiar
        is_dead = word in self.layout.word_map.dead_ends
        if chosen:
            fill, ink = colours.accent, colours.on_accent
            edge = colours.on_accent if is_rare else colours.accent
        elif pointed:
            fill, ink, edge = colours.accent_tint, colours.text, colours.accent_text
        else:
            fill = colours.subtle if is_dead else colours.card
            ink = colours.muted if is_rare or is_dead else colours.text
            edge = colours.muted if is_rare else colours.outline
        style = Qt.PenStyle.DashLine if is_rare else Qt.PenStyle.SolidLine
        painter.setBrush(QColor(fill))
        outline, radius = box, self._radius(word)
        if chosen and is_rare:
            # Dashes round the edge would be lost against the page, so they go just inside it.
            paint_box(painter, box, radius, fill, fill)
            outline, radius = box.adjusted(2, 2, -2, -2), radius - 2
        painter.setPen(QPen(QColor(edge), 1, style, Qt.PenCapStyle.FlatCap))
        painter.drawRoundedRect(outline, radius, radius)
        paint_text(painter, box, _label(word), ink)
