"""The page on which a word's whole tree is found, or a word is grown."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from ...engine.games.chop.attempt import ChopAttempt, ChopPuzzle
from ...engine.games.chop.game import ChopJudgement
from ...engine.games.keys import Key, Press
from ...engine.words.letters import arrow_for, capitals
from ...engine.words.phrases import counted
from ...playing.in_play import PuzzleInPlay
from ..board.heading import Heading
from ..board.letter_pad import LetterPad
from ..board.win import WinPanel
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow, undo_commands
from ..shell.word_menu import copy_text
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    TAB_MARGINS,
    Banner,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    named,
    row,
    rule,
    show_text,
)
from ..widgets.reflow import Toolbar, fitted
from ..widgets.scale import scaled
from .board import Scene, TreeBoard

_SIDE_WIDTHS = 215, 268


class ChopPage(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.play: PuzzleInPlay[ChopAttempt, ChopJudgement] = workspace.desk.plays[ChopAttempt.kind]
        self._news = ""
        """Why the last key or hint was refused."""
        self._is_asking = False
        self._drawn: ChopAttempt | None = None
        self._shown_try: float | None = None
        """When the try whose missing words are on show was started."""
        self.board, self.pad = TreeBoard(), LetterPad(workspace)
        middle = row(
            Growing(column(Growing(self.board), self.pad), 5), Growing(self._side(), 2), spacing=14
        )
        self.heading = Heading(workspace, self.play, self.board)
        self.heading.change.setText("Explore a word")
        self.heading.change_wanted.connect(lambda: workspace.desk.put_away(self.play.kind))
        top = column(Growing(middle), margins=(22, 8, 18, 10))
        body = self.heading.covering(column(Growing(top), rule(), self._footer(), spacing=0))
        whole = card(column(row(self.heading, margins=(22, 14, 18, 0)), Growing(body), spacing=0))
        self.setLayout(column(whole, margins=TAB_MARGINS))
        for signal in self.board.pressed, self.pad.pressed:
            signal.connect(self.press)
        self.board.word_menu_requested.connect(self.heading.show_word_menu)
        self.play.listeners.append(self.refresh)
        self.play.tell = self._say
        self.refresh()

    def _side(self) -> QWidget:
        self.count, self.extras = label(role="title", live=True), label(wrap=True)
        self.bar = named(QProgressBar(textVisible=False), "Words found")
        self.win, self.hints = WinPanel(self._workspace, self.play), Banner("info")
        self.remark = Banner("warning")
        self._extras = holder(column(label("Extras", "muted"), self.extras, spacing=3))
        parts = self.count, self.bar, self.remark, self.hints, self.win, self._extras
        scroll = fitted(column(*parts, spacing=10, margins=(0, 6, 4, 0)), "Progress")
        side = holder(column(Growing(scroll, 1000), STRETCH, spacing=0))
        scaled(side.setMinimumWidth, _SIDE_WIDTHS[0])
        scaled(side.setMaximumWidth, _SIDE_WIDTHS[1])
        return side

    def _footer(self) -> QWidget:
        self.hint_button = button("Hint", self.give_hint, "primary")
        self.undo = button("Undo", lambda: self._do(lambda: self.play.go(-1)))
        self.show_all = button("Show the tree…", self.show_tree)
        self.again = button("Play again", lambda: self._do(self.play.replay), "link")
        self.line = self.board.line
        buttons = self.hint_button, Toolbar(self.undo, self.show_all)
        self._playing = holder(
            row(*buttons, Growing(self.line), Toolbar(self.pad.switch, self.again, role="link"))
        )
        self.question = label(role="strong", wrap=True, live=True)
        self.go_on = button("Keep playing", lambda: self._do(self.refresh), "primary")
        agree = button("Show the tree", self._reveal)
        self._asking = holder(row(self.go_on, agree, 6, Growing(self.question)))
        scaled(self._asking.setMinimumHeight, 38)
        return holder(column(self._playing, self._asking, spacing=0, margins=(22, 10, 18, 10)))

    def commands(self) -> Commands:
        hint: Commands = {Command.HINT: self.give_hint} if self.can_hint else {}
        shared: Commands = {Command.COPY: self.copy, Command.SHOW_ANSWER: self.show_tree}
        return self.heading.allowed(shared | undo_commands(self.play) | hint)

    def on_show(self) -> OnShow:
        attempt = self.play.attempt
        # The attempt has the words to find, which its puzzle alone may not.
        return OnShow(attempt.puzzle.heading, self.play, attempt if attempt.to_find else None)

    def focus_input(self) -> None:
        self.board.setFocus()

    def show_play(self) -> None:
        self._do(self.refresh)

    @property
    def can_hint(self) -> bool:
        judgement = self.play.judgement
        return bool(judgement and judgement.can_hint and not self._shows_missing)

    @property
    def _shows_missing(self) -> bool:
        return self.play.record is not None and self.play.record.started == self._shown_try

    def _do(self, action: Callable[[], object]) -> None:
        """Drop any question or refusal, give the board the keyboard, and then act."""
        self._news, self._is_asking = "", False
        self.board.setFocus()
        action()

    def press(self, key: Press) -> None:
        is_idle = self.play.score.is_won and not self.play.attempt.entry.letters
        is_finished = is_idle and not self.play.is_at_stake
        if not (is_finished and self.win.takes(key)):
            self._do(lambda: self.play.press(key))

    def give_hint(self) -> None:
        self._do(lambda: self.play.hint(self._say))

    def show_tree(self) -> None:
        """Fill in the missing words, after asking. With none to fill in, go to the explorer."""
        if self.play.would_be_spoilt:
            self._is_asking = True
            self.refresh()
            self.go_on.setFocus()
        else:
            self._reveal()

    def _reveal(self) -> None:
        record, fills_in = self.play.current, self._can_fill_in

        def show(_nothing: None, note_look: Callable[[], None]) -> None:
            note_look()
            if fills_in:
                self._shown_try = record.started
                self.refresh()
            else:
                self._workspace.tree_requested.emit(record.attempt.puzzle)

        self._do(lambda: self.play.reveal(lambda *_: None, show, self._say))

    @property
    def _can_fill_in(self) -> bool:
        return bool(self.play.attempt.missing) and not self._shows_missing

    def copy(self) -> None:
        path = self.play.attempt.path
        joint = " › " if arrow_for(path[0]) == "→" else " ‹ "
        copy_text(self._workspace, joint.join(map(capitals, path)), "your chain")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape clears the word or the question. Letters are typed even if a button has focus."""
        if event.key() == Qt.Key.Key_Escape:
            self.press(Key.DELETE)
        elif event.text().isalpha() and not self.board.hasFocus():
            self.board.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _say(self, news: str) -> None:
        self._news = news
        self.refresh()

    def refresh(self) -> None:
        if self.play.record is not None:
            self.play.judge()
            self._draw_heading()
            self._draw_board()
            self._draw_side()
            self._draw_footer()
        self.changed.emit()

    def _draw_heading(self) -> None:
        record, puzzle = self.play.current, self.play.attempt.puzzle
        title = (
            puzzle.heading if puzzle.is_growing else f"Find every word in {capitals(puzzle.word)}"
        )
        if record.daily:
            title = f"{record.daily.name(self._workspace.today)}: {title[0].lower()}{title[1:]}"
        self.heading.say(title, _how_to_play(puzzle, self.play.attempt.to_find))

    def _draw_board(self) -> None:
        attempt, score, judgement = self.play.attempt, self.play.score, self.play.judgement
        is_growing = attempt.puzzle.is_growing
        if judgement:
            found = attempt.path if is_growing else attempt.words
            is_finished = judgement.is_won if is_growing else score.is_complete
            scene = Scene(
                judgement.shape, found, attempt.entry, judgement.hinted,
                is_finished, self._shows_missing, is_growing,
            )  # fmt: skip
            self.board.show_scene(scene)
        elif self._drawn != attempt:  # The same board stays up while another list is loading.
            self.board.show_scene(Scene())
        self._drawn = attempt
        self.pad.keep_to("" if is_growing else attempt.words[0])

    def _draw_side(self) -> None:
        attempt, judgement = self.play.attempt, self.play.judgement
        total, noun = len(attempt.to_find), "word"
        done = total - len(attempt.missing)
        if judgement and attempt.puzzle.is_growing:
            done, total, noun = len(attempt.path[-1]), len(judgement.shape.layers[-1][0]), "letter"
        show_text(self.count, f"{done:,} of {counted(total, noun)}" if total else "")
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        self.bar.setVisible(bool(total))
        self.win.refresh()
        for banner, text in (
            (self.remark, judgement.remark if judgement else self.play.trouble),
            (self.hints, "\n".join(judgement.hints) if judgement and self.can_hint else ""),
        ):
            banner.text.setText(text)
            banner.setVisible(bool(text))
        extras = judgement.extras.items() if judgement else ()
        self.extras.setText("\n".join(f"{capitals(word)}  ({why})" for word, why in extras))
        self._extras.setVisible(bool(extras))

    def _draw_footer(self) -> None:
        play, attempt = self.play, self.play.attempt
        self.hint_button.setEnabled(self.can_hint)
        self.hint_button.setVisible(not play.withholds_help)
        self.undo.setEnabled(play.can_go(-1))
        is_a_look = self._can_fill_in or play.is_at_stake
        self.show_all.setText("Show the tree…" if is_a_look else "Explore the tree")
        self.again.setVisible(not play.is_at_stake)
        entry, role = attempt.entry, "muted"
        if self._news or entry.reply:
            role = "good" if entry.is_new and not self._news else "strong"
        letters = "" if self._news else entry.letters
        self.line.show_entry(letters, self._news or entry.reply or _prompt(attempt), role)
        self.question.setText(
            "Your win stays, but this puzzle can then never be Complete."
            if play.score.is_won
            else "This counts as a look at the answer."
        )
        self._playing.setVisible(not self._is_asking)
        self._asking.setVisible(self._is_asking)


def _how_to_play(puzzle: ChopPuzzle, to_find: Collection[str]) -> str:
    if puzzle.is_growing:
        return "Add one letter at a time, anywhere, to make a longer word. Reach the bottom row."
    step = "Drop one letter at a time" + (", and rearrange the rest" if puzzle.rearranges else "")
    ends = " A, I and O count as words." if "o" in to_find else ""  # few players expect O
    return f"{step}. One chain to the bottom solves it; find every word to complete it.{ends}"


def _prompt(attempt: ChopAttempt) -> str:
    if attempt.puzzle.is_growing:
        return "Type the next word and press Enter."
    if attempt.entry.places:
        return "Now click the other letters in their new order."
    return "Type a word and press Enter, or click a letter to chop it."
