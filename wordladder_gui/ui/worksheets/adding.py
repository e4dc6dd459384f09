"""The forms that make puzzles for a worksheet."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QFileDialog, QPlainTextEdit, QSpinBox, QWidget

from ...engine.budget import Budget
from ...engine.graph.steps import CHANGE_ONLY, Move
from ...engine.limits import MAX_PASTED_BYTES, BadInput
from ...engine.maker.printout import Printout, made_printout
from ...engine.maker.recipe import Recipe
from ...engine.maker.spellings import MOST_SPELLINGS, from_spellings, typed_spellings
from ...engine.maker.worksheet import MOST_ON_A_WORKSHEET, Sheet
from ...engine.words.lexicon import Lexicon
from ...engine.words.wordfile import read_word_file
from ..shell.puzzle_choices import ChoicesForm
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, card, column, label, named, row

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
            column(label("Add new puzzles", "heading"), self.form, self._foot, STRETCH, spacing=10)
        )
        self.setFocusProxy(self.form.flavour)

    def maker(self) -> Maker:
        recipe, count = self.form.choices(), self.count.value()
        self._workspace.settings.write(_RECIPE, recipe)
        return lambda sheet, lexicon, budget: sheet.more(lexicon, recipe, count, budget)


class SpellingsForm(_AddForm):
    refused = Signal(str)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.words = named(
            QPlainTextEdit(workspace.settings.read(_SPELLINGS, ""), tabChangesFocus=True),
            "Spellings",
        )
        self.words.setPlaceholderText("Type or paste the words, in lines or with commas")
        self.words.textChanged.connect(
            lambda: workspace.settings.write(
                _SPELLINGS, self.words.toPlainText()[:MAX_PASTED_BYTES]
            )
        )
        self.rearranges = QCheckBox("Steps may rearrange too, which holds more words")
        heading = row(
            label("Add from a spelling list", "heading"),
            STRETCH,
            button("Choose a file…", self._choose, "link"),
        )
        about = label(
            "Each puzzle holds at least one, joined by everyday words.", "muted", wrap=True
        )
        self.setLayout(
            column(
                heading,
                about,
                card(column(self.words, margins=(6,) * 4)),
                self.rearranges,
                self._foot,
                spacing=10,
            )
        )
        self.setFocusProxy(self.words)

    def maker(self) -> Maker:
        text, count = self.words.toPlainText(), self.count.value()

        moves = frozenset({Move.CHANGE_REARRANGE}) if self.rearranges.isChecked() else CHANGE_ONLY

        def make(sheet: Sheet, lexicon: Lexicon, budget: Budget) -> tuple[list[Printout], str]:
            words = [*map(lexicon.spell, typed_spellings(text))]
            had = [each.answer for each in sheet.printouts if each.answer]
            batch, notes = from_spellings(
                lexicon, words, count=count, moves=moves, besides=had, budget=budget
            )
            printouts = [
                replace(each, spellings=(*filter(words.__contains__, each.answer),))
                for each in map(made_printout, batch.puzzles)
            ]
            if moves == CHANGE_ONLY and notes and notes[0].startswith("No ladder"):
                notes.append("Steps that rearrange may hold more.")
            return printouts, " ".join(filter(None, [batch.reason, *notes]))

        return make

    def _choose(self) -> None:
        picker = QFileDialog(self, "Choose a spelling list")
        picker.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        picker.setFileMode(QFileDialog.FileMode.ExistingFile)
        picker.fileSelected.connect(self._read)
        picker.open()

    def _read(self, path: str) -> None:
        def work(budget: Budget) -> str:
            words = read_word_file(path, budget=budget).words
            if len(words) > MOST_SPELLINGS:
                raise BadInput(
                    f"That file has {len(words):,} words, and a spelling list at most "
                    f"{MOST_SPELLINGS}."
                )
            return "\n".join(words)

        self._workspace.jobs.run(
            ADDING,
            work,
            self.words.setPlainText,
            label="",
            on_bad_input=lambda error: self.refused.emit(str(error)),
        )
