"""The board, the tree or the map alone, as large as the screen allows."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QDialog, QStackedWidget, QWidget

from ...engine.graph.steps import new_places
from ...engine.ladder.pattern import Pattern
from ...engine.maps.word_map import PASSING, WordMap, word_of
from ...engine.sheets.directions import cased
from ...engine.sheets.printout import Printout
from ...engine.sheets.worksheet import Options
from ...engine.teaching.revealing import stages
from ...engine.words.letters import capitals, extra_place
from ...printing.typeface import font
from ..board.geometry import BoardRow
from ..board.view import Board
from ..map.export import MapPicture
from ..screen_reader.announcing import News, as_sentences
from ..shell.commands import local_key
from ..shell.puzzle_choices import Segments
from ..widgets.controls import STRETCH, Growing, button, card, column, label, row, show_text
from ..widgets.reflow import Stacking
from ..widgets.scale import scaled
from ..widgets.theme import colours
from ..widgets.tiles import Tile
from .printed_grid import PrintedGrid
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

    def revealed_layers(self) -> Iterator[str]:
        for layer in self._map.layers[self._map.centre or 0 :][: self.shown]:
            yield ", ".join(capitals(word_of(w)) for w in layer if not w.startswith(PASSING))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.picture = MapPicture(
            self._map, self._path, QSizeF(self.size().expandedTo(QSize(99, 99)))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        self.picture.colours, self.picture.layers_shown = colours(), self.shown
        with QPainter(self) as painter:
            self.picture.paint(painter, QRectF(self.rect()))


class Presenter(QDialog):
    revealed = Signal(object)
    """This sends the Talk of which something has been revealed."""

    def __init__(
        self, talks: Sequence[Talk], parent: QWidget, first_view: str = "", first_talk: int = 0
    ) -> None:
        """Several talks are the puzzles of a worksheet, and have no maps."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Presenting")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._talks, self.place, self.step, talk = talks, first_talk, 0, talks[first_talk]
        self._names = [*(_BOARD, _BY_LETTER) * bool(talk.printout), *talk.maps]
        self.grid, self._news = PrintedGrid(), News()
        self.board, self._pages = Board(), QStackedWidget()
        self.board.largest_tile, self.board.is_centred = _LARGEST_TILE, True
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.board.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.maps = {name: _Map(name, *each) for name, each in talk.maps.items()}
        for page in self.board, self.grid, *self.maps.values():
            self._pages.addWidget(page)
        self.views = Segments(
            "View", self._names, self._names.index(first_view) if first_view in self._names else 0
        )
        self.views.group.idToggled.connect(lambda: self.go_to(0))
        commands = [
            button("Hide  (Backspace)", lambda: self._move(-1)),
            button("Reveal  (Space)", lambda: self._move(1), "primary"),
            button("Stop  (Esc)", self.reject),
        ]
        self.back = button("‹  Previous  (P)", lambda: self.turn_to(self.place - 1))
        self.on = button("Next  (N)  ›", lambda: self.turn_to(self.place + 1))
        for each in *commands, *self.views.buttons, self.back, self.on:
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for each in self.views.buttons:
            scaled(each.setMinimumWidth, 76)
        self.title, self._how, self._clues = (
            label(wrap=True),
            label(role="muted", wrap=True),
            label(wrap=True),
        )
        height, is_primer = self.screen().size().height(), bool(talk.options.lower_case)
        self.title.setFont(font(height // 22, QFont.Weight.Bold, is_primer=is_primer))
        for line in self._how, self._clues:
            line.setFont(font(height // 36, is_primer=is_primer))
        for line in self.title, self._how, self._clues:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        turner = (
            (self.back, self.on) if len(talks) > 1 else (label("Tab changes the view", "small"),)
        )
        inside = column(
            self.title,
            self._how,
            Growing(self._pages),
            self._clues,
            Stacking(Growing(row(self.views, 8, *turner, STRETCH)), row(STRETCH, *commands)),
            margins=(24, 12, 24, 12),
        )
        self.setLayout(column(card(inside)))
        self.setGeometry(parent.screen().geometry())  # where there is no window manager
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        QShortcut(local_key("F11"), self, self.reject)
        self.turn_to(first_talk)

    def turn_to(self, place: int) -> None:
        """Show another puzzle, with nothing revealed."""
        if not 0 <= place < len(self._talks):
            return
        self.place, talk = place, self._talks[place]
        self.back.setEnabled(place > 0)
        self.on.setEnabled(place + 1 < len(self._talks))
        self.title.setText(talk.title[:1].upper() + talk.title[1:])
        show_text(self._how, talk.instructions)
        show_text(self._clues, _under_the_grid(talk))
        self.go_to(0)

    def go_to(self, step: int) -> None:
        name, talk = self._names[self.views.chosen], self._talks[self.place]
        if shown_map := self.maps.get(name):
            self.step = min(max(step, 0), shown_map.layer_count - 1)
            shown_map.shown = self.step + 1
            shown_map.update()
            self._pages.setCurrentWidget(shown_map)
            self._tell(name, shown_map.revealed_layers())
        elif printout := talk.printout:
            found = stages(printout.puzzle.rows, printout.answer, by_letter=name == _BY_LETTER)
            self.step = min(max(step, 0), len(found) - 1)
            self._show_rows(printout, talk.options, found[self.step])
            self._tell(name, map(_spoken, found[self.step], printout.puzzle.clueing.fixed_texts))
        if self.step:
            self.revealed.emit(talk)

    def _tell(self, view: str, rows: Iterable[str]) -> None:
        """Tell a screen reader all that is on show, and then only what each step changes."""
        lines = [f"Row {number}: {row}" for number, row in enumerate(rows, 1)]
        self._pages.setAccessibleDescription(as_sentences(*lines))
        self._news.tell((self.title.text(), self._how.text(), view, *lines, self._clues.text()))

    def _show_rows(self, printout: Printout, options: Options, shown: Sequence[Pattern]) -> None:
        rows = () if printout.drop else tuple(_rows(printout, shown))
        if printout.drop or printout.climbs or options.lower_case or options.from_bottom:
            self.grid.show_grid(printout.filled_in(shown), options, rows)
            self._pages.setCurrentWidget(self.grid)
        else:
            self.board.show_rows(rows)
            self._pages.setCurrentWidget(self.board)

    def _move(self, by: int) -> None:
        """Reveal or hide a step. Past either end, turn the page, so that a clicker is enough."""
        before = self.step
        self.go_to(before + by)
        if self.step == before:
            self.turn_to(self.place + by)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        self.views.buttons[(self.views.chosen + (1 if forwards else -1)) % len(self._names)].click()
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _REVEAL:
            self._move(1)
        elif event.key() in (_Key.Key_Backspace, _Key.Key_Left, _Key.Key_Up, _Key.Key_PageUp):
            self._move(-1)
        elif event.key() in (_Key.Key_N, _Key.Key_P):
            self.turn_to(self.place + (1 if event.key() == _Key.Key_N else -1))
        elif event.key() in (_Key.Key_Home, _Key.Key_End):
            self.go_to(0 if event.key() == _Key.Key_Home else sys.maxsize)
        elif event.key() == _Key.Key_Escape:
            self.reject()


def _spoken(row: Pattern, clue: str) -> str:
    letters = (capitals(row.letter(place)) or "blank" for place in range(len(row.letters)))
    return as_sentences(capitals(row.word) or ", ".join(letters), clue and f"Clue: {clue}")


def _under_the_grid(talk: Talk) -> str:
    if not (printout := talk.printout):
        return ""
    clueing, drop = printout.puzzle.clueing, printout.drop
    clues = [*clueing.loose_texts, *[f"Both ends: {clueing.ends}"] * bool(clueing.ends)]
    columns = zip("ABCDE", drop.column_clues if drop else (), strict=False)
    clues += (f"Column {letter}: {clue}" for letter, clue in columns if clue)
    bank = "    ".join(map(capitals, printout.word_bank)) * printout.has_bank
    bank = cased(bank, talk.options.lower_case, printout.capitalised)
    return "\n".join(filter(None, ("   •   ".join(clues), bank and f"Word bank:  {bank}")))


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
