"""Keeps dialogs on the screen, with their buttons in view."""

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QLayout, QWidget

from .controls import CARD_MARGINS, Growing, Part, column
from .reflow import Overflow
from .scale import px

_TITLE_BAR = QSize(0, 40)


class Dialog(QDialog):
    """This dialog opens at a size that fits the screen, and is deleted when it closes."""

    def __init__(self, parent: QWidget | None, title: str, width: int, height: int = 0) -> None:
        """With no height, it stays as tall as what it holds."""
        super().__init__(parent)
        self._follows_contents = not height
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fit_to_screen(self, QSize(px(width), px(height)))

    def arrange(self, *body: Part, foot: QLayout | QWidget, spacing: int = 12) -> None:
        """Set the parts in a column, which may scroll. The foot is always in view."""
        scrolling = Growing(Overflow(column(*body, spacing=spacing)))
        self.setLayout(column(scrolling, foot, spacing=12, margins=CARD_MARGINS))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show) and self._follows_contents:
            fit_to_screen(self, QSize(self.width(), self.sizeHint().height()))
        return super().event(event)


def file_picker(parent: QWidget, title: str, folder: str = "", *kinds: str) -> QFileDialog:
    """Return a dialog that opens a file. Where the system has none, Qt's follows our text size."""
    picker = QFileDialog(parent, title, folder, ";;".join(kinds))
    picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    picker.setFileMode(QFileDialog.FileMode.ExistingFile)
    picker.setViewMode(QFileDialog.ViewMode.List)
    fit_to_screen(picker, QSize(px(640), px(420)))
    return picker


def fit_to_screen(window: QWidget, size: QSize) -> None:
    """Give the window this size, or as near as the screen allows, and keep it on the screen."""
    screen = window.screen().availableGeometry()
    window.resize(size.boundedTo(screen.size() - _TITLE_BAR))
    if window.isVisible() and not screen.contains(frame := window.frameGeometry()):
        corner = screen.bottomRight() - QPoint(frame.width() - 1, frame.height() - 1)
        window.move(
            max(min(window.x(), corner.x()), screen.x()),
            max(min(window.y(), corner.y()), screen.y()),
        )
