"""What the matcher makes of the words on the board. It can be wrong, so it only ever suggests."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from ...budget import Budget, OutOfBudget
from ...clues.clueing import Clueing
from ...clues.costs import clue_costs, rows_of_loose
from ...clues.fit import Fit, fit_in
from ...ladder.puzzle import Ladder, Puzzle
from ...ladder.search.entry import search
from ...words.lexicon import Lexicon
from ..verdict import CANNOT_TELL, FITS, Mark, Verdict, does_not_fit, not_the_setters
from .attempt import Attempt

_DECIDING_MARGIN = 2.0
_LADDERS_KEPT = 20
_Ranking = tuple[tuple[Ladder, ...], bool]
_last_ranking: WeakKeyDictionary[Lexicon, tuple[Puzzle, _Ranking]] = WeakKeyDictionary()


@dataclass(frozen=True)
class ClueReading:
    fits: Mapping[int, Verdict] = field(default_factory=dict)
    """By row, how each word fits its clue."""
    belongs: Mapping[str, int] = field(default_factory=dict)
    """For a word that fits another jumbled clue and not its own, that clue's place in the list."""

    @property
    def doubts(self) -> list[int]:
        return [row for row, verdict in self.fits.items() if verdict.mark is Mark.DOUBTED]


def read_clues(lexicon: Lexicon, attempt: Attempt, rows: Collection[int]) -> ClueReading:
    """Mark the words on these rows, each against the clue that stands beside it."""
    clueing, fits, belongs = attempt.clueing, {}, {}
    jumbled, strays = attempt.grid.clueing.loose, attempt.strays
    ends = (0, len(attempt.rows) - 1) if clueing.ends else ()
    for row in sorted(rows):
        word, clue = attempt.rows[row].word, clueing.fixed[row]
        fit = fit_in(lexicon, clue, word, clueing)
        may_move = row in attempt.loose_rows and fit is not Fit.YES
        others = [
            each for each in jumbled if may_move and fit_in(lexicon, each, word, clueing) is Fit.YES
        ]
        if row in strays:
            fits[row] = not_the_setters(word)
        elif others:
            belongs[word] = jumbled.index(others[clue_costs(others, [word]).argmin()])
            fits[row] = Verdict(Mark.DOUBTED, f"This fits clue {belongs[word] + 1}")
        elif not clue and row not in ends:
            continue
        elif (attempt.setters_answer and row not in attempt.loose_rows) or fit is Fit.YES:
            fits[row] = FITS
        elif attempt.setters_answer:
            fits[row] = Verdict(Mark.RIGHT, "One of the setter’s words")
        elif fit is Fit.NO:
            fits[row] = does_not_fit(word)
        elif lexicon.is_english:
            fits[row] = CANNOT_TELL
    return ClueReading(fits, belongs)


def doubtful_rows(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> list[int]:
    """List the words of a true ladder that must be queried before it is called solved.

    A word that we cannot judge passes only if it is in the ladder that fits the clues best.
    """
    if attempt.setters_answer or not attempt.grid.clueing:
        return attempt.strays
    fits = read_clues(lexicon, attempt, attempt.guessed_rows).fits
    best = best_fit(lexicon, attempt.grid, budget)[0] if CANNOT_TELL in fits.values() else ()
    return [
        row
        for row, verdict in fits.items()
        if verdict.mark is Mark.DOUBTED
        or (verdict.mark is Mark.UNSURE and attempt.rows[row].word not in best)
    ]


def with_clues_sorted(lexicon: Lexicon, attempt: Attempt) -> Attempt:
    """Give each word of a full ladder its own jumbled clue, if fewer are doubted that way."""
    if not (attempt.homes and lexicon.is_english):
        return attempt
    rows = attempt.guessed_rows
    other = attempt.with_homes(rows_of_loose(attempt.grid.clueing, attempt.words))
    return min(attempt, other, key=lambda each: len(read_clues(lexicon, each, rows).doubts))


def by_fit(lexicon: Lexicon, words: list[str], clue: str) -> list[str]:
    """Sort the words by fit to the row's clue. With no clue, keep their order."""
    if not clue or not lexicon.is_english:
        return words
    return [words[place] for place in clue_costs([clue], words)[0].argsort(kind="stable")]


def ranked_by_clues(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> _Ranking:
    """Return the ladders that fit the clues best, and whether the first is well ahead."""
    # The latest ranking is remembered, since it is asked for at every word.
    last = _last_ranking.get(lexicon)
    if last is None or last[0] != puzzle:
        ranking: _Ranking = (), False
        with suppress(OutOfBudget):
            if found := search(lexicon, puzzle, budget, count_limit=1):
                ladders = found.first(_LADDERS_KEPT, budget.share(0.5))
                ranking = tuple(ladders), getattr(found, "is_sure", False)
        _last_ranking[lexicon] = last = puzzle, ranking
    return last[1]


def best_fit(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> tuple[Ladder, bool]:
    """Return the ladder that fits the clues best, if any, and whether it is well ahead."""
    ladders, is_sure = ranked_by_clues(lexicon, puzzle, budget)
    return next(iter(ladders), ()), is_sure


def fits_better(clueing: Clueing, ladder: Ladder, rival: Ladder) -> bool:
    """Whether clues that are in order clearly prefer a ladder to its rival."""

    def cost(words: Ladder) -> float:
        pairs = zip(clueing.fixed, words, strict=True)
        return sum(float(clue_costs([clue], [word])[0, 0]) for clue, word in pairs if clue)

    return cost(ladder) + _DECIDING_MARGIN <= cost(rival)


def all_placed(lexicon: Lexicon, clueing: Clueing, ladder: Ladder) -> Clueing:
    """Put each jumbled clue on the row of this ladder that it fits best."""
    if not clueing.loose or not lexicon.is_english:
        return clueing
    return clueing.placing(rows_of_loose(clueing, ladder))
