"""Where the user reviews the words marked "never suggest" and "always allow"."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from ...engine import BadInput
from ...engine.words.letters import capitals, typed_word
from ..widgets.controls import (
    STRETCH,
    WordField,
    button,
    card,
    column,
    label,
    named,
    row,
    show_text,
)
from .workspace import Workspace


class _MarkedWords(QWidget):
    def __init__(self, workspace: Workspace, title: str, purpose: str, *, never: bool) -> None:
        super().__init__()
        self._workspace, self._never = workspace, never
        self.words = named(QListWidget(), title)
        self.field = WordField(f"A word to add to {title}")
        self.field.returnPressed.connect(self._add)
        self.error = label(role="error", wrap=True)
        self.remove = button("Remove", self._remove)
        self.words.currentRowChanged.connect(lambda at: self.remove.setEnabled(at >= 0))
        QShortcut(QKeySequence.StandardKey.Delete, self.words, self._remove).setContext(
            Qt.ShortcutContext.WidgetShortcut
        )
        inside = column(
            label(title, "heading"), label(purpose, "muted", wrap=True), self.words, self.error,
            row(self.field, button("Add", self._add), self.remove), margins=(16, 14, 16, 14),
        )  # fmt: skip
        self.setLayout(column(card(inside)))
        self.error.hide()
        workspace.choice_settled.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        workspace = self._workspace
        self.words.clear()
        for word in sorted(workspace.never_suggest if self._never else workspace.always_allow):
            item = QListWidgetItem(capitals(word), self.words)
            item.setData(Qt.ItemDataRole.UserRole, word)
        self.remove.setEnabled(False)
        focus = Qt.FocusPolicy
        self.words.setFocusPolicy(focus.StrongFocus if self.words.count() else focus.NoFocus)

    def _add(self) -> None:
        try:
            word = typed_word(self.field.text())
        except BadInput as error:
            show_text(self.error, str(error))
            return
        self.error.hide()
        self.field.clear()
        self._workspace.mark_word(word, never=self._never, always=not self._never)

    def _remove(self) -> None:
        if item := self.words.currentItem():
            self._workspace.mark_word(item.data(Qt.ItemDataRole.UserRole))


class YourWords(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Your words")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.never = _MarkedWords(
            workspace, "Never suggest", "Left out of answers. You can still type them.", never=True
        )
        self.always = _MarkedWords(
            workspace, "Always allow", "Counted as words in every list.", never=False
        )
        tip = label("You can also right-click any word to mark it.", "muted")
        footer = row(tip, STRETCH, button("Done", self.accept, "primary"))
        self.setLayout(
            column(row(self.never, self.always, spacing=12), footer, spacing=14, margins=(16,) * 4)
        )
        self.resize(760, 420)
        self.never.field.setFocus()
