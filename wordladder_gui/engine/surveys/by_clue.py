"""Finds the words that best fit one clue, as a crossword solver would ask."""

import numpy as np

from ..budget import Budget
from ..clues.clueing import CANNOT_MATCH, tidy_clue
from ..clues.matcher import matcher
from ..limits import BadInput
from ..words.lexicon import Lexicon
from .look_up import fitting, typed_pattern


def words_for_clue(
    lexicon: Lexicon, clue: str, pattern: str, limit: int, budget: Budget
) -> list[str]:
    """Return the words that best fit, best first. In `pattern`, ? is a letter and * any number."""
    if not (clue := tidy_clue(clue)):
        raise BadInput("Type a clue.", "clues")
    if not lexicon.is_english:
        raise BadInput(CANNOT_MATCH, "clues")
    if not matcher().can_read(clue):
        raise BadInput("That clue has no English word in it.", "clues")
    found: list[tuple[float, str]] = []
    for table, numbers in fitting(lexicon, typed_pattern(lexicon, pattern or "*"), budget):
        if len(numbers) and (group := matcher().group(table.length)):
            places = group.places([table.words[number] for number in numbers.tolist()])
            numbers = numbers[places >= 0]
            scores = matcher().scores(clue, group)[places[places >= 0]]
            costs = table.facts["double"][numbers] - scores
            best = np.argsort(costs, kind="stable")[:limit].tolist()
            found += [(float(costs[place]), table.words[numbers[place]]) for place in best]
    return [word for _, word in sorted(found)[:limit]]
