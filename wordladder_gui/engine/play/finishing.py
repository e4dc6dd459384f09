"""The ways to finish an attempt that is in the list's spelling. They may raise OutOfBudget."""

from dataclasses import dataclass, replace

from ..budget import Budget, Outcome, OutOfBudget
from ..ladder.check import problems, via_fault
from ..ladder.par import plainest_ladder
from ..ladder.pattern import fits
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.search.entry import best_ladder, nearest_ladder
from ..ladder.solve import solve
from ..ladder.why_none import given_fault
from ..limits import MAX_VIA_WORDS
from ..words.letters import capitals
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .attempt import Attempt
from .faults import faults, is_sound
from .rungs import laid_along


@dataclass(frozen=True)
class Finish:
    ladder: Ladder
    take_out: tuple[int, ...] = ()
    """The rows whose guesses the ladder cannot keep."""


def best_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Ladder | None:
    """The best ladder that keeps everything on the board, with the rungs that it has now."""
    if not is_sound(lexicon, attempt):
        return None
    own, rules = attempt.setters_answer or attempt.puzzle.answer_tiles, attempt.puzzle.rules
    if own and fits(attempt.rows, own) and not any(problems(lexicon, own, rules, lexicon.accepts)):
        return own
    return best_ladder(lexicon, attempt.as_grid, budget, attempt.clueing)


def nearest_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """A ladder that keeps as many guesses as can be kept. None if the puzzle has no answer."""
    if given_fault(lexicon, attempt.puzzle):
        return None
    if attempt.has_any_length:
        return _nearest_of_any_length(lexicon, attempt, budget)
    ladder = nearest_ladder(lexicon, attempt.puzzle, attempt.rows, budget)
    if ladder is None:
        return None
    overruled = (i for i, entry in enumerate(attempt.rows) if not entry.matches(ladder[i]))
    return Finish(ladder, tuple(overruled))


def sized_to_finish(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt:
    """With no printed length, the board gets the fewest rungs that can join its words."""
    ladder = _through_words(lexicon, attempt, budget) if attempt.has_any_length else None
    return laid_along(attempt, ladder) if ladder else attempt


def closest_answer(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Ladder | None:
    """The best ladder among those that keep most of the guesses."""
    nearest = nearest_finish(lexicon, attempt, budget)
    if nearest is None:
        return None
    kept = sized_to_finish(lexicon, attempt.without(nearest.take_out), budget)
    return best_finish(lexicon, kept, budget) or nearest.ladder


def _nearest_of_any_length(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Finish | None:
    """Words that are wrong in themselves go, and then the shortest run that is in the way."""
    wrong = tuple(faults(lexicon, attempt))
    if ladder := _through_words(lexicon, attempt.without(wrong), budget):
        return Finish(ladder, wrong)
    if best_ladder(lexicon, attempt.puzzle, budget) is None:
        return None
    rest = [row for row in attempt.guessed_rows if row not in wrong]
    for size in range(1, len(rest) + 1):
        for first in range(len(rest) - size, -1, -1):
            take_out = tuple(sorted((*wrong, *rest[first : first + size])))
            if ladder := _through_words(lexicon, attempt.without(take_out), budget):
                return Finish(ladder, take_out)
    return None


def _through_words(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Ladder | None:
    """The best of the shortest ladders that have the board's whole words, in order."""
    rows, words, rules = attempt.rows, attempt.words, attempt.puzzle.rules
    if faults(lexicon, attempt):
        return None
    gaps = [number for number, row in enumerate(rows) if not row.word]
    if not gaps:
        return None if via_fault(words, rules) else words
    top, bottom = words[: gaps[0]], words[gaps[-1] + 1 - len(rows) :]
    via = list(words[len(top) : -len(bottom)])
    for number, word in enumerate(rules.via_tiles):
        if word not in words:
            later = (via.index(other) for other in rules.via_tiles[number:] if other in via)
            via.insert(min(later, default=len(via)), word)
    if len(via) > MAX_VIA_WORDS:
        raise OutOfBudget
    inner = replace(rules, via=tuple(via), avoid=(*rules.avoid_tiles, *top[:-1], *bottom[1:]))
    middle = plainest_ladder(lexicon, Puzzle(top[-1], bottom[0], None, inner), budget)
    ladder = (*top[:-1], *middle, *bottom[1:]) if middle else None
    return None if ladder is None or via_fault(ladder, rules) else ladder


def other_ways(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> str:
    """After a win: how many answers there are, in a sentence that gives none away."""
    found = solve(lexicon, attempt.puzzle, budget)
    if found.outcome is not Outcome.FOUND or attempt.puzzle.clueing or not attempt.has_any_length:
        return ""
    verb = "reaches" if found.count == 1 else "reach"
    is_under_par = (found.steps or 0) < (attempt.par or 0)
    rarer = ", with less familiar words" if is_under_par else ""
    return (
        f"{counted(found.count, 'ladder')} {verb} {capitals(attempt.puzzle.end)} in "
        f"{counted(found.steps or 0, 'step')}{rarer}."
    )
