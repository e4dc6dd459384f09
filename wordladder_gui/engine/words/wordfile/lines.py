"""A text as trimmed lines, without its comments, dividing lines and numbering."""

import re
from itertools import compress, count, islice

from ..letters import fold
from .cells import GROUP_NAME, NUMBER, SAMPLE, all_letters, holds_word, is_capitalised, most
from .reading import Reading, Reason, Stage

TITLE_LINES = 10
_PREAMBLE_LINES = 200
_BLOCK = 65_536
_LINE_END = re.compile(r"\r\n?|\n")
# "#," begins a header of row numbers, and "#N/A" or "#REF!" is a spreadsheet's error.
_COMMENT = re.compile(r"#(?![,;\t]\w|N/A|[A-Z/0]+[!?])|//|%|;;; |; [^;]*$|-- |/\*.*\*/$|```")
_RULE = re.compile(r"[-=_*~—|:+ ]{3,}")
# With the spaces go the invisible characters left by pasting and by joining files.
_PADDING = " \xa0\u2009\u202f\u3000\u200b\u200e\u200f\ufeff\x1a"
_NUMBERING = re.compile(
    rf"\t*(?:(?:{NUMBER} +)+|\d+[.)]|[-*+–—] +(?:\[[ xX]\] +)?|[-•◦▪·●☐] *)(?=[^\W\d]|[\"'“‘])"
)
_LETTERING = re.compile(r"\t*\(?(?:([a-z])\1?|[ivxl]{2,7})(?:\)\s*|\.\s+)(?=\w)", re.IGNORECASE)
_LABELLED = re.compile(r"([^:,\t]{1,60}): +(?=[^\s,]+(?:, *[^\s,]+){2})")
_NUMBERED_LABEL = re.compile(r"(([^\W\d]+) \d+)(?::| [-–—])? +(?=[^\W\d])")
# The gap in "1. cat  2. dog", from a list printed in columns.
_NUMBERED_GAP = re.compile(r"(?<!\d)(\d{1,7}[.)] ?[^\W\d_]+)[ \t,;]+(?=\d{1,7}[.)] ?[^\W\d])")


def _is_sound(label: str, rest: str) -> bool:
    """As in "ai: rain, tail", from a phonics sheet."""
    words = fold(rest).replace(",", " ").split()
    return len(words) > 1 and all(fold(label).strip("-") in word for word in words)


