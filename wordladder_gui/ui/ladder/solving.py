"""The state in which typing makes guesses. The engine judges each change, on a worker."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from ...engine import Budget, Lexicon, Puzzle
from ...engine.games.game import accepting
from ...engine.games.keys import Press
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.choices import (
    WordChoices,
    having_seen_finishers,
    words_one_step_away,
    words_that_finish,
)
from ...engine.games.ladder.judge import Judgement, State
from ...engine.games.ladder.pasting import with_pasted_guesses
from ...engine.games.ladder.pressing import written
from ...engine.ladder.reading.writing import heading_of
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, ladder_length, sentence
from ...library.library import WordMark
from ...playing.ladder_setup import LadderPlay
from ..board.card import BoardCard
from ..board.explanation import WILL_BE_SHOWN, WayOn, go_on_or_show
from ..board.letter_pad import LetterPad
from ..shell.commands import Command, Commands, with_local_keys
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import button, column, holder
from ..widgets.reflow import Toolbar
from .coach import Coach, Result
from .controller import Controller, View
from .rows import WordNotes, judged_rows, notes_on
from .rule_chips import active_rules

_CHOICES, _NOTES = "choices", "word notes"
_ONLY_THE_SETTERS = "A daily is won only by the setter’s words."
_JUMBLED = (
    "The clues are jumbled. Answer them in any order, then drag the rows, "
    "or press Alt+Up and Alt+Down, until they join."
)


class Solving(Controller):
    map_wanted = Signal()

    def __init__(self, workspace: Workspace, play: LadderPlay, card: BoardCard) -> None:
        super().__init__(workspace, play, card)
        self._advised: tuple[object, ...] = ()
        self._listed_near = False
        self._notes, self._noted = WordNotes(), tuple[str, ...]()
        self._told: object = None
        self.is_asking = False
        """Whether the solver is being asked about giving the puzzle away."""
        self.agreed: float | None = None
        """When the record was started whose answer the solver has agreed to see."""
        self.undo_button = button("Undo", partial(play.go, -1))
        self.redo_button = button("Redo", partial(play.go, 1))
        self.clear_button = button("Clear", self.clear)
        self.pad = LetterPad(workspace)
        self.pad.pressed.connect(self._back_to_board)
        tools = Toolbar(self.pad.switch, self.undo_button, self.redo_button, self.clear_button)
        self.coach = coach = Coach(workspace, self.take_offer, tools)
        self.footer = holder(column(self.pad, coach))
        self.result, self.caption = Result(workspace, play), ""
        coach.hint_button.clicked.connect(self.give_hint)
        coach.choices_button.clicked.connect(self.list_choices)
        coach.answers_button.clicked.connect(self._show_answer)
        self.result.map_button.clicked.connect(self.map_wanted)
        coach.word_chosen.connect(self._write)
        coach.board_wanted.connect(self._back_to_board)

    @property
    def _judgement(self) -> Judgement:
        """The latest judgement. A win stands even in a word list that would not give it."""
        play = self._play
        if play.is_over and not (play.judgement and play.judgement.is_won):
            return Judgement(State.WON, par=play.score.par)
        if play.trouble:
            return Judgement(State.UNDECIDED, "Undecided", play.trouble)
        return play.judgement or Judgement(State.UNCHECKED)

    @property
    def can_help(self) -> bool:
        return self._judgement.state not in (State.WON, State.IMPOSSIBLE)

    @property
    def _needs_setters_words(self) -> bool:
        return bool(self._play.current.daily and self.attempt.strays)

    def commands(self) -> Commands:
        help_commands: Commands = {
            Command.HINT: self.give_hint,
            Command.WORDS_THAT_FIT: self.list_choices,
        }
        return help_commands if self.can_help else {}

    def show(self) -> None:
        attempt = self.attempt
        if self.is_asking and self._advised[:1] != (attempt.puzzle,):
            self.ask_before_showing(False)
        advised = attempt.puzzle, attempt.rows, attempt.cursor.row, self._play.withholds_help
        if self._advised != advised:
            self._advised = advised
            self._listed_near = False
            self._workspace.cancel(_CHOICES)
            self.coach.show_choices(None)
        self._play.judge()
        if self._noted != (words := attempt.words):
            self._noted = words
            self._workspace.run(
                _NOTES, lambda lexicon, _: notes_on(lexicon, words), self._take_notes, label=""
            )
        self._draw()

    def leave(self) -> None:
        self._workspace.cancel(_CHOICES, _NOTES)
        self._advised = self._noted = ()
        self.is_asking = False

    def press(self, key: Press) -> None:
        self.is_asking = False
        if not (self._play.is_over and self.result.win.takes(key)):
            self._play.press(key)

    def _show_answer(self) -> None:
        self.view_wanted.emit(View.ANSWERS)

    def _agree(self) -> None:
        self.agreed = self._play.current.started
        self._show_answer()

    def _take_notes(self, notes: WordNotes) -> None:
        self._notes = notes
        self._draw()

    def ask_before_showing(self, is_asking: bool = True) -> None:
        self.is_asking = is_asking
        self._draw()
        (self.coach.explanation.buttons[0] if is_asking else self._card.board).setFocus()

    def put_away(self) -> None:
        """Close the question about showing the answer, and any list of words."""
        self._advised = ()
        self.show()
        self._card.board.setFocus()

    def _back_to_board(self, key: Press) -> None:
        self._card.board.setFocus()
        if key:
            self._card.board.pressed.emit(key)

    def paste(self, text: str) -> bool:
        if pasted := with_pasted_guesses(self.attempt, text):
            self._play.move(pasted)
        return pasted is not None

    def copy(self) -> None:
        rows = (capitals(str(row)) for row in self.attempt.rows)
        copy_text(self._workspace, ", ".join(rows), "your ladder")

    def take_offer(self, puzzle: Puzzle) -> None:
        super().take_offer(puzzle)
        self._card.board.setFocus()

    def give_hint(self) -> None:
        self.is_asking = False
        self._play.hint(self.coach.remark_that)
        if QApplication.focusWidget() is not self.coach.hint_button:
            self._card.board.setFocus()

    def list_choices(self) -> None:
        """List the words one step away, and on a second request those that finish the ladder."""
        attempt = self.attempt
        find = words_that_finish if self._listed_near else words_one_step_away

        def work(lexicon: Lexicon, budget: Budget) -> tuple[WordChoices, WordNotes]:
            found = find(accepting(lexicon, attempt.accepted), attempt, budget)
            return found, notes_on(lexicon, found.words)

        def show(reply: tuple[WordChoices, WordNotes]) -> None:
            self._play.note_help()
            self.coach.show_choices(*reply, finish=self._listed_near)
            if self._listed_near and reply[0].words:
                self._play.take_hint(having_seen_finishers(self.attempt))
            self._listed_near = True

        if attempt.span:
            self._play.run(_CHOICES, work, show, self.coach.remark_that)

    def _write(self, word: str) -> None:
        self._move(replace(written(self.attempt, word), came_from=None))

    def _move(self, attempt: Attempt) -> None:
        self._play.move(attempt)
        self._card.board.setFocus()

    def _ways_on(self, judgement: Judgement) -> Iterator[WayOn]:
        def choose(keeps: bool) -> None:
            self._move(replace(self.attempt, keeps_shorter=keeps))

        def accept(word: str) -> None:
            self._move(replace(self.attempt, accepted=(*self.attempt.accepted, word)))

        may_accept = not (self.attempt.is_mid_word or self._play.current.daily)
        for word in judgement.non_words[:1] if may_accept else ():
            yield f"Accept {capitals(word)} in this puzzle", partial(accept, word)
        if judgement.state is State.SHORTER:
            yield "Keep my ladder", partial(choose, True)
            yield "Fill the grid", partial(choose, False)
        if judgement.state is State.ASTRAY and not self._needs_setters_words:
            if self.attempt.keeps_shorter is None:
                yield "Go on trying", partial(choose, False)
            yield "Keep my ladder", partial(choose, True)
        for word in judgement.unlisted_givens[:1]:
            yield "Correct the puzzle", partial(self.view_wanted.emit, View.EDITING)
            yield (
                f"Always allow {capitals(word)}",
                partial(self._workspace.mark_word, word, WordMark.ALWAYS_ALLOW),
            )

    def _head(self, judgement: Judgement) -> None:
        puzzle, record = self.attempt.puzzle, self._play.current
        advice = "Enter ends a word." if self.attempt.unsized.puzzle.lengths_are_free else ""
        title, about = puzzle.title or heading_of(puzzle), [puzzle.credit]
        if puzzle.steps is None:
            advice = f"Rungs come and go as you type. {advice}"
            if judgement.par and judgement.fewest != judgement.par:
                advice = f"With rarer words it can be done in {judgement.fewest} steps. {advice}"
        elif self.attempt.homes:
            advice = f"{with_local_keys(_JUMBLED)} {advice}"
        else:
            to_find = counted(len(puzzle.rows_for_clues), "word") + " to find"
            about.append(ladder_length(puzzle.steps) if puzzle.has_both_ends else to_find)
            advice = f"Type on any rung, from either end. {advice}"
        if record.daily:
            name = record.daily.name(self._workspace.today)
            title, about = f"{name}: {puzzle.title}" if puzzle.title else name, []
        about += (name for name, _ in active_rules(puzzle.rules))
        if judgement.par and puzzle.steps is None:
            about.insert(0, f"Par {judgement.par}")
        facts = (each if each[-1] in ".!?" else sentence(each) for each in about if each)
        self._card.head(title, " ".join((*facts, "" if judgement.is_won else advice)).strip())

    def _tell(self, judgement: Judgement) -> None:
        told = self.is_asking or (judgement, self.attempt.is_mid_word, self.attempt.keeps_shorter)
        if told == self._told:
            return
        self._told = told
        if judgement.state is State.ASTRAY and self._needs_setters_words:
            judgement = replace(judgement, text=f"{judgement.text} {_ONLY_THE_SETTERS}")
        self.coach.show_judgement(judgement, [*self._ways_on(judgement)], self.can_help)
        if self.is_asking:
            go_on = partial(self.ask_before_showing, False)
            self.coach.explanation.say(WILL_BE_SHOWN, "", "info")
            self.coach.explanation.ask(go_on_or_show(go_on, self._agree))

        # A question comes next after the board, for someone who uses the keyboard.
        for first, second in pairwise((self._card.board, *self.coach.explanation.buttons)):
            QWidget.setTabOrder(first, second)

    def _draw(self) -> None:
        play, attempt, judgement = self._play, self.attempt, self._judgement
        is_won = judgement.is_won
        self._tell(judgement)
        self._head(judgement)
        rows = judged_rows(attempt, play.judged or attempt, judgement, self._notes)
        self._card.board.show_rows((*rows,), attempt.cursor if attempt.span else None)
        self.clear_button.setText("Play again" if is_won else "Clear")
        for each, direction in (self.undo_button, -1), (self.redo_button, 1):
            each.setVisible(not is_won)
            each.setEnabled(play.can_go(direction))
        self.clear_button.setFocusPolicy(
            Qt.FocusPolicy.NoFocus if is_won else Qt.FocusPolicy.TabFocus
        )
        for each in self.coach.hint_button, self.coach.choices_button:
            each.setVisible(not play.withholds_help)
        self.pad.set_needed(not is_won)
        self.result.show_win(judgement if is_won else None, has_map=not attempt.puzzle.clueing)
        self.side = self.result if is_won else None
        self.ready.emit()
