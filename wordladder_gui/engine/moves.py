"""What one step may do to a word."""

from collections.abc import Iterable, Iterator
from enum import StrEnum


class Move(StrEnum):
    CHANGE = "change"
    ADD_REMOVE = "add-remove"
    REARRANGE = "rearrange"


Moves = frozenset[Move]
CHANGE_ONLY: Moves = frozenset({Move.CHANGE})


def changes(word: str, alphabet: Iterable[str]) -> Iterator[str]:
    for letter in alphabet:
        for place, old in enumerate(word):
            if letter != old:
                yield word[:place] + letter + word[place + 1 :]


def removals(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word))}


def additions(word: str, alphabet: Iterable[str]) -> set[str]:
    places = range(len(word) + 1)
    return {word[:place] + letter + word[place:] for letter in alphabet for place in places}


def differing_places(first: str, second: str) -> list[int]:
    return [place for place, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def extra_place(longer: str, shorter: str) -> int:
    """Where `longer` has the letter that `shorter` lacks."""
    return next((i for i, letter in enumerate(shorter) if letter != longer[i]), len(shorter))


def move_between(first: str, second: str) -> Move | None:
    """The one kind of move that joins the two words, if any does."""
    if len(first) != len(second):
        shorter, longer = sorted((first, second), key=len)
        return Move.ADD_REMOVE if shorter in removals(longer) else None
    different = len(differing_places(first, second))
    if different == 1:
        return Move.CHANGE
    return Move.REARRANGE if different and sorted(first) == sorted(second) else None


def new_places(before: str, after: str) -> list[int]:
    """The places in `after` that a step from `before` changed, added or rearranged."""
    move = move_between(before, after)
    if move is None or len(after) < len(before):
        return []
    if move is Move.ADD_REMOVE:
        return [extra_place(after, before)]
    return differing_places(before, after)
