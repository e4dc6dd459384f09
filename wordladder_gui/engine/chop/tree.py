"""Builds chop trees: every way to remove one letter at a time, or to add one.

Each word is stored once however many chains pass through it, so chains are counted without being
listed.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from ..budget import RAN_OUT, Budget, Outcome, OutOfBudget
from ..graph.routes import Routes
from ..words.familiarity import (
    DOUBLE_MEANING_GRADE,
    RAREST_EVERYDAY_GRADE,
    grade_costs,
    ranking_grades,
)
from ..words.letters import additions, as_texts, capitals, removals, to_text
from ..words.lexicon import Lexicon
from ..words.phrases import counted, spelt
from ..words.spelling import suggest_spelling, unlisted_note

Chain = tuple[str, ...]
_Layer = dict[str, list[str]]
"""A layer maps each word of one length to the words that it leads to."""
_USUAL_ENDINGS = frozenset("aio")
_WORDS_BETWEEN_CHECKS = 2_000


class ChopTree:
    """Make one with `chop_tree` or `grow_tree`. It never changes, so threads may share it."""

    def __init__(
        self,
        lexicon: Lexicon,
        layers: list[_Layer],
        budget: Budget,
        *,
        is_growing: bool,
        is_complete: bool,
    ) -> None:
        (self.root,) = layers[0]
        self.word = to_text(self.root)
        """This and `chains` are text. Every other word here is in tiles."""
        self.is_growing = is_growing
        self.rearranges = False
        self.layers = tuple(tuple(layer) for layer in layers)
        """Each layer is one letter further from the first word, and includes dead ends."""
        self.links = {word: onward for layer in layers for word, onward in layer.items()}
        costs: dict[str, int] = {}
        self.routes = Routes(self.root, self.links, costs, str)
        self._counts: dict[str, int] = {}
        self._rarity: dict[str, int] = {}
        rare: set[str] = set()
        for depth in range(len(layers) - 1, -1, -1):
            own_costs = self._own_costs(lexicon, depth, rare)
            self._rarity |= own_costs
            ends_chain = is_complete and (is_growing or depth == len(layers) - 1)
            for word in spending(layers[depth], budget):
                if onward := layers[depth][word]:
                    self._counts[word] = sum(map(self._counts.__getitem__, onward))
                    costs[word] = own_costs[word] + min(map(costs.__getitem__, onward))
                else:
                    self._counts[word], costs[word] = int(ends_chain), own_costs[word]
        self.count = self._counts[self.root]
        self.outcome = Outcome.FOUND if self.count else Outcome.NONE
        self.less_familiar = frozenset(rare)
        self.dead_ends = frozenset(word for word, count in self._counts.items() if not count)
        """No chain from these words reaches one letter."""
        self.notes: tuple[str, ...] = ()
        self.suggestion: str | None = None
        self.reason: str | None = None
        self.count_in_large = 0
        """The large list has this many chains. It is set only where `reason` says so."""

    def _own_costs(self, lexicon: Lexicon, depth: int, rare: set[str]) -> dict[str, int]:
        """Return each word's cost, and add to `rare`. A longer chain outweighs any rarity."""
        words, base = self.layers[depth], len(self.layers) + 1
        weights = grade_costs(len(self.layers))
        further = weights[-1] * base
        if depth == 0 or len(words[0]) == 1:
            return dict.fromkeys(words, -further)
        if self.is_growing:
            # A double meaning is not worth a longer chain.
            weights[DOUBLE_MEANING_GRADE] = further * base
        table = lexicon.table(len(words[0]))
        facts = table.facts[[table.index[word] for word in words]]
        is_rare = (facts["grade"] > RAREST_EVERYDAY_GRADE).tolist()
        rare.update(word for word, flag in zip(words, is_rare, strict=True) if flag)
        known = zip(words, ranking_grades(facts).tolist(), facts["rank"].tolist(), strict=True)
        return {word: weights[grade] + rank - further for word, grade, rank in known}

    def chains(self, limit: int = 10) -> list[Chain]:
        return list(map(as_texts, self.best(limit)))

    def best(self, limit: int) -> list[Chain]:
        return list(islice(self, min(limit, self.count)))

    def chains_from(self, word: str) -> int:
        return self._counts[word]

    def by_familiarity(self, words: Iterable[str]) -> Chain:
        return tuple(sorted(sorted(words), key=self._rarity.__getitem__))

    def onward(self, word: str, *, dead_ends: bool = False) -> list[str]:
        """Return the words that this one leads to, best first, then dead ends, deepest first."""
        words = [other for other in self.links[word] if dead_ends or self._counts[other]]
        return sorted(words, key=self.routes.order)

    def leads_through(self, words: Sequence[str], *, dead_ends: bool = False) -> bool:
        """Return whether these words begin a chain, or with `dead_ends`, any way down the tree."""
        return (
            words[0] == self.root
            and all(lower in self.links[upper] for upper, lower in pairwise(words))
            and (dead_ends or words[-1] not in self.dead_ends)
        )

    def finish(self, begun: Sequence[str]) -> Chain:
        """Return the best chain that begins with these words, or else the deepest dead end."""
        return (*begun, *self.routes.after(begun[-1]))

    def __iter__(self) -> Iterator[Chain]:
        """Yield every chain, best first."""
        return self.routes.best_first(self.chains_from) if self.count else iter(())


