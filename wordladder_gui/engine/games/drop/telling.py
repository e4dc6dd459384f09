"""Puts a drop puzzle's rules, and how its board stands, into words."""

from ...words.letters import capitals
from ...words.phrases import counted, joined, sentence
from ..verdict import Mark
from .attempt import DropAttempt
from .judge import DropJudgement
from .puzzle import DropPuzzle

_HOW_TO_BEGIN = "Type an answer to any clue. The columns fill in as words meet, or take a guess."


def how_to_solve(puzzle: DropPuzzle) -> str:
    change = "Add a letter to" if puzzle.grows else "Drop a letter from"
    order = "keeping the order" if puzzle.in_order else "in any order"
    rule = f"{change} each word to make the next, {order}. That letter goes in the column between."
    columns = "Read down, the columns are two words that go together." if puzzle.theme else ""
    return " ".join(filter(None, (rule, columns, puzzle.note)))


def columns_spell(attempt: DropAttempt) -> str:
    """Say what a full board's columns read, and what joins them if the setter has said."""
    columns = joined(capitals(attempt.shown[entry]) for entry in attempt.column_entries)
    theme, noun = attempt.puzzle.theme, "columns read" if attempt.width > 2 else "column reads"
    return sentence(f"the {noun} {columns}" + (f": {theme}" if theme else ""))


def live_line(attempt: DropAttempt, judgement: DropJudgement) -> tuple[Mark | None, str]:
    """Return the one thing most worth saying now, with its mark."""
    entry = attempt.cursor.row
    if judgement.doubts:
        # With help off, no word is marked against its clue, and none is named here.
        words = joined(map(capitals, judgement.doubts)) if judgement.fits else "every answer"
        return Mark.UNSURE, f"Every step is true, but we are not sure of {words}."
    if entry in judgement.hints:
        return Mark.UNSURE, judgement.hints[entry]
    # Typing moves the cursor on, so the word just finished comes before the one it is now on.
    in_turn = attempt.came_from, entry, *judgement.faults
    for each in (each for each in in_turn if each is not None):
        verdict = judgement.verdict_on(each)
        if verdict and verdict.mark is not Mark.RIGHT:
            return verdict.mark, sentence(f"{attempt.name_of(each)}: {verdict.text}")
    if attempt.hints and (hint := judgement.hints.get(attempt.hints[-1].place)):
        return Mark.UNSURE, hint
    if not attempt.has_guesses:
        return None, _HOW_TO_BEGIN
    return None, f"{sum(map(bool, attempt.words))} of {counted(len(attempt.words), 'word')}."
