"""Paints a map's lines, words and chopped letters."""

from collections import Counter
from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import copysign

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from ...engine.maps.word_map import PASSING, Link, Place, WordMap, links_along, word_of
from ...engine.words.letters import extra_place, face
from ...printing.typeface import font
from ..widgets.colours import Colours
from ..widgets.painting import LEFT, paint_box, paint_text
from .bands import paint_bands, wrapped_layers
from .placing import MARGIN, MORE, WORD_HEIGHT, Placing, Scales, word_font

_THINNEST, _THICKEST = 1.2, 5.5
_BADGE = QSizeF(17, 17)
_KNOB = 6
_CAPTION_WIDTH = 68
_MANY_LINKS, _MANY_LINKS_BETWEEN_LAYERS, _FAINTEST = 50, 30, 0.4
_CAPTIONS = {-1: ("Grows into", " ↑"), 1: ("Chops to", " ↓")}


@dataclass(frozen=True)
class Marks:
    path: Sequence[str] = ()
    """This begins at the centre, or at the top of a map that has none."""
    selected: Place | None = None
    pointed: Place | None = None
    focused: Place | None = None
    layers_shown: int | None = None
    """Counting from the centre, the words of any later layers are left blank."""


class Drawing:
    def __init__(
        self, word_map: WordMap, pane: QSizeF | None, scales: Scales, folds_growth: bool = False
    ) -> None:
        self.word_map, self.centre = word_map, word_map.centre or 0
        placing = Placing(word_map, pane, scales, folds_growth)
        self.size, self.scale, self.first_layer = placing.size, placing.scale, placing.first_layer
        self.labels, self._anchors = placing.labels, placing.boxes
        self.boxes = {at: box for at, box in placing.boxes.items() if self.labels[at]}
        """Each word and each button has its box."""
        self.first_word = self.centre, word_map.layers[self.centre][0]
        self._font, self._plain = word_font(), font(12)
        self._badge_font = font(11, QFont.Weight.Bold)
        # A few chains make only a slight difference, so that a small tree is not all heavy lines.
        most = max(max(word_map.chains.values(), default=0) - 1, 4)
        thickest = _THICKEST if len(word_map.links) < _MANY_LINKS else _THICKEST * 0.7
        self._weights = {
            link: _THINNEST
            + (thickest - _THINNEST) * (max(word_map.chains.get(link, 1) - 1, 0) / most) ** 0.75
            for link in sorted(word_map.links)
            if link[0] >= self.first_layer
        }
        crowds = Counter(link[0] for link in self._weights if not word_map.is_tree)
        self.strengths = [
            max(min(_MANY_LINKS_BETWEEN_LAYERS / (crowds[depth] or 1), 1), _FAINTEST)
            for depth in range(len(word_map.layers))
        ]
        """The plain lines under each layer are fainter and thinner than 1 where they are many."""
        layers = groupby(self.boxes, key=lambda place: place[0])
        self._wrapped = wrapped_layers([self.boxes[at] for at in layer] for _, layer in layers)
        self._lines: dict[Link, QPainterPath] = {}

    def place_at(self, point: QPointF) -> Place | None:
        inside = (place for place, box in self.boxes.items() if box.contains(point))
        return next(inside, None) or self.fork_at(point)

    def fork_at(self, point: QPointF) -> Place | None:
        """Return the word of a tree whose opening and closing knob is here."""
        forks = (place for place in self.boxes if place[1] in self.word_map.forks)
        near = (at for at in forks if (self.knob(self.boxes[at]) - point).manhattanLength() < 12)
        return next(near, None)

    def knob(self, box: QRectF) -> QPointF:
        return QPointF(
            box.center().x(), box.top() - 2 if self.word_map.is_growing else box.bottom() + 2
        )

    def links_among(self, places: Container[Place]) -> set[Link]:
        return {link for link in self._weights if all(end in places for end in _ends(link))}

    def paint(
        self,
        painter: QPainter,
        area: QRectF,
        colours: Colours,
        marks: Marks,
        without: Collection[Place] = (),
    ) -> None:
        """Paint what lies in `area`, except the words in `without` and the lines among them."""
        boxes, near = self._anchors, area.adjusted(-12, -12, 12, 12)
        links = [
            link
            for link, (upper, lower) in zip(self._weights, map(_ends, self._weights), strict=True)
            if not (upper in without and lower in without)
            and (boxes[upper] | boxes[lower]).intersects(near)
        ]
        paint_bands(painter, self._wrapped, colours)
        self.paint_lines(painter, colours, marks, links, boxes)
        for place, box in self.boxes.items():
            if marks.layers_shown and place[0] - self.centre >= marks.layers_shown:
                self._paint_blank(painter, colours, place)
            elif place not in without and box.intersects(near):
                self.paint_word(painter, colours, marks, place)
        for ringed, ink in (marks.selected, colours.accent_text), (marks.focused, colours.text):
            if ringed and (ringed != self.first_word or ringed == marks.focused):
                ring = boxes[ringed].adjusted(-3, -3, 3, 3)
                paint_box(painter, ring, ring.height() / 2, edge=ink, thickness=1.6)
        for place, box in self.boxes.items() if not marks.layers_shown else ():
            is_open = self.word_map.forks.get(place[1])
            if is_open is False or (is_open and place in (marks.pointed, marks.focused)):
                self._paint_knob(painter, colours, self.knob(box), is_open)
        if self.word_map.centre is not None:
            traced = self._links_of(marks.pointed or marks.focused)
            self._paint_letters(painter, colours, [*self._steps(marks), *traced])
        if not without:
            self.paint_captions(painter, colours)

    def paint_lines(
        self,
        painter: QPainter,
        colours: Colours,
        marks: Marks,
        links: Collection[Link],
        boxes: Mapping[Place, QRectF],
    ) -> None:
        """Paint the links. Those of the path, and of the pointed or focused word, stand out."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        faint = [_faint(colours, strength) for strength in self.strengths]
        pen = QPen(Qt.PenStyle.SolidLine)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        for some, ink, least in (
            (links, "", 0),
            (self._links_of(marks.pointed or marks.focused), colours.muted, 1.6),
            (self._steps(marks), colours.accent, 2.4),
        ):
            for link in (link for link in some if some is links or link in links):
                is_stub, weight = link[2] in self.word_map.stubs, self._weights[link]
                pen.setColor(ink or (colours.muted if is_stub else faint[link[0]]))
                pen.setWidthF(
                    max(weight, least) if ink else max(weight * self.strengths[link[0]], 1)
                )
                pen.setStyle(Qt.PenStyle.DotLine if is_stub else Qt.PenStyle.SolidLine)
                painter.strokePath(self._line(link, boxes), pen)

    def _steps(self, marks: Marks) -> list[Link]:
        """Return the path's links, and those down from a selected word on the growing side."""
        steps = links_along(marks.path[: marks.layers_shown], self.centre)
        if marks.selected and marks.selected[0] < self.centre:
            reached = {marks.selected}
            for link in self._weights:
                upper, lower = _ends(link)
                if upper in reached and link[0] < self.centre:
                    steps.append(link)
                    reached.add(lower)
        return [link for link in steps if link in self._weights]

    def _links_of(self, place: Place | None) -> list[Link]:
        return [link for link in self._weights if place in _ends(link)] if place else []

    def _line(self, link: Link, boxes: Mapping[Place, QRectF]) -> QPainterPath:
        if boxes is not self._anchors:  # The words are gliding, so the line is not worth keeping.
            return _curve(link, boxes)
        if link not in self._lines:
            self._lines[link] = _curve(link, boxes)
        return self._lines[link]

    def paint_word(self, painter: QPainter, colours: Colours, marks: Marks, place: Place) -> None:
        """Paint a word or a button, with its text in proportion to its box's height."""
        name, box = place[1], self.boxes[place]
        size, is_chosen = box.height() / WORD_HEIGHT, place in enumerate(marks.path, self.centre)
        is_rare, is_dead = name in self.word_map.less_familiar, name in self.word_map.dead_ends
        fill, ink, edge = colours.card, colours.text, colours.outline
        if is_chosen:
            fill, ink, edge = colours.accent, colours.on_accent, colours.accent
        elif place in (marks.pointed, marks.selected):
            fill, edge = colours.accent_tint, colours.accent_text
        elif name == MORE:
            fill, ink, edge = colours.subtle, colours.accent_text, colours.subtle
        elif is_dead:
            fill, ink, edge = colours.subtle, colours.muted, edge if is_rare else colours.subtle
        elif is_rare or place[0] < self.centre:
            ink = colours.muted
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(size, size)
        shape, radius = QRectF(0, 0, box.width() / size, WORD_HEIGHT), WORD_HEIGHT / 2
        paint_box(painter, shape, radius, fill, edge, dashed=is_rare and not is_chosen)
        if is_chosen and is_rare:
            # Dashes round the edge would be lost against the page, so they go just inside it.
            paint_box(painter, shape.adjusted(2, 2, -2, -2), radius - 2, edge=ink, dashed=True)
        paint_text(painter, shape, self.labels[place], ink, self._font)
        painter.restore()

    def _paint_knob(self, painter: QPainter, colours: Colours, at: QPointF, is_open: bool) -> None:
        painter.setPen(QPen(QColor(colours.accent_text), 1.2))
        painter.setBrush(QColor(colours.accent_tint))
        painter.drawEllipse(at, _KNOB, _KNOB)
        for arm in (QPointF(2.5, 0), QPointF(0, 2.5))[: 1 if is_open else 2]:
            painter.drawLine(at - arm, at + arm)

    def _paint_blank(self, painter: QPainter, colours: Colours, place: Place) -> None:
        if place[1] == MORE:
            return
        box, letters = self.boxes[place], len(word_of(place[1]))
        paint_box(painter, box, 6, colours.card, colours.outline)
        pitch, y = (box.width() - 10) / letters, box.bottom() - 5
        for left in (box.left() + 5 + pitch * letter for letter in range(letters)):
            painter.drawLine(QPointF(left + 1.5, y), QPointF(left + pitch - 1.5, y))

    def _paint_letters(self, painter: QPainter, colours: Colours, links: list[Link]) -> None:
        """Paint the letter chopped or added on each link, where no word or badge is in the way."""
        taken = [box.adjusted(0, 4, 0, -4) for boxes in self._wrapped for box in boxes]
        for link in dict.fromkeys(links):
            shorter, longer = sorted(map(word_of, link[1:]), key=len)
            line, badge = self._line(link, self._anchors), QRectF(QPointF(), _BADGE)
            for along in 0.5, 0.7, 0.3, 0.85, 0.15:
                badge.moveCenter(line.pointAtPercent(along))
                if not any(map(badge.intersects, taken)):
                    break
            else:
                continue
            taken.append(badge)
            is_added = self.word_map.is_growing or link[0] < self.centre
            ink = colours.good if is_added else colours.bad
            paint_box(painter, badge, 4, colours.good_tint if is_added else colours.bad_tint, ink)
            letter = face(longer, extra_place(longer, shorter))
            paint_text(painter, badge, letter, ink, self._badge_font)

    def paint_captions(self, painter: QPainter, colours: Colours) -> None:
        """Name the two sides beside their nearest layers or, if there is no room, at the centre."""
        rows = {
            side: [box for at, box in self.boxes.items() if at[0] == self.centre + side]
            for side in ((-1, 1) if self.centre else ())
        }
        is_crowded = self.first_layer < self.centre and any(
            box.left() < MARGIN + _CAPTION_WIDTH for row in rows.values() for box in row
        )
        for side, row in rows.items():
            text, arrow = _CAPTIONS[side]
            if row:
                middle = row[0].center().y()
                if is_crowded:
                    text, middle = text + arrow, self.boxes[self.first_word].center().y() + side * 9
                box = QRectF(MARGIN, middle - 8, 2 * _CAPTION_WIDTH, 16)
                paint_text(painter, box, text, colours.muted, self._plain, LEFT)


