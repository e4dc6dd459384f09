"""Builds and keeps the graph of words and the links between them."""

from __future__ import annotations

import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from weakref import WeakKeyDictionary

from ..arrays import Codes, Facts, Ints, Mask, np
from ..budget import Budget
from ..words.familiarity import FACTS, plain_facts, ranking_grades
from ..words.lexicon import Lexicon
from ..words.table import WordTable
from .links import link, spans
from .rule_arcs import distinct, rule_arcs
from .step_rule import StepRule
from .steps import CHANGE_ONLY, Moves, lengths_vary, linkers_for, links_may_repeat, move_between


class Adjacency:
    """Gives words' neighbours as Python integers, for searches that go word by word."""

    def __init__(self, starts: Ints, neighbours: Ints) -> None:
        self._starts = starts.data
        self._neighbours = neighbours.data

    def __getitem__(self, word: int) -> Sequence[int]:
        return self._neighbours[self._starts[word] : self._starts[word + 1]]

    def to_any(self, words: Iterable[int]) -> set[int]:
        starts, neighbours = self._starts, self._neighbours
        reached: set[int] = set()
        for word in words:
            reached.update(neighbours[starts[word] : starts[word + 1]])
        return reached


class Numbering:
    """Finds a word's number by bisection, as a dict would take more memory than the words do."""

    def __init__(
        self, tables: Mapping[int, tuple[int, WordTable]], extra: Mapping[str, int]
    ) -> None:
        self._tables = tables
        self._extra = extra

    def adding(self, extra: Mapping[str, int]) -> Numbering:
        return Numbering(self._tables, {**self._extra, **extra})

    def get(self, word: str) -> int | None:
        if len(word) in self._tables:
            first, table = self._tables[len(word)]
            if (place := table.find(word)) is not None:
                return first + place
        return self._extra.get(word)

    def __contains__(self, word: str) -> bool:
        return self.get(word) is not None

    def __getitem__(self, word: str) -> int:
        if (number := self.get(word)) is None:
            raise KeyError(word)
        return number


