"""What every board does with the keyboard and its scroll bars."""

import math
import sys
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QWidget

from ...engine.games.keys import Key
from ...engine.words.letters import JOINERS
from ..screen_reader.reading import Reader, Reading
from ..widgets.controls import label
from ..widgets.painting import paint_box
from ..widgets.scale import px, scaled
from ..widgets.theme import colours
from ..widgets.tiles import corner_radius

_WITH_ALT = {Key.UP: Key.RAISE, Key.DOWN: Key.LOWER}
_KEYS: dict[int, Key] = {
    Qt.Key[f"Key_{key.name.title()}"]: key for key in Key if key not in _WITH_ALT.values()
}
_KEYS[Qt.Key.Key_Return] = Key.ENTER
_MIRRORED = {Key.LEFT: Key.RIGHT, Key.RIGHT: Key.LEFT}
_TURNED = {Key.UP: Key.DOWN, Key.DOWN: Key.UP}

_LEAST_HEIGHT = 100
"""With less room than this, the text round a board gives way."""


class TypingArea(QAbstractScrollArea):
    """A board only shows tiles and reports input. Its game decides what a key does."""

    pressed = Signal(object)
    """This sends a Press: a Key, typed text, or the Cursor of a click."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        scaled(self.setMinimumHeight, _LEAST_HEIGHT)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        # Make our own viewport, since to wrap Qt's, PySide would first load every kind of widget.
        self.setViewport(QWidget())
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.climbs = self.runs_leftwards = False
        """These turn the arrow keys round, for a board that is drawn the other way."""
        self._preedit = label()
        """This shows the text that an input method has not finished composing."""
        self._preedit.setParent(self)
        self._preedit.hide()
        self.reader = Reader(self, self._introduced)

    def reading(self) -> Reading:
        """Return the board as a screen reader has it."""
        raise NotImplementedError

    def _introduced(self) -> Reading:
        reading, heading = self.reading(), self.accessibleDescription().splitlines()
        return reading._replace(introduction=[*heading, *reading.introduction])

    def typing_tile(self) -> QRectF | None:
        """Return where the next letter goes, in the viewport's coordinates."""
        return None

    def scrolled(self) -> QPointF:
        return QPointF(self.horizontalScrollBar().value(), self.verticalScrollBar().value())

    def scroll_over(self, width: float, height: float, step: int) -> None:
        """Set the scroll bars for contents of this size."""
        view = self.viewport()
        for bar, content, whole, room in (
            (self.horizontalScrollBar(), width, self.width(), view.width()),
            (self.verticalScrollBar(), height, self.height(), view.height()),
        ):
            bar.setRange(0, math.ceil(content) - room if content > whole else 0)
            bar.setPageStep(room)
            bar.setSingleStep(step)

    def bring_into_view(self, wanted: QRectF) -> None:
        """Scroll as little as shows this part of the contents."""
        wanted, view = wanted.translated(-self.scrolled()), self.viewport()
        for bar, low, high, room in (
            (self.verticalScrollBar(), wanted.top(), wanted.bottom(), view.height()),
            (self.horizontalScrollBar(), wanted.left(), wanted.right(), view.width()),
        ):
            bar.setValue(bar.value() + round(min(low, max(high - room, 0))))

    def paint_cursor(self, painter: QPainter, tile: QRectF) -> None:
        ink = colours().accent_text if self.hasFocus() else colours().muted
        paint_box(painter, tile, corner_radius(tile), edge=ink, thickness=px(3))
        self._place_preedit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._preedit.hide()
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.reader.table and (cell := self.reader.table.walk(event.key())):
            self.bring_into_view(cell.rect.translated(self.scrolled()))
        elif event.key() in _KEYS:
            key = _KEYS[event.key()]
            key = _TURNED.get(key, key) if self.climbs else key
            if event.modifiers() & Qt.KeyboardModifier.AltModifier:
                key = _WITH_ALT.get(key, key)
            self.pressed.emit(_MIRRORED.get(key, key) if self.runs_leftwards else key)
        elif _is_typing(event.text()) and not _is_command(event):
            self.pressed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.pressed.emit(event.commitString())
        preedit, tile, scheme = self._preedit, self.typing_tile(), colours()
        preedit.hide()
        if tile and event.preeditString():
            preedit.setParent(self.window())  # The tile may lie outside the board.
            preedit.setText(event.preeditString())
            preedit.setAlignment(Qt.AlignmentFlag.AlignCenter)
            preedit.setStyleSheet(
                f"background: {scheme.accent_tint}; color: {scheme.text}; padding: 0 {px(2)}px;"
                f"border: {px(2)}px solid {scheme.accent_text}; text-decoration: underline;"
                f"border-radius: {corner_radius(tile):.0f}px; font-size: {tile.height() / 2:.0f}px"
            )
            preedit.show()
            preedit.raise_()
            self._place_preedit()

    def inputMethodQuery(self, query: Qt.InputMethodQuery) -> Any:
        if query == Qt.InputMethodQuery.ImCursorRectangle and (tile := self.typing_tile()):
            return tile.toRect().translated(self.viewport().pos())
        return super().inputMethodQuery(query)

    def _place_preedit(self) -> None:
        """Keep any unfinished text, and the input method's own window, at the cursor."""
        if self._preedit.isVisible() and (tile := self.typing_tile()):
            box = tile.toRect()
            box.moveTopLeft(self.viewport().mapTo(self.window(), box.topLeft()))
            box.setWidth(max(box.width(), self._preedit.sizeHint().width()))
            box.moveRight(min(box.right(), self.window().width()))
            self._preedit.setGeometry(box)
        if self.hasFocus():
            self.updateMicroFocus(Qt.InputMethodQuery.ImCursorRectangle)


def _is_typing(text: str) -> bool:
    return text in JOINERS or (bool(text) and text.isprintable())


def _is_command(event: QKeyEvent) -> bool:
    # Windows reports AltGr, which types letters such as ł, as Ctrl and Alt together.
    # On macOS, Option and a key types one.
    keys = Qt.KeyboardModifier
    held = event.modifiers() & (keys.ControlModifier | keys.AltModifier)
    return held == keys.ControlModifier or (held == keys.AltModifier and sys.platform != "darwin")
