"""Says what is wrong, what is won, and whether the ladder can still be finished."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise

from ...budget import Budget, OutOfBudget
from ...clues.clueing import CANNOT_MATCH
from ...ladder.check import not_a_word, step_fault, via_fault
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
from .clue_reading import ClueReading, doubtful_rows, read_clues, with_clues_sorted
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
    """A true ladder with a word that may not answer its clue. It too may be kept."""
    UNORDERED = auto()
    """The rows of a jumbled puzzle are not all answered, or do not yet join."""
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
    fits: Mapping[int, Verdict] = field(default_factory=dict)
    """By row: how each guess fits its clue, which is marked apart from its step."""
    belongs: Mapping[str, int] = field(default_factory=dict)
    """For a word that fits another jumbled clue than its own, that clue's place in the list."""
    joins: frozenset[tuple[str, str]] = frozenset()
    """In a puzzle with clues, the neighbouring words that are one step apart."""
    non_words: tuple[str, ...] = ()
    """The guesses that the list lacks, even one that is still being typed."""
    unlisted_givens: tuple[str, ...] = ()
    fewest: int | None = None
    """The fewest steps of a fit ladder in this list, where the puzzle has no length of its own."""
    par: int | None = None
    homes: tuple[int, ...] = ()
    """Each jumbled clue's row. They are sorted out for the solver once the ladder is true."""
    hints: Mapping[int, list[str]] = field(default_factory=dict)
    """By row, the hints taken that still bear on the board."""
    gap: str = ""
    """Why a blank rung stands between two guesses, on a board of any length."""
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


_UNDECIDED = Judgement(
    State.UNDECIDED, "Undecided", "The check ran out of time, so this grid may still work."
)


def judge(
    lexicon: Lexicon,
    attempt: Attempt,
    budget: Budget,
    *,
    with_help: bool = True,
    has_par: bool = True,
) -> Judgement:
    """Judge the finished words. One that is still being typed counts only when it is good."""
    clashes = {row: Verdict(Mark.WRONG, _clash(attempt, row)) for row in attempt.clashes}
    is_unsized = bool(clashes) and attempt.unsized is not attempt
    if is_unsized:  # A word on a row of another length is only out of order.
        attempt, clashes = attempt.unsized, {}
    attempt = as_listed(lexicon, attempt.without(clashes))

    def judged(board: Attempt, budget: Budget, outlook: Judgement | None = None) -> Judgement:
        """Mark the board's words, and work out its outlook unless that is known already."""
        outlook = _unordered(board) if is_unsized else outlook
        fewest = par = None
        try:
            if board.has_any_length:
                fewest, par = fewest_and_par(lexicon, board.puzzle, budget)
                par = par if has_par else None
            outlook = outlook or _on_the_way(lexicon, board, fewest, par, budget, with_help)
        except OutOfBudget:
            outlook = outlook or _UNDECIDED
        return replace(_marked(lexicon, board, outlook, with_help), fewest=fewest, par=par)

    # A word that is being typed may go on, as BAN to BAND, and only its clue could tell.
    row, puzzle = attempt.cursor.row, attempt.puzzle
    is_unsettled = attempt.is_mid_word and any(puzzle.clues) and not puzzle.answer
    if not (is_unsettled or is_unsized) and is_true_ladder(lexicon, attempt):
        board = with_clues_sorted(lexicon, attempt)
        judgement = judged(board, budget, _on_true_ladder(lexicon, board, budget, with_help))
    else:
        judgement = judged(attempt, budget)
    non_words = tuple(
        word
        for each, verdict in judgement.verdicts.items()
        if each in attempt.guessed_rows
        and verdict.text == not_a_word(word := attempt.rows[each].word)
    )
    verdict = judgement.verdicts.get(row)
    is_doubtful = judgement.take_out or (verdict and verdict.mark is not Mark.RIGHT)
    if attempt.is_mid_word and row in attempt.guessed_rows and is_doubtful:
        judgement = judged(attempt.without([row]), budget.fresh())
    return replace(judgement, verdicts={**judgement.verdicts, **clashes}, non_words=non_words)


