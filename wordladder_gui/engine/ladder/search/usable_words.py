"""Finds the words that one puzzle may use."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from ...arrays import Mask, np
from ...budget import Budget
from ...clues.clueing import NO_CLUES, Clueing
from ...graph.word_graph import Graph, graph_of, unlinked_graph
from ...words.familiarity import RAREST_EVERYDAY_GRADE
from ...words.lexicon import LONGEST_RARE_FOR_CLUES, Lexicon
from ..puzzle import Puzzle
from ..rules import Vocabulary


@dataclass(frozen=True)
class UsableWords:
    """Holds a graph that includes the puzzle's own words, listed or not."""

    graph: Graph
    ends: tuple[int, ...]
    """An end is here only if it is given as a whole word."""
    via: tuple[int, ...]
    usable: Mask
    typed_only: frozenset[int]
    """We would not offer these words, so each is usable only on the rung it was typed on."""
    clued_rows: Collection[int] = ()
    """Only these rows are offered the words that need a clue."""

    def open_to(self, row: int, own_word: str) -> Mask:
        """Return the words that are not kept off this row for want of a clue."""
        allowed: Mask = ~self.graph.facts["needs_clue"] | (row in self.clued_rows)
        allowed[list(self.via)] = True
        if own_word in self.graph.index:
            allowed[self.graph.index[own_word]] = True
        return allowed


def clued_rows(clueing: Clueing) -> frozenset[int]:
    """Return the rows that have a clue, may take a jumbled one, or share the ends' clue."""
    own = (row for row, clue in enumerate(clueing.fixed) if clue)
    ends = (0, len(clueing.fixed) - 1) if clueing.ends else ()
    return frozenset((*own, *clueing.loose_rows, *ends))


def accepts_on_row(lexicon: Lexicon, clueing: Clueing, row: int, word: str) -> bool:
    """Return whether a solver may write the word on this row."""
    return lexicon.accepts(word) or (row in clued_rows(clueing) and lexicon.accepts_for_clue(word))


def source_of_words(lexicon: Lexicon, vocabulary: Vocabulary) -> Lexicon:
    if vocabulary is Vocabulary.RARER and lexicon.wider is not None:
        return lexicon.wider
    return lexicon.unamended if vocabulary is Vocabulary.UNAMENDED else lexicon


def usable_words(
    lexicon: Lexicon,
    puzzle: Puzzle,
    budget: Budget,
    typed: Iterable[str] = (),
    clueing: Clueing = NO_CLUES,
) -> UsableWords:
    """Return the words that the rules allow, with the rungs' `typed` words taken on trust.

    The rows that `clueing` has a clue for draw on `Lexicon.for_clues`.
    """
    rules = puzzle.rules
    lexicon = source_of_words(lexicon, rules.vocabulary)
    clued = [row for row in clued_rows(clueing) if puzzle.steps and not puzzle.rows[row].word]
    if clued and rules.lengths_vary and not puzzle.ruling:
        # One graph then links every length, and long rare words would be most of it.
        printed = (len(puzzle.rows[row].letters) for row in clued)
        lexicon = lexicon.for_clues(max(LONGEST_RARE_FOR_CLUES, *printed))
    elif clued:
        lexicon = lexicon.for_clues()
    if puzzle.ruling:
        graph = unlinked_graph(lexicon, set().union(*puzzle.word_lengths))
    else:
        graph = graph_of(lexicon, len(puzzle.first), rules.moves, budget)
    listed = len(graph)
    on_rungs = tuple(typed)
    given_ends = [row.word for row in (puzzle.rows[0], puzzle.rows[-1]) if row.word]
    own_words = (*given_ends, *rules.via_tiles, *on_rungs)
    if extra := {word: lexicon.facts(word) for word in own_words if word not in graph.index}:
        graph = graph.with_words(extra)
    index = graph.index
    ends = tuple(index[word] for word in given_ends)
    via = tuple(index[word] for word in rules.via_tiles)
    typed_numbers = {index[word] for word in on_rungs}

    usable = np.frombuffer(bytearray(b"\1" * listed + b"\0" * len(extra)), bool)
    if rules.vocabulary is Vocabulary.EVERYDAY:
        usable &= graph.facts["grade"] <= RAREST_EVERYDAY_GRADE
    if rules.for_family:
        usable &= ~graph.facts["double"]
    typed_only = frozenset(n for n in typed_numbers - {*ends, *via} if not usable[n])
    for number in (*via, *typed_numbers):
        usable[number] = True
    for word in rules.avoid_tiles:
        if word in index:
            usable[index[word]] = False
    if rules.no_s_forms:
        usable &= ~graph.facts["s_form"]
    if rules.min_length:
        usable &= graph.lengths >= rules.min_length
    for number in ends:
        usable[number] = True
    return UsableWords(graph, ends, via, usable, typed_only, clued)
