"""Sorts lines of text into rows of a grid, with any clue beside them, and the rest."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...words.letters import capitals, is_word
from .house_rules import is_general, stated_rules
from .parts import Part, Parts
from .prose import states_puzzle
from .rows import as_row, closed_up, is_blank, joins, share_joined
from .runs import rows_in
from .tidying import tidy_lines

_MARKER = re.compile(
    r"\d{1,3}(?:[AD]|[ -]?(?:across|down))[.:]? +\*?|"
    r"(?:(?:step|rung|row|word|clue|line|no\.?|#) ?)?\(?\d{1,3}(?:[.):]+\s*|"
    r"\s+[-–—]\s+|\s*\t|\s{2,}|$)"
    r"|\d{1,3} (?=[A-Z_?])|\(?[a-z]\) |[-*•·▪◦+] +(?=\S)(?![-*] )|\d\u20e3 ?",
    re.I,
)
_CELLS = re.compile(r"\s*(?:[→|\t:=]|\s[-–—]\s|\s{2,}|\((?=\D[^()]*\)$))\s*")
_COUNT = re.compile(
    r"\s*[(\[](?:(\d{1,2})(?: letters)?|[^()]*\b(?:part|rung|step) \d+[^()]*)[)\]]", re.I
)


@dataclass(frozen=True)
class Line:
    text: str
    rows: tuple[str, ...] = ()
    beside: str = ""
    is_listed: bool = False
    """The line had a number or a bullet, or ended in its answer's length."""
    number: int | None = None
    letters: int | None = None
    after_gap: bool = False
    sources: tuple[int, ...] = ()
    part: Part | None = None
    """This is set only if the user has chosen it."""
    readings: dict[object, tuple[str, str]] = field(default_factory=dict)
    """Each place where a row could stand maps to that row and the text beside it."""

    @property
    def blank(self) -> str:
        """Return an empty row for this line, of the length that it gives, if any."""
        return "?" * self.letters if self.letters else "_"

    @property
    def style(self) -> tuple[bool, bool, bool]:
        return self.is_listed, self.text.isupper(), self.text[:1].isupper()


def sorted_lines(text: str, parts: Parts) -> list[Line]:
    tidy, lines = tidy_lines(text, parts), []
    for number, (each, sources) in enumerate(tidy):
        part, after_gap = parts.get(sources[0]), number > 0 and not tidy[number - 1].text
        if line := _line(each) or (part and Line(each * (part is not Part.BLANK))):
            lines.append(replace(line, after_gap=after_gap, sources=sources, part=part))
    lines = _in_solving_order(lines)
    places = dict.fromkeys(place for line in lines for place in line.readings)
    lines = max([lines, *(_with_rows_at(place, lines) for place in places)], key=_promise)
    lines = _with_short_clues([_as_chosen(line, lines) for line in lines])
    # Strays are removed twice, since a title stands out only once its underlining has gone.
    return _without_strays(_without_strays(lines))


def _in_solving_order(lines: list[Line]) -> list[Line]:
    """Turn over a list that counts down to its foot, with any word just above or below it."""
    places = [place for place, line in enumerate(lines) if line.number is not None]
    numbers = [lines[place].number or 0 for place in places]
    if len(numbers) < 3 or numbers[-1] > 2 or any(a != b + 1 for a, b in pairwise(numbers)):
        return lines
    top = places[0] - bool(places[0] and lines[places[0] - 1].rows)
    foot = places[-1] + 1 + any(line.rows for line in lines[places[-1] + 1 :][:1])
    return [*lines[:top], *reversed(lines[top:foot]), *lines[foot:]]


def _promise(lines: list[Line]) -> tuple[int, int, int]:
    """Return a sort key that prefers more rows, then more in capitals, then fewer lengths."""
    rows = [(line.rows[0], line.text) for line in lines if line.rows]
    lengths = {len(row) for row, _ in rows if not is_blank(row)}
    return len(rows), sum(capitals(row) in text for row, text in rows), -len(lengths)


def _line(text: str) -> Line | None:
    text = closed_up(text)
    is_listed, number = False, None
    while marker := _MARKER.match(text) or re.match(r"\d+ *\|", text):
        if digits := re.search(r"\d+", marker[0]):
            number = int(digits[0])
        text, is_listed = closed_up(text[marker.end() :].lstrip("| \t")), True
    count = _COUNT.search(text)
    is_listed = is_listed or bool(count and (count.end() >= len(text) - 1 or not count[1]))
    text = _COUNT.sub("", text).strip()
    line = Line(
        text,
        is_listed=is_listed,
        number=number,
        letters=int(count[1]) if count and count[1] else None,
    )
    if not text and is_listed:
        return replace(line, rows=(line.blank,))
    stated = stated_rules(text)[0]
    if stated.via or stated.avoid:
        return line  # The words that a rule names are not rows.
    if rows := rows_in(text):
        return replace(line, rows=rows)
    return replace(line, readings=_readings(text)) if re.search(r"\w", text) else None


