"""Tell titles and headings from words."""

from ..letters import fold
from .cells import (
    LOOSE_WORD_HEADERS,
    SAMPLE,
    WORD_HEADERS,
    holds_word,
    in_order,
    is_capitalised,
    letter_case,
    most,
    same_length,
    share,
)
from .lines import Lines, first_filled
from .reading import Reading, Reason, excerpt

_TITLE_LINES = 10
_PREAMBLE_LINES = 200
# With fewer words than this, alphabetical order may be chance.
_LONG_LIST = 20


def drop_preamble(lines: Lines) -> None:
    """Set aside an underlined title, or paragraphs that end in a dividing line."""
    for rule in lines.rules:
        if rule > _PREAMBLE_LINES:
            return
        above = [line for line in lines.text[:rule] if line]
        if not above:
            continue
        is_prose = most(line.count(" ") > 2 for line in above)
        below = [line for line in lines.text[rule : rule + SAMPLE] if line]
        is_underlined = len(above) == 1 and "|" not in above[0]
        if not below or not (is_underlined or (is_prose and most(map(holds_word, below)))):
            return
        lines.set_aside_above(rule)


def body_start(lines: Lines) -> int:
    """Where to start judging the file's shape, so that a title has no say in it."""
    filled = first_filled(lines.text)
    texts = [lines.text[index] for index in filled]
    for size in range(1, min(_TITLE_LINES, len(filled) - 1) + 1):
        top, rest = texts[:size], texts[size:]
        if lines.is_blank(filled[size - 1] + 1) and size <= len(rest):
            return filled[size]
        if all(map(is_capitalised, top)) and not any(map(is_capitalised, rest)):
            return filled[size]
    return 0


def drop_headings(lines: Lines, entries: list[str], reading: Reading) -> None:
    """Empty the entries that are headings. `entries` has one item for each line."""
    filled = first_filled(entries)
    words = [index for index in filled if holds_word(entries[index])]
    if not words:
        return

    def drop(index: int) -> None:
        lines.set_aside(index, Reason.TITLE)
        entries[index] = ""

    for index in filled[: filled.index(words[0])]:
        entry = entries[index]
        if lines.is_blank(index + 1) or entry[-1] == ":" or (" " in entry and not entry.islower()):
            drop(index)
    sections = _section_headings(lines, entries, words) if len(filled) < SAMPLE else []
    for index in sections:
        drop(index)
        words.remove(index)
    for _ in range(_TITLE_LINES):
        if len(words) < 2 or not _is_title(lines, entries, words, reading):
            break
        drop(words.pop(0))


def _section_headings(lines: Lines, entries: list[str], words: list[int]) -> list[int]:
    """Words that each open a group, in a letter case that no other word has."""
    cases = {index: letter_case(entries[index]) for index in words}
    openers = [index for index in words if index == words[0] or lines.is_blank(index - 1)]
    alike = [index for index in words if cases[index] == cases[words[0]]]
    return openers if openers == alike and 2 <= len(openers) <= len(words) / 2 else []


def _is_title(lines: Lines, entries: list[str], words: list[int], reading: Reading) -> bool:
    """Whether the first word is a title, judged by how it differs from those below."""
    index = words[0]
    first, *rest = (entries[each] for each in words)
    name = fold(first)
    gaps = share(lines.is_blank(each + 1) for each in words[1:-1])
    stands_apart = lines.is_blank(index + 1) and gaps < 0.5 and len(rest) > 1
    cases = set(map(letter_case, rest))
    odd_case = letter_case(first) not in cases and len(first) > 1
    if not (stands_apart or odd_case or name in WORD_HEADERS):
        return False

    if name in WORD_HEADERS | LOOSE_WORD_HEADERS and (stands_apart or odd_case):
        return True
    if stands_apart and letter_case(first) != letter_case(rest[0]):
        return True
    if name in WORD_HEADERS and reading.path.suffix.lower() in (".csv", ".tsv"):
        return True
    if name in map(fold, rest):
        return name in WORD_HEADERS
    leads = in_order([first, rest[0]]) and (len(rest) == 1 or in_order(rest))
    if leads and (name[0] == fold(rest[0])[0] or name in WORD_HEADERS):
        return False
    if name in WORD_HEADERS and len(rest) >= _LONG_LIST and in_order(rest):
        return True
    if same_length([first, *rest]) or (stands_apart and gaps) or len(cases) > 1:
        reading.notices.append(
            f"Read “{excerpt(first)}” on line {index + 1} as a word. "
            "If it is a title, put # in front of it."
        )
        return False
    raise reading.doubt(
        f"line {index + 1}",
        lines.text[index],
        "a title or a word",
        "If it is a title, put # in front of it. If it is a word, move it further down.",
    )
