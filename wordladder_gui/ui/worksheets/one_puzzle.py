"""Prints the puzzle on the board: blank, unless more is asked for."""

from dataclasses import asdict, replace

from PySide6.QtWidgets import QWidget

from ...engine.ladder.pattern import Pattern
from ...engine.ladder.puzzle import Ladder
from ...engine.maker.printout import Printout, solved_printout
from ...engine.maker.worksheet import Options, Sheet, usual_title
from ...engine.play.attempt import Attempt
from ...engine.play.chopping import ChopAttempt
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, chooser, column, label
from .options_form import usual_options
from .sheet_dialog import SheetDialog

_OPTIONS = "print_options"
_BLANK, _GUESSES, _ANSWER = "The blank puzzle", "With my guesses", "With the answer filled in"


class OnePuzzleDialog(SheetDialog):
    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget | None,
        attempt: Attempt | ChopAttempt,
        shown: Ladder | None = None,
    ) -> None:
        """`shown` is the ladder on the board."""
        super().__init__(workspace, parent, "Print this puzzle")
        self._attempt = attempt
        self._printout: Printout | None = None
        self.showing = chooser(
            "What to print", [_BLANK, *[_GUESSES] * attempt.has_guesses, _ANSWER]
        )
        self.form.show_options(usual_options(workspace.settings, _OPTIONS, Options(answers=False)))
        self.form.ticks["answers"].setChecked(False)
        self.form.ticks["answers"].setText("The answer on a page of its own")
        self.controls.addLayout(
            column(
                label("Print this puzzle", "title"),
                4,
                self.title,
                self.showing,
                4,
                self.form,
                STRETCH,
            )
        )
        for signal in self.title.textChanged, self.showing.currentIndexChanged, self.form.changed:
            signal.connect(self._changed)
        puzzle = attempt.puzzle
        workspace.run(
            "print content",
            lambda lexicon, budget: solved_printout(lexicon, puzzle, budget, shown),
            self._solved,
            label="",
            on_bad_input=lambda error: self.tell(str(error), False),
        )
        self.finished.connect(lambda: workspace.cancel("print content"))
        self.title.setFocus()

    def pictured(self) -> Printout | None:
        printout, attempt, wanted = self._printout, self._attempt, self.showing.currentText()
        if printout is None:
            return None
        title = self.title.text() if self.title.text() != usual_title(1) else ""
        printout = replace(printout, puzzle=replace(printout.puzzle, title=title))
        if wanted == _GUESSES and isinstance(attempt, Attempt):
            if len(attempt.rows) != len(printout.answer):  # a board of any length has its own
                printout = replace(printout, puzzle=replace(attempt.grid, title=title))
            return printout.filled_in(attempt.rows)
        if wanted == _GUESSES and isinstance(attempt, ChopAttempt):
            return printout.filled_in(
                [*map(Pattern, attempt.path), *printout.puzzle.rows[len(attempt.path) :]]
            )
        return printout.filled_in() if wanted == _ANSWER else printout

    def _solved(self, printout: Printout) -> None:
        self._printout, title = printout, printout.puzzle.title
        self.title.setText(self.title.text() or title[:1].upper() + title[1:] or usual_title(1))
        self.title.selectAll()
        self._changed()

    def _changed(self) -> None:
        options = self.form.options()
        self.workspace.settings.write(_OPTIONS, asdict(options))
        if printout := self.pictured():
            self.show_sheet(Sheet((printout,), self.title.text(), options))
