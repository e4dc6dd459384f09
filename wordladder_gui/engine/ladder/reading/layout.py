"""Gathers sorted lines into grids, lists of clues, and the prose around them."""

import re
from dataclasses import dataclass, field, replace

from ...words.letters import is_word
from .house_rules import Stated, is_general, stated_rules
from .lines import Line
from .parts import Part
from .prose import is_about_step, is_label, says_jumbled, stated_steps, states_puzzle
from .rows import is_blank, joins

_CLUE_HEADING = re.compile(
    r"(?:the |your |jumbled |mixed[ -]up |scrambled )*(?:clues|"
    r"hints|definitions)\b(?:[^.:]*:?|\s*\(.*\):?)",
    re.I,
)
_OTHER_HEADING = re.compile(
    r"(?:rules|instructions|how to play|word bank|answers?|solutions?|notes?|tips?)\W*", re.I
)
EXAMPLE = re.compile(
    r"\bexample\b|yesterday|last week|previous|\be\.g\.|for instance|like this", re.I
)
_ENDS_CLUE = re.compile(
    r"(?:clue for )?(?:the )?(?:both ends|ends|top (?:and|\+|"
    r"&) bottom|first (?:and|&) last)(?: rows| words| clue)?\s*[:=–—-]\s*(.+)",
    re.I,
)


@dataclass
class Grid:
    rows: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    is_example: bool = False
    lines: list[Line] = field(default_factory=list)
    """Each row came from the line at its place here."""
    instructions: list[Line] = field(default_factory=list)
    """These lines gave the step into a word on the line below."""

    def add(self, line: Line, row: str, clue: str = "") -> None:
        self.lines.append(line)
        self.rows.append(row)
        self.clues.append(clue)


@dataclass
class Layout:
    grids: list[Grid] = field(default_factory=list)
    clues: list[Line] = field(default_factory=list)
    """These clues are not beside a row."""
    plain: list[Line] = field(default_factory=list)
    """These short lines are clues only if the puzzle's shape calls for them."""
    prose: list[Line] = field(default_factory=list)
    ends_clue: Line | None = None
    letters: int | None = None
    """This is the length of the puzzle's words, if any line gives it."""


def is_heading(text: str) -> bool:
    return bool(_CLUE_HEADING.fullmatch(text) or _OTHER_HEADING.fullmatch(text))


def laid_out(lines: list[Line]) -> Layout:
    layout, heading = Layout(), ""
    layout.letters = next((line.letters for line in lines if line.letters), None)
    waiting: list[Line] = []
    last: Line | None = None
    gaps_part = not all(line.after_gap for line in lines[1:] if line.rows)
    for number, line in enumerate(lines):
        is_lone_word = len(line.rows) == 1 and line.text[1:].islower()
        could_be_clue = bool(layout.clues) if line.beside else is_lone_word
        ends = _ENDS_CLUE.fullmatch(line.text)
        if line.rows and (line.part or not (heading == "clues" and could_be_clue)):
            above, below = lines[max(number - 1, 0) : number], lines[number + 1 : number + 2]
            grid = layout.grids[-1] if layout.grids else Grid()
            is_headed = any(not each.rows and each.text.endswith(":") for each in above)
            if grid.rows and (line.part or grid.lines[-1].part):
                goes_on = True
            elif last and not (is_headed and len(grid.rows) > 1):
                next_row = below[0].rows[:1] if below else ()
                goes_on = _goes_on(grid, last, waiting, line, next_row, gaps_part)
            else:
                goes_on = bool(last and joins(grid.rows[-1], line.rows[0]))
            if not goes_on:
                before = [each for each in above if is_headed or len(each.text) < 12]
                is_example = any(EXAMPLE.search(each.text) for each in (*before, line))
                layout.grids.append(grid := Grid(is_example=is_example and not line.part))
                waiting = []
            for clue in _add_rows(grid, line, waiting):
                _take_back(layout, clue)
            if len(line.rows) == 2 and stated_steps(line.text):
                layout.prose.append(line)
            last, waiting, heading = line, [], ""
        elif line.part in (Part.RULE, Part.WORD):
            layout.prose.append(line)
        elif ends:
            layout.ends_clue = replace(line, text=re.sub("^“(.*)”$", r"\1", ends[1]))
        elif not line.part and is_heading(line.text):
            heading, last = "clues" if _CLUE_HEADING.fullmatch(line.text) else "other", None
            layout.prose.append(line)
        elif not (line.part or _follows(line, layout.clues)) and (
            _is_prose(line, heading, is_begun=bool(layout.grids or layout.clues))
            or not (number or line.is_listed)
        ):
            layout.prose.append(line)
            heading = heading if line.is_listed or not layout.clues else ""
        else:
            ends_list = line.after_gap and layout.clues and layout.clues[-1].is_listed
            is_clue = line.part or line.is_listed or (heading == "clues" and not ends_list)
            (layout.clues if is_clue else layout.plain).append(line)
            waiting.append(line)
    return layout


