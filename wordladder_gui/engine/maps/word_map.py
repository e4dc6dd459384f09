"""Holds what a map shows: words in layers, and the links between neighbouring layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

COPY = "#"
"""A word that is drawn on several branches is followed by this and the name of its branch."""
PASSING = "|"
"""This and a word mark where that word's lines pass through a layer without stopping."""

Place = tuple[int, str]
"""A place is a layer and a word, since a fixed-length grid can have a word in two layers."""
Link = tuple[int, str, str]
"""A link is a layer, a word in it, and a word in the next layer."""


@dataclass(frozen=True)
class WordMap:
    layers: tuple[tuple[str, ...], ...]
    links: frozenset[Link]
    less_familiar: frozenset[str] = frozenset()
    dead_ends: frozenset[str] = frozenset()
    left_out: str = ""
    """This sentence says what is missing, other than the folded words."""
    folded: tuple[int, ...] = ()
    """Each layer leaves out this many words. It is empty until the map is ready to draw."""
    centre: int | None = None
    """On a map of chops, this layer has the first word. Any earlier layers grow from it."""
    is_growing: bool = False
    """Each layer is a letter longer than the last, and is drawn above it."""
    chains: Mapping[Link, int] = field(default_factory=dict)
    """This many chains run along each link."""
    chain_count: int = 0
    """There are this many chains in all, drawn or not."""
    stubs: frozenset[str] = frozenset()
    """These dead ends hang from one word each, and nothing is drawn beyond them."""
    is_tree: bool = False
    """Each word but the first has one link from the layer before."""
    forks: Mapping[str, bool] = field(default_factory=dict)
    """These words of a tree can be opened and closed. Each says whether it is open."""
    spine: tuple[str, ...] = ()
    """These words of a tree go in a straight line, so that they can all be seen at once."""

    @cached_property
    def stuck(self) -> frozenset[str]:
        """Return the dead ends at which a drawn line stops."""
        return self.dead_ends - {link[1] for link in self.links} - {*self.layers[self.centre or 0]}

    def path_of(self, words: Sequence[str]) -> tuple[str, ...]:
        """Return the ladder with a PASSING mark for each layer it skips, or () if it cannot fit."""
        for cut, (word, layer) in enumerate(zip(words, self.layers[1:], strict=False), 1):
            if PASSING + word in layer and len(words) < len(self.layers):
                return (
                    *words[:cut],
                    *[PASSING + word] * (len(self.layers) - len(words)),
                    *words[cut:],
                )
        return tuple(words) if len(words) == len(self.layers) else ()

    def has_path(self, path: Sequence[str]) -> bool:
        """Return whether the path, which begins at the centre or at the top, is drawn whole."""
        return self.links.issuperset(links_along(path, self.centre or 0))


def links_along(path: Sequence[str], first_layer: int = 0) -> list[Link]:
    return [(depth, *pair) for depth, pair in enumerate(pairwise(path), first_layer)]


def word_of(name: str) -> str:
    """Return the word that a name on a map stands for."""
    return name.partition(COPY)[0]
