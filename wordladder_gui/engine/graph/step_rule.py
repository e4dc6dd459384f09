"""Describes one step: letters out, letters in, where, which, and what becomes of their order."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from ..limits import MAX_LETTERS
from ..words.letters import capitals, differing_places, extra_place
from ..words.phrases import nth_letters, spelt, word_list

VOWEL, CONSONANT = "vowel", "consonant"
MIDDLE = MAX_LETTERS
"""As a place, this is the middle letter, or either of the middle two."""
Places = tuple[int, ...]


class Order(Enum):
    IN_PLACE = auto()
    """Each new letter takes an old one's place."""
    KEPT = auto()
    FREE = auto()


class Letters(NamedTuple):
    """The letters that leave a word, or those that arrive."""

    number: int = 0
    where: tuple[Places, ...] = ()
    """Each choice of places, or none for anywhere. Negative places count from the end."""
    which: str = ""
    """VOWEL, CONSONANT, one letter, or "" for any."""

    def places(self, length: int) -> Iterable[Places]:
        """Return each choice of places in a word of this length."""
        if not self.where:
            return combinations(range(length), self.number)
        if self.where == ((MIDDLE,),):
            return {((length - 1) // 2,), (length // 2,)}
        inside = (each for each in self.where if all(-length <= place < length for place in each))
        chosen = {tuple(sorted({place % length for place in each})) for each in inside}
        return [each for each in chosen if len(each) == self.number]

    def are_at(self, word: str, places: Places) -> bool:
        if self.which in (VOWEL, CONSONANT):
            vowels = vowel_places(word)
            return all((place in vowels) == (self.which == VOWEL) for place in places)
        return not self.which or all(word[place] == self.which for place in places)

    def rests(self, word: str) -> set[str]:
        """Return what may be left of the word without these letters."""
        return {
            "".join([letter for place, letter in enumerate(word) if place not in places])
            for places in self.places(len(word))
            if self.are_at(word, places)
        }


def is_vowel(letter: str) -> bool:
    return unicodedata.normalize("NFD", letter)[0] in "aeiouıæøœ"


def vowel_places(word: str) -> list[int]:
    """Return where the vowels are. Y is one in a word that has no other."""
    plain = [place for place, letter in enumerate(word) if is_vowel(letter)]
    return plain or [place for place, letter in enumerate(word) if letter == "y"]


class StepRule(NamedTuple):
    """Its numbers are exact: a step that could be made with fewer letters does not obey it."""

    out: Letters = Letters()
    into: Letters = Letters()
    """In place, these go where the others were, and have no `where` of their own."""
    order: Order = Order.KEPT
    or_fewer: bool = False
    """This is set for "Change the vowels", which gives no number."""

    @classmethod
    def of(cls, out: int, into: int, order: Order = Order.KEPT) -> "StepRule":
        return cls(Letters(out), Letters(into), order)

    @property
    def gain(self) -> int:
        return self.into.number - self.out.number

    @property
    def inverse(self) -> "StepRule":
        """The rule for the same step, taken backwards."""
        if self.order is not Order.IN_PLACE:
            return self._replace(out=self.into, into=self.out)
        out, into = self.out._replace(which=self.into.which), self.out._replace(where=())
        return self._replace(out=out, into=into)

    @property
    def exact_rules(self) -> list["StepRule"]:
        """The rules with exact numbers that together make up this one."""
        if not self.or_fewer:
            return [self]
        return [
            StepRule(self.out._replace(number=n), self.into._replace(number=n), self.order)
            for n in range(1, self.out.number + 1)
        ]

    @property
    def smaller(self) -> "StepRule | None":
        """The step with one letter fewer each way, whose pairs of words this rule leaves out."""
        out, into = self.out.number, self.into.number
        return StepRule.of(out - 1, into - 1, self.order) if out and into else None

    def joins(self, first: str, second: str) -> bool:
        if len(second) - len(first) != self.gain or first == second:
            return False
        out, into = self.out, self.into
        if self.order is Order.IN_PLACE:
            places = tuple(differing_places(first, second))
            return (
                (len(places) == out.number or (self.or_fewer and len(places) < out.number))
                and (not out.where or places in out.places(len(first)))
                and out.are_at(first, places)
                and into.are_at(second, places)
            )
        if self.order is Order.FREE:
            if sum(max(first.count(x) - second.count(x), 0) for x in {*first}) != out.number:
                return False
            rests = [sorted(rest) for rest in out.rests(first)]
            return any(sorted(rest) in rests for rest in into.rests(second))
        return self._shares_a_rest(first, second) and not (
            self.smaller and self.smaller._shares_a_rest(first, second)
        )

    def _shares_a_rest(self, first: str, second: str) -> bool:
        return not self.out.rests(first).isdisjoint(self.into.rests(second))

    def hides_its_place(self, first: str) -> bool:
        """Return whether a nudge would name a place that the rule itself leaves open."""
        if self.order is Order.IN_PLACE:
            return len([*self.out.places(len(first))]) > 1
        adds_one = (self.out.number, self.into.number, self.order) == (0, 1, Order.KEPT)
        return adds_one and len([*self.into.places(len(first) + 1)]) > 1

    def nudge(self, first: str, second: str) -> str:
        """Hint at how the first word becomes the second, and name no new letter."""
        name, out, into = capitals(first), self.out.number, self.into.number
        if self.order is Order.IN_PLACE:
            return f"Change {nth_letters(differing_places(first, second))} of {name}."
        if not out and not into:
            return f"Rearrange the letters of {name}."
        if self.order is Order.FREE and out == into:
            lost = word_list((Counter(first) - Counter(second)).elements())
            return f"Change the {lost} of {name}, and rearrange."
        text = f"Remove {some(out)} from {name}" if out else f"Add {some(into)} to {name}"
        text += f", then add {some(into)}" if out and into else ""
        if self.order is Order.FREE:
            return f"{text}, and rearrange."
        if (out, into) == (0, 1):
            return f"{text}: it will be {nth_letters([extra_place(second, first)])}."
        return f"{text}."


def some(number: int, noun: str = "letter") -> str:
    return f"a {noun}" if number == 1 else spelt(number, noun)
