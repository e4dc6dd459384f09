"""library.sqlite on disk: opening it, and replacing it when it is missing, old or damaged."""

import errno
import os
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from ..engine.limits import BadInput
from ..files import is_there, write_whole
from .salvage import FAILURES, code_of, is_sound, may_be_damage, readable_rows
from .schema import FORMAT, TABLES, Stored, connect, format_of, new_library

Result = TypeVar("Result")
TROUBLES = (*FAILURES, OSError, BadInput)
_ROOM_TO_TEST = 1 << 16


class LibraryFile:
    """Any thread may use it. Each use has a connection of its own, so no lock outlives it."""

    def __init__(self, folder: Path, report: Callable[[str], object], *, mends: bool) -> None:
        """Without `mends`, a damaged file is refused and left alone."""
        self.path = folder / "library.sqlite"
        self._report, self._mends = report, mends
        self._renewing = threading.Lock()
        self._was_there = self._is_checked = False
        self._stand_in = b""
        """What the file should hold, for reading while it cannot be written."""

    def use(
        self, work: Callable[[sqlite3.Connection], Result], seconds: float, *, writes: bool = False
    ) -> Result:
        """Run `work` on a file of today's format, waiting so long for a lock. Raises TROUBLES."""
        if is_there(self.path):
            with closing(connect(self.path, seconds)) as connection:
                try:
                    # Some damage raises no error, and would hide what is saved from then on.
                    if writes and not self._is_checked:
                        self._is_checked = is_sound(connection)
                    if format_of(connection) == FORMAT and (self._is_checked or not writes):
                        result, self._stand_in = work(connection), b""
                        self._was_there = True
                        return result
                except FAILURES as error:
                    # Only the check can tell damage from a query that SQLite will not take.
                    if not may_be_damage(error) or is_sound(connection):
                        raise
        with self._renewing:
            if writes or not self._stand_in:
                try:
                    self._renew(seconds, is_wanted=writes)
                except TROUBLES:
                    if writes or not self._stand_in:
                        raise
            with closing(connect(self._stand_in or self.path, seconds)) as connection:
                return work(connection)

    @property
    def needs_saving(self) -> bool:
        """Whether an upgrade or a repair has been made only in memory."""
        return bool(self._stand_in) and os.path.exists(self.path)

    def _renew(self, seconds: float, *, is_wanted: bool) -> None:
        if is_new := not is_there(self.path):
            if self._was_there:
                self._report(f"Your saved work is missing: {self.path} has been removed.")
            self._stand_in, self._was_there = new_library(), False
            if not is_wanted:
                return
            self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with closing(connect(self.path, seconds)) as connection:
                is_damaged = not self._upgraded(connection)
        except TROUBLES as error:
            # An empty file would tell the next launch that work had been lost.
            is_ours = is_new and code_of(error) != sqlite3.SQLITE_BUSY
            if is_ours and self.path.exists() and not self.path.stat().st_size:
                self.path.unlink()
            raise
        if is_damaged:
            self._mend()
        self._stand_in = b""

    def _upgraded(self, connection: sqlite3.Connection) -> bool:
        """Bring an empty or older file to today's format in one step. Return False if damaged."""
        try:
            if format_of(connection) > FORMAT:
                raise BadInput("the file was written by a newer Word Ladder")
            connection.execute("BEGIN EXCLUSIVE")
            # The lock outlasts the transaction, so no other copy can write until we have finished.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        except FAILURES as error:
            if code_of(error) == sqlite3.SQLITE_BUSY:
                raise
        connection.rollback()
        if not self.path.stat().st_size:
            if not self._stand_in:  # or it was we who made it
                self._refuse_damage()
                self._report(f"Your saved work is missing: {self.path} has been emptied.")
            self._stand_in = contents = new_library()
        elif not is_sound(connection):
            return False
        elif format_of(connection) == FORMAT:  # another copy got there first
            return True
        else:
            tables = ((table, connection.execute(f"SELECT * FROM {table}")) for table in TABLES)
            old = [(table, Stored.checked(row)) for table, rows in tables for row in rows]
            self._stand_in = contents = _in_this_format(old)
            self._keep_copy("library-before-upgrade", connection.serialize())
        with closing(connect(contents)) as new:
            new.backup(connection)
        return True

    def _mend(self) -> None:
        self._refuse_damage()
        damaged = self.path.read_bytes()
        rows = [*readable_rows(damaged)]
        self._stand_in = contents = _in_this_format(rows)
        outcome = "What could be read has been restored." if rows else "None of it could be read."
        try:
            kept = self._keep_copy("library-kept", damaged)
            write_whole(self.path, contents)
        except BadInput:
            self._report(f"Your saved work in {self.path} is damaged. {outcome}")
            raise
        self._report(f"Your saved work is damaged, so the file has been kept as {kept}. {outcome}")

    def _refuse_damage(self) -> None:
        if not self._mends:
            raise BadInput("the file is damaged")

    def _keep_copy(self, stem: str, contents: bytes) -> Path:
        names = (self.path.with_stem(f"{stem}-{number}") for number in count(1))
        copy = next(path for path in names if not is_there(path) or path.read_bytes() == contents)
        write_whole(copy, contents)
        return copy

    def cause(self, error: BaseException, size_written: int | None = None) -> str:
        """Name the cause of a failure. SQLite calls many an "I/O error", so the system is asked."""
        if isinstance(error, BadInput) and isinstance(error.__cause__, OSError):
            error = error.__cause__
        if isinstance(error, OSError):
            return str(error.strerror)
        if not isinstance(error, sqlite3.Error):
            return str(error)
        if code_of(error) == sqlite3.SQLITE_BUSY:
            return "another program is using the file"
        try:
            if self.path.is_dir():
                return os.strerror(errno.EISDIR)
            if self.path.exists() and not os.access(self.path, os.R_OK):
                return os.strerror(errno.EACCES)
            if size_written is not None:
                self._try_writing(2 * size_written + len(self._stand_in))
        except OSError as cause:
            return str(cause.strerror)
        return "the file is read-only" if code_of(error) == sqlite3.SQLITE_READONLY else str(error)

    def _try_writing(self, size: int) -> None:
        # Not tempfile, which on Windows takes a refusal for a clash of names and tries for hours.
        test = self.path.with_name(f".wordladder-{os.urandom(6).hex()}")
        try:
            with test.open("xb") as file:
                file.seek(size + (self.path.stat().st_size if self.path.exists() else 0))
                file.write(bytes(_ROOM_TO_TEST))
        finally:
            with suppress(OSError):
                test.unlink()


def _in_this_format(rows: list[tuple[str, Stored]]) -> bytes:
    from .format_2 import upgraded  # which most launches do not need

    return new_library(upgraded(rows))
