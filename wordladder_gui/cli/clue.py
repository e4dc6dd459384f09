"""Runs `wordladder clue`."""

import argparse

from ..engine import Budget
from ..engine.surveys.by_clue import words_for_clue
from ..engine.words.letters import capitals
from .common import add_limit_option, open_list, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clue", nargs="+", metavar="CLUE")
    parser.add_argument("--pattern", default="", help="? is one unknown letter, and * any number")
    add_limit_option(parser, "words")


def run(args: argparse.Namespace) -> int:
    lexicon, clue = open_list(args), " ".join(args.clue)
    words = words_for_clue(lexicon, clue, args.pattern, max(args.limit, 1), Budget())
    reason = None if words else "No word that the matcher knows fits that pattern."
    listed = words[: args.limit]
    lines = [f"{capitals(word)}  {lexicon.meaning(word) or ''}".rstrip() for word in listed]
    report(args, {"words": listed, "reason": reason}, [reason] if reason else lines)
    return 0 if words else 1
