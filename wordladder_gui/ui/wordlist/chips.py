"""Shows words, or pairs of words, as a wrapping run of pills. It copes with thousands."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QModelIndex, QPoint, QRectF, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..screen_reader.announcing import announce
from ..shell.word_menu import show_menu_for
from ..shell.workspace import Workspace
from ..widgets.controls import Index, tooltip
from ..widgets.item_view import ItemView
from ..widgets.painting import SEMIBOLD, paint_box, paint_text
from ..widgets.scale import px
from ..widgets.theme import colours

Chip = tuple[str, ...]
ROW_HEIGHT = 27
_GAP = 5
_PADDING = 9
_SCROLL_BAR = 14
_MOST_MEASURED = 200


def chip_text(words: Chip) -> str:
    return " to ".join(map(capitals, words))


def _font() -> QFont:
    return font(px(12), SEMIBOLD)


class Chips(ItemView, QListView):
    """The list is as tall as its chips, up to `most_rows`. Without that, it fills its space."""

    chosen = Signal(object)
    """This sends the Chip that was chosen by a click or from the keyboard."""

    def __init__(self, workspace: Workspace, name: str, most_rows: int | None = None) -> None:
        super().__init__()
        self._workspace = workspace
        self._most_rows = most_rows
        self.chips: Sequence[Chip] = ()
        self.dashed: frozenset[str] = frozenset()
        self._natural_width, self._sample = 1, list[str]()
        self._texts = QStringListModel(self)
        self.setAccessibleName(name)
        self.setModel(self._texts)
        self.setItemDelegate(_Pill(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.entered.connect(self._name_if_cut_short)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_chips(self, chips: Sequence[Chip], texts: list[str] | None = None) -> None:
        self.chips = chips
        texts = texts or list(map(chip_text, chips))
        self._sample = texts[:: len(texts) // _MOST_MEASURED + 1]
        self._texts.setStringList(texts)
        self.scrollToTop()
        self.rescale()

    def rescale(self) -> None:
        widest = max(map(QFontMetrics(_font()).horizontalAdvance, self._sample), default=0)
        self._natural_width = widest + px(2 * _PADDING) + _GAP
        self._fit()

    def show_words(self, words: Sequence[str], less_familiar: frozenset[str]) -> None:
        self.dashed = less_familiar
        texts = capitals(" ".join(words)).split()
        self.show_chips(list(zip(words, strict=True)), texts)

    def _fit(self) -> None:
        room = max(self.width() - px(_SCROLL_BAR) - 1, 1)
        width = min(self._natural_width, room)
        self.setGridSize(QSize(width, px(ROW_HEIGHT)))
        if self._most_rows:
            rows = ceil(len(self.chips) / (room // width))
            self.setFixedHeight(min(rows, self._most_rows) * px(ROW_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def is_rare(self, index: Index) -> bool:
        return index.isValid() and not self.dashed.isdisjoint(self.chips[index.row()])

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus() and self.is_rare(current):
            announce("Less familiar")

    def _name_if_cut_short(self, index: QModelIndex) -> None:
        is_cut = self.gridSize().width() < self._natural_width
        self.setToolTip(tooltip(index.data()) if is_cut else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index == self.currentIndex():
            self._choose(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, which would choose among the chips that the first brought."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def open_menu(self, index: QModelIndex, at: QPoint) -> None:
        show_menu_for(self._workspace, self.chips[index.row()], self, at)

    def _choose(self, index: QModelIndex) -> None:
        if index.isValid():
            self.chosen.emit(self.chips[index.row()])


class _Pill(QStyledItemDelegate):
    def __init__(self, view: Chips) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        scheme = colours()
        is_rare = self._view.is_rare(index)
        has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        is_lit = has_focus or bool(option.state & QStyle.StateFlag.State_MouseOver)
        pill = QRectF(option.rect).adjusted(1, 1, 1 - _GAP, 1 - _GAP)
        if is_lit:
            fill, edge, ink = scheme.accent_tint, scheme.accent_text, scheme.accent_text
        elif is_rare:
            fill, edge, ink = scheme.card, scheme.outline, scheme.muted
        else:
            fill, edge, ink = scheme.subtle, scheme.subtle, scheme.text
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_box(painter, pill, pill.height() / 2, fill, edge, 2 if has_focus else 1, is_rare)
        painter.setFont(_font())
        text = painter.fontMetrics().elidedText(
            index.data(), Qt.TextElideMode.ElideMiddle, int(pill.width()) - 4
        )
        paint_text(painter, pill, text, ink)
        painter.restore()
