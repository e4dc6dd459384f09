"""Solving by hand, as a newspaper solver would try it."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.engine.games.ladder.boards import ANY_STEP
from tests.ui.user import User
from wordladder_gui.engine import Puzzle, Rules
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.library.library import WordMark
from wordladder_gui.library.records import Origin
from wordladder_gui.ui.puzzles.saved import FILTERS, SavedPuzzles
from wordladder_gui.ui.widgets.tiles import Tile


def saved(user):
    return [
        " ".join(map(str, each.attempt.rows)) for each in user.window.workspace.library.records()
    ]


def test_letters_on_a_new_grid_are_guesses_so_a_non_word_does_not_win(user):
    user.enter("foot", "ball", "Tab")
    user.choose_between(4)
    user.click_tile(1)
    user.type("foolfollfallcall")
    assert "Solved" not in user.sees and user.tab.board.rows[2].mark is Mark.WRONG
    assert user.copied("Ctrl+Shift+K") == "foot ???? ???? ???? ???? ball"


def test_a_given_non_word_is_marked_until_it_is_allowed(user):
    user.paste("cat cxt cxg dxg dog")
    assert "Solved" not in user.sees
    assert [row.mark for row in user.tab.board.rows[1:4]] == [Mark.WRONG] * 3
    user.click("Correct the puzzle")
    assert {style for row in user.tab.board.rows[1:4] for _, style in row.tiles} == {Tile.WRONG}
    user.click("Done")
    for word in "CXT", "CXG", "DXG":
        user.click(f"Always allow {word}")
    assert "Solved" in user.sees


def test_editing_looks_different_and_makes_givens(user):
    user.enter("head", "tail", "Ctrl+B")
    user.type("heal")
    user.click("Edit the puzzle")
    assert "Editing the puzzle." in user.sees and user.board == "head ???? ???? ???? ???? tail"
    assert {style for _, style in user.tab.board.rows[1].tiles} == {Tile.GHOST}
    assert not {"Go!", "Hint"} & user.buttons().keys()
    user.type("t")
    user.click("Done")
    assert user.board == "head heal t??? ???? ???? tail" and "Editing" not in user.sees
    assert user.copied("Ctrl+Shift+K") == "head ???? t??? ???? ???? tail"


def test_words_pasted_while_solving_are_guesses(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.paste("cord, card, ward")
    assert user.board == "cold cord card ward warm" and "Solved" in user.sees


@pytest.mark.parametrize(
    ("choice", "outcome"), [("Keep my ladder", "Solved"), ("Fill the grid", "On track")]
)
def test_a_shorter_ladder_is_praised(user, choice, outcome):
    user.paste("milk ???? ???? ???? ???? ???? pail")
    user.type("millpillpall")
    assert "Shorter than the puzzle asks!" in user.sees
    user.click(choice)
    assert outcome in user.sees


def test_a_ladder_longer_than_the_fewest_wins(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("batbagbog")
    assert user.board == "cat bat bag bog dog" and "Solved" in user.sees


def test_one_letter_is_not_judged_and_a_word_has_one_verdict(user):
    user.paste("head ???? ???? ???? ???? tail")
    user.type("z")
    assert "Not on track" not in user.sees
    user.press("Backspace")
    user.type("heat")
    assert user.tab.board.rows[1].mark is Mark.LEADS_NOWHERE and "Take out HEAT" in user.sees


def test_words_that_fit_come_in_two_stages_and_can_be_written_in(user):
    def listed():
        return [choices.item(i).text().strip() for i in range(choices.count())]

    user.enter("cold", "warm", "Ctrl+B")
    choices = user.tab.solving.coach.choices
    user.press("Ctrl+F")
    assert {"GOLD", "COLT", "CORD"} <= set(listed()) and "one step from COLD" in user.sees
    user.press("Ctrl+F")
    assert listed() == ["CORD", "WOLD†"]
    at = choices.visualItemRect(choices.item(0)).center()
    QTest.mouseClick(choices.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.wait()
    assert user.board == "cold cord ???? ???? warm"


def test_the_button_that_enter_will_press_is_blue_and_marked(user):
    def marked():
        return [(text, b.property("role")) for text, b in user.buttons().items() if "↵" in text]

    user.enter("head", "tail", "End")
    assert marked() == [("Go!  ↵", "primary")]
    user.press("Ctrl+B")
    assert marked() == []
    user.enter("cat", "dog", "End")
    assert marked() == [("Solve by hand  ↵", "primary")]
    user.press("Return")
    assert user.board == "cat ??? ??? dog" and user.tab.board.hasFocus()
    user.click("Go!")
    user.enter("cold", "warm")
    assert "?" not in user.board


def test_undo_takes_back_a_word_and_a_hint_keeps_redo(user):
    user.enter("head", "tail", "Ctrl+B")
    user.type("healtealte")
    user.press("Ctrl+Z")
    assert user.board == "head heal teal ???? ???? tail"
    user.press("Ctrl+Z")
    assert user.board == "head heal ???? ???? ???? tail"
    user.press(*["Ctrl+I"] * 3)
    assert user.board != "head heal ???? ???? ???? tail"
    user.press("Ctrl+Shift+Z", "Ctrl+Shift+Z")
    assert user.board == "head heal teal te?? ???? tail"
    assert len(user.tab.setup.attempt.hints) == 3


def test_never_suggest_can_be_undone_on_any_tab(user):
    workspace = user.window.workspace
    user.enter("cold", "warm")
    user.press("Ctrl+4")
    workspace.mark_word("cord", WordMark.NEVER_SUGGEST)
    user.wait()
    user.window.tabs.tabBar().setFocus()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert "cord" in workspace.lexicon and workspace.library.marks == {}
    assert user.board.startswith("cold cord")


@pytest.mark.parametrize(
    ("start", "end", "board"),
    [("pig", "sty", "pig ??? ??? sty"), ("pig", "s", "pig ??? s??")],
)
def test_the_board_follows_new_ends_and_they_are_kept(user, open_window, settle, start, end, board):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.enter(start, end, "End")
    assert user.board == board
    user.window.close()
    again = User(open_window(), settle)
    assert (again.board, again.tab.bar.ends()) == (board, (start, end))
    assert saved(again) == ["cold cord ???? ???? warm"]


def test_trying_lengths_and_rules_leaves_one_record(user):
    user.enter("head", "tail", "Tab")
    for count in 3, 4, 5:
        user.choose_between(count)
    user.tab.bar.rules_chosen.emit(Rules(no_s_forms=True))
    user.press("F2")
    user.type("he")
    user.press("F2")
    assert saved(user) == ["head he?? ???? ???? ???? ???? tail"]


def test_a_rung_with_a_given_beginning_can_be_solved(user):
    user.tab.bar.rules_chosen.emit(ANY_STEP)
    user.paste("cat c* coast")
    user.type("coat")
    assert "Solved" in user.sees


@pytest.mark.parametrize("typed", ["", "gape"])
def test_another_list_gives_its_own_fewest(user, typed):
    user.enter("gate", "open", "Ctrl+B")
    user.type(typed)
    assert "Par 10" in user.sees and len(user.tab.board.rows) == 11
    user.window.workspace.choose_list("large")
    user.wait()
    assert "Par 5" in user.sees and len(user.tab.board.rows) == 6


def test_a_puzzle_is_found_again_after_100_others_and_a_restart(user, open_window, settle, british):
    user.paste("head ???? t??? ???? ???? tail")
    user.type("heal")
    user.press("Ctrl+I")
    for word in british.table(3).words[:120]:
        user.window.workspace.play(Puzzle(word, "zoo", title="Zoo"), Origin.TYPED)
    user.window.close()

    again = User(open_window(), settle)
    again.enter("head", "tail", "Tab")
    assert "another grid for these words (1 of 4 words)" in again.sees
    again.press("Ctrl+J")
    again.type("head")
    again.press("Return")
    assert again.board == "head heal t??? ???? ???? tail" and "It means" in again.sees


def test_a_second_window_wipes_nothing(user, open_window, settle):
    user.enter("cold", "warm", "Ctrl+B")
    user.window.workspace.save()
    second = User(open_window(), settle)
    second.type("wold")
    second.window.workspace.mark_word("hove", WordMark.NEVER_SUGGEST)
    user.tab.board.pressed.emit("cord")
    user.window.workspace.mark_word("bey", WordMark.ALWAYS_ALLOW)
    user.window.close(), second.window.close()
    third = User(open_window(), settle)
    assert sorted(saved(third)) == ["cold cord ???? ???? warm", "cold wold ???? ???? warm"]
    assert set(third.window.workspace.library.marks) == {"hove", "bey"}


def test_a_failed_save_is_shown_and_quitting_asks_twice(open_window, settle, qtbot, tmp_path):
    (tmp_path / "home").write_text("a file where the folder should be")
    user = User(open_window(), settle)
    user.enter("cold", "warm", "Ctrl+B")
    qtbot.waitUntil(lambda: "could not be saved" in user.sees)
    assert not user.window.close() and "Quit again" in user.sees
    (tmp_path / "home").unlink()
    assert user.window.close()
    assert User(open_window(), settle).board == "cold ???? ???? ???? warm"


def test_the_lists_pass_the_model_tester(user, qtmodeltester):
    user.enter("black", "white")
    qtmodeltester.check(user.tab.answers.model)
    user.enter("cold", "warm")
    model = SavedPuzzles(user.window.workspace, user.window)
    model.search("", FILTERS["All"])
    user.wait()
    qtmodeltester.check(model)
    assert (model.rowCount(), user.tab.answers.model.rowCount()) == (2, 6)


def test_a_stray_key_or_playing_again_never_costs_a_win(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cotcog")
    user.type("x")
    user.press("Backspace")
    assert user.board == "cat cot cog dog" and "This one is solved" in user.sees
    user.click("Play again")
    user.type("b")
    assert saved(user) == ["cat b?? ??? dog", "cat cot cog dog"]


def test_letters_typed_in_the_list_of_words_go_to_the_board_and_finishers_are_a_hint(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.press("Ctrl+F")
    assert not user.tab.setup.attempt.hints
    user.press("Ctrl+F")
    assert len(user.tab.setup.attempt.hints) == 1 and "in the fewest steps" in user.sees
    user.type("c")
    assert user.board.startswith("cold c???") and user.tab.board.hasFocus()


def test_a_run_of_lengths_loses_no_guess_and_leaves_no_copy(user):
    user.paste("head ???? ???? ???? ???? tail")
    user.type("healtealtell")
    for count in 3, 2, 1, 5:
        user.choose_between(count)
    assert user.board == "head heal teal tell ???? ???? tail"
    user.paste("cat dog")
    assert saved(user) == ["head heal teal tell ???? ???? tail"]


def test_words_to_avoid_do_not_follow_to_the_next_puzzle(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.tab.bar.rules_chosen.emit(Rules(avoid="word"))
    user.type("cord")
    user.enter("word", "game")
    assert user.tab.setup.attempt.puzzle.rules == Rules()


def test_the_bar_folds_while_solving_and_one_step_brings_it_back(user):
    user.enter("cat", "dog", "Ctrl+B")
    assert not user.tab.bar.isVisible() and user.tab.card.width() > 0.9 * user.tab.width()
    user.click("Change puzzle")
    assert user.tab.bar.start.hasFocus()
    user.enter("head", "tail")
    assert not user.tab.bar.isVisible() and user.board.startswith("head ????")
    user.press("Ctrl+I")
    assert [bool(row.hints) for row in user.tab.board.rows[:3]] == [False, True, False]


def test_giving_away_work_asks_once_by_any_route(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cot")
    user.click("Show the answer")
    user.click("Go on solving")
    assert user.board == "cat cot ??? dog" and user.tab.play.score.shown_at is None
    user.enter("head", "tail", "Ctrl+Return")
    assert "?" not in user.board
    user.enter("cat", "dog", "Ctrl+Return")
    assert user.board == "cat cot ??? dog" and user.tab.play.score.shown_at is None
    user.press("Tab", "Return")
    assert "?" not in user.board
    user.press("Ctrl+B", "Ctrl+Return")
    assert "?" not in user.board


def test_a_word_that_we_lack_is_accepted_where_it_stands(user, open_window, settle):
    user.paste("cold ???? ???? ???? ???? warm")
    user.type("cordcormcarm")
    user.click("Accept CARM in this puzzle")
    user.window.close()
    again = User(open_window(), settle)
    again.click_tile(4)
    again.type("farm")
    assert "Solved" in again.sees
    again.paste("corm ???? farm")
    again.type("carm")
    assert "Solved" not in again.sees


def test_a_turned_board_climbs_from_the_foot_and_the_arrows_follow(user):
    user.paste("cold ???? ???? ???? warm")
    user.window.workspace.climbs.toggle()
    board = user.tab.board
    assert board.tile_rect(0, 0).top() > board.tile_rect(4, 0).top() >= 0
    user.press("Up")
    user.type("card")
    user.click_tile(1)
    user.type("cord")
    assert user.board == "cold cord card ???? warm"


def test_escape_leaves_the_bar_or_the_question_and_tab_reaches_an_offer(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cxt")
    user.press("Ctrl+L")
    user.type("q")
    user.press("Escape")
    assert user.board == "cat cxt ??? dog" and not user.tab.bar.isVisible()
    user.press("Ctrl+Return", "Escape")
    assert "Show it" not in user.buttons() and user.tab.board.hasFocus()
    user.press("Tab", "Return")
    assert user.tab.play.attempt.accepted == ("cxt",)


@pytest.mark.parametrize("has_left_the_list", [False, True])
def test_escape_puts_away_the_words_that_fit(user, has_left_the_list):
    user.enter("cold", "warm", "Ctrl+B")
    user.press("Ctrl+F")
    if has_left_the_list:
        user.click_tile(1)
    assert "one step from COLD" in user.sees
    user.press("Escape")
    assert "one step from COLD" not in user.sees and "Words that fit" in user.buttons()
    assert not user.tab.solving.coach.choices.isVisible() and user.tab.board.hasFocus()