def chop_tree(
    lexicon: Lexicon,
    word: str,
    *,
    any_letter: bool = False,
    rearrange: bool = False,
    budget: Budget | None = None,
) -> ChopTree:
    """Return the tree of every way to chop `word`, which need not be in the list."""
    word = lexicon.read(word, "word")
    budget = (budget or Budget()).for_work_that_ends()
    try:
        tree = _chopped(lexicon, word, any_letter, rearrange, budget)
        if not tree.count:
            tree.reason = " ".join(_why_none(lexicon, tree, any_letter, budget))
        _note_if_unlisted(lexicon, tree)
    except OutOfBudget:
        tree = ChopTree(lexicon, [{word: []}], Budget(), is_growing=False, is_complete=False)
        tree.outcome, tree.reason = Outcome.UNDECIDED, RAN_OUT
    return tree


def grow_tree(lexicon: Lexicon, word: str, *, budget: Budget | None = None) -> ChopTree:
    """Return the tree of every way to add letters until none can be added, longest first."""
    budget = (budget or Budget()).for_work_that_ends()
    word = lexicon.read(word, "word")
    layers: list[_Layer] = [{word: []}]
    while longer := _grown(lexicon, layers[-1], budget):
        layers.append(longer)
    tree = ChopTree(lexicon, layers, budget, is_growing=True, is_complete=len(layers) > 1)
    if not tree.count:
        tree.reason = f"No letter added to {capitals(word)} makes a word in this list."
    _note_if_unlisted(lexicon, tree)
    return tree


def endings(lexicon: Lexicon) -> frozenset[str]:
    """Return the one-letter words that may end a chain. A list with none gets a, i and o."""
    listed = frozenset(lexicon.table(1).words)
    return listed if 1 in lexicon.unamended.lengths else listed | _USUAL_ENDINGS


def spending(words: Collection[str], budget: Budget) -> Iterator[str]:
    """Return the words one by one, charging the budget for them a batch at a time."""
    rest = iter(words)

    def batch(done: int) -> Iterator[str]:
        budget.spend(min(len(words) - done, _WORDS_BETWEEN_CHECKS))
        budget.check_cancelled()
        return islice(rest, _WORDS_BETWEEN_CHECKS)

    return chain.from_iterable(map(batch, range(0, len(words), _WORDS_BETWEEN_CHECKS)))


def _chopped(
    lexicon: Lexicon, word: str, any_letter: bool, rearrange: bool, budget: Budget
) -> ChopTree:
    last_letters = frozenset(word) if any_letter else endings(lexicon)
    layers: list[_Layer] = [{word: []}]
    for length in range(len(word) - 1, 0, -1):
        listed = lexicon.table(length).index if length > 1 else last_letters
        shorter: set[str] = set()
        anagrams = _by_letters(listed, word, budget) if rearrange else {}
        for longer in spending(layers[-1], budget):
            if rearrange:
                onward = [
                    w for left in removals("".join(sorted(longer))) for w in anagrams.get(left, ())
                ]
            else:
                onward = [left for left in removals(longer) if left in listed]
            layers[-1][longer] = onward
            shorter.update(onward)
        if not shorter:
            break
        layers.append({left: [] for left in sorted(shorter)})
    is_complete = not last_letters.isdisjoint(layers[-1])
    tree = ChopTree(lexicon, layers, budget, is_growing=False, is_complete=is_complete)
    tree.rearranges = rearrange
    return tree


def _by_letters(words: Collection[str], within: str, budget: Budget) -> dict[str, list[str]]:
    """Return the words that use only letters of `within`, grouped by their sorted letters."""
    groups: dict[str, list[str]] = {}
    for word in filter(frozenset(within).issuperset, spending(words, budget)):
        groups.setdefault("".join(sorted(word)), []).append(word)
    return groups


def _grown(lexicon: Lexicon, layer: _Layer, budget: Budget) -> _Layer:
    """Link each word of the layer to the words a letter longer, and return those as a layer."""
    table = lexicon.table(len(next(iter(layer))) + 1)
    alphabet = set("".join(table.words))
    # Either try every letter in these words or chop every longer word, whichever is less work.
    if len(layer) * len(alphabet) < len(table):
        for word in spending(layer, budget):
            layer[word] = list(table.index.keys() & additions(word, alphabet))
    else:
        for longer in spending(table.words, budget):
            for word in layer.keys() & removals(longer):
                layer[word].append(longer)
    return {longer: [] for longer in sorted(set().union(*layer.values()))}


def _note_if_unlisted(lexicon: Lexicon, tree: ChopTree) -> None:
    if len(tree.root) > 1 and not lexicon.has(tree.root):
        tree.suggestion = suggest_spelling(lexicon, tree.root)
        tree.notes = (unlisted_note(tree.root, tree.suggestion),)


def _why_none(lexicon: Lexicon, tree: ChopTree, any_letter: bool, budget: Budget) -> Iterator[str]:
    """Yield sentences on why there is no chain, and set the tree's `count_in_large`."""
    shown, deepest = capitals(tree.root), tree.finish([tree.root])[-1]
    if len(tree.root) == 1:
        yield f"{shown} is one letter already, and is not a word in this list."
        return
    if deepest == tree.root:
        yield f"No letter can be chopped from {shown} to leave a word."
    else:
        chops = spelt(len(tree.root) - len(deepest), "chop")
        yield f"{shown} gets no further than {capitals(deepest)}, after {chops}."
    if len(deepest) == 2:
        count = _chopped(lexicon, tree.root, True, tree.rearranges, budget).count
        yield f"Ending on any letter gives {counted(count, 'chain')}."
    elif lexicon.wider:
        wider = _chopped(lexicon.wider, tree.root, any_letter, tree.rearranges, budget)
        tree.count_in_large = wider.count
        if wider.count:
            yield f"With rarer words, the large list has {counted(wider.count, 'chain')}."
