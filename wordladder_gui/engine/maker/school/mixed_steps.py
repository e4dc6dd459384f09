"""Finds the steps between some words that one plain instruction can describe."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from os.path import commonprefix

from ...graph.instructions import in_words
from ...graph.step_rule import VOWEL, Letters, Order, StepRule, is_vowel, vowel_places


MOST_LETTERS_MOVED = 5
_LONGEST_WITH_A_SHORT_STEM = 4
_LEAST_TO_REARRANGE = 3


class Steps:
    """Joins words by mixed steps that move up to `most` letters, or by single changes if it is 0."""

    def __init__(self, words: Iterable[str], most: int) -> None:
        self._most = most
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
        return {other: rule for other, rule in rules if rule and not _only_adds_s(word, other)}


def _keys(word: str, most: int) -> Iterator[str]:
    """Yield what a step may leave of the word. Words that are a step apart share a key."""
    yield from (f"{word[:place]}?{word[place + 1 :]}" for place in range(len(word)))
    if most > 0:
        # An added letter fills a gap in the shorter word.
        yield from (f"{word[:place]}?{word[place:]}" for place in range(len(word) + 1))
        yield "".join(sorted(word))
    if most > 1:
        yield from (f"{word[:place]}??{word[place + 2 :]}" for place in range(1, len(word) - 2))
        shortest = 2 if len(word) <= _LONGEST_WITH_A_SHORT_STEM else 3
        for kept in range(max(shortest, len(word) - most), len(word) + 1):
            yield from (f"{word[:kept]}>", f"<{word[-kept:]}")


def _only_adds_s(first: str, second: str) -> bool:
    return second in (f"{first}s", f"{first}es") or first in (f"{second}s", f"{second}es")


def rule_between(first: str, second: str) -> StepRule | None:
    """Return the plainest rule for the step, or None if it keeps too little of the word."""
    shorter, longer = sorted((len(first), len(second)))
    head = len(commonprefix([first, second]))
    tail = min(len(commonprefix([first[::-1], second[::-1]])), shorter - head)
    out, into = len(first) - head - tail, len(second) - head - tail
    if out == into == 1:
        return _change_at(first, second, head)
    if out == into and shorter >= _LEAST_TO_REARRANGE and sorted(first) == sorted(second):
        return _REARRANGE
    # Two letters in common make a step between short words only.
    if head + tail < min(3, (longer + 1) // 2) or max(out, into) > MOST_LETTERS_MOVED:
        return None
    if head and tail:
        return _inner_rule(head, out, into)
    return _edge_rule(out, into, at_end=bool(head))


_REARRANGE = StepRule.of(0, 0, Order.FREE)


def _change_at(first: str, second: str, place: int) -> StepRule:
    if is_vowel(second[place]) and is_vowel(first[place]) and vowel_places(first) == [place]:
        return StepRule(Letters(1, which=VOWEL), Letters(1, which=VOWEL), Order.IN_PLACE)
    return _inner_rule(-1 if place == len(first) - 1 else place, 1, 1)


@cache
def _inner_rule(place: int, out: int, into: int) -> StepRule:
    where = (tuple(range(place, place + (out or into))),)
    if out == into:
        return StepRule(Letters(out, where), Letters(into), Order.IN_PLACE)
    return StepRule(Letters(out, where if out else ()), Letters(into))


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
    out, into = rule.out.number, rule.into.number
    return max(out, into, 1) + bool(out and into and rule.gain)


def instruction_for(rule: StepRule) -> str:
    """Write the instruction as schools word it."""
    return in_words(rule).replace("Remove", "Take away").replace("a vowel", "the vowel")
