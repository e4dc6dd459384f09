"""Changes the words on a worksheet, and keeps each puzzle's key true to them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..clues.clueing import tidy_clue
from ..graph.instructions import read_row_text, row_text, stated_length
from ..ladder.check import step_fault
from ..ladder.puzzle import Puzzle
from ..limits import BadInput
from ..words.letters import capitals
from ..words.phrases import counted
from .printout import Printout
from .worksheet import Sheet, may_have_others

Item = TypeVar("Item")
_SOUNDS_LIKE_A_STEP = (
    r"(?i)\b(?:letters?|change|swap|switch|replace|add|put|remove|take|drop|move|mix)\b"
)


class Part(StrEnum):
    SHEET_TITLE = "title of the worksheet"
    SHEET_INSTRUCTIONS = "instructions for the worksheet"
    TITLE = "title"
    DIRECTIONS = "instructions"
    CLUE = "clue"
    MEANING = "meaning"
    """For a child, a row's text is printed in two parts, its MEANING and its STEP."""
    STEP = "instruction"
    ENDS_CLUE = "clue to both ends"
    COLUMN_CLUE = "clue to a column"


class Spot(NamedTuple):
    """Names one piece of text on a sheet."""

    part: Part
    puzzle: int | None = None
    row: int = 0
    """The row, or the column, that holds the text in the stored puzzle."""


def name_of(sheet: Sheet, spot: Spot) -> str:
    """Say which text this is. A row's word is named only if the sheet shows its answers."""
    name = spot.part.capitalize()
    if spot.puzzle is None:
        return name
    printout = sheet.printouts[spot.puzzle]
    if spot.part in (Part.CLUE, Part.MEANING, Part.STEP):
        puzzle, row = printout.puzzle, spot.row
        words = dict(enumerate(printout.answer))
        if row in puzzle.clueing.loose_rows:
            words = {row: dict(puzzle.clue_answers).get(puzzle.row_clues[row], "")}
        if sheet.options.shows_answers and words.get(row):
            name += f" for {capitals(words[row])}"
    return f"{name}, in puzzle {spot.puzzle + 1}"


def edited(sheet: Sheet, spot: Spot, text: str) -> Sheet:
    """Return the sheet with this text. Raise BadInput if a key would then be wrong."""
    if spot.part is Part.SHEET_TITLE:
        return replace(sheet, title=text.strip())
    text = tidy_clue(text)
    if spot.puzzle is None:
        return replace(sheet, options=replace(sheet.options, instructions=text))
    printouts = _with(
        sheet.printouts, spot.puzzle, _edited(sheet.printouts[spot.puzzle], spot, text)
    )
    return replace(sheet, printouts=printouts)


def _edited(printout: Printout, spot: Spot, text: str) -> Printout:
    puzzle, drop = printout.puzzle, printout.drop
    if spot.part is Part.TITLE:
        return replace(printout, puzzle=replace(puzzle, title=text))
    if spot.part is Part.DIRECTIONS:
        return replace(printout, directions=text)
    if spot.part is Part.ENDS_CLUE:
        return replace(printout, puzzle=replace(puzzle, ends_clue=text))
    if not drop:
        return _with_row_part(printout, spot, text)
    if spot.part is Part.COLUMN_CLUE:
        columns = _with(drop.clue_of_each_column, spot.row, text)
        return replace(printout, drop=replace(drop, column_clues=columns))
    row, place = divmod(spot.row, len(drop.lengths))
    return replace(
        printout,
        puzzle=replace(puzzle, clues=_with(puzzle.row_clues, spot.row, text)),
        drop=replace(drop, clues=_with(drop.clues, row, _with(drop.clues[row], place, text))),
    )


def _with_row_part(printout: Printout, spot: Spot, text: str) -> Printout:
    """Change a row's meaning, its instruction or both.

    An instruction that cannot be read is printed as it is worded, and the old one stays in force.
    """
    old, new = read_row_text(printout.puzzle.row_clues[spot.row]), read_row_text(text)
    wordings = dict(printout.wordings)
    if spot.part is Part.MEANING:
        whole = row_text(text, old.instruction)
        if old.rule and read_row_text(whole).rule != old.rule:
            raise BadInput("That reads as a second instruction. Give only the meaning here.")
        return _with_row_text(printout, spot.row, whole)
    was_worded = wordings.pop(spot.row, "")
    meaning, _, ending = text.rpartition(". ")
    if spot.part is Part.STEP and (new.clue or (was_worded and not text)):
        wordings[spot.row], text = text, row_text(old.clue, new.instruction or old.instruction)
    elif spot.part is Part.STEP:
        text = row_text(old.clue, text.removesuffix("."))
    elif old.rule and not new.rule and re.search(_SOUNDS_LIKE_A_STEP, ending):
        wordings[spot.row], text = ending, row_text(meaning, old.instruction)
    worded = tuple((row, each.removesuffix(".")) for row, each in wordings.items() if each)
    return replace(_with_row_text(printout, spot.row, text), wordings=worded)


def _with_row_text(printout: Printout, row: int, text: str) -> Printout:
    old = printout.puzzle
    try:
        new = replace(
            old,
            clues=_with(old.row_clues, row, text),
            clue_answers=tuple(
                (text if clue == old.row_clues[row] else clue, word)
                for clue, word in old.clue_answers
            ),
        )
    except BadInput as error:
        if error.field == "clues":
            raise
        raise BadInput("This step needs an instruction that says how its length changes.") from None
    if old.jumbled and len(new.clueing.loose_rows) < len(old.clueing.loose_rows):
        raise BadInput("A jumbled clue cannot be left empty.")
    known = _key_faults(old, printout.answer)
    if faults := [each for each in _key_faults(new, printout.answer) if each not in known]:
        raise BadInput(f"The key would be wrong. {faults[0]}.")
    # A looser instruction may let in another answer.
    printout = replace(printout, puzzle=new)
    return printout if new.ruling == old.ruling else may_have_others(printout)


def _key_faults(puzzle: Puzzle, answer: Sequence[str]) -> list[str]:
    if len(answer) != len(puzzle.rows):
        return []
    faults = [step_fault(*step, puzzle.ruling, row) for row, step in enumerate(pairwise(answer), 1)]
    if puzzle.ruling.loose and not puzzle.ruling.can_share_out(answer):
        faults.append("The instructions cannot each have a step of their own")
    faults += (
        f"{capitals(word)} has {counted(len(word), 'letter')}"
        for word, text in zip(answer, puzzle.clueing.fixed_texts, strict=True)
        if stated_length(text) not in (None, len(word))
    )
    return [fault for fault in faults if fault]


def _with(items: tuple[Item, ...], place: int, item: Item) -> tuple[Item, ...]:
    return *items[:place], item, *items[place + 1 :]
