"""Decide how a text is laid out, and take from each line the entry that should be a word."""

import re
from collections.abc import Callable

from ..letters import fold
from .cells import (
    NUMBER,
    SAMPLE,
    all_letters,
    are_labels,
    holds_word,
    in_order,
    is_capitalised,
    is_number,
    most,
    same_length,
    share,
    unquoted,
)
from .headings import body_start, drop_headings, drop_ruled_titles
from .lines import Lines, first_filled
from .reading import Reading, Reason, Stage
from .tables import find_separator, is_total, run_entries, table_entries

_EXCEL_SEPARATOR = re.compile(r'"?sep=(.?)"?', re.IGNORECASE)
_HUNSPELL_FLAGS = re.compile(r"[^\s/]+/[^\s/]+(\s|$)")
_CAPITAL_FLAGS = re.compile(r"[^\s/]+/[A-Z]+$")
_HUNSPELL_STEM_END = re.compile(r"(?<!\\)/|\t| \w\w:")
_NUMBERING = re.compile(
    rf"\t*(?:(?:{NUMBER} +)+|\d+[.)]|[-*+–—] +(?:\[[ xX]\] +)?|[-•◦▪·●☐] *)(?=[^\W\d]|[\"'“‘])"
)
_LETTERING = re.compile(r"\t*\(?(?:([a-z])\1?|[ivxl]{2,7})(?:\)\s*|\.\s+)(?=\w)", re.IGNORECASE)
_NUMBERED_WORD = re.compile(r"\d{1,7}[.)] ?([^\W\d_]+)(?:[\s,;]+|$)")
_NOTE = re.compile(rf"(\S+?)(?:\s*\t| +[-–—=] |: | +[(\[#]| +//|[;,] ?{NUMBER}$)")
_LABELLED = re.compile(r"([^:,\t]{1,60}): +[^\s,]+(?:, *[^\s,]+){2}")
_DEFINITION_OPENERS = frozenset({"a", "an", "the", "to", "of"})
_LINKING_WORDS = _DEFINITION_OPENERS | {"in", "or", "and", "with", "for", "that", "is"}


def line_entries(lines: Lines, reading: Reading) -> list[str]:
    drop_ruled_titles(lines)
    filled = first_filled(lines.text)
    if not filled:
        return []
    if declared := _EXCEL_SEPARATOR.fullmatch(lines.text[filled[0]]):
        lines.set_aside(filled[0], Reason.HEADER)
        if len(filled) == 1:
            return []
    # A declared comma, semicolon or tab was trimmed with the line, and is found as usual.
    separator = declared[1] if declared else None
    if _is_hunspell(_opening(lines), reading):
        return _hunspell_entries(lines, reading)
    if most(map(_is_numbered_run, _opening(lines, body_start(lines)))):
        return _numbered_run_entries(lines, reading)
    _drop_numbering(lines, reading)
    start = body_start(lines)
    if _are_labelled_groups(lines, start, reading):
        return run_entries(lines, ",", start, reading)
    if separator := separator or find_separator(lines, start):
        return table_entries(lines, separator, start, reading)
    rows = [row for line in _opening(lines, start) if (row := line[:SAMPLE].split())]
    if is_heading := _heading_among_words(rows):
        for index, line in enumerate(lines.text):
            if (row := line[:SAMPLE].split()) and is_heading(row):
                lines.set_aside(index, Reason.TITLE)
        return run_entries(lines, None, start, reading)
    if most(len(row) > 1 for row in rows):
        return _spaced_entries(lines, rows, start, reading)
    return _plain_entries(lines, reading)


def _opening(lines: Lines, start: int = 0) -> list[str]:
    return [lines.text[index] for index in first_filled(lines.text) if index >= start]


def _is_hunspell(opening: list[str], reading: Reading) -> bool:
    flagged = share(map(_HUNSPELL_FLAGS.match, opening))
    has_count = opening[0].partition("\t")[0].isdigit() and not most(
        line[0].isdigit() for line in opening[1:]
    )
    if reading.path.suffix.lower() == ".dic":
        return has_count or flagged > 0.1
    return flagged > 0 if has_count else most(map(_CAPITAL_FLAGS.match, opening))


