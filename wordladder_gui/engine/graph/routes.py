"""Lists the routes down through layers of words, cheapest first.

Shortest ladders and chop chains are both such routes. Equal costs go in alphabetical order.
"""

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import Generic, TypeVar

Node = TypeVar("Node")
Words = tuple[str, ...]


@dataclass(frozen=True)
class Routes(Generic[Node]):
    """A node is a word or its number, and `spell` gives the word."""

    root: Node
    onward: Mapping[Node, Collection[Node]]
    costs: Mapping[Node, int]
    """Each node has the cost of the cheapest way on from it, its own cost included."""
    spell: Callable[[Node], str]

    def order(self, node: Node) -> tuple[int, str]:
        return self.costs[node], self.spell(node)

    def after(self, node: Node) -> list[Node]:
        """Return the nodes that follow this one on its cheapest way down."""
        path = []
        while onward := self.onward[node]:
            path.append(node := min(onward, key=self.order))
        return path

    def best_first(self, leads_on: Callable[[Node], object] = lambda _: True) -> Iterator[Words]:
        """Yield every route, cheapest first, turning only to the nodes that `leads_on` accepts."""
        costs, spell = self.costs, self.spell
        # Each entry stands for every route that begins with its words.
        heap: list[tuple[int, Words, Node]] = [(0, (spell(self.root),), self.root)]
        while heap:
            cost, begun, last = heapq.heappop(heap)
            rest = self.after(last)
            words = (*begun, *map(spell, rest))
            yield words
            for depth, (node, taken) in enumerate(pairwise([last, *rest]), len(begun)):
                for other in self.onward[node]:
                    if other != taken and leads_on(other):
                        branch = (*words[:depth], spell(other))
                        heapq.heappush(heap, (cost + costs[other] - costs[taken], branch, other))

    def ways_in(self, top_down: Iterable[Node]) -> dict[Node, tuple[int, Words]]:
        """Return the cheapest route through each node: its extra cost, and its words that far."""
        costs, spell = self.costs, self.spell
        best: dict[Node, tuple[int, Words]] = {self.root: (0, (spell(self.root),))}
        for node in top_down:
            cost, begun = best[node]
            least = min(map(costs.__getitem__, self.onward[node]), default=0)
            for other in self.onward[node]:
                through = cost + costs[other] - least
                if other not in best or (through, begun) < best[other]:
                    best[other] = through, (*begun, spell(other))
        return best
