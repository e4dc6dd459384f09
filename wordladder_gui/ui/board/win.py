"""What a win shows: its figures, and where to go next."""

import time
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from ...engine.play.score import over_par, result_to_share, win_figures, win_title
from ...library.records import Record
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Figures, button, column, label, restyle, row

# So that an Enter meant to end the last word does not sweep the win away.
_SECONDS_TO_TAKE_IT_IN = 1.0


class WinPanel(QWidget):
    replay_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._record: Record[Any] | None = None
        self._run, self._won_at = 0, 0.0
        self.title, self.figures = label(role="title", wrap=True), Figures()
        banner = QFrame()
        banner.setProperty("tone", "good")
        banner.setLayout(column(self.title, self.figures, spacing=10, margins=(18, 14, 18, 14)))
        self.again = button("Try for par  ↵", self.replay_wanted.emit, "primary")
        self.next = button("Next puzzle", lambda: workspace.next_requested.emit(self._record))
        self.share = button("Copy result", self._share)
        self._buttons = row(self.again, self.next, self.share, STRETCH)
        self.setLayout(column(banner, self._buttons, spacing=10))
        workspace.shows_clock.changed.connect(self._draw)
        self.hide()

    def show_win(self, record: Record[Any] | None) -> None:
        is_new, self._record = record != self._record, record
        self.setVisible(record is not None)
        if record and is_new:
            self._run, self._won_at = 0, time.monotonic()
            self._draw()
            if record.daily and record.solved_on == record.daily.day == self._workspace.today:
                library, today = self._workspace.library, self._workspace.today
                self._workspace.jobs.run(
                    f"run {id(self)}",
                    lambda _: library.standing().run(today),
                    self._show_run,
                    label="",
                )

    def add_button(self, extra: QPushButton) -> None:
        self._buttons.insertWidget(self._buttons.count() - 1, extra)

    def enter(self) -> None:
        if time.monotonic() - self._won_at > _SECONDS_TO_TAKE_IT_IN:
            (self.next if self.again.isHidden() else self.again).click()

    def _show_run(self, run: int) -> None:
        self._run = run
        self._draw()

    def _draw(self) -> None:
        if self._record:
            attempt, with_time = self._record.attempt, self._workspace.shows_clock.is_on
            is_over = (over_par(attempt) or 0) > 0
            self.title.setText(win_title(attempt))
            self.figures.show_figures(win_figures(attempt, self._run, with_time=with_time))
            self.again.setVisible(is_over)
            self.next.setText("Next puzzle" if is_over else "Next puzzle  ↵")
            restyle(self.next, "role", "" if is_over else "primary")

    def _share(self) -> None:
        assert self._record
        with_time = self._workspace.shows_clock.is_on
        text = result_to_share(
            self._record.attempt, self._record.daily, self._run, with_time=with_time
        )
        copy_text(self._workspace, text, "your result, which spoils no word")
