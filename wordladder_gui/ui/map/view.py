"""Shows a drawing, and lets the mouse and the keyboard move about it."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    QSizeF,
    Qt,
    QVariantAnimation,
    Signal,
)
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

from ...engine.maps.word_map import Place, WordMap, word_of
from ..screen_reader.reading import Cell, Reader, Reading, Row
from ..shell.preference import Preference
from ..widgets.controls import tooltip
from ..widgets.scale import factor
from ..widgets.theme import colours
from .describing import describe_on
from .drawing import Drawing, Marks
from .glide import Glide
from .placing import MORE, Scales
from .speech import spoken_places

ZOOM_STEP = 1.25
_LADDER_SCALES, _CHOP_SCALES = Scales(1.3, 0.7, 0.7), Scales(1.15, 0.8, 1)
_LARGEST_SCALE = 3.0
_GLIDE_MILLISECONDS = 320
_MOST_WORDS_TO_GLIDE = 120
_SCROLL_BAR_ROOM = 14
_Key = Qt.Key


class MapView(QGraphicsView):
    """The scene is empty: painting one drawing is far quicker than an item for each word."""

    word_chosen = Signal(int, str)
    """This sends the layer and the word that was clicked, or chosen with Space or Enter."""
    word_entered = Signal(str)
    """This follows `word_chosen` on a double click or Enter."""
    more_wanted = Signal(int)
    """This sends the layer whose folded words were asked for."""
    fork_pressed = Signal(str)
    menu_requested = Signal(str, QPoint)
    described = Signal(str)
    """This sends a line about the keyboard's current word, or "" when there is none."""

    def __init__(self, has_motion: Preference) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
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
        self._clicked: Place | None = None
        self._is_second_click = False
        self._folds_growth = True
        self._has_motion = has_motion
        self.glide: Glide | None = None
        self.motion = QVariantAnimation(self)
        self.motion.setStartValue(0.0)
        self.motion.setEndValue(1.0)
        self.motion.setDuration(_GLIDE_MILLISECONDS)
        self.motion.setEasingCurve(QEasingCurve.Type.InOutQuad)
        self.motion.valueChanged.connect(lambda: self.viewport().update())
        self.motion.finished.connect(self._stop_gliding)
        self.reader = Reader(self, self.reading)

    @property
    def zoom(self) -> float:
        return self.transform().m11() / factor()

    def show_map(self, word_map: WordMap | None, meanings: Mapping[str, str]) -> None:
        """Glide to this map. If it has the same first word, the view stays where it is."""
        self._meanings = meanings
        if not (word_map and word_map.layers):
            self._stop_gliding()
            self.drawing, self.path = None, ()
            self.setSceneRect(0, 0, 1, 1)
            self._set_current(None)
            return
        old, old_view, centre = self.drawing, self.viewportTransform(), word_map.centre or 0
        old_marks = Marks(self.path, self._selected)
        is_same = old is not None and old.first_word == (centre, word_map.layers[centre][0])
        if not is_same:
            self.path, self.current, self._selected = (), None, None
            self._is_zoomed, self._folds_growth = False, True
        new = self._draw(word_map)
        if old and is_same:
            held = self.current if word_map.is_tree and self.current else new.first_word
            self._hold(new.boxes[held].center(), old_view.map(old.boxes[held].center()))
            if self._selected and not word_map.is_tree:
                self.ensureVisible(new.boxes[self._selected], 8, 8)
            if self.current and (self._keyboard_in_use or self.current[1] == MORE):
                self.ensureVisible(new.boxes[self.current], 8, 8)
        else:
            self.centerOn(new.boxes[new.first_word].center())
        is_small = old and max(len(old.boxes), len(new.boxes)) <= _MOST_WORDS_TO_GLIDE
        if old and is_small and self._has_motion.is_on and self.isVisible():
            old_to_new = old_view * self.viewportTransform().inverted()[0]
            self.glide = Glide(old, old_marks, new, old_to_new)
            self.motion.start()

    def _stop_gliding(self) -> None:
        self.motion.stop()
        self.glide = None
        self.viewport().update()

    def highlight(self, path: Sequence[str], selected: Place | None = None) -> None:
        """Fill a word in each layer from the centre on, as far as `path` goes, and ring one."""
        before, was_selected, self.path = self._on_path(), self._selected, tuple(path)
        self._selected = selected if self.drawing and selected in self.drawing.boxes else None
        changed = [place for place in self._on_path() if place not in before]
        if changed or self._selected not in (was_selected, None):
            self._set_current(self._just_chosen or self._selected or changed[0])
            self._keep_in_view()
        self.viewport().update()

    def _on_path(self) -> list[Place]:
        if not self.drawing:
            return []
        return [at for at in enumerate(self.path, self.drawing.centre) if at in self.drawing.boxes]

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        if not self.drawing:
            return
        point = around.toPoint() if around else self.viewport().rect().center()
        held = self.mapToScene(point)
        least = min(self._whole_scale(), self.drawing.scale / ZOOM_STEP)
        self._is_zoomed = True
        self._set_scale(min(max(self.zoom * factor, least), _LARGEST_SCALE))
        self._hold(held, point.toPointF())

    def _hold(self, in_scene: QPointF, in_viewport: QPointF) -> None:
        """Scroll until the one point is at the other, as nearly as can be."""
        drift = self.mapFromScene(in_scene) - in_viewport.toPoint()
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

    def describe(self, name: str) -> str:
        assert self.drawing
        if name == MORE:
            return "Show more words"
        return describe_on(self.drawing.word_map, name, self._meanings)

    def reading(self) -> Reading:
        """Each word has a row to itself, since Orca reads out the whole of a row that it enters."""
        if not (self.drawing and self.current):
            return Reading()
        rows, boxes = dict[Place, Row](), self.drawing.boxes
        for place, name, about in spoken_places(self.drawing, self._on_path(), self._meanings):
            rect = self.viewportTransform().mapRect(boxes[place])
            rows[place] = Row("", [Cell(name, about, rect)])
        return Reading([*rows.values()], ([*rows].index(self.current), 0))

    def _draw(self, word_map: WordMap) -> Drawing:
        self._stop_gliding()
        self._pane = QSizeF(self.maximumViewportSize())
        # Room is always left for an upright scroll bar, so that it never brings on the other.
        bar = _SCROLL_BAR_ROOM / min(factor(), 1)
        pane = (self._pane / factor() - QSizeF(bar, 2)).expandedTo(QSizeF(100, 100))
        scales = _LADDER_SCALES if word_map.centre is None else _CHOP_SCALES
        drawing = Drawing(word_map, pane, scales, self._folds_growth)
        if drawing.size.width() * drawing.scale > pane.width() + 1:
            pane -= QSizeF(0, _SCROLL_BAR_ROOM)
            drawing = Drawing(word_map, pane, scales, self._folds_growth)
        self.drawing, self._pointed = drawing, None
        self.setSceneRect(QRectF(QPointF(), drawing.size))
        if not self._is_zoomed:
            self._set_scale(drawing.scale)
        if self._selected not in drawing.boxes:
            self._selected = None
        self._set_current(self.current if self.current in drawing.boxes else drawing.first_word)
        return drawing

    def _whole_scale(self) -> float:
        whole = self.sceneRect()
        room = (self._pane - QSizeF(4, 4)) / factor()
        return min(room.width() / whole.width(), room.height() / whole.height())

    def rescale(self) -> None:
        if self.drawing:
            self._is_zoomed = False
            self._draw(self.drawing.word_map)

    def _set_scale(self, scale: float) -> None:
        self.setTransform(QTransform.fromScale(scale * factor(), scale * factor()))

    def _keep_in_view(self) -> None:
        """Show all of the path if it fits, and in any case the current word."""
        if not (self.drawing and self.current):
            return
        boxes, around = self.drawing.boxes, QRectF()
        for place in self._on_path():
            around |= boxes[place]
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
        self.described.emit(self.describe(place[1]) if place and self._keyboard_in_use else "")
        self.viewport().update()

    def _choose(self, place: Place) -> None:
        assert self.drawing
        self._set_current(place)
        if place[0] < self.drawing.first_layer:
            self._folds_growth = False
            self.show_map(self.drawing.word_map, self._meanings)
            self.verticalScrollBar().setValue(0)
        elif place[1] == MORE:
            self.more_wanted.emit(place[0])
        else:
            self._just_chosen = place
            self.word_chosen.emit(*place)
            self._just_chosen = None

    def _enter(self, place: Place | None) -> None:
        if place and place[1] != MORE:
            self.word_entered.emit(word_of(place[1]))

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
        boxes, word_map, here = self.drawing.boxes, self.drawing.word_map, self.current
        depth, x = here[0], boxes[here].center().x()
        if key in (_Key.Key_Left, _Key.Key_Right):
            row = sorted((at for at in boxes if at[0] == depth), key=lambda at: boxes[at].x())
            place = row.index(here) + (1 if key == _Key.Key_Right else -1)
            return row[min(max(place, 0), len(row) - 1)]
        down = -1 if word_map.is_growing else 1
        targets: dict[int, int] = {
            _Key.Key_Up: depth - down,
            _Key.Key_Down: depth + down,
            _Key.Key_Home: self.drawing.centre,
            _Key.Key_End: len(word_map.layers) - 1,
        }
        if key not in targets:
            return None
        path = self._on_path()

        def remoteness(there: Place) -> tuple[bool, bool, float]:
            upper, lower = sorted((here, there))
            is_linked = (*upper, lower[1]) in word_map.links
            is_along = here in path and there in path
            return not is_along, not is_linked, abs(boxes[there].center().x() - x)

        return min((at for at in boxes if at[0] == targets[key]), key=remoteness, default=here)

    def drawBackground(self, painter: QPainter, area: QRectF | QRect) -> None:
        self.reader.follow()
        focused = self.current if self._keyboard_in_use else None
        marks = Marks(self.path, self._selected, self._pointed, focused)
        if self.glide:
            self.glide.paint(painter, QRectF(area), colours(), marks, self.motion.currentValue())
        elif self.drawing:
            self.drawing.paint(painter, QRectF(area), colours(), marks)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.drawing and QSizeF(self.maximumViewportSize()) != self._pane:
            self._draw(self.drawing.word_map)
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
            self._choose(place := self.current)
            if key != _Key.Key_Space:
                self._enter(place)
            elif place[1] in self.drawing.word_map.forks:
                self.fork_pressed.emit(place[1])
        elif key in (_Key.Key_Plus, _Key.Key_Equal, _Key.Key_Minus):
            self.zoom_by(1 / ZOOM_STEP if key == _Key.Key_Minus else ZOOM_STEP)
            self.ensureVisible(self.drawing.boxes[self.current], 8, 8)
        elif key == _Key.Key_0:
            self.fit()
        elif there := self._moved(key):
            self.current = there
            self._point_at(None)
            self._use_keyboard(True)
            self.ensureVisible(self.drawing.boxes[there], 40, 40)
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
        is_second, self._is_second_click, self._clicked = self._is_second_click, False, None
        if not self.drawing or dragged or is_second or event.button() != Qt.MouseButton.LeftButton:
            return
        if fork := self.drawing.fork_at(self.mapToScene(point)):
            self._set_current(fork)
            self.fork_pressed.emit(fork[1])
        elif place:
            self._clicked = place
            self._choose(place)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Enter the word of the first click, which may have moved since."""
        self._is_second_click = True
        if event.button() == Qt.MouseButton.LeftButton:
            self._enter(self._clicked)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())
        else:
            super().wheelEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        place, at = self._place_at(event.pos()), event.globalPos()
        if event.reason() != QContextMenuEvent.Reason.Mouse and self.drawing and self.current:
            place = self.current
            corner = self.mapFromScene(self.drawing.boxes[place].bottomLeft())
            at = self.viewport().mapToGlobal(corner)
        if place and place[1] != MORE:
            self.menu_requested.emit(word_of(place[1]), at)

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