def _ends(link: Link) -> tuple[Place, Place]:
    return (link[0], link[1]), (link[0] + 1, link[2])


def _curve(link: Link, boxes: Mapping[Place, QRectF]) -> QPainterPath:
    upper, lower = sorted(map(boxes.__getitem__, _ends(link)), key=QRectF.top)
    x1, x2, y1, y2 = upper.center().x(), lower.center().x(), upper.bottom(), lower.top()
    # A line that runs nearly level leaves from nearer the word's end, and is straighter.
    # Otherwise many such lines would merge halfway.
    run = x2 - x1
    if level := min(max(abs(run) / max(y2 - y1, 1) - 4, 0) / 4, 1):
        x1 += copysign(max(upper.width() - upper.height(), 0) / 2 * level, run)
        x2 -= copysign(max(lower.width() - lower.height(), 0) / 2 * level, run)
    bend = (y2 - y1) * (0.55 - 0.35 * level)
    line = QPainterPath(QPointF(x1, upper.top() if link[1].startswith(PASSING) else y1 - 1))
    line.lineTo(x1, y1)
    line.cubicTo(x1, y1 + bend, x2, y2 - bend, x2, y2 + 1)
    return line


def _faint(colours: Colours, strength: float) -> QColor:
    """Return the colour of a plain line. It is opaque, or lines would darken where they meet."""
    ink, paper = QColor(colours.outline), QColor(colours.card)
    parts = QColor.redF, QColor.greenF, QColor.blueF
    share = 0.7 * strength
    return QColor.fromRgbF(*(part(ink) * share + part(paper) * (1 - share) for part in parts))
