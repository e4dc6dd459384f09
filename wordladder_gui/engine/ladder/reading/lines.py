"""Sorts lines of text into rows of a grid, with any clue beside them, and the rest."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...words.letters import capitals, is_word
from .prose import is_instruction
from .rows import as_row, closed_up, is_blank, joins, share_joined

_MARKER = re.compile(
    r"(?:(?:step|rung|row|word|clue|line|no\.?|#) ?)?\(?\d{1,3}(?:[.):]+\s*|"
    r"\s+[-–—]\s+|\s*\t|\s{2,}|$)"
    r"|\d{1,3} (?=[A-Z_?])|\(?[a-z]\) |[-*•·▪◦+] +(?=\S)(?![-*] )|\d\ufe0f?\u20e3 ?",
    re.I,
)
_ARROW = r"[-=–—]+>|[→⇒➔➜➡⟶›»>↓⬇]\ufe0f?"
_PARTING = re.compile(
    rf"{_ARROW}|[,;/|\t]|\s[-–—]{{1,2}}\s|(?<=[^\W_]{{2}})[.–—]\s*(?=[^\W_]{{2}})|\s\d+[.)]\s"
)
_CELLS = re.compile(rf"\s*(?:{_ARROW}|[|\t:=]|\s[-–—]\s|\s{{2,}}|\((?=\D[^()]*\)$))\s*")
_COUNT = re.compile(
    r"\s*[(\[](?:(\d{1,2})(?: letters)?|[^()]*\b(?:part|rung|step) \d+[^()]*)[)\]]", re.I
)
_LINK_WORDS = ("to", "then", "and", "becomes")


@dataclass(frozen=True)
class Line:
    text: str
    rows: tuple[str, ...] = ()
    beside: str = ""
    """The text beside a lone row."""
    is_listed: bool = False
    """Whether it had a number or a bullet, or ended in its answer's length."""
    letters: int | None = None
    after_gap: bool = False
    readings: dict[object, tuple[str, str]] = field(default_factory=dict)
    """For each place that a row could have on the line: that row, and the text beside it."""

    @property
    def style(self) -> tuple[bool, bool, bool]:
        return self.is_listed, self.text.isupper(), self.text[:1].isupper()


def sorted_lines(text: str) -> list[Line]:
    lines: list[Line] = []
    after_gap = False
    for raw in unicodedata.normalize("NFC", text).translate(_INVISIBLE).splitlines():
        if re.fullmatch(
            r"[\s|:+-]*(?:-[\s:]*[|+]|[|+][\s:]*-)[\s|:+-]*", raw
        ):  # under a table's heading
            lines = (
                lines[:-1]
                if lines and not any(map(is_word, lines[-1].rows)) and lines[-1].rows
                else lines
            )
        elif line := _line(raw.strip()):
            lines.append(replace(line, after_gap=after_gap))
        after_gap = not raw.strip()
    places = dict.fromkeys(place for line in lines for place in line.readings)
    options = [lines, *(_with_rows_at(place, lines) for place in places)]
    return _without_strays(max(options, key=_promise))


_INVISIBLE = {0xA0: " ", 0x2009: " ", 0x202F: " "} | dict.fromkeys((0x200B, 0xFEFF, 0xAD))


def _promise(lines: list[Line]) -> tuple[int, int, int]:
    """More rows are better, then more in capitals, then fewer lengths of word."""
    rows = [(line.rows[0], line.text) for line in lines if line.rows]
    lengths = {len(row) for row, _ in rows if not is_blank(row)}
    return len(rows), sum(capitals(row) in text for row, text in rows), -len(lengths)


