"""Runs `wordladder make`."""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..engine import BadInput, Batch, Lexicon, Outcome
from ..engine.budget import Budget
from ..engine.games.drop.puzzle import DropPuzzle, read_lengths
from ..engine.games.drop.reading import written_out
from ..engine.ladder.puzzle import Puzzle
from ..engine.maker.batch import USUAL_LENGTH, make_puzzles, require_sizes
from ..engine.maker.difficulty import Difficulty
from ..engine.maker.drops import USUAL_LENGTHS, make_drops
from ..engine.maker.made import Clues, MadePuzzle
from ..engine.maker.school.ladders import make_school_ladders
from ..engine.maker.setting import set_between
from ..engine.maker.themed import themed_puzzles
from ..engine.sheets.printout import Printout, made_printout, missing_clues
from ..engine.sheets.worksheet import Options, OurClues, Sheet, usual_title
from ..engine.words.ages import AGES
from ..engine.words.letters import as_texts, capitals
from ..engine.words.phrases import counted, ladder_length, sentence
from ..files import write_whole
from . import ipuz
from .common import EXIT_CODES, notify, open_list, report, whole_number
from .drop import answer_lines

_NO_THEMES = "Only the bundled lists have themed pairs, so these are made puzzles."
# Each kind of puzzle, with the options that it has no use for.
_UNUSED = {
    "drop": ("length", "steps", "difficulty"),
    "school": ("length", "difficulty"),
    "ends": ("length", "difficulty"),
    "using": ("length", "difficulty"),
}


class _Made(NamedTuple):
    batch: Batch
    notes: Sequence[str] = ()
    printouts: Sequence[Printout] = ()
    unused: Sequence[str] = ()
    spellings: str = ""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, whole_number(0)
    add("--length", type=number, metavar="N", help="3 to 6 letters (4)")
    add("--steps", type=number, metavar="N", help="3 to 10 steps (5, unless --difficulty is given)")
    add("--difficulty", type=str.lower, choices=[level.value for level in Difficulty])
    add("--count", type=number, default=1, metavar="N", help="how many puzzles (1)")
    add("--seed", type=int, metavar="N", help="the same seed and list give the same puzzles")
    source = parser.add_mutually_exclusive_group().add_argument
    source("--themed", action="store_true", help="ends that mean something together")
    source(
        "--ends",
        nargs=2,
        metavar="WORD",
        help="your own ends, with letters that leave one answer in the list",
    )
    source("--using", metavar="FILE", help="a spelling list, whose words become rungs")
    source("--school", action="store_true", help="a clue and an instruction on every rung")
    source("--drop", action="store_true", help="drop puzzles, whose columns are a themed pair")
    add("--lengths", metavar="N,N,N", help="with --drop, a row's words (6,5,4)")
    add("--mixed", action="store_true", help="with --using, steps of mixed kinds")
    add("--age", type=number, choices=AGES, help="only words and clues for a child of that age")
    add("--clues", action="store_true", help="give a clue for each rung")
    add("--pdf", metavar="FILE", help="also write a worksheet, replacing the file")
    add("--title", metavar="TEXT", help="the worksheet's title")
    add("--paper", type=str.lower, choices=["a4", "letter"], help="the worksheet's paper (a4)")
    ipuz.add_option(parser)


def run(args: argparse.Namespace) -> int:
    ipuz.require_one(args, args.count)
    if args.pdf is None and (args.title is not None or args.paper):
        raise BadInput("--title and --paper go with --pdf.")
    if args.pdf == "":
        raise BadInput("--pdf needs the name of a file.")
    lexicon = open_list(args)
    _require_fitting_options(args)
    batch, said, printouts, unused, spellings = _made(args, lexicon)
    notes = list(said)
    has_clues = args.clues or (args.age and args.pdf)
    options = Options(args.paper or "a4", clues=OurClues.IN_ORDER if has_clues else OurClues.NONE)
    printouts = printouts or [*map(made_printout, batch.puzzles)]
    title = usual_title(len(printouts), *printouts[:1]) if args.title is None else args.title
    sheet = Sheet((*printouts,), title, options, age=args.age, spellings=spellings).ready(lexicon)
    if args.clues and not lexicon.is_english:
        notes.append("This list has no meanings, so there are no clues.")
    elif args.clues and (missing := missing_clues(sheet.printouts)):
        notes.append(missing)
    notify(*notes)
    if args.pdf and batch.outcome is Outcome.FOUND:
        _write_pdf(sheet, args.pdf)
    elif args.pdf:
        notify(f"{args.pdf} has not been written.")
    to_save = (each.drop or replace(each.puzzle, answer=each.answer) for each in sheet.printouts)
    ipuz.write(args, lexicon, to_save)
    puzzles, lines = [], list[str]()
    for made, printout in zip(batch.puzzles, sheet.printouts, strict=True):
        if made.drop:
            puzzles.append(_drop_as_json(made.drop))
            lines += _drop_lines(made.drop)
            continue
        clues = printout.puzzle.row_clues[1:-1] if lexicon.is_english else ()
        extras = (
            ("clues", args.clues or made.clues, made.clues if made.instructions else clues),
            ("instructions", made.instructions, made.instructions),
            ("theme", args.themed or args.school, made.theme or None),
            ("rungs", args.ends or args.using, made.rungs),
            ("uses", args.using, as_texts(printout.spellings)),
        )
        puzzles.append(as_json(made) | {key: value for key, is_asked, value in extras if is_asked})
        lines += as_lines(made, printout.puzzle)
    result: dict[str, object] = {
        "puzzles": puzzles,
        "outcome": batch.outcome,
        "seed": batch.seed,
        "reason": batch.reason,
        "notes": notes,
    } | ({"unused": unused} if args.using else {})
    report(args, result, [*lines, *filter(None, [batch.reason])])
    return EXIT_CODES[batch.outcome]


