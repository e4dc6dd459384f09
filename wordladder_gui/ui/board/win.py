"""What a win shows: its figures, and where to go next."""

import time
from typing import Any

from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from ...engine.games.keys import Key, Press
from ...engine.games.score import Score, result_to_share, win_figures, win_title
from ...playing.in_play import PuzzleInPlay
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Figures, button, column, label, restyle, row, show_text

# So that an Enter meant to end the last word does not sweep the win away.
_SECONDS_TO_TAKE_IT_IN = 1.0


class WinPanel(QWidget):
    """It is on show for as long as the puzzle in play is won."""

    def __init__(self, workspace: Workspace, play: PuzzleInPlay[Any, Any]) -> None:
        super().__init__()
        self._workspace, self._play = workspace, play
        self._score: Score | None = None
        self._run, self._won_at, self._is_typing = 0, 0.0, False
        self.title, self.figures = label(role="title", wrap=True), Figures()
        self.more = label(wrap=True)
        banner = QFrame()
        banner.setProperty("tone", "good")
        lines = self.title, self.more, self.figures
        banner.setLayout(column(*lines, spacing=10, margins=(18, 14, 18, 14)))
        self.again = button("Try for par  ↵", play.replay, "primary")
        self.next = button("Next puzzle", lambda: workspace.next_requested.emit(play.record))
        self.share = button("Copy result", self._share)
        self._buttons = row(self.again, self.next, self.share, STRETCH)
        self.setLayout(column(banner, self._buttons, spacing=10))
        workspace.shows_clock.changed.connect(self._draw)
        self.hide()

    def refresh(self) -> None:
        record, old = self._play.record, self._score
        score = self._score = record.score if record and record.score.is_won else None
        self.setVisible(score is not None)
        if record and score and score != old:
            self._won_at, self._is_typing = time.monotonic(), False
            is_new_win = old is None or old.won_at != score.won_at
            self._run = 0 if is_new_win else self._run
            self._draw()
            library, today = self._workspace.library, self._workspace.today
            if is_new_win and record.daily and score.solved_on == record.daily.day == today:
                self._workspace.jobs.run(
                    f"run {id(self)}",
                    lambda _: library.standing().run(today),
                    self._show_run,
                    label="",
                )

    def add_button(self, extra: QPushButton) -> None:
        self._buttons.insertWidget(self._buttons.count() - 1, extra)

    def takes(self, key: Press) -> bool:
        """Use Enter to go on, unless it only ends a word that is being typed."""
        was_typing, self._is_typing = self._is_typing, isinstance(key, str)
        is_taken_in = time.monotonic() - self._won_at > _SECONDS_TO_TAKE_IT_IN
        if key is Key.ENTER and is_taken_in and not was_typing:
            (self.next if self.again.isHidden() else self.again).click()
        return key is Key.ENTER

    def _show_run(self, run: int) -> None:
        self._run = run
        self._draw()

    def _draw(self) -> None:
        if self._score and self._play.record:
            summary, score = self._play.record.summary, self._score
            is_over, with_time = (score.over_par or 0) > 0, self._workspace.shows_clock.is_on
            # While there is more to find, the hints and the time are still mounting up.
            goes_on = self._play.is_at_stake
            self.title.setText(win_title(summary, score))
            self.figures.show_figures(win_figures(summary, score, self._run, with_time=with_time))
            self.figures.setVisible(not goes_on)
            show_text(self.more, "Find the rest to complete it." if goes_on else summary.reward)
            self.again.setVisible(is_over)
            is_main = not (is_over or goes_on)
            self.next.setText("Next puzzle  ↵" if is_main else "Next puzzle")
            restyle(self.next, "role", "primary" if is_main else "")

    def _share(self) -> None:
        record, with_time = self._play.current, self._workspace.shows_clock.is_on
        name = record.daily.full_name if record.daily else "a puzzle"
        text = result_to_share(record.summary, record.score, name, self._run, with_time=with_time)
        copy_text(self._workspace, text, "your result, which spoils no word")
