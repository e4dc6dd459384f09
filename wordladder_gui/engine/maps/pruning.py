"""Cuts a branching tree down to the best branches that fit a width."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from .folding import width_of
from .tidy import tidy_middles
from .word_map import WordMap, word_of

PICTURE_WIDTH = 115
"""A picture as wide as this many letters can be read on a sideways page, or across a room."""
_MOST_MISFITS = 12


def pruned(tree: WordMap, path: Sequence[str], width: float = PICTURE_WIDTH) -> WordMap:
    """Return the path and the best other branches that fit, with the rest counted as folded.

    The width is in letters. A tree that fits, or a map that is no tree, is returned as it is.
    """
    if not tree.is_tree or breadth(tree) <= width:
        return tree
    ways_in = {link[2]: link for link in tree.links}
    ways, detours = {tree.layers[0][0]: tree.layers[0]}, Counter[str]()
    for layer in tree.layers[1:]:
        elders = Counter[str]()
        for word in sorted(
            layer, key=lambda w: (w in tree.less_familiar, -tree.chains[ways_in[w]])
        ):
            parent = ways_in[word][1]
            ways[word], detours[word] = (*ways[parent], word), detours[parent] + elders[parent]
            elders[parent] += 1
    places = {word: place for layer in tree.layers for place, word in enumerate(layer)}

    def only(words: set[str]) -> WordMap:
        layers: list[list[str]] = [[] for _ in range(max(len(ways[word]) for word in words))]
        for word in sorted(words, key=places.__getitem__):
            layers[len(ways[word]) - 1].append(word)
        return replace(
            tree,
            layers=tuple(map(tuple, layers)),
            links=frozenset(ways_in[word] for word in words if word in ways_in),
            less_familiar=tree.less_familiar & words,
            dead_ends=tree.dead_ends & words,
            folded=tuple(
                len(whole) + folded - len(kept)
                for whole, folded, kept in zip(tree.layers, tree.folded, layers, strict=False)
            ),
            spine=(),
        )

    tips = ways.keys() - {link[1] for link in tree.links}
    kept, misfits = {*tree.layers[0], *ways.keys() & path}, 0
    for tip in sorted(tips, key=lambda word: (detours[word], -len(ways[word]), word)):
        if breadth(only(more := kept.union(ways[tip]))) <= width:
            kept = more
        elif (misfits := misfits + 1) > _MOST_MISFITS:
            break
    return only(kept)


def breadth(tree: WordMap) -> float:
    """Estimate a tree's width in letters, with its "+N more" buttons."""
    widths = {name: width_of([word_of(name)], False) + 1 for each in tree.layers for name in each}
    middles = tidy_middles(tree, widths)
    left = min(middles[name] - widths[name] / 2 for name in widths)
    return max(
        middles[name] + widths[name] / 2 + button - left
        for layer, button in zip(
            tree.layers, (width_of((), n > 0) for n in tree.folded), strict=True
        )
        for name in layer
    )
