"""Reads a puzzle from pasted text. Where that could go two ways, the ladder's shape decides."""

import re
import textwrap
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...clues.costs import clue_costs
from ...graph.steps import Move, lengths_vary, move_between
from ...limits import MAX_PASTED_BYTES, MAX_STEPS, BadInput
from ...words.letters import capitals, is_word, typed_tiles
from ...words.phrases import counted, joined
from ..puzzle import Puzzle
from ..rules import Rules
from .layout import EXAMPLE, Grid, Layout, laid_out
from .lines import Line, sorted_lines
from .prose import JUMBLED, named_ends, pairs_in, stated_steps, states_puzzle
from .rows import is_blank, joins, share_joined
from .words import read_rows
from .writing import read_back

_NO_PUZZLE = (
    "There is no word ladder in that text. Try two words, such as COLD to WARM, or one row a line."
)
_MOST_LINES = 1000
_LONGEST_LINE = 2000
_MOST_LINES_NAMED = 3
_LONGEST_QUOTE = 50
_END_FITS_ITS_CLUE = 4.5


@dataclass
class Reading:
    rows: list[str] = field(default_factory=list)
    """If the text gives no length, these are just the two ends."""
    clues: list[str] = field(default_factory=list)
    steps: int | None = None
    jumbled: bool = False
    ends_clue: str = ""
    rules: Rules | None = None
    """These are set only if the text states its rules in full."""
    notes: list[str] = field(default_factory=list)

    def puzzle(self, rules: Rules) -> Puzzle:
        """Return the puzzle under these rules, adding any kind of step that its words need."""
        needed = self._moves_needed(rules) if self.rules is None else []
        self.notes += [f"A step may {move.kind.action}, going by the words." for move in needed]
        rules = self.rules or replace(rules, moves=rules.moves | {*needed})
        start, *rungs, end = _sized(self.rows, rules, self.notes)
        return Puzzle(
            start,
            end,
            None if self.steps is None else tuple(rungs),
            rules,
            clues=tuple(self.clues),
            jumbled=self.jumbled,
            ends_clue=self.ends_clue,
        )

    def _moves_needed(self, rules: Rules) -> list[Move]:
        pairs = [pair for pair in pairwise(self.rows) if is_word("".join(pair)) and self.steps]
        moves = [move_between(*pair, rules.moves) or move_between(*pair) for pair in pairs]
        # Rearranging joins so many pairs that one or two are likelier to be slips.
        loose = sum(bool(move and move.kind.includes and move not in rules.moves) for move in moves)
        if not all(moves) or (loose and loose < max(2, len(moves) / 3)):
            return []
        lengths = {len(row) for row in self.rows if not is_blank(row)}
        is_open = any(row.endswith("*") and len(lengths) > 1 for row in self.rows)
        if (len(lengths) > 1 or is_open) and not lengths_vary(rules.moves | {*filter(None, moves)}):
            moves.append(Move.ADD_REMOVE)
        return [move for move in Move if move in moves and move not in rules.moves]


def require_short(size: int) -> None:
    if size > MAX_PASTED_BYTES:
        raise BadInput(f"Pasted text can be at most {MAX_PASTED_BYTES // 1000} KB.")


def read_pasted(text: str) -> Reading:
    """Read the one puzzle in the text, or raise BadInput. This may load the clue matcher."""
    require_short(len(text[: MAX_PASTED_BYTES + 1].encode(errors="replace")))
    written = [line for line in text.splitlines() if line.strip()]
    if len(written) > _MOST_LINES or max(map(len, written), default=0) > _LONGEST_LINE:
        raise BadInput(
            f"That is too much for one puzzle: the limit is {_MOST_LINES:,} "
            f"lines of {_LONGEST_LINE:,} characters."
        )
    if ours := read_back(text):
        rows, clues = [*map(str, ours.rows)], [*ours.row_clues]
        return Reading(rows, clues, ours.steps, ours.jumbled, ours.ends_clue, ours.rules)
    layout = laid_out(sorted_lines(text))
    prose = "\n".join(layout.prose)
    reading = Reading(ends_clue=layout.ends_clue)
    grid, start, end = _the_puzzle(layout, text, reading.notes)
    reading.rows, reading.clues = grid.rows, grid.clues
    stated = stated_steps(prose)
    if len(stated) > 1 and len(grid.rows) < 3:
        raise BadInput(
            f"That text gives different lengths: {joined(map(str, sorted(stated)))} steps."
        )
    steps = min(stated, default=None)
    if steps is not None and steps > MAX_STEPS:
        raise BadInput(f"A puzzle of fixed length can have at most {MAX_STEPS} steps.")
    _complete(reading, layout, start, end, steps)
    if steps is not None and steps != reading.steps:
        reading.notes.append(
            f"The text says {counted(steps, 'step')}, but its rows make {reading.steps}."
        )
    reading.jumbled = bool(any(reading.clues) and JUMBLED.search(prose))
    unused = [line for line in layout.prose if not _was_read(line)]
    unused += [line.text for line in (*layout.clues, *layout.plain)]
    if unused:
        quotes = [
            f"“{textwrap.shorten(line, _LONGEST_QUOTE, placeholder='…')}”"
            for line in unused[:_MOST_LINES_NAMED]
        ]
        more = [counted(len(unused) - len(quotes), "more line")] if unused[len(quotes) :] else []
        reading.notes.append(f"Ignored {joined([*quotes, *more])}.")
    return reading


