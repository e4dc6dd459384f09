"""Lists every chain, best first, fetching a page at a time."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QObject,
    QPoint,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QFontMetricsF, QHelpEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from ...engine.chop import Chain, ChopTree
from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..widgets.controls import Index, tooltip
from ..widgets.item_view import ItemView
from ..widgets.painting import RIGHT, SEMIBOLD, paint_text
from ..widgets.scale import factor, px
from ..widgets.theme import colours
from .rows import ROW_HEIGHT, at_usual_size, paint_selection, paint_word, unscaled

_NUMBER_WIDTH = 44
_LINE_HEIGHT = 22
_WORD_GAP = 16
_JOINT = " › "


def spelt_out(chain: Chain) -> str:
    return _JOINT.join(map(capitals, chain))


class ChainModel(QStringListModel):
    """A selected chain that is far down the list, or is a dead end, gets an extra row on top."""

    more_wanted = Signal(int)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tree: ChopTree | None = None
        self._chains: list[Chain] = []
        self._extra: list[Chain] = []

    def show_chains(self, tree: ChopTree, chains: Sequence[Chain]) -> None:
        self.tree, self._chains, self._extra = tree, list(chains), []
        shown = {word: capitals(word) for word in set().union(*chains)}  # Most words recur.
        self.setStringList([_JOINT.join(map(shown.__getitem__, chain)) for chain in chains])

    def extend_to(self, chains: Sequence[Chain]) -> None:
        """Add rows for the new chains. `chains` must begin with those already listed."""
        new = chains[len(self._chains) :]
        self._chains += new
        self._insert(self.rowCount(), new)

    def _insert(self, first_row: int, chains: Sequence[Chain]) -> None:
        self.insertRows(first_row, len(chains))
        for row, chain in enumerate(chains, first_row):
            self.setData(self.index(row), spelt_out(chain))

    def chain(self, row: int) -> Chain:
        return self._extra[0] if row < len(self._extra) else self._chains[row - len(self._extra)]

    def number(self, row: int) -> int:
        """Return the chain's place in the order, from 1; 0 for the extra row."""
        return row + 1 - len(self._extra)

    def row_for(self, chain: Chain) -> int:
        if self._extra == [chain]:
            return 0
        if self._extra:
            self.removeRow(0)
            self._extra.clear()
        if chain in self._chains:
            return self._chains.index(chain)
        self._extra.append(chain)
        self._insert(0, [chain])
        return 0

    def canFetchMore(self, parent: Index) -> bool:
        return (
            not parent.isValid() and self.tree is not None and len(self._chains) < self.tree.count
        )

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self.more_wanted.emit(len(self._chains))


class ChainList(ItemView, QListView):
    chain_chosen = Signal(object)
    word_entered = Signal(str)
    menu_requested = Signal(object, QPoint)
    """This sends the word that was clicked or, from the keyboard, all the words of the chain."""

    def __init__(self, describe: Callable[[str], str]) -> None:
        super().__init__()
        self.chains = ChainModel(self)
        self._describe = describe
        self._rows = _Rows(self)
        self.setModel(self.chains)
        self.setItemDelegate(self._rows)
        self.setAccessibleName("Chains")
        self.setUniformItemSizes(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def select(self, chain: Chain) -> None:
        index = self.chains.index(self.chains.row_for(chain))
        self.setCurrentIndex(index)
        self.scrollTo(index)

    def word_at(self, point: QPoint) -> str | None:
        index = self.indexAt(point)
        if not index.isValid():
            return None
        boxes = self._rows.boxes(self.chains.chain(index.row()), unscaled(self.visualRect(index)))
        at = point.toPointF() / factor()
        return next((word for word, box in boxes.items() if box.contains(at)), None)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.chain_chosen.emit(self.chains.chain(current.row()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if word := self.word_at(event.position().toPoint()):
            self.word_entered.emit(word)

    def open_menu(self, index: QModelIndex, at: QPoint) -> None:
        self.menu_requested.emit(self.chains.chain(index.row()), at)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            super().contextMenuEvent(event)
        elif word := self.word_at(event.pos()):
            self.menu_requested.emit((word,), event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            word = self.word_at(event.pos())
            text = self._describe(word) if word else ""
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)


class _Rows(QStyledItemDelegate):
    def __init__(self, view: ChainList) -> None:
        super().__init__(view)
        self._view = view
        self._small, self._font = font(12), font(13, SEMIBOLD)
        self._metrics = QFontMetricsF(self._font)

    def boxes(self, chain: Chain, row: QRectF) -> dict[str, QRectF]:
        """Return where each word goes, wrapping onto more lines as needed."""
        left = row.left() + _NUMBER_WIDTH + 10
        x, y = left, row.top() + (ROW_HEIGHT - _LINE_HEIGHT) / 2
        boxes = {}
        for word in chain:
            width = self._metrics.horizontalAdvance(capitals(word))
            if x > left and x + width > row.right() - _WORD_GAP:
                x, y = left, y + _LINE_HEIGHT
            boxes[word] = QRectF(x, y, width, _LINE_HEIGHT)
            x += width + _WORD_GAP
        return boxes

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Return one height for every row: that of a chain of the widest words."""
        tree = self._view.chains.tree
        assert tree
        width = self._metrics.horizontalAdvance
        widest = [max(map(capitals, layer[:200]), key=width) for layer in tree.layers]
        # The scroll bar's room is left out whether or not it shows, so rows keep their height.
        room = (self._view.width() - self._view.verticalScrollBar().width()) / factor()
        *_, last = self.boxes(tuple(widest), QRectF(0, 0, room, 0)).values()
        return QSize(1, px(last.bottom() + (ROW_HEIGHT - _LINE_HEIGHT) / 2))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model, scheme = self._view.chains, colours()
        assert model.tree
        chain, number = model.chain(index.row()), model.number(index.row())
        is_selected = index.row() == self._view.currentIndex().row()
        if is_selected:
            paint_selection(painter, option.rect, self._view.hasFocus())
        painter.save()
        row = at_usual_size(painter, option.rect)
        unnumbered = "…" if model.tree.chains_from(chain[-1]) else "stuck"
        text = f"{number:,}" if number else unnumbered
        margin = QRectF(row.left(), row.top(), _NUMBER_WIDTH, ROW_HEIGHT)
        paint_text(painter, margin, text, scheme.muted, self._small, RIGHT)
        painter.setFont(self._font)
        for word, box in self.boxes(chain, row).items():
            ink = scheme.accent_text if is_selected else scheme.text
            paint_word(painter, box, capitals(word), ink, word in model.tree.less_familiar)
            if word != chain[-1]:
                gap = QRectF(box.right(), box.top(), _WORD_GAP, _LINE_HEIGHT)
                paint_text(painter, gap, "›", scheme.muted)
        painter.restore()
