"""Shows laid-out pages one at a time, as they will print."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QResizeEvent, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from ...printing.marks import MM, Drawable
from ..widgets.controls import STRETCH, button, column, label, row
from ..widgets.scale import scaled
from ..widgets.theme import colours

# Pixels to a page's unit, at which the smallest clue can be read.
_READING_SCALE = 4.4 / MM
_LEAST_ZOOM = 1.5
_ZOOM_WIDTH = 76


class _Paper(QGraphicsView):
    """The whole page, or after a click a readable part of it, which can be dragged."""

    zoomed = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.page: Drawable | None = None
        self.is_zoomed = False
        self._pressed_at = QPoint()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName("Preview of the page")
        scaled(self.setMinimumSize, 300, 260)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_page(self, page: Drawable | None) -> None:
        self.page = page
        self.setSceneRect(QRectF(0, 0, page.width, page.height) if page else QRectF(0, 0, 1, 1))
        self._set_scale()
        self.viewport().update()

    def toggle_zoom(self, around: QPointF) -> None:
        self.is_zoomed = not self.is_zoomed
        self._set_scale()
        self.centerOn(around)
        self.setFocusPolicy(
            Qt.FocusPolicy.StrongFocus if self.is_zoomed else Qt.FocusPolicy.NoFocus
        )
        self.zoomed.emit(self.is_zoomed)

    def _set_scale(self) -> None:
        if self.page:
            room = self.maximumViewportSize()
            scale = min(
                (room.width() - 4) / self.page.width, (room.height() - 4) / self.page.height
            )
            if self.is_zoomed:
                scale = max(_READING_SCALE, _LEAST_ZOOM * scale)
            self.setTransform(QTransform.fromScale(scale, scale))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._set_scale()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        dragged = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if self.page and not dragged and event.button() == Qt.MouseButton.LeftButton:
            self.toggle_zoom(self.mapToScene(point))

    def drawBackground(self, painter: QPainter, _area: QRectF | QRect) -> None:
        if self.page:
            painter.save()
            painter.setPen(QPen(QColor(colours().outline), 0))
            painter.setBrush(QColor("white"))
            painter.drawRect(self.sceneRect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.page.paint(painter, self.sceneRect())
            painter.restore()


class Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pages: tuple[Drawable, ...] = ()
        self._number = 0
        self.paper = _Paper()
        self.back = button("‹", lambda: self._turn_to(self._number - 1), "square", "Previous page")
        self.on = button("›", lambda: self._turn_to(self._number + 1), "square", "Next page")
        self.place = label(role="muted")
        self.place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        scaled(self.place.setMinimumWidth, 110)
        self.zoom = button("Zoom in", lambda: self.paper.toggle_zoom(QPointF()), "link")
        scaled(self.zoom.setFixedWidth, _ZOOM_WIDTH)
        self.paper.zoomed.connect(
            lambda is_in: self.zoom.setText("Zoom out" if is_in else "Zoom in")
        )
        turner = row(_ZOOM_WIDTH, STRETCH, self.back, self.place, self.on, STRETCH, self.zoom)
        self.setLayout(column(self.paper, turner, spacing=10))
        self.show_pages(())

    def show_pages(self, pages: tuple[Drawable, ...]) -> None:
        # Back to the first page when their number changes, so that no answer appears unasked.
        number = self._number if len(pages) == len(self.pages) else 0
        self.pages = pages
        self._turn_to(number)

    def _turn_to(self, number: int) -> None:
        self._number, count = number, len(self.pages)
        self.paper.show_page(self.pages[number] if count else None)
        self.zoom.setEnabled(count > 0)
        self.place.setText(f"Page {number + 1} of {count}" if count else "")
        focused = self.focusWidget() if self.back.hasFocus() or self.on.hasFocus() else None
        self.back.setEnabled(number > 0)
        self.on.setEnabled(number + 1 < count)
        if focused and not focused.isEnabled():
            (self.on if focused is self.back else self.back).setFocus()
