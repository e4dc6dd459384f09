"""Reads a puzzle from pasted text. Where that could go two ways, the ladder's shape decides."""

import re
from dataclasses import replace
from itertools import pairwise

from ...clues.costs import clue_costs
from ...limits import MAX_PASTED_BYTES, MAX_STEPS, BadInput
from ...words.letters import capitals, is_word, typed_tiles
from ...words.phrases import counted, joined
from .doubts import (
    MOST_NAMED,
    check_clues,
    check_ignored,
    check_list,
    check_prose,
    check_rows,
    quoted,
)
from .house_rules import Stated, stated_rules
from .layout import EXAMPLE, Grid, Layout, laid_out
from .lines import Line, sorted_lines
from .parts import MarkedLine, Part, Parts
from .prose import (
    is_about_step,
    is_plain_pair,
    named_ends,
    pairs_in,
    says_jumbled,
    standing_out,
    stated_steps,
    without_jumbling,
)
from .result import Reading
from .rows import is_blank, joins, letters_apart, share_joined
from .words import read_rows
from .writing import part_written, read_back

_NO_PUZZLE = (
    "There is no word ladder in that text. Try two words, such as COLD to WARM, or one row a line."
)
_ANSWERS = re.compile(r"(?:answer|solution)s?:", re.I)
_MOST_LINES = 1000
_LONGEST_LINE = 2000
_END_FITS_ITS_CLUE, _END_MISSES_ITS_CLUE = 4.5, 6


def require_short(size: int) -> None:
    if size > MAX_PASTED_BYTES:
        raise BadInput(f"Pasted text can be at most {MAX_PASTED_BYTES // 1000} KB.")


def read_pasted(text: str, parts: Parts | None = None) -> Reading:
    """Read the one puzzle in the text, or raise BadInput. This may load the clue matcher.

    A line in `parts` plays the part given there, and the others are read around it.
    """
    require_short(len(text[: MAX_PASTED_BYTES + 1].encode(errors="replace")))
    written = {n: line for n, line in enumerate(text.splitlines()) if line.strip(" ")}
    if len(written) > _MOST_LINES or max(map(len, written.values()), default=0) > _LONGEST_LINE:
        raise BadInput(
            f"That is too much for one puzzle: the limit is {_MOST_LINES:,} "
            f"lines of {_LONGEST_LINE:,} characters."
        )
    marks = {n: MarkedLine(n, line, Part.IGNORED) for n, line in written.items()}
    if not parts and (ours := read_back(text)):
        return Reading(
            [*map(str, ours.rows)], [*ours.row_clues], ours.steps, ours.jumbled, ours.ends_clue,
            ours.rules, title=ours.title, credit=ours.credit,
            lines={n: mark._replace(part=part_written(mark.text)) for n, mark in marks.items()},
        )  # fmt: skip
    return _read(text, parts or {}, Reading(lines=marks))


def _read(text: str, parts: Parts, reading: Reading) -> Reading:
    lines = sorted_lines(text, parts)
    layout = laid_out(lines)
    if layout.ends_clue:
        reading.ends_clue = layout.ends_clue.text
        reading.mark(layout.ends_clue.sources, Part.CLUE)
    grid, start, end = _the_puzzle(layout, text, reading)
    reading.rows, reading.clues = [*grid.rows], [*grid.clues]
    for line, row in zip(grid.lines, grid.rows, strict=True):
        part = Part.CLUE if not line.rows else Part.BLANK if is_blank(row) else Part.WORD
        reading.mark(line.sources, part)
    reading.mark((n for line in grid.instructions for n in line.sources), Part.CLUE)
    steps = _length(layout, grid)
    _complete(reading, layout, start, end, steps)
    numbers = [line.number for line in grid.lines]
    if reading.steps and numbers == [*range(1, len(reading.rows) + 1)]:
        reading.first_number = 1
    if steps is not None and steps != reading.steps:
        reading.doubt(
            f"The text says {counted(steps, 'step')}, but its rows make {reading.steps}.",
            [n for line in layout.prose if stated_steps(line.text) for n in line.sources],
        )
    read = _read_prose(reading, layout, grid)
    is_bare = typed_tiles(text.strip()) == " ".join(reading.rows) and "_" not in text
    reading.is_literal = is_bare and not (reading.steps and is_word("".join(reading.rows)))
    if not reading.is_literal:
        check_ignored(reading, lines, parts)
        check_prose(reading, read)
        check_rows(reading, grid)
        check_clues(reading, parts)
        check_list(reading, lines)
    return reading


def _length(layout: Layout, grid: Grid) -> int | None:
    stated = stated_steps("\n".join(line.text for line in layout.prose))
    if len(stated) > 1 and len(grid.rows) < 3:
        raise BadInput(
            f"That text gives different lengths: {joined(map(str, sorted(stated)))} steps."
        )
    steps = min(stated - {len(grid.rows) - 1} or stated, default=None)
    if steps is not None and steps > MAX_STEPS:
        raise BadInput(f"A puzzle of fixed length can have at most {MAX_STEPS} steps.")
    return steps


