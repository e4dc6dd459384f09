"""Reads the instruction in a row's text, such as "Change two letters", and writes one."""

import re
from functools import lru_cache
from typing import NamedTuple

from ..limits import MAX_LETTERS
from ..words.letters import capitals, fold
from ..words.phrases import joined, spelt
from .step_rule import CONSONANT, MIDDLE, VOWEL, Letters, Order, Places, StepRule, some

_NUMBERS = {
    **dict.fromkeys(("a", "an", "a single", "another", "one more"), 1),
    **{name: n for n, name in enumerate(("one", "two", "three", "four", "five"), 1)},
    **{str(n): n for n in range(1, 6)},
}
_MOST_VOWELS = 4
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_PLACE_NAMES = {**dict(enumerate(_ORDINALS)), -1: "last", MIDDLE: "middle"}
_PLACES = {name: place for place, name in _PLACE_NAMES.items()} | {"final": -1, "initial": 0}

_VERBS = {
    "change": "change|replace|substitute|alter|swap(?= (?:one|a) | [\\w '‘’\"“”]+ for )",
    "remove": "take away|take out|take off|cross out|cross off|rub out|remove|drop|delete|subtract",
    "add": "add|insert|put in|put(?= [^.]+ the (?:beginning|start|front|end))",
    "rearrange": "(?:re-?arrange|reorder|shuffle|(?:un)?scramble|jumble(?: up)?|mix up|anagram)",
}
_VERB = "|".join(_VERBS.values())
_THEN = r"(?:and then|and|then|now)\b,? "
_NUMBER = "|".join(sorted(_NUMBERS, key=len, reverse=True))
_PLACE = rf"(?:{'|'.join(_PLACES)}|[1-9](?:st|nd|rd|th))"
_PLACE_LIST = rf"{_PLACE}(?:(?:,| and| or) (?:the )?{_PLACE})*"
_EDGE = "(?:beginning|start|front|end)"
# A sentence, or a part of one that brackets, a colon or a dash set apart.
_SENTENCE = r"(?:^|(?<=[.!?;:] )|(?<=[.!?][”\"’'] )|(?<=\) )|(?<= [-–] )|(?<=—)|(?=\())\(?" + (
    rf" ?((?:{_THEN})?(?:{_VERB}|take|cross)\b[^.!?;:()—–]*?)"
    r"(?:[.!]?\)\.?|[.!;:](?= |$)| ?[—–]| -(?= )|(?= \(\d+\)\.?$)|$)"
)


class RowText(NamedTuple):
    clue: str
    instruction: str = ""
    """This is worded as it was printed. It is "" unless there is a rule."""
    rule: StepRule | None = None


@lru_cache(maxsize=1024)
def read_row_text(text: str) -> RowText:
    """Split a row's text into its clue and its instruction. Text not understood is all clue."""
    found = _instructions_in(text)
    rule = _rule(", ".join(each[1] for each in found)) if found else None
    if rule is None:
        return RowText(text)
    clue = text
    for each in reversed(found):
        clue = f"{clue[: each.start()]} {clue[each.end() :]}"
    clue = " ".join(clue.split()).rstrip(" ;:—–-").removesuffix(".")
    instruction = ". ".join(each[1] for each in found)
    return RowText(clue if clue.strip("(0123456789)") else "", instruction, rule)


def as_plain_text(text: str) -> str:
    """Put the text's instruction in quotation marks, where it is no longer read as a rule."""
    for each in reversed(_instructions_in(text)):
        text = f"{text[: each.start(1)]}‘{each[1]}’{text[each.end(1) :]}"
    return text


def speaks_of_a_step(text: str) -> bool:
    """Return whether a reader might take some of the text for an instruction."""
    return bool(re.search(r"\b(?:letter|vowel|consonant)s?\b|‘(?:" + _VERB + ")", text, re.I))


