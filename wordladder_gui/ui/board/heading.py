"""The heading over every game's board, with its clock, Pause and No help."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from ...playing.in_play import HELP_IS_OFF, PuzzleInPlay
from ...printing.typeface import font
from ..shell.commands import Command, Commands, with_local_keys
from ..shell.word_labels import text_label
from ..shell.word_menu import show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import (
    Growing,
    button,
    column,
    holder,
    label,
    restyle,
    row,
    show_text,
    tooltip,
)
from ..widgets.reflow import Toolbar, fitted
from ..widgets.scale import px, scaled
from .clock import Clock
from .cover import Cover

_HELP = Command.HINT, Command.WORDS_THAT_FIT
_ABOUT_NO_HELP = (
    "Turns off hints, the live line and the marks for clues.\n"
    "Keep it on from your first move to your last, and your result says so."
)


class Heading(QWidget):
    change_wanted = Signal()

    def __init__(
        self, workspace: Workspace, play: PuzzleInPlay[Any, Any], board: QWidget, *beside: QWidget
    ) -> None:
        """Any widgets in `beside` stand between the title and the clock."""
        super().__init__()
        self._workspace, self._play, self._board = workspace, play, board
        self.title, self.subtitle = text_label(role="title"), text_label(role="muted")
        scaled(self.title.setMinimumWidth, 160)
        self._practice = label("Practice", "tag")
        self._practice.setToolTip("Your first finished try is the day’s result.")
        self.clock = Clock(play, workspace.shows_clock)
        self.pause = button("Pause", self._toggle_pause, "link")
        self.pause.setToolTip(with_local_keys("Stop the clock and cover the board, or resume (F9)"))
        self.no_help = QCheckBox("No help")
        self.no_help.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.no_help.setToolTip(tooltip(_ABOUT_NO_HELP))
        self.no_help.clicked.connect(self._switch_help)
        self.change = button("Change puzzle", self.change_wanted.emit, "link")
        tools = Toolbar(self.pause, self.no_help, self.change, role="link")
        self._controls = holder(row(self._practice, self.clock, tools))
        top = row(Growing(self.title), *beside, self._controls)
        top.setAlignment(self._controls, Qt.AlignmentFlag.AlignTop)
        self._lines = column(self.subtitle, spacing=3)
        self.setLayout(column(top, fitted(self._lines, "About this puzzle"), spacing=3))
        play.listeners.append(self._draw)
        self._draw()

    def say(self, title: str, subtitle: str) -> None:
        self.title.setText(title)
        self._size_title()
        show_text(self.subtitle, subtitle)
        self._board.setAccessibleDescription(f"{title}\n{subtitle}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_title()

    def _size_title(self) -> None:
        """A title that would wrap is set smaller, to leave the board its room."""
        wide = QFontMetrics(font(px(20), QFont.Weight.Bold)).horizontalAdvance(self.title.text())
        restyle(self.title, "role", "title" if wide <= self.title.width() else "heading")

    def add_line(self, line: QWidget) -> None:
        self._lines.addWidget(line)

    def set_playing(self, is_playing: bool) -> None:
        """Hide the controls, and so stop the clock, while the board is used for something else."""
        self._controls.setVisible(is_playing)

    def covering(self, body: QLayout) -> Cover:
        """Return the board and all that goes with it, under the cover that Pause puts on."""
        return Cover(self._play, self._board, holder(body), partial(self.clock.set_paused, False))

    def allowed(self, commands: Commands) -> Commands:
        """Return the page's commands with Pause, and without any that Pause or No help forbids."""
        play = self._play
        if play.is_paused:
            commands = {}
        elif play.withholds_help:
            commands = {each: act for each, act in commands.items() if each not in _HELP}
        can_pause = play.is_timed and not self._controls.isHidden()
        return commands | ({Command.PAUSE: self._toggle_pause} if can_pause else {})

    def show_word_menu(self, word: str, at: QPoint) -> None:
        """A word's meanings would test it against its clue, so No help withholds its menu."""
        if self._play.withholds_help and not self._controls.isHidden():
            self._workspace.tell(HELP_IS_OFF)
        else:
            show_word_menu(self._workspace, word, self, at)

    def _toggle_pause(self) -> None:
        self.clock.set_paused(not self._play.is_paused)

    def _switch_help(self, is_off: bool) -> None:
        play, workspace = self._play, self._workspace
        if not is_off and play.score.is_unaided:
            play.note_help()
            workspace.tell("Help is on, so this result will not say “no help”.")
        elif is_off and play.score.is_helped:
            workspace.tell("Help is off. It was on earlier, so this result will not say “no help”.")
        workspace.gives_help.set(not is_off)
        play.judge_anew()  # since an unaided try was not following that choice
        self._board.setFocus()

    def _draw(self) -> None:
        play = self._play
        for each, is_shown in (
            (self._practice, play.is_timed and play.score.is_practice),
            (self.pause, play.is_timed),
            (self.no_help, play.is_timed),
        ):
            each.setVisible(is_shown)
        self.pause.setEnabled(not play.is_paused)
        self.no_help.setEnabled(not play.is_paused)
        self.no_help.setChecked(play.withholds_help)
