"""Writes and reads one puzzle as an ipuz file.

Crossword programs read its grid. We read only our own field, which holds the puzzle itself.
"""

import json
import re
import zlib
from contextlib import suppress
from dataclasses import replace
from html import unescape
from typing import Any, NamedTuple

from ...engine.budget import Budget
from ...engine.games.game import AnyPuzzle, Words
from ...engine.games.run import Daily
from ...engine.games.table import GAMES, begin, game_named
from ...engine.ladder.pattern import UNKNOWN
from ...engine.limits import MAX_PUZZLE_FILE_BYTES, BadInput
from ...engine.maker.recipe import NEW_PUZZLE
from ...engine.sheets.printout import printout_of
from ...engine.words.decoding import decoded
from ...engine.words.letters import typed_word
from ...engine.words.lexicon import Lexicon
from ...engine.words.phrases import counted
from ..codec import DAMAGE, decode, encode, has_unknown_fields
from ..schema import FORMAT
from .crossword import BLOCK, crossword, has_certain_answer
from .kinds import PUZ_MARK, from_later_release

FIELD = "app.wordladder:puzzle"
_WRAPPED = re.compile(r"\w+\s*\((.*)\)\s*;?", re.DOTALL)
_PUZZLES = {attempt.kind: puzzle for puzzle, attempt in GAMES.items()}
_LIMIT = f"a puzzle file can be at most {MAX_PUZZLE_FILE_BYTES // 10**6} MB"
_CHANGED = (
    "This file was changed in another program. Changes to its crossword grid, clues or title are "
    "left out, since they may break the puzzle’s rules."
)
_PARTLY_NEW = (
    "This file is from a later release of Word Ladder, and may have a rule that this lacks."
)


class PuzzleFile(NamedTuple):
    puzzle: AnyPuzzle
    words: Words
    """The words of an answer in the sender's list, if there was a certain one."""
    notes: list[str]
    """Each is a reason that the puzzle may not be what the sender meant."""


def _titled(puzzle: Any, daily: Daily | None) -> Any:
    """Give a puzzle a title that will make sense to someone else, on another day."""
    title = "" if puzzle.title.startswith(NEW_PUZZLE) else puzzle.title
    return replace(puzzle, title=": ".join(filter(None, (daily.title if daily else "", title))))


def name_for(puzzle: AnyPuzzle, daily: Daily | None) -> str:
    """Return what a puzzle's file should be called. It gives no answer away."""
    attempt = begin(_titled(puzzle, None))
    heading = game_named(attempt.kind).summary(attempt, is_won=False).heading
    plain = "Word ladder" if UNKNOWN in heading else heading
    return daily.title if daily else attempt.puzzle.title or plain


def as_ipuz(
    lexicon: Lexicon, puzzle: AnyPuzzle, budget: Budget, daily: Daily | None = None
) -> tuple[bytes, str]:
    """Return the file, and a sentence if it has no solution. No attempt comes near it."""
    puzzle = _titled(puzzle, daily)
    attempt = begin_allowing(lexicon, puzzle)[0]
    printout = printout_of(attempt, game_named(attempt.kind).answer(lexicon, attempt, budget))
    printout = replace(printout, puzzle=replace(printout.puzzle, title=puzzle.title))
    is_certain = has_certain_answer(printout)
    ours = {
        "format": FORMAT,
        "game": attempt.kind,
        "puzzle": encode(puzzle),
        "words": encode(printout.answer if is_certain else ()),
    }
    fields = crossword(printout) | {FIELD: ours}
    ours["crc32"] = _checksum(fields)
    lines = (f" {_json(name)}: {_json(value)}" for name, value in fields.items())
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="replace")
    if len(data) > MAX_PUZZLE_FILE_BYTES:
        raise BadInput(f"This puzzle is too large to save: {_LIMIT}.")
    why = "ours is only a probable one" if printout.answer else "none was found"
    return data, "" if is_certain else f"It has no answer in it, since {why}."


