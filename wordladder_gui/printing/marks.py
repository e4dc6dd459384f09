"""Draws the marks on a page, in tenths of a millimetre: black on white, with no fills."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPaintEngine,
    QPainter,
    QPainterPath,
    QPen,
    QTextLayout,
    QTextOption,
)

from ..engine.sheets.directions import cased
from ..engine.sheets.editing import Spot
from ..engine.words.letters import face, to_text
from .typeface import font

MM = 10
BOX_GAP = 8
_INK = QColor("#000000")
_LIGHT_INK = QColor("#555555")


@dataclass(frozen=True)
class Style:
    size: int
    bold: bool = False
    light: bool = False
    lower_case: bool = False
    """Whether it is for young readers, with their typeface and a puzzle's words in lower case."""

    @property
    def line_height(self) -> int:
        return round(self.size * 1.25)

    def font(self) -> QFont:
        bold = QFont.Weight.Bold if self.lower_case else QFont.Weight.DemiBold
        weight = bold if self.bold else QFont.Weight.Normal
        chosen = font(self.size, weight, is_primer=self.lower_case)
        # Text must take the same room in the preview as on paper.
        chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # Inter would otherwise turn a typed -> into an arrow.
        chosen.setFeature(QFont.Tag("calt"), 0)
        return chosen

    def width_of(self, text: str) -> float:
        return QFontMetricsF(self.font()).horizontalAdvance(text)

    def cased(self, text: str, names: Collection[str] = ()) -> str:
        return cased(text, self.lower_case, names)

    def face(self, word: str, place: int, is_a_name: bool = False) -> str:
        """Return the letter for one box of a word."""
        if not self.lower_case or (is_a_name and not place):
            return face(word, place)
        letter = word[place : place + 1].strip("?")
        # Some letters have another form at the end of a word.
        return to_text(f"?{letter}")[1:] if 0 < place == len(word) - 1 else to_text(letter)


@dataclass(frozen=True)
class Text:
    """This is one line of text, centred on its height."""

    text: str
    style: Style
    x: float
    y: float
    height: float

    def paint(self, painter: QPainter, ink: QColor | None = None) -> None:
        painter.setFont(self.style.font())
        painter.setPen(ink or (_LIGHT_INK if self.style.light else _INK))
        baseline = self.y + (self.height + QFontMetricsF(painter.font()).capHeight()) / 2
        if self.style.lower_case and painter.paintEngine().type() == QPaintEngine.Type.SVG:
            # An SVG holds no font, and the shapes of these letters matter.
            outline = QPainterPath()
            outline.setFillRule(Qt.FillRule.WindingFill)
            outline.addText(self.x, baseline, painter.font(), self.text)
            painter.fillPath(outline, painter.pen().color())
        else:
            painter.drawText(QPointF(self.x, baseline), self.text)


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    letter: str = ""
    heavy: bool = False
    is_written: bool = False
    """This is true if the letter is a solver's, and no part of the puzzle."""
    lower_case: bool = False

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(_INK, 4) if self.heavy else QPen(_LIGHT_INK, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(self.x, self.y, self.width, self.height), MM, MM)
        if self.letter:
            self.lettering.paint(painter)

    @property
    def lettering(self) -> Text:
        size = self.height * (0.62 if self.lower_case else 0.55)
        style = Style(round(size), not self.is_written, self.is_written, self.lower_case)
        if (spill := style.width_of(self.letter) / (self.width * 0.9)) > 1:
            style = replace(style, size=max(int(size / spill), 1))
        left = self.x + (self.width - style.width_of(self.letter)) / 2
        # Small letters stand higher, to leave room for their tails.
        top = self.y - 0.04 * self.height * self.lower_case
        return Text(self.letter, style, left, top, self.height)


@dataclass(frozen=True)
class Line:
    x: float
    y: float
    to_x: float
    to_y: float

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(_LIGHT_INK, 2))
        painter.drawLine(QPointF(self.x, self.y), QPointF(self.to_x, self.to_y))


class Drawable(Protocol):
    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    def paint(self, painter: QPainter, area: QRectF) -> None: ...


@dataclass(frozen=True)
class Picture:
    drawing: Drawable
    room: QRectF

    def paint(self, painter: QPainter) -> None:
        self.drawing.paint(painter, self.room)


class Editable(NamedTuple):
    """The room that some text takes, or would take if it were not empty. It is never printed."""

    spot: Spot
    text: str
    area: QRectF


@dataclass(frozen=True)
class Strip:
    """Holds marks that stay together, such as a rung and its clue, placed from its top left."""

    height: float
    marks: tuple[Text | Box | Line | Picture, ...] = ()
    editables: tuple[Editable, ...] = ()


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    strips: tuple[tuple[float, float, Strip], ...]

    @property
    def editables(self) -> list[Editable]:
        return [
            each._replace(area=each.area.translated(x, y))
            for x, y, strip in self.strips
            for each in strip.editables
        ]

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Draw the page as large as fits in the area."""
        scale = min(area.width() / self.width, area.height() / self.height)
        for x, y, strip in self.strips:
            painter.save()
            painter.translate(area.topLeft())
            painter.scale(scale, scale)
            painter.translate(x, y)
            for mark in strip.marks:
                mark.paint(painter)
            painter.restore()


def stacked(
    strips: Iterable[Strip], left: float, top: float
) -> Iterator[tuple[float, float, Strip]]:
    """Yield each strip with its place on the page, one under another."""
    for strip in strips:
        yield left, top, strip
        top += strip.height


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


@lru_cache(maxsize=1024)
def wrapped(text: str, style: Style, width: float) -> tuple[str, ...]:
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    lines = []
    # XML has no way to write the other control characters.
    for typed_line in (
        re.sub(r"[\x00-\x08\x0e-\x1f\ufffe\uffff]", "", text).expandtabs(4).splitlines()
    ):
        layout = QTextLayout(typed_line, style.font())
        layout.setTextOption(option)
        layout.beginLayout()
        # Qt counts in UTF-16, where an emoji is two units.
        units = typed_line.encode("utf-16-le", "replace")
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            first, last = line.textStart(), line.textStart() + line.textLength()
            lines.append(units[2 * first : 2 * last].decode("utf-16-le", "replace").rstrip())
        layout.endLayout()
    return tuple(lines)


def paragraph(text: str, style: Style, width: float, indent: float = 0) -> list[Strip]:
    height = style.line_height
    return [
        Strip(height, (Text(line, style, indent, 0, height),))
        for line in wrapped(text, style, width - indent)
    ]


def lines_at(text: str, style: Style, left: float, top: float, width: float) -> list[Text]:
    return [
        Text(line, style, left, top + number * style.line_height, style.line_height)
        for number, line in enumerate(wrapped(text, style, width))
    ]


def room_of(lines: Iterable[Text]) -> QRectF:
    room = QRectF()
    for line in lines:
        room |= QRectF(line.x, line.y, line.style.width_of(line.text), line.height)
    return room


def editable_paragraph(
    spot: Spot, text: str, style: Style, width: float, label: str = ""
) -> list[Strip]:
    """Return a paragraph whose text can be edited. `label` stands before it, and cannot be."""
    strips = paragraph(label + text, style, width)
    whole = Editable(spot, text, room_of(lines_at(label + text, style, 0, 0, width)))
    return [replace(first, editables=(whole,)) for first in strips[:1]] + strips[1:]
