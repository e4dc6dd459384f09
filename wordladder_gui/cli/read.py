"""Runs `wordladder read`."""

import argparse
import sys
from contextlib import nullcontext

from ..engine import BadInput, Puzzle, Rules
from ..engine.ladder.reading.pasted import read_pasted, require_short
from ..engine.ladder.reading.result import Reading
from ..engine.ladder.reading.writing import written_out
from ..engine.limits import MAX_PUZZLE_FILE_BYTES
from ..engine.words.decoding import decoded
from ..engine.words.letters import as_texts
from ..library.sharing.kinds import FileKind, kind_of
from .common import notify, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="text or an .ipuz file, or - for standard input",
    )


def _head(name: str) -> bytes:
    with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
        return file.read(MAX_PUZZLE_FILE_BYTES + 1)


def read_text(data: bytes | None = None) -> Reading:
    """Read the puzzle in these bytes, or else in standard input."""
    data = _head("-") if data is None else data
    require_short(len(data))
    return read_pasted(decoded(data))


def run(args: argparse.Namespace) -> int:
    data = _head(args.file)
    if (kind := kind_of(data, args.file)) is FileKind.PUZZLE:
        return _report_file(args, data)
    if kind is not FileKind.OTHER:
        raise BadInput(f"That is a {kind}, and not one puzzle. Bring it in from the File menu.")
    reading = read_text(data)
    puzzle = reading.puzzle(Rules())
    notify(*reading.notes)
    result = _as_json(puzzle) | {
        "sure": reading.sure,
        "notes": reading.notes,
        "lines": [{"text": line.text, "part": line.part} for line in reading.lines.values()],
    }
    report(args, result, [written_out(puzzle)])
    return 0


def _report_file(args: argparse.Namespace, data: bytes) -> int:
    # Imported here, since `solve` and `check` use this module and must start quickly.
    from ..engine.games.table import begin, game_named
    from ..library.codec import encode
    from ..library.sharing.puzzle_file import read_ipuz

    puzzle, _, notes = read_ipuz(data, "The input" if args.file == "-" else args.file)
    attempt = begin(puzzle)
    game = game_named(attempt.kind)
    notify(*notes)
    result = _as_json(game.rows(attempt, ()).grid) | {
        "title": puzzle.title or None,
        "sure": not notes,
        "notes": notes,
        "lines": [],
        "game": attempt.kind,
        "puzzle": encode(puzzle),
    }
    report(args, result, [game.summary(attempt, is_won=False).written_out])
    return 0


def _as_json(puzzle: Puzzle) -> dict[str, object]:
    return {
        "rows": as_texts(map(str, puzzle.rows)),
        "steps": puzzle.steps,
        "clues": list(filter(None, puzzle.clues)),
        "jumbled": puzzle.jumbled,
        "ends_clue": puzzle.ends_clue or None,
        "moves": sorted(puzzle.rules.moves),
        "title": puzzle.title or None,
    }
