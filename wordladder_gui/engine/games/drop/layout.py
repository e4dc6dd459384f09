"""Sorts the lines of a typed or pasted drop puzzle into its heading, rows and column clues."""

import re
import unicodedata
from dataclasses import dataclass, field

from ...ladder.reading.pasted import require_short
from ...limits import MAX_CLUE_LENGTH, MAX_DROP_ROWS, MAX_DROP_WORDS, BadInput
from .dividing import Entry, is_row

NAME = re.compile(r"(?:\S+ ){0,2}(bracer|ladderword|drop puzzle)\b(?! to\b)[^;|\t]{0,40}", re.I)
COLUMN_LETTERS = "ABCDE"
_INVISIBLE = dict.fromkeys((0x200B, 0xFEFF, 0xAD)) | dict.fromkeys((0xA0, 0x2009, 0x202F), " ")
_NUMBER = re.compile(
    r'(?:row |no\. ?|[#("])?(?P<number>\d{1,3})(?P<part>[a-f])?(?:"(?=[,;\t]))?'
    r"(?:(?P<mark>[.):](?!\d)\t?| *[\t|;]|,(?!\d{3})| [-–—] |$)| )",
    re.I,
)
_LETTER = re.compile(r"\(?([A-O])[.):]\s+(?![A-Z]\.)")
_COLUMN = re.compile(
    r"(?:col(?:umn)?s?\.? ?([A-E1-5])?(?: (?:and|&) [B2])?(?: down)?|([A-E1-5]) down|down)"
    r"(?: clues?)?(?: *:|(?<=\b\w)[.),;\t]| [-–—] |$)\s*",
    re.I,
)
_TERMS = re.compile(
    r"\b(solve|answer|letter|column|clue|anagram|rearrang|drop|remov|row|word|spell|grid)", re.I
)
_LABEL = r"(?:(?:across|clues?|rows?|words?|no|letters?|[1-9]|four|five|six|seven)\b[\s|,;:.()#-]*)"
_LABELS = re.compile(rf"[#\s|,;]*(?=.*(?:across|clue|letters)){_LABEL}+", re.I)
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f]")
_RULING = re.compile(r"[\s,;]*|```\w*|(?=.*?[-=*]{3})[\s|:+=*-]*")
_FOOTER = re.compile(r"\(?(?:(?:solutions?|answers?) (?:on|overleaf|tomorrow|next)\b|©)", re.I)
_CREDIT = re.compile(r"(title|credit|note): *(.*)", re.I)
_LONE_CELL = re.compile(r"[^\d,;\t][^,;\t]*[,\t]{2,}")
_MOST_LINES = 300
_LEAST_TERMS = 3
_SHORTEST_WRAPPED = 15


@dataclass
class Block:
    """Holds lines that begin at a number, or else one line."""

    lines: list[Entry]
    follows_gap: bool = False

    @property
    def whole(self) -> Entry:
        text = ""
        for line in self.lines:
            text += line.text if re.fullmatch(r"(\w-)?", text[-2:]) else f" {line.text}"
        return Entry(self.lines[0].line, text)


@dataclass
class Layout:
    heading: list[str] = field(default_factory=list)
    named: dict[str, str] = field(default_factory=dict)
    """This has the title, the credit and the note, if lines are labelled so."""
    blocks: list[Block] = field(default_factory=list)
    is_numbered: bool = False
    columns: list[tuple[int | None, Block]] = field(default_factory=list)
    """Each clue has the number of its column, if the text says which."""


def lines_of(text: str) -> list[Entry]:
    """Return the lines that say something, without the markup of lists and tables."""
    require_short(len(text.encode(errors="replace")))
    lines = []
    for number, line in enumerate(_CONTROLS.sub("", text).splitlines(), 1):
        if len(line) > 2 * MAX_DROP_WORDS * (MAX_CLUE_LENGTH + 3):
            raise BadInput(f"Line {number} is too long to be a row of clues.", "clues")
        if not line.endswith('"'):  # A quoted clue is kept to the letter.
            line = unicodedata.normalize("NFC", line).translate(_INVISIBLE).replace("**", "")
        if not _RULING.fullmatch(line):
            line = re.sub(r"^\ufeff? *(?:(?:#+|>|[-*•·])\s+)?", "", line).rstrip(" ")
            lines.append(
                Entry(number, line.strip("|").strip(" ") if line[-1:] == line[:1] == "|" else line)
            )
    if len(lines) > _MOST_LINES:
        raise BadInput(
            f"That has {len(lines):,} lines, and a drop puzzle has at most {MAX_DROP_ROWS} rows.",
            "clues",
        )
    return [line for line in lines if line.text]


