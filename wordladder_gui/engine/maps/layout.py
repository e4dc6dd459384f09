"""Orders the words of each layer so that few lines cross."""

from bisect import bisect_left, bisect_right
from copy import copy
from dataclasses import replace
from itertools import accumulate, chain

from .word_map import WordMap

_SWEEPS = 6


class Ordering:
    """Holds some or all of a map's words, from left to right in each layer."""

    def __init__(self, word_map: WordMap) -> None:
        self.layers = [list(layer) for layer in word_map.layers]
        self.neighbours: dict[int, list[dict[str, set[str]]]] = {
            side: [{word: set() for word in layer} for layer in self.layers] for side in (-1, 1)
        }
        """Side -1 has each word's links to the layer before, and side 1 those to the next."""
        above, below = self.neighbours[-1], self.neighbours[1]
        for depth, upper, lower in word_map.links:
            below[depth][upper].add(lower)
            above[depth + 1][lower].add(upper)

    def copy(self) -> "Ordering":
        other = copy(self)
        other.layers = [layer.copy() for layer in self.layers]
        return other

    def _ends(self, depth: int, side: int) -> dict[str, list[int]]:
        """Return, for each word of a layer, the places that its lines reach on that side."""
        beside = self.layers[depth + side] if 0 <= depth + side < len(self.layers) else []
        linked = self.neighbours[side][depth]
        return {
            word: [place for place, other in enumerate(beside) if other in linked[word]]
            for word in self.layers[depth]
        }

    def is_joined_beside(self, depth: int) -> bool:
        """Return whether the words beside a layer all reach it, of those that have links to it."""
        return all(
            ends or not self.neighbours[-side][depth + side][word]
            for side in (-1, 1)
            if 0 <= depth + side < len(self.layers)
            for word, ends in self._ends(depth + side, -side).items()
        )

    def crossings(self) -> int:
        total = 0
        for depth in range(len(self.layers) - 1):
            passed: list[int] = []
            for ends in self._ends(depth, 1).values():
                for end in ends:
                    at = bisect_right(passed, end)
                    total += len(passed) - at
                    passed.insert(at, end)
        return total

    def sift(self, depth: int, *words: str) -> None:
        """Move each of these words in turn to the place in its layer where fewest lines cross."""
        layer, above, below = self.layers[depth], self._ends(depth, -1), self._ends(depth, 1)
        # The places below are numbered on from those above, so that one list serves for both.
        over, under = (1 + max(chain(*side.values()), default=0) for side in (above, below))
        ends = {word: above[word] + [over + end for end in below[word]] for word in layer}
        for word in words:
            was = layer.index(word)
            del layer[was]
            passing = _cost_of_passing(above[word], over) + _cost_of_passing(below[word], under)
            costs = [0, *accumulate(sum(map(passing.__getitem__, ends[other])) for other in layer)]
            layer.insert(min((cost, abs(at - was), at) for at, cost in enumerate(costs))[-1], word)

    def _follow(self, depth: int, side: int) -> None:
        """Sort a layer by its neighbours' mean place. A word with none stays where it is."""
        layer, ends = self.layers[depth], self._ends(depth, side)
        moved = iter(sorted(filter(ends.get, layer), key=lambda w: sum(ends[w]) / len(ends[w])))
        layer[:] = [next(moved) if ends[word] else word for word in layer]

    def untangle(self, sweeps: int = _SWEEPS) -> int:
        """Sweep down and up, keep the best order that is found, and return its crossings."""
        fewest, best = self.crossings(), self.copy()
        for sweep in range(sweeps):
            if not fewest:
                break
            side = 1 if sweep % 2 else -1
            depths = range(len(self.layers))[::-side]
            for depth in depths:
                self._follow(depth, side)
            for depth in depths[::-1]:
                self.sift(depth, *self.layers[depth])
            if (crossings := self.crossings()) < fewest:
                fewest, best = crossings, self.copy()
        self.layers = best.layers
        return fewest


def _cost_of_passing(ends: list[int], places: int) -> list[int]:
    """Return the crossings that a word gains by moving right past a line to each place."""
    return [bisect_left(ends, at) + bisect_right(ends, at) - len(ends) for at in range(places)]


def lay_out(word_map: WordMap) -> WordMap:
    """Return the map with its layers in a good order for drawing."""
    ordering = Ordering(word_map)
    ordering.untangle()
    return replace(word_map, layers=tuple(map(tuple, ordering.layers)))
