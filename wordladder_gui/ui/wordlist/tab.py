"""The Word list tab: the longest ladders on the left; look-up and chop records on the right."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.chop import chop_records
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace, remember_sizes
from ..widgets.controls import TAB_MARGINS, card, column, named
from ..widgets.reflow import Overflow, Panes
from ..widgets.scale import scaled
from .chop_page import ChopPage
from .findings import findings
from .look_up_pane import LookUpPane
from .remembered import Remembered
from .survey_page import QUESTION, SurveyPage


class WordListTab(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.survey_page = SurveyPage(workspace)
        self.survey = Remembered(
            workspace,
            self.survey_page,
            findings,
            self.survey_page.show_findings,
            question=QUESTION,
            doing="Measuring the list’s ladders…",
        )
        self.look_up_pane = LookUpPane(workspace)
        self.chop_page = ChopPage(workspace)
        self.chops = Remembered(
            workspace,
            self.chop_page,
            chop_records,
            self.chop_page.show_records,
            question="Which words chop best?",
            doing="Chopping every word…",
        )
        self.side = named(QTabWidget(), "Look up or chop records")
        self.side.tabBar().setAccessibleName("Look up or chop records")
        scaled(self.side.setMinimumWidth, 270)
        self.side.addTab(self.look_up_pane, "Look up")
        self.side.addTab(self.chops, "Chop records")
        cards = (
            card(column(Overflow(column(self.survey), "Longest ladders"))),
            card(column(self.side, margins=(0, 2, 0, 0))),
        )
        splitter = Panes(*cards, (13, 7))
        remember_sizes(splitter, workspace.settings, "word_list_split")
        self.setLayout(column(splitter, margins=TAB_MARGINS))

    def look_up(self, word: str) -> None:
        self.side.setCurrentWidget(self.look_up_pane)
        self.look_up_pane.look_up(word)
        self.focus_input()

    def focus_input(self) -> None:
        if self.side.currentWidget() is self.look_up_pane:
            self.look_up_pane.field.take_focus()
        else:
            self.side.setFocus()

    def commands(self) -> Commands:
        return {Command.COPY: self.copy}

    def on_show(self) -> OnShow:
        title = self._workspace.library.lists.titles().get(self._workspace.list_id, "")
        return OnShow(title, lines=self.text().splitlines)

    def copy(self) -> None:
        if text := self.text():
            copy_text(self._workspace, text, "what is on screen")

    def text(self) -> str:
        """Return the text of the side that has the keyboard, or the survey's if that has none."""
        side = ""
        if self.side.isAncestorOf(self.focusWidget() or self):
            if self.side.currentWidget() is self.look_up_pane:
                side = self.look_up_pane.text()
            elif self.chops.has_answer:
                side = self.chop_page.text()
        return side or (self.survey_page.text() if self.survey.has_answer else "")
