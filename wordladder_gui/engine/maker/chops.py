"""Finds good words for a chop puzzle: everyday ones, with a tree of everyday words to find."""

from collections.abc import Collection
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..arrays import np
from ..budget import Budget, Outcome
from ..chop.tree import Chain, endings, spending
from ..games.chop.attempt import ChopPuzzle
from ..games.chop.links import chops_among, furthest_chain, letters_of
from ..graph.steps import Move
from ..words.ages import for_whom, words_for
from ..words.letters import removals, to_tiles
from ..words.lexicon import Lexicon
from .batch import seeded
from .difficulty import Difficulty
from .fairness import fair_words
from .made import Batch, MadePuzzle, drawn

WORDS_TO_FIND = range(8, 26)
_SIZES_FOR_A_SMALL_LIST = range(5, 26)
_SIZES_FOR_A_CHILD = range(4, 16)
_MOST_FOR_A_CHILD = 200
_ORDERS = "in-order", "rearranged"
_BEST_LENGTHS = range(5, 9)
_MOST_TILES_A_ROW = 24
_ENOUGH_TO_BE_CHOOSY = 400
_MOST_DEAD_ENDS_THAT_COUNT = 6
_found: WeakKeyDictionary[Lexicon, dict[bool, list["FairChop"]]] = WeakKeyDictionary()


class FairChop(NamedTuple):
    words: Chain
    """The words to find, in tiles, from the first word down."""
    rearranges: bool
    merit: float = 0
    """Higher is better. Tempting dead ends add to it, and plurals and other endings take away."""

    @property
    def difficulty(self) -> int:
        """Count the letters that have to be found."""
        return sum(map(len, self.words[1:]))

    @property
    def puzzle(self) -> ChopPuzzle:
        return ChopPuzzle(self.words[0], rearranges=self.rearranges, words=self.words)

    @property
    def chain(self) -> Chain:
        return furthest_chain(self.words[0], chops_among(self.words, self.rearranges))

    def as_line(self) -> str:
        return " ".join((_ORDERS[self.rearranges], *self.words))

    @classmethod
    def from_line(cls, line: str) -> "FairChop":
        order, *words = line.split()
        return cls(tuple(words), bool(_ORDERS.index(order)))


def fair_chops(
    lexicon: Lexicon, rearranges: bool, budget: Budget, sizes: range = WORDS_TO_FIND
) -> list[FairChop]:
    """List every fit, everyday word whose tree has 8 to 25 such words, the best puzzle first."""
    # These are keyed by a word's letters, so that anagrams share a key if they may be rearranged.
    alike = {end: [end] for end in endings(lexicon)}
    # The keys on the chains from each key. A tree that is too big is cut short.
    trees = {end: frozenset([end]) for end in alike}
    dead_ends: dict[str, set[str]] = {end: set() for end in alike}
    s_forms: set[str] = set()
    inflected: set[str] = set()
    chops: list[FairChop] = []
    length, known = 1, 0
    while len(trees) > known and (length := length + 1) < sizes.stop:
        known, table = len(trees), lexicon.table(length)
        facts, words = table.facts, table.words
        is_fair = fair_words(table, None)
        s_forms.update(words[n] for n in np.flatnonzero(is_fair & facts["s_form"]).tolist())
        inflected.update(words[n] for n in np.flatnonzero(is_fair & facts["inflected"]).tolist())
        layer: dict[str, list[str]] = {}
        for place in np.flatnonzero(is_fair).tolist():
            layer.setdefault(letters_of(words[place], rearranges), []).append(words[place])
        alike |= layer
        for key in spending(layer, budget.for_work_that_ends()):
            lefts = alike.keys() & removals(key)
            if not (ways := [trees[left] for left in lefts if left in trees]):
                continue
            below = frozenset[str]().union(*ways)
            if len(below) >= sizes.stop:
                trees[key] = frozenset(islice(below, sizes.stop))
                continue
            trees[key], dead_ends[key] = below | {key}, {w for w in lefts if w not in trees}
            rest = sorted((word for each in below for word in alike[each]), key=_from_the_top)
            if len(rest) + 1 in sizes:
                tempting = set[str]().union(*(dead_ends[each] for each in trees[key]))
                lures = min(len(tempting), _MOST_DEAD_ENDS_THAT_COUNT)
                merit = lures - 20 * len(s_forms.intersection(rest)) / len(rest) - _bulk(rest)
                for word in layer[key]:
                    # A plural or a past tense gives its first chop away.
                    given_away = 4 * (word in s_forms) + 2 * (word in inflected)
                    chops.append(FairChop((word, *rest), rearranges, merit - given_away))
    return sorted(chops, key=lambda chop: (-chop.merit, chop.words))


