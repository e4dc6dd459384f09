"""Holds what a map shows: words in layers, and the links between neighbouring layers."""

from collections.abc import Sequence
from dataclasses import dataclass

MOST_WORDS_ON_A_MAP = 300
COPY = "#"
"""A word that is drawn on several branches is followed by this and a number."""
PASSING = "|"
"""This and a word mark where that word's lines pass through a layer without stopping."""


@dataclass(frozen=True)
class WordMap:
    layers: tuple[tuple[str, ...], ...]
    links: frozenset[tuple[int, str, str]]
    """A link is (the upper word's layer, the upper word, a word in the next layer)."""
    less_familiar: frozenset[str] = frozenset()
    dead_ends: frozenset[str] = frozenset()
    left_out: str = ""
    """This sentence says what is missing, if only the best part is here."""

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
