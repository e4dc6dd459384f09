"""Backtracking and breadth-first search on one puzzle, kept level in words tried."""

from dataclasses import dataclass

from ..budget import Budget
from ..ladder.puzzle import Puzzle
from ..ladder.solve import unlisted_ends
from ..words.lexicon import Lexicon
from ..words.spelling import unlisted_note
from .backtrack import BacktrackEvent, Backtracking
from .breadth_first import BreadthFirst, BreadthFirstEvent
from .stepwise import WordSet


@dataclass(frozen=True)
class Course:
    """What stays the same throughout a race."""

    start: str
    target: str
    max_words: int
    word_count: int
    swaps_per_word: int
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Moment:
    course: Course
    backtracking: BacktrackEvent
    breadth_first: BreadthFirstEvent

    @property
    def is_last(self) -> bool:
        return None not in (self.backtracking.outcome, self.breadth_first.outcome)


class Race:
    """Making one loads words and tries the first, so use it on a worker, one job at a time."""

    def __init__(self, lexicon: Lexicon, puzzle: Puzzle, max_words: int, budget: Budget) -> None:
        words = WordSet(lexicon, puzzle)
        unlisted = unlisted_ends(lexicon, puzzle.spelt_for(lexicon))
        notes = tuple(unlisted_note(*pair) for pair in unlisted)
        self._backtracking = Backtracking(words, max_words)
        self._breadth_first = BreadthFirst(words)
        self.moment = Moment(
            Course(
                words.start,
                words.target,
                max_words,
                len(words.allowed),
                words.swaps_per_word,
                notes,
            ),
            self._backtracking.advance(1, budget),
            self._breadth_first.advance(1, budget),
        )

    def advance(self, count: int, budget: Budget) -> Moment:
        """Moves on by `count` events of backtracking or, once that has ended, of the other."""
        before = self.moment
        deep, wide = self._backtracking.advance(count, budget), before.breadth_first
        behind = max(deep.tried - wide.tried, 1 if deep.outcome else 0)
        if words_to_try := count if before.backtracking.outcome else behind:
            wide = self._breadth_first.advance(words_to_try, budget)
        self.moment = Moment(before.course, deep, wide)
        return self.moment
