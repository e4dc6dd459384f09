"""Finds the house rules that a sentence states."""

import re
from dataclasses import dataclass, replace

from ...graph.steps import CHANGE_ONLY, Move, Moves
from ...words.letters import typed_tiles
from ..rules import Rules, Vocabulary

_CHANGE = r"(?:chang|swap|replac|substitut|alter|switch)\w*"
_ADD_REMOVE = (
    r"(?:add(?:s|ed|ing)?|insert\w*|remov\w+|delet\w+|drop\w*|subtract\w*|"
    r"put(?:s|ting)?(?=(?: \w+){0,2} in\b)|tak\w+(?=(?: \w+){0,2} (?:out|away|off)\b))"
)
_REARRANGE = r"(?:(?:rearrang|shuffl|scrambl|reorder|jumbl)\w*|anagram\w*(?! ladder))"
_EXACTLY = r"(?: (?:only|just|exactly|any))*"
# A verb in a list, such as "add, remove or change a letter", shares the list's object.
_ONE = (
    rf"(?:{_EXACTLY} (?:a single|one|an?|1)\b(?: letter| of the letters|(?! \w)|(?= (?:or|in|out|"
    r"away|off)\b))| letters|(?=,| or\b|/))(?: (?:in|out|away|off)\b)?"
)
_AND = r",? (?:and then|and|then)(?: you)? "
_ADD_ONE = rf"{_ADD_REMOVE}(?: (?:in|out|away|off))?{_ONE}"

# Each phrase is taken out once it is found, so a kind of step comes before those that it contains.
_MOVES: tuple[tuple[Move, str], ...] = (
    (Move.CHANGE_REARRANGE, rf"{_CHANGE}{_ONE}{_AND}{_REARRANGE}"),
    (Move.ADD_REARRANGE, rf"(?:{_ADD_ONE} or )?{_ADD_ONE}{_AND}{_REARRANGE}"),
    (Move.CHANGE_TWO, rf"{_CHANGE}{_EXACTLY} (?:two|2) letters"),
    (Move.ADD_REMOVE, _ADD_ONE),
    (Move.CHANGE, rf"{_CHANGE}{_ONE}|(?:only |just )?(?:one|a single|1) letter"),
    (Move.REARRANGE, _REARRANGE),
)
_FORBIDDEN = re.compile(
    rf"\b(?:no|not|never|without|cannot|\w+n['’]t)(?: be| allowed to)?"
    rf"(?:,?(?: or)? (?:{_ADD_REMOVE}|{_REARRANGE}))+|{_REARRANGE} (?:is|are) not allowed",
    re.I,
)
_ABOUT_LETTERS = re.compile(r"\bletters?\b|anagram", re.I)
_DENIES = re.compile(r"\b(?:not|never|cannot|forbid\w*|banned|illegal|cheat\w*)\b|n['’]t\b", re.I)
_PERMITS = re.compile(r"\b(?:also|too|as well|allowed|permitted|may|can)\b", re.I)
_NO_S_FORMS = r"\b(?:no|without|not use|n['’]t use) plurals|\bplurals are(?: not|n['’]t) allowed"
_EVERYDAY = r"\bonly (?:use )?(?:everyday|common) words|\b(?:everyday|common) words only"
_SHORTEST = r"\b(?:at least|no (?:fewer|shorter) than) ([1-9]) letters"
_WORDS = r"(?: the words?)? ((?-i:[A-Z]{2,})\b(?:(?:,| and| or| then)+ (?-i:[A-Z]{2,})\b)*)"
_AVOID = rf"\b(?:avoid(?:ing)?|(?:without|not|never|\w+n['’]t) (?:us|go\w* through)\w*){_WORDS}"
_VIA = rf"\b(?:via|through|by way of){_WORDS}"
_EVERY_STEP = re.compile(
    r"\b(?:each|every|any) (?:step|word|line|rung|row|move|turn|time|answer)\b|at a time|"
    r"\bper (?:step|move|line|rung)|\b(?:you (?:may|can)|allowed)\b.*(?:letter|anagram)|"
    r"anagrams are|\b(?:real|valid|proper|english) (?:\w+ )?(?:word|noun)|word ladder|no plurals",
    re.I,
)


@dataclass(frozen=True)
class Stated:
    """Holds the house rules that some text states. What it does not mention is empty."""

    moves: Moves = frozenset()
    via: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    no_s_forms: bool = False
    is_everyday: bool = False
    min_length: int = 0

    def over(self, rules: Rules) -> Rules:
        """Return the rules with these added. A kind of step that was asked for stays."""
        asked = frozenset() if self.moves and rules.moves == CHANGE_ONLY else rules.moves
        return replace(
            rules,
            moves=self.moves | asked,
            via=tuple(dict.fromkeys(rules.via + self.via)),
            avoid=rules.avoid + self.avoid,
            no_s_forms=rules.no_s_forms or self.no_s_forms,
            min_length=self.min_length or rules.min_length,
            vocabulary=Vocabulary.EVERYDAY if self.is_everyday else rules.vocabulary,
        )


def is_general(text: str) -> bool:
    """Return whether the text is about the whole ladder, and so is no clue to one row."""
    return bool(_EVERY_STEP.search(text)) and not re.search(r"\bmean", text)


def stated_rules(text: str) -> tuple[Stated, str]:
    """Return the rules that the text states, and the text without the phrases that state them."""
    found = {}
    for form in _AVOID, _VIA, _NO_S_FORMS, _EVERYDAY, _SHORTEST:
        found[form], text = _taken(form, text)
    avoid, via = (re.findall("[A-Z]{2,}", " ".join(found[form])) for form in (_AVOID, _VIA))
    sentences = [*map(_moves_in, re.split(r"(?<=[.!?])(?= )|(?=\n)", _FORBIDDEN.sub("¦", text)))]
    stated = Stated(
        moves=frozenset(move for moves, _ in sentences for move in moves),
        via=tuple(map(typed_tiles, via)),
        avoid=tuple(map(typed_tiles, avoid)),
        no_s_forms=bool(found[_NO_S_FORMS]),
        is_everyday=bool(found[_EVERYDAY]),
        min_length=int(max(found[_SHORTEST], default=0)),
    )
    return stated, "".join(rest for _, rest in sentences)


def _taken(form: str, text: str) -> tuple[list[str], str]:
    """Return the matches, and the text with a mark in place of each."""
    return re.findall(form, text, re.I), re.sub(form, "¦", text, flags=re.I)


def _moves_in(sentence: str) -> tuple[set[Move], str]:
    moves = set()
    # A denial that was not understood could be about any of the kinds of step.
    is_clear = _ABOUT_LETTERS.search(sentence) and not _DENIES.search(sentence)
    for move, form in _MOVES if is_clear else ():
        found, sentence = _taken(rf"\b(?:{form})", sentence)
        moves |= {move} if found else set()
    # "You may add a letter" allows one more kind of step, beside the usual one.
    if moves and _PERMITS.search(sentence) and not any(move.kind.includes for move in moves):
        moves.add(Move.CHANGE)
    return moves, sentence
