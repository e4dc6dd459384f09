"""Runs `wordladder words`."""

import argparse

from .common import open_list, report


def run(args: argparse.Namespace) -> int:
    words = sorted(open_list(args))
    report(args, {"count": len(words), "words": words}, words)
    return 0
