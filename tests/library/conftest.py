import pytest

from wordladder_gui.library.library import Library


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDLADDER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def open_library(home, troubles):
    def opened():
        library = Library(home, troubles.append)
        library.open()
        return library

    return opened
