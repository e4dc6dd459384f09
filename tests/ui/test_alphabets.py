"""Playing in other alphabets, a key at a time."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication


@pytest.fixture
def typist(user, monkeypatch):
    def type_keys(text):  # QTest can type only ASCII
        for key in text:
            event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, key)
            QApplication.sendEvent(QApplication.focusWidget(), event)
            user.wait()

    monkeypatch.setattr(user, "type", type_keys)
    return user


@pytest.mark.parametrize(
    ("words", "typed", "tiles"),
    [
        ("kır kız kaz kir", "KIR KIZ KAZ", 3),
        ("kır kız kaz kir", "kır kız kaz", 3),
        ("kır kir bir", "KIR KİR BİR", 3),
        ("கடை குடை குடி முடி", "கடை குடை குடி முடி", 2),
        ("עד עם דם", "עד עם דם", 2),
        ("coeur soeur soeus", "cœur sœur sœus", 5),
    ],
)
def test_a_ladder_is_played_and_won(typist, monkeypatch, words, typed, tiles):
    start, *rungs, end = typed.split()
    typist.use_list(monkeypatch, words)
    typist.enter(start, end, "Ctrl+B")
    typist.type("".join(rungs))
    assert [len(row.tiles) for row in typist.tab.board.rows] == [tiles] * (len(rungs) + 2)
    assert "Solved" in typist.sees and "not in this word list" not in typist.sees


def test_answers_have_a_tile_for_each_letter(typist, monkeypatch):
    typist.use_list(monkeypatch, "கடை குடை குடி முடி")
    typist.enter("கடை", "முடி")
    assert [len(row.tiles) for row in typist.tab.board.rows] == [2] * 4


def test_hebrew_tiles_run_from_the_right(typist, monkeypatch):
    typist.use_list(monkeypatch, "עד עם דם")
    typist.enter("עד", "דם", "Ctrl+B")
    board = typist.tab.board
    assert board.tile_rect(0, 0).left() > board.tile_rect(0, 1).left()
    typist.click_tile(1, 1)
    assert board.cursor_at == (1, 1)
    typist.press("Right")
    assert board.cursor_at == (1, 0)


def test_givens_are_typed_a_key_at_a_time(typist, monkeypatch):
    typist.use_list(monkeypatch, "கடை குடை குடி முடி")
    typist.enter("கடை", "முடி", "Ctrl+B")
    typist.click("Edit the puzzle")
    typist.type("குடைகுடி")
    assert typist.copied("Ctrl+Shift+K") == "கடை குடை குடி முடி"
