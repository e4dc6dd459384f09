"""Whatever is shown, printed, hinted or forecast is true, and fit for a family paper."""

import pytest
from PySide6.QtGui import QAction

from tests.ui.worksheets.test_printing import text_on
from wordladder_gui.engine import Rules, check
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog

from .conftest import chop, chop_board, close, print_dialog

FILLED_IN = "With the answer filled in"


@pytest.fixture
def wrong(user):
    user.paste("cold ???? ???? ???? warm")
    user.type("cordcardcart")
    return user


def test_a_wrong_board_is_not_printed_as_the_answer(wrong):
    printout = print_dialog(wrong, FILLED_IN).pictured()
    assert " ".join(map(str, printout.written)) == "cold cord card ward warm"


def test_a_wrong_board_is_not_a_worksheets_key(wrong, british):
    next(a for a in wrong.window.findChildren(QAction) if "to a works" in a.text()).trigger()
    wrong.wait()
    (printout,) = wrong.window.findChild(WorksheetDialog).sheet.printouts
    assert not check(british, printout.answer)


def test_a_wrong_board_is_not_made_the_hidden_answer(wrong):
    wrong.press("Ctrl+K")
    assert "not a true ladder" in wrong.sees and wrong.board == "cold cord card cart warm"


def test_a_full_grid_with_no_answer_is_not_presented(user):
    user.paste("cat ??? dog")
    user.type("xxx")
    user.press("F11")
    assert "There is no ladder to present" in user.sees and not user.window.findChild(Presenter)


def test_go_print_and_hints_agree_on_a_fit_ladder(user):
    user.enter("sirs", "ergo", "Ctrl+B")
    assert "Par 8" in user.sees
    printed = " ".join((dialog := print_dialog(user, FILLED_IN)).pictured().answer)
    close(user, dialog)
    user.press("Ctrl+Return")
    shown = user.board
    user.press("Ctrl+B", *["Ctrl+I"] * 40)
    assert user.board == printed == shown and "bras" not in printed


@pytest.mark.parametrize(
    ("ends", "typed"), [("horn pipe", "wornworewirewipe"), ("fast food", "lastlostlootfoot")]
)
def test_a_win_points_to_no_ladder_that_would_not_be_shown(user, ends, typed):
    user.enter(*ends.split(), "Ctrl+B")
    user.type(typed)
    assert "Solved" in user.sees and "in 4 steps" not in user.sees


@pytest.mark.parametrize(
    ("ends", "first", "last"), [("back hand", "hack", "hank"), ("hot tub", "tot", "tut")]
)
def test_the_forecast_is_what_the_win_then_says(user, ends, first, last):
    user.enter(*ends.split(), "Ctrl+B")
    user.type(first)
    assert "from here, at par" in user.sees and "long way" not in user.sees
    user.type(last)
    assert "Solved at par" in user.sees


def test_a_hidden_answer_that_the_rules_now_forbid_is_not_the_key(user):
    user.enter("cold", "card")
    user.press("Ctrl+K")
    user.tab.bar.rules_chosen.emit(Rules(avoid="cord"))
    user.wait()
    dialog = print_dialog(user)
    assert "no answer to print" in dialog.message.text.text() and not dialog.pictured().answer


def test_an_answer_that_rests_on_the_matcher_is_called_probable_everywhere(user):
    user.paste("COLD\n____ Thick string\n____ Birthday greeting\n____ Hospital room\nWARM")
    user.press("Ctrl+I")
    assert "probably" in user.sees.lower()
    dialog = print_dialog(user, FILLED_IN)
    assert "probable answer" in text_on(dialog.preview.pages[0])
    close(user, dialog)
    user.press("Ctrl+Return")
    assert "probable answer" in user.sees


@pytest.mark.parametrize("word", ["clasps", "scolds", "shouts"])
def test_chop_hints_keep_to_fit_words(user, british, word):
    chop(user, word)
    user.press(*["Ctrl+I"] * 24)
    chain = chop_board(user)
    assert len(chain) == len(word) and not any(british.facts(w)["double"] for w in chain[1:])


def test_a_win_counts_every_ladder_of_its_length(user):
    user.enter("head", "tail", "Ctrl+B")
    user.type("healtealtelltall")
    assert "8 ladders in this word list reach TAIL in 5 steps" in user.sees


def test_a_grid_with_no_fit_answer_says_so_on_screen_and_before_printing(user):
    user.paste("horn ???? pork")
    dialog = print_dialog(user)
    assert "family paper would avoid" in dialog.message.text.text()
    close(user, dialog)
    user.press("Ctrl+Return")
    assert "No answer avoids" in user.sees