def _add_rows(grid: Grid, line: Line, between: list[Line]) -> list[Line]:
    """Add the line's rows. Return the lines between that were taken for rows leading up to them."""
    first, beside, upper = line.rows[0], line.beside, grid.rows[-1] if grid.rows else ""
    is_gap = bool(upper) and is_word(upper + first) and not joins(upper, first)
    for clue in between if is_gap else ():
        # A last instruction with no clue and no blank tells how to reach the word below it.
        if clue is between[-1] and is_about_step(clue.text) and not beside:
            beside = clue.text
            grid.instructions.append(clue)
        else:
            grid.add(clue, clue.blank, clue.text)
    # Between two known words, an instruction is only a remark. After a blank, it is a rule.
    is_made = not grid.rows or is_word(grid.rows[-1])
    is_remark = is_made and line.beside and is_about_step(line.beside)
    if is_word(first) and (is_label(beside) or is_remark):
        beside = ""
    is_repeat = len(line.rows) > 1 and upper == first and is_word(first)
    for row in line.rows[is_repeat:]:
        is_counted = is_blank(row) and line.letters and len(line.rows) == 1
        grid.add(line, line.blank if is_counted else row, beside)
        beside = ""
    return between if is_gap else []


def _follows(line: Line, clues: list[Line]) -> bool:
    """Return whether the line has the next number in a list of clues, and so is one itself."""
    return bool(clues and line.number and clues[-1].number == line.number - 1)


def _take_back(layout: Layout, line: Line) -> None:
    layout.clues = [each for each in layout.clues if each is not line]
    layout.plain = [each for each in layout.plain if each is not line]


def _is_prose(line: Line, heading: str, *, is_begun: bool) -> bool:
    text = line.text
    if heading == "clues":
        return not line.is_listed and says_jumbled(text)
    if heading == "other" and line.is_listed:
        return True
    stated = stated_rules(text)[0]
    # Once the rows have begun, "Add one letter" may be the instruction for one of them.
    is_rule = (replace(stated, moves=frozenset()) if is_begun else stated) != Stated()
    is_sentence = not line.is_listed and (text.endswith(":") or says_jumbled(text) or is_rule)
    return states_puzzle(text) or is_sentence or is_general(text)


def _goes_on(
    grid: Grid, last: Line, between: list[Line], line: Line, below: tuple[str, ...], gaps_part: bool
) -> bool:
    """Return whether the line's rows belong to the same grid as the last line's."""
    upper, lower = grid.rows[-1], line.rows[0]
    if upper == lower and is_word(upper):
        return len(line.rows) > 1 or not (between or line.after_gap)
    if joins(upper, lower):
        return True
    if len(last.rows) > 1 or len(line.rows) > 1:
        return False
    if len(grid.rows) == 1 or (between and all(each.is_listed for each in between)):
        return True
    is_new_grid = not is_word(grid.rows[-2]) and below and not is_word(below[0])
    return not (between or is_new_grid or (line.after_gap and gaps_part and below))
