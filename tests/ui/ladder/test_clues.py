from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.user import User
from wordladder_gui.engine import Budget, Rules
from wordladder_gui.engine.ladder.reading.pasted import read_pasted
from wordladder_gui.engine.sheets.printout import solved_printout
from wordladder_gui.engine.sheets.worksheet import Sheet
from wordladder_gui.printing.sheet import lay_out

JUMBLED = """LAMP\n____\n____\n____\n____\nClues (mixed up):
Hours and minutes\nLimping\nRise and fall of the sea\nGreen <b>citrus</b> fruit"""


def beside(user):
    return [row.clue for row in user.tab.board.rows]


def test_a_paste_says_what_was_read_and_offers_the_way_back(user):
    user.enter("cat", "dog", "Ctrl+B")
    user.type("cot")
    user.paste(f"Tuesday's teaser\n{JUMBLED}")
    assert "Read as LAMP to ????: 4 steps, 4 jumbled clues. Ignored “Tuesday's" in user.sees
    user.click("Go back to it")
    assert user.board == "cat cot ??? dog"
    user.paste("COLD to WARM\nHEAD to TAIL")
    assert "several puzzles" in user.sees and user.board == "cat cot ??? dog"


def test_rows_move_by_dragging_by_alt_and_an_arrow_and_by_number(user, open_window, settle):
    user.paste(JUMBLED)
    user.type("timelame")
    board, left = user.tab.board, Qt.MouseButton.LeftButton
    start, end = (board.tile_rect(row, 0).center().toPoint() for row in (1, 3))
    QTest.mousePress(board.viewport(), left, pos=start)
    QTest.mouseMove(board.viewport(), end)
    QTest.mouseRelease(board.viewport(), left, pos=end)
    user.wait()
    assert user.board == "lamp lame ???? time ????"
    assert [row.joins_next for row in board.rows] == [True, False, False, False, False]
    user.press("Alt+Down", "Alt+Up", "Up")
    user.type("4")
    assert [row.number for row in board.rows] == ["", "2", "4", "1", "3"]
    assert beside(user)[2] == "Green <b>citrus</b> fruit"
    user.window.close()
    again = User(open_window(), settle)
    assert beside(again)[2] == "Green <b>citrus</b> fruit"
    again.click_tile(2)
    again.type("limetide")
    assert "Solved" in again.sees


def test_a_doubtful_ladder_is_solved_only_once_it_is_kept(user):
    user.paste(
        "COLD\n____ Young horse\n____ Winter jacket\n____ Castle's ditch\n____ Billy or nanny\nGOAL"
    )
    user.type("boldboltboatgoat")
    assert "Solved" not in user.sees and "BOLD, BOLT and BOAT" in user.sees
    user.click("Keep my ladder")
    assert "Solved" in user.sees


def test_clues_typed_while_editing_are_undone_copied_and_kept(user, open_window, settle):
    user.click("Edit the puzzle")
    user.type("head")
    user.press("Tab", "Down")
    for clue in "Get better", "Small duck", "Wrong":
        user.type(clue)
        user.press("Return")
    user.press("Ctrl+Z", "F2")
    assert beside(user) == ["", "Get better", "Small duck", "", "", ""]
    puzzle, copied = user.tab.play.attempt.puzzle, user.copied("Ctrl+Shift+K")
    assert len([*user.window.workspace.library.records()]) == 1
    user.window.close()
    again = User(open_window(), settle)
    assert again.tab.play.attempt.puzzle == puzzle
    again.enter("cat", "dog")
    again.paste(copied)
    assert again.tab.play.attempt.puzzle == puzzle


def test_the_answer_has_its_clues_and_runners_up_and_owns_to_doubt(user):
    user.paste(JUMBLED)
    user.click("Show the answer")
    assert user.board == "lamp lame lime time tide" and beside(user)[1] == "Limping"
    assert user.tab.answers.list.isVisible() and user.tab.answers.model.rowCount() > 5
    user.paste("COLD\n____ A thing\n____ A thing\n____ A thing\nWARM")
    user.click("Show the answer")
    assert "The clues leave this open" in user.sees


def test_clues_still_show_in_a_list_that_is_not_english(user, monkeypatch):
    user.use_list(monkeypatch, "αβγ αβδ αεδ")
    user.paste("ΑΒΓ\n___  “Το μέσον”\nΑΕΔ")
    assert beside(user)[1] == "Το μέσον" and "cannot be matched in this list" in user.sees


def test_the_word_list_tab_looks_up_a_clue(user):
    user.press("Ctrl+4")
    pane = user.window.word_list_tab.look_up_pane
    user.type("t???")
    pane.clue.setFocus()
    user.type("Small duck\r")
    assert pane.text().splitlines()[0] == "TEAL"


def test_clues_are_printed(british, qapp):
    puzzle = replace(
        read_pasted(JUMBLED).puzzle(Rules()),
        clues=("A light", "Limping", "Fruit", "Hours", ""),
        ends_clue="Two things",
    )
    page = lay_out(Sheet((solved_printout(british, puzzle, Budget()),)))[0]
    printed = " ".join(
        m.text for *_, strip in page.strips for m in strip.marks if hasattr(m, "text")
    )
    assert all(clue in printed for clue in ("A light", "any order", "Limping", "Two things"))


def test_a_word_shows_whole_on_a_pyramids_row_of_another_length(user):
    user.paste("___\n____\n_____\nClues (mixed up):\n1. Aircraft\n2. Cooking vessel\n3. Scheme")
    if dialog := QApplication.activeModalWidget():
        dialog.accept()
        user.wait()
    user.type("plane\r")
    assert user.board.startswith("plane ") and user.tab.board.rows[0].fit.text == "Fits its clue"
