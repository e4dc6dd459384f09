"""The daily puzzles, as the library and the word list give them. Call these on a worker."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from ..engine import BUNDLED_LISTS, Budget, Lexicon
from ..engine.games.run import Daily, DailyKind
from ..engine.games.score import Status, is_at_stake
from ..engine.games.table import begin
from ..engine.maker.daily import daily_puzzle, daily_remark, no_daily
from ..library.catalogue import DEFAULT_LIST
from ..library.database import Unreadable
from ..library.library import Library
from ..library.records import Origin, Record


class DayPuzzle(NamedTuple):
    daily: Daily
    record: Record[Any] | None
    """The try last worked on, or else a fresh one. None if this list gives no puzzle."""
    remark: str
    """Its par or its form, or why there is none."""

    @property
    def is_to_play(self) -> bool:
        return self.record is not None and self.record.score.status is Status.OPEN


def fresh_daily(lexicon: Lexicon, daily: Daily, budget: Budget) -> Record[Any] | None:
    puzzle = daily_puzzle(lexicon, daily, budget)
    return Record(begin(puzzle), Origin.DAILY, daily) if puzzle else None


def day_puzzle(
    library: Library, daily: Daily, list_id: str, lexicon: Lexicon, budget: Budget
) -> DayPuzzle:
    """Return the day's puzzle. A day that has been played keeps the puzzle that was played."""
    fresh = fresh_daily(lexicon, daily, budget)

    def is_todays(each: Record[Any]) -> bool:
        # A list of one's own has other puzzles for the same day.
        played_in = {each.list_id or DEFAULT_LIST, list_id}
        is_same_list = len(played_in) == 1 or played_in <= {*BUNDLED_LISTS}
        is_same = fresh is not None and each.summary.name == fresh.summary.name
        return each.daily == daily and (is_same or (is_same_list and each.score.has_work))

    tries = filter(is_todays, library.records(day=str(daily.day)))
    if (record := max(tries, key=lambda each: each.score.has_work, default=fresh)) is None:
        return DayPuzzle(daily, None, no_daily(daily.kind, lexicon.is_english))
    return DayPuzzle(daily, record, daily_remark(lexicon, record.attempt.puzzle, budget))


def given_away(
    library: Library,
    kind: str,
    names: Collection[str],
    days: Iterable[date],
    lexicon: Lexicon,
    budget: Budget,
) -> list[Record[Any]]:
    """List the unfinished, unseen puzzles of one game that have any of these names.

    The daily puzzles of `days` are included even if they have never been opened.
    """
    tries: list[Record[Any]] = []
    with suppress(Unreadable):  # a look at a daily is still recorded, in a record of its own
        tries = [each for name in names for each in library.tries(kind=kind, name=name)]
    dailies = {Daily(each, day) for day in days for each in DailyKind if each.game == kind}
    unopened = dailies - {
        each.daily for each in tries if not each.is_deleted or each.score.has_work
    }
    fresh = filter(None, (fresh_daily(lexicon, daily, budget) for daily in unopened))
    found = (*tries, *(each for each in fresh if each.summary.name in names))
    return [each for each in found if is_at_stake(each.summary, each.score)]
