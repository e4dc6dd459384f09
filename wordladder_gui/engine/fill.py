"""The completions of a grid: ladders of an exact length that repeat no word.

The searches are depth-first, bounded by the cheapest walks. Each remembers what it learns about a
place together with its blockers: the used words that got in the way. The lesson holds whenever
those words are in use again. Sets of words are bit masks.
"""

import heapq
import math
from collections import defaultdict, deque
from collections.abc import Iterator

from .budget import Budget, OutOfBudget
from .puzzle import Ladder
from .walks import Place, Walks

COUNT_LIMIT = 2_500
_LESSONS_PER_PLACE = 24
# The cost of the best way on (or a lower bound), its blockers, and its places if it was found.
Lesson = tuple[float, int, "Route | None"]
# The words used, the next place, and the route from there.
Route = tuple[int, Place | None, "Route | None"]
_ARRIVED: Route = (0, None, None)


class Cheapest:
    """Branch and bound for the cheapest way from a place to the end."""

    def __init__(self, walks: Walks) -> None:
        self._walks = walks
        self._lessons: dict[Place, deque[Lesson]] = defaultdict(
            lambda: deque(maxlen=_LESSONS_PER_PLACE)
        )

    def onward(self, place: Place, used: int, limit: float, budget: Budget) -> Lesson:
        """The least cost and its route if that is under `limit`; else a bound and no route."""
        if place.depth == self._walks.steps:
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

    def ladder(self, budget: Budget, limit: float = math.inf) -> Ladder | None:
        """A cheapest completion, if one costs less than `limit`."""
        walks = self._walks
        route = self.onward(walks.origin, 1, limit, budget)[2]
        if route is None:
            return None
        words = [walks.words[walks.origin.word]]
        while route and route[1]:
            words.append(walks.words[route[1].word])
            route = route[2]
        return tuple(words)


def collect(walks: Walks, most: int, budget: Budget, found: list[tuple[int, Ladder]]) -> None:
    """Adds (cost, ladder) to `found` until there are `most` or no more."""
    dead_ends: dict[Place, deque[int]] = defaultdict(lambda: deque(maxlen=_LESSONS_PER_PLACE))
    words, last_rung = walks.words, walks.steps - 1

    def explore(place: Place, used: int, cost: int, begun: Ladder) -> int:
        for blockers in dead_ends.get(place, ()):
            if blockers & used == blockers:
                return blockers
        budget.spend()
        found_before, blockers = len(found), 0
        for _, own_cost, bit, following in walks.options(place):
            if bit & used:
                blockers |= bit
                continue
            ladder = (*begun, words[following.word])
            if following.depth < last_rung:
                blockers |= explore(following, used | bit, cost + own_cost, ladder) & ~bit
            else:
                ending = (walks.end_word,) if following.depth == last_rung else ()
                found.append((cost + own_cost, ladder + ending))
            if len(found) >= most:
                break
        if len(found) == found_before:
            dead_ends[place].appendleft(blockers)
        return blockers

    explore(walks.origin, 1, 0, (words[walks.origin.word],))


class Completions:
    """Counts a grid's completions up to a limit, and lists them best first.

    Raises OutOfBudget if it can neither find one nor prove that there is none.
    """

    def __init__(self, walks: Walks, budget: Budget, count_limit: int = COUNT_LIMIT) -> None:
        self.steps = walks.steps
        self.best_first = True
        self._walks = walks
        self._counted: list[tuple[int, Ladder]] = []
        try:
            collect(walks, count_limit + 1, budget, self._counted)
            self.count_is_exact = len(self._counted) <= count_limit
        except OutOfBudget:
            if not self._counted:
                raise
            self.count_is_exact = False
        self.count = min(len(self._counted), count_limit)
        self._listed: list[Ladder] = []
        self._cheapest = Cheapest(walks)
        # Each entry stands for the ladders that begin with its words:
        # (their least cost, the words, whether that is exact, last place, words used, cost so far).
        self._heap: list[tuple[float, Ladder, bool, Place, int, int]] = []
        self._reached: float = -1
        if self.count_is_exact:
            self._list_counted()
        else:
            self._heap.append((0, (walks.words[walks.origin.word],), False, walks.origin, 1, 0))

    def first(self, limit: int, budget: Budget) -> list[Ladder]:
        try:
            while len(self._listed) < limit and self._heap:
                self._advance(budget)
        except OutOfBudget:
            # Ladders in a doubtful order serve a solver better than none.
            self.best_first = False
            self._heap.clear()
            self._list_counted()
        return self._listed[:limit]

    def _list_counted(self) -> None:
        listed = set(self._listed)
        self._listed += [ladder for _, ladder in sorted(self._counted) if ladder not in listed]

    def _advance(self, budget: Budget) -> None:
        """Works on the top entry. It is popped only afterwards, so cancelling loses nothing."""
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
        if place.depth == self.steps:
            self._listed.append(begun)
            return
        for bound, own_cost, bit, following in self._walks.options(place):
            if not bit & used:
                ladder = (*begun, self._walks.words[following.word])
                entry = (max(cost + bound, total), ladder, False, following)
                heapq.heappush(self._heap, (*entry, used | bit, cost + own_cost))

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        """Ladders best first: all of them if they were counted, or else a few hundred."""
        yield from self.first(self.count if self.count_is_exact else 300, budget)