def _hunspell_entries(lines: Lines, reading: Reading) -> list[str]:
    first = first_filled(lines.text)[0]
    if lines.text[first][0].isdigit():
        lines.set_aside(first, Reason.HEADER)
    entries = []
    for line in reading.each(lines.text, Stage.ENTRIES):
        if line.startswith(("\t", "/")):
            reading.skip(Reason.COMMENT, line)
        else:
            entries.append(_HUNSPELL_STEM_END.split(line, 1)[0].strip())
    reading.notices.append(
        "This is a Hunspell dictionary, so only its stems were read: "
        "inflections such as plurals and past tenses are missing."
    )
    return entries


def _is_numbered_run(line: str) -> bool:
    """A line such as "1. cat  2. dog", from a list printed in columns."""
    first = _NUMBERED_WORD.match(line)
    return first is not None and _NUMBERED_WORD.match(line, first.end()) is not None


def _numbered_run_entries(lines: Lines, reading: Reading) -> list[str]:
    reading.ignored("the number before each word", next(filter(_is_numbered_run, lines.text)))
    entries = []
    for index, line in enumerate(reading.each(lines.text, Stage.ENTRIES)):
        if line[:1].isdigit():
            entries += [cell.strip(" \t,;") for cell in re.split(r"\d{1,7}[.)]", line)]
        elif line:
            lines.set_aside(index, Reason.TITLE)
    return entries


def _drop_numbering(lines: Lines, reading: Reading) -> None:
    """Where most lines have a number, a letter or a bullet, those without are headings."""
    opening = _opening(lines, body_start(lines))
    style = next(
        (each for each in (_NUMBERING, _LETTERING) if most(map(each.match, opening))), None
    )
    if style is None:
        return
    reading.ignored("the number or bullet before each word", next(filter(style.match, opening)))
    for index, line in enumerate(reading.each(lines.text, Stage.NUMBERING)):
        if numbering := style.match(line):
            lines.text[index] = line[numbering.end() :]
        elif line:
            lines.set_aside(index, Reason.NO_WORD if line[0].isdigit() else Reason.TITLE)


def _are_labelled_groups(lines: Lines, start: int, reading: Reading) -> bool:
    """Lines such as "Week 1: cat, dog, cow", as opposed to "big: large, huge, vast"."""
    opening = _opening(lines, start)
    labels = [match[1] for line in opening if (match := _LABELLED.match(line))]
    if len(labels) * 2 <= len(opening):
        return False
    if len(opening) == 1 or not most(map(holds_word, labels)):
        return True
    if most(map(is_capitalised, labels)):
        raise reading.doubt(
            f"line {lines.text.index(opening[0]) + 1}",
            opening[0],
            "a heading and its words, or a word and its meanings",
            "Put one word on each line.",
        )
    return False


def _plain_entries(lines: Lines, reading: Reading) -> list[str]:
    """One entry a line, though a few may have a note."""
    noted: list[str] = []
    # Among plain words, a full stop marks an abbreviation.
    stop = "." if most(line.endswith(".") for line in _opening(lines)) else ""

    def entry(line: str) -> str:
        line = unquoted(line.removesuffix(stop))
        note = _NOTE.match(line)
        # "Source: the club" is not a word with a note.
        if note and holds_word(note[1]) and not is_capitalised(note[1]):
            noted.append(line)
            return note[1]
        return line

    entries: list[str] = []
    for batch in reading.batches(lines.text, Stage.ENTRIES):
        if all_letters(batch):
            entries += batch
        else:
            entries += [line if line.isalpha() else entry(line) for line in batch]
    drop_headings(lines, entries, reading)
    if noted:
        reading.ignored("the notes beside some words", noted[0])
    return entries


def _heading_among_words(rows: list[list[str]]) -> Callable[[list[str]], bool] | None:
    """The test for a heading, if the lines that are left are rows of words."""
    for is_heading in _is_numbered_heading, _opens_with_capital:
        rest = [row for row in rows if not is_heading(row)]
        headings = len(rows) - len(rest)
        if not 0 < headings <= len(rest) + 1 or not most(len(row) > 1 for row in rest):
            continue
        if is_heading is _opens_with_capital:
            # A row that fits the others merely begins with a name.
            if len(rest) > 1 and _are_words(rest) and not _are_words(rows):
                return is_heading
        # A line with "Week 1" to itself is not one word and its meaning.
        elif _are_words(rest) or (headings == len(rest) and all(_are_words([row]) for row in rest)):
            return is_heading
    return None


def _opens_with_capital(row: list[str]) -> bool:
    return row[0][0].isupper()


