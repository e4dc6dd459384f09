"""Shows laid-out pages one at a time, as they will print."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ..theme import colours
from ..widgets import STRETCH, button, column, label, row
from .marks import Page


class _Paper(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None
        self.setAccessibleName("Preview of the page")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(300, 260)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.page is None:
            return
        room = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        paper = QRectF(room)
        size = QSizeF(self.page.width, self.page.height)
        paper.setSize(size.scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        paper.moveCenter(room.center())
        with QPainter(self) as painter:
            painter.setPen(QColor(colours().outline))
            painter.setBrush(QColor("white"))
            painter.drawRect(paper.toRect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.page.paint(painter, paper)


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: tuple[Page, ...] = ()
        self._number = 0
        self._paper = _Paper()
        self.back = button("‹", lambda: self._turn_to(self._number - 1), "square", "Previous page")
        self.on = button("›", lambda: self._turn_to(self._number + 1), "square", "Next page")
        self.place = label(role="muted")
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.place.setMinimumWidth(110)
        turner = row(STRETCH, self.back, self.place, self.on, STRETCH)
        self.setLayout(column(self._paper, turner, spacing=10))
        self.show_pages(())

    def show_pages(self, pages: tuple[Page, ...]) -> None:
        # Back to the first page when their number changes, so that no answer appears unasked.
        number = self._number if len(pages) == len(self.pages) else 0
        self.pages = pages
        self._turn_to(number)

    def _turn_to(self, number: int) -> None:
        self._number, count = number, len(self.pages)
        self._paper.page = self.pages[number] if count else None
        self._paper.update()
        self.place.setText(f"Page {number + 1} of {count}" if count else "")
        focused = self.focusWidget() if self.back.hasFocus() or self.on.hasFocus() else None
        self.back.setEnabled(number > 0)
        self.on.setEnabled(number + 1 < count)
        if focused and not focused.isEnabled():
            (self.on if focused is self.back else self.back).setFocus()
