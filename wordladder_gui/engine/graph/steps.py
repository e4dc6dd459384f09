"""What one step may do to a word. `Move` is the table that every other part reads."""

from collections.abc import Callable, Collection, Container, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ..limits import BadInput
from ..words.letters import additions, capitals, changes, differing_places, extra_place, removals
from ..words.phrases import nth_letters
from .links import Linker, anagram_cliques, change_cliques, removal_pairs


@dataclass(frozen=True)
class StepKind:
    action: str
    """Completes "At each step, ...", and names the rule in the window."""
    joins: Callable[[str, str], bool]
    """Whether two different words are one such step apart."""
    near: Callable[[str, Sequence[str], Collection[str]], Iterable[str]]
    """From a word, a list and its alphabet: spellings that include all the word's neighbours."""
    links: Linker
    nudge: Callable[[str, str], str]
    """A hint on how the first word becomes the second, which names no new letter."""
    changes_length: bool = False
    keeps_order: bool = True


def _is_one_longer(longer: str, shorter: str) -> bool:
    return len(longer) == len(shorter) + 1 and shorter in removals(longer)


def _add_or_remove(source: str, word: str) -> str:
    if len(word) < len(source):
        return f"Remove a letter from {capitals(source)}."
    place = nth_letters([extra_place(word, source)])
    return f"Add a letter to {capitals(source)}: it will be {place}."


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
    """The first of these kinds of step that joins the two words, if any does."""
    allowed = (move for move in Move if move in moves and first != second)
    return next((move for move in allowed if move.kind.joins(first, second)), None)


def new_places(before: str, after: str) -> list[int]:
    """The places in `after` that a step from `before` changed, added or rearranged."""
    if move_between(before, after) is None or len(after) < len(before):
        return []
    if len(after) > len(before):
        return [extra_place(after, before)]
    return differing_places(before, after)
