"""Tells the talk that surrounds any puzzle from text that might be part of this one."""

import re
from collections.abc import Collection

from ...graph.steps import CHANGE_ONLY, move_between
from ...words.letters import typed_tiles
from .house_rules import stated_rules
from .prose import standing_out, without_jumbling, without_lengths

# Text made of these words alone says nothing about one puzzle in particular.
_TALK = frozenset(
    """
    a about above all allowed also an and another answer answers any anyone are arrive as at be
    become becomes been before begin beginning below best between blank blanks bottom boxes build
    but by can challenge change changed changes changing climb clue clues complete connect convert
    could daily date definitions dictionary did differ different differs do does doublet doublets
    down each easy empty end ending english every exactly few fewest fill final find finish first
    following for form from fun game gaps get given gives go goal going good got hard has have here
    hints how i if in input instructions into is it its just know ladder laddergram ladders last
    length let letter letters like line lines link luck make many may me missing more move moves
    much must my name need new next no noun nouns now number of off on once one only onto or other
    our output path play please possible previous proper puzzle puzzles quick reach real result
    row rows rules rung rungs s same sample see short shortest should single so solution solve
    spaces start starting step steps still stuck sure swap swapping take target than that the
    then there these this time to today top transform try turn turned turning until up us use
    using valid want way we what when which who will with word words would write you your
    """.split()  # noqa: SIM905
)
_RESTRICTS = re.compile(
    r"\b(?:no(?! proper| names)|not|never|without|except|unless|avoid\w*|via|through|cannot|"
    r"\w+n['’]t|add\w*|remov\w+|drop\w*|insert\w*|anagram\w*|rearrang\w+|shuffl\w+|jumbl\w+|"
    r"mix\w*|order|revers\w+|backwards?|upwards?|foot|(?:from|at) the bottom|bottom up|"
    r"vowels?|consonants?|plurals?|longer|shorter|fewer|"
    r"(?:first|last|middle) letter|\d+|two|three|four|five|six|seven|eight|nine|ten|eleven|"
    r"twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|twenty|dozen|twice)\b|[_?]{2}",
    re.I,
)
_SERIAL = re.compile(
    r"(?:#|\b(?:no\.|number|puzzle|page|level) )\d+|\d+(?:[/:.-]\d+)+|\d{3,}", re.I
)


def strange_words(text: str, known: Collection[str]) -> list[str]:
    """Return the words that are neither usual talk nor among the puzzle's own."""
    words = map(typed_tiles, re.findall(r"[^\W\d_]+", _unread(text)))
    return [word for word in words if word not in _TALK and word not in known]


def has_loose_end(text: str, known: Collection[str]) -> bool:
    """Return whether the text has a number, a restriction or a likely row that was not read."""
    rest = _unread(text)
    lengths = "|".join({str(len(word)) for word in known})
    rest = re.sub(rf"\b(?:{lengths})[ -]letters?\b(?= words?|\))", "", rest)
    loud = {typed_tiles(word[0]) for word in standing_out(rest)} - {"one", "word", "ladder"}
    near = (
        move_between(word, other, CHANGE_ONLY)
        for word in strange_words(text, known)
        for other in known
    )
    restrictions = {typed_tiles(each) for each in _RESTRICTS.findall(rest)}
    return bool((loud | restrictions).difference(known)) or any(near)


def _unread(text: str) -> str:
    return _SERIAL.sub("", stated_rules(without_lengths(without_jumbling(text)))[1])
