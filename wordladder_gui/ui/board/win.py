"""What a win shows: its figures, and where to go next."""

import time
from typing import TYPE_CHECKING, Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QWidget

from ...engine.games.keys import Key, Press
from ...engine.games.score import Score, progress, result_to_share, win_figures, win_title
from ...library.records import Record
from ...playing.in_play import PuzzleInPlay
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Figures, button, column, label, restyle, row, show_text
from ..widgets.reflow import Toolbar

if TYPE_CHECKING:
    from ...playing.results import DayResults

# So that an Enter meant to end the last word does not sweep the win away.
_SECONDS_TO_TAKE_IT_IN = 1.0


class WinPanel(QWidget):
    """It is on show for as long as the puzzle in play is won."""

    def __init__(self, workspace: Workspace, play: PuzzleInPlay[Any, Any]) -> None:
        super().__init__()
        self._workspace, self._play = workspace, play
        self._score: Score | None = None
        self._day: DayResults | None = None
        self._won_at, self._is_typing = 0.0, False
        self.title, self.figures = label(role="title", wrap=True, live=True), Figures(live=True)
        self.more = label(wrap=True, live=True)
        banner = QFrame()
        banner.setProperty("tone", "good")
        lines = self.title, self.more, self.figures
        banner.setLayout(column(*lines, spacing=10, margins=(18, 14, 18, 14)))
        self.again = button("Try for par  ↵", play.replay, "primary")
        self.next = button("Next puzzle", lambda: workspace.next_requested.emit(play.record))
        self.share = button("Copy result", self._share)
        buttons = row(self.again, self.next, Toolbar(self.share), STRETCH)
        self.share_day = button("★  Copy the day’s three results", self._share_day)
        self._stands = label(role="muted", wrap=True)
        self.setLayout(column(banner, self._stands, buttons, self.share_day, spacing=10))
        workspace.shows_clock.changed.connect(self._draw)
        self.hide()

    def refresh(self) -> None:
        record, old = self._play.record, self._score
        score = self._score = record.score if record and record.score.is_won else None
        self.setVisible(score is not None)
        if record and score and score != old:
            self._won_at, self._is_typing = time.monotonic(), False
            is_new_win = old is None or old.won_at != score.won_at
            if is_new_win:
                self._day = None
                self.figures.show_figures([])  # so that the same figures are announced again
            self._draw()
            self._fetch_day()

    def showEvent(self, event: QShowEvent) -> None:
        self._fetch_day()  # since the day's other puzzles may have been finished meanwhile

    def _fetch_day(self) -> None:
        workspace, record, job = self._workspace, self._play.record, f"results {id(self)}"
        workspace.cancel(job)
        if record and (daily := record.daily):
            from ...playing.results import results_of  # which a launch does without

            library, today = workspace.library, workspace.today
            workspace.run(
                job, lambda *_: results_of(library, daily.day, today), self._show_day, label=""
            )

    def takes(self, key: Press) -> bool:
        """Use Enter to go on, unless it only ends a word that is being typed."""
        was_typing, self._is_typing = self._is_typing, isinstance(key, str)
        is_taken_in = time.monotonic() - self._won_at > _SECONDS_TO_TAKE_IT_IN
        if key is Key.ENTER and is_taken_in and not was_typing:
            (self.next if self.again.isHidden() else self.again).click()
        return key is Key.ENTER

    def _show_day(self, day: "DayResults") -> None:
        self._day = day
        self._draw()

    @property
    def _run(self) -> int:
        return self._day.run if self._day else 0

    @property
    def _result(self) -> Record[Any]:
        """The try that counts: this one, unless it is practice after an earlier win."""
        record = self._play.current
        first = self._day.result_for(record) if self._day and record.score.is_practice else None
        return first if first and first.score.is_won else record

    def _draw(self) -> None:
        if self._score and self._play.record:
            summary, score = self._play.record.summary, self._score
            is_over, with_time = (score.over_par or 0) > 0, self._workspace.shows_clock.is_on
            # While there is more to find, the hints and the time are still mounting up.
            goes_on = self._play.is_at_stake
            self.title.setText(win_title(summary, score))
            figures = win_figures(summary, score, self._run, with_time=with_time)
            self.figures.show_figures([] if goes_on else [*figures])
            self.figures.setVisible(not goes_on)
            reward = "" if summary.is_another_way else summary.reward
            show_text(self.more, "Find the rest to complete it." if goes_on else reward)
            result = self._result
            stands = progress(result.summary, result.score, with_time=with_time)
            is_other = result is not self._play.record
            show_text(self._stands, f"The day’s result stands: {stands}." if is_other else "")
            self.share_day.setVisible(bool(self._day and self._day.is_finished))
            self.again.setVisible(is_over)
            is_main = not (is_over or goes_on)
            self.next.setText("Next puzzle  ↵" if is_main else "Next puzzle")
            restyle(self.next, "role", "primary" if is_main else "")

    def _share(self) -> None:
        record, with_time = self._result, self._workspace.shows_clock.is_on
        name = record.daily.full_name if record.daily else "a puzzle"
        summary = record.summary
        if record.is_deleted:  # Its board has gone, and only its score is left.
            summary = summary._replace(steps=None, squares=())
        text = result_to_share(summary, record.score, name, self._run, with_time=with_time)
        copy_text(self._workspace, text, "your result, which spoils no word")

    def _share_day(self) -> None:
        if self._day:
            copy_day(self._workspace, self._day)


def copy_day(workspace: Workspace, day: "DayResults") -> None:
    text = day.to_share(with_time=workspace.shows_clock.is_on)
    copy_text(workspace, text, "the day’s results, which spoil no word")
