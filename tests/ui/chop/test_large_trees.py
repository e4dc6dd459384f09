"""STARTLING with rearranging has some 46,000 chains, and every view of it must stay readable."""

import io

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPageSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from wordladder_gui.printing.output import as_pdf
from wordladder_gui.printing.sheet import PAPERS
from wordladder_gui.ui.map.placing import MORE
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.worksheets.screen_dialog import ScreenDialog


@pytest.fixture
def explorer(user):
    user.window.resize(1100, 720)
    user.window.workspace.has_motion.set(False)
    user.window.workspace.chop_requested.emit("startling")
    user.window.chop_tab.rearrange.set(True)
    user.wait()
    return user.window.chop_tab.explorer


def in_sight(view, *places):
    boxes = (view.mapFromScene(view.drawing.boxes[place]).boundingRect() for place in places)
    return all(map(view.viewport().rect().contains, boxes))


def click(user, panel, *place):
    QTest.mouseClick(
        panel.view.viewport(), Qt.MouseButton.LeftButton, pos=panel.position_of(*place)
    )
    user.wait()


def show_tree(user, explorer):
    explorer.pages.setCurrentIndex(1)
    user.wait()
    return explorer.branches.view


def printed(user):
    user.press("Ctrl+P")
    dialog = user.window.findChild(ScreenDialog)
    pdf = as_pdf(dialog.proof.pages, QPageSize(PAPERS["a4"]), "")
    dialog.reject()
    user.window.activateWindow()
    user.wait()
    return [page.extract_text().replace("\t", " ") for page in PdfReader(io.BytesIO(pdf)).pages]


def test_the_tree_opens_within_the_width_and_unfolds_on_request(user, explorer):
    view = show_tree(user, explorer)
    opening = view.drawing.word_map
    assert in_sight(view, *view.drawing.boxes) and view.zoom >= 0.8
    click(user, explorer.branches, *next(at for at in view.drawing.boxes if at[1] == MORE))
    assert not any(view.drawing.word_map.folded)
    user.click("Fold")
    assert view.drawing.word_map == opening


@pytest.mark.parametrize("is_expanded", [False, True])
def test_the_tree_keeps_a_found_chain_in_sight(user, explorer, is_expanded):
    view = show_tree(user, explorer)
    user.press(*["Ctrl+E"] * is_expanded, "Ctrl+F")
    for letter in "tarn":
        user.type(letter)
    assert explorer.selected[-1] == "tarn" and len(view.path) == 9
    assert in_sight(view, *enumerate(view.path))
    opened = {name for name, is_open in view.drawing.word_map.forks.items() if is_open}
    assert opened > set(view.path[:-1]) if is_expanded else opened == set(view.path[:-1])


def test_a_branch_that_is_opened_takes_the_selection_and_stays_in_sight(user, explorer):
    view = show_tree(user, explorer)
    for depth in 2, 3:
        closed = (
            at for at in view.drawing.boxes if view.drawing.word_map.forks.get(at[1]) is False
        )
        place = next(at for at in closed if at[0] == depth and in_sight(view, at))
        knob = view.mapFromScene(view.drawing.knob(view.drawing.boxes[place]))
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=knob)
        user.wait()
        assert view.path[depth] == place[1] and view.drawing.word_map.forks[place[1]]
        assert in_sight(view, *enumerate(view.path[: depth + 2]))


def test_the_tree_speaks_of_a_plus_only_when_it_has_one(user, explorer):
    show_tree(user, explorer)
    assert "Click +" in user.sees
    user.window.workspace.chop_requested.emit("an")
    user.wait()
    assert "Click +" not in user.sees


def test_an_expanded_tree_is_printed_saved_and_presented_readably(user, explorer, tmp_path):
    view = show_tree(user, explorer)
    user.press("Ctrl+E")
    (poster,) = printed(user)
    assert f"{explorer.answer.tree.count:,} chains" in poster and "with rearranging" in poster
    assert {*map(str.upper, explorer.chain), "more"} <= {*poster.split()}
    assert len(poster.split()) < 120
    explorer.save_as()
    picker = explorer.findChild(QFileDialog)
    picker.fileSelected.emit(str(tmp_path / "tree.png"))
    picker.reject()
    user.wait()
    image = QImage(str(tmp_path / "tree.png"))
    assert 0 < image.width() < 3 * image.height()
    user.window.activateWindow()
    user.wait()
    user.press("F11")
    presenter = user.window.findChild(Presenter)
    picture = presenter.maps["Tree"].picture
    assert picture.drawing.word_map.has_path(view.path) and picture.width < 1400
    assert presenter.title.text() == "Chop STARTLING, with rearranging"
    presenter.reject()


def test_the_options_are_named_and_each_printed_chain_has_one_line(user, explorer):
    user.window.chop_tab.any_letter.set(True)
    explorer.pages.setCurrentIndex(2)
    user.wait()
    assert "with rearranging, ending on any letter" in user.sees
    pages = printed(user)
    assert f"best 1,000 of {explorer.answer.tree.count:,} chains" in pages[0] and len(pages) < 30
    arrows = [line.count("→") for page in pages for line in page.splitlines() if "→" in line]
    assert arrows == [8] * 1000


def test_an_opened_map_keeps_its_button_and_selection_in_sight(user, explorer):
    view = explorer.map.view
    centre = view.drawing.centre
    selected = centre + 3, explorer.chain[3]
    click(user, explorer.map, *selected)
    assert min(view.drawing.strengths) == 1
    for depth in 3, 5, 5, 4:
        click(user, explorer.map, centre + depth, MORE)
        assert in_sight(view, selected, (centre + depth, MORE))
        assert view.horizontalScrollBar().maximum() == 0 and view.zoom >= 0.8
    assert min(view.drawing.strengths) < 0.6
