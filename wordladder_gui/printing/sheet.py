"""Lays puzzles out on pages, with their answers on pages of their own."""

from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate, chain
from typing import NamedTuple

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPageSize

from ..engine import BadInput
from ..engine.ladder.puzzle import Puzzle
from ..engine.sheets.directions import SCHOOL_RULES, YOUNGEST, instructions
from ..engine.sheets.editing import Part, Spot
from ..engine.sheets.printout import Printout
from ..engine.sheets.worksheet import Options, Sheet
from ..engine.words.phrases import word_list
from .grids import (
    GridStyle,
    boxes_across,
    grid_strips,
    heading_strip,
    length_of,
    row_strips,
    sets_steps_apart,
    width_wanted,
    with_capital,
)
from .marks import (
    BOX_GAP,
    MM,
    Box,
    Page,
    Strip,
    Style,
    Text,
    editable_paragraph,
    height_of,
    paragraph,
    stacked,
)

PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
LONGEST_TITLE = 1000
SMALLEST_BOX = 9 * MM

_LARGE_PRINT, _YOUNG_PRINT, _CHILDS_PRINT = 57, 46, 39
"""These sizes are 16, 13 and 11 point."""
_SMALLEST_LARGE_BOX = 14 * MM
_LARGEST_BOX = 20 * MM
_LARGEST_BOX_ALONE = 45 * MM
_SLIDE_BOX, _SLIDE_CLUES = 16 * MM, 200 * MM
MARGIN = 14 * MM
_FOOT = 4 * MM
_COLUMN_GAP = 7 * MM
_BAND_GAP = 5 * MM
_ROOMY_BAND_GAPS = (20 * MM, 12 * MM)
_MOST_PADDING = 5 * MM
_WIDEST_SCHOOL_GRID, _WIDEST_BESIDE_STEPS = 80 * MM, 115 * MM
"""These leave room for a meaning and an instruction beside each rung."""
_TITLE_SIZES = (76, 60, 48, 38)
_TALLEST_TITLE = 120 * MM
_PAGE_NUMBER = Style(26, light=True)


