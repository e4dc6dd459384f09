"""A try at a puzzle, as the library keeps and lists it."""

import math
import time
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic, Self

from ..engine.games.game import Attempt, Game, Summary
from ..engine.games.run import Daily
from ..engine.games.score import Score
from ..engine.games.table import KINDS, game_named
from ..engine.storable import NOT_STORED, Storable
from ..engine.words.letters import to_text
from .codec import dumps, loads
from .database import new_id
from .schema import Stored

_last_time = 0.0


def unique_time() -> float:
    """Return the time, but never the same one twice, since times name entries and order them.

    Before Python 3.13, the time on Windows moves only every 16 ms.
    """
    global _last_time
    now = time.time()
    _last_time = math.nextafter(_last_time, math.inf) if now <= _last_time < now + 1 else now
    return _last_time


class Origin(StrEnum):
    TYPED = "typed"
    PASTED = "pasted"
    MADE = "made"
    DAILY = "daily"
    CLASSIC = "classic"


@dataclass(frozen=True, kw_only=True)
class Entry(Storable):
    table: ClassVar[str]
    id: str = field(default_factory=new_id, compare=False, metadata=NOT_STORED)
    touched: float | None = field(default=None, compare=False, metadata=NOT_STORED)
    """When it was last changed. None for a draft, which the library does not hold."""

    def stored(self) -> Stored:
        return Stored(self.id, "", self.touched or 0, dumps(self))

    @classmethod
    def read(cls, row: Stored) -> Self:
        return replace(loads(cls, row.data), id=row.id, touched=row.touched)


@dataclass(frozen=True)
class Record(Entry, Generic[Attempt]):
    """An attempt, with its score and where its puzzle came from."""

    table = "attempts"
    attempt: Attempt
    origin: Origin = Origin.TYPED
    daily: Daily | None = None
    score: Score = field(default_factory=Score)
    started: float = field(default_factory=unique_time, compare=False)
    list_id: str = field(default="", compare=False)
    """The word list of the last move, if there has been one."""
    is_deleted: bool = False
    """Set on what is left of a deleted daily puzzle: its score, which still counts."""

    @property
    def game(self) -> Game[Any, Attempt, Any]:
        return game_named(self.attempt.kind)

    @cached_property
    def summary(self) -> Summary:
        return self.game.summary(self.attempt, is_won=self.score.is_won)

    def begun_afresh(self) -> "Record[Attempt]":
        return Record(self.attempt.afresh(), self.origin, self.daily)

    def stored(self) -> Stored:
        summary, puzzle = self.summary, self.attempt.puzzle
        texts = summary.heading, puzzle.title, puzzle.credit, summary.ends_clue
        row = super().stored()
        return row._replace(
            name=summary.name,
            kind=self.attempt.kind,
            status="" if self.is_deleted else self.score.status.value,
            day=str(self.daily.day) if self.daily else "",
            words=to_text(" ".join((*texts, *summary.clues, *summary.hidden_clues))),
        )

    @classmethod
    def read(cls, row: Stored) -> "Record[Any]":
        return replace(loads(record_of(row.kind), row.data), id=row.id, touched=row.touched)


def record_of(kind: str) -> type[Record[Any]]:
    """Return the type that the codec needs to read a record of this game."""
    generic: Any = Record
    return generic[KINDS[kind]]  # type: ignore[no-any-return]
