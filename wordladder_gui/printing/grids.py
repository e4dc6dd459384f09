"""Draws one puzzle's grid as strips: a heading, then a row of boxes for each word."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF

from ..engine.graph.instructions import read_row_text, row_text
from ..engine.ladder.pattern import Pattern
from ..engine.sheets.directions import YOUNGEST
from ..engine.sheets.editing import Part, Spot
from ..engine.sheets.printout import Printout
from ..engine.sheets.worksheet import Options
from ..engine.words.letters import capitals, runs_leftwards
from .drop_grids import drop_strips
from .marks import (
    BOX_GAP,
    MM,
    Box,
    Editable,
    Line,
    Strip,
    Style,
    Text,
    editable_paragraph,
    lines_at,
    paragraph,
    room_of,
    wrapped,
)
from .tree_grids import tree_boxes_across, tree_strip

_CLUE_GAP = 3 * MM
_LEAST_EMS, _MOST_EMS = 8, 16
_WIDEST_HEADING = 60 * MM
_SPARE_BOXES = 2
_OPEN_ROWS = 8
_START = "Start here"


@dataclass(frozen=True)
class GridStyle:
    """Holds what the grids on a sheet share. `pitch` is a box and the gap after it."""

    pitch: int
    clues: int
    """This is the length of the longest clue that stands beside a row."""
    options: Options
    has_numbers: bool = False
    smallest_type: int = 0
    padding: int = 0
    """This is the spare room on each side of a line between rungs."""

    def _type(self, usual: int, **look: bool) -> Style:
        size = max(usual, self.smallest_type)
        return Style(size, lower_case=bool(self.options.lower_case), **look)

    @property
    def heading(self) -> Style:
        return self._type(min(18 + self.pitch // 6, 68), bold=True)

    @property
    def small(self) -> Style:
        return self._type(min(18 + self.pitch // 9, 44), light=True)

    @property
    def clue(self) -> Style:
        return self._type(min(20 + self.pitch // 9, 56))

    def gutter(self, printout: Printout) -> float:
        """Return the room for the numbers of the rungs, which a ladder with clues has."""
        if printout.drop or printout.tree or not (self.has_numbers or printout.climbs):
            return 0
        return 0.65 * self.small.size * len(str(len(printout.puzzle.rows) - 1)) + 1.5 * MM

    @property
    def narrowest_clue(self) -> float:
        ems = min(max(self.clues / 5, _LEAST_EMS), _MOST_EMS)
        # Beside a young pupil's tall boxes, a clue has room for more lines.
        return _CLUE_GAP + ems * self.clue.size * (0.8 if self.options.lower_case else 1)


def boxes_across(printout: Printout) -> int:
    """Return the boxes in a row. If words may grow there are spare ones, to hide the lengths."""
    if printout.drop:
        return sum(printout.drop.lengths) + 2 * (len(printout.drop.lengths) - 1)
    if printout.tree:
        return math.ceil(tree_boxes_across(printout))
    puzzle = printout.puzzle
    words = (*map(str, puzzle.rows), *printout.answer)
    return max(map(len, words)) + (_SPARE_BOXES if any(row.is_open for row in puzzle.rows) else 0)


def width_wanted(printout: Printout, heading: str, style: GridStyle) -> float:
    grid = style.gutter(printout) + boxes_across(printout) * style.pitch - BOX_GAP
    words = max(style.heading.width_of(heading), style.small.width_of(length_of(printout))) + 1
    is_wordy = any(_under_the_grid(printout, style, 0))
    least = max(min(words, _WIDEST_HEADING), 1.5 * style.narrowest_clue * is_wordy)
    return max(grid + (style.narrowest_clue if style.clues and not printout.drop else 0), least)


def length_of(printout: Printout) -> str:
    """Return the number of steps in words, unless the reader is a child who follows the boxes."""
    return "" if printout.climbs or printout.age == YOUNGEST else printout.length


def sets_steps_apart(printout: Printout) -> bool:
    """Say whether each rung is ruled off, with its instruction in bold under its meaning."""
    return printout.has_steps and bool(printout.climbs or printout.age)


def heading_strip(
    heading: str, notes: Sequence[tuple[str, Spot | None]], style: GridStyle, width: float
) -> Strip:
    """Return a heading with notes under it. The heading itself is a way to edit the title."""
    marks = lines_at(heading, style.heading, 0, 0, width)
    on_heading, editables = room_of(marks), []
    for text, spot in notes:
        lines = lines_at(text, style.small, 0, room_of(marks).bottom(), width)
        marks += lines
        if spot:
            room = room_of(lines) | (on_heading if spot.part is Part.TITLE else QRectF())
            editables.append(Editable(spot, text, room))
    return Strip(room_of(marks).bottom() + 1.5 * MM, tuple(marks), tuple(editables))


def grid_strips(printout: Printout, style: GridStyle, width: float, number: int = 0) -> list[Strip]:
    """`number` is the puzzle's place on its sheet, counting from 0."""
    pitch = min(style.pitch, (width + BOX_GAP) / boxes_across(printout))
    if printout.drop:
        return drop_strips(printout, printout.drop, pitch, style.clue, number)
    if printout.tree:
        return [tree_strip(printout, pitch, style.clue)]
    return _Ladder(printout, number, style, width).strips()


