"""Shows the board: rows of letter tiles with a note beside each, and a cursor for typing."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QHelpEvent,
    QMouseEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from ...engine.games.keys import Cursor, Key
from ...engine.games.verdict import Mark
from ...engine.words.letters import runs_leftwards
from ...printing.typeface import font
from ..screen_reader.reading import Reading, Row
from ..widgets.controls import tooltip
from ..widgets.fields import ClueField
from ..widgets.painting import paint_box, painter_on
from ..widgets.scale import px
from ..widgets.theme import colours
from .geometry import COLUMN_PITCH, EDGE, BoardRow, centred, fitted_to
from .painting import paint_row
from .speech import ends_of, news_of, row_name, tile_cells
from .typing_area import TypingArea


class Board(TypingArea):
    tile_clicked = Signal(object)
    """This sends the Cursor of a click that lands on a tile."""
    clue_typed = Signal(int, str)
    clue_entered = Signal(int)
    note_clicked = Signal(str)
    word_menu_requested = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__("Ladder board")
        self.rows: tuple[BoardRow, ...] = ()
        self.cursor_at: Cursor | None = None
        self.largest_tile: int | None = None
        self.is_centred = False
        self.fields: list[QLineEdit] = []
        self._field_count = 0
        self._is_dragging = False
        self.lit_row: int | None = None
        self._fit()

    def show_rows(
        self, rows: tuple[BoardRow, ...], cursor: Cursor | None = None, clues: Sequence[str] = ()
    ) -> None:
        """Show the rows. With `clues`, each row has a field in which to edit its clue."""
        moved = cursor != self.cursor_at
        self.rows, self.cursor_at = rows, cursor
        self._show_fields(clues)
        self.rescale()
        if cursor and moved:
            self.scroll_to(*cursor)

    def reading(self) -> Reading:
        rows = [
            Row(row_name(self.rows, number), tile_cells(row.tiles, partial(self.tile_rect, number)))
            for number, row in enumerate(self.rows)
        ]
        cursor = self.cursor_at or (self.lit_row or 0, 0)
        return Reading(rows, cursor, [*news_of(self.rows)], introduction=ends_of(self.rows))

    def _show_fields(self, clues: Sequence[str]) -> None:
        for row in range(len(self.fields), len(clues)):
            self.fields.append(self._new_field(row))
        self._field_count = len(clues)
        for field, clue in zip_longest(self.fields, clues):
            field.setVisible(clue is not None)
            if (clue or "").split() != field.text().split():
                field.setText(clue or "")
                field.setCursorPosition(0)

    def _new_field(self, row: int) -> QLineEdit:
        field = ClueField(f"Clue for row {row}", "Clue, if there is one")
        field.setParent(self.viewport())
        field.textEdited.connect(partial(self.clue_typed.emit, row))
        field.moved.connect(
            lambda down: self.focus_field(row - down if self.climbs else row + down)
        )
        field.entered.connect(lambda: self.scroll_to(row, 0))
        field.entered.connect(partial(self.clue_entered.emit, row))
        QWidget.setTabOrder(self.fields[-1] if self.fields else self, field)
        return field

    def focus_field(self, row: int) -> None:
        if 0 <= row < self._field_count:
            self.fields[row].setFocus(Qt.FocusReason.TabFocusReason)

    def tile_rect(self, row: int, place: int) -> QRectF:
        return self._places.tile_rect(row, place).translated(-self.scrolled())

    def typing_tile(self) -> QRectF | None:
        return self.tile_rect(*self.cursor_at) if self.cursor_at else None

    def _note_rect(self, row: int) -> QRectF:
        return self._places.note_rect(row).translated(-self.scrolled())

    def _row_at(self, point: QPointF | QPoint) -> int | None:
        return self._places.row_at(QPointF(point) + self.scrolled())

    def _fit(self) -> None:
        places = fitted_to(
            self.rows,
            self.width(),
            self.height(),
            has_fields=bool(self._field_count),
            largest=self.largest_tile,
        )
        if self.is_centred:
            places = centred(places, self.rows, self.width())
        if self.climbs:
            places = places.from_the_foot()
        letters = "".join(letter for row in self.rows for letter, _ in row.tiles)
        self.runs_leftwards = runs_leftwards(letters)
        self._places = places._replace(runs_leftwards=self.runs_leftwards)
        self.scroll_over(*places.size, places.tile)
        self._place_fields()

    def _place_fields(self) -> None:
        for row, field in enumerate(self.fields[: self._field_count]):
            room, tall = self._note_rect(row).toRect(), field.sizeHint().height()
            field.setGeometry(room.left(), room.center().y() - tall // 2 + 1, room.width(), tall)

    def set_climbing(self, climbs: bool) -> None:
        """Put the first word at the foot, or at the top."""
        self.climbs = climbs
        self.rescale()
        if self.cursor_at:
            self.scroll_to(*self.cursor_at)

    def rescale(self) -> None:
        self._fit()
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._place_fields()
        self.viewport().update()

    def scroll_to(self, row: int, place: int) -> None:
        """Keep the words above and below in view too."""
        pitch = self._places.cells[row].height() + EDGE
        self.bring_into_view(
            self._places.tile_rect(row, place).adjusted(-EDGE, -pitch, EDGE, pitch)
        )

    def _word_under_note(self, at: QPoint) -> str:
        """Return the word whose meaning is at this point, if any."""
        number = self._row_at(at)
        if number is None or not self._places.has_notes:
            return ""
        row, rect = self.rows[number], self._note_rect(number)
        metrics = QFontMetrics(font(self._places.text_size))
        rect.setWidth(metrics.horizontalAdvance(row.badge + row.note) + px(30))
        is_meaning = row.note and not row.clue and row.mark in (None, Mark.RIGHT)
        return row.word if is_meaning and rect.contains(at) else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        self.reader.follow()
        scheme, places, scrolled = colours(), self._places, self.scrolled()
        seen = QRectF(event.rect()).translated(scrolled)
        with painter_on(self.viewport()) as painter:
            painter.translate(-scrolled)
            for number, cell in enumerate(places.cells):
                if number in (self._dragged_row(), self.lit_row):
                    paint_box(painter, cell, px(8), scheme.accent_tint)
                if cell.intersects(seen):
                    paint_row(painter, places, self.rows, number)
            if self.cursor_at is not None:
                self.paint_cursor(painter, places.tile_rect(*self.cursor_at))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        if self.cursor_at:
            self.scroll_to(*self.cursor_at)

    def _dragged_row(self) -> int | None:
        return self.cursor_at.row if self._is_dragging and self.cursor_at else None

    def _drag_to(self, target: int | None) -> None:
        """Dragging is the same as Alt and an arrow, pressed for each row that is passed."""
        if (row := self._dragged_row()) is not None and target is not None:
            passed = self.rows[target:row] if target < row else self.rows[row + 1 : target + 1]
            for _ in range(sum(each.can_move for each in passed)):
                self.pressed.emit(Key.RAISE if target < row else Key.LOWER)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        row = self._row_at(event.position())
        if row is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if word := self._word_under_note(event.position().toPoint()):
            self.note_clicked.emit(word)
            return
        across = event.position().x() - self.tile_rect(row, self._places.mirrored(0)).left()
        place = self._places.mirrored(int(across // (self._places.tile * COLUMN_PITCH)))
        is_on_tile = 0 <= place < len(self.rows[row].tiles)
        self.pressed.emit(Cursor(row, place if place < self._places.across else 0))
        self._is_dragging = self.rows[row].can_move
        if is_on_tile:
            self.tile_clicked.emit(Cursor(row, place))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        row, shape = self._row_at(event.position()), Qt.CursorShape.ArrowCursor
        self._drag_to(row)
        if self._word_under_note(event.position().toPoint()):
            shape = Qt.CursorShape.PointingHandCursor
        elif row is not None and self.rows[row].can_move:
            shape = (
                Qt.CursorShape.ClosedHandCursor
                if self._is_dragging
                else Qt.CursorShape.OpenHandCursor
            )
        self.viewport().setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._is_dragging = False
        self.viewport().update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        row, at = self._row_at(event.pos()), event.globalPos()
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.cursor_at:
            row = self.cursor_at[0]
            at = self.viewport().mapToGlobal(self.tile_rect(*self.cursor_at).bottomLeft().toPoint())
        if row is not None and self.rows[row].word:
            self.word_menu_requested.emit(self.rows[row].word, at)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            row = self._row_at(event.pos())
            hidden = "" if row is None or self._places.has_notes else self.rows[row].note
            QToolTip.showText(event.globalPos(), tooltip(hidden))
            return True
        return super().viewportEvent(event)
