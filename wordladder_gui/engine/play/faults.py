"""What is wrong with each guessed word, as far as can be seen without a search."""

from collections.abc import Collection
from itertools import pairwise

from ..ladder.check import not_a_word, rule_fault, step_fault, used_already
from ..words.lexicon import Lexicon
from .attempt import Attempt


def faults(lexicon: Lexicon, attempt: Attempt, doomed: Collection[int] = ()) -> dict[int, str]:
    """By rung. Of two guesses that clash, the lower is blamed unless only the upper is `doomed`."""
    words, rules = [row.word for row in attempt.rows], attempt.puzzle.rules
    guessed = attempt.guessed_rungs
    found = {}
    for rung in guessed:
        word = words[rung + 1]
        if fault := rule_fault(lexicon, word, rules) if lexicon.accepts(word) else not_a_word(word):
            found[rung] = fault

    def blame(upper: int, lower: int, fault: str | None) -> None:
        suspects = [rung for rung in (lower - 1, upper - 1) if rung in guessed]
        if fault and suspects:
            found.setdefault(min(suspects, key=lambda rung: rung not in doomed), fault)

    for lower, word in enumerate(words):
        if word and (upper := words.index(word)) < lower:
            blame(upper, lower, used_already(word))
    for upper, (first, second) in enumerate(pairwise(words)):
        if first and second:
            blame(upper, upper + 1, step_fault(first, second, rules.moves))
    return dict(sorted(found.items()))