def layout_of(text: str, width: int) -> Layout:
    layout, lines = Layout(), lines_of(text)
    if lines and _FOOTER.match(lines[-1].text):
        lines.pop()
    body = _parted(_take_heading(_take_columns(lines, width, layout), width, layout), width)
    if first := _first_numbered(body):
        for line in body[:first]:
            if is_row(line.text, width, plainly=True):
                raise BadInput(f"Line {line.line} looks like a row, but has no number.", "clues")
        layout.heading += [line.text for line in body[:first]]
    if first is not None:
        layout.blocks, layout.is_numbered = _numbered(body[first:]), True
    else:
        for above, line in zip([None, *body], body, strict=False):
            layout.blocks.append(Block([line], above is not None and line.line > above.line + 1))
    return layout


def unwrapped(blocks: list[Block], width: int) -> list[Block]:
    """Join each unnumbered line to the one above, if it plainly carries on from it."""
    found: list[Block] = []
    for block in blocks:
        if found and not block.follows_gap and _carries_on(found[-1], block.whole.text, width):
            found[-1].lines += block.lines
        else:
            found.append(Block([*block.lines], block.follows_gap))
    return found


def _carries_on(above: Block, text: str, width: int) -> bool:
    before = above.whole.text
    if is_row(text, width, plainly=True):
        return False
    if before[-1] in ";/•–—,":
        return before.count(before[-1]) < width
    is_long = len(above.lines[-1].text) >= _SHORTEST_WRAPPED
    return text[0] in ";/(" or (is_long and text[0].islower() and not before[0].islower())


def _take_columns(lines: list[Entry], width: int, layout: Layout) -> list[Entry]:
    """Move the column clues to the layout, and return the other lines."""
    lettered = [found[1] for line in lines if (found := _LETTER.match(line.text))]
    if len(lettered) >= width and _first_numbered(lines) is None:
        return [Entry(line.line, _letter_as_number(line.text)) for line in lines]
    others: list[Entry] = []
    is_under_down, last = False, None
    for line in lines:
        label = _COLUMN.match(line.text) or _LETTER.match(line.text)
        if others and _could_be_a_clue(line, others[-1], width):
            label = None
        is_under_down &= not _LABELS.fullmatch(line.text)
        if is_under_down and not label:
            label = _NUMBER.match(line.text)
            label = label if label and label["mark"] else None
        which = next(filter(None, label.groups()), "").upper() if label else ""
        text = line.text[label.end() :].strip() if label else line.text
        if label and not text and not which:
            is_under_down, last = True, None
        elif label or (is_under_down and not (last and _is_more_of(last, line))):
            is_both = label is not None and re.search(" and | & ", label[0])
            column = int(which) - 1 if which.isdigit() else ord(which or "@") - ord("A")
            last = Block([Entry(line.line, text)])
            layout.columns.append((column if which and not is_both else None, last))
        elif last and _is_more_of(last, line):
            last.lines.append(line)
        else:
            others.append(line)
            last = None
    return others


def _could_be_a_clue(line: Entry, above: Entry, width: int) -> bool:
    """Return whether a lone word that could head the column clues stands among single clues."""
    is_among = line.line == above.line + 1 and not is_row(above.text, width)
    return is_among and line.text in ("Down", "Column", "Columns") and not _NUMBER.match(above.text)


def _letter_as_number(text: str) -> str:
    found = _LETTER.match(text)
    return f"{ord(found[1]) - ord('A') + 1}. {text[found.end() :]}" if found else text


def _is_more_of(clue: Block, line: Entry) -> bool:
    is_next = line.line == clue.lines[-1].line + 1
    return is_next and (not clue.whole.text or (line.text[0].islower() and ";" not in line.text))


