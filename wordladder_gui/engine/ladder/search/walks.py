"""Finds the cheapest walk from each word, on each rung, to the end of a grid.

A walk is a ladder that may repeat words, so its cost is a lower bound for any ladder, and array
operations find it for all words at once. Costs are too big for one float, so they are held as
complex numbers, which NumPy orders by real part and then by imaginary part.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ...arrays import Costs, Ints, Mask, NDArray, np
from ...budget import Budget, OutOfBudget
from ...limits import MAX_STEPS
from ...words.familiarity import grade_costs, ranking_grades
from ..pattern import Pattern
from ..ruling import Choice
from .usable_words import UsableWords

_GRADE_COSTS = grade_costs(MAX_STEPS)
_UNIT = _GRADE_COSTS[3]  # the real part counts these, and both parts then fit a float exactly
_SPLIT_COSTS = [complex(*divmod(cost, _UNIT)) for cost in _GRADE_COSTS]
_MOST_CELLS = 6_000_000  # about 100 MB
_ARCS_PER_WORK = 100


# A word on a rung: its depth, how many via words have been passed with it, and the word.
# These are plain tuples, which the garbage collector soon stops tracking.
Place = tuple[int, int, int]
ORIGIN: Place = (-1, 0, -1)
"""Every search starts from this place, above the first row."""


# A place to step to: the least that it and the rest can cost, its own cost, its word's bit.
Option = tuple[int, int, int, Place]


class Arcs(NamedTuple):
    """From word i, a step leads to neighbours[starts[i]:starts[i + 1]]."""

    starts: Ints
    neighbours: Ints
    linked: Ints
    """The words that lead anywhere."""

    @classmethod
    def of(cls, starts: Ints, neighbours: Ints) -> Arcs:
        return cls(starts, neighbours, np.flatnonzero(np.diff(starts)))


def _whole(costs: Costs) -> list[int]:
    return [int(cost.real) * _UNIT + int(cost.imag) for cost in costs.tolist()]


class Walks:
    """A walk costs its words' rarity or, with `guesses`, the number of them that it overrules."""

    is_whole = True
    """Whether every word that could stand in the grid is here."""

    def __init__(
        self,
        source: UsableWords,
        rows: Sequence[Pattern],
        budget: Budget,
        guesses: Sequence[Pattern] | None = None,
    ) -> None:
        self.steps = len(rows) - 1
        self._restrict(source, rows, budget)
        if len(self.words) * self.steps * (len(self.via) + 1) > _MOST_CELLS:
            raise OutOfBudget
        self.costs = self._row_costs(source, rows, guesses)
        self._arrivals = self._cheapest_walks(budget)
        self._bits: dict[int, int] = {}
        self._options: dict[Place, list[Option]] = {}

    def _restrict(self, source: UsableWords, rows: Sequence[Pattern], budget: Budget) -> None:
        """Keep the words near enough to both ends, and renumbers them."""
        graph, usable = source.graph, source.usable
        budget.spend(len(graph.neighbours) // _ARCS_PER_WORK)
        from_start, from_end = (
            graph.distances(graph.index[end.word], usable, self.steps) if end.word else usable - 1
            for end in (rows[0], rows[-1])
        )
        keep = (from_start >= 0) & (from_end >= 0) & (from_start + from_end <= self.steps)
        keep &= graph.degrees > 0  # With no end given, these would be many of the words.
        self._too_far = ~keep
        keep[[*source.ends, *source.via]] = True
        number = self._keep(source, keep)
        targets = graph.neighbours_of_all(self._kept)
        wanted = keep[targets]
        old_starts = np.concatenate(([0], np.cumsum(graph.degrees[self._kept])))
        self.neighbours: Ints = number[targets[wanted]]
        """The arcs of the row that has most, as a measure of the work."""
        starts = np.concatenate(([0], np.cumsum(wanted)))[old_starts]
        self._every_row = Arcs.of(starts, self.neighbours)
        self._from_start = from_start[self._kept]

    def _keep(self, source: UsableWords, keep: Mask) -> Ints:
        """Take these of the graph's words, and return their new numbers."""
        self._kept = kept = np.flatnonzero(keep)
        number: Ints = np.cumsum(keep) - 1
        self.words = [source.graph.words[word] for word in kept.tolist()]
        self.facts = source.graph.facts[kept]
        self.via = [int(number[word]) for word in source.via]
        return number

    def arcs_into(self, row: int) -> Arcs:
        return self._every_row

    def obeying(self, row: int, uppers: Ints, lowers: Ints, choice: Choice) -> Mask | bool:
        """Return which of these arcs into the row a jumbled clue with this rule allows."""
        return True

    def _matching(self, pattern: Pattern) -> Mask:
        least = len(pattern.letters)
        fits: Mask = self._lengths >= least if pattern.is_open else self._lengths == least
        for place in range(min(least, self._letters.shape[1])):
            if letter := pattern.letter(place):
                fits &= self._letters[:, place] == ord(letter)
        return fits

    def _row_costs(
        self, source: UsableWords, rows: Sequence[Pattern], guesses: Sequence[Pattern] | None
    ) -> list[Costs]:
        """Return each word's cost at each depth, which is infinite where it may not stand."""
        text = np.array(self.words, str)
        self._letters = text.view(np.uint32).reshape(len(text), text.itemsize // 4)
        self._lengths = np.strings.str_len(text)
        rarity = np.take(_SPLIT_COSTS, ranking_grades(self.facts)) + 1j * self.facts["rank"]
        free = ~self._too_far[self._kept] & ~np.isin(self._kept, source.ends)
        offered = free & ~np.isin(self._kept, list(source.typed_only))
        for given in (row for row in rows[1:-1] if row.word):
            offered &= ~self._matching(given)

        costs = []
        for depth, row in enumerate(rows):
            is_end = depth in (0, self.steps)
            if is_end and row.word:
                costs.append(np.where(self._matching(row) & (rows[0] != rows[-1]), 0j, np.inf))
                continue
            allowed = (free if row.word else offered) & self._matching(row)
            own = rarity
            if guesses is not None:
                guess = guesses[depth]
                own = 1j * ~self._matching(guess)
                if guess.word and guess not in rows:
                    allowed |= free & self._matching(guess)
            if source.clued_rows and not row.word:
                allowed &= source.open_to(depth, (guesses or rows)[depth].word)[self._kept]
            allowed[self.via] &= not is_end
            costs.append(np.where(allowed & (self._from_start <= depth), own, np.inf))
        return costs

    def _cheapest_walks(self, budget: Budget) -> list[list[Costs]]:
        """Return at [passed][depth][word] the least cost of stepping there and finishing."""
        nowhere = np.full(len(self.words), np.inf, complex)
        arrivals = [[nowhere] * (self.steps + 1) for _ in range(len(self.via) + 1)]
        to_end = [nowhere] * len(self.via) + [self.costs[-1]]
        for depth in range(self.steps, -1, -1):
            for passed, by_depth in enumerate(arrivals):
                budget.spend(1 + len(self.neighbours) // _ARCS_PER_WORK)
                by_depth[depth] = arrival = self.in_turn(to_end, passed)
                if depth:
                    to_end[passed] = self.least_beside(arrival, depth) + self.costs[depth - 1]
        return arrivals

    def in_turn(self, by_passed: Sequence[NDArray[Any]], passed: int) -> NDArray[Any]:
        """Return the cost of stepping on to each word. A via word is entered only in its turn."""
        arrival = by_passed[passed].copy()
        arrival[self.via] = np.inf
        if passed < len(self.via):
            arrival[self.via[passed]] = by_passed[passed + 1][self.via[passed]]
        return arrival

    def least_beside(self, values: NDArray[Any], row: int) -> NDArray[Any]:
        """Return for each word, the least value among those that it leads to on this row."""
        least = np.full_like(values, np.inf)
        starts, neighbours, linked = self.arcs_into(row)
        if len(linked):
            least[linked] = np.minimum.reduceat(values[neighbours], starts[linked])
        return least

    def word_at(self, place: Place) -> str:
        return self.words[place[2]]

    def is_end(self, place: Place) -> bool:
        return place[0] == self.steps

    def options(self, place: Place) -> Iterable[Option]:
        """Return where a walk to the end can go next, cheapest first."""
        if place == ORIGIN:
            return self._first_options()
        if place not in self._options:
            above, passed, source = place
            depth = above + 1
            starts, neighbours, _ = self.arcs_into(depth)
            words = neighbours[starts[source] : starts[source + 1]]
            words = words[np.isfinite(self._arrivals[passed][depth][words])]
            bounds = _whole(self._arrivals[passed][depth][words])
            costs = _whole(self.costs[depth][words])
            bits, via = self._bits, self.via
            options = []
            for word, bound, cost in zip(words.tolist(), bounds, costs, strict=True):
                bit = bits.get(word) or bits.setdefault(word, 1 << len(bits))
                options.append((bound, cost, bit, (depth, passed + (word in via), word)))
            self._options[place] = sorted(options)
        return self._options[place]

    def _first_options(self) -> Iterator[Option]:
        """Yield them as wanted, since bits for all of n first words would take n² of memory."""
        arrivals, bits = self._arrivals[0][0], self._bits
        words = np.flatnonzero(np.isfinite(arrivals))
        words = words[np.lexsort((self.costs[0][words], arrivals[words]))]
        for word in words.tolist():
            bound, cost = _whole(np.array([arrivals[word], self.costs[0][word]]))
            yield bound, cost, bits.setdefault(word, 1 << len(bits)), (0, 0, word)

    def candidates(self, depth: int) -> set[str]:
        """Return the words that some walk has at this depth."""
        places = {ORIGIN}
        for _ in range(depth + 1):
            places = {onward for place in places for *_, onward in self.options(place)}
        return set(map(self.word_at, places))
