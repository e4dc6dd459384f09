"""Chooses the part of a map that can be taken in at a glance, and counts what is left out."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .layout import Ordering
from .word_map import PASSING, Place, WordMap

OPENED_AT_A_TIME = 10
# Widths are in average capital letters.
_MORE_BUTTON = 9
_ODD_WIDTHS = {" ": 3, "i": 0.4, "m": 1.35, "w": 1.5}
_NEAR_MISS = 6
_SPARE_WORDS = 6
_FRESH_STARTS, _WORTH_A_FRESH_START = 8, 1.5


class Limits(NamedTuple):
    words: float = 40
    crossings: float = 40
    fewest_words: int = 15
    """Folding leaves this many, if the other limits allow."""
    width: int = 78
    """A layer may be as wide as this many letters."""
    nearest: int = 0
    """The two layers after the first are each offered this many words before any other layer."""


def width_of(words: Iterable[str], has_more: bool) -> float:
    """Estimate a layer's width in letters, with its "+N more" if it has one."""
    letters = " ".join([*words, ""])
    odd = sum(letters.count(letter) * (width - 1) for letter, width in _ODD_WIDTHS.items())
    return len(letters) + odd + _MORE_BUTTON * has_more


def fold(
    whole: WordMap,
    path: Sequence[str],
    limits: Limits,
    opened: Iterable[int] = (),
    *,
    leads_on: bool = True,
) -> WordMap:
    """Return as much of the map as the limits allow, in order for drawing, with all of `path`.

    Each layer of `whole` must have its most familiar words first. A layer shows ten more words for
    each time that it is in `opened`. Every word is joined to the first layer and, with `leads_on`,
    to the end of a route.
    """
    part = _Part(whole, limits, leads_on)
    if not part.take_all():
        part.take_some(path)
    for depth in opened:
        part.open(depth)
    layers = tuple(map(tuple, part.ordering.layers))
    drawn, below = {word for layer in layers for word in layer}, part.ordering.neighbours[1]
    return replace(
        whole,
        layers=layers,
        links=frozenset(
            (depth, word, other)
            for depth, layer in enumerate(layers[:-1])
            for word in layer
            for other in below[depth][word].intersection(layers[depth + 1])
        ),
        less_familiar=whole.less_familiar & drawn,
        dead_ends=whole.dead_ends & drawn,
        folded=tuple(len(part.folded(depth)) for depth in range(len(layers))),
    )


