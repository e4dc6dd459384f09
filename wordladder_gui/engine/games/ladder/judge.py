"""Says what is wrong, what is won, and whether the ladder can still be finished."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ...budget import Budget, OutOfBudget
from ...clues.clueing import CANNOT_MATCH
from ...ladder.check import not_a_word, via_fault
from ...ladder.offers import Offer, ways_out
from ...ladder.par import MOST_EXTRA_EVERYDAY_STEPS, fewest_and_par, is_fit
from ...ladder.puzzle import Ladder, Puzzle
from ...ladder.rules import Vocabulary
from ...ladder.why_none import given_fault, why_none
from ...limits import MAX_STEPS
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from ...words.phrases import spelt
from ..score import against_par
from ..verdict import Mark, Verdict
from .attempt import Attempt
from .clue_reading import read_clues
from .faults import as_listed, faults, is_true_ladder
from .finishing import nearest_finish, through_words
from .rungs import fitted, with_room_for


class State(Enum):
    UNCHECKED = auto()
    READY = auto()
    ON_TRACK = auto()
    OFF_TRACK = auto()
    IMPOSSIBLE = auto()
    UNDECIDED = auto()
    SHORTER = auto()
    """A true ladder that leaves rungs empty. The solver may keep it or go on."""
    ASTRAY = auto()
    """The same for one that is not the answer to the setter's clues."""
    WON = auto()


@dataclass(frozen=True)
class Judgement:
    state: State
    heading: str = ""
    text: str = ""
    take_out: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    """By row: the one verdict on each finished guess, and on a given word that no list has."""
    unlisted_givens: tuple[str, ...] = ()
    fewest: int | None = None
    """The fewest steps of a fit ladder in this list, where the puzzle has no length of its own."""
    par: int | None = None
    placed: tuple[int | None, ...] = ()
    """For each jumbled clue, its row so far."""
    cannot_match: bool = False
    """Whether the puzzle has clues that this list gives no way to match."""
    hints: Mapping[int, list[str]] = field(default_factory=dict)
    """By row, the hints taken that still bear on the board."""
    other_ways: str = ""
    """After a win without clues, a sentence on the other answers that gives none away."""

    @property
    def is_won(self) -> bool:
        return self.state is State.WON

    @property
    def usual_steps(self) -> int | None:
        """The length of the ladder that hints would lead to."""
        is_near = self.par and self.fewest and self.par - self.fewest <= MOST_EXTRA_EVERYDAY_STEPS
        return self.par if is_near else self.fewest


def judge(
    lexicon: Lexicon, attempt: Attempt, budget: Budget, *, look_ahead: bool = True
) -> Judgement:
    """Judge the finished words. One that is still being typed counts only when it is good."""
    attempt = as_listed(lexicon, attempt)
    # BAN may be on the way to BAND, and only the clue could tell which is meant.
    is_unsettled = attempt.is_mid_word and any(attempt.puzzle.clues) and not attempt.puzzle.answer
    is_true = not is_unsettled and is_true_ladder(lexicon, attempt)
    judgement = _judged(lexicon, attempt, budget, look_ahead, is_true)
    verdict = judgement.verdicts.get(attempt.cursor.row)
    is_doubtful = judgement.take_out or (verdict and verdict.mark not in (Mark.RIGHT, Mark.DOUBTED))
    if attempt.is_mid_word and attempt.cursor.row in attempt.guessed_rows and is_doubtful:
        rest = attempt.without([attempt.cursor.row])
        return _judged(lexicon, rest, budget.fresh(), look_ahead, is_true=False)
    return judgement


def sized_for(attempt: Attempt, judgement: Judgement) -> Attempt:
    """Give a board of any length room for the usual steps, at first and in a new word list."""
    steps = judgement.usual_steps
    if judgement.is_won:
        return fitted(attempt)
    if not steps or not attempt.has_any_length:
        return attempt
    is_new_list = attempt.sized_for not in (None, steps)
    if is_new_list or not (attempt.guessed_rows or attempt.hints):
        attempt = with_room_for(attempt, steps)
    return replace(attempt, sized_for=steps)


