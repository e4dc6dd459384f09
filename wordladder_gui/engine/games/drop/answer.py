"""Chooses the answer that hints, print and Show the answer all follow."""

from dataclasses import replace

from ...budget import Budget
from ...words.lexicon import Lexicon
from ...words.phrases import joined
from ..game import Answer
from ..hint import HintKind
from ..verdict import Mark
from .attempt import DropAttempt
from .judge import can_finish, fits_of
from .search import DropSolution, solve_drop

_POINTS = {Mark.RIGHT: 1, Mark.UNSURE: 0, Mark.DOUBTED: -1}


def answer_to(lexicon: Lexicon, attempt: DropAttempt, budget: Budget) -> Answer:
    """Return the setter's answer, or else keep the solver's rows unless the clues prefer others."""
    puzzle = attempt.puzzle
    if puzzle.answer:
        return Answer(puzzle.answer_words)
    found = solve_drop(lexicon, puzzle, budget)
    if found.rows and attempt.has_guesses:
        found = _keeping_guesses(lexicon, attempt, found, budget)
    if not found.rows:
        return Answer(remark=found.reason)
    unsure = tuple(row for row, is_sure in enumerate(found.sure_rows) if not is_sure)
    remark = "This is the probable answer, going by the clues."
    if unsure:
        rows = f"row{'s' * (len(unsure) > 1)} {joined(str(row + 1) for row in unsure)}"
        remark += f" They leave {rows} open."
    return Answer(found.words, remark, is_probable=True)


def filled_in(attempt: DropAttempt, words: tuple[str, ...]) -> DropAttempt:
    """Return a board that has these words, and no other guess."""
    blank = attempt.afresh()
    return replace(blank, guesses=(*words, *blank.guesses[len(words) :]))


def _keeping_guesses(
    lexicon: Lexicon, attempt: DropAttempt, best: DropSolution, budget: Budget
) -> DropSolution:
    """Solve around the guesses, except on rows that are stuck or fit worse than those of `best`."""

    def solved(board: DropAttempt) -> DropSolution:
        known = [
            tuple(board.guesses[entry] for entry in board.entries_of(row)) for row in board.rows
        ]
        columns = [board.guesses[entry] for entry in board.column_entries]
        return solve_drop(lexicon, board.puzzle, budget, known=known, known_columns=columns)

    # Hints never take back a word that they gave, or they could go round for ever.
    settled = {*attempt.accepted, *(h.word for h in attempt.hints if h.kind is HintKind.WORD)}

    def points(found: DropSolution) -> list[int]:
        board, total = filled_in(attempt, found.words), [0] * len(attempt.rows)
        for entry, fit in fits_of(lexicon, board):
            if entry in board.word_entries:
                is_settled = board.words[entry] == attempt.words[entry] in settled
                total[entry // board.width] += 2 * board.width if is_settled else _POINTS[fit.mark]
        return total

    stuck = (row for row in attempt.rows if not can_finish(lexicon, attempt, row, budget))
    board = attempt.without_rows(stuck)
    if not (kept := solved(board)).rows:
        return best
    pairs = enumerate(zip(points(kept), points(best), strict=True))
    worse = [row for row, (own, other) in pairs if own < other]
    kept = solved(board.without_rows(worse)) if worse else kept
    # A row is not made sure by the solver's own guesses, which may be what is wrong.
    agreed = zip(kept.rows, best.rows, best.sure_rows, strict=False)
    return replace(kept, sure_rows=tuple(own == other and sure for own, other, sure in agreed))