def _was_read(prose: str) -> bool:
    return bool(states_puzzle(prose) or JUMBLED.search(prose) or prose.lower().startswith("clues"))


def _the_puzzle(layout: Layout, text: str, notes: list[str]) -> tuple[Grid, str, str]:
    """Return the one grid, perhaps empty, and the start and end that the prose names."""
    told = [line for line in layout.prose if not EXAMPLE.search(line)]
    pairs = [pair for line in told for pair in pairs_in(line)]
    starts, ends = named_ends("\n".join(line for line in told if not pairs_in(line)))
    pairs += zip(starts, ends, strict=False)
    grids = [grid for grid in layout.grids if not grid.is_example]
    if grids or pairs or starts:
        notes += ["Ignored the example."] if len(grids) < len(layout.grids) else []
    else:
        grids = layout.grids
    if not (grids or pairs or starts):
        rest = [*layout.prose, *(line.text for line in (*layout.clues, *layout.plain))]
        if len(rest) < 3:
            pairs = [pair for line in rest for pair in pairs_in(line, willing=True)]
        if pairs:
            layout.clues, layout.plain = [], []
            layout.prose = [line for line in rest if stated_steps(line)]
        elif (
            len(rest) == 1
            and len(words := read_rows(text)) > 2
            and is_word("".join(words))
            and len({len(typed_tiles(word)) for word in words}) == 1
        ):
            grids, layout.prose = [Grid([*map(typed_tiles, words)], [""] * len(words))], []
    if pairs and len(grids) > 1:
        grids = [grid for grid in grids if len(grid.rows) > 1]
    for grid in grids:
        is_bank = (
            len(grid.rows) > 3 and grid.rows == sorted(grid.rows) and share_joined(grid.rows) < 0.5
        )
        if is_bank or (len(grid.rows) > 2 and not share_joined(grid.rows)):
            if not pairs:
                raise BadInput("Those words do not make a ladder: too few are a step apart.")
            grids = [other for other in grids if other is not grid]
            notes.append("Ignored a list of words that is no ladder.")
    found = pairs + [
        (g.rows[0], g.rows[-1])
        for g in grids
        if len(g.rows) > 1 and is_word(g.rows[0] + g.rows[-1]) and not _lies_between(g, pairs)
    ]
    different = {frozenset(pair): pair for pair in reversed(found)}
    if len(different) > 1 or (len(grids) > 1 and not different):
        names = [f"{capitals(a)} to {capitals(b)}" for a, b in dict.fromkeys(found)]
        among = f", among them {joined(names[:_MOST_LINES_NAMED])}" if names else ""
        raise BadInput(f"That text holds several puzzles{among}. Paste one at a time.")
    grids.sort(key=lambda grid: len(grid.rows) < 3)
    if sum(len(grid.rows) > 2 for grid in grids) > 1:
        notes.append("Read the first grid, and ignored another for the same words.")
    start, end = pairs[0] if pairs else (next(iter(starts), ""), next(iter(ends), ""))
    return next(iter(grids), Grid()), start, end


def _lies_between(grid: Grid, pairs: list[tuple[str, str]]) -> bool:
    """Return whether the grid holds the words that follow a start named in the prose."""
    return any(
        joins(start, grid.rows[0]) and (end == grid.rows[-1] or joins(grid.rows[-1], end))
        for start, end in pairs
    )


