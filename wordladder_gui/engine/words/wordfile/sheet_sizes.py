"""This module measures a workbook before calamine opens it.

Calamine sets aside memory for the whole rectangle round a sheet's cells, and ends the process if
it cannot. The size that a file declares may be false, so the cells themselves are measured.
"""

import re
import struct
from collections.abc import Iterator
from io import BytesIO
from typing import NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from .reading import Reading

_MAX_CELLS = 5_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ADDRESS = re.compile(r"([A-Z]+)(\d+)")
# An .xls file is a series of records, and these numbers say what a record holds.
_XLS_SHEET, _XLS_PASSWORD, _XLS_RUN = 0x809, 0x2F, 0xBD
_XLS_CELLS = frozenset({0x06, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E, _XLS_RUN})


class _Cell(NamedTuple):
    """This is a filled cell, or the last of a block of repeats. Rows and columns count from 1."""

    sheet: int
    row: int
    column: int
    characters: int


def check_workbook_size(data: bytes, reading: Reading) -> None:
    """Raise BadInput if the sheets cover too many cells, or hold too much text once unpacked."""
    corners: dict[int, tuple[int, int]] = {}
    area = characters = 0
    for cell in _zipped_cells(data, reading) if data.startswith(b"PK") else _xls_cells(data):
        reading.budget.check_cancelled()
        height, width = corners.get(cell.sheet, (0, 0))
        rows, columns = corners[cell.sheet] = max(height, cell.row), max(width, cell.column)
        area += rows * columns - height * width
        if area > _MAX_CELLS:
            raise reading.refusal(
                f"is too big: a spreadsheet can cover at most {_MAX_CELLS:,} cells, counting the "
                f"empty ones. One sheet reaches row {rows:,} and column {columns:,}. "
                "Delete any stray cells, or copy the words and paste them."
            )
        characters += cell.characters
        reading.check_size(characters)


def _zipped_cells(data: bytes, reading: Reading) -> Iterator[_Cell]:
    archive = ZipFile(BytesIO(data))
    reading.check_size(sum(part.file_size for part in archive.infolist()))
    if "content.xml" in archive.namelist():
        return _ods_cells(archive)
    if not any(name.lower().endswith("workbook.xml") for name in archive.namelist()):
        raise ValueError("The archive is neither an .xlsx nor an .ods file.")
    return _xlsx_cells(archive)


def _elements(archive: ZipFile, name: str, *tags: str) -> Iterator[Element]:
    """Yield each element with one of these tags as it ends, and then free its contents."""
    for _, element in iterparse(archive.open(name)):
        if element.tag.rpartition("}")[2] in tags:
            yield element
            element.clear()


def _characters(element: Element) -> int:
    return sum(map(len, element.itertext()))


def _xlsx_cells(archive: ZipFile) -> Iterator[_Cell]:
    names = [name for name in archive.namelist() if name.lower().endswith(".xml")]
    shared = [
        _characters(text)
        for name in names
        if "sharedstrings" in name.lower()
        for text in _elements(archive, name, "si")
    ]
    for sheet, name in enumerate(name for name in names if "sheet" in name.lower()):
        row = 0
        for element in _elements(archive, name, "row"):
            # A row or a cell with no address follows the one before it.
            row, column = int(element.get("r", row + 1)), 0
            for cell in element:
                column += 1
                if address := _ADDRESS.fullmatch(cell.get("r", "").upper()):
                    row, column = int(address[2]), _column_number(address[1])
                if len(cell):
                    index = cell.get("t") == "s" and cell.findtext("{*}v")
                    yield _Cell(sheet, row, column, shared[int(index)] if index else 0)


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _ods_cells(archive: ZipFile) -> Iterator[_Cell]:
    sheet = row = 0
    for element in _elements(archive, "content.xml", "table", "table-row"):
        if element.tag == f"{_TABLE}table":
            sheet, row = sheet + 1, 0
            continue
        height = int(element.get(f"{_TABLE}number-rows-repeated", 1))
        row, column = row + height, 0
        for cell in element:
            width = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            column += width
            values = [text for key, text in cell.items() if key.endswith(("value", "formula"))]
            if len(cell) or values:
                size = _characters(cell) + sum(map(len, values))
                yield _Cell(sheet, row, column, size * height * width)


def _xls_cells(data: bytes) -> Iterator[_Cell]:
    records = _xls_records(data)
    sheet = start = 0
    while start + 8 <= len(records):
        kind, size, row, column = struct.unpack_from("<4H", records, start)
        start += 4 + size
        if kind == _XLS_SHEET:
            sheet += 1
        elif kind == _XLS_PASSWORD:
            raise ValueError("The cells are encrypted.")
        elif kind == _XLS_RUN:
            yield _Cell(sheet, row + 1, column + size // 6 - 1, 0)
        elif kind in _XLS_CELLS:
            yield _Cell(sheet, row + 1, column + 1, 0)


def _xls_records(data: bytes) -> bytes:
    """Return the workbook's records from the small file system that an .xls file is."""
    size = 4096 if data[30] == 12 else 512
    sectors = [data[start : start + size] for start in range(size, len(data), size)]
    directory_start, _, _, small_table_start, _, more, _ = struct.unpack_from("<7I", data, 48)
    # The table that links each sector to the next is itself in sectors, which the header lists.
    listed = _numbers(data[76:512])
    while more < len(sectors) and len(listed) < len(sectors):
        *extra, more = _numbers(sectors[more])
        listed += extra
    table = _numbers(b"".join(sectors[n] for n in listed[: len(sectors)] if n < len(sectors)))
    entries = list(struct.iter_unpack("<64s52xII4x", _chain(sectors, table, directory_start)))
    streams = {name[::2].partition(b"\0")[0].lower(): place for name, *place in entries}
    start, length = streams.get(b"workbook") or streams[b"book"]
    if length < 4096:
        # Short streams are packed in small sectors, inside the first entry's stream.
        packed = _chain(sectors, table, entries[0][1])
        table = _numbers(_chain(sectors, table, small_table_start))
        sectors = [packed[place : place + 64] for place in range(0, len(packed), 64)]
    return _chain(sectors, table, start)[:length]


def _chain(sectors: list[bytes], table: list[int], place: int) -> bytes:
    parts: list[bytes] = []
    while place < len(sectors) and len(parts) < len(sectors):
        parts.append(sectors[place])
        place = table[place]
    return b"".join(parts)


def _numbers(data: bytes) -> list[int]:
    return list(struct.unpack_from(f"<{len(data) // 4}I", data))
