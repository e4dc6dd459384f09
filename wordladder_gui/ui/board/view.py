"""The board: rows of letter tiles with a note beside each, and a cursor for typing."""

from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip, QWidget

from ...engine.play.attempt import Cursor
from ...engine.play.judge import Mark
from ...engine.play.keys import Key
from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..widgets.controls import tooltip
from ..widgets.theme import colours
from ..widgets.tiles import Tile, corner_radius, paint_tile

_LARGEST_TILE, _SCROLLING_TILE, _SMALLEST_TILE, _NARROWEST_TILE = 54, 32, 23, 20
_SMALLEST_TILE_FOR_TWO_LINES = 28
_ROW_PITCH, _COLUMN_PITCH = 1.2, 1.1
_ROOM_FOR_NOTES = 190
_EDGE = 3
_KEYS: dict[int, Key] = {Qt.Key[f"Key_{key.name.title()}"]: key for key in Key}
_KEYS[Qt.Key.Key_Return] = Key.ENTER


@dataclass(frozen=True)
class BoardRow:
    tiles: tuple[tuple[str, Tile], ...]
    word: str = ""
    """Set once the row is a whole word."""
    note: str = ""
    mark: Mark | None = None
    badge: str = ""


class Board(QAbstractScrollArea):
    """Only shows and reports: what a key does is for the tab to decide."""

    pressed = Signal(object)
    """A Press."""
    note_clicked = Signal(str)
    word_menu_requested = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Ladder board")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        # Our own viewport: to wrap Qt's, PySide would first load every kind of widget.
        self.setViewport(QWidget())
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.rows: tuple[BoardRow, ...] = ()
        self.cursor_at: tuple[int, int] | None = None
        self._tile = float(_LARGEST_TILE)
        self._widest = self._gutter = 0

    def show_rows(self, rows: tuple[BoardRow, ...], cursor: tuple[int, int] | None = None) -> None:
        """`cursor` is (row, place), where row 0 is the first end word."""
        moved = cursor != self.cursor_at
        self.rows, self.cursor_at = rows, cursor
        self._fit()
        if cursor is not None and cursor[0] < len(rows):
            row = rows[cursor[0]]
            letters = " ".join(capitals(letter) or "blank" for letter, _ in row.tiles)
            self.setAccessibleDescription(f"Word {cursor[0]}: {letters}. {row.badge} {row.note}")
            if moved:
                self._scroll_to(*cursor)
        self.viewport().update()

    def tile_rect(self, row: int, place: int) -> QRectF:
        x = self._gutter + _EDGE + round(place * self._tile * _COLUMN_PITCH)
        y = _EDGE + round(row * self._tile * _ROW_PITCH)
        scrolled = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        return QRectF(x - scrolled[0], y - scrolled[1], self._tile, self._tile)

    def _fit(self) -> None:
        """Tiles shrink to show the whole ladder, while they stay legible; past that it scrolls."""
        count = max(len(self.rows), 1)
        self._widest = max((len(row.tiles) for row in self.rows), default=1)
        self._gutter = 12 + 8 * len(str(abs(count - 2)))
        rows_high = (count - 1) * _ROW_PITCH + 1
        by_height = (self.height() - 2 * _EDGE) / rows_high
        by_width = (self.width() - self._gutter - _ROOM_FOR_NOTES) / (self._widest * _COLUMN_PITCH)
        if by_height < _SMALLEST_TILE:
            by_height = _SCROLLING_TILE
        self._tile = int(min(_LARGEST_TILE, by_height, max(by_width, _NARROWEST_TILE)))
        width = self._gutter + self._widest * self._tile * _COLUMN_PITCH
        view = self.viewport()
        for bar, content, room in (
            (self.verticalScrollBar(), rows_high * self._tile + 2 * _EDGE, view.height()),
            (self.horizontalScrollBar(), width + 2 * _EDGE, view.width()),
        ):
            bar.setRange(0, max(0, int(content) - room))
            bar.setPageStep(room)
            bar.setSingleStep(round(self._tile * _ROW_PITCH))

    def _scroll_to(self, row: int, place: int) -> None:
        """Keeps the words above and below in view too."""
        pitch = self._tile * _ROW_PITCH + _EDGE
        wanted = self.tile_rect(row, place).adjusted(-_EDGE, -pitch, _EDGE, pitch)
        view = self.viewport()
        for bar, low, high, room in (
            (self.verticalScrollBar(), wanted.top(), wanted.bottom(), view.height()),
            (self.horizontalScrollBar(), wanted.left(), wanted.right(), view.width()),
        ):
            bar.setValue(bar.value() + round(min(low, max(high - room, 0))))

    def _row_at(self, y: float) -> int | None:
        pitch = self._tile * _ROW_PITCH
        row = int((y + self.verticalScrollBar().value()) // pitch)
        return row if 0 <= row < len(self.rows) else None

    def _note_rect(self, row: int) -> QRectF:
        rect = self.tile_rect(row, self._widest).translated(14, 0)
        rect.setRight(self.viewport().width() - 4)
        return rect

    def _word_under_note(self, at: QPoint) -> str:
        """The word whose meaning is at this point, if any."""
        row = self._row_at(at.y())
        if row is None or not self.rows[row].note or self.rows[row].mark not in (None, Mark.RIGHT):
            return ""
        rect = self._note_rect(row)
        rect.setWidth(
            self.fontMetrics().horizontalAdvance(self.rows[row].badge + self.rows[row].note) + 30
        )
        return self.rows[row].word if rect.contains(at) else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme = colours()
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            first = self._row_at(0) or 0
            last = self._row_at(self.viewport().height())
            for number in range(first, len(self.rows) if last is None else last + 1):
                for place, (letter, style) in enumerate(self.rows[number].tiles):
                    paint_tile(painter, self.tile_rect(number, place), letter, style)
                if 0 < number < len(self.rows) - 1:
                    painter.setFont(font(12, QFont.Weight.DemiBold))
                    painter.setPen(QColor(scheme.muted))
                    rect = self.tile_rect(number, 0)
                    rect = QRectF(
                        rect.left() - self._gutter - 8, rect.top(), self._gutter, self._tile
                    )
                    right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                    painter.drawText(rect, right, str(number))
                self._paint_note(painter, self.rows[number], self._note_rect(number))
            if self.cursor_at is not None:
                rect = self.tile_rect(*self.cursor_at)
                painter.setPen(
                    QPen(QColor(scheme.accent_text if self.hasFocus() else scheme.muted), 3)
                )
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(rect, corner_radius(rect), corner_radius(rect))

    def _paint_note(self, painter: QPainter, row: BoardRow, rect: QRectF) -> None:
        scheme = colours()
        sign, ink = {
            None: ("", scheme.muted),
            Mark.RIGHT: ("✓", scheme.good),
            Mark.LEADS_NOWHERE: ("!", scheme.warning),
            Mark.WRONG: ("✗", scheme.bad),
        }[row.mark]
        left = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
        if sign:
            painter.setFont(font(14, QFont.Weight.DemiBold))
            painter.setPen(QColor(ink))
            painter.drawText(rect, left, sign)
            rect.setLeft(rect.left() + 22)
        if row.badge:
            painter.setFont(font(11))
            width = painter.fontMetrics().horizontalAdvance(row.badge) + 16
            pill = QRectF(rect.left(), round(rect.center().y()) - 10.5, width, 21)
            painter.setPen(QPen(QColor(scheme.outline), 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(pill, 10, 10)
            painter.setPen(QColor(scheme.muted))
            painter.drawText(pill, Qt.AlignmentFlag.AlignCenter, row.badge)
            rect.setLeft(pill.right() + 8)
        if row.note and rect.width() > 40:
            painter.setFont(font())
            painter.setPen(QColor(ink))
            metrics, width = painter.fontMetrics(), int(rect.width())
            if self._tile >= _SMALLEST_TILE_FOR_TWO_LINES:
                lines = _two_lines(metrics, row.note, width)
            else:
                lines = metrics.elidedText(row.note, Qt.TextElideMode.ElideRight, width)
            painter.drawText(rect.adjusted(0, -4, 0, 4), left, lines)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _KEYS:
            self.pressed.emit(_KEYS[event.key()])
        elif event.text().isprintable() and event.text() and not _is_command(event):
            self.pressed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self.pressed.emit(event.commitString())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self._row_at(event.position().y())
        if row is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if word := self._word_under_note(event.position().toPoint()):
            self.note_clicked.emit(word)
            return
        place = int(
            (event.position().x() - self.tile_rect(row, 0).left()) // (self._tile * _COLUMN_PITCH)
        )
        self.pressed.emit(Cursor(row - 1, place if place < self._widest else 0))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over_note = self._word_under_note(event.position().toPoint())
        shape = Qt.CursorShape.PointingHandCursor if over_note else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        row, at = self._row_at(event.pos().y()), event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.cursor_at:
            row = self.cursor_at[0]
            at = self.viewport().mapToGlobal(self.tile_rect(*self.cursor_at).bottomLeft().toPoint())
        if row is not None and self.rows[row].word:
            self.word_menu_requested.emit(self.rows[row].word, at)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            row = self._row_at(event.pos().y())
            QToolTip.showText(
                event.globalPos(), tooltip("" if row is None else self.rows[row].note)
            )
            return True
        return super().viewportEvent(event)


def _is_command(event: QKeyEvent) -> bool:
    # Windows reports AltGr, which types letters such as ł, as Ctrl and Alt together.
    keys = Qt.KeyboardModifier
    held = event.modifiers() & (keys.ControlModifier | keys.AltModifier)
    return held in (keys.ControlModifier, keys.AltModifier)


def _two_lines(metrics: QFontMetrics, text: str, width: int) -> str:
    if metrics.horizontalAdvance(text) <= width:
        return text
    first = metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)[:-1].rpartition(" ")[0]
    rest = metrics.elidedText(text[len(first) :].strip(), Qt.TextElideMode.ElideRight, width)
    return f"{first}\n{rest}".strip()
