"""Draws a drop puzzle's grid: a strip for each row, with each clue under its word."""

from dataclasses import replace

from ..engine.games.drop.answer import filled_in
from ..engine.games.drop.attempt import DropAttempt
from ..engine.games.drop.puzzle import DropPuzzle
from ..engine.maker.printout import Printout
from ..engine.words.letters import face, runs_leftwards
from .marks import BOX_GAP, MM, Box, Strip, Style, Text, wrapped


def drop_strips(printout: Printout, puzzle: DropPuzzle, pitch: float, style: Style) -> list[Strip]:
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
    strips = [Strip(bold.line_height + MM, tuple(heads))]
    for row in board.rows:
        marks: list[Text | Box] = [
            Box(x, 0, side, side, face(shown[entry], row), heavy=True, is_written=True)
            for entry, x in zip(board.column_entries, columns, strict=True)
        ]
        bottom = pitch
        for entry, start, length in zip(board.entries_of(row), starts, lengths, strict=True):
            marks += (
                Box(
                    placed(start + place * pitch, side),
                    0,
                    side,
                    side,
                    face(shown[entry], place),
                    is_written=True,
                )
                for place in range(length)
            )
            wide = length * pitch - BOX_GAP
            for number, line in enumerate(wrapped(printout.puzzle.row_clues[entry], style, wide)):
                top = pitch + number * style.line_height
                marks.append(Text(line, style, placed(start, wide), top, style.line_height))
                bottom = max(bottom, top + style.line_height)
        strips.append(Strip(bottom + 2 * MM, tuple(marks)))
    return strips
