"""The panel beside a grid that is being solved: the live line, hints, and words that fit."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QScrollArea, QWidget

from ...engine import Puzzle
from ...engine.play.choices import WordChoices
from ...engine.play.judge import Judgement, State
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
from .clue_list import ClueList
from .explanation import Explanation
from .rows import LESS_FAMILIAR, WordNotes, marked

_TONES = {
    State.READY: "info",
    State.ON_TRACK: "good",
    State.UNDECIDED: "plain",
    State.SHORTER: "good",
    State.WON: "good",
}
_FIRST_REQUEST = "Words that fit here"


class Coach(QWidget):
    word_chosen = Signal(str)
    board_wanted = Signal(str)
    """With any letter that was typed."""

    def __init__(self, workspace: Workspace, take_offer: Callable[[Puzzle], object]) -> None:
        super().__init__()
        self._workspace = workspace
        self._hints: list[str] = []
        self.explanation = Explanation(take_offer)
        self.hint_heading = label(role="heading")
        self.hint_list = column(spacing=6)
        self.hint_button = button("Give me a hint", role="primary")
        self.hint_button.setMinimumWidth(130)  # so that it stays put when its text changes
        self.choices_button = button(_FIRST_REQUEST)
        self.remark = label(role="muted", wrap=True)
        self.choices = named(QListWidget(), _FIRST_REQUEST)
        self.choices.setFlow(QListView.Flow.LeftToRight)
        self.choices.setWrapping(True)
        self.choices.setResizeMode(QListView.ResizeMode.Adjust)
        self.choices.setSpacing(3)
        self.choices.installEventFilter(self)
        self.choices.setMinimumHeight(76)
        self.choices.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.choices.customContextMenuRequested.connect(self._word_menu)
        for chosen in self.choices.itemClicked, self.choices.itemActivated:
            chosen.connect(lambda item: self.word_chosen.emit(item.data(Qt.ItemDataRole.UserRole)))
        self.help = holder(
            column(
                self.hint_heading, row(self.hint_button, self.choices_button, STRETCH),
                self.hint_list, self.remark, spacing=10,
            )
        )  # fmt: skip
        self.answers_button = button("Show an answer")
        self.another_button = button("New puzzle", role="primary")
        self.clues = ClueList()
        content = column(self.clues, self.help, self.choices, spacing=14)
        content.setStretchFactor(self.choices, 1000)
        content.addStretch(1)
        self._scroll = scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(holder(content))
        footer = row(self.answers_button, self.another_button, STRETCH)
        self._layout = column(
            scroll, self.explanation, footer, spacing=10, margins=(*CARD_MARGINS[:3], 16)
        )
        self._layout.setStretchFactor(scroll, 1)
        self.setLayout(self._layout)
        for widget in self.explanation, self.remark, self.choices, self.another_button:
            widget.hide()

    def show_judgement(
        self, judgement: Judgement, ways_on: list[tuple[str, Callable[[], object]]], can_help: bool
    ) -> None:
        self.explanation.say(
            judgement.text, judgement.heading, _TONES.get(judgement.state, "warning")
        )
        self.explanation.offer(judgement.offers, spoilers=False)
        self.explanation.ask(ways_on)
        self.explanation.setVisible(judgement.state is not State.UNCHECKED)
        is_won = judgement.state is State.WON
        # While there is work to do it stays at the foot, where a change of size moves nothing.
        self._layout.removeWidget(self.explanation)
        self._layout.insertWidget(int(can_help and not ways_on), self.explanation)
        self.help.setVisible(can_help and not ways_on)
        self.answers_button.setVisible(can_help or is_won)
        self.answers_button.setText("See all the ladders" if is_won else "Show an answer")
        self.another_button.setVisible(is_won)

    def show_hints(self, name: str, hints: list[str], is_filled: bool) -> None:
        self.hint_heading.setText(f"Hints for {name}")
        self.hint_button.setText("Another hint" if hints and not is_filled else "Give me a hint")
        if hints != self._hints:
            self._hints = hints
            clear_layout(self.hint_list)
            for hint in hints:
                self.hint_list.addWidget(banner := Banner())
                banner.say(hint)
            if hints:
                self._reveal(self.help)

    def _reveal(self, widget: QWidget) -> None:
        """Once the layout has made room for it."""
        bar = self._scroll.verticalScrollBar()
        QTimer.singleShot(
            30,
            self,
            lambda: bar.setValue(max(bar.value(), widget.geometry().bottom() + 1 - bar.pageStep())),
        )

    def remark_that(self, remark: str) -> None:
        show_text(self.remark, remark)

    def show_choices(
        self, found: WordChoices | None, notes: WordNotes | None = None, *, finish: bool = False
    ) -> None:
        self.choices_button.setText(
            "Which of them finish it?"
            if found and found.words and not finish
            else "Words that finish it"
            if found
            else _FIRST_REQUEST
        )
        self.choices_button.setEnabled(not finish)
        if self.choices.hasFocus() and not (found and found.words):
            self.board_wanted.emit("")
        self.choices.setVisible(bool(found and found.words))
        if found is None or notes is None:
            self.remark.hide()
            return
        self.choices.clear()
        for word in found.words:
            item = QListWidgetItem(f" {marked(word, notes.badges)} ", self.choices)
            item.setData(Qt.ItemDataRole.UserRole, word)
            item.setToolTip(tooltip(notes.meanings.get(word, "")))
        self.remark_that(_about(found, finish, bool(notes.badges)))
        if found.words:
            self.choices.setCurrentRow(0)
            self.choices.setFocus()
            self._reveal(self.choices)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters typed while the list has the keyboard are meant for the board."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if is_for_board := event.text().isalpha() or event.key() == Qt.Key.Key_Escape:
            self.board_wanted.emit(event.text() if event.text().isalpha() else "")
        return is_for_board

    def _word_menu(self, at: QPoint) -> None:
        if item := self.choices.itemAt(at):
            word = item.data(Qt.ItemDataRole.UserRole)
            show_word_menu(self._workspace, word, self, self.choices.viewport().mapToGlobal(at))


def _about(found: WordChoices, finish: bool, has_rare: bool) -> str:
    beside = capitals(found.beside)
    if found.words:
        what = (
            f"These finish the ladder{' in the fewest steps' if found.is_fewest else ''}."
            if finish
            else f"These are one step from {beside}."
        )
        more = "" if found.is_whole else " There may be more."
        rare = f" {LESS_FAMILIAR} A less familiar word." if has_rare else ""
        return f"{what}{more} Click one to write it in.{rare}"
    if not finish:
        return (
            f"No unused word here is one step from {beside}."
            if beside
            else "There is no word next to this one yet."
        )
    return (
        "No word here finishes the ladder as it stands."
        if found.is_whole
        else "The search ran out of time."
    )
