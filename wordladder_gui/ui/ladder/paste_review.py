"""Reads a pasted puzzle on a worker. If the reader is not sure, the user checks it first."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...engine import BadInput, Budget, Puzzle, Rules
from ...engine.games.ladder.attempt import Attempt
from ...engine.ladder.reading.parts import MarkedLine, Part, Parts
from ...engine.ladder.reading.writing import features
from ..board.view import Board
from ..jobs.pool import Jobs
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    Growing,
    button,
    card,
    column,
    label,
    row,
    show_text,
)
from ..widgets.dialog import Dialog
from ..widgets.reflow import Stacking
from .pasted_lines import PastedLines
from .rows import WordNotes, attempt_rows
from .rule_chips import active_rules

_JOB = "paste"
_MOST_NOTES = 3
_HOW = "Click a line to change its part, or press W, B, C, R or I."


class Pasted(NamedTuple):
    puzzle: Puzzle
    notes: list[str]
    lines: list[MarkedLine]
    sure: bool

    @property
    def summary(self) -> str:
        read_as = f"Read as {self.puzzle.heading}: {', '.join(features(self.puzzle))}."
        return " ".join([read_as, *self.notes])


def _read(text: str, rules: Rules, parts: Parts) -> Pasted:
    from ...engine.ladder.reading.pasted import read_pasted  # It is slow to load.

    reading = read_pasted(text, parts)
    puzzle = reading.puzzle(rules)
    return Pasted(puzzle, reading.notes, [*reading.lines.values()], reading.sure)


def paste_puzzle(
    workspace: Workspace,
    parent: QWidget,
    text: str,
    rules: Rules,
    on_read: Callable[[tuple[Puzzle, str]], object],
    on_refused: Callable[[BadInput], object],
) -> None:
    """Call `on_read` with the puzzle and a line about it, unless the user cancels.

    Text that is a drop puzzle goes to the form for those.
    """
    jobs = workspace.jobs

    def read(_: Budget) -> Pasted | None:
        from ...engine.games.drop.reading import is_a_drop_puzzle

        return None if is_a_drop_puzzle(text) else _read(text, rules, {})

    def done(pasted: Pasted | None) -> None:
        if pasted is None:
            workspace.drop_requested.emit(text)
            return
        if pasted.sure:
            on_read((pasted.puzzle, pasted.summary))
            return
        review = PasteReview(jobs, parent, pasted, lambda parts: _read(text, rules, parts))
        review.accepted.connect(lambda: on_read((review.pasted.puzzle, review.pasted.summary)))
        review.open()

    jobs.run(_JOB, read, done, label="Reading…", on_bad_input=on_refused)


class PasteReview(Dialog):
    """Shows the text beside the grid that was made from it."""

    def __init__(
        self, jobs: Jobs, parent: QWidget, pasted: Pasted, read: Callable[[Parts], Pasted]
    ) -> None:
        super().__init__(parent, "Check the pasted puzzle", 980, 560)
        self._jobs, self._read, self.pasted = jobs, read, pasted
        self._parts: dict[int, Part] = {}
        self._awaits_reading = False
        """Enter was pressed before the last change had been read."""
        self.lines = PastedLines()
        self.lines.part_chosen.connect(self._choose)
        self.heading = label(role="heading", wrap=True)
        self.about = label(role="muted", wrap=True)
        self.board = Board()
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.notes = Banner("warning")
        self.use = button("Use this puzzle  ↵", self.accept, "primary")
        text = column(
            column(
                label("What you pasted", "heading"),
                label(_HOW, "muted", wrap=True),
                spacing=3,
                margins=(8, 0, 8, 0),
            ),
            Growing(self.lines),
            spacing=10,
            margins=(10, 14, 10, 10),
        )
        grid = column(
            column(self.heading, self.about, spacing=3),
            Growing(self.board),
            spacing=10,
            margins=(18, 14, 14, 10),
        )
        self.arrange(
            label("Is this the puzzle?", "title"),
            Growing(Stacking(Growing(card(text)), Growing(card(grid)), spacing=12)),
            self.notes,
            foot=row(STRETCH, button("Cancel", self.reject), self.use),
        )
        self._show(pasted)
        self.lines.setFocus()

    def _choose(self, number: int, part: Part) -> None:
        self._parts[number] = part
        self._awaits_reading = False
        self._show_lines()
        parts = dict(self._parts)
        self._jobs.run(
            _JOB,
            lambda _: self._read(parts),
            self._show,
            label="",
            on_bad_input=self._show_refusal,
            on_stopped=lambda: self._show_refusal(BadInput("Those parts could not be read.")),
        )

    def _show_lines(self) -> None:
        self.lines.show_lines(
            line._replace(part=self._parts.get(line.number, line.part))
            for line in self.pasted.lines
        )

    def _show(self, pasted: Pasted) -> None:
        self.pasted, puzzle = pasted, pasted.puzzle
        self._show_lines()
        self.heading.setText(puzzle.heading)
        about = ", ".join(features(puzzle)).capitalize()
        rules = "; ".join(name for name, _ in active_rules(puzzle.rules))
        show_text(self.about, f"{about}: {rules}" if rules else about)
        # Jumbled clues are shown in their printed order.
        attempt = Attempt.begin(replace(puzzle, jumbled=False))
        self.board.show_rows((*attempt_rows(attempt, {}, WordNotes()),))
        unshown = len(pasted.notes) - _MOST_NOTES
        more = [f"And {unshown} more."] if unshown > 0 else []
        notes = " ".join([*pasted.notes[:_MOST_NOTES], *more])
        tone = "good" if pasted.sure else "warning"
        self.notes.say(notes or "Every line is accounted for.", tone=tone)
        self.use.setEnabled(True)
        if self._awaits_reading:
            self.accept()

    def _show_refusal(self, error: BadInput) -> None:
        self.heading.setText("No puzzle yet")
        show_text(self.about, "Change another line, or change this one back.")
        self.board.show_rows(())
        self.notes.say(str(error), tone="warning")
        self.use.setEnabled(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept()
        else:
            super().keyPressEvent(event)

    def accept(self) -> None:
        self._awaits_reading = self._jobs.is_running(_JOB)
        if self.use.isEnabled() and not self._awaits_reading:
            super().accept()

    def done(self, result: int) -> None:
        self._jobs.cancel(_JOB)
        super().done(result)
