"""The menu on any word, anywhere, and the card of its meanings."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction
from shiboken6 import isValid

from ...engine import Budget, Lexicon
from ...engine.words.letters import capitals
from ...library.library import WordMark
from ..screen_reader.announcing import announce, as_sentences
from ..widgets.controls import column, holder, label
from ..widgets.scale import px
from .workspace import Workspace


def copy_text(workspace: Workspace, text: str, what: str = "") -> None:
    QGuiApplication.clipboard().setText(text)
    workspace.status.emit(f"Copied {what or text}")


def word_menu(workspace: Workspace, word: str, parent: QWidget) -> QMenu:
    """Make the menu for a word, which is in tiles."""
    shown = capitals(word)
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.addAction(f"Meanings of {shown}", lambda: show_meanings(workspace, word, parent))
    menu.addAction(f"Look up {shown}", lambda: workspace.look_up_requested.emit(word))
    menu.addAction(f"Chop {shown}", lambda: workspace.chop_requested.emit(word))
    menu.addAction(
        f"Start a ladder from {shown}", lambda: workspace.ladder_from_requested.emit(word)
    )
    menu.addAction(f"Copy {shown}", lambda: copy_text(workspace, shown))
    menu.addSeparator()
    never = menu.addAction("Never suggest this word")
    always = menu.addAction("Always allow this word")
    for action, mark in (never, WordMark.NEVER_SUGGEST), (always, WordMark.ALWAYS_ALLOW):
        action.setCheckable(True)
        action.setChecked(workspace.library.marks.get(word) is mark)
        action.toggled.connect(
            lambda on, mark=mark: workspace.mark_word(word, mark if on else None)
        )

    def offer_always(is_missing: bool) -> None:
        if is_missing and isValid(menu):
            always.setVisible(True)
            if menu.isVisible():  # it has grown, perhaps off the screen
                lowest = menu.screen().availableGeometry().bottom() - menu.height()
                menu.move(menu.x(), min(menu.y(), lowest))

    if not always.isChecked():
        always.setVisible(False)
        workspace.run(
            f"menu for {word}",
            lambda lexicon, _: word not in lexicon.unamended,
            offer_always,
            label="",
        )
    return menu


def show_word_menu(workspace: Workspace, word: str, parent: QWidget, at: QPoint) -> None:
    word_menu(workspace, word, parent).popup(at)


def show_menu_for(workspace: Workspace, words: Sequence[str], parent: QWidget, at: QPoint) -> None:
    """Show the word menu at a global position. Several words get a submenu each."""
    if len(words) == 1:
        show_word_menu(workspace, words[0], parent, at)
        return
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for word in words:
        menu.addMenu(word_menu(workspace, word, menu)).setText(capitals(word))
    menu.popup(at)


def show_meanings(workspace: Workspace, word: str, parent: QWidget) -> None:
    def look_up(lexicon: Lexicon, _: Budget) -> tuple[str, ...]:
        from ...engine.words import glossary  # which a launch does without

        return glossary.senses(word) if lexicon.is_english else ()

    def show(senses: tuple[str, ...]) -> None:
        if not senses:
            workspace.status.emit(f"There is no meaning for {capitals(word)}")
            return
        announce(as_sentences(*senses))
        lines = [label(sense, wrap=True) for sense in senses]
        page = holder(column(label(capitals(word), "heading"), *lines, margins=(12, 8, 12, 10)))
        page.setFixedSize(px(380), page.heightForWidth(px(380)))
        # A menu, because it keeps itself on the screen and goes at a click or Escape.
        popup = QMenu(parent)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action = QWidgetAction(popup)
        action.setDefaultWidget(page)
        popup.addAction(action)
        at = QCursor.pos()
        inside = parent.rect().contains(parent.mapFromGlobal(at))
        popup.popup(at if inside else parent.mapToGlobal(parent.rect().center()))

    workspace.run("senses", look_up, show, label="")
