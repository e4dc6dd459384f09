"""This module cuts lines into cells, and finds a table's separator, header and columns of words."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ...limits import MAX_FILE_WORDS
from ..letters import fold
from . import cells
from .cells import GROUP_NAME, HEADERS, SAMPLE, holds_word, is_number, most, share, unquoted
from .headings import TITLE_LINES
from .lines import Lines

_SEPARATORS = ("\t", "|", ";", " - ", " – ", " — ", " / ", ":", "=", ",", "，", "、", "،")
_ONE_VALUE = re.compile(rf"[^\s,;]*|{cells.NUMBER}|{GROUP_NAME.pattern}")
_LINES_IN_A_CELL = 50
WIDEST = 200


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def rows(texts: list[str], separator: str, widest: int = MAX_FILE_WORDS + 1) -> Iterator[Row]:
    """Cut each line into cells. A quotation mark that breaks CSV's rules is taken as plain text."""
    index = 0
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


def sample(lines: Lines, separator: str) -> list[Row]:
    return list(islice(rows(lines.text, separator, WIDEST), SAMPLE))


def find_separator(lines: Lines) -> str:
    """Return the mark that cuts most lines into cells, or "" if the lines are not a table."""
    for separator in filter("\n".join(lines.opening()).__contains__, _SEPARATORS):
        table = sample(lines, separator)
        # Columns of unequal length leave separators at the ends of lines, which have been trimmed.
        is_padded = share(separator in line for line in lines.untrimmed) > 0.9
        is_cut = is_padded or share(len(row.cells) > 1 for row in table) >= 0.5
        # A definition has commas too, but it leaves several words in the first cell.
        is_prose = share(_ONE_VALUE.fullmatch(row.cells[0]) for row in table) <= 0.25
        if is_cut and (separator in "\t|" or not is_prose or cells.named_columns(table[0].cells)):
            return separator
    return ""


def find_header(table: list[Row]) -> tuple[Row, bool]:
    """Return the row that is likeliest to name the columns, and whether it seems to do so."""
    wide = [row for row in table[:TITLE_LINES] if sum(map(bool, row.cells)) > 1]
    for row in wide:
        if cells.named_columns(row.cells) and most(fold(c) in HEADERS for c in row.cells if c):
            return row, True
    # The first row may be a title with a comma in it, such as "Spellings, week 3".
    for row in wide[: 2 if wide and cells.letter_case(wide[0].cells[0]) == "capitalised" else 1]:
        if _is_header(row, [each for each in table if each.line > row.line]):
            return row, True
    return (wide or table)[0], False


def _is_header(top: Row, below: list[Row]) -> bool:
    names = {column: name for column, name in enumerate(top.cells) if name}
    if not below or any(map(is_number, names.values())):
        return False
    under = [(name, [row.cell(c) for row in below if row.cell(c)]) for c, name in names.items()]
    heads_numbers = any(name[0].isalpha() and most(map(is_number, rest)) for name, rest in under)
    stands_out = all(
        not name.islower()
        and not most(cells.letter_case(cell) == cells.letter_case(name) for cell in rest)
        for name, rest in under
    )
    known = [fold(name) in HEADERS or GROUP_NAME.fullmatch(name) for name in names.values()]
    is_known = share(known) >= 0.5 or fold(top.cells[0]) in cells.WORD_HEADERS
    # "Week 1,cat" and "word,ward,warm" only begin as a header might.
    is_row = cells.are_regular(top.cells + below[0].cells) or (
        not all(known) and GROUP_NAME.match(top.cells[0])
    )
    return heads_numbers or stands_out or (is_known and not is_row)


def word_columns(body: list[Row]) -> list[int]:
    """Return the columns of single words, except any that repeats a few, as parts of speech do."""
    columns = {}
    for column in range(max((len(row.cells) for row in body), default=0)):
        filled = [cell for row in body if (cell := row.cell(column))]
        words = list(filter(holds_word, filled))
        # A crossword list can be mostly phrases, but then it leads the row.
        if len(words) * (4 if column == 0 else 2) > len(filled):
            columns[column] = words
    varied = [column for column, words in columns.items() if len(set(words)) * 3 > len(words)]
    return varied or list(columns)[:1]


def likeliest_columns(header: Row | None, body: list[Row], columns: list[int]) -> list[int]:
    """Choose the columns that are the list itself, and not its meanings or translations."""
    if not header:
        words = [cell for row in body for column in columns if (cell := row.cell(column))]
        is_pairs = len(columns) == 2 and len(body) > 1 and not cells.are_regular(words)
        return columns[:1] if is_pairs else columns
    names = [fold(header.cell(column)) for column in range(WIDEST)]
    if named := cells.named_columns(names):
        return [column for column in named if names[column] == names[named[0]]]
    columns = [column for column in columns if names[column] not in cells.OTHER_HEADERS] or columns
    return columns[:1] if cells.LANGUAGES.intersection(names) else columns
