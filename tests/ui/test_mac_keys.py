"""The keys of macOS. Qt calls Command "Ctrl" there, and Control "Meta"."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from wordladder_gui.ui.frame.help import Guide
from wordladder_gui.ui.how_it_works.window import show_how_it_works
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.shell import commands

FULL_SCREEN = "Ctrl+Meta+F"
# The system takes these, or its text fields do, or they set the brightness and the music.
TAKEN = (
    "F2 F9 F11 F12 Alt+Left Alt+Right Ctrl+Left Ctrl+Right Ctrl+H Ctrl+Alt+H Ctrl+M Ctrl+Alt+M "
    "Ctrl+W Ctrl+Space Ctrl+Tab Ctrl+` Ctrl+, Ctrl+. Ctrl+Alt+D Ctrl+Meta+D Ctrl+Shift+Q"
)


@pytest.fixture(autouse=True)
def on_a_mac(monkeypatch):
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform="darwin"), raising=False)


def bound(window):
    return Counter(key for each in window.findChildren(QAction) for key in each.shortcuts())


def test_no_menu_has_a_key_that_is_taken(window):
    assert [key for key in TAKEN.split() if QKeySequence(key) in bound(window)] == []
    assert [key.toString() for key, uses in bound(window).items() if uses > 1] == ["Ctrl+F"]


def written(key):
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def test_the_guide_names_the_keys_in_the_menus(window):
    guide = Guide(window).page.toPlainText()
    assert not re.search(r"\bF\d|Alt\+Left", guide)
    assert f"{written(FULL_SCREEN)}\nPresent" in guide
    assert f"{written('Ctrl+[')}, {written('Ctrl+]')}\nBack and forward" in guide
    assert f"{written('Ctrl+Shift+G')}, {written('Ctrl+G')}\nThe previous ladder" in guide


def test_tooltips_and_the_worksheet_have_these_keys(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.press("Ctrl+Shift+P")
    widgets = user.window.findChildren(QWidget)
    tips = " ".join(f"{each.toolTip()} {each.property('text')}" for each in widgets)
    assert not re.search(r"\bF\d", tips)
    assert all(written(key) in tips for key in (FULL_SCREEN, "Ctrl+Alt+P", "Ctrl+Alt+E"))
    keys = [each.key() for each in user.window.findChildren(QShortcut)]
    assert QKeySequence(FULL_SCREEN) in keys and QKeySequence("Ctrl+Alt+E") in keys


def test_editing_and_pausing(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.press("Ctrl+Alt+E")
    user.tab.board.focus_field(1)
    assert user.tab.board.fields[1].hasFocus()
    user.press("Ctrl+Alt+E")
    assert not user.tab.board.fields[1].isVisible()
    user.type("c")
    user.press("Ctrl+Alt+P")
    assert "Resume  ↵" in user.buttons()


def test_the_next_ladder_and_the_one_before(user):
    user.enter("cold", "warm", "Ctrl+Return")
    first = user.board
    user.press("Ctrl+G")
    assert user.board != first
    user.press("Ctrl+Shift+G")
    assert user.board == first


def test_back_and_forward_are_command_and_a_bracket(window):
    actions = {each.text(): each.shortcut().toString() for each in window.findChildren(QAction)}
    assert (actions["&Back"], actions["&Forward"]) == ("Ctrl+[", "Ctrl+]")


def test_one_key_starts_and_stops_presenting(qtbot, user):
    user.enter("cold", "warm", "Ctrl+Return")
    user.press(FULL_SCREEN)
    presenter = user.window.findChild(Presenter)
    qtbot.waitUntil(presenter.isActiveWindow)
    with qtbot.waitSignal(presenter.rejected):
        qtbot.keySequence(presenter, QKeySequence(FULL_SCREEN))


def test_presenting_how_it_works(qtbot, user):
    lesson = show_how_it_works(user.window.workspace, user.window, None)
    qtbot.waitUntil(lesson.isActiveWindow)
    user.press(FULL_SCREEN)
    assert lesson.isFullScreen()
    lesson.reject()
