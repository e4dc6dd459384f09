"""Reveals a puzzle's answer to a class, a little at a time."""

from collections.abc import Sequence

from ..graph.steps import new_places
from ..ladder.pattern import UNKNOWN, Pattern
from ..ladder.puzzle import Ladder


def stages(
    givens: Sequence[Pattern], answer: Ladder, *, by_letter: bool
) -> list[tuple[Pattern, ...]]:
    """Return the rows at each stage, from the given letters to the whole answer, top down."""
    rows = [
        Pattern(UNKNOWN * len(word)).filled_with(Pattern(given.letters.ljust(len(word), UNKNOWN)))
        for given, word in zip(givens, answer, strict=True)
    ]
    found = [tuple(rows)]
    for number, word in enumerate(answer):
        # The letter that has changed comes last, so the class can guess it.
        new = new_places(answer[number - 1], word) if number else []
        for place in sorted(range(len(word)), key=lambda place: place in new):
            if not rows[number].letter(place):
                rows[number] = rows[number].with_letter(place, word[place])
                if by_letter or rows[number].word:
                    found.append(tuple(rows))
    return found
