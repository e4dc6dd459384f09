"""This module offers the ways to take words from lines, and reads them in the chosen way."""

import re
from collections.abc import Callable

from ..letters import fold
from . import cells, headings, tables
from .cells import GROUP_NAME, NUMBER, SAMPLE, holds_word, letter_case, most, share, unquoted
from .lines import Lines
from .reading import Reading, Reason, Stage, excerpt
from .tables import Row

# A layout takes the entries from one row.
_Layout = Callable[[Row], list[str]]

_WHOLE, _FIRST, _EVERY = "Each whole line", "The first word of each line", "Every word"
_BARE = "The word after each article"
_NOTED = re.compile(rf"(\S+?)(?:\s*\t| +[-–—=] |: | +[(\[#]| +//|[;,] ?{NUMBER}$)")
_COUNTED = re.compile(rf"(\S+)\s+{NUMBER}(?<![.)])(?!\S)")
_LAST_PAIR = re.compile(r"(?:(\w+) )?(?:and|&) (\w+)")
_ARTICLE = re.compile(r"(?:an?|the|to|l[ea]s?|une?|der|die|das|el|los) +(?=\S+$)", re.IGNORECASE)
_PROSE = re.compile(r" (?:an?|the|to|of|in|or|for|with) ")
_TOTALS = ("total", "totals", "sum", "grand total")


def line_entries(lines: Lines, reading: Reading, has_header: bool = False) -> list[str]:
    """Return what the lines hold besides headings, numbering and notes. Not all may be words."""
    separator = "\t" if has_header else ""
    # A declared comma, semicolon or tab was trimmed with its line, and is found as usual.
    if declared := re.fullmatch(r'"?sep=([^"]?)"?', "".join(lines.opening()[:1]), re.IGNORECASE):
        separator = separator or declared[1]
        lines.set_aside(lines.filled()[0], Reason.HEADER)
    lines.drop_numbering()
    is_labelled = lines.drop_labels()
    if not has_header:
        headings.drop_titles(lines, reading)
    if not lines.filled():
        return []
    separator = separator or tables.find_separator(lines)
    if separator:
        layouts, likeliest = _table_layouts(lines, separator, has_header, reading)
    else:
        layouts, likeliest = _line_layouts(lines.opening())
    likeliest = _EVERY if is_labelled and _EVERY in layouts else likeliest
    name = reading.decide("Read", list(layouts), likeliest)
    take, opening = layouts[name], tables.sample(lines, separator)
    # A notice names the layout, unless the file is only words, in one column or on one line.
    cut = [row for row in opening if _takes_part(take(row), lines.text[row.line])]
    if cut and (name != _EVERY or len(opening) > 1 or not separator):
        what = "each line without its notes" if name == _WHOLE else name[0].lower() + name[1:]
        reading.note(f"Read {what}", lines.text[cut[0].line])

    entries: list[str] = []
    if name == _WHOLE:
        for batch in reading.batches(lines.text, Stage.ENTRIES):
            if not cells.all_letters(batch):
                batch = [
                    line if line.isalpha() else take(Row(0, [unquoted(line)]))[0]
                    for line in filter(None, batch)
                ]
            entries += filter(None, batch)
        return entries
    for done, row in enumerate(tables.rows(lines.text, separator)):
        if done % SAMPLE == 0:
            reading.progress(Stage.ENTRIES, row.line / len(lines.text))
        if name == _EVERY and len(opening) > 1 and _heads_words(row):
            lines.set_aside(row.line, Reason.TITLE)
        elif found := take(row):
            entries += found
            reading.check_count(len(entries))
        else:
            lines.set_aside(row.line, Reason.NO_WORD)
    # A spreadsheet's row of totals is told from a word by its letter case.
    last = "".join(entries[-1:])
    if fold(last) in _TOTALS and letter_case(last) != letter_case(entries[0]):
        reading.skip(Reason.TOTAL, entries.pop())
    return entries


