"""Paints one row of the board: its number, its tiles, and what stands beside them."""

from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...engine.games.verdict import Mark
from ...engine.words.letters import face
from ...printing.typeface import font
from ..widgets.painting import LEFT, RIGHT, SEMIBOLD, paint_box, paint_text
from ..widgets.scale import px
from ..widgets.theme import colours
from ..widgets.tiles import paint_tile
from .geometry import (
    JOIN_WIDTH,
    SIGN_WIDTH,
    SIGNS,
    BoardRow,
    Geometry,
    figure_of,
    has_sign,
    text_heights,
    text_lines,
)

_WRAPPED = LEFT | Qt.TextFlag.TextWordWrap


def ink_of(mark: Mark | None) -> str:
    scheme = colours()
    return {
        None: scheme.muted,
        Mark.RIGHT: scheme.good,
        Mark.UNSURE: scheme.muted,
        Mark.DOUBTED: scheme.warning,
        Mark.LEADS_NOWHERE: scheme.warning,
        Mark.WRONG: scheme.bad,
    }[mark]


def paint_row(painter: QPainter, places: Geometry, rows: Sequence[BoardRow], number: int) -> None:
    row, scheme, size = rows[number], colours(), places.text_size
    letters = "".join(letter or "?" for letter, _ in row.tiles)
    for place, (_, style) in enumerate(row.tiles):
        paint_tile(painter, places.tile_rect(number, place), face(letters, place), style)
    _paint_gutter(painter, places, rows, number)
    sign, ink = SIGNS[row.mark] if row.mark and has_sign(row) else "", ink_of(row.mark)
    rect = places.note_rect(number)
    heights = text_heights(row, size, int(rect.width()))
    if sign or not places.has_notes:
        sign = sign or ("†" if row.badge else "")
        room = rect.translated(0 if places.has_notes else -px(8), 0)
        paint_text(painter, room, sign, ink, font(size + 1, SEMIBOLD), LEFT)
        rect.setLeft(rect.left() + px(SIGN_WIDTH))
    if not places.has_notes:
        return
    if row.badge:
        _paint_badge(painter, row.badge, rect)
    top = rect.center().y() - sum(heights) / 2
    note_ink = scheme.muted if row.mark is Mark.RIGHT else ink
    line_inks = (
        scheme.text,
        scheme.muted,
        ink_of(row.fit.mark if row.fit else None),
        note_ink,
        scheme.accent_text,
    )
    for (text, text_size), height, colour in zip(
        text_lines(row, size), heights, line_inks, strict=True
    ):
        if height:
            room = QRectF(rect.left(), top, rect.width(), height)
            paint_text(painter, room, text, colour, font(text_size), _WRAPPED)
            top += height


def _paint_gutter(
    painter: QPainter, places: Geometry, rows: Sequence[BoardRow], number: int
) -> None:
    """Paint the row's grip, its number, and the bar that joins it to the next."""
    row, cell, scheme = rows[number], places.cells[number], colours()
    figure = figure_of(rows, number)
    room = places.gutter - px(5) - px(JOIN_WIDTH) * any(each.clue for each in rows)
    if figure:
        figures = font(max(px(12), min(places.text_size - 3, places.gutter * 2 // 5)), SEMIBOLD)
        gutter = QRectF(cell.left(), cell.top(), room, cell.height())
        paint_text(painter, gutter, figure, scheme.muted, figures, RIGHT)
    for across, down in product((4, 10), (-8, -2, 4)) if row.can_move else ():
        dot = QRectF(cell.left() + px(across), cell.center().y() + down * px(1), px(3), px(3))
        paint_box(painter, dot, px(3) / 2, scheme.outline)
    if row.joins_next:
        reach = places.tile * 0.42
        between = cell.top() if places.climbs else cell.bottom()
        bar = QRectF(cell.left() + room + px(5), between - reach, px(4), 2 * reach)
        paint_box(painter, bar, px(2), scheme.good)


def _paint_badge(painter: QPainter, badge: str, rect: QRectF) -> None:
    """Paint the badge at the left of `rect`, and move that edge past it."""
    scheme = colours()
    painter.setFont(font(px(11)))
    width = painter.fontMetrics().horizontalAdvance(badge) + px(16)
    pill = QRectF(rect.left(), round(rect.center().y()) - px(10) - 0.5, width, px(21))
    paint_box(painter, pill, px(10), edge=scheme.outline, dashed=True)
    paint_text(painter, pill, badge, scheme.muted)
    rect.setLeft(pill.right() + px(8))
