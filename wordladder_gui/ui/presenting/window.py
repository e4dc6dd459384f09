"""The board, the tree or the map alone, as large as the screen allows."""

import sys
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from ...engine.clues.clueing import NO_CLUES
from ...engine.graph.steps import new_places
from ...engine.ladder.pattern import Pattern
from ...engine.maker.printout import Printout
from ...engine.maps.word_map import WordMap
from ...engine.teaching.revealing import stages
from ...engine.words.letters import extra_place
from ...printing.typeface import font
from ..board.geometry import BoardRow
from ..board.view import Board
from ..map.export import MapPicture
from ..shell.puzzle_choices import Segments
from ..widgets.controls import STRETCH, Growing, button, card, column, label, row, show_text
from ..widgets.scale import scaled
from ..widgets.theme import colours
from ..widgets.tiles import Tile
from .talk import Talk

_BOARD, _BY_LETTER = "Words", "Letters"
_LARGEST_TILE = 400
_Key = Qt.Key
_REVEAL = _Key.Key_Space, _Key.Key_Right, _Key.Key_Down, _Key.Key_PageDown, _Key.Key_Return


class _Map(QWidget):
    def __init__(self, name: str, word_map: WordMap, path: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._map, self._path = word_map, path
        self.picture = MapPicture(word_map, path)
        self.shown, self.layer_count = 1, len(word_map.layers) - (word_map.centre or 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture = MapPicture(
            self._map, self._path, QSizeF(self.size().expandedTo(QSize(99, 99)))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self.picture.colours, self.picture.layers_shown = colours(), self.shown
        with QPainter(self) as painter:
            self.picture.paint(painter, QRectF(self.rect()))


class Presenter(QDialog):
    revealed = Signal()

    def __init__(self, talk: Talk, parent: QWidget, first_view: str = "") -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Presenting")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._talk, self.step, printout = talk, 0, talk.printout
        self._stages = {
            name: stages(printout.puzzle.rows, printout.answer, by_letter=name == _BY_LETTER)
            for name in (_BOARD, _BY_LETTER)
            if printout
        }
        self._names = [*self._stages, *talk.maps]
        self.board, self._pages = Board(), QStackedWidget()
        self.board.largest_tile, self.board.is_centred = _LARGEST_TILE, True
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.maps = {name: _Map(name, *each) for name, each in talk.maps.items()}
        for page in self.board, *self.maps.values():
            self._pages.addWidget(page)
        self.views = Segments(
            "View", self._names, self._names.index(first_view) if first_view in self._names else 0
        )
        self.views.group.idToggled.connect(lambda: self.go_to(0))
        commands = [
            button("Hide  (Backspace)", lambda: self.go_to(self.step - 1)),
            button("Reveal  (Space)", lambda: self.go_to(self.step + 1), "primary"),
            button("Stop  (Esc)", self.reject),
        ]
        for each in *commands, *self.views.buttons:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for each in self.views.buttons:
            scaled(each.setMinimumWidth, 76)
        title = label(talk.title[:1].upper() + talk.title[1:], wrap=True)
        self._clues = label(wrap=True)
        height = self.screen().size().height()
        title.setFont(font(height // 22, QFont.Weight.Bold))
        self._clues.setFont(font(height // 36))
        for line in title, self._clues:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        inside = column(
            title,
            Growing(self._pages),
            self._clues,
            row(self.views, label("Tab changes the view", "small"), STRETCH, *commands),
            margins=(24, 12, 24, 12),
        )
        self.setLayout(column(card(inside)))
        self.setGeometry(parent.screen().geometry())  # where there is no window manager
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.go_to(0)

    def go_to(self, step: int) -> None:
        name, printout = self._names[self.views.chosen], self._talk.printout
        last = self.maps[name].layer_count - 1 if name in self.maps else len(self._stages[name]) - 1
        self.step = min(max(step, 0), last)
        clueing = printout.puzzle.clueing if printout else NO_CLUES
        self._pages.setCurrentWidget(self.maps.get(name, self.board))
        ends = [f"Both ends: {clueing.ends}"] if clueing.ends else []
        show_text(self._clues, "   •   ".join([*clueing.loose_texts, *ends]))
        if name in self.maps:
            self.maps[name].shown = self.step + 1
            self.maps[name].update()
        elif printout:
            self.board.show_rows((*_rows(printout, self._stages[name][self.step]),))
        if self.step:
            self.revealed.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self.views.buttons[(self.views.chosen + (1 if forwards else -1)) % len(self._names)].click()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _REVEAL:
            self.go_to(self.step + 1)
        elif event.key() in (_Key.Key_Backspace, _Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp):
            self.go_to(self.step - 1)
        elif event.key() in (_Key.Key_Home, _Key.Key_End):
            self.go_to(0 if event.key() == _Key.Key_Home else sys.maxsize)
        elif event.key() in (_Key.Key_F11, _Key.Key_Escape):
            self.reject()


def _rows(printout: Printout, shown: Sequence[Pattern]) -> Iterator[BoardRow]:
    answer, puzzle = printout.answer, printout.puzzle
    for number, (given, entry, word) in enumerate(zip(puzzle.rows, shown, answer, strict=True)):
        marked: dict[int, Tile] = {}
        if number and shown[number - 1].word:
            rule = puzzle.ruling.rule_between(answer, number - 1, number)
            marked = dict.fromkeys(new_places(answer[number - 1], word, rule), Tile.CHANGED)
        if any(
            below.word and len(below.word) < len(word) for below in shown[number + 1 : number + 2]
        ):
            marked[extra_place(word, answer[number + 1])] = Tile.CHOPPED
        tiles = []
        for place, letter in enumerate(map(entry.letter, range(len(word)))):
            style = marked.get(place, Tile.PLAIN)
            if given.letter(place) and style is not Tile.CHOPPED:
                style = Tile.END
            tiles.append((letter, style if letter else Tile.PLAIN))
        yield BoardRow((*tiles,), clue=puzzle.clueing.fixed_texts[number])
