"""Your puzzles: everything in the library, newest first, to search and to open."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QPaintEvent,
    QResizeEvent,
    QShortcut,
)
from PySide6.QtWidgets import QFrame, QTreeView

from ...engine.games.score import Status, progress
from ...engine.games.table import KINDS
from ...engine.words.ages import for_whom
from ...engine.words.phrases import counted
from ...library.database import ANY
from ...library.library import Library
from ...library.records import Entry, Record
from ...printing.typeface import font
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Growing,
    Index,
    button,
    chooser,
    column,
    holder,
    label,
    named,
    row,
    show_text,
)
from ..widgets.fields import Field
from ..widgets.scale import px, scaled
from ..widgets.theme import colours

if TYPE_CHECKING:
    from ...library.worksheets import Worksheet

_PAGE = 100
_ROOT = QModelIndex()
Finder = Callable[[Library, str], Iterable[Entry]]
FILTERS: dict[str, Finder] = {
    "All": Library.entries,
    "Unfinished": partial(Library.records, status=Status.OPEN),
    "Solved": partial(Library.records, status=Status.SOLVED),
    "Answer shown": partial(Library.records, status=Status.SHOWN),
    "Daily": partial(Library.records, day=ANY),
    **{f"{kind.capitalize()}s": partial(Library.records, kind=kind) for kind in KINDS},
    "Worksheets": Library.worksheets,
}
_COLUMN_SHARES, _NARROW_SHARES, _ROOM_FOR_ALL = (25, 28, 36, 11), (45, 0, 55, 0), 480


class SavedPuzzles(QAbstractTableModel):
    """Filled a page at a time, since making a puzzle from its stored form takes a moment."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.records: list[Entry] = []
        self.is_searching = False
        self._rest: Iterator[Entry] | None = None

    def search(self, sought: str, find: Finder) -> None:
        def entries() -> Iterator[Entry]:  # a generator, so that nothing is read on this thread
            yield from find(self._workspace.library, sought)

        self.is_searching = True
        self._fetch(entries(), self._start_with)

    def _fetch(self, rest: Iterator[Entry], take: Callable[[list[Entry]], None]) -> None:
        def done(page: list[Entry]) -> None:
            take(page)
            self._rest = rest if len(page) == _PAGE else None

        self._rest = None
        self._workspace.run("saved puzzles", lambda *_: list(islice(rest, _PAGE)), done, label="")

    def _start_with(self, page: list[Entry]) -> None:
        self.beginResetModel()
        self.records, self.is_searching = page, False
        self.endResetModel()

    def _add(self, page: list[Entry]) -> None:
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
            return _cells(self.records[index.row()], self._workspace)[index.column()]
        if role == Qt.ItemDataRole.FontRole and index.column() == 0:
            return font(px(13), QFont.Weight.DemiBold)
        if role == Qt.ItemDataRole.ForegroundRole and index.column() % 2:
            return QColor(colours().muted)
        if role == Qt.ItemDataRole.TextAlignmentRole and index.column() == 3:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return None


def _cells(record: Entry, workspace: Workspace) -> tuple[str, str, str, str]:
    today, touched = workspace.today, date.fromtimestamp(record.touched or 0)

    def short(day: date) -> str:
        return f"{day.day} {day:%b}" if (today - day).days < 330 else f"{day:%d/%m/%y}"

    when = "Today" if touched == today else short(touched)
    if not isinstance(record, Record):
        sheet = cast("Worksheet", record).sheet
        kind = f"Worksheet{for_whom(sheet.age)}"
        return sheet.title or "Untitled", kind, counted(len(sheet.printouts), "puzzle"), when
    puzzle, summary = record.attempt.puzzle, record.summary
    source = puzzle.title or puzzle.credit or summary.about.capitalize()
    if record.daily:
        source = f"Daily {record.daily.kind.noun}, {short(record.daily.day)}"
    how_far = progress(summary, record.score, with_time=workspace.shows_clock.is_on)
    return summary.heading, source, how_far, when


