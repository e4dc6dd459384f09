"""Places the board's rows, with tiles as large as fit, and in columns for a long ladder."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics

from ...engine.games.verdict import Mark, Verdict
from ...printing.typeface import font
from ..widgets.scale import px
from ..widgets.tiles import Tile

EDGE = 3
COLUMN_PITCH = 1.1
_ROW_PITCH = 1.16
_LARGEST_TILE, _SCROLLING_TILE, _SMALLEST_TILE, _NARROWEST_TILE = 110, 34, 25, 20
_ROOM_FOR_NOTES, _ROOM_FOR_A_SIGN = 200, 32
_NOTE_GAP, _AMPLE_NOTES = 14, 560
GRIP_WIDTH, JOIN_WIDTH = 20, 8
_COLUMNS = range(1, 7)
_SHORT_LADDER, _ROWS_IN_VIEW = 12, 5
SIGN_WIDTH = 22
BADGE_WIDTH = 96
SIGNS = {
    Mark.RIGHT: "✓",
    Mark.UNSURE: "?",
    Mark.DOUBTED: "!",
    Mark.LEADS_NOWHERE: "!",
    Mark.WRONG: "✗",
}


class BoardRow(NamedTuple):
    tiles: tuple[tuple[str, Tile], ...]
    word: str = ""
    """This is empty until the row is a whole word."""
    note: str = ""
    mark: Mark | None = None
    badge: str = ""
    clue: str = ""
    rule: str = ""
    fit: Verdict | None = None
    """How the word fits its clue. `mark` and `note` are about its step."""
    hints: str = ""
    number: str | None = None
    """None numbers the rungs in turn."""
    can_move: bool = False
    joins_next: bool = False


class Geometry(NamedTuple):
    tile: int
    gutter: int
    across: int
    """The longest row has this many tiles."""
    cells: tuple[QRectF, ...]
    """Each row has a cell for its number, tiles and note."""
    has_notes: bool = True
    runs_leftwards: bool = False
    climbs: bool = False

    @property
    def size(self) -> tuple[float, float]:
        right = self.cells[-1].left() + self.tiles_end + EDGE if self.cells else 0
        return right, max((cell.bottom() for cell in self.cells), default=0)

    @property
    def tiles_end(self) -> int:
        return self.gutter + EDGE + round(self.across * self.tile * COLUMN_PITCH)

    @property
    def text_size(self) -> int:
        return min(max(round(self.tile * 0.27), px(13)), max(px(17), round(self.tile * 0.22)))

    def mirrored(self, place: int) -> int:
        """Return a place's column, or a column's place. They differ in right-to-left scripts."""
        return self.across - 1 - place if self.runs_leftwards else place

    def tile_rect(self, row: int, place: int) -> QRectF:
        place = self.mirrored(place)
        cell, x = self.cells[row], self.gutter + EDGE + round(place * self.tile * COLUMN_PITCH)
        top = round(cell.center().y() - self.tile / 2)
        return QRectF(round(cell.left()) + x, top, self.tile, self.tile)

    def note_rect(self, row: int) -> QRectF:
        return self.cells[row].adjusted(self.tiles_end + px(_NOTE_GAP) - EDGE, 0, -4, 0)

    def from_the_foot(self) -> "Geometry":
        foot = self.size[1] + EDGE
        cells = (QRectF(c.left(), foot - c.bottom(), c.width(), c.height()) for c in self.cells)
        return self._replace(cells=tuple(cells), climbs=True)

    def row_at(self, point: QPointF) -> int | None:
        return next((row for row, cell in enumerate(self.cells) if cell.contains(point)), None)


def fitted_to(
    rows: Sequence[BoardRow],
    width: int,
    height: int,
    *,
    has_fields: bool,
    largest: int | None = None,
) -> Geometry:
    """Return the layout that fits. Meanings are dropped to avoid scrolling, but clues never."""
    across = max((len(row.tiles) for row in rows), default=1) or 1
    gutter = px(12 + 8 * len(str(abs(len(rows) - 2)))) * (2 if largest else 1)
    gutter += px(JOIN_WIDTH) * any(row.clue for row in rows)
    gutter += px(GRIP_WIDTH) * any(row.can_move for row in rows)
    smallest = px(_SCROLLING_TILE if has_fields else _SMALLEST_TILE)
    needs_notes = has_fields or any(row.clue or row.rule or row.hints for row in rows)

    is_bare = bool(largest) and not any(row.clue or row.note for row in rows)

    def widest(columns: int, has_notes: bool) -> int:
        has_notes = has_notes and not is_bare
        beside = (
            max(px(_ROOM_FOR_NOTES), 0.35 * width / columns) if has_notes else px(_ROOM_FOR_A_SIGN)
        )
        by_width = (width / columns - gutter - beside) / (across * COLUMN_PITCH)
        return int(max(by_width, _NARROWEST_TILE) if columns == 1 else by_width)

    def placed(tile: int, columns: int, has_notes: bool, room: int) -> Geometry:
        blank = Geometry(tile, gutter, across, (), has_notes)
        is_wide = columns == 1 and not largest
        indent = max(room - blank.tiles_end - px(_AMPLE_NOTES), 0) // 2 if is_wide else 0
        wide = room / columns - indent
        note_width = int(wide) - blank.tiles_end - px(_NOTE_GAP) - 4
        cells, top, down = [], float(EDGE), math.ceil(len(rows) / columns)
        for number, row in enumerate(rows):
            top = top if number % down else EDGE
            text = sum(text_heights(row, blank.text_size, note_width)) if has_notes else 0
            tall = max(round(tile * _ROW_PITCH), text + 2)
            cells.append(QRectF(indent + number // down * wide, top, wide, tall))
            top += tall
        return blank._replace(cells=tuple(cells))

    def tallest(columns: int, room: int) -> int:
        return int((room - EDGE) / math.ceil(max(len(rows), 1) / columns) / _ROW_PITCH)

    if is_bare:  # On a projector, use as many columns as give the largest tiles.
        sizes = ((min(widest(n, False), tallest(n, height - 8)), n) for n in _COLUMNS)
        tile, columns = max(
            sizes,
            key=lambda size: size[0] * (2 if size[1] == 1 and len(rows) < _SHORT_LADDER else 1),
        )
        return placed(max(min(tile, largest or tile), 8), columns, True, width)
    passes = [(True, smallest)]
    if not needs_notes:
        passes += (False, smallest), (False, px(_NARROWEST_TILE))
    # A short ladder with clues scrolls, since it would be read across two columns.
    is_one_column = not largest and len(rows) < _SHORT_LADDER and any(row.clue for row in rows)
    for (has_notes, least), columns in product(passes, [1] if is_one_column else _COLUMNS):
        most = min(largest or px(_LARGEST_TILE), widest(columns, has_notes))
        floor = min(least, most) if columns == 1 else least
        for tile in range(min(most, tallest(columns, height)), floor - 1, -1):
            if (found := placed(tile, columns, has_notes, width)).size[1] <= height:
                return found
    tile = min(px(_SCROLLING_TILE), max(height // _ROWS_IN_VIEW, smallest))
    return placed(min(tile, widest(1, True)), 1, True, width - px(12))


def text_lines(row: BoardRow, size: int) -> tuple[tuple[str, int], ...]:
    """Return the row's clue, rule, fit, note and hints, each with its size of type."""
    fit = f"{SIGNS[row.fit.mark]} {row.fit.text}" if row.fit else ""
    small = size - 2 if row.clue else size
    return (row.clue, size), (row.rule, small), (fit, small), (row.note, small), (row.hints, small)


