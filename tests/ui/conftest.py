from datetime import date

import pytest

from wordladder_gui.ui.main_window import MainWindow
from wordladder_gui.ui.shell.pages import TabName
from wordladder_gui.ui.shell.workspace import Workspace
from wordladder_gui.ui.widgets.theme import apply_theme

from .user import User

TODAY = date(2026, 12, 31)


@pytest.fixture(autouse=True)
def move_to(monkeypatch):
    """Fixes the date, since a test's words could otherwise be the day's puzzle."""

    def move(*day):
        class Fixed(date):
            @classmethod
            def today(cls):
                return date(*day)

            @classmethod
            def fromtimestamp(cls, _):
                return date(*day)

        for module in "ui.shell.workspace", "playing.in_play":
            monkeypatch.setattr(f"wordladder_gui.{module}.date", Fixed)

    move(TODAY.year, TODAY.month, TODAY.day)
    return move


@pytest.fixture
def settle(qtbot):
    """settle(workspace) waits until no job is left."""

    def wait(workspace):
        qtbot.waitUntil(lambda: workspace.jobs.is_idle, timeout=30_000)

    return wait


@pytest.fixture
def workspace(qtbot, tmp_path, settle):
    apply_theme("light")
    opened = Workspace(tmp_path / "home")
    settle(opened)
    yield opened
    opened.close()


@pytest.fixture
def open_window(qtbot, tmp_path, settle):
    """Opens a main window; every one opened in a test shares a home folder."""

    def open_one(*, as_launched=False):
        opened = MainWindow(tmp_path / "home")
        if opened.tab_name is TabName.PUZZLES and not as_launched:
            opened.show_tab(TabName.LADDER)
        qtbot.addWidget(opened)
        opened.show()
        with qtbot.waitActive(opened):
            opened.activateWindow()
        settle(opened.workspace)
        return opened

    return open_one


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def user(window, settle):
    return User(window, settle)