def _judged(
    lexicon: Lexicon, attempt: Attempt, budget: Budget, look_ahead: bool, is_true: bool
) -> Judgement:
    unfinished = [row for row, entry in enumerate(attempt.rows) if not entry.word]
    is_as_set = not (unfinished or attempt.strays)
    is_won = is_true and (is_as_set or attempt.has_any_length or bool(attempt.keeps_shorter))
    attempt_so_far, fewest, par = attempt.without(unfinished), None, None
    try:
        if attempt.has_any_length:
            fewest, par = fewest_and_par(lexicon, attempt.puzzle, budget)
        if is_won:
            own = ", ".join(map(capitals, attempt.setters_answer))
            text = f"The setter’s answer is {own}." if attempt.strays else ""
            outlook = Judgement(State.WON, "Solved!", text)
        elif is_true and attempt.keeps_shorter is None:
            outlook = _shorter(attempt) if unfinished else _astray(attempt)
        elif (
            look_ahead
            or given_fault(lexicon, attempt.puzzle)
            or (attempt.has_any_length and not fewest)
        ):
            outlook = _outlook(lexicon, attempt_so_far, fewest, par, budget)
        else:
            outlook = Judgement(State.UNCHECKED)
    except OutOfBudget:
        outlook = Judgement(
            State.UNDECIDED, "Undecided", "The check ran out of time, so this grid may still work."
        )
        if is_won:
            outlook = Judgement(State.WON, "Solved!")
    unlisted = {
        i: g.word
        for i, g in enumerate(attempt.givens[1:-1], 1)
        if g.word and not lexicon.accepts(g.word)
    }
    verdicts = {row: Verdict(Mark.WRONG, not_a_word(word)) for row, word in unlisted.items()}
    verdicts.update(_verdicts(lexicon, attempt_so_far, outlook.take_out))
    good = [row for row, verdict in verdicts.items() if verdict.mark is not Mark.WRONG]
    reading = read_clues(lexicon, attempt_so_far, good, budget.fresh())
    for row in reading.doubts:
        if verdicts[row].mark is Mark.RIGHT:
            verdicts[row] = Verdict(Mark.DOUBTED, "May not fit the clue")
    strays = [row for row in attempt_so_far.strays if verdicts[row].mark is Mark.RIGHT]
    verdicts.update(
        dict.fromkeys(strays, Verdict(Mark.DOUBTED, "A true step, but not the setter’s word"))
    )
    if strays and outlook.state is State.ON_TRACK:
        outlook = replace(
            outlook,
            heading="Check the clues",
            text=f"The setter’s ladder does not have {attempt.name_entries(strays)} there.",
        )
    cannot_match = bool(attempt.grid.clueing) and not lexicon.is_english
    doubt = CANNOT_MATCH if cannot_match else next(iter(reading.doubts.values()), "")
    if doubt and outlook.state in (State.READY, State.ON_TRACK, State.WON):
        outlook = replace(outlook, text=f"{outlook.text} {doubt}".strip())
    return replace(
        outlook,
        verdicts=verdicts,
        unlisted_givens=(*unlisted.values(),),
        fewest=fewest,
        par=par,
        placed=reading.placed,
        cannot_match=cannot_match,
    )


def _verdicts(
    lexicon: Lexicon, attempt: Attempt, take_out: Collection[int]
) -> Iterator[tuple[int, Verdict]]:
    wrong = faults(lexicon, attempt, take_out)
    for row in attempt.guessed_rows:
        if row in wrong:
            yield row, Verdict(Mark.WRONG, wrong[row])
        elif row not in take_out:
            yield row, Verdict(Mark.RIGHT)
        elif attempt.without(wrong).word_beside(row):
            yield row, Verdict(Mark.LEADS_NOWHERE, "A good step, but it leads nowhere from here")
        else:
            yield row, Verdict(Mark.LEADS_NOWHERE, "A good word, but no ladder has it here")


