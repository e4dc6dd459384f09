"""What the tab's three states have in common. Only the current one touches the board."""

from dataclasses import replace
from enum import StrEnum

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...engine import Puzzle
from ...engine.games.keys import Press
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.editing import cleared, with_puzzle
from ...engine.ladder.reading.writing import written_out
from ...playing.ladder_setup import LadderPlay
from ..board.card import BoardCard
from ..shell.commands import Commands
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace


class View(StrEnum):
    EDITING = "editing"
    SOLVING = "solving"
    ANSWERS = "answers"


class Controller(QObject):
    ready = Signal()
    """It has something to show, or its commands have changed."""
    view_wanted = Signal(object)

    def __init__(self, workspace: Workspace, play: LadderPlay, card: BoardCard) -> None:
        super().__init__(card)
        self._workspace, self._play, self._card = workspace, play, card
        self.side: QWidget | None = None
        self.footer: QWidget | None = None
        self.caption: str | None = None
        """Shown in place of the puzzle's title."""

    @property
    def attempt(self) -> Attempt:
        return self._play.attempt

    def show(self) -> None:
        """Called on becoming current, and after each change."""
        raise NotImplementedError

    def leave(self) -> None:
        """Also called when the word list changes, before `show`."""
        raise NotImplementedError

    def press(self, key: Press) -> None:
        """May raise BadInput, as may `paste`."""
        raise NotImplementedError

    def commands(self) -> Commands:
        return {}

    def clear(self) -> None:
        self.view_wanted.emit(View.SOLVING)
        if self._play.is_over:
            self._play.replay()
        else:
            self._play.move(cleared(self.attempt))

    def copy(self) -> None:
        self.copy_puzzle()

    def copy_puzzle(self) -> None:
        copy_text(self._workspace, written_out(self.puzzle()), "the puzzle")

    def paste(self, text: str) -> bool:
        """Return False if the text is not for this puzzle, and so may be another."""
        return False

    def puzzle(self) -> Puzzle:
        """Return the puzzle as a paper would print it."""
        return self.attempt.puzzle

    def take_offer(self, puzzle: Puzzle) -> None:
        as_typed = replace(puzzle, start=self.attempt.puzzle.start, end=self.attempt.puzzle.end)
        self._play.edit(with_puzzle(self.attempt, as_typed))
