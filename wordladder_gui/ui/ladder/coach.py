"""What stands under a grid that is being solved: the live line, words that fit, and help."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from ...engine import Puzzle
from ...engine.games.ladder.choices import WordChoices
from ...engine.games.ladder.judge import Judgement, State
from ...engine.games.verdict import Mark
from ...engine.words.letters import capitals
from ...playing.ladder_setup import LadderPlay
from ..board.explanation import Explanation, WayOn
from ..board.win import WinPanel
from ..shell.word_menu import show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import (
    CARD_MARGINS,
    STRETCH,
    button,
    column,
    holder,
    label,
    named,
    row,
    show_text,
    tooltip,
)
from ..widgets.reflow import Toolbar, fitted
from ..widgets.scale import scaled
from .rows import LESS_FAMILIAR, WordNotes, marked

_TONES = {
    State.READY: "info",
    State.ON_TRACK: "good",
    State.UNDECIDED: "plain",
    State.SHORTER: "good",
    State.ASTRAY: "info",
    State.UNORDERED: "plain",
}
_FIRST_REQUEST = "Words that fit"


class Coach(QWidget):
    word_chosen = Signal(str)
    board_wanted = Signal(str)
    """With any letter that was typed."""

    def __init__(
        self, workspace: Workspace, take_offer: Callable[[Puzzle], object], tools: QWidget
    ) -> None:
        super().__init__()
        self._workspace, self._take_offer = workspace, take_offer
        self.explanation = Explanation()
        self.hint_button = button("Hint", role="primary")
        self.choices_button = button(_FIRST_REQUEST)
        self.remark = label(role="muted", wrap=True, live=True)
        self.choices = named(QListWidget(), _FIRST_REQUEST)
        self.choices.setFlow(QListView.Flow.LeftToRight)
        self.choices.setWrapping(True)
        self.choices.setResizeMode(QListView.ResizeMode.Adjust)
        scaled(self.choices.setSpacing, 3)
        self.choices.installEventFilter(self)
        scaled(self.choices.setMinimumHeight, 32)
        scaled(self.choices.setMaximumHeight, 68)
        self.choices.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.choices.customContextMenuRequested.connect(self._word_menu)
        for chosen in self.choices.itemClicked, self.choices.itemActivated:
            chosen.connect(lambda item: self.word_chosen.emit(item.data(Qt.ItemDataRole.UserRole)))
        self.answers_button = button("Show the answer", role="link")
        self.help = holder(row(self.hint_button, Toolbar(self.choices_button, self.answers_button)))
        self.setLayout(
            column(
                fitted(column(self.choices, self.remark, spacing=2), "About the words", least=32),
                self.explanation,
                row(self.help, STRETCH, tools),
            )
        )
        # The live line keeps its room, so that the board does not jump.
        policy = self.explanation.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.explanation.setSizePolicy(policy)
        for widget in self.explanation, self.remark, self.choices:
            widget.hide()

    def show_judgement(
        self, judgement: Judgement, ways_on: Sequence[WayOn], can_help: bool
    ) -> None:
        tone = _TONES.get(judgement.state, "warning")
        is_doubted = any(fit.mark is not Mark.RIGHT for fit in judgement.fits.values())
        if judgement.gap or (tone == "good" and is_doubted):
            tone = "info"
        if can_help:
            heading = judgement.gap or judgement.heading
            heading += "." if heading and not heading.endswith("!") else ""
            self.explanation.say(f"{heading} {judgement.text}".strip(), "", tone)
        else:
            self.explanation.say(judgement.text, judgement.heading, tone)
        self.explanation.offer(judgement.offers, self._take_offer, spoilers=False)
        self.explanation.ask(ways_on)
        is_silent = judgement.state in (State.UNCHECKED, State.WON) and not judgement.gap
        self.explanation.setVisible(not is_silent)
        self.help.setVisible(can_help)

    def remark_that(self, remark: str) -> None:
        show_text(self.remark, remark)

    def show_choices(
        self, found: WordChoices | None, notes: WordNotes | None = None, *, finish: bool = False
    ) -> None:
        request = _FIRST_REQUEST if found is None else "Words that finish it"
        can_narrow = found and found.words and not finish
        self.choices_button.setText("Which of them finish it?" if can_narrow else request)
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

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Letters typed while the list has the keyboard are meant for the board."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if is_for_board := event.text().isalpha():
            self.board_wanted.emit(event.text())
        return is_for_board

    def _word_menu(self, at: QPoint) -> None:
        if item := self.choices.itemAt(at):
            word = item.data(Qt.ItemDataRole.UserRole)
            show_word_menu(self._workspace, word, self, self.choices.viewport().mapToGlobal(at))


class Result(QWidget):
    """The panel beside a ladder that has been won."""

    def __init__(self, workspace: Workspace, play: LadderPlay) -> None:
        super().__init__()
        self.win = WinPanel(workspace, play)
        self._ways = label(role="muted", wrap=True)
        self._aside = label(role="muted", wrap=True)
        self.map_button = button("Show mine on the map")
        self._heading = label("Other ways up", "heading")
        self._after = holder(column(4, self._heading, self._ways, row(self.map_button, STRETCH)))
        self.setLayout(
            column(self.win, self._aside, self._after, STRETCH, spacing=10, margins=CARD_MARGINS)
        )

    def show_win(self, won: Judgement | None, *, has_map: bool) -> None:
        self.win.refresh()
        self._after.setVisible(bool(won and has_map))
        show_text(self._ways, won.other_ways if won else "")
        self._heading.setVisible(bool(self._ways.text()))
        show_text(self._aside, won.text if won else "")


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
        return f"{what}{more} Choose one to write it in.{rare}"
    if finish and found.is_whole:
        return "No word here finishes the ladder as it stands."
    if finish:
        return "The search ran out of time."
    if beside:
        return f"No unused word here is one step from {beside}."
    return "There is no word next to this one yet."