def row_text(clue: str, instruction: str) -> str:
    """Join a clue and an instruction, either of which may be empty."""
    if not (clue and instruction):
        return clue or instruction
    body, length = re.split(r"(?= \(\d+\)$)|$", clue, maxsplit=1)
    return f"{body}{'' if body[-1] in '.!?' else '.'} {instruction}.{length}"


def stated_length(text: str) -> int | None:
    """Return the length that ends a text such as "Fortress (6)", if it has one."""
    found = re.search(r"\(([0-9]{1,2})(?: letters?)?\)\.?$", text) if ")" in text else None
    return int(found[1]) if found and 0 < int(found[1]) <= MAX_LETTERS else None


def _instructions_in(text: str) -> list[re.Match[str]]:
    """Find the sentences that speak of a step, whether or not they can be understood."""
    found: list[re.Match[str]] = []
    if not re.search(rf"\b(?:{_VERB}|take|cross)\b", text, re.I):
        return found
    for each in re.finditer(_SENTENCE, text, re.I):
        # "Rearrange" and "Take away" alone are clues.
        names_letters = re.search(r"\b(?:letter|vowel|consonant)s?\b", each[1], re.I) or (
            re.search(r"(?<![\w'’])['‘\"“]?[^\W\d_]\b(?![-'’]\w)", each[1]) and _rule(each[1])
        )
        if names_letters or (found and re.match(_THEN, each[1], re.I)):
            found.append(each)
    return found


def _rule(text: str) -> StepRule | None:
    text = re.sub(r"['‘’\"“”]| (?:of|in|from|to) (?:the|this) word\b", "", fold(text))
    text = re.sub(r" to (?:make|form|get) (?:a new|the next) word\b", "", text)
    text = re.sub(r"\b(take|cross) ([\w ]+?) (away|out|off)\b(?! the)", r"\1 \3 \2", text)
    text = re.sub(r"\b(?:just|only|exactly) |^" + _THEN, "", text)
    said: dict[str, str] = {}
    for clause in re.split(rf"(?:, (?:{_THEN})?| {_THEN})(?=(?:{_VERB}))", text):
        for verb, words in _VERBS.items():
            if (found := re.fullmatch(rf"(?:{words})(?: (.+))?", clause)) and verb not in said:
                said[verb] = found[1] or ""
                break
        else:
            return None
    order = Order.FREE if "rearrange" in said else Order.KEPT
    rearranged = said.pop("rearrange", "")
    if not re.fullmatch(r"|them|(?:all )?(?:the |its |these )?(?:remaining )?letters", rearranged):
        return None
    if "change" in said:
        return _change(said["change"], order) if len(said) == 1 else None
    out, into = (_letters(said[verb]) if verb in said else Letters() for verb in ("remove", "add"))
    return None if out is None or into is None else StepRule(out, into, order)


def _change(text: str, order: Order) -> StepRule | None:
    order = Order.IN_PLACE if order is Order.KEPT else order
    if text in ("the vowels", "vowels"):
        vowels = Letters(_MOST_VOWELS, which=VOWEL)
        return StepRule(vowels, vowels, order, or_fewer=True) if order is Order.IN_PLACE else None
    old, *new = re.split(" (?:to|into|with|for) ", text, maxsplit=1)
    if (out := _letters(old)) is None:
        return None
    like = Letters(out.number, which=out.which if out.which in (VOWEL, CONSONANT) else "")
    into = _letters(new[0]) if new and new != ["another"] else like
    if into is None or into.where or into.number != out.number:
        return None
    return StepRule(out, into, order)