def text_heights(row: BoardRow, size: int, width: int) -> list[int]:
    """Return the height of each of those, wrapped to this width."""
    width -= px(SIGN_WIDTH) * has_sign(row) + px(BADGE_WIDTH) * bool(row.badge)
    return [_height(text, text_size, width) for text, text_size in text_lines(row, size)]


def figure_of(rows: Sequence[BoardRow], number: int) -> str:
    """Return the number that stands beside a row, or "" if none does."""
    if (figure := rows[number].number) is not None:
        return figure
    return str(number) if 0 < number < len(rows) - 1 else ""


def has_sign(row: BoardRow) -> bool:
    """A good step beside a clue has no tick, which would seem to say that the word is right."""
    return row.mark is not None and not (row.mark is Mark.RIGHT and (row.clue or row.can_move))


@lru_cache(4096)
def _height(text: str, size: int, width: int) -> int:
    if not text or width < 2 * size:
        return 0
    metrics = QFontMetrics(font(size))
    return metrics.boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text).height()


def centred(places: Geometry, rows: Sequence[BoardRow], width: int) -> Geometry:
    """Return the layout with the tiles and their clues in the middle of their columns."""
    if not places.cells:
        return places
    clue = max(QFontMetrics(font(places.text_size)).horizontalAdvance(row.clue) for row in rows)
    spare = (
        max(min(places.cells[0].width(), width) - places.tiles_end - places.gutter - clue, 0) / 2
    )
    return places._replace(cells=tuple(cell.translated(spare, 0) for cell in places.cells))
