"""This module tells a title from an entry, by how it differs from the lines below it."""

import re

from ..letters import fold
from .cells import GROUP_NAME, HEADERS, WORD_HEADERS, are_regular, letter_case
from .lines import Lines
from .reading import Reading, Reason, excerpt, quoted

TITLE_LINES = 10
_SHEETS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_ROW = re.compile(r"[^\s,;]+(?:[,;\t] ?[^\s,;]+)+")
_words = re.compile(r"[^\s,;:|\"“”()\[\]]+").findall


def ask_if_heading(line: str, is_likely: bool, reading: Reading) -> bool:
    options = ["Part of the list", "A heading"]
    question = f"The line “{excerpt(line)}” is"
    return reading.decide(question, options, options[is_likely]) == options[True]


def drop_titles(lines: Lines, reading: Reading) -> None:
    """Set aside the titles at the top. Name in a notice any doubtful line that is kept."""
    for _ in range(TITLE_LINES):
        if not _drop_title(lines, reading):
            return


def _drop_title(lines: Lines, reading: Reading) -> bool:
    filled, texts, starts = lines.filled(), lines.opening(), lines.group_starts()
    is_apart = bool(starts) and starts[0] <= min(TITLE_LINES, len(filled) // 2 + 1)
    if len(filled) < 2 or _is_row(texts[0], texts[1], is_apart):
        return False
    size = starts[0] if is_apart else 1
    block, rest = texts[:size], texts[size:]
    if not all(_stands_out(text, rest) and not _is_row(text, rest[0], True) for text in block):
        size, is_apart = 1, starts[:1] == [1]
    top, below = texts[0], texts[size:]
    fits, is_odd = are_regular(texts), _stands_out(top, below)
    if fold(top) in WORD_HEADERS:
        is_likely = is_odd or is_apart or not fits or reading.suffix in _SHEETS
    elif is_odd:
        is_likely = is_apart or _is_more_than_a_name(top, below)
    else:
        is_lone = starts == [1] and top.isalpha() and not top.islower()
        is_likely = (is_lone and not fits) or _names_columns(top)
    if ask_if_heading(top, is_likely or top.endswith(":"), reading):
        for line in filled[:size]:
            lines.set_aside(line, Reason.TITLE)
        return True
    doubtful = [texts[place] for place in starts if place > size and texts[place].isalpha()]
    doubtful = [] if fits else doubtful
    if is_odd or is_apart or doubtful or fold(top) in WORD_HEADERS:
        doubtful.insert(0, top)
    if doubtful:
        shown = quoted(list(map(excerpt, doubtful[:3])), len(doubtful))
        reading.note(f"Kept what may be a heading ({shown}). Put # in front of any heading.")
    return False


def _is_row(text: str, below: str, is_apart: bool) -> bool:
    """Say whether a line is a row of cells. Such a line may be a header, but it is not a title."""
    marks = [mark for mark in ",;\t|" if mark in text.strip()]
    is_like_next = any(text.count(mark) == below.count(mark) for mark in marks)
    return is_like_next or (not is_apart and bool(_ROW.fullmatch(text)))


def _shape(text: str) -> list[str]:
    """Describe each of a line's first two words as a number, or by its letter case."""
    return ["number" if word[0].isdigit() else letter_case(word) for word in _words(text)[:2]]


def _stands_out(text: str, below: list[str]) -> bool:
    is_plain = text.islower() and HEADERS.isdisjoint(_words(text))
    return not is_plain and _shape(text) not in map(_shape, below)


def _is_more_than_a_name(text: str, below: list[str]) -> bool:
    """Say whether a line differs by more than a first capital, which "Paris" also has."""
    words = list(map(fold, _words(text)))
    is_named = set(words) <= HEADERS or WORD_HEADERS.intersection(words) or GROUP_NAME.match(text)
    return bool(is_named) or all(_shape(text)[1:] != _shape(each)[1:] for each in below)


def _names_columns(text: str) -> bool:
    words = fold(text).split()
    return len(words) > 1 and set(words) <= HEADERS
