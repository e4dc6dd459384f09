"""Pairs of words that mean something together. A line is `fire wood: fuel for the hearth`."""

from pathlib import Path
from typing import NamedTuple


class Pair(NamedTuple):
    start: str
    end: str
    theme: str
    kind: str


def read_pairs(*files: Path) -> list[Pair]:
    """Each pair once, whichever way round."""
    pairs: dict[frozenset[str], Pair] = {}
    for file in files:
        for line in file.read_text("utf-8").splitlines():
            ends, theme = line.split(": ", 1)
            start, end = ends.split()
            pairs.setdefault(frozenset((start, end)), Pair(start, end, theme, file.stem))
    return list(pairs.values())
