"""Tells words pasted into the puzzle being solved from a new puzzle."""

from ..graph.steps import move_between
from ..ladder.pattern import Pattern
from ..ladder.reading import read_rows
from ..limits import MAX_STEPS, BadInput
from ..words.letters import capitals, fold, is_word, typed_word
from ..words.phrases import spelt
from .attempt import Attempt
from .keys import at_first_gap, written
from .rungs import fitted, laid_out, resized


def with_pasted_guesses(attempt: Attempt, text: str) -> Attempt | None:
    """None if the text is not guesses at this puzzle. BadInput if it is, but they cannot stand."""
    pasted = [fold(row) for row in read_rows(text)]
    if not pasted or not attempt.guesses or not all(map(is_word, pasted)):
        return None
    pasted = [typed_word(word) for word in pasted]
    if len(pasted) == 1:
        return written(attempt, pasted[0])
    rows, moves = attempt.rows, attempt.puzzle.rules.moves
    start, end = attempt.puzzle.start, attempt.puzzle.end
    if len(pasted) == 2 and not move_between(pasted[0], pasted[1], moves):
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
        if Pattern(word) in rows[1:-1]:
            return rows.index(Pattern(word), 1) - way
        in_turn = range(len(rows) - 2, -1, -1) if way > 0 else range(1, len(rows))
        others = (row for row in in_turn if rows[row].word not in ("", *words))
        return next((row for row in others if move_between(word, rows[row].word, moves)), None)

    if not words:
        return None
    above = 0 if pasted[0] == start else row_beside(words[0], 1)
    below = len(rows) - 1 if pasted[-1] == end else row_beside(words[-1], -1)
    if above is None and below is None:
        return None
    return at_first_gap(_placed(attempt, words, above, below))


def _placed(attempt: Attempt, words: list[str], above: int | None, below: int | None) -> Attempt:
    """Just under the row `above`, or else just over the row `below`."""
    count = len(attempt.guesses)
    if above is not None and below is not None and below <= above:
        below = None
    first, last = above or 0, count if below is None else below - 1
    if attempt.has_any_length and len(words) > last - first:
        count += len(words) - (last - first)
        if count < MAX_STEPS:
            room = resized(attempt, range(first, last), len(words))
            attempt = laid_out(attempt, [*range(first), *room, *range(last, len(attempt.guesses))])
            last = first + len(words)
    if above is not None and below is not None:
        attempt = attempt.without(range(first, last))
    first = last - len(words) if above is None else first
    if first < 0 or first + len(words) > len(attempt.guesses):
        raise BadInput(f"There is no room on this grid for {spelt(len(words), 'word')} there.")
    for rung, word in enumerate(words, first):
        if not attempt.givens[rung].matches(word):
            raise BadInput(f"{capitals(word)} does not fit word {rung + 1}.")
        attempt = attempt.with_entry(rung, Pattern(word))
    return fitted(attempt)
