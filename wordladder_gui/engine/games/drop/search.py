"""Solves a drop puzzle: each row by its clues, and then all together by the columns."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...arrays import Scores, np
from ...budget import RAN_OUT, Budget, Outcome, OutOfBudget
from ...ladder.pattern import UNKNOWN
from ...limits import BadInput
from ...words.lexicon import Lexicon
from ...words.phrases import joined
from .chains import Chains, RowFinder
from .columns import Reading, readings
from .puzzle import Chain, DropPuzzle

_SURE_MARGIN = 4.5
_SURE_COST = 7.5
_A_REPEAT = 20.0


@dataclass(frozen=True)
class DropSolution:
    outcome: Outcome
    rows: tuple[Chain, ...] = ()
    columns: tuple[str, ...] = ()
    sure_rows: tuple[bool, ...] = ()
    reason: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for row in self.rows for word in row)

    @property
    def sure(self) -> bool:
        return self.outcome is Outcome.FOUND and all(self.sure_rows)


def solve_drop(
    lexicon: Lexicon,
    puzzle: DropPuzzle,
    budget: Budget,
    *,
    known: Sequence[Sequence[str]] = (),
    known_columns: Sequence[str] = (),
    spells: bool = True,
) -> DropSolution:
    """Return the rows that best fit the clues and the known letters, in tiles.

    `known` has a pattern for each word of each row, and `known_columns` one for each column. With
    `spells`, columns that are words are preferred. A column with a clue is weighed in any case.
    """
    height, width = len(puzzle.clues), len(puzzle.lengths) - 1
    known = known or [[UNKNOWN * length for length in puzzle.lengths]] * height
    known_columns = known_columns or [UNKNOWN * height] * width
    shapes = [tuple(map(len, row)) for row in known]
    if shapes != [puzzle.lengths] * height or [*map(len, known_columns)] != [height] * width:
        raise BadInput("The known letters do not have the shape of the puzzle.")
    budget = budget.for_work_that_ends()
    try:
        finder = RowFinder(lexicon, puzzle, known, budget)
        rows = []
        for row, spares in enumerate(zip(*known_columns, strict=True)):
            rows.append(finder.best(row, known[row], spares))
            if not len(rows[row].costs):
                reason = _why_none(puzzle, row, "".join([*known[row], *spares]))
                return DropSolution(Outcome.NONE, sure_rows=(False,) * height, reason=reason)
        found = readings(lexicon, puzzle, rows, spells, budget)
    except OutOfBudget:
        return DropSolution(Outcome.UNDECIDED, sure_rows=(False,) * height, reason=RAN_OUT)
    chosen = _without_repeats(puzzle, rows, found[0].costs)
    answer = tuple(finder.spelt(row.words[n]) for row, n in zip(rows, chosen, strict=True))
    sure = tuple(
        _is_sure(finder, row, rows[row], chain, known[row], found)
        for row, chain in enumerate(chosen)
    )
    return DropSolution(Outcome.FOUND, answer, puzzle.columns(answer), sure)


def row_can_finish(
    lexicon: Lexicon,
    puzzle: DropPuzzle,
    row: int,
    words: Sequence[str],
    spares: Sequence[str],
    budget: Budget,
) -> bool:
    """Return whether any chain has these letters. If the budget runs out, assume that one has."""
    try:
        finder = RowFinder(lexicon, puzzle, [words], budget.for_work_that_ends())
        return finder.can_finish(row, words, spares)
    except OutOfBudget:
        return True


def _why_none(puzzle: DropPuzzle, row: int, letters: str) -> str:
    chain = f"chain of {joined(map(str, puzzle.lengths))} letters"
    if letters.strip(UNKNOWN):
        return f"No {chain} fits the letters in row {row + 1}."
    return f"This word list has no {chain} for row {row + 1}."


def _without_repeats(puzzle: DropPuzzle, rows: Sequence[Chains], costs: Scores) -> list[int]:
    """Return each row's chain. Where no clue decides, it avoids the words of the other rows."""
    chosen: dict[int, int] = {}
    for row in sorted(range(len(rows)), key=lambda row: len(rows[row].costs) > 1):
        own = costs[row, : len(rows[row].costs)].copy()
        unclued = [not clue for clue in puzzle.clues[row]]
        for other, chain in chosen.items():
            own += _A_REPEAT * ((rows[row].words == rows[other].words[chain]) & unclued).sum(axis=1)
        chosen[row] = int(own.argmin())
    return [chosen[row] for row in range(len(rows))]


def _is_sure(
    finder: RowFinder,
    row: int,
    chains: Chains,
    chain: int,
    known: Sequence[str],
    found: Sequence[Reading],
) -> bool:
    """Return whether the chain is well ahead of any other, and none of its words is in doubt.

    Where we lack a word of the setter's, the best of the rest can still be far ahead.
    """
    for place, word in enumerate(chains.words[chain]):
        if UNKNOWN in known[place]:
            fit = finder.clue_costs(row, place)
            if (chains.words[:, place] != word).any() if fit is None else fit[word] > _SURE_COST:
                return False
    rival = min(
        each.total - each.costs[row].min() + np.delete(each.costs[row], chain).min(initial=np.inf)
        for each in found
    )
    return bool(rival - found[0].total >= _SURE_MARGIN)
