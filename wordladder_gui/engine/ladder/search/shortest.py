"""Counts all the shortest ladders between two words without listing, and lists them lazily."""

from collections.abc import Iterator
from itertools import chain

from ...arrays import Mask
from ...budget import Budget
from ...graph.routes import Routes
from ...graph.word_graph import Graph
from ...words.familiarity import grade_costs
from ..puzzle import Ladder


def shortest_layers(
    graph: Graph, start: int, end: int, usable: Mask, budget: Budget
) -> list[set[int]] | None:
    """Return the words on shortest ladders, by distance from the start, or None if no ladder.

    Searches breadth-first from both ends, always widening the smaller frontier.
    """
    near, far = [{start}], [{end}]
    is_usable = usable.data.__getitem__ if 0 in usable.tobytes() else None
    forwards = near
    while near[-1].isdisjoint(far[-1]):
        if len(near[-1]) > len(far[-1]):
            near, far = far, near
        budget.spend(len(near[-1]))
        reached = graph.adjacent.to_any(near[-1])
        # Links go both ways, so only the last two layers can have been reached again.
        reached.difference_update(*near[-2:])
        if is_usable:
            reached = set(filter(is_usable, reached))
        if not reached:
            return None
        near.append(reached)
    near[-1] = far[-1] = near[-1] & far[-1]
    for side in near, far:
        for depth in range(len(side) - 2, 0, -1):
            budget.check_cancelled()
            side[depth] &= graph.adjacent.to_any(side[depth + 1])
    backwards = far if forwards is near else near
    return forwards + backwards[-2::-1]


class ShortestLadders:
    count_is_exact = True
    best_first = True

    def __init__(self, graph: Graph, layers: list[set[int]], budget: Budget) -> None:
        self.steps = len(layers) - 1
        self._layers = layers
        (start,), (end,) = layers[0], layers[-1]
        weights = grade_costs(self.steps)
        grades, ranks = graph.familiarity
        adjacent = graph.adjacent
        counts = {end: 1}
        to_end, links = {end: 0}, {end: set[int]()}
        for depth in range(self.steps - 1, -1, -1):
            budget.spend(len(layers[depth]))
            following = layers[depth + 1]
            for word in layers[depth]:
                links[word] = onward = following.intersection(adjacent[word])
                counts[word] = sum(map(counts.__getitem__, onward))
                own_cost = weights[grades[word]] + ranks[word]
                to_end[word] = own_cost + min(map(to_end.__getitem__, onward))
        self.count, self.word_count = counts[start], len(counts)
        self._routes = Routes(start, links, to_end, graph.words.__getitem__)
        self._listed: list[Ladder] = []
        self._rest = self._routes.best_first()

    def first(self, limit: int, budget: Budget) -> list[Ladder]:
        while len(self._listed) < min(limit, self.count):
            budget.check_cancelled()
            self._listed.append(next(self._rest))
        return self._listed[:limit]

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        """Yield the best ladder through each word, best first, so that every word is shown."""
        routes = self._routes
        ways = routes.ways_in(chain(*self._layers))
        for word in sorted(ways, key=ways.__getitem__):
            budget.check_cancelled()
            yield (*ways[word][1], *map(routes.spell, routes.after(word)))

    def links(self) -> Iterator[tuple[int, str, str]]:
        """Yield every step of every ladder, as (the upper word's depth, upper word, lower word)."""
        spell = self._routes.spell
        for depth, layer in enumerate(self._layers):
            for word in layer:
                for other in self._routes.onward[word]:
                    yield depth, spell(word), spell(other)
