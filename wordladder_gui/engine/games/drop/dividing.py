"""Divides the text of a row into its clues, and takes off their printed lengths."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...limits import BadInput
from ...words.phrases import counted, joined

PRINTED_LENGTHS = re.compile(r"[(\[] *(\d\d?(?:[ ,;/–-]+\d\d?)*)(?: letters)? *[)\]]")
QUOTED = r'"(?:[^"]|"")*"'
_TAGS = r"say|e\.g|perhaps|maybe|for (?:one|short|example|instance)|briefly|informally|etc"
_SHORT_FORMS = "".join(rf"(?<!\b{each}\.)" for each in ("[A-Za-z]", "[DJMS]r", "[MS]t", "Mrs"))


class Entry(NamedTuple):
    """Holds a row or a clue, and the number of the line on which it begins."""

    line: int
    text: str


class Separator(NamedTuple):
    name: str
    pattern: str
    doubt: int
    """This is greater for marks that are more often found inside a clue."""

    def split(self, text: str, width: int) -> list[str]:
        """Return the cells. Quotation marks or brackets protect a separator inside them."""
        cells, start = [], 0
        protected = rf"(?<![^\s,;|]){QUOTED}|“[^”]*”|\([^()]*\)"
        for found in re.finditer(f"{protected}|(?P<mark>{self.pattern})", text):
            if found["mark"] is not None:
                cells.append(text[start : found.start()].strip())
                start = found.end()
        cells.append(text[start:].strip())
        while len(cells) > width and not cells[-1]:
            cells.pop()
        return cells


_STOPS = Separator("full stops", rf"(?<=[^.][.?!]){_SHORT_FORMS} +(?![a-z(\[ ])", 3)
SEPARATORS = (
    Separator("tabs", r"\t", 0),
    Separator("bars", r"\|", 0),
    Separator("semicolons", ";", 1),
    Separator("bullets", "[•·●▪◆■]", 1),
    Separator("slashes", r" /+ ", 1),
    Separator("dashes", r" (?:--?|[–—→]|->) ", 1),
    Separator("slashes", r"(?<!\band)/", 2),
    Separator("dashes", r"—|(?<!\d)–|--", 2),
    Separator("printed lengths", r"(?<=\d[)\]])[ ,.]+(?=\S)", 2),
    _STOPS,
    Separator("commas", rf",(?! *(?:{_TAGS})\b(?! \w))(?!(?<=\d,)\d{{3}})", 3),
    Separator("commas", r",(?= +[A-Z])", 4),
    Separator("wide spaces", " {2,}", 4),
)
_WEAK = _STOPS.doubt


def is_row(text: str, width: int, *, plainly: bool = False) -> bool:
    """Say whether the text has a row's clues. With `plainly`, no stop or comma may divide them."""
    usable = (each for each in SEPARATORS if not plainly or each.doubt < _WEAK)
    return any(len(each.split(text, width)) == width for each in usable)


def divided(entries: Sequence[Entry], width: int) -> list[list[str]] | None:
    """Return each entry's clues, or None if the entries seem to be single clues.

    One separator must serve every row, since a row that lacks a clue may have commas to spare.
    """
    for doubt in sorted({each.doubt for each in SEPARATORS}):
        ways = {
            each: [each.split(entry.text, width) for entry in entries]
            for each in SEPARATORS
            if each.doubt == doubt
        }
        whole = [each for each, rows in ways.items() if all(len(row) == width for row in rows)]
        if len(whole) > 1 and doubt != 2:
            raise BadInput(
                f"Line {entries[0].line} could be divided at its {whole[0].name} or at its "
                f"{whole[1].name}. Put a bar (|) between the clues of each row.",
                "clues",
            )
        if whole:
            return [_cleaned(row, whole[-1]) for row in ways[whole[-1]]]
        if doubt < 2:
            _refuse_uneven(entries, width, doubt)
    _refuse_uneven(entries, width, SEPARATORS[-1].doubt)
    return None


def _refuse_uneven(entries: Sequence[Entry], width: int, most_doubt: int) -> None:
    """Raise BadInput if a separator seems to divide the rows, and one has the wrong number."""
    for separator in (each for each in SEPARATORS if each.doubt <= most_doubt):
        counts = [len(separator.split(entry.text, width)) for entry in entries]
        share = sum(count > 1 for count in counts) / len(counts)
        usual_share = 0.7 if separator.name == "commas" else 0.5
        if share > usual_share or 2 * counts.count(width) > len(counts):
            line, count = next(
                (e.line, n) for e, n in zip(entries, counts, strict=True) if n != width
            )
            raise BadInput(
                f"Line {line} has {counted(count, 'clue')}, going by its {separator.name}, "
                f"and a row needs {width}.",
                "clues",
            )


def _cleaned(cells: list[str], separator: Separator) -> list[str]:
    """Return the cells without the stops that divide them, or a spreadsheet's quotation marks."""
    if separator is _STOPS:
        return [re.sub(r"(?<!\.)\.$", "", cell) for cell in cells]
    return [unquoted(cell) if re.search(r'[,;\t]|""', cell) else cell for cell in cells]


def unquoted(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTED, text) else text


def numbers_in(printed: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", printed)))


def without_length(clue: Entry, length: int, row: Sequence[int]) -> str:
    """Return the clue without its printed length, which may be the whole row's."""
    found = re.fullmatch(rf"(.*?){PRINTED_LENGTHS.pattern}[ .,;]*", clue.text)
    if not found:
        return clue.text
    printed = numbers_in(found[2])
    if printed != tuple(row) and sum(printed) != length:
        expected = joined(map(str, row)) if len(printed) > 1 and row else length
        raise BadInput(
            f"Line {clue.line} prints ({found[2]}) where this puzzle has {expected} letters. "
            "Check the shape, and that no clue is missing.",
            "lengths",
        )
    return found[1].strip()
