"""Only Delete removes anything, and a new puzzle starts clean."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.user import User
from wordladder_gui.engine import Rules
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog

from .conftest import chop, chop_board

CLUES = ["", "Thick string", "Birthday greeting", "Hospital room", ""]
CLUED = "COLD\n____ Thick string\n____ Birthday greeting\n____ Hospital room\nWARM"


@pytest.mark.parametrize("shorter", [-1, 2, 0])
def test_a_shorter_length_hides_clues_and_guesses_and_a_restart_keeps_them(
    user, open_window, settle, shorter
):
    user.paste(CLUED)
    user.type("cordcarx")
    user.choose_between(5)
    user.choose_between(shorter)
    assert "This length hides" in user.sees
    user.window.close()
    again = User(open_window(), settle)
    again.click("Show them")
    again.choose_between(3)
    assert again.board == "cold cord carx ???? warm"
    assert [row.clue for row in again.tab.board.rows] == CLUES


def test_another_list_changes_a_chops_verdicts_and_not_its_words(user):
    chop(user, "honours")
    user.enter_words("honour")
    for list_id in "american", "british":
        user.window.workspace.choose_list(list_id)
        user.wait()
        assert chop_board(user) == ["honours", "honour"]
        assert "HONOUR  (" in user.sees


def test_wins_outlast_a_list_that_has_none_of_their_words(user, saved, monkeypatch):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cotdot")
    chop(user, "planet")
    user.enter_words("plant pant ant an a")
    user.press("Ctrl+Z", "Ctrl+2")
    user.use_list(monkeypatch, ["zab", "zob"])
    assert "Solved at par" in user.sees
    assert [(" ".join(each["entries"]), each["status"]) for each in saved()] == [
        ("planet plant pant ant an a", "solved"),
        ("cat cot dot dog", "solved"),
    ]


def test_undo_never_reaches_another_tab(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    chop(user, "planet")
    user.enter_words("plant")
    user.press("Ctrl+2")
    user.click("Undo")
    assert user.board == "cold ???? ???? ???? warm" and chop_board(user) == ["planet", "plant"]


def test_undo_never_changes_the_puzzle_and_the_notice_leads_back(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.press("Ctrl+T")
    day = user.board
    user.press("Ctrl+Z")
    assert user.board == day
    user.click("Go back to it")
    assert user.board == "cold cord ???? ???? warm"


def test_a_deletion_comes_back_as_it_last_was(user):
    chop(user, "planet")
    user.enter_words("plant")
    user.press("Ctrl+1")
    user.click("Delete")
    user.press("Ctrl+Z")
    user.click("Open")
    user.click("Show the tree…")
    user.click("Show the tree")
    user.press("Ctrl+1", "Ctrl+Shift+Z", "Ctrl+Z")
    model = user.window.puzzles_tab.saved.model
    assert model.index(0, 2).data() == "Answer shown"


def test_typing_a_new_pair_by_way_of_a_near_miss_leaves_the_old_puzzle(user, saved):
    user.paste(CLUED)
    user.type("cord")
    user.enter("bold", "fish", "Ctrl+B")
    assert [(each["entries"][:2], each["clues"]) for each in saved()] == [(["cold", "cord"], CLUES)]


def test_editing_a_daily_or_a_won_puzzle_edits_a_copy(user, saved, todays_ladder):
    user.press("Ctrl+T")
    user.type("".join(todays_ladder[1:-1]))
    user.choose_between(9)
    copy, original = saved()
    assert (copy["daily"], len(copy["rows"])) == (None, 11)
    assert (original["entries"], original["status"]) == ([*todays_ladder], "solved")


def test_two_windows_on_one_worksheet_each_keep_their_change(user, open_window, settle):
    def sheet_in(person, worksheet):
        person.window.workspace.worksheet_requested.emit(worksheet)
        person.wait()
        return person.window.findChildren(WorksheetDialog)[-1]

    def add_six(dialog):
        dialog.new_form.add.click()
        user.wait()
        user.window.workspace.save()

    add_six(first := sheet_in(user, None))
    other = User(open_window(), settle)
    second = sheet_in(other, other.window.workspace.library.worksheets()[0])
    add_six(first)
    second.title.textEdited.emit("Mine")
    other.window.workspace.save()
    other.wait()
    sheets = [each.sheet for each in other.window.workspace.library.worksheets()]
    assert [(each.title, len(each.printouts)) for each in sheets] == [
        ("Mine", 6),
        ("Word ladders", 12),
    ]
    assert "Both versions are kept" in other.sees


def test_every_full_disk_makes_quitting_ask(user, room_for, qtbot):
    for start, end in ("head", "tail"), ("pig", "sty"):
        with room_for(0):
            user.enter(start, end)
            assert not user.window.close() and "Quit again" in user.sees
        user.enter("cold", "warm")
        qtbot.waitUntil(lambda: "could not be saved" not in user.sees)
        assert "Quit again" not in user.sees


@pytest.mark.parametrize("how", ["pasted", "typed"])
@pytest.mark.parametrize(
    "rules",
    [Rules(via="cord"), Rules(avoid="word"), Rules(no_s_forms=True), Rules(moves={"add-remove"})],
    ids=["via", "avoid", "plurals", "moves"],
)
def test_a_new_puzzle_takes_no_rule_or_length_from_the_last(user, rules, how):
    user.enter("cold", "warm", "Ctrl+B")
    user.tab.bar.rules_chosen.emit(rules)
    user.choose_between(6)
    user.paste("HEAD to TAIL") if how == "pasted" else user.enter("head", "tail", "Ctrl+B")
    assert "Par 5" in user.sees and not any("×" in text for text in user.buttons())


def test_an_empty_draft_is_never_listed(user, saved):
    for between in 2, 3, 4:
        user.press("Ctrl+1")
        user.window.puzzles_tab.paper.menu().actions()[0].trigger()
        user.choose_between(between)
    user.type("cold")
    user.press("Tab")
    user.type("warm")
    user.press("Ctrl+B")
    assert saved() == []
    user.type("c")
    assert [each["entries"][:2] for each in saved()] == [["cold", "c???"]]


def test_retyping_both_words_is_a_new_pair_and_retyping_one_mends_a_slip(user, saved):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cot")
    user.enter("cat", "dig", "Ctrl+B")
    user.type("pat")
    user.tab.bar.end.take_focus()
    user.type("pig")
    user.press("Return")
    ends = [(each["entries"][1], each["entries"][-1]) for each in saved()]
    assert ends == [("pat", "pig"), ("cot", "dog")]


def test_a_length_chosen_between_the_two_words_is_the_new_puzzles(user, saved):
    user.paste(CLUED)
    user.press("Ctrl+L")
    user.type("bold")
    user.tab.bar.between.setFocus()
    user.choose_between(5)
    user.tab.bar.end.take_focus()
    user.type("fish")
    user.press("Ctrl+B")
    assert user.board == "bold ???? ???? ???? ???? ???? fish"
    assert [(each["rows"][0], each["clues"]) for each in saved()] == [("cold", CLUES)]


def test_a_rule_that_a_given_word_needs_cannot_be_dropped(user, saved):
    user.paste("cold ???? old ???? bolt")
    user.tab.bar.rules_chosen.emit(Rules())
    assert "must be the same length" in user.sees and saved()[0]["rows"][2] == "old"


def test_hidden_clues_outlast_the_editor_and_a_second_try(user):
    user.paste(CLUED)
    user.choose_between(-1)
    user.type("cordcardward")
    user.click("Play again")
    user.press("F2")
    user.type("c")
    assert [*user.tab.play.attempt.puzzle.clues] == CLUES


def test_going_straight_back_finds_the_undo_as_it_was(user):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord")
    user.press("Ctrl+T")
    user.click("Go back to it")
    user.press("Ctrl+Z")
    assert user.board == "cold ???? ???? ???? warm"


def copy_in(user, start, end):
    user.window.workspace.paper_requested.emit()
    user.wait()
    user.type(start)
    user.press("Tab")
    user.type(end)


def retype_ends_under_a_clue(user, start, end):
    copy_in(user, "hrad", "tial")
    user.press("Return", "F2")
    user.tab.board.focus_field(1)
    user.type("Get better")
    user.press("Ctrl+L")
    user.type(start)
    user.press("Tab")
    user.type(end)
    user.click_tile(1)


def test_mending_a_slip_in_each_end_keeps_the_clues(user, saved):
    retype_ends_under_a_clue(user, "head", "tail")
    assert [(each["rows"][0], each["rows"][-1], each["clues"][1]) for each in saved()] == [
        ("head", "tail", "Get better")
    ]


def test_another_pair_says_where_the_typed_clues_have_gone(user):
    retype_ends_under_a_clue(user, "house", "table")
    user.click("Go back to it")
    assert user.tab.play.attempt.puzzle.clues[1] == "Get better"


def test_a_clue_box_can_be_clicked_straight_after_typing_the_ends(user):
    copy_in(user, "head", "tail")
    field = user.tab.board.fields[1]
    assert field.isVisible()
    QTest.mouseClick(field, Qt.MouseButton.LeftButton)
    user.wait()
    user.type("Get better")
    assert user.board == "head ???? ???? ???? ???? tail"
    assert user.tab.play.attempt.puzzle.clues[1] == "Get better"


def test_enter_after_the_first_word_of_a_copy_goes_on_to_the_last(user):
    user.window.workspace.paper_requested.emit()
    user.wait()
    user.enter_words("head tail")
    assert user.board == "head ???? ???? ???? ???? tail" and user.tab.board.hasFocus()
