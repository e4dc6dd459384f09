"""Runs `wordladder drop`."""

import argparse
from collections.abc import Iterator, Sequence

from ..engine import BadInput, Budget, Outcome
from ..engine.clues.clueing import CANNOT_MATCH, tidy_clue
from ..engine.games.drop.puzzle import Chain, DropPuzzle, read_lengths
from ..engine.games.drop.search import solve_drop
from ..engine.words.letters import as_texts, capitals
from ..engine.words.phrases import counted, word_list
from .common import EXIT_CODES, notify, open_list, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--lengths", default="6,5,4", metavar="N,N", help="a row's words (6,5,4)")
    for flag, purpose in (
        ("--clue", 'one for each word, row by row; "" for none'),
        ("--column-clue", 'one for each column of spare letters; "" for none'),
    ):
        add(flag, action="append", default=[], metavar="TEXT", help=purpose)
    add("--in-order", action="store_true", help="the letters may not be rearranged")
    add("--spells", action="store_true", help="prefer answers whose columns are words")


def run(args: argparse.Namespace) -> int:
    puzzle, lexicon = _puzzle(args), open_list(args)
    notes = [] if lexicon.is_english else [CANNOT_MATCH]
    notify(*notes)
    solution = solve_drop(lexicon, puzzle, Budget(), spells=args.spells)
    result: dict[str, object] = {
        "outcome": solution.outcome,
        "rows": [*map(as_texts, solution.rows)],
        "columns": as_texts(solution.columns),
        "sure": solution.sure,
        "sure_rows": solution.sure_rows,
        "reason": solution.reason or None,
        "notes": notes,
    }
    is_found = solution.outcome is Outcome.FOUND
    lines = answer_lines(puzzle, solution.rows, solution.sure_rows)
    report(args, result, lines if is_found else [solution.reason])
    return EXIT_CODES[solution.outcome]


def _puzzle(args: argparse.Namespace) -> DropPuzzle:
    lengths = read_lengths(args.lengths)
    clues, width = [*map(tidy_clue, args.clue)], len(lengths)
    if not clues:
        raise BadInput(f"Give --clue for each word, row by row: {width} to a row.")
    if len(clues) % width:
        raise BadInput(f"{counted(len(clues), 'clue')} cannot be divided into rows of {width}.")
    rows = tuple(tuple(clues[start : start + width]) for start in range(0, len(clues), width))
    return DropPuzzle(lengths, rows, args.in_order, tuple(map(tidy_clue, args.column_clue)))


def answer_lines(puzzle: DropPuzzle, rows: Sequence[Chain], sure: Sequence[bool]) -> Iterator[str]:
    """Yield each row with its spare letters between its words, and then the columns."""
    columns = puzzle.columns(rows)
    for row, (first, *others) in enumerate(rows):
        steps = (
            f"({capitals(column[row])}) {capitals(word)}"
            for column, word in zip(columns, others, strict=True)
        )
        yield " ".join([capitals(first), *steps]) + ("" if sure[row] else "  not sure")
    yield f"Reading down: {word_list(columns)}."
