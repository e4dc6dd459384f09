"""The two cards under the puzzle bar, kept in step with the current sheet."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from ...engine import Budget, Lexicon, Outcome, Puzzle, Solution
from ...engine.ladder.solve import unlisted_ends
from ...engine.words.letters import capitals, plain
from ...engine.words.phrases import ladder_length
from ...engine.words.spelling import unlisted_note
from ..board.card import BoardCard
from ..shell.store import exactly, remember_sizes
from ..shell.word_menu import show_meanings, show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, EmptyState, button, card, column, holder, row, side_by_side
from .answers import Answers
from .history import History
from .rows import WordNotes, grid_rows, open_rows
from .sheet import Mode, Sheet
from .typist import Typist

if TYPE_CHECKING:
    from .coach import Coach


class Desk(QWidget):
    drawn = Signal()
    another_wanted = Signal()

    def __init__(self, workspace: Workspace, history: History) -> None:
        super().__init__()
        self._workspace, self._history = workspace, history
        self._presented = Sheet()
        self.card = BoardCard()
        self.board = self.card.board
        self.typist = Typist(self.board, history)
        self.answers = Answers(workspace, self.card, self._take_offer)
        self._coach: Coach | None = None
        self.live_line = workspace.store.read("live_line", exactly(bool), True)
        self._guide = EmptyState("", "")
        self.undo_button = button("Undo")
        self.redo_button = button("Redo", history.redo)
        self.clear_button = button("Clear")
        self._grid_footer = holder(
            row(self.undo_button, self.redo_button, STRETCH, self.clear_button)
        )
        self.card.add_footer(self._grid_footer)
        self.side = QStackedWidget()
        for page in self._guide, self.answers.side:
            self.side.addWidget(page)
        side_card = card(column(self.side, margins=(1, 1, 1, 1)))
        side_card.setMinimumWidth(370)
        splitter = side_by_side(self.card, side_card, (57, 43))
        remember_sizes(splitter, workspace.store, "ladder_split")
        self.setLayout(column(splitter))

        self.typist.moved.connect(self._cursor_moved)
        self.typist.refused.connect(workspace.status)
        self.board.word_menu_requested.connect(self._word_menu)
        self.board.note_clicked.connect(lambda word: show_meanings(workspace, word, self))
        self.answers.solved.connect(self._solved)
        self.answers.bad_input.connect(self._give_up)
        self.answers.board_changed.connect(self._draw_board)
        history.stack_moved.connect(self._enable_undo)
        workspace.lexicon_changed.connect(self._list_changed)
        self._enable_undo()

    @property
    def sheet(self) -> Sheet:
        return self._history.sheet

    @property
    def coach(self) -> "Coach":
        """Imported and built when first wanted, which keeps the launch quick."""
        if self._coach is None:
            from .coach import Coach

            self._coach = coach = Coach(self._workspace, self._history, self._take_offer)
            coach.set_live_line(self.live_line)
            coach.board_changed.connect(self._draw_board)
            coach.measured.connect(self.focus_board)
            coach.cursor_wanted.connect(self._move_to_rung)
            coach.another_wanted.connect(self.another_wanted)
            self.side.addWidget(coach)
        return self._coach

    def set_live_line(self, on: bool) -> None:
        self.live_line = on
        self._workspace.store.write("live_line", on)
        self.coach.set_live_line(on)

    def present(self) -> None:
        sheet, before = self.sheet, self._presented
        self._presented = sheet
        self.typist.forget_last_key()
        has_other_ends = (sheet.start, sheet.end) != (before.start, before.end)
        if has_other_ends:
            self.typist.start_again()
        self.typist.shown_rungs = 0
        self.card.caption.setText(sheet.caption)
        self.answers.stop()
        puzzle = sheet.valid_puzzle()
        carries_on = sheet.mode is Mode.BY_HAND and puzzle and puzzle == before.valid_puzzle()
        if self._coach and not carries_on:
            self._coach.stop()
        if puzzle is None:
            return
        if sheet.mode is Mode.ANSWER:
            self._workspace.cancel("end-notes")
            self.answers.start(sheet, self._give_up)
            return
        self._show_grid(puzzle)
        if before.mode is Mode.ANSWER or has_other_ends:
            self._note_ends(puzzle)

    def _list_changed(self) -> None:
        # As if coming from an answer, so that everything is asked of the new list.
        self._presented = Sheet(self.sheet.start, self.sheet.end, mode=Mode.ANSWER)
        if self._coach:
            self._coach.stop()
        if self.sheet.revealed:  # its words may not be in the new list
            self._history.amend(replace(self.sheet, revealed=None))
        else:
            self.present()

    def _give_up(self) -> None:
        self._history.amend(replace(self.sheet, mode=Mode.SETTING_UP))

    def _enable_undo(self) -> None:
        self.undo_button.setEnabled(self._history.stack.canUndo())
        self.redo_button.setEnabled(self._history.stack.canRedo())

    def _take_offer(self, puzzle: Puzzle) -> None:
        as_typed = replace(puzzle, start=self.sheet.start, end=self.sheet.end)
        self._history.push(self.sheet.with_puzzle(as_typed), "change of puzzle")
        if self.sheet.mode is Mode.BY_HAND:
            self.focus_board()

    def _respell(self, word: str, meant: str) -> None:
        sheet = self.sheet
        start, end = (
            meant if plain(each) == plain(word) else each for each in (sheet.start, sheet.end)
        )
        self._history.push(replace(sheet.with_ends(start, end), mode=sheet.mode), "respelling")

    def _word_menu(self, word: str, at: QPoint) -> None:
        show_word_menu(self._workspace, word, self, at)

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
        self._cursor_moved()
        self.drawn.emit()

    def _solved(self, solution: Solution) -> None:
        if solution.outcome is Outcome.FOUND:
            self.typist.shown_rungs = max((solution.steps or 0) - 1, 0)
            self.card.show_footer(self.answers.footer)
        else:
            self._show_grid(self.sheet.puzzle())
        self.side.setCurrentWidget(self.answers.side)
        self._note_ends(self.sheet.puzzle())
        self.drawn.emit()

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

    def focus_board(self) -> None:
        self.typist.go_to_first_gap()
        if self.typist.editor():
            self.board.setFocus()

    def _move_to_rung(self, rung: int) -> None:
        self.typist.go_to_or_after(rung)
        if QApplication.focusWidget() is not self.coach.hint_button:
            self.board.setFocus()

    def _cursor_moved(self) -> None:
        if self.sheet.mode is Mode.BY_HAND and self.sheet.valid_puzzle():
            editor = self.typist.editor()
            self.coach.follow(editor.cursor.rung if editor else 0, self.typist.is_mid_word)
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
        self.board.keeps_cursor = sheet.mode is Mode.BY_HAND
        self.board.show_rows(rows, cursor)
