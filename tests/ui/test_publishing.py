import io

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QPageSize
from PySide6.QtTest import QTest

from wordladder_gui.engine.words.phrases import counted
from wordladder_gui.printing.output import as_pdf
from wordladder_gui.printing.sheet import PAPERS
from wordladder_gui.ui.how_it_works.window import show_how_it_works
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.worksheets.screen_dialog import ScreenDialog


def presenter_for(user):
    user.press("F11")
    return user.window.findChild(Presenter)


def keys(presenter, *names):
    for name in names:
        QTest.keyClick(presenter, Qt.Key[f"Key_{name}"])
    return " ".join(
        "".join(letter or "?" for letter, _ in row.tiles) for row in presenter.board.rows
    )


def test_a_ladder_is_revealed_by_word_by_letter_and_on_its_map(user):
    user.enter("cat", "dog", "Ctrl+B")
    presenter = presenter_for(user)
    assert keys(presenter) == "cat ??? ??? dog" and user.tab.play.score.status == "open"
    assert keys(presenter, "Space", "Enter", "Backspace") == "cat cot ??? dog"
    assert keys(presenter, "Tab", "Space", "Space") == "cat c?t ??? dog"
    keys(presenter, "Tab", "Space")
    assert presenter.maps["Map"].isVisible() and presenter.maps["Map"].shown == 2
    keys(presenter, "Escape")
    assert user.tab.play.score.status == "shown"


def test_a_chain_is_revealed_a_chop_at_a_time(user):
    user.window.workspace.chop_requested.emit("planet")
    user.wait()
    chain, presenter = user.window.chop_tab.explorer.chain, presenter_for(user)
    assert presenter.maps["Map"].isVisible()
    assert keys(presenter, "Tab", "Space") == f"planet {chain[1]} ???? ??? ?? ?"
    assert [*presenter.maps] == ["Tree", "Map"]
    presenter.reject()


def test_how_it_works_steps_both_ways(user):
    window = show_how_it_works(user.window.workspace, user.window, None)
    user.wait()
    window.toggle_presenting()
    seen = []
    for key in "Space", "Space", "Backspace", "Space":
        QTest.keyClick(window, Qt.Key[f"Key_{key}"])
        user.wait()
        seen.append(window.player.moment)
    assert seen[:2] == seen[2:] and seen[0] != seen[1] and not window.play_button.isVisible()
    window.close()


def test_the_chop_tab_prints_its_map_its_chains_or_a_blank_tree(user):
    user.enter("cold", "warm")
    user.window.workspace.chop_requested.emit("planet")
    user.wait()
    user.press("Ctrl+P")
    dialog, printed = user.window.findChild(ScreenDialog), []
    for form in range(3):
        dialog.what.setCurrentIndex(form)
        user.wait()
        pdf = as_pdf(dialog.proof.pages, QPageSize(PAPERS["a4"]), "")
        printed.append([page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages])
    (poster,), (chains,), (blank, answers) = printed
    count = user.window.chop_tab.explorer.answer.tree.count
    assert "PANT" in poster and "COLD" not in poster and chains.count("PLANET") == count + 1
    assert "PANT" not in blank and "PANT" in answers
    dialog.reject()


def test_a_word_is_found_by_typing(user):
    user.window.workspace.chop_requested.emit("planet")
    user.wait()
    explorer = user.window.chop_tab.explorer
    explorer.tree.setFocus()
    for letter in "pant":
        user.type(letter)
    assert explorer.selected == ("planet", "plant", "pant")


def test_everyday_words_only_counts_again(user, british):
    user.window.workspace.chop_requested.emit("startling")
    user.wait()
    tab = user.window.chop_tab
    plain = [each for each in tab.explorer.answer.tree if all(map(british.is_everyday, each[1:-1]))]
    tab.everyday.toggle()
    user.wait()
    assert f"{counted(len(plain), 'chain')} from STARTLING" in user.sees


@pytest.mark.parametrize("view", ["Map", "Tree", "Chains"])
def test_each_view_of_a_chop_is_printed_and_presented_as_it_is_on_show(user, view):
    user.window.workspace.chop_requested.emit("plant")
    user.wait()
    explorer = user.window.chop_tab.explorer
    explorer.pages.setCurrentIndex(["Map", "Tree", "Chains"].index(view))
    user.press("Ctrl+P")
    dialog = user.window.findChild(ScreenDialog)
    assert dialog.what.currentText().startswith(f"The {view.lower()}")
    pdf = as_pdf(dialog.proof.pages, QPageSize(PAPERS["a4"]), "")
    text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text().split()
    assert ("PLANET" in text) == (view == "Map") and (text.count("AN") > 1) == (view != "Map")
    dialog.reject()
    user.window.activateWindow()
    user.wait()
    presenter = presenter_for(user)
    if explorer.panel:
        assert presenter.maps[view].isVisible()
        assert presenter.maps[view].picture.drawing.word_map == explorer.panel.view.drawing.word_map
    else:
        assert keys(presenter, "End") == " ".join(explorer.chain)
    presenter.reject()


def test_a_word_with_no_chain_presents_its_map(user, monkeypatch):
    user.use_list(monkeypatch, ["brace", "race", "braced"])
    user.window.workspace.chop_requested.emit("brace")
    user.wait()
    presenter = presenter_for(user)
    keys(presenter, "Space", "Space")
    assert presenter.maps["Map"].isVisible() and presenter.maps["Map"].shown == 2
    presenter.reject()