def _line(raw: str) -> Line | None:
    text = re.sub(r"^(?:#+|>+) +|`|(?<![\w*])\*\*(?=\w)|(?<=[^\s*]{2})\*\*(?![\w*])", "", raw)
    text = text.replace("\\_", "_").replace("…", "...")
    cells = [cell.strip() for cell in re.split(r"[|\t]", text.removeprefix("|").removesuffix("|"))]
    if len(cells) > 2 and all(len(cell) < 2 and not cell.isdigit() for cell in cells):
        text = "".join(cell or "_" for cell in cells)
    text = closed_up(text.strip("| "))
    is_listed = False
    while marker := _MARKER.match(text) or re.match(r"\d+ *\|", text):
        text, is_listed = closed_up(text[marker.end() :].lstrip("| \t")), True
    count = _COUNT.search(text)
    text = _COUNT.sub("", text).strip()
    line = Line(
        text,
        is_listed=is_listed or bool(count),
        letters=int(count[1]) if count and count[1] else None,
    )
    if not text and is_listed:
        return replace(line, rows=("_" * (line.letters or 1),))
    if rows := _rows_in(text):
        return replace(line, rows=rows)
    return replace(line, readings=_readings(text)) if re.search(r"\w", text) else None


def _rows_in(text: str) -> tuple[str, ...]:
    """A row alone, or a run of them that has a ladder's shape."""
    text = re.sub(rf"^\s*(?:{_ARROW})|(?:{_ARROW}|,)\s*$", "", text).strip()
    if re.fullmatch(r"[^\W_]{3,}(?:-[^\W_]{3,})+", text):
        text = text.replace("-", " → ")
    if row := as_row(text):
        return (row,)
    bare = re.sub(r"^[\w ]+:(?=.*\S)|\([^()]*\)", " ", text).strip()
    is_parted = bool(_PARTING.search(bare))
    parts = [closed_up(part.strip()) for part in _PARTING.split(bare)]
    tokens = [token for part in parts for token in part.split()]
    loud = [
        token
        for token in tokens
        if (token.isupper() and len(token) > 1) or is_blank(as_row(token) or "a")
    ]
    if sum(map(str.isupper, loud)) > 1 and not (is_parted and len({*map(len, tokens)}) == 1):
        tokens = loud
    elif len(tokens) > len(loud) and (
        (re.search(r"\b[A-Z][a-z]* [a-z]", bare) and not is_parted and len(loud) < 2)
        or (loud and len(tokens) > len(parts) > 1)
        or re.match(r"\S+\s{2,}\S+ \S", bare)
    ):
        return ()  # a sentence, or a row and its clue
    if len(tokens) > 3:
        tokens = [
            token
            for token in tokens
            if token.lower() not in _LINK_WORDS
            or (len(token) == len(tokens[0]) and tokens.count(token) == 1)
        ]
    rows = [row for token in tokens if (row := as_row(token))]
    lengths = {len(row) for row in rows if not is_blank(row)}
    if len(rows) < len(tokens) or len(rows) < 2:
        return ()
    if len(lengths) > 1 and any(map(is_blank, rows)):
        return (
            tuple(rows)
            if (
                all(map(is_blank, rows[1:-1]))
                and len(rows) > 2
                and not is_blank(rows[0])
                and not is_blank(rows[-1])
            )
            or "*" in bare
            or "?" in bare[:-1]
            else ()
        )
    if len(rows) == 2 and not (is_parted or (tokens is loud and is_word(rows[0] + rows[1]))):
        return ()
    return (
        tuple(rows)
        if share_joined(rows) >= 0.5 and not (len(rows) == 2 and any(map(is_blank, rows)))
        else ()
    )


def _readings(text: str) -> dict[object, tuple[str, str]]:
    cells = [cell for cell in _CELLS.split(text) if cell]
    words = text.split()
    loud = [word for word in words if word.isupper() and len(word.strip("().:,")) > 1]
    found: dict[object, str] = dict(enumerate(cells[:6])) if len(cells) > 1 else {}
    found |= {"capitals": loud[0]} if len(loud) == 1 else {}
    for place, word in ("first", words[0]), ("last", words[-1]):
        if word != word.capitalize() or not word[0].isalpha():
            found[place] = word
    return {
        place: (row, _beside(text, part))
        for place, part in found.items()
        if (row := as_row(part.rstrip(":,"))) and (len(row) > 1 or row in "*?")
    }