def _bulk(below: list[str]) -> int:
    """Return a penalty for a tree that is too shallow, too deep or too wide to look its best."""
    widest = max(sum(map(len, layer)) for _, layer in groupby(below, len))
    return 50 * (len(below[0]) + 1 not in _BEST_LENGTHS or widest > _MOST_TILES_A_ROW)


def _from_the_top(word: str) -> tuple[int, str]:
    return -len(word), word


def good_chops(lexicon: Lexicon, rearranges: bool, budget: Budget) -> list[FairChop]:
    """Return the better half of the fair chops, easiest first. A small list keeps all it has."""
    found = _found.setdefault(lexicon, {})
    if rearranges not in found:
        chops = fair_chops(lexicon, rearranges, budget)
        chops = chops or fair_chops(lexicon, rearranges, budget, _SIZES_FOR_A_SMALL_LIST)
        best = chops[: len(chops) // 2] if len(chops) >= _ENOUGH_TO_BE_CHOOSY else chops
        found[rearranges] = sorted(best, key=lambda chop: (chop.difficulty, chop.words))
    return found[rearranges]


def _childs_chops(known: Lexicon, rearranges: bool, budget: Budget) -> list[FairChop]:
    """Return the best few of the small trees in a child's words, easiest first."""
    chops = fair_chops(known, rearranges, budget, _SIZES_FOR_A_CHILD)
    singular = [chop for chop in chops if not known.facts(chop.words[0])["s_form"]]
    best = (singular or chops)[:_MOST_FOR_A_CHILD]
    return sorted(best, key=lambda chop: (chop.difficulty, chop.words))


def made_chops(
    lexicon: Lexicon,
    level: Difficulty | None,
    count: int,
    besides: Collection[MadePuzzle],
    budget: Budget,
    age: int | None,
) -> Batch:
    """Return chop puzzles, each with a chain as its answer. Only easy ones keep their order."""
    rearranges, seed = level in (Difficulty.MEDIUM, Difficulty.HARD), seeded(lexicon, None)[1]
    if age:
        chops = _childs_chops(words_for(lexicon, age), rearranges, budget)
    else:
        chops = good_chops(lexicon, rearranges, budget)
    if rearranges and (half := len(chops) // 2):
        chops = chops[half:] if level is Difficulty.HARD else chops[:half]
    taken = {to_tiles(made.answer[0]) for made in besides}
    free = [chop for chop in drawn(chops, seed) if chop.words[0] not in taken]
    moves = frozenset({Move.ADD_REARRANGE if rearranges else Move.ADD_REMOVE})
    made = []
    for chop in free[:count]:
        # An adult's tree is left to the list, and a child's keeps to the age's words.
        puzzle = replace(chop.puzzle, words=chop.words if age else ())
        made.append(MadePuzzle(chop.chain, 0, moves=moves, age=age, chop=puzzle))
    if len(made) == count:
        return Batch(Outcome.FOUND, tuple(made), seed)
    reason = f"This word list has too few fair words to chop{for_whom(age)}."
    return Batch(Outcome.NONE, tuple(made), seed, reason)
