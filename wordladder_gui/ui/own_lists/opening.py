"""Opens the dialogs that add, rename and remove the user's own lists."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QWidget

from ..shell.workspace import Workspace
from ..widgets.dialog import file_picker
from .manager import OwnListsDialog
from .preview import PreviewDialog


def add_list(workspace: Workspace, parent: QWidget, path: Path | None = None) -> QDialog:
    """Previews the file, asking for one first if there is no path."""
    if path is not None:
        return _preview(workspace, parent, path)
    # Debian's lists have no extension, so "All files" comes first.
    kinds = "*.txt *.csv *.tsv *.xlsx *.xls *.ods *.json *.dic"
    picker = file_picker(parent, "Add a word list", "", "All files (*)", f"Word lists ({kinds})")
    picker.fileSelected.connect(lambda name: add_list(workspace, parent, Path(name)))
    return _opened(picker)


def paste_list(workspace: Workspace, parent: QWidget) -> QDialog:
    """Previews the clipboard's text, or the file that was copied."""
    clipboard = QGuiApplication.clipboard()
    copied = clipboard.mimeData()
    files = (
        [Path(url.toLocalFile()) for url in copied.urls() if url.isLocalFile()] if copied else []
    )
    return _preview(workspace, parent, files[0] if files else clipboard.text())


def manage_lists(workspace: Workspace, parent: QWidget) -> QDialog:
    dialog = OwnListsDialog(workspace, parent)
    dialog.add_wanted.connect(lambda: add_list(workspace, parent))
    dialog.paste_wanted.connect(lambda: paste_list(workspace, parent))
    return _opened(dialog)


def _preview(workspace: Workspace, parent: QWidget, source: Path | str) -> QDialog:
    preview = PreviewDialog(workspace, parent, source)
    preview.another_wanted.connect(lambda: add_list(workspace, parent))
    return _opened(preview)


def _opened(dialog: QDialog) -> QDialog:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog
