import re
from datetime import date

import pytest
from PySide6.QtCore import QDate
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QAbstractItemModelTester

from tests.ui.user import User
from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.maker.daily import daily_ladder


@pytest.fixture
def player(move_to, open_window, settle):
    move_to(2027, 3, 1)
    return User(open_window(as_launched=True), settle)


def solve_the_ladder(player, day):
    player.press("Return")
    for word in daily_ladder(player.window.workspace.lexicon, day, Budget()).answer[1:-1]:
        player.type(word)


def figures(player):
    player.press("Ctrl+1")
    return re.findall(r"(\d+)\n(?:days? running|solved|at par)", player.sees)


def test_a_first_launch_is_on_the_day_and_a_later_one_says_that_it_has_turned(
    player, move_to, open_window
):
    assert "Monday 1 March" in player.sees
    player.press("Return")
    assert "Today’s ladder" in player.sees and not player.window.new_day.isVisible()
    player.window.close()
    move_to(2027, 3, 2)
    again = open_window(as_launched=True)
    assert again.tab_name == "Ladder" and again.new_day.isVisible()


def test_midnight_turns_the_page_and_a_late_day_mends_no_run(player, move_to, qtbot):
    solve_the_ladder(player, date(2027, 3, 1))
    assert "Solved at par" in player.sees and "1\nday running" in player.sees
    assert figures(player) == ["1", "1", "1"]
    move_to(2027, 3, 3)
    qtbot.waitUntil(lambda: "Wednesday 3 March" in player.sees)
    player.window.puzzles_tab.calendar.month.setSelectedDate(QDate(2027, 3, 2))
    player.wait()
    player.press("Ctrl+1")
    solve_the_ladder(player, date(2027, 3, 2))
    assert figures(player) == ["0", "2", "2"]


def test_a_result_spoils_no_word_and_hints_are_off_after_a_win(player):
    solve_the_ladder(player, date(2027, 3, 1))
    words = player.board.split()
    player.press("Ctrl+I")
    player.click("Copy result")
    shared = QGuiApplication.clipboard().text()
    assert "no hints" in shared and not {*words} & {*re.findall(r"\w+", shared.lower())}
    player.click("Next puzzle")
    assert "Today’s clued ladder" in player.sees


def test_a_look_at_the_answer_is_recorded(player):
    player.press("Return", "Ctrl+Return", "Tab", "Return", "Ctrl+1")
    assert "Answer shown" in player.sees and figures(player) == ["0", "0", "0"]


def test_a_ladder_over_par_is_drawn_on_the_map_and_can_be_tried_again(user):
    user.enter("fire", "wood", "Ctrl+B")
    for word in "wire", "wore", "fore", "ford", "food":
        user.type(word)
    assert "two over par" in user.sees
    user.click("Show mine on the map")
    view = user.tab.answers.map.view
    assert " ".join(view.path) == "fire wire wore fore ford food wood"
    assert {*enumerate(view.path)} < view.drawing.boxes.keys()
    user.tab.answers.step(1)
    assert [word for word in view.path if word.isalpha()] == user.board.split()
    user.press("Ctrl+B")
    user.click("Try for par")
    assert user.board == "fire ???? ???? ???? wood"


def test_the_clock_runs_only_while_the_puzzle_shows(user):
    user.enter("fire", "wood", "Ctrl+B")
    user.type("w")
    clock = user.tab.heading.clock
    assert clock._timer.isActive()
    clock._last -= 3
    clock._tick()
    user.press("Ctrl+1")
    assert not clock._timer.isActive()
    assert next(user.window.workspace.library.records()).score.seconds >= 3
    user.window.workspace.shows_clock.set(False)
    assert clock.text() == "Clock"


def test_a_deleted_puzzle_leaves_the_board_and_comes_back_whole(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.press("Ctrl+1")
    saved = user.window.puzzles_tab.saved
    QAbstractItemModelTester(saved.model, saved)
    user.click("Delete")
    assert saved.model.rowCount() == 0 and user.tab.play.record is None
    user.press("Ctrl+Z")
    user.click("Open")
    assert user.board == "cold cord ???? ???? warm"


def test_a_ladder_can_be_typed_with_the_mouse(user):
    user.enter("cat", "dog", "Ctrl+B")
    for text in "Letters", *"COTDOT":
        user.click(text)
    assert "Solved at par" in user.sees


def test_a_days_win_outlasts_undo_and_no_button_gives_a_day_away(player):
    solve_the_ladder(player, date(2027, 3, 1))
    assert "Go!" not in player.buttons()
    player.press("Ctrl+Z")
    assert figures(player) == ["1", "1", "1"]
    player.window.puzzles_tab.cards[2].play.click()
    player.wait()
    assert "Show the tree…" in player.buttons() and "Chop" not in player.buttons()


def test_the_days_tiles_have_the_same_room_whatever_each_button_says(player):
    player.press("Return")
    player.type("zzzz")
    player.press("Ctrl+1")
    cards = player.window.puzzles_tab.cards
    assert [card.play.text() for card in cards] == ["Resume", "Play", "Play"]
    widths = [card.ends.width() for card in cards]
    assert max(widths) - min(widths) <= 1
