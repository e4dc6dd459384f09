"""Reads a drop puzzle's clues as people type or paste them, and writes them out again."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from ...clues.clueing import tidy_clue
from ...limits import MAX_CLUE_LENGTH, MAX_DROP_ROWS, MAX_DROP_WORDS, BadInput
from ...words.phrases import counted
from .dividing import (
    PRINTED_LENGTHS,
    QUOTED,
    SEPARATORS,
    Entry,
    divided,
    is_row,
    numbers_in,
    unquoted,
    without_length,
)
from .layout import COLUMN_LETTERS, NAME, Block, Layout, layout_of, lines_of, unwrapped
from .puzzle import DropPuzzle, check_lengths

Shape = tuple[tuple[int, ...], bool]

_IN_ORDER = ", letters in order"
_OUR_FIRST_LINE = re.compile(rf"Drop puzzle (\d\d?(?:-\d\d?)+)({_IN_ORDER})?", re.I)
_NAMED_LENGTHS = {"bracer": (6, 5, 4), "ladderword": (5, 6, 7)}
_LONGEST_TITLE = 60


def read_drop(text: str, lengths: Sequence[int], *, in_order: bool = False) -> DropPuzzle:
    """Return the puzzle that the text holds, or raise BadInput that names the line at fault."""
    lengths = tuple(lengths)
    check_lengths(lengths)
    layout = layout_of(text, len(lengths))
    if stated := _our_shape(layout.heading):
        in_order |= stated[1]
        if stated[0] != lengths:
            raise BadInput(
                f"The first line says {_dashed(stated[0])}, and the shape is {_dashed(lengths)}.",
                "lengths",
            )
    if not layout.blocks:
        raise BadInput(f"Type the clues, {len(lengths)} to a line.", "clues")
    rows = _rows(layout, lengths)
    if len(rows) > MAX_DROP_ROWS:
        raise BadInput(
            f"A drop puzzle has at most {MAX_DROP_ROWS} rows, and this has {len(rows):,}. "
            f"Row {MAX_DROP_ROWS + 1} is on line {rows[MAX_DROP_ROWS][0].line}.",
            "clues",
        )
    first = "" if stated else next(iter(layout.heading), "").strip(" \t,;")
    is_title = len(first) <= _LONGEST_TITLE and not first.endswith((".", ":"))
    note = " ".join(layout.heading[bool(stated) or is_title :])
    return DropPuzzle(
        lengths,
        tuple(tuple(clue.text for clue in row) for row in rows),
        in_order,
        _column_clues(layout, len(lengths) - 1, len(rows)),
        title=unquoted(layout.named.get("title", first if is_title else "")),
        credit=unquoted(layout.named.get("credit", "")),
        note=unquoted(layout.named.get("note", note))[:MAX_CLUE_LENGTH],
    )


def written_out(puzzle: DropPuzzle) -> str:
    """Return text that `read_drop` reads back. Its clues are quoted only if they have to be."""
    plain = _written(puzzle, quoted=False)
    with suppress(BadInput):
        read = read_drop(plain, puzzle.lengths)
        if (read, _labelled(read)) == (puzzle, _labelled(puzzle)):
            return plain
    return _written(puzzle, quoted=True)


def shape_in(text: str) -> Shape | None:
    """Return the lengths that the text states, and whether letters keep their order, or None."""
    try:
        lines = [line.text for line in lines_of(text)]
    except BadInput:
        return None
    if stated := _our_shape(lines):
        return stated
    lengths = _printed_shape(lines) or _named_shape(text, lines)
    return (lengths, False) if lengths else None


def is_a_drop_puzzle(text: str) -> bool:
    """Say whether pasted text states a shape, or is rows of three clues, as no ladder is."""
    with suppress(BadInput):
        rows = read_drop(text, (3, 2, 1)).clues
        lines = sum(is_row(line.text, 3, plainly=True) for line in lines_of(text))
        clues = [clue for row in rows for clue in row]
        are_clues = all(clue != clue.upper() for clue in clues)  # and so no word or blank
        if 1 < len(rows) <= lines and are_clues and any(" " in clue for clue in clues):
            return True
    return shape_in(text) is not None


def reshaped(text: str, lengths: Sequence[int], in_order: bool) -> str:
    """Return the text with another shape, if its first line is the one that we write."""
    first, gap, rest = text.partition("\n")
    return _first_line(lengths, in_order) + gap + rest if _our_shape([first]) else text


def _first_line(lengths: Sequence[int], in_order: bool) -> str:
    return f"Drop puzzle {_dashed(lengths)}{_IN_ORDER if in_order else ''}"


def _labelled(puzzle: DropPuzzle) -> dict[str, str]:
    return {"Title": puzzle.title, "Credit": puzzle.credit, "Note": puzzle.note}


def _written(puzzle: DropPuzzle, *, quoted: bool) -> str:
    def shown(text: str) -> str:
        text = " ".join(text.splitlines())
        return '"' + text.replace('"', '""') + '"' if quoted else text

    columns = zip(COLUMN_LETTERS, puzzle.column_clues, strict=False)
    lines = [
        _first_line(puzzle.lengths, puzzle.in_order),
        *(f"{label}: {shown(text)}" for label, text in _labelled(puzzle).items() if text),
        *(f"{n}. {'; '.join(map(shown, row))}" for n, row in enumerate(puzzle.clues, 1)),
        *(f"Column {letter}: {shown(clue)}" for letter, clue in columns if clue),
    ]
    return "".join(f"{line.rstrip()}\n" for line in lines)


def _rows(layout: Layout, lengths: tuple[int, ...]) -> list[list[Entry]]:
    width = len(lengths)
    blocks = layout.blocks if layout.is_numbered else unwrapped(layout.blocks, width)
    entries = [block.whole for block in blocks]
    all_quoted = rf"{QUOTED}(?:[;,\t] ?{QUOTED}){{{width - 1}}}"
    if all(re.fullmatch(all_quoted, text) for _, text in entries):
        return [
            [Entry(line, unquoted(cell)) for cell in re.findall(QUOTED, text)]
            for line, text in entries
        ]
    stacked = [[line for line in block.lines if line.text] for block in blocks]
    if all(len(lines) == width and not _has_separator(lines) for lines in stacked):
        rows = [[Entry(line, text.rstrip(";,")) for line, text in lines] for lines in stacked]
    elif cells := divided(entries, width):
        rows = [
            [Entry(e.line, cell) for cell in row] for e, row in zip(entries, cells, strict=True)
        ]
    else:
        rows = _one_to_a_line(blocks, layout, width)
    return [
        [
            _tidied(clue, length, lengths if place == width - 1 else ())
            for place, (clue, length) in enumerate(zip(row, lengths, strict=True))
        ]
        for row in rows
    ]


def _has_separator(lines: list[Entry]) -> bool:
    return is_row(Block(lines).whole.text, len(lines), plainly=True)


def _one_to_a_line(blocks: list[Block], layout: Layout, width: int) -> list[list[Entry]]:
    clues = [block.whole for block in blocks]
    for line, text in clues:
        if "\t" in text.strip() or text.count(";") + text.count("|") >= max(width - 1, 2):
            raise BadInput(f"Line {line} has several clues, and other lines have one.", "clues")
    wrapped = [block.lines[1].line for block in blocks if block.lines[1:]]
    if wrapped and not layout.is_numbered and len(layout.blocks) % width == 0:
        raise BadInput(
            f"Line {wrapped[0]} could be a clue, or the end of the one above. Begin each clue "
            "with a capital, and keep it to one line.",
            "clues",
        )
    gaps = [place for place, block in enumerate(blocks) if block.follows_gap]
    is_grouped = 0 < len(gaps) < len(blocks) - 1
    for start, end in pairwise([0, *gaps, len(blocks)]) if is_grouped else ():
        if end - start != width:
            raise BadInput(
                f"The group at line {clues[start].line} has {counted(end - start, 'clue')}, "
                f"and a row needs {width}.",
                "clues",
            )
    if spare := len(clues) % width:
        raise BadInput(
            f"{counted(len(clues), 'clue')} cannot be divided into rows of {width}: the last row, "
            f"from line {clues[-spare].line}, has only {spare}.",
            "clues",
        )
    return [clues[start : start + width] for start in range(0, len(clues), width)]


def _tidied(clue: Entry, length: int, row: Sequence[int] = ()) -> Entry:
    text = without_length(clue, length, row)
    try:
        return Entry(clue.line, tidy_clue(text))
    except BadInput as error:
        raise BadInput(f"Line {clue.line} is too long. {error}", "clues") from None


def _column_clues(layout: Layout, width: int, height: int) -> tuple[str, ...]:
    """Return a clue for each column. One clue that names no column serves them all."""
    labelled = [(column, block.whole) for column, block in layout.columns]
    if len(labelled) == 1 and labelled[0][0] is None:
        line, text = labelled[0][1]
        ways = (each.split(text, width) for each in SEPARATORS if each.doubt < 2)
        texts = next((cells for cells in ways if len(cells) > 1), [text] * width)
        labelled = [(None, Entry(line, re.sub(r"^[A-E][.):] ", "", each))) for each in texts]
    clues: dict[int, str] = {}
    first_row, last_row = (layout.blocks[end].lines[end].line for end in (0, -1))
    for place, (named, clue) in enumerate(labelled):
        column = place if named is None else named
        if first_row < clue.line < last_row:
            raise BadInput(
                f"Line {clue.line} looks like a column's clue, but is among the rows.", "columns"
            )
        if column in clues or column not in range(width):
            raise BadInput(
                f"Line {clue.line} has a column clue too many: this puzzle has "
                f"{counted(width, 'column')}, with one clue each.",
                "columns",
            )
        is_quoted = re.fullmatch(QUOTED, clue.text) and _our_shape(layout.heading)
        clues[column] = unquoted(clue.text) if is_quoted else _tidied(clue, height).text
    return tuple(clues.get(column, "") for column in range(width))


def _our_shape(lines: Sequence[str]) -> Shape | None:
    found = _OUR_FIRST_LINE.fullmatch(lines[0].strip()) if lines else None
    return (numbers_in(found[1]), bool(found[2])) if found else None


def _printed_shape(lines: Sequence[str]) -> tuple[int, ...]:
    """Return lengths that are printed for row after row. One run of them alone is a ladder."""
    printed = [numbers_in(each) for line in lines for each in PRINTED_LENGTHS.findall(line)]
    numbers = [number for each in printed for number in each]
    # Lengths that go 4, 5, 4, 5 could be a ladder's too, so a row must have three words.
    for width in range(3, MAX_DROP_WORDS + 1):
        for start in range(MAX_DROP_WORDS):  # The columns' lengths may come first.
            row = numbers[start : start + width]
            is_repeated = numbers[start + width : start + 2 * width] == row or (*row,) in printed
            steps = {after - before for before, after in pairwise(row)}
            if len(row) == width and is_repeated and steps in ({1}, {-1}):
                return tuple(row)
    return ()


def _named_shape(text: str, lines: Sequence[str]) -> tuple[int, ...]:
    """Return the lengths that go with the title, if clues follow and no word of a ladder."""
    found = NAME.fullmatch(lines[0]) if lines else None
    lengths = _NAMED_LENGTHS.get(found[1].lower(), ()) if found else ()
    if lengths and sum(is_row(line, len(lengths), plainly=True) for line in lines) > 1:
        return lengths
    with suppress(BadInput):
        clues = [clue for row in read_drop(text, lengths).clues for clue in row]
        has_words = any(line.isupper() and " " not in line for line in lines[1:])
        if len(clues) > len(lengths) and any(" " in clue for clue in clues) and not has_words:
            return lengths
    return ()


def _dashed(lengths: Sequence[int]) -> str:
    return "-".join(map(str, lengths))
