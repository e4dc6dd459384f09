"""The form for copying a drop puzzle in from a paper, or correcting one."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QTextEdit, QWidget

from ...engine.games.drop.attempt import DropAttempt
from ...engine.games.drop.judge import DropJudgement
from ...engine.games.drop.puzzle import DropPuzzle, read_lengths
from ...engine.games.drop.reading import read_drop, reshaped, shape_in, written_out
from ...engine.limits import MAX_PASTED_BYTES, BadInput
from ...engine.words.phrases import counted
from ...library.records import Origin
from ...playing.in_play import PuzzleInPlay
from ..shell.way_back import WayBack
from ..shell.workspace import Workspace
from ..widgets.controls import (
    Banner,
    Growing,
    button,
    card,
    column,
    label,
    named,
    row,
)
from ..widgets.dialog import Dialog
from ..widgets.fields import Field
from ..widgets.reflow import Stacking, Toolbar
from ..widgets.scale import scaled
from ..widgets.theme import colours
from .board import DropBoard

Found = TypeVar("Found")
_Play = PuzzleInPlay[DropAttempt, DropJudgement]
_JOB, _DRAFT, _LENGTHS = "read a drop puzzle", "drop text", "drop lengths"
_SHAPES = {"Bracer": "6, 5, 4", "Ladderword": "5, 6, 7"}
_EXAMPLE = (
    "Fortress; Fish plate; Shoe string\n"
    "Type each row’s clues on one line, like that.\n\n"
    "A: Then any clue for a column"
)
_HOW = "Type or paste the clues, a row to a line."
_BLANK_ROWS = 4


class CopyDialog(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget | None, editing: _Play | None) -> None:
        title = "Edit the clues" if editing else "Copy in a drop puzzle"
        super().__init__(parent, title, 1040, 600)
        self._workspace, self._editing = workspace, editing
        self._puzzle: DropPuzzle | None = None
        self._awaits_reading = False
        self._stated: object = None
        self.lengths = Field("Word lengths", "6, 5, 4")
        scaled(self.lengths.setFixedWidth, 130)
        self.in_order = QCheckBox("The letters keep their order")
        self.text = named(QPlainTextEdit(tabChangesFocus=True), "Clues")
        self.text.setPlaceholderText(_EXAMPLE)
        self.board = DropBoard(_blank((6, 5, 4)))
        self.board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.news = Banner()
        self.use = button("Done" if editing else "Solve it", self.accept, "primary")
        shapes = (
            button(name, partial(self._choose, lengths), "chip")
            for name, lengths in _SHAPES.items()
        )
        preview = card(column(self.board, margins=(12, 10, 8, 8)))
        shape = row(label("Word lengths"), self.lengths, Toolbar(*shapes))
        self.arrange(
            label(title, "title"),
            Stacking(shape, Growing(self.in_order), spacing=12),
            Growing(Stacking(Growing(self.text, 2), Growing(preview, 4), spacing=12)),
            foot=row(Growing(self.news), button("Cancel", self.reject), self.use),
        )
        for keys in "Ctrl+Return", "Ctrl+Enter":
            QShortcut(QKeySequence(keys), self, self.accept)
        settings = workspace.settings
        self.lengths.setText(settings.read(_LENGTHS, _SHAPES["Bracer"]))
        self.text.textChanged.connect(self._text_changed)
        self.lengths.textEdited.connect(self._restate_shape)
        self.in_order.clicked.connect(self._restate_shape)
        for signal in self.lengths.textChanged, self.in_order.toggled:
            signal.connect(self._read)
        self._first = written_out(editing.attempt.puzzle) if editing else settings.read(_DRAFT, "")
        self.text.setPlainText(self._first)
        self.text.setFocus()

    def _choose(self, lengths: str) -> None:
        self.lengths.setText(lengths)
        self._restate_shape()

    def _restate_shape(self) -> None:
        """Keep a first line that names the shape in step with the controls."""
        text = self.text.toPlainText()
        with suppress(BadInput):
            shape = read_lengths(self.lengths.text()), self.in_order.isChecked()
            if reshaped(text, *shape) != text:
                self._stated = shape
                self.text.setPlainText(reshaped(text, *shape))

    def _text_changed(self) -> None:
        if not self._editing:
            self._workspace.settings.write(_DRAFT, self.text.toPlainText()[:MAX_PASTED_BYTES])
        text = self.text.toPlainText()
        self._start(lambda: shape_in(text), self._take_shape)

    def _take_shape(self, shape: tuple[tuple[int, ...], bool] | None) -> None:
        """Follow a shape that the text states, but only once, so that the user can overrule it."""
        if shape and shape != self._stated:
            self.lengths.setText(", ".join(map(str, shape[0])))
            self.in_order.setChecked(shape[1])
        self._stated = shape
        self._read()

    def _read(self) -> None:
        text, typed, in_order = (
            self.text.toPlainText(),
            self.lengths.text(),
            self.in_order.isChecked(),
        )
        try:
            lengths = read_lengths(typed)
        except BadInput as error:
            self._workspace.jobs.cancel(_JOB)
            self._refuse(error)
            return
        if not self._editing:
            self._workspace.settings.write(_LENGTHS, typed)
        if self.board.attempt.puzzle.lengths != lengths or not text.strip():
            self.board.show_attempt(_blank(lengths), DropJudgement(), None)
        self._start(lambda: read_drop(text, lengths, in_order=in_order), self._show)

    def _start(self, work: Callable[[], Found], on_done: Callable[[Found], object]) -> None:
        self._workspace.jobs.run(
            _JOB, lambda _: work(), on_done, label="", on_bad_input=self._refuse
        )

    def _show(self, puzzle: DropPuzzle) -> None:
        self._puzzle = puzzle
        self.board.show_attempt(DropAttempt.begin(puzzle), DropJudgement(), None)
        title = f", called “{puzzle.title}”" if puzzle.title else ""
        self.news.say(f"Read as {counted(len(puzzle.clues), 'row')}{title}.", tone="good")
        self._mark_line(None)
        self.use.setEnabled(True)
        if self._awaits_reading:
            self.accept()

    def _refuse(self, error: BadInput) -> None:
        self._puzzle, self._awaits_reading = None, False
        is_unbegun = error.field != "lengths" and not self.text.toPlainText().strip()
        self.news.say(_HOW if is_unbegun else str(error), tone="plain" if is_unbegun else "warning")
        named_line = re.search(r"\b[Ll]ine (\d+)", str(error))
        self._mark_line(int(named_line[1]) if named_line else None)
        self.use.setEnabled(False)

    def _mark_line(self, number: int | None) -> None:
        """Tint the line that a refusal names, since the box does not number its lines."""
        marks = []
        if number and (block := self.text.document().findBlockByNumber(number - 1)).isValid():
            marks.append(mark := QTextEdit.ExtraSelection())
            mark.cursor = QTextCursor(block)
            mark.cursor.movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            mark.format.setBackground(QColor(colours().warning_tint))
            mark.format.setFontUnderline(True)
        self.text.setExtraSelections(marks)

    def accept(self) -> None:
        self._awaits_reading = self._workspace.jobs.is_running(_JOB)
        if self._awaits_reading or not (puzzle := self._puzzle):
            return
        super().accept()
        play = self._editing
        if play and (corrected := play.attempt.corrected_to(puzzle)):
            play.edit(corrected)
        else:
            self._workspace.play(puzzle, Origin.PASTED)
        if not play:
            self._workspace.settings.write(_DRAFT, "")

    def reject(self) -> None:
        text = self.text.toPlainText()
        if self._editing and text != self._first:
            again = partial(copy_in, self._workspace, self.parentWidget(), text, self._editing)
            self._workspace.way_back.emit(
                WayBack("Your changes to the clues were not used.", "Go back to them", again)
            )
        super().reject()

    def done(self, result: int) -> None:
        self._workspace.jobs.cancel(_JOB)
        super().done(result)


def _blank(lengths: tuple[int, ...]) -> DropAttempt:
    return DropAttempt.begin(DropPuzzle(lengths, (("",) * len(lengths),) * _BLANK_ROWS))


def copy_in(
    workspace: Workspace, window: QWidget | None, pasted: str = "", editing: _Play | None = None
) -> None:
    dialog = CopyDialog(workspace, window, editing)
    if pasted:  # in place of any draft, which Undo in the box brings back
        dialog.text.selectAll()
        dialog.text.insertPlainText(pasted)
    dialog.open()
