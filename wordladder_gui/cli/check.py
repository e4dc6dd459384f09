"""Runs `wordladder check`."""

import argparse
from collections.abc import Iterator
from dataclasses import asdict

from ..engine import BadInput, Lexicon, Move, Rules, check
from ..engine.clues.clueing import CANNOT_MATCH, tidy_clue
from ..engine.clues.fit import Fit, fit_in
from ..engine.graph.instructions import read_row_text
from ..engine.graph.steps import move_named
from ..engine.ladder.reading.words import split_words
from ..engine.limits import MAX_LETTERS
from ..engine.words.letters import alphabet_in_use, capitals, is_word
from ..engine.words.phrases import ladder_length, word_list
from ..engine.words.spelling import suggest_spelling, unlisted_note
from .common import notify, open_list, report, whole_number
from .read import read_text

_VERDICTS = {
    Fit.YES: "{} fits “{}”.",
    Fit.UNSURE: "We cannot tell whether {} fits “{}”.",
    Fit.NO: "{} does not seem to fit “{}”.",
}


def add_rule_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("house rules").add_argument
    add("--via", action="append", metavar="WORD", help="go through this word; repeat for more")
    add("--avoid", action="append", metavar="WORD", help="leave out this word; repeat for more")
    add("--moves", default="change", metavar="A,B", help=f"any of {', '.join(Move)}")
    add(
        "--min-length",
        type=whole_number(0, MAX_LETTERS),
        default=0,
        metavar="N",
        help="no rung is shorter",
    )
    add("--no-s-forms", action="store_true", help="no plurals or -s verbs between the ends")


def _words(arguments: list[str] | None) -> tuple[str, ...]:
    """Split the arguments into words. An empty argument is kept, so that it is refused."""
    texts = map(alphabet_in_use().read, arguments or ())
    return tuple(word for text in texts for word in split_words(text) or [""])


def rules_from(args: argparse.Namespace) -> Rules:
    return Rules(
        via=_words(args.via),
        avoid=_words(args.avoid),
        moves=frozenset(map(move_named, split_words(args.moves.lower()))),
        no_s_forms=args.no_s_forms,
        min_length=args.min_length,
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help="the ladder, from end to end, or - to read it from standard input",
    )
    parser.add_argument(
        "--clue",
        action="append",
        default=[],
        metavar="TEXT",
        help="for the next word after the first; an empty one skips a word",
    )
    add_rule_options(parser)


def run(args: argparse.Namespace) -> int:
    lexicon = open_list(args)
    rules = rules_from(args)
    words, notes = _words(args.words), []
    if args.words == ["-"]:
        reading = read_text()
        if not is_word("".join(reading.rows)):
            raise BadInput("That ladder has blanks in it. To fill them, use wordladder solve.")
        words, notes = tuple(reading.rows), reading.notes
        rules = reading.rules or reading.stated.over(rules)
    ladder = [lexicon.read(word) for word in words]
    clues = _clues(args.clue, len(ladder) - 1)
    clued = [(word, clue) for word, clue in zip(ladder[1:], clues, strict=True) if clue]
    unlisted = (word for word, _ in clued if not lexicon.has(word))
    lexicon = lexicon.amended(allow=filter(lexicon.for_clues().has, unlisted))
    problems = check(lexicon, words, rules, args.clue)
    notes += _notes(lexicon, ladder)
    if clued and not lexicon.is_english:
        notes.append(CANNOT_MATCH)
    notify(*notes)
    lines = [f"Step {problem.step}: {problem.message}." for problem in problems]
    result = {"valid": not problems, "problems": [asdict(problem) for problem in problems]}
    lines = lines or [f"A valid ladder: {ladder_length(len(words) - 1)}."]
    if args.clue:
        fits = {(word, clue): fit_in(lexicon, clue, word) for word, clue in clued}
        result["fits"] = [*map(fits.get, zip(ladder[1:], clues, strict=True))]
        lines += [_VERDICTS[fit].format(capitals(word), clue) for (word, clue), fit in fits.items()]
    if notes:
        result["notes"] = notes
    report(args, result, lines)
    return 1 if problems else 0


def _clues(texts: list[str], steps: int) -> list[str]:
    """Return a clue or "" for each word after the first. `check` refuses any more."""
    clues = [read_row_text(tidy_clue(text)).clue for text in texts]
    return [*clues, *[""] * steps][:steps]


def _notes(lexicon: Lexicon, ladder: list[str]) -> Iterator[str]:
    for end in dict.fromkeys((ladder[0], ladder[-1])):
        if not lexicon.has(end):
            yield unlisted_note(end, suggest_spelling(lexicon, end, same_length=True))
    inner = dict.fromkeys(ladder[1:-1])
    rarer = [word for word in inner if not lexicon.has(word) and lexicon.accepts(word)]
    if rarer and lexicon.is_bundled:
        yield f"The large list has {word_list(rarer)}: try --list large."
