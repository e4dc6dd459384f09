"""Where the user reviews the words marked "never suggest" and "always allow"."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ...engine import BadInput
from ...engine.words.letters import capitals, typed_word
from ...library.library import WordMark
from ..shell.workspace import Workspace
from ..widgets.controls import STRETCH, button, card, column, label, named, row, show_text
from ..widgets.dialog import Dialog
from ..widgets.fields import WordField
from ..widgets.reflow import Stacking


class _MarkedWords(QWidget):
    def __init__(self, workspace: Workspace, title: str, purpose: str, mark: WordMark) -> None:
        super().__init__()
        self._workspace, self._mark = workspace, mark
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
        self.words.clear()
        for word in sorted(self._workspace.marked(self._mark)):
            item = QListWidgetItem(capitals(word), self.words)
            item.setData(Qt.ItemDataRole.UserRole, word)
        self.remove.setEnabled(False)
        focus = Qt.FocusPolicy
        self.words.setFocusPolicy(focus.StrongFocus if self.words.count() else focus.NoFocus)

    def _add(self) -> None:
        try:
            word = typed_word(self.field.typed_text())
        except BadInput as error:
            show_text(self.error, str(error))
            return
        self.error.hide()
        self.field.clear()
        self._workspace.mark_word(word, self._mark)

    def _remove(self) -> None:
        if item := self.words.currentItem():
            self._workspace.mark_word(item.data(Qt.ItemDataRole.UserRole), None)


class YourWords(Dialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Your words", 760, 420)
        self.never = _MarkedWords(
            workspace,
            "Never suggest",
            "Left out of answers. You can still type them.",
            WordMark.NEVER_SUGGEST,
        )
        self.always = _MarkedWords(
            workspace, "Always allow", "Counted as words in every list.", WordMark.ALWAYS_ALLOW
        )
        tip = label("You can also right-click any word to mark it.", "muted")
        footer = row(tip, STRETCH, button("Done", self.accept, "primary"))
        self.arrange(Stacking(self.never, self.always, spacing=12), foot=footer)
        self.never.field.setFocus()


def show_your_words(workspace: Workspace, parent: QWidget) -> None:
    YourWords(workspace, parent).open()
