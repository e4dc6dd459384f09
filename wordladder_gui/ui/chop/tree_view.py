"""Shows the tree of words, and opens only as many rows as it can afford."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPoint, QPointF, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTreeView

from ...engine.chop import Chain, ChopTree
from ...engine.words.letters import capitals
from ...printing.typeface import font
from ..widgets.controls import Index
from ..widgets.item_view import ItemView
from ..widgets.painting import RIGHT, SEMIBOLD, paint_text
from ..widgets.scale import factor, px
from ..widgets.theme import colours
from .rows import ROW_HEIGHT, at_usual_size, paint_selection, paint_word
from .tree_model import CHAINS, WORD, TreeModel

ROW_BUDGET = 2_000
_INSET = 8
_INDENTS = range(20, 3, -1)


class TreeView(ItemView, QTreeView):
    path_chosen = Signal(object)
    menu_requested = Signal(object, QPoint)
    ran_out_of_rows = Signal()
    typed = Signal(str)
    word_entered = Signal(str)

    def __init__(self, describe: Callable[[str], str]) -> None:
        super().__init__()
        self.words = TreeModel(describe, self)
        self.chain: Chain = ()
        self.is_opened_by_hand = False
        self._opened_for_selection: list[Chain] = []
        """These rows close when the selection moves on, unless the user has opened others since."""
        self._is_selecting = False
        self._word_widths, self._count_width = [0], 0
        self.setModel(self.words)
        self.setAccessibleName("Tree of words")
        self.setItemDelegate(_Cells(self))
        self.setUniformRowHeights(True)
        self.setHorizontalScrollMode(QTreeView.ScrollMode.ScrollPerPixel)
        # The selection is painted in drawRow, as one rounded bar.
        self.setStyleSheet(
            "QTreeView::item, QTreeView::item:selected, QTreeView::item:hover, QTreeView::branch"
            "{ background: transparent } QTreeView { selection-background-color: transparent }"
        )
        self.setExpandsOnDoubleClick(False)
        self.doubleClicked.connect(self._enter)
        self.expanded.connect(self._note_opening)
        self.collapsed.connect(self._keep_selection_in_sight)
        header = self.header()
        header.hide()
        header.setMinimumSectionSize(0)
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def show_tree(self, tree: ChopTree, dead_ends: bool) -> None:
        self.is_opened_by_hand, self._opened_for_selection = False, []
        self.words.show_tree(tree, dead_ends)
        self.rescale()
        # Scroll later, once the title and the footer have taken their room.
        QTimer.singleShot(0, self, self._show_from_the_top)

    def keyboardSearch(self, search: str) -> None:
        self.typed.emit(search)

    def rescale(self) -> None:
        if (tree := self.words.tree) is None:
            return
        width = QFontMetrics(font(px(14), SEMIBOLD)).horizontalAdvance
        self._word_widths = [width(capitals(layer[0])) + px(2 * _INSET) for layer in tree.layers]
        counts = f"{tree.count:,}", "dead end" if tree.dead_ends else ""
        self._count_width = max(map(QFontMetrics(font(px(13))).horizontalAdvance, counts)) + px(
            2 * _INSET
        )
        self._share_width()
        self.scheduleDelayedItemsLayout()

    def _show_from_the_top(self) -> None:
        self.scrollToTop()
        self.scrollTo(self.currentIndex())

    def select(self, path: Chain, chain: Chain) -> None:
        """Select the last word of `path`, and open the rows of the whole chain."""
        ways = [chain[:length] for length in range(1, len(chain))]
        stale = [way for way in self._opened_for_selection if way not in ways]
        kept = [way for way in self._opened_for_selection if way in ways]
        closed = [way for way in ways if not self.isExpanded(self.words.find(way))]
        self._is_selecting, self._opened_for_selection = True, kept + closed
        for way in stale + closed:
            self.setExpanded(self.words.find(way), way in closed)
        self._is_selecting = False
        index = self.words.find(path)
        self.setCurrentIndex(index)
        self.scrollTo(self.words.find(chain))
        self.scrollTo(index)

    def _note_opening(self) -> None:
        if not self._is_selecting:
            self.is_opened_by_hand, self._opened_for_selection = True, []

    def mark_chain(self, chain: Chain) -> None:
        self.chain = chain
        self.viewport().update()

    def expand_within_budget(self, top: QModelIndex) -> None:
        """Open level after level. Qt's own expandAll would try to open billions of rows."""
        model, rows = self.words, 0
        waiting = deque([top] if top.isValid() else [])
        # With a layout pending, Qt only notes each opened row instead of laying it out.
        self.scheduleDelayedItemsLayout()
        while waiting and rows < ROW_BUDGET:
            index = waiting.popleft()
            model.fetchMore(index)
            self.expand(index)
            children = [model.index(row, WORD, index) for row in range(model.rowCount(index))]
            rows += len(children)
            waiting.extend(filter(model.hasChildren, children))
        if waiting:
            self.ran_out_of_rows.emit()

    def expandAll(self) -> None:
        self.expand_within_budget(self.words.index(0, WORD))

    def _share_width(self) -> None:
        """Indent less, rather than scroll sideways, for as long as that is enough."""
        room = self.viewport().width() - self._count_width
        for indent in map(px, _INDENTS):
            word = max(indent * depth + width for depth, width in enumerate(self._word_widths, 1))
            if word <= room:
                break
        if indent != self.indentation():
            self.setIndentation(indent)
        self.setColumnWidth(WORD, max(word, room))
        self.setColumnWidth(CHAINS, self._count_width)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self.path_chosen.emit(self.words.path(current))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Asterisk:
            self.expand_within_budget(self.currentIndex().siblingAtColumn(WORD))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._enter(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _enter(self, index: QModelIndex) -> None:
        if index.isValid():
            self.word_entered.emit(self.words.path(index)[-1])

    def _keep_selection_in_sight(self, closed: QModelIndex) -> None:
        path = self.words.path(closed)
        if self.words.path(self.currentIndex())[: len(path)] == path:
            self.setCurrentIndex(closed)

    def open_menu(self, index: QModelIndex, at: QPoint) -> None:
        self.menu_requested.emit(self.words.path(index)[-1:], at)

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if self.words.path(index) == self.words.path(self.currentIndex()):
            bar = QRect(0, option.rect.y(), self.viewport().width(), option.rect.height())
            paint_selection(painter, bar, self.hasFocus())
        super().drawRow(painter, option, index)

    def drawBranches(self, painter: QPainter, area: QRect, index: Index) -> None:
        if not self.words.hasChildren(index):
            return
        centre = QPointF(area.right() - self.indentation() / 2 + 3, area.center().y() + 1)
        is_open = self.isExpanded(index)
        corners = ((-4, -2), (0, 2), (4, -2)) if is_open else ((-2, -4), (2, 0), (-2, 4))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colours().muted), 1.5 * factor(), c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline([centre + QPointF(*corner) * factor() for corner in corners])
        painter.restore()


class _Cells(QStyledItemDelegate):
    def __init__(self, view: TreeView) -> None:
        super().__init__(view)
        self._view = view
        self._plain, self._word = font(13), font(14, SEMIBOLD)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, px(ROW_HEIGHT))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        tree, path, scheme = self._view.words.tree, self._view.words.path(index), colours()
        assert tree
        painter.save()
        box = at_usual_size(painter, option.rect).adjusted(_INSET, 0, -_INSET, 0)
        if index.column() == WORD:
            ink = scheme.text if tree.chains_from(path[-1]) else scheme.muted
            if self._view.chain[: len(path)] == path:
                ink = scheme.accent_text
            painter.setFont(self._word)
            is_rare = path[-1] in tree.less_familiar
            paint_word(painter, box.translated(-4, 0), index.data(), ink, is_rare)
        else:
            paint_text(painter, box, index.data(), scheme.muted, self._plain, RIGHT)
        painter.restore()
