"""The Ladder tab. Every action makes a new sheet, and the desk shows whichever is current."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStackedWidget, QWidget

from ...engine import BadInput, Puzzle, Rules
from ...engine.ladder.puzzle import split_words
from ...engine.limits import MAX_STEPS
from ...engine.words.letters import capitals
from ..shell.store import exactly
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import TAB_MARGINS, EmptyState, card, column
from .desk import Desk
from .history import History
from .puzzle_bar import PuzzleBar
from .sheet import Mode, Sheet


class LadderTab(QWidget):
    state_changed = Signal()
    todays_puzzle_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.history = History(workspace.store, self)
        self._by_hand_last = workspace.store.read("by_hand_last", exactly(bool), False)
        self._is_drafting = False
        self.bar = PuzzleBar()
        self.desk = Desk(workspace, self.history)
        self.board, self.answers = self.desk.board, self.desk.answers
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
        self._pages.addWidget(self.desk)
        layout = column(self.bar, self._pages, spacing=14, margins=TAB_MARGINS)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._connect()
        self._present()
        self.desk.typist.go_to_first_gap()

    def _connect(self) -> None:
        bar = self.bar
        for field in bar.start, bar.end:
            field.returnPressed.connect(self._enter)
            field.textEdited.connect(self._ends_edited)
            # Queued, so that the field has finished with the text first.
            field.puzzle_pasted.connect(self._paste_puzzle, Qt.ConnectionType.QueuedConnection)
        bar.swap.clicked.connect(self.swap)
        bar.between.activated.connect(self._between_chosen)
        bar.rules_chosen.connect(self._rules_chosen)
        bar.go.clicked.connect(self.go)
        bar.by_hand.clicked.connect(self.toggle_by_hand)
        self.desk.undo_button.clicked.connect(self.undo)
        self.desk.clear_button.clicked.connect(self.clear)
        self.desk.drawn.connect(self._show_desk)
        self.answers.bad_input.connect(bar.show_error)
        self.history.changed.connect(self._present)
        self.history.stack_moved.connect(self.state_changed)

    def _present(self) -> None:
        self._is_drafting = False
        self.bar.show_sheet(self.sheet)
        self.desk.present()
        try:
            self.sheet.puzzle()
        except BadInput as error:
            self._pages.setCurrentIndex(0)
            if self.sheet.start and self.sheet.end:
                self.bar.show_error(error)
        self.state_changed.emit()

    def _show_desk(self) -> None:
        self._pages.setCurrentWidget(self.desk)
        self.state_changed.emit()

    @property
    def sheet(self) -> Sheet:
        return self.history.sheet

    @property
    def is_solving_by_hand(self) -> bool:
        """False as soon as other ends are typed, since they begin another puzzle."""
        return self._typed_sheet().mode is Mode.BY_HAND

    def focus_input(self) -> None:
        if self.sheet.mode is Mode.BY_HAND and self.desk.typist.editor():
            self.board.setFocus()
        else:
            self.bar.start.take_focus()

    def go(self) -> None:
        self._begin(Mode.ANSWER)

    def toggle_by_hand(self) -> None:
        if self.is_solving_by_hand:
            self._push(replace(self.sheet, mode=Mode.SETTING_UP), "stop solving")
        else:
            self._begin(Mode.BY_HAND)

    def open_solved(self, puzzle: Puzzle) -> None:
        self._push(replace(Sheet().with_puzzle(puzzle), mode=Mode.ANSWER), "Go!")

    def open_by_hand(self, puzzle: Puzzle, caption: str = "") -> None:
        fresh = replace(Sheet().with_puzzle(puzzle), mode=Mode.BY_HAND, caption=caption)
        self.open_sheet(self.history.with_earlier_guesses(fresh))

    def open_sheet(self, sheet: Sheet) -> None:
        self._push(sheet, "new puzzle")
        if sheet.mode is Mode.BY_HAND:
            self._set_by_hand_last(True)
            self.desk.focus_board()

    def start_from(self, word: str) -> None:
        self._push(Sheet(word, rules=replace(self.sheet.rules, via=())), "new puzzle")
        self.bar.end.take_focus()

    def swap(self) -> None:
        self._push(self._typed_sheet().swapped(), "swap")

    def undo(self) -> None:
        """Ends that were typed but not yet used are the latest change, so they go first."""
        if self.bar.ends() != (self.sheet.start, self.sheet.end) and self.sheet.valid_puzzle():
            self.bar.show_sheet(self.sheet)
            self.state_changed.emit()
        else:
            self.history.undo()

    def clear(self) -> None:
        self._push(self.sheet.cleared(), "Clear")
        self.desk.focus_board()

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
        editor = self.desk.typist.editor()
        if len(split_words(text)) == 1 and editor and self.board.hasFocus():
            self.desk.typist.go_to_rung(editor.cursor.rung)
            self.desk.typist.type_text(text.strip())
        else:
            self._paste_puzzle(text)

    def save_map(self) -> None:
        if self.answers.shown and self.answers.map:
            self.answers.map.save_as()

    def _paste_puzzle(self, text: str) -> None:
        sheet = self.sheet
        try:
            puzzle = Puzzle.parse(text, replace(sheet.rules, via=()))
            puzzle = replace(puzzle, rules=sheet.with_ends(puzzle.start, puzzle.end).rules)
        except BadInput as error:
            self.bar.show_error(BadInput(f"That could not be pasted as a puzzle. {error}"))
            return
        if sheet.mode is Mode.BY_HAND and puzzle.rungs and sheet.is_filled_in_by(puzzle):
            self._push(sheet.with_entries(puzzle.rungs), "paste")
        else:
            self._push(Sheet(puzzle.start, puzzle.end, puzzle.rungs, puzzle.rules), "paste")
        self.desk.focus_board()

    def _typed_sheet(self) -> Sheet:
        """The sheet with the ends that are in the fields now."""
        return self.sheet.with_ends(*self.bar.ends())

    def _enter(self) -> None:
        typed = self.bar.start.text()
        if len(split_words(typed)) > (2 if self.bar.end.word() else 1):  # a whole puzzle in From
            self._paste_puzzle(typed)
            if self.bar.start.text() == typed:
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
        if mode is Mode.BY_HAND and sheet != self.sheet:
            sheet = self.history.with_earlier_guesses(sheet)
        self._push(sheet, "Go!" if mode is Mode.ANSWER else "Solve by hand")
        if mode is Mode.BY_HAND:
            self.desk.focus_board()

    def _set_by_hand_last(self, by_hand: bool) -> None:
        self._by_hand_last = by_hand
        self._workspace.store.write("by_hand_last", by_hand)

    def _ends_edited(self) -> None:
        """A grid of chosen length follows the fields, ready for the paper's letters."""
        sheet = self._typed_sheet()
        self.bar.show_mode(sheet.mode)
        self.state_changed.emit()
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

    def _push(self, sheet: Sheet, text: str) -> None:
        if sheet == self.sheet:
            self.bar.show_sheet(sheet)
        self.history.push(sheet, text)
        for field in self.bar.start, self.bar.end:
            field.setModified(False)
