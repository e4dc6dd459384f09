"""Lays puzzles out on pages, with their answers on pages of their own."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtGui import QPageSize

from ..engine import BadInput
from ..engine.maker.printout import Printout, instructions
from ..engine.words.letters import capitals
from .grids import BOX_GAP, GridStyle, heading_strip, row_strips, width_wanted
from .marks import MM, Page, Strip, Style, Text, height_of, paragraph

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
LONGEST_TITLE = 1000
SMALLEST_BOX = 9 * MM

_LARGEST_BOX = 18 * MM
_MARGIN = 14 * MM
_FOOT = 4 * MM
_COLUMN_GAP = 7 * MM
_BAND_GAP = 5 * MM
_ROOMY_BAND_GAPS = (20 * MM, 12 * MM)
_TITLE_SIZES = (76, 60, 48, 38)
_TALLEST_TITLE = 120 * MM
_BODY = Style(32)
_PAGE_NUMBER = Style(26, light=True)
_ANSWER = Style(36)
_ANSWER_NUMBER = Style(36, bold=True)


@dataclass(frozen=True)
class Sheet:
    printouts: tuple[Printout, ...]
    title: str = ""
    paper: str = "a4"
    clues: bool = False
    answers: bool = True


def usual_title(puzzles: int) -> str:
    return "Word ladder" if puzzles == 1 else "Word ladders"


def lay_out(sheet: Sheet) -> tuple[Page, ...]:
    """The pages, with the largest boxes that take no more paper than the smallest would."""
    if sheet.clues:
        sheet = replace(sheet, printouts=tuple(each.clued() for each in sheet.printouts))
    clues = any(any(printout.puzzle.clueing.fixed) for printout in sheet.printouts)
    style = GridStyle(SMALLEST_BOX + BOX_GAP, clues)
    pager = _puzzle_pages(sheet, style)
    for side in range(SMALLEST_BOX + MM, _LARGEST_BOX + 1, MM):
        larger = GridStyle(side + BOX_GAP, clues)
        if (trial := _puzzle_pages(sheet, larger)).is_worse_than(pager):
            break
        pager, style = trial, larger
    for gap in _ROOMY_BAND_GAPS if len(sheet.printouts) > 1 else ():
        if not (trial := _puzzle_pages(sheet, style, gap)).is_worse_than(pager):
            pager = trial
            break
    if sheet.answers:
        _add_answers(pager, sheet)
    return pager.finished()


class _Pager:
    """Fills pages from the top down, beginning each with the title."""

    def __init__(self, sheet: Sheet) -> None:
        size = QPageSize(PAPERS[sheet.paper]).size(QPageSize.Unit.Millimeter) * MM
        self._size = size.width(), size.height()
        self.width = size.width() - 2 * _MARGIN
        self._bottom = size.height() - _MARGIN - _FOOT
        self._title = _title_strips(sheet.title, self.width)
        self.pages: list[list[tuple[float, float, Strip]]] = []
        self.breaks = 0
        """How many grids were cut in two, or were too wide for the page."""
        self.turn()

    @property
    def room(self) -> float:
        return self._bottom - self._top

    @property
    def room_on_a_new_page(self) -> float:
        return self._bottom - _MARGIN - height_of(self._title)

    def is_worse_than(self, other: "_Pager") -> bool:
        return len(self.pages) > len(other.pages) or self.breaks > other.breaks

    def turn(self) -> None:
        self.pages.append([])
        self._top: float = _MARGIN
        self.side_by_side([(0, self._title)])

    def flow(self, strips: Sequence[Strip], gap_after: float) -> None:
        """Adds full-width strips, on one page if they fit on one."""
        if self.room < height_of(strips) <= self.room_on_a_new_page:
            self.turn()
        for strip in strips:
            if strip.height > self.room:
                self.turn()
            self.side_by_side([(0, [strip])])
        self._top += gap_after

    def side_by_side(
        self, columns: Sequence[tuple[float, Sequence[Strip]]], gap_after: float = 0
    ) -> None:
        for left, strips in columns:
            top = self._top
            for strip in strips:
                self.pages[-1].append((_MARGIN + left, top, strip))
                top += strip.height
        self._top += max(height_of(strips) for _, strips in columns) + gap_after

    def finished(self) -> tuple[Page, ...]:
        if len(self.pages) > 1:
            for number, strips in enumerate(self.pages, 1):
                text = f"Page {number} of {len(self.pages)}"
                left = (self._size[0] - _PAGE_NUMBER.width_of(text)) / 2
                (line,) = paragraph(text, _PAGE_NUMBER, self.width)
                strips.append((left, self._bottom + _FOOT / 2, line))
        return tuple(Page(*self._size, tuple(strips)) for strips in self.pages)


def _title_strips(title: str, width: float) -> list[Strip]:
    """A long title is set smaller, and is never cut short."""
    if len(title) > LONGEST_TITLE:
        raise BadInput(f"A title can have at most {LONGEST_TITLE:,} characters.", "title")
    for size in _TITLE_SIZES:
        strips = paragraph(title, Style(size, bold=True), width)
        if len(strips) <= 2:
            break
    if height_of(strips) > _TALLEST_TITLE:
        raise BadInput("That title has too many lines to leave room for a puzzle.", "title")
    return [*strips, Strip(3 * MM)] if strips else []


def _puzzle_pages(sheet: Sheet, style: GridStyle, band_gap: float = _BAND_GAP) -> _Pager:
    pager, printouts = _Pager(sheet), sheet.printouts
    several = len(printouts) > 1
    pager.flow(
        paragraph(instructions(printouts[0].puzzle.rules), _BODY, pager.width),
        max(_BAND_GAP, band_gap / 2),
    )
    headings = [
        f"{n}. {p.puzzle.heading}" if several else p.puzzle.heading
        for n, p in enumerate(printouts, 1)
    ]
    wanted = max(width_wanted(*pair, style) for pair in zip(printouts, headings, strict=True))
    pager.breaks += wanted > pager.width

    def grid(number: int, width: float) -> _Grid:
        heading, printout = headings[number], printouts[number]
        note = "\n".join(filter(None, (printout.puzzle.credit, printout.length)))
        top = heading_strip(heading, note, style, width)
        again = heading_strip(heading, "continued", style, width)
        return _Grid([top, *row_strips(printout, style, width)], again)

    across = max(1, int((pager.width + _COLUMN_GAP) // (wanted + _COLUMN_GAP)))
    if several or height_of(grid(0, pager.width).strips) <= pager.room:
        across = min(across, len(printouts))
    stride = (pager.width + _COLUMN_GAP) / across
    width = stride - _COLUMN_GAP
    # Clues take up a column's spare room; bare grids side by side are centred in it.
    inset = 0 if style.clues or not several else max(0, (width - wanted) / 2)
    grids = deque(grid(number, width - inset) for number in range(len(printouts)))
    _place(pager, grids, [column * stride + inset for column in range(across)], band_gap)
    return pager


class _Grid(NamedTuple):
    strips: list[Strip]
    heading_if_continued: Strip


def _place(pager: _Pager, waiting: deque[_Grid], lefts: Sequence[float], gap: float) -> None:
    """Sets the grids in bands across the page, cutting one only where it cannot wait for room."""
    is_first_band = True
    while waiting:
        band: list[list[Strip]] = []
        while waiting and len(band) < len(lefts):
            strips, heading = waiting[0]
            fitting = _how_many_fit(strips, pager.room)
            if fitting == len(strips):
                waiting.popleft()
            elif fitting < 2 or (
                not is_first_band and height_of(strips) <= pager.room_on_a_new_page
            ):
                break
            else:
                waiting[0] = _Grid([heading, *strips[fitting:]], heading)
                pager.breaks += 1
            band.append(strips[:fitting])
        is_first_band = False
        if band:
            pager.side_by_side(list(zip(lefts, band, strict=False)), gap)
        elif pager.room < pager.room_on_a_new_page:
            pager.turn()
        else:
            raise BadInput("That title leaves no room for the puzzle.", "title")


def _how_many_fit(strips: Sequence[Strip], room: float) -> int:
    for count, strip in enumerate(strips):
        room -= strip.height
        if room < 0:
            return count
    return len(strips)


def _add_answers(pager: _Pager, sheet: Sheet) -> None:
    several = len(sheet.printouts) > 1
    pager.turn()
    heading = "Answers" if several else "Answer"
    pager.flow(paragraph(heading, Style(50, bold=True), pager.width), _BAND_GAP)
    indent = _ANSWER_NUMBER.width_of(f"{len(sheet.printouts)}.") + 3 * MM if several else 0
    for number, printout in enumerate(sheet.printouts, 1):
        ladder = "\N{NO-BREAK SPACE}→ ".join(map(capitals, printout.answer))
        first, *rest = paragraph(ladder or "No answer was found.", _ANSWER, pager.width, indent)
        if several:
            label = Text(f"{number}.", _ANSWER_NUMBER, 0, 0, first.height)
            first = Strip(first.height, (label, *first.marks))
        pager.flow([first, *rest], 4 * MM)
        pager.flow(paragraph(printout.remark, _BODY, pager.width, indent), 0)
