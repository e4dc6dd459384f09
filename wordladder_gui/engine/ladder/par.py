"""Par, and when a ladder of everyday words is better than a shorter one."""

from ..budget import Budget
from ..words.lexicon import Lexicon
from .puzzle import Ladder, Puzzle
from .rules import Vocabulary
from .search.entry import best_ladder, search

MOST_EXTRA_EVERYDAY_STEPS = 2


def in_everyday_words(puzzle: Puzzle) -> Puzzle:
    is_usual = puzzle.rules.vocabulary is Vocabulary.LISTED
    return puzzle.with_rules(vocabulary=Vocabulary.EVERYDAY) if is_usual else puzzle


def fewest_and_par(
    lexicon: Lexicon, puzzle: Puzzle, budget: Budget
) -> tuple[int | None, int | None]:
    """Par is the fewest steps in everyday words, or in any if those give no ladder."""
    puzzle = puzzle.with_steps(None)
    fewest = search(lexicon, puzzle, budget, count_limit=1)
    par = fewest and search(lexicon.standard, in_everyday_words(puzzle), budget, count_limit=1)
    return (fewest.steps, (par or fewest).steps) if fewest else (None, None)


def plainest_ladder(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Ladder | None:
    """With no length: the best in everyday words, unless rarer ones are much shorter."""
    shortest = best_ladder(lexicon, puzzle, budget)
    if shortest is None or all(map(lexicon.is_everyday, shortest[1:-1])):
        return shortest
    plain = best_ladder(lexicon, in_everyday_words(puzzle), budget)
    return plain if plain and len(plain) - len(shortest) <= MOST_EXTRA_EVERYDAY_STEPS else shortest
