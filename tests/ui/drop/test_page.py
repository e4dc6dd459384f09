import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.engine.games.drop.test_game import ANSWER, BRACER, COLUMN_A, PUZZLE
from tests.ui.in_play.conftest import close, print_dialog
from wordladder_gui.engine import Budget
from wordladder_gui.engine.games.keys import Cursor
from wordladder_gui.engine.sheets.printout import solved_printout
from wordladder_gui.engine.sheets.worksheet import Options, OurClues, Sheet
from wordladder_gui.library.codec import decode, encode
from wordladder_gui.printing.marks import Box, Text
from wordladder_gui.printing.sheet import lay_out
from wordladder_gui.ui.drop.copying import CopyDialog
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.shell.commands import Command


def form(user):
    user.wait()
    return next(each for each in user.window.findChildren(CopyDialog) if each.isVisible())


def accept(user, dialog):
    dialog.accept()
    user.wait()
    user.window.activateWindow()
    user.wait()


@pytest.fixture
def page(user):
    user.window.workspace.play(PUZZLE)
    user.wait()
    return user.window.page


def test_a_paste_on_the_ladder_tab_is_solved_by_typing(user):
    user.paste(BRACER)
    accept(user, form(user))
    user.type("".join(ANSWER))
    assert "Solved!" in user.sees and "The columns read TIME and SLOT." in user.sees


@pytest.mark.parametrize(
    ("text", "lengths", "cause"),
    [
        ("One; Two; Three\n" * 16, "6, 5, 4", "at most 15 rows"),
        ("One; Two; Three\nFour; Five", "6, 5, 4", "ine 2"),
        ("One; Two; Three", "6, 4, 3", "by one"),
    ],
)
def test_a_refusal_names_its_cause_and_the_text_stays(user, text, lengths, cause):
    user.window.menus.actions[Command.COPY_IN_DROP].trigger()
    dialog = form(user)
    dialog.text.setPlainText(text)
    dialog.lengths.setText(lengths)
    dialog.accept()
    user.wait()
    assert dialog.isVisible() and cause in dialog.news.text.text()
    close(user, dialog)
    user.window.menus.actions[Command.COPY_IN_DROP].trigger()
    assert form(user).text.toPlainText() == text


def test_a_click_in_a_column_takes_a_guess_and_undo_takes_it_back(user, page):
    at = page.board.tile_rect(Cursor(COLUMN_A, 0)).center().toPoint()
    QTest.mouseClick(page.board.viewport(), Qt.MouseButton.LeftButton, pos=at)
    user.type("time")
    user.type("castle")
    user.press("Ctrl+Z")
    assert page.board.attempt.guesses[::COLUMN_A] == ("??????", "time")


def test_the_answer_asks_first_counts_as_a_look_and_keeps_the_guesses(user, page):
    user.type("planet")
    user.click("Show the answer")
    assert page.play.score.status == "open" and page.board.attempt.words[0] == "planet"
    user.click("Show it")
    assert page.board.attempt.words == ANSWER and "probable" in user.sees
    user.press("Esc")
    assert page.play.score.status == "shown" and page.board.attempt.words[0] == "planet"


def test_a_ladder_puts_it_away_and_the_notice_leads_back(user, page):
    user.type("castle")
    user.enter("cold", "warm", "Ctrl+B")
    assert user.window.page is user.tab
    user.press("Ctrl+J")
    user.type("fortress")
    user.press("Return")
    assert user.window.page is page and page.board.attempt.words[0] == "castle"


def test_it_is_on_screen_again_after_a_restart(user, page, open_window):
    user.type("castlesc")
    user.window.close()
    assert open_window().page.board.attempt.guesses[:2] == ("castle", "sc???")


def test_correcting_a_clue_keeps_the_words_and_other_clues_keep_the_old_puzzle(user, page):
    user.type("castle")
    for text, first, count in (BRACER.replace("Fortress", "Keep"), "castle", 1), ("a; b; c", "", 2):
        user.press("F2")
        form(user).text.setPlainText(text)
        accept(user, form(user))
        assert page.board.attempt.words[0] == first
        assert len([*user.window.workspace.library.records()]) == count


def test_cancelled_changes_to_the_clues_can_be_had_back(user, page):
    user.press("F2")
    close(user, form(user))
    assert "Go back to them" not in user.buttons()
    user.press("F2")
    form(user).text.appendPlainText("A row; half typed")
    typed = form(user).text.toPlainText()
    close(user, form(user))
    assert page.play.attempt.puzzle == PUZZLE
    user.click("Go back to them")
    assert form(user).text.toPlainText() == typed


def test_the_line_at_fault_is_marked_until_it_is_mended(user):
    def marked(text):
        dialog.text.setPlainText(text)
        user.wait()
        return [each.cursor.block().text() for each in dialog.text.extraSelections()]

    user.window.menus.actions[Command.COPY_IN_DROP].trigger()
    dialog, text = form(user), "Bracer\n\n1. Keep; Fish plate; Shoe string\n2. Sign; Cant"
    assert marked(text) == ["2. Sign; Cant"]
    assert marked(f"{text}; Snag") == []


def test_a_printed_page_has_its_heading_once(user):
    user.paste("Keep; Fish plate; Shoe string\nSign; Cant; Snag")
    accept(user, form(user))
    user.type("c")
    dialog = print_dialog(user, "With my guesses")
    titles = dialog.title.text(), dialog.pictured().heading
    assert titles == ("Drop puzzle", "Drop puzzle 6-5-4")
    close(user, dialog)


def test_wrong_lengths_are_mended_in_their_own_box(user, page):
    user.press("F2")
    dialog = form(user)
    dialog.lengths.selectAll()
    QTest.keyClicks(dialog.lengths, "5,4,3")
    accept(user, dialog)
    (record,) = user.window.workspace.library.records()
    assert record.attempt.puzzle.lengths == page.play.attempt.puzzle.lengths == (5, 4, 3)


def test_pasted_words_are_guesses(user, page):
    user.paste("CASTLE, SCALE, LACE")
    assert page.board.attempt.words[:3] == ANSWER[:3]


def test_it_prints_with_the_guesses_and_presents(user, page):
    user.type("castlescale")
    dialog = print_dialog(user, "With my guesses")
    marks = marks_on(Sheet((dialog.pictured(),), options=Options(answers=False)))
    assert "".join(mark.letter for mark in marks if isinstance(mark, Box)) == "TCASTLESCALE"
    close(user, dialog)
    user.press("F11")
    user.window.findChild(Presenter).go_to(999)
    assert page.play.score.status == "shown"


def marks_on(sheet):
    return [mark for each in lay_out(sheet) for *_, strip in each.strips for mark in strip.marks]


def test_a_stored_worksheet_has_every_clue_and_a_key_row_by_row(british, qapp):
    options = Options(clues=OurClues.JUMBLED, first_word_only=True, from_bottom=True)
    sheet = Sheet((solved_printout(british, PUZZLE, Budget()),) * 2, options=options)
    marks = marks_on(decode(Sheet, encode(sheet)).ready(british))
    text = " ".join(" ".join(mark.text for mark in marks if isinstance(mark, Text)).split())
    assert all(clue in text for row in PUZZLE.clues for clue in row)
    assert "CASTLE → SCALE → LACE SIGNAL →" in text and "TIME and SLOT" in text
    assert not any(mark.letter for mark in marks if isinstance(mark, Box))