class Lines:
    """`text[i]` is a line, or "" if that is blank or has been set aside."""

    def __init__(self, text: str, reading: Reading, separator: str = "") -> None:
        self.text: list[str] = []
        self.separator = separator
        self.untrimmed = text[:_BLOCK].splitlines()[:SAMPLE]
        self._reading = reading
        self._set_aside: set[int] = set()
        self._rules: list[int] = []
        in_columns = sum(bool(_NUMBERED_GAP.match(line.lstrip())) for line in self.untrimmed)
        start = filled = 0
        while start < len(text):
            reading.progress(Stage.LINES, start / len(text))
            line_end = _LINE_END.search(text, start + _BLOCK)
            end = line_end.end() if line_end else len(text)
            # One endless line is refused before it is cut up.
            reading.check_count(max(text.count(mark, start, end) for mark in " ,;\t") - 1)
            part = _NUMBERED_GAP.sub("\\1\n", text[start:end]) if in_columns else text[start:end]
            self._add(block := part.splitlines())
            filled += len(block) if all(block) else sum(map(bool, block))
            # The margins allow for a title and for double spacing.
            reading.check_count(max(filled - SAMPLE, len(self.text) // 3))
            start = end
        self._drop_ruled_titles()
        # A declared comma, semicolon or tab was trimmed with its line, and is found as usual.
        if declared := re.fullmatch(r'"?sep=(.?)"?', "".join(self.opening()[:1]), re.IGNORECASE):
            self.separator = declared[1]
            self.set_aside(self.filled()[0], Reason.HEADER)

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
                self._rules.append(index)
                self.set_aside(index, Reason.RULE)

    def _drop_ruled_titles(self) -> None:
        """Underlined headings, and opening paragraphs that end in a dividing line."""
        for rule in self._rules:
            heading = self.text[rule - 1] if rule else ""
            opens_group = rule < 2 or not self.text[rule - 2]
            # A ruled row with bars in it is a table's header.
            if heading and opens_group and "|" not in heading and any(self.text[rule : rule + 4]):
                self.set_aside(rule - 1, Reason.TITLE)
            elif rule <= _PREAMBLE_LINES:
                is_prose = most(line.count(" ") > 2 for line in self.text[:rule] if line)
                if is_prose and most(map(holds_word, self.opening(rule))):
                    for index in range(rule):
                        self.set_aside(index, Reason.TITLE)

    def drop_numbering(self) -> None:
        """Where most lines have a number, a letter or a bullet, those without are headings."""
        opening = self.opening(self.body_start())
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
        """From lines such as "Week 1: cat, dog, cow", though not "big: large, huge, vast"."""
        self._give_labels_colons()
        opening = self.opening(self.body_start())
        are_words = []
        for line in opening:
            label, colon, rest = line.partition(": ")
            if colon and _is_sound(label, rest):
                are_words.append(False)
            elif _LABELLED.match(line) or (colon and GROUP_NAME.fullmatch(fold(label))):
                are_words.append(holds_word(label) and not is_capitalised(label))
        if len(are_words) * 2 <= len(opening):
            return False
        options = ["Headings", "Words"]
        likeliest = options[len(opening) > 1 and most(are_words)]
        if self._reading.decide("The lines begin with", options, likeliest) == "Words":
            return False
        for index, line in enumerate(self._reading.each(self.text, Stage.NUMBERING)):
            label, colon, rest = line.partition(": ")
            if colon:
                self._reading.skip(Reason.TITLE, label)
                self.text[index] = rest
        return True

    def _give_labels_colons(self) -> None:
        """Where most lines begin alike, as "Week 1 cat dog" and "Week 2 - cow, pig" do."""
        opening = self.opening(self.body_start())
        names = [fold(found[2]) for found in map(_NUMBERED_LABEL.match, opening) if found]
        if len(set(names)) == 1 and len(names) > max(len(opening) / 2, 1):
            for index, line in enumerate(self._reading.each(self.text, Stage.NUMBERING)):
                if (found := _NUMBERED_LABEL.match(line)) and fold(found[2]) == names[0]:
                    self.text[index] = f"{found[1]}: {line[found.end() :]}"

    def body_start(self) -> int:
        """Where to start judging the layout, so that a title has no say in it."""
        filled, texts = self.filled(), self.opening()
        for size in range(1, min(TITLE_LINES, len(filled) - 1) + 1):
            top, rest = texts[:size], texts[size:]
            cells = re.split(r" *[,;\t] *", top[-1])[:TITLE_LINES]
            if len(cells) > 2 and all(map(holds_word, cells)) and not is_capitalised(cells[1]):
                return filled[size - 1]
            if self.is_blank(filled[size - 1] + 1) and size <= len(rest):
                return filled[size]
            if all(map(is_capitalised, top)) and not any(map(is_capitalised, rest)):
                return filled[size]
        return 0

    def set_aside(self, index: int, reason: Reason) -> None:
        if self.text[index]:
            self._reading.skip(reason, self.text[index])
            self.text[index] = ""
            self._set_aside.add(index)

    def is_blank(self, index: int) -> bool:
        inside = 0 <= index < len(self.text)
        return inside and not self.text[index] and index not in self._set_aside

    def filled(self) -> list[int]:
        """The places of the opening lines that are not empty."""
        return list(islice(compress(count(), self.text), SAMPLE))

    def opening(self, start: int = 0) -> list[str]:
        return [self.text[index][:SAMPLE] for index in self.filled() if index >= start]
