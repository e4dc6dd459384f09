"""Prints or presents what is on screen. Each dialog is imported when first used."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from ..engine.budget import Budget
from ..engine.play.attempt import Attempt
from ..engine.play.chopping import ChopAttempt
from ..engine.words.lexicon import Lexicon
from .shell.pages import TabName

if TYPE_CHECKING:
    from ..library.worksheets import Worksheet
    from .main_window import MainWindow
    from .presenting.talk import Talk
    from .worksheets.dialog import WorksheetDialog


class Publishing(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._workspace = window, window.workspace

    @property
    def _on_chop(self) -> bool:
        return self._window.tab_name is TabName.CHOP

    def attempt(self) -> Attempt | ChopAttempt | None:
        """At the puzzle on screen."""
        if self._on_chop:
            return self._window.chop_tab.attempt
        return (
            self._window.ladder_tab.history.state.attempt
            if self._window.tab_name is TabName.LADDER
            else None
        )

    def print_screen(self) -> None:
        from .worksheets.one_puzzle import OnePuzzleDialog
        from .worksheets.screen_dialog import ScreenDialog, text_form

        window, attempt = self._window, self.attempt()
        if window.tab_name is TabName.PUZZLES:
            self.open_worksheet(None).add_day(window.puzzles_tab.calendar.day)
        elif window.tab_name is TabName.WORDS:
            lines = window.word_list_tab.text().splitlines
            ScreenDialog(
                self._workspace,
                window,
                window.list_chooser.currentText(),
                text_form("The words and figures", lines),
            ).open()
        elif self._on_chop and attempt and not window.chop_tab.is_by_hand:
            self.print_map()
        elif attempt:
            OnePuzzleDialog(
                self._workspace, window, attempt, self._window.ladder_tab.ladder_on_board
            ).open()
        else:
            self._workspace.status.emit(
                "There is nothing to print yet. Type or open a puzzle first."
            )

    def print_map(self) -> None:
        from .worksheets.screen_dialog import ScreenDialog, map_form, tree_forms

        attempt, forms, panel = self.attempt(), {}, self._window.ladder_tab.answers.map
        if self._on_chop:
            tab = self._window.chop_tab
            panel = (tab.by_hand if tab.is_by_hand else tab.explorer).map
            forms = (
                tree_forms(tab.explorer.answer.tree)
                if tab.explorer.answer and not tab.is_by_hand
                else {}
            )
        if attempt and panel and panel.view.drawing:
            forms = map_form(panel.view.drawing.layout, panel.view.path) | forms
            ScreenDialog(self._workspace, self._window, attempt.puzzle.heading, forms).open()
        else:
            self._workspace.status.emit("There is no map on screen to print.")

    def present(self) -> None:
        from .presenting.talk import chop_talk, ladder_talk
        from .presenting.window import Presenter

        attempt, answers = self.attempt(), self._window.ladder_tab.answers
        work: Callable[[Lexicon, Budget], Talk]
        if isinstance(attempt, ChopAttempt):
            tab = self._window.chop_tab
            found = None if tab.is_by_hand else tab.explorer.answer
            work = partial(
                chop_talk, attempt.puzzle, (found.tree, tab.explorer.chain) if found else None
            )
            view, give_away = (
                "Tree"
                if tab.explorer.tree.hasFocus()
                else "Map"
                if tab.explorer.map.view.hasFocus()
                else "",
                tab.by_hand.give_away,
            )
        elif attempt:
            work = partial(ladder_talk, attempt, self._window.ladder_tab.ladder_on_board)
            view, give_away = (
                "Map" if answers.map and answers.map.view.hasFocus() else "",
                self._window.ladder_tab.give_away,
            )
        else:
            return

        def show(talk: "Talk") -> None:
            presenter = Presenter(talk, self._window, view)
            presenter.revealed.connect(give_away, Qt.ConnectionType.SingleShotConnection)
            presenter.setModal(True)
            presenter.show()
            presenter.activateWindow()

        self._workspace.run(
            "present",
            work,
            show,
            on_bad_input=lambda error: self._workspace.setback.emit(str(error)),
        )

    def open_worksheet(self, worksheet: "Worksheet | None") -> "WorksheetDialog":
        from .worksheets.dialog import WorksheetDialog

        dialog = WorksheetDialog(self._workspace, self._window, worksheet)
        dialog.open()
        return dialog

    def add_to_latest(self) -> None:
        sheets = self._workspace.library.worksheets
        self._workspace.jobs.run("latest sheet", lambda _: next(iter(sheets()), None), self.add_to)

    def add_to(self, worksheet: "Worksheet | None") -> None:
        if attempt := self.attempt():
            self.open_worksheet(worksheet).add_puzzle(
                attempt.puzzle, self._window.ladder_tab.ladder_on_board
            )
