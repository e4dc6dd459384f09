"""The tables of library.sqlite. They all have the same columns."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

FORMAT = 3
PAGE_BYTES = 4096
# In the order that every format has made them, which `salvage` relies on.
TABLES = ("settings", "marks", "attempts", "worksheets", "lists", "list_words")


class Stored(NamedTuple):
    """A row of any table."""

    id: str
    name: str = ""
    """What it is looked up by."""
    touched: float = 0
    data: str | bytes | None = None
    """None takes the row away, unless it has been changed since `touched`."""
    format: int = FORMAT
    kind: str = ""
    status: str = ""
    day: str = ""
    words: str = ""
    """The text that a search looks in."""

    @classmethod
    def checked(cls, row: tuple[object, ...]) -> "Stored":
        """Make one from what SQLite gave, which may have any type in any column."""
        key, name, touched, data, *later = row
        when = touched if isinstance(touched, float) and 0 <= touched < 2**33 else 0
        first = str(key), str(name), when, data if isinstance(data, str | bytes) else ""
        if not later or later[0] is None:  # format 2 had only those four columns
            return cls(*first, 2)
        return cls(*first, later[0] if isinstance(later[0], int) else 0, *map(str, later[1:]))


Changes = dict[tuple[str, str], Stored]
"""Rows by their table and id."""
PLACES = ", ".join("?" * len(Stored._fields))


def connect(source: Path | bytes, seconds_to_wait: float = 0) -> sqlite3.Connection:
    """Open a file, or a database in memory that starts with these bytes."""
    place = source if isinstance(source, Path) else ":memory:"
    # The default journal is kept, since WAL does not work in a network folder.
    connection = sqlite3.connect(place, timeout=seconds_to_wait, isolation_level=None)
    connection.text_factory = lambda text: text.decode(errors="replace")
    if source and isinstance(source, bytes):
        connection.deserialize(source)
    return connection


def format_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def new_library(rows: Iterable[tuple[str, Stored]] = (), *, has_indexes: bool = True) -> bytes:
    """Return the bytes of a library that holds these rows, each with the name of its table."""
    with closing(connect(b"")) as connection:
        connection.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        connection.execute(f"PRAGMA user_version = {FORMAT}")
        for table in TABLES:
            connection.execute(
                f"CREATE TABLE {table} (id TEXT PRIMARY KEY, name TEXT, touched REAL, data, "
                "format INTEGER, kind TEXT, status TEXT, day TEXT, words TEXT)"
            )
        indexes = {"name": "name", "day": "day", "age": "touched, id"} if has_indexes else {}
        for name, columns in indexes.items():
            connection.execute(f"CREATE INDEX attempts_by_{name} ON attempts ({columns})")
        for table, row in rows:
            connection.execute(f"REPLACE INTO {table} VALUES ({PLACES})", row)
        return connection.serialize()
