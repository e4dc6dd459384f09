"""The row where a puzzle is set: its ends, its length and its rules."""

import time
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QWidget

from ...engine import BadInput, Rules
from ...engine.ladder.puzzle import split_words
from ...engine.limits import MAX_STEPS
from ...engine.words.letters import capitals, fold
from ..widgets.controls import (
    STRETCH,
    WordField,
    button,
    chooser,
    clear_layout,
    column,
    holder,
    label,
    row,
    show_text,
)
from .rules_popup import RulesPopup, active_rules, chip_text
from .sheet import Mode, Sheet

_SECONDS_PER_DIGIT = 0.8


class EndField(WordField):
    puzzle_pasted = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setMinimumWidth(110)
        self.setMaximumWidth(170)
        self.textEdited.connect(self._notice_paste)

    def word(self) -> str:
        return fold(self.text().strip())

    def _notice_paste(self, text: str) -> None:
        """By its result, so that the menu's paste counts as well as the keyboard's."""
        if len(split_words(text)) > 1:
            pasted = QGuiApplication.clipboard().text()
            words = split_words(capitals(pasted))
            if len(words) > 1 and all(word in text for word in words):
                self.puzzle_pasted.emit(pasted)

    def _needs(self, press: QKeyEvent) -> bool:
        """Once its word has been used, Undo is for the board rather than for this field."""
        keys = QKeySequence.StandardKey
        if press.matches(keys.Undo) or press.matches(keys.Redo):
            return self.isModified()
        return super()._needs(press)


class _NumberKeys(QObject):
    """Typing 4 in the chooser means 4. Qt's own search would go on from 5 to 40."""

    def __init__(self, box: QComboBox) -> None:
        super().__init__(box)
        self._box, self._digits, self._last_key = box, "", 0.0
        box.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if not (digit := event.text()).isdecimal():
            return False
        goes_on = len(self._digits) == 1 and time.monotonic() - self._last_key < _SECONDS_PER_DIGIT
        self._digits, self._last_key = self._digits * goes_on + digit, time.monotonic()
        self._box.activated.emit(self._box.findText(str(int(self._digits))))
        return True


class PuzzleBar(QWidget):
    rules_chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._rules = Rules()
        self.start, self.end = EndField("From"), EndField("To")
        self.swap = button("↔", role="square", name="Swap the ends")
        self.swap.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from one word to the other
        self.between = chooser("Words between", ["Fewest", *map(str, range(MAX_STEPS))])
        self.between.setFixedWidth(96)
        _NumberKeys(self.between)
        self.rules_button = button("Rules", self.open_rules, "dropdown")
        self.rules_button.setAccessibleName("House rules")
        self.by_hand = button("Solve by hand")
        self.go = button("Go!", role="primary")
        self.go.setFixedWidth(84)
        self.error = label(role="error", wrap=True)
        self.chips = row(spacing=6)
        self._chip_row = holder(row(self.chips, STRETCH))
        controls = row(
            label("From"), self.start, self.swap, label("To"), self.end, 8,
            label("Words between"), self.between, self.rules_button, STRETCH, self.by_hand, self.go,
        )  # fmt: skip
        for field in self.start, self.end:
            controls.setStretchFactor(field, 10)
            field.textEdited.connect(self.clear_error)
        self.setLayout(column(controls, self.error, self._chip_row))
        self.error.hide()
        self._chip_row.hide()

    @cached_property
    def popup(self) -> RulesPopup:
        popup = RulesPopup(self)
        popup.chosen.connect(self.rules_chosen)
        popup.refused.connect(self.show_error)
        return popup

    def ends(self) -> tuple[str, str]:
        return self.start.word(), self.end.word()

    def open_rules(self) -> None:
        self.popup.open_under(self.rules_button, self._rules)

    def show_ends(self, start: str, end: str) -> None:
        for field, word in (self.start, start), (self.end, end):
            if field.word() != word:
                field.setText(capitals(word))

    def show_sheet(self, sheet: Sheet) -> None:
        self.show_ends(sheet.start, sheet.end)
        self.between.setCurrentIndex(0 if sheet.rungs is None else len(sheet.rungs) + 1)
        self.show_mode(sheet.mode)
        self.clear_error()
        if sheet.rules != self._rules:
            self._rules = sheet.rules
            self._show_chips()

    def show_mode(self, mode: Mode) -> None:
        self.by_hand.setText("Stop solving" if mode is Mode.BY_HAND else "Solve by hand")
        self.go.setVisible(mode is not Mode.BY_HAND)

    def _show_chips(self) -> None:
        clear_layout(self.chips)
        for name, without in active_rules(self._rules):
            chip = button(chip_text(name), role="chip", name=f"{name}: remove this rule")
            chip.clicked.connect(lambda _=False, rules=without: self.rules_chosen.emit(rules))
            self.chips.addWidget(chip)
        self._chip_row.setVisible(self.chips.count() > 0)

    def show_error(self, error: BadInput) -> None:
        text = str(error)
        if error.field in ("start", "end"):
            field = self.start if error.field == "start" else self.end
            field.set_invalid(True)
            field.setFocus()
            if not field.word():
                text = f"Type a word to {'start from' if field is self.start else 'end on'}."
        elif error.field in ("via", "avoid"):
            text = f"In the rules: {text}"
        show_text(self.error, text)

    def clear_error(self) -> None:
        self.error.hide()
        for field in self.start, self.end:
            field.set_invalid(False)
