"""Lines cut up by a separator: a table with one column of words, or several words a line."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...limits import MAX_FILE_WORDS
from ..letters import fold
from .cells import (
    LOOSE_WORD_HEADERS,
    OTHER_HEADERS,
    SAMPLE,
    WORD_HEADERS,
    are_labels,
    holds_word,
    in_order,
    is_capitalised,
    is_number,
    letter_case,
    most,
    same_length,
    share,
    unquoted,
)
from .headings import drop_headings
from .lines import Lines, first_filled
from .reading import Reading, Reason, Stage, excerpt

SEPARATORS = ("\t", ";", "|", " - ", " – ", " — ", ":", "=", ",", "，", "、")
_LINES_IN_A_CELL = 50
_ROWS_ABOVE_HEADER = 10
_SAMPLE_WIDTH = 200
_SAMPLE_LENGTH = 10_000
# A table is seldom this many columns of nothing but single words.
_WIDE = 5
_NO_NUMBER = re.compile(r"#\S*[a-z]\S*|n/?a|null|nan|none", re.IGNORECASE)
_GROUP_NAME = re.compile(
    r"[^\W\d]+( ?\d+| [a-z])|(mon|tues|wednes|thurs|fri|satur|sun)day|easy|medium|hard"
)
_LAST_PAIR = re.compile(r"\s*(?:(\w+) )?(?:and|&) (\w+)")
_TOTALS = ("total", "totals", "sum", "grand total")


@dataclass(slots=True)
class Row:
    index: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def _rows(texts: list[str], separator: str, start: int = 0, limit: int = -1) -> Iterator[Row]:
    index = start
    while index < len(texts):
        line, used = texts[index], 1
        if line:
            cells = None
            if '"' in line and len(separator) == 1 and (limit < 0 or len(line) < _SAMPLE_LENGTH):
                cells, used = _quoted_row(texts, index, separator)
            cells = cells or line.split(separator, limit)
            yield Row(index, [unquoted(cell) for cell in cells[: limit if limit > 0 else None]])
        index += used


def _quoted_row(texts: list[str], index: int, separator: str) -> tuple[list[str] | None, int]:
    """The cells and the lines they take up. A quote that breaks CSV's rules is ordinary text."""
    following = (texts[i] + "\n" for i in range(index, min(index + _LINES_IN_A_CELL, len(texts))))
    reader = csv.reader(following, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, 1


def _sample(lines: Lines, separator: str, start: int = 0) -> list[Row]:
    return list(islice(_rows(lines.text, separator, start, _SAMPLE_WIDTH), SAMPLE))


def word_columns(rows: list[Row]) -> list[int]:
    """The columns that could hold the list. More than one is a doubt."""
    columns = {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        cells = [cell for row in rows if (cell := row.cell(column))]
        words = list(filter(holds_word, cells))
        # A crossword list can be mostly phrases, but then it leads the row.
        if len(words) * (4 if column == 0 else 2) > len(cells):
            columns[column] = words
    varied = [column for column, words in columns.items() if not are_labels(words)]
    return varied or list(columns)[:1]


def find_separator(lines: Lines, start: int) -> str | None:
    opening = "\n".join(lines.text[index][:SAMPLE] for index in first_filled(lines.text))
    found = {}
    for separator in SEPARATORS:
        if separator not in opening:
            continue
        rows = _sample(lines, separator, start)
        if share(len(row.cells) > 1 for row in rows) < 0.5:
            continue
        columns = word_columns(rows)
        # A definition has commas too, but they leave no word or number in the first cell.
        if 0 in columns or (columns and not most(" " in row.cells[0] for row in rows)):
            found[separator] = columns[0]
        elif separator in "\t|" or _named_header(_sample(lines, separator)):
            found[separator] = _SAMPLE_WIDTH
    return min(found, key=found.__getitem__, default=None)


def table_entries(lines: Lines, separator: str, start: int, reading: Reading) -> list[str]:
    rows = _sample(lines, separator)
    if groups := _header_over_groups(rows):
        lines.set_aside_above(groups.index)
        lines.set_aside(groups.index, Reason.HEADER)
        return run_entries(lines, separator, groups.index, reading)
    header = _named_header(rows) or _header_over_numbers(rows)
    body = [row for row in rows if (row.index > header.index if header else row.index >= start)]
    if not header and len(body) == 1:
        cells = _run_cells(lines.text[body[0].index][:_SAMPLE_LENGTH], separator)
        if sum(map(holds_word, cells)) > 1:
            return run_entries(lines, separator, start, reading)
    columns = word_columns(body)
    if header:
        unnamed = [column for column in columns if fold(header.cell(column)) not in OTHER_HEADERS]
        columns = named_columns(header.cells) or unnamed
    elif len(columns) > 1 and _first_is_headword(body, columns):
        columns = columns[:1]
    elif len(columns) > 1 and not header and _is_run_of_words(body):
        return run_entries(lines, separator, start, reading)
    if not columns:
        raise reading.refusal("has no words in it: none of its columns holds single words.")
    # "word, word" asks for both columns, but "word, mot" is a word and its translation.
    if len(columns) > 1 and not (header and len({fold(header.cell(c)) for c in columns}) == 1):
        row = next((row for row in body if len(row.cells) > 1), rows[0])
        raise reading.doubt(
            f"line {row.index + 1}",
            lines.text[row.index],
            "several words for the list, or one word and something about it",
            "Make the first row a header, with “word” above every column that should be read.",
        )
    return _column_entries(lines, separator, header, body, columns, reading)


def named_columns(names: list[str]) -> list[int]:
    folded = list(map(fold, names))
    for known in (WORD_HEADERS - {"lemma"}, WORD_HEADERS, LOOSE_WORD_HEADERS):
        if columns := [column for column, name in enumerate(folded) if name in known]:
            return columns
    return []


def _header_over_groups(rows: list[Row]) -> Row | None:
    """A row such as "Monday, Tuesday" or "Set A, Set B", where every column is part of the list."""
    top = next((row for row in rows[:_ROWS_ABOVE_HEADER] if len(row.cells) > 1), None)
    if top is None:
        return None
    names = [cell for cell in top.cells if cell]
    below = [cell for row in rows if row.index > top.index for cell in row.cells if cell]
    if len(names) < 2 or share(map(holds_word, below)) < 0.75:
        return None
    if not all(_GROUP_NAME.fullmatch(fold(name)) for name in names):
        return None
    # It may be the first row of a list in small letters, or of a list of the days.
    blends_in = holds_word(names[0]) and most(
        letter_case(cell) == letter_case(names[0]) for cell in below
    )
    runs_on = names[0].islower() or _GROUP_NAME.fullmatch(fold(below[0]))
    return None if blends_in and runs_on else top


def _named_header(rows: list[Row]) -> Row | None:
    """A row of familiar column names, with nothing but titles above it."""
    for place, row in enumerate(rows[:_ROWS_ABOVE_HEADER]):
        names = [fold(cell) for cell in row.cells if cell]
        if len(names) < 2 or any(map(is_number, names)):
            if any(map(holds_word, names)) and len(names) > 1 and not is_capitalised(row.cells[0]):
                return None
            continue
        below = rows[place + 1 :]
        if not below:
            return row if set(names) - OTHER_HEADERS in ({"word"}, {"words"}) else None
        if len(word_columns(below)) > 2 and _is_run_of_words([row, *below]):
            return None
        if OTHER_HEADERS.intersection(names[1:]):
            return row
        # "word, a unit of speech" is an entry; "word, French" is a header.
        named = named_columns(row.cells)
        heads_words = any(holds_word(each.cell(column)) for each in below for column in named)
        if heads_words and all(len(name.split()) < 3 for name in names):
            labels = [each.cell(1) for each in (row, *below)]
            return None if names[1] in labels[1:] or are_labels(labels[:1]) else row
        if holds_word(row.cells[0]) and not is_capitalised(row.cells[0]):
            return None
    return None


def _header_over_numbers(rows: list[Row]) -> Row | None:
    """The row with text where those below have numbers."""
    for column in range(max(len(row.cells) for row in rows)):
        numbers = [is_number(row.cell(column)) for row in rows]
        if any(numbers[:_ROWS_ABOVE_HEADER]):
            first = numbers.index(True)
            if first and len(rows[first - 1].cells) > 1 and share(numbers[first:]) > 0.8:
                name = rows[first - 1].cell(column)
                if any(map(str.isalpha, name)) and not _NO_NUMBER.fullmatch(name):
                    return rows[first - 1]
    return None


def _first_is_headword(rows: list[Row], columns: list[int]) -> bool:
    """Whether the other columns read as meanings: in small letters beside capitals, or wordy."""
    first, *others = columns
    beside = [cell for row in rows for column in others if (cell := row.cell(column))]
    if all(row.cell(first).isupper() for row in rows) and not any(map(str.isupper, beside)):
        return True
    wordy = share(" " in cell for cell in beside)
    return len(others) == 1 and wordy > 0.25 and not any(" " in row.cell(first) for row in rows)


def _is_run_of_words(rows: list[Row]) -> bool:
    cells = [cell for row in rows for cell in row.cells if cell]
    words = list(filter(holds_word, cells))
    widths = {len(row.cells) for row in rows}
    if max(widths) < 3 or len(words) < 0.75 * len(cells) or len(set(words)) < 0.75 * len(words):
        return False
    return len(widths) > 1 or max(widths) >= _WIDE or in_order(words) or same_length(words)


def run_entries(lines: Lines, separator: str | None, start: int, reading: Reading) -> list[str]:
    """Every cell of every line. A separator of None is any run of spaces."""
    filled = first_filled(lines.text)
    body = next(index for index in filled if index >= start)
    next_word = unquoted(lines.text[body].split(separator, 1)[0])
    usual = letter_case(next_word)
    for index in filled[: filled.index(body)]:
        cells = [unquoted(cell) for cell in lines.text[index].split(separator, _SAMPLE_WIDTH)]
        alike = all(holds_word(cell) and letter_case(cell) == usual for cell in cells[:-1])
        runs_on = separator or in_order([*cells, next_word]) or same_length([*cells, next_word])
        is_group = ": " in lines.text[index] and ": " in lines.text[body]
        if not is_group and (len(cells) == 1 or not alike or not runs_on):
            lines.set_aside(index, Reason.TITLE)
    entries: list[str] = []
    for index, line in enumerate(reading.each(lines.text, Stage.ENTRIES)):
        could_head = not (separator and separator in line) and lines.is_blank(index - 1)
        if line and could_head and letter_case(line.partition(" ")[0]) != usual:
            lines.set_aside(index, Reason.TITLE)
            continue
        label, colon, rest = line.partition(": ")
        if line.endswith(":") or (colon and not (separator and separator in label)):
            # "Week 3: spellings" is all title; "Week 3: cat, dog" is not.
            has_words = separator and separator in rest
            reading.skip(Reason.TITLE, label if has_words else line)
            line = rest if has_words else ""
        cells = _run_cells(line, separator)
        if len(entries) + len(cells) > MAX_FILE_WORDS + 1:
            raise reading.too_many_words()
        entries += [unquoted(cell) for cell in cells]
    if body != filled[-1]:
        example = excerpt(lines.text[body])
        reading.notices.append(f"Read several words from each line, as in “{example}”.")
    return entries


def _run_cells(line: str, separator: str | None) -> list[str]:
    """The cells of a line, which may end as a sentence does: "cat, cot and dog."."""
    cells = line.strip("[]()").removesuffix(".").split(separator, MAX_FILE_WORDS + 1)
    if separator == "," and ", " in line and (pair := _LAST_PAIR.fullmatch(cells[-1])):
        cells[-1:] = filter(None, pair.groups())
    return cells


def _column_entries(
    lines: Lines,
    separator: str,
    header: Row | None,
    body: list[Row],
    columns: list[int],
    reading: Reading,
) -> list[str]:
    column, start = columns[0], 0
    if header:
        lines.set_aside_above(header.index)
        lines.set_aside(header.index, Reason.HEADER)
        start = header.index + 1
    if len(columns) > 1:
        reading.notices.append(f"Read the words in {len(columns)} columns.")
        return _cells_in(columns, lines, separator, start, reading)
    always_more = share(len(row.cells) > 1 for row in body[1:]) == 1
    entries = [""] * len(lines.text)
    example = last = None
    for done, row in enumerate(_rows(lines.text, separator, start)):
        if done % SAMPLE == 0:
            reading.progress(Stage.ENTRIES, row.index / len(entries))
        entry = row.cell(column)
        alone = len(row.cells) == 1
        if header and row.cells == header.cells:
            lines.set_aside(row.index, Reason.HEADER)
        elif alone and not (header or last) and (column or (always_more and not entry.islower())):
            lines.set_aside(row.index, Reason.TITLE)
        elif not entry:
            lines.set_aside(row.index, Reason.NO_WORD)
        else:
            entries[row.index], last = entry, row
            if not example and not alone and row.index >= body[0].index:
                example = lines.text[row.index]
    if last and is_total(entries[last.index], [row.cell(column) for row in body]):
        lines.set_aside(last.index, Reason.TOTAL)
        entries[last.index] = ""
    if not header:
        drop_headings(lines, entries, reading)
    if example:
        reading.ignored("what stands beside each word", example)
    return entries


def _cells_in(
    columns: list[int], lines: Lines, separator: str, start: int, reading: Reading
) -> list[str]:
    entries: list[str] = []
    for row in _rows(lines.text, separator, start):
        reading.progress(Stage.ENTRIES, row.index / len(lines.text))
        entries += filter(None, map(row.cell, columns))
    return entries


def is_total(last: str, opening: list[str]) -> bool:
    """Whether a table's last entry is a spreadsheet's total, set off by its letter case."""
    return fold(last) in _TOTALS and not most(
        letter_case(entry) == letter_case(last) for entry in opening
    )
