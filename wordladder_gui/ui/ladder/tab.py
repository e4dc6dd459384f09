"""The Ladder tab: the puzzle bar and the board, worked by the controller of the current state."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...engine import BadInput, Budget, Lexicon, Puzzle, Rules
from ...engine.graph.steps import CHANGE_ONLY
from ...engine.ladder.pattern import BLANK
from ...engine.ladder.puzzle import Ladder
from ...engine.ladder.reading.words import split_words
from ...engine.ladder.reading.writing import features
from ...engine.ladder.rules import Vocabulary
from ...engine.limits import MAX_STEPS
from ...engine.play.attempt import Attempt, Cursor, Status
from ...engine.play.editing import Setup, swapped
from ...engine.play.keys import Press, at_first_gap
from ...engine.play.score import progress
from ...engine.words.letters import capitals, plain
from ...engine.words.spelling import unlisted_note
from ...library.documents import as_flag
from ...library.records import Origin, Record
from ..board.card import BoardCard
from ..shell.word_menu import show_meanings, show_word_menu
from ..shell.workspace import Workspace, remember_sizes
from ..widgets.controls import TAB_MARGINS, Button, EmptyState, card, column, restyle, side_by_side
from ..widgets.on_demand import OnDemand
from ..widgets.scale import scaled
from .controller import Controller
from .history import History, View
from .puzzle_bar import PuzzleBar
from .rows import WordNotes, answer_rows, attempt_rows, setup_rows

if TYPE_CHECKING:
    from .answers import Answers
    from .editing import Editing
    from .solving import Solving


class LadderTab(QWidget):
    state_changed = Signal()
    print_wanted = Signal()
    worksheet_wanted = Signal(object)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.history = History(workspace, self)
        self.bar = PuzzleBar(workspace.settings.read("by_hand_last", as_flag, False))
        self.card = BoardCard()
        self.board = self.card.board
        self.controller: Controller | None = None
        """None while there is no puzzle."""
        self._noted: object = None
        self._pasted: tuple[Puzzle | None, str] = None, ""
        """The last puzzle pasted, and what was made of the text."""
        self._sides = QStackedWidget()
        self._side_card = card(column(self._sides, margins=(1, 1, 1, 1)))
        scaled(self._side_card.setMinimumWidth, 370)
        self._desk = side_by_side(self.card, self._side_card, (57, 43))
        remember_sizes(self._desk, workspace.settings, "ladder_split")
        self.welcome = OnDemand(self._build_welcome)
        self._pages = QStackedWidget()
        self._pages.addWidget(card(column(self.welcome)))
        self._pages.addWidget(self._desk)
        layout = column(self.bar, self._pages, spacing=14, margins=TAB_MARGINS)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._connect()
        if not workspace.has_begun:
            self._sketch()
        workspace.once_begun(self._present)

    def _build_welcome(self) -> EmptyState:
        return EmptyState(
            "Change one letter at a time",
            "Type two words above, then solve the ladder by hand or let Go! find it.",
            [
                ("Show me COLD to WARM", lambda: self.open_solved(Puzzle("cold", "warm"))),
                ("Let me try HEAD to TAIL", lambda: self.open_by_hand(Puzzle("head", "tail"))),
                ("Today’s puzzles", self._workspace.puzzles_requested.emit),
            ],
        )

    # The controllers, named as the views are. Each is built when first wanted, for a quick launch.

    @cached_property
    def editing(self) -> "Editing":
        from .editing import Editing

        editing = Editing(self._workspace, self.history, self.card)
        editing.ready.connect(self._frame)
        editing.paste_wanted.connect(lambda: self._paste_puzzle(QGuiApplication.clipboard().text()))
        editing.refused.connect(self.bar.show_error)
        editing.print_wanted.connect(self.print_wanted)
        editing.worksheet_wanted.connect(self.worksheet_wanted)
        return editing

    @cached_property
    def solving(self) -> "Solving":
        from .solving import Solving

        solving = Solving(self._workspace, self.history, self.card)
        solving.ready.connect(self._frame)
        solving.answers_wanted.connect(self.go)
        solving.map_wanted.connect(self._show_on_map)
        return solving

    @cached_property
    def answers(self) -> "Answers":
        from .answers import Answers

        answers = Answers(self._workspace, self.history, self.card)
        answers.ready.connect(self._frame)
        answers.puzzle_wanted.connect(self.make_puzzle)
        return answers

    @property
    def _view(self) -> View | None:
        return self.history.state.view if self.history.state.attempt else None

    @property
    def is_solving(self) -> bool:
        return self._view is View.SOLVING

    @property
    def shown(self) -> Ladder | None:
        """The answer on the board."""
        return self.answers.shown if self._view is View.ANSWERS else None

    def _connect(self) -> None:
        bar, board, workspace = self.bar, self.board, self._workspace
        for end in bar.start, bar.end:
            end.returnPressed.connect(self._enter)
            end.typed.connect(lambda: self.history.type_ends(*bar.ends()))
            # Queued, so that the field has finished with the text first.
            end.puzzle_pasted.connect(self._paste_puzzle, Qt.ConnectionType.QueuedConnection)
        bar.swap.clicked.connect(self.swap)
        bar.between.activated.connect(self._between_chosen)
        bar.rules_chosen.connect(self._rules_chosen)
        bar.go.clicked.connect(self.go)
        bar.edit.clicked.connect(self.edit)
        for to_solving in bar.by_hand, bar.done:
            to_solving.clicked.connect(self.solve_by_hand)
        bar.typing_changed.connect(self._yield_main_button)
        board.pressed.connect(self._press)
        board.word_menu_requested.connect(
            lambda word, at: show_word_menu(workspace, word, self, at)
        )
        board.note_clicked.connect(lambda word: show_meanings(workspace, word, self))
        self.history.changed.connect(self._present)
        workspace.lexicon_changed.connect(self._list_changed)

    def _sketch(self) -> None:
        """The saved grid or answer alone, which can be painted before any controller is built."""
        state = self.history.state
        if not (attempt := state.attempt):
            self._present()
            return
        rows = (*attempt_rows(attempt, {}, WordNotes()),)
        if ladder := self.history.kept_answer():
            pinned = attempt.givens[0], *[BLANK] * (len(ladder) - 2), attempt.givens[-1]
            rows = answer_rows(ladder, pinned, WordNotes(), attempt.puzzle.clueing)
        self.bar.show_state(state)
        # Room is kept for the subtitle and the buttons, so that the board does not jump.
        self.card.head(attempt.puzzle.heading, " ")
        scaled((footer := QWidget()).setFixedHeight, 34)
        self.card.frame(footer, "", is_editing=state.view is View.EDITING)
        self.board.show_rows(rows)
        self._pages.setCurrentWidget(self._desk)

    def _present(self) -> None:
        state = self.history.state
        controller = getattr(self, state.view) if state.attempt else None
        if self.controller and controller is not self.controller:
            self.controller.leave()
        self.controller = controller
        self.bar.show_state(state)
        self._note_puzzle()
        if controller:
            controller.show()
        else:
            self.card.head("A new puzzle", "Type the word to start from and the word to end on.")
            self.card.board.show_rows(setup_rows(state.setup))
            self._frame()

    def _frame(self) -> None:
        """Puts the current controller's panel and buttons round the board."""
        controller, state = self.controller, self.history.state
        puzzle = state.attempt and state.attempt.puzzle
        name = puzzle.title or puzzle.credit if puzzle else ""
        self.card.frame(
            controller.footer if controller else None,
            caption=controller.caption if controller and controller.caption is not None else name,
            is_editing=bool(controller and controller.is_editing),
        )
        side = controller and controller.side
        self._side_card.setVisible(side is not None)
        if side:
            if self._sides.indexOf(side) < 0:
                self._sides.addWidget(side)
            self._sides.setCurrentWidget(side)
        self._pages.setCurrentIndex(int(bool(state.setup.start or state.setup.end)))
        self._yield_main_button()
        self.state_changed.emit()

    def _yield_main_button(self) -> None:
        """Only one button is blue at a time."""
        is_typing = self.bar.start.hasFocus() or self.bar.end.hasFocus()
        for each in self._sides.findChildren(Button):
            if each.property("role") in ("primary", "resting"):
                restyle(each, "role", "resting" if is_typing else "primary")

    def _list_changed(self) -> None:
        if self.controller:
            self.controller.leave()
        self._noted = None
        self._present()

    def _note_puzzle(self) -> None:
        """Lines under the board: an end word that the list lacks, and other work on these ends."""
        attempt, library = self.history.state.attempt, self._workspace.library
        noted = attempt and (attempt.puzzle, attempt.has_guesses, self.controller)
        if noted == self._noted:
            return
        self._noted = noted
        self.card.clear_lines()
        self._workspace.cancel("end notes")
        if attempt is None:
            return
        if attempt.puzzle == self._pasted[0] and not attempt.has_work:
            self.card.add_line(self._pasted[1], "Undo", partial(self._workspace.undo.go, -1))
        if self._view is View.ANSWERS and attempt.status is Status.SOLVED:
            self.card.add_line(
                "You have solved this one.", "Back to your result", self.solve_by_hand
            )
        puzzle, is_fresh = (
            attempt.puzzle,
            self._view is View.SOLVING and not attempt.has_guesses,
        )

        def work(
            lexicon: Lexicon, _: Budget
        ) -> tuple[list[tuple[str, str | None]], list[Record[Attempt]]]:
            from ...engine.ladder.solve import unlisted_ends

            others = library.with_ends_of(puzzle) if is_fresh and puzzle.has_both_ends else []
            begun = [r for r in others if r.attempt.has_guesses and r.attempt.puzzle != puzzle]
            return list(unlisted_ends(lexicon, puzzle.spelt_for(lexicon))), begun[:1]

        def show(found: tuple[list[tuple[str, str | None]], list[Record[Attempt]]]) -> None:
            for word, meant in found[0]:
                action = f"Use {capitals(meant)}" if meant else ""
                self.card.add_line(
                    unlisted_note(word, meant), action, partial(self._respell, word, meant or word)
                )
            for record in found[1]:
                line = (
                    f"You have another grid for these words ({progress(record.attempt).lower()})."
                )
                self.card.add_line(
                    line, "Open it", partial(self._workspace.resume_requested.emit, record.id)
                )

        self._workspace.run("end notes", work, show, label="")

    def _respell(self, word: str, meant: str) -> None:
        setup = self.history.state.setup
        start, end = (
            meant if plain(each) == plain(word) else each for each in (setup.start, setup.end)
        )
        self._set_up(replace(setup, start=start, end=end), "respelling")

    def focus_input(self) -> None:
        if self._view in (View.SOLVING, View.EDITING):
            self.board.setFocus()
        else:
            self.bar.start.take_focus()

    def go(self) -> None:
        self._begin(View.ANSWERS, "Go!")

    def solve_by_hand(self) -> None:
        self._begin(View.SOLVING, "Solve by hand")

    def edit(self) -> None:
        setup = self.history.state.setup
        if not (setup.start and setup.end):
            self.history.set_up(setup.with_blank_ends_unknown(), "new puzzle", View.EDITING)
        self._begin(View.EDITING, "Edit the puzzle")
        if self._view is View.EDITING and not (setup.start or setup.end):
            self._press(Cursor(0))

    def toggle_editing(self) -> None:
        (self.solve_by_hand if self._view is View.EDITING else self.edit)()

    @property
    def ladder_on_board(self) -> Ladder | None:
        attempt = self.history.state.attempt
        is_whole = attempt and len(attempt.words) == len(attempt.rows)
        return self.shown or (attempt.words if attempt and is_whole else None)

    def make_puzzle(self) -> None:
        """The words of the ladder on the board become the hidden answer."""
        ladder, puzzle = self.ladder_on_board, self.current_puzzle()
        if ladder and puzzle and 2 < len(ladder) <= MAX_STEPS + 1:
            attempt = Attempt.begin(puzzle.hiding(ladder))
            self.history.revise(attempt, "making a puzzle", View.EDITING)
            self.board.setFocus()

    def give_away(self) -> None:
        if attempt := self.history.state.attempt:
            self.history.play(attempt.shown())

    def open_solved(self, puzzle: Puzzle) -> None:
        self.history.open(puzzle, Origin.TYPED, View.ANSWERS)

    def open_by_hand(self, puzzle: Puzzle, origin: Origin = Origin.TYPED) -> None:
        self.history.open(puzzle, origin, View.SOLVING)
        self.solve_by_hand()

    def open_record(self, record: Record[Attempt]) -> None:
        attempt = record.attempt
        only_looked = attempt.status is Status.SHOWN and not (attempt.has_guesses or record.daily)
        self.history.open_record(record, View.ANSWERS if only_looked else View.SOLVING)
        self.focus_input()

    def _show_on_map(self) -> None:
        self.answers.opens_on_map = True
        self.history.show(View.ANSWERS, "the map")

    def start_from(self, word: str) -> None:
        rules = replace(self.history.state.setup.rules, via=())
        self.history.set_up(Setup(word, rules=rules), "new puzzle", View.SOLVING)
        self.bar.end.take_focus()

    def start_afresh(self) -> None:
        """An empty grid, for copying a printed puzzle into."""
        self.history.open(
            Setup().with_blank_ends_unknown().bare_puzzle(), Origin.TYPED, View.EDITING
        )
        self._press(Cursor(0))
        self.bar.start.take_focus()

    def swap(self) -> None:
        state = self.history.state
        if state.attempt:
            self.history.revise(swapped(state.attempt), "swap")
        else:
            self._set_up(replace(state.setup, start=state.setup.end, end=state.setup.start), "swap")

    def clear(self) -> None:
        if self.controller:
            self.controller.clear()
            self.board.setFocus()

    def copy(self) -> None:
        if self.controller:
            self.controller.copy()

    def copy_puzzle(self) -> None:
        if self.controller:
            Controller.copy(self.controller)

    def current_puzzle(self) -> Puzzle | None:
        attempt = self.history.state.attempt
        return attempt.puzzle if attempt else None

    def paste(self) -> None:
        pasted = QGuiApplication.clipboard().text()
        try:
            if not (self.controller and self.controller.paste(pasted)):
                self._paste_puzzle(pasted)
        except BadInput as error:
            self.bar.show_error(BadInput(f"That could not be pasted here. {error}"))

    def save_map(self) -> None:
        if self.answers.shown and self.answers.map:
            self.answers.map.save_as()

    def _paste_puzzle(self, text: str, then: Callable[[], object] = lambda: None) -> None:
        state = self.history.state

        def read(_: Budget) -> tuple[Puzzle, str]:
            from ...engine.ladder.reading.pasted import read_pasted

            reading = read_pasted(text)
            rules = replace(state.setup.rules, via=(), avoid=(), vocabulary=Vocabulary.LISTED)
            if state.record and state.record.origin is not Origin.TYPED:
                rules = replace(rules, moves=CHANGE_ONLY)  # they came with the last puzzle
            puzzle = reading.puzzle(rules)
            with suppress(BadInput):  # via words stay if they were chosen for this puzzle
                chosen = state.setup.with_ends(puzzle.first, puzzle.last, state.last).rules
                puzzle = replace(
                    puzzle, rules=reading.rules or replace(chosen, moves=puzzle.rules.moves)
                )
            return puzzle, " ".join(
                [f"Read as {puzzle.heading}: {', '.join(features(puzzle))}.", *reading.notes]
            )

        def show(found: tuple[Puzzle, str]) -> None:
            self._pasted, self._noted = found, None
            view = View.EDITING if self._view is View.EDITING else View.SOLVING
            self.history.open(found[0], Origin.PASTED, view)
            self.board.setFocus()
            then()

        def refused(error: BadInput) -> None:
            self.bar.show_state(self.history.state)
            self.bar.show_error(BadInput(f"That could not be pasted as a puzzle. {error}"))

        self._workspace.jobs.run("paste", read, show, label="Reading…", on_bad_input=refused)

    def _press(self, key: Press) -> None:
        self._workspace.begin()
        if self._view is View.ANSWERS and isinstance(key, str):
            self.solve_by_hand()
        if self._view is View.SOLVING and isinstance(key, str):
            self._set_enter(by_hand=True)
        try:
            if self.controller:
                self.controller.press(key)
        except BadInput as error:
            self._workspace.status.emit(str(error))

    def _enter(self) -> None:
        typed = self.bar.start.text()
        if len(split_words(typed)) > (2 if self.bar.end.word() else 1):  # a whole puzzle in From
            self._paste_puzzle(typed, self.bar.enter_button.click)
        else:
            self.bar.enter_button.click()

    def _begin(self, view: View, action: str) -> None:
        if self._shows_mistake():
            return
        if view is not View.EDITING:
            self._set_enter(by_hand=view is View.SOLVING)
        was_editing = self._view is View.EDITING
        self.history.show(view, action)
        self._workspace.undo.latest = None
        if view is not View.ANSWERS:
            self.board.setFocus()
        if view is View.SOLVING and was_editing and (attempt := self.history.state.attempt):
            self.history.play(at_first_gap(attempt))

    def _set_enter(self, *, by_hand: bool) -> None:
        self.bar.set_enter(by_hand=by_hand)
        self._workspace.settings.write("by_hand_last", by_hand)

    def _between_chosen(self, index: int) -> None:
        state = self.history.state
        setup = replace(state.setup, between=index - 1 if index else None)
        # Choosing a length begins copying a grid, so no answer shows until it is asked for.
        is_new_grid = state.view is View.ANSWERS and index and setup != state.setup
        self._set_up(setup, "change of length", View.SOLVING if is_new_grid else None, "length")
        if index:
            self._set_enter(by_hand=True)

    def _rules_chosen(self, rules: Rules) -> None:
        self._set_up(replace(self.history.state.setup, rules=rules), "change of rules")

    def _set_up(
        self, setup: Setup, action: str, view: View | None = None, name: object = None
    ) -> None:
        self.history.set_up(setup, action, view, name)
        if setup.start and setup.end:
            self._shows_mistake()

    def _shows_mistake(self) -> bool:
        setup = self.history.state.setup
        try:
            setup.bare_puzzle()
        except BadInput as error:
            self.bar.show_error(error)
            return True
        return False
