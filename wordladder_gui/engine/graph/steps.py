"""Defines what one step may do to a word. `Move` is the table that every other part reads."""

from collections import Counter
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from ..limits import BadInput
from ..words.letters import additions, changes, differing_places, extra_place, removals
from .instructions import in_words
from .links import (
    Linker,
    anagram_cliques,
    change_cliques,
    changed_anagram_pairs,
    removal_pairs,
    shorter_anagram_pairs,
)
from .rule_arcs import two_change_pairs
from .step_rule import Letters, Order, StepRule


class StepKind(NamedTuple):
    action: str
    """This completes "At each step, ...", and names the rule in the window."""
    rule: StepRule
    """A step of this kind obeys this rule, forwards or backwards."""
    near: Callable[[str, Sequence[str], Collection[str]], Iterable[str]]
    """Given a word, a list and its alphabet, this gives spellings that include every neighbour."""
    links: Linker
    includes: str = ""
    """This kind takes in all the steps of the kind named here, whose links need not be made."""

    @property
    def keeps_order(self) -> bool:
        return self.rule.order is not Order.FREE

    def rule_from(self, first: str, second: str) -> StepRule:
        return self.rule.inverse if len(second) < len(first) else self.rule

    def joins(self, first: str, second: str) -> bool:
        return self.rule.joins(*sorted((first, second), key=len))

    def nudge(self, first: str, second: str) -> str:
        return self.rule_from(first, second).nudge(first, second)


def _with_two_new_letters(word: str, words: Sequence[str], _: Collection[str]) -> Iterator[str]:
    letters = frozenset(word)
    return (each for each in words if len(each) == len(word) and len({*each} - letters) < 3)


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
        StepRule.of(1, 1, Order.IN_PLACE),
        near=lambda word, _, alphabet: changes(word, alphabet),
        links=change_cliques,
    )  # fmt: skip
    ADD_REMOVE = "add-remove", StepKind(
        "add or remove one letter",
        StepRule.of(0, 1),
        near=lambda word, _, alphabet: removals(word) | additions(word, alphabet),
        links=removal_pairs,
    )  # fmt: skip
    REARRANGE = "rearrange", StepKind(
        "rearrange the letters",
        StepRule.of(0, 0, Order.FREE),
        near=lambda word, words, _: filter(frozenset(word).issuperset, words),
        links=anagram_cliques,
    )  # fmt: skip
    CHANGE_REARRANGE = "change-rearrange", StepKind(
        "change one letter and rearrange",
        StepRule.of(1, 1, Order.FREE),
        near=_with_one_new_letter,
        links=changed_anagram_pairs,
        includes="change",
    )  # fmt: skip
    ADD_REARRANGE = "add-rearrange", StepKind(
        "add or remove one letter and rearrange",
        StepRule.of(0, 1, Order.FREE),
        near=_with_one_new_letter,
        links=shorter_anagram_pairs,
        includes="add-remove",
    )  # fmt: skip
    CHANGE_TWO = "change-two", StepKind(
        "change two letters",
        StepRule.of(2, 2, Order.IN_PLACE),
        near=_with_two_new_letters,
        links=two_change_pairs,
    )  # fmt: skip


Moves = frozenset[Move]
CHANGE_ONLY: Moves = frozenset({Move.CHANGE})
# Two changes join too many words to be guessed at: they count only where a rule allows them.
_TELLING: Moves = frozenset(Move) - {Move.CHANGE_TWO}


def move_named(name: str) -> Move:
    try:
        return Move(name)
    except ValueError:
        known = ", ".join(Move)
        raise BadInput(f"“{name}” is not a kind of step: choose from {known}.", "moves") from None


@cache
def lengths_vary(moves: Moves) -> bool:
    return any(move.kind.rule.gain for move in moves)


def rules_of(moves: Moves) -> list[StepRule]:
    rules = (move.kind.rule for move in Move if move in moves)
    return [*dict.fromkeys(each for rule in rules for each in (rule, rule.inverse))]


def move_between(first: str, second: str, moves: Container[Move] = _TELLING) -> Move | None:
    """Return the first of these kinds of step that joins the two words, if any does."""
    allowed = (move for move in Move if move in moves and first != second)
    return next((move for move in allowed if move.kind.joins(first, second)), None)


def linkers_for(moves: Moves) -> list[Linker]:
    included = {move.kind.includes for move in moves}
    return [move.kind.links for move in Move if move in moves and move not in included]


def links_may_repeat(moves: Moves) -> bool:
    """Return whether two of these kinds can join one pair, as SALT and SLAT are joined."""
    return Move.CHANGE_TWO in moves and not moves.isdisjoint(
        {Move.REARRANGE, Move.CHANGE_REARRANGE}
    )


def new_places(before: str, after: str, rule: StepRule | None = None) -> list[int]:
    """Return the places in `after` that a step from `before` changed, added or rearranged.

    `rule` is the rule that the step obeys, where that is known.
    """
    if rule and rule.order is Order.IN_PLACE:
        return differing_places(before, after)
    if move_between(before, after) is None or len(after) < len(before):
        return []
    if len(after) > len(before):
        return [extra_place(after, before)]
    places, gained = differing_places(before, after), Counter(after) - Counter(before)
    return [place for place in places if after[place] in gained][:1] or places


def instruction(before: str, after: str) -> str:
    """Return what a worksheet would print in place of a clue, or "" if no kind of step fits."""
    move = move_between(before, after, tuple(Move))
    if move is None:
        return ""
    rule = move.kind.rule_from(before, after)
    if move is Move.CHANGE:
        (place,) = differing_places(before, after)
        rule = rule._replace(out=Letters(1, ((-1 if place == len(after) - 1 else place,),)))
    return in_words(rule)
