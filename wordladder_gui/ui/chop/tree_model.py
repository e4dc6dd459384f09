"""Offers a chop tree as a lazy item model: a row exists only once its parent is opened."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, overload

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt

from ...engine.chop import Chain, ChopTree
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ..widgets.controls import Index, tooltip

TOP = QModelIndex()
WORD, CHAINS = range(2)
_Role = Qt.ItemDataRole


@dataclass(eq=False, slots=True)
class _Node:
    path: Chain
    parent: "_Node | None"
    row: int
    children: "list[_Node] | None" = None


class TreeModel(QAbstractItemModel):
    def __init__(self, describe: Callable[[str], str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tree: ChopTree | None = None
        self._describe = describe
        self._dead_ends = False
        self._top = _Node((), None, 0, [])

    def show_tree(self, tree: ChopTree, dead_ends: bool) -> None:
        # Indexes do not keep their nodes alive, so the old ones must outlast the reset.
        _old_nodes = self._top
        self.beginResetModel()
        self.tree, self._dead_ends = tree, dead_ends
        self._top = _Node((), None, 0)
        self._top.children = [_Node((tree.root,), self._top, 0)]
        self.endResetModel()

    def path(self, index: Index) -> Chain:
        return self._node(index).path

    def find(self, path: Chain) -> QModelIndex:
        """Return the row at the end of this path, which must be in the tree."""
        index = TOP
        for word in path:
            self.fetchMore(index)
            rows = [child.path[-1] for child in self._node(index).children or ()]
            index = self.index(rows.index(word), WORD, index)
        return index

    def _node(self, index: Index) -> _Node:
        node: _Node = index.internalPointer() if index.isValid() else self._top
        return node

    def index(self, row: int, column: int, parent: Index = TOP) -> QModelIndex:
        children = self._node(parent).children or ()
        if parent.column() > WORD or not (0 <= row < len(children) and WORD <= column <= CHAINS):
            return QModelIndex()
        return self.createIndex(row, column, children[row])

    @overload
    def parent(self) -> QObject | None: ...
    @overload
    def parent(self, child: Index) -> QModelIndex: ...
    def parent(self, child: Index | None = None) -> QModelIndex | QObject | None:
        if child is None:
            return QObject.parent(self)
        above = self._node(child).parent
        return self.createIndex(above.row, WORD, above) if above and above.path else QModelIndex()

    def rowCount(self, parent: Index = TOP) -> int:
        return 0 if parent.column() > WORD else len(self._node(parent).children or ())

    def columnCount(self, parent: Index = TOP) -> int:
        return CHAINS + 1

    def hasChildren(self, parent: Index = TOP) -> bool:
        node = self._node(parent)
        if parent.column() > WORD or self.tree is None:
            return False
        if node.children is not None:
            return bool(node.children)
        onward = self.tree.links[node.path[-1]]
        return bool(onward) if self._dead_ends else any(map(self.tree.chains_from, onward))

    def canFetchMore(self, parent: Index) -> bool:
        return self._node(parent).children is None and self.hasChildren(parent)

    def fetchMore(self, parent: Index) -> None:
        if self.tree and self.canFetchMore(parent):
            node = self._node(parent)
            words = self.tree.onward(node.path[-1], dead_ends=self._dead_ends)
            node.children = []
            self.beginInsertRows(parent, 0, len(words) - 1)
            node.children += (_Node((*node.path, word), node, i) for i, word in enumerate(words))
            self.endInsertRows()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or not WORD <= section <= CHAINS:
            return None
        return ("Word", "Chains")[section] if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not (index.isValid() and self.tree):
            return None
        if role == _Role.DisplayRole:
            return self._text(self.tree, self.path(index), index.column())
        if role == _Role.ToolTipRole:
            return tooltip(self._describe(self.path(index)[-1]))
        if role == _Role.AccessibleDescriptionRole:
            word = self.path(index)[-1]
            return f"{counted(self.tree.chains_from(word), 'chain')}. {self._describe(word)}"
        return None

    @staticmethod
    def _text(tree: ChopTree, path: Chain, column: int) -> str:
        if column == WORD:
            return capitals(path[-1])
        # The count is given as text, since it can be too big for a Qt integer.
        count = tree.chains_from(path[-1])
        return f"{count:,}" if count else "dead end"
