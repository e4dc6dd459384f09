"""Shows How it works: the two searches side by side, with the controls that play them."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent, QShortcut
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QSlider, QSpinBox, QWidget

from ...engine import BadInput, Outcome, Puzzle
from ...engine.games.ladder.attempt import Attempt
from ...engine.graph.steps import CHANGE_ONLY
from ...engine.teaching.backtrack import HIGHEST_WORD_LIMIT, USUAL_WORD_LIMIT
from ...engine.teaching.stepwise import Event, beyond_plain_search
from ...engine.words.letters import capitals
from ...engine.words.phrases import counted, joined
from ..shell.commands import local_key
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    Growing,
    button,
    card,
    column,
    label,
    restyle,
    row,
    show_text,
    tooltip,
)
from ..widgets.dialog import Dialog
from ..widgets.fields import WordField
from ..widgets.painting import RIGHT
from ..widgets.reflow import Overflow, Stacking
from ..widgets.scale import px, scaled
from . import narration
from .candidates_picture import CandidatesPicture
from .ladder_picture import LadderPicture
from .layers_picture import LayersPicture
from .player import Player

EXAMPLE = Puzzle("head", "tail")
_MOVES_A_SECOND = (1, 2, 4, 10, 20, 100, 400, 2000)
_TONES = {None: "plain", Outcome.FOUND: "good"}


def explain_puzzle_in_play(workspace: Workspace, parent: QWidget) -> None:
    record = workspace.desk.plays[Attempt.kind].record
    show_how_it_works(workspace, parent, record.attempt.puzzle if record else None)


def show_how_it_works(workspace: Workspace, parent: QWidget, puzzle: Puzzle | None) -> "HowItWorks":
    """Open the window on this puzzle, or on an example for None. An open window is reused."""
    opened = (window for window in parent.findChildren(HowItWorks) if window.isVisible())
    window = next(opened, None) or HowItWorks(workspace, parent)
    window.open_puzzle(puzzle)
    window.show()
    window.raise_()
    window.activateWindow()
    return window


class MethodCard(QFrame):
    """Shows one search: its name, its count of words tried, its pictures and what it is doing."""

    def __init__(self, name: str, idea: str, pictures: QLayout) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.tried, self._unit = label(role="title"), label(role="small")
        self.tried.setAccessibleName(f"Words tried by {name.lower()}")
        steady = QFont()
        steady.setFeature(QFont.Tag("tnum"), 1)
        self.tried.setFont(steady)
        for part in self.tried, self._unit:
            part.setAlignment(RIGHT)
        self.says = Banner()
        for line in self.says.heading, self.says.text:
            line.setMinimumWidth(1)  # A very long word must not push the other card aside.
        if inside := self.says.layout():
            inside.setContentsMargins(14, 7, 14, 8)
            inside.setSpacing(1)
        heading = column(
            row(label(name, "title"), STRETCH, self.tried),
            row(Growing(label(idea, "muted", wrap=True)), self._unit),
            spacing=1,
        )
        layout = column(heading, Growing(pictures), self.says, spacing=12, margins=(18, 12, 18, 14))
        self.setLayout(layout)

    def show_event(self, event: Event, heading: str, sentence: str) -> None:
        self.tried.setText(f"{event.tried:,}")
        self._unit.setText("word tried" if event.tried == 1 else "words tried")
        self.says.say(sentence, heading, _TONES.get(event.outcome, "warning"))

    def clear(self) -> None:
        self.show_event(Event(tried=0), "Waiting for a puzzle", "Type two words of one length.")


class HowItWorks(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "How it works", 1100, 720)
        self.setWindowFlags(Qt.WindowType.Window)
        self.player = Player(workspace, self)
        self._rules = EXAMPLE.rules
        self._remark = ""
        self._typed: tuple[str, str] | None = None

        self._controls = self._build_controls()
        self._lessons = self._build_lessons()
        self._keys = label(
            "Space: the next move     Backspace: the one before     Esc: stop presenting",
            "muted",
            wrap=True,
        )
        self.note = label(wrap=True, live=True)
        methods = Growing(self._build_methods())
        body = Overflow(column(self.note, methods, self._lessons, spacing=10))
        parts = self._controls, Growing(body), self._keys
        self.setLayout(column(*parts, spacing=10, margins=(16, 12, 16, 14)))
        self._keys.hide()
        QShortcut(local_key("F11"), self, self.toggle_presenting)

        self._workspace = workspace
        self._unseen: Puzzle | None = None
        self.player.changed.connect(self._refresh)
        self.player.changed.connect(self._note_look)
        workspace.lexicon_changed.connect(self._list_changed)
        self._set_speed(self.speed.value())

    def _build_controls(self) -> QWidget:
        self.start, self.end = WordField("From"), WordField("To")
        for field in self.start, self.end:
            scaled(field.setMinimumWidth, 88)
            field.editingFinished.connect(self._take_typed_words)
            field.textEdited.connect(self._refresh_buttons)
        self.limit = QSpinBox(minimum=2, maximum=HIGHEST_WORD_LIMIT, suffix=" words")
        self.limit.setValue(USUAL_WORD_LIMIT)
        self.limit.setKeyboardTracking(False)
        scaled(self.limit.setFixedWidth, 108)
        self.limit.setAccessibleName("Word limit")
        self.limit.setToolTip(tooltip("The most words in backtracking’s ladder, with both ends"))
        self.limit.valueChanged.connect(self.start_again)
        self.speed = QSlider(Qt.Orientation.Horizontal)
        self.speed.setMaximum(len(_MOVES_A_SECOND) - 1)
        self.speed.setPageStep(1)
        scaled(self.speed.setFixedSize, 90, 20)
        self.speed.setAccessibleName("Speed")
        self.speed.valueChanged.connect(self._set_speed)
        self.again_button = button(
            "↺", self._after_typing(self.start_again), "square", "Start again"
        )
        self.step_button = button("Step", self._after_typing(self.player.step))
        self.skip_button = button("Skip to the end", self._after_typing(self.player.skip_to_end))
        self.play_button = button("Play", self._after_typing(self._play_or_pause), "primary")
        scaled(self.play_button.setFixedWidth, 84)
        puzzle = label("From"), self.start, label("To"), self.end, 4, label("Limit"), self.limit
        buttons = self.again_button, self.step_button, self.skip_button, self.play_button
        return Stacking(
            Growing(row(*puzzle, STRETCH)), row(label("Speed"), self.speed, STRETCH, *buttons)
        )

    def _build_methods(self) -> QWidget:
        self.ladder = LadderPicture("The ladder so far")
        self.candidates = CandidatesPicture("The swaps, and why each was kept or dropped")
        self.layers = LayersPicture("The words met, layer by layer")
        self._deep_pictures = row(self.ladder, self.candidates, spacing=14)
        self.backtracking = MethodCard(
            "Backtracking",
            "Follows one ladder as far as it can go, then backs up.",
            self._deep_pictures,
        )
        self.breadth_first = MethodCard(
            "Breadth-first", "Spreads out one layer at a time.", row(self.layers)
        )
        return Stacking(Growing(self.backtracking, 3), Growing(self.breadth_first, 2), spacing=12)

    def _build_lessons(self) -> QFrame:
        self.comparison, self.why_a_set = label(wrap=True), label(wrap=True)
        lessons: dict[str, QLabel] = {
            "The race": self.comparison,
            "Why they differ": label(narration.WHY_THEY_DIFFER, wrap=True),
            "Why the words sit in a set": self.why_a_set,
        }
        layout = row(spacing=22, margins=(18, 10, 18, 10))
        for (heading, text), share in zip(lessons.items(), (8, 10, 9), strict=True):
            text.setProperty("role", "small")
            text.setAlignment(Qt.AlignmentFlag.AlignTop)
            layout.addLayout(column(label(heading, "heading"), text, STRETCH, spacing=3), share)
        return card(layout)

    def open_puzzle(self, puzzle: Puzzle | None) -> None:
        remarks = []
        if puzzle is not None and not puzzle.has_both_ends:
            puzzle = None
        if puzzle is not None and len(puzzle.first) != len(puzzle.last):
            remarks.append("These searches need two words of one length, so this is an example.")
            puzzle = None
        puzzle = puzzle or EXAMPLE
        if unused := beyond_plain_search(puzzle):
            remarks.append(f"These plain searches leave out your puzzle’s {joined(unused)}.")
        self._rules = replace(puzzle.rules, via=(), moves=CHANGE_ONLY)
        if self._rules != EXAMPLE.rules:
            remarks.append("Your rules on which words to use apply here.")
        self._remark = " ".join(remarks)
        self.start.setText(capitals(puzzle.start))
        self.end.setText(capitals(puzzle.end))
        for field in self.start, self.end:
            field.setCursorPosition(0)  # so that a long word shows its beginning
        self.start_again()
        self.play_button.setFocus()

    def start_again(self) -> None:
        self._typed = self.start.typed_text(), self.end.typed_text()
        for field in self.start, self.end:
            field.set_invalid(False)
            field.setMaximumWidth(px(max(120, 13 * len(field.text()) + 24)))
        try:
            puzzle = Puzzle(*self._typed, rules=self._rules)
        except BadInput as error:
            self.player.stop()
            self._refuse(error)
        else:
            self._unseen = puzzle
            self.player.load(puzzle, self.limit.value())

    def toggle_presenting(self) -> None:
        is_starting = self._keys.isHidden()
        self._keys.setVisible(is_starting)
        for each in self._controls, self._lessons:
            each.setVisible(not is_starting)
        self.setWindowState(
            Qt.WindowState.WindowFullScreen if is_starting else Qt.WindowState.WindowNoState
        )
        (self if is_starting else self.play_button).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        acts: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: self.player.step,
            Qt.Key.Key_Backspace: self.player.step_back,
            Qt.Key.Key_Escape: self.toggle_presenting,
        }
        if self._keys.isVisible() and event.key() in acts:
            acts[event.key()]()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self.player.stop()
        super().done(result)

    def _list_changed(self) -> None:
        if self.isVisible():
            self.start_again()

    def _after_typing(self, action: Callable[[], None]) -> Callable[[], None]:
        """Return `action` wrapped to take in typing first, as a click leaves a field in focus."""

        def act() -> None:
            self._take_typed_words()
            self.limit.interpretText()
            if self.player.has_puzzle:
                action()

        return act

    @property
    def _has_new_words(self) -> bool:
        return (self.start.typed_text(), self.end.typed_text()) != self._typed

    def _take_typed_words(self) -> None:
        if self.isVisible() and self._has_new_words:
            self._remark, self._rules = "", EXAMPLE.rules
            self.start_again()

    def _set_speed(self, notch: int) -> None:
        self.player.set_speed(_MOVES_A_SECOND[notch])
        self.speed.setToolTip(f"{counted(_MOVES_A_SECOND[notch], 'move')} a second")

    def _play_or_pause(self) -> None:
        if self.player.is_playing:
            self.player.pause()
            return
        if self.player.has_ended:
            self.start_again()
        self.player.play()

    def _refuse(self, error: BadInput) -> None:
        (self.start if error.field == "start" else self.end).set_invalid(True)
        restyle(self.note, "role", "error")
        show_text(self.note, str(error))
        self.comparison.clear()
        for picture in self.ladder, self.candidates, self.layers:
            picture.show_moment(None)
        for method in self.backtracking, self.breadth_first:
            method.clear()

    def _refresh_buttons(self) -> None:
        player, is_new = self.player, self._has_new_words
        text = "Pause" if player.is_playing else "Replay" if player.has_ended else "Play"
        self.play_button.setText("Play" if is_new else text)
        self.play_button.setEnabled(is_new or player.has_puzzle)
        for control in self.step_button, self.skip_button:
            if player.has_ended and control.hasFocus():
                self.play_button.setFocus()
            control.setEnabled(is_new or (player.has_puzzle and not player.has_ended))

    def _note_look(self) -> None:
        """Record a look at any unfinished puzzle with these ends, once a ladder has been found."""
        moment, desk = self.player.moment, self._workspace.desk
        events = (moment.backtracking, moment.breadth_first) if moment else ()
        if self._unseen and any(event.outcome is Outcome.FOUND for event in events):
            find, self._unseen = desk.spoilt_by_exploring(self._unseen), None
            self._workspace.run("look in how it works", find, desk.note_look_at, label="")

    def _refresh(self) -> None:
        self._refresh_buttons()
        moment = self.player.moment
        if moment is None:
            return
        words, deep, wide = moment.words, moment.backtracking, moment.breadth_first
        restyle(self.note, "role", "muted")
        show_text(self.note, " ".join([self._remark, *words.notes]).strip())
        self._deep_pictures.setStretch(0, min(len(words.start) + 1, 9))
        self._deep_pictures.setStretch(1, 10)
        for picture in self.ladder, self.candidates, self.layers:
            picture.show_moment(moment)
        self.backtracking.show_event(deep, *narration.backtracking_says(deep, words))
        self.breadth_first.show_event(wide, *narration.breadth_first_says(wide))
        self.comparison.setText(narration.comparison(moment))
        self.why_a_set.setText(narration.why_a_set(words))
