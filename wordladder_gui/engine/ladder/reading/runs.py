"""Finds a row, or a run of rows with a ladder's shape, that makes up one line."""

import re
from itertools import filterfalse

from ...graph.steps import CHANGE_ONLY, move_between
from ...words.letters import is_word, typed_tiles
from .rows import as_row, closed_up, is_blank, share_joined

_PARTING = re.compile(r"[→,;/|\t]|\s[-–—]{1,2}\s|(?<=[^\W_]{2})[.–—]\s*(?=[^\W_]{2})|\s\d+[.)]\s")
_LINK_WORDS = ("to", "then", "and", "becomes")


def rows_in(text: str) -> tuple[str, ...]:
    text = text.strip(" →,")
    if re.fullmatch(r"[^\W_]{3,}(?:-[^\W_]{3,})+", text):
        text = text.replace("-", " → ")
    if row := as_row(text):
        return (row,)
    # A label before the rows, a remark in brackets and a sentence after them are not rows.
    text = re.sub(r"^[\w '’]+:(?=.*\S)|\([^()]*\)", " ", text).strip()
    text = re.sub(r"([→,] *\w+)[.!] +[A-Z][^→,]*$", r"\1", text)
    return _run(text) or _spaced_run(text) or _run_in_sentence(text)


def _run_in_sentence(text: str) -> tuple[str, ...]:
    """Return the longest run of words that each change one letter, if too long to be chance."""
    runs: list[list[str]] = [[]]
    for word in filter(is_word, map(typed_tiles, re.split(r"[\s\d!-/:-@\[\]→–—“”‘’]+", text))):
        if not (runs[-1] and len(word) > 2 and move_between(runs[-1][-1], word, CHANGE_ONLY)):
            runs.append([])
        runs[-1].append(word)
    longest = max(runs, key=len)
    return tuple(longest) if len({*longest}) > 3 else ()


def _spaced_run(text: str) -> tuple[str, ...]:
    """Return every second word, if those make a ladder. The rest are labels or spare letters."""
    words = [as_row(word) or "" for word in re.findall(r"[^\s,;:=]+", text)]
    for run in words[::2], words[1::2]:
        is_long = len(run) > 2 and max(map(len, run)) > 3
        if is_long and all(map(is_word, run)) and share_joined(run) == 1:
            return tuple(run)
    return ()


def _run(text: str) -> tuple[str, ...]:
    tokens = _tokens(text)
    rows = tuple(filter(None, map(as_row, tokens)))
    if len(rows) < max(len(tokens), 2) or share_joined(rows) < 0.5:
        return ()
    if not any(map(is_blank, rows)):
        return rows if len(rows) > 2 or _PARTING.search(text) or "".join(tokens).isupper() else ()
    # A blank joins anything, so one at either end may be a row with its clue beside it.
    is_between_words = not (is_blank(rows[0]) or is_blank(rows[-1]))
    is_even = len({len(row) for row in rows if not is_blank(row)}) < 2 and not any(
        map(str.istitle, tokens)
    )
    is_typed = "*" in text or "?" in text[:-1]
    return rows if len(rows) > 2 and (is_between_words or is_even or is_typed) else ()


def _tokens(text: str) -> list[str]:
    """Return the words, or only those in capitals if they stand out. Prose or a clue gives []."""
    if re.match(r"\S+ [-–—] [a-z]+ [a-z]+ ", text):
        return []  # One word is followed by a remark, which may name others.
    parts = _PARTING.split(text)
    tokens = [token for part in parts for token in closed_up(part.strip()).split()]
    loud = [t for t in tokens if (t.isupper() and len(t) > 1) or is_blank(as_row(t) or "a")]
    is_even_list = len(parts) > 1 and len({*map(len, tokens)}) == 1
    if sum(map(str.isupper, loud)) > 1 and not is_even_list:
        return loud
    is_sentence = len(parts) == 1 and len(loud) < 2 and re.search(r"\b[A-Z][a-z]* [a-z]", text)
    has_clue = (loud and len(tokens) > len(parts) > 1) or re.match(r"\S+\s{2,}\S+ \S", text)
    if len(tokens) > len(loud) and (is_sentence or has_clue):
        return []

    def is_link(token: str) -> bool:
        could_be_row = len(token) == len(tokens[0]) and tokens.count(token) == 1
        return token.lower() in _LINK_WORDS and len(tokens) > 3 and not could_be_row

    return list(filterfalse(is_link, tokens))
