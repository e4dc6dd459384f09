"""Names the parts that a line of pasted text can play."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple


class Part(StrEnum):
    """A line that plays several parts is marked with the first of them."""

    WORD = "word"
    """The line gives a word, or some letters of one. It may have a clue too."""
    BLANK = "blank"
    """The line is an empty row. It may have a clue too."""
    CLUE = "clue"
    RULE = "rule"
    """The line gives a house rule or the length, or says that the clues are jumbled."""
    IGNORED = "ignored"


Parts = Mapping[int, Part]
"""These are the parts that the user has chosen, by line number from 0."""


class MarkedLine(NamedTuple):
    number: int
    text: str
    part: Part
    is_doubted: bool = False
    """A note about this line is one reason why the reading is not sure."""
