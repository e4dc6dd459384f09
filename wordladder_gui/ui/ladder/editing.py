"""The state in which typing copies the paper's letters."""

from PySide6.QtCore import Signal

from ...engine.ladder.reading import split_words
from ...engine.play.attempt import Cursor
from ...engine.play.editing import edited, with_puzzle
from ...engine.play.keys import Press
from ..board.card import BoardCard
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, holder, row
from .controller import Controller, typing_step
from .history import History
from .rows import WordNotes, given_rows, notes_on


class Editing(Controller):
    is_editing = True
    paste_wanted = Signal()

    def __init__(self, workspace: Workspace, history: History, card: BoardCard) -> None:
        super().__init__(workspace, history, card)
        self._notes = WordNotes()
        paste = button("Paste a puzzle", self.paste_wanted.emit)
        self.footer = holder(row(button("Clear", self.clear), STRETCH, paste))

    def show(self) -> None:
        words = {row.word for row in self.attempt.puzzle.rows if row.word}
        self._workspace.run(
            "given words", lambda lexicon, _: notes_on(lexicon, words), self._noted, label=""
        )
        self._draw()
        self.ready.emit()

    def leave(self) -> None:
        self._workspace.cancel("given words")

    def press(self, key: Press) -> None:
        before, after = self.attempt, edited(self.attempt, key)
        self._history.revise(after, "typing", name=typing_step(before, after, self._workspace.undo))

    def paste(self, text: str) -> bool:
        is_one_row = len(split_words(text)) == 1
        if is_one_row:
            self.press(Cursor(self.attempt.cursor.rung))
            self.press(text.strip())
        return is_one_row

    def clear(self) -> None:
        puzzle = self.attempt.puzzle
        self._history.revise(with_puzzle(self.attempt, puzzle.with_steps(puzzle.steps)), "Clear")

    def _noted(self, notes: WordNotes) -> None:
        self._notes = notes
        self._draw()

    def _draw(self) -> None:
        self._card.show_board(given_rows(self.attempt, self._notes), self.attempt.cursor)
