"""Which two words are furthest apart, in a whole list and for each word length."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import merge

import numpy as np

from ..budget import Budget
from ..graph.traversal import Network
from ..graph.word_graph import Graph, graph_of
from ..words.lexicon import Lexicon
from .furthest import Ties, furthest_pairs

Pair = tuple[str, str]
_SHARE_FOR_LINKING = 0.5


@dataclass(frozen=True)
class LengthSurvey:
    """The words of one length. `groups` counts the isolated words too.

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
        """Every pair that is `steps` apart, once, alphabetically. There can be billions."""
        for first, second in self._ties.pairs(budget or Budget.unlimited()):
            yield self._spellings[first], self._spellings[second]


@dataclass(frozen=True)
class Survey:
    """`lengths` holds only the lengths that have words, ascending."""

    lengths: tuple[LengthSurvey, ...]

    @property
    def steps(self) -> int:
        return max((each.steps for each in self.lengths), default=0)

    @property
    def pair_count(self) -> int:
        return sum(each.pair_count for each in self._longest())

    def pairs(self, budget: Budget | None = None) -> Iterator[Pair]:
        """Every pair that is `steps` apart, of any length, once, alphabetically."""
        return merge(*(each.pairs(budget) for each in self._longest()))

    def _longest(self) -> list[LengthSurvey]:
        steps = self.steps
        return [each for each in self.lengths if each.steps == steps]


def survey(lexicon: Lexicon, *, length: int | None = None, budget: Budget | None = None) -> Survey:
    """Exact, with steps that change one letter. The budget can cancel it but sets no time limit."""
    budget = budget or Budget.unlimited()
    lengths = [each for each in lexicon.lengths if length in (None, each)]
    graphs = {}
    for done, each in enumerate(lengths):
        budget.progress(_SHARE_FOR_LINKING * done / len(lengths))
        if len(graph := graph_of(lexicon, each, budget=budget)):
            graphs[each] = graph
    sizes = [len(graph) + len(graph.neighbours) for graph in graphs.values()]
    results, start = [], _SHARE_FOR_LINKING
    for (each, graph), size in zip(graphs.items(), sizes, strict=True):
        share = (1 - _SHARE_FOR_LINKING) * size / sum(sizes)
        results.append(_survey_length(each, graph, budget, start, share))
        start += share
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
