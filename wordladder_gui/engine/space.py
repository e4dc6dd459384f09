"""The words that one puzzle may use."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .budget import Budget
from .graph import Graph
from .lexicon import Lexicon
from .puzzle import Puzzle, Vocabulary
from .shelf import RAREST_EVERYDAY_GRADE, Mask


@dataclass(frozen=True)
class Space:
    """A graph that holds the puzzle's own words too, listed or not."""

    graph: Graph
    start: int
    end: int
    via: tuple[int, ...]
    banned: frozenset[int]
    typed_only: frozenset[int]
    """Words that the solver would not offer: each is usable only on the rung it was typed on."""

    def usable(self) -> Mask:
        usable = np.ones(len(self.graph), bool)
        usable[list(self.banned)] = False
        return usable


def source_of_words(lexicon: Lexicon, vocabulary: Vocabulary) -> Lexicon:
    if vocabulary is Vocabulary.RARER and lexicon.wider is not None:
        return lexicon.wider
    return lexicon.unamended if vocabulary is Vocabulary.UNAMENDED else lexicon


def space_for(lexicon: Lexicon, puzzle: Puzzle, budget: Budget, typed: Iterable[str] = ()) -> Space:
    """`typed` are words on the rungs, which the caller has found acceptable."""
    rules = puzzle.rules
    lexicon = source_of_words(lexicon, rules.vocabulary)
    graph = lexicon.graph(len(puzzle.start), rules.moves, budget)
    listed = len(graph)
    on_rungs = tuple(typed)
    own_words = (puzzle.start, puzzle.end, *rules.via, *on_rungs)
    if extra := {word: lexicon.facts(word) for word in own_words if word not in graph.index}:
        graph = graph.with_words(extra)
    index = graph.index
    ends = index[puzzle.start], index[puzzle.end]
    via = tuple(index[word] for word in rules.via)
    typed_numbers = {index[word] for word in on_rungs}

    unoffered = set(range(listed, len(graph)))
    if rules.vocabulary is Vocabulary.EVERYDAY:
        unoffered.update(np.flatnonzero(graph.facts["grade"] > RAREST_EVERYDAY_GRADE).tolist())
    unoffered.difference_update(ends, via)
    banned = unoffered - typed_numbers
    banned.update(index[word] for word in rules.avoid if word in index)
    if rules.no_s_forms:
        banned.update(np.flatnonzero(graph.facts["s_form"]).tolist())
    banned.difference_update(ends)
    return Space(graph, *ends, via, frozenset(banned), frozenset(unoffered & typed_numbers))
