"""Says what is wrong, what is won, and whether the ladder can still be finished."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ..budget import Budget, OutOfBudget
from ..ladder.check import not_a_word, problems, via_fault
from ..ladder.offers import Offer, ways_out
from ..ladder.par import MOST_EXTRA_EVERYDAY_STEPS, fewest_and_par
from ..ladder.puzzle import Puzzle
from ..ladder.rules import Vocabulary
from ..ladder.why_none import given_fault, why_none
from ..limits import MAX_STEPS
from ..words.letters import capitals
from ..words.lexicon import Lexicon
from ..words.phrases import counted, joined, spelt
from .attempt import Attempt, Status
from .clue_reading import read_clues
from .faults import faults
from .finishing import nearest_finish
from .rungs import fitted, with_room_for
from .score import against_par
from .verdict import Mark, Verdict

TRUE_LADDER = "It is a true ladder."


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
    """The fewest steps in this list, where the puzzle has no length of its own or is won."""
    par: int | None = None
    placed: tuple[int | None, ...] = ()
    """For each jumbled clue, its row so far."""

    @property
    def usual_steps(self) -> int | None:
        """The length of the ladder that hints would lead to."""
        is_near = self.par and self.fewest and self.par - self.fewest <= MOST_EXTRA_EVERYDAY_STEPS
        return self.par if is_near else self.fewest


def judge(
    lexicon: Lexicon, attempt: Attempt, budget: Budget, *, look_ahead: bool = True
) -> Judgement:
    """Only finished words are judged: one still being typed counts when it is good."""
    attempt = attempt.spelt_for(lexicon)
    judgement = _judged(lexicon, attempt, budget, look_ahead, is_true_ladder(lexicon, attempt))
    verdict = judgement.verdicts.get(attempt.cursor.row)
    is_doubtful = judgement.take_out or (verdict and verdict.mark not in (Mark.RIGHT, Mark.DOUBTED))
    if attempt.is_mid_word and attempt.cursor.row in attempt.guessed_rows and is_doubtful:
        rest = attempt.without([attempt.cursor.row])
        return _judged(lexicon, rest, budget.fresh(), look_ahead, is_true=False)
    return judgement


def after_judging(attempt: Attempt, judgement: Judgement) -> Attempt:
    """Records a win, and gives a board of any length room for the fewest steps."""
    if judgement.state is State.WON:
        attempt = fitted(attempt)
    elif judgement.usual_steps and not attempt.guessed_rows and not attempt.hints:
        attempt = with_room_for(attempt, judgement.usual_steps)
    is_new_win = judgement.state is State.WON and attempt.status is Status.OPEN
    par = judgement.par if attempt.has_any_length else None
    return replace(attempt, status=Status.SOLVED, par=par) if is_new_win else attempt


def is_true_ladder(lexicon: Lexicon, attempt: Attempt) -> bool:
    """Whether the board's words make a ladder. Without clues, blank rungs are passed over."""
    words, puzzle = attempt.words, attempt.puzzle
    may_skip = len(words) > 2 and puzzle.has_both_ends and not any(puzzle.row_clues[1:-1])
    if not all(row.word or (row.is_blank and may_skip) for row in attempt.rows):
        return False
    is_wrong = any(problems(lexicon, words, puzzle.rules, lexicon.accepts)) or faults(
        lexicon, attempt
    )
    return words[0] != words[-1] and not is_wrong


def name_rows(attempt: Attempt, rows: Iterable[int]) -> str:
    def name(row: int) -> str:
        if not (word := attempt.rows[row].word):
            return f"your letters in {attempt.name_of(row)}"
        is_there_twice = attempt.words.count(word) > 1
        return f"{capitals(word)} at {attempt.name_of(row)}" if is_there_twice else capitals(word)

    return joined(map(name, rows))


