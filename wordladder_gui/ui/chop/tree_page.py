"""The Tree view, which draws the open rows of the tree of words as branches."""

from collections.abc import Mapping
from dataclasses import replace

from PySide6.QtCore import QModelIndex, QTimer
from PySide6.QtGui import QResizeEvent, QShowEvent

from ...engine.chop import Chain
from ...engine.chop.maps import branches_along, branching_map, name_on_branch, way_named
from ...engine.maps.pruning import breadth, pruned
from ...engine.maps.word_map import WordMap
from ..map import MapPanel
from ..shell.workspace import Workspace
from ..widgets.scale import factor
from .tree_model import WORD
from .tree_view import TreeView

_MOST_CHAINS_TO_OPEN = 14
_LETTER_WIDTH = 8.4  # This is in pixels, at a size that is still easy to read.


class TreePage(MapPanel):
    def __init__(self, workspace: Workspace, meanings: Mapping[str, str], rows: TreeView) -> None:
        super().__init__(workspace, "Double-click a word to move to it.", "tree")
        self._meanings, self._rows = meanings, rows
        self._is_new = False
        # Rows open by the hundred, so the drawing waits until they all have.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._draw)
        for signal in rows.expanded, rows.collapsed:
            signal.connect(lambda: self.follow())
        rows.words.modelReset.connect(self._begin)
        self.view.word_chosen.connect(lambda _, name: rows.setCurrentIndex(self._row_of(name)))
        self.view.fork_pressed.connect(self._toggle)
        self.view.more_wanted.connect(lambda: self._unfold(True))
        self.fold_button.clicked.connect(lambda: self._unfold(False))

    def follow(self) -> None:
        if self.isVisible():
            self._soon.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.follow()

    def _unfold(self, is_whole: bool) -> None:
        self._rows.is_opened_by_hand = is_whole
        self._draw()

    def _begin(self) -> None:
        self._is_new = True

    def _row_of(self, name: str) -> QModelIndex:
        return self._rows.words.find(way_named(name))

    def _toggle(self, name: str) -> None:
        """Open or close a branch, and select it so that the selected chain stays in sight."""
        self._rows.setCurrentIndex(row := self._row_of(name))
        self._rows.setExpanded(row, not self._rows.isExpanded(row))

    def _branches(self) -> WordMap:
        model, ways, forks = self._rows.words, list[Chain](), dict[Chain, bool]()
        assert model.tree
        waiting = [model.index(0, WORD)]
        for row in waiting:
            ways.append(model.path(row))
            if model.hasChildren(row):
                forks[ways[-1]] = is_open = self._rows.isExpanded(row)
                if is_open:
                    model.fetchMore(row)
                    rows = [model.index(n, WORD, row) for n in range(model.rowCount(row))]
                    # The best branch goes in the middle, so that the best chain runs straight down.
                    waiting += rows[2::2][::-1] + rows[:1] + rows[1::2]
        return branching_map(model.tree, ways, forks)

    def _draw(self) -> None:
        """Draw the open rows, or only those that fit until the user opens more."""
        if not (tree := self._rows.words.tree):
            return
        if self._is_new and 0 < tree.count <= _MOST_CHAINS_TO_OPEN:
            self._rows.expandAll()
            self._rows.is_opened_by_hand = False
        self._is_new = False
        self._soon.stop()
        branches, chain = self._branches(), branches_along(self._rows.chain)
        room = self.view.width() / factor() / _LETTER_WIDTH
        if not self._rows.is_opened_by_hand:
            branches = pruned(branches, chain, room)
        elif breadth(branches) > room:
            branches = replace(branches, spine=chain)
        if not self.view.drawing or branches != self.view.drawing.word_map:
            self.show_map(branches, self._meanings, is_opened=bool(branches.spine))
        way = self._rows.words.path(self._rows.currentIndex())
        self.view.highlight(chain, (len(way) - 1, name_on_branch(way)))
