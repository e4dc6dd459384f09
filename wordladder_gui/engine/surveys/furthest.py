"""Finds every pair of words whose shortest ladder is the longest of all, exactly.

A word is *open* while it might still be in a furthest pair that has not been recorded, so both
words of such a pair are open. Searching from a word records its pairs and closes it. A search from
any word S closes others too: V and W are at most steps(S, V) + steps(S, W) apart, so V is closed
if that falls short of the record for every open W. A few searches, from the rim and the centre of
each group in turn, close nearly all of a real list. What is left is searched 64 words at a time.
"""

from collections.abc import Callable, Iterator

import numpy as np

from ..arrays import Ints, Mask
from ..budget import Budget
from ..graph.traversal import Bits, Network

_BATCH = 64
_BITS = np.uint64(1) << np.arange(_BATCH, dtype=np.uint64)
# Single searches go on while this many of them close more words than one batch would.
_PATIENCE = 6
_MOST_SINGLE_SEARCHES = 40
_MOST_PAIRS_KEPT = 1_000_000
_PAIRS_AT_ONCE = 10_000


class Ties:
    """Holds the furthest pairs. They are counted exactly; past a million they are not stored."""

    def __init__(self, network: Network) -> None:
        self.steps = 0
        self.count = 0
        self._network = network
        self._kept: list[Ints] = []
        self._ends = np.zeros(len(network), bool)

    def pairs(self, budget: Budget) -> Iterator[tuple[int, int]]:
        """Yield each pair once, lower number first, in order."""
        if self.count > _MOST_PAIRS_KEPT:
            yield from self._found_again(budget)
        elif self.count:
            keys = np.sort(np.concatenate(self._kept))
            for low in range(0, len(keys), _PAIRS_AT_ONCE):
                first, second = np.divmod(keys[low : low + _PAIRS_AT_ONCE], len(self._network))
                yield from zip(first.tolist(), second.tolist(), strict=True)

    def reach(self, steps: int) -> bool:
        """Note that some words are this far apart, and return whether that equals the record."""
        if steps > self.steps:
            self.steps, self.count, self._kept = steps, 0, []
            self._ends[:] = False
        return steps == self.steps > 0

    def add(self, count: int, ends: Ints, pairs: Callable[[], tuple[Ints, Ints]]) -> None:
        """Record `count` more pairs. `ends` must include every word of them."""
        self.count += count
        self._ends[ends] = True
        if self.count > _MOST_PAIRS_KEPT:
            self._kept = []
        else:
            first, second = pairs()
            lower = np.minimum(first, second).astype(np.int64)
            self._kept.append(lower * len(self._network) + np.maximum(first, second))

    def _found_again(self, budget: Budget) -> Iterator[tuple[int, int]]:
        linked = self._network.degrees > 0
        network, numbers = self._network.only(linked), np.flatnonzero(linked)
        ends = np.flatnonzero(self._ends[linked])
        # Bits from another group never arrive, which does no harm.
        for low in range(0, len(ends), _BATCH):
            sources = ends[low : low + _BATCH]
            own = _BITS[: len(sources)]
            expected = np.full(len(network), np.bitwise_or.reduce(own))
            steps, words, bits = network.last_reached(sources, own, expected, budget)
            if steps == self.steps:
                for source, bit in zip(sources, own, strict=True):
                    others = numbers[np.sort(words[(bits & bit != 0) & (words > source)])]
                    first = int(numbers[source])
                    yield from ((first, other) for other in others.tolist())


def furthest_pairs(
    network: Network, groups: Ints, budget: Budget, progress: Callable[[float], None]
) -> Ties:
    ties = Ties(network)
    if len(network.neighbours):
        _Search(network, groups, ties, budget).run(progress)
    return ties


