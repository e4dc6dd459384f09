"""The Chop tree tab: its controls, what it has been asked, and what it remembers."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QStackedWidget, QWidget

from ...engine import BadInput
from ...engine.chop import surprise
from ...engine.play.attempt import Status
from ...engine.play.chopping import ChopAttempt, ChopPuzzle
from ...engine.words.letters import capitals, to_text, to_tiles, typed_word
from ...library.documents import as_flag, as_text
from ...library.records import Origin, Record
from ..shell.preference import Preference
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    TAB_MARGINS,
    EmptyState,
    button,
    card,
    column,
    label,
    restyle,
    row,
    show_text,
)
from ..widgets.fields import WordField
from ..widgets.scale import scaled
from .answer import Answer, Question, TreeOptions, answer
from .by_hand import ByHand
from .explorer import Explorer
from .records_menu import RecordsMenu

_JOB = "chop"


class ChopTab(QWidget):
    state_changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._history: list[Question] = []
        self._at = -1
        self._pending: Question | None = None
        self._is_growing = False
        self.dead_ends, self.any_letter, self.rearrange, self.everyday = self._options = [
            Preference(workspace.settings, f"chop_{name}", False, self)
            for name in TreeOptions._fields
        ]
        for option in self._options:
            option.changed.connect(self._ask_again)
        self._build()
        self._show_controls()
        workspace.lexicon_changed.connect(self._ask_again)
        workspace.record_deleted.connect(self._let_go)
        record = workspace.library.resume(workspace.settings.read("chop_record", as_text, ""))
        if record and isinstance(record.attempt, ChopAttempt):
            self.open_record(record)
        elif word := workspace.settings.read("chop_word", as_text, ""):
            self._open(
                Question(to_tiles(word), workspace.settings.read("chop_grows", as_flag, False))
            )

    def _build(self) -> None:
        self.error = label(role="error", wrap=True)
        self.error.hide()
        self.field = WordField("Word to chop or grow")
        scaled(self.field.setMinimumWidth, 110)
        scaled(self.field.setMaximumWidth, 220)
        self.field.returnPressed.connect(lambda: self._submit(False))
        self.field.textChanged.connect(lambda: show_text(self.error, ""))
        self.chop_button = button("Chop", lambda: self._submit(False), "primary")
        self.chop_button.setToolTip("Remove one letter at a time")
        self.grow_button = button("Grow", lambda: self._submit(True))
        self.grow_button.setToolTip("Add one letter at a time")
        for each in self.chop_button, self.grow_button:
            scaled(each.setFixedWidth, 76)
        self.hand_button = button("By hand", role="menu")
        self.hand_button.setMenu(by_hand := QMenu(self))
        by_hand.addAction("Chop this word", lambda: self.play(is_growing=False))
        by_hand.addAction("Grow this word", lambda: self.play(is_growing=True))
        self.options_button = button("Options", role="menu")
        self.options_button.setMenu(options := QMenu(self))
        self._dead_ends_tick = self.dead_ends.add_to(options, "Show dead ends")
        self.any_letter.add_to(options, "End on any letter")
        self.rearrange.add_to(options, "Rearrange what is left")
        self.everyday_tick = QCheckBox("Everyday words only")
        self.everyday_tick.setChecked(self.everyday.is_on)
        self.everyday_tick.toggled.connect(self.everyday.set)
        self.records_button = button("Ideas", role="menu")
        self.records = RecordsMenu(self._workspace, lambda: self.any_letter.is_on, self)
        self.surprise = self.records.addAction("Surprise me", self._surprise)
        self.by_hand = ByHand(self._workspace, self)
        self.by_hand.tree_wanted.connect(self._show_whole_tree)
        self.by_hand.changed.connect(self._show_controls)
        self.field.textChanged.connect(self._enable_asking)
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
                (
                    "Let me chop STRING",
                    lambda: self.open_puzzle(ChopPuzzle("string"), Origin.TYPED),
                ),
                ("Grow PAT", lambda: self._open(Question("pat", is_growing=True))),
            ],
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(card(column(self.empty)))
        self._pages.addWidget(self.explorer)
        self._pages.addWidget(self.by_hand)
        asking = label("Word"), self.field, self.chop_button, self.grow_button
        controls = row(
            *asking,
            self.hand_button,
            STRETCH,
            self.everyday_tick,
            self.options_button,
            self.records_button,
        )
        controls.setStretch(1, 3)
        page = column(controls, self.error, self._pages, spacing=12, margins=TAB_MARGINS)
        page.setStretch(2, 1)
        self.setLayout(page)

    def open_word(self, word: str) -> None:
        self._open(Question(word))

    @property
    def is_by_hand(self) -> bool:
        return self.by_hand.record is not None

    @property
    def attempt(self) -> ChopAttempt | None:
        """The one being played, or else a fresh one at the tree that is showing."""
        if self.by_hand.record or not self.explorer.answer:
            return self.by_hand.record.attempt if self.by_hand.record else None
        tree = self.explorer.answer.tree
        return ChopAttempt.begin(
            ChopPuzzle(tree.root, tree.is_growing, self.any_letter.is_on, tree.rearranges)
        )

    def play(self, *, is_growing: bool = False) -> None:
        if word := self._typed_word():
            rules = (False, False) if is_growing else (self.any_letter.is_on, self.rearrange.is_on)
            self.open_puzzle(ChopPuzzle(word, is_growing, *rules), Origin.TYPED)

    def open_puzzle(self, puzzle: ChopPuzzle, origin: Origin) -> None:
        """One that has been here before carries on where it stopped."""
        library = self._workspace.library
        begun = (
            library.resume(old.id)
            for old in library.with_ends_of(puzzle)
            if old.attempt.puzzle == puzzle
        )
        if (record := next(begun, None)) is None:
            library.add(record := Record(ChopAttempt.begin(puzzle), origin))
        self.open_record(record)

    def open_record(self, record: Record[ChopAttempt]) -> None:
        self._workspace.cancel(_JOB)
        self._pending = None
        self.field.setText(capitals(record.attempt.puzzle.word))
        self.by_hand.open(record)
        self._pages.setCurrentWidget(self.by_hand)
        self._show_controls()
        self.focus_input()

    def _show_whole_tree(self) -> None:
        assert self.by_hand.record
        attempt = self.by_hand.record.attempt
        self.any_letter.set(attempt.puzzle.any_letter)
        self.rearrange.set(attempt.puzzle.rearranges)
        self.field.setText(capitals(attempt.puzzle.word))
        self._ask(Question(attempt.puzzle.word, attempt.puzzle.is_growing, attempt.path))

    def _let_go(self, record_id: str) -> None:
        if self.by_hand.record and self.by_hand.record.id == record_id:
            self.by_hand.open(None)
            self._pages.setCurrentIndex(int(self.explorer.answer is not None))
            self._show_controls()

    def focus_input(self) -> None:
        (self.by_hand.board.setFocus if self.is_by_hand else self.field.take_focus)()

    def copy(self) -> None:
        (self.by_hand if self.is_by_hand else self.explorer).copy()

    def save_map(self) -> None:
        (self.by_hand if self.is_by_hand else self.explorer).map.save_as()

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
        if word := self._typed_word():
            self._ask(replace(question, word=word))

    def _typed_word(self) -> str:
        try:
            return typed_word(self.field.typed_text())
        except BadInput as error:
            self.field.set_invalid(True)
            self.field.setFocus()
            show_text(self.error, str(error))
            return ""

    def _submit(self, is_growing: bool) -> None:
        if self._is_in_play():
            self.focus_input()
        elif word := self._typed_word():
            self._ask(Question(word, is_growing))

    def _is_in_play(self) -> bool:
        """Then Chop could be taken for a move, and would give the puzzle away."""
        record = self.by_hand.record
        return bool(
            record
            and record.attempt.status is Status.OPEN
            and record.attempt.puzzle.word == self.field.typed_text().strip()
        )

    def _enable_asking(self) -> None:
        for each in self.chop_button, self.grow_button:
            each.setEnabled(not self._is_in_play())

    def _revisit(self, place: int) -> None:
        if 0 <= place < len(self._history):
            self._note_selection()
            self._at = place
            self.field.setText(capitals(self._history[place].word))
            self._ask(self._history[place])

    def _ask_again(self) -> None:
        self._note_selection()
        shown = self._history[self._at] if self._history and not self.is_by_hand else None
        if question := self._pending or shown:
            self._ask(question)

    def _ask(self, question: Question) -> None:
        self._pending, self._is_growing = question, question.is_growing
        is_for_family = not self._workspace.allow_offensive
        options = TreeOptions(*(option.is_on for option in self._options))
        show_text(self.error, "")
        self._workspace.run(
            _JOB,
            lambda lexicon, budget: answer(
                lexicon, question, options, budget, is_for_family=is_for_family
            ),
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
        self._workspace.settings.write("chop_word", to_text(question.word))
        self._workspace.settings.write("chop_grows", question.is_growing)
        if (record := self.by_hand.record) and record.attempt.puzzle.word == question.word:
            self.by_hand.give_away()
        self.by_hand.open(None)
        self._pages.setCurrentWidget(self.explorer)
        self.explorer.show_answer(found)
        self._show_controls()

    def _show_controls(self) -> None:
        found = self.explorer.answer
        only_dead_ends = found is not None and not found.tree.count and not self._is_growing
        self._dead_ends_tick.setEnabled(not (self._is_growing or only_dead_ends or self.is_by_hand))
        self.everyday_tick.setEnabled(not self.is_by_hand)
        restyle(self.chop_button, "role", "" if self.is_by_hand else "primary")
        self._enable_asking()
        self.state_changed.emit()
        self.back_button.setEnabled(self._at > 0)
        self.forward_button.setEnabled(self._at < len(self._history) - 1)

    def _take_suggestion(self) -> None:
        if (found := self.explorer.answer) and found.tree.suggestion:
            self._open(Question(found.tree.suggestion, found.tree.is_growing))

    def _surprise(self) -> None:
        any_letter = self.any_letter.is_on
        shown = self.explorer.answer.tree.root if self.explorer.answer else ""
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
