"""Checks a reading against its text. It is sure only if every line is accounted for."""

import re
import textwrap
from collections.abc import Sequence
from itertools import pairwise

from ...words.letters import capitals, is_word, typed_tiles
from ...words.phrases import counted, joined
from .layout import Grid, is_heading
from .lines import Line
from .parts import Part, Parts
from .prose import is_about_step, is_label, pairs_in, standing_out
from .result import Reading
from .rows import closed_up
from .talk import has_loose_end, strange_words
from .tidying import is_markup

MOST_NAMED = 3
_LONGEST_QUOTE = 50
_LONGEST_TITLE = 6
# A sentence that names the ends may use a few words of its own, such as "Drive PIG into STY".
_MOST_STRANGE_WORDS = 2
_LEFT_OF_LAYOUT = re.compile(
    r"^[^\w\"“‘'£$]|(?:^\w?|\s)\d+\w?[.):]\s|^\w[.)] |[→|\t=]|>$|\(\d[\d, -]*\)|"
    r"\b(?:clues?|answers?|ladder)\b",
    re.I,
)


def quoted(texts: Sequence[str]) -> str:
    """Return the first few texts, shortened and in quotation marks, and a count of the rest."""
    short = (textwrap.shorten(text, _LONGEST_QUOTE, placeholder="…") for text in texts[:MOST_NAMED])
    more = [counted(len(texts) - MOST_NAMED, "more line")] if texts[MOST_NAMED:] else []
    return joined([*(f"“{text.removesuffix('.')}”" for text in short), *more])


def check_ignored(reading: Reading, lines: list[Line], parts: Parts) -> None:
    """Name the lines that were ignored, and doubt the reading if one of them might matter."""
    known = reading.words
    sorted_as = {number: line for line in lines for number in line.sources}
    used = [each.number for each in reading.lines.values() if each.part is not Part.IGNORED]
    named, doubted = [], []
    for number, text, part, _ in list(reading.lines.values()):
        line = sorted_as.get(number)
        if part is not Part.IGNORED or parts.get(number) is Part.IGNORED:
            continue
        if line is None and (is_markup(text) or len(text.strip()) < 3 or not text.strip("=`~ ")):
            continue
        if line and is_heading(line.text) and not has_loose_end(line.text, known):
            continue
        named.append(text)
        is_title = (
            line is lines[0]
            and len(text.split()) <= _LONGEST_TITLE
            and not text.endswith(".")
            and is_word(reading.rows[0])
            and not any(reading.clues[:1])
        )
        could_be_row = line is None or line.rows or min(used, default=0) < number < max(used)
        if (
            number in parts
            or (could_be_row and not text.rstrip().endswith(":"))
            or has_loose_end(line.text if line else text, known)
            or (strange_words(text, known) and not is_title)
            or (line and _is_lone_row(line, known))
        ):
            doubted.append(number)
    if doubted:
        texts = [reading.lines[number].text for number in doubted]
        reading.doubt(f"Ignored {quoted([*dict.fromkeys(texts + named)])}.", doubted)
    elif named:
        reading.note(f"Ignored {quoted(named)}.")


def _is_lone_row(line: Line, known: list[str]) -> bool:
    return line.text.isalpha() and any(abs(len(line.text) - len(word)) < 2 for word in known)


def check_prose(reading: Reading, prose: list[Line]) -> None:
    """Doubt a sentence that gave an end or a rule, if it says more than was understood."""
    known = reading.words
    for line in prose:
        if line.part is not Part.WORD and (
            has_loose_end(line.text, known)
            or len(strange_words(line.text, known)) > _MOST_STRANGE_WORDS
        ):
            reading.doubt(f"Read only part of {quoted([line.text])}.", line.sources)
        elif re.search(r"\w rungs\b", line.text) and len({*map(is_word, reading.rows)}) > 1:
            reading.doubt("Took “rungs” for the words between the ends.", line.sources)


