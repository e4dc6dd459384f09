"""Paints one row of the board: its number, its tiles, and what stands beside them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from ...engine.games.verdict import Mark
from ...engine.words.letters import face
from ...printing.typeface import font
from ..widgets.painting import LEFT, RIGHT, SEMIBOLD, paint_box, paint_text
from ..widgets.scale import px
from ..widgets.theme import colours
from ..widgets.tiles import paint_tile
from .geometry import SIGN_WIDTH, BoardRow, Geometry, note_size, text_heights

_WRAPPED = LEFT | Qt.TextFlag.TextWordWrap


def paint_row(painter: QPainter, places: Geometry, rows: Sequence[BoardRow], number: int) -> None:
    row, scheme, size = rows[number], colours(), places.text_size
    letters = "".join(letter or "?" for letter, _ in row.tiles)
    for place, (_, style) in enumerate(row.tiles):
        paint_tile(painter, places.tile_rect(number, place), face(letters, place), style)
    if 0 < number < len(rows) - 1:
        figures = font(max(px(12), min(size - 3, places.gutter * 2 // 5)), SEMIBOLD)
        cell = places.cells[number]
        gutter = QRectF(cell.left(), cell.top(), places.gutter - px(5), cell.height())
        paint_text(painter, gutter, str(number), scheme.muted, figures, RIGHT)
    sign, ink = {
        None: ("", scheme.muted),
        Mark.RIGHT: ("✓", scheme.good),
        Mark.DOUBTED: ("?", scheme.accent_text),
        Mark.LEADS_NOWHERE: ("!", scheme.warning),
        Mark.WRONG: ("✗", scheme.bad),
    }[row.mark]
    rect = places.note_rect(number)
    clue_height, note_height = text_heights(row, size, int(rect.width()))
    if sign or not places.has_notes:
        sign = sign or ("†" if row.badge else "")
        room = rect.translated(0 if places.has_notes else -px(8), 0)
        paint_text(painter, room, sign, ink, font(size + 1, SEMIBOLD), LEFT)
        rect.setLeft(rect.left() + px(SIGN_WIDTH))
    if not places.has_notes:
        return
    if row.badge:
        _paint_badge(painter, row.badge, rect)
    top = rect.center().y() - (clue_height + note_height) / 2
    note_ink = scheme.muted if row.mark is Mark.RIGHT else ink
    for text, height, text_size, colour in (
        (row.clue, clue_height, size, scheme.text),
        (row.note, note_height, note_size(row, size), note_ink),
    ):
        if height:
            room = QRectF(rect.left(), top, rect.width(), height)
            paint_text(painter, room, text, colour, font(text_size), _WRAPPED)
            top += height


def _paint_badge(painter: QPainter, badge: str, rect: QRectF) -> None:
    """Paint the badge at the left of `rect`, and move that edge past it."""
    scheme = colours()
    painter.setFont(font(px(11)))
    width = painter.fontMetrics().horizontalAdvance(badge) + px(16)
    pill = QRectF(rect.left(), round(rect.center().y()) - px(10) - 0.5, width, px(21))
    paint_box(painter, pill, px(10), edge=scheme.outline, dashed=True)
    paint_text(painter, pill, badge, scheme.muted)
    rect.setLeft(pill.right() + px(8))
