"""The one way in to all that is kept."""

import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..engine import Puzzle
from ..engine.ladder.reading.words import split_words
from ..engine.play.chopping import ChopPuzzle
from ..engine.play.run import Daily, Standing
from ..engine.play.score import heading_of
from ..engine.words.letters import fold, to_text, to_tiles, typed_tiles, typed_word
from .catalogue import Catalogue
from .database import Database, Stored
from .documents import DAMAGE, Value
from .records import Record, ends_of, read_played, read_record
from .settings import Settings

if TYPE_CHECKING:
    from .worksheets import Worksheet

UPGRADED = "format 1 upgraded"


class WordMark(StrEnum):
    NEVER_SUGGEST = "never"
    ALWAYS_ALLOW = "always"


class Only(StrEnum):
    """A kind of record, by what its stored JSON holds."""

    ALL = ""
    OPEN = '"status": "open"'
    SOLVED = '"status": "solved"'
    SHOWN = '"status": "shown"'
    DAILY = '"daily": ['
    CHOPS = '"chop": {'


def holds_text(text: str, sought: str) -> bool:
    return sought in fold(text) or typed_tiles(sought) in to_tiles(fold(text))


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

    def keep(self, record: Record[Any]) -> None:
        self._database.put("attempts", replace(record, touched=time.time()).stored())

    def restore(self, record: Record[Any]) -> None:
        """As it was before it was forgotten, dates and all."""
        self._database.put("attempts", record.stored())

    def forget(self, record: Record[Any]) -> None:
        self._database.put("attempts", Stored(record.id, "", 0, None))

    def add(self, record: Record[Any]) -> None:
        self._database.watch("attempts", Stored(record.id, "", 0, None))
        self.keep(record)

    def resume(self, record_id: str) -> Record[Any] | None:
        """The record as it is now, to work on. See `Database.watch`."""
        rows = self._database.rows("attempts", id=record_id)
        for row in rows:
            self._database.watch("attempts", row)
        return next(self._parsed(rows, read_record), None)

    def records(self, search: str = "", only: Only = Only.ALL) -> Iterator[Record[Any]]:
        """Newest first: those whose ends, title, credit or clues hold every word of `search`."""
        sought = [word for word in split_words(fold(search)) if word != "to"]
        # JSON escapes other alphabets, so this first sieve goes by the words that it can see.
        seen = [word for word in sought if word.isascii() and word.isalnum()]
        for record in self._parsed(self._database.scan("attempts", [*seen, only]), read_record):
            puzzle = record.attempt.puzzle
            texts = (
                heading_of(record.attempt),
                puzzle.title,
                puzzle.credit,
                *getattr(puzzle, "clues", ()),
            )
            if all(holds_text(" ".join(texts), word) for word in sought):
                yield record

    def attempts_at(self, daily: Daily) -> list[Record[Any]]:
        """Newest first."""
        rows = self._database.scan("attempts", [json.dumps(daily, default=str)])
        return [each for each in self._parsed(rows, read_record) if each.daily == daily]

    def standing(self) -> Standing:
        played = [*self._parsed(self._database.scan("attempts", [Only.DAILY]), read_played)]
        newest_first = sorted(played, key=lambda pair: -pair[0])
        return Standing.of(each for _, each in reversed(newest_first))

    def with_ends_of(self, puzzle: Puzzle | ChopPuzzle) -> list[Record[Any]]:
        """Newest first."""
        return list(
            self._parsed(self._database.rows("attempts", name=ends_of(puzzle)), read_record)
        )

    def marks(self) -> dict[str, WordMark]:
        rows = self._database.rows("marks")
        return dict(self._parsed(rows, lambda row: (typed_word(row.id), WordMark(str(row.data)))))

    def mark(self, word: str, mark: WordMark | None) -> None:
        self._database.put("marks", Stored(to_text(word), "", time.time(), mark))

    def worksheets(self) -> list["Worksheet"]:
        """Newest first."""
        from .worksheets import Worksheet

        return list(self._parsed(self._database.rows("worksheets"), Worksheet.read))

    def keep_worksheet(self, worksheet: "Worksheet") -> None:
        self._database.put("worksheets", worksheet.stored())

    def forget_worksheet(self, worksheet: "Worksheet") -> None:
        self._database.put("worksheets", Stored(worksheet.id, "", 0, None))

    def _parsed(self, rows: Iterable[Stored], read: Callable[[Stored], Value]) -> Iterator[Value]:
        for row in rows:
            try:
                yield read(row)
            except DAMAGE:
                self._database.report(
                    f"Part of your saved work is damaged, and is left in {self._database.path}."
                )
