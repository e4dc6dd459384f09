"""A hint, kept as data. Each game puts its own into words."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from ..limits import MAX_STEPS
from ..storable import Storable, Tiles
from ..words.letters import is_word


class HintKind(StrEnum):
    CLUE = "clue"
    STEP = "step"
    MEANING = "meaning"
    LETTER = "letter"
    WORD = "word"
    MOVED = "moved"
    FINISHERS = "finishers"
    TAKE_OUT = "take-out"
    TAKEN_OUT = "taken-out"


@dataclass(frozen=True)
class Hint(Storable):
    """A hint names words and not rungs, so it stays true when rungs come and go."""

    kind: HintKind
    word: Tiles
    """The word hinted at, or the entry to take out."""
    source: Tiles = ""
    """The word on the board that the hint starts from."""
    place: int = 0
    answer: tuple[Tiles, ...] = ()
    """The ladder that it leads to. Later hints stay with that for as long as they can."""
    clue: str = ""
    """The jumbled clue that it is about, whichever row that is on."""
    is_probable: bool = False
    """Whether it rests on the clue matcher, which can be wrong."""

    def checked(self) -> Self:
        if not (0 <= self.place <= MAX_STEPS and all(map(is_word, self.answer))):
            raise ValueError(self)
        return self
