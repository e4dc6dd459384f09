"""Reads the state.json and lists/*.words of release 1.0, and changes neither."""

import json
import re
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from pathlib import Path
from typing import Any

from ..engine import BadInput, Lexicon, Move, Puzzle
from ..engine.games.hint import Hint, HintKind
from ..engine.games.ladder.attempt import Attempt
from ..engine.games.ladder.faults import is_true_ladder
from ..engine.games.ladder.pressing import at_first_gap
from ..engine.games.ladder.rungs import laid_out, with_rung_count
from ..engine.games.ladder.setup import Setup
from ..engine.games.score import Score
from ..engine.ladder.pattern import BLANK, UNKNOWN, Pattern
from ..engine.ladder.rules import Rules
from ..engine.limits import MAX_LETTERS
from ..engine.maker.classics import CARROLL, TRADITIONAL
from ..engine.maker.made import MadePuzzle
from ..engine.maker.recipe import Recipe
from ..engine.sheets.printout import made_printout
from ..engine.sheets.worksheet import Options, OurClues, Sheet
from ..engine.words.letters import capitals, fold, is_sign, to_text, to_tiles, typed_word
from ..engine.words.phrases import nth_letters
from ..files import is_there
from .catalogue import list_rows
from .codec import DAMAGE, decode, encode
from .database import change
from .format_2 import upgraded_settings, with_rules_apart
from .records import Origin, Record
from .schema import Changes, Stored
from .worksheets import Worksheet

as_text, as_number = partial(decode, str), partial(decode, int)
strings = partial(decode, tuple[str, ...])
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


def upgrade(
    folder: Path, report: Callable[[str], object], done_key: str, *, mends: bool
) -> Changes:
    """Return today's rows. Their ids are fixed, so two copies that upgrade at once agree.

    Without `mends`, a file that cannot be read raises BadInput.
    """
    reader = _Upgrade(folder / "state.json", report)
    try:
        for path in sorted(folder.glob("lists/own-*.words")):
            reader.add_list(path)
        fault = reader.add_state() if is_there(reader.path) else ""
        reader.settings[done_key] = True
    except OSError as error:
        fault = f"Your earlier work in {error.filename} cannot be read: {error.strerror}."
    if fault and not mends:
        raise BadInput(fault)
    if fault:
        report(fault)
    for key, value in upgraded_settings(reader.settings).items():
        reader.changes |= change("settings", Stored(key, data=json.dumps(value)))
    return reader.changes