def read_ipuz(data: bytes, name: str) -> PuzzleFile:
    """Read a puzzle, or raise BadInput to say what the file is instead."""
    if len(data) > MAX_PUZZLE_FILE_BYTES:
        raise BadInput(f"{name} is too large: {_LIMIT}.")
    damaged = BadInput(f"{name} is damaged, or is not a puzzle file.")
    fields: dict[str, Any] = {"kind": "crossword"} if PUZ_MARK in data[:100] else _parsed(data)
    if FIELD not in fields:
        raise _foreign(fields, name) if "kind" in fields else damaged
    ours, is_intact, is_later = fields[FIELD], False, False
    with suppress(*DAMAGE, AttributeError):  # another program may have written anything
        is_later = ours["format"] > FORMAT
        is_intact = ours["crc32"] == _checksum(fields)
    if is_later:
        raise from_later_release(name)
    try:
        puzzle = decode(_PUZZLES[ours["game"]], ours["puzzle"])
        words = tuple(map(typed_word, decode(tuple[str, ...], ours["words"])))
    except DAMAGE as error:
        # What is just as it was written, and yet makes no sense here, has a newer game or rule.
        raise from_later_release(name) if is_intact else damaged from error
    notes = [_CHANGED] * (not is_intact) + [_PARTLY_NEW] * has_unknown_fields(puzzle)
    return PuzzleFile(puzzle, words, notes)


def begin_allowing(lexicon: Lexicon, puzzle: AnyPuzzle, words: Words = ()) -> tuple[Any, str]:
    """Begin a puzzle, allowing any of these words, or of the setter's, that the list lacks.

    If there are any, also return a sentence that says so and gives none of them away.
    """
    attempt = begin(puzzle)
    summary = game_named(attempt.kind).summary(attempt, is_won=False)
    accepts = lexicon.accepts_for_clue if any(summary.clues) else lexicon.accepts
    needed = {*words, *getattr(puzzle, "answer_tiles", ())} - {summary.rows[0], summary.rows[-1]}
    lacking = sorted(word for word in needed if len(word) > 1 and not accepts(word))
    if not lacking:
        return attempt, ""
    news = f"Your word list lacks {counted(len(lacking), 'word')} of this puzzle’s answer"
    if hasattr(attempt, "accepted"):
        attempt = replace(attempt, accepted=tuple(lacking))
    elif not getattr(puzzle, "words", ()):  # a chop that names its own words allows them already
        return attempt, f"{news}. Another list may suit it better."
    verb = "is" if len(lacking) == 1 else "are"
    return attempt, f"{news}, which {verb} allowed here all the same."


def _foreign(fields: dict[str, Any], name: str) -> BadInput:
    if str(fields.get("origin")).startswith("Word Ladder"):
        what = "has lost its rules in another program, and is now only a crossword"
    elif "crossword" in str(fields["kind"]):
        what = "is a crossword"
    else:
        what = "is another program’s kind of puzzle"
    return BadInput(f"{name} {what}. Word Ladder opens only the puzzles that it has saved.")


def _parsed(data: bytes) -> dict[str, Any]:
    """Return the file's fields. There are none if it is not a JSON object."""
    text = decoded(data).strip()
    wrapped = _WRAPPED.fullmatch(text)  # as the first version of ipuz had it
    with suppress(*DAMAGE):
        return {**json.loads(wrapped[1] if wrapped else text, parse_float=_number)}
    return {}


def _number(text: str) -> float:
    """Read 6.0 as 6, since some programs write every number with a point."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _checksum(fields: dict[str, Any]) -> int:
    """Sum up what the file says, in a way that another program's way of writing it cannot alter."""

    def shown(cell: Any) -> str:
        label, value = (
            (cell.get("cell", 0), cell.get("value")) if type(cell) is dict else (cell, "")
        )
        return BLOCK if label in (None, fields.get("block", BLOCK)) else value or ""

    def solved(cell: Any) -> str:
        value = cell.get("value") if type(cell) is dict else cell
        return BLOCK if value in (None, fields.get("block", BLOCK)) else str(value)

    def text_of(clue: Any) -> str:
        return unescape(clue["clue"] if type(clue) is dict else clue[1])

    said = (
        [[*map(shown, row)] for row in fields["puzzle"]],
        [[*map(solved, row)] for row in fields.get("solution", ())],
        sorted(text_of(clue) for clues in fields["clues"].values() for clue in clues),
        [unescape(fields.get(name) or "") for name in ("title", "author")],
        {name: value for name, value in fields[FIELD].items() if name != "crc32"},
    )
    return zlib.crc32(json.dumps(said, sort_keys=True).encode())


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
