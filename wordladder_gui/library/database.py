"""Rows in and out. Changes wait in memory until they are saved, and stay there if that fails."""

import math
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ..engine.limits import BadInput
from .library_file import TROUBLES, LibraryFile
from .schema import PLACES, Changes, Stored

SECONDS_TO_READ, _SECONDS_TO_SAVE = 1.0, 3.0
ANY = "*"
"""As the value wanted in a column, it stands for any but the empty one."""
REPLACED = "replaced"
"""The name of a removal that makes way for a newer version of the row."""
_PAGE = 500


class Unreadable(BadInput):
    """The library cannot be read just now. That is never taken to mean that it is empty."""


class Database:
    """Any thread may use it. Only `rows` and `save` touch the file."""

    def __init__(
        self,
        folder: Path,
        report: Callable[[str], object],
        on_change: Callable[[], object],
        *,
        mends: bool,
    ) -> None:
        self._file = LibraryFile(folder, report, mends=mends)
        self.path, self.report, self._on_change = self._file.path, report, on_change
        self._waiting: Changes = {}
        self.has_failed_to_read = False
        self._writing, self._swapping = threading.Lock(), threading.Lock()

    def put(self, changes: Changes) -> None:
        """Note some changes, which will be saved together."""
        with self._swapping:
            self._waiting |= changes
        self._on_change()

    def rows(self, table: str, seconds: float = SECONDS_TO_READ, **wanted: str) -> Iterator[Stored]:
        """Yield the rows with these values, newest first, saved or not. Raises Unreadable."""

        def is_wanted(row: Stored) -> bool:
            pairs = ((getattr(row, column), value) for column, value in wanted.items())
            return all(own == value or (own and value == ANY) for own, value in pairs)

        tests = (f"{name} > ''" if wanted[name] == ANY else f"{name} = :{name}" for name in wanted)
        where, seen = " AND ".join(["1", *tests]), set[str]()
        query, values = f"SELECT * FROM {table} WHERE {where}", dict[str, object](wanted)
        onward = ""
        while True:
            unsaved = dict(self._waiting)
            order = f"ORDER BY touched DESC, id DESC LIMIT {_PAGE}"
            page = self._read(f"{query} {onward} {order}", values, seconds)
            oldest = page[-1].touched if len(page) == _PAGE else -math.inf
            found = {row.id: row for row in page}
            # Looked at twice, since a save may have passed the read.
            for (its_table, key), row in (unsaved | self._waiting).items():
                if its_table == table and row.touched >= found.get(key, row).touched:
                    found.pop(key, None)
                    if row.data is not None and row.touched >= oldest and is_wanted(row):
                        found[key] = row
            new = (found[key] for key in found.keys() - seen)
            yield from sorted(new, key=lambda row: (row.touched, row.id), reverse=True)
            if len(page) < _PAGE:
                return
            seen.update(found)
            onward = "AND (touched, id) < (:last_touched, :last_id)"
            values.update(last_touched=oldest, last_id=page[-1].id)

    def _read(self, query: str, values: dict[str, object], seconds: float) -> list[Stored]:
        try:
            rows = self._file.use(lambda file: file.execute(query, values).fetchall(), seconds)
        except TROUBLES as error:
            if not self.has_failed_to_read:
                self.has_failed_to_read = True
                self._on_change()
            cause = self._file.cause(error)
            raise Unreadable(f"Your saved work in {self.path} cannot be read: {cause}.") from error
        return [Stored.checked(row) for row in rows]

    def save(self, also: Changes | None = None) -> None:
        """Save all or nothing. On failure, raise BadInput with the cause and forget `also`."""
        with self._writing:
            waiting = dict(self._waiting)
            changes = waiting | (also or {})
            if not (changes or self._file.needs_saving):
                return
            try:
                has_clash = self._file.use(partial(_write, changes), _SECONDS_TO_SAVE, writes=True)
            except TROUBLES as error:
                size = sum(len(row.data or "") for row in changes.values())
                cause = self._file.cause(error, size)
                raise BadInput(
                    f"Your work could not be saved in {self.path.parent}: {cause}."
                ) from error
            with self._swapping:
                self._waiting = {
                    key: row for key, row in self._waiting.items() if waiting.get(key) is not row
                }
        if has_clash:
            self.report(
                "Another window has changed the same puzzle or worksheet. "
                "Both versions are kept in Your puzzles."
            )


def _write(changes: Changes, connection: sqlite3.Connection) -> bool:
    """Return whether another copy of the program had changed a row that we meant to replace."""
    has_clash = False
    connection.execute("BEGIN IMMEDIATE")
    for (table, _), row in changes.items():
        if row.data is not None:
            connection.execute(f"REPLACE INTO {table} VALUES ({PLACES})", row)
        else:
            removal = f"DELETE FROM {table} WHERE id = ? AND touched <= ?"
            is_gone = connection.execute(removal, [row.id, row.touched]).rowcount
            has_clash |= row.name == REPLACED and not is_gone
    connection.execute("COMMIT")
    return has_clash


def change(table: str, row: Stored) -> Changes:
    return {(table, row.id): row}


def removal(table: str, row_id: str) -> Changes:
    return change(table, Stored(row_id, touched=math.inf))


def new_id() -> str:
    return os.urandom(8).hex()
