"""The dialog that renames and removes the user's own lists."""

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal, SignalInstance
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QHeaderView,
    QLineEdit,
    QStackedWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...engine import BadInput
from ...engine.words.phrases import counted
from ...library.catalogue import DEFAULT_LIST, LONGEST_TITLE, OwnList
from ..shell.word_labels import text_label
from ..shell.workspace import Workspace
from ..widgets.controls import (
    STRETCH,
    EmptyState,
    Growing,
    button,
    card,
    column,
    holder,
    label,
    row,
    show_text,
)
from ..widgets.dialog import Dialog


class OwnListsDialog(Dialog):
    add_wanted = Signal()
    paste_wanted = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent, "Your word lists", 560, 440)
        self._workspace = workspace
        self._own: list[OwnList] = []
        # The list whose name is in the field, which lags behind the chosen row during a rename.
        self._named: OwnList | None = None
        self._refused_title: str | None = None

        self.lists = QTreeWidget(columnCount=2)
        self.lists.setProperty("role", "figures")
        self.lists.setHeaderHidden(True)
        self.lists.setRootIsDecorated(False)
        self.lists.setAccessibleName("Your word lists")
        self.lists.header().setStretchLastSection(False)
        self.lists.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.lists.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.lists)
        self._pages.addWidget(
            EmptyState("No lists of your own yet", "Add a file, or copy some words and paste them.")
        )
        self.title = QLineEdit(maxLength=LONGEST_TITLE)
        self.title.setAccessibleName("Name of the list")
        self.rename = button("Rename", self._rename)
        self.remove = button("Remove…", lambda: self._ask(True))
        self._editor = holder(row(label("Name"), 4, self.title, self.rename, self.remove))
        self.question = text_label()
        self.keep = button("Keep it", lambda: self._ask(False))
        self.confirm = button("Remove", self._remove)
        self._asking = holder(row(Growing(self.question), self.keep, self.confirm))
        self.error = text_label(role="error")
        self.add = button("Add a file…", lambda: self._leave_for(self.add_wanted))
        self.paste = button("Paste a list", lambda: self._leave_for(self.paste_wanted))
        done = button("Done", self.accept, "primary")
        self.arrange(
            label("Your word lists", "title"),
            Growing(card(column(self._pages, margins=(8, 8, 8, 8)))),
            # Above the editor, so that a double-click on "Remove…" cannot land on the answer.
            self._asking,
            self._editor,
            self.error,
            foot=row(self.add, self.paste, STRETCH, done),
        )
        self.lists.currentItemChanged.connect(self._change_row)
        self.title.returnPressed.connect(self.rename.click)
        self.title.textChanged.connect(self._offer_rename)
        self._fill(workspace.list_id)

    def done(self, result: int) -> None:
        """Save a typed name first. If that is refused, the dialog stays once to say why."""
        if self.title.text() == self._refused_title or self._rename():
            super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and self._named:
            self.title.setText(self._named.title)
        super().keyPressEvent(event)

    def _change_row(self) -> None:
        if self._has_new_title():
            # Renaming refills the rows, so it must wait until Qt has finished with the click.
            QTimer.singleShot(0, self, self._rename)
        else:
            self._show_chosen()

    def _chosen(self) -> OwnList | None:
        place = self.lists.currentIndex().row()
        return self._own[place] if 0 <= place < len(self._own) else None

    def _fill(self, chosen_id: str) -> None:
        self._named = None
        self.lists.clear()
        self._own = self._workspace.library.lists.own
        for own in self._own:
            item = QTreeWidgetItem(self.lists, [own.title, counted(own.words, "word")])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            if own.id == chosen_id or own is self._own[0]:
                self.lists.setCurrentItem(item)
        self._pages.setCurrentIndex(0 if self._own else 1)
        self._show_chosen()
        (self.lists if self._own else self.add).setFocus()

    def _show_chosen(self) -> None:
        self._named = own = self._chosen()
        self._refused_title = None
        self._asking.hide()
        self._editor.setEnabled(True)
        self._editor.setVisible(own is not None)
        self.error.hide()
        if own:
            self.title.setText(own.title)
        self._offer_rename()

    def _has_new_title(self) -> bool:
        own = self._named
        return own is not None and self.title.text() != own.title

    def _offer_rename(self) -> None:
        self.rename.setEnabled(self._has_new_title())

    def _rename(self) -> bool:
        """Save the typed name, if it is new. Return False if it is refused."""
        own, title, workspace = self._named, self.title.text(), self._workspace
        if own is None or not self._has_new_title():
            return True
        try:
            workspace.library.lists.rename(own.id, title)
        except BadInput as error:
            self._ask(False)
            if item := self.lists.topLevelItem(self._own.index(own)):
                with QSignalBlocker(self.lists):
                    self.lists.setCurrentItem(item)
            self.title.setFocus()
            self._refused_title = title
            show_text(self.error, str(error))
            return False
        workspace.lists_changed.emit()
        self._fill((self._chosen() or own).id)
        if workspace.list_id == own.id:
            workspace.choose_list(own.id)
        return True

    def _ask(self, asking: bool) -> None:
        if own := self._chosen():
            self.question.setText(
                f"Remove “{own.title}” from Word Ladder? Your original file is not touched."
            )
            self._asking.setVisible(asking)
            self._editor.setEnabled(not asking)
            (self.keep if asking else self.remove).setFocus()

    def _remove(self) -> None:
        if own := self._chosen():
            self._workspace.library.lists.remove(own.id)
            self._workspace.lists_changed.emit()
            if self._workspace.list_id == own.id:
                self._workspace.choose_list(DEFAULT_LIST)
            elif self._workspace.jobs.is_running("list"):  # it may be the one that is loading
                self._workspace.choose_list(self._workspace.list_id)
            self._fill(self._workspace.list_id)

    def _leave_for(self, wanted: SignalInstance) -> None:
        self.accept()
        if self.isHidden():
            wanted.emit()
