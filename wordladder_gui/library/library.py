"""The one way in to all that is kept."""

import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from pathlib import Path

from ..engine import Puzzle
from ..engine.ladder.reading.words import split_words
from ..engine.words.letters import fold, typed_word
from .catalogue import Catalogue
from .database import Database, Stored
from .documents import DAMAGE, Value
from .records import Record, Worksheet, ends_of
from .settings import Settings

UPGRADED = "format 1 upgraded"


class WordMark(StrEnum):
    NEVER_SUGGEST = "never"
    ALWAYS_ALLOW = "always"


class Library:
    def __init__(
        self,
        folder: Path,
        report: Callable[[str], object],
        on_change: Callable[[], object] = lambda: None,
        *,
        mends: bool = True,
    ) -> None:
        """`report` hears of any trouble in a sentence, and `on_change` that `save` has work to do.

        Any thread may call them. Without `mends`, a file that cannot be read raises BadInput.
        """
        self.folder = folder
        self._database = database = Database(folder, report, on_change, mends=mends)
        self.save = database.save
        is_old = any(os.path.exists(folder / name) for name in ("state.json", "lists"))
        if is_old and not database.rows("settings", id=UPGRADED):
            from .format_1 import upgrade

            database.put_if_new(upgrade(folder, database, UPGRADED))
        self.settings = Settings(database)
        self.lists = Catalogue(database)

    def keep(self, record: Record) -> None:
        self._database.put("attempts", replace(record, touched=time.time()).stored())

    def forget(self, record: Record) -> None:
        self._database.put("attempts", Stored(record.id, "", 0, None))

    def add(self, record: Record) -> None:
        self._database.watch("attempts", Stored(record.id, "", 0, None))
        self.keep(record)

    def resume(self, record_id: str) -> Record | None:
        """The record as it is now, to work on. See `Database.watch`."""
        rows = self._database.rows("attempts", id=record_id)
        for row in rows:
            self._database.watch("attempts", row)
        return next(self._parsed(rows, Record.read), None)

    def records(self, search: str = "") -> Iterator[Record]:
        """Newest first: those whose ends, title or credit hold every word of `search`."""
        sought = [word for word in split_words(fold(search)) if word != "to"]
        # JSON escapes other alphabets, so this first sieve goes by the words that it can see.
        seen = [word for word in sought if word.isascii() and word.isalnum()]
        rows = self._database.rows("attempts")
        likely = (row for row in rows if all(word in str(row.data).lower() for word in seen))
        for record in self._parsed(likely, Record.read):
            puzzle = record.attempt.puzzle
            about = fold(f"{ends_of(puzzle)} {puzzle.title} {puzzle.credit}")
            if all(word in about for word in sought):
                yield record

    def with_ends_of(self, puzzle: Puzzle) -> list[Record]:
        """Newest first."""
        return list(
            self._parsed(self._database.rows("attempts", name=ends_of(puzzle)), Record.read)
        )

    def marks(self) -> dict[str, WordMark]:
        rows = self._database.rows("marks")
        return dict(self._parsed(rows, lambda row: (typed_word(row.id), WordMark(str(row.data)))))

    def mark(self, word: str, mark: WordMark | None) -> None:
        self._database.put("marks", Stored(word, "", time.time(), mark))

    def worksheets(self) -> list[Worksheet]:
        return list(self._parsed(self._database.rows("worksheets"), Worksheet.read))

    def keep_worksheet(self, worksheet: Worksheet) -> None:
        self._database.put("worksheets", worksheet.stored(time.time()))

    def _parsed(self, rows: Iterable[Stored], read: Callable[[Stored], Value]) -> Iterator[Value]:
        for row in rows:
            try:
                yield read(row)
            except DAMAGE:
                self._database.report(
                    f"Part of your saved work is damaged, and is left in {self._database.path}."
                )
