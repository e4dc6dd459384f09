"""Tells a row of a grid from other text, and whether two rows can stand together."""

import re
from collections.abc import Sequence
from itertools import pairwise, starmap

from ...graph.steps import move_between
from ...words.letters import is_letter, is_word, typed_tiles

_BOXES = re.compile(r"\[ ?[_?]? ?\]|[□☐▢◻⬜⬛■▯＿○◯⚪]\ufe0f?")
_SPACED = re.compile(r"(?<![^\s(:])(?:[^\W\d]|[?.*-]|__)(?: (?:[^\W\d]|[?.*-]|__)){2,}(?![^\s,):])")
_MARKS = "?._*–—•·-"


def closed_up(line: str) -> str:
    """Return the line with `C O L D` closed up to COLD, and a run of boxes as a blank."""

    def close(run: re.Match[str]) -> str:
        after_word = re.search(r"\w\w $", line[: run.start()])
        before_word = re.match(r" \w\w", line[run.end() :])
        # Between two words, each mark stands for a whole row.
        if (after_word and before_word) or ("*" in run[0] and (after_word or before_word)):
            return run[0]
        return "".join(part[0] for part in run[0].split())

    line = _BOXES.sub("_", line)
    return _SPACED.sub(close, line)


def as_row(text: str) -> str | None:
    """Return the text as a lower-case row, or None. A drawn blank is _ and a typed one is ?."""
    text = typed_tiles(text.strip().strip("\"'“”‘’[]()").removesuffix("!"))
    if is_word(text.removesuffix(".")):
        return "_" * len(text) if re.fullmatch("x{3,}", text) else text.removesuffix(".")
    if not text or not all(is_letter(each) or each in _MARKS for each in text):
        return None
    if re.fullmatch(r"[^\W_]{2,}[-–—][^\W_]{2,}|[-–—•·.]", text):
        return None
    return re.sub(r"[._–—•·-]|\*(?!$)|(?<=\*)\*", "_", text)


def is_blank(row: str) -> bool:
    return not row.strip("?_*")


def joins(first: str, second: str) -> bool:
    """Return whether two rows are a step apart, or could be once all their letters are known."""
    if is_word(first) and is_word(second):
        move = move_between(first, second)
        # Short words are too often one letter and a rearranging apart by chance.
        is_telling = max(len(first), len(second)) > 4 or len(first) != len(second)
        return move is not None and (is_telling or not move.kind.includes)
    if is_blank(first) or is_blank(second) or "*" in first + second:
        return True
    return len(first) == len(second)


def letters_apart(first: str, second: str) -> int:
    """Count the places where the rows differ. Changing letters takes at least that many steps."""
    return sum(map(str.__ne__, first, second))


def share_joined(rows: Sequence[str]) -> float:
    return sum(starmap(joins, pairwise(rows))) / max(len(rows) - 1, 1)
