"""What the matcher makes of the words on the board. It can be wrong, so it only ever suggests."""

import math
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product, zip_longest
from weakref import WeakKeyDictionary

from ...budget import Budget, OutOfBudget
from ...clues.clueing import Clueing
from ...clues.costs import clue_costs, rows_of_loose
from ...ladder.puzzle import Ladder, Puzzle
from ...ladder.search.entry import search
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from .attempt import Attempt

_CLEAR_FIT = 6.0
_CLEAR_MARGIN = 2.0
_DOUBTFUL_FIT = 7.5
_DOUBTFUL_MARGIN = 3.0
_DECIDING_MARGIN = 2.0
_last_fit: WeakKeyDictionary[Lexicon, tuple[Puzzle, tuple[Ladder, bool]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class ClueReading:
    placed: tuple[int | None, ...] = ()
    """The attempt's own, and for other jumbled clues the row of a word that clearly fits."""
    doubts: Mapping[int, str] = field(default_factory=dict)
    """By row, a sentence on each word that seems not to fit its clue."""


def read_clues(
    lexicon: Lexicon, attempt: Attempt, good_rows: Collection[int], budget: Budget
) -> ClueReading:
    """Match the guesses on `good_rows`, which are true words and steps, to the clues."""
    printed = attempt.grid.clueing
    if not (printed and good_rows and lexicon.is_english):
        return ClueReading(attempt.placed)
    words = [row.word for row in attempt.rows]
    answer = attempt.setters_answer or best_fit(lexicon, attempt.grid, budget)[0]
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
    now, doubts = attempt.clueing, {}
    for row in sorted(good_rows):
        name, clue = capitals(words[row]), now.fixed[row]
        has_one = row in now.loose_rows and len(now.loose) == len(now.loose_rows)
        if clue and is_doubtful(clue, words[row]):
            doubts[row] = f"{name} may not fit “{clue}”."
        elif has_one and all(is_doubtful(other, words[row]) for other in now.loose):
            doubts[row] = f"{name} may not fit any of the clues left."
    return ClueReading(attempt.placed, doubts)


def by_fit(lexicon: Lexicon, words: list[str], clue: str) -> list[str]:
    """Sort the words by fit to the row's clue. With no clue, keep their order."""
    if not clue or not lexicon.is_english:
        return words
    return [words[place] for place in clue_costs([clue], words)[0].argsort(kind="stable")]


def likely_clue(lexicon: Lexicon, attempt: Attempt, row: int, answer: Ladder) -> str:
    """The jumbled clue that this answer has on the row, if there is still a choice."""
    rows = attempt.clueing.loose_rows
    if row not in rows or sum(not attempt.rows[other].word for other in rows) < 2:
        return ""
    return all_placed(lexicon, attempt.clueing, answer).fixed[row]


def best_fit(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> tuple[Ladder, bool]:
    """Return the ladder that fits the clues best, if any, and whether it is well ahead."""
    # The last is remembered, since it is asked for at every word.
    last = _last_fit.get(lexicon)
    if last is None or last[0] != puzzle:
        best: tuple[Ladder, bool] = (), False
        with suppress(OutOfBudget):
            if found := search(lexicon, puzzle, budget, count_limit=1):
                best = found.first(1, budget.share(0.5))[0], getattr(found, "is_sure", False)
        _last_fit[lexicon] = last = puzzle, best
    return last[1]


def fits_better(lexicon: Lexicon, clueing: Clueing, ladder: Ladder, rival: Ladder) -> bool:
    """Whether the clues clearly prefer a ladder to its rival."""

    def cost(words: Ladder) -> float:
        pairs = zip(all_placed(lexicon, clueing, words).fixed, words, strict=True)
        return sum(float(clue_costs([clue], [word])[0, 0]) for clue, word in pairs if clue)

    return cost(ladder) + _DECIDING_MARGIN <= cost(rival)


def all_placed(lexicon: Lexicon, clueing: Clueing, ladder: Ladder) -> Clueing:
    """Put each jumbled clue on the row of this ladder that it fits best."""
    if not clueing.loose or not lexicon.is_english:
        return clueing
    return clueing.placing(rows_of_loose(clueing, ladder))
