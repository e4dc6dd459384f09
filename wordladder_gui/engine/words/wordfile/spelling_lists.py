"""This module reads what teachers add to a list: endings in brackets, headings and numbers."""

import re
from collections import defaultdict

from . import headings, tables
from .cells import HEADERS, most
from .layouts import line_entries, listed
from .lines import Lines
from .reading import Reading, Reason

_WORD = r"[^\s\d,;:.()/|•*\"“”]+"
_ENDINGS = frozenset(
    {"s", "es", "ies", "d", "ed", "ing", "er", "est", "ly", "ally", "ion", "ment", "ness", "ful"}
)
# These are accident(ally), (dis)appear, colo(u)r, equip (-ped, -ment) and busy/business.
_BRACKETS = re.compile(rf"(?:({_WORD})( (?=\([^()]*\)(?!\w)))?)?\(([^()\d]+)\)({_WORD})?")
_SLASHES = re.compile(rf"{_WORD}(?: ?/ ?{_WORD})+")
_GROUP = re.compile(
    r"(?i:(?:weeks?|wk|years?|y|terms?|list|set|unit|lesson|level|group|page|(?:key )?stages?|ks"
    r"|autumn|spring|summer) ?\d+[a-z]?(?:(?: and | of | ?[&/–-] ?)y?\d+)*\b)"
)
_LABEL = re.compile(
    rf"(?:{_GROUP.pattern}[\s,;:.)|–—-]*)+|[^:,;\t]+:(?=\s*$|\s+\S+(?:[,;]|\s\S+$))"
)
_DAY = re.compile(r"(?i:(?:mon|tues|wednes|thurs|fri|satur|sun)day|spellings?|words):")
_TITLE = re.compile(r"(?i:\b(?:spellings?|words|word list|term|statutory|key stage)\b|_{3})")
_MARKER = re.compile(r"\(?\d+[.):]?(?![\w'’])|\d+[.)]|[•◦▪·●☐*\uf0b7]|^(?:[-–—+]|[a-z][.)]) |^-")
_NOTE = re.compile(r"\S+(?: [-–—=] |: |\W+[A-Z].* .*[.!?]\W?$)")


def spelling_entries(lines: Lines, reading: Reading) -> list[str]:
    """Return every word of every line, unless the lines are a table or words with notes."""
    other_forms: dict[str, list[str]] = defaultdict(list)

    def first_form(forms: list[str]) -> str:
        """Leave one word in the line, which keeps its shape, and put the others by."""
        other_forms[forms[0]] += forms[1:]
        return forms[0]

    separator = tables.find_separator(lines)
    has_header = bool(separator) and _has_header(tables.sample(lines, separator))
    for index, line in enumerate(lines.text):
        line = line if has_header else _without_heading(line, reading)
        line = _BRACKETS.sub(lambda found: first_form(_bracketed(found, reading)), line)
        line = _SLASHES.sub(lambda found: first_form(_slashed(found[0])), line)
        lines.text[index] = line if has_header else _MARKER.sub(" ", line).strip(" \t,;|")
    if has_header or most(map(_NOTE.match, lines.opening())):
        entries = line_entries(lines, reading)
    else:
        headings.drop_titles(lines, reading)
        entries = [word for line in lines.text for word in _words_of(line, reading)]
    return [form for entry in entries for form in (entry, *other_forms.pop(entry, ()))]


def _has_header(table: list[tables.Row]) -> bool:
    top, is_header = tables.find_header(table)
    return is_header and not HEADERS.isdisjoint(map(str.lower, top.cells))


def _without_heading(line: str, reading: Reading) -> str:
    """Return what follows a label such as "Week 1:". A whole line may be a heading."""
    label = _DAY.match(line) or _LABEL.match(line)
    rest = line[label.end() :] if label else line
    is_list = len(re.findall(r"[,;\t]", rest)) > 1
    is_title = _TITLE.search(rest) or _GROUP.search(rest) or rest.lower() in HEADERS
    if is_title and not is_list and (label or line[:1].isupper()) and not _NOTE.match(rest):
        rest = ""
    if rest != line:
        reading.skip(Reason.TITLE, line.removesuffix(rest).strip(" \t,;:"))
    return rest


def _bracketed(found: re.Match[str], reading: Reading) -> list[str]:
    before, gap, inside, after = found.groups("")
    parts = re.split(r" ?[,/] ?", inside.strip())
    endings = [part.lstrip("-–— ") for part in parts]
    are_endings = endings != parts or _ENDINGS.issuperset(map(str.lower, endings))
    if not (before or after) or " " in "".join(endings) or (gap and not are_endings):
        reading.note("Ignored the notes in brackets", found[0])
        return [before + gap + after]
    return [before + after, *(_with_ending(before, ending + after) for ending in endings)]


def _slashed(text: str) -> list[str]:
    first, *others = re.split(" ?/ ?", text)
    return [first, *(_with_ending(first, each) if each in _ENDINGS else each for each in others)]


def _with_ending(stem: str, ending: str) -> str:
    """Join the two as English does, so that baby(ies) is BABIES and make(ing) is MAKING."""
    loses_a_letter = re.search(r"[^aeiou]y\|i(?!ng)|[^eo]e\|i|e\|e", f"{stem}|{ending}", re.I)
    return (stem[:-1] if loses_a_letter else stem) + ending


def _words_of(line: str, reading: Reading) -> list[str]:
    if _NOTE.match(line):
        reading.note("Read each line without its notes", line)
        line = re.split(r"[\s,;:]", line)[0]
    cells = listed(re.split(r"[,;|\t]", line))
    return [word for cell in cells for word in listed(cell.split()) if word.strip("-–—&")]
