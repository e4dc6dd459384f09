"""This dialog shows the words in a file or pasted text, and adds them to the user's lists."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QLayout, QLineEdit, QProgressBar, QWidget

from ...engine import BadInput, Budget, Lexicon
from ...engine.graph.links import refuse_if_too_dense
from ...engine.words.letters import Alphabet, capitals, plain
from ...engine.words.phrases import counted
from ...engine.words.wordfile import WordFile, read_list
from ...library.catalogue import LONGEST_TITLE
from ..shell.word_labels import scrolling, text_label
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    row,
    rule,
    show_text,
)
from ..widgets.dialog import Dialog
from ..widgets.reflow import Stacking
from ..widgets.scale import px
from .choices import Choices

_CHOICES_WIDTH, _ACCOUNT_HEIGHT = 270, 250
_NO_NAMES = "Leave out names"
_FIRST_WORDS = 24
_SEARCHED, _LONGEST_EXAMPLE = 1000, 5
_MOST_LETTERS_SHOWN = 170


@dataclass(frozen=True)
class _Preview:
    file: WordFile
    is_english: bool
    first_words: str
    plain_example: str


def _read(
    source: Path | str, answers: dict[str, str], no_names: bool, to_plain: bool, budget: Budget
) -> _Preview:
    file = read_list(source, answers, no_names, to_plain, budget)
    lexicon = Lexicon.from_words(file.words, budget=budget)
    for length in lexicon.lengths:
        refuse_if_too_dense(lexicon.table(length), budget)
    short = (word for word in file.words[:_SEARCHED] if len(word) <= _LONGEST_EXAMPLE)
    accented = next((word for word in short if plain(word) != word), "é")
    example = " is ".join(capitals(each, lexicon.alphabet) for each in (accented, plain(accented)))
    return _Preview(file, lexicon.is_english, _first_words(file.words, lexicon.alphabet), example)


def _first_words(words: tuple[str, ...], alphabet: Alphabet) -> str:
    shown = [capitals(word, alphabet) for word in words[:_FIRST_WORDS]]
    while sum(map(len, shown)) > _MOST_LETTERS_SHOWN:
        shown.pop()
    return ", ".join(shown) + ("…" if len(words) > len(shown) else "")


def _pane(layout: QLayout, name: str) -> QWidget:
    return card(column(scrolling(layout, name), margins=(1, 1, 1, 1)))


class PreviewDialog(Dialog):
    another_wanted = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget, source: Path | str) -> None:
        """`source` is a file, or the text that was pasted."""
        super().__init__(parent, "Add a word list", 800)
        self._workspace = workspace
        self._source = source
        path = source if isinstance(source, Path) else None
        self._key = f"preview {id(self)}"
        self._words: tuple[str, ...] = ()
        self._is_saving = False

        self.heading = label("Reading the list…", "title")
        self.source = text_label((path.name or str(path)) if path else "Pasted text", "muted")
        self._bar = QProgressBar(textVisible=False, maximum=1000)
        self._bar.setAccessibleName("Progress")
        self.refusal = Banner("warning")
        self.refusal.hide()
        self.first_words = text_label()
        self.skipped_heading = label(role="heading")
        self.skipped = text_label()
        self.notices = text_label(role="muted")
        account = column(
            label("The first words", "heading"),
            self.first_words,
            6,
            self.skipped_heading,
            self.skipped,
            6,
            rule(),
            6,
            self.notices,
            STRETCH,
            spacing=5,
            margins=(16, 14, 16, 14),
        )
        self.choices = Choices(px(_CHOICES_WIDTH - 70))
        self._switches = _pane(
            column(self.choices, STRETCH, margins=(16, 14, 8, 14)), "How to read it"
        )
        self._switches.setFixedWidth(px(_CHOICES_WIDTH))
        self._account = holder(row(_pane(account, "What was read"), self._switches, spacing=12))
        self.no_names = QCheckBox(f"{_NO_NAMES}, which start with a capital")
        self.plain_letters = QCheckBox()
        self.title = QLineEdit(
            workspace.library.lists.free_title(path.stem if path else ""), maxLength=LONGEST_TITLE
        )
        self.title.setAccessibleName("Name of the list")
        self.error = text_label(role="error")
        self._form = holder(column(row(label("Name"), self.title, spacing=12), self.error))
        self.another = button(
            "Choose another file…" if path else "Choose a file…", self._choose_another
        )
        self.cancel = button("Cancel", self.reject)
        self.add = button("Add the list", self._add, "primary")
        # The bar holds the account's room, so that the dialog opens near its final size.
        self._waiting = holder(column(self._bar, STRETCH))
        for part in self._waiting, self._account:
            part.setMinimumHeight(_ACCOUNT_HEIGHT)
        self.arrange(
            column(self.heading, self.source, spacing=2),
            self._waiting,
            self.refusal,
            Growing(self._account),
            Stacking(self.no_names, Growing(self.plain_letters), spacing=12),
            foot=column(self._form, row(self.another, STRETCH, self.cancel, self.add), spacing=12),
        )
        for part in self._account, self._form, self.error, self.another:
            part.hide()
        for tick in self.no_names, self.plain_letters:
            tick.hide()
            tick.toggled.connect(self._read)
        self.choices.changed.connect(self._read)
        self.title.returnPressed.connect(self.add.click)
        self.title.textEdited.connect(self.error.hide)
        self._poll = QTimer(self, interval=100)
        self._poll.timeout.connect(self._show_progress)
        self._read()

    def done(self, result: int) -> None:
        # A save that has begun is seen through, so that its outcome is never lost.
        if not self._is_saving:
            self._workspace.jobs.cancel(self._key)
            self._words = ()
            super().done(result)

    def _read(self) -> None:
        source, answers = self._source, dict(self.choices.answers)
        ticks = self.no_names.isChecked(), self.plain_letters.isChecked()
        self.add.setEnabled(False)
        self._poll.start()
        self._workspace.jobs.run(
            self._key,
            lambda budget: _read(source, answers, *ticks, budget),
            self._show,
            label="Reading the list…",
            on_bad_input=self._refuse,
            on_stopped=self.reject,
        )

    def _show_progress(self) -> None:
        if work := self._workspace.jobs.slow_work():
            self.heading.setText("Reading the list…")
            self._bar.setValue(round((work[1] or 0) * self._bar.maximum()))

    def _show(self, preview: _Preview) -> None:
        file, is_first = preview.file, self._form.isHidden()
        self._words = file.words
        self.heading.setText(f"{counted(len(file.words), 'word')} read")
        self.first_words.setText(preview.first_words)
        if not self.plain_letters.isChecked():
            self.plain_letters.setText(f"Treat accented letters as plain: {preview.plain_example}")
        skipped = sum(each.count for each in file.skipped)
        self.skipped_heading.setText(f"{skipped:,} skipped" if skipped else "Nothing skipped")
        show_text(self.skipped, "\n".join(map(str, file.skipped)))
        grades = (
            "Most of these words are in the Large list, which will lend them its meanings and "
            "say which are familiar."
            if preview.is_english
            else "No more than half of these words are in the Large list, so they will have no "
            "meanings and will all count as familiar."
        )
        self.notices.setText("\n".join([*file.remarks(f"tick “{_NO_NAMES}”"), grades]))
        self.choices.offer(file.choices)
        self._switches.setVisible(bool(file.choices))
        for tick, applies in (
            (self.no_names, file.has_names),
            (self.plain_letters, file.has_accents),
        ):
            tick.setVisible(applies or tick.isChecked())
        self._poll.stop()
        self.add.setEnabled(True)
        if is_first:
            self._settle(usable=True)
            self.title.setFocus()
            self.title.selectAll()

    def _refuse(self, error: BadInput) -> None:
        self._poll.stop()
        if not self._form.isHidden():
            # The switches stay, so that the last click can be taken back.
            self.heading.setText("No words read")
            self.first_words.setText(str(error))
            for part in self.skipped_heading, self.skipped, self.notices:
                part.clear()
            return
        self.heading.setText("This list cannot be added")
        self.refusal.say(str(error))
        self._settle(usable=False)
        self.another.setFocus()

    def _settle(self, *, usable: bool) -> None:
        self._waiting.hide()
        for part in self._account, self._form, self.add:
            part.setVisible(usable)
        for part in self.refusal, self.another:
            part.setVisible(not usable)

    def _choose_another(self) -> None:
        self.reject()
        self.another_wanted.emit()

    def _add(self) -> None:
        catalogue, title, words = self._workspace.library.lists, self.title.text(), self._words
        announce = self._workspace.lists_changed.emit

        def add(_budget: Budget) -> str:
            list_id = catalogue.add(title, words)
            announce()  # The worker does this, since the dialog may have closed by now.
            return list_id

        self._set_saving(True)
        self._workspace.jobs.run(
            self._key,
            add,
            self._added,
            label="",
            on_bad_input=self._not_added,
            on_stopped=lambda: self._set_saving(False),
        )

    def _set_saving(self, is_saving: bool) -> None:
        self._is_saving = is_saving
        for part in self.add, self.cancel, self.choices, self.no_names, self.plain_letters:
            part.setEnabled(not is_saving)

    def _added(self, list_id: str) -> None:
        self._set_saving(False)
        self._workspace.choose_list(list_id)
        self._workspace.status.emit(f"Added “{self.title.text().strip()}”")
        self.accept()

    def _not_added(self, error: BadInput) -> None:
        self._set_saving(False)
        show_text(self.error, str(error))
        self.title.setFocus()
