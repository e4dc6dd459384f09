"""Words in layers, with the links between neighbouring layers: what a map shows."""

from dataclasses import dataclass

MOST_WORDS_ON_A_MAP = 300


@dataclass(frozen=True)
class WordMap:
    layers: tuple[tuple[str, ...], ...]
    links: frozenset[tuple[int, str, str]]
    """(layer of the upper word, upper word, word in the next layer)."""
    less_familiar: frozenset[str] = frozenset()
    dead_ends: frozenset[str] = frozenset()
    left_out: str = ""
    """A sentence, where only the best part is here."""
