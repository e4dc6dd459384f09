"""Gives lists, trees and tables of words the same context menu and the same quick painting."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QPoint
from PySide6.QtGui import QContextMenuEvent, QPaintEvent

if TYPE_CHECKING:
    from PySide6.QtWidgets import QAbstractItemView as _View
else:
    _View = object


class ItemView(_View):
    """List this mixin before the Qt view among a class's bases, and define `open_menu`."""

    def open_menu(self, index: QModelIndex, at: QPoint) -> None:
        raise NotImplementedError

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """Open the menu at the pointer or, from the keyboard, under the current item."""
        index, at = self.indexAt(event.pos()), event.globalPos()
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            index = self.currentIndex()
            at = self.viewport().mapToGlobal(self.visualRect(index).bottomLeft())
        if index.isValid():
            self.open_menu(index, at)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Entering from Python holds the GIL throughout, so no item waits for a busy worker.
        super().paintEvent(event)
