"""Holds what is known of one row of a grid."""

from collections.abc import Sequence
from dataclasses import dataclass

UNKNOWN = "?"
UNKNOWN_MARKS = "?._"
_OPEN = "*"


@dataclass(frozen=True)
class Pattern:
    """A pattern is written `c??d`, or `c*` for C and any more letters, or `*` for any word."""

    letters: str = ""
    is_open: bool = False

    @classmethod
    def parse(cls, text: str) -> "Pattern":
        return cls(text.rstrip(_OPEN), text.endswith(_OPEN))

    def __str__(self) -> str:
        return self.letters + _OPEN if self.is_open else self.letters

    @property
    def word(self) -> str:
        """Return the whole word, or "" while any of it is unknown."""
        return "" if self.is_open or UNKNOWN in self.letters else self.letters

    @property
    def is_blank(self) -> bool:
        return not self.letters.strip(UNKNOWN)

    def letter(self, place: int) -> str:
        """Return the letter at this place, or "" if it is unknown."""
        return self.letters[place : place + 1].strip(UNKNOWN)

    def takes_length(self, length: int) -> bool:
        return length >= len(self.letters) if self.is_open else length == len(self.letters)

    def matches(self, word: str) -> bool:
        """Return whether the word fits. An unknown letter in `word` matches any."""
        pairs = zip(self.letters, word, strict=False)
        return self.takes_length(len(word)) and all(UNKNOWN in (a, b) or a == b for a, b in pairs)

    def with_letter(self, place: int, letter: str) -> "Pattern":
        """Return a copy with this letter at the place. An empty letter removes the place."""
        letters = self.letters[:place].ljust(place, UNKNOWN) + letter + self.letters[place + 1 :]
        return Pattern(letters, self.is_open)

    def filled_with(self, guess: "Pattern") -> "Pattern":
        """Return a copy with unknown letters taken from the guess, if its length fits."""
        mine = guess.letters.ljust(len(self.letters), UNKNOWN) if self.is_open else guess.letters
        if guess == BLANK or not self.takes_length(len(mine)):
            return self
        letters = "".join(self.letter(place) or letter for place, letter in enumerate(mine))
        return Pattern(letters, guess.is_open and self.is_open)

    def without(self, given: "Pattern") -> "Pattern":
        """Return the guess alone, by making the letters of `given` unknown again."""
        if self == given:
            return BLANK
        own = (UNKNOWN if given.letter(i) else letter for i, letter in enumerate(self.letters))
        return Pattern("".join(own), self.is_open)


BLANK = Pattern(is_open=True)


def fits(rows: Sequence[Pattern], words: Sequence[str]) -> bool:
    return len(rows) == len(words) and all(map(Pattern.matches, rows, words))
