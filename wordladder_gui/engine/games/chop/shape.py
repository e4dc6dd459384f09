"""What the board draws: rows of words, some still blank, and the lines between them."""

from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from ...ladder.pattern import UNKNOWN
from ...maps.layout import lay_out
from ...maps.word_map import WordMap
from ..game import Words
from .attempt import ChopAttempt
from .links import chops_among

MOST_WORDS_TO_DRAW = 30


class Shape(NamedTuple):
    layers: tuple[Words, ...] = ()
    links: tuple[tuple[str, str], ...] = ()
    is_counted: bool = False
    """Whether the tree is too big to draw, so that each length shows a count and no blanks."""


@lru_cache(maxsize=4)
def tree_shape(words: Words, rearranges: bool) -> Shape:
    """Set out a tree's words, which are given from the top down, so that few lines cross."""
    layers = tuple(tuple(sorted(layer)) for _, layer in groupby(words, len))
    if len(words) > MOST_WORDS_TO_DRAW:
        return Shape(layers, is_counted=True)
    chops = chops_among(words, rearranges)
    links = tuple((upper, lower) for upper in words for lower in chops[upper])
    numbered = frozenset((len(words[0]) - len(upper), upper, lower) for upper, lower in links)
    return Shape(lay_out(WordMap(layers, numbered)).layers, links)


def chain_shape(attempt: ChopAttempt, goal: int, hinted: str) -> Shape:
    """Set out a growing chain, with a blank row for each length up to the goal."""
    lengths = range(len(attempt.path[-1]) + 1, goal + 1)
    chain = *attempt.path, *(hinted if len(hinted) == n else UNKNOWN * n for n in lengths)
    return Shape(tuple((word,) for word in chain), tuple(pairwise(chain)))
