"""Makes a map of a chop tree, and finds the way to a word chosen on it."""

from collections.abc import Sequence

from ..budget import Budget
from ..maps.word_map import COPY, MOST_WORDS_ON_A_MAP, WordMap
from ..words.phrases import counted
from .tree import Chain, ChopTree, spending

# Once words must be left out anyway, the map may as well be narrow enough to take in.
_WIDEST_PART = 9


def chop_map(
    tree: ChopTree,
    *,
    dead_ends: bool = False,
    including: Sequence[str] = (),
    budget: Budget | None = None,
) -> WordMap:
    """Return a map of the tree. If that is too big, map its best chains and `including`."""
    budget = (budget or Budget()).for_work_that_ends()
    layers = [
        [word for word in layer if dead_ends or word == tree.root or tree.chains_from(word)]
        for layer in tree.layers
    ]
    total, left_out = sum(map(len, layers)), ""
    if total > MOST_WORDS_ON_A_MAP:
        layers = _best_part(tree, layers, including, budget)
    drawn = {word for layer in layers for word in layer}
    if len(drawn) < total:
        rest = counted(total - len(drawn), "more word")
        left_out = f"The best {len(drawn)} words are drawn, leaving out {rest}."
    best = tree.finish([tree.root])
    return WordMap(
        tuple(tuple(sorted(layer, key=lambda w: (w not in best, w))) for layer in layers if layer),
        frozenset(
            (depth, word, other)
            for depth, layer in enumerate(layers)
            for word in layer
            for other in drawn.intersection(tree.links[word])
        ),
        tree.less_familiar & drawn,
        tree.dead_ends & drawn,
        left_out,
    )


def _best_part(
    tree: ChopTree, layers: list[list[str]], including: Sequence[str], budget: Budget
) -> list[list[str]]:
    """Take the best chain through each word in turn, best first, while there is room."""
    words = [word for layer in layers for word in layer]
    ways = tree.routes.ways_in(spending(words, budget))
    part: list[set[str]] = [set() for _ in layers]
    for depth, word in enumerate(including):
        part[depth].add(word)
    for word in spending(sorted(words, key=ways.__getitem__), budget):
        begun = ways[word][1]
        if len(part[len(begun) - 1]) >= _WIDEST_PART:
            continue
        new = [(depth, w) for depth, w in enumerate(tree.finish(begun)) if w not in part[depth]]
        if sum(map(len, part)) + len(new) > MOST_WORDS_ON_A_MAP:
            break
        if all(len(part[depth]) < _WIDEST_PART for depth, _ in new):
            for depth, other in new:
                part[depth].add(other)
    return [list(words) for words in part]


def way_to(tree: ChopTree, word_map: WordMap, word: str, keeping: Sequence[str] = ()) -> Chain:
    """Return the best way down the map to a word, following `keeping` while it leads there."""
    ways: dict[str, tuple[int, Chain]] = {word: (0, (word,))}
    costs = tree.routes.costs
    for _, upper, lower in sorted(word_map.links, reverse=True):
        if lower in ways:
            detour = costs[lower] - min(map(costs.__getitem__, tree.links[upper]))
            offer = ways[lower][0] + detour, (upper, *ways[lower][1])
            ways[upper] = min(offer, ways.get(upper, offer))
    *kept, fork = [each for each in keeping if each in ways] or [tree.root]
    return (*kept, *ways[fork][1])


def branching_map(tree: ChopTree, most_chains: int, *, prefers_everyday: bool = False) -> WordMap:
    """Return a map of the best chains, with a word drawn again on each branch that has it."""
    best = tree.best(most_chains)
    everyday = [*filter(tree.less_familiar.isdisjoint, best)] if prefers_everyday else []
    chains = sorted(everyday or best) or [tree.finish([tree.root])]
    ways = dict.fromkeys(chain[:depth] for chain in chains for depth in range(1, len(chain) + 1))
    names = {way: f"{way[-1]}{COPY}{number}" for number, way in enumerate(ways)}
    depths = range(1, max(map(len, chains)) + 1)
    rest = f"These are the best {len(chains)} of {counted(tree.count, 'chain')}."
    return WordMap(
        tuple(tuple(names[way] for way in ways if len(way) == depth) for depth in depths),
        frozenset((len(way) - 2, names[way[:-1]], names[way]) for way in ways if len(way) > 1),
        frozenset(names[way] for way in ways if way[-1] in tree.less_familiar),
        left_out=rest if tree.count > len(chains) else "",
    )
