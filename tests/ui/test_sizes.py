"""Walks every tab and dialog for clipped text, on a small screen and at the largest size."""

import os

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QDialog, QLabel, QWidget
from shiboken6 import isValid

from tests.engine.games.drop.test_game import BRACER
from wordladder_gui.engine.games.drop.reading import read_drop
from wordladder_gui.engine.ladder.puzzle import Puzzle
from wordladder_gui.ui.frame.overflow import Overflow
from wordladder_gui.ui.shell.pages import TabName
from wordladder_gui.ui.widgets.controls import column, holder, label
from wordladder_gui.ui.widgets.scale import set_percent
from wordladder_gui.ui.widgets.theme import apply_theme
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog

CLUED = (
    "LAMP\n____\n____\n____\n____\nClues (mixed up):\nHours and minutes\nLimping\nRise and fall "
    "of the sea\nGreen citrus fruit"
)
# Each leaves room for a title bar and a task bar.
SCREENS = [(1024, 560, 0), (1920, 1010, 5), (800, 480, -2), (1920, 1010, 0)]


def clipped(window):
    for each in window.findChildren(QWidget):
        if not each.isVisibleTo(window) or each.window() is not window:
            continue
        text = each.text() if isinstance(each, QLabel | QAbstractButton) else ""
        if text and isinstance(each, QLabel) and each.wordWrap():
            is_cut = each.heightForWidth(each.width()) > each.height()
        elif text:
            room = each.contentsRect() if isinstance(each, QLabel) else each.rect()
            size = each.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text)
            is_cut = size.width() > room.width() or size.height() > room.height()
        else:
            is_cut = isinstance(each, Overflow) and (
                each.verticalScrollBar().maximum() or each.horizontalScrollBar().maximum()
            )
        if is_cut or (text and not each.parentWidget().rect().contains(each.geometry())):
            yield f"{type(each).__name__} {text or each.widget().minimumSizeHint()}"


def scenes(user):
    """Yields a name once each is on screen."""
    window, workspace = user.window, user.window.workspace
    yield "welcome"
    user.enter("black", "white")
    yield "answers"
    user.click("Make it a puzzle")
    user.click("Suggest clues")
    yield "editing"
    user.paste(CLUED)
    user.press("F2", "Ctrl+I", "Ctrl+I", "Ctrl+I")
    yield "clues"
    user.enter("fire", "wood", "Ctrl+B")
    user.choose_between(-1)
    user.tab.board.setFocus()
    user.type("wireworeforefordfood")
    yield "win"
    window.workspace.play(Puzzle("cold", "warm", title="The Gazette’s prize puzzle, " * 4))
    yield "long title"
    user.press("F9")
    yield "paused"
    user.press("F9")
    window.workspace.play(read_drop(BRACER, (6, 5, 4)))
    user.type("castlescalx")
    yield "drop"
    while not window.page.play.is_over:
        user.press("Ctrl+I")
    yield "drop won"
    user.click("Change puzzle")
    for key, name in ("Ctrl+1", "puzzles"), ("Ctrl+3", "no chop"), ("Ctrl+4", "word list"):
        user.press(key)
        yield name
    for signal, name in (
        (workspace.look_up_requested, "look-up"),
        (workspace.chop_requested, "tree"),
    ):
        signal.emit("startling")
        yield name
    user.press("Ctrl+B")
    user.press("Ctrl+I", "Ctrl+I")
    yield "chop by hand"
    user.enter_words("starling staring string sting sing sin in i")
    yield "chop won"
    user.click("Show the tree…")
    yield "chop asking"
    workspace.chop_requested.emit("planet")


def dialogs(user):
    window = user.window
    actions = {each.text().replace("&", ""): each for each in window.findChildren(QAction)}
    names = (
        "Print…",
        "Make a worksheet…",
        "New puzzle…",
        "Copy in a drop puzzle…",
        "Statistics…",
        "Your word lists…",
        "Your words…",
        "Guide",
        "How it works",
        "About Word Ladder",
        "Print…",
    )
    for name in names:
        actions[name].trigger()
        user.wait()
        dialog = next(each for each in window.findChildren(QDialog) if each.isVisible())
        yield name, dialog
        if isinstance(dialog, WorksheetDialog):
            for page in dialog.new_form, dialog.spellings_form, dialog.views:
                dialog._show_form(page)
                dialog.views.setCurrentIndex(1)
                yield f"{name} {type(page).__name__}", dialog
        dialog.reject()
        window.show_tab(TabName.LADDER)


@pytest.fixture
def usual_size_afterwards():
    yield
    set_percent(100)
    apply_theme("light")


@pytest.mark.parametrize(("width", "height", "notches"), SCREENS)
def test_no_text_is_clipped(usual_size_afterwards, user, width, height, notches):
    faults = []

    def look(name, window):
        for _ in range(3):
            if window is user.window or window.width() > width or window.height() > height:
                window.resize(
                    QSize(width, height).boundedTo(
                        QSize(width, height) if window is user.window else window.size()
                    )
                )
            user.wait()
        faults.extend(f"{name}: {fault}" for fault in clipped(window))
        if window.width() > width or window.height() > height:
            faults.append(f"{name}: {window.size()}")
        if folder := os.environ.get("WORDLADDER_SCREENSHOTS"):
            window.grab().save(f"{folder}/{width}-{notches}-{name}.png")

    user.window.change_size(notches)
    user.window.appearance.set_theme(os.environ.get("WORDLADDER_THEME", "light"))
    for name in scenes(user):
        look(name, user.window)
    for name, dialog in dialogs(user):
        look(name, dialog)
    assert faults == []


def test_the_walk_notices_clipped_text(qtbot):
    qtbot.addWidget(window := holder(column(line := label("Far too long for its room"))))
    line.setFixedWidth(30)
    window.show()
    assert [*clipped(window)] == ["QLabel Far too long for its room"]


def test_the_size_follows_its_keys_and_is_remembered(usual_size_afterwards, user, open_window):
    def sizes(window):
        bar = window.ladder_tab.bar
        return (
            bar.go.font().pixelSize(),
            bar.go.maximumWidth(),
            window.status_line.size_label.font().pixelSize(),
        )

    user.press("Ctrl+1", "Ctrl+3", "Ctrl+4")
    user.enter("cold", "warm")
    usual = {each: each.font().pixelSize() for each in user.window.findChildren(QWidget)}
    least = user.window.centralWidget().widget().minimumSizeHint().width()
    user.press(*["Ctrl+="] * 7, "Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+2")
    assert sizes(user.window) == (26, 156, 24)
    assert [
        each for each in filter(isValid, usual) if each.font().pixelSize() != 2 * usual[each]
    ] == []
    user.press("Ctrl+0")
    assert sizes(user.window) == (13, 78, 12)
    assert user.window.centralWidget().widget().minimumSizeHint().width() <= least
    user.press(*["Ctrl+-"] * 4)
    user.window.close()
    set_percent(100)
    assert sizes(open_window()) == (10, 62, 10)


def test_a_long_answer_wraps_into_columns_with_no_scroll_bar(user):
    user.window.resize(1100, 720)
    user.window.workspace.solve_requested.emit(Puzzle("cold", "warm").with_steps(43))
    user.wait()
    board = user.tab.board
    assert (
        len(board.rows) == 44
        and board.verticalScrollBar().maximum() == board.horizontalScrollBar().maximum() == 0
    )