def _table_layouts(
    lines: Lines, separator: str, has_header: bool, reading: Reading
) -> tuple[dict[str, _Layout], str]:
    """Set the header aside. Return the choices of columns by name, and the likeliest one's name."""
    body = tables.sample(lines, separator)
    top, is_header = (body[0], True) if has_header else tables.find_header(body)
    if len(body) > 1 and not has_header:
        is_header = headings.ask_if_heading(lines.text[top.line], is_header, reading)
    if header := top if is_header else None:
        heading = lines.text[top.line]
        # A table that was joined from several may repeat its header.
        for index, line in enumerate(lines.text):
            if index < top.line or line == heading:
                lines.set_aside(index, Reason.HEADER if line == heading else Reason.TITLE)
        body = [row for row in body if lines.text[row.line]]
    columns = tables.word_columns(body)
    likeliest = tables.likeliest_columns(header, body, columns)
    if not (columns := sorted({*columns, *likeliest})):
        raise reading.refusal("has no words in it: none of its columns holds single words.")

    def name(wanted: list[int]) -> str:
        if len(wanted) > 1:
            return f"Columns {', '.join(str(c + 1) for c in wanted)}" if header else _EVERY
        first = next(filter(None, (row.cell(wanted[0]) for row in [top, *body])), "")
        return f"Column {wanted[0] + 1} (“{excerpt(first)}”)"

    def layout(wanted: list[int]) -> _Layout:
        return lambda row: list(filter(None, map(row.cell, wanted)))

    is_one_row = len(body) == 1 and not header and sum(map(holds_word, _listed(top.cells))) > 1
    offers = [[column] for column in columns[: 1 if is_one_row else None]] + [likeliest, columns]
    layouts = {name(wanted): layout(wanted) for wanted in offers}
    if not header:
        layouts[_EVERY] = lambda row: _listed(row.cells)
    return layouts, _EVERY if is_one_row else name(likeliest)


def _line_layouts(opening: list[str]) -> tuple[dict[str, _Layout], str]:
    """Return the ways to read lines that are not a table, by name, and the likeliest one's name."""
    # Among plain words, a full stop marks an abbreviation.
    stop = "." if most(line.endswith(".") for line in opening) else ""
    has_headwords = most(map(_headword, opening))

    def whole(row: Row) -> list[str]:
        noted = _NOTED.match(line := unquoted(row.cells[0].removesuffix(stop)))
        # "Source: the club" is not a word with a note.
        return [noted[1] if noted and holds_word(noted[1]) and not noted[1].istitle() else line]

    def first(row: Row) -> list[str]:
        # Among lines such as "cold 893", "ice cream 7" stays whole, to be skipped as a phrase.
        line = row.cells[0]
        head = _headword(line) or (line if has_headwords else line.partition(" ")[0])
        return [unquoted(head.rstrip(":,;"))]

    layouts: dict[str, _Layout] = {
        _WHOLE: whole,
        _FIRST: first,
        _EVERY: lambda row: _listed(re.sub("[,;]", " ", row.cells[0]).split()),
    }
    sizes = [len(line.split()) for line in opening if not GROUP_NAME.fullmatch(line)]
    if most(map(_ARTICLE.match, opening)):
        layouts[_BARE] = lambda row: [_ARTICLE.sub("", row.cells[0], 1)]
        return layouts, _BARE
    if has_headwords or (len(opening) > 2 and most(map(_PROSE.search, opening))):
        return layouts, _FIRST
    # A short list may well be half phrases, but they are brief.
    if share(size > 1 for size in sizes) >= 0.5 and sum(sizes) > 1.75 * len(sizes):
        return layouts, _EVERY
    return (layouts if re.search(r"[\s,;]", "".join(opening)) else {_WHOLE: whole}), _WHOLE


def _headword(line: str) -> str:
    """Return the word that begins a line such as "cold 893" or "COLD not warm", or else ""."""
    if found := _COUNTED.match(line) or _NOTED.match(line):
        return found[1]
    head, second, *_ = (*line.split(None, 2), "", "")
    is_defined = head.isupper() and not line.isupper() and not (second[1:] and second.isupper())
    return head if is_defined else ""


def _takes_part(entries: list[str], line: str) -> bool:
    return bool(entries) and len(entries[0]) < len(unquoted(line)) - 1


def _heads_words(row: Row) -> bool:
    """Say whether a line among rows of words is a heading, such as "Week 2" or "Animals:"."""
    text = row.cells[0]
    is_numbered = text[:1].isupper() and re.match(r"\D+ \d+(?![.)\d])", text)
    is_heading = is_numbered or GROUP_NAME.fullmatch(text) or text.endswith(":")
    return len(row.cells) == 1 and bool(is_heading)


def _listed(parts: list[str]) -> list[str]:
    """Return the words of a line, which may end as a sentence does: "cat, cot and dog."."""
    *words, last = [word for part in parts if (word := unquoted(part.strip("[]()")))] or [""]
    pair = _LAST_PAIR.fullmatch(last := last.removesuffix("."))
    return [*words, *filter(None, pair.groups() if pair else [last])]
