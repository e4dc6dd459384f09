"""Reads pairs of words that go together. A line is `fire wood: fuel for the hearth`."""

from pathlib import Path
from typing import NamedTuple


class Pair(NamedTuple):
    start: str
    end: str
    theme: str
    kind: str


def read_pairs(*files: Path) -> list[Pair]:
    """Return the files' pairs. A pair that comes again, either way round, is left out."""
    pairs: dict[frozenset[str], Pair] = {}
    for file in files:
        for line in file.read_text("utf-8").splitlines():
            ends, theme = line.split(": ", 1)
            start, end = ends.split()
            pairs.setdefault(frozenset((start, end)), Pair(start, end, theme, file.stem))
    return list(pairs.values())
