"""The main window: four tabs, the word-list chooser, and the wiring between them."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QMoveEvent,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QTabWidget

from ..engine.games.run import Daily, DailyKind
from ..paths import data_folder
from .frame.appearance import Appearance
from .frame.notices import Notices
from .frame.status_line import StatusLine
from .frame.tab import Tab
from .menus import Menus
from .shell.commands import Command, Commands
from .shell.pages import BoardPage, Page, TabName
from .shell.workspace import Workspace
from .widgets.controls import button, chooser, column, holder, named, row
from .widgets.dialog import fit_to_screen
from .widgets.scale import px, scaled

if TYPE_CHECKING:
    from .chop.tab import ChopTab
    from .ladder.tab import LadderTab
    from .puzzles.tab import PuzzlesTab
    from .wordlist.tab import WordListTab

_USUAL_SIZE = 1100, 720
_TABS = {
    TabName.PUZZLES: ("puzzles.tab.PuzzlesTab", Command.PUZZLES_TAB),
    TabName.LADDER: ("ladder.tab.LadderTab", Command.LADDER_TAB),
    TabName.CHOP: ("chop.tab.ChopTab", Command.CHOP_TAB),
    TabName.WORDS: ("wordlist.tab.WordListTab", Command.WORDS_TAB),
}
# Each game's tab, and the page that has its board.
_BOARDS = {
    "ladder": (TabName.LADDER, "ladder.tab.LadderTab"),
    "chop": (TabName.CHOP, "chop_game.page.ChopPage"),
    "drop": (TabName.LADDER, "drop.page.DropPage"),
}
# Commands that open a dialog. Each function takes the workspace and the window.
_DIALOGS = {
    Command.OPEN: "sharing.choose_file",
    Command.BACK_UP: "sharing.back_up",
    Command.YOUR_LISTS: "own_lists.opening.manage_lists",
    Command.WORKSHEET: "publishing.open_worksheet",
    Command.YOUR_WORDS: "frame.your_words.show_your_words",
    Command.NEW_PUZZLE: "puzzles.new_puzzle.show_new_puzzle",
    Command.STATISTICS: "puzzles.statistics.show_statistics",
    Command.COPY_IN_DROP: "drop.copying.copy_in",
    Command.HOW_IT_WORKS: "how_it_works.window.explain_puzzle_in_play",
    Command.GUIDE: "frame.help.show_guide",
    Command.ABOUT: "frame.help.show_about",
}
# These take what the page has on show as well.
_PUBLISHERS = {
    Command.SAVE_PUZZLE: "sharing.save_puzzle",
    Command.PRINT: "publishing.print_page",
    Command.PRINT_MAP: "publishing.print_screen",
    Command.ADD_TO_WORKSHEET: "publishing.add_to_latest_worksheet",
    Command.PRESENT: "publishing.present",
}


def _imported(name: str) -> Any:
    """Import a tab or a dialog when it is first wanted, which keeps the launch quick."""
    module, _, member = name.rpartition(".")
    return getattr(import_module(f"..{module}", __name__), member)


class MainWindow(QMainWindow):
    def __init__(self, folder: Path | None = None) -> None:
        workspace = Workspace(folder or data_folder(), waits_to_begin=True)
        appearance = Appearance(workspace.settings, self)
        super().__init__()
        workspace.setParent(self)
        self.workspace, self.appearance = workspace, appearance
        self.setWindowTitle("Word Ladder")
        self.setAcceptDrops(True)
        self.tabs = named(QTabWidget(), "Pages")
        self.tabs.tabBar().setAccessibleName("Pages")
        self.tabs.tabBar().setObjectName("pages")
        self._pages = {name: self._tab(name) for name in TabName}
        for name, page in self._pages.items():
            self.tabs.addTab(page, name)
        first_tab = workspace.settings.read("page", TabName.PUZZLES)
        self.tabs.setCurrentWidget(self._pages[first_tab])
        self.new_day = button(
            "Today’s puzzles are waiting", workspace.puzzles_requested.emit, "chip"
        )
        self.list_chooser = chooser("Word list")
        scaled(self.list_chooser.setFixedWidth, 190)
        self.list_chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.setCornerWidget(
            holder(row(self.new_day, self.list_chooser, spacing=12, margins=(0, 0, 16, 5)))
        )
        self.notices = Notices()
        self.status_line = StatusLine(workspace)
        notices = row(self.notices, margins=(16, 0, 16, 0))
        self.setCentralWidget(holder(column(notices, self.tabs, self.status_line, spacing=0)))
        self.setTabOrder(self.tabs.tabBar(), self.list_chooser)
        self.menus = Menus(self.menuBar(), self._commands)

        _ = self.page
        # Last, because under a style sheet each widget is restyled whenever it gains a parent.
        appearance.apply()
        self._connect()
        self._show_lists()
        fit_to_screen(self, QSize(*map(px, _USUAL_SIZE)))
        self.restoreGeometry(QByteArray(workspace.settings.read("geometry", b"")))
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_tab(first_tab)
        workspace.once_begun(self._fill_menus)
        self._note_day()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.workspace.lexicon is None:
            QTimer.singleShot(0, self.workspace, self.workspace.begin)

    def _tab(self, name: TabName) -> Tab:
        boards = {kind: page for kind, (tab, page) in _BOARDS.items() if tab is name}
        tab = Tab(self.workspace.desk, _TABS[name][0], boards, self._build)
        self.workspace.library_opened.connect(tab.follow_desk)
        return tab

    def _build(self, name: str) -> Any:
        page = _imported(name)(self.workspace)
        page.changed.connect(self.menus.update)
        return page

    def board(self, kind: str) -> BoardPage:
        return cast(BoardPage, self._pages[_BOARDS[kind][0]].board(kind))

    @property
    def puzzles_tab(self) -> "PuzzlesTab":
        return cast("PuzzlesTab", self._pages[TabName.PUZZLES].own.contents)

    @property
    def ladder_tab(self) -> "LadderTab":
        return cast("LadderTab", self._pages[TabName.LADDER].own.contents)

    @property
    def chop_tab(self) -> "ChopTab":
        return cast("ChopTab", self._pages[TabName.CHOP].own.contents)

    @property
    def word_list_tab(self) -> "WordListTab":
        return cast("WordListTab", self._pages[TabName.WORDS].own.contents)

    @property
    def tab_name(self) -> TabName:
        return TabName(self.tabs.tabText(self.tabs.currentIndex()))

    @property
    def page(self) -> Page:
        return cast(Page, self._pages[self.tab_name].page)

    def show_tab(self, name: TabName) -> None:
        self.tabs.setCurrentWidget(self._pages[name])
        self.page.focus_input()

    def _on(self, name: TabName, act: Callable[..., object]) -> Callable[..., None]:
        """Return a function that turns to a tab's own page and then acts."""

        def turn_and_act(*arguments: object) -> None:
            self._pages[name].turn_to()
            self.show_tab(name)
            act(*arguments)

        return turn_and_act

    def _open(self, name: str, *arguments: object) -> None:
        _imported(name)(self.workspace, self, *arguments)

    def _publish(self, name: str, *arguments: object) -> None:
        shown = self.page.on_show()
        if not self.workspace.refuses_paused(shown.play.record if shown.play else None, shown.day):
            self._open(name, shown, *arguments)

    def _commands(self) -> Commands:
        own = self.page.commands()
        commands: Commands = {
            **{command: partial(self._open, name) for command, name in _DIALOGS.items()},
            **{command: partial(self._publish, name) for command, name in _PUBLISHERS.items()},
            **{command: partial(self.show_tab, name) for name, (_, command) in _TABS.items()},
            Command.QUIT: self.close,
            Command.TODAY: self._open_todays_ladder,
            Command.YOUR_PUZZLES: self._on(
                TabName.PUZZLES, lambda: self.puzzles_tab.focus_search()
            ),
            Command.TYPE_ENDS: self._on(TabName.LADDER, lambda: self.ladder_tab.focus_ends()),
            Command.LARGER: partial(self.change_size, 1),
            Command.SMALLER: partial(self.change_size, -1),
            Command.USUAL_SIZE: partial(self.change_size, 0),
        }
        if Command.SAVE_MAP not in own:
            del commands[Command.PRINT_MAP]
        # A page with no board has no undo of its own, so there it takes back a deletion or a mark.
        has_board = any(tab is self.tab_name for tab, _ in _BOARDS.values())
        if not has_board and self.status_line.way_back.can_undo:
            commands[Command.UNDO] = self.status_line.way_back.take
        return commands | own

    def _fill_menus(self) -> None:
        menus, workspace = self.menus, self.workspace
        menus.fill()
        view = menus.named["&View"]
        view.addSeparator()
        workspace.has_motion.add_to(view, "Mot&ion")
        workspace.shows_clock.add_to(view, "Show the cloc&k")
        workspace.climbs.add_to(view, "Climb f&rom the foot")
        workspace.allows_offensive.add_to(view, "Allow &offensive words")
        self.appearance.add_themes_to(view.addMenu("&Theme"))

    def change_size(self, notches: int) -> None:
        self.appearance.change_size(notches)
        self.workspace.status.emit(f"Size {self.appearance.percent}%")

    def _connect(self) -> None:
        workspace, on_ladder = self.workspace, partial(self._on, TabName.LADDER)
        on_chop, on_words = partial(self._on, TabName.CHOP), partial(self._on, TabName.WORDS)
        for signal, act in (
            (workspace.notice, self.notices.add),
            (workspace.setback, self.notices.add_passing),
            (workspace.lexicon_changed, self.notices.drop_passing),
            (workspace.choice_settled, self._show_lists),
            (workspace.lists_changed, self._show_lists),
            (workspace.library_failed, self.notices.show_failure),
            (workspace.library_opened, self.appearance.apply),
            (workspace.day_changed, self._note_day),
            (workspace.board_requested, self._show_board),
            (workspace.puzzles_requested, partial(self.show_tab, TabName.PUZZLES)),
            (workspace.solve_requested, on_ladder(lambda each: self.ladder_tab.open_solved(each))),
            (workspace.ladder_from_requested, on_ladder(lambda w: self.ladder_tab.start_from(w))),
            (workspace.paper_requested, on_ladder(lambda: self.ladder_tab.start_afresh())),
            (workspace.paste_requested, on_ladder(lambda: self.ladder_tab.paste())),
            (workspace.drop_requested, partial(self._open, _DIALOGS[Command.COPY_IN_DROP])),
            (workspace.chop_requested, on_chop(lambda word: self.chop_tab.open_word(word))),
            (workspace.tree_requested, on_chop(lambda each: self.chop_tab.open_tree(each))),
            (workspace.look_up_requested, on_words(lambda word: self.word_list_tab.look_up(word))),
            (workspace.next_requested, partial(self._open, "puzzles.opening.open_next")),
            (workspace.worksheet_requested, partial(self._open, "publishing.open_worksheet")),
            (workspace.add_requested, partial(self._publish, "publishing.add_to_worksheet")),
            (workspace.print_requested, partial(self._publish, "publishing.print_page")),
            (self.status_line.way_back.changed, self.menus.update),
            (self.list_chooser.activated, self._list_chosen),
            (self.tabs.currentChanged, self._tab_changed),
            (QGuiApplication.styleHints().colorSchemeChanged, self._follow_system),
        ):
            signal.connect(act)

    def _follow_system(self) -> None:
        self.appearance.apply()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ThemeChange:  # The system's font or contrast may differ.
            QTimer.singleShot(0, self, self._follow_system)
        return super().event(event)

    def _show_board(self, kind: str) -> None:
        self.notices.drop_passing()
        tab, _ = _BOARDS[kind]
        self._pages[tab].turn_to(kind)
        self.board(kind).show_play()
        self.show_tab(tab)

    def _open_todays_ladder(self) -> None:
        today = Daily(DailyKind.LADDER, self.workspace.today)
        _imported("puzzles.opening.open_daily")(self.workspace, today)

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
            self._open(_DIALOGS[Command.YOUR_LISTS])

    def _note_day(self) -> None:
        settings, today = self.workspace.settings, str(self.workspace.today)
        if self.tab_name is TabName.PUZZLES:
            settings.write("day_seen", today)
        self.new_day.setVisible(settings.read("day_seen", "") != today)

    def _tab_changed(self) -> None:
        self.workspace.settings.write("page", self.tab_name)
        self._note_day()
        self.menus.update()
        if not self.tabs.tabBar().hasFocus():
            self.page.focus_input()

    def moveEvent(self, event: QMoveEvent) -> None:
        self._save_geometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._save_geometry()

    def _save_geometry(self) -> None:
        if self.isVisible():
            self.workspace.settings.write("geometry", bytes(self.saveGeometry().data()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if len(files) > 1:
            self.notices.add_passing("Drop one file at a time.")
        elif files:
            self._open("sharing.open_file", Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if (failure := self.workspace.save()) and not self.notices.warns_of_quitting:
            self.notices.warn_of_quitting(failure)
            event.ignore()
            return
        self.hide()  # since the workers may take a moment to stop
        self.workspace.close()
        super().closeEvent(event)
