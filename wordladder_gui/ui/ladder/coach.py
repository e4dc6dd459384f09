"""The panel beside a grid that is being solved by hand: the live line, hints, words that fit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QScrollArea, QWidget

from ...engine import Budget, Lexicon, Outcome, Puzzle, Solution, solve
from ...engine.budget import OutOfBudget
from ...engine.ladder.offers import Offer
from ...engine.ladder.puzzle import ANY_LENGTH, Ladder, Vocabulary, fits, is_complete
from ...engine.ladder.solve import offers
from ...engine.limits import MAX_STEPS
from ...engine.play import judge
from ...engine.play.hint import Hint
from ...engine.play.hints import hints_for, next_hint
from ...engine.play.judge import Fits, Outlook, State
from ...engine.words.letters import capitals
from ..shell.word_menu import show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import (
    CARD_MARGINS,
    STRETCH,
    Banner,
    button,
    clear_layout,
    column,
    holder,
    label,
    named,
    row,
    show_text,
    tooltip,
)
from .failure import Explanation
from .history import History
from .ladder_list import LESS_FAMILIAR
from .rows import WordNotes, badges_for, meanings_for
from .sheet import Mode, Sheet

Reply = TypeVar("Reply")
_ADVICE_JOBS = ("hint", "fits", "reveal")
_JOBS = ("measure", "verdicts", "outlook", *_ADVICE_JOBS)
_HEADINGS = {
    State.ON_TRACK: ("On track", "info"),
    State.OFF_TRACK: ("Not on track", "warning"),
    State.IMPOSSIBLE: ("This grid cannot be finished", "warning"),
    State.UNDECIDED: ("Undecided", "plain"),
    State.WON: ("Solved!", "good"),
}
_OUT_OF_TIME = "The search ran out of time. The grid may still have an answer."


@dataclass(frozen=True)
class _Checked:
    verdicts: dict[tuple[int, str], str | None]
    notes: WordNotes
    is_won: bool


class Coach(QWidget):
    board_changed = Signal()
    measured = Signal()
    cursor_wanted = Signal(int)
    another_wanted = Signal()

    def __init__(
        self, workspace: Workspace, history: History, take_offer: Callable[[Puzzle], object]
    ) -> None:
        super().__init__()
        self._workspace, self._history = workspace, history
        self.live_line = True
        self.verdicts: dict[tuple[int, str], str | None] = {}
        self.notes = WordNotes()
        self._rung = 0
        self._open_rung = -1
        """The rung of free length that is still being typed, if any."""
        self._asked: tuple[object, ...] = ()

        self.explanation = Explanation(take_offer)
        self.hint_heading = label(role="heading")
        self.hint_list = column(spacing=6)
        self.hint_button = button("Give me a hint", self.give_hint, "primary")
        self.hint_button.setMinimumWidth(130)  # so that it stays put when its text changes
        self.fits_button = button("Words that fit here", self.list_fits)
        self.remark = label(role="muted", wrap=True)
        self.fitting = named(QListWidget(), "Words that fit here")
        self.fitting.setFlow(QListView.Flow.LeftToRight)
        self.fitting.setWrapping(True)
        self.fitting.setResizeMode(QListView.ResizeMode.Adjust)
        self.fitting.setSpacing(3)
        self.fitting.setMinimumHeight(76)
        self.fitting.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.fitting.customContextMenuRequested.connect(self._fitting_menu)
        self.fitting.itemClicked.connect(self._write_fitting)
        self.fitting.itemActivated.connect(self._write_fitting)
        self.help = holder(
            column(
                self.hint_heading, row(self.hint_button, self.fits_button, STRETCH),
                self.hint_list, self.remark, spacing=10,
            )
        )  # fmt: skip
        self.reveal_button = button("Show an answer", self.reveal)
        self.another_button = button("New puzzle", self.another_wanted.emit, "primary")
        content = column(self.explanation, self.help, self.fitting, spacing=14)
        content.setStretchFactor(self.fitting, 1000)
        content.addStretch(1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(holder(content))
        footer = row(self.reveal_button, self.another_button, STRETCH)
        self.setLayout(column(scroll, footer, margins=(*CARD_MARGINS[:3], 16)))
        for widget in self.explanation, self.remark, self.fitting, self.another_button:
            widget.hide()

    @property
    def _sheet(self) -> Sheet:
        return self._history.sheet

    def stop(self) -> None:
        self._workspace.cancel(*_JOBS)
        self._asked = ()
        self.verdicts, self.notes = {}, WordNotes()
        self.explanation.hide()

    def set_live_line(self, on: bool) -> None:
        self.live_line = on
        if self._asked:
            self._asked = ()
            self.follow(self._rung)

    def follow(self, rung: int, is_mid_word: bool = False) -> None:
        """Brings the panel up to date with the sheet and the cursor's rung."""
        grid, entries = self._sheet.grid(), self._sheet.entries()
        self._open_rung = open_rung = rung if is_mid_word and self._sheet.rules.lengths_vary else -1
        question = (grid, entries, open_rung)
        if question != self._asked or rung != self._rung:
            self._workspace.cancel(*_ADVICE_JOBS)
            self.remark.hide()
            self.fitting.hide()
        self._rung = rung
        self._show_hints()
        if question == self._asked:
            return
        self._asked = question
        if grid is None:
            self._measure()
            return

        def check(lexicon: Lexicon, budget: Budget) -> _Checked:
            puzzle, typed = _as_read(lexicon, grid, entries, open_rung)
            judged = zip(entries, judge.judge(lexicon, puzzle, typed), strict=True)
            verdicts = {(i, e): verdict.fault for i, (e, verdict) in enumerate(judged) if verdict}
            words = set(filter(is_complete, entries))
            meanings = meanings_for(lexicon, {grid.start, grid.end, *words})
            notes = WordNotes(badges_for(lexicon, words), meanings)
            return _Checked(verdicts, notes, judge.is_won(lexicon, puzzle, typed))

        self._workspace.cancel("outlook", "measure")
        self._workspace.run("verdicts", check, self._show_verdicts, label="")

    def _measure(self) -> None:
        """With "Fewest", the board gets the shortest length."""
        puzzle = self._sheet.puzzle()
        self._set_helping(False)

        def work(lexicon: Lexicon, budget: Budget) -> tuple[Solution, list[Offer]]:
            solution = solve(lexicon, puzzle, budget)
            found = solution.outcome is Outcome.FOUND
            return solution, [] if found else offers(lexicon, solution, budget)

        def done(result: tuple[Solution, list[Offer]]) -> None:
            solution, ways_out = result
            if solution.steps is None:
                heading = "No ladder" if solution.outcome is Outcome.NONE else "Undecided"
                self.explanation.say(solution.reason or "", heading)
                self.explanation.offer(ways_out, spoilers=False)
            elif solution.steps > MAX_STEPS:
                text = f"It takes {solution.steps:,} steps, and a grid holds {MAX_STEPS}."
                self.explanation.say(text, "Too long to solve by hand")
            elif solution.steps < 2:
                text = "No words are needed between these two. Choose how many you want."
                self.explanation.say(text, "Nothing to fill in", "plain")
            else:
                self._history.amend(self._sheet.measured(solution.steps))
                self.measured.emit()

        def stopped() -> None:
            self._history.amend(replace(self._sheet, mode=Mode.SETTING_UP))

        self._workspace.run("measure", work, done, on_stopped=stopped)

    def _set_helping(self, helping: bool, is_won: bool = False) -> None:
        self.help.setVisible(helping)
        self.reveal_button.setVisible(helping or is_won)
        self.reveal_button.setText("See all the ladders" if is_won else "Show an answer")
        self.another_button.setVisible(is_won)

    def _show_verdicts(self, checked: _Checked) -> None:
        self.verdicts, self.notes = checked.verdicts, checked.notes
        self.board_changed.emit()
        if self.live_line or checked.is_won:
            self._check_outlook()
        else:
            self.explanation.hide()
            self._set_helping(True)

    def _check_outlook(self) -> None:
        def stopped() -> None:
            self._show_outlook(Outlook(State.UNDECIDED, "The check was cancelled."))

        self._ask("outlook", judge.outlook, self._show_outlook, stopped)

    def _show_outlook(self, outlook: Outlook) -> None:
        heading, tone = _HEADINGS[outlook.state]
        text = outlook.text
        if outlook.state is State.ON_TRACK and not self._sheet.has_guesses:
            heading, text = "Ready", "This grid has an answer."
        if any(
            offer.puzzle.rules.vocabulary is Vocabulary.RARER and offer.spoiler_free
            for offer in outlook.offers
        ):
            heading = "Not with this word list"
        self.explanation.say(text, heading, tone)
        self.explanation.offer(outlook.offers, spoilers=False)
        is_won = outlook.state is State.WON
        self._set_helping(not is_won and outlook.state is not State.IMPOSSIBLE, is_won)

    def _ask(
        self,
        key: str,
        question: Callable[[Lexicon, Puzzle, tuple[str, ...], Budget], Reply],
        on_done: Callable[[Reply], object],
        on_stopped: Callable[[], object] | None = None,
    ) -> None:
        """Puts a question about the grid as it stands to a worker."""
        grid, entries, rung = self._sheet.grid(), self._sheet.entries(), self._open_rung
        if grid is None or self._sheet.mode is not Mode.BY_HAND:
            return

        def work(lexicon: Lexicon, budget: Budget) -> tuple[Reply] | None:
            try:
                return (question(lexicon, *_as_read(lexicon, grid, entries, rung), budget),)
            except OutOfBudget:
                return None

        def done(reply: tuple[Reply] | None) -> None:
            if reply is None:
                show_text(self.remark, _OUT_OF_TIME)
            else:
                on_done(reply[0])

        self._workspace.run(key, work, done, label="Checking…", on_stopped=on_stopped)

    def _show_hints(self) -> None:
        hints, entries = self._sheet.hints, self._sheet.entries()
        answer = next((hint.answer for hint in reversed(hints) if hint.answer), None)
        others = [*entries[: self._rung], ANY_LENGTH, *entries[self._rung + 1 :]]
        still_true = answer and fits(others, answer)
        shown = hints_for(hints, self._rung, answer) if answer and still_true else []
        if hints and not hints[-1].answer and hints[-1].entries == entries:
            shown = [hints[-1]]
        self.hint_heading.setText(f"Hints for word {self._rung + 1}")
        is_filled = bool(entries) and is_complete(entries[self._rung])
        self.hint_button.setText("Another hint" if shown and not is_filled else "Give me a hint")
        clear_layout(self.hint_list)
        for text in dict.fromkeys(hint.text for hint in shown):
            banner = Banner()
            self.hint_list.addWidget(banner)
            banner.say(text)

    def give_hint(self) -> None:
        rung, earlier = self._rung, self._sheet.hints

        def take(hint: Hint | None) -> None:
            if hint is None:
                self._workspace.status.emit("There is no hint to give for this grid")
                self._check_outlook()
                return
            # The hint read the board in the list's spelling; only its own rung is written back.
            entries = list(self._sheet.entries())
            if not hint.entries[hint.rung].endswith(ANY_LENGTH) or not hint.answer:
                entries[hint.rung] = hint.entries[hint.rung]
            writes = tuple(entries) != self._sheet.entries()
            sheet = self._sheet.with_entries(tuple(entries))
            self._history.push(replace(sheet, hints=(*earlier, hint)), "hint")
            # Moving the cursor would end a word that is still being typed.
            if writes or hint.rung != self._open_rung:
                self.cursor_wanted.emit(hint.rung)

        def work(
            lexicon: Lexicon, puzzle: Puzzle, entries: tuple[str, ...], budget: Budget
        ) -> Hint | None:
            return next_hint(lexicon, puzzle, entries, rung, earlier, budget)

        self._ask("hint", work, take)

    def list_fits(self) -> None:
        rung = self._rung
        if not self._sheet.paper():
            return

        def work(
            lexicon: Lexicon, puzzle: Puzzle, entries: tuple[str, ...], budget: Budget
        ) -> tuple[Fits, WordNotes]:
            found = judge.words_that_fit(lexicon, puzzle, entries, rung, budget)
            words = set(found.words)
            return found, WordNotes(badges_for(lexicon, words), meanings_for(lexicon, words))

        self._ask("fits", work, lambda reply: self._show_fits(*reply))

    def _show_fits(self, found: Fits, notes: WordNotes) -> None:
        self.fitting.clear()
        for word in found.words:
            item = QListWidgetItem(f" {capitals(word)}{LESS_FAMILIAR * (word in notes.badges)} ")
            item.setData(Qt.ItemDataRole.UserRole, word)
            item.setToolTip(tooltip(notes.meanings.get(word, "")))
            self.fitting.addItem(item)
        self.fitting.setVisible(bool(found.words))
        if found.words:
            self.fitting.setCurrentRow(0)
            self.fitting.setFocus()
            text = (
                "Click one to write it in."
                if found.is_whole
                else "There may be more. Click one to write it in."
            )
            text += f" {LESS_FAMILIAR} A less familiar word." * bool(notes.badges)
        else:
            text = "No word fits here as the grid stands." if found.is_whole else _OUT_OF_TIME
        show_text(self.remark, text)

    def _write_fitting(self, item: QListWidgetItem) -> None:
        entries = list(self._sheet.entries())
        entries[self._rung] = item.data(Qt.ItemDataRole.UserRole)
        self._history.push(self._sheet.with_entries(tuple(entries)), "word")
        self.cursor_wanted.emit(self._rung)

    def _fitting_menu(self, at: QPoint) -> None:
        if item := self.fitting.itemAt(at):
            word = item.data(Qt.ItemDataRole.UserRole)
            show_word_menu(self._workspace, word, self, self.fitting.viewport().mapToGlobal(at))

    def reveal(self) -> None:
        def work(
            lexicon: Lexicon, puzzle: Puzzle, entries: tuple[str, ...], budget: Budget
        ) -> tuple[Ladder | None, bool]:
            ladder = judge.closest_answer(lexicon, puzzle, entries, budget)
            guessed = set((ladder or ())[1:-1]) - {*puzzle.given_words, *puzzle.rules.via}
            return ladder, not all(map(lexicon.has, guessed))

        def show(reply: tuple[Ladder | None, bool]) -> None:
            ladder, is_rare = reply
            self._history.push(self._sheet.revealing(ladder, needs_rarer_words=is_rare), "answer")

        self._ask("reveal", work, show)


def _as_read(
    lexicon: Lexicon, grid: Puzzle, entries: tuple[str, ...], rung: int
) -> tuple[Puzzle, tuple[str, ...]]:
    puzzle = grid.spelt_for(lexicon)
    return puzzle, judge.still_typing(lexicon, puzzle, judge.spelt_entries(lexicon, entries), rung)
