"""The current sheet, with undo and redo, saved after every change."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from ..shell.store import Store, exactly
from .editing import Cursor
from .sheet import Mode, Sheet

_RECENT_PUZZLES = 15
_UNDO_LIMIT = 1000


class _Change(QUndoCommand):
    def __init__(self, history: "History", sheet: Sheet, text: str, cursor: Cursor | None) -> None:
        super().__init__(text)
        self._history = history
        self._other = sheet
        self._cursor = cursor

    def redo(self) -> None:
        # Swapping, rather than keeping two sheets, lets `amend` alter the current one freely.
        incoming, self._other = self._other, self._history.sheet
        self._history.amend(incoming)

    def undo(self) -> None:
        self.redo()
        if self._cursor:
            self._history.typing_undone.emit(self._cursor)


class History(QObject):
    changed = Signal()
    stack_moved = Signal()
    """The stack's own signals are not used: it emits them while it is being destroyed."""
    typing_undone = Signal(object)

    def __init__(self, store: Store, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self.stack = QUndoStack(self, undoLimit=_UNDO_LIMIT)
        self.sheet = store.read("sheet", Sheet.from_json, Sheet())
        self.recent: list[Sheet] = store.read("recent", _sheets, [])

    def push(self, sheet: Sheet, text: str, cursor: Cursor | None = None) -> None:
        if sheet != self.sheet:
            self.stack.push(_Change(self, sheet, text, cursor))
            self.stack_moved.emit()

    def undo(self) -> None:
        self.stack.undo()
        self.stack_moved.emit()

    def redo(self) -> None:
        self.stack.redo()
        self.stack_moved.emit()

    def amend(self, sheet: Sheet) -> None:
        """Changes the sheet as part of the last undoable step."""
        before, self.sheet = self.sheet, sheet
        self._store.write("sheet", sheet.to_json())
        puzzle = sheet.valid_puzzle()
        if puzzle and (sheet.mode is not Mode.SETTING_UP or sheet.has_guesses):
            self._remember(sheet, before)
        self.changed.emit()

    def with_earlier_guesses(self, sheet: Sheet) -> Sheet:
        """The half-done grid of the same puzzle, if there is one, or else `sheet`."""
        puzzle = sheet.valid_puzzle()
        if puzzle and not sheet.has_guesses:
            for old in self.recent:
                grid = old.grid()
                if old.has_guesses and grid and puzzle in (grid, grid.with_steps(None)):
                    return replace(old, mode=sheet.mode, caption=sheet.caption, revealed=None)
        return sheet

    def _remember(self, sheet: Sheet, before: Sheet) -> None:
        def is_superseded(old: Sheet) -> bool:
            """Guesses are replaced only by what grew from them."""
            if {old.start, old.end} != {sheet.start, sheet.end}:
                return False
            was_cleared = sheet.mode is Mode.BY_HAND and sheet.grid() == old.grid()
            grew = old == before and (sheet.has_guesses or was_cleared)
            is_resumed = (old.grid(), old.entries()) == (sheet.grid(), sheet.entries())
            return not old.has_guesses or grew or is_resumed

        others = (old for old in self.recent if not is_superseded(old))
        self.recent = [sheet, *others][:_RECENT_PUZZLES]
        self._store.write("recent", [each.to_json() for each in self.recent])


def _sheets(saved: Any) -> list[Sheet]:
    return [Sheet.from_json(each) for each in exactly(list)(saved)]
