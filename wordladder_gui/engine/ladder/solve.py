"""Solves a puzzle, and says what there is to say about the result."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..budget import Budget, Outcome, OutOfBudget
from ..clues.clueing import CANNOT_MATCH
from ..clues.costs import rows_of_loose
from ..words.letters import as_texts
from ..words.lexicon import Lexicon
from ..words.spelling import suggest_spelling, unlisted_note
from .offers import Offer, alternatives, ways_out
from .puzzle import Ladder, Puzzle
from .search.entry import search
from .search.results import Answers
from .why_none import given_fault, why_none

UNDECIDED = "The search ran out of time. There may still be a ladder: it has not been ruled out."
UNSURE = "The clues leave this open: the setter may have meant another ladder."
BY_LENGTHS = "Where the rows change length, a step adds or removes letters, and may rearrange."
_SECONDS_TO_ORDER = 1.0


@dataclass(frozen=True)
class Solution:
    """The result of `solve`. Its methods search further, so call them on a worker."""

    puzzle: Puzzle
    outcome: Outcome
    steps: int | None = None
    count: int = 0
    count_is_exact: bool = True
    reason: str | None = None
    notes: tuple[str, ...] = ()
    _answers: Answers | None = field(default=None, repr=False, compare=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, repr=False, compare=False)

    def ladders(self, limit: int = 10, budget: Budget | None = None) -> list[Ladder]:
        """The first `limit` ladders, best first."""
        return list(map(as_texts, self.best(limit, budget)))

    def best(self, limit: int, budget: Budget | None = None) -> list[Ladder]:
        """Return the first `limit` ladders in tiles."""
        if self._answers is None:
            return []
        with self._lock:
            return self._answers.first(limit, budget or Budget(_SECONDS_TO_ORDER))

    @property
    def has_only_one(self) -> bool:
        return self.count == 1 and self.count_is_exact

    @property
    def best_first(self) -> bool:
        """False once ordering a very long grid's ladders has run out of time."""
        return self._answers is None or self._answers.best_first

    @property
    def is_sure(self) -> bool | None:
        """Whether the first ladder fits the clues much the best. None if clues did not rank it."""
        return getattr(self._answers, "is_sure", None)

    def clue_rows(self, ladder: Ladder) -> list[int | None]:
        """For each clue in printed order, its row in this ladder, if that can be told."""
        clueing = self.puzzle.clueing
        loose: Iterator[int] = iter(())
        if self.is_sure is not None or (clueing.loose and not clueing):
            loose = iter(rows_of_loose(clueing, ladder))
        clued = (row for row, clue in enumerate(self.puzzle.clues) if clue)
        return [row if clueing.fixed_texts[row] else next(loose, None) for row in clued]


def solve(lexicon: Lexicon, puzzle: Puzzle, budget: Budget | None = None) -> Solution:
    budget = budget or Budget()
    puzzle = puzzle.spelt_for(lexicon)
    notes = tuple(unlisted_note(*pair) for pair in unlisted_ends(lexicon, puzzle))
    if puzzle.clueing and not lexicon.is_english:
        notes += (CANNOT_MATCH,)
    steps = range(1, len(puzzle.rows))
    if any(puzzle.step_into(row) and not puzzle.clueing.step_into(row) for row in steps):
        notes += (BY_LENGTHS,)
    if fault := given_fault(lexicon, puzzle):
        return Solution(puzzle, Outcome.NONE, reason=fault, notes=notes)
    try:
        answers = search(lexicon, puzzle, budget)
    except OutOfBudget:
        return Solution(puzzle, Outcome.UNDECIDED, None, 0, False, UNDECIDED, notes)
    if answers is None:
        reason = why_none(lexicon, puzzle, budget)
        return Solution(puzzle, Outcome.NONE, reason=reason, notes=notes)
    return Solution(
        puzzle,
        Outcome.FOUND,
        answers.steps,
        answers.count,
        answers.count_is_exact,
        None,
        notes,
        answers,
    )


def unlisted_ends(lexicon: Lexicon, puzzle: Puzzle) -> Iterator[tuple[str, str | None]]:
    """Each end word that the list lacks, with the word that may have been meant."""
    for word in dict.fromkeys((puzzle.rows[0].word, puzzle.rows[-1].word)):
        if word and not (lexicon.has(word) or (puzzle.clueing and lexicon.accepts_for_clue(word))):
            yield word, suggest_spelling(lexicon, word, same_length=not puzzle.rules.lengths_vary)


def offers(lexicon: Lexicon, solution: Solution, budget: Budget) -> list[Offer]:
    """Ways out of a failure, or other lengths worth knowing of."""
    if solution.outcome is Outcome.FOUND:
        return list(alternatives(lexicon, solution.puzzle, solution.best(1)[0], budget))
    if solution.outcome is Outcome.NONE:
        return list(ways_out(lexicon, solution.puzzle, budget))
    return []
