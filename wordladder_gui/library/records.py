"""What the library lists: attempts with their dates and origin, and worksheets."""

import json
import time
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from ..engine import Puzzle
from ..engine.play.attempt import Attempt
from .database import Stored, new_id
from .documents import as_number, as_text, attempt_from_json, attempt_to_json

if TYPE_CHECKING:
    from ..engine.maker.batch import MadePuzzle


class Origin(StrEnum):
    TYPED = "typed"
    PASTED = "pasted"
    MADE = "made"
    DAILY = "daily"
    CLASSIC = "classic"


@dataclass(frozen=True)
class Record:
    attempt: Attempt
    origin: Origin = Origin.TYPED
    id: str = field(default_factory=new_id)
    started: float = field(default_factory=time.time, compare=False)
    touched: float = field(default_factory=time.time, compare=False)

    def stored(self) -> Stored:
        data = {
            **attempt_to_json(self.attempt),
            "origin": self.origin,
            "started": int(self.started),
        }
        return Stored(self.id, ends_of(self.attempt.puzzle), self.touched, json.dumps(data))

    @classmethod
    def read(cls, row: Stored) -> "Record":
        saved = json.loads(row.data or "")
        started = range(2**33).index(saved["started"] if isinstance(saved["started"], int) else -1)
        return cls(attempt_from_json(saved), Origin(saved["origin"]), row.id, started, row.touched)


def ends_of(puzzle: Puzzle) -> str:
    return f"{puzzle.start} {puzzle.end}"


@dataclass(frozen=True)
class Worksheet:
    id: str
    title: str
    puzzles: tuple["MadePuzzle", ...]
    count: int
    """How many of the puzzles are on the sheet. The rest wait for the number to go up again."""

    def stored(self, touched: float) -> Stored:
        puzzles = [[" ".join(made.answer), made.score] for made in self.puzzles]
        data = {"title": self.title, "count": self.count, "puzzles": puzzles}
        return Stored(self.id, "", touched, json.dumps(data))

    @classmethod
    def read(cls, row: Stored) -> "Worksheet":
        from ..engine.maker.batch import MadePuzzle

        saved = json.loads(row.data or "")
        puzzles = [
            MadePuzzle(tuple(as_text(words).split()), as_number(score))
            for words, score in saved["puzzles"]
        ]
        for made in puzzles:
            made.puzzle.with_rungs(made.answer[1:-1])  # rejects what could not be printed
        return cls(
            as_text(row.id),
            as_text(saved["title"]),
            tuple(puzzles),
            max(as_number(saved["count"]), 1),
        )
