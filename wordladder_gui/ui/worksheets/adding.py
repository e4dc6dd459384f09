"""The forms that make puzzles for a worksheet."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QSpinBox, QWidget

from ...engine.budget import Budget
from ...engine.limits import MAX_PASTED_BYTES, BadInput
from ...engine.maker.recipe import Recipe
from ...engine.maker.school.spellings import MOST_SPELLINGS
from ...engine.sheets.printout import Printout
from ...engine.sheets.spellings import spelling_printouts
from ...engine.sheets.worksheet import MOST_ON_A_WORKSHEET, Sheet
from ...engine.words.lexicon import Lexicon
from ...engine.words.wordfile import WordFile, read_spellings
from ..shell.puzzle_choices import ChoicesForm
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Growing, button, column, label, named, row
from ..widgets.dialog import file_picker
from ..widgets.reflow import fitted

_RECIPE, _COUNT, _SPELLINGS = "maker_worksheet_choices", "maker_worksheet_count", "spellings"
_USUAL_COUNT = 6
ADDING = "worksheet puzzles"

Maker = Callable[[Sheet, Lexicon, Budget], tuple[list[Printout], str]]
"""Gives puzzles to add, and anything to say about them."""


class _AddForm(QWidget):
    asked = Signal(object)
    """A Maker."""
    cancelled = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.count = named(QSpinBox(minimum=1, maximum=MOST_ON_A_WORKSHEET), "Number of puzzles")
        self.count.setValue(workspace.settings.read(_COUNT, _USUAL_COUNT))
        self.count.valueChanged.connect(lambda count: workspace.settings.write(_COUNT, count))
        self.add = button("Add", lambda: self.asked.emit(self.maker()), "primary")
        self._foot = row(
            label("Puzzles"), self.count, STRETCH, button("Back", self.cancelled.emit), self.add
        )

    def maker(self) -> Maker:
        raise NotImplementedError


class NewPuzzlesForm(_AddForm):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.form = ChoicesForm(workspace.settings.read(_RECIPE, Recipe()))
        self.setLayout(
            column(
                label("Add new puzzles", "heading"),
                Growing(fitted(column(self.form), "Choices"), 1000),
                self._foot,
                STRETCH,
                spacing=10,
            )
        )
        self.setFocusProxy(self.form.flavour)

    def maker(self) -> Maker:
        recipe, count = self.form.choices(), self.count.value()
        self._workspace.settings.write(_RECIPE, recipe)
        return lambda sheet, lexicon, budget: sheet.more(lexicon, recipe, count, budget)


class SpellingsForm(_AddForm):
    refused = Signal(str)
    edited = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.words = named(QPlainTextEdit(tabChangesFocus=True), "Spellings")
        self.words.setPlaceholderText("Type or paste the words, in lines or with commas")
        self.words.textChanged.connect(self._typed)
        self.mixed = QCheckBox("Mixed steps, with clues and instructions")
        self.mixed.setChecked(True)
        heading = row(
            label("Add from a spelling list", "heading"),
            STRETCH,
            button("Choose a file…", self._choose, "link"),
        )
        about = label("Each puzzle has the pupil write at least one.", "muted", wrap=True)
        self.setLayout(
            column(
                heading,
                about,
                self.words,
                self.mixed,
                self._foot,
                spacing=10,
            )
        )
        self.setFocusProxy(self.words)

    def last_typed(self) -> str:
        """Return the list that a new sheet starts with."""
        return self._workspace.settings.read(_SPELLINGS, "")

    def show_list(self, text: str) -> None:
        if text != self._text():
            with QSignalBlocker(self.words):
                self.words.setPlainText(text)

    def _text(self) -> str:
        return self.words.toPlainText()[:MAX_PASTED_BYTES]

    def _typed(self) -> None:
        self._workspace.settings.write(_SPELLINGS, self._text())
        self.edited.emit(self._text())

    def maker(self) -> Maker:
        text, count = self.words.toPlainText(), self.count.value()
        mixed = self.mixed.isChecked()

        def make(sheet: Sheet, lexicon: Lexicon, budget: Budget) -> tuple[list[Printout], str]:
            if not text.strip():
                raise BadInput("Type or paste some spellings first.", "spellings")
            file = read_spellings(text, budget)
            had = [each.answer for each in sheet.printouts if each.answer]
            printouts, (batch, _, notes) = spelling_printouts(
                lexicon, file, count=count, mixed=mixed, age=sheet.age, besides=had, budget=budget
            )
            return printouts, " ".join(filter(None, [*_doubts(file), batch.reason, *notes]))

        return make

    def _choose(self) -> None:
        picker = file_picker(self, "Choose a spelling list")
        picker.fileSelected.connect(self._read)
        picker.open()

    def _read(self, path: str) -> None:
        def work(budget: Budget) -> WordFile:
            file = read_spellings(Path(path), budget)
            if len(file.words) > MOST_SPELLINGS:
                raise BadInput(
                    f"That file has {len(file.words):,} words, and a spelling list at most "
                    f"{MOST_SPELLINGS}."
                )
            return file

        def show(file: WordFile) -> None:
            self.words.setPlainText(file.as_text())
            if doubts := _doubts(file):
                self.refused.emit(" ".join(doubts))

        self._workspace.jobs.run(
            ADDING, work, show, label="", on_bad_input=lambda error: self.refused.emit(str(error))
        )


def _doubts(file: WordFile) -> list[str]:
    return [*(f"Skipped {each}." for each in file.skipped), *file.notices]
