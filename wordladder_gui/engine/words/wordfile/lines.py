"""A text as trimmed lines, with comments and dividing lines set aside."""

import re
from itertools import compress, count, islice

from ...limits import MAX_FILE_WORDS
from .cells import SAMPLE, all_letters
from .reading import Reading, Reason, Stage

_BLOCK = 65_536
_LINE_END = re.compile(r"\r\n?|\n")
# "#," begins a header of row numbers, and "#N/A" or "#REF!" is a spreadsheet's error.
_COMMENT = re.compile(r"#(?![,;\t]\w|N/A|[A-Z/0]+[!?])|//|%|;;; |; [^;]*$|-- |/\*.*\*/$|```")
_RULE = re.compile(r"[-=_*~—|:+ ]{3,}")
# With the spaces go the invisible characters left by pasting and by joining files.
_PADDING = " \xa0\u2009\u202f\u3000\u200b\u200e\u200f\ufeff\x1a"
_TRAILING = _PADDING + "\t,;"


class Lines:
    """`text[i]` is line i + 1 of the file, or "" if that is blank or has been set aside."""

    def __init__(self, text: str, reading: Reading) -> None:
        self.text: list[str] = []
        self.rules: list[int] = []
        self._reading = reading
        self._set_aside: set[int] = set()
        start = filled = 0
        while start < len(text):
            reading.progress(Stage.LINES, start / len(text))
            line_end = _LINE_END.search(text, start + _BLOCK)
            end = line_end.end() if line_end else len(text)
            block = text[start:end].splitlines()
            if all_letters(block):
                self.text += block
            else:
                self._add_untidy(block)
            filled += len(block) if all(block) else sum(map(bool, block))
            # The margins allow for a title and for double spacing.
            if filled > MAX_FILE_WORDS + SAMPLE or len(self.text) > 3 * MAX_FILE_WORDS:
                raise reading.too_many_words()
            start = end

    def _add_untidy(self, block: list[str]) -> None:
        start = len(self.text)
        # A leading tab stays, since it may stand for an empty cell.
        trimmed = [line.lstrip(_PADDING).rstrip(_TRAILING) for line in block]
        self.text += trimmed
        for index, line in enumerate(trimmed, start):
            if not line or line[0].isalnum():
                continue
            if _COMMENT.match(line.lstrip()):
                self.set_aside(index, Reason.COMMENT)
            elif _RULE.fullmatch(line):
                self.rules.append(index)
                self.set_aside(index, Reason.RULE)

    def set_aside(self, index: int, reason: Reason) -> None:
        self._reading.skip(reason, self.text[index])
        self.text[index] = ""
        self._set_aside.add(index)

    def set_aside_above(self, end: int) -> None:
        for index in range(end):
            if self.text[index]:
                self.set_aside(index, Reason.TITLE)

    def is_blank(self, index: int) -> bool:
        inside = 0 <= index < len(self.text)
        return inside and not self.text[index] and index not in self._set_aside


def first_filled(texts: list[str]) -> list[int]:
    """The places of the opening lines or entries that are not empty."""
    return list(islice(compress(count(), texts), SAMPLE))
