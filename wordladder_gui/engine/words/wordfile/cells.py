"""What a piece of a line, or a run of such pieces, looks like."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import pairwise

from ..letters import fold, is_word, plain

# How many lines decide a file's shape.
SAMPLE = 1000

NUMBER = r"[-+(#$£€]?\.?\d[\d.,:/'’]*(?:[eE][-+]?\d+)?[%)]?"
_NUMBER = re.compile(NUMBER)
_QUOTES = "\"'“”‘’„«»`"
# Scrabble lists flag words that are new, or that only one dictionary allows.
MARKS = "#$+*^†"

WORD_HEADERS = frozenset(
    {"word", "words", "wordlist", "headword", "headwords", "lemma", "spellings", "vocabulary"}
    | {"mot", "mots", "wort", "wörter", "palabra", "palabras", "parola", "woord", "слово"}
    | {"vocablo", "palavra", "kelime", "słowo", "слова", "λέξη", "λέξεις", "מילה", "מילים"}
)
# These head a column of words, but alone on a line they are as likely to be words.
LOOSE_WORD_HEADERS = frozenset(
    {"term", "terms", "entry", "entries", "spelling", "vocab", "token", "answer", "text", "list"}
)
OTHER_HEADERS = frozenset(
    {"definition", "definitions", "meaning", "meanings", "translation", "description", "clue"}
    | {"count", "frequency", "freq", "rank", "score", "points", "length", "id", "pos", "notes"}
    | {"part of speech", "example", "category", "level", "définition", "bedeutung"}
    | {"traduction", "übersetzung", "traducción", "significado", "anlamı", "перевод"}
)
LANGUAGES = frozenset(
    {"english", "french", "german", "spanish", "italian", "latin", "welsh", "irish", "dutch"}
    | {"français", "anglais", "deutsch", "englisch", "español", "inglés", "en", "fr", "de", "es"}
    | {"polish", "turkish", "portuguese", "italiano", "polski", "türkçe", "português", "русский"}
)
GROUP_NAME = re.compile(
    r"[^\W\d]+( ?\d+| [a-z])|(mon|tues|wednes|thurs|fri|satur|sun)day|easy|medium|hard"
)
_PARTS_OF_SPEECH = frozenset(
    {"n", "v", "a", "adj", "adv", "prep", "pron", "conj", "interj", "det", "vb", "nn", "jj"}
    | {"noun", "verb", "adjective", "adverb", "preposition", "pronoun", "conjunction"}
)


def unquoted(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] in _QUOTES and cell[-1] in _QUOTES:
        return cell[1:-1].strip()
    return cell


def tabbed(values: Iterable[object]) -> str:
    """A row of a spreadsheet or of JSON, as a line of a tab-separated file."""
    # A spreadsheet turns the word TRUE into a value, and a straight quote would open a CSV cell.
    texts = (v if isinstance(v, str) else "" if v is None else str(v).lower() for v in values)
    return "\t".join(" ".join(text.split()).removesuffix(".0") for text in texts).replace('"', "”")


def unmarked(cell: str) -> str:
    return cell[:-1] if len(cell) > 2 and cell[-1] in MARKS and is_word(cell[:-1]) else cell


def all_letters(texts: list[str]) -> bool:
    """The quick test that lets a run of clean lines through untouched."""
    joined = "".join(texts)
    return joined.encode().isalpha() if joined.isascii() else joined.isalpha()


def holds_word(cell: str) -> bool:
    return cell.isalpha() or is_word(unmarked(unquoted(cell)))


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def is_capitalised(text: str) -> bool:
    return text[:1].isupper() and not text.isupper()


def letter_case(word: str) -> str:
    return "upper" if word.isupper() else "capitalised" if word[:1].isupper() else "lower"


def script(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def share(tests: Iterable[object]) -> float:
    results = list(map(bool, tests))
    return sum(results) / len(results) if results else 0.0


def most(tests: Iterable[object]) -> bool:
    return share(tests) > 0.5


def in_order(words: Sequence[str]) -> bool:
    """Alphabetical, or by length and then alphabetical, give or take a language's own rules."""
    keys = [plain(fold(word)) for word in words]
    return share(a <= b or (len(a) < len(b) and len(keys) > 50) for a, b in pairwise(keys)) > 0.95


def same_length(words: Iterable[str]) -> bool:
    return len({len(fold(word)) for word in words}) == 1


def are_regular(words: Sequence[str]) -> bool:
    """Whether words are sorted or of one length, as a list is and as meanings are not."""
    return in_order(words) or same_length(words)


def named_columns(names: Iterable[str]) -> list[int]:
    folded = list(map(fold, names))
    for known in (WORD_HEADERS - {"lemma"}, WORD_HEADERS, LOOSE_WORD_HEADERS):
        if columns := [column for column, name in enumerate(folded) if name in known]:
            return columns
    return []


def are_labels(column: Sequence[str]) -> bool:
    """Whether a column of single words sorts the rows into kinds, as parts of speech do."""
    kinds = set(map(fold, column))
    return kinds <= _PARTS_OF_SPEECH or len(kinds) * 3 <= len(column)
