"""Shows one page, with the text that can be edited shaded."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from ...engine.sheets.editing import Part
from ...printing.marks import MM, Drawable, Editable, Page
from ..widgets.colours import LIGHT
from ..widgets.painting import paint_box
from ..widgets.scale import scaled
from ..widgets.theme import colours

# Pixels to a page's unit, at which the smallest clue can be read.
_READING_SCALE = 4.4 / MM
_LEAST_ZOOM = 1.5
_Key = Qt.Key
_MOVES = {_Key.Key_Up: -1, _Key.Key_Left: -1, _Key.Key_Down: 1, _Key.Key_Right: 1}
_TURNS = {_Key.Key_PageUp: -1, _Key.Key_PageDown: 1}


class Paper(QGraphicsView):
    """The whole page, or after a click a readable part of it, which can be dragged."""

    zoomed = Signal(bool)
    turned = Signal(int)
    """This sends 1 for the next page, or -1 for the one before."""
    edit_asked = Signal()
    """The user wants to change the `chosen` text."""

    def __init__(self) -> None:
        super().__init__()
        self.page: Drawable | None = None
        self.is_zoomed = self.can_edit = False
        self.editables: list[Editable] = []
        self._chosen = 0
        self._pointed_at: Editable | None = None
        self._pressed_at = QPoint()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName("Preview of the page")
        self.viewport().setAccessibleName(self.accessibleName())
        scaled(self.setMinimumSize, 200, 120)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setMouseTracking(True)

    @property
    def chosen(self) -> Editable | None:
        return self.editables[self._chosen] if self.editables else None

    def show_page(self, page: Drawable | None) -> None:
        was = self.chosen and self.chosen.spot
        self.page, self._pointed_at = page, None
        self.editables = page.editables if self.can_edit and isinstance(page, Page) else []
        self._chosen = next((n for n, each in enumerate(self.editables) if each.spot == was), 0)
        self.setSceneRect(QRectF(0, 0, page.width, page.height) if page else QRectF(0, 0, 1, 1))
        self._fit()
        self.viewport().update()

    def toggle_zoom(self, around: QPointF) -> None:
        self.is_zoomed = not self.is_zoomed
        self._fit()
        self.centerOn(around)
        self.zoomed.emit(self.is_zoomed)

    def _fit(self) -> None:
        takes_keys = self.is_zoomed or self.editables
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if takes_keys else Qt.FocusPolicy.NoFocus)
        if self.page:
            room = self.maximumViewportSize()
            scale = min(
                (room.width() - 4) / self.page.width, (room.height() - 4) / self.page.height
            )
            if self.is_zoomed:
                scale = max(_READING_SCALE, _LEAST_ZOOM * scale)
            self.setTransform(QTransform.fromScale(scale, scale))

    def _choose(self, number: int) -> None:
        self._chosen = number % len(self.editables)
        spot, text, area = self.editables[self._chosen]
        self.setAccessibleDescription(f"{spot.part}: {text or 'empty'}. Enter changes it.")
        self.ensureVisible(area)
        self.viewport().update()

    def _editable_at(self, point: QPoint) -> Editable | None:
        at = self.mapToScene(point)
        return next((each for each in self.editables if _shaded(each).contains(at)), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = _Key(event.key())
        if self.editables and key in _MOVES:
            self._choose(self._chosen + _MOVES[key])
        elif self.editables and key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self.edit_asked.emit()
        elif self.editables and key in _TURNS:
            self.turned.emit(_TURNS[key])
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            self._point_at(self._editable_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, editable: Editable | None) -> None:
        if editable != self._pointed_at:
            self._pointed_at, shapes = editable, Qt.CursorShape
            self.viewport().setCursor(shapes.IBeamCursor if editable else shapes.OpenHandCursor)
            self.viewport().update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        dragged = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if not self.page or dragged or event.button() != Qt.MouseButton.LeftButton:
            return
        if editable := self._editable_at(point):
            self._chosen = self.editables.index(editable)
            self.edit_asked.emit()
        else:
            self.toggle_zoom(self.mapToScene(point))

    def drawBackground(self, painter: QPainter, _area: QRectF | QRect) -> None:
        if self.page:
            painter.save()
            painter.setPen(QPen(QColor(colours().outline), 0))
            painter.setBrush(QColor("white"))
            painter.drawRect(self.sceneRect())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            pixel = 1 / self.transform().m11()
            for each in self.editables:
                is_lit = each == self._pointed_at or (each == self.chosen and self.hasFocus())
                if each.text or is_lit or each.spot.part is Part.TITLE:
                    edge = LIGHT.accent if is_lit else ""
                    paint_box(painter, _shaded(each), MM, LIGHT.accent_tint, edge, 1.5 * pixel)
            self.page.paint(painter, self.sceneRect())
            painter.restore()


def _shaded(editable: Editable) -> QRectF:
    return editable.area.adjusted(-MM, 0, MM, 0)
