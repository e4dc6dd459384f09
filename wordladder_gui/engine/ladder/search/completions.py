"""Finds the completions of a grid: ladders of an exact length that repeat no word.

The searches are depth-first, bounded by the cheapest walks. Each remembers what it learns about a
place together with its blockers: the used words that got in the way. The lesson holds whenever
those words are in use again. Sets of words are bit masks.
"""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import suppress

from ...budget import Budget, OutOfBudget
from ..puzzle import Ladder
from .counting import LESSONS_PER_PLACE, Tally
from .walks import ORIGIN, Place, Walks

COUNT_LIMIT = 2_500
_MOST_LADDERS_ON_A_MAP = 1000
_SECONDS_FOR_ANY_ORDER = 0.3
# The cost of the best way on (or a lower bound), its blockers, and its places if it was found.
Lesson = tuple[float, int, "Route | None"]
# The words used, the next place, and the route from there.
Route = tuple[int, Place | None, "Route | None"]
_ARRIVED: Route = (0, None, None)


class Cheapest:
    """Finds the cheapest way from a place to the end, by branch and bound."""

    def __init__(self, walks: Walks) -> None:
        self._walks = walks
        self._lessons: dict[Place, deque[Lesson]] = defaultdict(
            lambda: deque(maxlen=LESSONS_PER_PLACE)
        )

    def onward(self, place: Place, used: int, limit: float, budget: Budget) -> Lesson:
        """Return the least cost, blockers and route; or, if not under `limit`, just a bound."""
        if self._walks.is_end(place):
            return 0, 0, _ARRIVED
        lessons = self._lessons[place]
        for cost, blockers, route in lessons:
            if blockers & used == blockers:
                if cost >= limit:
                    return cost, blockers, None
                if route and not route[0] & used:
                    return cost, blockers, route
        budget.spend()
        least, blockers, best = math.inf, 0, None
        for bound, own_cost, bit, following in self._walks.options(place):
            if bound >= limit:
                least = min(least, bound)
                break
            if bit & used:
                blockers |= bit
                continue
            cost, blocked_by, route = self.onward(following, used | bit, limit - own_cost, budget)
            blockers |= blocked_by & ~bit
            least = min(least, cost + own_cost)
            if route:
                limit, best = least, (route[0] | bit, following, route)
        lessons.appendleft((least, blockers, best))
        return least, blockers, best

    def ladder(self, budget: Budget) -> Ladder | None:
        """Return a cheapest completion, or None if there is none."""
        route = self.onward(ORIGIN, 0, math.inf, budget)[2]
        words = []
        while route and route[1]:
            words.append(self._walks.word_at(route[1]))
            route = route[2]
        return tuple(words) or None


class Completions:
    """Counts a grid's completions up to a limit, and lists them best first.

    Raises OutOfBudget if it can neither find one nor prove that there is none.
    """

    def __init__(self, walks: Walks, budget: Budget, count_limit: int = COUNT_LIMIT) -> None:
        self.steps = walks.steps
        self.best_first = True
        self.walks = walks
        self._tally = tally = Tally(walks)
        try:
            tally.run(count_limit, budget)
        except OutOfBudget:
            if not tally.count:
                raise
        self.count_is_exact = tally.is_whole and walks.is_whole
        self.count = tally.count if self.count_is_exact else _rounded_down(tally.count)
        self._listed: list[Ladder] = []
        self._cheapest = Cheapest(walks)
        # Each entry stands for the ladders that begin with its words:
        # (their least cost, the words, whether that is exact, last place, words used, cost so far).
        self._heap: list[tuple[float, Ladder, bool, Place, int, int]]
        self._heap = [(0, (), False, ORIGIN, 0, 0)]
        self._reached: float = -1

    def first(self, limit: int, budget: Budget) -> list[Ladder]:
        limit = min(limit, self.count) if self.count_is_exact else limit
        try:
            while len(self._listed) < limit and self._heap and self.best_first:
                self._advance(budget)
        except OutOfBudget:
            self.best_first = False
        if not self.best_first and len(self._listed) < limit:
            self._list_in_any_order(limit, budget.fresh(_SECONDS_FOR_ANY_ORDER))
        return self._listed[:limit]

    def _list_in_any_order(self, limit: int, budget: Budget) -> None:
        """List more ladders without ranking them, which serves a solver better than none."""
        lister = Tally(self.walks, meet_every_ladder=True)
        with suppress(OutOfBudget):
            lister.run(limit, budget)
        self._listed = list(dict.fromkeys([*self._listed, *self._tally.met, *lister.met]))

    def _advance(self, budget: Budget) -> None:
        """Work on the heap's top entry. It is popped only afterwards, so cancelling is safe."""
        budget.spend()
        total, begun, is_exact, place, used, cost = self._heap[0]
        if not is_exact:
            # While ladders of the cost last reached remain, only ask if this is one of them.
            limit = self._reached + 1 - cost if total <= self._reached else math.inf
            rest, _, route = self._cheapest.onward(place, used, limit, budget)
            heapq.heappop(self._heap)
            if rest < math.inf:
                heapq.heappush(self._heap, (cost + rest, begun, bool(route), place, used, cost))
            return
        heapq.heappop(self._heap)
        self._reached = total
        if self.walks.is_end(place):
            self._listed.append(begun)
            return
        for bound, own_cost, bit, following in self.walks.options(place):
            if not bit & used:
                ladder = (*begun, self.walks.word_at(following))
                entry = (max(cost + bound, total), ladder, False, following)
                heapq.heappush(self._heap, (*entry, used | bit, cost + own_cost))

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        """Yield the best ladders, listed only as they are wanted."""
        for number in range(_MOST_LADDERS_ON_A_MAP):
            ladders = self.first(number + 1, budget)
            if len(ladders) <= number:
                return
            yield ladders[number]


def _rounded_down(count: int) -> int:
    """Round down to two figures, since "at least 2,713" would look exact."""
    unit = 10 ** max(len(str(count)) - 2, 0)
    return int(count // unit * unit)
