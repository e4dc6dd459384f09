"""The panel that sets the house rules."""

from dataclasses import replace

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QSpinBox, QWidget

from ...engine import BadInput, Move, Rules
from ...engine.ladder.reading.words import split_words
from ...engine.limits import MAX_LETTERS
from ..widgets.controls import STRETCH, button, card, column, label, named, row, show_text
from ..widgets.fields import WordField
from ..widgets.scale import scaled
from .rule_chips import listed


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
            row(label("Fewest letters in a rung"), self.min_length, STRETCH), STRETCH, spacing=6,
        )  # fmt: skip
        steps = column(
            label("A step may"),
            *self.moves.values(),
            8,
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
            self.via.setText(listed(rules.via))
            self.avoid.setText(listed(rules.avoid))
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
