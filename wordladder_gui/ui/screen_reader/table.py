"""A real table, never painted, that lies over a board or a map.

PySide cannot give a widget of our own a table's interface, but Qt gives one to a QTableView.
The view underneath keeps the keyboard, the mouse and the input method.
"""

from collections.abc import Sequence
from functools import reduce

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    Qt,
)
from PySide6.QtGui import QAccessible, QAccessibleEvent, QHideEvent, QRegion
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QTableView, QWidget

from .reading import Cell, Position, Reading, Row

_Index = QModelIndex | QPersistentModelIndex
_Role, _Event = Qt.ItemDataRole, QAccessible.Event
_NAMES = _Role.DisplayRole, _Role.AccessibleTextRole
_TOP = QModelIndex()
_NO_CELL = Cell("", "", QRectF())
_HEADER = -1
_ARROWS: dict[int, Position] = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class _Model(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.cells: dict[Position, Cell] = {}
        self.height = self.width = 0

    def cell(self, index: _Index) -> Cell:
        return self.cells.get((index.row(), index.column()), _NO_CELL)

    def rowCount(self, parent: _Index = _TOP) -> int:
        return self.height

    def columnCount(self, parent: _Index = _TOP) -> int:
        return self.width

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> str | None:
        if role == _Role.AccessibleDescriptionRole:
            return self.cell(index).description
        return self.cell(index).name if role in _NAMES else None

    def headerData(self, at: int, way: Qt.Orientation, role: int = _Role.DisplayRole) -> str | None:
        is_wanted = way == Qt.Orientation.Vertical and role in _NAMES
        return self.cells.get((at, _HEADER), _NO_CELL).name if is_wanted else None


class UnseenTable(QTableView):
    def __init__(self, view: QAbstractScrollArea) -> None:
        super().__init__(view.viewport())
        self._view, self._model = view, _Model(self)
        self._reading = Reading()
        self._walked_to: Position | None = None
        self.setAccessibleName(view.accessibleName())
        self.setModel(self._model)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setAutoScroll(False)
        self.horizontalHeader().hide()
        self.verticalHeader().hide()
        self.setMask(QRegion(-1, -1, 1, 1))  # An empty mask would count as none.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        # Do not make the view its focus proxy. PySide would take each for the other's parent.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.show()

    def show_reading(self, reading: Reading) -> None:
        self.setGeometry(self._view.viewport().rect())
        self._reading, model, cells = reading, self._model, _cells_of(reading.rows)
        size = len(reading.rows), max((column + 1 for _, column in cells), default=0)
        if size != (model.height, model.width):
            model.beginResetModel()
            model.cells, (model.height, model.width) = cells, size
            model.endResetModel()
            self._walked_to = None
        else:
            # The cells stay the same objects, or each key would have the whole row read again.
            old, model.cells = model.cells, cells
            for at in sorted(old.keys() | cells.keys()):
                before, after = old.get(at, _NO_CELL), cells.get(at, _NO_CELL)
                if before.name != after.name:
                    self._report(_Event.NameChanged, at)
                if before.description != after.description:
                    self._report(_Event.DescriptionChanged, at)
        self._move_focus()

    def walk(self, key: int) -> Cell | None:
        """Return the cell that an arrow leads to, or None if the key is the game's."""
        rows, was_walking = self._reading.rows, self._walked_to is not None
        here, self._walked_to = self._walked_to or self._reading.cursor, None
        self._view.viewport().update()
        if not (self._reading.is_walked and key in _ARROWS):
            return None
        down, across = _ARROWS[key]
        row = min(max(here[0] + down, 0), len(rows) - 1)
        column = min(max(0 if down else here[1] + across, 0), len(rows[row].cells) - 1)
        if (row, column) == here and not was_walking:
            return None
        self._walked_to = row, column
        return rows[row].cells[column]

    def _move_focus(self) -> None:
        row, place = self._walked_to or self._reading.cursor
        index = self._model.index(row, place + 1) if self._view.hasFocus() else QModelIndex()
        if index != self.currentIndex():
            self.setCurrentIndex(index)  # Qt gives the current cell the state "focused".
            if index.isValid():
                self._report(_Event.Focus, (row, place + 1))

    def _report(self, change: QAccessible.Event, at: Position) -> None:
        event = QAccessibleEvent(self, change)
        # Qt numbers the table's children row by row, headers included.
        event.setChild((at[0] + 1) * (self._model.width + 1) + at[1] + 1)
        QAccessible.updateAccessibility(event)

    def visualRect(self, index: _Index) -> QRect:
        """A cell that is out of view is put at the nearest edge, or it would not be read."""
        cell = self._model.cell(index)
        rect = cell.rect.toRect()
        rect.moveLeft(min(max(rect.left(), 1 - rect.width()), self.width() - 1))
        rect.moveTop(min(max(rect.top(), 1 - rect.height()), self.height() - 1))
        return rect if cell.name else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        cells = self._model.cells.items()
        found = (at for at, cell in cells if at[1] > 0 and cell.rect.contains(point))
        return self._model.index(*next(found, (-1, -1)))

    def hideEvent(self, event: QHideEvent) -> None:
        """A reader can find a hidden widget, so a covered board must have nothing in it."""
        self.show_reading(Reading())


def _cells_of(rows: Sequence[Row]) -> dict[Position, Cell]:
    """A row's name is its header and its first cell too, since Orca reads a row without headers."""
    cells = {}
    for number, row in enumerate(rows):
        name = Cell(row.name, "", reduce(QRectF.united, (c.rect for c in row.cells), QRectF()))
        for column, cell in enumerate((name, name, *row.cells), _HEADER):
            cells[number, column] = cell
    return cells
