"""A day's results. Each is the first finished try at one of its puzzles."""

from datetime import date
from typing import Any, NamedTuple

from ..engine.games.run import DailyKind
from ..engine.games.score import Status, progress
from ..engine.words.phrases import counted
from ..library.library import Library
from ..library.records import Record


class DayResults(NamedTuple):
    day: date
    records: dict[DailyKind, Record[Any]]
    run: int
    """The run of days that ends with this one, if it is today and was solved on time."""

    @property
    def is_finished(self) -> bool:
        return len(self.records) == len(DailyKind)

    def result_for(self, record: Record[Any] | None) -> Record[Any] | None:
        """Return the result for this try's puzzle. Another word list may have set another one."""
        result = self.records.get(record.daily.kind) if record and record.daily else None
        return result if record and result and result.summary.name == record.summary.name else None

    def to_share(self, *, with_time: bool) -> str:
        """Write a finished day as a few lines that hold no word of its puzzles."""
        lines = [f"Word Ladder: {self.day.day} {self.day:%B %Y}"]
        for kind in DailyKind:
            record = self.records[kind]
            how = progress(record.summary, record.score, with_time=with_time)
            lines.append(f"{kind.noun.capitalize()}: {how}")
        return "\n".join([*lines, f"{counted(self.run, 'day')} running"] if self.run else lines)


def results_of(library: Library, day: date, today: date) -> DayResults:
    """Read a day's results from the library. Call this on a worker."""
    finished = (each for each in library.tries(day=str(day)) if each.score.status != Status.OPEN)
    records: dict[DailyKind, Record[Any]] = {}
    for each in sorted(finished, key=lambda each: (each.score.finished_at, each.started)):
        if each.daily:
            records.setdefault(each.daily.kind, each)
    standing = library.standing() if records and day == today else None
    run = standing.run(today) if standing and today in standing.on_time else 0
    return DayResults(day, records, run)
