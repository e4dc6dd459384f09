"""The Chop tree tab: its controls, what it has been asked, and what it remembers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QStackedWidget, QWidget

from ...engine import BadInput, Budget, Lexicon
from ...engine.chop import surprise
from ...engine.games.chop.attempt import ChopPuzzle
from ...engine.games.chop.game import chain_maps
from ...engine.maker.printout import chain_printout
from ...engine.words.letters import capitals, to_tiles, typed_word
from ...library.records import Record
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow
from ..shell.preference import Preference
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    TAB_MARGINS,
    EmptyState,
    Growing,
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
from .explorer import Explorer
from .exploring import Answer, Question, TreeOptions, answer
from .records_menu import RecordsMenu

_JOB = "chop"


class ChopTab(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._history: list[Question] = []
        self._at = -1
        self._pending: Question | None = None
        self._is_growing = False
        self._guarded: tuple[Callable[[], object], Record[Any]] | None = None
        """While the user is being asked: what shows the tree, and the puzzle that it spoils."""
        self.dead_ends, self.any_letter, self.rearrange, self.everyday = self._options = [
            Preference(workspace.settings, f"chop_{name}", False, self)
            for name in TreeOptions._fields
        ]
        for option in self._options:
            option.changed.connect(self._ask_again)
        self._build()
        self._show_controls()
        workspace.lexicon_changed.connect(self._ask_again)
        word = workspace.settings.read("chop_word", "")
        if word:
            self._open(Question(to_tiles(word), workspace.settings.read("chop_grows", False)))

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
                ("Let me chop STRING", lambda: self._workspace.play(ChopPuzzle("string"))),
                ("Grow PAT", lambda: self._open(Question("pat", is_growing=True))),
            ],
        )
        self.guard = EmptyState(
            "",
            "",
            [("Play it by hand", self._play_guarded), ("Show the tree anyway", self._unguard)],
        )
        restyle(self.guard.examples[0], "role", "primary")
        self._guard_page = card(column(self.guard))
        self._pages = QStackedWidget()
        self._pages.addWidget(card(column(self.empty)))
        self._pages.addWidget(self.explorer)
        self._pages.addWidget(self._guard_page)
        asking = label("Word"), Growing(self.field, 3), self.chop_button, self.grow_button
        controls = row(
            *asking,
            self.hand_button,
            STRETCH,
            self.everyday_tick,
            self.options_button,
            self.records_button,
        )
        page = controls, self.error, Growing(self._pages)
        self.setLayout(column(*page, spacing=12, margins=TAB_MARGINS))

    def open_word(self, word: str) -> None:
        self._open(Question(word))

    @property
    def _explored(self) -> Answer | None:
        return None if self._guarded else self.explorer.answer

    def commands(self) -> Commands:
        explorer = self.explorer
        commands: Commands = {
            Command.BY_HAND: self.play,
            Command.BACK: self.go_back,
            Command.FORWARD: self.go_forward,
        }
        if self._explored:
            commands |= {
                Command.COPY: explorer.copy,
                Command.SAVE_MAP: explorer.map.save_as,
                Command.FIND: explorer.find_field.take_focus,
                Command.EXPAND: explorer.tree.expandAll,
                Command.COLLAPSE: explorer.collapse_all,
            }
        return commands

    def on_show(self) -> OnShow:
        explorer = self.explorer
        view = explorer.map.view
        drawing = (view.drawing.layout, view.path) if view.drawing else None
        if not (found := self._explored):
            return OnShow()
        tree = found.tree
        # A dead end is no answer, so the best chain stands in for one that is selected.
        chain = explorer.chain if tree.leads_through(explorer.chain) else tree.finish([tree.root])
        return OnShow(
            ChopPuzzle(tree.root, tree.is_growing).heading,
            printout=chain_printout(chain, tree.rearranges) if tree.count and chain[1:] else None,
            maps=partial(chain_maps, tree, chain),
            view="Tree" if explorer.tree.hasFocus() else "Map" if view.hasFocus() else "",
            drawing=drawing,
            tree=tree,
        )

    def play(self, *, is_growing: bool = False) -> None:
        if word := self._typed_word():
            rules = (False, False) if is_growing else (self.any_letter.is_on, self.rearrange.is_on)
            self._workspace.play(ChopPuzzle(word, is_growing, *rules))

    def open_tree(self, puzzle: ChopPuzzle) -> None:
        self.any_letter.set(puzzle.any_letter)
        self.rearrange.set(puzzle.rearranges)
        self._open(Question(puzzle.word, puzzle.is_growing))

    @property
    def _chosen(self) -> TreeOptions:
        return TreeOptions(*(option.is_on for option in self._options))

    def focus_input(self) -> None:
        self.field.take_focus()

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
        if word := self._typed_word():
            self._ask(Question(word, is_growing))

    def _revisit(self, place: int) -> None:
        if 0 <= place < len(self._history):
            self._note_selection()
            self._at = place
            self.field.setText(capitals(self._history[place].word))
            self._ask(self._history[place])

    def _ask_again(self) -> None:
        self._note_selection()
        shown = self._history[self._at] if self._history and self._explored else None
        if question := self._pending or shown:
            self._ask(question)

    def _ask(self, question: Question) -> None:
        self._pending, options, desk = question, self._chosen, self._workspace.desk
        show_text(self.error, "")
        puzzle, shown = ChopPuzzle(question.word, question.is_growing), self._explored
        is_shown = shown and ChopPuzzle(shown.tree.root, shown.tree.is_growing) == puzzle
        find_spoilt = desk.spoilt_by_exploring(puzzle)

        def work(lexicon: Lexicon, budget: Budget) -> tuple[Answer, list[Record[Any]]]:
            found = answer(lexicon, question, options, budget)
            return found, [] if is_shown or not found.tree.count else find_spoilt(lexicon, budget)

        self._workspace.run(
            _JOB,
            work,
            lambda found: self._show_or_ask(question, *found),
            label="Growing…" if question.is_growing else "Chopping…",
            on_stopped=self._stopped,
        )

    def _show_or_ask(self, question: Question, found: Answer, spoilt: list[Record[Any]]) -> None:
        def show() -> None:
            self._workspace.desk.note_look_at(spoilt)
            self._show_answer(question, found)

        if not spoilt:
            show()
            return
        record = next((each for each in spoilt if each.daily), spoilt[0])
        name = record.daily.name(self._workspace.today) if record.daily else ""
        what = (
            f"is {name[:1].lower()}{name[1:]}" if name else "is a puzzle that you have not finished"
        )
        self.guard.say(
            f"{capitals(question.word)} {what}",
            "Its tree has every answer, so seeing it counts as a look.",
        )
        self._pending, self._guarded = None, (show, record)
        self._show_controls()

    def _play_guarded(self) -> None:
        assert self._guarded
        self._workspace.resume(self._guarded[1])

    def _unguard(self) -> None:
        assert self._guarded
        self._guarded[0]()

    def _stopped(self) -> None:
        self._pending = None

    def _note_selection(self) -> None:
        """Keeps the selection with its word in the history, to come back to."""
        if self._history and not self._pending:
            here = self._history[self._at]
            self._history[self._at] = replace(here, selected=self.explorer.selected)

    def _show_answer(self, question: Question, found: Answer) -> None:
        self._pending, self._guarded, self._is_growing = None, None, question.is_growing
        here = self._history[self._at] if self._history else None
        if not here or (here.word, here.is_growing) != (question.word, question.is_growing):
            self._note_selection()
            self._at += 1
            self._history[self._at :] = [question]
        self._workspace.settings.write("chop_word", question.word)
        self._workspace.settings.write("chop_grows", question.is_growing)
        self.explorer.show_answer(found)
        self._show_controls()

    def _show_controls(self) -> None:
        found = self.explorer.answer
        if self._guarded:
            self._pages.setCurrentWidget(self._guard_page)
        else:
            self._pages.setCurrentIndex(int(found is not None))
        only_dead_ends = found is not None and not found.tree.count and not self._is_growing
        self._dead_ends_tick.setEnabled(not (self._is_growing or only_dead_ends))
        restyle(self.chop_button, "role", "" if self._guarded else "primary")
        self.changed.emit()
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
