"""The answers that the window shows: those that a family paper would print."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..budget import Budget, Outcome, OutOfBudget
from ..ladder.offers import Offer
from ..ladder.par import MOST_EXTRA_EVERYDAY_STEPS, in_everyday_words
from ..ladder.puzzle import Ladder
from ..ladder.rules import Vocabulary
from ..ladder.solve import Solution, solve
from ..limits import MAX_STEPS
from ..words.lexicon import Lexicon
from ..words.phrases import counted, left_out_for_words
from .attempt import Attempt
from .finishing import closest_answer

_SECONDS_FOR_A_SECOND_LOOK = 1


class Shown(NamedTuple):
    solution: Solution
    closest: Ladder | None = None
    """To the guesses, if there are any."""
    shorter: Offer | None = None
    left_out: str = ""


def answers_to(
    lexicon: Lexicon, attempt: Attempt, budget: Budget, *, is_for_family: bool = True
) -> Shown:
    attempt, closest = attempt.spelt_for(lexicon), None
    puzzle = attempt.puzzle
    if attempt.has_guesses or attempt.placed or puzzle.answer:
        with suppress(OutOfBudget):
            closest = closest_answer(lexicon, attempt, budget.fresh(2))
    solution = solve(lexicon, puzzle, budget)
    if (
        closest and solution.outcome is Outcome.NONE
    ):  # only the solver's rarer words make it possible
        solution = solve(lexicon, puzzle.with_rules(vocabulary=Vocabulary.RARER), budget.fresh())
    shown = Shown(solution, closest)
    if not solution.steps or puzzle.clueing or not lexicon.is_english:
        return shown
    shown = _in_everyday_words(lexicon, shown, budget.fresh(_SECONDS_FOR_A_SECOND_LOOK))
    return (
        _for_family(lexicon, shown, budget.fresh(_SECONDS_FOR_A_SECOND_LOOK))
        if is_for_family
        else shown
    )


def _in_everyday_words(lexicon: Lexicon, shown: Shown, budget: Budget) -> Shown:
    puzzle, fewest = shown.solution.puzzle, shown.solution.steps or 0
    if (
        puzzle.rungs is not None
        or fewest > MAX_STEPS
        or (shown.closest and len(shown.closest) - 1 <= fewest)
    ):
        return shown
    if all(map(lexicon.is_everyday, shown.solution.best(1)[0][1:-1])):
        return shown
    plain = solve(lexicon, in_everyday_words(puzzle), budget)
    if not 0 < (plain.steps or 0) - fewest <= MOST_EXTRA_EVERYDAY_STEPS:
        return shown
    text = f"With less familiar words it takes only {counted(fewest, 'step')}."
    return shown._replace(
        solution=plain, shorter=Offer(text, "Show that ladder", puzzle.with_steps(fewest))
    )


def _for_family(lexicon: Lexicon, shown: Shown, budget: Budget) -> Shown:
    every = shown.solution
    if every.count == 1:
        return shown
    plain = solve(lexicon, every.puzzle.with_rules(for_family=True), budget)
    if plain.steps != every.steps or (plain.count == every.count and every.count_is_exact):
        return shown
    is_exact = plain.count_is_exact and every.count_is_exact
    left_out = "Any with a word that a family paper would avoid are left out."
    if is_exact:
        left_out = left_out_for_words(every.count - plain.count, "ladder")
    return shown._replace(solution=replace(plain, puzzle=every.puzzle), left_out=left_out)
