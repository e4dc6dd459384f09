"""Measures how hard a puzzle is, from its answer."""

from collections.abc import Container
from enum import StrEnum
from itertools import pairwise

from ..ladder.puzzle import Ladder
from ..limits import MAX_STEPS, BadInput
from ..words.letters import differing_places

_LEAST_MEDIUM_SCORE = 7
_LEAST_HARD_SCORE = 15


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def difficulty_named(name: str | None) -> Difficulty | None:
    if name not in (None, *Difficulty):
        known = ", ".join(Difficulty)
        raise BadInput(f"“{name}” is not a difficulty: choose from {known}.", "difficulty")
    return Difficulty(name) if name else None


def detour(answer: Ladder) -> int:
    """Return the number of steps beyond one for each letter that must change.

    That is 1 for each step that gains no letter of the last word, and 2 for each that gives one up.
    """
    return len(answer) - 1 - len(differing_places(answer[0], answer[-1]))


def wrong_turns(answer: Ladder, everyday: Container[str]) -> int:
    """Count the steps off the answer that tempt, since they gain a letter of the last word."""
    end = answer[-1]
    return sum(
        (turn := word[:place] + end[place] + word[place + 1 :]) != right and turn in everyday
        for word, right in pairwise(answer)
        for place in differing_places(word, end)
    )


def score(answer: Ladder, everyday: Container[str]) -> int:
    return len(answer) - 1 + 2 * detour(answer) + wrong_turns(answer, everyday)


def difficulty_of(points: int) -> Difficulty:
    if points < _LEAST_MEDIUM_SCORE:
        return Difficulty.EASY
    return Difficulty.MEDIUM if points < _LEAST_HARD_SCORE else Difficulty.HARD


def most_steps(level: Difficulty | None, length: int) -> int:
    """Return the most steps that this level allows. Each past the word's length is a detour."""
    if level in (None, Difficulty.HARD):
        return MAX_STEPS
    too_much = _LEAST_MEDIUM_SCORE if level is Difficulty.EASY else _LEAST_HARD_SCORE
    return max(steps for steps in range(too_much) if steps + 2 * max(steps - length, 0) < too_much)
