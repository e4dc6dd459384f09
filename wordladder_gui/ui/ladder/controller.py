"""What the tab's three states have in common. Only the current one touches the board."""

from dataclasses import replace
from typing import ClassVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...engine import Puzzle
from ...engine.ladder.reading.writing import written_out
from ...engine.play.attempt import Attempt, Status
from ...engine.play.editing import cleared, with_puzzle
from ...engine.play.keys import Press
from ..board.card import BoardCard
from ..shell.undo import Undo
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from .history import History, View


class Controller(QObject):
    is_editing: ClassVar[bool] = False
    ready = Signal()
    """It has something to show, or its commands have changed."""

    def __init__(self, workspace: Workspace, history: History, card: BoardCard) -> None:
        super().__init__(card)
        self._workspace, self._history, self._card = workspace, history, card
        self.side: QWidget | None = None
        self.footer: QWidget | None = None
        self.caption: str | None = None
        """In place of the puzzle's title."""

    @property
    def attempt(self) -> Attempt:
        attempt = self._history.state.attempt
        assert attempt is not None
        return attempt

    def show(self) -> None:
        """Called on becoming current, and after each change."""
        raise NotImplementedError

    def leave(self) -> None:
        """Also called when the word list changes, before `show`."""
        raise NotImplementedError

    def press(self, key: Press) -> None:
        """May raise BadInput, as may `paste`."""
        raise NotImplementedError

    def clear(self) -> None:
        if self.attempt.status is Status.SOLVED:
            self._history.replay()
        else:
            self._history.play(cleared(self.attempt), "Clear")
        self._history.show(View.SOLVING)

    def copy(self) -> None:
        copy_text(self._workspace, written_out(self.puzzle()), "the puzzle")

    def paste(self, text: str) -> bool:
        """False if the text is not for this puzzle, and so may be another."""
        return False

    def puzzle(self) -> Puzzle:
        """As the paper would print it: no guesses."""
        return self.attempt.puzzle

    def take_offer(self, puzzle: Puzzle) -> None:
        as_typed = replace(puzzle, start=self.attempt.puzzle.start, end=self.attempt.puzzle.end)
        self._history.revise(with_puzzle(self.attempt, as_typed), "change of puzzle")


def typing_step(before: Attempt, after: Attempt, undo: Undo) -> object:
    """Names an undoable step that lasts for as long as the keys go to one word."""
    row = before.cursor.row
    if len(before.rows) == len(after.rows):
        pairs = enumerate(zip(before.rows, after.rows, strict=True))
        row = next((i for i, (old, new) in pairs if old != new), row)
    if before.rows != after.rows and before.rows[row].word and not before.is_mid_word:
        undo.latest = None
    return "word", row
