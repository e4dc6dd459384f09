"""Writes and reads a backup: a line that names it, then the library's rows as gzipped JSON lines.

A worksheet file is a backup with one row. Gzip's checksum shows if either is cut or damaged.
"""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...engine.budget import Budget
from ...engine.limits import MAX_BACKUP_BYTES, BadInput
from ..codec import DAMAGE
from ..library import Library
from ..schema import FORMAT, TABLES, Stored
from ..worksheets import Worksheet
from .kinds import FileKind, from_later_release, reading
from .versions import SENT, Row, noting, version_of

# The others are about one screen or one computer, or let offensive words through.
TRAVELLING_SETTINGS = (
    "live_line", "clock", "climbs", "motion", "letter_pad", "maker_choices", "worksheet_options",
)  # fmt: skip
_LIMIT = f"a backup can hold at most {MAX_BACKUP_BYTES // 10**6} MB before it is packed"


def library_backup(library: Library) -> bytes:
    rows = [
        (table, row)
        for table in TABLES
        for row in library.database.rows(table)
        if table != "settings" or row.id in TRAVELLING_SETTINGS
    ]
    return _packed(library, FileKind.BACKUP, rows)


def worksheet_file(library: Library, worksheet: Worksheet) -> bytes:
    return _packed(library, FileKind.WORKSHEET, [(worksheet.table, worksheet.stored())])


def _packed(library: Library, kind: FileKind, rows: list[Row]) -> bytes:
    file = io.BytesIO()
    file.write(b"%s%d\n" % (kind.first_words, FORMAT))
    with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=6) as packing:
        for table, row in rows:
            if isinstance(row.data, bytes):
                row = row._replace(data=row.data.decode(errors="replace"))
            packing.write(json.dumps([table, *row], ensure_ascii=False).encode() + b"\n")
            if packing.tell() > MAX_BACKUP_BYTES:
                raise BadInput(f"Your library is too large: {_LIMIT}. Remove a large word list.")
    library.database.put(noting(library, SENT, (version_of(*each) for each in rows)))
    return file.getvalue()


def read_backup(path: Path, kind: FileKind, budget: Budget) -> list[Row]:
    """Return every row of the file, or raise BadInput."""
    with reading(path) as file:
        stated = file.readline(100).removeprefix(kind.first_words).strip()
        if stated.isdigit() and int(stated) > FORMAT:
            raise from_later_release(path.name)
        try:
            if int(stated) != FORMAT or not file.read(1):
                raise ValueError(stated)
            file.seek(-1, io.SEEK_CUR)
            return [*_rows(_lines(gzip.GzipFile(fileobj=file), path.name, budget))]
        except BadInput:
            raise
        except (*DAMAGE, EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise BadInput(
                f"{path.name} is damaged or cut short, so nothing has been brought in."
            ) from error


def _lines(unpacking: gzip.GzipFile, name: str, budget: Budget) -> Iterator[bytes]:
    while line := unpacking.readline(MAX_BACKUP_BYTES + 1 - unpacking.tell()):
        budget.check_cancelled()
        if unpacking.tell() > MAX_BACKUP_BYTES:
            raise BadInput(f"{name} is too large: {_LIMIT}.")
        yield line


def _rows(lines: Iterable[bytes]) -> Iterator[Row]:
    for table, *columns in map(json.loads, lines):
        json.dumps(columns, ensure_ascii=False).encode()  # a lone surrogate is not text
        yield str(table), Stored.checked(tuple(columns))
