"""The controls for how puzzles are set out on the page."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ...engine.limits import MAX_CLUE_LENGTH
from ...engine.sheets.worksheet import Options, OurClues
from ...library.settings import Settings
from ..widgets.controls import chooser, column, label, row
from ..widgets.fields import Field
from ..widgets.scale import scaled
from .print_dialog import paper_chooser, usual_paper

_TICKS = {
    "name_line": "Name and Date line",
    "word_bank": "Word bank",
    "first_word_only": "First word only",
    "from_bottom": "Climb from the bottom",
    "large_print": "Large print",
    "lower_case": "Lower case",
    "has_instructions": "Instructions",
    "answers": "Answers on a page of their own",
}
_CLUES = {
    OurClues.NONE: "Only a puzzle’s own",
    OurClues.IN_ORDER: "For every row, in order",
    OurClues.JUMBLED: "For every row, jumbled",
}


def usual_options(settings: Settings, key: str, usual: Options) -> Options:
    return replace(settings.read(key, usual), paper=usual_paper(settings))


class OptionsForm(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.clues, self.paper = chooser("Clues", _CLUES.values()), paper_chooser(settings)
        self._shown, self._is_lower_case = Options(), False
        self.ticks = {name: QCheckBox(text) for name, text in _TICKS.items()}
        self.instructions = Field("Your own instructions", "Written for you, or type yours")
        self.instructions.setMaxLength(MAX_CLUE_LENGTH)
        grid = QGridLayout()
        scaled(grid.setSpacing, 4)
        *pairs, has_instructions, answers = self.ticks.values()
        for number, tick in enumerate(pairs):
            grid.addWidget(tick, *divmod(number, 2))
        choosers = row(
            column(label("Clues"), self.clues, spacing=4),
            column(label("Paper"), self.paper, spacing=4),
        )
        choosers.setStretch(0, 1)
        self.setLayout(column(choosers, grid, row(has_instructions, self.instructions), answers))
        for tick in self.ticks.values():
            tick.clicked.connect(self._changed)
        for signal in self.clues.activated, self.paper.activated, self.instructions.textEdited:
            signal.connect(self._changed)

    def show_options(self, options: Options, is_lower_case: bool = False) -> None:
        """`is_lower_case` is what to show where the options leave that open."""
        self._shown, self._is_lower_case = options, is_lower_case
        for name, tick in self.ticks.items():
            value = getattr(options, name)
            tick.setChecked(is_lower_case if value is None else value)
        self.clues.setCurrentIndex([*_CLUES].index(options.clues))
        self.paper.setCurrentIndex(self.paper.findData(options.paper))
        if self.instructions.text() != options.instructions:
            self.instructions.setText(options.instructions)
        self.instructions.setEnabled(options.has_instructions)

    def options(self) -> Options:
        ticks: dict[str, Any] = {name: tick.isChecked() for name, tick in self.ticks.items()}
        if self._shown.lower_case is None and ticks["lower_case"] == self._is_lower_case:
            ticks["lower_case"] = None
        clues = [*_CLUES][self.clues.currentIndex()]
        paper, instructions = self.paper.currentData(), self.instructions.text()
        return replace(self._shown, paper=paper, instructions=instructions, clues=clues, **ticks)

    def _changed(self) -> None:
        self.instructions.setEnabled(self.ticks["has_instructions"].isChecked())
        self.changed.emit()
