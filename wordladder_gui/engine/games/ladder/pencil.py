"""How the rows of a jumbled puzzle move. A clue and its guess go together; given letters stay."""

from collections.abc import Mapping
from dataclasses import replace

from ...limits import BadInput
from ..keys import Cursor
from .attempt import Attempt


def rearranged(attempt: Attempt, moves: Mapping[int, int]) -> Attempt:
    """Take each row named in `moves` to its new place. The cursor goes with its row."""
    guesses = list(attempt.guesses)
    for old, new in moves.items():
        if old != new:
            guesses[new] = attempt.written_on(old)
    row, place = attempt.cursor
    moved = replace(
        attempt.with_homes(moves.get(home, home) for home in attempt.homes),
        guesses=tuple(guesses),
        is_mid_word=False,
        came_from=None,
        last_typed=None,
    )
    row = moves.get(row, row)
    place = min(place, max(len(moved.rows[row].letters) - 1, 0))
    return replace(moved, cursor=Cursor(row, place))


def exchanged(attempt: Attempt, first: int, second: int) -> Attempt:
    return rearranged(attempt, {first: second, second: first})


def shifted(attempt: Attempt, down: int) -> Attempt:
    """Move the cursor's row past the next one that can move, if there is one that way."""
    rows = attempt.loose_rows
    if not rows:
        return attempt
    place = rows.index(_movable_row(attempt))
    return exchanged(attempt, rows[place], rows[min(max(place + down, 0), len(rows) - 1)])


def with_clue_brought(attempt: Attempt, clue: int, *, alone: bool) -> Attempt:
    """Bring a clue to the cursor's row, with its guess or `alone`."""
    row, home = _movable_row(attempt), attempt.homes[clue]
    if alone:
        return attempt.with_homes({row: home, home: row}.get(old, old) for old in attempt.homes)
    return replace(exchanged(attempt, row, home), cursor=Cursor(row))


def _movable_row(attempt: Attempt) -> int:
    if (row := attempt.cursor.row) not in attempt.loose_rows:
        raise BadInput(f"None of the jumbled clues belongs to {attempt.name_of(row)}.")
    return row
