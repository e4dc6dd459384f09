"""Reads the state.json and lists/*.words of release 1.0, and changes neither."""

import json
import re
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path
from typing import Any

from ..engine import BadInput, Lexicon, Move, Puzzle
from ..engine.ladder.pattern import BLANK, UNKNOWN, Pattern
from ..engine.limits import MAX_LETTERS
from ..engine.maker.classics import CARROLL, TRADITIONAL
from ..engine.maker.made import MadePuzzle
from ..engine.maker.printout import made_printout
from ..engine.maker.recipe import Recipe
from ..engine.maker.worksheet import Options, OurClues, Sheet
from ..engine.play.attempt import Attempt, Hint, HintKind, Status
from ..engine.play.judge import is_true_ladder
from ..engine.play.rungs import laid_out, with_rung_count
from ..engine.words.letters import capitals, fold, is_sign, to_text, to_tiles, typed_word
from ..engine.words.phrases import nth_letters
from .catalogue import list_rows
from .database import Changes, Database, Stored
from .documents import (
    DAMAGE,
    as_number,
    as_text,
    attempt_from_json,
    attempt_to_json,
    exactly,
    rules_from_json,
    setup_from_json,
    setup_to_json,
    strings,
)
from .records import Origin, Record
from .worksheets import Worksheet

_SHEET_KEYS = (
    "format",
    "sheet",
    "recent",
    "never_suggest",
    "always_allow",
    "maker_worksheet_puzzles",
)
_VIEWS = {"setting-up": "solving", "by-hand": "solving", "answer": "answers"}
_HINT_KINDS = {
    "It means": HintKind.MEANING,
    "The word is": HintKind.WORD,
    "Remove the|Remove letter|The |Letter": HintKind.LETTER,
    "Take out": HintKind.TAKE_OUT,
    "With": HintKind.TAKEN_OUT,
    "": HintKind.STEP,
}


def upgrade(folder: Path, database: Database, done_key: str) -> Changes:
    """The rows of format 2. Their ids are fixed, so two copies that upgrade at once agree."""
    reader = _Upgrade(folder / "state.json", database)
    try:
        for path in sorted(folder.glob("lists/own-*.words")):
            reader.add_list(path)
        if reader.path.exists():
            reader.add_state()
    except OSError as error:
        database.refuse(f"Your earlier work in {error.filename} cannot be read: {error.strerror}.")
    else:
        reader.add_setting(done_key, True)
    return reader.changes


