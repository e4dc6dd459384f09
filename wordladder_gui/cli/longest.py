"""Runs `wordladder longest`."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import islice

from ..engine import Budget, Outcome, Puzzle, solve
from ..engine.ladder.puzzle import Ladder
from ..engine.limits import MAX_LETTERS
from ..engine.surveys.longest import Pair, Survey, survey
from ..engine.words.letters import capitals
from ..engine.words.phrases import counted, ladder_length
from .common import EXIT_CODES, open_list, whole_number

_PAIRS_AS_TEXT = 20
_PAIRS_AT_ONCE = 10_000
_COLUMNS = {
    "length": "Letters",
    "words": "Words",
    "links": "Links",
    "groups": "Groups",
    "largest_group": "Largest group",
    "isolated": "Isolated",
    "steps": "Steps",
    "pair_count": "Tied pairs",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--length",
        type=whole_number(1, MAX_LETTERS),
        metavar="N",
        help="only the words of this many letters",
    )


def run(args: argparse.Namespace) -> int:
    lexicon = open_list(args)
    found = survey(lexicon, length=args.length)
    ladder: Ladder = ()
    reason = None
    if pair := next(found.pairs(), None):
        unlimited = Budget.unlimited()
        ladder = solve(lexicon, Puzzle(*pair), unlimited).ladders(1, unlimited)[0]
    else:
        words = "words" if args.length is None else f"{args.length}-letter words"
        reason = f"This list has no {words}."
        if found.lengths:
            reason = f"No two {words} in this list are one step apart, so there is no ladder."
    if args.json:
        sys.stdout.writelines(_json(found, ladder, reason))
    else:
        lines = [reason] if reason else _answer(found, ladder)
        print(*lines, *_table(found), sep="\n")
    return EXIT_CODES[Outcome.NONE if reason else Outcome.FOUND]


def _json(found: Survey, ladder: Ladder, reason: str | None) -> Iterator[str]:
    """Yield the JSON in pieces, because the tied pairs may not fit in memory."""
    rest = {
        "steps": found.steps,
        "pair_count": found.pair_count,
        "ladder": ladder,
        "reason": reason,
        "lengths": [{key: getattr(each, key) for key in _COLUMNS} for each in found.lengths],
    }
    yield json.dumps(rest).removesuffix("}") + ', "pairs": ['
    pairs, comma = found.pairs(), ""
    while some := list(islice(pairs, _PAIRS_AT_ONCE)):
        yield comma + json.dumps(some)[1:-1]
        comma = ", "
    yield "]}\n"


def _shown(pair: Pair | None) -> str:
    return " to ".join(map(capitals, pair or ()))


def _answer(found: Survey, ladder: Ladder) -> list[str]:
    lines = [f"{ladder_length(found.steps)}: {counted(found.pair_count, 'pair')}."]
    lines += map(_shown, islice(found.pairs(), _PAIRS_AS_TEXT))
    if found.pair_count > _PAIRS_AS_TEXT:
        lines.append(f"…and {found.pair_count - _PAIRS_AS_TEXT:,} more; --json lists them all.")
    return [*lines, "", " ".join(map(capitals, ladder))]


def _table(found: Survey) -> Iterator[str]:
    if not found.lengths:
        return
    rows = [list(_COLUMNS.values())]
    rows += [[f"{getattr(each, key):,}" for key in _COLUMNS] for each in found.lengths]
    examples = ["First pair", *(_shown(next(each.pairs(), None)) for each in found.lengths)]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    yield ""
    for cells, example in zip(rows, examples, strict=True):
        yield "  ".join([*map(str.rjust, cells, widths), example]).rstrip()