def _as_chosen(line: Line, lines: list[Line]) -> Line:
    """Return the line read as the part that the user has given it."""
    is_empty = bool(line.rows) and all(map(is_blank, line.rows))
    options = list(line.readings.values())
    if line.part is Part.BLANK and not is_empty:
        own = [(line.rows[0], line.beside)] if line.rows else []
        blanks = [each for each in options if is_blank(each[0])]
        row, clue = next(iter(own or blanks), (line.blank, line.text))
        return replace(line, rows=(row if is_blank(row) else "?" * len(row),), beside=clue)
    if line.part is Part.WORD and (is_empty or not (line.rows or states_puzzle(line.text))):
        words = [row for other in lines for row in other.rows if is_word(row)]

        def promise(option: tuple[str, str]) -> tuple[bool, bool, bool]:
            row = option[0]
            is_near = any(joins(row, word) for word in words)
            return capitals(row) in line.text, is_near, len(row) in map(len, words)

        options += [(row, "") for row in map(as_row, re.findall(r"\w+", line.text)) if row]
        if options := [each for each in options if not is_blank(each[0])]:
            row, clue = max(options, key=promise)
            return replace(line, rows=(row,), beside=clue)
    if line.part in (Part.CLUE, Part.RULE):
        text = line.beside if is_empty and line.beside else line.text
        return replace(line, text=text, rows=(), beside="")
    return line


def _with_short_clues(lines: list[Line]) -> list[Line]:
    """Take a list of single words for clues, if they make no ladder and a word stands apart."""
    listed = [line for line in lines if line.is_listed and line.rows and not line.part]
    words = [row for line in listed for row in line.rows]
    has_start = any(line.rows and not line.is_listed for line in lines)
    is_bare = all(as_row(line.text) and not line.text.isupper() for line in listed)
    if has_start and is_bare and len(words) > 2 and share_joined(words) < 0.5:
        return [replace(line, rows=()) if line in listed else line for line in lines]
    return lines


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
    rest = re.sub(r"^(?:[→\s:=,–—-]|clue:|hint:)+|(?:[→\s:=,(–—-]|answer:)+$", "", rest, flags=re.I)
    return rest[1:-1] if re.fullmatch(r"\(.*\)|\[.*\]", rest) else rest


def _with_rows_at(place: object, lines: list[Line]) -> list[Line]:
    """Take the row at this place on each line where it joins the row above or below."""
    own = [line.readings.get(place) for line in lines]
    rows = [(each[0],) if each else line.rows for each, line in zip(own, lines, strict=True)]
    if sum(line.is_listed and not row for line, row in zip(lines, rows, strict=True)) > sum(
        map(bool, own)
    ):
        return lines  # This is a list of clues, a few of which have a blank in them.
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
    """Return whether the word looks like a row and not prose, as it must beside a blank."""
    if reading is None or not is_word(reading[0]):
        return True
    is_cell = reading[0] in map(as_row, _CELLS.split(line.text))
    return (
        (is_cell or capitals(reading[0]) in line.text)
        and len(re.findall(r"\b[A-Z]{2,}\b", line.text)) < 2
        and not is_general(line.text)
    )


def _without_strays(lines: list[Line]) -> list[Line]:
    """Return the lines with titles, one-word clues and underlining no longer taken for rows."""
    known = [(len(row), line) for line in lines for row in line.rows if not is_blank(row)]
    votes = Counter(length for length, line in known for _ in range(1 + line.text.isupper()))
    usual = max(votes, key=votes.__getitem__, default=0)
    clue_styles = {line.style for line in lines[1:] if not (line.rows or is_general(line.text))}

    def is_stray(above: Line, line: Line, below: Line) -> bool:
        if len(line.rows) != 1 or line.beside or line.part:
            return False
        (row,), near = line.rows, [*above.rows[-1:], *below.rows[:1]]
        if not is_word(row):
            is_rule = bool(re.fullmatch(r"[-—*]{3,}", line.text)) and len(row) != usual
            is_underline = is_rule and (len(near) < 2 or len(row) == len(near[0]))
            return is_underline and [each.text for each in lines].count(line.text) == 1
        if any(is_word(other) and joins(row, other) for other in near):
            return False
        if any(not is_word(other) for other in near):
            return not (line.text.isupper() or len(row) in (usual, *map(len, near)))
        if line.style in clue_styles and not line.text.isupper():
            return line.is_listed or len(row) != usual or usual not in map(len, near)
        is_among_its_like = len(near) == 2 and above.style == below.style == line.style
        return len(row) != usual and not is_among_its_like and bool(near or not line.text.isupper())

    around = zip([Line(""), *lines], lines, [*lines[1:], Line("")], strict=False)
    return [replace(each[1], rows=()) if is_stray(*each) else each[1] for each in around]
