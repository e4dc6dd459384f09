"""What is wrong with each guessed word, as far as can be seen without a search."""

from collections.abc import Collection
from itertools import pairwise

from ..ladder.check import not_a_word, rule_fault, step_fault, used_already
from ..ladder.why_none import given_fault
from ..words.letters import capitals
from ..words.lexicon import Lexicon
from .attempt import Attempt


def faults(lexicon: Lexicon, attempt: Attempt, doomed: Collection[int] = ()) -> dict[int, str]:
    """By row. Of two guesses that clash, the lower is blamed unless only the upper is `doomed`."""
    words, rules = [row.word for row in attempt.rows], attempt.puzzle.rules
    guessed = attempt.guessed_rows
    found = {}
    for row in guessed:
        word = words[row]
        if not lexicon.accepts(word):
            found[row], words[row] = not_a_word(word), ""  # so that no step from it is blamed
        elif fault := rule_fault(lexicon, word, rules):
            found[row] = fault
        elif word in rules.via_tiles and row in (0, len(words) - 1):
            found[row] = f"{capitals(word)} must come between the ends"

    def blame(upper: int, lower: int, fault: str | None) -> None:
        suspects = [row for row in (lower, upper) if row in guessed]
        if fault and suspects:
            found.setdefault(min(suspects, key=lambda row: row not in doomed), fault)

    for lower, word in enumerate(words):
        if word and (upper := words.index(word)) < lower:
            blame(upper, lower, used_already(word))
    for upper, (first, second) in enumerate(pairwise(words)):
        if first and second:
            blame(upper, upper + 1, step_fault(first, second, rules.moves))
    return dict(sorted(found.items()))


def is_sound(lexicon: Lexicon, attempt: Attempt) -> bool:
    """Whether the board's words, given or guessed, could stand as a grid."""
    return not faults(lexicon, attempt) and not given_fault(lexicon, attempt.as_grid)
