"""Finds the words that best fit one clue, as a crossword solver would ask."""

import numpy as np

from ..budget import Budget
from ..clues.clueing import CANNOT_MATCH, tidy_clue
from ..clues.matcher import matcher
from ..limits import BadInput
from ..words.lexicon import LONGEST_RARE_FOR_CLUES, Lexicon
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
    source = lexicon.for_clues(LONGEST_RARE_FOR_CLUES)
    for table, numbers in fitting(source, typed_pattern(lexicon, pattern or "*"), budget):
        words = [table.words[number] for number in numbers.tolist()]
        costs = table.facts["double"][numbers] - matcher().word_scores([clue], words)[0]
        best = np.argsort(costs, kind="stable")[:limit]  # A word with no text sorts last.
        found += [(float(costs[n]), words[n]) for n in best[np.isfinite(costs[best])].tolist()]
    return [word for _, word in sorted(found)[:limit]]
