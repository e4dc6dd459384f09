"""Runs `wordladder read`."""

import argparse
import sys
from contextlib import nullcontext

from ..engine import Rules
from ..engine.ladder.reading.pasted import read_pasted, require_short
from ..engine.ladder.reading.result import Reading
from ..engine.ladder.reading.writing import written_out
from ..engine.limits import MAX_PASTED_BYTES
from ..engine.words.decoding import decoded
from ..engine.words.letters import as_texts
from .common import notify, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="or - for standard input"
    )


def read_text(name: str = "-") -> Reading:
    with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
        data = file.read(MAX_PASTED_BYTES + 1)
    require_short(len(data))
    return read_pasted(decoded(data))


def run(args: argparse.Namespace) -> int:
    reading = read_text(args.file)
    puzzle = reading.puzzle(Rules())
    notify(*reading.notes)
    result: dict[str, object] = {
        "rows": as_texts(map(str, puzzle.rows)),
        "steps": puzzle.steps,
        "clues": list(filter(None, puzzle.clues)),
        "jumbled": puzzle.jumbled,
        "ends_clue": puzzle.ends_clue or None,
        "moves": sorted(puzzle.rules.moves),
        "title": puzzle.title or None,
        "sure": reading.sure,
        "notes": reading.notes,
        "lines": [{"text": line.text, "part": line.part} for line in reading.lines.values()],
    }
    report(args, result, [written_out(puzzle)])
    return 0
