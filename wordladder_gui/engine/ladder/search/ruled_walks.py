"""Finds the cheapest walks through a grid whose steps have rules of their own.

Each row has its own arcs, found among the words that could stand on it and on the row above.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...arrays import Codes, Ints, Mask, np
from ...budget import Budget
from ...clues.clueing import Clueing
from ...graph.rule_arcs import TooManyPairs, distinct, rule_arcs
from ...graph.step_rule import StepRule
from ...graph.word_graph import Graph
from ..pattern import Pattern
from ..ruling import Choice, Left, Ruling, after_taking
from .shortlist import shortlisted
from .usable_words import UsableWords
from .walks import Arcs, Option, Place, Walks

_MOST_ARCS = 4_000_000


class _Step(NamedTuple):
    """The arcs into one row, in order of their upper words."""

    uppers: Ints
    lowers: Ints
    obeyed: Mask
    """For each arc, which of the row's choices it obeys."""

    def only(self, kept: Mask) -> _Step:
        return _Step(self.uppers[kept], self.lowers[kept], self.obeyed[kept])


class RuledWalks(Walks):
    """With jumbled instructions, a place's middle number also tells which of them are left.

    If the steps join too many pairs, `clueing` picks each row's likeliest words, and `is_whole`
    is false.
    """

    def __init__(
        self,
        source: UsableWords,
        rows: Sequence[Pattern],
        ruling: Ruling,
        clueing: Clueing,
        budget: Budget,
        guesses: Sequence[Pattern] | None = None,
    ) -> None:
        self._ruling, self._clueing, self._guesses = ruling, clueing, guesses or rows
        self._lefts: list[Left] = [ruling.all_left]
        self._left_numbers = {ruling.all_left: 0}
        self._taken: dict[tuple[int, tuple[bool, ...]], int | None] = {}
        self._shared_options: dict[Place, list[Option]] = {}
        self._keys: dict[int, Ints] = {}
        super().__init__(source, rows, budget, guesses)

    def _restrict(self, source: UsableWords, rows: Sequence[Pattern], budget: Budget) -> None:
        graph = source.graph
        layers = [
            source.usable & _matching(graph, *each)
            for each in zip(rows, self._ruling.lengths(rows), strict=True)
        ]
        steps = None
        with suppress(TooManyPairs):
            steps = self._joined(graph, layers, budget)
        if steps is None:
            own = [each.word for each in self._guesses if each.word in graph.index]
            needed = _among(graph, np.array([*source.via, *(graph.index[w] for w in own)], int))
            likely = shortlisted(graph, layers, self._clueing)
            layers = [layer & (best | needed) for layer, best in zip(layers, likely, strict=True)]
            steps, self.is_whole = self._joined(graph, layers, budget), False
        keep = np.logical_or.reduce(layers)
        self._too_far = ~keep
        keep[[*source.ends, *source.via]] = True
        number = self._keep(source, keep).astype(np.int32)
        self._from_start = np.zeros(len(self.words), np.int32)
        self._layers = [layer[keep] for layer in layers]
        self._obeyed = {row: step.obeyed for row, step in steps.items()}
        self._arcs = {}
        for row, step in steps.items():
            degrees = np.bincount(number[step.uppers], minlength=len(self.words))
            self._arcs[row] = Arcs.of(np.concatenate(([0], degrees.cumsum())), number[step.lowers])
        self.neighbours = max((each.neighbours for each in self._arcs.values()), key=len)

    def _joined(self, graph: Graph, layers: list[Mask], budget: Budget) -> dict[int, _Step]:
        """Return the arcs into each row, and narrow the layers to the words on some walk."""
        steps: dict[int, _Step] = {}
        while waiting := [row for row in range(1, len(layers)) if row not in steps]:
            # The narrowest step goes first, since it narrows those beside it.
            sizes = [int(np.count_nonzero(layer)) for layer in layers]
            row = min(waiting, key=lambda row: sizes[row - 1] * sizes[row])
            steps[row] = step = self._step(graph, row, layers[row - 1], layers[row], budget)
            layers[row - 1], layers[row] = _among(graph, step.uppers), _among(graph, step.lowers)
            if sum(len(each.uppers) for each in steps.values()) > _MOST_ARCS:
                raise TooManyPairs
        for row in range(1, len(layers)):
            steps[row] = steps[row].only(layers[row - 1][steps[row].uppers])
            layers[row] &= _among(graph, steps[row].lowers)
        for row in range(len(layers) - 1, 0, -1):
            steps[row] = steps[row].only(layers[row][steps[row].lowers])
            layers[row - 1] &= _among(graph, steps[row].uppers)
        return steps

    def _step(self, graph: Graph, row: int, above: Mask, below: Mask, budget: Budget) -> _Step:
        uppers, lowers, count = _by_length(graph, above), _by_length(graph, below), 0

        def pairs(rules: Sequence[StepRule]) -> Ints:
            nonlocal count
            found = [np.empty(0, np.int64)]
            for rule in rules:
                for length, (firsts, first_codes) in uppers.items():
                    if length + rule.gain in lowers:
                        seconds, second_codes = lowers[length + rule.gain]
                        i, j = rule_arcs(rule, first_codes, second_codes, budget)
                        found.append(firsts[i] * len(graph) + seconds[j])
                        if (count := count + len(i)) > _MOST_ARCS // 2:
                            raise TooManyPairs
            return np.concatenate(found)

        by_choice = [pairs(self._ruling.rules(row, each)) for each in self._ruling.choices(row)]
        every = distinct(np.concatenate(by_choice))
        obeyed = np.full((len(every), len(by_choice)), len(by_choice) == 1)
        for choice, found in enumerate(by_choice if len(by_choice) > 1 else ()):
            obeyed[np.searchsorted(every, np.sort(found)), choice] = True
        upper, lower = np.divmod(every, len(graph) or 1)
        return _Step(upper.astype(np.int32), lower.astype(np.int32), obeyed)

    def arcs_into(self, row: int) -> Arcs:
        return self._arcs[row]

    def obeying(self, row: int, uppers: Ints, lowers: Ints, choice: Choice) -> Mask | bool:
        choices = self._ruling.choices(row)
        if not row or len(choices) == 1:
            return True
        starts, neighbours, _ = self._arcs[row]
        if row not in self._keys:
            own = np.repeat(np.arange(len(self.words)), np.diff(starts))
            self._keys = {row: own * len(self.words) + neighbours}
        found = np.searchsorted(self._keys[row], uppers.astype(np.int64) * len(self.words) + lowers)
        obeys: Mask = self._obeyed[row][found, choices.index(choice)]
        return obeys

    def options(self, place: Place) -> Iterable[Option]:
        if not self._ruling.loose:
            return super().options(place)
        if place not in self._shared_options:
            above, stage, source = place
            stages, row = len(self.via) + 1, above + 1
            left, passed = divmod(stage, stages)
            obeyed = self._obeyed_from(row, source)
            options = []
            for bound, cost, bit, (_, now, word) in super().options((above, passed, source)):
                after = self._after(left, obeyed[word]) if obeyed else left
                if after is not None:
                    options.append((bound, cost, bit, (row, after * stages + now, word)))
            self._shared_options[place] = options
        return self._shared_options[place]

    def _obeyed_from(self, row: int, source: int) -> dict[int, list[bool]]:
        """Return the choices that each way on obeys, or nothing if the row's clue is its own."""
        if row not in self._ruling.loose_rows:
            return {}
        if not row:  # No step leads to the first row, so it may take any clue.
            return dict.fromkeys(range(len(self.words)), [True] * len(self._ruling.choices(row)))
        starts, neighbours, _ = self._arcs[row]
        own = slice(starts[source], starts[source + 1])
        return dict(zip(neighbours[own].tolist(), self._obeyed[row][own].tolist(), strict=True))

    def _after(self, left: int, obeyed: list[bool]) -> int | None:
        """Return the number for what is left after such a step, or None if no clue allows it."""
        key = left, tuple(obeyed)
        if key not in self._taken:
            after = after_taking(self._lefts[left], obeyed)
            if after not in self._left_numbers:
                self._left_numbers[after] = len(self._lefts)
                self._lefts.append(after)
            self._taken[key] = self._left_numbers[after] if after else None
        return self._taken[key]

    def candidates(self, depth: int) -> set[str]:
        if not self.is_whole:
            raise TooManyPairs
        fits = self._layers[depth] & np.isfinite(self.costs[depth])
        return {self.words[word] for word in np.flatnonzero(fits).tolist()}


def _among(graph: Graph, words: Ints) -> Mask:
    mask = np.zeros(len(graph), bool)
    mask[words] = True
    return mask


def _matching(graph: Graph, row: Pattern, lengths: set[int]) -> Mask:
    fits: Mask = np.isin(graph.lengths, list(lengths))
    for place in range(min(len(row.letters), graph.codes.shape[1])):
        if letter := row.letter(place):
            fits &= graph.codes[:, place] == ord(letter)
    return fits


def _by_length(graph: Graph, layer: Mask) -> dict[int, tuple[Ints, Codes]]:
    """Return the numbers and the letters of the layer's words, for each length."""
    words = np.flatnonzero(layer)
    lengths = graph.lengths[words]
    groups = {n: words[lengths == n] for n in np.flatnonzero(np.bincount(lengths)).tolist()}
    return {n: (group, graph.codes[group, :n]) for n, group in groups.items()}