def _complete(reading: Reading, layout: Layout, start: str, end: str, steps: int | None) -> None:
    """Put the named ends round the grid, and gives each listed clue a row."""
    rows, clues = reading.rows, reading.clues
    is_whole_grid = steps == len(rows) - 1 and all(map(is_blank, rows)) and bool(rows)
    for word, place in (start, 0), (end, -1):
        if word and is_whole_grid:
            rows[place] = word
        elif word and word not in rows:
            rows.insert(place and len(rows), word)
            clues.insert(place and len(clues), "")
    if (
        len(rows) == 3
        and rows[1] == "___"
        and is_word(rows[0] + rows[2])
        and sum(map(str.__ne__, rows[0], rows[2])) > 2
        and not clues[1]
    ):
        del rows[1], clues[1]  # The "..." between the ends was an ellipsis, not a row.
    wanted = [row for row, each in enumerate(rows) if not is_word(each) and not clues[row]]
    has_ends = len(rows) == 2 and not wanted
    apart = sum(map(str.__ne__, *rows)) if has_ends else 0
    count, fewest = len(layout.plain), max(apart - 1, 3 if has_ends else 2)
    has_enough = count == len(wanted) if len(rows) > 2 else count >= fewest
    if count and has_enough and not layout.clues:
        layout.clues, layout.plain = layout.plain, []
    listed = layout.clues
    if listed and len(rows) < 3 and len(listed) + 1 >= apart and (rows or layout.letters):
        _add_rows_for(reading, listed, steps, layout.letters)
    elif has_ends and steps:
        rows[1:1], clues[1:1] = ["*"] * (steps - 1), [""] * (steps - 1)
    if len(rows) < 2 or not (any(clues) or listed or any(row.strip("_*") for row in rows)):
        if listed and not rows and len(listed) > 2:
            raise BadInput(
                "Those clues need a word to start from, or a length such as (4) after each."
            )
        raise BadInput(_NO_PUZZLE)
    reading.steps = (
        len(rows) - 1 if len(rows) > 2 or steps == 1 or not is_word("".join(rows)) else None
    )
    has_a_clue_each = len(listed or [*filter(None, clues)]) == len(rows)
    if reading.ends_clue and has_a_clue_each and all(map(is_blank, rows)):
        # Every row has a clue of its own, so the two ends were not drawn.
        rows[:], clues[:] = [rows[0], *rows, rows[-1]], ["", *clues, ""]
        reading.steps = len(rows) - 1
    _hand_out(reading, layout)


def _add_rows_for(
    reading: Reading, listed: list[Line], steps: int | None, letters: int | None
) -> None:
    """Add a rung for each clue, unless the first or the last clue belongs to an end."""
    rows, count = reading.rows, len(listed)
    blanks = ["?" * (line.letters or letters or 0) or "*" for line in listed]
    if len(rows) == 2 and steps is not None:
        blanks = ["*"] * (steps - 1)
    elif len(rows) == 2:
        costs = clue_costs([listed[0].text, listed[-1].text], rows).diagonal()
        first, last = (bool(cost < _END_FITS_ITS_CLUE) for cost in costs)
        blanks = blanks[first : count - last]
        if len(blanks) + 1 < sum(map(str.__ne__, *rows)):
            blanks, first, last = ["*"] * count, False, False
        for is_own, place in (first, 0), (last, -1):
            if is_own:
                reading.clues[place] = listed.pop(place).text
                reading.notes.append(
                    f"Took “{reading.clues[place]}” for the clue to {capitals(rows[place])}."
                )
    rows[1:1], reading.clues[1:1] = blanks, [""] * len(blanks)


def _hand_out(reading: Reading, layout: Layout) -> None:
    rows, count = reading.rows, len(layout.clues)
    every = [row for row, clue in enumerate(reading.clues) if not clue]
    shared = (0, len(rows) - 1) if reading.ends_clue else ()
    wanted = [row for row in every if not is_word(rows[row]) and row not in shared]
    homes = next(
        (each for each in (wanted, every, every[1:], every[1:-1]) if len(each) == count), wanted
    )
    if wanted and count > len(homes):
        raise BadInput(f"That text has {count} clues for {counted(len(wanted), 'empty row')}.")
    if count and homes:
        if count < len(homes):
            reading.notes.append("There are fewer clues than empty rows, so they go from the top.")
        for row, line in zip(homes, layout.clues, strict=False):
            reading.clues[row] = line.text
        layout.clues = []


def _sized(rows: list[str], rules: Rules, notes: list[str]) -> list[str]:
    """Return the rows with each drawn blank as long as the words, however it was printed."""
    known = [len(row) for row in rows if not is_blank(row)] or [
        len(row) for row in rows if len(row) > 1
    ]
    is_ruled = len({len(row) for row in rows if is_blank(row)}) == 1
    sized = []
    for row in rows:
        if is_blank(row) and not rules.lengths_vary and known:
            if len(row) > 1 and "?" in row and len(row) != known[0]:
                notes.append(f"Took {row} for a blank of {counted(known[0], 'letter')}.")
            row = "?" * known[0]
        elif is_blank(row) and "_" in row and (is_ruled or len(row) == 1):
            row = "*"
        sized.append(row.replace("_", "?") if rules.lengths_vary else re.sub(r"[_*]", "?", row))
    return sized
