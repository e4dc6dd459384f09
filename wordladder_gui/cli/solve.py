"""Runs `wordladder solve`."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ..engine import BadInput, Budget, Move, Outcome, Puzzle, Rules, Solution, solve
from ..engine.clues.clueing import tidy_clue
from ..engine.graph.instructions import read_row_text
from ..engine.ladder.pattern import UNKNOWN_MARKS
from ..engine.ladder.puzzle import Ladder
from ..engine.ladder.reading.pasted import read_pasted
from ..engine.ladder.reading.rows import share_joined
from ..engine.ladder.solve import UNSURE, offers
from ..engine.limits import MAX_STEPS
from ..engine.words.letters import alphabet_in_use, capitals
from ..engine.words.phrases import counted, ladder_length
from . import backtrack
from .check import add_rule_options, rules_from
from .common import EXIT_CODES, add_limit_option, notify, open_list, report, whole_number
from .read import read_text

_SECONDS_PER_LISTED_LADDER = 0.001


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help="START [RUNG ...] END; ?, . and _ are unknown letters; - reads standard input",
    )
    add = parser.add_argument
    add("--steps", type=whole_number(0), metavar="N", help="exactly this many steps")
    add("--between", type=whole_number(0), metavar="N", help="exactly this many words between")
    add(
        "--clue",
        action="append",
        default=[],
        metavar="TEXT",
        help="for the next row with an unknown letter",
    )
    add("--jumbled", action="store_true", help="the clues belong to their rows in any order")
    add("--ends-clue", default="", metavar="TEXT", help="one clue for both ends")
    add_limit_option(parser, "ladders")
    add("--method", choices=["best", "backtrack"], default="best", help="which search to use")
    add("--max-words", type=whole_number(1), metavar="N", help="for backtrack (default 10)")
    add_rule_options(parser)


def _puzzle(args: argparse.Namespace, notes: list[str]) -> Puzzle:
    rules, rows = rules_from(args), list(map(alphabet_in_use().read, args.words))
    if len(rows) == 1 and args.clue and "*" in rows[0].split():
        rows = rows[0].split()
    if len(rows) > 1:
        return _from_rows(args, rows, rules)
    puzzle = _from_text(args.words[0], rules, notes)
    steps = _length(args, puzzle.steps)
    if steps is None and args.clue:
        steps = len(args.clue) + 1
    if steps is not None and puzzle.rungs is None:
        puzzle = puzzle.with_steps(steps)
    puzzle = replace(puzzle, ends_clue=args.ends_clue or puzzle.ends_clue).with_clues(args.clue)
    return replace(puzzle, jumbled=args.jumbled or puzzle.jumbled)


def _from_rows(args: argparse.Namespace, rows: list[str], rules: Rules) -> Puzzle:
    """Make the puzzle with its clues, since their instructions may set the rows' lengths."""
    steps = _length(args, len(rows) - 1 if rows[2:] else None)
    if steps is None and args.clue and {*UNKNOWN_MARKS, "*"}.isdisjoint(rows[0] + rows[-1]):
        steps = len(args.clue) + 1
    if not steps:
        puzzle = Puzzle(
            rows[0], rows[-1], None, rules, jumbled=args.jumbled, ends_clue=args.ends_clue
        )
        return (puzzle if steps is None else puzzle.with_steps(steps)).with_clues(args.clue)
    rungs = tuple(rows[1:-1] or ["*"] * (min(steps, MAX_STEPS + 1) - 1))
    # Under a rule that frees the lengths, any rows make a grid. It shows which take the clues.
    free = replace(rules, moves=rules.moves | {Move.ADD_REMOVE})
    grid = Puzzle(rows[0], rows[-1], rungs, free, ends_clue=args.ends_clue)
    clues = _clues_by_row(grid, args.clue)
    return replace(grid, rules=rules, clues=clues, jumbled=args.jumbled)


def _clues_by_row(grid: Puzzle, clues: list[str]) -> tuple[str, ...]:
    """Hand out the clues. One more than the rows to fill may be the step into the last word."""
    is_for_last = len(clues) == len(grid.rows_for_clues) + 1 and grid.rows[-1].word
    if is_for_last and read_row_text(tidy_clue(clues[-1])).rule:
        return *grid.with_clues(clues[:-1]).row_clues[:-1], clues[-1]
    return grid.with_clues(clues).clues


def _from_text(text: str, rules: Rules, notes: list[str]) -> Puzzle:
    with suppress(BadInput):
        plain = Puzzle.parse(alphabet_in_use().read(text), rules)
        if len(plain.rows) < 3 or share_joined([*map(str, plain.rows)]):
            return plain
    try:
        reading = read_text() if text == "-" else read_pasted(text)
    except BadInput:
        if text == "-":
            raise
        return Puzzle.parse(text, rules)
    puzzle = reading.puzzle(rules)
    notes += reading.notes
    return puzzle


def _length(args: argparse.Namespace, drawn: int | None) -> int | None:
    between = None if args.between is None else args.between + 1
    asked = {"the rungs": drawn, "--steps": args.steps, "--between": between}
    lengths = {source: steps for source, steps in asked.items() if steps is not None}
    if len(set(lengths.values())) > 1:
        each = "; ".join(f"{source}: {counted(n, 'step')}" for source, n in lengths.items())
        raise BadInput(f"These lengths disagree ({each}).")
    return min(lengths.values(), default=None)


def run(args: argparse.Namespace) -> int:
    notes: list[str] = []
    lexicon = open_list(args)
    puzzle = _puzzle(args, notes)
    if args.method == "backtrack":
        return backtrack.run(args, lexicon, puzzle)
    if args.max_words is not None:
        raise BadInput("--max-words goes with --method backtrack. For a length, use --steps.")
    solution = solve(lexicon, puzzle)
    ladders = solution.ladders(
        args.limit, Budget(1 + min(args.limit, 10**6) * _SECONDS_PER_LISTED_LADDER)
    )
    advice = [offer.text for offer in offers(lexicon, solution, Budget())]
    notes, reason = [*notes, *solution.notes], solution.reason
    if reason:
        reason = " ".join([reason, *advice])
    else:
        notes += advice
    if not solution.best_first:
        notes.append("There was not time to put all these ladders in order.")
    if solution.is_sure is False:
        notes.append(UNSURE)
    notify(*notes)
    result: dict[str, object] = {
        "outcome": solution.outcome,
        "steps": solution.steps,
        "count": solution.count,
        "count_is_exact": solution.count_is_exact,
        "ladders": ladders,
        "reason": reason,
        "notes": notes,
    }
    if puzzle.clueing or puzzle.clues:
        first = solution.ladders(1)
        result |= {
            "clue_rows": solution.clue_rows(first[0]) if first else [],
            "sure": solution.is_sure,
        }
    found = solution.outcome is Outcome.FOUND
    report(args, result, _lines(solution, ladders) if found else [str(reason)])
    return EXIT_CODES[solution.outcome]


def _lines(solution: Solution, ladders: list[Ladder]) -> Iterator[str]:
    assert solution.steps is not None
    count = ("" if solution.count_is_exact else "at least ") + counted(solution.count, "ladder")
    yield f"{ladder_length(solution.steps)}: {count}."
    for ladder in ladders:
        yield " ".join(map(capitals, ladder))
    if ladders and solution.puzzle.clues:
        yield "The clues, in the first:"
        homes = zip(
            solution.clue_rows(ladders[0]), filter(None, solution.puzzle.clues), strict=True
        )
        for row, clue in sorted((row, clue) for row, clue in homes if row is not None):
            yield f"  {capitals(ladders[0][row])}  {clue}"
