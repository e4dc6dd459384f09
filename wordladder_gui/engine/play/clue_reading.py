"""What the matcher makes of the words on the board. It can be wrong, so it only ever suggests."""

import math
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import product, zip_longest
from weakref import WeakKeyDictionary

from ..budget import Budget, OutOfBudget
from ..clues.clueing import CANNOT_MATCH, Clueing
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.search.entry import best_ladder
from ..words.letters import capitals
from ..words.lexicon import Lexicon
from .attempt import Attempt

_CLEAR_FIT = 6.0
_CLEAR_MARGIN = 2.0
_DOUBTFUL_FIT = 7.5
_DOUBTFUL_MARGIN = 3.0
_last_answer: WeakKeyDictionary[Lexicon, tuple[Puzzle, Ladder | None]] = WeakKeyDictionary()


@dataclass(frozen=True)
class ClueReading:
    placed: tuple[int | None, ...] = ()
    """The attempt's own, and for other jumbled clues the row of a word that clearly fits."""
    doubt: str = ""
    """A sentence on the first word that seems not to fit its clue."""
    doubted_row: int | None = None


def read_clues(
    lexicon: Lexicon, attempt: Attempt, good_rows: Collection[int], budget: Budget
) -> ClueReading:
    """`good_rows` hold the guesses that are true words and steps."""
    printed = attempt.grid.clueing
    if printed and not lexicon.is_english:
        return ClueReading(attempt.placed, CANNOT_MATCH)
    if not printed or not good_rows:
        return ClueReading(attempt.placed)
    from ..clues.costs import clue_costs, rows_of_loose

    words = [row.word for row in attempt.rows]
    answer = attempt.setters_answer or _answer(lexicon, attempt.grid, budget) or ()
    # For each clue, the word that the matcher would have chosen.
    expected = dict(zip(printed.fixed, answer, strict=False))
    if answer:
        expected.update(
            zip(printed.loose, (answer[row] for row in rows_of_loose(printed, answer)), strict=True)
        )

    def cost(clue: str, word: str) -> float:
        return float(clue_costs([clue], [word])[0, 0])

    def is_clear(clue: str, word: str, rivals: Iterable[str]) -> bool:
        lead = min(
            (cost(other, word) for other in rivals if other != clue), default=math.inf
        ) - cost(clue, word)
        return (lead >= 0 and expected.get(clue) == word) or (
            lead >= _CLEAR_MARGIN and cost(clue, word) <= _CLEAR_FIT
        )

    def is_doubtful(clue: str, word: str) -> bool:
        return cost(clue, word) > max(
            _DOUBTFUL_FIT, cost(clue, expected.get(clue, word)) + _DOUBTFUL_MARGIN
        )

    free = attempt.clueing
    waiting = [
        n for n, row in zip_longest(range(len(printed.loose)), attempt.placed) if row is None
    ]
    if all(row in good_rows for row in free.loose_rows):
        found = list(zip(waiting, rows_of_loose(free, words), strict=True))
    else:
        pairs = product(waiting, (row for row in free.loose_rows if row in good_rows))
        found = [(n, row) for n, row in pairs if is_clear(printed.loose[n], words[row], free.loose)]
        found.sort(key=lambda pair: cost(printed.loose[pair[0]], words[pair[1]]))
    for number, row in found:
        if number in waiting and row not in attempt.placed:
            waiting.remove(number)
            attempt = attempt.with_clue_at(number, row)

    if attempt.setters_answer:
        return ClueReading(attempt.placed)
    now = attempt.clueing
    for row in sorted(good_rows):
        name, clue = capitals(words[row]), now.fixed[row]
        if clue and is_doubtful(clue, words[row]):
            return ClueReading(attempt.placed, f"{name} may not fit “{clue}”.", row)
        has_one = row in now.loose_rows and len(now.loose) == len(now.loose_rows)
        if has_one and all(is_doubtful(other, words[row]) for other in now.loose):
            return ClueReading(attempt.placed, f"{name} may not fit any of the clues left.", row)
    return ClueReading(attempt.placed)


def by_fit(lexicon: Lexicon, words: list[str], clue: str) -> list[str]:
    """As they are, if there is no clue to go by."""
    if not clue or not lexicon.is_english:
        return words
    from ..clues.costs import clue_costs

    return [words[place] for place in clue_costs([clue], words)[0].argsort(kind="stable")]


def likely_clue(lexicon: Lexicon, attempt: Attempt, row: int, answer: Ladder) -> str:
    """The jumbled clue that this answer has on the row, if there is still a choice."""
    rows = attempt.clueing.loose_rows
    if row not in rows or sum(not attempt.rows[other].word for other in rows) < 2:
        return ""
    return all_placed(lexicon, attempt.clueing, answer).fixed[row]


def _answer(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Ladder | None:
    """Remembered, since it is asked for at every word."""
    last = _last_answer.get(lexicon)
    if last is None or last[0] != puzzle:
        found = None
        with suppress(OutOfBudget):
            found = best_ladder(lexicon, puzzle, budget, puzzle.clueing)
        _last_answer[lexicon] = last = puzzle, found
    return last[1]


def all_placed(lexicon: Lexicon, clueing: Clueing, ladder: Ladder) -> Clueing:
    """With each jumbled clue on the row of this ladder that it fits best."""
    if not clueing.loose or not lexicon.is_english:
        return clueing
    from ..clues.costs import rows_of_loose

    return clueing.placing(rows_of_loose(clueing, ladder))
