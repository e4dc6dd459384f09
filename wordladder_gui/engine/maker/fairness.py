"""Finds fair ladders: made of everyday words, and the only shortest way between their ends."""

from collections.abc import Iterator

from ..arrays import Ints, Mask, np
from ..budget import Budget
from ..graph.steps import CHANGE_ONLY
from ..graph.word_graph import Graph, graph_of
from ..words.ages import known_by
from ..words.familiarity import RAREST_EVERYDAY_GRADE
from ..words.lexicon import Lexicon
from ..words.table import WordTable

# The budget is charged a fixed cost for each layer, and a unit for so many links or words.
_WORK_A_LAYER = 50
_LINKS_A_UNIT = 60
_WORDS_A_UNIT = 600
_MANY_LADDERS = 5


def fair_words(table: WordTable, age: int | None) -> Mask:
    """Mark the words that a made puzzle may use: everyday ones, or those known by an age."""
    is_known: Mask = table.facts["grade"] <= RAREST_EVERYDAY_GRADE
    if age:
        known = known_by(age)
        is_known = np.array([word in known for word in table.words], bool)
    is_fair: Mask = is_known & ~table.facts["double"]
    return is_fair


class FairLadders:
    """Finds the fair ladders among a list's words of one length.

    Hidden words are accepted when typed, so a ladder through one is a rival answer. Counting them
    also gives the same puzzles whether or not offensive words are allowed.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        length: int,
        budget: Budget,
        age: int | None = None,
    ) -> None:
        table, whole = lexicon.table(length), lexicon.with_hidden.table(length)
        self.graph = graph_of(lexicon.with_hidden, length, CHANGE_ONLY, budget)
        self.letters = whole.codes()
        self.usable = fair_words(whole, age)
        self.usable[[self.graph.index[word] for word in table.hidden]] = False
        self._budget = budget

    def __contains__(self, word: object) -> bool:
        """Return whether an answer may use this word."""
        index = self.graph.index
        return isinstance(word, str) and word in index and bool(self.usable[index[word]])

    def starting_at(self, start: int, most_steps: int) -> Iterator[Ints]:
        """Yield the fair ladders of 1 step, then of 2 and so on, as rows of word numbers."""
        graph = self.graph
        depths = graph.distances(start, deepest=most_steps)
        self._budget.spend(_work_to_reach(graph, depths))
        ladders: Ints = np.array([[start]])
        for depth in range(1, int(depths.max()) + 1):
            tips = ladders[:, -1]
            onward = graph.neighbours_of_all(tips)
            rows = np.repeat(np.arange(len(tips)), graph.degrees[tips])
            wanted = (depths[onward] == depth) & self.usable[onward]
            onward, rows = onward[wanted], rows[wanted]
            # A word with a second neighbour nearer the start has a second shortest ladder.
            behind = depths[graph.neighbours_of_all(onward)] == depth - 1
            owners = np.repeat(np.arange(len(onward)), graph.degrees[onward])
            sole = np.bincount(owners[behind], minlength=len(onward)) == 1
            if not sole.any():
                return
            ladders = np.column_stack([ladders[rows[sole]], onward[sole]])
            yield ladders


class Rivals:
    """Counts ladders in all the words that a solver may type: `large`, or a user's own list."""

    def __init__(self, lexicon: Lexicon, length: int, budget: Budget) -> None:
        accepted = lexicon if lexicon.wider is None else lexicon.wider
        self._graph = graph_of(accepted.with_hidden, length, budget=budget)
        index = accepted.with_hidden.table(length).index
        self._places = np.array([index[w] for w in lexicon.with_hidden.table(length).words], int)
        self._budget = budget

    def from_word(self, start: int, most_steps: int) -> tuple[Ints, Ints]:
        """Return the fewest steps to each word, and how many ladders take them, up to a few.

        Words are numbered as in `FairLadders`.
        """
        graph, source = self._graph, self._places[start]
        depths, counts = np.full(len(graph), -1, np.int32), np.zeros(len(graph), np.int64)
        depths[source], counts[source] = 0, 1
        tips: Ints = np.array([source])
        for depth in range(1, most_steps + 1):
            ways = np.repeat(counts[tips], graph.degrees[tips])
            arrivals = np.bincount(graph.neighbours_of_all(tips), ways, len(graph))
            tips = np.flatnonzero((arrivals > 0) & (depths < 0))
            depths[tips], counts[tips] = depth, np.minimum(arrivals[tips], _MANY_LADDERS)
        self._budget.spend(_work_to_reach(graph, depths))
        return depths[self._places], counts[self._places]


def _work_to_reach(graph: Graph, depths: Ints) -> int:
    layers, links = int(depths.max()) + 1, int(graph.degrees[depths >= 0].sum())
    return layers * (_WORK_A_LAYER + len(graph) // _WORDS_A_UNIT) + links // _LINKS_A_UNIT
