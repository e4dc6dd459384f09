"""The Puzzles tab: a day's three puzzles, the calendar, and all that has been played."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu, QWidget

from ...engine.budget import Budget
from ...engine.games.run import Daily, DailyKind
from ...engine.words.lexicon import Lexicon
from ...library.records import Record
from ..board.win import copy_day
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, TAB_MARGINS, Growing, button, column, label, row
from ..widgets.reflow import Stacking, Toolbar
from .calendar import CalendarCard
from .day_card import DayCard
from .saved import SavedCard

if TYPE_CHECKING:
    from ...playing.days import DayPuzzle
    from ...playing.results import DayResults

_JOB = "day"


class PuzzlesTab(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._wants_focus = False
        self.title = label(role="title")
        self.calendar, self.saved = CalendarCard(workspace.today), SavedCard(workspace)
        self.to_today = button("Back to today", self._new_day, "link")
        self._results: DayResults | None = None
        self.share = button("★ Copy results", self._share, "chip", "Copy the day’s three results")
        self.share.hide()
        self.calendar.statistics.clicked.connect(self._show_statistics)
        self.cards = [DayCard(kind, self._play) for kind in DailyKind]
        self.classics = button("Classics", role="menu")
        self.classics.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(self._fill_classics)
        new = button("New puzzle…", self._new_puzzle)
        sheet = button("Worksheet…", lambda: workspace.worksheet_requested.emit(None))
        self.paper = paper = button("From the paper", role="menu")
        paper.setMenu(kinds := QMenu(self))
        kinds.addAction("A ladder or a pyramid", workspace.paper_requested.emit)
        kinds.addAction(
            "A drop puzzle, such as a Bracer…", lambda: workspace.drop_requested.emit("")
        )
        tools = Toolbar(paper, new, self.classics, sheet)
        heading = row(self.title, self.share, self.to_today, STRETCH, tools)
        day = Stacking(*map(Growing, self.cards), spacing=12)
        kept = Stacking(Growing(self.calendar), Growing(self.saved, 2), spacing=12)
        parts = heading, Growing(day, 2), Growing(kept, 5)
        self.setLayout(column(*parts, spacing=12, margins=TAB_MARGINS))
        self.calendar.month.selectionChanged.connect(self._show_day)
        self.calendar.month.activated.connect(self.focus_input)
        for changed in (
            workspace.lexicon_changed,
            workspace.entries_changed,
            workspace.shows_clock.changed,
        ):
            changed.connect(self._refresh)
        workspace.day_changed.connect(self._new_day)

    def focus_input(self) -> None:
        """Focus the first of the day's puzzles that is still to be played."""
        self._wants_focus = self._workspace.jobs.is_running(_JOB) or self._workspace.lexicon is None
        next(
            (each.play for each in self.cards if each.play.property("role")), self.cards[0].play
        ).setFocus()

    def focus_search(self) -> None:
        self._wants_focus = False
        self.saved.search.setFocus()
        self.saved.search.selectAll()

    def commands(self) -> Commands:
        return {Command.COPY: self._copy, Command.PASTE: self._workspace.paste_requested.emit}

    def on_show(self) -> OnShow:
        return OnShow(day=self.calendar.day)

    def _copy(self) -> None:
        record = self.saved.current
        if isinstance(record, Record) and not self._workspace.refuses_paused(record):
            copy_text(self._workspace, record.summary.written_out, "the puzzle")

    def _share(self) -> None:
        if self._results:
            copy_day(self._workspace, self._results)

    def showEvent(self, event: QShowEvent) -> None:
        self._show_date()
        self._workspace.jobs.after_painting(_JOB, self._refresh)

    # The maker is imported when first used, so that the tab can paint before it.

    def _fill_classics(self) -> None:
        from .opening import fill_classics_menu

        fill_classics_menu(self.classics.menu(), self._workspace)

    def _new_puzzle(self) -> None:
        from .new_puzzle import show_new_puzzle

        show_new_puzzle(self._workspace, self)

    def _show_statistics(self) -> None:
        from .statistics import show_statistics

        show_statistics(self._workspace, self)

    def _play(self, kind: DailyKind) -> None:
        from .opening import open_daily

        open_daily(self._workspace, Daily(kind, self.calendar.day))

    def _new_day(self) -> None:
        self.calendar.move_on_to(self._workspace.today)
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            library, today = self._workspace.library, self._workspace.today
            self._show_day()
            self.saved.refresh()
            self._workspace.run(
                "standing",
                lambda *_: library.standing(),
                lambda found: self.calendar.show_standing(found, today),
                label="",
            )

    def _show_date(self) -> None:
        day, today = self.calendar.day, self._workspace.today
        # Another day's date is written short, to leave room for the way back.
        long, short = f"{day:%A} {day.day} {day:%B}", f"{day:%a} {day.day} {day:%b %Y}"
        self.title.setText(long if day == today else short)
        self.to_today.setVisible(day != today)

    def _show_day(self) -> None:
        day, today, library = self.calendar.day, self._workspace.today, self._workspace.library
        list_id = self._workspace.list_id
        self._show_date()

        def work(lexicon: Lexicon, budget: Budget) -> tuple[list["DayPuzzle"], "DayResults"]:
            from ...playing.days import day_puzzle
            from ...playing.results import results_of

            dailies = (Daily(kind, day) for kind in DailyKind)
            found = [day_puzzle(library, each, list_id, lexicon, budget) for each in dailies]
            return found, results_of(library, day, today)

        def show(reply: tuple[list["DayPuzzle"], "DayResults"]) -> None:
            found, results = reply
            self._results = results
            self.share.setVisible(results.is_finished)
            left = [
                each for each in found if each.is_to_play and not results.result_for(each.record)
            ]
            for day_card, each in zip(self.cards, found, strict=True):
                day_card.show_puzzle(
                    each,
                    results.result_for(each.record),
                    today,
                    is_next=each in left[:1],
                    with_time=self._workspace.shows_clock.is_on,
                )
            if self._wants_focus and any(each.play.hasFocus() for each in self.cards):
                self.focus_input()

        self._workspace.run(_JOB, work, show, label="Finding the day’s puzzles…")