def _read_prose(reading: Reading, layout: Layout, grid: Grid) -> list[Line]:
    """Set the rules that the prose states, and return the lines that gave a rule or an end."""
    read, ends = [], {reading.rows[0], reading.rows[-1]}
    for line in layout.prose:
        starts, lasts = named_ends(line.text)
        pairs = pairs_in(line.text, willing=True)
        named = ends & {*starts, *lasts, *(word for pair in pairs for word in pair)}
        is_jumbled = any(reading.clues) and says_jumbled(line.text)
        reading.jumbled |= is_jumbled
        if named:
            reading.mark(line.sources, Part.WORD)
        elif is_jumbled or stated_steps(line.text) or stated_rules(line.text)[0] != Stated():
            reading.mark(line.sources, Part.RULE)
        else:
            continue
        read.append(line)
        new = named.difference(grid.rows)
        if new and not line.part and not _names_plainly(line.text, new):
            words = joined([capitals(row) for row in dict.fromkeys(reading.rows) if row in new])
            reading.doubt(f"Took {words} from {quoted([line.text])}.", line.sources)
    reading.stated = stated_rules("\n".join(without_jumbling(line.text) for line in read))[0]
    return read


def _names_plainly(text: str, words: set[str]) -> bool:
    """Return whether the text leaves no doubt that these words are ends, and which is which."""
    starts, ends = named_ends(text)
    if words <= {*starts, *ends}:
        loud = {typed_tiles(word[0]) for word in standing_out(text)}
        return len(words) > 1 or words <= loud or bool(re.search(r"[:=|\t]\W*\w+\W*$", text))
    return any(is_plain_pair(text, *pair) for pair in pairs_in(text)) or len(text.split()) < 4


def _the_puzzle(layout: Layout, text: str, reading: Reading) -> tuple[Grid, str, str]:
    """Return the one grid, perhaps empty, and the start and end that the prose names."""
    told = [line.text for line in layout.prose if line.part or not EXAMPLE.search(line.text)]
    grids = [grid for grid in layout.grids if not grid.is_example]
    if not (grids or any(pairs_in(line) or named_ends(line)[0] for line in told)):
        told, grids = [line.text for line in layout.prose], layout.grids  # The example is all.
    pairs = [pair for line in told for pair in pairs_in(line)]
    if not pairs and len(grids) == 1:  # An example's ends may belong to the only grid.
        named = (pair for line in layout.prose for pair in pairs_in(line.text))
        pairs = [pair for pair in named if _lies_between(grids[0], [pair])]
    starts, ends = named_ends("\n".join(line for line in told if not pairs_in(line)))
    pairs += zip(starts, ends, strict=False)
    if not (grids or pairs or starts):
        rest = [*layout.prose, *layout.clues, *layout.plain]
        if len(rest) < 3:
            pairs = [pair for line in rest for pair in pairs_in(line.text, willing=True)]
        if pairs:
            layout.prose, layout.clues, layout.plain = rest, [], []
        elif (
            len(rest) == 1
            and len(words := [*map(typed_tiles, read_rows(text))]) > 2
            and is_word("".join(words))
            and len({*map(len, words)}) == 1
        ):
            line = replace(rest[0], rows=tuple(words))
            grids, layout.prose = [Grid(words, [""] * len(words), lines=[line] * len(words))], []
    if not all(is_word("".join(grid.rows)) for grid in grids):
        grids = [grid for grid in grids if not _ANSWERS.match(grid.lines[0].text)]
    if pairs and len(grids) > 1:
        grids = [grid for grid in grids if len(grid.rows) > 1]
    ladders = [grid for grid in grids if not _is_no_ladder(grid)]
    if len(ladders) < len(grids) and not pairs:
        raise BadInput("Those words do not make a ladder: too few are a step apart.")
    _require_one_puzzle(ladders, pairs)
    ladders.sort(key=lambda grid: len(grid.rows) < 3)
    for other in ladders[1:]:
        if other.rows == [ladders[0].rows[0], ladders[0].rows[-1]]:  # It only repeats the ends.
            reading.mark((n for line in other.lines for n in line.sources), Part.WORD)
    start, end = pairs[0] if pairs else (next(iter(starts), ""), next(iter(ends), ""))
    return next(iter(ladders), Grid()), start, end


def _is_no_ladder(grid: Grid) -> bool:
    """Say whether the rows are a word bank or never join, unless the user has chosen them."""
    rows, share = grid.rows, share_joined(grid.rows)
    is_bank = len(rows) > 3 and rows == sorted(rows) and share < 0.5
    return (is_bank or (len(rows) > 2 and not share)) and not any(line.part for line in grid.lines)


def _require_one_puzzle(grids: list[Grid], pairs: list[tuple[str, str]]) -> None:
    found = pairs + [
        (g.rows[0], g.rows[-1])
        for g in grids
        if len(g.rows) > 1 and is_word(g.rows[0] + g.rows[-1]) and not _lies_between(g, pairs)
    ]
    different = {*map(frozenset, found)}
    if len(different) > 1 or (len(grids) > 1 and not different):
        names = [f"{capitals(a)} to {capitals(b)}" for a, b in dict.fromkeys(found)]
        among = f", among them {joined(names[:MOST_NAMED])}" if names else ""
        raise BadInput(f"That text holds several puzzles{among}. Paste one at a time.")


