"""Reads the dated schedule of daily puzzles that the bundled lists share."""

from datetime import date, timedelta
from functools import cache

from ..games.run import DailyKind
from .made import shipped_lines

DAYS_TO_COME_ROUND = 7 * 105
"""No puzzle is scheduled twice within this many days, so other dates wrap round by it."""


@cache
def schedule(kind: DailyKind) -> dict[date, str]:
    lines = (line.split(" ", 1) for line in shipped_lines(f"daily-{kind}"))
    return {date.fromisoformat(day): puzzle for day, puzzle in lines}


def scheduled(kind: DailyKind, day: date) -> str:
    """Return a day's line. A date outside the schedule borrows the nearest whole cycles away."""
    days = schedule(kind)
    first, last = min(days), max(days)
    if day < first:
        day = first + timedelta((day - first).days % DAYS_TO_COME_ROUND)
    elif day > last:
        day = last - timedelta((last - day).days % DAYS_TO_COME_ROUND)
    return days[day]
