"""The first painting, which comes from what was saved."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from wordladder_gui.ui.main_window import MainWindow
from wordladder_gui.ui.shell.pages import TabName

from .user import User

BLANK_GRID = "cold ???? ???? ???? warm"


@pytest.fixture
def relaunch(user, qtbot):
    """Closes the window, and gives a new one that has not yet had any event."""

    def launch():
        user.window.close()
        qtbot.addWidget(window := MainWindow(user.window.workspace.library.folder))
        return window

    return launch


def board_of(window):
    return User(window, None).board


@pytest.mark.parametrize("key", ["Ctrl+B", "Return"])
@pytest.mark.parametrize("page", ["Puzzles", "Ladder"])
def test_the_window_is_painted_in_its_own_font_before_numpy_is_imported(user, page, key):
    user.enter("cold", "warm", key)
    user.window.show_tab(TabName(page))
    user.window.workspace.settings.write("text_size", 110)
    user.window.close()
    script = f"""
import os, pathlib, sys
from PySide6.QtWidgets import QApplication
from wordladder_gui.ui.main_window import MainWindow
app = QApplication([])
window = MainWindow(pathlib.Path({str(user.window.workspace.library.folder)!r}))
window.grab()
font = window.list_chooser.font()
os._exit("numpy" in sys.modules or (font.family(), font.pixelSize()) != ("Inter", 14))
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_an_answer_is_searched_for_again_and_only_if_it_was_on_show(user, relaunch, settle):
    user.enter("cold", "warm")
    answer, window = user.board, relaunch()
    assert "?" not in answer and board_of(window) == BLANK_GRID
    settle(window.workspace)
    assert board_of(window) == answer
    window.ladder_tab.solve_by_hand()
    window.close()
    settle((window := relaunch()).workspace)
    assert board_of(window) == BLANK_GRID


def test_keys_pressed_before_the_rest_is_built_are_not_lost(user, relaunch, settle):
    user.enter("cold", "warm", "Ctrl+B")
    window = relaunch()
    assert not window.workspace.has_begun
    QTest.keyClicks(window.ladder_tab.board, "cord")
    settle(window.workspace)
    assert board_of(window) == "cold cord ???? ???? warm"


@pytest.mark.parametrize("key", ["Ctrl+B", "Return", "F2"])
def test_the_board_stays_where_it_was_first_painted(user, relaunch, settle, key):
    def board():
        labels = " ".join(each.text() for each in window.findChildren(QLabel) if each.isVisible())
        corner = window.ladder_tab.board.mapTo(window, QPoint())
        return "Editing the puzzle." in labels, corner.y()

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append((window.workspace.has_begun, board()))
            return False

    user.enter("cold", "warm", key)
    window, painted, watcher = relaunch(), [], Watcher()
    window.resize(1100, 720)
    window.ladder_tab.board.viewport().installEventFilter(watcher)
    window.show()
    settle(window.workspace)
    QApplication.processEvents()
    had_begun, at_first = painted[0]
    assert not had_begun
    assert board() == at_first and at_first[0] == (key == "F2")


def test_a_first_answer_and_its_map_need_nothing_from_printing_or_worksheets(user):
    user.enter("cold", "warm")
    user.window.close()
    script = f"""
import os, pathlib, sys
from PySide6.QtWidgets import QApplication
from wordladder_gui.ui.main_window import MainWindow
app = QApplication([])
window = MainWindow(pathlib.Path({str(user.window.workspace.library.folder)!r}))
while window.ladder_tab.answers.map is None:
    app.processEvents()
print(*sys.modules, flush=True)
os._exit(0)
"""
    modules = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=60).split()
    assert "wordladder_gui.ui.map.view" in modules
    assert not {"wordladder_gui.printing.marks", "wordladder_gui.engine.sheets"} & {*modules}
