"""Shows a drawing, and lets the mouse and the keyboard move about it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QToolTip

from ...engine.maps.layout import Layout, Place
from ..widgets.controls import tooltip
from ..widgets.scale import factor
from ..widgets.theme import colours
from .describing import describe
from .drawing import Drawing, Marks

ZOOM_STEP = 1.25
_LARGEST_AT_FIRST, _LARGEST_SCALE = 1.4, 3.0
_SCROLL_BAR_ROOM = 14
_Key = Qt.Key


class MapView(QGraphicsView):
    """The scene is empty: painting one drawing is far quicker than an item for each word."""

    word_chosen = Signal(int, str)
    menu_requested = Signal(str, QPoint)
    described = Signal(str)
    """This sends a line about the keyboard's current word, or "" when there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName("Map")
        self.setMouseTracking(True)
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.drawing: Drawing | None = None
        self.path: tuple[str, ...] = ()
        self.current: Place | None = None
        self._meanings: Mapping[str, str] = {}
        self._pointed: Place | None = None
        self._selected: Place | None = None
        self._just_chosen: Place | None = None
        self._pressed_at = QPoint()
        self._is_zoomed = False
        self._keyboard_in_use = False
        self._pane = QSizeF()

    @property
    def zoom(self) -> float:
        return self.transform().m11() / factor()

    def show_map(self, layout: Layout | None, meanings: Mapping[str, str]) -> None:
        self._meanings, self.path, self._pointed, self._is_zoomed = meanings, (), None, False
        self.drawing = self._selected = self._just_chosen = None
        self._set_current(None)
        if layout and layout.layers:
            self._draw(layout)
            self._set_current((0, layout.layers[0][0]))
            self.centerOn(self.sceneRect().center().x(), 0)
        else:
            self.setSceneRect(0, 0, 1, 1)
        self.viewport().update()

    def highlight(self, path: Sequence[str], selected: int | None = None) -> None:
        before, self.path = set(enumerate(self.path)), tuple(path)
        if self.drawing:
            drawn = [place for place in enumerate(path) if place in self.drawing.boxes]
            self._selected = next((place for place in drawn if place[0] == selected), None)
            changed = [place for place in drawn if place not in before]
            is_partial = len(path) < len(self.drawing.layout.layers)
            if not drawn or self._just_chosen in drawn:
                pass  # The eye is already on the word that was just chosen.
            elif not before:
                self._set_current(drawn[0])
            elif self._selected or is_partial:
                self._set_current(self._selected or drawn[-1])
            elif changed:
                self._set_current(changed[0])
            self._just_chosen = None
            self._keep_in_view()
        self.viewport().update()

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        if not self.drawing:
            return
        point = around.toPoint() if around else self.viewport().rect().center()
        held = self.mapToScene(point)
        least = min(self._whole_scale(), self.drawing.scale / ZOOM_STEP)
        self._is_zoomed = True
        self._set_scale(min(max(self.zoom * factor, least), _LARGEST_SCALE))
        drift = self.mapFromScene(held) - point
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(across.value() + drift.x())
        down.setValue(down.value() + drift.y())

    def fit(self) -> None:
        """Show the whole map, however small. A second call goes back to the opening size."""
        if not self.drawing:
            return
        whole = min(self._whole_scale(), self.drawing.scale)
        self._is_zoomed = whole < self.drawing.scale and abs(self.zoom - whole) > 1e-6
        self._set_scale(whole if self._is_zoomed else self.drawing.scale)
        self._keep_in_view()

    def describe(self, word: str) -> str:
        assert self.drawing
        word_map = self.drawing.layout.word_map
        return describe(word, word_map.less_familiar, word_map.dead_ends, self._meanings)

    def _draw(self, layout: Layout) -> None:
        self._pane = QSizeF(self.maximumViewportSize())
        # Room is always left for scroll bars, so that one never brings on the other.
        pane = self._pane / factor() - QSizeF(_SCROLL_BAR_ROOM, _SCROLL_BAR_ROOM)
        self.drawing = Drawing(layout, pane.expandedTo(QSizeF(100, 100)), _LARGEST_AT_FIRST)
        self.setSceneRect(QRectF(QPointF(), self.drawing.size))
        if not self._is_zoomed:
            self._set_scale(self.drawing.scale)

    def _whole_scale(self) -> float:
        whole = self.sceneRect()
        room = (self._pane - QSizeF(4, 4)) / factor()
        return min(room.width() / whole.width(), room.height() / whole.height())

    def rescale(self) -> None:
        if self.drawing:
            self._is_zoomed = False
            self._draw(self.drawing.layout)

    def _set_scale(self, scale: float) -> None:
        self.setTransform(QTransform.fromScale(scale * factor(), scale * factor()))

    def _keep_in_view(self) -> None:
        """Show all of the path if it fits, and in any case the current word."""
        if not (self.drawing and self.current):
            return
        boxes, around = self.drawing.boxes, QRectF()
        for place in enumerate(self.path):
            around |= boxes.get(place, QRectF())
        current = boxes[self.current]
        room = QSizeF(self.viewport().size()) / self.transform().m11()
        wanted = QRectF(current)
        if self.path and around.width() + 16 < room.width():
            wanted.setLeft(around.left())
            wanted.setRight(around.right())
        if self.path and around.height() + 16 < room.height():
            wanted.setTop(around.top())
            wanted.setBottom(around.bottom())
        self.ensureVisible(wanted, 6, 6)
        self.ensureVisible(current, 8, 8)

    def _set_current(self, place: Place | None) -> None:
        self.current = place
        description = self.describe(place[1]) if place else ""
        self.setAccessibleDescription(description)
        self.described.emit(description if self._keyboard_in_use else "")
        self.viewport().update()

    def _choose(self, place: Place) -> None:
        self._just_chosen = place
        self._set_current(place)
        self.word_chosen.emit(*place)

    def _use_keyboard(self, in_use: bool) -> None:
        self._keyboard_in_use = in_use
        self._set_current(self.current)

    def _place_at(self, point: QPoint) -> Place | None:
        return self.drawing.place_at(self.mapToScene(point)) if self.drawing else None

    def _point_at(self, place: Place | None) -> None:
        if place != self._pointed:
            self._pointed = place
            self.viewport().update()
        shape = Qt.CursorShape.PointingHandCursor if place else Qt.CursorShape.OpenHandCursor
        self.viewport().setCursor(shape)

    def _moved(self, key: int) -> Place | None:
        """Return where an arrow, Home or End leads: along the path, or to a near linked word."""
        assert self.drawing and self.current
        layers, boxes = self.drawing.layers, self.drawing.boxes
        depth, word = self.current
        if key in (_Key.Key_Left, _Key.Key_Right):
            place = layers[depth].index(word) + (1 if key == _Key.Key_Right else -1)
            return depth, layers[depth][min(max(place, 0), len(layers[depth]) - 1)]
        last = len(layers) - 1
        targets: dict[int, int] = {
            _Key.Key_Up: max(depth - 1, 0),
            _Key.Key_Down: min(depth + 1, last),
            _Key.Key_Home: 0,
            _Key.Key_End: last,
        }
        if key not in targets:
            return None
        target, x = targets[key], boxes[self.current].center().x()
        if target == depth:
            return self.current
        if self.path[depth : depth + 1] == (word,) and target < len(self.path):
            on_path = target, self.path[target]
            if on_path in boxes:
                return on_path
        links = self.drawing.layout.word_map.links

        def remoteness(other: str) -> tuple[bool, float]:
            link = (depth, word, other) if target > depth else (target, other, word)
            return link not in links, abs(boxes[target, other].center().x() - x)

        return target, min(layers[target], key=remoteness)

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        if self.drawing:
            focused = self.current if self._keyboard_in_use else None
            marks = Marks(self._selected, self._pointed, focused)
            self.drawing.paint(painter, QRectF(area), colours(), self.path, marks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.drawing and QSizeF(self.maximumViewportSize()) != self._pane:
            self._draw(self.drawing.layout)
            self._keep_in_view()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if (
            not (self.drawing and self.current)
            or event.modifiers() & Qt.KeyboardModifier.AltModifier
        ):
            event.ignore()
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._use_keyboard(True)
            self._choose(self.current)
        elif key in (_Key.Key_Plus, _Key.Key_Equal, _Key.Key_Minus):
            self.zoom_by(1 / ZOOM_STEP if key == _Key.Key_Minus else ZOOM_STEP)
            self.ensureVisible(self.drawing.boxes[self.current], 8, 8)
        elif key == _Key.Key_0:
            self.fit()
        elif place := self._moved(key):
            self.current = place
            self._point_at(None)
            self._use_keyboard(True)
            self.ensureVisible(self.drawing.boxes[place], 40, 40)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._use_keyboard(True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._use_keyboard(False)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        self._use_keyboard(False)
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            self._point_at(self._place_at(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        point = event.position().toPoint()
        dragged = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        place = self._place_at(point)
        self._point_at(place)
        if place and not dragged and event.button() == Qt.MouseButton.LeftButton:
            self._choose(place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            if place := self._place_at(event.pos()):
                self.menu_requested.emit(place[1], event.globalPos())
        elif self.drawing and self.current:
            corner = self.mapFromScene(self.drawing.boxes[self.current].bottomLeft())
            self.menu_requested.emit(self.current[1], self.viewport().mapToGlobal(corner))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            place = self._place_at(event.pos())
            text = tooltip(self.describe(place[1])) if place else ""
            QToolTip.showText(event.globalPos(), text, self)
            return True
        if isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self.zoom_by(1 + event.value(), event.position())
                return True
        elif event.type() == QEvent.Type.Leave:
            self._point_at(None)
        return super().viewportEvent(event)
