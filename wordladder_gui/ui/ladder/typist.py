"""Turns keys and clicks on the board into changes to the sheet."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, Signal

from ...engine.ladder.puzzle import UNKNOWN
from ...engine.limits import MAX_LETTERS, MAX_STEPS
from ...engine.words.letters import fold, is_letter
from ..board.view import Board
from .editing import FIRST_TILE, Cursor, Editor
from .history import History
from .sheet import Mode

_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class Typist(QObject):
    """While solving by hand, typing makes guesses. At other times it copies the paper's letters."""

    moved = Signal()
    refused = Signal(str)

    def __init__(self, board: Board, history: History) -> None:
        super().__init__(board)
        self._history = history
        self._cursor = FIRST_TILE
        self._came_from: Cursor | None = None
        self.shown_rungs = 0
        """How many rungs the answer on the board has, where the puzzle does not say."""
        self.is_mid_word = False
        """Whether the last key changed the cursor's rung, so that more letters may follow."""
        board.key_pressed.connect(self._press)
        board.text_typed.connect(self.type_text)
        board.tile_clicked.connect(self._click)
        history.typing_undone.connect(self._return_to)

    def editor(self) -> Editor | None:
        sheet = self._history.sheet
        puzzle = sheet.valid_puzzle()
        if puzzle is None:
            return None
        if sheet.mode is Mode.BY_HAND:
            rungs, locks = sheet.entries(), sheet.paper()
        else:
            rungs = (
                (puzzle.blank_rung,) * self.shown_rungs if puzzle.rungs is None else puzzle.rungs
            )
            locks = (puzzle.blank_rung,) * len(rungs)
        if not rungs:
            return None
        return replace(Editor(rungs, locks).at(*self._cursor), came_from=self._came_from)

    def go_to_first_gap(self) -> None:
        if editor := self.editor():
            self._apply(editor.at_first_gap())

    def go_to_rung(self, rung: int) -> None:
        if editor := self.editor():
            self._apply(editor.at_start_of(rung))

    def go_to_or_after(self, rung: int) -> None:
        if editor := self.editor():
            self._apply(editor.at_or_after(rung))

    def start_again(self) -> None:
        self._cursor = FIRST_TILE

    def forget_last_key(self) -> None:
        self._came_from = None

    def type_text(self, text: str) -> None:
        editor = self.editor()
        if editor is None:
            self.refused.emit("Choose the number of words between, or Solve by hand")
            return
        for character in fold(text):
            if character in "?._":
                is_guess = self._history.sheet.mode is Mode.BY_HAND
                if not (is_guess and editor.is_free(editor.cursor.rung)):
                    editor = editor.typed(UNKNOWN)
            elif is_letter(character):
                editor = editor.typed(character)
            else:
                self.refused.emit("A rung takes letters only")
                return
        self._apply(editor)

    def _press(self, key: Qt.Key) -> None:
        editor = self.editor()
        if editor is None:
            return
        rung = editor.cursor.rung
        if key in _ARROWS:
            self._apply(editor.moved(*_ARROWS[key]))
        elif key in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._apply(editor.at(rung, 0 if key == Qt.Key.Key_Home else MAX_LETTERS))
        elif key == Qt.Key.Key_Backspace:
            self._apply(editor.backspaced())
        elif key == Qt.Key.Key_Delete:
            self._apply(editor.deleted())
        elif key == Qt.Key.Key_Space and not editor.is_free(rung) and not editor.came_from:
            self._apply(editor.moved(0, 1))
        else:
            self._apply(editor.entered())

    def _click(self, row: int, place: int) -> None:
        if editor := self.editor():
            self._apply(editor.at(row - 1, place))

    def _return_to(self, cursor: Cursor) -> None:
        self._cursor, self._came_from, self.is_mid_word = cursor, None, True
        self.moved.emit()

    def _apply(self, editor: Editor) -> None:
        before, sheet = self.editor(), self._history.sheet
        assert before is not None
        self._cursor, self.is_mid_word = editor.cursor, editor.rungs != before.rungs
        if editor.rungs != before.rungs and len(editor.rungs) < MAX_STEPS:
            if sheet.mode is Mode.BY_HAND:
                sheet = sheet.with_entries(editor.rungs)
            else:
                sheet = replace(sheet.with_rungs(editor.rungs), mode=Mode.SETTING_UP)
            self._history.push(sheet, "typing", before.cursor)
        self._came_from = editor.came_from
        self.moved.emit()
