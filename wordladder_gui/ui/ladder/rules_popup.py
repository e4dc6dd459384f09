"""The house rules: a panel to set them, and chips that keep the active ones in view."""

from collections.abc import Iterator
from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QSpinBox, QWidget

from ...engine import BadInput, Move, Rules
from ...engine.graph.steps import CHANGE_ONLY
from ...engine.ladder.reading.words import split_words
from ...engine.ladder.rules import Vocabulary
from ...engine.limits import MAX_LETTERS
from ...engine.words.letters import capitals
from ..widgets.controls import STRETCH, button, card, column, label, named, row, show_text
from ..widgets.fields import WordField
from ..widgets.scale import scaled

_LONGEST_CHIP = 44
_VOCABULARY_CHIPS = {
    Vocabulary.EVERYDAY: "Everyday words only",
    Vocabulary.RARER: "Rarer words too",
    Vocabulary.UNAMENDED: "Ignoring “never suggest”",
}


def _listed(words: tuple[str, ...]) -> str:
    return ", ".join(map(capitals, words))


def active_rules(rules: Rules) -> Iterator[tuple[str, Rules]]:
    """Each active rule's name, with the rules as they would be without it."""
    if rules.via:
        yield f"Via {_listed(rules.via)}", replace(rules, via=())
    if rules.avoid:
        yield f"Avoid {_listed(rules.avoid)}", replace(rules, avoid=())
    if rules.no_s_forms:
        yield "No -s forms", replace(rules, no_s_forms=False)
    if rules.min_length:
        yield f"At least {rules.min_length} letters", replace(rules, min_length=0)
    for move in Move:
        if move in rules.moves - CHANGE_ONLY:
            name = f"only {move.kind.action}" if len(rules.moves) == 1 else move.kind.action
            yield name.capitalize(), replace(rules, moves=rules.moves - {move} or CHANGE_ONLY)
    if name := _VOCABULARY_CHIPS.get(rules.vocabulary, ""):
        yield name, replace(rules, vocabulary=Vocabulary.LISTED)


def chip_text(name: str) -> str:
    return f"{name if len(name) <= _LONGEST_CHIP else name[: _LONGEST_CHIP - 1] + '…'}  ×"


class RulesPopup(QFrame):
    """Its rules take effect when it closes. It stays open on a mistake, but for Escape."""

    chosen = Signal(object)
    refused = Signal(object)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._rules = Rules()
        self._is_abandoned = False
        self._has_mistake = False
        self.via = WordField("Go through these words, in order")
        self.avoid = WordField("Avoid these words")
        self.no_s_forms = QCheckBox("No plurals or -s verbs")
        self.moves = {move: QCheckBox(move.kind.action.capitalize()) for move in Move}
        self.error = label(role="error", wrap=True)
        self.min_length = named(
            QSpinBox(minimum=1, maximum=MAX_LETTERS),
            "Fewest letters in a rung",
        )
        self.min_length.setSpecialValueText("Any")
        words = column(
            label("Go through these words, in order"), self.via, 4, label("Avoid these words"),
            self.avoid, 4, self.no_s_forms,
            row(label("Fewest letters in a rung"), self.min_length, STRETCH), spacing=6,
        )  # fmt: skip
        steps = column(
            label("A step may"),
            *self.moves.values(),
            STRETCH,
            row(STRETCH, button("Done", self._finish, "primary")),
            spacing=4,
        )
        fields = column(row(words, steps, spacing=24), self.error, margins=(18, 16, 18, 16))
        panel = card(fields)
        panel.setObjectName("popup")
        self.setLayout(column(panel))
        scaled(self.setFixedWidth, 620)

    def open_under(self, anchor: QWidget, rules: Rules) -> None:
        # What was typed stays, if it was refused last time.
        if not self._has_mistake or rules != self._rules:
            self.via.setText(_listed(rules.via))
            self.avoid.setText(_listed(rules.avoid))
            self.no_s_forms.setChecked(rules.no_s_forms)
            self.min_length.setValue(rules.min_length)
            for move, tick in self.moves.items():
                tick.setChecked(move in rules.moves)
            self.error.hide()
        self._rules, self._is_abandoned = rules, False
        self.adjustSize()
        corner = anchor.mapToGlobal(anchor.rect().bottomLeft())
        right_edge = anchor.screen().availableGeometry().right()
        self.move(min(corner.x(), right_edge - self.width()), corner.y() + 6)
        self.show()
        self.via.setFocus()

    def _read(self) -> Rules | BadInput:
        try:
            return replace(
                self._rules,
                via=tuple(split_words(self.via.typed_text())),
                avoid=tuple(split_words(self.avoid.typed_text())),
                no_s_forms=self.no_s_forms.isChecked(),
                moves=frozenset(move for move, tick in self.moves.items() if tick.isChecked()),
                min_length=self.min_length.value() if self.min_length.value() > 1 else 0,
            )
        except BadInput as error:
            show_text(self.error, str(error))
            for name, words in ("via", self.via), ("avoid", self.avoid):
                words.set_invalid(error.field == name)
            self.adjustSize()
            return error

    def _finish(self) -> None:
        if isinstance(self._read(), Rules):
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
        else:
            self._is_abandoned = event.key() == Qt.Key.Key_Escape
            super().keyPressEvent(event)

    def hideEvent(self, event: QEvent) -> None:
        self._has_mistake = False
        if not self._is_abandoned:
            result = self._read()
            self._has_mistake = isinstance(result, BadInput)
            (self.refused if self._has_mistake else self.chosen).emit(result)
