"""Defines what one step may do to a word. `Move` is the table that every other part reads."""

from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from ..limits import BadInput
from ..words.letters import additions, capitals, changes, differing_places, extra_place, removals
from ..words.phrases import nth_letters
from .links import (
    Linker,
    anagram_cliques,
    change_cliques,
    changed_anagram_pairs,
    removal_pairs,
    shorter_anagram_pairs,
)


class StepKind(NamedTuple):
    action: str
    """This completes "At each step, ...", and names the rule in the window."""
    joins: Callable[[str, str], bool]
    """This says whether two different words are one such step apart."""
    near: Callable[[str, Sequence[str], Collection[str]], Iterable[str]]
    """Given a word, a list and its alphabet, this gives spellings that include every neighbour."""
    links: Linker
    nudge: Callable[[str, str], str]
    """This hints at how the first word becomes the second, and names no new letter."""
    changes_length: bool = False
    keeps_order: bool = True
    includes: str = ""
    """This kind takes in all the steps of the kind named here, whose links need not be made."""


def _is_one_longer(longer: str, shorter: str) -> bool:
    return len(longer) == len(shorter) + 1 and shorter in removals(longer)


def _add_or_remove(source: str, word: str) -> str:
    if len(word) < len(source):
        return f"Remove a letter from {capitals(source)}."
    place = nth_letters([extra_place(word, source)])
    return f"Add a letter to {capitals(source)}: it will be {place}."


def _exchanged(source: str, word: str) -> tuple[int, int]:
    old, new = Counter(source), Counter(word)
    return (old - new).total(), (new - old).total()


def _lost(source: str, word: str) -> str:
    return capitals("".join(Counter(source) - Counter(word)))


def _with_one_new_letter(word: str, words: Sequence[str], _: Collection[str]) -> Iterator[str]:
    letters = frozenset(word)
    return (each for each in words if abs(len(each) - len(word)) < 2 and len({*each} - letters) < 2)


class Move(StrEnum):
    kind: StepKind

    def __new__(cls, name: str, *kind: StepKind) -> "Move":
        move = str.__new__(cls, name)
        move._value_, (move.kind,) = name, kind
        return move

    CHANGE = "change", StepKind(
        "change one letter",
        joins=lambda a, b: len(a) == len(b) and len(differing_places(a, b)) == 1,
        near=lambda word, _, alphabet: changes(word, alphabet),
        links=change_cliques,
        nudge=lambda a, b: f"Change {nth_letters(differing_places(a, b))} of {capitals(a)}.",
    )  # fmt: skip
    ADD_REMOVE = "add-remove", StepKind(
        "add or remove one letter",
        joins=lambda a, b: _is_one_longer(a, b) or _is_one_longer(b, a),
        near=lambda word, _, alphabet: removals(word) | additions(word, alphabet),
        links=removal_pairs,
        nudge=_add_or_remove,
        changes_length=True,
    )  # fmt: skip
    REARRANGE = "rearrange", StepKind(
        "rearrange the letters",
        joins=lambda a, b: sorted(a) == sorted(b),
        near=lambda word, words, _: filter(frozenset(word).issuperset, words),
        links=anagram_cliques,
        nudge=lambda a, _: f"Rearrange the letters of {capitals(a)}.",
        keeps_order=False,
    )  # fmt: skip
    CHANGE_REARRANGE = "change-rearrange", StepKind(
        "change one letter and rearrange",
        joins=lambda a, b: _exchanged(a, b) == (1, 1),
        near=_with_one_new_letter,
        links=changed_anagram_pairs,
        nudge=lambda a, b: f"Change the {_lost(a, b)} of {capitals(a)}, and rearrange.",
        keeps_order=False,
        includes="change",
    )  # fmt: skip
    ADD_REARRANGE = "add-rearrange", StepKind(
        "add or remove one letter and rearrange",
        joins=lambda a, b: sum(_exchanged(a, b)) == 1,
        near=_with_one_new_letter,
        links=shorter_anagram_pairs,
        nudge=lambda a, b: (
            f"{'Add a letter to' if len(b) > len(a) else 'Remove a letter from'} {capitals(a)}, "
            "and rearrange."
        ),
        changes_length=True,
        keeps_order=False,
        includes="add-remove",
    )  # fmt: skip


Moves = frozenset[Move]
CHANGE_ONLY: Moves = frozenset({Move.CHANGE})


def move_named(name: str) -> Move:
    try:
        return Move(name)
    except ValueError:
        known = ", ".join(Move)
        raise BadInput(f"“{name}” is not a kind of step: choose from {known}.", "moves") from None


def lengths_vary(moves: Moves) -> bool:
    return any(move.kind.changes_length for move in moves)


def move_between(first: str, second: str, moves: Container[Move] = tuple(Move)) -> Move | None:
    """Return the first of these kinds of step that joins the two words, if any does."""
    allowed = (move for move in Move if move in moves and first != second)
    return next((move for move in allowed if move.kind.joins(first, second)), None)


def linkers_for(moves: Moves) -> list[Linker]:
    included = {move.kind.includes for move in moves}
    return [move.kind.links for move in Move if move in moves and move not in included]


def new_places(before: str, after: str) -> list[int]:
    """Return the places in `after` that a step from `before` changed, added or rearranged."""
    if move_between(before, after) is None or len(after) < len(before):
        return []
    if len(after) > len(before):
        return [extra_place(after, before)]
    places, gained = differing_places(before, after), Counter(after) - Counter(before)
    return [place for place in places if after[place] in gained][:1] or places


def instruction(before: str, after: str) -> str:
    """Return what a worksheet would print in place of a clue."""
    move, places = move_between(before, after), new_places(before, after)
    if move is None or sorted(before) == sorted(after):
        return "Rearrange the letters" if move else ""
    verb = "Change" if len(after) == len(before) else "Add" if places else "Remove"
    if not move.kind.keeps_order:
        return f"{verb} a letter and rearrange"
    if verb != "Change":
        return f"{verb} a letter"
    return (
        "Change the last letter" if places == [len(after) - 1] else f"Change {nth_letters(places)}"
    )