def _clash(attempt: Attempt, row: int) -> str:
    guess = attempt.written_on(row)
    what = "letters" if attempt.givens[row].takes_length(len(guess.letters)) else "length"
    return f"{capitals(str(guess))} clashes with this row’s given {what}"


def sized_for(attempt: Attempt, judgement: Judgement) -> Attempt:
    """Give a board of any length room for the usual steps, at first and in a new word list."""
    steps = judgement.usual_steps
    if judgement.homes != attempt.homes:
        attempt = replace(attempt.with_homes(judgement.homes), keeps_shorter=attempt.keeps_shorter)
    if judgement.is_won:
        return fitted(attempt)
    if not steps or not attempt.has_any_length:
        return attempt.upright
    is_new_list = attempt.sized_for not in (None, steps)
    if is_new_list or not (attempt.guessed_rows or attempt.hints):
        attempt = with_room_for(attempt, steps)
    return replace(attempt, sized_for=steps)


def _on_true_ladder(
    lexicon: Lexicon, attempt: Attempt, budget: Budget, with_help: bool
) -> Judgement | None:
    """Say whether a true ladder wins. Return None if the solver has chosen to go on from it."""
    is_full = len(attempt.words) == len(attempt.rows)
    doubtful = doubtful_rows(lexicon, attempt, budget.fresh())
    if (is_full and not doubtful) or attempt.has_any_length or attempt.keeps_shorter:
        own = ", ".join(map(capitals, attempt.setters_answer))
        text = f"The setter’s answer is {own}." if attempt.strays else ""
        return Judgement(State.WON, "Solved!", text)
    if is_full and not with_help:
        return _astray_somewhere(attempt)
    if attempt.keeps_shorter is None:
        return _astray(attempt, doubtful) if is_full else _shorter(attempt)
    return None


def _on_the_way(
    lexicon: Lexicon,
    attempt: Attempt,
    fewest: int | None,
    par: int | None,
    budget: Budget,
    with_help: bool,
) -> Judgement:
    """Say how an unsolved board stands. Without help, do not say whether it is on track."""
    if attempt.guessed_rows and _is_unordered(lexicon, attempt):
        return _unordered(attempt)
    has_no_ladder = attempt.has_any_length and not fewest
    if with_help or has_no_ladder or given_fault(lexicon, attempt.puzzle):
        return _outlook(lexicon, _with_whole_words(attempt), fewest, par, budget)
    if fault := _missed_via(attempt):
        return Judgement(State.OFF_TRACK, "Not solved yet", f"{fault}.")
    return Judgement(State.UNCHECKED)


def _with_whole_words(attempt: Attempt) -> Attempt:
    return attempt.without([row for row, entry in enumerate(attempt.rows) if not entry.word])


def _missed_via(attempt: Attempt) -> str | None:
    is_full = len(attempt.words) == len(attempt.rows)
    return via_fault(attempt.words, attempt.puzzle.rules) if is_full else None