def _judged(
    lexicon: Lexicon, attempt: Attempt, budget: Budget, look_ahead: bool, is_true: bool
) -> Judgement:
    unfinished = [row for row, entry in enumerate(attempt.rows) if not entry.word]
    is_as_set = not (unfinished or attempt.strays)
    is_won = is_true and (is_as_set or attempt.has_any_length or bool(attempt.keeps_shorter))
    is_clued = any(attempt.puzzle.row_clues[1:-1])
    attempt_so_far, fewest, par = attempt.without(unfinished), None, None
    try:
        if attempt.has_any_length or (is_won and not is_clued and attempt.puzzle.has_both_ends):
            fewest, par = fewest_and_par(lexicon, attempt.puzzle, budget)
        if is_won and (is_clued or not attempt.puzzle.has_both_ends):
            own = ", ".join(map(capitals, attempt.setters_answer))
            outlook = Judgement(
                State.WON,
                "Solved!",
                f"The setter’s answer is {own}." if attempt.strays else TRUE_LADDER,
            )
        elif is_won:
            outlook = Judgement(State.WON, "Solved!", _win_text(len(attempt.words) - 1, fewest))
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
            outlook = Judgement(
                State.WON, "Solved!", "The search for a shorter one ran out of time."
            )
    unlisted = {
        i: g.word
        for i, g in enumerate(attempt.givens[1:-1], 1)
        if g.word and not lexicon.accepts(g.word)
    }
    verdicts = {row: Verdict(Mark.WRONG, not_a_word(word)) for row, word in unlisted.items()}
    verdicts.update(_verdicts(lexicon, attempt_so_far, outlook.take_out))
    good = [row for row, verdict in verdicts.items() if verdict.mark is not Mark.WRONG]
    reading = read_clues(lexicon, attempt_so_far, good, budget.fresh())
    if (row := reading.doubted_row) is not None and verdicts[row].mark is Mark.RIGHT:
        verdicts[row] = Verdict(Mark.DOUBTED, "May not fit the clue")
    strays = [row for row in attempt_so_far.strays if verdicts[row].mark is Mark.RIGHT]
    verdicts.update(
        dict.fromkeys(strays, Verdict(Mark.DOUBTED, "A true step, but not the setter’s word"))
    )
    if strays and outlook.state is State.ON_TRACK:
        outlook = replace(
            outlook,
            heading="Check the clues",
            text=f"The setter’s ladder does not have {name_rows(attempt, strays)} there.",
        )
    if reading.doubt and outlook.state in (State.READY, State.ON_TRACK, State.WON):
        outlook = replace(outlook, text=f"{outlook.text} {reading.doubt}")
    return replace(
        outlook,
        verdicts=verdicts,
        unlisted_givens=(*unlisted.values(),),
        fewest=fewest,
        par=par,
        placed=reading.placed,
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


def _win_text(steps: int, fewest: int | None) -> str:
    if fewest is None or fewest > steps:
        return "You beat the word list: it has no ladder as short as yours."
    if fewest < steps:
        return f"Yours has {counted(steps, 'step')}. This word list also has one of {fewest}."
    return f"Yours has {counted(steps, 'step')}, and this word list has no shorter ladder."


def _shorter(attempt: Attempt) -> Judgement:
    steps, spare = len(attempt.words) - 1, len(attempt.rows) - len(attempt.words)
    text = f"Well done: a true ladder of {steps} steps, with {spelt(spare, 'rung')} to spare."
    return Judgement(State.SHORTER, "Shorter than the puzzle asks!", text)


def _astray(attempt: Attempt) -> Judgement:
    text = f"The clues were not written for {name_rows(attempt, attempt.strays)}."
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
        over = len(finish.ladder) - 1 - par if par else None
        heading = "On track" if not over or over < 0 else "The long way round"
        how = "" if over is None else f", {against_par(over)}"
        return Judgement(State.ON_TRACK, heading, f"The ladder can be finished from here{how}.")
    # Where there is a choice, the words to go are those that are plainly wrong.
    wrong = faults(lexicon, attempt)
    if not wrong.keys() <= set(take_out):
        other = nearest_finish(lexicon, attempt.without(wrong), budget)
        if other and len(wrong) + len(other.take_out) <= len(take_out):
            take_out = tuple(sorted((*wrong, *other.take_out)))
    text = f"Take out {name_rows(attempt, take_out)} and the ladder can be finished."
    is_full = len(attempt.words) == len(attempt.rows)
    if is_full and (fault := via_fault(attempt.words, attempt.puzzle.rules)):
        text = f"{fault}. {text}"
    return Judgement(State.OFF_TRACK, "Not on track", text, take_out)


def _impossible(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Judgement:
    reason = given_fault(lexicon, puzzle) or why_none(lexicon, puzzle, budget)
    offers = tuple(ways_out(lexicon, puzzle, budget))
    heading = "This puzzle cannot be finished"
    if any(
        offer.puzzle.rules.vocabulary is Vocabulary.RARER and offer.spoiler_free for offer in offers
    ):
        heading = "Not with this word list"
    return Judgement(State.IMPOSSIBLE, heading, reason, offers=offers)
