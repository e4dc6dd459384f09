"""All the shortest ladders between two words: counted without listing, and listed lazily."""

import heapq
from collections.abc import Iterator
from functools import cached_property

from ...arrays import Mask
from ...budget import Budget
from ...graph.word_graph import Graph
from ...words.familiarity import grade_costs
from ..puzzle import Ladder


def shortest_layers(
    graph: Graph, start: int, end: int, usable: Mask, budget: Budget
) -> list[set[int]] | None:
    """The words on shortest ladders, by distance from the start; None if there is no ladder.

    Searches breadth-first from both ends, always widening the smaller frontier.
    """
    neighbours = graph.adjacent.__getitem__
    near, far = [{start}], [{end}]
    seen_near, seen_far = {start}, {end}
    is_usable = None if usable.all() else usable.data.__getitem__
    forwards = near
    while near[-1].isdisjoint(far[-1]):
        if len(near[-1]) > len(far[-1]):
            near, far, seen_near, seen_far = far, near, seen_far, seen_near
        budget.spend(len(near[-1]))
        reached: set[int] = set()
        for word in near[-1]:
            reached.update(neighbours(word))
        reached -= seen_near
        if is_usable:
            reached = set(filter(is_usable, reached))
        if not reached:
            return None
        seen_near |= reached
        near.append(reached)
    near[-1] = far[-1] = near[-1] & far[-1]
    for side in near, far:
        for depth in range(len(side) - 2, 0, -1):
            budget.check_cancelled()
            reached = set()
            for word in side[depth + 1]:
                reached.update(neighbours(word))
            side[depth] &= reached
    backwards = far if forwards is near else near
    return forwards + backwards[-2::-1]


class ShortestLadders:
    count_is_exact = True
    best_first = True

    def __init__(self, graph: Graph, layers: list[set[int]], budget: Budget) -> None:
        self.steps = len(layers) - 1
        self._graph = graph
        self._layers = layers
        (self._start,), (end,) = layers[0], layers[-1]
        weights = grade_costs(self.steps)
        grades, ranks = graph.familiarity
        adjacent = graph.adjacent
        counts = {end: 1}
        # The cost of the best way from each word to the end, that word included.
        self._to_end = to_end = {end: 0}
        self._onward: dict[int, set[int]] = {}
        for depth in range(self.steps - 1, -1, -1):
            budget.spend(len(layers[depth]))
            following = layers[depth + 1]
            for word in layers[depth]:
                self._onward[word] = onward = following.intersection(adjacent[word])
                counts[word] = sum(map(counts.__getitem__, onward))
                own_cost = weights[grades[word]] + ranks[word]
                to_end[word] = own_cost + min(map(to_end.__getitem__, onward))
        self.count = counts[self._start]
        self._listed: list[Ladder] = []
        self._rest = self._best_first()

    def first(self, limit: int, budget: Budget) -> list[Ladder]:
        while len(self._listed) < min(limit, self.count):
            budget.check_cancelled()
            self._listed.append(next(self._rest))
        return self._listed[:limit]

    def _finish(self, word: int) -> list[int]:
        """The best way from this word to the end."""
        words, to_end = self._graph.words, self._to_end
        path = [word]
        while onward := self._onward.get(path[-1]):
            path.append(min(onward, key=lambda other: (to_end[other], words[other])))
        return path

    def _best_first(self) -> Iterator[Ladder]:
        """Each heap entry stands for every ladder that begins with its words."""
        words, to_end = self._graph.words, self._to_end
        heap: list[tuple[int, Ladder, int]] = [(0, (), self._start)]
        while heap:
            cost, begun, last = heapq.heappop(heap)
            path = self._finish(last)
            ladder = (*begun[:-1], *(words[word] for word in path))
            yield ladder
            for offset, word in enumerate(path[:-1]):
                taken, depth = path[offset + 1], len(ladder) - len(path) + offset
                for other in self._onward[word] - {taken}:
                    branch = (*ladder[: depth + 1], words[other])
                    heapq.heappush(heap, (cost - to_end[taken] + to_end[other], branch, other))

    @cached_property
    def _detours(self) -> dict[int, tuple[int, Ladder]]:
        """For each word, the best ladder through it: its extra cost and its words so far."""
        words, to_end = self._graph.words, self._to_end
        best: dict[int, tuple[int, Ladder]] = {self._start: (0, (words[self._start],))}
        for layer in self._layers[:-1]:
            for word in layer:
                cost, begun = best[word]
                least = min(map(to_end.__getitem__, self._onward[word]))
                for other in self._onward[word]:
                    offer = (cost + to_end[other] - least, (*begun, words[other]))
                    if other not in best or offer < best[other]:
                        best[other] = offer
        return best

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        """The best ladder through each word, best first; enough to show every word."""
        words = self._graph.words
        for word, (_, begun) in sorted(self._detours.items(), key=lambda item: item[1]):
            budget.check_cancelled()
            yield (*begun[:-1], *(words[other] for other in self._finish(word)))

    @property
    def word_count(self) -> int:
        return len(self._to_end)

    def links(self) -> Iterator[tuple[int, str, str]]:
        """Every step of every ladder, as (the upper word's depth, upper word, lower word)."""
        words = self._graph.words
        for depth, layer in enumerate(self._layers[:-1]):
            for word in layer:
                for other in self._onward[word]:
                    yield depth, words[word], words[other]
