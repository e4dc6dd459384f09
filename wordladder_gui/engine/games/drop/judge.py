"""Says how a drop puzzle's board stands."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...budget import Budget
from ...clues.fit import Fit, fit_in
from ...ladder.pattern import UNKNOWN, Pattern
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from ..keys import Cursor
from ..verdict import CANNOT_TELL, FITS, Mark, Verdict, does_not_fit, not_the_setters
from .attempt import DropAttempt
from .search import row_can_finish, solve_drop


@dataclass(frozen=True)
class DropJudgement:
    is_won: bool = False
    faults: Mapping[int, Verdict] = field(default_factory=dict)
    """By entry, what breaks the rules or leaves its row with no answer."""
    fits: Mapping[int, Verdict] = field(default_factory=dict)
    """By entry, how it fits its clue."""
    clashes: frozenset[Cursor] = frozenset()
    """The guesses in the columns that their rows contradict."""
    non_words: Mapping[int, str] = field(default_factory=dict)
    doubts: tuple[str, ...] = ()
    """The words that the solver must stand by before a full, true board is called solved."""
    hints: Mapping[int, str] = field(default_factory=dict)
    par: None = None

    def verdict_on(self, entry: int) -> Verdict | None:
        return self.faults.get(entry) or self.fits.get(entry)

    def as_it_holds(self, judged: DropAttempt, attempt: DropAttempt) -> "DropJudgement":
        """Leave out the verdicts on any entry that has changed since the board was judged."""
        same = {n for n, word in enumerate(attempt.shown) if word == judged.shown[n]}
        faults, fits = (
            {entry: verdict for entry, verdict in verdicts.items() if entry in same}
            for verdicts in (self.faults, self.fits)
        )
        return replace(self, faults=faults, fits=fits)

    @property
    def wrong(self) -> list[int]:
        return [entry for entry, fault in self.faults.items() if fault.mark is Mark.WRONG]


def judge(
    lexicon: Lexicon, attempt: DropAttempt, budget: Budget, *, with_help: bool
) -> DropJudgement:
    if attempt.is_typing and Pattern(attempt.guesses[attempt.cursor.row]).word:
        # Typing over a word makes other words on the way, which are not the solver's guesses.
        attempt = attempt.with_letter(attempt.cursor, UNKNOWN)
    words, clues = attempt.words, attempt.clues
    non_words = {
        entry: word
        for entry, word in enumerate(words)
        if word and not (lexicon.accepts_for_clue if clues[entry] else lexicon.accepts)(word)
    }
    clashes, fits = dict(_clashes(attempt)), dict(fits_of(lexicon, attempt))
    texts = (
        {column: text for (column, _), text in clashes.items()}
        | dict(_false_steps(attempt, fits if with_help else {}))
        | {entry: f"{capitals(word)} is not in the word list" for entry, word in non_words.items()}
    )
    faults = {entry: Verdict(Mark.WRONG, texts[entry]) for entry in sorted(texts)}
    if with_help:
        faulty_rows = {entry // attempt.width for entry in texts if entry in attempt.word_entries}
        faulty_rows |= {row for _, row in clashes}
        faults.update(_dead_ends(lexicon, attempt, faulty_rows, budget))
    fits = {entry: fit for entry, fit in fits.items() if entry not in texts}
    is_true = all(words) and not faults
    doubts = _doubts(lexicon, attempt, fits, budget) if is_true else ()
    marks = fits if with_help else {}
    return DropJudgement(
        is_true and not doubts, faults, marks, frozenset(clashes), non_words, doubts
    )


def _dead_ends(
    lexicon: Lexicon, attempt: DropAttempt, faulty_rows: Container[int], budget: Budget
) -> Iterator[tuple[int, Verdict]]:
    """Yield the last word of each row that is begun and has no fault, yet cannot be finished."""
    for row in attempt.rows:
        whole = [entry for entry in attempt.entries_of(row) if attempt.words[entry]]
        is_begun = 0 < len(whole) < attempt.width
        if is_begun and row not in faulty_rows and not can_finish(lexicon, attempt, row, budget):
            text = f"No words can finish row {row + 1} as it stands"
            yield whole[-1], Verdict(Mark.LEADS_NOWHERE, text)


def can_finish(lexicon: Lexicon, attempt: DropAttempt, row: int, budget: Budget) -> bool:
    words = [attempt.guesses[entry] for entry in attempt.entries_of(row)]
    return row_can_finish(lexicon, attempt.puzzle, row, words, attempt.guessed_spares(row), budget)


def fits_of(lexicon: Lexicon, attempt: DropAttempt) -> Iterator[tuple[int, Verdict]]:
    """Yield each finished entry that can be marked against its clue, with the verdict."""
    setters = attempt.puzzle.answer_words
    for entry, (shown, clue) in enumerate(zip(attempt.shown, attempt.clues, strict=True)):
        if not (word := Pattern(shown).word):
            continue
        if entry < len(setters):
            yield entry, FITS if word == setters[entry] else not_the_setters(word)
        elif clue and lexicon.is_english:
            verdicts = {Fit.YES: FITS, Fit.UNSURE: CANNOT_TELL, Fit.NO: does_not_fit(word)}
            yield entry, verdicts[fit_in(lexicon, clue, word)]


def _false_steps(attempt: DropAttempt, fits: Mapping[int, Verdict]) -> Iterator[tuple[int, str]]:
    """Yield each false step, on its second word unless that alone fits its clue."""
    puzzle, words = attempt.puzzle, attempt.words
    how = f"with one letter {'more' if puzzle.grows else 'less'}"
    how += ", in the same order" if puzzle.in_order else ""
    for row in attempt.rows:
        for left, right in pairwise(attempt.entries_of(row)):
            if words[left] and words[right] and not puzzle.spare(words[left], words[right]):
                blamed = left if fits.get(right) == FITS != fits.get(left) else right
                yield blamed, f"{capitals(words[right])} is not {capitals(words[left])} {how}"


def _clashes(attempt: DropAttempt) -> Iterator[tuple[Cursor, str]]:
    for row in attempt.rows:
        pairs = pairwise(attempt.words[entry] for entry in attempt.entries_of(row))
        spares = attempt.guessed_spares(row), attempt.found_spares(row)
        for column, pair, guess, found in zip(attempt.column_entries, pairs, *spares, strict=True):
            longer, tile = pair[attempt.puzzle.grows], Cursor(column, row)
            if guess == UNKNOWN:
                continue
            if found and found != guess:
                words = " and ".join(map(capitals, pair))
                yield tile, f"{words} leave {capitals(found)} over, not {capitals(guess)}"
            elif longer and guess not in longer:
                yield tile, f"{capitals(longer)} has no {capitals(guess)} to spare"


def _doubts(
    lexicon: Lexicon, attempt: DropAttempt, fits: Mapping[int, Verdict], budget: Budget
) -> tuple[str, ...]:
    """List the words to query. A word that we cannot judge passes if it is our own best answer."""
    marks = {
        entry: fit.mark
        for entry, fit in fits.items()
        if entry in attempt.word_entries
        and fit.mark is not Mark.RIGHT
        and attempt.words[entry] not in attempt.accepted
    }
    if marks and not attempt.puzzle.answer:
        best = solve_drop(lexicon, attempt.puzzle, budget)
        for row, (words, is_sure) in enumerate(zip(best.rows, best.sure_rows, strict=True)):
            for entry, word in zip(attempt.entries_of(row), words, strict=True):
                if word == attempt.words[entry] and (is_sure or marks.get(entry) is Mark.UNSURE):
                    marks.pop(entry, None)
    return tuple(attempt.words[entry] for entry in marks)
