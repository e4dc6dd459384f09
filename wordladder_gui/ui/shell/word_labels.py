"""Small builders that the Word list tab and its dialogs share."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel, QLayout, QScrollArea, QSizePolicy, QWidget

from ...engine.words.letters import capitals
from ..widgets.controls import holder, label, restyle
from .word_menu import show_word_menu
from .workspace import Workspace


def text_label(text: str = "", role: str = "") -> QLabel:
    """Return a wrapping label that never widens its pane, however long a word in it is."""
    widget = label(text, role, wrap=True)
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget


def show_title(widget: QLabel, word: str) -> None:
    """A word cannot wrap, so a long one is set smaller."""
    widget.setText(capitals(word))
    restyle(
        widget, "role", "title" if len(word) <= 18 else "heading" if len(word) <= 28 else "small"
    )


def scrolling(layout: QLayout, name: str) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setAccessibleName(name)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holder(layout))
    return area


def offer_word_menu(workspace: Workspace, widget: QWidget, word: Callable[[], str]) -> None:
    """Give a label or button the menu for whichever word it is showing."""

    def show(at: QPoint) -> None:
        show_word_menu(workspace, word(), widget, widget.mapToGlobal(at))

    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    widget.customContextMenuRequested.connect(show)
