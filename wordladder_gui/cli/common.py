"""Holds what the commands share: the word-list options, output, and exit codes."""

import argparse
import json
import os
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from ..engine import BUNDLED_LISTS, BadInput, Lexicon, Outcome
from ..engine.words.letters import use_alphabet

EXIT_CODES = {Outcome.FOUND: 0, Outcome.NONE: 1, Outcome.UNDECIDED: 3}
BAD_INPUT = 2


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:

    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"“{text}” is not a whole number") from None
        if number < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        if most is not None and number > most:
            raise argparse.ArgumentTypeError(f"must be at most {most:,}")
        return number

    return parse


def add_common_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("word list and output")
    group.add_argument(
        "--list",
        default="british",
        metavar="NAME-OR-FILE",
        help="british (the default), american, large, or the path of your own list",
    )
    for flag, purpose in (
        ("--everyday", "only the most familiar words of a bundled list"),
        ("--allow-offensive", "keep the offensive words that bundled lists hide"),
        ("--no-names", "leave out a file's capitalised names"),
        ("--plain-letters", "drop the accents from a file's words"),
        ("--json", "print one JSON object; notices go to standard error"),
    ):
        group.add_argument(flag, action="store_true", help=purpose)


def add_limit_option(parser: argparse.ArgumentParser, things: str) -> None:
    parser.add_argument(
        "--limit",
        type=whole_number(0),
        default=10,
        metavar="N",
        help=f"how many {things} to list, best first (default 10)",
    )


def open_list(args: argparse.Namespace) -> Lexicon:
    if args.list.lower() in BUNDLED_LISTS and (args.list.islower() or not Path(args.list).exists()):
        lexicon = Lexicon.bundled(args.list.lower(), allow_offensive=args.allow_offensive)
    elif args.list.isalpha() and not os.path.exists(args.list):
        known = ", ".join(BUNDLED_LISTS)
        raise BadInput(f"There is no file or list called “{args.list}”. The lists are {known}.")
    else:
        # Imported here, since the file readers would slow every command that uses a bundled list.
        from ..engine.words.wordfile import read_word_file

        file = read_word_file(args.list, no_names=args.no_names, plain_letters=args.plain_letters)
        notify(*file.report())
        lexicon = Lexicon.from_words(file.words, Path(args.list).stem)
    use_alphabet(lexicon.alphabet)
    if args.everyday and not lexicon.is_english:
        notify("This list has no grades, so --everyday keeps all its words.")
    return lexicon.everyday_only() if args.everyday else lexicon


def notify(*lines: str) -> None:
    for line in lines:
        print(line, file=sys.stderr)


def report(args: argparse.Namespace, result: dict[str, object], lines: Iterable[str]) -> None:
    """Print the result as JSON if --json was given, or else print the lines."""
    if args.json:
        print(json.dumps(result))
    else:
        sys.stdout.writelines(f"{line}\n" for line in lines)