def _beside(text: str, row: str) -> str:
    before, _, after = text.partition(row) if text.startswith(row) else text.rpartition(row)
    if quoted := re.fullmatch(r'[^"“]{0,12}["“](.+)["”].{0,12}', f"{before} {after}".strip()):
        return quoted[1]
    rest = max(re.split(r"[|\t]", f"{before}\t{after}"), key=lambda part: len(part.strip()))
    rest = re.sub(
        rf"^(?:{_ARROW}|[\s:=,–—-]|clue:)+|(?:{_ARROW}|[\s:=,(–—-]|answer:)+$", "", rest, flags=re.I
    )
    return rest[1:-1] if re.fullmatch(r"\(.*\)|\[.*\]", rest) else rest


def _with_rows_at(place: object, lines: list[Line]) -> list[Line]:
    """Takes the row at this place on each line where it joins the row above or below."""
    own = [line.readings.get(place) for line in lines]
    rows = [(each[0],) if each else line.rows for each, line in zip(own, lines, strict=True)]
    if sum(line.is_listed and not row for line, row in zip(lines, rows, strict=True)) > sum(
        map(bool, own)
    ):
        return lines  # a list of clues, and a few of them have a blank in them
    links = [
        bool(upper and lower and joins(upper[-1], lower[0]))
        and all(
            _stands_out(lines[n], own[n]) or is_word(upper[-1] + lower[0])
            for n in (number, number + 1)
        )
        for number, (upper, lower) in enumerate(pairwise(rows))
    ]
    if sum(links) < 2:
        return lines
    return [
        replace(line, rows=(each[0],), beside=each[1])
        if each and any(links[max(n - 1, 0) : n + 1])
        else line
        for n, (line, each) in enumerate(zip(lines, own, strict=True))
    ]


def _stands_out(line: Line, reading: tuple[str, str] | None) -> bool:
    """A blank joins anything, so a word beside one must look like a row and not like prose."""
    if reading is None or not is_word(reading[0]):
        return True
    is_cell = reading[0] in map(as_row, _CELLS.split(line.text))
    return (
        (is_cell or capitals(reading[0]) in line.text)
        and len(re.findall(r"\b[A-Z]{2,}\b", line.text)) < 2
        and not is_instruction(line.text)
    )


def _without_strays(lines: list[Line]) -> list[Line]:
    """A word alone may be a title or a short clue, and dashes may underline a heading."""
    lengths = Counter(len(row) for line in lines for row in line.rows if not is_blank(row))
    usual = max(
        lengths,
        key=lambda n: (
            lengths[n],
            sum(line.text.isupper() and len(line.text) == n for line in lines),
        ),
        default=0,
    )

    def is_stray(number: int, line: Line) -> bool:
        if len(line.rows) != 1 or line.beside:
            return False
        (row,), near = (
            line.rows,
            [*lines[max(number - 1, 0) : number], *lines[number + 1 : number + 2]],
        )
        beside = [
            other.rows[0 if other is not lines[number - 1] or not number else -1]
            for other in near
            if other.rows
        ]
        if not is_word(row):
            return (
                bool(re.fullmatch(r"[-—*]{3,}", line.text))
                and len(row) != usual
                and sum(each.text == line.text for each in lines) < 2
                and (len(beside) < 2 or len(row) == len(beside[0]))
            )
        if any(is_word(other) and joins(row, other) for other in beside):
            return False
        if len(row) != usual:
            is_among = len(beside) == 2 and all(other.style == line.style for other in near)
            return not is_among and not (
                line.text.isupper()
                and any(map(is_blank, beside))
                and "*" in "".join(beside) + "*" * (len(lengths) == 2 == lengths.total())
            )
        is_like_clues = any(not other.rows and other.style == line.style for other in near)
        return (
            is_like_clues
            and not line.text.isupper()
            and not any(is_blank(other) for other in beside)
            and not any(
                other.rows and other.style == line.style and len(other.text) == usual
                for other in near
            )
        )

    return [replace(line, rows=()) if is_stray(n, line) else line for n, line in enumerate(lines)]
