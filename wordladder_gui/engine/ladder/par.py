"""Par, and which ladder to lead with: a fit and familiar one may beat a shorter one."""

from ..budget import Budget
from ..words.lexicon import Lexicon
from .puzzle import Ladder, Puzzle
from .rules import Vocabulary
from .search.entry import best_ladder

MOST_EXTRA_EVERYDAY_STEPS = 2


def in_everyday_words(puzzle: Puzzle) -> Puzzle:
    is_usual = puzzle.rules.vocabulary is Vocabulary.LISTED
    return puzzle.with_rules(vocabulary=Vocabulary.EVERYDAY) if is_usual else puzzle


def is_fit(lexicon: Lexicon, puzzle: Puzzle, ladder: Ladder) -> bool:
    """Say whether a family paper would print every word that the ladder adds to the puzzle."""
    own = {*(row.word for row in puzzle.rows), *puzzle.rules.via_tiles}
    added = (word for word in ladder if word not in own)
    return not (lexicon.is_for_family and any(lexicon.facts(word)["double"] for word in added))


def fit_ladder(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Ladder | None:
    """Find the best ladder that is fit for a family paper, or the best of any if none is."""
    ladder = best_ladder(lexicon, puzzle, budget)
    if ladder is None or is_fit(lexicon, puzzle, ladder):
        return ladder
    return best_ladder(lexicon, puzzle.with_rules(for_family=True), budget) or ladder


def _everyday_ladder(
    lexicon: Lexicon, puzzle: Puzzle, shortest: Ladder, budget: Budget
) -> Ladder | None:
    """Find the best ladder of everyday words, which must be fit if `shortest` is."""
    everyday = fit_ladder(lexicon, in_everyday_words(puzzle), budget)
    is_as_fit = everyday and is_fit(lexicon, puzzle, everyday) >= is_fit(lexicon, puzzle, shortest)
    return everyday if is_as_fit else None


def plainest_ladder(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Ladder | None:
    """Find a fit ladder of any length, in everyday words unless rarer ones are much shorter."""
    shortest = fit_ladder(lexicon, puzzle, budget)
    if shortest is None or all(map(lexicon.is_everyday, shortest[1:-1])):
        return shortest
    plain = _everyday_ladder(lexicon, puzzle, shortest, budget)
    return plain if plain and len(plain) - len(shortest) <= MOST_EXTRA_EVERYDAY_STEPS else shortest


def fewest_and_par(
    lexicon: Lexicon, puzzle: Puzzle, budget: Budget
) -> tuple[int | None, int | None]:
    """Return the fewest steps of a fit ladder, and par: the same in everyday words, if any do."""
    puzzle = puzzle.with_steps(None)
    shortest = fit_ladder(lexicon, puzzle, budget)
    if shortest is None:
        return None, None
    everyday = _everyday_ladder(lexicon.standard, puzzle, shortest, budget)
    return len(shortest) - 1, len(everyday or shortest) - 1
