"""Finds what sentences say about a puzzle: its ends, its length, and whether clues are jumbled."""

import re
from itertools import pairwise

from ...words.letters import to_text, typed_tiles
from .house_rules import stated_rules

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = rf"(\d{{1,4}}|{'|'.join(_NUMBERS)})"
_STEPS = r"steps?|moves?|changes?|stages?|goes|turns"
_BETWEEN = (
    r"links?|rungs?|blanks?|(?:words?|steps?) (?:in )?(?:between|the middle)|"
    r"(?:intermediate|missing|linking) (?:words?|steps?)"
)
# The ranges are for accents and vowel signs, which \w leaves out.
_WORD = r"[\"'“‘]?([^\W\d_](?:[^\W\d_]|(?![।॥،؛؟۔])[\u0300-\u036f\u0591-\u17d3])+)[\"'”’]?"
_THE = r"(?:the (?:\w+ )?word(?::| [-–—])? |an? (?!new\b|different\b))?"
# In "turn the top word into the bottom word", INTO is not the top word.
_IS = r" word(?: is |(?-i: (?=[A-Z\"“‘'])))"
_LABEL = r"(?: ?_?word)?(?: is|\")?(?:\s*[:=|\t]|(?<=word) [-–—])[\s:=|]*"
_STARTS = (
    rf"(?:\b(?:start\w*|begin\w*)(?: off)? (?:at|on|with|from) {_THE}|"
    rf"\b(?:start|starting|begin|first|from|top){_LABEL}|\b(?:start|"
    rf"starting|first|top){_IS})"
)
_ENDS = (
    rf"(?:\b(?:end\w*|finish\w*|arriv\w+)(?: up)? (?:at|on|with) {_THE}|"
    rf"\breach {_THE}|\b(?:end|ending|finish|last|final|to|target|"
    rf"goal|bottom){_LABEL}|\b(?:end|last|final|target|bottom){_IS})"
)
_LINK = r"(?:\s+(?:to|into|becomes)\s+|\s*(?:[-=]+>|[→⇒➔>/–—,|-])\s*|\s+)"
_ASKS = r"\b(?:change|turn|transform|convert|make|from|ladder|put|drive|link|connect)\b:?"
_CAPITALS_OR_QUOTED = re.compile(r"\b[^\W\d_a-z]{2,}\b|(?<=[\"“‘'])[^\W\d_]{2,}(?=[.,]?[\"”’'])")
_MIXED = (
    r"(?:jumbl|mixed|scrambl|shuffl)\w*(?:[ -]up)?|(?:any|random|wrong|no particular|"
    r"out of|not in(?: the)?(?: right| correct)?) order"
)
_STEP_VERBS = r"(?:chang|replac|swap|add|insert|put|remov|drop|delet|tak|rearrang|shuffl)\w*"


def without_jumbling(text: str) -> str:
    """Return the text without any phrase which says that the clues are jumbled."""
    is_about_clues = re.search(
        r"clue|definition|hint|order|^\W*(?:jumbled|mixed up)\W*$", text, re.I
    )
    return re.sub(_MIXED, "¦", text, flags=re.I) if is_about_clues else text


def says_jumbled(text: str) -> bool:
    return without_jumbling(text) != text


def is_label(text: str) -> bool:
    """Return whether text beside a word only gives its place, as "Starting word" does."""
    labels = (
        r"\b(?:\d\w*|the|word|start\w*|end\w*|finish|first|second|third|fourth|last|final|"
        r"top|bottom|given|begin|target|goal|with|at|here|is|your|answer|step|rung|row)\b"
    )
    return not re.search(r"\w", re.sub(labels, "", text, flags=re.I))


def is_about_step(text: str) -> bool:
    """Return whether the text only tells how a step is made, as "N out, R in" does."""
    sentences = re.split(r"(?<=[.!?]) +", text)
    letter = r"\b(?:letters?|vowels?)\b|(?<![\w'’])(?-i:[B-HJ-Zb-z])(?![\w'’-])"
    short = rf"\b(?:\w|in|out|to|the|with|for|by|becomes|an|anagram|{_STEP_VERBS})\b|\W"
    return not re.search(r"\bmean|\bto (?:make|get|find|name|spell) an? ", text) and all(
        not re.sub(short, "", each, flags=re.I)
        or (re.search(rf"\b{_STEP_VERBS}", each, re.I) and re.search(letter, each, re.I))
        for each in sentences
    )


def stated_steps(text: str) -> set[int]:
    """Return each length that the text states, in steps. Carroll's "links" are words between."""
    return _lengths(text)[0]


def without_lengths(text: str) -> str:
    return _lengths(text)[1]


