"""This widget shows each choice that the list reader made as radio buttons that change it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from ...engine.words.wordfile import Choice
from ..shell.word_labels import text_label
from ..widgets.controls import column, holder, literal, tooltip
from ..widgets.scale import px


class Choices(QWidget):
    changed = Signal()

    def __init__(self, text_width: int) -> None:
        super().__init__()
        self.answers: dict[str, str] = {}
        self._text_width = text_width
        self._groups: list[tuple[Choice, QWidget]] = []
        self._layout = column(spacing=px(10))
        self.setLayout(self._layout)

    def offer(self, choices: tuple[Choice, ...]) -> None:
        """Show these choices. Unchanged buttons stay, so that the one just used keeps the focus."""
        kept = 0
        for (old, _), new in zip(self._groups, choices, strict=False):
            is_checked = new.chosen == self.answers.get(old.question, old.chosen)
            if (old.question, old.options) != (new.question, new.options) or not is_checked:
                break
            kept += 1
        for _, group in self._groups[kept:]:
            group.hide()
            group.deleteLater()
        self._groups[kept:] = [(choice, self._group(choice)) for choice in choices[kept:]]

    def _group(self, choice: Choice) -> QWidget:
        layout = column(text_label(choice.question, "strong"), spacing=0)
        for option in choice.options:
            shown = self.fontMetrics().elidedText(
                option, Qt.TextElideMode.ElideRight, self._text_width
            )
            radio = QRadioButton(literal(shown))
            radio.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            radio.setAccessibleName(f"{choice.question}: {option}")
            radio.setToolTip(tooltip(option if shown != option else ""))
            radio.setChecked(option == choice.chosen)
            radio.toggled.connect(partial(self._answer, choice, option))
            layout.addWidget(radio)
        self._layout.addWidget(group := holder(layout))
        return group

    def _answer(self, choice: Choice, option: str, is_checked: bool) -> None:
        if is_checked:
            self.answers[choice.question] = option
            self.changed.emit()