class _Part:
    def __init__(self, whole: WordMap, limits: Limits, leads_on: bool) -> None:
        self._whole, self._limits, self._sides = whole, limits, (-1, 1) if leads_on else (-1,)
        self.ordering = Ordering(whole)
        self._everyday = [set(layer) - whole.less_familiar for layer in whole.layers]
        self.ranks = {
            (depth, word): rank
            for depth, layer in enumerate(whole.layers)
            for rank, word in enumerate(layer)
        }

    @property
    def size(self) -> int:
        return sum(map(len, self.ordering.layers))

    def folded(self, depth: int) -> list[str]:
        drawn, words = set(self.ordering.layers[depth]), self._whole.layers[depth]
        return [word for word in words if word not in drawn and not word.startswith(PASSING)]

    def take_all(self) -> bool:
        """Put the whole map in order, and return whether it is within the limits."""
        limits, shuffle = self._limits, random.Random(0).shuffle
        widest = max(width_of(layer, False) for layer in self._whole.layers)
        if self.size > limits.words or widest > limits.width:
            return False
        # Untangling can get stuck, so a map that comes near is tried again from other orders.
        fewest = self.ordering.untangle()
        for _ in range(_FRESH_STARTS):
            if limits.crossings < fewest <= limits.crossings * _WORTH_A_FRESH_START:
                for layer in self.ordering.layers:
                    shuffle(layer)
                fewest = min(fewest, self.ordering.untangle(3))
        return fewest <= limits.crossings

    def take_some(self, path: Sequence[str]) -> None:
        limits = self._limits
        self.ordering.layers = [list(path[at : at + 1]) for at in range(len(self._whole.layers))]
        first_share = [at for at, rank in self.ranks.items() if at[0] < 3 and rank < limits.nearest]
        self._offer(first_share, takes_rare=True)
        self._fill(limits)
        if self.size < limits.fewest_words:
            # Well-linked words have used up the crossings. Take too many, and drop the worst.
            first, most = self.ordering.copy(), limits.fewest_words + _SPARE_WORDS
            self._fill(Limits(most, math.inf, most, limits.width))
            while self.ordering.untangle() > limits.crossings:
                self.ordering = min(self._thinned(path), key=Ordering.crossings, default=first)
            self._fill(limits)
            self.ordering = max(first, self.ordering, key=lambda each: sum(map(len, each.layers)))

    def _thinned(self, path: Sequence[str]) -> Iterator[Ordering]:
        """Yield the order without each word in turn, unless that would leave another unjoined."""
        for depth, layer in enumerate(self.ordering.layers):
            for word in layer if layer[1:] else ():
                ordering = self.ordering.copy()
                ordering.layers[depth].remove(word)
                if word not in path and ordering.is_joined_beside(depth):
                    yield ordering

    def _fill(self, limits: Limits) -> None:
        self._limits, rare = limits, self._whole.less_familiar
        # Sorting by rank gives each layer its turn, so that no layer takes all the room.
        places = sorted(self.ranks, key=lambda place: (place[1] in rare, self.ranks[place]))
        self._offer([place for place in places if place[1] not in rare], takes_rare=False)
        self._offer(places, takes_rare=True)

    def open(self, depth: int) -> None:
        """Add the next words of a layer. Those already drawn keep their order."""
        for word in self.folded(depth)[:OPENED_AT_A_TIME]:
            self.ordering = self._with(self._joining(depth, word))

    def _offer(self, places: list[Place], takes_rare: bool) -> None:
        """Add each word that fits, and go round again for as long as more room may appear."""
        rare, size = self._whole.less_familiar, self.size
        full: set[int] = set()
        for depth, word in places:
            if depth in full or word in self.ordering.layers[depth]:
                continue
            if self.size >= self._limits.words or not self._has_room(depth, word):
                full.add(depth)
                continue
            new = self._joining(depth, word)
            rare_layers = {at for at, each in new if each in rare}
            # A less familiar word waits for its layer's everyday words, unless the map is bare.
            may_follow = self.size < self._limits.fewest_words or all(
                map(self._has_everyday, rare_layers)
            )
            if not rare_layers or (takes_rare and may_follow):
                self._add_if_fitting(new)
        is_clearer = self.ordering.crossings() > self.ordering.untangle(2)
        if is_clearer or (takes_rare and self.size > size):
            self._offer(places, takes_rare)

    def _add_if_fitting(self, new: list[Place]) -> None:
        if self.size + len(new) > self._limits.words or not all(self._has_room(*p) for p in new):
            return
        allowed = self._limits.crossings
        ordering = self._with(new)
        crossings = ordering.crossings()
        if allowed < crossings <= allowed + _NEAR_MISS:
            crossings = ordering.untangle(1)
        if crossings <= allowed:
            self.ordering = ordering

    def _has_everyday(self, depth: int) -> bool:
        return self._everyday[depth].issubset(self.ordering.layers[depth])

    def _has_room(self, depth: int, word: str) -> bool:
        words = [*self.ordering.layers[depth], word]
        return width_of(words, len(words) < len(self._whole.layers[depth])) <= self._limits.width

    def _joining(self, depth: int, word: str) -> list[Place]:
        """Return the word's place, then those of the words needed to join it to what is drawn."""
        places, rare = [(depth, word)], self._whole.less_familiar
        for side in self._sides:
            at, last, linked = depth, word, self.ordering.neighbours[side]
            while linked[at][last] and not self._touches(at, last, side):
                others, at = linked[at][last], at + side
                *_, last = min(
                    (each in rare, not self._touches(at, each, side), self.ranks[at, each], each)
                    for each in others
                )
                places.append((at, last))
        return places

    def _touches(self, depth: int, word: str, side: int) -> bool:
        linked = self.ordering.neighbours[side][depth][word]
        return bool(linked) and not linked.isdisjoint(self.ordering.layers[depth + side])

    def _with(self, places: list[Place]) -> Ordering:
        ordering = self.ordering.copy()
        for depth, word in reversed(places):
            # Joining at each end in turn keeps the first words in the middle.
            layer = ordering.layers[depth]
            layer.insert(len(layer) if len(layer) % 2 else 0, word)
            ordering.sift(depth, word)
        return ordering
