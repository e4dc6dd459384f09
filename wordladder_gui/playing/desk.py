"""The puzzles in play, one for each game, and what may be done to any puzzle in the library."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import date
from itertools import count
from typing import Any

from ..engine import Budget, Lexicon
from ..engine.games.game import AnyPuzzle, Words
from ..engine.games.score import Score, looked_at
from ..engine.games.table import KINDS, begin, game_named
from ..library.records import Entry, Origin, Record
from .host import Host
from .in_play import PuzzleInPlay

Finder = Callable[[Lexicon, Budget], list[Record[Any]]]
OPENING = "opening"
"""The one key for every job that ends by opening a puzzle, so the last one asked for wins."""


class Desk:
    def __init__(self, host: Host, on_open: Callable[[Record[Any] | None], object]) -> None:
        """`on_open` is told when a puzzle opens, and of any unfinished work that it replaced."""
        self._host, self._on_open, self._looks = host, on_open, count()
        self.plays: dict[str, PuzzleInPlay[Any, Any]] = {
            kind: PuzzleInPlay(kind, host, self._spoil_dailies) for kind in KINDS
        }
        self.restore()

    def restore(self) -> None:
        """Take up the puzzles that were left open, unless others have been opened since."""
        for kind, record in self._host.library.left_open.items():
            if self.plays[kind].record is None:
                self.plays[kind].record = record

    def open_puzzle(
        self, puzzle: AnyPuzzle, origin: Origin = Origin.TYPED, *, resumes: bool = True
    ) -> None:
        """Open a puzzle. With `resumes`, earlier work on it carries on where it stopped."""
        self.open(Record(begin(puzzle), origin), resumes=resumes)

    def open(self, record: Record[Any], *, resumes: bool = False) -> None:
        """Open a record that is new, or that has only just been read."""
        self._host.cancel(OPENING)
        play = self.plays[record.attempt.kind]
        play.close()
        left = play.record
        if left and left.id == record.id:
            self._on_open(None)
            return
        play.open(record, resumes=resumes)
        play.save()
        is_other = left and left.attempt.puzzle != record.attempt.puzzle
        self._on_open(left if left and _is_unfinished(left) and is_other else None)

    def put_away(self, kind: str) -> None:
        """Close a game's puzzle, if it has one open. Any work on it stays in the library."""
        play = self.plays[kind]
        play.close()
        if left := play.record:
            play.open(None)
            if _is_unfinished(left):
                self._on_open(left)

    def resume(self, listed: Record[Any], then: Callable[[], object] = lambda: None) -> None:
        """Open a record as it is now, since the list that it came from may be out of date."""

        def show(record: Record[Any]) -> None:
            self.open(record)
            then()

        library = self._host.library
        self._host.run(OPENING, lambda *_: library.latest(listed), show, label="")

    def delete(self, entry: Entry) -> Callable[[], object]:
        """Delete a record or a worksheet. Return a function that brings it back."""
        library = self._host.library
        for play in self.plays.values():
            if play.record and play.record.id == entry.id:
                play.close()
                entry = play.record
                play.open(None)
        if not (isinstance(entry, Record) and entry.daily and entry.score.has_work):
            library.forget(entry)
            return lambda: library.restore(entry)
        # Its score stays, or deleting would be a way to take back a look or a hint.
        whole, blank = entry, entry.begun_afresh().attempt
        left = library.keep(replace(entry, attempt=blank, is_deleted=True))
        return lambda: library.keep(replace(whole, id=left.id, touched=left.touched))

    def spoilt_by_exploring(self, puzzle: AnyPuzzle) -> Finder:
        """Return work that lists the unfinished puzzles that this one's whole tree would spoil."""
        record = Record(begin(puzzle))
        name, open_one = record.summary.name, self.plays[record.attempt.kind].record
        find = self._given_away(record.attempt.kind, {name}, ())
        is_draft = open_one and open_one.touched is None and open_one.summary.name == name
        drafts = [open_one] if open_one and is_draft else []
        return lambda lexicon, budget: [*find(lexicon, budget), *drafts]

    def _given_away(self, kind: str, names: Collection[str], days: Collection[date]) -> Finder:
        library, days = self._host.library, {self._host.today, *days}

        def work(lexicon: Lexicon, budget: Budget) -> list[Record[Any]]:
            from .days import given_away  # which brings in the maker, and a launch does without

            return given_away(library, kind, names, days, lexicon, budget)

        return work

    def note_look_at(self, records: Iterable[Record[Any]]) -> None:
        self._rescore(records, looked_at)

    def note_look_at_dailies(
        self, kind: str, answers: Iterable[Words], days: Collection[date] = ()
    ) -> None:
        """Record a look at any daily puzzle that has one of these answers.

        Today's are among them, and those of `days`, whether or not they were ever opened.
        """
        names = {game_named(kind).name_of(words) for words in answers if words}
        self._find_and_rescore(
            self._given_away(kind, names, days), looked_at, lambda each: bool(each.daily)
        )

    def _spoil_dailies(
        self, source: Record[Any], name: str, change: Callable[[Score], Score]
    ) -> None:
        """Pass a look, a hint or a win on to the daily puzzles with the same ends."""
        find = self._given_away(source.attempt.kind, {name}, ())
        self._find_and_rescore(find, change, lambda each: each.daily not in (None, source.daily))

    def _find_and_rescore(
        self, find: Finder, change: Callable[[Score], Score], is_due: Callable[[Record[Any]], bool]
    ) -> None:
        key = f"spoilt {next(self._looks)}"  # one of its own, so that nothing cancels it
        self._host.run(
            key, find, lambda found: self._rescore(filter(is_due, found), change), label=""
        )

    def _rescore(self, records: Iterable[Record[Any]], change: Callable[[Score], Score]) -> None:
        for record in records:
            play = self.plays[record.attempt.kind]
            if play.record and _is_same_try(play.record, record):
                play.rescore(change)
            elif change(record.score) != record.score:
                self._host.library.keep(replace(record, score=change(record.score)))


def _is_unfinished(record: Record[Any]) -> bool:
    is_set_by_user = record.summary.is_set and record.origin is Origin.TYPED
    return (record.score.is_begun or is_set_by_user) and not record.score.is_won


def _is_same_try(open_one: Record[Any], found: Record[Any]) -> bool:
    """Compare two tries. Their ids will not do, since a try gets a new one when it is changed."""
    is_same_daily = found.touched is None and found.daily == open_one.daily
    is_same_start = found.started == open_one.started
    return (is_same_daily or is_same_start) and found.summary.name == open_one.summary.name
