"""Finds what sentences say about a puzzle: its ends, its length, and whether clues are jumbled."""

import re
from itertools import pairwise

from ...words.letters import typed_tiles

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_NUMBER = rf"(\d{{1,4}}|{'|'.join(_NUMBERS)})"
_STEPS = r"steps?|moves?|changes?|stages?|goes|turns"
_BETWEEN = (
    r"links?|rungs?|blanks?|(?:words?|steps?) (?:in )?between|"
    r"(?:intermediate|missing|linking) (?:words?|steps?)"
)
_COME_BEFORE_TO = re.findall(
    r"\w+",
    "want have need like love used how try time able back "
    "went next easy hard nice good way got has had going come "
    "came talk hope plan",
)
# The ranges are for accents and vowel signs, which \w leaves out.
_WORD = r"[\"'“‘]?([^\W\d_](?:[^\W\d_]|(?![।॥،؛؟۔])[\u0300-\u036f\u0591-\u17d3])+)[\"'”’]?"
_THE = r"(?:the (?:\w+ )?word:? )?"
_LABEL = r"(?: ?_?word)?(?: is)?\s*[:=|\t][\s:=|]*"
_STARTS = (
    rf"(?:\b(?:start\w*|begin\w*)(?: off)? (?:at|on|with|from) {_THE}|"
    rf"\b(?:start|starting|begin|first|from|top){_LABEL}|\b(?:start|"
    r"starting|first|top) word(?: is)? )"
)
_ENDS = (
    rf"(?:\b(?:end\w*|finish\w*|arriv\w+)(?: up)? (?:at|on|with) {_THE}|"
    rf"\breach {_THE}|\b(?:end|ending|finish|last|final|to|target|"
    rf"goal|bottom){_LABEL}|\b(?:end|last|final|target|bottom) word(?: is)? )"
)
_LINK = r"(?:\s+(?:to|into|becomes)\s+|\s*(?:[-=]+>|[→⇒➔>/–—,|-])\s*|\s+)"
_ASKS = r"\b(?:change|turn|transform|convert|make|from|ladder|put|drive|link|connect)\b:?"
_CAPITALS_OR_QUOTED = re.compile(r"\b[^\W\d_a-z]{2,}\b|(?<=[\"“‘'])[^\W\d_]{2,}(?=[\"”’'])")
_INSTRUCTION = re.compile(
    r"\b(?:one|single|1) letter\b|\b(?:real|valid|proper|english) (?:\w+ )?(?:word|"
    r"noun)|word ladder|"
    r"dictionary|\b(?:each|every) (?:step|word|line|rung)\b|no plurals",
    re.I,
)
JUMBLED = re.compile(
    r"jumbl|mixed|scrambl|shuffl|(?:any|random|wrong|particular|"
    r"out of|not in(?: the)?(?: right| correct)?) order",
    re.I,
)


def is_instruction(text: str) -> bool:
    """Return whether it is a general rule. "Change one letter to make a fruit" is a clue."""
    return bool(_INSTRUCTION.search(text)) and not re.search(
        r"\bto (?:make|get|find|name|spell) (?!a (?:new|real))|\bmean", text
    )


def is_remark(text: str) -> bool:
    """Return whether text beside a word only notes its step ("N out, R in") or its place."""
    notes = (
        r"\b(?:\w|\d\w*|in|out|to|the|with|for|by|becomes|letter|"
        r"word|start\w*|end|finish|first|second|third|fourth|last|"
        r"top|bottom|given|begin|target|goal|(?:chang|replac|swap)\w*)\b"
    )
    return not re.search(r"\w", re.sub(notes, "", text, flags=re.I))


def stated_steps(text: str) -> set[int]:
    """Return each length that the text states, in steps. Carroll's "links" are words between."""
    found = set()
    for kind, more in (_BETWEEN, 1), (_STEPS, 0):
        forms = (
            rf"(?<!most )(?<!than )(?<!under )(?<!least )\b{_NUMBER}[ -](?:{kind})\b(?! at a time|"
            rf" or (?:fewer|less|more))|\b(?:{kind})\s*[:=|][\s|]*{_NUMBER}\b"
        )
        for match in re.finditer(forms, text, re.I):
            number = (match[1] or match[2]).lower()
            if number != "one" or more:
                found.add(more + (int(number) if number.isdigit() else _NUMBERS.index(number) + 1))
        text = re.sub(forms, "", text, flags=re.I)
    return found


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
    starts, ends = named_ends(text)
    if starts and ends:
        return list(zip(starts, ends, strict=False))
    loud = [] if text.isupper() else [*filter(_stands_out, _CAPITALS_OR_QUOTED.finditer(text))]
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
        loose = re.findall(rf"\b(\w{{3,}}) to (\w{{3,}}){stop}", text, re.I)
        asked = [pair for pair in loose if pair[0].lower() not in _COME_BEFORE_TO]
    return [
        (typed_tiles(a), typed_tiles(b))
        for a, b in asked
        if len(typed_tiles(a)) == len(typed_tiles(b))
        or (alone and willing and " to " in text.lower())
    ]


def _stands_out(word: re.Match[str]) -> bool:
    """Return whether the word is in capitals, or follows a quotation mark but no apostrophe."""
    text, at = word.string, word.start()
    return word[0].isupper() or (not text[at - 2 : at - 1].isalpha() and text[at - 1] in "\"“‘'")
