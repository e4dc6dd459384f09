"""Cuts text into the tokens that the vector table knows."""

import re
import zlib
from collections.abc import Iterator, Sequence

from ..words.letters import fold, plain

BLANK_TOKEN = "_"
_BLANK = re.compile(r"_+|-{2,}|[–—]{2,}|…|\.{3,}")
_SMALL_WORDS = frozenset("a an the of and or to in one s your my his her is".split())  # noqa: SIM905
_PIECE = re.compile(r"[a-z]+|\d+|[_!?]")


def words_in(text: str) -> list[str]:
    return _PIECE.findall(_BLANK.sub(f" {BLANK_TOKEN} ", plain(fold(text))))


class Tokens:
    def __init__(self, vocabulary: Sequence[str]) -> None:
        """As in WordPiece, a token such as `##ing` continues a word."""
        self._numbers = {token: number for number, token in enumerate(vocabulary)}

    def __call__(self, text: str) -> list[int]:
        return [number for word in words_in(text) for number in self._pieces(word)]

    def _pieces(self, word: str) -> Iterator[int]:
        start = 0
        while start < len(word):
            prefix = "##" if start else ""
            for end in range(min(len(word), start + 20), start, -1):
                if (number := self._numbers.get(prefix + word[start:end])) is not None:
                    yield number
                    break
            start = end


def beside(words: Sequence[str], place: int) -> list[int]:
    """Return a code for the nearest word on each side, within three, skipping small words."""
    sides = words[max(place - 3, 0) : place][::-1], words[place + 1 : place + 4]
    nearest = (next((word for word in side if word not in _SMALL_WORDS), "") for side in sides)
    return [
        zlib.crc32(f"{side} {word}".encode()) & 0xFFFF
        for side, word in enumerate(nearest)
        if word.isalpha()
    ]
