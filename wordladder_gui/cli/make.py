"""wordladder make"""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from ..engine import BadInput, Batch, Lexicon, Outcome
from ..engine.maker.batch import USUAL_LENGTH, make_puzzles
from ..engine.maker.difficulty import Difficulty
from ..engine.maker.made import Clues, MadePuzzle
from ..engine.maker.printout import Printout, made_printout, missing_clues
from ..engine.maker.themed import themed_puzzles
from ..engine.words.letters import capitals
from ..engine.words.phrases import ladder_length, sentence
from .common import EXIT_CODES, notify, open_list, report, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, whole_number(0)
    add("--length", type=number, metavar="N", help="3 to 6 letters (4)")
    add("--steps", type=number, metavar="N", help="3 to 10 steps (5, unless --difficulty is given)")
    add("--difficulty", type=str.lower, choices=[level.value for level in Difficulty])
    add("--count", type=number, default=1, metavar="N", help="how many puzzles (1)")
    add("--seed", type=int, metavar="N", help="the same seed and list give the same puzzles")
    add("--themed", action="store_true", help="ends that mean something together")
    add("--clues", action="store_true", help="give a clue for each rung")
    add("--pdf", metavar="FILE", help="also write a worksheet, replacing the file")
    add("--title", metavar="TEXT", help="the worksheet's title")
    add("--paper", type=str.lower, choices=["a4", "letter"], help="the worksheet's paper (a4)")


def run(args: argparse.Namespace) -> int:
    if args.pdf is None and (args.title is not None or args.paper):
        raise BadInput("--title and --paper go with --pdf.")
    if args.pdf == "":
        raise BadInput("--pdf needs the name of a file.")
    lexicon = open_list(args)
    make: Callable[..., Batch] = themed_puzzles if args.themed else make_puzzles
    if args.themed and not lexicon.is_bundled:
        notify("Only the bundled lists have themed pairs, so these are made puzzles.")
    batch = make(
        lexicon,
        length=USUAL_LENGTH if args.length is None and not args.themed else args.length,
        steps=args.steps,
        difficulty=args.difficulty,
        count=args.count,
        seed=args.seed,
    )
    printouts = tuple(made_printout(lexicon, made) for made in batch.puzzles)
    _notify_of_gaps(args, lexicon, batch, printouts)
    if args.pdf and batch.outcome is Outcome.FOUND:
        _write_pdf(args, printouts)
    shown = [
        replace(made, clues=printout.clues) if args.clues else made
        for made, printout in zip(batch.puzzles, printouts, strict=True)
    ]
    puzzles = [
        as_json(made)
        | ({"clues": made.clues} if args.clues else {})
        | ({"theme": made.theme or None} if args.themed else {})
        for made in shown
    ]
    result: dict[str, object] = {
        "puzzles": puzzles,
        "outcome": batch.outcome,
        "seed": batch.seed,
        "reason": batch.reason,
    }
    report(
        args, result, [*chain.from_iterable(map(as_lines, shown)), *filter(None, [batch.reason])]
    )
    return EXIT_CODES[batch.outcome]


def _notify_of_gaps(
    args: argparse.Namespace, lexicon: Lexicon, batch: Batch, printouts: tuple[Printout, ...]
) -> None:
    if args.clues and not lexicon.is_english:
        notify("This list has no meanings, so there are no clues.")
    elif args.clues and (missing := missing_clues(printouts)):
        notify(missing)
    if args.pdf and batch.outcome is not Outcome.FOUND:
        notify(f"{args.pdf} has not been written.")


def as_json(made: MadePuzzle) -> dict[str, object]:
    keys: dict[str, object] = {
        "start": made.answer[0],
        "end": made.answer[-1],
        "steps": made.steps,
        "answer": made.answer,
        "difficulty": made.difficulty,
        "score": made.score,
    }
    if made.form is not Clues.NONE:
        keys |= {
            "clues": made.clues,
            "jumbled": made.form.are_jumbled,
            "ends_clue": made.puzzle.ends_clue or None,
        }
    return keys


def as_lines(made: MadePuzzle) -> Iterator[str]:
    puzzle, theme = made.puzzle, f" {sentence(made.theme)}" if made.theme else ""
    yield f"{puzzle.heading}: {ladder_length(made.steps)} ({made.difficulty}).{theme}"
    for number, clue in enumerate(puzzle.row_clues[1:-1], 1):
        yield from [f"  {'•' if puzzle.jumbled else f'{number}.'} {clue}"] if clue else []
    yield "  " + " ".join(map(capitals, made.answer))


def _write_pdf(args: argparse.Namespace, printouts: tuple[Printout, ...]) -> None:
    from PySide6.QtGui import QGuiApplication

    from ..printing.output import save_sheet
    from ..printing.sheet import Sheet, usual_title

    # Fonts need an application. Windows and macOS start one without a display; others must be told.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    _application = QGuiApplication.instance() or QGuiApplication(["wordladder", *platform])
    title = usual_title(len(printouts)) if args.title is None else args.title
    sheet = Sheet(printouts, title, args.paper or "a4", args.clues)
    save_sheet(sheet, args.pdf)
