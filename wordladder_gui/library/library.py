"""The one way in to all that is kept."""

import heapq
import math
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine.games.run import Played, Standing
from ..engine.games.table import KINDS
from ..engine.ladder.reading.words import split_words
from ..engine.words.letters import fold, to_text, to_tiles, typed_tiles, typed_word
from .catalogue import Catalogue
from .codec import DAMAGE, loads
from .database import ANY, REPLACED, SECONDS_TO_READ, Database, Unreadable, change, new_id, removal
from .records import Entry, Record, record_of, unique_time
from .schema import FORMAT, Changes, Stored
from .settings import Settings

if TYPE_CHECKING:
    from .worksheets import Worksheet

Value = TypeVar("Value")
Kept = TypeVar("Kept", bound=Entry)
UPGRADED = "format 1 upgraded"


class WordMark(StrEnum):
    NEVER_SUGGEST = "never"
    ALWAYS_ALLOW = "always"


class Library:
    """Changes and attributes never wait. Methods that look things up read the file, so they belong
    on a worker, and they raise Unreadable if they cannot."""

    def __init__(
        self,
        folder: Path,
        report: Callable[[str], object],
        on_change: Callable[[], object] = lambda: None,
        *,
        mends: bool = True,
    ) -> None:
        """`report` hears of any damage in a sentence, and `on_change` that `save` or `open` is due.

        Any thread may call them. Without `mends`, a damaged file is unreadable and is left alone.
        """
        self.folder, self._mends = folder, mends
        self.database = database = Database(folder, report, on_change, mends=mends)
        self.save = database.save
        self.settings, self.lists = Settings(database), Catalogue(database)
        self.marks: dict[str, WordMark] = {}
        self.left_open: dict[str, Record[Any]] = {}
        """By game, the puzzle that was in play when the library was last closed."""
        self.is_open = False
        self._own_rows: dict[str, float] = {}
        """The rows that this copy of the program made, and when it last wrote each."""
        self._new_ids: dict[str, str] = {}

    def open(self, seconds: float = SECONDS_TO_READ) -> None:
        """Read the settings, the marks, the lists' titles and the puzzles that were left open."""
        database = self.database
        settings = [*database.rows("settings", seconds)]
        database.has_failed_to_read = False
        if self.is_open:
            return
        is_old = any(os.path.exists(self.folder / name) for name in ("state.json", "lists"))
        if is_old and not any(row.id == UPGRADED for row in settings):
            from .format_1 import upgrade  # which most launches do not need

            old = upgrade(self.folder, database.report, UPGRADED, mends=self._mends)
            newer = {key for key in old if any(database.rows(key[0], seconds, id=key[1]))}
            database.put({key: row for key, row in old.items() if key not in newer})
            settings = [*database.rows("settings", seconds)]
        self.marks = dict(self._parsed(database.rows("marks", seconds), mark_in))
        self.lists.refresh(seconds)
        self.settings.load(settings)
        for kind in KINDS:
            key = f"{kind} in play"
            rows = database.rows("attempts", seconds, id=self.settings.read(key, ""), status=ANY)
            draft = self.settings.read(f"{kind} draft", None, record_of(kind))
            record = next(self._parsed(rows, Record.read), draft)
            if record and record.attempt.kind == kind:
                self.left_open[kind] = record
        self.is_open = True

    @property
    def is_readable(self) -> bool:
        """False from any failed read until `open` has worked again."""
        return self.is_open and not self.database.has_failed_to_read

    def leave_open(self, kind: str, record: Record[Any] | None) -> None:
        """Note the puzzle of this game that the next launch should open."""
        is_draft = record is not None and record.touched is None
        self.settings.write(f"{kind} in play", record.id if record and not is_draft else None)
        self.settings.write(f"{kind} draft", record if is_draft else None)

    def keep(self, entry: Kept) -> Kept:
        """Store a record or a worksheet. Make the next change to the one that comes back.

        A copy of the program writes over a row only if it wrote that very version itself. Any other
        version gets a new row, and the old row goes unless someone else has changed it. So two
        copies, or two dialogs, never overwrite each other.
        """
        changes = {}
        if entry.touched is not None and self._own_rows.get(entry.id) != entry.touched:
            if entry.id not in self._own_rows and entry.id not in self._new_ids:
                changes = change(entry.table, Stored(entry.id, REPLACED, entry.touched))
            self._new_ids[entry.id] = row_id = new_id()
            entry = replace(entry, id=row_id)
        # Later than the last version, even if the clock has been put back.
        now = max(unique_time(), math.nextafter(entry.touched or 0, math.inf))
        entry, self._own_rows[entry.id] = replace(entry, touched=now), now
        self.database.put(changes | change(entry.table, entry.stored()))
        return entry

    def forget(self, entry: Entry) -> None:
        self.database.put(change(entry.table, Stored(entry.id, touched=entry.touched or 0)))

    def restore(self, entry: Entry) -> None:
        """Put back a forgotten entry, dates and all, in a row that no other copy can be using."""
        self.database.put(change(entry.table, replace(entry, id=new_id()).stored()))

    def latest(self, entry: Kept) -> Kept:
        """Look up the entry as it is now, in case it has changed since it was listed."""
        ids = filter(None, (entry.id, self._new_ids.get(entry.id)))
        rows = (row for each in ids for row in self.database.rows(entry.table, id=each))
        return next(self._parsed(rows, entry.read), entry)

    def records(self, search: str = "", **columns: str) -> Iterator[Record[Any]]:
        """Yield, newest first, those whose ends, title, credit or clues have every word sought."""
        rows = self.database.rows("attempts", SECONDS_TO_READ, **{"status": ANY, **columns})
        return self._parsed(_holding(search, rows), Record.read)

    def tries(self, **columns: str) -> list[Record[Any]]:
        """List records, newest first, with what is left of deleted daily puzzles too."""
        return [
            *self._parsed(self.database.rows("attempts", SECONDS_TO_READ, **columns), Record.read)
        ]

    def worksheets(self, search: str = "") -> list["Worksheet"]:
        """List, newest first, those whose title or answers have every word sought."""
        from .worksheets import Worksheet  # which brings in the maker, and a launch does without

        return [*self._parsed(_holding(search, self.database.rows("worksheets")), Worksheet.read)]

    def entries(self, search: str) -> Iterator[Entry]:
        """Yield the records and the worksheets together, newest first."""
        both: tuple[Iterable[Entry], ...] = self.worksheets(search), self.records(search)
        yield from heapq.merge(*both, key=lambda entry: -(entry.touched or 0))

    def standing(self) -> Standing:
        rows = self.database.rows("attempts", day=ANY)
        return Standing.of(self._parsed(rows, lambda row: loads(Played, row.data)))

    def mark(self, word: str, mark: WordMark | None) -> None:
        self.marks.pop(word, None)
        if mark:
            self.marks[word] = mark
        row = Stored(to_text(word), "", time.time(), mark)
        self.database.put(change("marks", row) if mark else removal("marks", row.id))

    def take_in(self, rows: Changes) -> None:
        """Save rows from another library at once: all of them, or none and raise BadInput."""
        self.database.save(rows)
        self.marks = self.marks | dict(
            mark_in(row) for key, row in rows.items() if key[0] == "marks"
        )
        self.settings.take(row for key, row in rows.items() if key[0] == "settings")
        with suppress(Unreadable):  # they are saved, and are listed once the file can be read
            self.lists.refresh()

    def _parsed(self, rows: Iterable[Stored], read: Callable[[Stored], Value]) -> Iterator[Value]:
        for row in rows:
            try:
                if row.format != FORMAT:
                    raise ValueError(row)
                yield read(row)
            except DAMAGE:
                self.database.report(
                    f"Part of your saved work is damaged, and is left in {self.database.path}."
                )


def mark_in(row: Stored) -> tuple[str, WordMark]:
    return typed_word(row.id), WordMark(str(row.data))


def _holding(search: str, rows: Iterable[Stored]) -> Iterator[Stored]:
    sought = {word: typed_tiles(word) for word in split_words(fold(search)) if word != "to"}
    for row in rows:
        text = fold(row.words) if sought else ""
        if all(word in text or tiles in to_tiles(text) for word, tiles in sought.items()):
            yield row
