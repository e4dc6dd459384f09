"""wordladder solve"""

import argparse
from collections.abc import Iterator

from ..engine import BadInput, Budget, Outcome, Puzzle, Solution, solve
from ..engine.ladder.puzzle import Ladder
from ..engine.ladder.solve import offers
from ..engine.words.letters import capitals
from ..engine.words.phrases import counted, ladder_length
from .check import add_rule_options, rules_from
from .common import EXIT_CODES, add_limit_option, notify, open_list, report, whole_number

_SECONDS_PER_LISTED_LADDER = 0.001


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help="START [RUNG ...] END; in a rung, ?, . and _ are unknown letters",
    )
    add = parser.add_argument
    add("--steps", type=whole_number(0), metavar="N", help="exactly this many steps")
    add("--between", type=whole_number(0), metavar="N", help="exactly this many words between")
    add_limit_option(parser, "ladders")
    add("--method", choices=["best", "backtrack"], default="best", help="which search to use")
    add("--max-words", type=whole_number(1), metavar="N", help="for backtrack (default 10)")
    add_rule_options(parser)


def _puzzle(args: argparse.Namespace) -> Puzzle:
    rules = rules_from(args)
    if len(args.words) == 1:
        puzzle = Puzzle.parse(args.words[0], rules)
    else:
        start, *rungs, end = args.words
        puzzle = Puzzle(start, end, tuple(rungs) or None, rules)
    between = None if args.between is None else args.between + 1
    asked = {"the rungs": puzzle.steps, "--steps": args.steps, "--between": between}
    lengths = {source: steps for source, steps in asked.items() if steps is not None}
    if len(set(lengths.values())) > 1:
        each = "; ".join(f"{source}: {counted(n, 'step')}" for source, n in lengths.items())
        raise BadInput(f"These lengths disagree ({each}).")
    return puzzle.with_steps(*set(lengths.values())) if lengths and not puzzle.rungs else puzzle


def run(args: argparse.Namespace) -> int:
    puzzle = _puzzle(args)
    if args.method == "backtrack":
        from . import backtrack

        return backtrack.run(args, puzzle)
    if args.max_words is not None:
        raise BadInput("--max-words goes with --method backtrack. For a length, use --steps.")
    lexicon = open_list(args)
    solution = solve(lexicon, puzzle)
    ladders = solution.ladders(
        args.limit, Budget(1 + min(args.limit, 10**6) * _SECONDS_PER_LISTED_LADDER)
    )
    advice = [offer.text for offer in offers(lexicon, solution, Budget())]
    notes, reason = list(solution.notes), solution.reason
    if reason:
        reason = " ".join([reason, *advice])
    else:
        notes += advice
    if not solution.best_first:
        notes.append("There was not time to put all these ladders in order.")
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
    found = solution.outcome is Outcome.FOUND
    report(args, result, _lines(solution, ladders) if found else [str(reason)])
    return EXIT_CODES[solution.outcome]


def _lines(solution: Solution, ladders: list[Ladder]) -> Iterator[str]:
    assert solution.steps is not None
    count = ("" if solution.count_is_exact else "at least ") + counted(solution.count, "ladder")
    yield f"{ladder_length(solution.steps)}: {count}."
    for ladder in ladders:
        yield " ".join(map(capitals, ladder))
