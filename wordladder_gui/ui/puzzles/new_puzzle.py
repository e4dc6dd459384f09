"""Asks what kind of puzzle to make."""

from functools import partial

from PySide6.QtWidgets import QWidget

from ...engine import Batch
from ...engine.maker.recipe import Recipe
from ...playing.desk import OPENING
from ..shell.puzzle_choices import ChoicesForm
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Banner, button, column, label, row
from ..widgets.dialog import Dialog
from ..widgets.scale import scaled
from .opening import MAKING, RECIPE, play_made


class NewPuzzleDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None) -> None:
        super().__init__(parent, "New puzzle", 432)
        self._workspace = workspace
        self.form = ChoicesForm(workspace.settings.read(RECIPE, Recipe()))
        self.message = Banner("warning")
        self.make_button = button("Make puzzle", self._make, "primary")
        self.make_button.setDefault(True)
        scaled(self.make_button.setMinimumWidth, 124)
        about = label("Its answer will be in everyday words.", "muted")
        foot = column(self.message, row(STRETCH, button("Cancel", self.reject), self.make_button))
        self.arrange(label("New puzzle", "title"), about, 14, self.form, foot=foot, spacing=6)
        self.message.hide()
        self.form.take_focus()
        self.form.changed.connect(self._stop)
        self.finished.connect(self._stop)

    def _make(self) -> None:
        choices = self.form.choices()
        self._stop()
        self.make_button.setText("Making…")
        self._workspace.run(
            OPENING,
            choices.make,
            partial(self._made, choices),
            label=MAKING,
            on_bad_input=lambda error: self._refuse(str(error)),
            on_stopped=self._stop,
        )

    def _stop(self) -> None:
        self._workspace.cancel(OPENING)
        self.make_button.setText("Make puzzle")
        self.message.hide()

    def _refuse(self, reason: str) -> None:
        self._stop()
        self.message.say(reason)

    def _made(self, choices: Recipe, batch: Batch) -> None:
        if batch.reason:
            self._refuse(batch.reason)
        else:
            self._workspace.settings.write(RECIPE, choices)
            self.accept()
            play_made(self._workspace, choices, batch)


def show_new_puzzle(workspace: Workspace, parent: QWidget | None) -> NewPuzzleDialog:
    dialog = NewPuzzleDialog(workspace, parent)
    dialog.open()
    return dialog
