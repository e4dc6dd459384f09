"""The state in which typing makes guesses. The engine judges each change, on a worker."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication

from ...engine import BadInput, Budget, Lexicon, Puzzle
from ...engine.games.keys import Press
from ...engine.games.ladder.attempt import Attempt
from ...engine.games.ladder.choices import (
    WordChoices,
    having_seen_finishers,
    words_one_step_away,
    words_that_finish,
)
from ...engine.games.ladder.hints import hinted_clue
from ...engine.games.ladder.judge import Judgement, State
from ...engine.games.ladder.pasting import with_pasted_guesses
from ...engine.games.ladder.pressing import written
from ...engine.words.letters import capitals
from ...engine.words.phrases import ladder_length, sentence
from ...library.library import WordMark
from ...playing.ladder_setup import LadderPlay
from ..board.card import BoardCard
from ..board.clock import Clock
from ..board.letter_pad import LetterPad
from ..shell.commands import Command, Commands
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, column, holder, row
from .coach import Coach
from .controller import Controller, View
from .rows import WordNotes, attempt_rows, notes_on

_CHOICES, _NOTES = "choices", "word notes"
_SECONDS_PER_DIGIT = 0.8


class Solving(Controller):
    map_wanted = Signal()

    def __init__(self, workspace: Workspace, play: LadderPlay, card: BoardCard) -> None:
        super().__init__(workspace, play, card)
        self._advised: tuple[object, ...] = ()
        self._listed_near = False
        self._notes, self._noted = WordNotes(), tuple[str, ...]()
        self._told: Judgement | None = None
        self.undo_button = button("Undo", partial(play.go, -1))
        self.redo_button = button("Redo", partial(play.go, 1))
        self.clear_button = button("Clear", self.clear)
        self.clock, self.pad = Clock(play, workspace.shows_clock), LetterPad(workspace)
        self.pad.pressed.connect(self._back_to_board)
        buttons = row(
            self.undo_button,
            self.redo_button,
            STRETCH,
            self.pad.switch,
            self.clock,
            self.clear_button,
        )
        self.footer = holder(column(self.pad, buttons))
        self._digits, self._last_digit = "", 0.0
        self._before_digit: Attempt
        card.board.clue_dropped.connect(self.place_clue)
        self.side = self.coach = coach = Coach(workspace, play, self.take_offer)
        coach.hint_button.clicked.connect(self.give_hint)
        coach.choices_button.clicked.connect(self.list_choices)
        coach.answers_button.clicked.connect(self._show_answer)
        coach.map_button.clicked.connect(self.map_wanted)
        coach.word_chosen.connect(self._write)
        coach.board_wanted.connect(self._back_to_board)
        coach.clues.chosen.connect(self.place_clue)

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

    def commands(self) -> Commands:
        help_commands: Commands = {
            Command.HINT: self.give_hint,
            Command.WORDS_THAT_FIT: self.list_choices,
            Command.SHOW_ANSWER: self._show_answer,
        }
        return help_commands if self.can_help else {}

    def show(self) -> None:
        attempt = self.attempt
        if self._advised != (attempt.puzzle, attempt.rows, attempt.cursor.row):
            self._advised = attempt.puzzle, attempt.rows, attempt.cursor.row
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

    def press(self, key: Press) -> None:
        if isinstance(key, str) and key.isdecimal() and self.attempt.puzzle.clueing.loose:
            self._type_clue_number(key)
        elif not (self._play.is_over and self.coach.win.takes(key)):
            self._play.press(key)

    def _show_answer(self) -> None:
        self.view_wanted.emit(View.ANSWERS)

    def _take_notes(self, notes: WordNotes) -> None:
        self._notes = notes
        self._draw()

    def _type_clue_number(self, digit: str) -> None:
        count, now = len(self.attempt.puzzle.clueing.loose), time.monotonic()
        if (
            self._digits
            and now - self._last_digit < _SECONDS_PER_DIGIT
            and int(self._digits + digit) <= count
        ):
            self._play.move(self._before_digit)
            digit = self._digits + digit
        self._digits, self._last_digit, self._before_digit = digit.lstrip("0"), now, self.attempt
        if not 0 < int(digit) <= count:
            raise BadInput(f"The clues are numbered 1 to {count}.")
        self.place_clue(int(digit) - 1)

    def place_clue(self, number: int, row: int | None = None) -> None:
        """Put a clue on this row or the cursor's. Choosing it there again takes it off."""
        attempt = self.attempt
        is_second_time = row is None and attempt.placed[number : number + 1] == (
            attempt.cursor.row,
        )
        home = None if is_second_time else attempt.cursor.row if row is None else row
        try:
            self._play.move(attempt.with_clue_at(number, home))
        except BadInput as error:
            self._workspace.status.emit(str(error))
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
        self._play.hint(self.coach.remark_that)
        if QApplication.focusWidget() is not self.coach.hint_button:
            self._card.board.setFocus()

    def list_choices(self) -> None:
        """List the words one step away, and on a second request those that finish the ladder."""
        attempt, find = (
            self.attempt,
            words_that_finish if self._listed_near else words_one_step_away,
        )

        def work(lexicon: Lexicon, budget: Budget) -> tuple[WordChoices, WordNotes]:
            found = find(lexicon, attempt, budget)
            return found, notes_on(lexicon, found.words)

        def show(reply: tuple[WordChoices, WordNotes]) -> None:
            self.coach.show_choices(*reply, finish=self._listed_near)
            if self._listed_near and reply[0].words:
                self._play.take_hint(having_seen_finishers(self.attempt))
            self._listed_near = True

        if attempt.span:
            self._workspace.run(
                _CHOICES, work, show, label="Checking…", on_failed=self.coach.remark_that
            )

    def _write(self, word: str) -> None:
        self._play.move(replace(written(self.attempt, word), came_from=None))
        self._card.board.setFocus()

    def _ways_on(self, judgement: Judgement) -> Iterator[tuple[str, Callable[[], object]]]:
        def choose(keeps: bool) -> None:
            self._play.move(replace(self.attempt, keeps_shorter=keeps))
            self._card.board.setFocus()

        if judgement.state is State.SHORTER:
            yield "Keep my ladder", partial(choose, True)
            yield "Fill the grid", partial(choose, False)
        if judgement.state is State.ASTRAY:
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
        advice = "Enter ends a word." if puzzle.rules.lengths_vary else ""
        if puzzle.steps is None:
            title, advice = puzzle.heading, f"Rungs come and go as you type. {advice}"
            if judgement.fewest and judgement.fewest != judgement.par:
                advice = f"With rarer words it can be done in {judgement.fewest} steps. {advice}"
        else:
            title, advice = (
                ladder_length(puzzle.steps),
                f"Type on any rung, from either end. {advice}",
            )
        name = puzzle.title or puzzle.credit
        if record.daily:
            title, name = (
                ": ".join(filter(None, (record.daily.name(self._workspace.today), puzzle.title))),
                "",
            )
        par = f"Par {judgement.par}" if judgement.par and puzzle.steps is None else ""
        self.caption = par
        name = name and (name if name[-1] in ".!?" else sentence(name))
        self._card.head(title, f"{name} {'' if judgement.is_won else advice}".strip())

    def _draw(self) -> None:
        play, attempt, judgement = self._play, self.attempt, self._judgement
        is_won, judged = judgement.is_won, play.judged or attempt
        if judgement != self._told:
            self._told, is_clued = judgement, bool(attempt.puzzle.clueing.loose)
            ways_on = [*self._ways_on(judgement)]
            self.coach.show_judgement(judgement, ways_on, self.can_help, is_brief=is_clued)
        self._head(judgement)
        verdicts = {(judged.rows[i].word, i): each for i, each in judgement.verdicts.items()}
        # Clues that were placed for the solver show too, while their words stand.
        shown, number = attempt, attempt.cursor.row
        for clue, home in enumerate(judgement.placed):
            is_free = (
                attempt.placed[clue : clue + 1] in ((), (None,)) and home not in attempt.placed
            )
            if home is not None and is_free and attempt.rows[home].word:
                shown = shown.with_clue_at(clue, home)
        rows = attempt_rows(shown, verdicts, self._notes, is_won)
        self._card.board.show_rows((*rows,), attempt.cursor if attempt.span else None)
        self.clear_button.setText("Play again" if is_won else "Clear")
        for each, direction in (self.undo_button, -1), (self.redo_button, 1):
            each.setVisible(not is_won)
            each.setEnabled(play.can_go(direction))
        self.clear_button.setFocusPolicy(
            Qt.FocusPolicy.NoFocus if is_won else Qt.FocusPolicy.TabFocus
        )
        self.pad.set_needed(not is_won)
        self.coach.show_win(judgement if is_won else None, has_map=not attempt.puzzle.clueing)
        hints = judgement.hints.get(number, [])
        self.coach.show_clues(shown, hinted_clue(attempt, number) if hints else "")
        self.coach.show_hints(attempt.name_of(number), hints, bool(attempt.rows[number].word))
        self.ready.emit()
