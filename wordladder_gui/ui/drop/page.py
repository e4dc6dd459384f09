"""A drop puzzle in play: its board, a line that says how it stands, and help."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from ...engine.games.drop.answer import filled_in
from ...engine.games.drop.attempt import DropAttempt
from ...engine.games.drop.judge import DropJudgement
from ...engine.games.drop.pressing import is_a_guess
from ...engine.games.drop.telling import columns_spell, how_to_solve, live_line
from ...engine.games.game import Answer
from ...engine.games.keys import Press
from ...engine.games.verdict import Mark
from ...engine.words.letters import capitals
from ...playing.in_play import PuzzleInPlay
from ..board.explanation import WILL_BE_SHOWN, Explanation, WayOn, go_on_or_show
from ..board.heading import Heading
from ..board.letter_pad import LetterPad
from ..board.win import WinPanel
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow, undo_commands
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import (
    CARD_MARGINS,
    STRETCH,
    TAB_MARGINS,
    Growing,
    button,
    card,
    column,
    holder,
    row,
)
from ..widgets.reflow import Overflow, Panes, Toolbar
from ..widgets.scale import scaled
from .board import DropBoard

_TONES = {None: "plain", Mark.RIGHT: "good", Mark.UNSURE: "info"}


class DropPage(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.play: PuzzleInPlay[DropAttempt, DropJudgement] = workspace.desk.plays[DropAttempt.kind]
        play = self.play
        self._answer: Answer | None = None
        """The answer, while it is on the board in place of the guesses."""
        self._is_asking, self._told = False, tuple[object, ...]()
        self.board, self.line = DropBoard(play.attempt), Explanation()
        self.pad, self.win = LetterPad(workspace), WinPanel(workspace, play)
        self.undo_button = button("Undo", partial(play.go, -1))
        self.redo_button = button("Redo", partial(play.go, 1))
        self.hint_button = button("Hint", self.give_hint, "primary")
        links = Toolbar(
            button("Show the answer", self.show_answer, "link"),
            button("Edit the clues", self.edit, "link"),
        )
        keys = Toolbar(self.pad.switch, self.undo_button, self.redo_button)
        self._tools = holder(row(self.hint_button, links, STRETCH, keys))
        self.heading = Heading(workspace, play, self.board)
        self.heading.change_wanted.connect(partial(workspace.desk.put_away, play.kind))
        body = column(Growing(self.board), 4, self.line, self.pad, self._tools, spacing=6)
        parts = self.heading, 6, Growing(self.heading.covering(body))
        again = row(button("Play again", play.replay), STRETCH)
        self._result = card(
            column(Overflow(column(self.win, again, STRETCH, spacing=14, margins=CARD_MARGINS)))
        )
        scaled(self._result.setMinimumWidth, 220)
        board_card = card(column(*parts, spacing=6, margins=(22, 14, 20, 14)))
        self.setLayout(column(Panes(board_card, self._result, (2, 1)), margins=TAB_MARGINS))
        for signal in self.board.pressed, self.pad.pressed:
            signal.connect(self.press)
        self.board.word_menu_requested.connect(self.heading.show_word_menu)
        play.listeners.append(self._draw)
        self._draw()
        workspace.once_begun(self._draw)

    def commands(self) -> Commands:
        play, copy = self.play, partial(copy_text, self._workspace)
        commands: Commands = {
            Command.EDIT: self.edit,
            Command.PASTE: self.paste,
            Command.COPY: lambda: copy(capitals(" ".join(self.board.attempt.words)), "the words"),
            Command.COPY_PUZZLE: lambda: copy(play.current.summary.written_out, "the puzzle"),
        }
        if self._answer:
            back = dict.fromkeys((Command.BY_HAND, Command.UNDO), self.show_play)
            return self.heading.allowed(commands | back)
        if not play.is_over:
            commands[Command.SHOW_ANSWER] = self.show_answer
            commands[Command.HINT] = self.give_hint
            commands[Command.CLEAR] = lambda: play.move(play.attempt.afresh())
        return self.heading.allowed(commands | undo_commands(play))

    def on_show(self) -> OnShow:
        return OnShow(self.play.attempt.puzzle.heading, self.play)

    def focus_input(self) -> None:
        self.board.setFocus()

    def show_play(self) -> None:
        self._answer, self._is_asking = None, False
        self._draw()
        self.board.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.show_play()
        else:
            super().keyPressEvent(event)

    def press(self, key: Press) -> None:
        self.show_play()
        if not (self.play.is_over and self.win.takes(key)):
            self.play.press(key)

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text().strip()
        if is_a_guess(self.play.attempt, text):
            self.press(text)
        else:
            self._workspace.paste_requested.emit()

    def edit(self) -> None:
        from .copying import copy_in  # which brings in the reader

        copy_in(self._workspace, self, editing=self.play)

    def give_hint(self) -> None:
        self.show_play()
        self.play.hint(self._workspace.tell)

    def show_answer(self) -> None:
        if self.play.would_be_spoilt:
            self._is_asking = True
            self._draw()
            self.line.buttons[0].setFocus()
        else:
            self._reveal()

    def _reveal(self) -> None:
        def show(answer: Answer, note_look: Callable[[], None]) -> None:
            self._answer, self._is_asking = answer, False
            note_look()
            self._draw()
            self.board.setFocus()

        self.play.reveal(lambda _, answer, __: answer, show, self._workspace.tell)

    def _accept(self, *words: str) -> None:
        self.play.move(self.play.attempt.accepting(words))
        self.board.setFocus()

    def _ways_on(self, judgement: DropJudgement) -> Iterator[WayOn]:
        for entry in [*judgement.non_words][:1]:
            word = judgement.non_words[entry]
            yield f"Accept {capitals(word)} in this puzzle", partial(self._accept, word)
        if judgement.doubts:
            yield "Keep my words", partial(self._accept, *judgement.doubts)

    def _tell(self, attempt: DropAttempt, judgement: DropJudgement) -> None:
        ways_on: list[WayOn]
        if self._is_asking:
            text, tone, ways_on = WILL_BE_SHOWN, "info", go_on_or_show(self.show_play, self._reveal)
        elif answer := self._answer:
            spelt = columns_spell(attempt) if answer.words else ""
            text, tone = f"{answer.remark} {spelt}".strip(), "info"
            ways_on = [("Back to my words", self.show_play)]
        else:
            mark, text = live_line(attempt, judgement)
            text, tone = self.play.trouble or text, _TONES.get(mark, "warning")
            ways_on = [*self._ways_on(judgement)]
        if self._told != (told := (text, tone, [name for name, _ in ways_on])):
            self._told = told
            self.line.say(text, "", tone)
            self.line.ask(ways_on)
            for first, second in pairwise((self.board, *self.line.buttons)):
                QWidget.setTabOrder(first, second)

    def _draw(self) -> None:
        play = self.play
        if play.record is None:
            self._answer, self._is_asking = None, False
            return
        if self._workspace.has_begun:
            play.judge()
        attempt, puzzle, is_won = play.attempt, play.attempt.puzzle, play.is_over
        judgement = DropJudgement()
        if play.judgement and play.judged and play.judged.puzzle == puzzle:
            judgement = play.judgement.as_it_holds(play.judged, attempt)
        if is_won:  # A win stands even in a word list that would not give it.
            judgement = DropJudgement(is_won=True)
        elif self._answer and self._answer.words:
            attempt, judgement = filled_in(attempt, self._answer.words), DropJudgement()
        self.heading.say(puzzle.title or puzzle.heading, f"{how_to_solve(puzzle)} {puzzle.credit}")
        self.hint_button.setVisible(not play.withholds_help)
        self.board.show_attempt(
            attempt, judgement, None if is_won or self._answer else attempt.cursor
        )
        self._tell(attempt, judgement)
        for each in self.line, self._tools:
            each.setVisible(not is_won)
        self.pad.set_needed(not is_won)
        self.undo_button.setEnabled(play.can_go(-1) and not self._answer)
        self.redo_button.setEnabled(play.can_go(1) and not self._answer)
        self.win.refresh()
        self._result.setVisible(is_won)
        self.changed.emit()
