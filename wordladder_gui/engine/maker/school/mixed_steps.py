"""Finds the steps between some words that one plain instruction can describe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha1
from operator import eq

from ...graph.instructions import in_words
from ...graph.step_rule import VOWEL, Letters, Order, StepRule, is_vowel, vowel_places
from ...words.ages import AGES
from ...words.letters import to_text

MOST_LETTERS_MOVED = 5
_MOST_INNER_LETTERS = 2
_LEAST_TO_REARRANGE = 3
_PLACES_WITH_A_NAME = 9
_REARRANGE = StepRule.of(0, 0, Order.FREE)
_MOST_BAD_LUCK = 6


class Steps:
    """Joins words by mixed steps that move up to `most` letters, or, with 0, by single changes."""

    def __init__(self, words: Iterable[str], most: int, age: int | None = None) -> None:
        self._most, self._age = most, age
        self._sharing: dict[str, list[str]] = defaultdict(list)
        for word in words:
            for key in _keys(word, most):
                self._sharing[key].append(word)
        self.beside = cache(self._beside)
        self._easy_keys = cache(lambda word: {*_keys(word, min(most, 1))})

    def is_easy(self, first: str, second: str) -> bool:
        """Return whether a step that moves one letter, or only rearranges, joins the words."""
        return not self._easy_keys(first).isdisjoint(self._easy_keys(second))

    def _beside(self, word: str) -> dict[str, StepRule]:
        """Return the words one step from this one, each with the rule for that step."""
        keys = _keys(word, self._most)
        near = {other for key in keys for other in self._sharing.get(key, ())}
        rules = ((other, rule_between(word, other)) for other in sorted(near - {word}))
        return {
            other: rule
            for other, rule in rules
            if rule and self._suits(rule) and not _only_adds_s(word, other)
        }

    def _suits(self, rule: StepRule) -> bool:
        """Say whether the age can read the rule. "Take away a letter, then add two" is hard."""
        return not (self._age == AGES[0] and _has_two_parts(rule))


def _keys(word: str, most: int) -> Iterator[str]:
    """Yield what a step may leave of the word. Words that are a step apart share a key."""
    yield from (f"{word[:place]}?{word[place + 1 :]}" for place in range(len(word)))
    if most > 0:
        # An added letter fills a gap in the shorter word.
        yield from (f"{word[:place]}?{word[place:]}" for place in range(len(word) + 1))
        yield "".join(sorted(word))
    if most > 1:
        yield from (f"{word[:place]}??{word[place + 2 :]}" for place in range(1, len(word) - 2))
        for kept in range(max(len(word) // 2 + 1, len(word) - most), len(word) + 1):
            yield from (f"{word[:kept]}>", f"<{word[-kept:]}")


def _only_adds_s(first: str, second: str) -> bool:
    return second in (f"{first}s", f"{first}es") or first in (f"{second}s", f"{second}es")


def rule_between(first: str, second: str) -> StepRule | None:
    """Return the plainest rule for the step, or None if it has no plain one."""
    head = _same_start(first, second)
    tail = _same_start(first[head:][::-1], second[head:][::-1])
    old, new = first[head : len(first) - tail], second[head : len(second) - tail]
    if len(old) == len(new) == 1:
        return _change_at(first, second, head)
    if len(first) >= _LEAST_TO_REARRANGE and sorted(old) == sorted(new):
        return _REARRANGE
    keeps_enough = 2 * (head + tail) > max(len(first), len(second))
    # An instruction's numbers are exact, so no letter may go and come back.
    is_exact = not any(map(eq, old, new)) if len(old) == len(new) else set(old).isdisjoint(new)
    most = _MOST_INNER_LETTERS if head and tail else MOST_LETTERS_MOVED
    if not (keeps_enough and is_exact) or max(len(old), len(new)) > most:
        return None
    if head and tail:
        return _inner_rule(head, len(old), len(new))
    return _edge_rule(len(old), len(new), at_end=bool(head))


def _same_start(first: str, second: str) -> int:
    """Return how many letters the words begin with in common."""
    for place, (own, other) in enumerate(zip(first, second, strict=False)):
        if own != other:
            return place
    return min(len(first), len(second))


def _change_at(first: str, second: str, place: int) -> StepRule:
    if is_vowel(second[place]) and is_vowel(first[place]) and vowel_places(first) == [place]:
        return StepRule(Letters(1, which=VOWEL), Letters(1, which=VOWEL), Order.IN_PLACE)
    return _inner_rule(-1 if place == len(first) - 1 else place, 1, 1)


@cache
def _inner_rule(place: int, out: int, into: int) -> StepRule:
    places = tuple(range(place, place + out))
    where = (places,) if out and place + out <= _PLACES_WITH_A_NAME else ()
    if out == into:
        return StepRule(Letters(out, where), Letters(into), Order.IN_PLACE)
    return StepRule(Letters(out, where), Letters(into))


@cache
def _edge_rule(out: int, into: int, *, at_end: bool) -> StepRule:
    def run(number: int) -> Letters:
        places = tuple(range(-number, 0) if at_end else range(number))
        return Letters(number, (places,) if number else ())

    if out == into:
        return StepRule(run(out), Letters(into), Order.IN_PLACE)
    return StepRule(run(out), run(into))


def effort(rule: StepRule) -> int:
    """Return how much a step asks of a child. Moving one letter counts 1."""
    return max(rule.out.number, rule.into.number, 1) + _has_two_parts(rule)


def _has_two_parts(rule: StepRule) -> bool:
    return bool(rule.out.number and rule.into.number and rule.gain)


def instruction_for(rule: StepRule) -> str:
    """Write the instruction as schools word it."""
    return in_words(rule).replace("Remove", "Take away").replace("a vowel", "the vowel")


def bad_luck(seed: object, word: str) -> int:
    """Return a few points against the word, which are the same on every machine."""
    return sha1(f"{seed} {to_text(word)}".encode()).digest()[0] % _MOST_BAD_LUCK
