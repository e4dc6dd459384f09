"""The menu on any word, anywhere."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget

from ..engine.letters import capitals
from .workspace import Workspace


def copy_text(workspace: Workspace, text: str, what: str = "") -> None:
    QGuiApplication.clipboard().setText(text)
    workspace.status.emit(f"Copied {what or text}")


def word_menu(workspace: Workspace, word: str, parent: QWidget) -> QMenu:
    """`word` is in the engine's spelling."""
    shown = capitals(word)
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(f"Look up {shown}", lambda: workspace.look_up_requested.emit(word))
    menu.addAction(f"Chop {shown}", lambda: workspace.chop_requested.emit(word))
    menu.addAction(
        f"Start a ladder from {shown}", lambda: workspace.ladder_from_requested.emit(word)
    )
    menu.addAction(f"Copy {shown}", lambda: copy_text(workspace, shown))
    menu.addSeparator()
    never = menu.addAction("Never suggest this word")
    always = menu.addAction("Always allow this word")
    for action, marked in (never, workspace.never_suggest), (always, workspace.always_allow):
        action.setCheckable(True)
        action.setChecked(word in marked)
    never.triggered.connect(lambda checked: workspace.mark_word(word, never=checked))
    always.triggered.connect(lambda checked: workspace.mark_word(word, always=checked))
    return menu


def show_word_menu(workspace: Workspace, word: str, parent: QWidget, at: QPoint) -> None:
    """`at` is a global position."""
    word_menu(workspace, word, parent).popup(at)
