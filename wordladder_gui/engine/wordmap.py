"""Words in layers, with the links between neighbouring layers: what a map shows."""

from collections.abc import Sequence
from dataclasses import dataclass

MOST_WORDS_ON_A_MAP = 300
COPY = "#"
"""After a word, with a number, it tells apart the places that one word has in a tree."""
PASSING = "|"
"""Before a word, it stands for that word's lines as they pass a layer by."""


@dataclass(frozen=True)
class WordMap:
    layers: tuple[tuple[str, ...], ...]
    links: frozenset[tuple[int, str, str]]
    """(layer of the upper word, upper word, word in the next layer)."""
    less_familiar: frozenset[str] = frozenset()
    dead_ends: frozenset[str] = frozenset()
    left_out: str = ""
    """A sentence, where only the best part is here."""

    def path_of(self, words: Sequence[str]) -> tuple[str, ...]:
        """A place in every layer for a ladder that passes some by, or nothing if it has none."""
        for cut, (word, layer) in enumerate(zip(words, self.layers[1:], strict=False), 1):
            if PASSING + word in layer and len(words) < len(self.layers):
                return (
                    *words[:cut],
                    *[PASSING + word] * (len(self.layers) - len(words)),
                    *words[cut:],
                )
        return tuple(words) if len(words) == len(self.layers) else ()