def row_strips(printout: Printout, style: GridStyle, width: float, number: int = 0) -> list[Strip]:
    """Return the grid, and the lists that go under it."""
    strips = grid_strips(printout, style, width, number)
    for heading, texts in _under_the_grid(printout, style, number):
        strips += [Strip(2 * MM), *paragraph(heading, replace(style.clue, bold=True), width)]
        for label, text, spot in texts:
            strips.append(Strip(MM))
            if spot:
                strips += editable_paragraph(spot, text, style.clue, width, label)
            else:
                strips += paragraph(text, style.clue, width)
    return strips


def _under_the_grid(
    printout: Printout, style: GridStyle, number: int
) -> Iterator[tuple[str, list[tuple[str, str, Spot | None]]]]:
    """Yield each list's heading, with a label, a text and any spot for each of its lines."""
    clueing = printout.puzzle.clueing
    if clueing.loose:
        homes = printout.clue_homes or range(len(printout.puzzle.rows))
        loose = zip(clueing.loose_texts, clueing.loose_rows, strict=False)
        yield (
            "Clues, in any order",
            [
                (_letter(n), clue, Spot(Part.CLUE, number, homes[row]))
                for n, (clue, row) in enumerate(loose)
            ],
        )
    if clueing.ends:
        ends = "", with_capital(clueing.ends), Spot(Part.ENDS_CLUE, number)
        yield "The first and last words together", [ends]
    if printout.drop and printout.drop.column_clues:
        yield (
            "Down the columns",
            [
                (_letter(n), clue, Spot(Part.COLUMN_CLUE, number, n))
                for n, clue in enumerate(printout.drop.column_clues)
                if clue
            ],
        )
    if printout.has_bank and printout.word_bank:
        bank = "   ".join(map(capitals, printout.word_bank))
        yield "Word bank", [("", style.clue.cased(bank, printout.capitalised), None)]


def _letter(place: int) -> str:
    return f"{chr(ord('A') + place)}.  "


def with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]


