"""The Ladder tab: the puzzle bar and the board, worked by the controller of the current state."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...engine import BadInput, Budget, Lexicon, Puzzle
from ...engine.games.keys import Press
from ...engine.games.ladder.pressing import at_first_gap
from ...engine.games.ladder.setup import Setup
from ...engine.games.score import Status
from ...engine.ladder.pattern import UNKNOWN
from ...engine.ladder.puzzle import Ladder
from ...engine.ladder.reading.words import split_words
from ...library.records import Origin
from ...playing.ladder_setup import LadderSetup
from ..board.card import BoardCard
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow, undo_commands
from ..shell.word_menu import show_meanings
from ..shell.workspace import Workspace, remember_sizes
from ..widgets.controls import TAB_MARGINS, Button, EmptyState, Growing, card, column, restyle
from ..widgets.on_demand import OnDemand
from ..widgets.reflow import Overflow, Pages, Panes
from ..widgets.scale import scaled
from .controller import Controller, View
from .lesson import Lesson
from .puzzle_bar import PuzzleBar
from .rows import WordNotes, attempt_rows, given_rows, setup_rows

if TYPE_CHECKING:
    from .answers import Answers
    from .editing import Editing
    from .notes import Notes
    from .solving import Solving

Made = TypeVar("Made", bound=Controller)


class LadderTab(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self.setup = workspace, LadderSetup(workspace.desk)
        self.play, self.view = self.setup.play, View.SOLVING
        self.bar = PuzzleBar(workspace.settings.read("by_hand_last", False))
        self.card = BoardCard(workspace, self.play)
        self.board = self.card.board
        self.heading, self._lesson = self.card.heading, Lesson(workspace, self.play)
        self.heading.change_wanted.connect(self.focus_ends)
        self.heading.add_line(self._lesson)
        self.controller: Controller | None = None
        """None while there is no puzzle, and until the window has first been painted."""
        self._sides = Pages()
        self._side_card = card(column(Overflow(column(self._sides)), margins=(1, 1, 1, 1)))
        scaled(self._side_card.setMinimumWidth, 290)
        self._no_buttons = QWidget()
        scaled(self._no_buttons.setFixedHeight, 86)  # as tall as the live line and its buttons
        desk = Panes(self.card, self._side_card, (57, 43))
        remember_sizes(desk, workspace.settings, "ladder_split")
        self.welcome = OnDemand(self._build_welcome)
        self._pages = Pages(card(column(self.welcome)), desk)
        self.setLayout(column(self.bar, Growing(self._pages), spacing=12, margins=TAB_MARGINS))
        self._connect()
        self._restore()
        workspace.once_begun(self._present)

    def _build_welcome(self) -> EmptyState:
        return EmptyState(
            "Change one letter at a time",
            "Type two words above, then solve the ladder by hand or let Go! find it.",
            [
                ("Show me COLD to WARM", lambda: self.open_solved(Puzzle("cold", "warm"))),
                ("Let me try HEAD to TAIL", lambda: self._workspace.play(Puzzle("head", "tail"))),
                ("Today’s puzzles", self._workspace.puzzles_requested.emit),
            ],
        )

    # The controllers, named as the views are. Each is built when first wanted, for a quick launch.

    def _made(self, kind: type[Made]) -> Made:
        controller = kind(self._workspace, self.play, self.card)
        controller.ready.connect(self._frame)
        controller.view_wanted.connect(self._turn_to)
        return controller

    @cached_property
    def editing(self) -> "Editing":
        from .editing import Editing

        editing = self._made(Editing)
        editing.paste_wanted.connect(lambda: self._paste_puzzle(QGuiApplication.clipboard().text()))
        editing.hiding_wanted.connect(self.make_puzzle)
        editing.refused.connect(self.bar.show_error)
        return editing

    @cached_property
    def solving(self) -> "Solving":
        from .solving import Solving

        solving = self._made(Solving)
        solving.map_wanted.connect(self._show_on_map)
        return solving

    @cached_property
    def answers(self) -> "Answers":
        from .answers import Answers

        answers = self._made(Answers)
        answers.puzzle_wanted.connect(self.make_puzzle)
        return answers

    @cached_property
    def _notes(self) -> "Notes":
        from .notes import Notes

        return Notes(self._workspace, self.setup, self.card, self.solve_by_hand)

    @property
    def shown(self) -> Ladder | None:
        """The answer on the board."""
        return self.answers.shown if self.controller and self.view is View.ANSWERS else None

    def _connect(self) -> None:
        bar, board, workspace = self.bar, self.board, self._workspace
        for end in bar.start, bar.end:
            end.returnPressed.connect(self._enter)
            end.typed.connect(self._type_ends)
            # Queued, so that the field has finished with the text first.
            end.puzzle_pasted.connect(self._paste_puzzle, Qt.ConnectionType.QueuedConnection)
        bar.typing_ended.connect(self._typing_ended)
        bar.swap.clicked.connect(self.swap)
        bar.between.activated.connect(self._between_chosen)
        bar.rules_chosen.connect(lambda rules: self._choose(replace(self.setup.shown, rules=rules)))
        bar.go.clicked.connect(self.go)
        bar.edit.clicked.connect(self.edit)
        for to_solving in bar.by_hand, bar.done:
            to_solving.clicked.connect(self.solve_by_hand)
        bar.typing_changed.connect(self._yield_main_button)
        board.set_climbing(workspace.climbs.is_on)
        workspace.climbs.changed.connect(board.set_climbing)
        board.pressed.connect(self._press)
        board.word_menu_requested.connect(self.heading.show_word_menu)
        board.note_clicked.connect(lambda word: show_meanings(workspace, word, self))
        self.play.listeners.append(self._present)
        workspace.lexicon_changed.connect(self._list_changed)
        workspace.library_opened.connect(self._present)

    def _restore(self) -> None:
        settings = self._workspace.settings
        view = settings.read("ladder state", View.SOLVING)
        if typed := settings.read("ladder setup", None, Setup):
            self.setup.begin(typed)
        # Another window may have left another puzzle open, which a launch must not give away.
        is_seen = self.play.record and self.play.score.status is not Status.OPEN
        self._turn_to(View.SOLVING if view is View.ANSWERS and not is_seen else view)
        self._fold()

    def _fold(self) -> None:
        """While a puzzle is being solved, the board has the bar's room too."""
        if self.view is View.SOLVING and self.setup.attempt and not self.setup.typed:
            if self.bar.isAncestorOf(self.focusWidget()):
                self.board.setFocus()
            self.bar.hide()

    def _turn_to(self, view: View) -> None:
        self.view, self.setup.is_editing = view, view is View.EDITING
        self._present()

    def _present(self) -> None:
        attempt, workspace = self.setup.attempt, self._workspace
        if self.play.is_paused and not (attempt and self.view is View.SOLVING):
            self.play.set_paused(False)  # which comes back here
            return
        if attempt and self.view is View.ANSWERS and self._must_ask():
            self._turn_to(View.SOLVING)
            self.solving.ask_before_showing()
            return
        workspace.settings.write("ladder state", self.view)
        workspace.settings.write("ladder setup", self.setup.typed)
        controller = getattr(self, self.view) if attempt and workspace.has_begun else None
        if self.controller and controller is not self.controller:
            self.controller.leave()
        self.controller = controller
        self.bar.show_setup(self.setup.shown, self.view)
        if not attempt or self.view is not View.SOLVING:
            self.bar.show()
        if workspace.has_begun:
            self._notes.show(self.view)
        if controller:
            controller.show()
            return
        board = attempt or self.setup.preview()
        if board and self.view is View.EDITING:  # so that a clue's box is there to be clicked
            rows = given_rows(board, WordNotes())
            self.board.show_rows((*rows,), None, board.grid.row_clues)
        elif board:
            # The subtitle keeps its line, so that the board will not jump.
            self.card.head(board.puzzle.heading, " ")
            self.board.show_rows((*attempt_rows(board, {}, WordNotes()),))
        else:
            self.card.head("A new puzzle", "Type the word to start from and the word to end on.")
            self.board.show_rows(setup_rows(self.setup.shown))
        self._frame()

    def _must_ask(self) -> bool:
        return self.play.would_be_spoilt and self.solving.agreed != self.play.current.started

    def _frame(self) -> None:
        """Put the current controller's panel and buttons round the board."""
        controller, attempt, setup = self.controller, self.setup.attempt, self.setup.shown
        name = attempt.puzzle.title or attempt.puzzle.credit if attempt else ""
        is_editing = self.view is View.EDITING and self.play.record is not None
        self.card.frame(
            controller.footer if controller else self._no_buttons,
            caption=controller.caption if controller and controller.caption is not None else name,
            is_editing=is_editing,
        )
        has_side = attempt and (self.view is View.ANSWERS or self.play.is_over)
        self._side_card.setVisible(is_editing or bool(has_side))
        self._sides.setVisible(attempt is not None)
        is_solving = bool(attempt and self.view is View.SOLVING)
        self.heading.set_playing(is_solving)
        self._lesson.teach(is_solving)
        if side := controller and controller.side:
            if self._sides.indexOf(side) < 0:
                self._sides.addWidget(side)
            self._sides.setCurrentWidget(side)
        self._pages.setCurrentIndex(int(bool(setup.start or setup.end)))
        self._yield_main_button()
        self.changed.emit()

    def _yield_main_button(self) -> None:
        """Leave only one button blue at a time."""
        is_typing = self.bar.start.hasFocus() or self.bar.end.hasFocus()
        for each in self._sides.findChildren(Button):
            if each.property("role") in ("primary", "resting"):
                restyle(each, "role", "resting" if is_typing else "primary")

    def _list_changed(self) -> None:
        if self.controller:
            self.controller.leave()
        self._present()

    def commands(self) -> Commands:
        commands: Commands = {
            Command.PASTE: self.paste,
            Command.SHOW_ANSWER: self.go,
            Command.BY_HAND: self.solve_by_hand,
            Command.EDIT: self.solve_by_hand if self.view is View.EDITING else self.edit,
            Command.SWAP: self.swap,
            Command.RULES: self.bar.open_rules,
        }
        if self.setup.typed:
            return commands | {Command.UNDO: self._drop_typing}
        if not (controller := self.controller):
            return commands
        commands |= {Command.COPY: controller.copy, Command.COPY_PUZZLE: controller.copy_puzzle}
        commands |= {Command.CLEAR: self.clear} | undo_commands(self.play) | controller.commands()
        attempt, earlier = self.play.attempt, self.play.undo.next(-1)
        if self.view is View.ANSWERS and not (earlier and earlier.puzzle != attempt.puzzle):
            commands[Command.UNDO] = self.solve_by_hand  # guesses are undone only where they show
        if self.shown or len(attempt.words) == len(attempt.rows):
            commands[Command.MAKE_PUZZLE] = self.make_puzzle
        return self.heading.allowed(commands)

    def on_show(self) -> OnShow:
        self._settle_quietly()
        if not (attempt := self.setup.attempt):
            return OnShow()
        return self.answers.on_show() if self.shown else OnShow(attempt.puzzle.heading, self.play)

    def focus_input(self) -> None:
        if self.setup.attempt and self.view is not View.ANSWERS:
            self.board.setFocus()
        else:
            self.bar.begin_typing(self.bar.start)

    def focus_ends(self) -> None:
        self._settle_quietly()
        self.bar.begin_typing(self.bar.start)

    def show_play(self) -> None:
        record = self.play.current
        self.setup.begin(None)
        if self.controller:  # Any question was raised by the last puzzle's view.
            self.controller.leave()
        was_only_looked_at = record.score.status is Status.SHOWN and not (
            record.score.is_begun or record.daily or record.score.is_second_try
        )
        self._turn_to(View.ANSWERS if was_only_looked_at else View.SOLVING)
        self._fold()

    def go(self) -> None:
        self._begin(View.ANSWERS)

    def solve_by_hand(self) -> None:
        self._begin(View.SOLVING)

    def edit(self) -> None:
        setup = self.setup.shown
        if not (setup.start and setup.end):
            self._choose(setup.with_blank_ends_unknown())
        record = self.play.record if self.setup.attempt else None
        if (
            record
            and record.daily
            and record.attempt.puzzle.answer
            and record.score.status is Status.OPEN
        ):
            self._workspace.tell("The editor would show the answer, so solve this one first.")
        else:
            self._begin(View.EDITING)

    def make_puzzle(self) -> None:
        """Make the ladder on the board the hidden answer of a puzzle, if it is a true one."""
        attempt, words = self.play.attempt, self.shown or self.play.attempt.words

        def work(lexicon: Lexicon, _: Budget) -> Puzzle:
            from ...engine.maker.setting import hiding_true_ladder

            return hiding_true_ladder(lexicon, attempt.puzzle, words)

        def show(puzzle: Puzzle) -> None:
            if self.setup.attempt == attempt:
                self._turn_to(View.EDITING)
                self.setup.hide_answer(puzzle)
                self.board.setFocus()

        self._workspace.run("hiding", work, show, label="", on_failed=self._workspace.tell)

    def open_solved(self, puzzle: Puzzle) -> None:
        self._open(puzzle, Origin.TYPED, View.ANSWERS)

    def _open(self, puzzle: Puzzle, origin: Origin, view: View) -> None:
        self.setup.begin(None)
        self.view = view  # first, so that no other view does any work on the new puzzle
        self._workspace.desk.open_puzzle(puzzle, origin, resumes=view is not View.EDITING)
        self._turn_to(view)
        self._fold()

    def _show_on_map(self) -> None:
        self.answers.opens_on_map = True
        self._turn_to(View.ANSWERS)

    def start_from(self, word: str) -> None:
        self.setup.begin(Setup(word))
        self._turn_to(View.SOLVING)
        self.bar.begin_typing(self.bar.end)

    def start_afresh(self) -> None:
        """Open an empty grid, for copying a printed puzzle into."""
        self._open(Setup().with_blank_ends_unknown().bare_puzzle(), Origin.TYPED, View.EDITING)
        self.bar.begin_typing(self.bar.start)

    def swap(self) -> None:
        self.setup.swap()
        self._present()

    def clear(self) -> None:
        if self.controller:
            self.controller.clear()
            self.board.setFocus()

    def paste(self) -> None:
        pasted = QGuiApplication.clipboard().text()
        try:
            if not (self.controller and self.controller.paste(pasted)):
                self._paste_puzzle(pasted)
        except BadInput as error:
            self.bar.show_error(BadInput(f"That could not be pasted here. {error}"))

    def _paste_puzzle(self, text: str, then: Callable[[], object] = lambda: None) -> None:
        from .paste_review import paste_puzzle

        def show(found: tuple[Puzzle, str]) -> None:
            self._notes.pasted = found
            view = View.EDITING if self.view is View.EDITING else View.SOLVING
            self._open(found[0], Origin.PASTED, view)
            self.board.setFocus()
            then()

        def refused(error: BadInput) -> None:
            self._present()
            self.bar.show_error(BadInput(f"That could not be pasted as a puzzle. {error}"))

        paste_puzzle(self._workspace, self, text, self.setup.rules_for_new, show, refused)

    def _press(self, key: Press) -> None:
        self._workspace.begin()
        self._settle_quietly()
        if self.view is View.ANSWERS and isinstance(key, str):
            self.solve_by_hand()
        if self.view is View.SOLVING and isinstance(key, str):
            self._set_enter(by_hand=True)
            self._fold()
        try:
            if self.controller:
                self.controller.press(key)
        except BadInput as error:
            self._workspace.tell(str(error))

    def _type_ends(self) -> None:
        self.setup.type_ends(*self.bar.ends())
        self._turn_to(View.SOLVING if self.view is View.ANSWERS else self.view)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves the bar, a question or a list, and goes back to solving."""
        if event.key() == Qt.Key.Key_Escape and self.view is View.SOLVING and self.play.record:
            self._drop_typing()
            self._fold()
            self.solving.put_away()
        else:
            super().keyPressEvent(event)

    def _drop_typing(self) -> None:
        self.setup.begin(None)
        self._present()

    def _enter(self) -> None:
        typed, is_last_unknown = self.bar.start.text(), not self.bar.end.word().strip(UNKNOWN)
        if len(split_words(typed)) > (2 if self.bar.end.word() else 1):  # a whole puzzle in From
            self._paste_puzzle(typed, self.bar.enter_button.click)
        elif self.view is View.EDITING and self.bar.start.hasFocus() and is_last_unknown:
            self.bar.begin_typing(self.bar.end)
        else:
            self.bar.enter_button.click()

    def _typing_ended(self) -> None:
        # The length or the rules may be chosen between the two words.
        if not (self.setup.awaits_last_word and self.bar.isAncestorOf(self.focusWidget())):
            self._settle_quietly()

    def _settle_quietly(self) -> None:
        with suppress(BadInput):
            self.setup.settle()

    def _begin(self, view: View) -> None:
        was, self.view = self.view, view
        try:
            self.setup.settle()
        except BadInput as error:
            self.view = was
            self.bar.show_error(error)
            return
        if view is not View.EDITING:
            self._set_enter(by_hand=view is View.SOLVING)
        self._turn_to(view)
        if view is not View.ANSWERS:
            self.board.setFocus()
            self._fold()
        if view is View.SOLVING and was is View.EDITING:
            self.play.move(at_first_gap(self.play.attempt))

    def _set_enter(self, *, by_hand: bool) -> None:
        self.bar.set_enter(by_hand=by_hand)
        self._workspace.settings.write("by_hand_last", by_hand)

    def _between_chosen(self, index: int) -> None:
        setup = replace(self.setup.shown, between=index - 1 if index else None)
        if index:
            self._set_enter(by_hand=True)
            # Choosing a length begins copying a grid, so no answer shows until it is asked for.
            if self.view is View.ANSWERS and setup != self.setup.shown:
                self._turn_to(View.SOLVING)
        self._choose(setup)

    def _choose(self, setup: Setup) -> None:
        try:
            self.setup.choose(setup)
        except BadInput as error:
            self._present()
            if setup.start and setup.end:
                self.bar.show_error(error)
        else:
            self._present()
