"""The heading's Pause and No help in every game, practice, the day's summary and statistics."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QMenu

from tests.engine.games.drop.test_game import ANSWER, PUZZLE
from tests.ui.conftest import TODAY
from tests.ui.user import User
from wordladder_gui.engine import Puzzle
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.ui.puzzles.opening import open_daily
from wordladder_gui.ui.shell.commands import Command

from .conftest import close, shared

GAMES = {
    "ladder": (Puzzle("cat", "dog"), "cot", "dot"),
    "chop": (ChopPuzzle("sat"), "at ", "a "),
    "drop": (PUZZLE, ANSWER[0], "".join(ANSWER[1:])),
}
RULE, PAR = "At each step, change one letter", "Par is the fewest steps"


@pytest.fixture(params=GAMES)
def game(request, user):
    """Opens a puzzle, and gives its page, its first word and the rest of its answer."""
    puzzle, first, rest = GAMES[request.param]
    user.window.workspace.play(puzzle)
    user.wait()
    return user.window.page, first, rest


def switch(user):
    user.window.page.heading.no_help.click()
    user.wait()


def dialogs(user):
    return [each for each in user.window.findChildren(QDialog) if each.isVisible()]


def test_no_help_takes_the_help_away_and_the_win_says_so(user, game):
    page, first, rest = game
    switch(user)
    user.type(first)
    user.press("Ctrl+I", "Ctrl+F")
    page.board.word_menu_requested.emit("cat", QPoint())
    assert not any(each.isVisible() for each in page.findChildren(QMenu))
    assert not {"Hint", "Words that fit"} & {*user.buttons()} and "On track" not in user.sees
    user.type(rest)
    assert "with no help" in user.sees and "no help" in shared(user)


def test_switching_help_on_for_a_moment_is_final(user, game):
    _, first, rest = game
    switch(user)
    user.type(first)
    switch(user)
    assert "Hint" in user.buttons()
    switch(user)
    user.type(rest)
    assert "with no help" not in user.sees and "no hints" in shared(user)


def test_words_that_fit_before_the_first_move_are_help(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.press("Ctrl+F")
    switch(user)
    assert not user.tab.solving.coach.choices.isVisible()
    user.type("cotdot")
    assert "no hints" in shared(user)


@pytest.mark.parametrize("resume", ["F9", "Return"])
def test_a_pause_covers_the_board_and_lets_nothing_out(user, game, resume):
    page, first, rest = game
    user.type(first)
    user.press("F9")
    before = page.play.record
    QGuiApplication.clipboard().setText("nothing")
    user.type(rest.replace(" ", ""))
    user.press("Escape", "Ctrl+Z", "Ctrl+I", "Ctrl+C", "Ctrl+Shift+K", "Ctrl+P", "F11", "F2")
    user.press("Ctrl+S", "Ctrl+1", "Ctrl+C")
    user.click("Open")
    page.heading.clock._last -= 3
    page.heading.clock._tick()
    assert page.play.record == before and not page.board.isVisible() and "Paused" in user.sees
    assert QGuiApplication.clipboard().text() == "nothing" and not dialogs(user)
    assert [*page.commands()] == [Command.PAUSE]
    user.press(resume)
    user.type(rest)
    assert page.play.score.is_won and page.board.isVisible()


def test_a_paused_daily_is_not_printed_from_the_puzzles_tab(user):
    user.press("Ctrl+T", "F9", "Ctrl+1", "Ctrl+P")
    assert not dialogs(user) and "Resume it first" in user.sees


def test_minimising_pauses_and_turning_to_another_tab_does_not(user, game):
    page = game[0]
    tab = user.window.tab_name
    user.press("Ctrl+4")
    user.window.show_tab(tab)
    assert not page.play.is_paused
    user.window.showMinimized()
    user.wait()
    user.window.showNormal()
    user.wait()
    assert page.play.is_paused and not page.board.isVisible()


def test_a_new_player_is_told_the_rule_and_par_until_they_have_won_by_them(
    user, open_window, settle
):
    user.window.workspace.play(Puzzle("cat", "dog").with_steps(3))
    user.wait()
    assert RULE in user.sees and PAR not in user.sees
    user.type("cotdot")
    user.enter("cold", "warm", "Ctrl+B")
    assert RULE not in user.sees and PAR in user.sees
    user.type("cordcardward")
    user.enter("head", "tail", "Ctrl+B")
    for key in "knows_rule", "knows_par":  # as in a library from an earlier release
        user.window.workspace.settings.write(key, None)
    user.window.close()
    later = User(open_window(), settle)
    assert "HEAD to TAIL" in later.sees and RULE not in later.sees and PAR not in later.sees


def test_practice_leaves_the_days_result_on_its_card_and_in_what_is_copied(user, todays_ladder):
    user.press("Ctrl+T", "Ctrl+I")
    user.type("".join(todays_ladder[1:-1]))
    user.click("Play again")
    assert "Practice" in user.sees
    user.type("".join(todays_ladder[1:-1]))
    assert "Practice: solved at par" in user.sees and "1 hint" in shared(user)
    user.press("Ctrl+1")
    assert "At par, 1 hint" in user.window.puzzles_tab.cards[0].note.text()
    user.press("Ctrl+T")
    assert user.tab.play.score.hints == 1


def test_the_days_three_give_one_summary_and_fill_the_statistics(user):
    user.press("Ctrl+1")
    user.click("Statistics")
    assert "No results yet" in user.sees
    close(user, dialogs(user)[0])
    words = set()
    for kind in DailyKind:
        assert not any("results" in each for each in user.buttons())
        open_daily(user.window.workspace, Daily(kind, TODAY))
        user.wait()
        play = user.window.page.play
        play.tick(60)
        while not play.score.is_won:
            user.press("Ctrl+I")
        words |= {word for word in play.record.summary.entries if len(word) > 2}
    user.click("★  Copy the day’s three results")
    summary = QGuiApplication.clipboard().text()
    assert re.fullmatch(
        r".*2026\nLadder: ✓.*\nClued ladder: ✓.*\nChop: ✓.*\n1 day running", summary
    )
    own_words = {"word", "ladder", "chop", "day", "par", "words", "hints"}
    assert (words - own_words).isdisjoint(re.findall(r"\w+", summary.lower()))
    QGuiApplication.clipboard().clear()
    user.press("Ctrl+1")
    user.click("★ Copy results")
    assert QGuiApplication.clipboard().text() == summary
    user.click("Statistics")
    assert "1\nlongest run\n3\nsolved" in user.sees and "31 Dec 2026" in user.sees
