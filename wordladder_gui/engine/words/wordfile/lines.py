"""This module cuts text into lines, and removes comments, dividing lines, numbering and labels."""

import re
from itertools import compress, count, islice, pairwise

from .cells import GROUP_NAME, NUMBER, SAMPLE, all_letters, most, share
from .reading import Reading, Reason, Stage

_BLOCK = 65_536
_LINE_END = re.compile(r"\r\n?|\n")
# "#," begins a header of row numbers, and "#N/A" or "#REF!" is a spreadsheet's error.
_COMMENT = re.compile(r"#(?![,;\t]\w|N/A|[A-Z/0]+[!?])|//|%|;;; |; [^;]*$|-- |/\*.*\*/$|```")
_RULE = re.compile(r"[-=_*~—|:+ ]{3,}")
# Pasting and joining files leave invisible characters, which are trimmed with the spaces.
_PADDING = " \xa0\u2009\u202f\u3000\u200b\u200e\u200f\ufeff\x1a"
_NUMBERING = re.compile(
    rf"\t*(?:(?:{NUMBER} +)+|\d+[.)]|[-*+–—] +(?:\[[ xX]\] +)?|[-•◦▪·●☐] *)(?=[^\W\d]|[\"'“‘])"
)
_LETTERING = re.compile(r"\t*\(?(?:([a-z])\1?|[ivxl]{2,7})(?:\)\s*|\.\s+)(?=\w)", re.IGNORECASE)
# A label is a name such as "Week 1" before some words, or any text and a colon before a list.
_LABEL = re.compile(
    rf"{GROUP_NAME.pattern}(?::|(?<=\d)| [-–—]) +(?=[^\W\d]|[\"“])"
    r"|[^:\t]{1,60}: +(?=[^\s,;]+(?:[,;] *[^\s,;]+)+(?: and \S+)?$)"
)


class Lines:
    """`text[i]` is a trimmed line, or "" if that line is blank or has been set aside."""

    def __init__(self, text: str, reading: Reading) -> None:
        self.text: list[str] = []
        self.untrimmed = text[:_BLOCK].splitlines()[:SAMPLE]
        self._reading = reading
        self._set_aside: set[int] = set()
        start = filled = 0
        while start < len(text):
            reading.progress(Stage.LINES, start / len(text))
            line_end = _LINE_END.search(text, start + _BLOCK)
            end = line_end.end() if line_end else len(text)
            # One endless line is refused before it is cut up.
            reading.check_count(max(text.count(mark, start, end) for mark in " ,;\t") - 1)
            self._add(block := text[start:end].splitlines())
            filled += len(block) if all(block) else sum(map(bool, block))
            # The margins allow for a title and for double spacing.
            reading.check_count(max(filled - SAMPLE, len(self.text) // 3))
            start = end

    def _add(self, block: list[str]) -> None:
        if all_letters(block):
            self.text += block
            return
        for index, untrimmed in enumerate(block, len(self.text)):
            # A leading tab stays, since it may stand for an empty cell.
            self.text.append(line := untrimmed.lstrip(_PADDING).rstrip(_PADDING + "\t,;"))
            if not line or line[0].isalnum():
                continue
            if _COMMENT.match(line.lstrip()):
                self.set_aside(index, Reason.COMMENT)
            elif _RULE.fullmatch(line):
                self.set_aside(index, Reason.RULE)

    def drop_numbering(self) -> None:
        """If most lines have a number or a bullet, remove it, and set the other lines aside."""
        opening = self.opening()
        for style in _NUMBERING, _LETTERING:
            if most(map(style.match, opening)):
                self._reading.note("Ignored numbers or bullets", next(filter(style.match, opening)))
                for index, line in enumerate(self._reading.each(self.text, Stage.NUMBERING)):
                    if numbering := style.match(line):
                        self.text[index] = line[numbering.end() :]
                    else:
                        self.set_aside(index, Reason.TITLE)
                return

    def drop_labels(self) -> bool:
        """Remove the labels from lines such as "Week 1: cat, dog", and say if that was done."""
        if share(map(_LABEL.match, self.opening())) < 0.5:
            return False
        if self._reading.decide("The lines begin with", ["Headings", "Words"]) == "Words":
            return False
        for index, line in enumerate(self._reading.each(self.text, Stage.LABELS)):
            if label := _LABEL.match(line) or re.match("[^:]+: +", line):
                self._reading.skip(Reason.TITLE, label[0].rstrip(": "))
                self.text[index] = line[label.end() :]
        return True

    def set_aside(self, index: int, reason: Reason) -> None:
        if self.text[index]:
            self._reading.skip(reason, self.text[index])
            self.text[index] = ""
            if reason != Reason.RULE:
                self._set_aside.add(index)

    def group_starts(self) -> list[int]:
        """Return the places in `opening()` of the lines that follow a blank or a dividing line."""
        filled = self.filled()
        starts = [
            place
            for place, (above, line) in enumerate(pairwise(filled), 1)
            if not self._set_aside.issuperset(range(above + 1, line))
        ]
        # A file that is double spaced has no groups.
        return starts if len(starts) <= max(len(filled) / 2, 2) else []

    def filled(self) -> list[int]:
        """Return the places of the first SAMPLE lines that have text."""
        return list(islice(compress(count(), self.text), SAMPLE))

    def opening(self) -> list[str]:
        """Return the first SAMPLE lines that have text, cutting any long ones short."""
        return [self.text[index][:SAMPLE] for index in self.filled()]
