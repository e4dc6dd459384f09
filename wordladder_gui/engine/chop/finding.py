"""Finds a word in a tree."""

from ..budget import Budget
from ..words.letters import to_text
from .tree import Chain, ChopTree, spending


def found_in(tree: ChopTree, typed: str, *, dead_ends: bool, budget: Budget) -> Chain:
    """Return the way down to the typed word, or to the first that begins with it, or ()."""
    words = (
        word for word in spending(tree.links, budget) if dead_ends or word not in tree.dead_ends
    )
    text = to_text(typed)  # The last letter typed may still lack its accent or vowel sign.
    begin_so = (word for word in words if word.startswith(typed) or to_text(word).startswith(text))
    way = [min(begin_so, key=lambda word: word != typed, default="")]
    if not way[0]:
        return ()
    for layer in tree.layers[: abs(len(tree.root) - len(way[0]))][::-1]:
        above = (word for word in spending(layer, budget) if way[-1] in tree.links[word])
        way.append(min(above, key=lambda word: (word in tree.less_familiar, word)))
    return tuple(way[::-1])
