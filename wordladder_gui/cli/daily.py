"""Runs `wordladder daily`."""

import argparse
from datetime import date, timedelta

from ..engine import BadInput, Budget, Outcome
from ..engine.games.run import Daily, DailyKind
from ..engine.maker.chops import FairChop
from ..engine.maker.daily import daily_chop, daily_clued, daily_ladder, daily_puzzle, no_daily
from ..engine.words.letters import as_texts, capitals, to_text
from . import ipuz
from .common import EXIT_CODES, open_list, report, whole_number
from .make import as_json, as_lines

MOST_DAYS = 3660


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"“{text}” is not a date such as 2027-01-31") from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    ipuz.add_option(parser)
    add("--kind", type=str.lower, choices=[kind.value for kind in DailyKind], default="ladder")
    add("--date", type=_date, metavar="YYYY-MM-DD", help="the first day (today)")
    add("--days", type=whole_number(1, MOST_DAYS), default=1, metavar="N", help="how many days (1)")


def _chop_as_json(chop: FairChop) -> dict[str, object]:
    return {
        "word": to_text(chop.words[0]),
        "answer": as_texts(chop.chain),
        "words": as_texts(chop.words),
        "rearrange": chop.rearranges,
    }


def run(args: argparse.Namespace) -> int:
    ipuz.require_one(args, args.days)
    lexicon, kind, first = open_list(args), DailyKind(args.kind), args.date or date.today()
    if (date.max - first).days < args.days - 1:
        raise BadInput("The calendar ends with the year 9999.")
    puzzles: list[dict[str, object]] = []
    lines: list[str] = []
    reason = None
    make = daily_ladder if kind is DailyKind.LADDER else daily_clued
    for day in (first + timedelta(number) for number in range(args.days)):
        if kind is DailyKind.CHOP and (chop := daily_chop(lexicon, day, Budget())):
            puzzles.append({"date": str(day), **_chop_as_json(chop)})
            how = ", rearranging as you like" if chop.rearranges else ""
            lines += [
                f"{day}: chop {capitals(chop.words[0])} down to one letter{how}.",
                "  " + " ".join(map(capitals, chop.chain)),
                f"  All {len(chop.words)} words: " + " ".join(map(capitals, chop.words)),
            ]
        elif kind is not DailyKind.CHOP and (made := make(lexicon, day, Budget())):
            puzzles.append({"date": str(day), **as_json(made), "theme": made.theme or None})
            heading, *rest = as_lines(made, made.puzzle)
            lines += [f"{day}: {heading}", *rest]
        else:
            lines.append(reason := no_daily(kind, lexicon.is_english))
            break
    if args.ipuz:
        daily = Daily(kind, first)
        ipuz.write(args, lexicon, [daily_puzzle(lexicon, daily, Budget())], daily)
    outcome = Outcome.NONE if reason else Outcome.FOUND
    report(args, {"puzzles": puzzles, "outcome": outcome, "reason": reason}, lines)
    return EXIT_CODES[outcome]
