"""Splits words into groups, and searches outwards in many groups at once.

Groups share no links, so one breadth-first search can start from a word in each of them.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ..arrays import Ints, Mask
from ..budget import Budget
from .links import spans

Bits = NDArray[np.uint64]
# Work is cut into pieces of this many arcs, so that a dense list needs little extra memory.
_ARCS_AT_ONCE = 1 << 19
# Up to this many words, a Python loop is quicker than the array calls of one level.
_THIN_FRONTIER = 8
# Sending bits along an arc costs about this many times as much as fetching them.
_SENDING_COST = 6


class Network:
    """Holds numbered words and their links, as Graph does. A link is two arcs, one each way."""

    def __init__(self, starts: Ints, neighbours: Ints) -> None:
        self.starts = starts
        self.neighbours = neighbours
        self.degrees = np.diff(starts)

    def __len__(self) -> int:
        return len(self.degrees)

    def only(self, kept: Mask) -> "Network":
        """Return the kept words, which must be whole groups, renumbered in the same order."""
        if kept.all():
            return self
        numbers = np.cumsum(kept, dtype=np.int32) - 1
        starts = np.concatenate(([0], np.cumsum(self.degrees.compress(kept))))
        return Network(starts, numbers.take(self.neighbours[kept.repeat(self.degrees)]))

    def groups(self, budget: Budget) -> Ints:
        """Return each word's group, numbered from 0 in the order of the groups' first words."""
        leader = np.arange(len(self))
        for low, high in self._pieces:
            first = np.repeat(np.arange(low, high), self.degrees[low:high])
            second = self.neighbours[self.starts[low] : self.starts[high]]
            once = np.flatnonzero(first > second)
            first, second = first[once], second[once]
            while len(first):
                budget.spend(len(first))
                first, second = leader.take(first), leader.take(second)
                apart = np.flatnonzero(first != second)
                first, second = first[apart], second[apart]
                np.minimum.at(leader, np.maximum(first, second), np.minimum(first, second))
                while ((higher := leader.take(leader)) != leader).any():
                    leader = higher
        numbers: Ints = np.cumsum(leader == np.arange(len(self))) - 1
        return numbers[leader]

    def distances(self, sources: Ints, budget: Budget) -> Ints:
        """Return the steps from the nearest of the sources to each word, or -1."""
        steps = np.full(len(self), -1, np.int32)
        steps[sources] = 0
        frontier, depth = sources, 0
        while len(frontier):
            budget.spend(len(frontier))
            budget.check_cancelled()
            if len(frontier) <= _THIN_FRONTIER:
                frontier, depth = self._creep(frontier, depth, steps)
                continue
            depth += 1
            found = []
            for reached in self._neighbours_in_pieces(frontier):
                new = _distinct(reached.compress(steps.take(reached) < 0), steps)
                steps[new] = depth
                found.append(new)
            frontier = np.concatenate(found)
        return steps

    def last_reached(
        self, sources: Ints, bits: Bits, expected: Bits, budget: Budget
    ) -> tuple[int, Ints, Bits]:
        """Search from up to 64 sources in each group at once, with one bit for each source.

        `expected` gives each word the bits of its group's sources. No word may be isolated.
        Returns the deepest level: its steps, its words, and the sources that reach each there.
        """
        unseen = expected.copy()
        unseen[sources] ^= bits
        arrived = np.zeros(len(self), np.uint64)
        scratch = np.empty(len(self), np.int32)
        most_to_send = min(len(self.neighbours) // _SENDING_COST, 2 * _ARCS_AT_ONCE)
        words, depth = sources, 0
        while True:
            budget.spend(len(words))
            budget.check_cancelled()
            degrees = self.degrees.take(words)
            if degrees.sum() <= most_to_send:
                targets = self.neighbours.take(spans(self.starts.take(words), degrees))
                sent = bits.repeat(degrees) & unseen.take(targets)
                news = sent.nonzero()[0]
                targets = targets.take(news)
                np.bitwise_or.at(arrived, targets, sent.take(news))
                reached = _distinct(targets, scratch)
                new_bits = arrived.take(reached)
                arrived[reached] = 0
            elif unseen.any():
                arrived[words] = bits
                fetched = self._from_neighbours(arrived, budget) & unseen
                arrived[words] = 0
                reached = (fetched != 0).nonzero()[0]
                new_bits = fetched.take(reached)
            else:
                return depth, words, bits
            if not len(reached):
                return depth, words, bits
            words, bits, depth = reached, new_bits, depth + 1
            unseen[words] ^= bits

    def _from_neighbours(self, held: Bits, budget: Budget) -> Bits:
        """Return for each word, all the bits that its neighbours hold."""
        fetched = np.empty(len(self), np.uint64)
        for low, high in self._pieces:
            budget.check_cancelled()
            first = self.starts[low]
            near = held.take(self.neighbours[first : self.starts[high]])
            np.bitwise_or.reduceat(near, self.starts[low:high] - first, out=fetched[low:high])
        return fetched

    def _creep(self, frontier: Ints, depth: int, steps: Ints) -> tuple[Ints, int]:
        """Carry a search on for as long as its frontier stays thin, as along a snake."""
        starts, neighbours, known = self.starts.data, self.neighbours.data, steps.data
        words: list[int] = frontier.tolist()
        pause = depth + 1000  # Return now and then, so that the search can be cancelled.
        while 0 < len(words) <= _THIN_FRONTIER and depth < pause:
            depth += 1
            before, words = words, []
            for word in before:
                for other in neighbours[starts[word] : starts[word + 1]]:
                    if known[other] < 0:
                        known[other] = depth
                        words.append(other)
        return np.array(words, np.intp), depth

    def _neighbours_in_pieces(self, words: Ints) -> Iterator[Ints]:
        starts, degrees = self.starts.take(words), self.degrees.take(words)
        if len(self.neighbours) <= _ARCS_AT_ONCE:
            yield self.neighbours.take(spans(starts, degrees))
            return
        for low, high in _cut(np.cumsum(degrees)):
            yield self.neighbours.take(spans(starts[low:high], degrees[low:high]))

    @cached_property
    def _pieces(self) -> list[tuple[int, int]]:
        return _cut(self.starts[1:])


def _cut(arcs_so_far: Ints) -> list[tuple[int, int]]:
    """Return ranges of words that each have about _ARCS_AT_ONCE arcs."""
    marks = np.arange(_ARCS_AT_ONCE, arcs_so_far[-1] if len(arcs_so_far) else 0, _ARCS_AT_ONCE)
    cuts = np.searchsorted(arcs_so_far, marks).tolist()
    return list(pairwise(sorted({0, *cuts, len(arcs_so_far)})))


def _distinct(words: Ints, scratch: Ints) -> Ints:
    """Return the words without repeats, unsorted. This overwrites their places in `scratch`."""
    places = np.arange(len(words), dtype=scratch.dtype)
    scratch[words] = places
    kept: Ints = words.compress(scratch.take(words) == places)
    return kept
