"""How rungs come and go: as the solver types, where the puzzle has no printed length."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

from ...graph.steps import move_between
from ...ladder.pattern import BLANK
from ...ladder.puzzle import Ladder
from ...limits import MAX_STEPS
from ..keys import Cursor
from .attempt import Attempt

Layout = list[int | None]
"""For each row of a new board, the old row that stands there, if any does."""


def resized(attempt: Attempt, rungs: range, count: int) -> Layout:
    """Make these rungs `count` in number, at the last blank one, so words stay by their ends."""
    layout: Layout = list(rungs)
    clues = attempt.grid.row_clues
    while len(layout) != count:
        blanks = [i for i, old in enumerate(layout) if old is None or attempt.rows[old].is_blank]
        unclued = [i for i in blanks if (old := layout[i]) is None or not clues[old]]
        spare = [i for i in unclued if layout[i] != attempt.cursor.row]
        gap = (spare or blanks or [len(layout) - 1])[-1]
        if len(layout) < count:
            layout.insert(gap + 1, None)
        else:
            del layout[gap]
    return layout


def with_rung_count(attempt: Attempt, count: int) -> Layout:
    last = len(attempt.guesses) - 1
    return [0, *resized(attempt, range(1, last), count), last]


def laid_out(attempt: Attempt, layout: Layout) -> Attempt:
    """Move the guesses and the cursor to the rows that the layout gives them."""
    guesses = tuple(BLANK if old is None else attempt.guesses[old] for old in layout)
    row, place = attempt.cursor
    if row in layout:
        cursor = Cursor(layout.index(row), place)
    else:
        before = [i + 1 for i, old in enumerate(layout) if old is not None and old < row]
        cursor = Cursor(max(min(before[-1], len(layout) - 2), 1))
    return replace(attempt, guesses=guesses, cursor=cursor, came_from=None)


def _with_gaps(attempt: Attempt, size: Callable[[int, int], int]) -> Attempt:
    """Resize each gap between two whole words. `size` takes their rows and gives its rungs."""
    whole = [number for number, row in enumerate(attempt.rows) if row.word]
    layout: Layout = [0]
    for upper, lower in pairwise(whole):
        layout += [*resized(attempt, range(upper + 1, lower), size(upper, lower)), lower]
    is_changed = layout != list(range(len(attempt.guesses)))
    return laid_out(attempt, layout) if is_changed and 2 < len(layout) <= MAX_STEPS + 1 else attempt


def fitted(attempt: Attempt) -> Attempt:
    """Remove blank rungs between words that join, and add one where two climbs do not meet."""
    if not attempt.has_any_length:
        return attempt
    rows, rules = attempt.rows, attempt.puzzle.rules

    def joins(upper: int, lower: int) -> bool:
        first, second = rows[upper].word, rows[lower].word
        return bool(first and second and move_between(first, second, rules.moves))

    def size(upper: int, lower: int) -> int:
        between = rows[upper + 1 : lower]
        if joins(upper, lower):
            has_every_via = {*rules.via_tiles} <= {*attempt.words}
            is_spare = has_every_via and all(row.is_blank for row in between)
            return 0 if is_spare else len(between)
        # A word that joins nothing is a slip, and no reason for another rung.
        from_above = upper == 0 or joins(upper - 1, upper)
        from_below = lower == len(rows) - 1 or joins(lower, lower + 1)
        return len(between) or int(from_above and from_below)

    changed = _with_gaps(attempt, size)
    return attempt if changed is attempt else fitted(changed)


def laid_along(attempt: Attempt, ladder: Ladder) -> Attempt:
    """Give the board just the rungs for a ladder that has all its words, in order."""
    rows = attempt.rows
    return _with_gaps(
        attempt, lambda a, b: ladder.index(rows[b].word) - ladder.index(rows[a].word) - 1
    )


def with_room_for(attempt: Attempt, steps: int) -> Attempt:
    """Widen or narrow the last gap, to bring a board of any length near to so many steps."""
    gaps = [number for number, row in enumerate(attempt.rows) if row.is_blank]

    def size(upper: int, lower: int) -> int:
        between = attempt.rows[upper + 1 : lower]
        if not gaps or not upper < gaps[-1] < lower:
            return len(between)
        least = max(sum(not row.is_blank for row in between), 1)
        return max(len(between) + steps + 1 - len(attempt.guesses), least)

    return _with_gaps(attempt, size) if attempt.has_any_length else attempt
