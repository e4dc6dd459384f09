"""The --ipuz option of `daily` and `make`."""

import argparse
from collections.abc import Iterable

from ..engine import BadInput, Budget, Lexicon
from ..engine.games.game import AnyPuzzle
from ..engine.games.run import Daily
from ..files import write_whole
from .common import notify


def add_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ipuz", metavar="FILE", help="also save the puzzle, replacing the file")


def require_one(args: argparse.Namespace, count: int) -> None:
    if args.ipuz == "":
        raise BadInput("--ipuz needs the name of a file.")
    if args.ipuz and count != 1:
        raise BadInput(f"--ipuz saves one puzzle, and you have asked for {count:,}.")


def write(
    args: argparse.Namespace,
    lexicon: Lexicon,
    puzzles: Iterable[AnyPuzzle | None],
    daily: Daily | None = None,
) -> None:
    """Save the first of the puzzles, if --ipuz was given."""
    if not args.ipuz:
        return
    from ..library.sharing.puzzle_file import as_ipuz  # which would slow a run without it

    if (puzzle := next(iter(puzzles), None)) is None:
        notify(f"{args.ipuz} has not been written.")
        return
    data, caution = as_ipuz(lexicon, puzzle, Budget(), daily)
    write_whole(args.ipuz, data)
    if caution:
        notify(f"{args.ipuz} has been written. {caution}")
