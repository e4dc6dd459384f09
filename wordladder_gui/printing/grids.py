"""Draws one puzzle's grid as strips: a heading, then a row of boxes for each word."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..engine.ladder.pattern import Pattern
from ..engine.maker.printout import Printout
from ..engine.maker.worksheet import Options
from ..engine.words.letters import capitals, face, runs_leftwards
from .drop_grids import drop_strips
from .marks import BOX_GAP, MM, Box, Strip, Style, Text, paragraph, wrapped
from .tree_grids import tree_boxes_across, tree_strip

_CLUE_GAP = 3 * MM
_LEAST_EMS, _MOST_EMS = 8, 16
LARGE_PRINT = 57
"""This size is 16 point."""
_WIDEST_HEADING = 60 * MM
_SPARE_BOXES = 2
_OPEN_ROWS = 8


@dataclass(frozen=True)
class GridStyle:
    """Holds what the grids on a sheet share. `pitch` is a box and the gap after it."""

    pitch: int
    clues: int
    """This is the length of the longest clue that stands beside a row."""
    options: Options

    def _size(self, usual: int) -> int:
        return max(usual, LARGE_PRINT) if self.options.large_print else usual

    @property
    def heading(self) -> Style:
        return Style(self._size(min(18 + self.pitch // 6, 68)), bold=True)

    @property
    def small(self) -> Style:
        return Style(self._size(min(18 + self.pitch // 9, 44)), light=True)

    @property
    def clue(self) -> Style:
        return Style(self._size(min(20 + self.pitch // 9, 56)))

    @property
    def narrowest_clue(self) -> float:
        return _CLUE_GAP + min(max(self.clues / 5, _LEAST_EMS), _MOST_EMS) * self.clue.size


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
    grid = boxes_across(printout) * style.pitch - BOX_GAP
    words = max(style.heading.width_of(heading), style.small.width_of(printout.length)) + 1
    is_wordy = any(_under_the_grid(printout, style.options))
    least = max(min(words, _WIDEST_HEADING), 1.5 * style.narrowest_clue * is_wordy)
    return max(grid + (style.narrowest_clue if style.clues and not printout.drop else 0), least)


def heading_strip(heading: str, note: str, style: GridStyle, width: float) -> Strip:
    marks, top = [], 0
    for text, type_style in (heading, style.heading), (note, style.small):
        for line in wrapped(text, type_style, width):
            marks.append(Text(line, type_style, 0, top, type_style.line_height))
            top += type_style.line_height
    return Strip(top + 1.5 * MM, tuple(marks))


def row_strips(printout: Printout, style: GridStyle, width: float) -> list[Strip]:
    pitch = min(style.pitch, (width + BOX_GAP) / boxes_across(printout))
    if printout.drop:
        strips = drop_strips(printout, printout.drop, pitch, style.clue)
    elif printout.tree:
        strips = [tree_strip(printout, pitch)]
    else:
        strips = _ladder_strips(printout, style, width)
    for heading, texts in _under_the_grid(printout, style.options):
        strips += [Strip(2 * MM), *paragraph(heading, replace(style.clue, bold=True), width)]
        for line in texts:
            strips += [Strip(MM), *paragraph(line, style.clue, width)]
    return strips


def _ladder_strips(printout: Printout, style: GridStyle, width: float) -> list[Strip]:
    puzzle, boxes = printout.puzzle, boxes_across(printout)
    # A word too long for the page runs on to more lines, so that its boxes stay big enough.
    lines = math.ceil(boxes / ((width + BOX_GAP) // style.pitch))
    leftwards = runs_leftwards("".join((str(puzzle), *printout.answer)))
    row = _Row(style, width, boxes, math.ceil(boxes / lines), leftwards)
    written = printout.written if len(printout.written) == len(puzzle.rows) else puzzle.rows
    strips = [
        row.strip(given, entry, clue)
        for given, entry, clue in zip(puzzle.rows, written, puzzle.clueing.fixed_texts, strict=True)
    ]
    if puzzle.rungs is None:
        height = _OPEN_ROWS * style.pitch
        strips.insert(1, Strip(height, (Box(0, 0, row.grid_width, height - BOX_GAP),)))
    return strips[::-1] if style.options.from_bottom else strips


def _under_the_grid(printout: Printout, options: Options) -> Iterator[tuple[str, list[str]]]:
    clueing = printout.puzzle.clueing
    if clueing.loose:
        lettered = [f"{chr(ord('A') + n)}.  {clue}" for n, clue in enumerate(clueing.loose_texts)]
        yield "Clues, in any order", lettered
    if clueing.ends:
        yield "The first and last words together", [clueing.ends[:1].upper() + clueing.ends[1:]]
    columns = zip("ABCDE", printout.drop.column_clues if printout.drop else (), strict=False)
    if down := [f"{letter}.  {clue}" for letter, clue in columns if clue]:
        yield "Down the columns", down
    if options.word_bank and printout.word_bank:
        yield "Word bank", ["   ".join(map(capitals, printout.word_bank))]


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

    def strip(self, given: Pattern, entry: Pattern, clue: str) -> Strip:
        boxes = self._boxes(given, entry)
        bottom = boxes[-1].y + self.style.pitch
        lines, height = self._clue(clue[:1].upper() + clue[1:], bottom)
        after = 2 * MM if self.boxes_a_line < self.boxes else 0
        return Strip(height + after, (*boxes, *lines))

    def _boxes(self, given: Pattern, pattern: Pattern) -> list[Box]:
        """Return a box for each letter, then one long box if the word may be any length."""
        pitch, side = self.style.pitch, self.style.pitch - BOX_GAP
        boxes = []
        for place in range(len(pattern.letters) + pattern.is_open):
            line, column = divmod(place, self.boxes_a_line)
            x, y = column * pitch, line * pitch
            if place == len(pattern.letters):
                boxes.append(Box(x, y, self.grid_width - x, side))
            else:
                letter, is_written = face(str(pattern), place), not given.letter(place)
                boxes.append(Box(x, y, side, side, letter, bool(given.word), is_written))
        if self.runs_leftwards:
            return [replace(box, x=self.grid_width - box.x - box.width) for box in boxes]
        return boxes

    def _clue(self, clue: str, bottom: float) -> tuple[Sequence[Text], float]:
        """Return the clue's lines, beside the boxes or else below, and the whole row's height."""
        beside = self.width - self.grid_width >= self.style.narrowest_clue
        left = self.grid_width + _CLUE_GAP if beside else 0
        style = self.style.clue
        lines = wrapped(clue, style, self.width - left)
        tall = len(lines) * style.line_height
        top = max(0, (bottom - BOX_GAP - tall) / 2) if beside else bottom
        texts = [
            Text(line, style, left, top + number * style.line_height, style.line_height)
            for number, line in enumerate(lines)
        ]
        return texts, max(bottom, top + tall + BOX_GAP) if lines else bottom
