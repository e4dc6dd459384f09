"""Tell titles and headings from words."""

from ..letters import fold
from .cells import (
    LOOSE_WORD_HEADERS,
    OTHER_HEADERS,
    SAMPLE,
    WORD_HEADERS,
    holds_word,
    in_order,
    is_capitalised,
    is_number,
    letter_case,
    most,
    same_length,
    share,
    unquoted,
)
from .lines import Lines, first_filled
from .reading import Reading, Reason, excerpt

_TITLE_LINES = 10
_PREAMBLE_LINES = 200
# With fewer words than this, alphabetical order may be chance.
_LONG_LIST = 20


def drop_ruled_titles(lines: Lines) -> None:
    """Set aside underlined headings, and opening paragraphs that end in a dividing line."""
    ruled = set(lines.rules)
    for rule in lines.rules:
        heading = lines.text[rule - 1] if rule else ""
        opens_group = rule == 1 or lines.is_blank(rule - 2) or rule - 2 in ruled
        # A ruled row with bars in it is a table's header.
        if heading and opens_group and "|" not in heading and any(lines.text[rule : rule + 4]):
            lines.set_aside(rule - 1, Reason.TITLE)
        elif rule <= _PREAMBLE_LINES:
            is_prose = most(line.count(" ") > 2 for line in lines.text[:rule] if line)
            below = filter(None, lines.text[rule : rule + SAMPLE])
            if is_prose and most(map(holds_word, below)):
                lines.set_aside_above(rule)


def body_start(lines: Lines) -> int:
    """Where to start judging the file's shape, so that a title has no say in it."""
    filled = first_filled(lines.text)
    texts = [lines.text[index] for index in filled]
    for size in range(1, min(_TITLE_LINES, len(filled) - 1) + 1):
        top, rest = texts[:size], texts[size:]
        cells = top[-1].split(",", _TITLE_LINES)[:_TITLE_LINES]
        if len(cells) > 2 and all(map(holds_word, cells)) and not is_capitalised(top[-1]):
            return filled[size - 1]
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
    if words == filled[:1] and most(is_number(entries[index]) for index in filled[1:]):
        drop(words[0])
        return
    sections = _section_headings(lines, entries, words) if len(filled) < SAMPLE else []
    for index in sections or _title_block(lines, entries, words):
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
    alike = [index for index in words if cases[index] == cases[openers[-1]]]
    # The first group may have no heading.
    return alike if alike in (openers, openers[1:]) and 2 <= len(alike) <= len(words) / 2 else []


def _title_block(lines: Lines, entries: list[str], words: list[int]) -> list[int]:
    """Several lines above the list's only gap, in a letter case that none below has."""
    gaps = [place for place, index in enumerate(words[:-1], 1) if lines.is_blank(index + 1)]
    if len(gaps) != 1 or not 2 <= gaps[0] <= min(_TITLE_LINES, len(words) / 2):
        return []
    cases = [letter_case(entries[index]) for index in words]
    return words[: gaps[0]] if set(cases[: gaps[0]]).isdisjoint(cases[gaps[0] :]) else []


def _is_title(lines: Lines, entries: list[str], words: list[int], reading: Reading) -> bool:
    """Whether the first word is a title, judged by how it differs from those below."""
    index = words[0]
    first, *rest = (entries[each] for each in words)
    name = fold(first)
    beside = _beside(lines.text[index], first)
    if fold(beside) in OTHER_HEADERS:
        return True
    is_header_name = name in WORD_HEADERS and not beside
    gaps = share(lines.is_blank(each + 1) for each in words[1:-1])
    stands_apart = lines.is_blank(index + 1) and gaps < 0.5 and len(rest) > 1
    cases = set(map(letter_case, rest))
    unlike_next = letter_case(first) != letter_case(rest[0]) and len(first) > 1
    odd_case = unlike_next and letter_case(first) not in cases
    if not (stands_apart or odd_case or is_header_name):
        return False

    if name in WORD_HEADERS | LOOSE_WORD_HEADERS and (stands_apart or unlike_next):
        return True
    if stands_apart and unlike_next:
        return True
    if odd_case and beside[:1].isupper():
        below = (_beside(lines.text[each], entries[each]) for each in words[1:])
        if not most(text[:1].isupper() for text in below):
            return True
    # A title or a name: it is left out either way.
    if odd_case and cases == {"lower"} and reading.no_names:
        return False
    if name in map(fold, rest):
        return is_header_name
    is_sorted = len(rest) == 1 or in_order(rest)
    leads = is_sorted and in_order([first, rest[0]])
    is_long = len(rest) >= _LONG_LIST
    if is_header_name and reading.path.suffix.lower() in (".csv", ".tsv"):
        return True
    if is_header_name and (leads or (is_sorted and is_long)):
        return not leads

    belongs = same_length([first, *rest]) or (leads and is_long and name[0] == fold(rest[0])[0])
    if not (belongs or (stands_apart and gaps) or len(cases) > 1 or len(first) == 1):
        raise reading.doubt(
            f"line {index + 1}",
            lines.text[index],
            "a title or a word",
            "If it is a title, put # in front of it. If it is a word, move it further down.",
        )
    reading.notices.append(
        f"Read “{excerpt(first)}” on line {index + 1} as a word. "
        "If it is a title, put # in front of it."
    )
    return False


def _beside(line: str, entry: str) -> str:
    """What follows the entry on its line."""
    return unquoted(line).partition(entry)[2].strip(" \t\"',;:|-")
