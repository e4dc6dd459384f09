"""The ways to take words from lines, and which of them is likeliest."""

import re
from collections.abc import Callable
from typing import NamedTuple

from ..letters import fold
from . import cells, tables
from .cells import SAMPLE, holds_word, is_number, letter_case, most, share, unquoted
from .headings import drop_headings, is_numbered_heading
from .lines import Lines
from .reading import Reading, Reason, Stage, excerpt
from .tables import Row

_WHOLE, _FIRST, _EVERY = "Each whole line", "The first word of each line", "Every word"
_BARE = "The word after each article"
_NOTE = re.compile(rf"(\S+?)(?:\s*\t| +[-–—=] |: | +[(\[#]| +//|[;,] ?{cells.NUMBER}$)")
_COUNTED = re.compile(rf"((?:[^\W\d]+ )*[^\W\d]+)(?:\s+{cells.NUMBER})+")
_LAST_PAIR = re.compile(r"(?:(\w+) )?(?:and|&) (\w+)")
_OPENERS = frozenset({"a", "an", "the", "to", "of"})
_LINKS = _OPENERS | {"in", "or", "and", "with", "for", "that", "is"}
_ARTICLES = _OPENERS | {"le", "la", "les", "un", "une", "der", "die", "das", "el", "los", "las"}
_TOTALS = ("total", "totals", "sum", "grand total")


class _Layout(NamedTuple):
    separator: str
    take: Callable[[Row], list[str]]
    header: Row | None = None


def line_entries(lines: Lines, reading: Reading, has_header: bool = False) -> list[str]:
    lines.drop_numbering()
    is_grouped = lines.drop_labels()
    if not (opening := lines.opening(start := lines.body_start())):
        return []
    if separator := lines.separator or tables.find_separator(lines, start):
        layouts, likeliest = _in_cells(lines, separator, start, has_header)
    else:
        layouts, likeliest = _in_lines(lines, opening)
    if not layouts:
        raise reading.refusal("has no words in it: none of its columns holds single words.")
    likeliest = _EVERY if is_grouped and _EVERY in layouts else likeliest
    name = reading.decide("Read", list(layouts), likeliest)
    separator, take, header = layouts[name]
    taken = [Row(row.line, take(row)) for row in tables.sample(lines, separator)]
    drop_headings(lines, taken, header, name == _EVERY, reading)
    kept = [row for row in taken if lines.text[row.line] and row.cells]
    cut = [row for row in kept if len(row.cells[0]) < len(unquoted(lines.text[row.line])) - 1]
    if cut and (name != _EVERY or len(kept) > 1):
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
        if header and row.cells == header.cells and row.line != header.line:
            lines.set_aside(row.line, Reason.HEADER)
        elif found := take(row):
            entries += found
            reading.check_count(len(entries))
        else:
            lines.set_aside(row.line, Reason.NO_WORD)
    # A spreadsheet's total is set off by its letter case.
    last = "".join(entries[-1:])
    if fold(last) in _TOTALS and not most(
        letter_case(r.cell(0)) == letter_case(last) for r in kept
    ):
        reading.skip(Reason.TOTAL, entries.pop())
    return entries


def _in_cells(
    lines: Lines, separator: str, start: int, has_header: bool
) -> tuple[dict[str, _Layout], str]:
    table = tables.sample(lines, separator)
    header = table[0] if has_header else tables.find_header(table)
    body = [row for row in table if (row.line > header.line if header else row.line >= start)]
    columns = tables.word_columns(body)
    likeliest = tables.likeliest_columns(header, body, columns)
    columns = sorted({*columns, *likeliest})

    def name(wanted: list[int]) -> str:
        if len(wanted) != 1:
            return f"Columns {', '.join(str(c + 1) for c in wanted)}" if header else _EVERY
        top = next(filter(None, (row.cell(wanted[0]) for row in [header, *body] if row)), "")
        return f"Column {wanted[0] + 1} (“{excerpt(top)}”)"

    def layout(wanted: list[int]) -> _Layout:
        if name(wanted) == _EVERY:
            return _Layout(separator, lambda row: _listed(row.cells))
        return _Layout(separator, lambda row: list(filter(None, map(row.cell, wanted))), header)

    offers = [wanted for wanted in (*([c] for c in columns), likeliest, columns) if wanted]
    if not header and len(body) == 1 and sum(map(holds_word, _listed(body[0].cells))) > 1:
        offers = [likeliest := [], *offers[:1]]
    return {name(wanted): layout(wanted) for wanted in offers}, name(likeliest)


