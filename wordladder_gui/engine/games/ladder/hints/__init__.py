"""Hints for one row, from the smallest nudge to the word itself."""

from dataclasses import replace

from ....budget import Budget
from ....clues.fit import Fit, fit_in
from ....ladder.pattern import Pattern, fits
from ....words.lexicon import Lexicon
from ...hint import HintKind
from ...verdict import ONLY_A_GUESS
from ..attempt import Attempt
from ..faults import as_listed, faults, is_true_answer
from ..finishing import chosen_finish, hinted_answer
from ..rungs import laid_along
from .jumbled import jumbled_hint
from .nudges import in_words, nudged, taking_out


def with_hint(lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
    """Take the next hint, for the cursor's row or the next unfinished one.

    Return None if the board is finished or cannot be. Raise OutOfBudget if that is undecided.
    """
    board = _with_open_word(lexicon, as_listed(lexicon, attempt))
    finish = chosen_finish(lexicon, board, budget)
    if finish is None or len(finish.ladder) < 2:
        return None
    if finish.take_out or finish.doubted:
        hinted = taking_out(board, (finish.take_out or finish.doubted)[0], not finish.take_out)
    elif board.homes:
        if not (found := jumbled_hint(lexicon, board, finish)):
            return None
        hinted = found
    else:
        board = laid_along(board, finish.ladder) if board.has_any_length else board
        if not fits(board.rows, finish.ladder) or all(row.word for row in board.rows):
            return None
        hinted = nudged(lexicon, board, finish)
    guesses = tuple(guess if guess.is_blank else Pattern(guess.letters) for guess in hinted.guesses)
    return replace(hinted, puzzle=attempt.puzzle, guesses=guesses)


def hints_by_row(lexicon: Lexicon, attempt: Attempt) -> dict[int, list[str]]:
    """Put into words the hints taken that still bear on the board."""
    attempt = attempt.spelt_for(lexicon)
    told: dict[int, list[str]] = {}
    answer, rows = hinted_answer(attempt), attempt.rows
    ruling = attempt.puzzle.ruling
    if answer and not is_true_answer(lexicon, attempt.puzzle, answer):
        answer = ()  # the rules or the list have changed, so its hints would be false
    astray = {
        i
        for i, row in enumerate(rows)
        if len(answer) != len(rows) or (row.word and not attempt.agrees(i, answer))
    }
    clues, texts = attempt.clueing.fixed, attempt.clueing.fixed_texts
    for hint in dict.fromkeys(replace(hint, answer=()) for hint in attempt.hints if hint.answer):
        if hint.word not in answer or hint.source not in ("", *answer):
            continue
        row = (
            texts.index(hint.clue) if hint.clue and hint.clue in texts else answer.index(hint.word)
        )
        if astray <= {row}:
            is_guess = hint.is_probable and row not in told and bool(clues[row])
            if is_guess and fit_in(lexicon, clues[row], hint.word, attempt.clueing) is not Fit.YES:
                told[row] = [ONLY_A_GUESS]
            told.setdefault(row, []).append(in_words(hint, answer, ruling))
    last = attempt.hints[-1] if attempt.hints else None
    if last and not last.answer and last.place < len(rows):
        entry, named = rows[last.place], Pattern.parse(last.word)
        name = attempt.with_row(last.place, named).name_entries([last.place])
        if last.kind is HintKind.TAKE_OUT and entry.letters == named.letters:
            doubt = "The clues probably want another word here. " if last.is_probable else ""
            told[last.place] = [
                f"{doubt}Take out {name}, or ask again and it will be done for you."
            ]
        elif last.kind is HintKind.TAKEN_OUT and not entry.word:
            told[last.place] = [f"With {name} taken out, try this word again."]
    return told


def _with_open_word(lexicon: Lexicon, attempt: Attempt) -> Attempt:
    """Read a row that is still being typed as a word's beginning, unless it is good already."""
    row = attempt.cursor.row
    if attempt.is_mid_word and attempt.givens[row].is_open and row in faults(lexicon, attempt):
        return attempt.with_row(row, Pattern(attempt.rows[row].letters, is_open=True))
    return attempt
