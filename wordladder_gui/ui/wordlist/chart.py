"""A bar chart of the longest ladder for each word length."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.words.phrases import counted
from ...printing.typeface import font
from ..widgets.controls import tooltip
from ..widgets.scale import factor, scaled
from ..widgets.theme import colours
from .chips import chip_text
from .findings import FurthestPairs

_ABOVE = 22
_BELOW = 46
_WIDEST_SLOT = 64
_CENTRE = Qt.AlignmentFlag.AlignCenter


class Chart(QWidget):
    length_chosen = Signal(int)
    opened = Signal()
    """Enter or a double click, on the chosen length."""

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
        self._records = {each.length: each for each in records if each.length and each.steps}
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
        """The column that a length's bar stands in."""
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
        scheme, painter = colours(), QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(factor(), factor())
        floor = self._down - _BELOW
        scale = (floor - _ABOVE) / max(each.steps for each in self._records.values())
        for length in self._lengths:
            self._paint_bar(painter, length, floor, scale)
        painter.fillRect(QRectF(0, floor, self._across, 1), QColor(scheme.border))
        painter.setFont(font(12))
        painter.setPen(QColor(scheme.muted))
        painter.drawText(QRectF(0, floor + 28, self._across, 18), _CENTRE, "Letters in the word")
        corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop
        if self._records[max(self._records)].steps * scale < (floor - _ABOVE) / 2:
            painter.drawText(QRectF(0, 2, self._across, 18), corner, "Steps in the longest ladder")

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
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            painter.drawRoundedRect(bar.adjusted(0, 0, 0, 8), 4, 4)
            painter.restore()
            painter.setPen(QColor(scheme.accent_text if is_marked else scheme.text))
            above = QRectF(bar.center().x() - 40, bar.top() - 20, 80, 18)
            painter.drawText(above, _CENTRE, f"{record.steps:,}")
        width = min(slot.width(), 26)
        below = QRectF(slot.center().x() - width / 2, floor + 5, width, 20)
        if is_marked:
            painter.setPen(QColor(scheme.accent_text if self.hasFocus() else scheme.accent_tint))
            painter.setBrush(QColor(scheme.accent_tint))
            painter.drawRoundedRect(below, 6, 6)
        painter.setPen(QColor(scheme.accent_text if is_marked else scheme.muted))
        painter.drawText(below, _CENTRE, str(length))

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
        else:
            super().keyPressEvent(event)
