"""Prints the puzzle on the board: blank, unless more is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from ...engine.budget import Budget
from ...engine.games.game import Answer, AnyAttempt
from ...engine.sheets.printout import Printout, printout_of, solved_printout
from ...engine.sheets.worksheet import Options, Sheet, usual_title
from ...engine.words.lexicon import Lexicon
from ...playing.in_play import PuzzleInPlay
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, Growing, chooser, column, label
from ..widgets.reflow import Overflow
from .options_form import usual_options
from .sheet_dialog import SheetDialog

_OPTIONS = "print_options"
_BLANK, _GUESSES, _ANSWER = "The blank puzzle", "With my guesses", "With the answer filled in"


class OnePuzzleDialog(SheetDialog):
    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget | None,
        play: PuzzleInPlay[Any, Any],
        chosen: AnyAttempt | None = None,
    ) -> None:
        """`chosen` is the puzzle filled in with an answer that the user has picked."""
        super().__init__(workspace, parent, "Print this puzzle")
        attempt = self._attempt = play.attempt
        self._play, is_ladder = play, play.kind == "ladder"
        self._printouts: tuple[Printout, Printout] | None = None
        """The puzzle at its usual length, and with the answer that suits the board."""
        self._note_look: Callable[[], None] = lambda: None
        self.showing = chooser(
            "What to print", [_BLANK, *[_GUESSES] * attempt.has_guesses, _ANSWER]
        )
        # Whatever was ticked last time, it opens with nothing given away.
        usual = usual_options(workspace.settings, _OPTIONS, Options())
        self.form.show_options(replace(usual, answers=False, word_bank=False))
        for name in "first_word_only", "from_bottom":
            self.form.ticks[name].setEnabled(is_ladder)
        self.form.ticks["answers"].setText("The answer on a page of its own")
        self.controls.addLayout(
            column(
                label("Print this puzzle", "title"),
                4,
                self.title,
                self.showing,
                4,
                Growing(Overflow(column(self.form, STRETCH))),
            )
        )
        for signal in self.title.textChanged, self.showing.currentIndexChanged, self.form.changed:
            signal.connect(self._changed)

        def prepare(lexicon: Lexicon, answer: Answer, budget: Budget) -> tuple[Printout, Printout]:
            own = printout_of(attempt, answer)
            if chosen or not attempt.has_work:
                return own, own
            return solved_printout(lexicon, attempt.puzzle, budget.fresh()), own

        play.reveal(
            prepare, self._solved, partial(self.tell, is_good=False), board=chosen, purpose="print"
        )
        self.finished.connect(lambda: play.stop_revealing("print"))
        self.title.setFocus()

    def note_look(self, printouts: Sequence[Printout]) -> None:
        note_look, self._note_look = self._note_look, lambda: None
        note_look()

    def pictured(self, *, is_answer: bool = False) -> Printout | None:
        if self._printouts is None:
            return None
        wanted = self.showing.currentText()
        has_key = is_answer or wanted == _ANSWER or self.form.options().shows_answers
        printout = self._printouts[has_key]
        if wanted == _GUESSES and not is_answer:
            rows = self._play.game.rows(self._attempt, printout.answer)
            if len(rows.board.rows) != len(printout.answer):  # a board of any length has its own
                printout = replace(printout, puzzle=rows.board)
            printout = printout.filled_in(rows.entries)
        elif wanted == _ANSWER:
            printout = printout.filled_in()
        title = self.title.text() if self.title.text() != usual_title(1, printout) else ""
        return replace(printout, puzzle=replace(printout.puzzle, title=title))

    def _solved(self, printouts: tuple[Printout, Printout], note_look: Callable[[], None]) -> None:
        self._printouts, self._note_look, title = printouts, note_look, printouts[0].puzzle.title
        title = title[:1].upper() + title[1:] or usual_title(1, printouts[0])
        self.title.setText(self.title.text() or title)
        self.title.selectAll()
        self.form.show_options(self.form.options(), Sheet(printouts[:1]).is_lower_case)
        self._changed()

    def _changed(self) -> None:
        options = self.form.options()
        self.workspace.settings.write(_OPTIONS, options)
        if printout := self.pictured():
            if self.showing.currentText() == _ANSWER:
                self.note_look([printout])
            sheet = Sheet((printout,), self.title.text(), options)
            if sheet.gives_clues and not any(printout.puzzle.clues):
                self._play.note_help()
            self.show_sheet(sheet)
