"""Prints the current puzzle, or a worksheet of new ones."""

from PySide6.QtWidgets import QSpinBox, QWidget

from ...engine import Budget, Lexicon, Puzzle
from ...engine.printout import made_printout, solved_printout
from ..maker.choices import Choices, ChoicesForm
from ..store import exactly
from ..widgets import STRETCH, button, label, row, rule
from ..workspace import Workspace
from .sheet import usual_title
from .sheet_dialog import Content, SheetDialog

_USUAL_COUNT = 12
_MOST_ON_A_WORKSHEET = 100
_CHOICES, _COUNT = "maker_worksheet_choices", "maker_worksheet_count"


def show_print_puzzle(workspace: Workspace, parent: QWidget | None, puzzle: Puzzle) -> SheetDialog:
    def work(lexicon: Lexicon, budget: Budget) -> Content:
        printout = solved_printout(lexicon, puzzle, budget)
        warning = f"There is no answer to print with this puzzle. {printout.remark}"
        return (printout,), "" if printout.answer else warning

    dialog = SheetDialog(workspace, parent, "Print this puzzle", usual_title(1))
    dialog.fetch(work, "Solving…")
    dialog.title.setFocus()
    dialog.title.selectAll()
    dialog.open()
    return dialog


class WorksheetDialog(SheetDialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None) -> None:
        form = ChoicesForm(Choices.remembered(workspace.store, _CHOICES))
        count = QSpinBox(minimum=1, maximum=_MOST_ON_A_WORKSHEET)
        count.setAccessibleName("Number of puzzles")
        count.setFixedWidth(80)
        count.setValue(workspace.store.read(_COUNT, _saved_count, _USUAL_COUNT))
        again = button("Make others", name="Make other puzzles of this kind")
        how_many = row(label("Puzzles"), count, STRETCH, again, spacing=10)
        title = usual_title(_USUAL_COUNT)
        super().__init__(workspace, parent, "Worksheet", title, form, how_many, rule())
        self.form, self.count, self.again = form, count, again
        for changed in form.changed, count.valueChanged, again.clicked:
            changed.connect(self._make)
        form.take_focus()
        self._make()

    def _make(self) -> None:
        choices, count = self.form.choices(), self.count.value()
        choices.remember(self.workspace.store, _CHOICES)
        self.workspace.store.write(_COUNT, count)

        def work(lexicon: Lexicon, budget: Budget) -> Content:
            batch = choices.make(lexicon, budget, count)
            return tuple(made_printout(lexicon, made) for made in batch.puzzles), batch.reason or ""

        self.fetch(work, "Making puzzles…")


def _saved_count(saved: object) -> int:
    return min(max(exactly(int)(saved), 1), _MOST_ON_A_WORKSHEET)


def show_worksheet(workspace: Workspace, parent: QWidget | None) -> WorksheetDialog:
    dialog = WorksheetDialog(workspace, parent)
    dialog.open()
    return dialog
