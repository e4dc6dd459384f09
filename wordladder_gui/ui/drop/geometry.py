"""Places a drop puzzle's tiles and clues, with tiles as large as fit."""

from collections.abc import Mapping
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics

from ...engine.games.drop.attempt import DropAttempt
from ...engine.games.keys import Cursor
from ...printing.typeface import font
from ..board.geometry import COLUMN_PITCH, EDGE, SIGN_WIDTH
from ..widgets.scale import px

_LARGEST_TILE, _SMALLEST_TILE, _NARROWEST_TILE = 64, 26, 18
_GUTTER, _BESIDE_A_COLUMN, _UNDER_A_TILE, _BETWEEN_ROWS = 26, 14, 3, 6


class Places(NamedTuple):
    tile: int
    text_size: int
    tiles: Mapping[Cursor, QRectF]
    clues: Mapping[int, QRectF]
    """A word's clue is under it, and a column's is above it."""
    rows: list[QRectF]
    width: float

    @property
    def height(self) -> float:
        return self.rows[-1].bottom() + EDGE

    def mirrored(self) -> "Places":
        def turned(rect: QRectF) -> QRectF:
            return rect.translated(self.width - rect.right() - rect.left(), 0)

        return self._replace(
            tiles={tile: turned(rect) for tile, rect in self.tiles.items()},
            clues={entry: turned(rect) for entry, rect in self.clues.items()},
            rows=[*map(turned, self.rows)],
        )


def fitted_to(attempt: DropAttempt, width: int, height: int) -> Places:
    """Return the largest layout that fits, or else the smallest, which then scrolls."""
    across = len(attempt.tiles_of(0)) * COLUMN_PITCH
    room = width - px(_GUTTER) - 2 * _BESIDE_A_COLUMN * (attempt.width - 1) - 2 * EDGE
    largest = min(px(_LARGEST_TILE), room / across, height / len(attempt.rows))
    smallest = max(min(px(_SMALLEST_TILE), int((room - px(12)) / across)), _NARROWEST_TILE)
    for tile in range(max(int(largest), smallest), smallest - 1, -1):
        if (spare := height - _placed(attempt, tile, width).height) >= 0:
            return _placed(attempt, tile, width, EDGE + spare // 3)
    return _placed(attempt, smallest, width - px(12))


def column_title(attempt: DropAttempt, column: int) -> str:
    letter, clue = attempt.name_of(column)[-1], attempt.clues[column]
    return f"{letter}: {clue}" if clue else letter


def _placed(attempt: DropAttempt, tile: int, width: int, top: float = EDGE) -> Places:
    size = min(max(round(tile * 0.3), px(13)), px(16))
    metrics, pitch = QFontMetrics(font(size)), round(tile * COLUMN_PITCH)
    between = tile + 2 * _BESIDE_A_COLUMN
    room = width - px(_GUTTER) - between * (attempt.width - 1) - 2 * EDGE
    slots = _slots(attempt, pitch, tile, metrics, room)
    left = max(room - sum(slots), 0) // 2 + EDGE
    starts = [left + px(_GUTTER) + sum(slots[:n]) + n * between for n in range(attempt.width)]
    right = starts[-1] + slots[-1]

    def text_height(text: str, wide: float) -> int:
        return metrics.boundingRect(0, 0, int(wide), 0, Qt.TextFlag.TextWordWrap, text).height()

    columns = [start - _BESIDE_A_COLUMN - tile for start in starts[1:]]
    clues, tiles, rows = {}, {}, []
    for entry, x, end in zip(attempt.column_entries, columns, [*columns[1:], right], strict=True):
        indent = (tile - metrics.horizontalAdvance("A")) // 2
        wide = end - x - indent - px(SIGN_WIDTH)
        clues[entry] = QRectF(
            x + indent, top, wide, text_height(column_title(attempt, entry), wide)
        )
    top = max(rect.bottom() for rect in clues.values()) + px(_BETWEEN_ROWS)
    for row in attempt.rows:
        bottom = top + tile
        for entry, x, slot in zip(attempt.entries_of(row), starts, slots, strict=True):
            for place in range(len(attempt.guesses[entry])):
                tiles[Cursor(entry, place)] = QRectF(x + place * pitch, top, tile, tile)
            tall = text_height(attempt.clues[entry], slot - px(SIGN_WIDTH))
            clues[entry] = QRectF(x, top + tile + px(_UNDER_A_TILE), slot, tall)
            bottom = max(bottom, clues[entry].bottom())
        for entry, x in zip(attempt.column_entries, columns, strict=True):
            tiles[Cursor(entry, row)] = QRectF(x, top, tile, tile)
        rows.append(QRectF(left, top, right - left, bottom - top))
        top = bottom + max(px(_BETWEEN_ROWS), tile // 6)
    return Places(tile, size, tiles, clues, rows, max(right + EDGE, width))


def _slots(
    attempt: DropAttempt, pitch: int, tile: int, metrics: QFontMetrics, room: int
) -> list[int]:
    """Return the width of each word's place in a row: its tiles, and a share of the spare room."""
    least = [(length - 1) * pitch + tile for length in attempt.puzzle.lengths]
    wanted = [
        max(max(map(metrics.horizontalAdvance, clues)) + px(SIGN_WIDTH) + 2 - own, 0)
        for clues, own in zip(zip(*attempt.puzzle.clues, strict=True), least, strict=True)
    ]
    share = min(max(room - sum(least), 0) / (sum(wanted) or 1), 1)
    return [own + int(more * share) for own, more in zip(least, wanted, strict=True)]
