"""An attempt with its dates and origin, as the library lists it."""

import json
import time
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from typing import Any, Generic, TypeVar

from ..engine import Puzzle
from ..engine.play.attempt import Attempt, Status
from ..engine.play.chopping import ChopAttempt, ChopPuzzle
from ..engine.play.run import Daily, DailyKind, Played
from ..engine.play.score import over_par
from ..engine.words.letters import to_text
from .database import Stored, new_id
from .documents import (
    attempt_from_json,
    attempt_to_json,
    chop_from_json,
    chop_to_json,
)

_LONGEST_SITTING_SECONDS = 3600


class Origin(StrEnum):
    TYPED = "typed"
    PASTED = "pasted"
    MADE = "made"
    DAILY = "daily"
    CLASSIC = "classic"


Kind = TypeVar("Kind", Attempt, ChopAttempt)


@dataclass(frozen=True)
class Record(Generic[Kind]):
    attempt: Kind
    origin: Origin = Origin.TYPED
    id: str = field(default_factory=new_id)
    started: float = field(default_factory=time.time, compare=False)
    touched: float = field(default_factory=time.time, compare=False)
    daily: Daily | None = None
    solved_on: date | None = None
    list_id: str = field(default="", compare=False)
    """The word list of the last move, if there has been one."""

    def with_attempt(self, attempt: Kind, list_id: str = "") -> "Record[Kind]":
        """Its clock runs on as it was, and a first win is dated."""
        solved_on = self.solved_on
        if attempt.status is Status.SOLVED and not solved_on:
            # So that midnight does not cut a sitting short.
            is_one_sitting = time.time() - self.started < _LONGEST_SITTING_SECONDS
            solved_on = date.fromtimestamp(self.started) if is_one_sitting else date.today()
        attempt = replace(attempt, seconds=self.attempt.seconds)
        list_id = list_id if list_id and attempt != self.attempt else self.list_id
        return replace(self, attempt=attempt, solved_on=solved_on, list_id=list_id)

    def after(self, seconds: float) -> "Record[Kind]":
        return replace(self, attempt=replace(self.attempt, seconds=self.attempt.seconds + seconds))

    def afresh(self) -> "Record[Kind]":
        """A day's answer, once seen, stays seen."""
        fresh, is_seen = self.attempt.afresh(), self.daily and self.attempt.status is Status.SHOWN
        return Record(fresh.shown() if is_seen else fresh, self.origin, daily=self.daily)

    def stored(self) -> Stored:
        attempt, over = self.attempt, over_par(self.attempt)
        data = (
            chop_to_json(attempt) if isinstance(attempt, ChopAttempt) else attempt_to_json(attempt)
        )
        data |= {"origin": self.origin, "started": int(self.started), "solved_on": self.solved_on}
        if self.list_id:
            data["list"] = self.list_id
        if self.daily:
            data |= {
                "daily": self.daily,
                "has_work": attempt.has_work,
                "at_par": over is not None and over <= 0,
            }
        return Stored(self.id, ends_of(attempt.puzzle), self.touched, json.dumps(data, default=str))


def read_record(row: Stored) -> Record[Any]:
    saved = json.loads(row.data or "")
    attempt: Any = chop_from_json(saved) if "chop" in saved else attempt_from_json(saved)
    started = range(2**33).index(saved["started"] if isinstance(saved["started"], int) else -1)
    origin, list_id = Origin(saved["origin"]), str(saved.get("list", ""))
    return Record(attempt, origin, row.id, started, row.touched, *_dates(saved), list_id)


def read_played(row: Stored) -> tuple[int, Played]:
    """When a daily puzzle was started and how it went, without the cost of making its attempt."""
    saved = json.loads(row.data or "")
    daily, solved_on = _dates(saved)
    if daily is None:
        raise ValueError(saved)
    played = Played(
        daily, Status(saved["status"]), bool(saved["has_work"]), solved_on, bool(saved["at_par"])
    )
    return int(saved["started"]), played


def _dates(saved: Any) -> tuple[Daily | None, date | None]:
    daily, solved_on = saved.get("daily"), saved["solved_on"]
    return (
        Daily(DailyKind(daily[0]), date.fromisoformat(daily[1])) if daily else None,
        date.fromisoformat(solved_on) if solved_on else None,
    )


def ends_of(puzzle: Puzzle | ChopPuzzle) -> str:
    if isinstance(puzzle, ChopPuzzle):
        return to_text(puzzle.word)
    return f"{puzzle.start} {puzzle.end}"