def _marked(lexicon: Lexicon, attempt: Attempt, outlook: Judgement, with_help: bool) -> Judgement:
    """Add to the outlook a verdict on each word, and with help, its fit to its clue."""
    attempt_so_far = _with_whole_words(attempt)
    unlisted = {
        i: g.word
        for i, g in enumerate(attempt.givens[1:-1], 1)
        if g.word and not lexicon.accepts(g.word)
    }
    verdicts = {row: Verdict(Mark.WRONG, not_a_word(word)) for row, word in unlisted.items()}
    wrong = faults(lexicon, attempt_so_far, in_order=False)
    if outlook.state is State.UNORDERED:  # Order is no error: the bars show which rows join.
        verdicts.update(dict.fromkeys(attempt.guessed_rows, Verdict(Mark.RIGHT)))
        verdicts.update({row: Verdict(Mark.WRONG, fault) for row, fault in wrong.items()})
    else:
        verdicts.update(_verdicts(lexicon, attempt_so_far, outlook.take_out))
    good_rows = {*attempt.guessed_rows} - {*wrong}
    reading = read_clues(lexicon, attempt_so_far, good_rows) if with_help else ClueReading()
    if (doubts := reading.doubts) and outlook.state is State.ON_TRACK:
        text = f"The steps are good, but look again at {attempt.name_entries(doubts)}."
        outlook = replace(outlook, heading="Check the clues", text=text)
    cannot_match = bool(attempt.grid.clueing) and not lexicon.is_english
    if cannot_match and outlook.state in (State.READY, State.ON_TRACK, State.UNORDERED, State.WON):
        outlook = replace(outlook, text=f"{outlook.text} {CANNOT_MATCH}".strip())
    return replace(
        outlook,
        verdicts=verdicts,
        unlisted_givens=(*unlisted.values(),),
        fits=reading.fits,
        belongs=reading.belongs,
        joins=frozenset(_joins(attempt, wrong)),
        homes=attempt.homes,
        gap=_gap(attempt, good_rows),
    )


def _gap(attempt: Attempt, good_rows: Collection[int]) -> str:
    for upper, lower in pairwise(attempt.guessed_rows if attempt.has_any_length else ()):
        if lower - upper == 2 and upper in good_rows and lower in good_rows:
            words = attempt.rows[upper].word, attempt.rows[lower].word
            if fault := step_fault(*words, attempt.ruling, lower):
                return f"{fault}, so a word is missing between them"
    return ""


def _is_answered(attempt: Attempt) -> bool:
    return all(attempt.rows[row].word for row in attempt.loose_rows)


def _is_unordered(lexicon: Lexicon, attempt: Attempt) -> bool:
    if not attempt.homes:
        return False
    if not _is_answered(attempt):
        return True
    out_of_order = faults(lexicon, attempt).keys() - faults(lexicon, attempt, in_order=False)
    return not out_of_order.isdisjoint(attempt.loose_rows)


def _unordered(attempt: Attempt) -> Judgement:
    if not _is_answered(attempt):
        return Judgement(State.UNORDERED, text="A green bar joins rows that are one step apart.")
    text = "Move the rows until green bars join them all. If they will not, a word is wrong."
    return Judgement(State.UNORDERED, "Now put them in order", text)


def _joins(attempt: Attempt, wrong: Collection[int]) -> Iterator[tuple[str, str]]:
    words = ("" if row in wrong else entry.word for row, entry in enumerate(attempt.rows))
    for row, (upper, lower) in enumerate(pairwise(words) if any(attempt.puzzle.clues) else (), 1):
        if upper and lower and attempt.ruling.rule_obeyed(row, upper, lower):
            yield upper, lower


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


def _astray(attempt: Attempt, doubtful: Collection[int]) -> Judgement:
    words = attempt.name_entries(doubtful)
    if attempt.setters_answer:
        text = f"The clues were not written for {words}."
        return Judgement(State.ASTRAY, "A true ladder, but not the setter’s", text)
    text = f"We cannot confirm {words} from the clues. We may be wrong: if you are sure, keep it."
    return Judgement(State.ASTRAY, "A true ladder, but check the clues", text)


def _astray_somewhere(attempt: Attempt) -> Judgement:
    """Say why a true ladder is not won, without pointing at any word."""
    if attempt.setters_answer:
        text = "At least one word is not the one that its clue was written for."
        return Judgement(State.ASTRAY, "A true ladder, but not the setter’s", text)
    text = "We cannot confirm every word from the clues. If you are sure, keep it."
    return Judgement(State.ASTRAY, "A true ladder, but check the clues", text)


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
    if fault := _missed_via(attempt):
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
