from dataclasses import replace

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QDropEvent

from tests.ui.user import User
from wordladder_gui.engine import Budget, Rules
from wordladder_gui.engine.ladder.reading.pasted import read_pasted
from wordladder_gui.engine.maker.printout import solved_printout
from wordladder_gui.engine.maker.worksheet import Sheet
from wordladder_gui.printing.sheet import lay_out
from wordladder_gui.ui.board.view import CLUE_MIME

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


def test_clues_are_placed_by_number_by_dropping_or_by_a_word_that_fits(user):
    user.paste(JUMBLED)
    user.type("lame")
    user.type("4")
    data = QMimeData()
    data.setData(CLUE_MIME, b"2")
    at = user.tab.board.tile_rect(4, 0).center()
    user.tab.board.dropEvent(
        QDropEvent(
            at,
            Qt.DropAction.MoveAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
    )
    user.wait()
    assert beside(user) == [
        "",
        "Limping",
        "Green <b>citrus</b> fruit",
        "",
        "Rise and fall of the sea",
    ]
    user.press("Ctrl+Z")
    assert beside(user)[4] == "" and "2 left" in user.sees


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
    user.click("Show an answer")
    assert user.board == "lamp lame lime time tide" and beside(user)[1] == "Limping"
    assert user.tab.answers.list.isVisible() and user.tab.answers.model.rowCount() > 5
    user.paste("COLD\n____ A thing\n____ A thing\n____ A thing\nWARM")
    user.click("Show an answer")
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
