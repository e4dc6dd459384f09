"""What is wrong with each guessed word, as far as can be seen without a search."""

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

from ...ladder.check import not_a_word, problems, rule_fault, step_fault, used_already
from ...ladder.pattern import BLANK, Pattern, fits
from ...ladder.puzzle import Ladder, Puzzle
from ...ladder.ruling import Ruling
from ...ladder.search.usable_words import accepts_on_row
from ...ladder.why_none import given_fault
from ...words.letters import capitals
from ...words.lexicon import Lexicon
from .attempt import Attempt


def faults(
    lexicon: Lexicon, attempt: Attempt, doomed: Collection[int] = (), *, in_order: bool = True
) -> dict[int, str]:
    """Say what is wrong, by row. Of two guesses that clash, blame a `doomed` or the lower one.

    Steps are looked at only if the rows are meant to be `in_order`.
    """
    return _faults(lexicon, attempt, attempt.ruling if in_order else None, doomed)


def _faults(
    lexicon: Lexicon, attempt: Attempt, ruling: Ruling | None, doomed: Collection[int] = ()
) -> dict[int, str]:
    words, rules = [row.word for row in attempt.rows], attempt.puzzle.rules
    guessed = attempt.guessed_rows
    found = {}
    for row in guessed:
        word = words[row]
        if not accepts_on_row(lexicon, attempt.grid.clueing, row, word):
            found[row], words[row] = not_a_word(word), ""  # so that no step from it is blamed
        elif fault := rule_fault(lexicon, word, rules):
            found[row] = fault
        elif word in rules.via_tiles and row in (0, len(words) - 1):
            found[row] = f"{capitals(word)} must come between the ends"

    def blame(upper: int, lower: int, fault: str | None) -> None:
        suspects = [row for row in (lower, upper) if row in guessed]
        if fault and suspects:
            found.setdefault(min(suspects, key=lambda row: row not in doomed), fault)

    for lower, word in enumerate(words):
        if word and (upper := words.index(word)) < lower:
            blame(upper, lower, used_already(word))
    for upper, (first, second) in enumerate(pairwise(words)):
        if first and second and ruling is not None:
            blame(upper, upper + 1, step_fault(first, second, ruling, upper + 1))
    return dict(sorted(found.items()))


def is_sound(lexicon: Lexicon, attempt: Attempt) -> bool:
    """Whether the board's words, given or guessed, could stand as a grid."""
    listed = lexicon.for_clues() if attempt.clueing else lexicon
    return not faults(lexicon, attempt) and not given_fault(listed, attempt.as_grid)


def is_true_ladder(lexicon: Lexicon, attempt: Attempt) -> bool:
    """Whether the board's words make a ladder. Without clues, blank rungs are passed over."""
    return _is_true(lexicon, attempt, attempt.ruling)


def _is_true(lexicon: Lexicon, attempt: Attempt, ruling: Ruling) -> bool:
    words, puzzle = attempt.words, attempt.puzzle
    is_plain = not (any(puzzle.row_clues[1:-1]) or ruling)
    may_skip = len(words) > 2 and puzzle.has_both_ends and is_plain
    if not all(row.word or (row.is_blank and may_skip) for row in attempt.rows):
        return False

    def is_word(word: str) -> bool:  # a guess is left to `_faults`, which knows its row
        return word not in puzzle.given_words or lexicon.accepts(word)

    return words[0] != words[-1] and not (
        any(problems(lexicon, words, puzzle.rules, is_word, ruling))
        or _faults(lexicon, attempt, ruling)
    )


def filled_in(puzzle: Puzzle, ladder: Ladder) -> Attempt:
    """Make an attempt whose guesses are this ladder, which must fit the puzzle's rows."""
    return Attempt(puzzle, (BLANK,) * len(ladder)).with_rows(map(Pattern, ladder))


def solves(lexicon: Lexicon, puzzle: Puzzle, ladder: Ladder) -> bool:
    """Whether the ladder is a true answer to a puzzle of fixed length."""
    return fits(puzzle.rows, ladder) and _is_true(lexicon, filled_in(puzzle, ladder), puzzle.ruling)


def is_true_answer(lexicon: Lexicon, puzzle: Puzzle, ladder: Ladder) -> bool:
    """Whether a whole ladder's words and steps keep to the puzzle's rules, whatever its length."""
    if puzzle.ruling and len(ladder) != len(puzzle.rows):
        return False
    is_word = lexicon.accepts_for_clue if puzzle.clueing else lexicon.accepts
    return not any(problems(lexicon, ladder, puzzle.rules, is_word, puzzle.ruling))


def as_listed(lexicon: Lexicon, attempt: Attempt) -> Attempt:
    """Respell an attempt for this list, and drop a setter's answer that is no longer true."""
    attempt = attempt.spelt_for(lexicon)
    puzzle = attempt.puzzle
    if puzzle.answer and not solves(lexicon, puzzle, puzzle.answer_tiles):
        return replace(attempt, puzzle=replace(puzzle, answer=()))
    return attempt
