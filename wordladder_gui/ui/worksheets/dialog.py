"""A worksheet of new puzzles, which stay until others are asked for."""

from collections.abc import Sequence
from dataclasses import asdict
from functools import partial

from PySide6.QtWidgets import QMenu, QSpinBox, QWidget

from ...engine import Budget, Lexicon
from ...engine.maker.made import MadePuzzle
from ...engine.maker.printout import made_printout
from ...engine.maker.worksheet import revised
from ...library.documents import as_number, as_text
from ...library.records import Worksheet
from ...printing.sheet import usual_title
from ..shell.puzzle_choices import ChoicesForm, remembered_recipe
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, label, row, rule
from .sheet_dialog import Content, SheetDialog

_Puzzles = tuple[MadePuzzle, ...]
_USUAL_COUNT = 12
_MOST_ON_A_WORKSHEET = 100
_CHOICES, _COUNT = "maker_worksheet_choices", "maker_worksheet_count"
_TITLE = "maker_worksheet_title"


class WorksheetDialog(SheetDialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None) -> None:
        settings = workspace.settings
        form = ChoicesForm(remembered_recipe(settings, _CHOICES))
        form.flavour.setEnabled(False)
        count = QSpinBox(minimum=1, maximum=_MOST_ON_A_WORKSHEET)
        count.setAccessibleName("Number of puzzles")
        count.setFixedWidth(80)
        count.setValue(settings.read(_COUNT, _saved_count, _USUAL_COUNT))
        replace = button("Replace", role="menu", name="Replace one puzzle, or all of them")
        how_many = row(label("Puzzles"), count, STRETCH, replace, spacing=10)
        title = settings.read(_TITLE, as_text, usual_title(_USUAL_COUNT))
        super().__init__(workspace, parent, "Worksheet", title, form, how_many, rule())
        self.form, self.count = form, count
        # By kind, so that a look at another length or difficulty loses nothing.
        self._kept = {sheet.id: sheet.puzzles for sheet in workspace.library.worksheets()}
        self._turned_down: dict[str, set[MadePuzzle]] = {}
        self.replace_menu = QMenu(self)
        self.replace_menu.aboutToShow.connect(self._fill_replace_menu)
        replace.setMenu(self.replace_menu)
        for changed in form.changed, count.valueChanged:
            changed.connect(lambda: self._revise())
        self.title.textChanged.connect(self._keep)
        form.take_focus()
        self._revise()

    def _kind(self) -> str:
        choices = self.form.choices()
        return f"{self.workspace.list_id} {choices.length} {choices.difficulty or choices.steps}"

    def _fill_replace_menu(self) -> None:
        menu, shown = self.replace_menu, self._kept.get(self._kind(), ())[: len(self.printouts)]
        menu.clear()
        menu.addAction("All of them", partial(self._revise, shown)).setEnabled(bool(shown))
        menu.addSeparator()
        for number, (made, printout) in enumerate(zip(shown, self.printouts, strict=True), 1):
            menu.addAction(f"{number}. {printout.puzzle.heading}", partial(self._revise, [made]))

    def _revise(self, unwanted: Sequence[MadePuzzle] = ()) -> None:
        choices, count, kind = self.form.choices(), self.count.value(), self._kind()
        self.workspace.settings.write(_CHOICES, asdict(choices))
        self.workspace.settings.write(_COUNT, count)
        before = self._kept.get(kind, ())
        turned_down = self._turned_down.setdefault(kind, set())
        avoided = turned_down.difference(before).union(unwanted)
        turned_down.update(unwanted)

        def work(lexicon: Lexicon, budget: Budget) -> tuple[_Puzzles, Content]:
            make = partial(choices.make, lexicon, budget)
            puzzles, reason = revised(lexicon, before, count, avoided, make)
            printouts = tuple(made_printout(lexicon, made) for made in puzzles[:count])
            return puzzles, Content(printouts, reason)

        def show(result: tuple[_Puzzles, Content]) -> None:
            self._kept[kind] = result[0]
            self._keep()
            self.show_content(result[1])

        self.fetch(work, "Making puzzles…", show)

    def _keep(self) -> None:
        kind, title = self._kind(), self.title.text()
        self.workspace.settings.write(_TITLE, title)
        if puzzles := self._kept.get(kind):
            self.workspace.library.keep_worksheet(
                Worksheet(kind, title, puzzles, self.count.value())
            )


def _saved_count(saved: object) -> int:
    return min(max(as_number(saved), 1), _MOST_ON_A_WORKSHEET)


def show_worksheet(workspace: Workspace, parent: QWidget | None) -> WorksheetDialog:
    dialog = WorksheetDialog(workspace, parent)
    dialog.open()
    return dialog
