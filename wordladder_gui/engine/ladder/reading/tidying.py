"""Takes the markup off pasted text, and puts one thing on each line."""

import csv
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from ...limits import BadInput
from .parts import Part, Parts
from .rows import as_row, closed_up, is_blank, share_joined

_INVISIBLE = dict.fromkeys((0xA0, 0x2009, 0x202F), " ") | dict.fromkeys(
    (0x200B, 0xFEFF, 0xAD, 0xFE0F)
)
_TABLE_RULE = re.compile(r"[\s|:+=-]*(?:[-=][\s:]*[|+]|[|+][\s:]*[-=])[\s|:+=-]*")
_COLUMN_NAMES = re.compile(
    r"(?:[\s|]*(?:word|clue|answer|step|rung|row|hint|no\.?|#)s?\b){2,}[\s|]*", re.I
)
_INLINE_CLUES = re.compile(r"(.*?)\b(clues[^:.]{0,20}:) *(\S.*)", re.I)
_REPLACEMENTS: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (r">!|!<|^ *(?:#+|>+) +|`|(?<![\w*])\*\*(?=\w)|(?<=[^\s*]{2})\*\*(?![\w*])|\\(?=_)", ""),
    (r"[-=–—]+>|[⇒➔➜➡⟶↓⬇]", "→"),
    # These are also brackets and quotation marks, so they are arrows only among single words.
    (
        r"^[\w?]+ *[›»>] *[\w?]+$|(?:[\w?]+ *[›»>] *){2,}[\w?]+",
        lambda line: re.sub("[›»>]", "→", line[0]),
    ),
    ("…", "..."),
    (r"^ *(\d{1,2})[ -]letters?(?: word)?(?::| [-–—]) +(\S.*)", r"\2 (\1)"),
    (r"(?<=[a-z]) ?\.{7,} ?", "\t"),
)


class Tidy(NamedTuple):
    text: str
    sources: tuple[int, ...]
    """These are the numbers of the lines that it was made from."""


def tidy_lines(text: str, parts: Parts) -> list[Tidy]:
    """Return the lines without markup. An empty line stays, since it may part two puzzles.

    A line whose part the user has chosen is not joined to another, or dropped unless ignored.
    """
    plain = unicodedata.normalize("NFC", text).translate(_INVISIBLE).splitlines()
    kept = {n: line for n, line in enumerate(plain) if parts.get(n) is not Part.IGNORED}
    lines: list[Tidy] = []

    def join_to_last(more: str, number: int) -> None:
        lines[-1] = Tidy(lines[-1].text + more, (*lines[-1].sources, number))

    for number, line in zip(kept, _with_tabs([*kept.values()]), strict=True):
        for old, new in _REPLACEMENTS:
            line = re.sub(old, new, line)
        above = lines[-1].text if lines else ""
        inline = _INLINE_CLUES.fullmatch(line)
        if number in parts:
            lines.append(Tidy(_from_cells(line).strip(), (number,)))
        elif is_markup(line):
            if len(lines) == 1 and not above.strip("_") and lines[0].sources[0] not in parts:
                lines.clear()  # The table's heading was empty.
        elif above and (answer := re.fullmatch(r"\s*answer: *(\w+)\s*", line, re.I)):
            join_to_last(f"\t{answer[1]}", number)
        elif _runs_on(above, line):
            join_to_last(f" {line.strip()}", number)
        elif inline and re.search(r";|\d[.)] ", inline[3]):
            clues = filter(str.strip, re.split(r";|(?<!\S)\d+[.)] ", inline[3]))
            pieces = [inline[1].strip(), inline[2], *(f"- {clue.strip(' ,')}" for clue in clues)]
            lines += [Tidy(piece, (number,)) for piece in pieces]
        else:
            lines.append(Tidy(_from_cells(line).strip(), (number,)))
    _refuse_columns([line.text for line in lines])
    return lines


def _runs_on(above: str, line: str) -> bool:
    """Say whether the line ends the one above, being indented or having that clue's length."""
    has_its_length = re.match(r"\d+[.)] ", above) and re.fullmatch(r"\s*[a-z].*\(\d+\)\s*", line)
    is_unfinished = " " in above and above[-1].islower()
    return is_unfinished and bool(has_its_length or re.match(r"\s{3,}[a-z]+ ", line))


def is_markup(line: str) -> bool:
    """Return whether the line is a table's ruling or the names of its columns."""
    return bool(_TABLE_RULE.fullmatch(line) or _COLUMN_NAMES.fullmatch(line))


def _with_tabs(lines: list[str]) -> list[str]:
    """Turn commas into tabs if every line has as many and no space follows, as in a CSV file."""
    try:
        rows = [next(csv.reader([line])) if line.strip() else [] for line in lines]
    except csv.Error:
        return lines
    full = [*filter(None, rows)]
    is_table = len(full) > 2 and len({*map(len, full)}) == 1 and len(full[0]) > 1
    is_spaced = any(cell.startswith(" ") for row in full for cell in row)
    return ["\t".join(row) for row in rows] if is_table and not is_spaced else lines


def _from_cells(line: str) -> str:
    """Return the line without its outer bars. Cells of one letter each are joined into a row."""
    cells = [
        cell.strip()
        for cell in re.split(r"[|\t]", line.strip(" ").removeprefix("|").removesuffix("|"))
    ]
    if len(cells) > 2 and all(len(cell) < 2 and not cell.isdigit() for cell in cells):
        return "".join(cell or "_" for cell in cells)
    return line.strip("| ")


def _refuse_columns(lines: list[str]) -> None:
    cells = (
        [as_row(closed_up(cell)) for cell in re.split(r"\s*[|\t]\s*|\s{2,}", line)]
        for line in lines
    )
    table = [[*filter(None, rows)] for rows in cells if len(rows) > 1 and all(rows)]
    columns = list(zip(*table, strict=False))
    is_each_a_step = len(columns) == 2 and columns[0][1:] == columns[1][:-1]
    if (
        len(table) > 2
        and not is_each_a_step
        and all(share_joined(column) == 1 and not is_blank(column[0]) for column in columns)
    ):
        raise BadInput("That text holds several puzzles, side by side. Paste one at a time.")
