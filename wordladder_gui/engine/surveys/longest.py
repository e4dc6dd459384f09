"""Finds which two words are furthest apart, in a whole list and for each word length."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import merge

import numpy as np

from ..budget import RAN_OUT, Budget, Outcome, OutOfBudget
from ..graph.traversal import Network
from ..graph.word_graph import Graph, graph_of
from ..words.letters import to_text
from ..words.lexicon import Lexicon
from .furthest import Ties, furthest_pairs

Pair = tuple[str, str]


@dataclass(frozen=True)
class LengthSurvey:
    """Describes the words of one length. `groups` counts the isolated words too.

    `steps` is the length of the longest shortest ladder: 0, with no pairs, if there are no links.
    """

    length: int
    words: int
    links: int
    groups: int
    largest_group: int
    isolated: int
    steps: int
    pair_count: int
    _spellings: tuple[str, ...] = field(repr=False, compare=False)
    _ties: Ties = field(repr=False, compare=False)

    def pairs(self, budget: Budget | None = None) -> Iterator[Pair]:
        """Yield each pair that is `steps` apart once, alphabetically. There can be billions."""
        for first, second in self._ties.pairs(budget or Budget.unlimited()):
            yield to_text(self._spellings[first]), to_text(self._spellings[second])


@dataclass(frozen=True)
class Survey:
    """Describes a whole list. `lengths` has only the lengths that have words, ascending."""

    lengths: tuple[LengthSurvey, ...]
    reason: str | None = None
    """This says why it stopped early. It then has only the finished lengths, and no record."""

    @property
    def outcome(self) -> Outcome:
        return Outcome.UNDECIDED if self.reason else Outcome.FOUND if self.steps else Outcome.NONE

    @property
    def steps(self) -> int:
        return 0 if self.reason else max((each.steps for each in self.lengths), default=0)

    @property
    def pair_count(self) -> int:
        return sum(each.pair_count for each in self._longest())

    def pairs(self, budget: Budget | None = None) -> Iterator[Pair]:
        """Yield every pair that is `steps` apart, of any length, once, alphabetically."""
        return merge(*(each.pairs(budget) for each in self._longest()))

    def _longest(self) -> list[LengthSurvey]:
        steps = self.steps
        return [each for each in self.lengths if steps and each.steps == steps]


def survey(lexicon: Lexicon, *, length: int | None = None, budget: Budget | None = None) -> Survey:
    """Return the list's exact furthest pairs, for steps that change one letter."""
    budget = (budget or Budget()).for_work_that_ends()
    lengths = [each for each in lexicon.lengths if length in (None, each)]
    results: list[LengthSurvey] = []
    try:
        sizes = {each: len(lexicon.table(each)) for each in lengths}
        done, total = 0, sum(sizes.values())
        for each, size in sizes.items():
            if size:
                budget.spend(size)
                graph = graph_of(lexicon, each, budget=budget)
                results.append(_survey_length(each, graph, budget, done / total, size / total))
            done += size
    except OutOfBudget:
        return Survey(tuple(results), RAN_OUT)
    budget.progress(1.0)
    return Survey(tuple(results))


def _survey_length(
    length: int, graph: Graph, budget: Budget, start: float, share: float
) -> LengthSurvey:
    budget.progress(start)
    network = Network(graph.starts, graph.neighbours)
    groups = network.groups(budget)
    sizes = np.bincount(groups)
    ties = furthest_pairs(
        network, groups, budget, lambda part: budget.progress(start + share * part)
    )
    return LengthSurvey(
        length=length,
        words=len(graph),
        links=len(graph.neighbours) // 2,
        groups=len(sizes),
        largest_group=int(sizes.max()),
        isolated=int(np.count_nonzero(sizes == 1)),
        steps=ties.steps,
        pair_count=ties.count,
        _spellings=graph.words,
        _ties=ties,
    )
