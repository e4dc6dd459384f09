"""Chopping or growing a word by hand. The tree and the map show only what has been found."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.budget import Budget
from ...engine.chop.tree import ChopTree
from ...engine.games.chop.attempt import ChopAttempt, ChopPuzzle
from ...engine.games.chop.game import ChopJudgement
from ...engine.games.chop.rules import ChopRules
from ...engine.games.keys import Cursor, Key, Press
from ...engine.games.score import Status
from ...engine.games.verdict import Mark
from ...engine.maps.layout import Layout
from ...engine.words.letters import capitals, extra_place
from ...engine.words.lexicon import Lexicon
from ...playing.in_play import PuzzleInPlay
from ..board.card import BoardCard
from ..board.clock import Clock
from ..board.geometry import BoardRow
from ..board.letter_pad import LetterPad
from ..board.win import WinPanel
from ..chop.chain_list import spelt_out
from ..chop.exploring import map_through, meanings_of
from ..chop.tree_view import TreeView
from ..map.describing import describe
from ..map.panel import MapPanel
from ..shell.commands import Command, Commands
from ..shell.pages import OnShow, undo_commands
from ..shell.word_menu import copy_text, show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    row,
    side_by_side,
)
from ..widgets.tiles import Tile

_NOTES = "chop game notes"


class _Notes(NamedTuple):
    found: ChopTree
    layout: Layout
    meanings: dict[str, str]


class ChopPage(QWidget):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.play: PuzzleInPlay[ChopAttempt, ChopJudgement] = workspace.desk.plays[ChopAttempt.kind]
        play = self.play
        self._meanings: dict[str, str] = {}
        self._mapped: object = None
        self._news = ""
        """Why the last key was refused. It stays until the board changes."""
        self._news_of: object = None
        self.card = BoardCard()
        self.board = self.card.board
        self.clock, self.pad = Clock(play, workspace.shows_clock), LetterPad(workspace)
        self.back = button("Step back", lambda: self.press(Key.UP))
        self.again = button("Play again", self._replay)
        self._footer = holder(
            column(self.pad, row(self.back, STRETCH, self.pad.switch, self.clock, self.again))
        )
        self.win, self.message, self.hints = WinPanel(workspace, play), Banner(), Banner()
        self.hint_button = button("Give me a hint", self.give_hint, "primary")
        self.count = label(role="heading")
        self.tree, self.map = TreeView(self._describe), MapPanel(workspace, "")
        self.views = QTabWidget()
        self.views.tabBar().setAccessibleName("Map or tree of the words found")
        self.views.addTab(self.map, "Map")
        self.views.addTab(holder(column(self.tree, margins=(12, 0, 6, 4))), "Tree")
        self.views.setCornerWidget(holder(row(self.count, margins=(0, 0, 20, 6))))
        self.show_all = button("Show the whole tree", self._show_tree)
        self._help = holder(row(self.hint_button, self.show_all, STRETCH))
        whole = button("Whole tree", self._show_tree)
        self.win.add_button(whole)
        top = column(self.win, self._help, self.message, self.hints, margins=(20, 16, 20, 0))
        side = column(top, Growing(self.views), spacing=4)
        self.setLayout(column(side_by_side(self.card, card(side), (55, 45))))
        for each in self.message, self.hints:
            each.hide()
        self.board.pressed.connect(lambda key: None if isinstance(key, Cursor) else self.press(key))
        for signal in self.board.tile_clicked, self.pad.pressed:
            signal.connect(self.press)
        self.board.word_menu_requested.connect(
            lambda word, at: show_word_menu(workspace, word, self, at)
        )
        play.listeners.append(self.refresh)
        play.tell = self._say
        self.refresh()

    def commands(self) -> Commands:
        hint: Commands = {Command.HINT: self.give_hint} if self.can_hint else {}
        return {Command.COPY: self.copy, **undo_commands(self.play), **hint}

    def on_show(self) -> OnShow:
        return OnShow(self.play.attempt.puzzle.heading, self.play)

    def focus_input(self) -> None:
        self.board.setFocus()

    def show_play(self) -> None:
        self.refresh()

    def _show_tree(self) -> None:
        puzzle = self.play.attempt.puzzle

        def show(_nothing: None, note_look: Callable[[], None]) -> None:
            note_look()
            self._workspace.tree_requested.emit(puzzle)

        self.play.reveal(lambda *_: None, show, self._say)

    @property
    def rules(self) -> ChopRules | None:
        return self.play.judgement.rules if self.play.judgement else None

    @property
    def can_hint(self) -> bool:
        return bool(self.rules and self.rules.tree.count and not self.play.score.is_won)

    def press(self, key: Press) -> None:
        self.board.setFocus()
        is_at_goal = self.rules and self.rules.is_at_goal(self.play.attempt)
        if not (is_at_goal and self.win.takes(key)):
            self.play.press(key)

    def give_hint(self) -> None:
        self.play.hint(self._say)
        self.board.setFocus()

    def _say(self, news: str) -> None:
        self._news = news
        self.refresh()

    def copy(self) -> None:
        copy_text(self._workspace, spelt_out(self.play.attempt.path), "your chain")

    def _replay(self) -> None:
        self.play.replay()
        self.board.setFocus()

    def refresh(self) -> None:
        if self.play.record is None:
            self._workspace.cancel(_NOTES)
            self._mapped = None
        else:
            self.play.judge()
            if self._news_of != (state := (self.play.attempt, self.rules)):
                self._news, self._news_of = "", state
            if self.rules:
                self._draw(self.rules)
                self._map(self.rules)
            elif self.play.trouble:
                self.message.say(self.play.trouble, tone="warning")
        self.changed.emit()

    def _map(self, rules: ChopRules) -> None:
        attempt = self.play.attempt
        path = rules.sound_path(attempt)

        def work(lexicon: Lexicon, budget: Budget) -> _Notes:
            found = rules.found(attempt)
            layout = map_through(found, True, path, budget)
            return _Notes(found, layout, meanings_of(lexicon, found, budget))

        if self._mapped != (rules, path, attempt.links):
            self._mapped = rules, path, attempt.links
            self._workspace.run(_NOTES, work, partial(self._show_notes, path), label="")

    def _show_notes(self, path: tuple[str, ...], notes: _Notes) -> None:
        self._meanings = notes.meanings
        self.tree.show_tree(notes.found, True)
        self.tree.expandAll()
        self.tree.mark_chain(path)
        self.map.show_map(notes.layout, notes.meanings)
        self.map.highlight(path)
        self.refresh()

    def _describe(self, word: str) -> str:
        return describe(word, (), (), self._meanings)

    def _draw(self, game: ChopRules) -> None:
        record, attempt, judgement = self.play.current, self.play.attempt, self.play.judgement
        puzzle, is_won = attempt.puzzle, record.score.is_won
        title = record.daily.name(self._workspace.today) if record.daily else puzzle.heading
        self.card.head(
            title,
            _how_to_play(
                puzzle, bool(self._workspace.lexicon and self._workspace.lexicon.is_english)
            ),
        )
        self.card.frame(
            self._footer,
            f"Up to {game.goal} letters" if puzzle.is_growing else "Down to one letter",
            is_editing=False,
        )
        self.count.setText(game.chains_found(attempt))
        self.count.updateGeometry()
        self.pad.set_needed(puzzle.is_growing)
        self.back.setEnabled(len(attempt.path) > 1)
        self.again.setVisible(record.score.status is not Status.OPEN)
        self.win.refresh()
        self._help.setVisible(not is_won)
        self.hint_button.setEnabled(self.can_hint)
        hints = judgement.hints if judgement and self.can_hint else []
        self.hints.say("\n".join(hints))
        self.hints.setVisible(bool(hints))
        self.hint_button.setText("Another hint" if hints else "Give me a hint")
        warning = "" if game.tree.count else game.tree.reason or ""
        if unlisted := game.unlisted(attempt):
            warning = (
                f"{capitals(unlisted)} is not in this word list. Step back, or change the list."
            )
        elif game.is_stuck(attempt) and not warning:
            warning = (
                f"{capitals(attempt.path[-1])} is a dead end. Step back, and try another letter."
            )
        self.message.say(self._news or warning, tone="info" if self._news else "warning")
        self.message.setVisible(bool(self._news or warning))
        cursor = Cursor(len(attempt.path) - 1 + puzzle.is_growing, attempt.place)
        rows = (*_rows(game, attempt, self._meanings),)
        self.board.show_rows(rows, cursor if game.onward(attempt) else None)


def _how_to_play(puzzle: ChopPuzzle, is_english: bool) -> str:
    if puzzle.is_growing:
        return "Type a letter to add it. Each must make a word."
    if puzzle.rearranges:
        return "Leave one letter out, and type or click the rest in any order that makes a word."
    last = ", down to A, I or O" if is_english and not puzzle.any_letter else ""
    return f"Click or type a letter to chop it. Leave a word each time{last}."


def _rows(game: ChopRules, attempt: ChopAttempt, meanings: Mapping[str, str]) -> Iterator[BoardRow]:
    path = game.tree.root, *attempt.path[1:]
    is_growing, is_won = attempt.puzzle.is_growing, game.is_at_goal(attempt)
    for number, word in enumerate(path):
        styles = [Tile.END if number == 0 else Tile.WON if is_won else Tile.PLAIN] * len(word)
        shorter = path[number - 1 : number] if is_growing else path[number + 1 : number + 2]
        if shorter and not attempt.puzzle.rearranges:
            styles[extra_place(word, shorter[0])] = Tile.CHANGED if is_growing else Tile.CHOPPED
        is_stuck = word == path[-1] and game.is_stuck(attempt)
        note, mark = (
            ("A dead end", Mark.LEADS_NOWHERE) if is_stuck else (meanings.get(word, ""), None)
        )
        if word == game.unlisted(attempt):
            note, mark = "Not in this word list", Mark.WRONG
        yield BoardRow((*zip(word, styles, strict=True),), word, note, mark)
    length = len(path[-1])
    if is_growing:
        lengths = range(length + 1, max(game.goal, length + bool(game.onward(attempt))) + 1)
    else:
        lengths = range(length - 1, 0, -1)
    for blank in lengths:
        draft = attempt.draft if blank == lengths[0] else ""
        yield BoardRow(
            (
                *((letter, Tile.PLAIN) for letter in draft),
                *[("", Tile.GHOST)] * (blank - len(draft)),
            )
        )