def _lies_between(grid: Grid, pairs: list[tuple[str, str]]) -> bool:
    """Return whether the grid holds the words that follow a start named in the prose."""
    return any(
        joins(start, grid.rows[0]) and (end == grid.rows[-1] or joins(grid.rows[-1], end))
        for start, end in pairs
    )


def _complete(reading: Reading, layout: Layout, start: str, end: str, steps: int | None) -> None:
    """Put the named ends round the grid, and give each listed clue a row."""
    rows, clues = reading.rows, reading.clues
    is_whole_grid = steps == len(rows) - 1 and all(map(is_blank, rows)) and bool(rows)
    for word, place in (start, 0), (end, -1):
        if word and is_whole_grid:
            rows[place] = word
        elif word and word not in rows:
            rows.insert(place and len(rows), word)
            clues.insert(place and len(clues), "")
    is_one_mark = len(rows) == 3 and rows[1] == "___" and not clues[1]
    if is_one_mark and is_word(rows[0] + rows[2]) and letters_apart(rows[0], rows[2]) > 2:
        del rows[1], clues[1]
        reading.doubt("Took the mark between the two words for “and so on”, not for a row.")
    wanted = [row for row, each in enumerate(rows) if not is_word(each) and not clues[row]]
    has_ends = len(rows) == 2 and not wanted
    apart = letters_apart(*rows) if has_ends else 0
    # Calling one plain line a clue must not turn its neighbours out.
    plain = sorted([*layout.plain, *layout.clues], key=lambda line: line.sources)
    count, fewest = len(plain), max(apart - 1, 3 if has_ends else 2)
    has_enough = count == len(wanted) if len(rows) > 2 else count >= fewest
    if layout.plain and has_enough and all(line.part for line in layout.clues):
        if len(rows) < 3:  # No empty rows bear out their number.
            numbers = [n for line in layout.plain for n in line.sources]
            took = counted(len(layout.plain), "unnumbered line")
            reading.doubt(f"Took {took} to be among the clues.", numbers)
        layout.clues, layout.plain = plain, []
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
        reading.note("Added a row at each end, for the clue that they share.")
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
        outer = listed[0], listed[-1]
        costs = clue_costs([line.text for line in outer], rows).diagonal()
        first, last = (bool(cost < _END_FITS_ITS_CLUE) for cost in costs)
        last = (last or is_about_step(outer[-1].text)) and count > first
        blanks = blanks[first : count - last]
        if len(blanks) + 1 < letters_apart(*rows):
            blanks, first, last = ["*"] * count, False, False
        is_tight = count + 1 == letters_apart(*rows)
        for is_own, place in (first, 0), (last, -1):
            line, word = outer[place], capitals(rows[place])
            if is_own:
                reading.clues[place] = listed.pop(place).text
                reading.mark(line.sources, Part.CLUE)
                reading.doubt(f"Took {quoted([line.text])} for the clue to {word}.", line.sources)
            elif costs[place] < _END_MISSES_ITS_CLUE and not is_tight:
                reading.doubt(f"Gave {quoted([line.text])} a row apart from {word}.", line.sources)
    rows[1:1], reading.clues[1:1] = blanks, [""] * len(blanks)


def _hand_out(reading: Reading, layout: Layout) -> None:
    """Give each listed clue a row, from the top."""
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
            reading.doubt("There are fewer clues than empty rows, so they go from the top.")
        pyramid = _as_jumbled_pyramid(reading, layout, homes)
        for row, line in zip(homes, layout.clues, strict=False):
            reading.clues[row] = line.text
            reading.mark(line.sources, Part.CLUE)
            if line.letters and pyramid:  # The length goes with the clue, wherever that moves.
                reading.clues[row] += f" ({line.letters})"
            elif line.letters and is_blank(rows[row]):
                rows[row] = line.blank
        rows[:] = pyramid or rows
        layout.clues = []


def _as_jumbled_pyramid(reading: Reading, layout: Layout, homes: list[int]) -> list[str]:
    """Return the rows in order of length, if jumbled clues and their lengths make a pyramid."""
    if not any(says_jumbled(line.text) for line in layout.prose):
        return []
    blanks = sorted((line.blank for line in layout.clues if line.letters), key=len)
    ways = [reading.rows]
    for way in (blanks, blanks[::-1]) if len(blanks) == len(homes) else ():
        sized = {
            row: blank for row, blank in zip(homes, way, strict=True) if is_blank(reading.rows[row])
        }
        ways.append([sized.get(row, old) for row, old in enumerate(reading.rows)])
    for rows in ways:
        if {len(b) - len(a) for a, b in pairwise(rows)} in ({1}, {-1}):
            return [*rows]
    if len({*blanks}) > 1:
        reading.doubt("Gave the rows their lengths in the order of the jumbled clues.")
    return []
