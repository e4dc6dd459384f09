"""Lines cut into cells: the separator, the header, and the columns that hold words."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...limits import MAX_FILE_WORDS
from ..letters import fold
from . import cells
from .cells import (
    GROUP_NAME,
    OTHER_HEADERS,
    SAMPLE,
    holds_word,
    is_number,
    letter_case,
    most,
    share,
    unquoted,
)
from .lines import TITLE_LINES, Lines

_SEPARATORS = ("\t", ";", "|", " - ", " – ", " — ", " / ", ":", "=", ",", "，", "、", "،")
_LINES_IN_A_CELL = 50
WIDEST = 200
_NO_NUMBER = re.compile(r"#\S*[a-z]\S*|n/?a|null|nan|none", re.IGNORECASE)


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def rows(
    texts: list[str], separator: str = "", start: int = 0, widest: int = MAX_FILE_WORDS + 1
) -> Iterator[Row]:
    """With no separator, each line is one cell. A quote that breaks CSV's rules is plain text."""
    index = start
    while index < len(texts):
        line, used = texts[index], 1
        parts = line.split(separator, widest) if separator else [line]
        if '"' in line and len(separator) == 1 and len(parts) <= widest:
            ahead = (text + "\n" for text in texts[index : index + _LINES_IN_A_CELL])
            reader = csv.reader(ahead, delimiter=separator, skipinitialspace=True, strict=True)
            with suppress(csv.Error):
                parts, used = next(reader), reader.line_num
        if line:
            yield Row(index, [unquoted(cell) for cell in parts[:widest]])
        index += used


def sample(lines: Lines, separator: str, start: int = 0) -> list[Row]:
    return list(islice(rows(lines.text, separator, start, WIDEST), SAMPLE))


def word_columns(body: list[Row]) -> list[int]:
    columns = {}
    for column in range(max((len(row.cells) for row in body), default=0)):
        filled = [cell for row in body if (cell := row.cell(column))]
        words = list(filter(holds_word, filled))
        # A crossword list can be mostly phrases, but then it leads the row.
        if len(words) * (4 if column == 0 else 2) > len(filled):
            columns[column] = words
    varied = [column for column, words in columns.items() if not cells.are_labels(words)]
    return varied or list(columns)[:1]


def find_separator(lines: Lines, start: int) -> str:
    """The one that cuts most lines and leaves words furthest to the left, if any does."""
    opening, found = "\n".join(lines.opening()), {}
    for separator in filter(opening.__contains__, _SEPARATORS):
        body = sample(lines, separator, start)
        # Columns of unequal length leave separators that have been trimmed.
        is_padded = share(separator in line for line in lines.untrimmed) > 0.9
        if share(len(row.cells) > 1 for row in body) < 0.5 and not is_padded:
            continue
        columns = word_columns(body)
        # A definition has commas too, but they leave no word or number in the first cell.
        firsts = (fold(row.cells[0]) for row in body)
        is_prose = most(" " in first and not GROUP_NAME.fullmatch(first) for first in firsts)
        if 0 in columns or (columns and not is_prose):
            found[separator] = columns[0]
        elif separator in "\t|" or find_header(sample(lines, separator)):
            found[separator] = WIDEST
    return min(found, key=found.__getitem__, default="")


def find_header(table: list[Row]) -> Row | None:
    """A row of column names, with nothing but titles above it."""
    for place, row in enumerate(table[:TITLE_LINES]):
        if sum(map(bool, row.cells)) > 1:
            if _is_header(row, below := table[place + 1 :]):
                # The row that names the words may lie under one that groups the columns.
                is_lower = below and cells.named_columns(below[0].cells)
                return below[0] if is_lower and _is_header(below[0], below[1:]) else row
            first = next(filter(holds_word, row.cells), "")
            if first and not cells.is_capitalised(first):
                break
    return None


def _is_header(row: Row, below: list[Row]) -> bool:
    named = {column: cell for column, cell in enumerate(row.cells) if cell}
    names = list(map(fold, named.values()))
    if any(map(is_number, names)):
        return False
    if not below:
        return set(names) - OTHER_HEADERS in ({"word"}, {"words"})
    for column, name in named.items():
        is_name = any(map(str.isalpha, name)) and not _NO_NUMBER.fullmatch(name)
        under = [cell for each in below if (cell := each.cell(column))]
        if is_name and share(map(is_number, under)) > 0.8 and is_number(under[0]):
            return True
        scripts = {cells.script(cell) for cell in under if holds_word(cell)}
        if name.isalpha() and len(under) > 1 and scripts and cells.script(name) not in scripts:
            return True
    unlike = [
        not most(letter_case(each.cell(column)) == letter_case(name) for each in filled)
        for column, name in named.items()
        if (filled := [each for each in below if each.cell(column)])
    ]
    if len(unlike) > 1 and most(unlike) and not any(map(str.islower, named.values())):
        return True
    if all(map(GROUP_NAME.fullmatch, names)):
        # It may be the first row of a list in small letters, or of a list of the days.
        runs_on = row.cells[0].islower() or GROUP_NAME.fullmatch(fold(below[0].cells[0]))
        return not (runs_on and holds_word(names[0]))
    if len(names) > 2 and cells.are_regular(
        [cell for each in (row, *below) for cell in each.cells]
    ):
        return False
    if OTHER_HEADERS.intersection(names[1:]) or cells.LANGUAGES.issuperset(names):
        return True
    # "word, a unit of speech" and "word, noun" are entries; "word, French" is a header.
    return (
        any(holds_word(each.cell(c)) for each in below for c in cells.named_columns(row.cells))
        and all(len(name.split()) < 3 for name in names)
        and not (cells.are_labels(names[1:2]) or any(each.cell(1) == names[1] for each in below))
    )


def likeliest_columns(header: Row | None, body: list[Row], columns: list[int]) -> list[int]:
    """Of the columns that hold words, those that are the list and not something about it."""
    scripts = {c: {cells.script(row.cell(c)) for row in body if row.cell(c)} for c in columns}
    columns = [column for column in columns if scripts[column] & scripts[columns[0]]]
    if header:
        names = [fold(header.cell(column)) for column in range(WIDEST)]
        named = cells.named_columns(names)
        columns = named or [c for c in columns if names[c] not in OTHER_HEADERS] or columns
        # "word, word" asks for both columns, but "word, mot" is a word and its translation.
        is_translated = len({names[c] for c in named}) > 1 or cells.LANGUAGES.intersection(names)
        return [c for c in columns if names[c] == names[columns[0]] or not is_translated]
    if len(columns) < 2:
        return columns
    firsts = [row.cell(columns[0]) for row in body]
    beside = [cell for row in body for column in columns[1:] if (cell := row.cell(column))]
    if all(map(str.isupper, firsts)) and not any(map(str.isupper, beside)):
        return columns[:1]
    is_pairs = len(columns) == 2 and len(body) > 1 and not cells.are_regular(firsts + beside)
    return columns[:1] if is_pairs else columns
