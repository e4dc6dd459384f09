"""Finds good words for a chop puzzle: everyday ones, with a chain of everyday words."""

from collections.abc import Collection
from weakref import WeakKeyDictionary

from ..arrays import np
from ..budget import Budget, Outcome
from ..chop.tree import Chain, endings, spending
from ..words.familiarity import RAREST_EVERYDAY_GRADE
from ..words.letters import removals, to_tiles
from ..words.lexicon import Lexicon
from .batch import seeded
from .difficulty import Difficulty
from .made import Batch, MadePuzzle, drawn

_LENGTHS = range(5, 9)
_ENOUGH_FOR_A_YEAR = 7 * 53
_found: WeakKeyDictionary[Lexicon, list[Chain]] = WeakKeyDictionary()


def fair_chains(lexicon: Lexicon, budget: Budget) -> list[Chain]:
    """Return a chain for each fair word, easiest first: short words, with many ways down."""
    if lexicon in _found:
        return _found[lexicon]
    # For each word: its number of chains, and the rarity and words of its best.
    layer: dict[str, tuple[int, int, Chain]] = {end: (1, 0, (end,)) for end in endings(lexicon)}
    ranked: list[tuple[bool, int, int, Chain]] = []
    for length in range(2, _LENGTHS.stop):
        table, shorter = lexicon.table(length), layer
        facts, layer = table.facts, {}
        is_fair = (facts["grade"] <= RAREST_EVERYDAY_GRADE) & ~facts["double"]
        fair = {table.words[place]: place for place in np.flatnonzero(is_fair).tolist()}
        for word in spending(fair, budget):
            if ways := [shorter[left] for left in removals(word) if left in shorter]:
                count, (rarity, chain) = sum(way[0] for way in ways), min(way[1:] for way in ways)
                own = facts[fair[word]]
                layer[word] = count, rarity + int(own["grade"]), (word, *chain)
                if length in _LENGTHS:
                    ranked.append(
                        (bool(own["s_form"] or own["inflected"]), length, -count, layer[word][2])
                    )
    # A plural or a past tense gives its first chop away.
    best = [each for each in ranked if not each[0]]
    chosen = best if len(best) >= _ENOUGH_FOR_A_YEAR else ranked
    _found[lexicon] = [each[-1] for each in sorted(chosen, key=lambda each: each[1:])]
    return _found[lexicon]


def made_chops(
    lexicon: Lexicon,
    level: Difficulty | None,
    count: int,
    besides: Collection[MadePuzzle],
    budget: Budget,
) -> Batch:
    """Return chop puzzles, each with a chain as its answer. A level has a third of the words."""
    chains, seed = fair_chains(lexicon, budget.for_work_that_ends()), seeded(lexicon, None)[1]
    if level and (share := len(chains) // len(Difficulty)):
        chains = chains[[*Difficulty].index(level) * share :][:share]
    taken = {to_tiles(made.answer[0]) for made in besides}
    free = [MadePuzzle(chain, 0) for chain in drawn(chains, seed) if chain[0] not in taken]
    if len(free) >= count:
        return Batch(Outcome.FOUND, (*free[:count],), seed)
    return Batch(Outcome.NONE, (*free,), seed, "This word list has too few fair words to chop.")
