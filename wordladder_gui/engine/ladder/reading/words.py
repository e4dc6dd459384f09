"""Reads a bare list of words or rows, with no prose or clues among them."""

import re
from collections.abc import Iterable

from ...words.letters import to_tiles
from ..pattern import UNKNOWN


def _as_words(text: str) -> str:
    """Undo the ways that people lay a grid out: numbered lines, spaced letters, dashes."""
    lines = [re.sub(r"^\s*\d+[.):]?\s", "", line) for line in text.strip().splitlines()]
    if len(lines) > 1 and all(len(part) == 1 for line in lines for part in line.split()):
        lines = ["".join(line.split()) for line in lines]
    text = " ".join(lines).replace("…", "...")
    # Dashes are unknown letters where they make a part as long as the first word.
    length = len(to_tiles(next(iter(split_words(text)), "")))
    return re.sub(
        r"[^\s,;]+",
        lambda part: (
            part[0].replace("-", UNKNOWN)
            if len(to_tiles(part[0])) == length > 1 and ">" not in part[0]
            else part[0]
        ),
        text,
    )


def split_words(text: str) -> list[str]:
    # A hyphen parts words only with space around it: WELL-WORN is a slip, not two rungs.
    return [part for part in re.split(r"(?:-+>|\s-+(?=\s)|[\s,;>›→–—])+", text) if part]


def read_rows(text: str) -> list[str]:
    """Return the words and patterns parted by spaces, commas, arrows or line ends."""
    parts = split_words(_as_words(text))
    if len(parts) == 3 and parts[1].lower() == "to" and len(parts[0]) != 2:
        del parts[1]
    return parts and [*parts[:-1], re.sub(r"^(\w+)\.$", r"\1", parts[-1])]


def several(items: Iterable[str]) -> tuple[str, ...]:
    """Return the items as a tuple. A lone string is split into words, not letters."""
    return tuple(split_words(items) if isinstance(items, str) else items)