def _drop_as_json(puzzle: DropPuzzle) -> dict[str, object]:
    return {
        "rows": puzzle.answer,
        "columns": puzzle.columns(puzzle.answer),
        "clues": puzzle.clues,
        "theme": puzzle.theme,
    }


def _drop_lines(puzzle: DropPuzzle) -> Iterator[str]:
    yield from written_out(puzzle).splitlines()
    answer = answer_lines(puzzle, puzzle.answer, [True] * len(puzzle.answer))
    yield from (f"  {line}" for line in (*answer, sentence(puzzle.theme)))


def _require_fitting_options(args: argparse.Namespace) -> None:
    for kind, options in _UNUSED.items():
        for option in options:
            if getattr(args, kind) not in (None, False) and getattr(args, option) is not None:
                raise BadInput(f"--{option} cannot go with --{kind}.")
    if args.lengths is not None and not args.drop:
        raise BadInput("--lengths goes with --drop. For a ladder, try --length.")
    if args.mixed and args.using is None:
        raise BadInput("--mixed goes with --using. For other mixed ladders, try --school.")


def _made(args: argparse.Namespace, lexicon: Lexicon) -> _Made:
    asked = {"count": args.count, "seed": args.seed, "age": args.age}
    if args.drop:
        lengths = USUAL_LENGTHS if args.lengths is None else read_lengths(args.lengths)
        return _Made(make_drops(lexicon, lengths=lengths, **asked))
    if args.ends:
        require_sizes(args.count)
        start, end = map(lexicon.alphabet.read, args.ends)
        puzzle = Puzzle(start, end).with_steps(args.steps)
        return _Made(set_between(lexicon, puzzle, args.count, Budget(), args.age))
    asked["steps"] = args.steps
    if args.school:
        return _Made(make_school_ladders(lexicon, **asked))
    if args.using is not None:
        from ..engine.sheets.spellings import spelling_printouts
        from ..engine.words.wordfile import read_spellings

        file = read_spellings(Path(args.using))
        notify(*file.report())
        printouts, found = spelling_printouts(lexicon, file, mixed=args.mixed, **asked)
        return _Made(found.batch, found.notes, printouts, found.unused, file.as_text())
    make: Callable[..., Batch] = themed_puzzles if args.themed else make_puzzles
    length = USUAL_LENGTH if args.length is None and not args.themed else args.length
    batch = make(lexicon, length=length, difficulty=args.difficulty, **asked)
    return _Made(batch, [_NO_THEMES] if args.themed and not lexicon.is_bundled else [])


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


def as_lines(made: MadePuzzle, puzzle: Puzzle) -> Iterator[str]:
    theme = f" {sentence(made.theme)}" if made.theme else ""
    if made.climbs:
        yield f"From {capitals(puzzle.start)}: {counted(made.steps, 'step')}.{theme}"
    else:
        yield f"{puzzle.heading}: {ladder_length(made.steps)} ({made.difficulty}).{theme}"
    yield from [f"  {capitals(str(puzzle))}"] if puzzle.has_letters or made.instructions else []
    for number, clue in enumerate(puzzle.row_clues[1:], 1):
        yield from [f"  {'•' if puzzle.jumbled else f'{number}.'} {clue}"] if clue else []
    yield "  " + " ".join(map(capitals, made.answer))


def _write_pdf(sheet: Sheet, path: str) -> None:
    from PySide6.QtGui import QGuiApplication

    from ..printing.output import sheet_as_pdf

    # Fonts need an application. Windows and macOS start one without a display; others must be told.
    platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
    _application = QGuiApplication.instance() or QGuiApplication(["wordladder", *platform])
    write_whole(path, sheet_as_pdf(sheet))
