"""Decides which try a puzzle from a file opens. Call this on a worker."""

from datetime import date
from typing import Any

from ..engine import Budget, Lexicon
from ..engine.games.run import Daily, DailyKind
from ..library.codec import encode
from ..library.library import Library
from ..library.records import Origin, Record
from ..library.sharing.puzzle_file import PuzzleFile, begin_allowing
from .days import day_puzzle


def received(
    library: Library, file: PuzzleFile, today: date, list_id: str, lexicon: Lexicon, budget: Budget
) -> tuple[Record[Any], list[str]]:
    """Return today's daily if the file holds it, or else earlier work on it, or else a new try.

    Also return any sentences that the solver should read first.
    """
    attempt, lacking = begin_allowing(lexicon, file.puzzle, file.words)
    fresh = Record(attempt, Origin.PASTED)
    for daily in (Daily(kind, today) for kind in DailyKind if kind.game == attempt.kind):
        record = day_puzzle(library, daily, list_id, lexicon, budget).record
        if record and record.attempt.is_at(file.puzzle):
            return record, file.notes
    # Equal puzzles may differ in their title or their setter's answer, and neither may be lost.
    tries = library.records(kind=attempt.kind, name=fresh.summary.name)
    earlier = (each for each in tries if encode(each.attempt.puzzle) == encode(file.puzzle))
    if record := next(earlier, None):
        return record, file.notes
    return fresh, [*file.notes, *filter(None, [lacking])]
