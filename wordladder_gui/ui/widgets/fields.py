"""Holds the fields for words and for clues."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QFocusEvent, QKeyEvent, QKeySequence, QValidator
from PySide6.QtWidgets import QLineEdit

from ...engine.words.letters import capitals, typed_tiles
from .controls import restyle


class Field(QLineEdit):
    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)

    def event(self, event: QEvent) -> bool:
        # Menus get first refusal of other keys: on X11 a field would keep Ctrl+E for itself.
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and not self._needs(event)
        ):
            event.ignore()
            return False
        return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls():
            event.ignore()  # so that the window opens the file
        else:
            super().dragEnterEvent(event)

    def _needs(self, press: QKeyEvent) -> bool:
        keys, held = QKeySequence.StandardKey, Qt.KeyboardModifier
        if press.matches(keys.Copy):
            return self.hasSelectedText()
        is_typing = not press.modifiers() & (held.ControlModifier | held.AltModifier)
        return is_typing or any(map(press.matches, (keys.Paste, keys.Undo, keys.Redo)))


class BoardField(Field):
    """The board follows what is typed here, so Undo is the board's."""

    def _needs(self, press: QKeyEvent) -> bool:
        keys = QKeySequence.StandardKey
        is_command = any(map(press.matches, (keys.Undo, keys.Redo))) or press.key() == Qt.Key.Key_F2
        return not is_command and super()._needs(press)


class ClueField(BoardField):
    moved = Signal(int)
    """This sends 1 to move down a row, or -1 to move up."""
    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.moved.emit(-1 if event.key() == Qt.Key.Key_Up else 1)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
        ):
            self.setCursorPosition(0)  # a long clue shows its beginning


class _Capitals(QValidator):
    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, capitals(text), position


class WordField(Field):
    """Takes anything, in capitals, so that a mistake can be explained rather than blocked."""

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(name, placeholder)
        self.setProperty("role", "word")
        self.setProperty("invalid", False)
        self.setValidator(_Capitals(self))
        self.textChanged.connect(lambda: self.set_invalid(False))

    def typed_text(self) -> str:
        """Return the text in tiles, as the chosen list reads it."""
        return typed_tiles(self.text())

    def set_invalid(self, invalid: bool) -> None:
        restyle(self, "invalid", invalid)

    def take_focus(self) -> None:
        self.setFocus()
        self.selectAll()
