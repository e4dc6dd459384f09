"""Shows a table of figures about words, for the survey by length and for the chop records."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPalette, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from ...printing.typeface import font
from ..shell.word_menu import show_menu_for
from ..shell.workspace import Workspace
from ..widgets.controls import Index, tooltip
from ..widgets.item_view import ItemView
from ..widgets.painting import LEFT, RIGHT, SEMIBOLD
from ..widgets.scale import px
from .chips import Chip, chip_text

Cell = int | Chip
_ROOM_FOR_WORDS, _LEAST_HEIGHT = 130, 110


class _Link(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.font = font(px(12), SEMIBOLD)
        option.fontMetrics = QFontMetrics(option.font)
        option.palette.setBrush(QPalette.ColorRole.Text, option.palette.link())


class WordTable(ItemView, QTreeView):
    """Shows columns of numbers, and one column of words that can be clicked."""

    chosen = Signal(object)
    """This sends the Chip that was chosen by a click or from the keyboard."""

    def __init__(self, workspace: Workspace, name: str, headings: Sequence[str], words_at: int):
        super().__init__(rootIsDecorated=False, uniformRowHeights=True, allColumnsShowFocus=True)
        self._workspace = workspace
        self._headings = headings
        self._words_at = words_at
        self._chips: list[Chip] = []
        self._cells = QStandardItemModel(0, len(headings), self)
        self.setModel(self._cells)
        self.setAccessibleName(name)
        self.setProperty("role", "figures")
        self.setEditTriggers(QTreeView.EditTrigger.NoEditTriggers)
        self.setMouseTracking(True)
        self.setItemDelegateForColumn(words_at, _Link(self))
        header = self.header()
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(words_at, QHeaderView.ResizeMode.Stretch)
        for place, heading in enumerate(headings):
            self._cells.setHorizontalHeaderItem(place, self._item(heading, place))
        self.clicked.connect(self._clicked)
        self.entered.connect(self._entered)

    def show_rows(self, rows: Iterable[Sequence[Cell]]) -> None:
        self.selectionModel().reset()
        self._cells.setRowCount(0)
        self._chips = []
        for cells in rows:
            items = []
            for place, cell in enumerate(cells):
                if isinstance(cell, int):
                    items.append(self._item(f"{cell:,}", place))
                    continue
                self._chips.append(cell)
                items.append(self._item(chip_text(cell), place))
                items[-1].setToolTip(tooltip(chip_text(cell)))
            self._cells.appendRow(items)

    def minimumSizeHint(self) -> QSize:
        """While it is on show it asks for all its columns, so that the panes stack if they must."""
        figures = self.header().length() - self.header().sectionSize(self._words_at)
        return (
            QSize(figures + px(_ROOM_FOR_WORDS), px(_LEAST_HEIGHT)) if self.isVisible() else QSize()
        )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):
            self.updateGeometry()
        return super().event(event)

    def text(self) -> str:
        """Return the table with tabs between the cells, ready for a spreadsheet."""
        rows = [
            [self._cells.item(row, place).text() for place in range(len(self._headings))]
            for row in range(self._cells.rowCount())
        ]
        return "\n".join("\t".join(cells) for cells in [self._headings, *rows])

    def _item(self, text: str, place: int) -> QStandardItem:
        item = QStandardItem(text)
        item.setTextAlignment(LEFT if place == self._words_at else RIGHT)
        return item

    def _chip(self, index: QModelIndex) -> Chip:
        return self._chips[index.row()] if index.isValid() else ()

    def _entered(self, index: QModelIndex) -> None:
        is_link = index.column() == self._words_at and self._chip(index)
        shape = Qt.CursorShape.PointingHandCursor if is_link else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() == self._words_at and (chip := self._chip(index)):
            self.chosen.emit(chip)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif chip := self._chip(self.currentIndex()):
            self.chosen.emit(chip)

    def open_menu(self, index: QModelIndex, at: QPoint) -> None:
        if chip := self._chip(index):
            show_menu_for(self._workspace, chip, self, at)
