"""Paints one letter tile."""

from enum import Enum, auto
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap, QPixmapCache

from ...printing.typeface import font
from .colours import Colours
from .painting import paint_box, paint_text
from .scale import px
from .theme import colours


class Tile(Enum):
    END = auto()
    PLAIN = auto()
    CHANGED = auto()
    GIVEN = auto()
    """The paper printed this letter, or the user typed it before Go!."""
    GIVEN_CHANGED = auto()
    WRONG = auto()
    CHOPPED = auto()
    WON = auto()
    WON_CHANGED = auto()
    GHOST = auto()
    """This place may or may not need a letter."""


def corner_radius(rect: QRectF) -> float:
    return rect.height() * 0.16


def paint_tile(painter: QPainter, rect: QRectF, letter: str, style: Tile = Tile.PLAIN) -> None:
    """Paint a tile. `letter` is drawn as it is, so pass it through `letters.face` first."""
    # The tile is a cached picture, since each call into Qt can mean a wait for a worker's GIL.
    width, height = round(rect.width()), round(rect.height())
    sharpness, scheme = painter.deviceTransform().m11(), colours()
    key = f"tile {letter} {style.name} {width} {height} {sharpness} {scheme.outline} {px(13)}"
    picture = QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(ceil(width * sharpness), ceil(height * sharpness))
        picture.setDevicePixelRatio(sharpness)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as drawing:
            _draw(drawing, QRectF(0, 0, width, height), letter, style, scheme)
        QPixmapCache.insert(key, picture)
    painter.drawPixmap(rect.topLeft(), picture)


def tile_colours(style: Tile, scheme: Colours, *, is_empty: bool) -> tuple[str, str, str]:
    """Return the colours of a tile's face, edge and letter."""
    return {
        Tile.END: (scheme.text, scheme.text, scheme.card),
        Tile.PLAIN: (scheme.card, scheme.outline if is_empty else scheme.border, scheme.text),
        Tile.CHANGED: (scheme.accent_tint, scheme.accent_text, scheme.accent_text),
        Tile.GIVEN: (scheme.border, scheme.outline, scheme.text),
        Tile.GIVEN_CHANGED: (scheme.border, scheme.accent_text, scheme.accent_text),
        Tile.WRONG: (scheme.bad_tint, scheme.bad, scheme.bad),
        Tile.CHOPPED: (scheme.subtle, scheme.border, scheme.muted),
        Tile.WON: (scheme.good_tint, scheme.good_border, scheme.text),
        Tile.WON_CHANGED: (scheme.good_tint, scheme.good, scheme.good),
        Tile.GHOST: (scheme.card, scheme.outline, scheme.muted),
    }[style]


def _draw(painter: QPainter, rect: QRectF, letter: str, style: Tile, scheme: Colours) -> None:
    fill, edge, ink = tile_colours(style, scheme, is_empty=not letter)
    size, radius = rect.height(), corner_radius(rect)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    thick = max(1.2, size / 50)
    inside = rect.adjusted(thick / 2, thick / 2, -thick / 2, -thick / 2)
    paint_box(painter, inside, radius, fill, edge, thick, dashed=style is Tile.GHOST)
    # A small tile gives more of itself to its letter, to come near the size of the window's text.
    pixels = max(size * 0.48, min(size * 0.66, px(13)))
    painter.setFont(font(max(round(pixels), 1), QFont.Weight.Bold))
    if not letter.isascii():  # with its vowel signs, a letter can be wider than a tile
        spill = painter.fontMetrics().horizontalAdvance(letter) / (rect.width() * 0.84 or 1)
        painter.setFont(font(max(round(pixels / max(spill, 1)), 1), QFont.Weight.Bold))
    paint_text(painter, rect, letter, ink)

    # Colour is never the only sign: a changed letter has a bar, and a given one has a pin.
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(ink))
    if style in (Tile.CHANGED, Tile.GIVEN_CHANGED, Tile.WON_CHANGED):
        bar = QRectF(rect.left() + size * 0.31, rect.top() + size * 0.79, size * 0.38, size * 0.06)
        painter.drawRoundedRect(bar, 1.5, 1.5)
    if style is Tile.CHOPPED:
        painter.setPen(QPen(QColor(scheme.bad), max(size * 0.04, 1.5), c=Qt.PenCapStyle.RoundCap))
        inner = rect.adjusted(size * 0.2, size * 0.2, -size * 0.2, -size * 0.2)
        painter.drawLine(inner.bottomLeft(), inner.topRight())
    if style in (Tile.GIVEN, Tile.GIVEN_CHANGED):
        pin = size * 0.11
        painter.drawEllipse(QRectF(rect.left() + pin, rect.top() + pin, pin, pin))
