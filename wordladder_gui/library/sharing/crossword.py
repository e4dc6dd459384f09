"""Lays a puzzle out as an ipuz crossword, for programs that know nothing of its rules."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import count, zip_longest
from typing import Any, NamedTuple

from ... import __version__
from ...engine.games.drop.answer import filled_in
from ...engine.games.drop.attempt import DropAttempt
from ...engine.games.drop.puzzle import DropPuzzle
from ...engine.ladder.pattern import UNKNOWN, Pattern
from ...engine.sheets.directions import instructions
from ...engine.sheets.printout import Printout
from ...engine.words.letters import capitals, face

BLOCK = "#"
_RUNGS_WITH_NO_ANSWER = 3


class Square(NamedTuple):
    letter: str
    is_given: bool = False
    is_spare: bool = False
    """Whether it is in a drop puzzle's column, the only place where letters read downwards."""
    clue: str = ""
    """It is set on the first square of an entry."""


Grid = list[list[Square | None]]
"""None stands for a block."""


def crossword(printout: Printout) -> dict[str, Any]:
    """Return the standard ipuz fields. There is no solution unless the answer is certain."""
    grid = _drop_grid(printout, printout.drop) if printout.drop else _ladder_grid(printout)
    width, numbers = max(map(len, grid)), count(1)
    grid = [row + [None] * (width - len(row)) for row in grid]
    clues: dict[str, list[tuple[int, str]]] = {}

    def cell(square: Square | None, row: int) -> object:
        if square is None:
            return BLOCK
        number = next(numbers) if square.clue else 0
        if number:
            direction = "Down" if square.is_spare else "Across"
            clues.setdefault(direction, []).append((number, _as_html(square.clue)))
        # Without bars, a crossword program would take each column of the words for an entry.
        style = {"shapebg": "circle"} if square.is_spare else {"barred": "T"} if row else None
        extras = {"style": style, "value": square.letter if square.is_given else None}
        return {"cell": number} | {key: value for key, value in extras.items() if value}

    rules, is_certain = " ".join(instructions(printout)), has_certain_answer(printout)
    texts = {
        "title": printout.puzzle.title or printout.heading,
        "author": printout.puzzle.credit,
        "intro": rules,
        "notes": rules,
        "explanation": printout.remark if is_certain else "",
    }
    fields = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "origin": f"Word Ladder {__version__}",
        **{name: _as_html(text) for name, text in texts.items() if text},
        "dimensions": {"width": width, "height": len(grid)},
        "puzzle": [[cell(square, n) for square in row] for n, row in enumerate(grid)],
        "clues": clues,
    }
    solution = [[square.letter if square else BLOCK for square in row] for row in grid]
    return fields | {"solution": solution} if is_certain else fields


def has_certain_answer(printout: Printout) -> bool:
    return bool(printout.answer) and not printout.is_probable


def _as_html(text: str) -> str:
    return escape(text, quote=False)


def _ladder_grid(printout: Printout) -> Grid:
    puzzle, answer = printout.puzzle, printout.answer
    rows, clues = list(puzzle.rows), list(_ladder_clues(printout))
    if puzzle.rungs is None:
        rungs = len(answer) - 2 if answer else _RUNGS_WITH_NO_ANSWER
        rows[1:1], clues[1:1] = [puzzle.blank_rung] * rungs, [_unclued(1)] * rungs
    # With no answer, a row of any length is as long as the longest.
    widest = max(len(row.letters) + row.is_open for row in rows)
    blanks = (row.letters.ljust(widest * row.is_open, UNKNOWN) for row in rows)
    words = answer if len(answer) == len(rows) else blanks
    return [[*_entry(*each)] for each in zip(words, clues, rows, strict=True)]


def _ladder_clues(printout: Printout) -> Iterator[str]:
    puzzle = printout.puzzle
    ends = {0: "The first", len(puzzle.rows) - 1: "The last"}
    for row, (given, clue) in enumerate(zip(puzzle.rows, puzzle.row_clues, strict=True)):
        if clue and row in puzzle.clueing.loose_rows:
            yield f"{clue} [jumbled: it may be another row’s clue]"
        elif row in ends and puzzle.ends_clue and not given.word:
            both = f"{ends[row]} word. The first and last together: {puzzle.ends_clue}"
            yield f"{clue} [{both}]" if clue else both
        else:
            yield clue or (f"Given: {capitals(given.word)}" if given.word else _unclued(row))


def _unclued(place: int) -> str:
    return "One step from the word before" if place else "One step from the next word"


def _drop_grid(printout: Printout, puzzle: DropPuzzle) -> Grid:
    board = filled_in(DropAttempt.begin(puzzle), printout.answer)
    words, clues = board.shown, board.clues
    grid: Grid = []
    for row in board.rows:
        grid.append([])
        for place, (entry, column) in enumerate(
            zip_longest(board.entries_of(row), board.column_entries)
        ):
            grid[row] += _entry(words[entry], clues[entry] or _unclued(place), Pattern())
            if column is not None:
                clue = "" if row else clues[column] or "The spare letters"
                grid[row] += None, Square(face(words[column], row), is_spare=True, clue=clue), None
    return grid


def _entry(word: str, clue: str, given: Pattern) -> Sequence[Square]:
    first, *rest = (
        Square(face(word, place), given.letters[place : place + 1] not in ("", UNKNOWN))
        for place in range(len(word))
    )
    return first._replace(clue=clue), *rest