def _is_numbered_heading(row: list[str]) -> bool:
    return _opens_with_capital(row) and any(map(is_number, row[1:]))


def _spaced_entries(lines: Lines, rows: list[list[str]], start: int, reading: Reading) -> list[str]:
    """Most lines have spaces: between words, within phrases, or before a count or a meaning."""
    longer = [row for row in rows if len(row) > 1]
    if most(is_number(row[-1]) and holds_word("".join(_before_numbers(row))) for row in longer):
        return _first_entries(lines, lambda row: " ".join(_before_numbers(row)), start, reading)
    if most(row[0].isupper() and not " ".join(row).isupper() for row in longer) and most(
        len(row[0]) > 1 for row in longer
    ):
        return _first_entries(lines, _capitals_before_meaning, start, reading)
    if _are_words(rows):
        return run_entries(lines, None, start, reading)
    if _are_meanings(longer):
        return _first_entries(lines, lambda row: row[0], start, reading)
    if not any(holds_word(cell) for row in rows for cell in row):
        return _plain_entries(lines, reading)
    # A short list may well be half phrases, but they are brief.
    if share(len(row) == 1 for row in rows) >= 0.25 and all(len(row) <= 3 for row in rows):
        return _plain_entries(lines, reading)
    spaced = [i for i in first_filled(lines.text) if i >= start and lines.text[i].split()[1:]]
    index = min(spaced, key=lambda i: _is_numbered_heading(lines.text[i].split()))
    raise reading.doubt(
        f"line {index + 1}",
        lines.text[index],
        "several words for the list, or a phrase or a word with its meaning",
        "Put one word on each line, with a tab or a colon before any meaning.",
    )


def _before_numbers(row: list[str]) -> list[str]:
    end = len(row)
    while end > 1 and is_number(row[end - 1]):
        end -= 1
    return row[:end]


def _capitals_before_meaning(row: list[str]) -> str:
    """The headword: "ICE CREAM a dessert" is a phrase, and "Made by the club" has none."""
    second = row[1] if len(row) > 1 else ""
    if not row[0].isupper() or (len(second) > 1 and second.isalpha() and second.isupper()):
        return " ".join(row)
    return row[0].removesuffix(":")


def _are_words(rows: list[list[str]]) -> bool:
    cells = [cell for row in rows for cell in row]
    words = list(filter(holds_word, cells))
    if len(words) < 0.75 * len(cells):
        return False
    if len(rows) == 1:
        is_sentence = cells[-1][-1] in ".!?" or share(w in _LINKING_WORDS for w in words) > 0.2
        return in_order(words) or same_length(words) or not is_sentence
    if max(map(len, rows)) < 3 or len(set(words)) < 0.75 * len(words):
        return False
    down_columns = [row[i] for i in range(len(rows[0])) for row in rows if i < len(row)]
    return in_order(words) or same_length(words) or in_order(down_columns)


def _are_meanings(rows: list[list[str]]) -> bool:
    """Whether each line is a word and something about it, as opposed to prose or phrases."""
    heads = [row[0].removesuffix(":") for row in rows]
    seconds = [row[1] for row in rows]
    if not most(map(holds_word, heads)):
        return False
    if most(not second[0].isalpha() for second in seconds):
        return True
    if are_labels([second.rstrip(".") for second in seconds]) and not are_labels(heads):
        return True
    if not most(len(row) > 3 for row in rows) or len(rows) < 2:
        return False
    if share(fold(head) in _LINKING_WORDS for head in heads) > 0.1:
        return False
    opens_like_meaning = share(fold(second) in _DEFINITION_OPENERS for second in seconds) > 0.4
    linked = most(_LINKING_WORDS.intersection(map(fold, row[1:])) for row in rows)
    return opens_like_meaning or (linked and len(rows) > 3 and in_order(heads))


def _first_entries(
    lines: Lines, entry: Callable[[list[str]], str], start: int, reading: Reading
) -> list[str]:
    example = _opening(lines, start)[0]
    entries = [
        unquoted(entry(row)) if (row := line.split()) else ""
        for line in reading.each(lines.text, Stage.ENTRIES)
    ]
    last = next((index for index in reversed(range(len(entries))) if entries[index]), 0)
    if is_total(entries[last], [entries[index] for index in first_filled(entries)]):
        lines.set_aside(last, Reason.TOTAL)
        entries[last] = ""
    drop_headings(lines, entries, reading)
    reading.ignored("what stands beside each word", example)
    return entries
