"""What is said of one guess."""

from enum import Enum, auto
from typing import NamedTuple


class Mark(Enum):
    RIGHT = auto()
    DOUBTED = auto()
    """A true word and step, which the matcher thinks may not fit its clue."""
    LEADS_NOWHERE = auto()
    WRONG = auto()


class Verdict(NamedTuple):
    mark: Mark
    text: str = ""