class _Ladder:
    def __init__(self, printout: Printout, number: int, style: GridStyle, width: float) -> None:
        self.printout, self.number, self.style, self.width = printout, number, style, width
        self.left, self.boxes = style.gutter(printout), boxes_across(printout)
        # A word too long for the page runs on to more lines, so that its boxes stay big enough.
        lines = math.ceil(self.boxes / max((width - self.left + BOX_GAP) // style.pitch, 1))
        self.boxes_a_line = math.ceil(self.boxes / lines)
        self.grid_width = self.boxes_a_line * style.pitch - BOX_GAP
        self.runs_leftwards = runs_leftwards("".join((str(printout.puzzle), *printout.answer)))
        self.climbs = style.options.from_bottom or printout.climbs
        self.sets_steps_apart = sets_steps_apart(printout)

    def strips(self) -> list[Strip]:
        printout, puzzle = self.printout, self.printout.puzzle
        written = printout.written if len(printout.written) == len(puzzle.rows) else puzzle.rows
        strips = [self._strip(row, entry) for row, entry in enumerate(written)]
        if puzzle.rungs is None:
            height = _OPEN_ROWS * self.style.pitch
            strips.insert(1, Strip(height, (Box(self.left, 0, self.grid_width, height - BOX_GAP),)))
        strips = strips[::-1] if self.climbs else strips
        if not self.sets_steps_apart:
            return strips
        padding = self.style.padding
        line = Strip(2 * padding + BOX_GAP, (Line(0, padding, self.width, padding),))
        return [each for strip in strips for each in (line, strip)][1:]

    def _strip(self, row: int, entry: Pattern) -> Strip:
        rows, pitch = self.printout.puzzle.rows, self.style.pitch
        boxes = self._boxes(row, entry)
        lines, editables = self._clue(row, boxes[-1].y + pitch - BOX_GAP)
        height = max(boxes[-1].y + pitch, room_of(lines).bottom() + BOX_GAP)
        height += 2 * MM if self.boxes_a_line < self.boxes else 0
        marks: list[Box | Text | Line] = [*boxes, *lines]
        if self.left and row and (row < len(rows) - 1 or not rows[row].word):
            figures = replace(self.style.small, bold=self.printout.climbs)
            left = self.left - 1.5 * MM - figures.width_of(str(row))
            marks.append(Text(str(row), figures, left, 0, pitch - BOX_GAP))
        if self.printout.climbs and not (row or lines):
            left = self.left + self.grid_width + _CLUE_GAP
            if left + self.style.small.width_of(_START) < self.width:
                marks.append(Text(_START, self.style.small, left, 0, pitch - BOX_GAP))
        return Strip(height, tuple(marks), tuple(editables))

    def _boxes(self, row: int, pattern: Pattern) -> list[Box]:
        """Return a box for each letter, then one long box if the word may be any length."""
        pitch, side = self.style.pitch, self.style.pitch - BOX_GAP
        boxes, style, given = [], self.style.clue, self.printout.puzzle.rows[row]
        is_a_name = any(
            word in self.printout.capitalised for word in self.printout.answer[row:][:1]
        )
        for place in range(len(pattern.letters) + pattern.is_open):
            line, column = divmod(place, self.boxes_a_line)
            x, y = column * pitch, line * pitch
            if place == len(pattern.letters):
                boxes.append(Box(x, y, self.grid_width - x, side))
            else:
                letter, is_written = (
                    style.face(str(pattern), place, is_a_name),
                    not given.letter(place),
                )
                boxes.append(
                    Box(x, y, side, side, letter, bool(given.word), is_written, style.lower_case)
                )
        if self.runs_leftwards:
            boxes = [replace(box, x=self.grid_width - box.x - box.width) for box in boxes]
        return [replace(box, x=self.left + box.x) for box in boxes]

    def _texts(self, row: int) -> list[tuple[Part, str, Style]]:
        """Return the row's clue. For a child it is in two parts, with the instruction bold."""
        puzzle, style = self.printout.puzzle, self.style.clue
        text = puzzle.clueing.fixed_texts[row]
        meaning, step, _ = read_row_text(text)
        wording = dict(self.printout.wordings).get(row)
        if self.sets_steps_apart and puzzle.clueing.step_into(row):
            step = with_capital(wording or style.cased(step))
            return [
                (Part.MEANING, with_capital(meaning), style),
                (Part.STEP, step, replace(style, bold=True)),
            ]
        text = row_text(meaning, wording) if wording else text
        may_be_hidden = self.style.options.first_word_only and row == len(puzzle.rows) - 1
        is_wanted = (row in puzzle.rows_for_clues or may_be_hidden) and not puzzle.row_clues[row]
        return [(Part.CLUE, with_capital(text), style)] if text or is_wanted else []

    def _clue(self, row: int, tall: float) -> tuple[list[Text], list[Editable]]:
        """Set the clue beside boxes of this height, or else below. An empty one is on the boxes."""
        right, texts = self.left + self.grid_width, self._texts(row)
        beside = self.width - right >= self.style.narrowest_clue - 1
        left = right + _CLUE_GAP if beside else self.left
        count = sum(len(wrapped(text, style, self.width - left)) for _, text, style in texts)
        top = max(0, (tall - count * self.style.clue.line_height) / 2) if beside else tall + BOX_GAP
        marks, editables = [], []
        for part, text, style in texts:
            lines = lines_at(text, style, left, top, self.width - left)
            top += len(lines) * style.line_height
            marks += lines
            room = room_of(lines) if lines else QRectF(self.left, 0, self.grid_width, tall)
            editables.append(Editable(Spot(part, self.number, row), text, room))
        return marks, editables
