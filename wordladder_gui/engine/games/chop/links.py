"""Joins some words by their chops, and finds a chain among them. It needs no word list."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from ...words.letters import removals
from ..game import Words

Links = Mapping[str, Sequence[str]]
"""The words that each word leads to."""


def letters_of(word: str, rearranges: bool) -> str:
    """Return the word, or its letters in order where they may be rearranged."""
    return "".join(sorted(word)) if rearranges else word


def chops_among(words: Iterable[str], rearranges: bool = False) -> Links:
    """Return, for each word, those of the others that are one chop away, in the order given."""
    order = {word: number for number, word in enumerate(words)}
    alike: dict[str, list[str]] = {}
    for word in order:
        alike.setdefault(letters_of(word, rearranges), []).append(word)

    def chopped(word: str) -> list[str]:
        lefts = removals(letters_of(word, rearranges))
        return sorted((w for left in lefts for w in alike.get(left, ())), key=order.__getitem__)

    return {word: chopped(word) for word in order}


def furthest_chain(first: str, links: Links, cost: Callable[[str], int] = lambda _: 0) -> Words:
    """Return the longest chain from a word. Of equals, it is the cheapest, and then the first."""

    @cache
    def way_from(word: str) -> tuple[int, Words]:
        ways = map(way_from, links[word])
        price, rest = min(ways, key=lambda way: (-len(way[1]), way[0]), default=(0, ()))
        return price + cost(word), (word, *rest)

    return way_from(first)[1]
