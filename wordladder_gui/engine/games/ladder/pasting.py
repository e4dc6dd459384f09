"""Tells words pasted into the puzzle being solved from a new puzzle."""

from itertools import pairwise

from ...graph.steps import move_between
from ...ladder.pattern import fits
from ...ladder.reading.words import read_rows
from ...limits import MAX_STEPS, BadInput
from ...words.letters import is_word, typed_tiles, typed_word
from ...words.phrases import spelt
from .attempt import Attempt
from .pressing import at_first_gap, with_word, written
from .rungs import fitted, laid_out, resized


def with_pasted_guesses(attempt: Attempt, text: str) -> Attempt | None:
    """Write in pasted words. Return None if they are not guesses at this puzzle.

    Raise BadInput if they are, but do not fit.
    """
    pasted = [typed_tiles(row) for row in read_rows(text)]
    if not pasted or not attempt.span or not all(map(is_word, pasted)):
        return None
    pasted = [typed_word(word) for word in pasted]
    if len(pasted) == 1:
        return written(attempt, pasted[0])
    rows, moves = attempt.rows, attempt.puzzle.rules.moves
    start, end = attempt.puzzle.first, attempt.puzzle.last
    steps = [move_between(first, second, moves) for first, second in pairwise(pasted)]
    if not any(steps):
        return None
    if pasted[0] == end or pasted[-1] == start:
        pasted.reverse()
    words = [
        word
        for i, word in enumerate(pasted)
        if (i, word) not in ((0, start), (len(pasted) - 1, end))
    ]

    def row_beside(word: str, way: int) -> int | None:
        """The row before the word's own, or else the furthest one that it is a step on from."""
        if own := [row for row in attempt.span if rows[row].word == word]:
            return own[0] - way
        in_turn = range(len(rows) - 2, -1, -1) if way > 0 else range(1, len(rows))
        others = (row for row in in_turn if rows[row].word not in ("", *words))
        return next((row for row in others if move_between(word, rows[row].word, moves)), None)

    if not words:
        return None
    above = 0 if pasted[0] == start else row_beside(words[0], 1)
    below = len(rows) - 1 if pasted[-1] == end else row_beside(words[-1], -1)
    if (
        len(pasted) == len(rows)
        and not attempt.puzzle.has_both_ends
        and fits(attempt.givens, pasted)
    ):
        words, above, below = pasted, -1, None
    if above is None and below is None:
        return None
    return at_first_gap(_placed(attempt, words, above, below))


def _placed(attempt: Attempt, words: list[str], above: int | None, below: int | None) -> Attempt:
    """Write the words just under the row `above`, or else just over the row `below`."""
    if above is not None and below is not None and below <= above:
        below = None
    first = attempt.span.start if above is None else above + 1
    last = attempt.span.stop if below is None else below
    extra = len(words) - (last - first)
    if attempt.has_any_length and 0 < extra <= MAX_STEPS + 1 - len(attempt.rows):
        room = resized(attempt, range(first, last), len(words))
        attempt = laid_out(attempt, [*range(first), *room, *range(last, len(attempt.rows))])
        last += extra
    if above is not None and below is not None:
        attempt = attempt.without(range(first, last))
    first = last - len(words) if above is None else first
    if first not in attempt.span or first + len(words) - 1 not in attempt.span:
        raise BadInput(f"There is no room on this grid for {spelt(len(words), 'word')} there.")
    for row, word in enumerate(words, first):
        attempt = with_word(attempt, row, word)
    return fitted(attempt)
