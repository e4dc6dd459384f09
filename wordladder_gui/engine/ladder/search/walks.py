"""The cheapest walk from each word, on each rung, to the end of a grid.

A walk is a ladder that may repeat words, so its cost is a lower bound for any ladder, and array
operations find it for all words at once. Costs are too big for one float, so they are held as
complex numbers, which NumPy orders by real part and then by imaginary part.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ...budget import Budget, OutOfBudget
from ...graph.links import Ints
from ...limits import MAX_STEPS
from ...words.familiarity import grade_costs, ranking_grades
from ...words.table import Mask
from ..pattern import Pattern
from .usable_words import UsableWords

Costs = NDArray[np.complex128]
_GRADE_COSTS = grade_costs(MAX_STEPS)
_UNIT = _GRADE_COSTS[3]  # the real part counts these, and both parts then fit a float exactly
_SPLIT_COSTS = np.array([complex(*divmod(cost, _UNIT)) for cost in _GRADE_COSTS])
_MOST_CELLS = 6_000_000  # about 100 MB
_ARCS_PER_WORK = 100


# A word on a rung: its depth, how many via words have been passed with it, and the word.
# These are plain tuples, which the garbage collector soon stops tracking.
Place = tuple[int, int, int]


# A place to step to: the least that it and the rest can cost, its own cost, its word's bit.
Option = tuple[int, int, int, Place]


def _whole(cost: complex) -> int:
    return int(cost.real) * _UNIT + int(cost.imag)


class Walks:
    """With `guesses`, a ladder costs the number of them that it overrules, not its rarity."""

    def __init__(
        self,
        source: UsableWords,
        rungs: Sequence[Pattern],
        budget: Budget,
        guesses: Sequence[Pattern] | None = None,
    ) -> None:
        self.steps = len(rungs) + 1
        self._restrict(source, budget)
        if len(self.words) * self.steps * (len(self._via) + 1) > _MOST_CELLS:
            raise OutOfBudget
        self._costs = self._rung_costs(source, rungs, guesses)
        self._arrivals = self._cheapest_walks(budget)
        self.origin: Place = (0, 0, self._start)
        self.start_word = self.words[self._start]
        self._bits = {self._start: 1}
        self._options: dict[Place, list[Option]] = {}

    def _restrict(self, source: UsableWords, budget: Budget) -> None:
        """Keeps the words near enough to both ends, and renumbers them."""
        graph, usable = source.graph, source.usable
        budget.spend(len(graph.neighbours) // _ARCS_PER_WORK)
        from_start = graph.distances(source.start, usable, self.steps)
        from_end = graph.distances(source.end, usable, self.steps)
        keep = (from_start >= 0) & (from_end >= 0) & (from_start + from_end <= self.steps)
        self._too_far = ~keep
        keep[[source.start, source.end, *source.via]] = True
        self._kept = kept = np.flatnonzero(keep)
        number = np.cumsum(keep) - 1
        targets = graph.neighbours_of_all(kept)
        wanted = keep[targets]
        old_starts = np.concatenate(([0], np.cumsum(graph.degrees[kept])))
        self._starts: Ints = np.concatenate(([0], np.cumsum(wanted)))[old_starts]
        self._neighbours: Ints = number[targets[wanted]]
        self._from_start = from_start[kept]
        self.words = [graph.words[word] for word in kept.tolist()]
        self._start, self._end = int(number[source.start]), int(number[source.end])
        self._via = [int(number[word]) for word in source.via]

    def _matching(self, pattern: Pattern) -> Mask:
        least = len(pattern.letters)
        fits: Mask = self._lengths >= least if pattern.is_open else self._lengths == least
        for place in range(min(least, self._letters.shape[1])):
            if letter := pattern.letter(place):
                fits &= self._letters[:, place] == ord(letter)
        return fits

    def _rung_costs(
        self, source: UsableWords, rungs: Sequence[Pattern], guesses: Sequence[Pattern] | None
    ) -> list[Costs]:
        """What each word costs at each depth; infinite where it may not stand."""
        text = np.array(self.words)
        self._letters = text.view(np.uint32).reshape(len(text), -1)
        self._lengths = np.strings.str_len(text)
        facts = source.graph.facts[self._kept]
        rarity = _SPLIT_COSTS[ranking_grades(facts)] + 1j * facts["rank"]
        free = ~self._too_far[self._kept]
        free[[self._start, self._end]] = False
        offered = free & ~np.isin(self._kept, list(source.typed_only))
        for given in (rung for rung in rungs if rung.word):
            offered &= ~self._matching(given)

        costs = [np.full(len(text), np.inf, complex) for _ in range(self.steps + 1)]
        costs[0][self._start] = 0
        costs[-1][self._end] = 0 if self._end != self._start else np.inf
        for depth, rung in enumerate(rungs, 1):
            allowed = (free if rung.word else offered) & self._matching(rung)
            own = rarity
            if guesses is not None:
                guess = guesses[depth - 1]
                own = 1j * ~self._matching(guess)
                if guess.word and guess not in rungs:
                    allowed |= free & self._matching(guess)
            costs[depth] = np.where(allowed & (self._from_start <= depth), own, np.inf)
        return costs

    def _cheapest_walks(self, budget: Budget) -> list[list[Costs]]:
        """At [passed][depth][word], the least cost of stepping on to that word and finishing."""
        linked = np.flatnonzero(np.diff(self._starts))
        first_arcs = self._starts[linked]
        nowhere = np.full(len(self.words), np.inf, complex)
        arrivals = [[nowhere] * (self.steps + 1) for _ in range(len(self._via) + 1)]
        to_end = [nowhere] * len(self._via) + [self._costs[-1]]
        for depth in range(self.steps, 0, -1):
            for passed, by_depth in enumerate(arrivals):
                budget.spend(1 + len(self._neighbours) // _ARCS_PER_WORK)
                by_depth[depth] = arrival = to_end[passed].copy()
                arrival[self._via] = np.inf
                if passed < len(self._via):  # a via word may be entered only in its turn
                    due = self._via[passed]
                    arrival[due] = to_end[passed + 1][due]
                onward = nowhere.copy()
                if len(linked):
                    onward[linked] = np.minimum.reduceat(arrival[self._neighbours], first_arcs)
                to_end[passed] = onward + self._costs[depth - 1]
        return arrivals

    def word_at(self, place: Place) -> str:
        return self.words[place[2]]

    def is_end(self, place: Place) -> bool:
        return place[0] == self.steps

    def options(self, place: Place) -> list[Option]:
        """Where a walk to the end can go next, cheapest first."""
        if place not in self._options:
            above, passed, source = place
            depth = above + 1
            words = self._neighbours[self._starts[source] : self._starts[source + 1]]
            bounds = self._arrivals[passed][depth][words].tolist()
            costs = self._costs[depth][words].tolist()
            self._options[place] = sorted(
                (
                    _whole(bound),
                    _whole(cost),
                    self._bits.setdefault(word, 1 << len(self._bits)),
                    (depth, passed + (word in self._via), word),
                )
                for word, bound, cost in zip(words.tolist(), bounds, costs, strict=True)
                if bound.real < np.inf
            )
        return self._options[place]

    def candidates(self, depth: int) -> set[str]:
        """The words that some walk has at this depth."""
        places = {self.origin}
        for _ in range(depth):
            places = {onward for place in places for *_, onward in self.options(place)}
        return set(map(self.word_at, places))
