"""Makes the maps of a chop tree, and finds the chain through a word chosen on one."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from ..budget import Budget
from ..maps.folding import Limits, fold, width_of
from ..maps.pruning import pruned
from ..maps.word_map import COPY, WordMap
from ..words.phrases import counted
from .tree import Chain, ChopTree, spending

_CHAINS_IN_A_TREE = 12
_CHOPPING_SIDE = Limits(nearest=4)
_GROWING_SIDE = Limits(crossings=4, fewest_words=0, width=64)


def chop_map(
    tree: ChopTree,
    *,
    dead_ends: bool = False,
    including: Sequence[str] = (),
    opened: Iterable[int] = (),
    budget: Budget | None = None,
) -> WordMap:
    """Return the tree as a folded map, with `including` or else the best chain drawn whole.

    `opened` has a word length for each time that more words of that length were asked for.
    """
    budget = (budget or Budget()).for_work_that_ends()
    chain = tuple(including) or tree.finish([tree.root])
    words = tree.links.keys() - (tree.dead_ends if tree.count else ()) | set(chain)
    layers = [tree.by_familiarity(words.intersection(layer)) for layer in tree.layers]
    links = frozenset(
        (depth, word, other)
        for depth, layer in enumerate(layers)
        for word in spending(layer, budget)
        for other in words.intersection(tree.links[word])
    )
    whole = WordMap(tuple(filter(None, layers)), links, tree.less_familiar, tree.dead_ends)
    part = fold(whole, chain, _CHOPPING_SIDE, _depths(whole, opened))
    ways_in = Counter([tree.root])
    for word in spending([word for layer in layers for word in layer], budget):
        for other in tree.links[word]:
            ways_in[other] += ways_in[word]
    chains = {link: ways_in[link[1]] * tree.chains_from(link[2]) for link in part.links}
    part = replace(
        part, centre=0, is_growing=tree.is_growing, chains=chains, chain_count=tree.count
    )
    return _with_stubs(part, tree) if dead_ends and tree.count else part


def _depths(word_map: WordMap, lengths: Iterable[int]) -> list[int]:
    depths = {len(layer[0]): depth for depth, layer in enumerate(word_map.layers)}
    return [depths[length] for length in lengths if length in depths]


def _with_stubs(part: WordMap, tree: ChopTree) -> WordMap:
    """Add the dead ends that are one chop from a drawn word, as far as each layer has room."""
    layers, links, stubs = [list(layer) for layer in part.layers], set(part.links), set()
    for depth, layer in enumerate(layers[1:]):
        sources = {
            other: word
            for word in part.layers[depth]
            for other in tree.dead_ends.intersection(tree.links[word]).difference(layer)
        }
        for word in tree.by_familiarity(sources):
            if width_of([*layer, word], part.folded[depth + 1] > 0) <= Limits().width:
                layer.append(word)
                links.add((depth, sources[word], word))
                stubs.add(word)
    rest = len(tree.dead_ends - part.dead_ends - stubs)
    return replace(
        part,
        layers=tuple(map(tuple, layers)),
        links=frozenset(links),
        less_familiar=part.less_familiar | (tree.less_familiar & stubs),
        dead_ends=part.dead_ends | stubs,
        stubs=frozenset(stubs),
        left_out=f"The tree has {counted(rest, 'more dead end')}." if rest else "",
    )


def with_growth(chops: WordMap, growth: WordMap, opened: Iterable[int] = ()) -> WordMap:
    """Return the map of chops with the words that its first word grows into set above it."""
    part = fold(growth, growth.layers[0], _GROWING_SIDE, _depths(growth, opened), leads_on=False)
    centre = len(part.layers) - 1
    return replace(
        chops,
        layers=part.layers[:0:-1] + chops.layers,
        links=frozenset(
            {(centre - depth - 1, longer, word) for depth, word, longer in part.links}
            | {(centre + depth, word, shorter) for depth, word, shorter in chops.links}
        ),
        less_familiar=chops.less_familiar | part.less_familiar,
        folded=part.folded[:0:-1] + chops.folded,
        centre=centre,
        chains={(centre + link[0], *link[1:]): count for link, count in chops.chains.items()},
    )


def chain_through(
    tree: ChopTree, word_map: WordMap, word: str, keeping: Sequence[str] = ()
) -> Chain:
    """Return the best drawn chain through a word, following `keeping` while it leads there."""
    costs = tree.routes.costs
    links = sorted(link for link in word_map.links if link[0] >= (word_map.centre or 0))
    ways: dict[str, tuple[int, Chain]] = {word: (0, (word,))}
    for _, upper, lower in reversed(links):
        if lower in ways:
            detour = costs[lower] - min(map(costs.__getitem__, tree.links[upper]))
            offer = ways[lower][0] + detour, (upper, *ways[lower][1])
            ways[upper] = min(offer, ways.get(upper, offer))
    *kept, fork = [each for each in keeping if each in ways] or [tree.root]
    chain = [*kept, *ways[fork][1]]
    while onward := [lower for _, upper, lower in links if upper == chain[-1]]:
        usual = [each for each in onward if each in keeping and each not in tree.dead_ends]
        chain.append(min(usual or onward, key=tree.routes.order))
    return tuple(chain)


def name_on_branch(way: Sequence[str]) -> str:
    """Return the name that a branching map gives to the last word of this way down the tree."""
    return COPY.join(reversed(way))


def way_named(name: str) -> Chain:
    return tuple(reversed(name.split(COPY)))


def branches_along(chain: Chain) -> Chain:
    return tuple(name_on_branch(chain[: depth + 1]) for depth in range(len(chain)))


def branching_map(
    tree: ChopTree, ways: Collection[Chain], forks: Mapping[Chain, bool] | None = None
) -> WordMap:
    """Return a map with the last word of each way, which must come after the way to its parent."""
    names = {way: name_on_branch(way) for way in ways}
    depths = range(1, max(map(len, ways)) + 1)
    chains = {
        (len(way) - 2, names[way[:-1]], names[way]): tree.chains_from(way[-1])
        for way in ways
        if way[1:]
    }
    return WordMap(
        tuple(tuple(names[way] for way in ways if len(way) == depth) for depth in depths),
        frozenset(chains),
        frozenset(names[way] for way in ways if way[-1] in tree.less_familiar),
        frozenset(names[way] for way in ways if way[-1] in tree.dead_ends),
        folded=(0,) * len(depths),
        centre=0,
        is_growing=tree.is_growing,
        chains=chains,
        chain_count=tree.count,
        is_tree=True,
        forks={names[way]: is_open for way, is_open in (forks or {}).items()},
    )


def best_branches(tree: ChopTree, most_chains: int, *, prefers_everyday: bool = False) -> WordMap:
    """Return a branching map of the best chains."""
    best = tree.best(most_chains)
    everyday = [*filter(tree.less_familiar.isdisjoint, best)] if prefers_everyday else []
    chains = sorted(everyday or best) or [tree.finish([tree.root])]
    ways = dict.fromkeys(chain[:depth] for chain in chains for depth in range(1, len(chain) + 1))
    rest = f"These are the best {len(chains)} of {counted(tree.count, 'chain')}."
    return replace(branching_map(tree, ways), left_out=rest if tree.count > len(chains) else "")


def chain_maps(tree: ChopTree, chain: Chain, budget: Budget) -> dict[str, tuple[WordMap, Chain]]:
    """Return the maps to present with a chain."""
    return {
        "Tree": (pruned(best_branches(tree, _CHAINS_IN_A_TREE), ()), ()),
        "Map": (chop_map(tree, including=chain, budget=budget), chain),
    }
