"""The Chop tree tab: its controls, what it has been asked, and what it remembers."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QStackedWidget, QWidget

from ...engine import BadInput
from ...engine.chop import surprise
from ...engine.words.letters import capitals, typed_word
from ...library.documents import as_flag, as_text
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    TAB_MARGINS,
    EmptyState,
    button,
    card,
    column,
    label,
    row,
    show_text,
)
from ..widgets.fields import WordField
from .answer import Answer, Question, answer
from .explorer import Explorer
from .records_menu import RecordsMenu

_JOB = "chop"


class ChopTab(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._history: list[Question] = []
        self._at = -1
        self._pending: Question | None = None
        self._is_growing = False
        self._wants_dead_ends = workspace.settings.read("chop_dead_ends", as_flag, False)
        self._build()
        self._show_controls()
        workspace.lexicon_changed.connect(self._ask_again)
        if word := workspace.settings.read("chop_word", as_text, ""):
            self._open(Question(word, workspace.settings.read("chop_grows", as_flag, False)))

    def _build(self) -> None:
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self.field = WordField("Word to chop or grow")
        self.field.setMinimumWidth(150)
        self.field.setMaximumWidth(220)
        self.field.returnPressed.connect(lambda: self._submit(False))
        self.field.textChanged.connect(lambda: show_text(self.error, ""))
        self.chop_button = button("Chop", lambda: self._submit(False), "primary")
        self.chop_button.setToolTip("Remove one letter at a time")
        self.grow_button = button("Grow", lambda: self._submit(True))
        self.grow_button.setToolTip("Add one letter at a time")
        for each in self.chop_button, self.grow_button:
            each.setFixedWidth(76)
        self.dead_ends = QCheckBox("Show dead ends")
        self.dead_ends.clicked.connect(self._dead_ends_changed)
        self.any_letter = QCheckBox("End on any letter")
        self.any_letter.setChecked(self._workspace.settings.read("chop_any_letter", as_flag, False))
        self.any_letter.toggled.connect(self._any_letter_changed)
        self.surprise_button = button("Surprise me", self._surprise)
        self.records_button = button("Records", role="menu")
        self.records = RecordsMenu(self._workspace, self.any_letter.isChecked, self)
        self.records.word_chosen.connect(self.open_word)
        self.records_button.setMenu(self.records)

        self.back_button = button("‹", self.go_back, "square", "Back to the last word")
        self.forward_button = button("›", self.go_forward, "square", "Forward to the next word")
        self.explorer = Explorer(self._workspace, self.back_button, self.forward_button)
        self.explorer.suggestion.clicked.connect(self._take_suggestion)
        self.empty = EmptyState(
            "Chop a word, one letter at a time",
            "Each chop must leave a word: PLANET, PLANT, PANT, ANT, AN, A. "
            "Or go the other way, and grow one.",
            [
                ("Chop PLANET", lambda: self.open_word("planet")),
                ("Chop STARTLING", lambda: self.open_word("startling")),
                ("Grow PAT", lambda: self._open(Question("pat", is_growing=True))),
            ],
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(card(column(self.empty)))
        self._pages.addWidget(self.explorer)
        asking = label("Word"), self.field, self.chop_button, self.grow_button
        options = 10, self.dead_ends, 6, self.any_letter
        controls = row(*asking, *options, STRETCH, self.surprise_button, self.records_button)
        controls.setStretch(1, 3)
        page = column(controls, self.error, self._pages, spacing=12, margins=TAB_MARGINS)
        page.setStretch(2, 1)
        self.setLayout(page)

    def open_word(self, word: str) -> None:
        self._open(Question(word))

    def focus_input(self) -> None:
        self.field.take_focus()

    def copy(self) -> None:
        self.explorer.copy()

    def save_map(self) -> None:
        self.explorer.map.save_as()

    def expand_all(self) -> None:
        self.explorer.tree.expandAll()

    def collapse_all(self) -> None:
        self.explorer.collapse_all()

    def go_back(self) -> None:
        self._revisit(self._at - 1)

    def go_forward(self) -> None:
        self._revisit(self._at + 1)

    def _open(self, question: Question) -> None:
        self.field.setText(capitals(question.word))
        self._submit(question.is_growing)

    def _submit(self, is_growing: bool) -> None:
        try:
            word = typed_word(self.field.text())
        except BadInput as error:
            self.field.set_invalid(True)
            self.field.setFocus()
            show_text(self.error, str(error))
        else:
            self._ask(Question(word, is_growing))

    def _revisit(self, place: int) -> None:
        if 0 <= place < len(self._history):
            self._note_selection()
            self._at = place
            self.field.setText(capitals(self._history[place].word))
            self._ask(self._history[place])

    def _ask_again(self) -> None:
        self._note_selection()
        if question := self._pending or (self._history[self._at] if self._history else None):
            self._ask(question)

    def _ask(self, question: Question) -> None:
        self._pending, self._is_growing = question, question.is_growing
        dead_ends, any_letter = self._wants_dead_ends, self.any_letter.isChecked()
        show_text(self.error, "")
        self._workspace.run(
            _JOB,
            lambda lexicon, budget: answer(lexicon, question, dead_ends, any_letter, budget),
            lambda found: self._show_answer(question, found),
            label="Growing…" if question.is_growing else "Chopping…",
            on_stopped=self._stopped,
        )

    def _stopped(self) -> None:
        self._pending = None

    def _note_selection(self) -> None:
        """Keeps the selection with its word in the history, to come back to."""
        if self._history and not self._pending:
            here = self._history[self._at]
            self._history[self._at] = replace(here, selected=self.explorer.selected)

    def _show_answer(self, question: Question, found: Answer) -> None:
        self._pending = None
        here = self._history[self._at] if self._history else None
        if not here or (here.word, here.is_growing) != (question.word, question.is_growing):
            self._note_selection()
            self._at += 1
            self._history[self._at :] = [question]
        self._workspace.settings.write("chop_word", question.word)
        self._workspace.settings.write("chop_grows", question.is_growing)
        self._pages.setCurrentWidget(self.explorer)
        self.explorer.show_answer(found)
        self._show_controls()

    def _show_controls(self) -> None:
        found = self.explorer.answer
        only_dead_ends = found is not None and not found.tree.count and not self._is_growing
        self.dead_ends.setChecked(self._wants_dead_ends or only_dead_ends)
        self.dead_ends.setEnabled(not (self._is_growing or only_dead_ends))
        self.any_letter.setEnabled(not self._is_growing)
        self.back_button.setEnabled(self._at > 0)
        self.forward_button.setEnabled(self._at < len(self._history) - 1)

    def _dead_ends_changed(self, wanted: bool) -> None:
        self._wants_dead_ends = wanted
        self._workspace.settings.write("chop_dead_ends", wanted)
        self._ask_again()

    def _any_letter_changed(self, wanted: bool) -> None:
        self._workspace.settings.write("chop_any_letter", wanted)
        self._ask_again()

    def _take_suggestion(self) -> None:
        if (found := self.explorer.answer) and found.tree.suggestion:
            self._open(Question(found.tree.suggestion, found.tree.is_growing))

    def _surprise(self) -> None:
        any_letter = self.any_letter.isChecked()
        shown = self.explorer.answer.tree.word if self.explorer.answer else ""
        self._pending = None
        self._workspace.run(
            _JOB,
            lambda lexicon, budget: surprise(
                lexicon, budget, any_letter=any_letter, other_than=shown
            ),
            self._show_surprise,
            label="Chopping every word…",
        )

    def _show_surprise(self, word: str | None) -> None:
        if word:
            self.open_word(word)
        else:
            show_text(self.error, "No word in this list chops down to one letter.")
