"""Draws a bar chart of the longest ladder for each word length."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.words.phrases import counted
from ...printing.typeface import font
from ..screen_reader.announcing import announce
from ..widgets.controls import tooltip
from ..widgets.painting import paint_box, paint_text, painter_on
from ..widgets.scale import factor, scaled
from ..widgets.theme import colours
from .chips import chip_text
from .findings import FurthestPairs

_ABOVE = 22
_BELOW = 46
_WIDEST_SLOT = 64


class Chart(QWidget):
    length_chosen = Signal(int)
    opened = Signal()
    """Enter or a double click sends this, to open the chosen length."""

    def __init__(self) -> None:
        super().__init__()
        self._records: dict[int, FurthestPairs] = {}
        self._lengths = range(0)
        self._marked: list[int] = []
        self._hovered: int | None = None
        self.setAccessibleName("Chart of the longest ladder for each word length")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        scaled(self.setMinimumHeight, 96)

    def show_records(self, records: Sequence[FurthestPairs]) -> None:
        self._records = {each.length: each for each in records if each.steps}
        self._lengths = range(min(self._records, default=0), max(self._records, default=-1) + 1)
        self._hovered = None
        self.setAccessibleDescription("; ".join(map(self._summary, self._records)))

    def mark(self, lengths: list[int]) -> None:
        self._marked = lengths
        self.update()

    @property
    def _across(self) -> float:
        return self.width() / factor()

    @property
    def _down(self) -> int:
        return int(self.height() / factor())

    def slot(self, length: int) -> QRectF:
        """Return the column that a length's bar stands in."""
        width = min(self._across / len(self._lengths), _WIDEST_SLOT)
        left = (self._across - width * len(self._lengths)) / 2
        return QRectF(left + width * (length - self._lengths.start), 0, width, self._down)

    def _summary(self, length: int) -> str:
        return f"{counted(length, 'letter')}: {counted(self._records[length].steps, 'step')}"

    def _length_at(self, point: QPointF) -> int | None:
        return next((n for n in self._records if self.slot(n).contains(point)), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._records:
            return
        scheme, floor = colours(), self._down - _BELOW
        scale = (floor - _ABOVE) / max(each.steps for each in self._records.values())
        with painter_on(self, factor()) as painter:
            for length in self._lengths:
                self._paint_bar(painter, length, floor, scale)
            painter.fillRect(QRectF(0, floor, self._across, 1), QColor(scheme.border))
            foot, head = QRectF(0, floor + 28, self._across, 18), QRectF(0, 2, self._across, 18)
            paint_text(painter, foot, "Letters in the word", scheme.muted, font(12))
            if self._records[max(self._records)].steps * scale < (floor - _ABOVE) / 2:
                corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
                paint_text(painter, head, "Steps in the longest ladder", scheme.muted, align=corner)

    def _paint_bar(self, painter: QPainter, length: int, floor: int, scale: float) -> None:
        scheme, slot, is_marked = colours(), self.slot(length), length in self._marked
        size = 12 if slot.width() > 19 else 9
        painter.setFont(font(size, QFont.Weight.Bold if is_marked else QFont.Weight.Normal))
        if record := self._records.get(length):
            height, gap = max(record.steps * scale, 2), slot.width() * 0.14
            bar = QRectF(slot.left() + gap, floor - height, slot.width() - 2 * gap, height)
            colour = QColor(scheme.accent)
            colour.setAlphaF(1 if is_marked else 0.65 if length == self._hovered else 0.4)
            painter.save()
            painter.setClipRect(bar.adjusted(-1, -1, 1, 0))
            paint_box(painter, bar.adjusted(0, 0, 0, 8), 4, colour, scheme.accent)
            painter.restore()
            above = QRectF(bar.center().x() - 40, bar.top() - 20, 80, 18)
            ink = scheme.accent_text if is_marked else scheme.text
            paint_text(painter, above, f"{record.steps:,}", ink)
        width = min(slot.width(), 26)
        below = QRectF(slot.center().x() - width / 2, floor + 5, width, 20)
        if is_marked:
            edge = scheme.accent_text if self.hasFocus() else scheme.accent_tint
            paint_box(painter, below, 6, scheme.accent_tint, edge)
        paint_text(painter, below, str(length), scheme.accent_text if is_marked else scheme.muted)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._length_at(event.position() / factor()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, length: int | None) -> None:
        if length == self._hovered:
            return
        self._hovered = length
        if length is None:
            self.unsetCursor()
            self.setToolTip("")
        else:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            pair = chip_text(self._records[length].pairs[0])
            self.setToolTip(tooltip(f"{self._summary(length)}\n{pair}"))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if length := self._length_at(event.position() / factor()):
            self.length_chosen.emit(length)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._length_at(event.position() / factor()):
            self.opened.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        lengths, here = list(self._records), min(self._marked, default=0)
        moves: dict[int, list[int]] = {
            Qt.Key.Key_Left: [n for n in reversed(lengths) if n < here],
            Qt.Key.Key_Right: [n for n in lengths if n > here],
            Qt.Key.Key_Home: lengths,
            Qt.Key.Key_End: lengths[::-1],
        }
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif ahead := moves.get(event.key()):
            self.length_chosen.emit(ahead[0])
            announce(self._summary(ahead[0]))
        else:
            super().keyPressEvent(event)
