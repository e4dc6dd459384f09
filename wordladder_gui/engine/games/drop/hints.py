"""Hints for one word of a drop puzzle, from the smallest nudge to the word itself."""

from collections.abc import Iterator
from dataclasses import replace

from ...budget import Budget
from ...clues.fit import Fit, fit_in
from ...ladder.pattern import UNKNOWN, Pattern
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from ...words.phrases import sentence
from ..game import Answer
from ..hint import Hint, HintKind
from ..keys import Cursor
from ..verdict import ONLY_A_GUESS
from .answer import answer_to, filled_in
from .attempt import DropAttempt
from .pressing import next_unfinished

_NUDGES = HintKind.STEP, HintKind.LETTER, HintKind.WORD


def with_hint(lexicon: Lexicon, attempt: DropAttempt, budget: Budget) -> DropAttempt | None:
    """Take the next hint for the cursor's row, or for the next row that needs one.

    A hint's `place` is its entry.
    """
    answer = answer_to(lexicon, attempt, budget)
    if not answer.words:
        return None
    wanted, here = filled_in(attempt, answer.words).shown, attempt.row_of(attempt.cursor)
    for row in *attempt.rows[here:], *attempt.rows[:here]:
        for tile in attempt.tiles_of(row):
            entry, place = tile
            if attempt.guesses[entry][place] not in (UNKNOWN, wanted[entry][place]):
                return _taking_out(attempt, tile, answer.is_probable)
        if unfinished := [entry for entry in attempt.entries_of(row) if not attempt.words[entry]]:
            entry = attempt.cursor.row if attempt.cursor.row in unfinished else unfinished[0]
            return _nudged(attempt, entry, answer)
    return None


def hints_by_entry(lexicon: Lexicon, attempt: DropAttempt) -> dict[int, str]:
    """Put into words the hints taken that still bear on the board."""
    told: dict[int, list[str]] = {}
    for hint in dict.fromkeys(attempt.hints):
        if not _still_holds(attempt, hint):
            continue
        if hint.place not in told:
            is_guess = hint.is_probable and hint.kind in _NUDGES
            fit = fit_in(lexicon, attempt.clues[hint.place], hint.word) if is_guess else Fit.YES
            told[hint.place] = [] if fit is Fit.YES else [ONLY_A_GUESS]
        told[hint.place].append(_in_words(attempt, hint))
    return {entry: " ".join(lines) for entry, lines in told.items()}


def _still_holds(attempt: DropAttempt, hint: Hint) -> bool:
    if hint.place >= len(attempt.guesses):  # The puzzle has lost the hint's row since.
        return False
    guess = attempt.guesses[hint.place]
    if hint.kind in _NUDGES:
        latest = next(each for each in reversed(attempt.hints) if each.place == hint.place)
        return hint.word == latest.word and Pattern(guess).matches(hint.word)
    is_there = guess == hint.word
    return hint == attempt.hints[-1] and is_there == (hint.kind is HintKind.TAKE_OUT)


def _taking_out(attempt: DropAttempt, tile: Cursor, is_probable: bool) -> DropAttempt:
    entry, place = tile
    guess, is_spare = attempt.guesses[entry], entry in attempt.column_entries
    letters = guess[place] if is_spare else guess
    hint = Hint(HintKind.TAKE_OUT, guess, letters, entry, is_probable=is_probable)
    if hint in attempt.hints[-1:]:
        hint = replace(hint, kind=HintKind.TAKEN_OUT)
        if is_spare:
            attempt = attempt.with_letter(tile, UNKNOWN)
        else:
            attempt = attempt.with_guess(entry, UNKNOWN * len(guess))
    return attempt.with_hint(hint).at(entry, place if is_spare else 0)


def _nudged(attempt: DropAttempt, entry: int, answer: Answer) -> DropAttempt:
    word = answer.words[entry]
    told = {(hint.kind, hint.word) for hint in attempt.hints if hint.place == entry}
    # The word itself is never skipped: it may have been given once and rubbed out.
    hint = next(
        hint
        for hint in _nudges(attempt, entry, word)
        if hint.kind is HintKind.WORD or (hint.kind, word) not in told
    )
    attempt = attempt.with_hint(replace(hint, is_probable=answer.is_probable))
    if hint.kind is HintKind.WORD:
        attempt = attempt.with_guess(entry, word)
        return attempt.at(next_unfinished(attempt, entry))
    if hint.kind is HintKind.LETTER:
        attempt = attempt.with_letter(Cursor(entry, 0), word[0])
    return attempt.at(entry)


def _nudges(attempt: DropAttempt, entry: int, word: str) -> Iterator[Hint]:
    """Yield a word's hints, smallest first, skipping any that the board shows already."""
    row = attempt.entries_of(entry // attempt.width)
    beside = (attempt.words[each] for each in (entry - 1, entry + 1) if each in row)
    hint = Hint(HintKind.STEP, word, max(beside, key=len), entry)
    if hint.source:
        yield hint
    guess = attempt.guesses[entry]
    if guess[0] == UNKNOWN and guess.count(UNKNOWN) > 1:
        yield replace(hint, kind=HintKind.LETTER)
    yield replace(hint, kind=HintKind.WORD)


def _in_words(attempt: DropAttempt, hint: Hint) -> str:
    word, source = hint.word, hint.source
    probably = "probably " if hint.is_probable else ""
    match hint.kind:
        case HintKind.TAKE_OUT:
            return (
                f"{capitals(source)} is {probably}wrong. Take it out, or ask again and it will "
                "be done for you."
            )
        case HintKind.TAKEN_OUT:
            return f"With {capitals(source)} taken out, try again."
        case HintKind.STEP:
            puzzle = attempt.puzzle
            letter = capitals(puzzle.spare(source, word) or puzzle.spare(word, source))
            change = f"add {letter} to" if len(word) > len(source) else f"drop {letter} from"
            return sentence(f"{probably}{change} {capitals(source)}")
        case HintKind.LETTER:
            return f"It {probably}begins with {capitals(word[:1])}."
    return f"The word is {probably}{capitals(word)}."