class _Upgrade:
    def __init__(self, path: Path, database: Database) -> None:
        self.path, self._database = path, database
        self.changes: Changes = {}
        self._state: dict[str, Any] = {}
        self._time = 0.0

    @contextmanager
    def _part(self) -> Iterator[None]:
        """One damaged part costs none of the others."""
        try:
            yield
        except DAMAGE:
            self._database.report(
                f"{self.path} is partly damaged. The rest of it has been restored."
            )

    def _items(self, key: str) -> list[Any]:
        with self._part():
            return exactly(list)(self._state.get(key) or [])
        return []

    def _add(self, table: str, row: Stored) -> None:
        self.changes[table, row.id] = row

    def add_setting(self, key: str, value: object) -> None:
        self._add("settings", Stored(as_text(key), "", 0, json.dumps(value)))

    def add_list(self, path: Path) -> None:
        first_line, _, body = path.read_bytes().partition(b"\n")
        try:
            header = json.loads(first_line)
            if as_number(header["format"]) != 1 or zlib.crc32(body) != header["crc32"]:
                raise ValueError(path)
            self.changes |= list_rows(
                as_text(path.stem), as_text(header["title"]), as_number(header["words"]), body
            )
        except DAMAGE:
            self._database.report(
                f"Your list in {path} is damaged, so add it again from the original."
            )

    def add_state(self) -> None:
        try:
            state = exactly(dict)(json.loads(self.path.read_bytes()))
            fault = "was written by a newer Word Ladder" if as_number(state["format"]) > 1 else ""
        except DAMAGE:
            fault = "is damaged"
        if fault:
            self._database.refuse(
                f"Your earlier work in {self.path} {fault}. The file has been left as it was."
            )
            return
        self._state, self._time = state, min(self.path.stat().st_mtime, time.time())
        for key in state.keys() - _SHEET_KEYS:
            with self._part():
                self.add_setting(key, state[key])
        for key, mark in ("always_allow", "always"), ("never_suggest", "never"):
            for word in self._items(key):
                with self._part():
                    self._add(
                        "marks", Stored(to_text(typed_word(as_text(word))), "", self._time, mark)
                    )
        self._add_worksheets()
        self._add_sheets()

    def _add_worksheets(self) -> None:
        title, count = "Word ladders", 12
        with self._part():
            title = as_text(self._state.get("maker_worksheet_title", title))
        with self._part():
            count = as_number(self._state.get("maker_worksheet_count", count))
        options = Options(
            paper="letter" if self._state.get("print_paper") == "letter" else "a4",
            clues=OurClues.IN_ORDER if self._state.get("print_clues") is True else OurClues.NONE,
            answers=self._state.get("print_answers") is not False,
        )
        for age, saved in enumerate(reversed(self._items("maker_worksheet_puzzles"))):
            with self._part():
                kind, puzzles = saved
                made = [
                    MadePuzzle(tuple(map(typed_word, as_text(words).split())), 0)
                    for words, _ in puzzles
                    if _is_even(as_text(words))
                ]
                printouts = tuple(
                    made_printout(each, Recipe(len(each.puzzle.first), None, each.steps))
                    for each in made
                )
                # The one count that was kept belongs to the worksheet last seen.
                shown = len(made) if age else max(count, 1)
                sheet = Sheet(printouts[:shown], title, options, printouts[shown:])
                row = Worksheet(sheet, kind, self._time - age).stored()
                if Worksheet.read(row).sheet.printouts:
                    self._add("worksheets", row)

    def _add_sheets(self) -> None:
        current = self._state.get("sheet")
        kept: list[Attempt] = []
        for age, sheet in enumerate([current, *self._items("recent")]):
            with self._part():
                sheet = sheet and _in_tiles(sheet)
                attempt = sheet and _attempt(sheet)
                record_id = f"format-1-{age}" if attempt else None
                if attempt and not any(_is_part_of(attempt, other) for other in kept):
                    kept.append(attempt)
                    when = self._time - age
                    record = Record(
                        self._judged(attempt),
                        _origin(attempt.puzzle),
                        f"format-1-{age}",
                        when,
                        when,
                    )
                    self._add("attempts", record.stored())
                if sheet and age == 0:
                    between = None if sheet["rungs"] is None else len(sheet["rungs"])
                    setup = setup_to_json(setup_from_json({**sheet, "between": between}))
                    self.add_setting(
                        "ladder",
                        {"setup": setup, "record": record_id, "view": _VIEWS[sheet["mode"]]},
                    )

    def _judged(self, attempt: Attempt) -> Attempt:
        """Format 1 did not record a win."""
        if not attempt.has_guesses or len(attempt.words) < len(attempt.rows):
            return attempt
        words = self.changes.get(("list_words", str(self._state.get("list"))))
        lexicon = Lexicon.bundled("large")
        if words and isinstance(words.data, bytes):
            lexicon = Lexicon.from_words(words.data.decode())
        marks = (row for (table, _), row in self.changes.items() if table == "marks")
        lexicon = lexicon.amended(to_tiles(row.id) for row in marks if row.data == "always")
        is_won = is_true_ladder(lexicon, attempt.spelt_for(lexicon))
        return replace(attempt, status=Status.SOLVED) if is_won else attempt


def _is_even(words: str) -> bool:
    """A made ladder that is not, now that letters are counted as a reader would, is no ladder."""
    return words.isascii() or len({*map(len, to_tiles(words).split())}) == 1


