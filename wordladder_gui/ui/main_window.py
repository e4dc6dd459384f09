"""The main window: four tabs, the word-list chooser, and the wiring between them."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QByteArray, QPoint, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QMoveEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget

from ..engine import Puzzle
from ..engine.play.chopping import ChopAttempt, ChopPuzzle
from ..library.documents import as_text
from ..library.records import Origin, Record
from ..paths import data_folder
from .menus import Menus
from .shell.notices import Notices
from .shell.overflow import Overflow
from .shell.pages import TabName, tab_to_open
from .shell.status_line import StatusLine
from .shell.workspace import Workspace
from .widgets.controls import button, chooser, column, fit_to_screen, holder, row
from .widgets.on_demand import OnDemand
from .widgets.scale import PERCENTS, measure_again, scaled, set_percent
from .widgets.theme import apply_theme, use_own_font

if TYPE_CHECKING:
    from .chop.tab import ChopTab
    from .ladder.tab import LadderTab
    from .puzzles.tab import PuzzlesTab
    from .wordlist.tab import WordListTab

_USUAL_SIZE = 1100, 720


class MainWindow(QMainWindow):
    def __init__(self, folder: Path | None = None) -> None:
        workspace = Workspace(folder or data_folder(), waits_to_begin=True)
        percent = workspace.settings.read(
            "text_size", lambda saved: PERCENTS[PERCENTS.index(saved)], 100
        )
        set_percent(percent)
        use_own_font()
        super().__init__()
        workspace.setParent(self)
        self.workspace, self.percent = workspace, percent
        self.theme = workspace.settings.read("theme", as_text, "system")
        self.setWindowTitle("Word Ladder")
        self.setAcceptDrops(True)
        self._was_warned = False

        self._ladder_page = OnDemand(self._build_ladder_tab)
        self._puzzles_page = OnDemand(self._build_puzzles_tab)
        self._chop_page = OnDemand(self._build_chop_tab)
        self._word_list_page = OnDemand(self._build_word_list_tab)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Pages")
        self.tabs.tabBar().setObjectName("pages")
        pages: list[QWidget] = [
            self._puzzles_page,
            self._ladder_page,
            self._chop_page,
            self._word_list_page,
        ]
        for page, name in zip(pages, TabName, strict=True):
            self.tabs.addTab(page, name)
        self.tabs.setCurrentIndex((first_tab := tab_to_open(workspace.settings)).place)
        self.new_day = button(
            "Today’s puzzles are waiting", workspace.puzzles_requested.emit, "chip"
        )
        self.list_chooser = chooser("Word list")
        scaled(self.list_chooser.setFixedWidth, 200)
        self.list_chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setCornerWidget(
            holder(row(self.new_day, self.list_chooser, spacing=12, margins=(0, 0, 16, 5)))
        )
        self.notices = Notices()
        self.status_line = StatusLine(workspace)
        notices = row(self.notices, margins=(16, 0, 16, 0))
        self.setCentralWidget(
            Overflow(holder(column(notices, self.tabs, self.status_line, spacing=0)))
        )
        self.setTabOrder(self.tabs.tabBar(), self.list_chooser)
        self.menus = Menus(self)

        _ = self.current_tab
        # Last, because under a style sheet each widget is restyled whenever it gains a parent.
        apply_theme(self.theme)
        self._connect()
        self._show_lists()
        self._restore_layout()
        self.show_tab(first_tab)
        workspace.once_begun(self.menus.update)
        self._note_day()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.workspace.lexicon is None:
            QTimer.singleShot(0, self.workspace, self.workspace.begin)

    def _build_ladder_tab(self) -> "LadderTab":
        from .ladder.tab import LadderTab

        tab = LadderTab(self.workspace)
        tab.state_changed.connect(self.menus.update)
        tab.print_wanted.connect(lambda: self.menus.publishing.print_screen())
        tab.worksheet_wanted.connect(lambda sheet: self.menus.publishing.add_to(sheet))
        return tab

    @property
    def ladder_tab(self) -> "LadderTab":
        return self._ladder_page.contents

    def _build_chop_tab(self) -> "ChopTab":
        from .chop.tab import ChopTab

        tab = ChopTab(self.workspace)
        tab.state_changed.connect(self.menus.update)
        return tab

    def _build_puzzles_tab(self) -> "PuzzlesTab":
        from .puzzles.tab import PuzzlesTab

        tab = PuzzlesTab(self.workspace)
        tab.paper_wanted.connect(self._copy_from_paper)
        return tab

    @property
    def puzzles_tab(self) -> "PuzzlesTab":
        return self._puzzles_page.contents

    def _build_word_list_tab(self) -> "WordListTab":
        from .wordlist.tab import WordListTab

        return WordListTab(self.workspace)

    @property
    def chop_tab(self) -> "ChopTab":
        return self._chop_page.contents

    @property
    def word_list_tab(self) -> "WordListTab":
        return self._word_list_page.contents

    @property
    def tab_name(self) -> TabName:
        return TabName(self.tabs.tabText(self.tabs.currentIndex()))

    @property
    def current_tab(self) -> "PuzzlesTab | LadderTab | ChopTab | WordListTab":
        page = self.tabs.currentWidget()
        assert isinstance(page, OnDemand)
        return cast("PuzzlesTab | LadderTab | ChopTab | WordListTab", page.contents)

    def show_tab(self, name: TabName) -> None:
        self.tabs.setCurrentIndex(name.place)
        self.current_tab.focus_input()

    def set_theme(self, mode: str) -> None:
        self.theme = mode
        self.workspace.settings.write("theme", mode)
        apply_theme(mode)

    def change_size(self, notches: int) -> None:
        """With none, back to the usual size."""
        place = min(max(PERCENTS.index(self.percent) + notches, 0), len(PERCENTS) - 1)
        old, self.percent = self.percent, PERCENTS[place] if notches else 100
        self.workspace.settings.write("text_size", self.percent)
        set_percent(self.percent)
        apply_theme(self.theme)
        measure_again()
        if not (self.isMaximized() or self.isFullScreen()):
            screen, frame = self.screen().availableGeometry(), self.frameSize() - self.size()
            if (
                grown := (self.size() * (self.percent / old)).boundedTo(screen.size() - frame)
            ) != self.size() and self.percent > old:
                self.resize(grown.expandedTo(self.size()))
                corner = screen.bottomRight() - QPoint(
                    self.frameSize().width() - 1, self.frameSize().height() - 1
                )
                self.move(
                    max(min(self.x(), corner.x()), screen.x()),
                    max(min(self.y(), corner.y()), screen.y()),
                )
        self.workspace.status.emit(f"Size {self.percent}%")

    def add_word_list(self, path: Path | None = None) -> None:
        from .own_lists.opening import add_list

        add_list(self.workspace, self, path)

    def _connect(self) -> None:
        workspace = self.workspace
        workspace.notice.connect(self.notices.add)
        workspace.setback.connect(self.notices.add_passing)
        workspace.lexicon_changed.connect(self.notices.drop_passing)
        workspace.play_requested.connect(self.notices.drop_passing)
        workspace.choice_settled.connect(self._show_lists)
        workspace.lists_changed.connect(self._show_lists)
        workspace.saving_failed.connect(self.notices.show_unsaved)
        workspace.resume_requested.connect(self._resume)
        workspace.resume_requested.connect(self.notices.drop_passing)
        workspace.next_requested.connect(self._next)
        workspace.puzzles_requested.connect(lambda: self.show_tab(TabName.PUZZLES))
        workspace.day_changed.connect(self._note_day)
        workspace.solve_requested.connect(self._solve)
        workspace.play_requested.connect(self._play)
        workspace.ladder_from_requested.connect(self._ladder_from)
        workspace.chop_requested.connect(self._chop)
        workspace.look_up_requested.connect(self._look_up)
        self.list_chooser.activated.connect(self._list_chosen)
        self.tabs.currentChanged.connect(self._tab_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    def _follow_system_theme(self) -> None:
        apply_theme(self.theme)

    def _solve(self, puzzle: Puzzle) -> None:
        self.show_tab(TabName.LADDER)
        self.ladder_tab.open_solved(puzzle)

    def _play(self, puzzle: Puzzle | ChopPuzzle, origin: Origin) -> None:
        if isinstance(puzzle, ChopPuzzle):
            self.show_tab(TabName.CHOP)
            self.chop_tab.open_puzzle(puzzle, origin)
        else:
            self.show_tab(TabName.LADDER)
            self.ladder_tab.open_by_hand(puzzle, origin)

    def _resume(self, record_id: str) -> None:
        if record := self.workspace.library.resume(record_id):
            self.workspace.return_to_list(record.list_id)
            is_chop = isinstance(record.attempt, ChopAttempt)
            self.show_tab(TabName.CHOP if is_chop else TabName.LADDER)
            (self.chop_tab if is_chop else self.ladder_tab).open_record(record)

    def _next(self, won: Record[Any]) -> None:
        from .puzzles.opening import open_next

        open_next(self.workspace, won)

    def _copy_from_paper(self) -> None:
        self.show_tab(TabName.LADDER)
        self.ladder_tab.start_afresh()

    def _ladder_from(self, word: str) -> None:
        self.show_tab(TabName.LADDER)
        self.ladder_tab.start_from(word)

    def _chop(self, word: str) -> None:
        self.show_tab(TabName.CHOP)
        self.chop_tab.open_word(word)

    def _look_up(self, word: str) -> None:
        self.show_tab(TabName.WORDS)
        self.word_list_tab.look_up(word)

    def _show_lists(self) -> None:
        self.list_chooser.clear()
        for list_id, title in self.workspace.library.lists.titles().items():
            self.list_chooser.addItem(title, list_id)
        self.list_chooser.addItem("Add your own…")
        self.list_chooser.setCurrentIndex(
            max(0, self.list_chooser.findData(self.workspace.list_id))
        )

    def _list_chosen(self, index: int) -> None:
        if list_id := self.list_chooser.itemData(index):
            self.workspace.choose_list(list_id)
        else:
            self._show_lists()
            self.add_word_list()

    def _note_day(self) -> None:
        settings, today = self.workspace.settings, str(self.workspace.today)
        if self.tab_name is TabName.PUZZLES:
            settings.write("day_seen", today)
        self.new_day.setVisible(settings.read("day_seen", as_text, "") != today)

    def _tab_changed(self) -> None:
        self.workspace.settings.write("page", self.tab_name)
        self._note_day()
        if not self.tabs.tabBar().hasFocus():
            self.current_tab.focus_input()

    def _restore_layout(self) -> None:
        settings = self.workspace.settings
        fit_to_screen(self, *_USUAL_SIZE)
        self.restoreGeometry(QByteArray(settings.read("geometry", bytes.fromhex, b"")))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._save_geometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._save_geometry()

    def _save_geometry(self) -> None:
        if self.isVisible():
            self.workspace.settings.write("geometry", bytes(self.saveGeometry().data()).hex())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if len(files) > 1:
            self.notices.add("Drop one word list at a time.")
        elif files:
            self.add_word_list(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if (failure := self.workspace.save()) and not self._was_warned:
            self._was_warned = True
            self.notices.show_unsaved(failure)
            self.notices.add("Quit again to leave without saving.")
            event.ignore()
            return
        self.workspace.close()
        super().closeEvent(event)
