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
_SHORTER_LEFT_OUT = "A shorter ladder is left out, for a word that a family paper would avoid."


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

    def fit(found: Shown) -> Shown:
        second_look = budget.fresh(_SECONDS_FOR_A_SECOND_LOOK)
        return _for_family(lexicon, found, second_look) if is_for_family else found

    shown = fit(shown)
    fewest = shown.solution.steps or 0
    if not _may_grow(shown) or all(map(lexicon.is_everyday, shown.solution.best(1)[0][1:-1])):
        return shown
    puzzle = shown.solution.puzzle
    everyday = solve(lexicon, in_everyday_words(puzzle), budget.fresh(_SECONDS_FOR_A_SECOND_LOOK))
    plain = fit(Shown(everyday, closest)) if everyday.steps else shown
    if not 0 < (plain.solution.steps or 0) - fewest <= MOST_EXTRA_EVERYDAY_STEPS:
        return shown
    text = f"With less familiar words it takes only {counted(fewest, 'step')}."
    return plain._replace(
        shorter=Offer(text, "Show that ladder", puzzle.with_steps(fewest)),
        left_out=_SHORTER_LEFT_OUT if shown.left_out == _SHORTER_LEFT_OUT else plain.left_out,
    )


def _may_grow(shown: Shown) -> bool:
    """Whether a longer ladder may lead: no length is printed, and the solver's own is longer."""
    steps = shown.solution.steps or 0
    is_matched = shown.closest and len(shown.closest) - 1 <= steps
    return shown.solution.puzzle.rungs is None and steps <= MAX_STEPS and not is_matched


def _for_family(lexicon: Lexicon, shown: Shown, budget: Budget) -> Shown:
    every = shown.solution
    if every.count == 1 and not _may_grow(shown):
        return shown
    plain = solve(lexicon, every.puzzle.with_rules(for_family=True), budget)
    if plain.steps and plain.steps != every.steps and _may_grow(shown):
        solution = replace(plain, puzzle=every.puzzle)
        return shown._replace(solution=solution, left_out=_SHORTER_LEFT_OUT)
    if plain.steps != every.steps or (plain.count == every.count and every.count_is_exact):
        return shown
    is_exact = plain.count_is_exact and every.count_is_exact
    left_out = "Any with a word that a family paper would avoid are left out."
    if is_exact:
        left_out = left_out_for_words(every.count - plain.count, "ladder")
    return shown._replace(solution=replace(plain, puzzle=every.puzzle), left_out=left_out)