def _in_tiles(sheet: Any) -> Any:
    """Format 1 gave a vowel sign or an accent a tile of its own, so its rows may no longer fit."""
    ends, rungs = (as_text(sheet["start"]), as_text(sheet["end"])), strings(sheet["rungs"] or [])
    guesses, via = strings(sheet["guesses"]), strings(sheet["via"])
    written = " ".join((*ends, *rungs, *guesses, *via))
    if written.isascii():
        return sheet

    def tiles(row: str) -> str:
        return "".join(filterfalse(is_sign, to_tiles(fold(row))))

    lengths = {len(tiles(row)) for row in written.split() if Pattern.parse(row).word}
    moves = {*strings(sheet["moves"])}
    is_changed = any(len(tiles(row)) != len(row) for row in written.split())
    if is_changed and len(lengths) > 1:
        moves.add(Move.ADD_REMOVE)

    def refitted(row: str) -> str:
        if not is_changed or UNKNOWN not in row:
            return tiles(row)
        known, length = tiles(row).rstrip("?*"), max(lengths, default=len(ends[0]))
        return f"{known}*" if Move.ADD_REMOVE in moves else known[:length].ljust(length, UNKNOWN)

    return sheet | {
        "start": refitted(ends[0]),
        "end": refitted(ends[1]),
        "rungs": sheet["rungs"] and list(map(refitted, rungs)),
        "guesses": list(map(refitted, guesses)),
        "moves": sorted(map(str, moves)),
    }


def _attempt(sheet: Any) -> Attempt | None:
    """None where the ends and rules make no puzzle yet."""
    caption = as_text(sheet["caption"])
    credit = caption if caption in (CARROLL, TRADITIONAL) else ""
    written = map(Pattern.parse, strings(sheet["guesses"]))
    guesses = tuple(BLANK if guess.is_blank else guess for guess in written)
    try:
        rungs = None if sheet["rungs"] is None else strings(sheet["rungs"])
        ends, title = (as_text(sheet["start"]), as_text(sheet["end"])), "" if credit else caption
        puzzle = Puzzle(*ends, rungs, rules_from_json(sheet), title=title, credit=credit)
    except BadInput:
        return None
    attempt = Attempt.begin(puzzle)
    if guesses:
        # They may date from another length, and then they go where 1.0 would have shown them.
        loose = Attempt(puzzle.with_steps(None), (BLANK, *guesses, BLANK))
        count = len(guesses) if puzzle.rungs is None else len(puzzle.rungs)
        attempt = replace(attempt, guesses=laid_out(loose, with_rung_count(loose, count)).guesses)
    hints = [_hint(attempt, *saved) for saved in sheet["hints"]]
    status = Status.SHOWN if sheet["mode"] == "answer" else Status.OPEN
    attempt = replace(attempt, hints=tuple(hints), status=status)
    return attempt_from_json(json.loads(json.dumps(attempt_to_json(attempt))))


def _hint(attempt: Attempt, rung: int, told: str, saved_answer: Any) -> Hint:
    """Hints were kept as sentences."""
    kind = next(kind for opening, kind in _HINT_KINDS.items() if re.match(opening, told))
    named, answer = re.findall(r"\w+", told), strings(saved_answer)
    if not answer:
        word = next((fold(word) for word in named if word.isupper()), str(attempt.rows[rung + 1]))
        return Hint(kind, word, place=rung + 1)
    word, below = answer[rung + 1], answer[rung + 2]
    source = below if capitals(below) in named else answer[rung]
    places = (
        place for place in range(MAX_LETTERS) if re.search(rf"{nth_letters([place])}\b", told, re.I)
    )
    through_letter = max(word, source, key=len)[: next(places, 0) + 1]
    place = len(to_tiles(through_letter)) - 1 if kind is HintKind.LETTER else 0
    return Hint(kind, word, source, place, answer)


def _is_part_of(attempt: Attempt, other: Attempt) -> bool:
    """The current sheet was also the first of the recent ones."""
    return (
        attempt.puzzle == other.puzzle
        and attempt.rows == other.rows
        and {*attempt.hints} <= {*other.hints}
    )


def _origin(puzzle: Puzzle) -> Origin:
    if puzzle.credit:
        return Origin.CLASSIC
    openings = {"New puzzle": Origin.MADE, "Puzzle for": Origin.DAILY}
    return openings.get(puzzle.title[: len("New puzzle")], Origin.TYPED)