def _shorter(attempt: Attempt) -> Judgement:
    steps, spare = len(attempt.words) - 1, len(attempt.rows) - len(attempt.words)
    text = f"Well done: a true ladder of {steps} steps, with {spelt(spare, 'rung')} to spare."
    return Judgement(State.SHORTER, "Shorter than the puzzle asks!", text)


def _astray(attempt: Attempt) -> Judgement:
    text = f"The clues were not written for {attempt.name_entries(attempt.strays)}."
    return Judgement(State.ASTRAY, "A true ladder, but not the setter’s", text)


def _outlook(
    lexicon: Lexicon, attempt: Attempt, fewest: int | None, par: int | None, budget: Budget
) -> Judgement:
    if fewest is not None and fewest > MAX_STEPS:
        text = f"It takes {fewest:,} steps, and a grid holds {MAX_STEPS}."
        return Judgement(State.IMPOSSIBLE, "Too long to solve by hand", text)
    if fewest == 0 or (fewest == 1 and not attempt.guessed_rows):
        text = "No words are needed between these two. Choose how many you want."
        return Judgement(State.IMPOSSIBLE, "Nothing to fill in", text)
    finish = nearest_finish(lexicon, attempt, budget)
    if finish is None:
        return _impossible(lexicon, attempt.puzzle, budget)
    if not attempt.guessed_rows:
        return Judgement(State.READY, "Ready", "This puzzle has an answer.")
    if not (take_out := finish.take_out):
        return _forecast(lexicon, attempt, finish.ladder, par, budget)
    # Where there is a choice, the words to go are those that are plainly wrong.
    wrong = faults(lexicon, attempt)
    if not wrong.keys() <= set(take_out):
        other = nearest_finish(lexicon, attempt.without(wrong), budget)
        if other and len(wrong) + len(other.take_out) <= len(take_out):
            take_out = tuple(sorted((*wrong, *other.take_out)))
    text = f"Take out {attempt.name_entries(take_out)} and the ladder can be finished."
    is_full = len(attempt.words) == len(attempt.rows)
    if is_full and (fault := via_fault(attempt.words, attempt.puzzle.rules)):
        text = f"{fault}. {text}"
    return Judgement(State.OFF_TRACK, "Not on track", text, take_out)


def _forecast(
    lexicon: Lexicon, attempt: Attempt, ladder: Ladder, par: int | None, budget: Budget
) -> Judgement:
    """Say how a board stands against par, given the ladder that hints would finish it with."""
    text = "The ladder can be finished from here"
    if not par:
        return Judgement(State.ON_TRACK, "On track", f"{text}.")
    words = ""
    if len(ladder) - 1 > par and lexicon.wider is not None:
        # The solver may write any word of the wider list, and so might still do better.
        rarer = through_words(lexicon.wider, attempt, budget) or ladder
        if len(rarer) < len(ladder) and is_fit(lexicon, attempt.as_grid, rarer):
            ladder, words = rarer, " with rarer words"
    over = len(ladder) - 1 - par
    heading = "The long way round" if over > 0 else "On track"
    return Judgement(State.ON_TRACK, heading, f"{text}, {against_par(over)}{words}.")


def _impossible(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Judgement:
    reason = given_fault(lexicon, puzzle) or why_none(lexicon, puzzle, budget)
    offers = tuple(ways_out(lexicon, puzzle, budget))
    heading = "This puzzle cannot be finished"
    if any(
        offer.puzzle.rules.vocabulary is Vocabulary.RARER and offer.spoiler_free for offer in offers
    ):
        heading = "Not with this word list"
    return Judgement(State.IMPOSSIBLE, heading, reason, offers=offers)
