"""The state in which typing copies the paper's letters."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from ...engine import BadInput
from ...engine.ladder.puzzle import Puzzle
from ...engine.ladder.reading.words import split_words
from ...engine.play.attempt import Attempt, Cursor
from ...engine.play.editing import Setup, edited, with_clue, with_jumbling, with_puzzle
from ...engine.play.keys import Press
from ..board.card import BoardCard
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, column, holder, row
from ..widgets.fields import ClueField
from .controller import Controller, typing_step
from .history import History, View
from .rows import WordNotes, given_rows, notes_on

if TYPE_CHECKING:
    from .setter import SetterPanel


class Editing(Controller):
    is_editing = True
    paste_wanted = Signal()
    refused = Signal(object)
    print_wanted = Signal()
    worksheet_wanted = Signal(object)

    def __init__(self, workspace: Workspace, history: History, card: BoardCard) -> None:
        super().__init__(workspace, history, card)
        self._notes = WordNotes()
        paste = button("Paste a puzzle", self.paste_wanted.emit)
        self.jumbled = QCheckBox("The clues are jumbled")
        self.jumbled.clicked.connect(
            lambda on: self._try(lambda: with_jumbling(self.attempt, on), "jumbling", None)
        )
        self.ends_clue = ClueField(
            "One clue for both ends", "One clue for both ends, if there is one"
        )
        self.ends_clue.textEdited.connect(lambda text: self._change("clue", ends_clue=text))
        buttons = row(self.jumbled, STRETCH, button("Clear", self.clear), paste)
        self.footer = holder(column(self.ends_clue, buttons))
        card.board.clue_typed.connect(self._type_clue)

    @cached_property
    def setter(self) -> "SetterPanel":
        from .setter import SetterPanel

        self.side = panel = SetterPanel(self._workspace)
        panel.revised.connect(self.set_puzzle)
        panel.print_wanted.connect(self.print_wanted)
        panel.worksheet_wanted.connect(self.worksheet_wanted)
        self._card.board.clue_entered.connect(panel.turn_to)
        return panel

    def set_puzzle(self, puzzle: Puzzle, action: str) -> None:
        """One that hides an answer starts with no guesses."""
        attempt = with_puzzle(self.attempt, puzzle)
        is_hiding = puzzle.answer and attempt.has_guesses and action != "title"
        name = action if action == "title" else None
        self._history.revise(
            Attempt.begin(puzzle) if is_hiding else attempt, action, View.EDITING, name
        )

    def show(self) -> None:
        self.setter.show_attempt(self.attempt)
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
        self.setter.turn_to(after.cursor.row)
        self._history.revise(after, "typing", name=typing_step(before, after, self._workspace.undo))

    def paste(self, text: str) -> bool:
        is_one_row = len(split_words(text)) == 1
        if is_one_row:
            self.press(Cursor(self.attempt.cursor.row))
            self.press(text.strip())
        return is_one_row

    def clear(self) -> None:
        puzzle = self.attempt.puzzle
        self._history.revise(with_puzzle(self.attempt, Setup.of(puzzle).bare_puzzle()), "Clear")

    def _type_clue(self, number: int, text: str) -> None:
        self._try(lambda: with_clue(self.attempt, number, text), "clue", ("clue", number))

    def _change(self, action: str, **changes: Any) -> None:
        self._try(
            lambda: with_puzzle(self.attempt, replace(self.attempt.puzzle, **changes)),
            action,
            action,
        )

    def _try(self, change: Callable[[], Attempt], action: str, name: object) -> None:
        try:
            self._history.revise(change(), action, name=name)
        except BadInput as error:
            self.refused.emit(error)
            self._draw()

    def _noted(self, notes: WordNotes) -> None:
        self._notes = notes
        self._draw()

    def _draw(self) -> None:
        attempt, puzzle = self.attempt, self.attempt.grid
        self.jumbled.setChecked(puzzle.jumbled)
        if self.ends_clue.text().split() != puzzle.ends_clue.split():
            self.ends_clue.setText(puzzle.ends_clue)
        self.ends_clue.setVisible(bool(puzzle.ends_clue) or not puzzle.has_both_ends)
        self._card.board.show_rows(
            (*given_rows(attempt, self._notes),), attempt.cursor, puzzle.row_clues
        )
