"""The list of a puzzle's ladders, filled a page at a time."""

from collections.abc import Mapping
from itertools import groupby

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt, Signal

from ...engine import Puzzle
from ...engine.ladder.puzzle import Ladder
from ...engine.words.letters import capitals
from ..widgets.controls import Index, tooltip
from .rows import marked

_ROOT = QModelIndex()
_MOST_WORDS_IN_FULL = 7


class LadderList(QAbstractListModel):
    more_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.ladders: list[Ladder] = []
        self.has_more = False
        self._unknown = slice(1, -1)
        self._badges: Mapping[str, str] = {}

    def reset(self, badges: Mapping[str, str], puzzle: Puzzle) -> None:
        self.beginResetModel()
        self._unknown = slice(bool(puzzle.rows[0].word), -1 if puzzle.rows[-1].word else None)
        self.ladders, self.has_more, self._badges = [], False, badges
        self.endResetModel()

    def grow_to(self, ladders: list[Ladder], has_more: bool) -> None:
        self.has_more = has_more
        if len(ladders) > len(self.ladders):
            self.beginInsertRows(_ROOT, len(self.ladders), len(ladders) - 1)
            self.ladders = ladders
            self.endInsertRows()

    @property
    def has_rare_words(self) -> bool:
        return any(word in self._badges for each in self.ladders for word in each[self._unknown])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ladders)

    def canFetchMore(self, parent: Index) -> bool:
        return self.has_more and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self.canFetchMore(parent):
            self.more_wanted.emit()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{index.row() + 1}.   {self._summary(self.ladders[index.row()])}"
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(", ".join(map(capitals, self.ladders[index.row()][:200])))
        return None

    def _summary(self, ladder: Ladder) -> str:
        """Long ladders look alike, so each shows only where it leaves the first."""
        best = self.ladders[0]
        if len(ladder) - 2 <= _MOST_WORDS_IN_FULL or ladder is best:
            return " · ".join(map(self._marked, ladder[self._unknown][:40] or ladder))
        runs = groupby(zip(ladder, best, strict=True), key=lambda pair: pair[0] == pair[1])
        return " ".join(
            "…" if same else " · ".join(self._marked(word) for word, _ in run) for same, run in runs
        )

    def _marked(self, word: str) -> str:
        return marked(word, self._badges)
