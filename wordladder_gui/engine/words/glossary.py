"""Looks up what the bundled words mean.

meanings.txt is sorted, so it is searched where it lies and nothing is loaded. A line holds a word,
its clue and its senses, separated by tabs. `@run2` stands for the text of RUN's third sense.
name-meanings.txt has the same form, and its senses come after a word's own.
"""

import mmap
import re
from bisect import bisect_left
from pathlib import Path

from ...paths import shipped

_PATH = shipped("wordlists", "data", "meanings.txt")
_NAMES_PATH = shipped("wordlists", "data", "name-meanings.txt")
_LINE_LENGTH = 60
_SHORTEST_CUT = 28
_REFERENCE = re.compile(r"@([a-z]+)(\d+)")
# Places where a definition can stop and still read as a whole.
_CLAUSE = re.compile(
    r"(?<!\bor)(?<!\band)(?<!\bof)(?<!\bis)(?<!\bare)(?<!\bthat)(?<!\bbut)(?<!\bto)(?<!\bnot)"
    r"(?<!ly)(?<!\boften)(?<!\bin)(?<!\bby)(?<!\bfor)(?<!\bwith)(?<!\bon)(?<!\bfrom)(?<!\bas)"
    r",? (?:especially|usually|typically|often|such as|so as|so that|in order|used|having|"
    r"consisting|characterized|containing)\b"
)


def meaning(word: str) -> str | None:
    """Return a short meaning, such as "adj. low in temperature", or None."""
    entry = _entry(word) or _entry(word, _NAMES_PATH)
    return _trimmed(_expanded(entry[1])) if entry else None


def senses(word: str) -> tuple[str, ...]:
    """Return the word's main senses in full, beginning with the one that `meaning` shortens."""
    return tuple(map(_expanded, _entry(word)[1:] + _entry(word, _NAMES_PATH)[1:]))


def clue(word: str) -> str | None:
    """Return a meaning without the word, its stem or a part of speech, or None."""
    entry = _entry(word) or _entry(word, _NAMES_PATH)
    if not entry or not entry[0]:
        return None
    return _REFERENCE.sub(lambda reference: _trimmed(_referred(reference)), entry[0])


def _entry(word: str, path: Path = _PATH) -> list[str]:
    """Return the word's clue and senses as stored, or []."""
    if not (word.isascii() and word.isalpha()):
        return []
    start = word.lower().encode() + b"\t"
    # Map the file for this search alone, or most of it would soon count as the program's memory.
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as text:

        def line_at(position: int) -> bytes:
            return text[text.rfind(b"\n", 0, position) + 1 : text.find(b"\n", position)]

        line = line_at(bisect_left(range(len(text) - 1), start, key=line_at))
    return line.decode().split("\t")[1:] if line.startswith(start) else []


def _referred(reference: re.Match[str]) -> str:
    _label, definition = _entry(reference[1])[1 + int(reference[2])].split(" ", 1)
    return definition


def _expanded(sense: str) -> str:
    return _REFERENCE.sub(_referred, sense)


def _trimmed(text: str) -> str:
    """Return a long definition without its trailing clauses, where it has any."""
    cuts = [clause.start() for clause in _CLAUSE.finditer(text, _SHORTEST_CUT)]
    if len(text) <= _LINE_LENGTH or not cuts:
        return text
    return text[: max((cut for cut in cuts if cut <= _LINE_LENGTH), default=cuts[0])]
