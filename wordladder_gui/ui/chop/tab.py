"""The Chop tree tab: its controls, what it has been asked, and what it remembers."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from ...engine import BadInput, Budget, Lexicon
from ...engine.chop import surprise
from ...engine.chop.maps import chain_maps
from ...engine.games.chop.attempt import ChopPuzzle
from ...engine.games.game import Maps
from ...engine.maps.pruning import pruned
from ...engine.sheets.printout import chain_printout
from ...engine.words.letters import capitals, to_tiles, typed_word
from ...library.records import Record
from ...paths import shipped
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow
from ..shell.preference import Preference
from ..shell.workspace import Workspace
from ..widgets.controls import (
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
from ..widgets.reflow import Pages, Toolbar
from ..widgets.scale import scaled
from .explorer import Explorer
from .exploring import Answer, Question, TreeOptions
from .records_menu import RecordsMenu
from .trail import Trail

_JOB = "chop"


class ChopTab(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._history: list[Question] = []
        self._at = -1
        """The word on show is at this place in the history. The trail ends there."""
        self._pending: Question | None = None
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
        self.field = WordField("Word to explore")
        scaled(self.field.setFixedWidth, 200)
        self.field.returnPressed.connect(self._submit)
        self.field.textChanged.connect(lambda: show_text(self.error, ""))
        self.explore_button = button("Explore", self._submit, "primary")
        self.play_button = button("Play", self.play)
        self.options_button = button("Options", role="menu")
        self.options_button.setMenu(options := QMenu(self))
        self.everyday.add_to(options, "Everyday words only")
        self._chopping_ticks = [
            self.dead_ends.add_to(options, "Show dead ends"),
            self.rearrange.add_to(options, "Rearrange what is left"),
            self.any_letter.add_to(options, "End on any letter"),
        ]
        self.records = RecordsMenu(self._workspace, lambda: self.any_letter.is_on, self)
        self.surprise = self.records.addAction("Surprise me", self._surprise)
        self.records.word_chosen.connect(self.open_word)
        arrow = QIcon(str(shipped("resources", "icons", "down.svg")))
        self.ideas = self.field.addAction(arrow, WordField.ActionPosition.TrailingPosition)
        self.ideas.setToolTip("Ideas for words (Down)")
        for arrow_button in self.field.findChildren(QToolButton):
            arrow_button.setAccessibleName("Ideas for words")
        self.ideas.setShortcuts([QKeySequence("Down"), QKeySequence("Alt+Down")])
        self.ideas.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.ideas.triggered.connect(
            lambda: self.records.popup(self.field.mapToGlobal(self.field.rect().bottomLeft()))
        )
        self.trail = Trail()
        self.trail.chosen.connect(self._revisit)
        self.explorer = Explorer(self._workspace)
        self.explorer.word_entered.connect(self.move_to)
        self.explorer.turn_button.clicked.connect(self._turn_round)
        self.explorer.suggestion.clicked.connect(self._take_suggestion)
        self.empty = EmptyState(
            "Chop a word, one letter at a time",
            "Each chop must leave a word: PLANET, PLANT, PANT, ANT, AN, A. "
            "Or go the other way, and grow one.",
            [
                ("Explore PLANET", lambda: self.open_word("planet")),
                ("Let me chop STRING", lambda: self._workspace.play(ChopPuzzle("string"))),
                ("Surprise me", self._surprise),
            ],
        )
        self.guard = EmptyState(
            "",
            "",
            [
                ("Play it by hand", self._play_guarded),
                ("Show the tree anyway", self._unguard),
                ("Go back", self.go_back),
            ],
        )
        restyle(self.guard.examples[0], "role", "primary")
        self._guard_page = card(column(self.guard))
        self._pages = Pages(card(column(self.empty)), self.explorer, self._guard_page)
        buttons = self.explore_button, Toolbar(self.play_button, self.options_button)
        controls = row(label("Word"), self.field, *buttons, 8, Growing(self.trail))
        page = controls, self.error, Growing(self._pages)
        self.setLayout(column(*page, spacing=12, margins=TAB_MARGINS))

    def open_word(self, word: str) -> None:
        self._open(Question(word))

    def move_to(self, word: str) -> None:
        """Bring a word to the centre, and keep to the direction that is on show."""
        if (found := self._explored) and word != found.tree.root:
            self._open(Question(word, found.tree.is_growing))

    def _turn_round(self) -> None:
        if found := self._explored:
            self._open(Question(found.tree.root, not found.tree.is_growing))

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
                Command.SAVE_MAP: explorer.save_as,
                Command.FIND: explorer.begin_finding,
                Command.EXPAND: explorer.tree.expandAll,
                Command.COLLAPSE: explorer.collapse_all,
            }
        return commands

    def on_show(self) -> OnShow:
        if not (found := self._explored):
            return OnShow()
        explorer, tree = self.explorer, found.tree
        # A dead end is no answer, so the best chain stands in for one that is selected.
        chain = explorer.chain if tree.leads_through(explorer.chain) else tree.finish([tree.root])
        drawn: Maps = {"Map": (explorer.map.word_map, explorer.map.view.path)}
        if explorer.panel and (drawing := explorer.panel.view.drawing):
            drawn[explorer.view_name] = drawing.word_map, explorer.panel.view.path
        title = ChopPuzzle(tree.root, tree.is_growing).heading
        printout = chain_printout(chain, tree.rearranges) if tree.count and chain[1:] else None
        if found.rules:
            title += f", {found.rules}"
            if printout:
                printout = replace(printout, puzzle=replace(printout.puzzle, title=title))

        def maps(budget: Budget) -> Maps:
            both = chain_maps(tree, chain, budget) | drawn
            return {name: (pruned(each, path), path) for name, (each, path) in both.items()}

        return OnShow(
            title,
            printout=printout,
            maps=maps,
            view=explorer.view_name,
            drawing=drawn.get(explorer.view_name, drawn["Map"]),
            tree=tree,
        )

    def play(self) -> None:
        """Play the typed word. It is grown if its Grow tree is on show, and otherwise chopped."""
        if word := self._typed_word():
            shown = self._explored
            is_growing = shown is not None and shown.tree.is_growing and shown.tree.root == word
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
        if self._guarded and not self._history:
            self._guarded = None
            self._show_controls()
        else:
            self._revisit(self._at if self._guarded else self._at - 1)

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

    def _submit(self) -> None:
        if word := self._typed_word():
            self._ask(Question(word))

    def _revisit(self, place: int) -> None:
        if 0 <= place < len(self._history):
            self._note_selection()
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
        puzzle, shown = ChopPuzzle(question.word, question.is_growing), self.explorer.answer
        is_shown = shown and ChopPuzzle(shown.tree.root, shown.tree.is_growing) == puzzle
        find_spoilt = desk.spoilt_by_exploring(puzzle)

        def work(lexicon: Lexicon, budget: Budget) -> tuple[Answer, list[Record[Any]]]:
            found = Answer(lexicon, question, options, budget)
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
        """Keep the selection with its word in the history, to come back to."""
        if self._history and not self._pending:
            here = self._history[self._at]
            self._history[self._at] = replace(here, selected=self.explorer.selected)

    def _show_answer(self, question: Question, found: Answer) -> None:
        self._pending = self._guarded = None
        here = self._history[self._at] if self._history else None
        if visits := [at for at, each in enumerate(self._history) if each is question]:
            self._at = visits[0]
        elif here and here.word == question.word:
            self._history[self._at] = question
        else:
            self._note_selection()
            self._at += 1
            self._history[self._at :] = [question]
        self._workspace.settings.write("chop_word", question.word)
        self._workspace.settings.write("chop_grows", question.is_growing)
        self._show_controls(found)

    def _show_controls(self, new: Answer | None = None) -> None:
        had_focus = self._pages.isAncestorOf(self.focusWidget() or self)
        found, page = new or self.explorer.answer, self._pages.currentWidget()
        if self._guarded:
            self._pages.setCurrentWidget(self._guard_page)
        else:
            self._pages.setCurrentIndex(int(found is not None))
        if new:
            self.explorer.show_answer(new)
        if had_focus and page is not self._pages.currentWidget():
            if self._guarded:
                self.guard.examples[0].setFocus()
            elif found:
                self.explorer.focus_view()
        is_growing = found is not None and found.tree.is_growing
        for tick in self._chopping_ticks:
            tick.setEnabled(not is_growing)
        self.play_button.setToolTip(f"{'Grow' if is_growing else 'Chop'} this word by hand")
        restyle(self.explore_button, "role", "" if self._guarded else "primary")
        self.trail.show_words([each.word for each in self._history[: self._at + 1]])
        self.changed.emit()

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
