"""The state in which typing copies the paper's letters."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from ...engine import BadInput, Puzzle
from ...engine.games.keys import Cursor, Press
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.editing import (
    edited,
    with_clue,
    with_jumbling,
    with_puzzle,
    with_rule_as_text,
    without_print,
)
from ...engine.ladder.reading.words import split_words
from ...playing.ladder_setup import LadderPlay
from ..board.card import BoardCard
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, column, holder, row
from ..widgets.fields import ClueField
from ..widgets.reflow import Toolbar
from .controller import Controller
from .rows import WordNotes, given_rows, notes_on
from .setter import SetterPanel
from .step_line import StepLine


class Editing(Controller):
    paste_wanted = Signal()
    hiding_wanted = Signal()
    refused = Signal(object)

    def __init__(self, workspace: Workspace, play: LadderPlay, card: BoardCard) -> None:
        super().__init__(workspace, play, card)
        self._notes, self._seen = WordNotes(), tuple[str, ...]()
        paste = button("Paste a puzzle", self.paste_wanted.emit)
        self.jumbled = QCheckBox("The clues are jumbled")
        self.jumbled.clicked.connect(lambda on: self._try(lambda: with_jumbling(self.attempt, on)))
        self.ends_clue = ClueField(
            "One clue for both ends", "One clue for both ends, if there is one"
        )
        self.ends_clue.textEdited.connect(lambda text: self._type("ends_clue", text))
        buttons = row(self.jumbled, STRETCH, Toolbar(button("Clear", self.clear), paste))
        self._row, self.step_line = 1, StepLine(self._make_text)
        self.footer = holder(column(self.step_line, self.ends_clue, buttons))
        self.side = self.setter = SetterPanel(workspace)
        self.setter.revised.connect(self.set_puzzle)
        self.setter.title.textEdited.connect(lambda text: self._type("title", text))
        self.setter.hide_words.clicked.connect(self.hiding_wanted)
        card.board.clue_typed.connect(self._type_clue)
        card.board.clue_entered.connect(self._turn_to)

    def set_puzzle(self, puzzle: Puzzle) -> None:
        self._play.edit(with_puzzle(self.attempt, puzzle))

    def show(self) -> None:
        self.setter.show_attempt(self.attempt)
        # The editor shows a hidden answer faintly, which gives a daily puzzle away.
        if (answer := self.attempt.puzzle.answer_tiles) and answer != self._seen:
            self._seen = answer
            self._workspace.desk.note_look_at_dailies(self._play.kind, [answer])
        words = {row.word for row in self.attempt.puzzle.rows if row.word}
        self._workspace.run(
            "given words", lambda lexicon, _: notes_on(lexicon, words), self._noted, label=""
        )
        self._draw()
        self.ready.emit()

    def leave(self) -> None:
        self._workspace.cancel("given words")
        self.setter.stop()

    def press(self, key: Press) -> None:
        before, after = self.attempt, edited(self.attempt, key)
        self._turn_to(after.cursor.row)
        self._play.edit(after, ("letters", before.cursor.row))
        # A copy of a won puzzle starts afresh, but the typing goes on where it was.
        self._play.edit(replace(self.attempt, cursor=after.cursor))

    def paste(self, text: str) -> bool:
        is_one_row = len(split_words(text)) == 1
        if is_one_row:
            self.press(Cursor(self.attempt.cursor.row))
            self.press(text.strip())
        return is_one_row

    def clear(self) -> None:
        self._play.edit(without_print(self.attempt))

    def _turn_to(self, number: int) -> None:
        self._row = number
        self.setter.turn_to(number)
        self._show_step()

    def _show_step(self) -> None:
        self._row = min(self._row, len(self.attempt.rows) - 1)
        self.step_line.show_row(self.attempt, self._row)

    def _make_text(self) -> None:
        self._try(lambda: with_rule_as_text(self.attempt, self._row))

    def _type_clue(self, number: int, text: str) -> None:
        self._try(lambda: with_clue(self.attempt, number, text), ("clue", number))

    def _type(self, field: str, text: str) -> None:
        changes: dict[str, Any] = {field: text}
        self._try(lambda: with_puzzle(self.attempt, replace(self.attempt.puzzle, **changes)), field)

    def _try(self, change: Callable[[], Attempt], step: object = None) -> None:
        try:
            self._play.edit(change(), step)
        except BadInput as error:
            self.refused.emit(error)
            self._draw()

    def _noted(self, notes: WordNotes) -> None:
        self._notes = notes
        self._draw()

    def _draw(self) -> None:
        attempt, puzzle = self.attempt, self.attempt.grid
        self._show_step()
        self.jumbled.setChecked(puzzle.jumbled)
        if self.ends_clue.text().split() != puzzle.ends_clue.split():
            self.ends_clue.setText(puzzle.ends_clue)
        self.ends_clue.setVisible(bool(puzzle.ends_clue) or not puzzle.has_both_ends)
        self._card.board.show_rows(
            (*given_rows(attempt, self._notes),), attempt.cursor, puzzle.row_clues
        )
