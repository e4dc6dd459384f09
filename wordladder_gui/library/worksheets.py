"""Worksheets as they are stored."""

import json
import time
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from ..engine.maker.batch import LENGTHS, STEPS
from ..engine.maker.difficulty import Difficulty
from ..engine.maker.printout import Printout
from ..engine.maker.recipe import Flavour, Recipe
from ..engine.maker.worksheet import Options, OurClues, Sheet
from ..engine.words.letters import as_texts, to_text, to_tiles, typed_word
from .database import Stored, new_id
from .documents import (
    as_flag,
    as_number,
    as_text,
    exactly,
    puzzle_from_json,
    puzzle_to_json,
    strings,
)


@dataclass(frozen=True)
class Worksheet:
    sheet: Sheet
    id: str = field(default_factory=new_id)
    touched: float = field(default_factory=time.time, compare=False)

    def stored(self) -> Stored:
        sheet = self.sheet
        data = {
            "title": sheet.title,
            "options": asdict(sheet.options),
            "puzzles": [*map(_printout_to_json, sheet.printouts)],
            "taken_off": [*map(_printout_to_json, sheet.taken_off)],
        }
        return Stored(self.id, "", self.touched, json.dumps(data))

    @classmethod
    def read(cls, row: Stored) -> "Worksheet":
        saved = json.loads(row.data or "")
        printouts, taken_off = (
            tuple(map(_printout_from_json, saved[key])) for key in ("puzzles", "taken_off")
        )
        sheet = Sheet(
            printouts, as_text(saved["title"]), options_from_json(saved["options"]), taken_off
        )
        return cls(sheet, as_text(row.id), row.touched)

    def duplicate(self) -> "Worksheet":
        return Worksheet(replace(self.sheet, title=f"{self.sheet.title} (copy)".strip()))


def options_from_json(saved: Any) -> Options:
    usual = asdict(Options())
    values: dict[str, Any] = {
        name: exactly(type(usual[name]))(saved[name]) for name in usual if name != "clues"
    }
    if values["paper"] not in ("a4", "letter"):
        raise ValueError(saved)
    return Options(**values, clues=OurClues(saved["clues"]))


def recipe_from_json(saved: Any) -> Recipe:
    length, steps = as_number(saved["length"]), as_number(saved["steps"])
    if length not in LENGTHS or steps not in STEPS:
        raise ValueError(saved)
    level = None if saved["difficulty"] is None else Difficulty(saved["difficulty"])
    return Recipe(length, level, steps, Flavour(saved.get("flavour", Flavour.PLAIN)))


def _printout_to_json(printout: Printout) -> dict[str, Any]:
    return {
        "puzzle": puzzle_to_json(printout.puzzle),
        "answer": as_texts(printout.answer),
        "remark": printout.remark,
        "is_chop": printout.is_chop,
        "spellings": [*map(to_text, printout.spellings)],
        "made_by": printout.made_by and asdict(printout.made_by),
    }


def _printout_from_json(saved: Any) -> Printout:
    puzzle, answer = (
        puzzle_from_json(saved["puzzle"]),
        tuple(map(typed_word, strings(saved["answer"]))),
    )
    if answer and len(answer) != len(puzzle.rows) and puzzle.start != puzzle.end:
        raise ValueError(saved)
    recipe = None if saved["made_by"] is None else recipe_from_json(saved["made_by"])
    return Printout(
        puzzle,
        answer,
        as_text(saved["remark"]),
        as_flag(saved["is_chop"]),
        recipe,
        tuple(map(to_tiles, strings(saved["spellings"]))),
    )
