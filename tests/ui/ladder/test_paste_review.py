import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from wordladder_gui.ui.ladder.paste_review import PasteReview

from ..test_sizes import clipped

UNSURE = """Start with COLD
Thick <b>string</b>
Birthday greeting
Hospital room
Set by Jo"""


def review_of(user):
    return next((each for each in user.window.findChildren(PasteReview) if each.isVisible()), None)


def parts(review):
    return " ".join(line.part for line in review.lines.lines)


def back_in_window(user, qtbot):
    user.window.activateWindow()
    qtbot.waitUntil(user.window.isActiveWindow)
    user.wait()


@pytest.fixture
def review(user, qtbot):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cot")
    user.paste(UNSURE)
    opened = review_of(user)
    opened.activateWindow()
    qtbot.waitUntil(opened.lines.hasFocus)
    return opened


def test_a_plain_paste_goes_straight_in(user):
    user.paste("Turn SAND into GOLD in four steps.")
    assert review_of(user) is None and user.board == "sand ???? ???? ???? gold"


def test_a_key_changes_a_part_and_enter_accepts(user, review, qtbot):
    assert parts(review) == "word clue clue clue clue" and len(review.board.rows) == 5
    assert "Took 4 unnumbered lines" in review.notes.text.text()
    assert user.board == "cat cot ??? dog" and not [*clipped(review)]
    user.press("End", "I")
    assert parts(review) == "word clue clue clue ignored" and len(review.board.rows) == 4
    user.press("Return")
    back_in_window(user, qtbot)
    assert review_of(user) is None and user.board == "cold ???? ???? ????"
    assert user.tab.play.attempt.puzzle.clues[1] == "Thick <b>string</b>"
    assert user.tab.board.hasFocus()


def test_each_click_gives_the_next_part(user, review):
    lines, seen = review.lines, []
    at = lines.visualItemRect(lines.item(4)).center()
    for _ in range(5):
        QTest.mouseClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=at)
        user.wait()
        seen.append(lines.lines[4].part)
    assert seen == ["rule", "ignored", "word", "blank", "clue"]
    QTest.mouseDClick(lines.viewport(), Qt.MouseButton.LeftButton, pos=at)
    QTest.mouseRelease(lines.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert lines.lines[4].part == "rule"


def test_the_menu_chooses_a_part_and_a_right_click_alone_does_not(user, review):
    lines = review.lines
    at = lines.visualItemRect(lines.item(4)).center()
    QTest.mouseClick(lines.viewport(), Qt.MouseButton.RightButton, pos=at)
    assert lines.lines[4].part == "clue"
    lines.open_menu(lines.indexAt(at), at)
    menu = lines.findChildren(QMenu)[-1]
    menu.actions()[-1].trigger()
    menu.close()
    user.wait()
    assert len(review.board.rows) == 4


def test_escape_leaves_everything_as_it_was(user, review, qtbot):
    before = user.tab.play.current
    QTest.keyClick(review.lines, Qt.Key.Key_I)
    QTest.keyClick(review.lines, Qt.Key.Key_Escape)
    back_in_window(user, qtbot)
    assert review_of(user) is None and user.tab.play.attempt == before.attempt
    assert user.board == "cat cot ??? dog"


def test_enter_waits_for_the_last_change_to_be_read(user, review):
    for key in Qt.Key.Key_End, Qt.Key.Key_I, Qt.Key.Key_Return:
        QTest.keyClick(review.lines, key)
    user.wait()
    assert user.board == "cold ???? ???? ????"


def test_parts_that_make_no_puzzle_cannot_be_accepted(user, review):
    user.press("Home", "I", "Return")
    assert review.isVisible() and not review.use.isEnabled() and not review.board.rows
    user.press("W")
    assert review.use.isEnabled() and len(review.board.rows) == 5
