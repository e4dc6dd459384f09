"""Orders the words of each layer so that few lines cross. Pure, so a worker may call it."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import chain

from .word_map import WordMap

Place = tuple[int, str]
"""A place is a layer and a word, since a fixed-length grid can have a word in two layers."""
_Order = list[list[str]]
_Neighbours = list[dict[str, list[str]]]
_SWEEPS = 4
_MOST_LINKS_TO_POLISH = 400


@dataclass(frozen=True)
class Layout:
    word_map: WordMap
    layers: tuple[tuple[str, ...], ...]


def lay_out(word_map: WordMap) -> Layout:
    """Return the best order found by sweeping up and down, moving words towards neighbours."""
    order = [list(layer) for layer in word_map.layers]
    above: _Neighbours = [{word: [] for word in layer} for layer in order]
    below: _Neighbours = [{word: [] for word in layer} for layer in order]
    for depth, upper, lower in word_map.links:
        below[depth][upper].append(lower)
        above[depth + 1][lower].append(upper)
    fewest, best = _crossings(order, below), tuple(map(tuple, order))
    for sweep in range(2 * _SWEEPS):
        if not fewest:
            break
        if sweep % 2:
            for depth in range(len(order) - 2, -1, -1):
                _follow(order[depth], order[depth + 1], below[depth])
        else:
            for depth in range(1, len(order)):
                _follow(order[depth], order[depth - 1], above[depth])
        if len(word_map.links) <= _MOST_LINKS_TO_POLISH:
            _swap_pairs(order, above, below)
        if (crossings := _crossings(order, below)) < fewest:
            fewest, best = crossings, tuple(map(tuple, order))
    return Layout(word_map, best)


def _places(layer: list[str]) -> dict[str, int]:
    return {word: place for place, word in enumerate(layer)}


def _follow(layer: list[str], fixed: list[str], neighbours: dict[str, list[str]]) -> None:
    """Sort a layer by its neighbours' mean place. A word with no neighbours stays where it is."""
    place_of = _places(fixed).__getitem__
    movable = [word for word in layer if neighbours[word]]
    movable.sort(key=lambda word: sum(map(place_of, neighbours[word])) / len(neighbours[word]))
    moved = iter(movable)
    layer[:] = [next(moved) if neighbours[word] else word for word in layer]


def _swap_pairs(order: _Order, above: _Neighbours, below: _Neighbours) -> None:
    """Swap words that stand side by side wherever that uncrosses lines."""
    for depth, layer in enumerate(order):
        over = _places(order[depth - 1])
        under = _places(order[(depth + 1) % len(order)])
        ups = {word: [over[other] for other in above[depth][word]] for word in layer}
        downs = {word: [under[other] for other in below[depth][word]] for word in layer}
        for i in chain(range(len(layer) - 1), range(len(layer) - 3, -1, -1)):
            left, right = layer[i : i + 2]
            gain = sum(
                (a > b) - (a < b) for ends in (ups, downs) for a in ends[left] for b in ends[right]
            )
            if gain > 0:
                layer[i : i + 2] = right, left


def _crossings(order: _Order, below: _Neighbours) -> int:
    total = 0
    for depth in range(len(order) - 1):
        place_of = _places(order[depth + 1]).__getitem__
        ends: list[int] = []
        for word in order[depth]:
            for end in sorted(map(place_of, below[depth][word])):
                at = bisect_right(ends, end)
                total += len(ends) - at
                ends.insert(at, end)
    return total
