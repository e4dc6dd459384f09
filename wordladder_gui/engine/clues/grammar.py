"""Finds the number and tense of words and clues, since a clue agrees with its answer."""

from enum import IntEnum
from itertools import product, takewhile

from ..words.lexicon import Lexicon
from .tokens import BLANK_TOKEN, words_in

_ENDS_A_PHRASE = frozenset("of for in on at to with from by as that who or and like _".split())  # noqa: SIM905
_IRREGULAR_PLURALS = frozenset(
    ["men", "women", "people", "children", "feet", "teeth", "mice", "they", "those", "has", "is"]
)
_ENDINGS = "s", "es", "d", "ed", "ing", "er", "ly"
_SHORTEST_STEM = 3


class Form(IntEnum):
    PLAIN = 0
    S = 1
    PAST = 2
    ING = 3


def form_of(word: str) -> Form:
    facts = Lexicon.bundled().facts(word) if word in Lexicon.bundled() else None
    if word in _IRREGULAR_PLURALS or (facts is not None and facts["s_form"]):
        return Form.S
    if word.endswith("ing") and len(word) > 4:
        return Form.ING
    is_past = (facts is not None and facts["inflected"]) or (
        word.endswith("ed") and len(word) > 3 and word[-3] != "e"
    )
    return Form.PAST if is_past and not word.endswith(("er", "est")) else Form.PLAIN


def shape_of(clue: str) -> tuple[Form, Form]:
    """Return the forms of the clue's first word, and of the last word of its first phrase."""
    words = words_in(clue.partition(",")[0].partition("(")[0])
    if not words or BLANK_TOKEN in words:
        return Form.PLAIN, Form.PLAIN
    phrase = [words[0], *takewhile(lambda word: word not in _ENDS_A_PHRASE, words[1:])]
    return form_of(phrase[0]), form_of(phrase[-1])


def other_forms(clue: str) -> set[str]:
    """Return spellings that the clue's words have with a common ending put on or taken off."""
    forms = set()
    for word, ending in product(words_in(clue), _ENDINGS):
        stem = word.removesuffix(ending)
        if len(stem) >= _SHORTEST_STEM:
            forms |= {word + ending} if stem == word else {stem, stem + "e"}
    return forms
