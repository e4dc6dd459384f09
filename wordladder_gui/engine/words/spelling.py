"""Suggests what was meant by a word that looks like a slip of the fingers."""

from collections.abc import Iterator
from string import ascii_lowercase

from .letters import additions, capitals, removals
from .lexicon import Lexicon

_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {key: (row, x) for row, keys in enumerate(_KEYBOARD) for x, key in enumerate(keys)}
# Each row of keys sits a little to the right of the one above.
_NEXT_KEYS = ((0, -1), (0, 1), (1, -1), (1, 0), (-1, 0), (-1, 1))
_VOWELS = "aeiouy"


def _confusable(letter: str) -> Iterator[str]:
    if letter in _VOWELS:
        yield from _VOWELS
    if letter in _KEYS:
        row, x = _KEYS[letter]
        for key, (other_row, other_x) in _KEYS.items():
            if (other_row - row, other_x - x) in _NEXT_KEYS:
                yield key


def suggest_spelling(lexicon: Lexicon, word: str, *, same_length: bool = False) -> str | None:
    """Return an everyday word one likely slip away, or None. A real word gets None."""
    if len(word) < 3 or lexicon.accepts(word):
        return None
    places = range(len(word))
    slips = [{word[:i] + word[i + 1] + word[i] + word[i + 2 :] for i in places[:-1]}]
    if not same_length:
        slips.append(removals(word) | additions(word, ascii_lowercase))
    slips.append({word[:i] + key + word[i + 1 :] for i in places for key in _confusable(word[i])})
    for candidates in slips:
        everyday = (
            other for other in candidates if other in lexicon and lexicon.is_everyday(other)
        )
        if likely := [other for other in everyday if not lexicon.facts(other)["double"]]:
            return lexicon.by_familiarity(likely)[0]
    return None


def unlisted_note(word: str, suggestion: str | None) -> str:
    note = f"{capitals(word)} is not in this word list, so it is taken as you typed it."
    return f"{note} Did you mean {capitals(suggestion)}?" if suggestion else note