def check_rows(reading: Reading, grid: Grid) -> None:
    """Doubt a row's line if it holds more than the row and its clue."""
    known = reading.words
    for place, (line, clue) in enumerate(zip(grid.lines, grid.clues, strict=True)):
        if line.part or not line.rows:
            continue
        if line.beside and not clue and not is_label(line.beside):
            # A remark on the first row tells of the step after it, so the last may hide a word.
            named = {typed_tiles(word[0]) for word in standing_out(line.beside)}
            is_partial = not place or bool(named.difference(known))
        else:
            rest = closed_up(line.text).replace(line.beside, " ", bool(line.beside))
            rest = re.sub(r"\S*[_?.*-]{2}\S*|\S*[_?]\w\S*|\bx{3,}\b|\b\d+[.)]|\(.\W+.\)", " ", rest)
            rest = "" if len(line.rows) == 1 and not line.beside else rest
            strange = [word for word in strange_words(rest, known) if len(word) > 1]
            is_partial = bool(strange) or (len(line.rows) < 3 and has_loose_end(rest, known))
        if is_partial:
            partial = quoted([reading.lines[line.sources[0]].text])
            reading.doubt(f"Read only part of {partial}.", line.sources)
    lone = [line for line in grid.lines if line.text.isalpha() and is_word("".join(line.rows))]
    odd = [line for line in lone if line.text.istitle() and not line.part]
    if odd and len(odd) < len(lone) and not is_word("".join(reading.rows)):
        texts = quoted([line.text for line in odd])
        reading.doubt(f"Took {texts} for a word, not a clue.", odd[0].sources)


def check_clues(reading: Reading, parts: Parts) -> None:
    """Doubt a clue that looks like something else."""
    known = reading.words
    used = [each for each in reading.lines.values() if each.part is not Part.IGNORED]
    clues = [*filter(None, reading.clues)]
    all_have_blanks = all("__" in clue for clue in clues) and len(clues) > 1
    is_instructed = all(re.search(r"letter|vowel|\b[A-Z]\b", clue) for clue in clues)
    for row, clue in zip(reading.rows, reading.clues, strict=True):
        numbers = [each.number for each in used if clue in each.text]
        if not clue or any(number in parts for number in numbers):
            continue
        is_repeated = is_word(row) and clues.count(clue) > 1
        is_bare_talk = is_repeated or (" " in clue and not strange_words(clue, ()))
        loud = [word[0] for word in standing_out(clue) if word[0].isupper()]
        if (
            _LEFT_OF_LAYOUT.search(clue)
            or all_have_blanks
            or (len(clues) > 1 and all(re.match(r"\w+:", each) for each in clues))
            or (is_about_step(clue) and not is_instructed)
            or any(len(word) in map(len, known) for word in loud)
            or (is_bare_talk and not is_about_step(clue))
            or (is_word(row) and re.search(rf"\bletter|\b{re.escape(row)}\b", clue, re.I)
                and not is_about_step(clue))
        ):  # fmt: skip
            whose = f" to {capitals(row)}" if is_word(row) else ""
            reading.doubt(f"Took {quoted([clue])} for a clue{whose}.", numbers)


def check_list(reading: Reading, lines: list[Line]) -> None:
    """Doubt lines whose numbers, bullets or lengths do not bear out the rows made from them."""
    marks = [reading.lines.get(line.sources[0]) for line in lines]
    used = [
        (line, mark)
        for line, mark in zip(lines, marks, strict=True)
        if mark and mark.part in (Part.WORD, Part.BLANK, Part.CLUE) and not line.part
    ]
    clues = [line for line, mark in used if mark.part is Part.CLUE and line.text in reading.clues]
    are_listed = any(line.is_listed for line in clues)
    are_numbered = any(line.number is not None for line in clues)
    for line in clues:
        if (are_listed and not line.is_listed) or (are_numbered and line.number is None):
            reading.doubt(f"Took {quoted([line.text])} for a clue of its own.", line.sources)
    if clues and clues[-1].text == reading.clues[-1] and is_word(reading.rows[-1]):
        last, word = clues[-1], capitals(reading.rows[-1])
        if is_about_step(last.text):
            reading.doubt(f"Took {quoted([last.text])} for the step into {word}.", last.sources)
    lengths = {len(row) for row in reading.rows}
    for line, mark in used:
        is_pair = len(line.rows) == 2 or pairs_in(line.text)
        if line.letters and mark.part is Part.WORD and (is_pair or line.letters not in lengths):
            reading.doubt(f"Ignored the number in {quoted([mark.text])}.", line.sources)
    numbered = [line for line, _ in used if line.number is not None]
    numbers = [line.number or 0 for line in numbered]
    # The rows and their clues may each be numbered, one list after the other.
    is_in_turn = all(b == a + 1 or (b <= 2 and a > b + 1) for a, b in pairwise(numbers))
    if any(a.sources > b.sources for a, b in pairwise(numbered)):
        reading.doubt("Read the lines from the foot upwards, as they are numbered.")
    elif not (is_in_turn or is_word("".join(reading.rows))):
        reading.doubt("The lines are not numbered in turn, and were read as they come.")
