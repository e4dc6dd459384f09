"""Shows laid-out pages one at a time, as they will print."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QWidget

from ...printing.marks import Drawable, Page
from ..widgets.controls import STRETCH, Growing, button, column, label, row
from ..widgets.scale import scaled
from .paper import Paper

_ZOOM_WIDTH = 70


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: tuple[Drawable, ...] = ()
        self._number = 0
        self.paper = Paper()
        self.paper.turned.connect(lambda by: self._turn_to(self._number + by))
        self.back = button("‹", lambda: self._turn_to(self._number - 1), "square", "Previous page")
        self.on = button("›", lambda: self._turn_to(self._number + 1), "square", "Next page")
        self.place = label(role="muted")
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        scaled(self.place.setMinimumWidth, 84)
        self.zoom = button("Zoom in", lambda: self.paper.toggle_zoom(QPointF()), "link")
        scaled(self.zoom.setFixedWidth, _ZOOM_WIDTH)
        self.paper.zoomed.connect(
            lambda is_in: self.zoom.setText("Zoom out" if is_in else "Zoom in")
        )
        turner = row(_ZOOM_WIDTH, STRETCH, self.back, self.place, self.on, STRETCH, self.zoom)
        self._hint = label(role="small", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._hint, Growing(self.paper), turner, spacing=8))
        self.show_pages(())

    def allow_editing(self, hint: str) -> None:
        self.paper.can_edit = True
        self._hint.setText(hint)

    def show_pages(self, pages: tuple[Drawable, ...]) -> None:
        # Back to the first page when their number changes, so that no answer appears unasked.
        number = self._number if len(pages) == len(self.pages) else 0
        if (
            (chosen := self.paper.chosen)
            and chosen.spot.puzzle is not None
            and self.paper.hasFocus()
        ):
            spots = (
                {each.spot for each in page.editables} for page in pages if isinstance(page, Page)
            )
            number = next((n for n, own in enumerate(spots) if chosen.spot in own), number)
        self.pages = pages
        self._turn_to(number)

    def turn_to_puzzle(self, puzzle: int) -> None:
        holding = [
            number
            for number, page in enumerate(self.pages)
            if isinstance(page, Page) and any(each.spot.puzzle == puzzle for each in page.editables)
        ]
        if holding and self._number not in holding:
            self._turn_to(holding[0])

    def _turn_to(self, number: int) -> None:
        count = len(self.pages)
        self._number = number = max(min(number, count - 1), 0)
        self.paper.show_page(self.pages[number] if count else None)
        self.zoom.setEnabled(count > 0)
        self._hint.setVisible(count > 0 and self.paper.can_edit)
        self.place.setText(f"Page {number + 1} of {count}" if count else "")
        focused = self.focusWidget() if self.back.hasFocus() or self.on.hasFocus() else None
        self.back.setEnabled(number > 0)
        self.on.setEnabled(number + 1 < count)
        if focused and not focused.isEnabled():
            (self.on if focused is self.back else self.back).setFocus()
