"""The daily puzzles that someone has played, their runs of days, and their statistics."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum
from itertools import count
from typing import NamedTuple

from ..storable import Storable
from .score import Score, Status

_AGAINST_PAR = "Under par", "At par", "1 over", "2 over", "3 over", "4 or more over"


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
    def title(self) -> str:
        return f"{self.kind.noun.capitalize()} for {self.day.day} {self.day:%B %Y}"

    @property
    def full_name(self) -> str:
        return f"the daily {self.title[0].lower()}{self.title[1:]}"


@dataclass(frozen=True)
class Played(Storable):
    """One try at a daily puzzle."""

    daily: Daily
    score: Score


class Standing(NamedTuple):
    solved: Mapping[Daily, Score]
    """Each solved puzzle's result, which is its first win."""
    begun: frozenset[date]
    at_par: int
    on_time: frozenset[date]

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
        results = dict(sorted(wins, key=lambda win: -win[1].finished_at))
        counting = *results.items(), *(win for win in wins if win[1].is_old_win)
        at_par = {
            daily for daily, score in counting if score.over_par is not None and score.over_par <= 0
        }
        return cls(
            results,
            frozenset(daily.day for daily, score in tries if score.has_work),
            len(at_par),
            frozenset(daily.day for daily, score in wins if score.solved_on == daily.day),
        )

    def run(self, today: date) -> int:
        """Count the days in a row with a win on its own day. Today may be still to play."""
        last = today if today in self.on_time else today - timedelta(1)
        return self._run_up_to(last)

    def longest_run(self) -> int:
        ends = (day for day in self.on_time if day + timedelta(1) not in self.on_time)
        return max(map(self._run_up_to, ends), default=0)

    def _run_up_to(self, last: date) -> int:
        return next(days for days in count() if last - timedelta(days) not in self.on_time)

    def best_time(self, kind: DailyKind) -> Played | None:
        """Return the quickest first try. A chop's clock runs on until it is complete."""
        timed = (
            Played(daily, score)
            for daily, score in self.solved.items()
            if daily.kind is kind
            and (score.is_complete or kind is not DailyKind.CHOP)
            and round(score.seconds)
            and not score.is_second_try
        )
        return min(timed, key=lambda each: each.score.seconds, default=None)

    def against_par(self) -> dict[str, int]:
        """Count the results by their steps against par, from the best to the worst."""
        overs = (score.over_par for score in self.solved.values() if score.over_par is not None)
        counts = Counter(min(max(over + 1, 0), len(_AGAINST_PAR) - 1) for over in overs)
        return {name: counts[place] for place, name in enumerate(_AGAINST_PAR)}

    def statistics(self, today: date) -> "Statistics":
        unaided = sum(score.is_unaided for score in self.solved.values())
        best_times = {kind: self.best_time(kind) for kind in DailyKind}
        runs = self.run(today), self.longest_run()
        return Statistics(*runs, len(self.solved), unaided, best_times, self.against_par())


class Statistics(NamedTuple):
    run: int
    longest_run: int
    solved: int
    unaided: int
    best_times: Mapping[DailyKind, Played | None]
    against_par: Mapping[str, int]
