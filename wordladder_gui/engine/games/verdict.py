"""What is said of one guess."""

from enum import Enum, auto
from typing import NamedTuple


class Mark(Enum):
    RIGHT = auto()
    UNSURE = auto()
    """We cannot tell whether the word fits its clue."""
    DOUBTED = auto()
    """The word does not seem to fit its clue."""
    LEADS_NOWHERE = auto()
    WRONG = auto()


class Verdict(NamedTuple):
    mark: Mark
    text: str = ""
