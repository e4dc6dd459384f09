"""The editor's line that says how the text on one row has been read."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ...engine.games.ladder.attempt import Attempt
from ...engine.graph.instructions import speaks_of_a_step
from ...engine.ladder.check import as_clause
from ..widgets.controls import button, label, row


class StepLine(QWidget):
    """It keeps its room while it is empty, so that the board stays still as a clue is typed."""

    def __init__(self, make_text: Callable[[], None]) -> None:
        super().__init__()
        self.rule, self.plain = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.as_text = button("Treat as plain text", make_text, "link")
        layout = row()
        for each in self.rule, self.plain:
            layout.addWidget(each, 1)
        layout.addWidget(self.as_text)
        self.setLayout(layout)
        self.setMinimumHeight(self.as_text.sizeHint().height())

    def show_row(self, attempt: Attempt, number: int) -> None:
        puzzle, name = attempt.puzzle, attempt.name_of(number)
        text = puzzle.clues[number] if puzzle.steps and number < len(puzzle.clues) else ""
        clueing = puzzle.clueing
        is_loose = text in clueing.loose_texts and number in clueing.loose_rows
        if is_loose:
            rule, name = clueing.loose_steps[clueing.loose_texts.index(text)], "this clue’s word"
        else:
            rule = puzzle.step_into(number)
        is_read = bool(rule and (is_loose or clueing.step_into(number)))
        is_plain = not is_read and speaks_of_a_step(text)
        if rule:
            source = "Rule" if is_read else "Going by the lengths, the rule"
            self.rule.setText(f"{source} for {name}: {as_clause(rule)}.")
        self.plain.setText(f"The text for {name} is plain text, and sets no rule.")
        self.rule.setVisible(bool(rule) and not is_plain)
        self.plain.setVisible(is_plain)
        self.as_text.setVisible(is_read)
        self.setVisible(bool(puzzle.clues or puzzle.ruling))