def _letters(text: str) -> Letters | None:
    """Read a phrase such as "two letters", "the last letter" or "an S to the end"."""
    if found := re.fullmatch(rf"(?:the )?(first|last) ({_NUMBER}) letters?", text):
        number = _NUMBERS[found[2]]
        return Letters(number, (_run(number, at_end=found[1] == "last"),))
    if found := re.fullmatch(rf"(?:the )?({_PLACE_LIST}) letters?", text):
        where = _places(found[1])
        return Letters(len(where[0]), where) if where else None
    found = re.fullmatch(
        rf"(?:(?:(?:the|an?) )?(?:letter )?(?P<named>[^\W\d_])"
        rf"|(?:the )?(?:(?P<number>{_NUMBER})|the|(?P<both>both))"
        rf"(?: (?P<noun>letter|vowel|consonant)(?P<plural>s?))?)"
        rf"(?: (?:to|at|from|on|onto|off|in) (?:the )?(?P<edges>{_EDGE}(?: or (?:the )?{_EDGE})?)"
        rf"| in the (?P<places>{_PLACE_LIST}) places?)?",
        text,
    )
    if not found or (found["plural"] and not (found["number"] or found["both"])):
        return None
    if not (found["named"] or found["number"] or found["noun"] in (VOWEL, CONSONANT)):
        return None
    number = 2 if found["both"] else _NUMBERS.get(found["number"], 1)
    which = found["named"] or (found["noun"] if found["noun"] in (VOWEL, CONSONANT) else "")
    edges = re.findall(_EDGE, found["edges"] or "")
    where = tuple(_run(number, at_end=edge == "end") for edge in edges)
    if found["places"] and not ((where := _places(found["places"])) and len(where[0]) == number):
        return None
    return Letters(number, where, which)


def _run(number: int, *, at_end: bool) -> Places:
    return tuple(range(-number, 0) if at_end else range(number))


def _places(text: str) -> tuple[Places, ...]:
    """Return the choices of places in "first and last" or "first or last". Muddles give none."""
    names = re.findall(_PLACE, text)
    places = tuple(_PLACES[name] if name in _PLACES else int(name[0]) - 1 for name in names)
    is_muddled = (" or " in text and " and " in text) or len(set(places)) < len(places)
    if is_muddled or (MIDDLE in places and len(places) > 1):
        return ()
    return tuple((place,) for place in places) if " or " in text else (places,)


def in_words(rule: StepRule) -> str:
    """Write the instruction for a rule."""
    out, into, is_free = rule.out, rule.into, rule.order is Order.FREE
    if rule.or_fewer:
        return "Change the vowels"
    if not out.number and not into.number:
        return "Rearrange the letters"
    if rule.order is Order.IN_PLACE or (is_free and not rule.gain and not into.where):
        is_implied = into.which == (out.which if out.which in (VOWEL, CONSONANT) else "")
        text = f"Change {_phrase(out, 'at')}" + ("" if is_implied else f" to {_phrase(into, 'to')}")
    elif out.number:
        text = f"Remove {_phrase(out, 'from')}"
        text += f", then add {_phrase(into, 'to')}" if into.number else ""
    else:
        text = f"Add {_phrase(into, 'to')}"
    return f"{text} and rearrange" if is_free else text


def _phrase(letters: Letters, preposition: str) -> str:
    number, where, which = letters
    is_named = which not in ("", VOWEL, CONSONANT)
    what = f"the letter {capitals(which)}" if is_named else some(number, which or "letter")
    if not where:
        return what
    edges = {_run(number, at_end=False): "beginning", _run(number, at_end=True): "end"}
    is_by_place = not which and preposition != "to"
    if all(each in edges for each in where) and not (is_by_place and len(where) > 1 == number):
        if is_by_place and len(where) == 1:
            count = "letter" if number == 1 else spelt(number, "letter")
            return f"the {'last' if where[0][0] else 'first'} {count}"
        return f"{what} {preposition} the {' or the '.join(edges[each] for each in where)}"
    if any(place not in _PLACE_NAMES for each in where for place in each):
        return what
    names = " or ".join(joined(_PLACE_NAMES[place] for place in each) for each in where)
    plural = "s" * (number > 1)
    return f"the {names} letter{plural}" if is_by_place else f"{what} in the {names} place{plural}"
