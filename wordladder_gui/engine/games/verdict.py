"""What is said of one guess."""

from enum import Enum, auto
from typing import NamedTuple

from ..words.letters import capitals

ONLY_A_GUESS = "We cannot answer this clue, so these hints are only a guess."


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


FITS = Verdict(Mark.RIGHT, "Fits its clue")
CANNOT_TELL = Verdict(Mark.UNSURE, "Cannot tell if it fits")


def does_not_fit(word: str) -> Verdict:
    return Verdict(Mark.DOUBTED, f"{capitals(word)} does not seem to fit")


def not_the_setters(word: str) -> Verdict:
    return Verdict(Mark.DOUBTED, f"{capitals(word)} is not the setter’s word")