def lay_out(sheet: Sheet) -> tuple[Page, ...]:
    """Return the pages of a `ready` sheet, with the largest boxes that take no extra paper."""
    least = _SMALLEST_LARGE_BOX if sheet.options.large_print or _is_young(sheet) else SMALLEST_BOX
    most = _LARGEST_BOX if len(sheet.printouts) > 2 else _LARGEST_BOX_ALONE
    if stepped := [*filter(sets_steps_apart, sheet.printouts)]:
        widest = _WIDEST_SCHOOL_GRID if _is_school_ladders(sheet) else _WIDEST_BESIDE_STEPS
        most = min(_LARGEST_BOX, widest // max(map(boxes_across, stepped)) - BOX_GAP)
    if any(each.climbs for each in sheet.printouts) and not sheet.options.large_print:
        # A school ladder is read from its foot, so its boxes shrink before it is cut in two.
        sides = range(least, SMALLEST_BOX - 1, -MM)
        least = next((n for n in sides if not _puzzle_pages(sheet, _style(sheet, n)).breaks), least)
    style = _style(sheet, least)
    pager = _puzzle_pages(sheet, style)
    for side in range(least + MM, most + 1, MM):
        if (trial := _puzzle_pages(sheet, _style(sheet, side))).is_worse_than(pager):
            break
        pager, style = trial, _style(sheet, side)
    for gap in _ROOMY_BAND_GAPS if len(sheet.printouts) > 1 else ():
        if not (trial := _puzzle_pages(sheet, style, gap)).is_worse_than(pager):
            pager = trial
            break
    if sheet.options.answers:
        _add_answers(pager, sheet)
    return pager.finished()


def picture_of(printout: Printout, options: Options) -> Page:
    """Return a page that holds one puzzle, with just a margin round it."""
    style = _style(Sheet((printout,), options=options), _LARGEST_BOX)
    width = width_wanted(printout, printout.heading, style)
    width += style.narrowest_clue if style.clues else 0
    title = printout.puzzle.title or style.heading.cased(printout.heading, printout.capitalised)
    notes = printout.puzzle.credit, options.how_to_solve(printout), printout.caution
    top = heading_strip(title, [(note, None) for note in notes], style, width)
    strips = [top, *row_strips(printout, style, width)]
    placed = tuple(stacked(strips, _BAND_GAP, _BAND_GAP))
    return Page(width + 2 * _BAND_GAP, height_of(strips) + 2 * _BAND_GAP, placed)


def slide_of(printout: Printout, options: Options) -> list[Strip]:
    """Return a puzzle's rows alone, with clues that can be read across a room."""
    style = _style(Sheet((printout,), options=replace(options, large_print=True)), _SLIDE_BOX)
    return grid_strips(printout, style, boxes_across(printout) * style.pitch + _SLIDE_CLUES)


def paper_size(paper: str) -> QSizeF:
    return QPageSize(PAPERS[paper]).size(QPageSize.Unit.Millimeter) * MM


def _is_young(sheet: Sheet) -> bool:
    return bool(sheet.options.lower_case) or sheet.age == YOUNGEST


def _is_school_ladders(sheet: Sheet) -> bool:
    return {each.climbs for each in sheet.printouts} == {True}


def _smallest_type(sheet: Sheet) -> int:
    if sheet.options.large_print:
        return _LARGE_PRINT
    if _is_young(sheet) or _is_school_ladders(sheet):
        return _YOUNG_PRINT
    return _CHILDS_PRINT if sheet.age else 0


def _style(sheet: Sheet, side: int) -> GridStyle:
    ladders = (each.puzzle for each in sheet.printouts if not each.drop)
    clues = [clue for puzzle in ladders for clue in puzzle.clueing.fixed_texts]
    return GridStyle(
        side + BOX_GAP,
        max(map(len, clues), default=0),
        sheet.options,
        has_numbers=sheet.gives_clues or any(clues),
        smallest_type=_smallest_type(sheet),
    )


def _body(sheet: Sheet) -> Style:
    lower_case = bool(sheet.options.lower_case)
    size = 50 if lower_case else 36 if len(sheet.printouts) > 1 else 46
    return Style(max(size, _smallest_type(sheet)), lower_case=lower_case)


def _name_line(style: Style, width: float) -> Strip:
    marks: list[Text | Box] = []
    for word, left, right in ("Name", 0, 0.6 * width), ("Date", 0.64 * width, width):
        line = left + style.width_of(word) + 2 * MM
        marks += (
            Text(word, style, left, 3 * MM, style.line_height),
            Box(line, 3 * MM + style.line_height, right - line, 0),
        )
    return Strip(style.line_height + 7 * MM, tuple(marks))


class _Pager:
    """Fills pages from the top down, beginning each with the title."""

    def __init__(self, sheet: Sheet) -> None:
        size = paper_size(sheet.options.paper)
        self._size = size.width(), size.height()
        self.width = size.width() - 2 * MARGIN
        self._bottom = size.height() - MARGIN - _FOOT
        self._title = title_strips(sheet.title, self.width, bool(sheet.options.lower_case))
        self.pages: list[list[tuple[float, float, Strip]]] = []
        self.breaks = 0
        """This counts the grids that were cut in two, or were too wide for the page."""
        self.turn()

    @property
    def room(self) -> float:
        return self._bottom - self._top

    @property
    def room_on_a_new_page(self) -> float:
        return self._bottom - MARGIN - height_of(self._title)

    def is_worse_than(self, other: "_Pager") -> bool:
        return len(self.pages) > len(other.pages) or self.breaks > other.breaks

    def turn(self) -> None:
        self.pages.append([])
        self._top: float = MARGIN
        self.side_by_side([(0, self._title)])

    def flow(self, strips: Sequence[Strip], gap_after: float) -> None:
        """Add full-width strips, on one page if they fit on one."""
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
            self.pages[-1] += stacked(strips, MARGIN + left, self._top)
        self._top += max(height_of(strips) for _, strips in columns) + gap_after

    def finished(self) -> tuple[Page, ...]:
        if len(self.pages) > 1:
            for number, strips in enumerate(self.pages, 1):
                text = f"Page {number} of {len(self.pages)}"
                left = (self._size[0] - _PAGE_NUMBER.width_of(text)) / 2
                (line,) = paragraph(text, _PAGE_NUMBER, self.width)
                strips.append((left, self._bottom + _FOOT / 2, line))
        return tuple(Page(*self._size, tuple(strips)) for strips in self.pages)


def title_strips(title: str, width: float, lower_case: bool = False) -> list[Strip]:
    """Return the title's lines. A long title is set smaller, and is never cut short."""
    if len(title) > LONGEST_TITLE:
        raise BadInput(f"A title can have at most {LONGEST_TITLE:,} characters.", "title")
    for size in _TITLE_SIZES:
        style = Style(size, bold=True, lower_case=lower_case)
        strips = editable_paragraph(Spot(Part.SHEET_TITLE), title, style, width)
        if len(strips) <= 2:
            break
    if height_of(strips) > _TALLEST_TITLE:
        raise BadInput("That title has too many lines to leave room for a puzzle.", "title")
    return [*strips, Strip(3 * MM)] if strips else []


def _puzzle_pages(sheet: Sheet, style: GridStyle, band_gap: float = _BAND_GAP) -> _Pager:
    pager, printouts = _Pager(sheet), sheet.printouts
    several = len(printouts) > 1
    options = sheet.options
    body = _body(sheet)

    def told(printout: Printout) -> list[str]:
        return [*map(body.cased, instructions(printout, from_bottom=options.from_bottom))]

    how_to = [*map(told, printouts)]
    # The page says what most have in common, and each puzzle how it differs.
    said = Counter(chain(*how_to))
    common = [line for line in said if 2 * said[line] > len(printouts)]
    if options.name_line:
        pager.flow([_name_line(body, pager.width)], 0)
    text = options.instructions or " ".join(common) if options.has_instructions else ""
    lines = editable_paragraph(Spot(Part.SHEET_INSTRUCTIONS), text, body, pager.width)
    pager.flow(lines, max(_BAND_GAP, band_gap / 2))
    if options.instructions or not options.has_instructions:
        # Only the usual rules go without saying.
        usual = told(Printout(Puzzle("a", "b"), age=sheet.age, has_bank=True))
        usual += SCHOOL_RULES if _is_school_ladders(sheet) else ()
        common = [line for line in said if line in usual or line in text]
    headings = [
        f"{n}. " * several + body.cased(p.heading, p.capitalised)
        for n, p in enumerate(printouts, 1)
    ]
    wanted = max(width_wanted(*pair, style) for pair in zip(printouts, headings, strict=True))
    pager.breaks += wanted > pager.width

    def grid(number: int, width: float) -> _Grid:
        heading, printout = headings[number], printouts[number]
        title = printout.puzzle.title if printout.puzzle.title != sheet.title else ""
        own = printout.directions or " ".join(line for line in how_to[number] if line not in common)
        notes = (
            (with_capital(title), Spot(Part.TITLE, number)),
            (printout.puzzle.credit, None),
            (own, Spot(Part.DIRECTIONS, number) if own else None),
            (length_of(printout), None),
            (printout.caution, None),
        )
        top = heading_strip(heading, notes, style, width)
        again = heading_strip(heading, [("continued", None)], style, width)
        strips = [top, *row_strips(printout, style, width, number)]
        if _is_school_ladders(sheet):
            # Its rungs share out what is left of its page.
            spare = (pager.room_on_a_new_page if number else pager.room) - height_of(strips)
            padding = min(max(int(spare / 2 / len(printout.puzzle.rows)), 0), _MOST_PADDING)
            strips[1:] = row_strips(printout, replace(style, padding=padding), width, number)
        return _Grid(strips, again)

    # Bare grids stand nearly a box apart, so that they do not read as one.
    gap = _COLUMN_GAP if style.clues else max(_COLUMN_GAP, style.pitch - 3 * MM)
    across = max(1, int((pager.width + gap) // (wanted + gap)))
    if several or height_of(grid(0, pager.width).strips) <= pager.room:
        across = min(across, len(printouts))
    if _is_school_ladders(sheet):
        # Each has a page to itself.
        across, band_gap = 1, pager.room_on_a_new_page
    stride = (pager.width + gap) / across
    width = stride - gap
    # Clues take up a column's spare room; bare grids are centred in it.
    inset = 0 if style.clues else max(0, (width - wanted) / 2)
    grids = deque(grid(number, width - inset) for number in range(len(printouts)))
    _place(pager, grids, [column * stride + inset for column in range(across)], band_gap)
    return pager


class _Grid(NamedTuple):
    strips: list[Strip]
    heading_if_continued: Strip


def _place(pager: _Pager, waiting: deque[_Grid], lefts: Sequence[float], gap: float) -> None:
    """Set the grids in bands across the page, cutting one only where it cannot wait for room."""
    is_first_band = True
    while waiting:
        band: list[list[Strip]] = []
        while waiting and len(band) < len(lefts):
            strips, heading = waiting[0]
            fitting = sum(end <= pager.room for end in accumulate(each.height for each in strips))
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


def _add_answers(pager: _Pager, sheet: Sheet) -> None:
    several = len(sheet.printouts) > 1
    pager.turn()
    heading = "Answers" if several else "Answer"
    body, bold = _body(sheet), replace(_body(sheet), bold=True)
    pager.flow(paragraph(heading, replace(bold, size=body.size + 14), pager.width), _BAND_GAP)
    indent = bold.width_of(f"{len(sheet.printouts)}.") + 3 * MM if several else 0
    for number, printout in enumerate(sheet.printouts, 1):
        names, practised = printout.capitalised, printout.practised
        first, *rest = paragraph(
            body.cased("\n".join(printout.key), names), body, pager.width, indent
        )
        if several:
            label = Text(f"{number}.", bold, 0, 0, first.height)
            first = Strip(first.height, (label, *first.marks))
        held = f"Spelling practised: {word_list(practised)}." if practised else ""
        remark = paragraph(
            f"{body.cased(held, names)} {printout.remark}".strip(),
            replace(body, light=True),
            pager.width,
            indent,
        )
        pager.flow([first, *rest, *remark], 4 * MM)


def text_pages(sheet: Sheet, paragraphs: Iterable[str]) -> tuple[Page, ...]:
    pager = _Pager(sheet)
    for text in paragraphs:
        pager.flow(paragraph(text, _body(sheet), pager.width), 2 * MM)
    return pager.finished()
