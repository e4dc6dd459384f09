"""The SQLite file. Changes wait in memory until they are saved, and stay there if that fails."""

import errno
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from itertools import count, product
from pathlib import Path
from typing import NamedTuple

from ..engine import BadInput

FORMAT = 2
FILE_NAME = "library.sqlite"
TABLES = ("settings", "marks", "attempts", "worksheets", "lists", "list_words")
_SECONDS_TO_WAIT = 3
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_PAGE = 500
_ROOM_TO_TEST = 1 << 16


class Stored(NamedTuple):
    """A row of any table. `name` is what it is looked up by."""

    id: str
    name: str
    touched: float
    data: str | bytes | None
    """None takes the row away."""


Changes = dict[tuple[str, str], Stored]


class _Newer(sqlite3.Error):
    sqlite_errorcode = sqlite3.SQLITE_AUTH


class Database:
    """Any thread may use it. Each call has a connection of its own, so no lock outlives it."""

    def __init__(
        self,
        folder: Path,
        report: Callable[[str], object],
        on_change: Callable[[], object],
        *,
        mends: bool,
    ) -> None:
        """Without `mends`, a file that cannot be read is left alone and raises BadInput."""
        self.path = folder / FILE_NAME
        self.report = report
        self._on_change, self._mends = on_change, mends
        self._waiting: Changes = {}
        self._only_if_new: Changes = {}
        # For rows that two copies of the program may change: the data last read or written here,
        # and the new id that ours took if the other copy changed it meanwhile.
        self._seen: dict[tuple[str, str], object] = {}
        self._forks: dict[tuple[str, str], str] = {}
        self._writing = threading.RLock()
        self._swapping = threading.Lock()

    def put(self, table: str, row: Stored) -> None:
        with self._swapping:
            self._waiting[table, row.id] = row
        self._on_change()

    def put_if_new(self, changes: Changes) -> None:
        self._only_if_new = changes
        self._on_change()

    def watch(self, table: str, row: Stored) -> None:
        """From now on, saving this row never overwrites what another copy has made of it."""
        if (table, row.id) not in self._waiting:
            self._seen[table, row.id] = row.data
            self._forks.pop((table, row.id), None)

    def rows(self, table: str, **equal: str) -> list[Stored]:
        """Newest first, unsaved changes included."""
        unsaved = self._unsaved()
        where = " AND ".join(f"{column} = :{column}" for column in equal) or "1"
        query = f"SELECT id, name, touched, data FROM {table} WHERE {where}"
        found = {row.id: row for row in map(_checked, self._read(query, equal))}
        # Asked twice, since the read may have rescued rows, and a save may have passed it.
        for (kind, key), row in (unsaved | self._unsaved()).items():
            if kind == table and (
                all(getattr(row, column) == equal[column] for column in equal) or key in found
            ):
                found[key] = row
        kept = (row for row in found.values() if row.data is not None)
        return sorted(kept, key=lambda row: row.touched, reverse=True)

    def scan(self, table: str, holding: Sequence[str] = ()) -> Iterator[Stored]:
        """Newest first, a page at a time: the rows whose data has all these pieces of ASCII."""
        values: dict[str, object] = {f"text{n}": f"%{text}%" for n, text in enumerate(holding)}
        where = " AND ".join(["1", *(f"data LIKE :{name}" for name in values)])

        seen: set[str] = set()
        onward = ""
        while True:
            unsaved = self._unsaved()
            page = [
                *map(
                    _checked,
                    self._read(
                        f"SELECT id, name, touched, data FROM {table} WHERE {where} "
                        f"{onward} ORDER BY touched DESC, id DESC LIMIT {_PAGE}",
                        values,
                    ),
                )
            ]
            is_last = len(page) < _PAGE
            found = {row.id: row for row in page}
            for (kind, key), row in (unsaved | self._unsaved()).items():  # as in `rows`
                if kind == table:
                    found.pop(key, None)
                    is_due = row.data is not None and (is_last or row.touched >= page[-1].touched)
                    if is_due and all(text.lower() in str(row.data).lower() for text in holding):
                        found[key] = row
            yield from sorted(
                (found[key] for key in found.keys() - seen),
                key=lambda row: (row.touched, row.id),
                reverse=True,
            )
            if is_last:
                return
            seen.update(found)
            onward = "AND (touched, id) < (:touched, :id)"
            values.update(id=page[-1].id, touched=page[-1].touched)

    def _unsaved(self) -> Changes:
        with self._swapping:
            return self._only_if_new | self._waiting

    def save(self, also: Changes | None = None) -> None:
        """All or nothing. Raises BadInput with the cause, and then forgets `also`."""
        with self._writing:
            with self._swapping:
                waiting = dict(self._waiting)
            changes = {**waiting, **(also or {})}
            if not changes and not self._only_if_new:
                return
            try:
                try:
                    self._write(changes)
                except sqlite3.Error as error:
                    if not self._mended(error):
                        raise
                    self._write(changes)
            except (sqlite3.Error, OSError) as error:
                size = sum(len(row.data or "") for row in (self._only_if_new | changes).values())
                cause = self._cause(error, size)
                raise BadInput(
                    f"Your work could not be saved in {self.path.parent}: {cause}."
                ) from error
            with self._swapping:
                self._only_if_new = {}
                self._waiting = {
                    k: row for k, row in self._waiting.items() if waiting.get(k) is not row
                }

    def _connect(self, path: Path) -> sqlite3.Connection:
        # The default journal, since WAL does not work in a network folder.
        connection = sqlite3.connect(path, _SECONDS_TO_WAIT, isolation_level=None)
        connection.text_factory = lambda text: text.decode(errors="replace")
        return connection

    def _read(self, query: str, values: Mapping[str, object]) -> list[tuple[object, ...]]:
        try:
            if not self.path.exists():
                return []
            with closing(self._connect(self.path)) as connection:
                return (
                    connection.execute(query, values).fetchall() if _has_tables(connection) else []
                )
        except (sqlite3.Error, OSError) as error:
            if isinstance(error, sqlite3.Error) and self._mended(error):
                return self._read(query, values)
            cause = self._cause(error)
            self.refuse(f"Your saved work in {self.path} cannot be read: {cause}.")
            return []

    def refuse(self, message: str) -> None:
        """A whole file cannot be used."""
        if not self._mends:
            raise BadInput(message)
        self.report(message)

    def _write(self, changes: Changes) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        seen, forks = dict(self._seen), dict(self._forks)
        with closing(self._connect(self.path)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            if not _has_tables(connection):
                _make_tables(connection)
            for (table, _), row in self._only_if_new.items():
                connection.execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?, ?, ?)", row)
            for key, row in changes.items():
                table, row = key[0], row._replace(id=forks.get(key, row.id))
                if key in seen:
                    query = f"SELECT data FROM {table} WHERE id = ?"
                    theirs = connection.execute(query, [row.id]).fetchone()
                    if theirs and theirs[0] not in (seen[key], row.data):
                        row = row._replace(id=new_id())
                        forks[key] = row.id
                if row.data is None:
                    connection.execute(f"DELETE FROM {table} WHERE id = ?", [row.id])
                else:
                    connection.execute(f"REPLACE INTO {table} VALUES (?, ?, ?, ?)", row)
            connection.execute("COMMIT")
        self._seen.update({key: row.data for key, row in changes.items() if key in seen})
        self._forks.update({key: fork for key, fork in forks.items() if key in changes})

    def _mended(self, error: sqlite3.Error) -> bool:
        """Keeps a damaged file under another name, and starts a new one with what can be read."""
        if not self._mends or _code(error) not in _DAMAGE:
            return False
        names = (self.path.with_stem(f"library-kept-{number}") for number in count(1))
        kept, rescued = next(path for path in names if not path.exists()), {}
        with self._writing:
            try:
                self.path.rename(kept)
            except OSError:
                return False
            for table, order in product(TABLES, ("ASC", "DESC")):
                with suppress(sqlite3.Error), closing(self._connect(kept)) as connection:
                    query = f"SELECT id, name, touched, data FROM {table} ORDER BY rowid {order}"
                    for row in map(_checked, connection.execute(query)):
                        rescued[table, row.id] = row
            self.put_if_new({**self._only_if_new, **rescued})
        outcome = (
            "What could be read has been restored." if rescued else "None of it could be read."
        )
        self.report(f"Your saved work is damaged, so the file has been kept as {kept}. {outcome}")
        return True

    def _cause(self, error: Exception, size_written: int | None = None) -> str:
        """SQLite calls many things an "I/O error", so the system is asked directly."""
        if isinstance(error, OSError):
            return str(error.strerror)
        if isinstance(error, _Newer):
            return "the file was written by a newer Word Ladder"
        if _code(error) in _DAMAGE:
            return "the file is damaged"
        if _code(error) == sqlite3.SQLITE_BUSY:
            return "another program is using the file"
        try:
            if self.path.is_dir():
                return os.strerror(errno.EISDIR)
            if self.path.exists() and not os.access(self.path, os.R_OK):
                return os.strerror(errno.EACCES)
            if size_written is not None:
                import tempfile

                with tempfile.TemporaryFile(dir=self.path.parent) as test:
                    test.seek(
                        2 * size_written + (self.path.stat().st_size if self.path.exists() else 0)
                    )
                    test.write(bytes(_ROOM_TO_TEST))
        except OSError as cause:
            return str(cause.strerror)
        return "the file is read-only" if _code(error) == sqlite3.SQLITE_READONLY else str(error)


def new_id() -> str:
    return os.urandom(8).hex()


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _has_tables(connection: sqlite3.Connection) -> bool:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise _Newer
    return bool(version)


def _make_tables(connection: sqlite3.Connection) -> None:
    for table in TABLES:
        connection.execute(
            f"CREATE TABLE {table} (id TEXT PRIMARY KEY, name TEXT, touched REAL, data)"
        )
    connection.execute("CREATE INDEX attempts_by_name ON attempts (name)")
    connection.execute("CREATE INDEX attempts_by_age ON attempts (touched, id)")
    connection.execute(f"PRAGMA user_version = {FORMAT}")


def _checked(row: tuple[object, ...]) -> Stored:
    """SQLite lets any column hold any type."""
    key, name, touched, data = row
    when = touched if isinstance(touched, float) and 0 <= touched < 2**33 else 0
    return Stored(str(key), str(name), when, data if isinstance(data, str | bytes) else "")