class _Upgrade:
    def __init__(self, path: Path, report: Callable[[str], object]) -> None:
        self.path, self._report = path, report
        self.changes: Changes = {}
        self.settings: dict[str, Any] = {}
        self._state: dict[str, Any] = {}
        self._time = 0.0

    @contextmanager
    def _part(self) -> Iterator[None]:
        """One damaged part costs none of the others."""
        try:
            yield
        except DAMAGE:
            self._report(f"{self.path} is partly damaged. The rest of it has been restored.")

    def _items(self, key: str) -> list[Any]:
        with self._part():
            return decode(list, self._state.get(key) or [])
        return []

    def _add(self, table: str, row: Stored) -> None:
        self.changes[table, row.id] = row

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
            self._report(f"Your list in {path} is damaged, so add it again from the original.")

    def add_state(self) -> str:
        """Return a sentence if none of the file can be used."""
        try:
            state = decode(dict, json.loads(self.path.read_bytes()))
            fault = "was written by a newer Word Ladder" if as_number(state["format"]) > 1 else ""
        except DAMAGE:
            fault = "is damaged"
        if fault:
            return f"Your earlier work in {self.path} {fault}. The file has been left as it was."
        self._state, self._time = state, min(self.path.stat().st_mtime, time.time())
        for key in state.keys() - _SHEET_KEYS:
            with self._part():
                self.settings[as_text(key)] = state[key]
        for key, mark in ("always_allow", "always"), ("never_suggest", "never"):
            for word in self._items(key):
                with self._part():
                    self._add(
                        "marks", Stored(to_text(typed_word(as_text(word))), "", self._time, mark)
                    )
        self._add_worksheets()
        self._add_sheets()
        return ""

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
                row = Worksheet(sheet, id=as_text(kind), touched=self._time - age).stored()
                if Worksheet.read(row).sheet.printouts:
                    self._add("worksheets", row)

    def _add_sheets(self) -> None:
        current = self._state.get("sheet")
        kept: list[Attempt] = []
        for age, sheet in enumerate([current, *self._items("recent")]):
            with self._part():
                if not sheet:
                    continue
                sheet = _in_tiles(sheet)
                attempt = _attempt(sheet)
                record_id = f"format-1-{age}" if attempt else None
                if attempt and not any(_is_part_of(attempt, other) for other in kept):
                    kept.append(attempt)
                    self._add_record(attempt, sheet["mode"] == "answer", age)
                if age == 0:
                    between = None if sheet["rungs"] is None else len(sheet["rungs"])
                    setup = {"start": sheet["start"], "end": sheet["end"], "between": between}
                    setup = encode(decode(Setup, setup)) | encode(_rules(sheet))
                    view = _VIEWS[sheet["mode"]]
                    self.settings["ladder"] = {"setup": setup, "record": record_id, "view": view}

    def _add_record(self, attempt: Attempt, is_shown: bool, age: int) -> None:
        when, is_won = self._time - age, self._is_won(attempt)
        score = Score(
            attempt.has_work,
            len(attempt.hints),
            won_at=when if is_won else None,
            shown_at=when if is_shown and not is_won else None,
        )
        origin, row_id = _origin(attempt.puzzle), f"format-1-{age}"
        record = Record(attempt, origin, score=score, started=when, id=row_id, touched=when)
        self._add("attempts", record.stored())

    def _is_won(self, attempt: Attempt) -> bool:
        """Judge the board, since format 1 did not record a win."""
        if not attempt.has_guesses or len(attempt.words) < len(attempt.rows):
            return False
        words = self.changes.get(("list_words", str(self._state.get("list"))))
        lexicon = Lexicon.bundled("large")
        if words and isinstance(words.data, bytes):
            lexicon = Lexicon.from_words(words.data.decode())
        marks = (row for (table, _), row in self.changes.items() if table == "marks")
        lexicon = lexicon.amended(to_tiles(row.id) for row in marks if row.data == "always")
        return is_true_ladder(lexicon, attempt.spelt_for(lexicon))


def _rules(sheet: Any) -> Rules:
    return decode(Rules, with_rules_apart(sheet)["rules"])


def _is_even(words: str) -> bool:
    """Whether a made ladder's words still have one length, with letters counted as tiles."""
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
    """Read one sheet. Return None if its ends and rules make no puzzle yet."""
    caption = as_text(sheet["caption"])
    credit = caption if caption in (CARROLL, TRADITIONAL) else ""
    written = map(Pattern.parse, strings(sheet["guesses"]))
    guesses = tuple(BLANK if guess.is_blank else guess for guess in written)
    try:
        rungs = None if sheet["rungs"] is None else strings(sheet["rungs"])
        ends, title = (as_text(sheet["start"]), as_text(sheet["end"])), "" if credit else caption
        puzzle = Puzzle(*ends, rungs, _rules(sheet), title=title, credit=credit)
    except BadInput:
        return None
    attempt = Attempt.begin(puzzle)
    if guesses:
        # They may date from another length, and then they go where 1.0 would have shown them.
        loose = Attempt(puzzle.with_steps(None), (BLANK, *guesses, BLANK))
        count = len(guesses) if puzzle.rungs is None else len(puzzle.rungs)
        attempt = replace(attempt, guesses=laid_out(loose, with_rung_count(loose, count)).guesses)
    hints = [_hint(attempt, *saved) for saved in sheet["hints"]]
    return at_first_gap(decode(Attempt, encode(replace(attempt, hints=tuple(hints)))))


def _hint(attempt: Attempt, rung: int, told: str, saved_answer: Any) -> Hint:
    """Turn a hint, which format 1 kept as a sentence, into data."""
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
