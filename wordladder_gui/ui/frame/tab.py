"""One of the window's tabs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from ...playing.desk import Desk
from ..widgets.controls import column
from ..widgets.on_demand import OnDemand
from ..widgets.reflow import Overflow


class Tab(QWidget):
    """Holds a page of its own. A game's board covers that page while it has a puzzle open."""

    def __init__(
        self, desk: Desk, own: str, boards: Mapping[str, str], build: Callable[[str], Any]
    ) -> None:
        """`boards` gives the name of each game's page, and `build` makes a page from its name."""
        super().__init__()
        self._desk = desk
        self.own = self._shown = OnDemand(partial(build, own))
        self._boards = {
            kind: OnDemand(partial(build, name)) for kind, name in boards.items() if name != own
        }
        self.setLayout(column(Overflow(column(self.own, *self._boards.values()))))
        for kind, board in self._boards.items():
            board.hide()
            desk.plays[kind].listeners.append(self.follow_desk)
        self.follow_desk()

    @property
    def page(self) -> Any:
        return self._shown.contents

    def board(self, kind: str) -> Any:
        return self._boards.get(kind, self.own).contents

    def turn_to(self, kind: str = "") -> None:
        """Put away any other game's puzzle that covers this game's board, or the tab's own page."""
        for other in self._boards.keys() - {kind}:
            self._desk.put_away(other)

    def follow_desk(self) -> None:
        in_play = (board for kind, board in self._boards.items() if self._desk.plays[kind].record)
        old, self._shown = self._shown, next(in_play, self.own)
        if self._shown is not old:
            old.hide()
            self._shown.show()
            if self.isVisible():
                self.page.focus_input()
                self.page.changed.emit()
