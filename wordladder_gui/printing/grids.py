"""Draws one puzzle's grid as strips: a heading, then a row of boxes for each word."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..engine.clues.clueing import Clueing
from ..engine.ladder.pattern import Pattern
from ..engine.maker.printout import Printout
from ..engine.words.letters import face, runs_leftwards
from .marks import MM, Box, Strip, Style, Text, paragraph, wrapped

BOX_GAP = 8
_CLUE_GAP = 3 * MM
_NARROWEST_CLUE = 25 * MM
_CLUE_AREA = 32 * MM * 10 * MM
_CLUE_WIDTH_IN_EMS = 9
_SMALLEST_CLUE_SIZE = 24
_WIDEST_HEADING = 60 * MM
_SPARE_BOXES = 2
_OPEN_ROWS = 8


@dataclass(frozen=True)
class GridStyle:
    """What the grids on a sheet share. `pitch` is a box and the gap after it."""

    pitch: int
    clues: bool

    @property
    def heading(self) -> Style:
        return Style(min(14 + self.pitch // 5, 46), bold=True)

    @property
    def small(self) -> Style:
        return Style(min(14 + self.pitch // 7, 36), light=True)

    def clue(self, width: float) -> Style:
        return Style(min(14 + self.pitch // 7, 38, int(width / _CLUE_WIDTH_IN_EMS)))

    @property
    def narrowest_clue(self) -> float:
        """A taller row holds more lines, so they may be shorter."""
        return _CLUE_GAP + max(_NARROWEST_CLUE, _CLUE_AREA / self.pitch)


def boxes_across(printout: Printout) -> int:
    """Where words may grow, every row has room to spare, so no length is given away."""
    puzzle = printout.puzzle
    words = (*map(str, puzzle.rows), *printout.answer)
    return max(map(len, words)) + (_SPARE_BOXES if puzzle.rules.lengths_vary else 0)


def width_wanted(printout: Printout, heading: str, style: GridStyle) -> float:
    grid = boxes_across(printout) * style.pitch - BOX_GAP
    words = max(style.heading.width_of(heading), style.small.width_of(printout.length)) + 1
    return max(grid + (style.narrowest_clue if style.clues else 0), min(words, _WIDEST_HEADING))


def heading_strip(heading: str, note: str, style: GridStyle, width: float) -> Strip:
    marks, top = [], 0
    for text, type_style in (heading, style.heading), (note, style.small):
        for line in wrapped(text, type_style, width):
            marks.append(Text(line, type_style, 0, top, type_style.line_height))
            top += type_style.line_height
    return Strip(top + 1.5 * MM, tuple(marks))


def row_strips(printout: Printout, style: GridStyle, width: float) -> list[Strip]:
    puzzle, boxes = printout.puzzle, boxes_across(printout)
    # A word too long for the page runs on to more lines, so that its boxes stay big enough.
    lines = math.ceil(boxes / ((width + BOX_GAP) // style.pitch))
    row = _Row(style, width, boxes, math.ceil(boxes / lines), runs_leftwards(str(puzzle)))
    strips = [
        row.strip(pattern, clue, heavy=bool(pattern.word) and number in (0, len(puzzle.rows) - 1))
        for number, (pattern, clue) in enumerate(
            zip(puzzle.rows, puzzle.clueing.fixed, strict=True)
        )
    ]
    if puzzle.rungs is None:
        height = _OPEN_ROWS * style.pitch
        strips.insert(1, Strip(height, (Box(0, 0, row.grid_width, height - BOX_GAP),)))
    for line in _under_the_grid(puzzle.clueing):
        strips += [Strip(MM), *paragraph(line, style.clue(width), width)]
    return strips


def _under_the_grid(clueing: Clueing) -> Iterator[str]:
    if clueing.loose:
        yield "The clues, in any order:"
        yield from (f"• {clue}" for clue in clueing.loose)
    if clueing.ends:
        yield f"The first and last words together: {clueing.ends}"


@dataclass(frozen=True)
class _Row:
    style: GridStyle
    width: float
    boxes: int
    boxes_a_line: int
    runs_leftwards: bool

    @property
    def grid_width(self) -> float:
        return self.boxes_a_line * self.style.pitch - BOX_GAP

    def strip(self, pattern: Pattern, clue: str = "", *, heavy: bool = False) -> Strip:
        boxes = self._boxes(pattern, heavy)
        bottom = boxes[-1].y + self.style.pitch
        lines, height = self._clue(clue[:1].upper() + clue[1:], bottom)
        after = 2 * MM if self.boxes_a_line < self.boxes else 0
        return Strip(height + after, (*boxes, *lines))

    def _boxes(self, pattern: Pattern, heavy: bool) -> list[Box]:
        """A box for each letter, then one long box if the word may be any length."""
        pitch, side = self.style.pitch, self.style.pitch - BOX_GAP
        boxes = []
        for place in range(len(pattern.letters) + pattern.is_open):
            line, column = divmod(place, self.boxes_a_line)
            x, y = column * pitch, line * pitch
            if place == len(pattern.letters):
                boxes.append(Box(x, y, self.grid_width - x, side))
            else:
                boxes.append(Box(x, y, side, side, face(str(pattern), place), heavy))
        if self.runs_leftwards:
            return [replace(box, x=self.grid_width - box.x - box.width) for box in boxes]
        return boxes

    def _clue(self, clue: str, bottom: float) -> tuple[Sequence[Text], float]:
        """Its lines, beside the boxes or else below them, and the height of the whole row."""
        beside = self.width - self.grid_width >= self.style.narrowest_clue
        left = self.grid_width + _CLUE_GAP if beside else 0
        style = self.style.clue(self.width - left)
        lines = wrapped(clue, style, self.width - left)
        if beside and len(lines) * style.line_height > bottom:
            # Smaller type, rather than a gap in the grid.
            style = Style(_SMALLEST_CLUE_SIZE)
            lines = wrapped(clue, style, self.width - left)
        tall = len(lines) * style.line_height
        top = max(0, (bottom - BOX_GAP - tall) / 2) if beside else bottom
        texts = [
            Text(line, style, left, top + number * style.line_height, style.line_height)
            for number, line in enumerate(lines)
        ]
        return texts, max(bottom, top + tall + BOX_GAP) if lines else bottom
