"""Tell titles and headings from words, by how they differ from the lines below."""

from collections.abc import Iterator

from ..letters import fold
from . import cells
from .cells import WORD_HEADERS, holds_word, in_order, is_number, letter_case, most, share
from .lines import TITLE_LINES, Lines
from .reading import Reading, Reason, excerpt, quoted
from .tables import Row

# With fewer words than this, alphabetical order may be chance.
_LONG_LIST = 20
_TYPED_LIST = 200
_TOPICS = frozenset(
    {"animals", "colours", "colors", "food", "fruit", "fruits", "vegetables", "clothes", "weather"}
    | {"nouns", "verbs", "adjectives", "adverbs", "numbers", "shapes", "transport", "homework"}
)
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


def drop_headings(
    lines: Lines, taken: list[Row], header: Row | None, are_runs: bool, reading: Reading
) -> None:
    """`taken` is the opening rows, with what would be read from each: every word, if `are_runs`."""
    words = [row for row in taken if holds_word(row.cell(0))]
    if header:
        dropped = {row.line for row in taken if row.line <= header.line}
    else:
        dropped = _among_runs(lines, words) if are_runs else _section_headings(lines, words)
        dropped.update(_titles(lines, [row for row in taken if row.line not in dropped], reading))
    if len(words) > 1:
        top = header.line if header else words[0].line
        options = ["A heading", "Part of the list"]
        question = f"The line “{excerpt(lines.text[top])}” is"
        if reading.decide(question, options, options[top not in dropped]) == options[0]:
            dropped.add(top)
        elif top not in dropped and _stands_out(lines, words):
            reading.note(f"Took “{excerpt(words[0].cell(0))}” for a word, not a title.")
        else:
            dropped.discard(top)
    if not are_runs:
        _note_likely_headings(lines, [row for row in words if row.line not in dropped], reading)
    for line in sorted(dropped):
        lines.set_aside(line, Reason.HEADER if header and line == header.line else Reason.TITLE)


def _note_likely_headings(lines: Lines, words: list[Row], reading: Reading) -> None:
    """One that is written as the words are can be known only by its length or its meaning."""
    texts = [row.cell(0) for row in words]
    if not 2 < len(texts) < _TYPED_LIST or cells.are_regular(texts):
        return
    openers = [row.cell(0) for row in words if lines.is_blank(row.line - 1)]
    longest = max((len(text) for text in texts[1:] if text not in openers), default=0)
    likely = [text for text in texts[:-1] if fold(text) in _TOPICS]
    if 1 < len(openers) <= len(texts) / 2 and min(map(len, openers)) > longest:
        likely = openers
    elif not likely and len(texts[0]) > max(map(len, texts[1:])) + 2:
        likely = texts[:1]
    if 0 < len(likely) <= len(texts) / 2:
        shown = quoted(likely[:3], len(likely))
        reading.note(f"Kept what may be a heading ({shown}). Put # in front of any heading.")


def is_numbered_heading(words: list[str]) -> bool:
    return len(words) > 1 and words[0][:1].isupper() and any(map(is_number, words[1:9]))


def _among_runs(lines: Lines, words: list[Row]) -> set[int]:
    """Such as "Week 1", "Monday" and "Test on Friday". "Rome ward warm" only begins with a name."""
    start = lines.body_start()
    is_lower = share(cell.islower() for row in words for cell in row.cells) >= 0.4

    def is_heading(row: Row) -> bool:
        text = lines.text[row.line]
        is_set_off = row.line < start and lines.is_blank(row.line + 1)
        is_short = len(row.cells) < len(words[-2].cells) or row.cells[-1].islower()
        is_odd = (is_lower and not row.cells[-1].islower()) or (
            is_set_off and (is_lower or is_short)
        )
        is_list = any(mark in text for mark in ",;\t") and not is_set_off
        is_title = text[0].isupper() and is_odd and not is_list
        return is_title or text[-1] == ":" or is_numbered_heading(row.cells)

    return {row.line for row in words[:-1] if is_heading(row)}


