"""Lists the chains that could fill one row of a drop puzzle, best first."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ...arrays import Codes, Ints, Mask, Scores, np
from ...budget import Budget
from ...clues.costs import clue_costs, rarity_costs
from ...clues.matcher import matcher
from ...graph.links import spans
from ...graph.rule_arcs import rule_arcs
from ...graph.step_rule import Order, StepRule
from ...ladder.pattern import UNKNOWN
from ...words.lexicon import Lexicon
from ...words.table import WordTable
from .puzzle import Chain, DropPuzzle

MOST_CHAINS = 2000
_RARITY_WITH_A_CLUE = 0.3
_LINKS_PER_WORK = 200


class Links(NamedTuple):
    """Each link has two words, as places in their tables, and its spare letter's code point."""

    left: Ints
    right: Ints
    spare: Ints


class Chains(NamedTuple):
    """These arrays have one line for each chain, and the cheapest is first."""

    words: Ints
    spares: Ints
    costs: Scores


class RowFinder:
    """Holds the words and links that a puzzle's rows draw on."""

    def __init__(
        self, lexicon: Lexicon, puzzle: DropPuzzle, known: Sequence[Sequence[str]], budget: Budget
    ) -> None:
        self._lexicon, self._puzzle, self._budget = lexicon, puzzle, budget
        self.tables: list[WordTable] = []
        self._unlisted: list[str] = []
        for place, length in enumerate(puzzle.lengths):
            budget.check_cancelled()
            table = lexicon.for_clues().table(length)
            whole = {row[place] for row in known if UNKNOWN not in row[place]}
            extra = sorted(
                w for w in whole if table.find(w) is None and lexicon.accepts_for_clue(w)
            )
            self.tables.append(_adding(lexicon, table, tuple(extra)) if extra else table)
            self._unlisted += extra
        self._links = [links_between(*pair, puzzle.in_order) for pair in pairwise(self.tables)]

    def can_finish(self, row: int, words: Sequence[str], spares: Sequence[str]) -> bool:
        costs = [np.where(mask, 0.0, np.inf) for mask in self._allowed(row, words)]
        return bool(np.isfinite(self._onward(costs, self._links_with(spares))[0]).any())

    def best(self, row: int, words: Sequence[str], spares: Sequence[str]) -> Chains:
        """Return the cheapest chains. The cost still to come is exact, so none is missed."""
        costs = [
            np.where(mask, self._costs(row, place), np.inf)
            for place, mask in enumerate(self._allowed(row, words))
        ]
        steps = self._links_with(spares)
        onward = self._onward(costs, steps)
        kept = cheapest(onward[0], MOST_CHAINS)
        chains = Chains(kept[:, None], np.zeros((len(kept), 0), np.int32), costs[0][kept])
        for place, links in enumerate(steps, 1):
            firsts, ends = links.left.searchsorted([chains.words[:, -1], chains.words[:, -1] + 1])
            owners = np.arange(len(firsts)).repeat(ends - firsts)
            taken = spans(firsts, ends - firsts)
            kept = cheapest(chains.costs[owners] + onward[place][links.right[taken]], MOST_CHAINS)
            owners, taken = owners[kept], taken[kept]
            chains = Chains(
                np.column_stack((chains.words[owners], links.right[taken])),
                np.column_stack((chains.spares[owners], links.spare[taken])),
                chains.costs[owners] + costs[place][links.right[taken]],
            )
        return chains

    def spelt(self, words: Ints) -> Chain:
        return tuple(table.words[word] for table, word in zip(self.tables, words, strict=True))

    def clue_costs(self, row: int, place: int) -> Scores | None:
        """Return each word's cost for this clue, or None if the matcher cannot read one."""
        clues = tuple(each[place] for each in self._puzzle.clues)
        if not can_match(self._lexicon, clues[row]):
            return None
        costs: Scores = _clue_costs(clues, self.tables[place])[row]
        return costs

    def _costs(self, row: int, place: int) -> Scores:
        rarity, fit = rarity_costs(self.tables[place].facts), self.clue_costs(row, place)
        return rarity if fit is None else fit + _RARITY_WITH_A_CLUE * rarity

    def _allowed(self, row: int, words: Sequence[str]) -> list[Mask]:
        masks, lexicon = [], self._lexicon
        for table, pattern, clue in zip(self.tables, words, self._puzzle.clues[row], strict=True):
            mask = np.ones(len(table), bool)
            for place, letter in enumerate(pattern):
                if letter != UNKNOWN:
                    mask &= codes_of(table)[:, place] == ord(letter)
            if UNKNOWN in pattern:
                mask &= ~table.facts["needs_clue"] | bool(clue)
                mask[[n for n in map(table.find, self._unlisted) if n is not None]] = False
            else:
                mask &= lexicon.accepts_for_clue(pattern) if clue else lexicon.accepts(pattern)
            masks.append(mask)
        return masks

    def _links_with(self, spares: Sequence[str]) -> list[Links]:
        return [
            links if spare == UNKNOWN else Links(*(a[links.spare == ord(spare)] for a in links))
            for links, spare in zip(self._links, spares, strict=True)
        ]

    def _onward(self, costs: Sequence[Scores], steps: Sequence[Links]) -> list[Scores]:
        """Return for each place and word, the least cost of the row from that word on."""
        onward = [costs[-1]]
        for own, links in zip(costs[-2::-1], steps[::-1], strict=True):
            self._budget.spend(1 + len(links.left) // _LINKS_PER_WORK)
            least = np.full(len(own), np.inf, onward[0].dtype)
            np.minimum.at(least, links.left, onward[0][links.right])
            onward.insert(0, own + least)
        return onward


def can_match(lexicon: Lexicon, clue: str) -> bool:
    return bool(clue) and lexicon.is_english and matcher().can_read(clue)


def cheapest(costs: Scores, most: int) -> Ints:
    """Return the places of the least finite costs, least first. Equals keep their order."""
    limit = np.partition(costs, most)[most] if len(costs) > most else np.inf
    places = np.flatnonzero((costs <= limit) & np.isfinite(costs))
    return places[np.argsort(costs[places], kind="stable")[:most]].astype(np.int32)


@lru_cache(12)
def codes_of(table: WordTable) -> Codes:
    return table.codes()


@lru_cache(12)
def links_between(left: WordTable, right: WordTable, in_order: bool) -> Links:
    """Return the links, sorted by the word on the left."""
    grows = right.length > left.length
    rule = StepRule.of(int(not grows), int(grows), Order.KEPT if in_order else Order.FREE)
    lefts, rights = rule_arcs(rule, codes_of(left), codes_of(right), Budget.unlimited())
    left_sums, right_sums = (codes_of(each).sum(axis=1, dtype=np.int32) for each in (left, right))
    return Links(lefts, rights, abs(left_sums[lefts] - right_sums[rights]))


@lru_cache(12)
def _clue_costs(clues: tuple[str, ...], table: WordTable) -> Scores:
    return clue_costs(clues, table.words)


@lru_cache(6)
def _adding(lexicon: Lexicon, table: WordTable, words: tuple[str, ...]) -> WordTable:
    return table.adding({word: lexicon.facts(word) for word in words})
