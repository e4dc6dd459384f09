"""Gathers sorted lines into grids, lists of clues, and the prose around them."""

import re
from dataclasses import dataclass, field

from ...words.letters import is_word
from .lines import Line
from .prose import (
    JUMBLED,
    is_instruction,
    is_remark,
    stated_steps,
    states_puzzle,
)
from .rows import joins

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

    def add(self, row: str, clue: str = "") -> None:
        self.rows.append(row)
        self.clues.append(clue)


@dataclass
class Layout:
    grids: list[Grid] = field(default_factory=list)
    clues: list[Line] = field(default_factory=list)
    """These clues are not beside a row."""
    plain: list[Line] = field(default_factory=list)
    """These short lines are clues only if the puzzle's shape calls for them."""
    prose: list[str] = field(default_factory=list)
    ends_clue: str = ""
    letters: int | None = None
    """This is the length of the puzzle's words, if any line gives it."""


def laid_out(lines: list[Line]) -> Layout:
    layout, heading = Layout(), ""
    layout.letters = next((line.letters for line in lines if line.letters), None)
    waiting: list[Line] = []
    last: Line | None = None
    gaps_part = not all(line.after_gap for line in lines[1:] if line.rows)
    for number, line in enumerate(lines):
        is_lone_word = len(line.rows) == 1 and line.text[1:].islower()
        could_be_clue = bool(layout.clues) if line.beside else is_lone_word
        if line.rows and not (heading == "clues" and could_be_clue):
            below = lines[number + 1].rows[:1] if number + 1 < len(lines) else ()
            grid = layout.grids[-1] if layout.grids else Grid()
            if not (last and _goes_on(grid, last, waiting, line, below, gaps_part)):
                is_example = any(
                    EXAMPLE.search(each.text)
                    for each in (*lines[max(number - 1, 0) : number], line)
                    if each is line
                    or (not each.rows and each.text.endswith(":"))
                    or len(each.text) < 12
                )
                layout.grids.append(grid := Grid(is_example=is_example))
            elif is_word(grid.rows[-1] + line.rows[0]) and not joins(grid.rows[-1], line.rows[0]):
                for clue in waiting:
                    grid.add("_" * (clue.letters or 1), clue.text)
                    _take_back(layout, clue)
            is_repeat = (
                len(line.rows) > 1 and grid.rows[-1:] == [line.rows[0]] and is_word(line.rows[0])
            )
            is_note = is_word(line.rows[0]) and is_remark(line.beside)
            for row in line.rows[is_repeat:]:
                grid.add(row, "" if is_note else line.beside)
            if len(line.rows) == 2 and stated_steps(line.text):
                layout.prose.append(line.text)
            last, waiting, heading = line, [], ""
        elif ends := _ENDS_CLUE.fullmatch(line.text):
            layout.ends_clue = re.sub("^“(.*)”$", r"\1", ends[1])
        elif _CLUE_HEADING.fullmatch(line.text) or _OTHER_HEADING.fullmatch(line.text):
            heading, last = "clues" if _CLUE_HEADING.fullmatch(line.text) else "other", None
            layout.prose.append(line.text)
        elif _is_prose(line, heading) or not (number or line.is_listed):
            layout.prose.append(line.text)
            heading = heading if line.is_listed or not layout.clues else ""
        else:
            is_clue = line.is_listed or (
                heading == "clues"
                and not (line.after_gap and layout.clues and layout.clues[-1].is_listed)
            )
            (layout.clues if is_clue else layout.plain).append(line)
            waiting.append(line)
    return layout


def _take_back(layout: Layout, line: Line) -> None:
    layout.clues = [each for each in layout.clues if each is not line]
    layout.plain = [each for each in layout.plain if each is not line]


def _is_prose(line: Line, heading: str) -> bool:
    text = line.text
    if heading == "clues":
        return not line.is_listed and bool(JUMBLED.search(text) and re.search("order|clues", text))
    if heading == "other" and line.is_listed:
        return True
    is_sentence = not line.is_listed and (
        text.endswith(":") or bool(JUMBLED.search(text) and "clue" in text.lower())
    )
    return states_puzzle(text) or is_sentence or is_instruction(text)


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
