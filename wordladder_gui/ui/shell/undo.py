"""The window's one undo stack."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

_UNDO_LIMIT = 1000


class _Swap(QUndoCommand):
    def __init__(self, text: str, swap: Callable[[], object], tab: QObject | None) -> None:
        super().__init__(text)
        self._swap, self.tab = swap, tab

    def redo(self) -> None:
        self._swap()

    def undo(self) -> None:
        self._swap()


class Undo(QObject):
    moved = Signal()
    """The stack's own signals are not used: it emits them while it is being destroyed."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stack = QUndoStack(self, undoLimit=_UNDO_LIMIT)
        self.latest: object = None
        """Names the step just made, while more may still be added to it."""

    def push(
        self, text: str, swap: Callable[[], object], tab: QObject | None = None, name: object = None
    ) -> None:
        """`swap` exchanges the new state for the old, and so both does the step and undoes it."""
        self.latest = name
        self.stack.push(_Swap(text, swap, tab))
        self.moved.emit()

    def can_go(self, direction: int, tab: QObject | None) -> bool:
        """A step that belongs to a tab is undone or redone only where it can be seen."""
        index = self.stack.index() + min(direction, 0)
        step = self.stack.command(index) if 0 <= index < self.stack.count() else None
        return isinstance(step, _Swap) and step.tab in (None, tab)

    def go(self, direction: int) -> None:
        self.latest = None
        self.stack.setIndex(self.stack.index() + direction)
        self.moved.emit()
