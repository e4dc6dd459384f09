"""The ways to get a puzzle to solve: a new one, today's, or a classic."""

from dataclasses import replace
from datetime import date
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QMenu, QWidget

from ...engine import Puzzle
from ...engine.maker.batch import Batch
from ...engine.maker.classics import CLASSICS, Classic
from ...engine.maker.daily import daily_puzzle
from ...engine.maker.difficulty import Difficulty
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted
from ...library.records import Origin
from ..shell.puzzle_choices import Choices, ChoicesForm
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Banner, button, column, label, row

# One key for every way, so the puzzle that opens is the last one asked for.
_JOB = "maker"
_CHOICES = "maker_choices"
_MAKING = "Making a puzzle…"


class NewPuzzleDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.setWindowTitle("New puzzle")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.form = ChoicesForm(Choices.remembered(workspace.settings, _CHOICES))
        self.form.setFixedWidth(380)
        self.message = Banner("warning")
        self.message.setFixedWidth(380)
        self.make_button = button("Make puzzle", self._make, "primary")
        self.make_button.setDefault(True)
        self.make_button.setMinimumWidth(124)
        layout = column(
            label("New puzzle", "title"),
            label("It will have just one answer, in everyday words.", "muted"),
            14,
            self.form,
            self.message,
            14,
            row(STRETCH, button("Cancel", self.reject), self.make_button),
            spacing=6,
            margins=(26, 22, 26, 22),
        )
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        self.message.hide()
        self.form.take_focus()
        self.form.changed.connect(self._stop)
        self.finished.connect(self._stop)

    def _make(self) -> None:
        choices = self.form.choices()
        self._stop()
        self.make_button.setText("Making…")
        self._workspace.run(
            _JOB,
            choices.make,
            partial(self._made, choices),
            label=_MAKING,
            on_bad_input=lambda error: self._refuse(str(error)),
            on_stopped=self._stop,
        )

    def _stop(self) -> None:
        self._workspace.cancel(_JOB)
        self.make_button.setText("Make puzzle")
        self.message.hide()

    def _refuse(self, reason: str) -> None:
        self._stop()
        self.message.say(reason)

    def _made(self, choices: Choices, batch: Batch) -> None:
        if batch.reason:
            self._refuse(batch.reason)
        else:
            choices.remember(self._workspace.settings, _CHOICES)
            self.accept()
            _play_made(self._workspace, batch)


def show_new_puzzle(workspace: Workspace, parent: QWidget | None) -> NewPuzzleDialog:
    dialog = NewPuzzleDialog(workspace, parent)
    dialog.open()
    return dialog


def open_another(workspace: Workspace) -> None:
    """One more puzzle of the kind last made."""
    choices = Choices.remembered(workspace.settings, _CHOICES)
    workspace.run(_JOB, choices.make, partial(_play_made, workspace), label=_MAKING)


def _play_made(workspace: Workspace, batch: Batch) -> None:
    if batch.reason:
        workspace.setback.emit(batch.reason)
    for made in batch.puzzles:
        title = f"New puzzle · {made.difficulty.capitalize()}"
        workspace.play_requested.emit(replace(made.puzzle, title=title), Origin.MADE)


def open_todays_puzzle(workspace: Workspace) -> None:
    today = date.today()

    def play(found: tuple[Puzzle, Difficulty] | None) -> None:
        if found is None:
            workspace.setback.emit("No fair puzzle was found in this word list. Try another list.")
        else:
            puzzle, level = found
            title = f"Puzzle for {today.day} {today:%B} · {level.capitalize()}"
            workspace.play_requested.emit(replace(puzzle, title=title), Origin.DAILY)

    workspace.run(
        _JOB, lambda lexicon, budget: daily_puzzle(lexicon, today, budget), play, label=_MAKING
    )


def fill_classics_menu(menu: QMenu, workspace: Workspace) -> None:
    menu.clear()
    for credit, classics in groupby(CLASSICS, lambda classic: classic.credit):
        if not menu.isEmpty():
            menu.addSeparator()
        # Not addSection, whose text most styles leave out.
        menu.addAction(credit).setEnabled(False)
        for classic in classics:
            ends = f"{capitals(classic.start)} to {capitals(classic.end)}"
            action = menu.addAction(f"{ends}\t{counted(classic.steps, 'step')}")
            action.triggered.connect(lambda _=False, chosen=classic: _open(workspace, chosen))


def _open(workspace: Workspace, classic: Classic) -> None:
    workspace.run(
        _JOB,
        classic.puzzle_for,
        lambda puzzle: workspace.play_requested.emit(puzzle, Origin.CLASSIC),
    )