def _section_headings(lines: Lines, words: list[Row]) -> set[int]:
    """Words that each open a group, or one block at the top, in a letter case of their own."""
    cases = {row.line: letter_case(row.cell(0)) for row in words}
    openers = [line for line in cases if line == words[0].line or lines.is_blank(line - 1)]
    if len(openers) < 2 or len(lines.filled()) == cells.SAMPLE:
        return set()
    block = [line for line in cases if line < openers[1]] if len(openers) == 2 else []
    # The first group may have no heading.
    for group in openers, openers[1:], block:
        alike = group and [line for line in cases if cases[line] == cases[group[0]]]
        if alike == group and 2 <= len(group) <= len(words) / 2:
            return set(group)
    return set()


def _titles(lines: Lines, taken: list[Row], reading: Reading) -> Iterator[int]:
    for place, row in enumerate(taken[:-1][:TITLE_LINES], 1):
        below = [each for each in taken[place:] if holds_word(each.cell(0))]
        if not holds_word(row.cell(0)) or lines.text[row.line].endswith(":"):
            # A spreadsheet's merged "Week 1" is saved beside the first of its rows.
            labels_words = cells.GROUP_NAME.fullmatch(fold(row.cell(0))) and row.cell(1).islower()
            if below and not row.cell(0).islower() and not labels_words:
                yield row.line
        elif _is_title(lines, row, below, reading) if below else is_number(taken[place].cell(0)):
            yield row.line
        else:
            return


def _stands_out(lines: Lines, words: list[Row]) -> bool:
    first, *rest = (row.cell(0) for row in words)
    is_odd = len(first) > 1 and letter_case(first) not in map(letter_case, rest)
    return is_odd or fold(first) in WORD_HEADERS or _stands_apart(lines, words[0], words[1:])


def _stands_apart(lines: Lines, row: Row, below: list[Row]) -> bool:
    gaps = share(lines.is_blank(each.line + 1) for each in below[:-1])
    return lines.is_blank(row.line + 1) and gaps < 0.5 and len(below) > 1


def _is_title(lines: Lines, row: Row, below: list[Row], reading: Reading) -> bool:
    first, rest = row.cell(0), [each.cell(0) for each in below]
    name, beside = fold(first), _beside(lines, row)
    besides = [_beside(lines, each) for each in below]
    if fold(beside) in cells.OTHER_HEADERS or (not beside and all(besides) and not first.islower()):
        return True
    apart = _stands_apart(lines, row, below)
    unlike = letter_case(first) != letter_case(rest[0]) and len(first) > 1
    is_odd = unlike and letter_case(first) not in map(letter_case, rest)
    if name in WORD_HEADERS | cells.LOOSE_WORD_HEADERS and (
        apart or is_odd or (unlike and not beside)
    ):
        return True
    # "Club Words" and "Week 1" do not go on as the lines below them do.
    for kind in str.isupper, str.isdigit:
        if is_odd and kind(beside[:1]) and not most(kind(text[:1]) for text in besides):
            return True
    is_sorted = len(rest) == 1 or in_order(rest)
    leads = is_sorted and in_order([first, rest[0]])
    fits = leads or cells.same_length([first, *rest])
    if name in WORD_HEADERS and not beside:
        is_astray = is_sorted and len(rest) >= _LONG_LIST and not leads
        return reading.suffix in _SHEETS or name in map(fold, rest) or is_astray or not fits
    is_only_gap = not any(lines.is_blank(each.line + 1) for each in below[:-1])
    return apart and (unlike or (is_only_gap and not fits and not beside))


def _beside(lines: Lines, row: Row) -> str:
    """What follows the word on its line."""
    return (
        cells.unquoted(lines.text[row.line][: cells.SAMPLE])
        .partition(row.cell(0))[2]
        .strip(" \t\"',;:|-")
    )
