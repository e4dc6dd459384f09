"""The row where a puzzle is set: its ends, its length and its rules."""

import time
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QComboBox, QPushButton, QWidget

from ...engine import BadInput, Rules
from ...engine.games.ladder.setup import Setup
from ...engine.ladder.reading.words import split_words
from ...engine.limits import MAX_STEPS
from ...engine.words.letters import capitals
from ..widgets.controls import (
    STRETCH,
    Growing,
    button,
    chooser,
    clear_layout,
    column,
    holder,
    label,
    restyle,
    row,
    show_text,
)
from ..widgets.fields import BoardField, WordField
from ..widgets.reflow import Stacking, Toolbar
from ..widgets.scale import px, scaled
from .controller import View
from .rule_chips import active_rules, chip_text

if TYPE_CHECKING:
    from .rules_popup import RulesPopup

_SECONDS_PER_DIGIT = 0.8
_ROUND_THE_TEXT = 42


class EndField(WordField, BoardField):
    typed = Signal()
    puzzle_pasted = Signal(str)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        scaled(self.setMinimumWidth, 76)
        scaled(self.setMaximumWidth, 140)
        self.textEdited.connect(self._notice_paste)

    def word(self) -> str:
        return self.typed_text().strip()

    def _notice_paste(self, text: str) -> None:
        """Tell a paste from typing by its result, so that the menu's paste counts too."""
        if len(split_words(text)) > 1:
            pasted = QGuiApplication.clipboard().text()
            words = split_words(capitals(pasted))
            if len(words) > 1 and all(word in text for word in words):
                self.puzzle_pasted.emit(pasted)
                return
        self.typed.emit()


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
        self._digits = self._digits + digit if goes_on else digit
        self._last_key = time.monotonic()
        self._box.activated.emit(self._box.findText(str(int(self._digits))))
        return True


class PuzzleBar(QWidget):
    rules_chosen = Signal(object)
    typing_changed = Signal()
    """The cursor has come to From or To, or left."""
    typing_ended = Signal()
    """The user has moved from the two fields to some other part of the window."""

    def __init__(self, enters_by_hand: bool) -> None:
        super().__init__()
        self._rules, self._view, self._enters_by_hand = Rules(), View.SOLVING, enters_by_hand
        self.start, self.end = EndField("From"), EndField("To")
        self.swap = button("↔", role="square", name="Swap the ends")
        self.swap.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from one word to the other
        self.between = chooser("Words between", ["Any", *map(str, range(MAX_STEPS))])
        _NumberKeys(self.between)
        self.rules_button = button("Rules", self.open_rules, "dropdown")
        self.rules_button.setAccessibleName("House rules")
        self.by_hand = button("Solve by hand")
        self.edit = button("Edit the puzzle")
        self.go = button("Go!")
        self.done = button("Done")
        self._texts = {each: each.text() for each in (self.by_hand, self.go, self.done)}
        self.rescale()
        self.error = label(role="error", wrap=True)
        self.chips = row(spacing=6)
        self._chip_row = holder(row(self.chips, STRETCH))
        setup = row(
            label("From"), self.start, self.swap, label("To"), self.end, 8,
            label("Words between"), self.between, Toolbar(self.rules_button, self.edit), STRETCH,
        )  # fmt: skip
        controls = Stacking(Growing(setup), row(STRETCH, self.by_hand, self.go, self.done))
        for field in self.start, self.end:
            setup.setStretchFactor(field, 10)
            field.installEventFilter(self)
        self.setLayout(column(controls, self.error, self._chip_row))
        self.error.hide()
        self._chip_row.hide()

    def rescale(self) -> None:
        """Fix these widths, so that nothing moves when a button is marked as Enter's."""
        for each, text in (self.between, 34), (self.by_hand, 104), (self.go, 38), (self.done, 48):
            each.setFixedWidth(px(text) + _ROUND_THE_TEXT)

    @cached_property
    def popup(self) -> "RulesPopup":
        from .rules_popup import RulesPopup

        popup = RulesPopup(self)
        popup.chosen.connect(self.rules_chosen)
        popup.refused.connect(self.show_error)
        return popup

    def ends(self) -> tuple[str, str]:
        return self.start.word(), self.end.word()

    def begin_typing(self, field: EndField) -> None:
        self.show()
        field.take_focus()

    def open_rules(self) -> None:
        self.show()
        anchor = self.rules_button if self.rules_button.isVisible() else self.between
        self.popup.open_under(anchor, self._rules)

    def show_setup(self, setup: Setup, view: View) -> None:
        self._view = view
        for field, word in (self.start, setup.start), (self.end, setup.end):
            if field.word() != word:
                field.setText(capitals(word))
        self.between.setCurrentIndex(0 if setup.between is None else setup.between + 1)
        self.clear_error()
        self._show_buttons()
        if setup.rules != self._rules:
            self._rules = setup.rules
            self._show_chips()

    @property
    def enter_button(self) -> QPushButton:
        """The one that Enter presses in From or To."""
        if self._view is View.EDITING:
            return self.done
        return self.by_hand if self._enters_by_hand else self.go

    def set_enter(self, *, by_hand: bool) -> None:
        self._enters_by_hand = by_hand
        self._show_buttons()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self._show_buttons()
            self.typing_changed.emit()
        if isinstance(event, QFocusEvent) and not (self.start.hasFocus() or self.end.hasFocus()):
            why = Qt.FocusReason
            if event.lostFocus() and event.reason() not in (
                why.ActiveWindowFocusReason,
                why.PopupFocusReason,
            ):
                self.typing_ended.emit()
        return False

    def _show_buttons(self) -> None:
        is_typing = self.start.hasFocus() or self.end.hasFocus()
        is_editing = self._view is View.EDITING
        for each in self.by_hand, self.edit, self.go:
            each.setVisible(not is_editing)
        self.done.setVisible(is_editing)
        for each, words in self._texts.items():
            is_next = is_typing and each is self.enter_button
            each.setText(f"{words}  ↵" if is_next else words)
            restyle(each, "role", "primary" if is_next or each is self.done else "")

    def _show_chips(self) -> None:
        clear_layout(self.chips)
        for name, without in active_rules(self._rules):
            chip = button(chip_text(name), role="chip", name=f"{name}: remove this rule")
            chip.clicked.connect(lambda _=False, rules=without: self.rules_chosen.emit(rules))
            self.chips.addWidget(chip)
        self._chip_row.setVisible(self.chips.count() > 0)

    def show_error(self, error: BadInput) -> None:
        self.show()
        text = str(error)
        if error.field in ("start", "end"):
            field = self.start if error.field == "start" else self.end
            field.set_invalid(True)
            field.setFocus()
            if not field.word():
                what = "start from" if field is self.start else "end on"
                text = f"Type a word to {what}, or a ? for each letter if it is not given."
        elif error.field in ("via", "avoid"):
            text = f"In the rules: {text}"
        show_text(self.error, text)

    def clear_error(self) -> None:
        self.error.hide()
        for field in self.start, self.end:
            field.set_invalid(False)
