"""Runs the `wordladder` command. Each command's module has `run`, and may have `add_arguments`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from .. import __version__
from ..engine import BadInput
from .common import BAD_INPUT, add_common_options, notify

COMMANDS = {
    "solve": "find ladders between two words, or complete a grid",
    "check": "say whether some words make a valid ladder",
    "clue": "list the words that best fit a clue",
    "read": "say what puzzle some text holds",
    "chop": "remove one letter at a time, down to one letter",
    "drop": "solve a drop puzzle, such as a Bracer, from its clues",
    "longest": "find the two words that are furthest apart",
    "words": "print the word list as it was read",
    "make": "make new puzzles, as text or as a PDF",
    "daily": "give the puzzles of the day",
    "saved": "list the puzzles, marked words, lists and worksheets that the window has kept",
}
_INTERRUPTED = 130


def _parse(arguments: Sequence[str]) -> tuple[str, argparse.Namespace]:
    name = arguments[0]
    if name not in COMMANDS:
        parser = argparse.ArgumentParser(
            prog="wordladder",
            description="Word ladders and chop trees. With no arguments, opens the window.",
        )
        parser.add_argument("--version", action="version", version=f"Word Ladder {__version__}")
        commands = parser.add_subparsers(metavar="COMMAND", required=True)
        for command, purpose in COMMANDS.items():
            commands.add_parser(command, help=purpose)
        if not name.startswith("-") or name in ("-h", "--help", "--version"):
            parser.parse_args([name])
        parser.error(f"the command comes first, as in: wordladder solve cold warm {name}")
    parser = argparse.ArgumentParser(prog=f"wordladder {name}", description=COMMANDS[name])
    if add_arguments := getattr(import_module(f".{name}", __name__), "add_arguments", None):
        add_arguments(parser)
    add_common_options(parser)
    return name, parser.parse_intermixed_args(arguments[1:])


def run(arguments: Sequence[str]) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    name, args = _parse(arguments)
    sys.set_int_max_str_digits(0)  # a count is printed exactly, however long
    try:
        code: int = import_module(f".{name}", __name__).run(args)
        sys.stdout.flush()
        return code
    except BadInput as error:
        notify(f"wordladder: {error}")
        return BAD_INPUT
    except OSError as error:
        # Python must not flush into the broken output again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        closed_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
        if error.errno in (errno.EPIPE, closed_pipe) and not error.filename:
            return 0  # the reader, such as `head`, has all it wants
        notify(
            f"wordladder: {error.filename or 'The output could not be written'}: {error.strerror}."
        )
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
