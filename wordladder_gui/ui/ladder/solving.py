"""The state in which typing makes guesses. The engine judges each change, on a worker."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication

from ...engine import BadInput, Budget, Lexicon, Puzzle
from ...engine.budget import OutOfBudget
from ...engine.play.attempt import Attempt, Status
from ...engine.play.choices import (
    WordChoices,
    having_seen_finishers,
    words_one_step_away,
    words_that_finish,
)
from ...engine.play.finishing import other_ways
from ...engine.play.hints import hints_by_row, with_hint
from ...engine.play.judge import Judgement, State, after_judging, judge
from ...engine.play.keys import Key, Press, press, written
from ...engine.play.pasting import with_pasted_guesses
from ...engine.play.rungs import with_room_for
from ...engine.words.letters import capitals
from ...engine.words.phrases import ladder_length, sentence
from ...library.library import WordMark
from ..board.card import BoardCard
from ..board.clock import Clock
from ..board.letter_pad import LetterPad
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, column, holder, row
from .controller import Controller, typing_step
from .history import History, View
from .rows import WordNotes, attempt_rows, notes_on

if TYPE_CHECKING:
    from .coach import Coach

Reply = TypeVar("Reply")
_ADVICE_JOBS = ("hint", "choices")
_OUT_OF_TIME = "The search ran out of time. The grid may still have an answer."
_SECONDS_PER_DIGIT = 0.8


@dataclass(frozen=True)
class _Report:
    judged: Attempt
    judgement: Judgement
    notes: WordNotes
    hints: dict[int, list[str]]
    other_ways: str = ""


class Solving(Controller):
    answers_wanted = Signal()
    map_wanted = Signal()

    def __init__(self, workspace: Workspace, history: History, card: BoardCard) -> None:
        super().__init__(workspace, history, card)
        self._asked: tuple[Attempt, int | None] | None = None
        self._report: _Report | None = None
        self._advised: tuple[object, ...] = ()
        self._listed_near = False
        self._judged_in: tuple[Puzzle, Lexicon | None] | None = None
        self.undo_button = button("Undo", partial(workspace.undo.go, -1))
        self.redo_button = button("Redo", partial(workspace.undo.go, 1))
        self.clear_button = button("Clear", self.clear)
        self.clock, self.pad = Clock(workspace.shows_clock), LetterPad(workspace)
        self.clock.ticked.connect(history.tick)
        self.clock.save_wanted.connect(history.save)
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
        workspace.live_line.changed.connect(lambda: self._asked and self._judge())
        self._digits, self._last_digit = "", 0.0
        self._before_digit: Attempt
        card.board.clue_dropped.connect(self.place_clue)
        workspace.undo.moved.connect(self._enable_undo)
        self._enable_undo()

    @cached_property
    def coach(self) -> "Coach":
        """Imported and built when first wanted, which keeps the launch quick."""
        from .coach import Coach

        self.side = coach = Coach(self._workspace, self.take_offer)
        coach.hint_button.clicked.connect(self.give_hint)
        coach.choices_button.clicked.connect(self.list_choices)
        coach.answers_button.clicked.connect(self.answers_wanted)
        coach.map_button.clicked.connect(self.map_wanted)
        coach.win.replay_wanted.connect(self.clear)
        coach.word_chosen.connect(self._write)
        coach.board_wanted.connect(self._back_to_board)
        coach.clues.chosen.connect(self.place_clue)
        return coach

    @property
    def _is_won(self) -> bool:
        return self._report is not None and self._report.judgement.state is State.WON

    @property
    def can_help(self) -> bool:
        return self._report is None or self._report.judgement.state not in (
            State.WON,
            State.IMPOSSIBLE,
        )

    def show(self) -> None:
        attempt = self.attempt
        if self._report and self._report.judged.puzzle != attempt.puzzle:
            self.leave()
        if self._advised != (attempt.rows, attempt.cursor.row):
            self._advised, self._listed_near = (attempt.rows, attempt.cursor.row), False
            self._workspace.cancel(*_ADVICE_JOBS)
            self.coach.show_choices(None)
        asked = attempt, attempt.cursor.row if attempt.is_mid_word else None
        if asked != self._asked:
            self._asked = asked
            self._judge()
        self._draw()

    def leave(self) -> None:
        self._workspace.cancel("judge", *_ADVICE_JOBS)
        self._asked, self._report, self._advised = None, None, ()
        self.coach.explanation.hide()

    def press(self, key: Press) -> None:
        if isinstance(key, str) and key.isdecimal() and self.attempt.puzzle.clueing.loose:
            self._type_clue_number(key)
            return
        if key is Key.ENTER and self._is_won and not self.attempt.is_mid_word:
            self.coach.win.enter()
            return
        before, after = self.attempt, press(self.attempt, key)
        self._history.play(after, "typing", typing_step(before, after, self._workspace.undo))

    def _type_clue_number(self, digit: str) -> None:
        count, now = len(self.attempt.puzzle.clueing.loose), time.monotonic()
        if (
            self._digits
            and now - self._last_digit < _SECONDS_PER_DIGIT
            and int(self._digits + digit) <= count
        ):
            self._history.play(self._before_digit)
            digit = self._digits + digit
        self._digits, self._last_digit, self._before_digit = digit.lstrip("0"), now, self.attempt
        if not 0 < int(digit) <= count:
            raise BadInput(f"The clues are numbered 1 to {count}.")
        self.place_clue(int(digit) - 1)

    def place_clue(self, number: int, row: int | None = None) -> None:
        """On this row or the cursor's. Choosing it there a second time takes it off."""
        attempt = self.attempt
        is_second_time = row is None and attempt.placed[number : number + 1] == (
            attempt.cursor.row,
        )
        home = None if is_second_time else attempt.cursor.row if row is None else row
        try:
            self._history.play(attempt.with_clue_at(number, home), "placing a clue")
        except BadInput as error:
            self._workspace.status.emit(str(error))
        self._card.board.setFocus()

    def _back_to_board(self, key: Press) -> None:
        self._card.board.setFocus()
        if key:
            self._card.board.pressed.emit(key)

    def paste(self, text: str) -> bool:
        if pasted := with_pasted_guesses(self.attempt, text):
            self._history.play(pasted, "paste")
        return pasted is not None

    def copy(self) -> None:
        rows = (capitals(str(row)) for row in self.attempt.rows)
        copy_text(self._workspace, ", ".join(rows), "your ladder")

    def take_offer(self, puzzle: Puzzle) -> None:
        super().take_offer(puzzle)
        self._card.board.setFocus()

    def give_hint(self) -> None:
        def take(hinted: Attempt | None) -> None:
            if hinted is None:
                self.coach.remark_that("There is no hint to give for this board.")
                return
            # A hint is no step of its own unless it writes, and never costs the steps undone.
            is_step = hinted.rows != self.attempt.rows and not self._workspace.undo.stack.canRedo()
            self._history.play(hinted, "hint" if is_step else "")
            if QApplication.focusWidget() is not self.coach.hint_button:
                self._card.board.setFocus()

        self._ask("hint", with_hint, take)

    def list_choices(self) -> None:
        """First the words one step away, and on a second request those that finish the ladder."""
        find = words_that_finish if self._listed_near else words_one_step_away

        def work(
            lexicon: Lexicon, attempt: Attempt, budget: Budget
        ) -> tuple[WordChoices, WordNotes]:
            found = find(lexicon, attempt, budget)
            return found, notes_on(lexicon, found.words)

        def show(reply: tuple[WordChoices, WordNotes]) -> None:
            self.coach.show_choices(*reply, finish=self._listed_near)
            if self._listed_near and reply[0].words:
                self._history.play(having_seen_finishers(self.attempt))
            self._listed_near = True

        if self.attempt.span:
            self._ask("choices", work, show)

    def _write(self, word: str) -> None:
        self._history.play(replace(written(self.attempt, word), came_from=None), "word")
        self._card.board.setFocus()

    def _ask(
        self,
        key: str,
        question: Callable[[Lexicon, Attempt, Budget], Reply],
        on_done: Callable[[Reply], object],
    ) -> None:
        attempt = self.attempt

        def work(lexicon: Lexicon, budget: Budget) -> Callable[[], object]:
            try:
                return partial(on_done, question(lexicon, attempt, budget))
            except OutOfBudget:
                return partial(self.coach.remark_that, _OUT_OF_TIME)

        self._workspace.run(key, work, lambda follow_up: follow_up(), label="Checking…")

    def _judge(self) -> None:
        attempt, look_ahead = self.attempt, self._workspace.live_line.is_on

        def work(lexicon: Lexicon, budget: Budget) -> _Report:
            judgement = judge(lexicon, attempt, budget, look_ahead=look_ahead)
            return _Report(
                attempt,
                judgement,
                notes_on(lexicon, attempt.words),
                hints_by_row(lexicon, attempt),
                other_ways(lexicon, attempt, budget.fresh(1))
                if judgement.state is State.WON
                else "",
            )

        def stopped(reason: object = "The check was cancelled.") -> None:
            self._judged(
                _Report(
                    attempt, Judgement(State.UNDECIDED, "Undecided", str(reason)), WordNotes(), {}
                )
            )

        self._workspace.run(
            "judge", work, self._judged, label="Checking…", on_stopped=stopped, on_bad_input=stopped
        )

    def _judged(self, report: _Report) -> None:
        self._report, judgement = report, report.judgement
        is_clued = bool(self.attempt.puzzle.clueing.loose)
        self.coach.show_judgement(
            judgement, list(self._ways_on(judgement)), self.can_help, is_brief=is_clued
        )
        attempt = after_judging(self.attempt, judgement)
        before, self._judged_in = self._judged_in, (attempt.puzzle, self._workspace.lexicon)
        is_new_list = before and before[0] == attempt.puzzle and before != self._judged_in
        if is_new_list and judgement.usual_steps:
            attempt = with_room_for(attempt, judgement.usual_steps)
        if attempt != self.attempt:
            self._history.play(attempt)
        else:
            self._draw()

    def _ways_on(self, judgement: Judgement) -> Iterator[tuple[str, Callable[[], object]]]:
        def choose(keeps: bool) -> None:
            self._history.play(replace(self.attempt, keeps_shorter=keeps), "choice")
            self._card.board.setFocus()

        if judgement.state is State.SHORTER:
            yield "Keep my ladder", partial(choose, True)
            yield "Fill the grid", partial(choose, False)
        if judgement.state is State.ASTRAY:
            yield "Go on trying", partial(choose, False)
            yield "Keep my ladder", partial(choose, True)
        for word in judgement.unlisted_givens[:1]:
            yield "Correct the puzzle", partial(self._history.show, View.EDITING, "Edit the puzzle")
            yield (
                f"Always allow {capitals(word)}",
                partial(self._workspace.mark_word, word, WordMark.ALWAYS_ALLOW),
            )

    def _enable_undo(self) -> None:
        self.undo_button.setEnabled(self._workspace.undo.stack.canUndo())
        self.redo_button.setEnabled(self._workspace.undo.stack.canRedo())

    def _head(self, judgement: Judgement) -> None:
        puzzle, record = self.attempt.puzzle, self._history.state.record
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
        if record and record.daily:
            title, name = (
                ": ".join(filter(None, (record.daily.name(self._workspace.today), puzzle.title))),
                "",
            )
        par = f"Par {judgement.par}" if judgement.par and puzzle.steps is None else ""
        self.caption = par
        name = name and (name if name[-1] in ".!?" else sentence(name))
        self._card.head(title, f"{name} {'' if self._is_won else advice}".strip())

    def _draw(self) -> None:
        attempt, report = self.attempt, self._report
        report = report or _Report(attempt, Judgement(State.UNCHECKED), WordNotes(), {})
        self._head(report.judgement)
        verdicts = {
            (report.judged.rows[i].word, i): v for i, v in report.judgement.verdicts.items()
        }
        # Clues that were placed for the solver show too, while their words stand.
        shown, number = attempt, attempt.cursor.row
        for clue, home in enumerate(report.judgement.placed):
            is_free = (
                attempt.placed[clue : clue + 1] in ((), (None,)) and home not in attempt.placed
            )
            if home is not None and is_free and attempt.rows[home].word:
                shown = shown.with_clue_at(clue, home)
        rows = attempt_rows(shown, verdicts, report.notes, report.judgement.state is State.WON)
        self._card.board.show_rows((*rows,), attempt.cursor if attempt.span else None)
        self.clear_button.setText("Play again" if attempt.status is Status.SOLVED else "Clear")
        self.clock.follow(attempt)
        for each in self.undo_button, self.redo_button:
            each.setVisible(not self._is_won)
        self.clear_button.setFocusPolicy(
            Qt.FocusPolicy.NoFocus if self._is_won else Qt.FocusPolicy.TabFocus
        )
        self.pad.set_needed(not self._is_won)
        self.coach.show_win(
            self._history.state.record if self._is_won else None,
            report.judgement.text,
            report.other_ways,
        )
        hints = report.hints.get(number, [])
        self.coach.show_clues(
            shown,
            next(
                (
                    h.clue
                    for h in attempt.hints[::-1]
                    if h.clue and hints and f"“{h.clue}”" in hints[0]
                ),
                "",
            ),
        )
        self.coach.show_hints(attempt.name_of(number), hints, bool(attempt.rows[number].word))
        self.ready.emit()