class _Entries(QTreeView):
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        is_narrow = event.size().width() < px(_ROOM_FOR_ALL)
        for place, share in enumerate(_NARROW_SHARES if is_narrow else _COLUMN_SHARES):
            self.setColumnHidden(place, not share)
            self.setColumnWidth(place, event.size().width() * share // 100)

    def paintEvent(self, event: QPaintEvent) -> None:
        # Entering from Python holds the GIL for the whole paint, not afresh for every cell.
        super().paintEvent(event)


class SavedCard(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._wanted_row = workspace, 0
        self.setProperty("role", "card")
        self.search = Field("Search your puzzles", "Search")
        scaled(self.search.setMaximumWidth, 200)
        self.filter = chooser("Which puzzles to list", FILTERS)
        self.model = SavedPuzzles(workspace, self)
        self.list = named(
            _Entries(rootIsDecorated=False, uniformRowHeights=True, headerHidden=True),
            "Your puzzles",
        )
        self.list.setProperty("role", "entries")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(self.model)
        self.nothing = label(role="muted", wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.again = button("Play again", self._replay, "link")
        self._commands = holder(
            row(
                button("Delete", self._delete, "link"),
                self.again,
                button("Open", self._open, "link"),
                spacing=10,
            )
        )
        self._commands.hide()
        self.list.selectionModel().currentChanged.connect(
            lambda: self.again.setText(
                "Play again" if isinstance(self.current, Record) else "Duplicate"
            )
        )
        heading = row(label("Your puzzles", "heading"), STRETCH, self.search, self.filter)
        parts = heading, Growing(self.list), Growing(self.nothing), row(STRETCH, self._commands)
        self.setLayout(column(*parts, spacing=6, margins=(18, 12, 16, 8)))
        self.search.textChanged.connect(self._ask_anew)
        self.filter.currentIndexChanged.connect(self._ask_anew)
        self.search.returnPressed.connect(self._open)
        self.model.modelReset.connect(self._found)
        self.list.activated.connect(self._open)
        QShortcut(QKeySequence.StandardKey.Delete, self.list, self._delete).setContext(
            Qt.ShortcutContext.WidgetShortcut
        )

    def refresh(self) -> None:
        self.model.search(self.search.text(), FILTERS[self.filter.currentText()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self._wanted_row = 0

    @property
    def current(self) -> Entry | None:
        index = self.list.currentIndex()
        return self.model.records[index.row()] if index.isValid() else None

    def _ask_anew(self) -> None:
        self._wanted_row = 0
        self.refresh()

    def _found(self) -> None:
        count = len(self.model.records)
        self.list.setCurrentIndex(self.model.index(min(self._wanted_row, count - 1), 0))
        is_sifted = self.search.text() or self.filter.currentIndex()
        none = (
            "No puzzle matches."
            if is_sifted
            else "Every puzzle that you begin is kept here, as you left it."
        )
        show_text(self.nothing, "" if count else none)
        for each in self.list, self._commands:
            each.setVisible(count > 0)

    def _open(self) -> None:
        if self.model.is_searching and self.search.hasFocus():
            self.model.modelReset.connect(self._open, Qt.ConnectionType.SingleShotConnection)
        elif isinstance(self.current, Record):
            self._workspace.resume(self.current)
        elif self.current:
            self._workspace.worksheet_requested.emit(self.current)

    def _replay(self) -> None:
        if isinstance(entry := self.current, Record):
            self._workspace.resume(entry, afresh=True)
        elif entry:
            self._workspace.library.keep(cast("Worksheet", entry).duplicate())
            self._ask_anew()

    def _delete(self) -> None:
        if (entry := self.current) and not self.model.is_searching:
            self._wanted_row = self.list.currentIndex().row()
            self._workspace.delete(entry, _cells(entry, self._workspace)[0])