def _lengths(text: str) -> tuple[set[int], str]:
    found = set()
    for kind, more in (_BETWEEN, 1), (_STEPS, 0):
        forms = (
            rf"(?<!most )(?<!than )(?<!under )(?<!least )\b{_NUMBER}[ -](?:{kind})\b(?! at a time|"
            rf" or (?:fewer|less|more))|\b(?:{kind})\"?\s*[:=|][\s|]*{_NUMBER}\b"
        )
        for match in re.finditer(forms, text, re.I):
            number = (match[1] or match[2]).lower()
            if number != "one" or more:
                found.add(more + (int(number) if number.isdigit() else _NUMBERS.index(number) + 1))
        text = re.sub(forms, "¦", text, flags=re.I)
    return found, text


def named_ends(text: str) -> tuple[list[str], list[str]]:
    """Return the words that are called a start, and those that are called an end."""

    def after(cue: str) -> list[str]:
        words = re.findall(cue + _WORD, text, re.I)
        return [
            typed_tiles(word)
            for word in words
            if word not in ("the", "any", "this", "that", "one", "your", "each")
        ]

    return after(_STARTS), after(_ENDS)


def states_puzzle(text: str) -> bool:
    """Return whether the text names an end or gives a length."""
    return bool(pairs_in(text) or any(named_ends(text)) or stated_steps(text))


def pairs_in(text: str, *, willing: bool = False) -> list[tuple[str, str]]:
    """Return each (start, end) in the text. With `willing`, even "Hard to find" counts as one."""
    text = stated_rules(text)[1]  # A word to go through or to avoid is no end.
    starts, ends = named_ends(text)
    if starts and ends:
        return list(zip(starts, ends, strict=False))
    loud = standing_out(text)
    linked = [
        (a, b)
        for a, b in pairwise(loud)
        if re.fullmatch(rf"[\"'”’]?{_LINK}{_THE}[\"'“‘]?", text[a.end() : b.start()])
        and re.search(r"to|>|→", text[a.end() : b.start()])
    ]
    alike = [word for word in loud if sum(len(other[0]) == len(word[0]) for other in loud) == 2]
    if len(alike) == 2 and len(linked) < 2:
        first, second = (typed_tiles(word[0]) for word in alike)
        is_backwards = (
            second in starts
            or first in ends
            or re.search(r"(?:from|out of) (?:the word )?\W?$", text[: alike[1].start()])
        )
        return [(second, first) if is_backwards else (first, second)]
    if linked:
        return [(typed_tiles(a[0]), typed_tiles(b[0])) for a, b in linked]
    stop = r"(?=\s*$|\s*[.,;:!?(]|\s+(?:in|by|with|using|one|changing|and)\b)"
    asked = re.findall(
        rf"{_ASKS} {_THE}{_WORD}(?: (?:to|into) | ?(?:-+>|→) ?){_THE}{_WORD}{stop}", text, re.I
    )
    alone = re.match(
        rf"(?:[^:]*:\s*)?{_WORD}{_LINK}{_WORD}(?=\W*$|\s*[(:]|,?\s+(?:in|with|\d+)\b)", text, re.I
    )
    if alone and not asked:
        is_linked = text[alone.end(1) : alone.start(2)].strip()
        if willing or (is_linked and alone[1].istitle() == alone[2].istitle()):
            asked = [alone.groups()]
    if willing and not asked:
        asked = re.findall(rf"\b(\w{{3,}}) to (\w{{3,}}){stop}", text, re.I)
    return [
        (typed_tiles(a), typed_tiles(b))
        for a, b in asked
        if len(typed_tiles(a)) == len(typed_tiles(b))
        or (alone and willing and " to " in text.lower())
    ]


def is_plain_pair(text: str, start: str, end: str) -> bool:
    """Return whether what stands between the two words says which of them comes first."""
    first, last = (rf"[\"'“‘]?{re.escape(to_text(word))}[\"'”’]?" for word in (start, end))
    forms = rf"{first}(?: \w+)?{_LINK}(?:be )?{_THE}{last}|{last} (?:from|out of) {_THE}{first}"
    found = re.search(forms, text, re.I)
    return bool(found) and not re.search(rf"{first} (?!to|into|becomes)\w+ {last}", text, re.I)


def standing_out(text: str) -> list[re.Match[str]]:
    """Return the words that capitals or quotation marks set apart from the rest."""
    return [] if text.isupper() else [*filter(_stands_out, _CAPITALS_OR_QUOTED.finditer(text))]


def _stands_out(word: re.Match[str]) -> bool:
    """Return whether the word is in capitals, or follows a quotation mark but no apostrophe."""
    text, at = word.string, word.start()
    return word[0].isupper() or (not text[at - 2 : at - 1].isalpha() and text[at - 1] in "\"“‘'")
