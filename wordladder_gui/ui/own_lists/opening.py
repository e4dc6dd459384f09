"""Opens the dialogs that add, rename and remove the user's own lists."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from ..shell.workspace import Workspace
from .manager import OwnListsDialog
from .preview import PreviewDialog


def add_list(workspace: Workspace, parent: QWidget, path: Path | None = None) -> QDialog:
    """Previews the file, asking for one first if there is no path."""
    if path is not None:
        preview = PreviewDialog(workspace, parent, path)
        preview.another_wanted.connect(lambda: add_list(workspace, parent))
        return _opened(preview)
    picker = QFileDialog(parent, "Add a word list")
    picker.setFileMode(QFileDialog.FileMode.ExistingFile)
    # Debian's lists have no extension, so "All files" comes first.
    picker.setNameFilters(["All files (*)", "Word lists (*.txt *.csv *.tsv *.json *.dic)"])
    picker.fileSelected.connect(lambda name: add_list(workspace, parent, Path(name)))
    return _opened(picker)


def manage_lists(workspace: Workspace, parent: QWidget) -> QDialog:
    dialog = OwnListsDialog(workspace, parent)
    dialog.add_wanted.connect(lambda: add_list(workspace, parent))
    return _opened(dialog)


def _opened(dialog: QDialog) -> QDialog:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
