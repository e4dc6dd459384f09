"""The Ladder tab. Every action makes a new sheet, and `_present` shows whichever is current."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from ...engine import BadInput, Budget, Lexicon, Outcome, Puzzle, Rules, Solution
from ...engine.letters import capitals, fold
from ...engine.limits import MAX_STEPS
from ...engine.phrases import ladder_length
from ...engine.puzzle import Vocabulary, split_words
from ...engine.solver import unlisted_ends
from ...engine.spelling import unlisted_note
from ..store import exactly
from ..widgets import (
    STRETCH,
    TAB_MARGINS,
    EmptyState,
    button,
    card,
    column,
    holder,
    remember_sizes,
    row,
    side_by_side,
)
from ..word_menu import copy_text, show_meanings, show_word_menu
from ..workspace import Workspace
from .answers import Answers
from .board_card import BoardCard
from .coach import Coach
from .history import History
from .puzzle_bar import PuzzleBar
from .rows import WordNotes, grid_rows, open_rows
from .sheet import Mode, Sheet
from .typist import Typist


class LadderTab(QWidget):
    state_changed = Signal()
    todays_puzzle_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.history = History(workspace.store, self)
        self._by_hand_last = workspace.store.read("by_hand_last", exactly(bool), False)
        self._presented = Sheet()
        self._is_drafting = False
        self.bar = PuzzleBar()
        self.card = BoardCard()
        self.board = self.card.board
        self.typist = Typist(self.board, self.history)
        self.answers = Answers(workspace, self.card, self._take_offer)
        self.coach = Coach(workspace, self.history, self._take_offer)
        self._lay_out()
        self._connect()
        self._present()
        self.typist.go_to_first_gap()

    def _lay_out(self) -> None:
        stack = self.history.stack
        self.undo_button, self.redo_button = button("Undo", stack.undo), button("Redo", stack.redo)
        for control, signal in (
            (self.undo_button, stack.canUndoChanged),
            (self.redo_button, stack.canRedoChanged),
        ):
            control.setEnabled(False)
            signal.connect(control.setEnabled)
        self.clear_button = button("Clear", self.clear)
        self._grid_footer = holder(
            row(self.undo_button, self.redo_button, STRETCH, self.clear_button)
        )
        self.card.add_footer(self._grid_footer)

        self._guide = EmptyState("", "")
        self.side = QStackedWidget()
        for page in self._guide, self.answers.side, self.coach:
            self.side.addWidget(page)
        side_card = card(column(self.side, margins=(1, 1, 1, 1)))
        side_card.setMinimumWidth(370)
        self._splitter = side_by_side(self.card, side_card, (57, 43))
        remember_sizes(self._splitter, self._workspace.store, "ladder_split")
        self.welcome = EmptyState(
            "Change one letter at a time",
            "Type two words above, then solve the ladder by hand or let Go! find it.",
            [
                ("Show me COLD to WARM", lambda: self.open_solved(Puzzle("cold", "warm"))),
                ("Let me try HEAD to TAIL", lambda: self.open_by_hand(Puzzle("head", "tail"))),
                ("Today’s puzzle", self.todays_puzzle_wanted.emit),
            ],
        )
        self._pages = QStackedWidget()
        self._pages.addWidget(card(column(self.welcome)))
        self._pages.addWidget(self._splitter)
        layout = column(self.bar, self._pages, spacing=14, margins=TAB_MARGINS)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def _connect(self) -> None:
        bar, workspace = self.bar, self._workspace
        for field in bar.start, bar.end:
            field.returnPressed.connect(self._enter)
            field.textEdited.connect(self._ends_edited)
            field.puzzle_pasted.connect(self._paste_puzzle)
        bar.swap.clicked.connect(self.swap)
        bar.between.activated.connect(self._between_chosen)
        bar.rules_chosen.connect(self._rules_chosen)
        bar.go.clicked.connect(self.go)
        bar.by_hand.clicked.connect(self.toggle_by_hand)
        self.history.changed.connect(self._present)
        self.typist.moved.connect(self._cursor_moved)
        self.typist.refused.connect(workspace.status)
        self.board.word_menu_requested.connect(self._word_menu)
        self.board.note_clicked.connect(lambda word: show_meanings(workspace, word, self))
        self.answers.solved.connect(self._solved)
        self.answers.bad_input.connect(self._refuse)
        self.answers.board_changed.connect(self._draw_board)
        self.coach.board_changed.connect(self._draw_board)
        self.coach.measured.connect(self._focus_board)
        self.coach.cursor_wanted.connect(self._move_to_rung)
        workspace.lexicon_changed.connect(self._list_changed)

    # What the user can do

    @property
    def sheet(self) -> Sheet:
        return self.history.sheet

    def focus_input(self) -> None:
        if self.sheet.mode is Mode.BY_HAND and self.typist.editor():
            self.board.setFocus()
        else:
            self.bar.start.take_focus()

    def go(self) -> None:
        self._begin(Mode.ANSWER)

    def toggle_by_hand(self) -> None:
        if self.sheet.mode is Mode.BY_HAND:
            self._push(replace(self.sheet, mode=Mode.SETTING_UP), "stop solving")
        else:
            self._begin(Mode.BY_HAND)

    def open_solved(self, puzzle: Puzzle) -> None:
        self._push(replace(Sheet().with_puzzle(puzzle), mode=Mode.ANSWER), "Go!")

    def open_by_hand(self, puzzle: Puzzle, caption: str = "") -> None:
        fresh = replace(Sheet().with_puzzle(puzzle), mode=Mode.BY_HAND, caption=caption)
        begun = (old for old in self.history.recent if old.valid_puzzle() == puzzle)
        self.open_sheet(replace(next(begun, fresh), mode=Mode.BY_HAND, caption=caption))

    def open_sheet(self, sheet: Sheet) -> None:
        self._push(sheet, "new puzzle")
        if sheet.mode is Mode.BY_HAND:
            self._focus_board()

    def start_from(self, word: str) -> None:
        self._push(Sheet(word, rules=replace(self.sheet.rules, via=())), "new puzzle")
        self.bar.end.take_focus()

    def swap(self) -> None:
        self._push(self._typed_sheet().swapped(), "swap")

    def clear(self) -> None:
        self._push(self.sheet.cleared(), "Clear")
        self._focus_board()

    def copy(self) -> None:
        if self.answers.shown:
            self.answers.copy()
        elif self.sheet.mode is Mode.BY_HAND and self.sheet.grid():
            words = (self.sheet.start, *self.sheet.entries(), self.sheet.end)
            copy_text(self._workspace, ", ".join(map(capitals, words)), "your ladder")
        else:
            self.copy_puzzle()

    def copy_puzzle(self) -> None:
        if puzzle := self.current_puzzle():
            shown = self.answers.solution
            if puzzle.rungs is None and shown and shown.steps and shown.steps <= MAX_STEPS:
                puzzle = puzzle.with_steps(shown.steps)
            copy_text(self._workspace, str(puzzle), "the puzzle")

    def current_puzzle(self) -> Puzzle | None:
        """As the paper would print it: no guesses."""
        sheet = self._typed_sheet()
        return sheet.grid() or sheet.valid_puzzle()

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        editor = self.typist.editor()
        if len(split_words(text)) == 1 and editor and self.board.hasFocus():
            self.typist.go_to_rung(editor.cursor.rung)
            self.typist.type_text(text.strip())
        else:
            self._paste_puzzle(text)

    def save_map(self) -> None:
        if self.answers.shown and self.answers.map:
            self.answers.map.save_as()

    def _paste_puzzle(self, text: str) -> None:
        sheet = self.sheet
        try:
            puzzle = Puzzle.parse(text, replace(sheet.rules, vocabulary=Vocabulary.LISTED))
        except BadInput as error:
            self.bar.show_error(BadInput(f"That could not be pasted as a puzzle. {error}"))
            return
        if sheet.mode is Mode.BY_HAND and puzzle.rungs and sheet.is_filled_in_by(puzzle):
            self._push(sheet.with_entries(puzzle.rungs), "paste")
        else:
            self._push(Sheet(puzzle.start, puzzle.end, puzzle.rungs, puzzle.rules), "paste")
        self._focus_board()

    def _typed_sheet(self) -> Sheet:
        """The sheet with the ends that are in the fields now."""
        return self.sheet.with_ends(*self.bar.ends())

    def _enter(self) -> None:
        if len(split_words(self.bar.start.text())) > 1 and not self.bar.end.word():
            self._paste_puzzle(self.bar.start.text())
            if not self.bar.end.word():
                return
        self._begin(Mode.BY_HAND if self._by_hand_last else Mode.ANSWER)

    def _begin(self, mode: Mode) -> None:
        sheet = replace(self._typed_sheet(), mode=mode, revealed=None)
        try:
            sheet.puzzle()
        except BadInput as error:
            self.bar.show_error(error)
            return
        self._set_by_hand_last(mode is Mode.BY_HAND)
        self._push(sheet, "Go!" if mode is Mode.ANSWER else "Solve by hand")
        if mode is Mode.BY_HAND:
            self._focus_board()

    def _set_by_hand_last(self, by_hand: bool) -> None:
        self._by_hand_last = by_hand
        self._workspace.store.write("by_hand_last", by_hand)

    def _ends_edited(self) -> None:
        """A grid of chosen length follows the fields, ready for the paper's letters."""
        sheet = self._typed_sheet()
        if sheet is self.sheet or self.sheet.mode is Mode.BY_HAND or sheet.rungs is None:
            return
        if sheet.valid_puzzle():
            if self._is_drafting:
                self.history.amend(sheet)
            else:
                self.history.push(sheet, "new puzzle")
            self._is_drafting = True

    def _between_chosen(self, index: int) -> None:
        sheet = self._typed_sheet().with_between(index - 1 if index else None)
        # Choosing a length begins copying a grid, so no answer shows until it is asked for.
        if sheet.mode is Mode.ANSWER and sheet.rungs is not None and sheet != self.sheet:
            sheet = replace(sheet, mode=Mode.SETTING_UP)
        self._push(sheet, "change of length")

    def _rules_chosen(self, rules: Rules) -> None:
        if rules != self.sheet.rules:
            self._push(self._typed_sheet().with_rules(rules), "change of rules")

    def _take_offer(self, puzzle: Puzzle) -> None:
        spelt = replace(puzzle, start=self.sheet.start, end=self.sheet.end)
        self._push(self.sheet.with_puzzle(spelt), "change of puzzle")
        if self.sheet.mode is Mode.BY_HAND:
            self._focus_board()

    def _respell(self, word: str, meant: str) -> None:
        start, end = (
            meant if each == word else each for each in (self.sheet.start, self.sheet.end)
        )
        self._push(replace(self.sheet.with_ends(start, end), mode=self.sheet.mode), "respelling")

    def _push(self, sheet: Sheet, text: str) -> None:
        if sheet == self.sheet:
            self.bar.show_sheet(sheet)
        self.history.push(sheet, text)
        for field in self.bar.start, self.bar.end:
            field.setModified(False)

    def _word_menu(self, word: str, at: QPoint) -> None:
        show_word_menu(self._workspace, word, self, at)

    # Showing the sheet

    def _present(self) -> None:
        sheet, before = self.sheet, self._presented
        self._presented, self._is_drafting = sheet, False
        self.typist.forget_last_key()
        self.bar.show_sheet(sheet)
        self.card.caption.setText(sheet.caption)
        self.answers.stop()
        self.typist.shown_rungs = 0
        puzzle = sheet.valid_puzzle()
        by_hand = sheet.mode is Mode.BY_HAND and puzzle is not None
        if not by_hand or (sheet.start, sheet.end) != (before.start, before.end):
            self.coach.stop()
        if puzzle is None:
            self._show_no_puzzle()
        elif sheet.mode is Mode.ANSWER:
            self._workspace.cancel("end-notes")
            self.answers.start(sheet, self._search_stopped)
        else:
            self._show_grid(puzzle)
            if before.mode is Mode.ANSWER or puzzle != before.valid_puzzle():
                self._note_ends(puzzle)
        self.state_changed.emit()

    def _show_no_puzzle(self) -> None:
        self._pages.setCurrentIndex(0)
        if self.sheet.start and self.sheet.end:
            try:
                self.sheet.puzzle()
            except BadInput as error:
                self.bar.show_error(error)

    def _show_grid(self, puzzle: Puzzle) -> None:
        by_hand = self.sheet.mode is Mode.BY_HAND
        steps = ((self.sheet.grid() if by_hand else None) or puzzle).steps
        free = " Enter ends a word." * puzzle.rules.lengths_vary
        if steps is None:
            self.card.head(
                f"{capitals(puzzle.start)} to {capitals(puzzle.end)}", "In the fewest steps."
            )
        elif by_hand:
            self.card.head(ladder_length(steps), f"Type on any rung, from either end.{free}")
        else:
            self.card.head(ladder_length(steps), f"Type in any letters that the paper gives.{free}")
        if self.sheet.has_guesses:
            self._guide.say("Your guesses are kept", "Solve by hand carries on where you stopped.")
        else:
            self._guide.say(
                "Ready when you are",
                "Solve by hand checks each word and gives hints.\nGo! shows the answer.",
            )
        self.side.setCurrentWidget(self.coach if by_hand else self._guide)
        self.card.show_footer(self._grid_footer)
        self._pages.setCurrentIndex(1)
        self._cursor_moved()

    def _solved(self, solution: Solution) -> None:
        if solution.outcome is Outcome.FOUND:
            self.typist.shown_rungs = max((solution.steps or 0) - 1, 0)
            self.card.show_footer(self.answers.footer)
            self._pages.setCurrentIndex(1)
        else:
            self._show_grid(self.sheet.puzzle())
        self.side.setCurrentWidget(self.answers.side)
        self._note_ends(self.sheet.puzzle())
        self.state_changed.emit()

    def _note_ends(self, puzzle: Puzzle) -> None:
        def work(lexicon: Lexicon, _: Budget) -> list[tuple[str, str | None]]:
            return list(unlisted_ends(lexicon, puzzle.spelt_for(lexicon)))

        def show(unlisted: list[tuple[str, str | None]]) -> None:
            for word, meant in unlisted:
                action = f"Use {capitals(meant)}" if meant else ""
                self.card.add_line(
                    unlisted_note(word, meant), action, partial(self._respell, word, meant or word)
                )

        self.card.clear_lines()
        self._workspace.run("end-notes", work, show, label="")

    def _search_stopped(self) -> None:
        self.history.amend(replace(self.sheet, mode=Mode.SETTING_UP))
        self._workspace.status.emit("The search was stopped")

    def _refuse(self, error: BadInput) -> None:
        self.history.amend(replace(self.sheet, mode=Mode.SETTING_UP))
        self.bar.show_error(error)

    def _list_changed(self) -> None:
        self.coach.stop()
        self._presented = Sheet()
        typed = self.bar.start.text(), self.bar.end.text()
        if self.sheet.valid_puzzle():
            self._present()
            self.bar.show_ends(*map(fold, typed))

    def _focus_board(self) -> None:
        self.typist.go_to_first_gap()
        if self.typist.editor():
            self.board.setFocus()

    def _move_to_rung(self, rung: int) -> None:
        self.typist.go_to_rung(rung)
        if QApplication.focusWidget() is not self.coach.hint_button:
            self.board.setFocus()

    def _cursor_moved(self) -> None:
        if self.sheet.mode is Mode.BY_HAND and self.sheet.valid_puzzle():
            editor = self.typist.editor()
            self.coach.follow(editor.cursor.rung if editor else 0)
        self._draw_board()

    def _draw_board(self) -> None:
        sheet, editor = self.sheet, self.typist.editor()
        puzzle = sheet.valid_puzzle()
        if puzzle is None:
            return
        if self.answers.shown:
            rows = self.answers.rows()
        elif editor and sheet.mode is Mode.BY_HAND:
            rows = grid_rows(puzzle, editor, editor.locks, self.coach.verdicts, self.coach.notes)
        elif editor:
            rows = grid_rows(puzzle, editor, editor.rungs, {}, WordNotes())
        else:
            rows = open_rows(puzzle, WordNotes())
        cursor = (editor.cursor.rung + 1, editor.cursor.place) if editor else None
        self.board.show_rows(rows, cursor)
