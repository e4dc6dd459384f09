"""The menu bar. Features that open their own windows are imported when first used."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from ..engine.play.run import Daily, DailyKind
from .shell.pages import TabName
from .widgets.theme import MODES

if TYPE_CHECKING:
    from .ladder.tab import LadderTab
    from .main_window import MainWindow
    from .publishing import Publishing

Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._workspace = window.workspace
        self._conditions: dict[QAction, Callable[[], object]] = {}
        for title, fill in (
            ("&File", self._file_menu),
            ("&Edit", self._edit_menu),
            ("&Puzzle", self._puzzle_menu),
            ("&View", self._view_menu),
            ("&Help", self._help_menu),
        ):
            self._workspace.once_begun(partial(fill, window.menuBar().addMenu(title)))
        window.tabs.currentChanged.connect(self.update)
        self._workspace.worksheet_requested.connect(
            lambda sheet: self.publishing.open_worksheet(sheet)
        )
        self._workspace.undo.moved.connect(self.update)

    @property
    def _ladder(self) -> "LadderTab":
        return self._window.ladder_tab

    @cached_property
    def publishing(self) -> "Publishing":
        from .publishing import Publishing

        return Publishing(self._window)

    def _has_puzzle(self) -> bool:
        return bool(
            self._window.chop_tab.attempt
            if self._on_chop()
            else self._on_ladder() and self._ladder.controller
        )

    def _add(
        self,
        menu: QMenu,
        text: str,
        act: Callable[[], object],
        *keys: str | QKeySequence.StandardKey,
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = menu.addAction(text)
        shortcuts: list[QKeySequence] = []
        for key in keys:
            bindings = (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
            shortcuts += [binding for binding in bindings if binding not in shortcuts]
        action.setShortcuts(shortcuts)
        action.triggered.connect(lambda: act())
        if when:
            self._conditions[action] = when
        return action

    def _tick(
        self, menu: QMenu, text: str, is_on: bool, set_on: Callable[[bool], object]
    ) -> QAction:
        action = menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(is_on)
        action.triggered.connect(set_on)
        return action

    def update(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))

    def _on_ladder(self) -> bool:
        return self._window.tab_name is TabName.LADDER

    def _on_chop(self) -> bool:
        return self._window.tab_name is TabName.CHOP

    def _by_hand(self) -> bool:
        return self._on_ladder() and self._ladder.is_solving and self._ladder.solving.can_help

    def _answered(self) -> bool:
        return self._on_ladder() and self._ladder.shown is not None

    def _file_menu(self, menu: QMenu) -> None:
        add, window = partial(self._add, menu), self._window
        add("&Add a word list…", window.add_word_list, Keys.Open)
        add("Paste a word lis&t", self._paste_list)
        add("Your word &lists…", self._manage_lists)
        menu.addSeparator()
        add("&Print…", lambda: self.publishing.print_screen(), Keys.Print)
        add(
            "Print the &map…",
            lambda: self.publishing.print_map(),
            when=lambda: self._on_chop() or self._answered(),
        )
        add("Make a &worksheet…", lambda: self.publishing.open_worksheet(None), "Ctrl+Shift+P")
        add(
            "Add this puzzle to a works&heet…",
            lambda: self.publishing.add_to_latest(),
            when=self._has_puzzle,
        )
        add(
            "&Save the map…",
            self._save_map,
            Keys.Save,
            when=lambda: self._on_chop() or self._answered(),
        )
        menu.addSeparator()
        add("&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _edit_menu(self, menu: QMenu) -> None:
        add, undo = partial(self._add, menu), self._workspace.undo
        add(
            "&Undo",
            partial(undo.go, -1),
            Keys.Undo,
            when=lambda: undo.can_go(-1, self._window.current_tab),
        )
        add(
            "&Redo",
            partial(undo.go, 1),
            "Ctrl+Shift+Z",
            Keys.Redo,
            "Ctrl+Y",
            when=lambda: undo.can_go(1, self._window.current_tab),
        )
        menu.addSeparator()
        add("&Copy", lambda: self._window.current_tab.copy(), Keys.Copy, "Ctrl+Shift+C")
        add(
            "Copy pu&zzle", lambda: self._ladder.copy_puzzle(), "Ctrl+Shift+K", when=self._on_ladder
        )
        add(
            "&Paste",
            self._paste,
            Keys.Paste,
            when=lambda: self._window.tab_name in (TabName.PUZZLES, TabName.LADDER),
        )
        add("C&lear the rungs", lambda: self._ladder.clear(), when=self._on_ladder)
        menu.addSeparator()
        add("Your &words…", self._your_words)

    def _puzzle_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("&New puzzle…", self._new_puzzle, Keys.New)
        add("&Today’s ladder", self._todays_puzzle, "Ctrl+T")
        self.classics = menu.addMenu("&Classics")
        add("&Your puzzles", self._your_puzzles, "Ctrl+J")
        self.classics.aboutToShow.connect(self._fill_classics)
        menu.addSeparator()
        add("Type two w&ords", self._type_ends, "Ctrl+L")
        add("&Go!", lambda: self._ladder.go(), "Ctrl+Return", "Ctrl+Enter", when=self._on_ladder)
        add(
            "Solve &by hand",
            self._play,
            "Ctrl+B",
            when=lambda: self._on_ladder() or self._on_chop(),
        )
        add(
            "&Edit the puzzle, or stop",
            lambda: self._ladder.toggle_editing(),
            "F2",
            when=self._on_ladder,
        )
        add(
            "&Make this ladder a puzzle",
            lambda: self._ladder.make_puzzle(),
            "Ctrl+K",
            when=lambda: self._on_ladder() and self._ladder.ladder_on_board,
        )
        add("&Swap the ends", lambda: self._ladder.swap(), "Ctrl+R", when=self._on_ladder)
        add(
            "House &rules…",
            lambda: self._ladder.bar.open_rules(),
            "Ctrl+Shift+R",
            when=self._on_ladder,
        )
        menu.addSeparator()
        add(
            "Give me a h&int",
            self._hint,
            "Ctrl+I",
            when=lambda: (
                self._by_hand() or (self._on_chop() and self._window.chop_tab.by_hand.can_hint)
            ),
        )
        add(
            "Words that &fit here",
            lambda: self._ladder.solving.list_choices(),
            "Ctrl+F",
            when=self._by_hand,
        )
        add("Show an &answer", lambda: self._ladder.go(), when=self._by_hand)
        menu.addSeparator()
        add("Ne&xt ladder", lambda: self._ladder.answers.step(1), "Ctrl+]", when=self._answered)
        add(
            "&Previous ladder", lambda: self._ladder.answers.step(-1), "Ctrl+[", when=self._answered
        )

    def _view_menu(self, menu: QMenu) -> None:
        add, window, workspace = partial(self._add, menu), self._window, self._workspace
        for name in TabName:
            add(f"&{name}", partial(window.show_tab, name), f"Ctrl+{name.place + 1}")
        menu.addSeparator()
        add("&Back", lambda: window.chop_tab.go_back(), "Alt+Left", when=self._on_chop)
        add("&Forward", lambda: window.chop_tab.go_forward(), "Alt+Right", when=self._on_chop)
        add(
            "Fin&d a word",
            lambda: window.chop_tab.explorer.find_field.take_focus(),
            "Ctrl+F",
            when=self._on_chop,
        )
        add("&Expand all", lambda: window.chop_tab.expand_all(), "Ctrl+E", when=self._on_chop)
        add(
            "Collapse &all",
            lambda: window.chop_tab.collapse_all(),
            "Ctrl+Shift+E",
            when=self._on_chop,
        )
        menu.addSeparator()
        add("&Larger", partial(window.change_size, 1), Keys.ZoomIn, "Ctrl+=")
        add("S&maller", partial(window.change_size, -1), Keys.ZoomOut)
        add("&Usual size", partial(window.change_size, 0), "Ctrl+0")
        add("Prese&nt", lambda: self.publishing.present(), "F11", when=self._has_puzzle)
        menu.addSeparator()
        workspace.has_motion.add_to(menu, "Mot&ion")
        workspace.live_line.add_to(menu, "&Say if I am on track")
        workspace.shows_clock.add_to(menu, "Show the cloc&k")
        workspace.shows_letters.add_to(menu, "Show lette&rs to click")
        self._tick(
            menu, "Allow &offensive words", workspace.allow_offensive, workspace.set_allow_offensive
        )
        themes = menu.addMenu("&Theme")
        group = QActionGroup(themes)
        for mode, text in zip(MODES, ("As the &system", "&Light", "&Dark"), strict=True):
            action = self._add(themes, text, partial(window.set_theme, mode))
            action.setCheckable(True)
            action.setChecked(mode == window.theme)
            group.addAction(action)

    def _help_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        add("&Guide", self._guide, Keys.HelpContents, "F1")
        add("&How it works", self._how_it_works)
        menu.addSeparator()
        add("&About Word Ladder", self._about).setMenuRole(QAction.MenuRole.AboutRole)

    def _type_ends(self) -> None:
        self._window.show_tab(TabName.LADDER)
        self._ladder.bar.start.take_focus()

    def _save_map(self) -> None:
        (self._window.chop_tab if self._on_chop() else self._ladder).save_map()

    def _your_puzzles(self) -> None:
        self._window.show_tab(TabName.PUZZLES)
        self._window.puzzles_tab.focus_search()

    def _paste(self) -> None:
        if not self._on_ladder():
            self._window.show_tab(TabName.LADDER)
        self._ladder.paste()

    def _play(self) -> None:
        (self._window.chop_tab.play if self._on_chop() else self._ladder.solve_by_hand)()

    def _hint(self) -> None:
        (self._window.chop_tab.by_hand if self._on_chop() else self._ladder.solving).give_hint()

    def _fill_classics(self) -> None:
        from .puzzles.opening import fill_classics_menu

        if self.classics.isEmpty():
            fill_classics_menu(self.classics, self._workspace)

    def _new_puzzle(self) -> None:
        from .puzzles.new_puzzle import show_new_puzzle

        show_new_puzzle(self._workspace, self._window)

    def _todays_puzzle(self) -> None:
        from .puzzles.opening import open_daily

        open_daily(self._workspace, Daily(DailyKind.LADDER, self._workspace.today))

    def _paste_list(self) -> None:
        from .own_lists.opening import paste_list

        paste_list(self._workspace, self._window)

    def _manage_lists(self) -> None:
        from .own_lists.opening import manage_lists

        manage_lists(self._workspace, self._window)

    def _your_words(self) -> None:
        from .shell.your_words import YourWords

        YourWords(self._workspace, self._window).open()

    def _how_it_works(self) -> None:
        from .how_it_works.window import show_how_it_works

        show_how_it_works(self._workspace, self._window, self._ladder.current_puzzle())

    def _guide(self) -> None:
        from .shell.help import Guide

        Guide(self._window).show()

    def _about(self) -> None:
        from .shell.help import About

        About(self._window).open()
