"""Chopping or growing a word by hand. The tree and the map show only what has been found."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ...engine.budget import Budget
from ...engine.chop.tree import ChopTree
from ...engine.limits import BadInput
from ...engine.play.attempt import Cursor, Status
from ...engine.play.chopping import ChopAttempt, ChopGame, ChopPuzzle, chop_hints
from ...engine.play.keys import Key, Press
from ...engine.play.verdict import Mark
from ...engine.words.letters import capitals, extra_place
from ...engine.words.lexicon import Lexicon
from ...library.records import Record
from ..board.card import BoardCard
from ..board.clock import Clock
from ..board.geometry import BoardRow
from ..board.letter_pad import LetterPad
from ..board.win import WinPanel
from ..map.describing import describe
from ..map.layout import Layout
from ..map.panel import MapPanel
from ..shell.word_menu import copy_text, show_word_menu
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    Banner,
    button,
    card,
    column,
    holder,
    label,
    row,
    side_by_side,
)
from ..widgets.tiles import Tile
from .answer import map_through, meanings_of
from .chain_list import spelt_out
from .tree_view import TreeView

_JOBS = _GAME, _NOTES = "chop game", "chop game notes"


class _Notes(NamedTuple):
    found: ChopTree
    layout: Layout
    meanings: dict[str, str]
    hints: list[str]


class ByHand(QWidget):
    tree_wanted = Signal()
    changed = Signal()

    def __init__(self, workspace: Workspace, tab: QWidget) -> None:
        super().__init__()
        self._workspace, self._tab = workspace, tab
        self.record: Record[ChopAttempt] | None = None
        self.game: ChopGame | None = None
        self._meanings: dict[str, str] = {}
        self._early_keys: list[Press] = []
        self.card = BoardCard()
        self.board = self.card.board
        self.clock, self.pad = Clock(workspace.shows_clock), LetterPad(workspace)
        self.back = button("Step back", lambda: self.press(Key.UP))
        self.again = button("Play again", self._replay)
        self._footer = holder(
            column(self.pad, row(self.back, STRETCH, self.pad.switch, self.clock, self.again))
        )
        self.win, self.message, self.hints = WinPanel(workspace), Banner(), Banner()
        self.hint_button = button("Give me a hint", self.give_hint, "primary")
        self.count = label(role="heading")
        self.tree, self.map = TreeView(self._describe), MapPanel(workspace, "")
        self.views = QTabWidget()
        self.views.tabBar().setAccessibleName("Map or tree of the words found")
        self.views.addTab(self.map, "Map")
        self.views.addTab(holder(column(self.tree, margins=(12, 0, 6, 4))), "Tree")
        self.views.setCornerWidget(holder(row(self.count, margins=(0, 0, 20, 6))))
        self.show_all = button("Show the whole tree", self.tree_wanted.emit)
        self._help = holder(row(self.hint_button, self.show_all, STRETCH))
        whole = button("Whole tree", self.tree_wanted.emit)
        self.win.add_button(whole)
        top = column(self.win, self._help, self.message, self.hints, margins=(20, 16, 20, 0))
        side = column(top, self.views, spacing=4)
        side.setStretch(1, 1)
        self.setLayout(column(side_by_side(self.card, card(side), (55, 45))))
        for each in self.message, self.hints:
            each.hide()
        self.board.pressed.connect(lambda key: None if isinstance(key, Cursor) else self.press(key))
        for signal in self.board.tile_clicked, self.pad.pressed:
            signal.connect(self.press)
        self.board.word_menu_requested.connect(
            lambda word, at: show_word_menu(workspace, word, self, at)
        )
        self.clock.ticked.connect(self._tick)
        self.clock.save_wanted.connect(self._save)
        workspace.lexicon_changed.connect(self._load)

    @property
    def can_hint(self) -> bool:
        return bool(self.game and self.record and self.game.can_hint(self.record.attempt))

    def open(self, record: Record[ChopAttempt] | None) -> None:
        self._workspace.cancel(*_JOBS)
        self.record, self.game, self._early_keys = record, None, []
        self._workspace.settings.write("chop_record", record and record.id)
        self._load()

    def press(self, key: Press) -> None:
        self.board.setFocus()
        if not (self.game and self.record):
            self._early_keys.append(key)
        elif key is Key.ENTER and self.game.is_at_goal(self.record.attempt):
            self.win.enter()
        else:
            try:
                self._play(self.game.press(self.record.attempt, key))
            except BadInput as error:
                self.message.say(str(error), tone="info")

    def give_hint(self) -> None:
        if self.can_hint and self.game and self.record:
            self._play(self.game.with_hint(self.record.attempt))
            self.board.setFocus()

    def give_away(self) -> None:
        if self.record:
            self.record = self.record.with_attempt(self.record.attempt.shown())
            self._save()

    def copy(self) -> None:
        if self.record:
            copy_text(self._workspace, spelt_out(self.record.attempt.path), "your chain")

    def _replay(self) -> None:
        assert self.record
        self._workspace.library.add(record := self.record.afresh())
        self.open(record)
        self.board.setFocus()

    def _load(self) -> None:
        def ready(game: ChopGame) -> None:
            assert self.record
            self.game = game
            self._set(game.fitted(self.record.attempt))
            while self._early_keys:
                self.press(self._early_keys.pop(0))

        if self.record:
            puzzle = self.record.attempt.puzzle
            self._workspace.run(
                _GAME, lambda lexicon, budget: ChopGame(lexicon, puzzle, budget), ready
            )

    def _tick(self, seconds: float) -> None:
        self.record = self.record and self.record.after(seconds)

    def _save(self) -> None:
        if self.record:
            self._workspace.library.keep(self.record)

    def _play(self, attempt: ChopAttempt) -> None:
        """Undo moves along the board, and forgets no word that has been found."""
        assert self.record
        record_id, other = self.record.id, attempt.path
        moves = other != self.record.attempt.path

        def swap() -> None:
            nonlocal other
            if self.game and self.record and self.record.id == record_id:
                path, other = other, self.record.attempt.path
                self._set(self.game.fitted(replace(self.record.attempt, path=path, place=0)))

        self._set(replace(attempt, path=self.record.attempt.path), draws=not moves)
        if moves:
            self._workspace.undo.push("chop", swap, self._tab)

    def _set(self, attempt: ChopAttempt, *, draws: bool = True) -> None:
        assert self.record and self.game
        old, game = self.record, self.game
        self.record = old.with_attempt(attempt, self._workspace.list_id)
        if self.record != old:
            self._save()

        def work(lexicon: Lexicon, budget: Budget) -> _Notes:
            found = game.found(attempt)
            layout = map_through(found, True, attempt.path, budget)
            return _Notes(
                found, layout, meanings_of(lexicon, found, budget), chop_hints(lexicon, attempt)
            )

        if draws:
            self._draw()
            self._workspace.run(_NOTES, work, self._show_notes, label="")

    def _show_notes(self, notes: _Notes) -> None:
        assert self.record
        path, self._meanings = self.record.attempt.path, notes.meanings
        self.hints.say("\n".join(notes.hints))
        self.hints.setVisible(bool(notes.hints) and self.can_hint)
        self.hint_button.setText("Another hint" if notes.hints else "Give me a hint")
        self.tree.show_tree(notes.found, True)
        self.tree.expandAll()
        self.tree.mark_chain(path)
        self.map.show_map(notes.layout, notes.meanings)
        self.map.highlight(path)
        self._draw_board()

    def _describe(self, word: str) -> str:
        return describe(word, (), (), self._meanings)

    def _draw(self) -> None:
        assert self.record and self.game
        record, attempt, game = self.record, self.record.attempt, self.game
        puzzle, is_won = attempt.puzzle, attempt.status is Status.SOLVED or game.is_at_goal(attempt)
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
        self.clock.follow(attempt)
        self.pad.set_needed(puzzle.is_growing)
        self.back.setEnabled(len(attempt.path) > 1)
        self.again.setVisible(attempt.status is not Status.OPEN)
        self.win.show_win(record if is_won else None)
        self._help.setVisible(not is_won)
        self.hint_button.setEnabled(self.can_hint)
        self.message.hide()
        if not game.tree.count:
            self.message.say(game.tree.reason or "", tone="warning")
        elif game.is_stuck(attempt):
            self.message.say(
                f"{capitals(attempt.path[-1])} is a dead end. Step back, and try another letter.",
                tone="warning",
            )
        self._draw_board()
        self.changed.emit()

    def _draw_board(self) -> None:
        assert self.record and self.game
        attempt, game = self.record.attempt, self.game
        last = len(attempt.path) - 1
        cursor = Cursor(last + attempt.puzzle.is_growing, attempt.place)
        rows = (*_rows(game, attempt, self._meanings),)
        is_over = not game.tree.links[attempt.path[-1]]
        self.board.show_rows(rows, None if is_over else cursor)


def _how_to_play(puzzle: ChopPuzzle, is_english: bool) -> str:
    if puzzle.is_growing:
        return "Type a letter to add it. Each must make a word."
    if puzzle.rearranges:
        return "Leave one letter out, and type or click the rest in any order that makes a word."
    last = ", down to A, I or O" if is_english and not puzzle.any_letter else ""
    return f"Click or type a letter to chop it. Leave a word each time{last}."


def _rows(game: ChopGame, attempt: ChopAttempt, meanings: Mapping[str, str]) -> Iterator[BoardRow]:
    path, is_growing, is_won = attempt.path, attempt.puzzle.is_growing, game.is_at_goal(attempt)
    for number, word in enumerate(path):
        styles = [Tile.END if number == 0 else Tile.WON if is_won else Tile.PLAIN] * len(word)
        shorter = path[number - 1 : number] if is_growing else path[number + 1 : number + 2]
        if shorter and not attempt.puzzle.rearranges:
            styles[extra_place(word, shorter[0])] = Tile.CHANGED if is_growing else Tile.CHOPPED
        is_stuck = word == path[-1] and game.is_stuck(attempt)
        note, mark = (
            ("A dead end", Mark.LEADS_NOWHERE) if is_stuck else (meanings.get(word, ""), None)
        )
        yield BoardRow((*zip(word, styles, strict=True),), word, note, mark)
    length = len(path[-1])
    if is_growing:
        lengths = range(length + 1, max(game.goal, length + bool(game.tree.links[path[-1]])) + 1)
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
