"""Text that an input method is still composing, on each board."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent
from PySide6.QtWidgets import QApplication, QLabel

from tests.engine.games.drop.test_game import PUZZLE
from tests.ui.in_play.conftest import chop


def compose(user, unfinished, finished=""):
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(finished)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    user.wait()


def cursor_rectangle(board):
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImCursorRectangle)
    QApplication.sendEvent(board, query)
    return query.value(Qt.InputMethodQuery.ImCursorRectangle)


def showing(user, text):
    labels = user.window.findChildren(QLabel)
    return [each for each in labels if each.isVisible() and each.text() == text]


@pytest.fixture(params=["ladder", "drop", "chop"])
def board(request, user):
    if request.param == "ladder":
        user.enter("cold", "warm", "Ctrl+B")
    elif request.param == "chop":
        chop(user, "planet")
        user.type("p")
    else:
        user.window.workspace.play(PUZZLE)
        user.wait()
    return QApplication.focusWidget()


def test_unfinished_text_shows_at_the_cursor_and_is_not_typed(user, board):
    typed = []
    board.pressed.connect(typed.append)
    compose(user, "<b>te")
    tile = cursor_rectangle(board)
    (label,) = showing(user, "<b>te")
    assert label.mapToGlobal(QPoint()) == board.mapToGlobal(tile.topLeft())
    assert label.textFormat() == Qt.TextFormat.PlainText
    assert label.width() >= label.sizeHint().width() > tile.width()
    compose(user, "")
    assert not label.isVisible() and not typed


def test_finishing_one_letter_and_starting_the_next(user, board):
    first = cursor_rectangle(board)
    compose(user, "o", finished="c")
    second = cursor_rectangle(board)
    assert 0 < second.left() - first.left() < 2 * first.width()
    assert showing(user, "o")[0].mapToGlobal(QPoint()) == board.mapToGlobal(second.topLeft())


def test_long_text_stays_in_the_window(user, board):
    text = "w"
    while text == "w" or showing(user, text)[0].width() < user.window.width() - 90:
        text += "w"
        compose(user, text)
    assert showing(user, text)[0].geometry().right() <= user.window.width()


def test_unfinished_text_goes_with_the_focus(user, board):
    compose(user, "te")
    assert showing(user, "te")
    user.press("Ctrl+4")
    assert not showing(user, "te")


def test_the_cursor_rectangle_is_the_tile_on_a_scrolled_board(user):
    user.enter("cold", "warm", "Ctrl+B")
    board = user.tab.board
    board.setFixedSize(220, 90)
    user.press("Down", "Down")
    assert not board.scrolled().isNull()
    assert cursor_rectangle(board) == board.tile_rect(3, 0).toRect()


def test_the_chop_game_composes_in_the_line_under_its_board(user):
    chop(user, "planet")
    compose(user, "p")
    line = user.window.page.line
    assert line.rect().contains(line.mapFromGlobal(showing(user, "p")[0].mapToGlobal(QPoint())))
