"""Draws a drop puzzle's grid: a strip for each row, with each clue under its word."""

from dataclasses import replace

from PySide6.QtCore import QRectF

from ..engine.games.drop.answer import filled_in
from ..engine.games.drop.attempt import DropAttempt
from ..engine.games.drop.puzzle import DropPuzzle
from ..engine.sheets.editing import Part, Spot
from ..engine.sheets.printout import Printout
from ..engine.words.letters import runs_leftwards
from .marks import BOX_GAP, MM, Box, Editable, Strip, Style, Text, lines_at, room_of


def drop_strips(
    printout: Printout, puzzle: DropPuzzle, pitch: float, style: Style, number: int
) -> list[Strip]:
    """A column of spare letters takes two boxes' room, to stand clear of the words."""
    board = filled_in(DropAttempt.begin(puzzle), tuple(map(str, printout.written)))
    shown, side, lengths = board.shown, pitch - BOX_GAP, puzzle.lengths
    starts = [(sum(lengths[:word]) + 2 * word) * pitch for word in range(board.width)]
    width, is_mirrored = (
        starts[-1] + lengths[-1] * pitch - BOX_GAP,
        runs_leftwards("".join(printout.answer)),
    )

    def placed(left: float, wide: float) -> float:
        return width - left - wide if is_mirrored else left

    columns = [placed(start - 1.5 * pitch, side) for start in starts[1:]]
    bold = replace(style, bold=True)
    heads = (
        Text(letter, bold, x + (side - bold.width_of(letter)) / 2, 0, bold.line_height)
        for letter, x in zip("ABCDE", columns, strict=False)
    )

    def box(left: float, entry: int, place: int) -> Box:
        letter, is_spare = style.face(shown[entry], place), entry in board.column_entries
        return Box(left, 0, side, side, letter, is_spare, True, style.lower_case)

    column_clues = (
        Editable(Spot(Part.COLUMN_CLUE, number, column), "", QRectF(x, 0, side, bold.line_height))
        for column, (entry, x) in enumerate(zip(board.column_entries, columns, strict=True))
        if not board.clues[entry]
    )
    strips = [Strip(bold.line_height + MM, tuple(heads), tuple(column_clues))]
    for row in board.rows:
        marks: list[Text | Box] = [
            box(x, entry, row) for entry, x in zip(board.column_entries, columns, strict=True)
        ]
        bottom, clues = pitch, []
        for entry, start, length in zip(board.entries_of(row), starts, lengths, strict=True):
            wide, clue = length * pitch - BOX_GAP, printout.puzzle.row_clues[entry]
            lines = lines_at(clue, style, placed(start, wide), pitch, wide)
            marks += (box(placed(start + n * pitch, side), entry, n) for n in range(length))
            marks += lines
            room = room_of(lines) if lines else QRectF(placed(start, wide), 0, wide, side)
            clues.append(Editable(Spot(Part.CLUE, number, entry), clue, room))
            bottom = max(bottom, room.bottom())
        strips.append(Strip(bottom + 2 * MM, tuple(marks), tuple(clues)))
    return strips
