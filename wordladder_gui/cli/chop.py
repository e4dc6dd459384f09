"""Runs `wordladder chop`."""

import argparse
from collections.abc import Iterable, Iterator

from ..engine import BadInput
from ..engine.chop import Chain, ChopTree, chop_tree, grow_tree
from ..engine.words.letters import as_texts, capitals
from ..engine.words.phrases import counted
from .common import EXIT_CODES, add_limit_option, notify, open_list, report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="it need not be in the list")
    add_limit_option(parser, "chains")
    parser.add_argument("--any-letter", action="store_true", help="a chain may end on any letter")
    parser.add_argument("--rearrange", action="store_true", help="what is left may go in any order")
    parser.add_argument("--grow", action="store_true", help="add one letter at a time instead")


def run(args: argparse.Namespace) -> int:
    if args.grow and args.any_letter:
        raise BadInput("--any-letter says where chopping may end, so it cannot go with --grow.")
    if args.grow and args.rearrange:
        raise BadInput("--rearrange is for chopping, so it cannot go with --grow.")
    lexicon = open_list(args)
    if args.grow:
        tree = grow_tree(lexicon, args.word)
    else:
        tree = chop_tree(lexicon, args.word, any_letter=args.any_letter, rearrange=args.rearrange)
    notify(*tree.notes)
    # Text is written as it is found, so `head` need not wait for a large --limit.
    chains = (chain for _, chain in zip(range(args.limit), tree, strict=False))
    result: dict[str, object] = {
        "count": tree.count,
        "chains": list(map(as_texts, chains)) if args.json else [],
        "reason": tree.reason,
        "notes": tree.notes,
    }
    report(args, result, [tree.reason] if tree.reason else _lines(tree, chains))
    return EXIT_CODES[tree.outcome]


def _lines(tree: ChopTree, chains: Iterable[Chain]) -> Iterator[str]:
    yield f"{counted(tree.count, 'chain')} from {capitals(tree.word)}."
    for chain in chains:
        yield " ".join(map(capitals, chain))
