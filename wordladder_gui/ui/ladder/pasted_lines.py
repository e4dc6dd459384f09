"""Lists the lines of pasted text, each marked with the part that it plays."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from ...engine.ladder.reading.parts import MarkedLine, Part
from ...printing.typeface import font
from ..widgets.controls import Index
from ..widgets.item_view import ItemView
from ..widgets.painting import LEFT, SEMIBOLD, paint_box, paint_text
from ..widgets.scale import px
from ..widgets.theme import colours

_PARTS = list(Part)
_BY_KEY: dict[int, Part] = {Qt.Key[f"Key_{part[0].upper()}"]: part for part in Part}
_TURNS: dict[int, int] = {Qt.Key.Key_Space: 1, Qt.Key.Key_Right: 1, Qt.Key.Key_Left: -1}
_CHIP_WIDTH, _CHIP_HEIGHT, _SIGN_WIDTH, _GAP, _TEXT_SIZE = 72, 24, 18, 8, 14
_WRAPPED = Qt.TextFlag.TextWordWrap


class PastedLines(ItemView, QListWidget):
    part_chosen = Signal(int, object)
    """This sends a line's number and its new Part."""

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[MarkedLine] = []
        self.setAccessibleName("Pasted lines")
        self.setItemDelegate(_LineDelegate(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        # With no editing, the second click of a double click would otherwise be lost.
        for click in self.clicked, self.doubleClicked:
            click.connect(lambda index: self._turn(index.row(), 1))

    def show_lines(self, lines: Iterable[MarkedLine]) -> None:
        """Show these marks. The lines must be the same ones each time."""
        self.lines = list(lines)
        self.addItems([""] * (len(self.lines) - self.count()))
        for place, line in enumerate(self.lines):
            doubt = ", in doubt" if line.is_doubted else ""
            self.item(place).setText(f"{line.part.title()}{doubt}: {line.text}")
        if self.currentRow() < 0:
            self.setCurrentRow(next((n for n, x in enumerate(self.lines) if x.is_doubted), 0))

    def _turn(self, place: int, way: int) -> None:
        self._choose(place, _PARTS[(_PARTS.index(self.lines[place].part) + way) % len(_PARTS)])

    def _choose(self, place: int, part: Part) -> None:
        self.part_chosen.emit(self.lines[place].number, part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self._turn(self.currentRow(), _TURNS[event.key()])
        elif event.key() in _BY_KEY and event.text().isalpha():
            self._choose(self.currentRow(), _BY_KEY[event.key()])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or event.text().isalnum():
            event.ignore()  # Enter is the dialog's, and other letters would search the list.
        else:
            super().keyPressEvent(event)

    def open_menu(self, index: QModelIndex, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for part in Part:
            action = menu.addAction(f"&{part.title()}", partial(self._choose, index.row(), part))
            action.setCheckable(True)
            action.setChecked(part is self.lines[index.row()].part)
        menu.popup(at)


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, view: PastedLines) -> None:
        super().__init__(view)
        self._view = view

    def _text(self, index: Index) -> str:
        return self._view.lines[index.row()].text.strip().replace("\t", "   ")

    def _text_rect(self, row: QRectF) -> QRectF:
        return row.adjusted(px(_CHIP_WIDTH + 2.5 * _GAP), 0, -px(_SIGN_WIDTH + 2 * _GAP), 0)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = self._view.viewport().width()
        room = self._text_rect(QRectF(0, 0, width, 0)).toRect()
        text = QFontMetrics(font(px(_TEXT_SIZE))).boundingRect(room, _WRAPPED, self._text(index))
        return QSize(width, max(text.height(), px(_CHIP_HEIGHT)) + px(10))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, scheme = self._view.lines[index.row()], colours()
        row = QRectF(option.rect).adjusted(1, 1, -1, -1)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        is_current = index.row() == self._view.currentRow() and self._view.hasFocus()
        hover = scheme.subtle if option.state & QStyle.StateFlag.State_MouseOver else ""
        fill = scheme.warning_tint if line.is_doubted else hover
        paint_box(painter, row, px(7), fill, scheme.accent_text if is_current else "", 1.5)

        fill, edge, ink = {
            Part.WORD: (scheme.text, "", scheme.card),
            Part.BLANK: (scheme.card, scheme.outline, scheme.text),
            Part.CLUE: (scheme.accent_tint, "", scheme.accent_text),
            Part.RULE: (scheme.good_tint, scheme.good_border, scheme.good),
            Part.IGNORED: ("", scheme.outline, scheme.muted),
        }[line.part]
        chip = QRectF(row.left() + px(_GAP), 0, px(_CHIP_WIDTH), px(_CHIP_HEIGHT))
        chip.moveTop(row.center().y() - chip.height() / 2)
        is_ignored = line.part is Part.IGNORED
        paint_box(painter, chip, chip.height() / 2, fill, edge, dashed=is_ignored)
        paint_text(painter, chip, line.part.title(), ink, font(px(12), SEMIBOLD))

        ink = scheme.muted if is_ignored else scheme.text
        room, typeface = self._text_rect(QRectF(option.rect)), font(px(_TEXT_SIZE))
        paint_text(painter, room, self._text(index), ink, typeface, LEFT | _WRAPPED)
        if line.is_doubted:
            sign = QRectF(0, 0, px(_SIGN_WIDTH), px(_SIGN_WIDTH))
            sign.moveCenter(row.center())
            sign.moveRight(row.right() - px(_GAP))
            paint_box(painter, sign, sign.height() / 2, scheme.warning)
            paint_text(painter, sign, "?", scheme.card, font(px(12), SEMIBOLD))