class Graph:
    """Word i's neighbours are neighbours[starts[i]:starts[i + 1]], or adjacent[i]."""

    def __init__(
        self,
        words: tuple[str, ...],
        index: Numbering,
        facts: Callable[[], Facts],
        moves: Moves,
        starts: Ints,
        neighbours: Ints,
    ) -> None:
        self.words = words
        self.index = index
        self._make_facts = facts
        self.moves = moves
        self.starts = starts
        self.neighbours = neighbours
        self.adjacent = Adjacency(starts, neighbours)

    @classmethod
    def build(cls, tables: Sequence[WordTable], moves: Moves, budget: Budget) -> Graph:
        words = (
            tuple(word for table in tables for word in table.words)
            if len(tables) != 1
            else tables[0].words
        )

        def facts() -> Facts:
            return np.concatenate([plain_facts(0), *(table.facts for table in tables)])

        firsts = accumulate(map(len, tables), initial=0)
        index = Numbering({s.length: (n, s) for s, n in zip(tables, firsts, strict=False)}, {})
        starts, neighbours = link(tables, linkers_for(moves), budget)
        if links_may_repeat(moves) and words:
            own = np.repeat(np.arange(len(words)), np.diff(starts))
            own, neighbours = np.divmod(distinct(own * len(words) + neighbours), len(words))
            starts = np.searchsorted(own, np.arange(len(words) + 1))
        return cls(words, index, facts, moves, starts, neighbours)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def facts(self) -> Facts:
        return self._make_facts()

    @cached_property
    def degrees(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def lengths(self) -> Ints:
        return np.fromiter(map(len, self.words), np.int16, len(self))

    @cached_property
    def codes(self) -> Codes:
        """Return a row of code points for each word, padded with zeros."""
        text = np.array(self.words, str)
        return text.view(np.uint32).reshape(len(text), text.itemsize // 4)

    @cached_property
    def familiarity(self) -> tuple[Sequence[int], Sequence[int]]:
        """Return each word's ranking grade and frequency rank."""
        return ranking_grades(self.facts).data, self.facts["rank"].copy().data

    @cached_property
    def alphabet(self) -> frozenset[str]:
        letters: set[str] = set()
        for low in range(0, len(self), 10_000):
            letters.update("".join(self.words[low : low + 10_000]))
        return frozenset(letters)

    def neighbours_of_all(self, words: Ints) -> Ints:
        """Return the neighbours of each of the words in turn, with repeats."""
        return self.neighbours[spans(self.starts[words], self.degrees[words])]

    def distances(self, source: int, usable: Mask | None = None, deepest: int = 1 << 30) -> Ints:
        """Return the steps from `source` to each word, or -1."""
        steps = np.full(len(self), -1, np.int32)
        unseen = np.ones(len(self), bool) if usable is None else usable.copy()
        frontier: Ints = np.array([source])
        depth = 0
        while len(frontier) and depth <= deepest:
            steps[frontier] = depth
            unseen[frontier] = False
            reached = np.zeros(len(self), bool)
            reached[self.neighbours_of_all(frontier)] = True
            frontier = np.flatnonzero(reached & unseen)
            depth += 1
        return steps

    def one_step_from(self, word: str) -> list[int]:
        """Return the numbers of a word's neighbours. The word itself need not be listed."""
        near = {
            other
            for move in self.moves
            for other in move.kind.near(word, self.words, self.alphabet)
        }
        listed = (other for other in near if other in self.index)
        return sorted(
            self.index[other] for other in listed if move_between(word, other, self.moves)
        )

    def reached_by(self, rules: Iterable[StepRule], word: str, budget: Budget) -> list[int]:
        """Return the numbers of the words that any of these rules leads to from this word."""
        own, reached = np.array([[*map(ord, word)]], np.uint32), set()
        for rule in rules:
            length = len(word) + rule.gain
            if len(words := np.flatnonzero(self.lengths == length)):
                reached.update(
                    words[rule_arcs(rule, own, self.codes[words, :length], budget)[1]].tolist()
                )
        return sorted(reached)

    def with_words(self, extra: Mapping[str, np.void]) -> Graph:
        """Return a copy that also holds these new words, numbered after the rest."""
        numbers = {word: number for number, word in enumerate(extra, len(self))}
        arcs: list[tuple[int, int]] = []
        for word, number in numbers.items():
            for other in self.one_step_from(word):
                arcs += (number, other), (other, number)
            arcs += [(number, n) for w, n in numbers.items() if move_between(word, w, self.moves)]
        sources, targets = np.array(sorted(arcs), np.int64).reshape(-1, 2).T
        starts = np.concatenate([self.starts, np.full(len(extra), self.starts[-1])])
        neighbours = np.insert(self.neighbours, starts[sources + 1], targets)
        starts[1:] += np.cumsum(np.bincount(sources, minlength=len(starts) - 1))
        facts = np.concatenate([self.facts, np.array(list(extra.values()), FACTS)])
        index = self.index.adding(numbers)
        return Graph((*self.words, *extra), index, lambda: facts, self.moves, starts, neighbours)


_built: WeakKeyDictionary[Lexicon, tuple[threading.Lock, dict[tuple[int, Moves], Graph]]] = (
    WeakKeyDictionary()
)


def graph_of(
    lexicon: Lexicon, length: int, moves: Moves = CHANGE_ONLY, budget: Budget | None = None
) -> Graph:
    """Return the graph of words of this length, or of all words if steps may add letters.

    It is built on first use, and kept for as long as the list is.
    """
    lock, graphs = _built.setdefault(lexicon, (threading.Lock(), {}))
    key = (0 if lengths_vary(moves) else length, moves)
    if key not in graphs:
        with lock:
            if key not in graphs:
                tables = [lexicon.table(n) for n in ([length] if key[0] else lexicon.lengths)]
                graphs[key] = Graph.build(tables, moves, budget or Budget())
    return graphs[key]


_last_unlinked: WeakKeyDictionary[Lexicon, tuple[list[int], Graph]] = WeakKeyDictionary()


def unlinked_graph(lexicon: Lexicon, lengths: Collection[int]) -> Graph:
    """Return the words of these lengths with no links, for a grid whose steps find their own."""
    wanted, last = sorted({*lengths} & {*lexicon.lengths}), _last_unlinked.get(lexicon)
    if last is None or last[0] != wanted:
        graph = Graph.build([lexicon.table(n) for n in wanted], frozenset(), Budget())
        _last_unlinked[lexicon] = last = wanted, graph
    return last[1]
