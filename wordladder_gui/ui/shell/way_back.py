"""Reports a deletion, a mark or a change of puzzle, with a button that takes it back."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from ..screen_reader.announcing import announce, as_sentences
from ..widgets.controls import button, label, row
from ..widgets.scale import scaled

_PASSING_MS = 20_000


class WayBack(NamedTuple):
    news: str
    action: str
    take: Callable[[], object]
    is_undo: bool = True
    """Undoable changes pile up and wait. Any other offer passes after a while."""


class WaysBack(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._offers: list[WayBack] = []
        self.news, self.action = label(role="small", live=True), button("", self.take, "link")
        scaled(self.news.setMaximumWidth, 400)
        self.setLayout(row(self.news, self.action, spacing=6))
        self._timer = QTimer(self, singleShot=True, interval=_PASSING_MS)
        self._timer.timeout.connect(lambda: self.offer(None))
        self.hide()

    @property
    def can_undo(self) -> bool:
        return bool(self._offers) and self._offers[-1].is_undo

    def offer(self, way: WayBack | None) -> None:
        """Add an offer, or with None withdraw them all."""
        earlier = self._offers if way and way.is_undo and self.can_undo else []
        self._show([*earlier, way] if way else [])
        if way and way.is_undo:
            announce(as_sentences(way.news, f"{way.action} is at the foot of the window"))

    def take(self) -> None:
        *earlier, way = self._offers
        self._show(earlier)
        way.take()

    def _show(self, offers: list[WayBack]) -> None:
        self._offers = offers
        self._timer.stop()
        if offers:
            self.news.setText(offers[-1].news)
            self.action.setText(offers[-1].action)
            if not self.can_undo:
                self._timer.start()
        self.setVisible(bool(offers))
        self.changed.emit()
