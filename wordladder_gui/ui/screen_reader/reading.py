"""Describes a painted board or map as rows of cells, and keeps a screen reader up with it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtWidgets import QAbstractScrollArea

from . import announcing

if TYPE_CHECKING:
    from .table import UnseenTable

Position = tuple[int, int]
"""A row and a column."""


class Cell(NamedTuple):
    name: str
    description: str
    """This is spoken only for the cell that has the focus. A whole row is read by its names."""
    rect: QRectF
    """A magnifier goes here. It is in the viewport's coordinates."""


class Row(NamedTuple):
    name: str
    cells: Sequence[Cell]


class Reading(NamedTuple):
    rows: Sequence[Row] = ()
    cursor: Position = (0, 0)
    news: Sequence[str] = ()
    """Each of these is announced when it first appears."""
    is_walked: bool = False
    """Whether the arrow keys move only the reader's focus, for want of a painted cursor."""
    introduction: Sequence[str] = ()
    """These say what the puzzle is. Each is announced once, when the view has the keyboard."""


class Reader:
    """Gives a painted view its table, but only once a screen reader is listening."""

    def __init__(self, view: QAbstractScrollArea, read: Callable[[], Reading]) -> None:
        self._view, self._read = view, read
        self._introduction, self._news = announcing.News(), announcing.News()
        self.table: UnseenTable | None = None
        self._soon = QTimer(view, singleShot=True, interval=0)
        self._soon.timeout.connect(self._update)

    def follow(self) -> None:
        """Call this from the view's painting, so that what is read is always what is seen."""
        self._soon.start()

    def _update(self) -> None:
        if not (announcing.is_listening() and self._view.isVisible()):
            return
        if self.table is None:
            from .table import UnseenTable

            self.table = UnseenTable(self._view)
        reading = self._read()
        self.table.show_reading(reading)
        if self._view.hasFocus():
            self._introduction.tell(reading.introduction)
        self._news.tell(reading.news)
