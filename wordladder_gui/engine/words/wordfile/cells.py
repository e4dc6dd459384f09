"""These functions say what a piece of a line is: a word, a number or the name of a column."""

import re
from collections.abc import Iterable

from ..letters import fold, is_word

# The shape of a file is judged from this many lines at its top.
SAMPLE = 1000

NUMBER = r"[-+(#$£€]?\.?\d[\d.,:/'’]*(?:[eE][-+]?\d+)?[%)]?"
is_number = re.compile(NUMBER).fullmatch
_QUOTES = "\"'“”‘’„«»`"
# Scrabble lists flag words that are new, or that only one dictionary allows.
_MARKS = "#$+*^†"

WORD_HEADERS = frozenset(
    {"word", "words", "wordlist", "headword", "headwords", "spellings", "vocabulary"}
    | {"mot", "mots", "wort", "wörter", "palabra", "palabras", "parola", "woord", "слово"}
    | {"vocablo", "palavra", "kelime", "słowo", "слова", "λέξη", "λέξεις", "מילה", "מילים"}
)
# These head a column of words, but alone on a line they are as likely to be words.
_LOOSE_WORD_HEADERS = frozenset(
    {"term", "terms", "entry", "lemma", "spelling", "vocab", "token", "answer", "text", "list"}
)
OTHER_HEADERS = frozenset(
    {"definition", "definitions", "meaning", "meanings", "translation", "description", "clue"}
    | {"count", "frequency", "freq", "rank", "score", "points", "length", "id", "pos", "notes"}
    | {"part of speech", "example", "category", "level"}
)
LANGUAGES = frozenset(
    {"english", "french", "german", "spanish", "italian", "latin", "welsh", "en", "fr", "de", "es"}
)
HEADERS = WORD_HEADERS | _LOOSE_WORD_HEADERS | OTHER_HEADERS | LANGUAGES
GROUP_NAME = re.compile(
    r"(?i:(?:week|year|list|set|unit|lesson|level|group) (?:\d+|[a-z])"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
)


def unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES:
        return cell[1:-1].strip()
    return cell


def tabbed(values: Iterable[object]) -> str:
    """Write a row of a spreadsheet or of JSON as a line of a tab-separated file."""
    # A spreadsheet turns the word TRUE into a value, and a straight quote would open a CSV cell.
    texts = (v if isinstance(v, str) else "" if v is None else str(v).lower() for v in values)
    return "\t".join(" ".join(text.split()).removesuffix(".0") for text in texts).replace('"', "”")


def unmarked(cell: str) -> str:
    return cell[:-1] if len(cell) > 2 and cell[-1] in _MARKS and is_word(cell[:-1]) else cell


def all_letters(texts: list[str]) -> bool:
    """Say whether the texts hold only letters. It is much quicker than testing each of them."""
    joined = "".join(texts)
    return joined.encode().isalpha() if joined.isascii() else joined.isalpha()


def holds_word(cell: str) -> bool:
    return cell.isalpha() or is_word(unmarked(unquoted(cell)))


def letter_case(word: str) -> str:
    return "upper" if word.isupper() else "capitalised" if word[:1].isupper() else "lower"


def share(tests: Iterable[object]) -> float:
    results = list(map(bool, tests))
    return sum(results) / len(results) if results else 0.0


def most(tests: Iterable[object]) -> bool:
    return share(tests) > 0.5


def are_regular(words: Iterable[str]) -> bool:
    """Say whether the words are sorted or of one length, which suggests that they are one list."""
    folded = list(map(fold, words))
    return folded == sorted(folded) or len(set(map(len, folded))) == 1


def named_columns(names: Iterable[str]) -> list[int]:
    """Return the places of the names, such as "Word", that announce a column of words."""
    folded = list(map(fold, names))
    known = WORD_HEADERS.intersection(folded) or _LOOSE_WORD_HEADERS
    return [column for column, name in enumerate(folded) if name in known]
