"""Counts a grid's completions without listing them.

The number of ways on from a place depends only on which of the words beyond it are already used.
So each count is remembered with those words, and serves every later visit that agrees on them.
Sets of words are bit masks.
"""

from collections import defaultdict, deque

from ...budget import Budget
from ..puzzle import Ladder
from .walks import ORIGIN, Place, Walks

LESSONS_PER_PLACE = 24


class _Enough(Exception):
    pass


class Tally:
    def __init__(self, walks: Walks, *, meet_every_ladder: bool = False) -> None:
        self.count = 0
        self.is_whole = False
        self.met: list[Ladder] = []
        """This has the first ladder or, with `meet_every_ladder`, all that were counted."""
        self._walks = walks
        self._meet_every_ladder = meet_every_ladder
        self._path: list[Place] = []
        # For each place: the words that matter, those of them in use, and the count.
        self._lessons: dict[Place, deque[tuple[int, int, int]]] = defaultdict(
            lambda: deque(maxlen=LESSONS_PER_PLACE)
        )

    def run(self, enough: int, budget: Budget) -> None:
        """Count until the count passes `enough`. The count so far survives OutOfBudget."""
        try:
            self._explore(ORIGIN, 0, enough, budget)
            self.is_whole = True
        except _Enough:
            pass
        finally:
            self._lessons.clear()

    def _explore(self, place: Place, used: int, enough: int, budget: Budget) -> int:
        """Add the ladders from here to the count, and return the words that affected it."""
        if self.count > enough:
            raise _Enough
        if self._walks.is_end(place):
            self.count += 1
            if self._meet_every_ladder or not self.met:
                self.met.append(tuple(map(self._walks.word_at, self._path)))
            return 0
        known = self._lessons[place]
        for matter, in_use, count in known:
            if used & matter == in_use:
                self.count += count
                return matter
        budget.spend()
        before, matter = self.count, 0
        for _, _, bit, following in self._walks.options(place):
            matter |= bit
            if not bit & used:
                self._path.append(following)
                matter |= self._explore(following, used | bit, enough, budget)
                self._path.pop()
        if self.count == before:
            # A dead end stays one while its blockers are in use, whatever else is.
            matter &= used
            known.appendleft((matter, matter, 0))
        elif not self._meet_every_ladder:
            known.appendleft((matter, used & matter, self.count - before))
        return matter
