"""The daily puzzles that someone has played, and their run of days."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from ..storable import Storable
from .score import Score, Status


class DailyKind(StrEnum):
    LADDER = "ladder"
    CLUED = "clued"
    CHOP = "chop"

    @property
    def noun(self) -> str:
        return "clued ladder" if self is DailyKind.CLUED else self.value

    @property
    def game(self) -> str:
        return "ladder" if self is DailyKind.CLUED else self.value


@dataclass(frozen=True)
class Daily(Storable):
    kind: DailyKind
    day: date

    def name(self, today: date) -> str:
        if self.day == today:
            return f"Today’s {self.kind.noun}"
        return f"{self.kind.noun.capitalize()} for {self.day.day} {self.day:%B}"

    @property
    def full_name(self) -> str:
        return f"the daily {self.kind.noun} for {self.day.day} {self.day:%B %Y}"


@dataclass(frozen=True)
class Played(Storable):
    """One try at a daily puzzle."""

    daily: Daily
    score: Score


class Standing(NamedTuple):
    solved: frozenset[Daily] = frozenset()
    begun: frozenset[date] = frozenset()
    at_par: int = 0
    on_time: frozenset[date] = frozenset()

    @classmethod
    def of(cls, played: Iterable[Played]) -> "Standing":
        """Count the wins, leaving out any that came after a look at that puzzle's answer."""
        tries = [(each.daily, each.score) for each in played]
        first_look: dict[Daily, float] = {}
        for daily, score in tries:
            if score.shown_at is not None:
                first_look[daily] = min(score.shown_at, first_look.get(daily, math.inf))
        wins = [
            (daily, score)
            for daily, score in tries
            if score.status is Status.SOLVED
            and (score.won_at or 0) <= first_look.get(daily, math.inf)
        ]
        at_par = {
            daily for daily, score in wins if score.over_par is not None and score.over_par <= 0
        }
        return cls(
            frozenset(daily for daily, _ in wins),
            frozenset(daily.day for daily, score in tries if score.has_work),
            len(at_par),
            frozenset(daily.day for daily, score in wins if score.solved_on == daily.day),
        )

    def run(self, today: date) -> int:
        """Count the days in a row with a win on its own day. Today may be still to play."""
        last = today if today in self.on_time else today - timedelta(1)
        return next(days for days in count() if last - timedelta(days) not in self.on_time)
