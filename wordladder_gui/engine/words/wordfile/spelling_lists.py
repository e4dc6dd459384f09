"""This module reads what teachers add to a list: endings in brackets, headings and numbers."""

import re
from collections import defaultdict

from . import headings, tables
from .cells import most, named_columns, share, unquoted
from .layouts import line_entries
from .lines import Lines
from .reading import Reading, Reason

_WORD = r"[^\s\d,;:.()/|•*\"“”]+"
_ENDINGS = frozenset(
    {"s", "es", "ies", "d", "ed", "ing", "er", "est", "ly", "ally", "ion", "ment", "ness", "ful"}
)
# These are accident(ally), (dis)appear, colo(u)r, equip (-ped, -ment) and busy/business.
_BRACKETS = re.compile(rf"(?:({_WORD})( (?=\([^()]*\)(?!\w)))?)?\(([^()\d]+)\)({_WORD})?")
_SLASHES = re.compile(rf"{_WORD}(?: ?/ ?{_WORD})+")
_GROUP = (
    r"(?:(?:weeks?|wk|years?|y|terms?|list|set|unit|lesson|level|group|page|(?:key )?stages?|ks"
    r"|autumn|spring|summer) ?\d+[a-z]?(?:(?: and | of | ?[&/–-] ?)y?\d+)*\b)"
)
_DAY = "(?:mon|tues|wednes|thurs|fri|satur|sun)day"
# These are "Week 1", "Monday:", "Animals:" alone, and "Animals:" before a list.
_LABEL = re.compile(
    rf"(?:{_GROUP}[\s,;:.)|–—-]*)+|(?:{_DAY}|[^:]*(?:spellings?|words)):"
    r"|[^:,;\t]+:(?=$| +[^\s,;]+[,;])",
    re.IGNORECASE,
)
_TITLE = re.compile(
    rf"\b(?:spellings?|words|word list|term|statutory|suffix|prefix|{_GROUP})\b|_{{3}}", re.I
)
_FOR_THE_PUPIL = re.compile(r"(?i:\bcover\W+write\b)|^(?:Name|Date|Class|Score|Signed) ?:")
_MARKER = re.compile(r"\(?\d+(?:[.):]|(?![\w'’]))|(?<!\S)[a-z]\)|[•◦▪·●☐*\uf0b7]|^[-–—+]|^[a-z]\. ")
_SINGLE_WORDS = re.compile(r"[^\s,;]+(?:(?: ?[,;\t]\s*| {2,}| and )[^\s,;]+)*")
# A word may be followed by its meaning, or by a sentence that uses it.
_NOTED = re.compile(r"([^\s,;:]+)(?: [-–—=] |: |[\s,;]+\W?[A-Z][^,]* [a-z].*[.!?]\W?$)")
ALWAYS_CAPITALISED = re.compile(rf"i|mrs?|christmas|january|february|{_DAY}", re.IGNORECASE)


def spelling_entries(lines: Lines, reading: Reading) -> list[str]:
    """Return every word of every line, unless a header names one column as the words."""
    other_forms: dict[str, list[str]] = defaultdict(list)

    def first_form(forms: list[str]) -> str:
        """Leave one word in the line, which keeps its shape, and put the others by."""
        other_forms[forms[0]] += forms[1:]
        return forms[0]

    is_table = _names_a_column(lines)
    if not is_table:
        _drop_headings(lines, reading)
    for index, line in enumerate(lines.text):
        line = _BRACKETS.sub(lambda found: first_form(_bracketed(found, reading)), line)
        line = _SLASHES.sub(lambda found: first_form(_slashed(found[0])), line)
        lines.text[index] = line if is_table else _MARKER.sub("\t", line).strip(" \t,;|")
    entries = line_entries(lines, reading) if is_table else _every_word(lines, reading)
    return [form for entry in entries for form in (entry, *other_forms.pop(entry, ()))]


def _names_a_column(lines: Lines) -> bool:
    if not (separator := tables.find_separator(lines)):
        return False
    top, is_header = tables.find_header(tables.sample(lines, separator))
    return is_header and bool(named_columns(top.cells))


def _drop_headings(lines: Lines, reading: Reading) -> None:
    """Set aside headings wherever they are, and labels such as "Week 1:" that begin a line."""
    for index in _above_the_list(lines):
        lines.set_aside(index, Reason.TITLE)
    for index, line in enumerate(lines.text):
        label = _LABEL.match(line)
        rest = line[label.end() :].strip() if label else line
        is_noted = (noted := _NOTED.match(rest)) and not (label and _TITLE.search(noted[1]))
        may_be_title = (label or line[:1].isupper()) and " " in line and not is_noted
        is_title = may_be_title and _TITLE.search(rest) and len(re.findall("[,;\t]", rest)) < 2
        if is_title or _FOR_THE_PUPIL.search(rest) or not rest:
            lines.set_aside(index, Reason.TITLE)
        elif label:
            reading.skip(Reason.TITLE, label[0].strip(" \t,;:"))
            lines.text[index] = rest


def _above_the_list(lines: Lines) -> list[int]:
    """Return the places of the lines above a list that is numbered, or has only single words."""
    texts = (
        text[label.end() :] if (label := _LABEL.match(text)) else text for text in lines.opening()
    )
    bare = [_SLASHES.sub("word", _BRACKETS.sub("word", text)).strip() for text in texts]
    for style in _MARKER.match, _SINGLE_WORDS.fullmatch:
        starts = (place for place, text in enumerate(bare) if style(text) or text[:1].islower())
        first = next(starts, len(bare))
        below = bare[first:]
        # One word alone may only be the end of a list that has spaces between its words.
        has_several = len(re.findall(_WORD, " ".join(below))) > 1
        if has_several and style(below[0]) and share(map(style, below)) >= 0.5:
            return lines.filled()[:first]
    return []


def _every_word(lines: Lines, reading: Reading) -> list[str]:
    headings.drop_titles(lines, reading)
    # Among single words, "ice cream" stays whole, to be skipped as a phrase.
    has_one_a_line = most(len(line.split()) == 1 and "," not in line for line in lines.opening())
    gap = r"\s*[,;|\t]\s*| {2,}" if has_one_a_line else r"[\s,;|]+"
    words: list[str] = []
    for line in filter(None, lines.text):
        if noted := _NOTED.match(line):
            reading.note("Read each line without its notes", line)
            line = noted[1]
        line = re.sub(r" (?:and|&) (?=[^\s,]+$)", ",", line) if "," in line else line
        words += (unquoted(word.removesuffix(".")) for word in re.split(gap, line))
    return [word for word in words if word.strip("-–—")]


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
