"""Finds fair ladders: made of everyday words, and the only shortest way between their ends."""

from collections.abc import Iterator

from ..arrays import Ints, Mask, np
from ..budget import Budget
from ..graph.steps import CHANGE_ONLY, Moves
from ..graph.word_graph import Graph, graph_of
from ..words.ages import known_by
from ..words.familiarity import RAREST_EVERYDAY_GRADE
from ..words.lexicon import Lexicon
from ..words.table import WordTable

# The budget is charged a fixed cost for each layer, and a unit for so many links or words.
_WORK_A_LAYER = 50
_LINKS_A_UNIT = 60
_WORDS_A_UNIT = 600


def fair_words(table: WordTable, age: int | None) -> Mask:
    """Mark the words that a made puzzle may use: everyday ones, or those known by an age."""
    is_known: Mask = table.facts["grade"] <= RAREST_EVERYDAY_GRADE
    if age:
        known = known_by(age)
        is_known = np.array([word in known for word in table.words], bool)
    return is_known & ~table.facts["double"]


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
        moves: Moves = CHANGE_ONLY,
        age: int | None = None,
    ) -> None:
        table = lexicon.table(length)
        whole = table.adding(table.hidden)
        if whole is table:
            self.graph = graph_of(lexicon, length, moves, budget)
        else:
            self.graph = Graph.build([whole], moves, budget)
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
        deepest, links = int(depths.max()), int(graph.degrees[depths >= 0].sum())
        a_layer = _WORK_A_LAYER + len(graph) // _WORDS_A_UNIT
        self._budget.spend((deepest + 1) * a_layer + links // _LINKS_A_UNIT)
        ladders: Ints = np.array([[start]])
        for depth in range(1, deepest + 1):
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
