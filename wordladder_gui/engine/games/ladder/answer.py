"""A ladder's answer, and the other ladders that the window lists beside it."""

from contextlib import suppress
from dataclasses import dataclass, replace

from ...budget import Budget, Outcome, OutOfBudget
from ...ladder.offers import Offer
from ...ladder.par import in_everyday_words, is_fit, plainest_ladder
from ...ladder.puzzle import Ladder
from ...ladder.rules import Vocabulary
from ...ladder.solve import UNSURE, Solution, solve
from ...limits import MAX_STEPS
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from ...words.phrases import counted, left_out_for_words
from ..game import Answer
from .attempt import Attempt
from .faults import as_listed
from .finishing import chosen_finish

PROBABLE = "This is the probable answer."
_NONE_IS_FIT = "No answer avoids every word that a family paper would."
_SECONDS_TO_CHOOSE, _SECONDS_FOR_A_SECOND_LOOK = 2, 1
_SHORTER_LEFT_OUT = "A shorter ladder is left out, for a word that a family paper would avoid."


@dataclass(frozen=True, kw_only=True)
class LadderAnswer(Answer):
    solution: Solution
    """The ladders to list. They are the fit ones, where there are any."""
    is_own: bool = False
    """Whether the guesses, the hints or the setter decided the words."""
    shorter: Offer | None = None
    """Set where the listed ladders are in everyday words, and rarer ones take fewer steps."""
    left_out: str = ""


def answer_to(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> LadderAnswer:
    attempt, own = as_listed(lexicon, attempt), None
    puzzle = attempt.puzzle
    if attempt.has_work or puzzle.answer:
        with suppress(OutOfBudget):
            own = chosen_finish(lexicon, attempt, budget.fresh(_SECONDS_TO_CHOOSE))
    every = solve(lexicon, puzzle, budget)
    if own and every.outcome is Outcome.NONE:  # only the solver's rarer words make it possible
        every = solve(lexicon, puzzle.with_rules(vocabulary=Vocabulary.RARER), budget.fresh())
    listed = _listed(lexicon, every, own.ladder if own else (), budget)
    # With nothing on the board to heed, the first listed is what `chosen_finish` would choose.
    words = own.ladder if own else next(iter(listed.solution.best(1)), ())
    is_certain = every.has_only_one or words == puzzle.answer_tiles
    is_probable = every.is_sure is not None and not is_certain
    remark = "" if words else every.reason or ""
    if is_probable:
        remark = PROBABLE if every.is_sure else f"{PROBABLE} {UNSURE}"
    elif every.is_sure is None and every.count > 1 and len(words) - 1 == every.steps:
        count = ("" if every.count_is_exact else "at least ") + counted(every.count, "answer")
        remark = f"This is one of {count} in this word list."
    if not (own or listed.left_out or is_fit(lexicon, puzzle, words)):
        listed = replace(listed, left_out=_NONE_IS_FIT)
    return replace(listed, words=words, remark=remark, is_probable=is_probable, is_own=bool(own))


def _listed(lexicon: Lexicon, every: Solution, own: Ladder, budget: Budget) -> LadderAnswer:
    """Narrow all of a puzzle's ladders to the fit ones, and to everyday ones if those lead."""
    puzzle, steps = every.puzzle, every.steps
    if not steps or every.is_sure is not None or not lexicon.is_english:
        return LadderAnswer(solution=every)
    # With no printed length a longer ladder may lead, unless the solver's own is the shortest.
    may_grow = puzzle.rungs is None and steps <= MAX_STEPS and not 0 < len(own) <= steps + 1
    fit = _fit(lexicon, every, may_grow, budget)
    fewest, lead = fit.solution.steps or 0, None
    with suppress(OutOfBudget):
        second_look = budget.fresh(_SECONDS_FOR_A_SECOND_LOOK)
        lead = plainest_ladder(lexicon, puzzle, second_look) if may_grow else None
    if not lead or len(lead) - 1 <= fewest:
        return fit
    plain = _fit(lexicon, solve(lexicon, in_everyday_words(puzzle), budget.fresh()), True, budget)
    text = f"With less familiar words it takes only {counted(fewest, 'step')}."
    return replace(
        plain,
        shorter=Offer(text, "Show that ladder", puzzle.with_steps(fewest)),
        left_out=_SHORTER_LEFT_OUT if fewest > steps else plain.left_out,
    )


def _fit(lexicon: Lexicon, every: Solution, may_grow: bool, budget: Budget) -> LadderAnswer:
    """Leave out the ladders that a family paper would avoid, unless that leaves none."""
    if not lexicon.is_for_family or (every.count == 1 and not may_grow):
        return LadderAnswer(solution=every)
    second_look = budget.fresh(_SECONDS_FOR_A_SECOND_LOOK)
    fit = solve(lexicon, every.puzzle.with_rules(for_family=True), second_look)
    if fit.steps and fit.steps != every.steps and may_grow:
        left_out = _SHORTER_LEFT_OUT
    elif fit.steps != every.steps or (fit.count == every.count and every.count_is_exact):
        return LadderAnswer(solution=every)
    elif fit.count_is_exact and every.count_is_exact:
        left_out = left_out_for_words(every.count - fit.count, "ladder")
    else:
        left_out = "Any with a word that a family paper would avoid are left out."
    return LadderAnswer(solution=replace(fit, puzzle=every.puzzle), left_out=left_out)


def other_ways(lexicon: Lexicon, attempt: Attempt, par: int | None, budget: Budget) -> str:
    """After a win, count the ladders of the length that Go! would show, giving none away."""
    puzzle = attempt.puzzle.spelt_for(lexicon)
    if puzzle.clueing or puzzle.ruling or not puzzle.has_both_ends:
        return ""
    every = solve(lexicon, puzzle.with_steps(None), budget)
    found = _fit(lexicon, every, True, budget).solution
    if not found.steps or not is_fit(lexicon, puzzle, found.best(1)[0]):
        return ""
    if found.steps > len(attempt.words) - 1:
        is_shortest = (every.steps or 0) > len(attempt.words) - 1
        return "You beat the word list: it has no ladder as short as yours." if is_shortest else ""
    # The longer ladders are counted without the unfit ones, so there may be more.
    at_least = "" if found.steps == every.steps else "At least "
    count = found.count if at_least else every.count
    verb = "reaches" if count == 1 else "reach"
    rarer = ", with less familiar words" if found.steps < (par or 0) else ""
    return (
        f"{at_least}{counted(count, 'ladder')} in this word list {verb} {capitals(puzzle.end)} in "
        f"{counted(found.steps, 'step')}{rarer}."
    )
