"""Tells a damaged library from a sound one, and reads all that is left of it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from .schema import FORMAT, PAGE_BYTES, TABLES, Stored, connect, format_of, new_library

# A flipped bit can make a table's definition, and so SQLite's message about it, no longer text.
FAILURES = (sqlite3.Error, UnicodeDecodeError)
_NOT_DAMAGE = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
)
_PAGE_COUNT = slice(28, 32)
_FURTHEST_SKIP = 2**40


def code_of(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def may_be_damage(error: Exception) -> bool:
    return code_of(error) not in _NOT_DAMAGE


def is_sound(connection: sqlite3.Connection) -> bool:
    """Check the whole file. Raise sqlite3.Error if it is locked or out of reach."""
    try:
        columns = {2: Stored._fields[:4], FORMAT: Stored._fields}.get(format_of(connection), ())
        cursors = (connection.execute(f"SELECT * FROM {table} LIMIT 0") for table in TABLES)
        names = {tuple(column[0] for column in cursor.description) for cursor in cursors}
        return names == {columns} and [*connection.execute("PRAGMA integrity_check")] == [("ok",)]
    except FAILURES as error:
        if not may_be_damage(error):
            raise
        return False


def readable_rows(damaged: bytes) -> Iterator[tuple[str, Stored]]:
    """Yield every row that can still be reached, with the name of its table.

    The first page holds only the header and the tables' definitions, so a sound one is put in its
    place. That mends any damage there, and stops SQLite refusing a file that has been cut short.
    """
    empty = new_library(has_indexes=False)
    size = max(len(empty), len(damaged) + -len(damaged) % PAGE_BYTES)
    mended = bytearray((empty[:PAGE_BYTES] + damaged[PAGE_BYTES:]).ljust(size, b"\0"))
    mended[_PAGE_COUNT] = (size // PAGE_BYTES).to_bytes(4)
    with closing(connect(bytes(mended))) as connection:
        for table in TABLES:
            yield from ((table, row) for row in _rows_round_damage(connection, table))


def _rows_round_damage(connection: sqlite3.Connection, table: str) -> Iterator[Stored]:
    """Read a row at a time. At a damaged page, skip ever further until a row can be read."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    start = skip = failed = 0
    while skip < _FURTHEST_SKIP and start < _FURTHEST_SKIP:
        try:
            row = connection.execute(query, [start + skip]).fetchone()
        except (*FAILURES, MemoryError):
            failed, skip = skip, skip + 1 + skip // 8
            continue
        if skip > failed + 1:  # it may have skipped good rows too, so it creeps up from the damage
            start += failed
        elif row is None:
            return
        else:
            start = max(row[0], start + skip) + 1
            yield Stored.checked(row[1:])
        skip = failed = 0