def _take_heading(lines: list[Entry], width: int, layout: Layout) -> list[Entry]:
    """Move the title and the instructions to the layout, and return the lines below them."""
    is_in_prose = False
    for place, (line, text) in enumerate(lines):
        rest = lines[place + 1 :]
        is_set_apart = (
            len(rest) > 1 and rest[0].line > line + 1 and rest[1].line == rest[0].line + 1
        )
        is_title = not place and (NAME.fullmatch(text) or is_set_apart) and not is_row(text, width)
        is_lone_cell = not place and rest and _LONE_CELL.fullmatch(text)
        is_prose = len({*map(str.lower, _TERMS.findall(text))}) >= _LEAST_TERMS
        is_prose &= not is_row(text, width, plainly=True) or len(text) > 100
        is_in_prose = is_prose or (is_in_prose and line == lines[place - 1].line + 1)
        if named := _CREDIT.fullmatch(text):
            layout.named[named[1].lower()] = named[2]
        elif _first_numbered(lines[place:]) == 0 and not _LABELS.fullmatch(text):
            return lines[place:]
        elif is_title or is_lone_cell or is_in_prose or text.startswith("Drop puzzle "):
            layout.heading.append(text)
        elif not _LABELS.fullmatch(text):
            return _below_plain_title(lines[place:], width, layout)
        is_in_prose &= text[-1] not in ".!?:)"
    return []


def _below_plain_title(lines: list[Entry], width: int, layout: Layout) -> list[Entry]:
    """Take a line as a title if it has no separator, and a row or more heading is below it."""
    first, *rest = lines
    below = rest[0].text if rest and not layout.heading else ""
    is_heading_below = _LABELS.fullmatch(below) or len({*_TERMS.findall(below)}) >= _LEAST_TERMS
    is_plain = not re.search(r"[;|\t/•,]", first.text) and not is_row(first.text, width)
    if is_plain and (is_heading_below or is_row(below, width, plainly=True)):
        layout.heading.append(first.text)
        return _take_heading(rest, width, layout)
    return lines


def _first_numbered(lines: list[Entry]) -> int | None:
    """Return the place of the first numbered line. Bare numbers count only if they run 1, 2."""
    found = [(n, each) for n, line in enumerate(lines) if (each := _NUMBER.match(line.text))]
    for place, each in found:
        has_second = any(n > place and other["number"] == "2" for n, other in found)
        if each["mark"] or (each["number"] == "1" and has_second):
            return place
    return None


def _parted(lines: list[Entry], width: int) -> list[Entry]:
    """If numbered rows run on as one paragraph, return a line for each."""
    if not lines or not re.match(r"1[.)]? ", lines[0].text):
        return lines
    (line, text), rows = Block(lines).whole, list[Entry]()
    while found := re.search(rf" (?={len(rows) + 2}[.)]? +[^a-z])", text):
        rows.append(Entry(line, text[: found.start()]))
        text = text[found.end() :]
    rows.append(Entry(line, text))
    runs_on = len(rows) > max(1, sum(bool(_NUMBER.match(each.text)) for each in lines))
    return rows if runs_on and all(is_row(row.text, width, plainly=True) for row in rows) else lines


def _numbered(lines: list[Entry]) -> list[Block]:
    """Return a block for each number, with the lines that follow it."""
    blocks: list[Block] = []
    number, part = 0, ""
    for line in lines:
        found = _NUMBER.match(line.text)
        now = (int(found["number"]), (found["part"] or "").lower()) if found else None
        if found and now in (
            (number + 1, ""),
            (number + 1, "a"),
            (number, chr(ord(part or " ") + 1)),
        ):
            number, part = now
            blocks.append(Block([Entry(line.line, line.text[found.end() :].strip(" "))]))
        elif found and found["mark"]:
            raise BadInput(
                f"Line {line.line} is numbered {found['number']}, where {number + 1} should come.",
                "clues",
            )
        elif line.line > blocks[-1].lines[-1].line + 1:
            raise _stray(line)
        else:
            blocks[-1].lines.append(line)
    *_, above, last = lines[0], *lines
    is_only_wrap = len(blocks) > 1 and all(len(block.lines) == 1 for block in blocks[:-1])
    has_room = len(above.text) + len(last.text.split()[0]) < max(len(n.text) for n in lines)
    if is_only_wrap and blocks[-1].lines[1:] and has_room and last.text[0].isupper():
        raise _stray(last)
    return blocks


def _stray(line: Entry) -> BadInput:
    return BadInput(f"Line {line.line} is not part of any row. Number it, or take it out.", "clues")
