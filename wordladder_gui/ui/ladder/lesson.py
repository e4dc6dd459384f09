"""The line that tells a new player the rule and what par means, until they have won by them."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from PySide6.QtWidgets import QWidget

from ...engine import Move
from ...engine.games.score import Status
from ...library.records import Record
from ...playing.ladder_setup import LadderPlay
from ..shell.preference import Preference
from ..shell.workspace import Workspace
from ..widgets.controls import column, label

_PAR = "Par is the fewest steps that it takes in everyday words."
_WINS_TO_LOOK_AT = 20


class Lesson(QWidget):
    def __init__(self, workspace: Workspace, play: LadderPlay) -> None:
        super().__init__()
        self._workspace, self._play, self._is_wanted = workspace, play, False
        self._knows_rule = Preference(workspace.settings, "knows_rule", False, workspace)
        self._knows_par = Preference(workspace.settings, "knows_par", False, workspace)
        self._line = label(role="lesson", wrap=True)
        self.setLayout(column(self._line, margins=(0, 3, 0, 0)))
        self.hide()
        if not self._knows_par.is_on:
            workspace.once_begun(self._look_for_wins)

    def teach(self, is_wanted: bool) -> None:
        self._is_wanted, sentences = is_wanted, []
        if is_wanted and self._play.is_over:
            self._learn_from([self._play.current])
        elif is_wanted:
            puzzle = self._play.attempt.puzzle
            if not (self._knows_rule.is_on or puzzle.ruling):
                moves = (move.kind.action for move in Move if move in puzzle.rules.moves)
                sentences.append(f"At each step, {' or '.join(moves)} to make a new word.")
            if puzzle.steps is None and not self._knows_par.is_on:
                sentences.append(_PAR)
        self._line.setText(" ".join(sentences))
        self.setVisible(bool(sentences))

    def _learn_from(self, wins: Iterable[Record[Any]]) -> None:
        for each in wins:
            self._knows_rule.set(True)
            self._knows_par.set(self._knows_par.is_on or each.score.par is not None)

    def _look_for_wins(self) -> None:
        """Someone whose library already holds a win is no new player."""
        library, kind = self._workspace.library, self._play.kind

        def find(*_: object) -> list[Record[Any]]:
            return [*islice(library.records(kind=kind, status=Status.SOLVED), _WINS_TO_LOOK_AT)]

        def take(wins: list[Record[Any]]) -> None:
            self._learn_from(wins)
            self.teach(self._is_wanted)

        self._workspace.run("earlier wins", find, take, label="")