class _Search:
    """Searches the words that have links, renumbered without the isolated ones."""

    def __init__(self, network: Network, groups: Ints, ties: Ties, budget: Budget) -> None:
        self._ties = ties
        self._budget = budget
        self._sizes = np.bincount(groups)
        linked = network.degrees > 0
        self._network = network.only(linked)
        self._numbers = np.flatnonzero(linked)
        self._groups = groups[linked]
        # All the words, and the open ones, each with a group's words together.
        self._by_group = np.argsort(self._groups, kind="stable")
        self._open = self._by_group
        self._runs = _Runs(self._groups[self._open])
        # A row for each single search, of the steps to each open word.
        self._rows: Ints = np.empty((0, len(self._open)), np.int32)
        # For each word, the steps to the furthest source yet: it is least near the centre.
        self._remoteness: Ints = np.zeros(len(self._open), np.int32)

    def run(self, progress: Callable[[float], None]) -> None:
        self._narrow()
        at_first = len(self._open)
        while len(self._open):
            progress(1 - len(self._open) / at_first)
            self._search_batch()

    def _narrow(self) -> None:
        crowds: list[int] = []
        for turn in range(_MOST_SINGLE_SEARCHES):
            crowds.append(int(self._runs.sizes.max(initial=0)))
            stalled = turn >= _PATIENCE and crowds[turn - _PATIENCE] - crowds[turn] < _BATCH
            if crowds[turn] <= _BATCH or stalled:
                return
            if turn == 0:
                self._search(self._best_open(self._network.degrees[self._open]))
            elif turn == 1 or turn % 2 == 0:
                self._search(self._best_open(self._rows[-1]))
            else:
                self._search(self._centres())

    def _best_open(self, scores: Ints) -> Ints:
        return self._open[self._runs.highest(scores)]

    def _centres(self) -> Ints:
        """Return the best-linked of each group's least remote words."""
        words = self._by_group
        degrees = self._network.degrees[words]
        nearness = self._remoteness.max() - self._remoteness[words].astype(np.int64)
        scores = nearness * 64 + np.minimum(degrees, 63)
        return words[_Runs(self._groups[words]).highest(scores)]

    def _search(self, sources: Ints) -> None:
        """Search from one word in each of some groups, including every group with open words."""
        steps = self._network.distances(sources, self._budget)
        np.maximum(self._remoteness, steps, out=self._remoteness)
        row = steps[self._open]
        is_source = row == 0
        if self._ties.reach(int(row.max())):
            source_of = np.full(len(self._sizes), -1)
            open_sources = self._open[is_source]
            source_of[self._groups[open_sources]] = self._numbers[open_sources]
            words = self._open[row == self._ties.steps]
            first, second = source_of[self._groups[words]], self._numbers[words]
            # A closed source's pairs have been recorded already.
            first, second = first[first >= 0], second[first >= 0]
            self._ties.add(len(first), np.concatenate((first, second)), lambda: (first, second))
        self._rows = np.vstack((self._rows, row))
        self._close(is_source)

    def _search_batch(self) -> None:
        """Search from up to 64 open words in every group, the most remote first."""
        runs = self._runs
        order = np.lexsort((-self._remoteness[self._open], runs.of_each))
        ranks = np.empty(len(order), np.intp)
        ranks[order] = np.arange(len(order)) - runs.starts[runs.of_each]
        is_source = ranks < _BATCH
        sources, own = self._open[is_source], _BITS[ranks[is_source]]
        group_bits = np.zeros(len(self._sizes), np.uint64)
        group_bits[self._groups[self._open[runs.starts]]] = _lowest_bits(runs.sizes)
        steps, words, bits = self._network.last_reached(
            sources, own, group_bits[self._groups], self._budget
        )
        if self._ties.reach(steps):
            # Each open word pairs only with sources that rank before it, so no pair comes twice.
            rank_of = np.zeros(len(self._network), np.intp)
            rank_of[self._open] = ranks
            bits = bits & _lowest_bits(rank_of[words])
            words, bits = words[bits != 0], bits[bits != 0]

            def pairs() -> tuple[Ints, Ints]:
                run_start = np.zeros(len(self._sizes), np.intp)
                run_start[self._groups[self._open[runs.starts]]] = runs.starts
                flags = np.unpackbits(bits.astype("<u8").view(np.uint8), bitorder="little")
                places, source_ranks = np.divmod(np.flatnonzero(flags), _BATCH)
                found = words[places]
                partners = self._open[order[run_start[self._groups[found]] + source_ranks]]
                return self._numbers[partners], self._numbers[found]

            ends = self._numbers[np.concatenate((sources, words))]
            self._ties.add(int(np.bitwise_count(bits).sum()), ends, pairs)
        self._close(is_source)

    def _close(self, searched: Mask) -> None:
        """Close the words searched from, then all that can no longer equal the record."""
        record = self._ties.steps
        kept = ~searched & (self._sizes[self._groups[self._open]] > record)
        while True:
            self._open, self._rows = self._open[kept], self._rows.compress(kept, axis=1)
            self._runs = runs = _Runs(self._groups[self._open])
            if not len(self._open):
                return
            furthest = np.maximum.reduceat(self._rows, runs.starts, axis=1)
            bounds = (self._rows + furthest.repeat(runs.sizes, axis=1)).min(axis=0, initial=record)
            kept = (bounds >= record) & (runs.sizes > 1).repeat(runs.sizes)
            # Closing a word can close others in turn, but a trickle is not worth following.
            if np.count_nonzero(kept) > 0.98 * len(kept):
                return


class _Runs:
    """Finds the stretches of equal values in a sorted array."""

    def __init__(self, values: Ints) -> None:
        is_first = np.ones(len(values), bool)
        is_first[1:] = values[1:] != values[:-1]
        self.starts = np.flatnonzero(is_first)
        self.sizes = np.diff(self.starts, append=len(values))

    @property
    def of_each(self) -> Ints:
        return np.arange(len(self.starts)).repeat(self.sizes)

    def highest(self, scores: Ints) -> Ints:
        """Return the place of the highest score in each run."""
        keys = scores.astype(np.int64) * len(scores) + np.arange(len(scores))
        places: Ints = np.maximum.reduceat(keys, self.starts) % len(scores)
        return places


def _lowest_bits(counts: Ints) -> Bits:
    """Return for each count a mask of that many low bits, up to 64."""
    masks: Bits = np.append(_BITS - np.uint64(1), ~np.uint64(0))[np.minimum(counts, _BATCH)]
    return masks
