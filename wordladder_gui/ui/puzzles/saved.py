"""Your puzzles: everything in the library, newest first, to search and to open."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import islice

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QTreeView, QWidget

from ...engine.ladder.reading.writing import features
from ...engine.play.attempt import progress
from ...library.records import Origin, Record
from ...printing.typeface import font
from ..shell.workspace import Workspace
from ..widgets.controls import CARD_MARGINS, STRETCH, Index, button, card, column, label, named, row
from ..widgets.theme import colours

_PAGE = 100
_ROOT = QModelIndex()
_ORIGINS = {Origin.TYPED: "Typed in", Origin.PASTED: "Pasted in"}


class SavedPuzzles(QAbstractTableModel):
    """Filled a page at a time, since making a puzzle from its stored form takes a moment."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.records: list[Record] = []
        self._rest: Iterator[Record] | None = None

    def search(self, sought: str) -> None:
        self._fetch(self._workspace.library.records(sought), self._start_with)

    def _fetch(self, rest: Iterator[Record], take: Callable[[list[Record]], None]) -> None:
        def done(page: list[Record]) -> None:
            take(page)
            self._rest = rest if len(page) == _PAGE else None

        self._rest = None
        self._workspace.jobs.run(
            "saved puzzles", lambda _: list(islice(rest, _PAGE)), done, label=""
        )

    def _start_with(self, page: list[Record]) -> None:
        self.beginResetModel()
        self.records = page
        self.endResetModel()

    def _add(self, page: list[Record]) -> None:
        if page:
            self.beginInsertRows(_ROOT, len(self.records), len(self.records) + len(page) - 1)
            self.records += page
            self.endInsertRows()

    def canFetchMore(self, parent: Index) -> bool:
        return self._rest is not None and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        if self._rest and not parent.isValid():
            self._fetch(self._rest, self._add)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else 4

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return _cells(self.records[index.row()])[index.column()]
        if role == Qt.ItemDataRole.FontRole and index.column() == 0:
            return font(13, QFont.Weight.DemiBold)
        if role == Qt.ItemDataRole.ForegroundRole and index.column() % 2:
            return QColor(colours().muted)
        return None


def _cells(record: Record) -> tuple[str, str, str, str]:
    puzzle, day = record.attempt.puzzle, date.fromtimestamp(record.touched)
    when = f"{day.day} {day:%b}" if day.year == date.today().year else f"{day.day} {day:%b %Y}"
    source = (
        puzzle.title
        or puzzle.credit
        or ", ".join([_ORIGINS.get(record.origin, ""), *features(puzzle)])
    )
    return (
        puzzle.heading,
        source,
        progress(record.attempt),
        "Today" if day == date.today() else when,
    )


class SavedPuzzlesDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.setWindowTitle("Your puzzles")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.search = named(QLineEdit(placeholderText="Search"), "Search your puzzles")
        self.search.setFixedWidth(220)
        self.model = SavedPuzzles(workspace, self)
        self.list = named(
            QTreeView(rootIsDecorated=False, uniformRowHeights=True, headerHidden=True),
            "Your puzzles",
        )
        self.list.setProperty("role", "figures")
        self.list.setModel(self.model)
        for place, width in enumerate((190, 230, 150, 60)):
            self.list.setColumnWidth(place, width)
        self.nothing = label(role="muted")
        self.open_button = button("Open", self._open, "primary")
        self.open_button.setDefault(True)
        self.setLayout(
            column(
                row(label("Your puzzles", "title"), STRETCH, self.search),
                card(column(self.list, margins=(8, 8, 8, 8))),
                row(self.nothing, STRETCH, button("Close", self.reject), self.open_button),
                spacing=12, margins=CARD_MARGINS,
            )
        )  # fmt: skip
        self.resize(740, 500)
        self.search.textChanged.connect(self.model.search)
        self.model.modelReset.connect(self._found)
        self.list.activated.connect(self._open)
        self.finished.connect(lambda: workspace.cancel("saved puzzles"))
        self.model.search("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _found(self) -> None:
        self.list.setCurrentIndex(self.model.index(0, 0))
        self.open_button.setEnabled(bool(self.model.records))
        none = (
            "No puzzle has those words."
            if self.search.text()
            else "Each puzzle that you open is kept here."
        )
        self.nothing.setText("" if self.model.records else none)

    def _open(self) -> None:
        if self._workspace.jobs.is_running("saved puzzles") and self.search.hasFocus():
            self.model.modelReset.connect(self._open, Qt.ConnectionType.SingleShotConnection)
        elif (index := self.list.currentIndex()).isValid():
            self.accept()
            self._workspace.resume_requested.emit(self.model.records[index.row()].id)
