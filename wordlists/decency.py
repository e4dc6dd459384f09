"""Decides which of WordNet's senses are fit to show, and mends their dated wording."""

import re
from collections import defaultdict
from functools import cache

from . import curation

_INSULT = re.compile(
    r"\b(slurs?\b.*\b(term|name)|(ethnic|racial) slur|(offensive|obscene|vulgar|derogatory|"
    r"disparaging|pejorative|insulting|contemptuous|uncomplimentary|dismissive|emotionally charged)"
    r" (slang|terms?|names?|words?|reference)|terms? of (disparagement|abuse|contempt)|"
    r"(considered|used|sometimes) offensive(ly)?|slang( terms?)? for|street names?|"
    r"[Nn]egro\w*|retarded|subnormal|mental age|retardation (more|sufficient)|"
    r"(unattractive|ugly|attractive|seductive|nagging|malicious|dirty) (\S+ ){0,2}(woman|girl))\b|"
    r"\((offensive|obscene|vulgar|derogatory)|informal terms for a \(young\) woman"
)
_LAST_RESORT = re.compile(
    r"\b(sexual\w*|(?<!either )sex|intercourse|penis|vagina|vulva|orgasm|genital\w*|testic\w+|"
    r"semen|masturbat\w+|copulat\w+|prostitut\w+|homosexual\w*|promiscuous|erotic\w*|"
    r"pornograph\w+|buttocks|defecat\w+|urinat\w+|excrement|feces|effeminate|adulter\w+|"
    r"heroin|cocaine|marijuana|amphetamine|baseball|American football|"
    r"unpleasant (\S+ ){0,2}(woman|girl)|"
    r"body that you sit on|male reproductive glands|excretory product|eliminate urine|"
    r"milk-secreting|bowel movement|thoroughly disliked|woman who is considered|young waitress)\b"
)


def reworded(definition: str) -> str:
    for old, new in _rewordings():
        if old in definition:
            definition = re.sub(rf"\b{re.escape(old)}\b", new, definition)
    return definition


def is_insulting(definition: str, hidden: set[str]) -> bool:
    """Return whether a definition is still an insult after rewording, or uses a hidden word."""
    words = re.findall(r"\b[a-z]+", definition)
    return bool(_INSULT.search(reworded(definition)) or hidden.intersection(words))


def is_left_out(word: str, shown: str) -> bool:
    """Return whether left-out.txt lists this sense, given as it would be shown."""
    text = re.sub("^(an?|the|to) ", "", shown)
    return text.startswith((*_openings()[word], *_openings()["*"]))


def is_last_resort(definition: str) -> bool:
    """Return whether to show this sense only for a word with no other, such as ADULTERY."""
    return bool(_LAST_RESORT.search(definition))


@cache
def _rewordings() -> list[list[str]]:
    return [line.split(" > ") for line in curation.lines("rewordings")]


@cache
def _openings() -> defaultdict[str, list[str]]:
    openings = defaultdict(list)
    for line in curation.lines("left-out"):
        words, opening = line.split(": ")
        for word in words.split():
            openings[word].append(opening.removesuffix("*"))
    return openings
