"""The daily puzzles that someone has played, and their run of days."""

from collections.abc import Iterable
from datetime import date, timedelta
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from .attempt import Status


class DailyKind(StrEnum):
    LADDER = "ladder"
    CLUED = "clued"
    CHOP = "chop"

    @property
    def noun(self) -> str:
        return "clued ladder" if self is DailyKind.CLUED else self.value


class Daily(NamedTuple):
    kind: DailyKind
    day: date

    def name(self, today: date) -> str:
        if self.day == today:
            return f"Today’s {self.kind.noun}"
        return f"{self.kind.noun.capitalize()} for {self.day.day} {self.day:%B}"


class Played(NamedTuple):
    """One attempt at a daily puzzle."""

    daily: Daily
    status: Status
    has_work: bool
    solved_on: date | None
    is_at_par: bool


class Standing(NamedTuple):
    solved: frozenset[Daily] = frozenset()
    begun: frozenset[date] = frozenset()
    at_par: int = 0
    on_time: frozenset[date] = frozenset()

    @classmethod
    def of(cls, oldest_first: Iterable[Played]) -> "Standing":
        """A win does not count once the answer has been shown."""
        shown, begun, wins = set(), set(), []
        for played in oldest_first:
            if played.has_work:
                begun.add(played.daily.day)
            if played.status is Status.SHOWN:
                shown.add(played.daily)
            elif played.status is Status.SOLVED and played.daily not in shown:
                wins.append(played)
        return cls(
            frozenset(win.daily for win in wins),
            frozenset(begun),
            len({win.daily for win in wins if win.is_at_par}),
            frozenset(win.daily.day for win in wins if win.solved_on == win.daily.day),
        )

    def run(self, today: date) -> int:
        """Days in a row with a puzzle solved on its own day. Today may be still to play."""
        last = today if today in self.on_time else today - timedelta(1)
        return next(days for days in count() if last - timedelta(days) not in self.on_time)
