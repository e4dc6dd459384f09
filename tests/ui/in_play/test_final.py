"""A win, a hint and a look are final, by every route."""

import pytest

from tests.ui.user import User
from wordladder_gui.engine import Puzzle
from wordladder_gui.ui.how_it_works.window import show_how_it_works
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog

from .conftest import chop_board, close, print_dialog, shared

AFTER_A_LOOK = "Solved, after a look at the answer"


def test_typing_over_a_won_word_changes_nothing(user, saved):
    user.enter("hard", "luck", "Ctrl+B")
    user.type("lardlarklack")
    user.press("Up", "Home")
    user.type("lurk")
    assert user.board == "hard lard lark lack luck" and "This one is solved" in user.sees
    user.press("Ctrl+Z")
    assert [each["status"] for each in saved()] == ["solved"]


def test_keys_that_outrun_the_check_cannot_pass_a_win(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cordcardwardwarm")
    assert user.board == "cold cord card ward warm" and "Solved at par" in user.sees


def test_enter_after_a_needless_last_word_leaves_the_win_on_screen(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cordcardward")
    user.tab.solving.result.win._won_at -= 2
    user.type("warm")
    user.press("Return")
    assert user.board == "cold cord card ward warm"
    user.press("Return")
    assert "?" in user.board and "This one is solved" not in user.sees


def by_printing(user, _):
    user.press("Ctrl+T")
    close(user, print_dialog(user, "With the answer filled in"))


def by_a_word_bank(user, _):
    user.press("Ctrl+T")
    (dialog := print_dialog(user)).form.ticks["word_bank"].click()
    close(user, dialog)


def by_copying_a_picture(user, _):
    user.press("Ctrl+T")
    dialog = print_dialog(user)
    next(a for a in dialog.picture_button.menu().actions() if "Copy the ans" in a.text()).trigger()
    user.wait()
    close(user, dialog)


def by_the_days_sheet(user, _):
    user.press("Ctrl+1")
    dialog = print_dialog(user)
    if not dialog.form.ticks["answers"].isChecked():
        dialog.form.ticks["answers"].click()
    close(user, dialog)


def by_a_worksheet(user, _):
    user.press("Ctrl+T", "F2")
    user.tab.editing.setter.add_button.menu().aboutToShow.emit()
    user.tab.editing.setter.add_button.menu().actions()[0].trigger()
    user.wait()
    close(user, user.window.findChild(WorksheetDialog))


def by_typing_its_ends_backwards(user, ladder):
    user.enter(ladder[-1], ladder[0], "Ctrl+Return")


def by_another_length(user, ladder):
    user.window.workspace.solve_requested.emit(
        Puzzle(ladder[0], ladder[-1]).with_steps(len(ladder) - 1)
    )
    user.wait()


def by_watching_a_search(user, _):
    user.press("Ctrl+T")
    window = show_how_it_works(user.window.workspace, user.window, user.tab.play.attempt.puzzle)
    user.wait()
    window.skip_button.click()
    user.wait()
    close(user, window)


def by_deleting_it_afterwards(user, _):
    user.press("Ctrl+T", "Ctrl+Return", "Tab", "Return", "Ctrl+1")
    user.click("Delete")


@pytest.mark.parametrize(
    "look",
    [
        by_printing,
        by_a_word_bank,
        by_copying_a_picture,
        by_the_days_sheet,
        by_a_worksheet,
        by_typing_its_ends_backwards,
        by_another_length,
        by_watching_a_search,
        by_deleting_it_afterwards,
    ],
)
def test_a_look_at_the_days_answer_sticks(user, todays_ladder, look):
    look(user, todays_ladder)
    user.press("Ctrl+T")
    user.type("".join(todays_ladder[1:-1]))
    assert AFTER_A_LOOK in user.sees and "running" not in shared(user)


def test_printing_the_blank_puzzles_is_no_look(user, todays_ladder):
    user.press("Ctrl+1")
    dialog = print_dialog(user)
    assert not dialog.sheet.options.answers
    close(user, dialog)
    user.press("Ctrl+T")
    close(user, print_dialog(user))
    user.type("".join(todays_ladder[1:-1]))
    user.press("Ctrl+Return", "Ctrl+B")
    assert "Solved at par" in user.sees and "1 day running" in shared(user)


def test_a_second_try_says_that_it_is_one(user, todays_ladder):
    user.press("Ctrl+T", "Ctrl+I", "Ctrl+1")
    user.click("Play again")
    user.type("".join(todays_ladder[1:-1]))
    assert "on a second try" in user.sees and "second try" in shared(user)


def test_a_win_after_a_look_is_final_too(user):
    user.enter("cat", "dog")
    user.press("Ctrl+B")
    user.type("cotdot")
    user.press("Backspace")
    assert user.board == "cat cot dot dog" and AFTER_A_LOOK in user.sees


@pytest.mark.parametrize(
    ("choice", "status"), [("Show the tree anyway", "shown"), ("Play it by hand", "open")]
)
def test_exploring_the_days_chop_asks_first(user, saved, todays_chain, choice, status):
    user.window.workspace.chop_requested.emit(todays_chain[0])
    user.wait()
    assert "is today’s chop" in user.sees and "chains from" not in user.sees and saved() == []
    user.click(choice)
    assert [(each["status"], bool(each["daily"])) for each in saved()] == [(status, True)]
    assert ("from " + todays_chain[0].upper() in user.sees) == (status == "shown")
    assert status == "shown" or chop_board(user) == [todays_chain[0]]


@pytest.mark.parametrize("route", ["a copy", "reversed", "deleted"])
def test_hints_taken_in_another_puzzle_make_the_daily_a_second_try(user, todays_ladder, route):
    ends = todays_ladder[0], todays_ladder[-1]
    if route == "a copy":
        user.press("Ctrl+T")
        user.choose_between(len(todays_ladder) - 2)
    else:
        user.enter(*(ends[::-1] if route == "reversed" else ends), "Ctrl+B")
    user.press(*["Ctrl+I"] * 4)
    if route == "deleted":
        user.window.workspace.delete(user.tab.play.record, "it")
    user.press("Ctrl+T")
    user.type("".join(todays_ladder[1:-1]))
    assert "second try" in shared(user)


def test_hints_taken_in_another_window_make_it_a_second_try(
    user, open_window, settle, todays_ladder
):
    user.press("Ctrl+T")
    user.window.workspace.save()
    other = User(open_window(), settle)
    other.press("Ctrl+I", "Ctrl+I")
    other.window.close()
    user.tab.board.pressed.emit("".join(todays_ladder[1:-1]))
    user.wait()
    assert "on a second try" in user.sees


def test_swapping_a_won_ladder_wins_nothing(user, saved):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cotdot")
    user.press("Ctrl+R", "Ctrl+R", "Ctrl+R")
    assert user.board == "dog ??? ??? cat" and [each["status"] for each in saved()] == ["solved"]


def test_a_look_holds_for_the_same_ladder_upside_down(user):
    user.enter("cat", "dog")
    user.enter("dog", "cat", "Ctrl+B")
    user.type("dotcot")
    assert AFTER_A_LOOK in user.sees


def test_the_editor_does_not_open_on_the_answer_to_the_clued_daily(user, saved):
    user.press("Ctrl+1")
    user.window.puzzles_tab.cards[1].play.click()
    user.wait()
    user.press("F2")
    assert "Editing" not in user.sees and [each["status"] for each in saved()] == ["open"]