def _in_lines(lines: Lines, opening: list[str]) -> tuple[dict[str, _Layout], str]:
    spaced = [words for line in opening if (words := line.split())]
    # Among plain words, a full stop marks an abbreviation.
    stop = "." if most(line.endswith(".") for line in opening) else ""
    in_capitals = most(words[0].isupper() for words in spaced)

    def whole(row: Row) -> list[str]:
        note = _NOTE.match(line := unquoted(row.cells[0].removesuffix(stop)))
        # "Source: the club" is not a word with a note.
        is_noted = note and holds_word(note[1]) and not cells.is_capitalised(note[1])
        return [note[1] if note and is_noted else line]

    def first(row: Row) -> list[str]:
        # "ice cream 7" and "ICE CREAM a pudding" are phrases, and "Made by us" has no headword.
        if counted := _COUNTED.fullmatch(line := row.cells[0]):
            return [counted[1]]
        head, second, *_ = (*line.split(None, 2), "", "")
        runs_on = len(second) > 1 and second.isalpha() and second.isupper()
        is_phrase = in_capitals and (runs_on or not head.isupper())
        return [line if is_phrase else unquoted(head.rstrip(":,;"))]

    def bare(row: Row) -> list[str]:
        head, _, rest = row.cells[0].partition(" ")
        return [rest.strip()] if rest and fold(head) in _ARTICLES else row.cells

    layouts = {_WHOLE: _Layout("", whole)}
    if not any(re.search(r"[\s,;]", line.strip()) for line in opening):
        return layouts, _WHOLE
    layouts[_FIRST] = _Layout("", first)
    layouts[_EVERY] = _Layout("", lambda row: _listed(re.sub("[,;]", " ", row.cells[0]).split()))
    if most(len(words) == 2 and fold(words[0]) in _ARTICLES for words in spaced):
        layouts[_BARE] = _Layout("", bare)
        return layouts, _BARE
    return layouts, _likeliest(spaced)


def _likeliest(spaced: list[list[str]]) -> str:
    """Spaces may lie between words, within phrases, or before a count or a meaning."""
    if share(map(is_numbered_heading, spaced)) <= 0.5:
        spaced = [row for row in spaced if not is_numbered_heading(row)]
    longer = [row for row in spaced if len(row) > 1]
    words = [word for row in longer for word in row]
    is_run = len(longer) * 2 >= len(spaced) and len(words) > 4 and cells.are_regular(words)
    is_long = most(len(row) > 2 and not cells.is_capitalised(row[0]) for row in longer)
    if not any(map(holds_word, words)) or len(longer) * 2 + (is_run or is_long) <= len(spaced):
        return _WHOLE
    heads, seconds = [fold(row[0]) for row in longer], [fold(row[1]).rstrip(".") for row in longer]
    if most(is_number(row[-1]) or not row[1][0].isalpha() for row in longer) or most(
        len(row[0]) > 1 and row[0].isupper() and not " ".join(row).isupper() for row in longer
    ):
        return _FIRST
    is_wordy = most(len(row) > 3 for row in longer) and share(h in _LINKS for h in heads) <= 0.1
    is_defined = share(second in _OPENERS for second in seconds) > 0.4 or (
        cells.in_order(heads) and most(_LINKS.intersection(row[1:]) for row in longer)
    )
    is_labelled = cells.are_labels(seconds) and not cells.are_labels(heads)
    has_examples = most(row[-1][-1] in ".!?" for row in longer) and most(
        len(row) > 3 and fold(row[0]) in fold(" ".join(row[1:])) for row in longer
    )
    has_meanings = is_wordy and is_defined and not is_run
    if len(spaced) > 1 and (is_labelled or has_examples or has_meanings):
        return _FIRST
    # A short list may well be half phrases, but they are brief.
    is_brief = len(longer) <= 0.75 * len(spaced) and len(words) < 2.5 * len(longer)
    return _WHOLE if is_brief and not is_run else _EVERY


def _listed(parts: list[str]) -> list[str]:
    """The words of a line, which may end as a sentence does: "cat, cot and dog."."""
    *words, last = [word for part in parts if (word := unquoted(part.strip("[]()")))] or [""]
    pair = _LAST_PAIR.fullmatch(last := last.removesuffix("."))
    return [*words, *filter(None, pair.groups() if pair else [last])]
