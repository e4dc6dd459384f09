import pytest
from PySide6.QtGui import QGuiApplication

from tests.ui.conftest import TODAY
from wordladder_gui.engine import Budget
from wordladder_gui.engine.maker.daily import daily_chop, daily_ladder
from wordladder_gui.ui.worksheets.sheet_dialog import SheetDialog


@pytest.fixture
def saved(user, wordladder, monkeypatch, tmp_path):
    """saved() is what `wordladder saved` lists."""
    monkeypatch.setenv("WORDLADDER_HOME", str(tmp_path / "home"))

    def listed():
        user.wait()
        user.window.workspace.save()
        return wordladder("saved", "--json").json["puzzles"]

    return listed


@pytest.fixture
def todays_ladder(british):
    return daily_ladder(british, TODAY, Budget()).answer


@pytest.fixture
def todays_chain(british):
    return daily_chop(british, TODAY, Budget()).chain


def chop(user, word):
    user.press("Ctrl+3")
    user.window.chop_tab.field.take_focus()
    user.type(word)
    user.press("Ctrl+B")


def chop_board(user):
    return [*user.window.board("chop").board.scene.found]


def print_dialog(user, choice=None):
    user.press("Ctrl+P")
    dialog = user.window.findChildren(SheetDialog)[-1]
    if choice:
        dialog.showing.setCurrentText(choice)
        user.wait()
    return dialog


def close(user, dialog):
    dialog.reject()
    user.window.activateWindow()
    user.wait()


def shared(user):
    user.click("Copy result")
    return QGuiApplication.clipboard().text()
