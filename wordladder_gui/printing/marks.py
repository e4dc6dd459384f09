"""Draws the marks on a page, in tenths of a millimetre: black on white, with no fills."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QTextLayout, QTextOption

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

    @property
    def line_height(self) -> int:
        return round(self.size * 1.25)

    def font(self) -> QFont:
        chosen = font(self.size, QFont.Weight.DemiBold if self.bold else QFont.Weight.Normal)
        # Text must take the same room in the preview as on paper.
        chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
        # Inter would otherwise turn a typed -> into an arrow.
        chosen.setFeature(QFont.Tag("calt"), 0)
        return chosen

    def width_of(self, text: str) -> float:
        return QFontMetricsF(self.font()).horizontalAdvance(text)


@dataclass(frozen=True)
class Text:
    """This is one line of text, centred on its height."""

    text: str
    style: Style
    x: float
    y: float
    height: float

    def paint(self, painter: QPainter) -> None:
        painter.setFont(self.style.font())
        painter.setPen(_LIGHT_INK if self.style.light else _INK)
        baseline = self.y + (self.height + QFontMetricsF(painter.font()).capHeight()) / 2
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

    def paint(self, painter: QPainter) -> None:
        painter.setPen(QPen(_INK, 4) if self.heavy else QPen(_LIGHT_INK, 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(QRectF(self.x, self.y, self.width, self.height), MM, MM)
        if self.letter:
            style = Style(
                round(self.height * 0.55), bold=not self.is_written, light=self.is_written
            )
            if (spill := style.width_of(self.letter) / (self.width * 0.9)) > 1:
                style = replace(style, size=max(int(self.height * 0.55 / spill), 1))
            left = self.x + (self.width - style.width_of(self.letter)) / 2
            Text(self.letter, style, left, self.y, self.height).paint(painter)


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


@dataclass(frozen=True)
class Strip:
    """Holds marks that stay together, such as a rung and its clue, placed from its top left."""

    height: float
    marks: tuple[Text | Box | Line | Picture, ...] = ()


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    strips: tuple[tuple[float, float, Strip], ...]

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
