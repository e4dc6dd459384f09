"""Races backtracking against breadth-first search, keeping them level in words tried."""

from dataclasses import dataclass

from ..budget import Budget
from ..ladder.puzzle import Puzzle
from ..words.lexicon import Lexicon
from .backtrack import BacktrackEvent, Backtracking
from .breadth_first import BreadthFirst, BreadthFirstEvent, Layer
from .stepwise import WordSet


@dataclass(frozen=True)
class Moment:
    words: WordSet
    max_words: int
    backtracking: BacktrackEvent
    breadth_first: BreadthFirstEvent

    @property
    def is_last(self) -> bool:
        return None not in (self.backtracking.outcome, self.breadth_first.outcome)


class Race:
    """Making a race loads words, so use it on a worker, one job at a time."""

    def __init__(self, lexicon: Lexicon, puzzle: Puzzle, max_words: int) -> None:
        words = WordSet(lexicon, puzzle)
        self._backtracking = Backtracking(words, max_words)
        self._breadth_first = BreadthFirst(words)
        # No word is tried yet: even the first try would tell a solver what the first rung can be.
        deep = BacktrackEvent(tried=0, ladder=(words.start,))
        wide = BreadthFirstEvent(tried=0, layers=(Layer(1, 0, (words.start,)),))
        self.moment = Moment(words, max_words, deep, wide)

    def advance(self, count: int, budget: Budget) -> Moment:
        """Return the moment `count` events on: backtracking's or, once it ends, the other's."""
        before = self.moment
        deep, wide = self._backtracking.advance(count, budget), before.breadth_first
        behind = max(deep.tried - wide.tried, 1 if deep.outcome else 0)
        if words_to_try := count if before.backtracking.outcome else behind:
            wide = self._breadth_first.advance(words_to_try, budget)
        self.moment = Moment(before.words, before.max_words, deep, wide)
        return self.moment
