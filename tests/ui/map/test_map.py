from itertools import combinations, pairwise, product
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QHelpEvent, QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu, QToolTip

from wordladder_gui.engine import Budget, Puzzle, solve
from wordladder_gui.engine.chop import chop_map, chop_tree
from wordladder_gui.engine.ladder.answer_map import LADDER_LIMITS, ladder_map
from wordladder_gui.engine.maps.folding import fold
from wordladder_gui.engine.maps.layout import lay_out
from wordladder_gui.engine.maps.word_map import WordMap
from wordladder_gui.ui.map import MapPanel
from wordladder_gui.ui.map.placing import MORE
from wordladder_gui.ui.widgets.theme import LIGHT

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton


def map_of(*paths, **more):
    layers = tuple(tuple(dict.fromkeys(layer)) for layer in zip(*paths, strict=True))
    links = {(depth, *pair) for path in paths for depth, pair in enumerate(pairwise(path))}
    return WordMap(layers, frozenset(links), **more)


BEST = ("cold", "cord", "card", "ward", "warm")
OTHER = ("cold", "wold", "word", "worm", "warm")
COLD_WARM = map_of(BEST, OTHER, less_familiar=frozenset({"wold"}))
TALL = tuple(f"word{'abcdefgh'[n // 8]}{'abcdefgh'[n % 8]}" for n in range(53))


@pytest.fixture
def panel(qtbot, workspace):
    workspace.has_motion.set(False)
    shown = MapPanel(workspace, "A caption")
    qtbot.addWidget(shown)
    shown.resize(450, 480)
    shown.show()
    with qtbot.waitActive(shown):
        shown.activateWindow()
    shown.show_map(lay_out(COLD_WARM), {"wold": "n. <b>open</b> country"})
    shown.chosen = []
    shown.view.word_chosen.connect(lambda *place: shown.chosen.append(place))
    return shown


def in_view(panel, layer, word):
    box = panel.view.mapFromScene(panel.view.drawing.boxes[layer, word]).boundingRect()
    return panel.view.viewport().rect().contains(box)


@pytest.mark.parametrize(
    ("name", "words", "fits"),
    [
        ("british", "cold warm", True),
        ("british", "black white", True),
        ("enable", "effaces cabaret", False),
        ("british", "planet", True),
        ("british", "startling", True),
        ("enable", "plaisters", True),
    ],
)
def test_maps_open_readable(request, panel, british, name, words, fits):
    lexicon = british if name == "british" else request.getfixturevalue("reference")(name)
    if " " in words:
        word_map, _ = ladder_map(lexicon, solve(lexicon, Puzzle(*words.split())), Budget())
        word_map = fold(word_map, (), LADDER_LIMITS)
    else:
        word_map = chop_map(chop_tree(lexicon, words))
        panel.resize(756, 510)
    panel.show_map(word_map, {})
    QApplication.processEvents()
    boxes = panel.view.drawing.boxes
    assert len(boxes) == sum(map(len, word_map.layers)) + sum(map(bool, word_map.folded))
    assert not any(a.intersects(b) for a, b in combinations(boxes.values(), 2))
    assert panel.view.zoom >= 0.8
    assert in_view(panel, 0, words.split()[0])
    assert all(in_view(panel, *place) for place in boxes) == fits
    assert panel.view.horizontalScrollBar().maximum() == 0


def test_a_map_is_squeezed_a_little_to_open_whole_in_the_smallest_window(window, settle):
    window.resize(1024, 616)
    window.workspace.solve_requested.emit(Puzzle("black", "white"))
    settle(window.workspace)
    answers = window.ladder_tab.answers
    answers.views.setCurrentIndex(1)
    settle(window.workspace)
    QApplication.processEvents()
    boxes = answers.map.view.drawing.boxes
    assert answers.map.isVisible() and answers.map.view.zoom >= 0.7
    assert all(in_view(answers.map, *place) for place in boxes)
    assert not any(a.intersects(b) for a, b in combinations(boxes.values(), 2))


def test_a_wide_map_needs_no_sideways_scrolling(panel):
    paths = [("top", f"a{n}", f"b{n}", "end") for n in range(149)]
    panel.show_map(fold(map_of(*paths, left_out="Some are left out."), paths[0], LADDER_LIMITS), {})
    panel.view.highlight(paths[0])
    assert in_view(panel, 0, "top") and panel.view.horizontalScrollBar().maximum() == 0
    assert not any(a.intersects(b) for a, b in combinations(panel.view.drawing.boxes.values(), 2))
    assert in_view(panel, 1, MORE) and panel.caption.text() == "A caption Some are left out."


def test_a_wide_ladder_map_opens_ten_at_a_time_and_draws_any_ladder_shown(user, monkeypatch):
    # Each order of changing the six letters is a ladder, and the middle layer has 20 words.
    user.use_list(monkeypatch, list(map("".join, product("ab", repeat=6))))
    user.enter("aaaaaa", "bbbbbb")
    answers = user.tab.answers
    panel, view = answers.map, answers.map.view
    folded = view.drawing.word_map.folded[3]
    assert folded + len(view.drawing.word_map.layers[3]) == 20 and folded > 10
    QTest.mouseClick(view.viewport(), LEFT, pos=panel.position_of(3, MORE))
    user.wait()
    assert view.drawing.word_map.folded[3] == folded - 10
    user.click("Fold")
    assert view.drawing.word_map.folded[3] == folded
    for _ in range(30):
        answers.step(1)
        user.wait()
        assert view.path == answers.shown and set(enumerate(view.path)) <= view.drawing.boxes.keys()


def test_a_click_tells_apart_one_word_in_two_layers(qtbot, panel):
    panel.show_map(lay_out(map_of(("cat", "cot", "cut", "but"), ("cat", "cut", "hut", "but"))), {})
    for layer in 1, 2:
        qtbot.mouseClick(panel.view.viewport(), LEFT, pos=panel.position_of(layer, "cut"))
    qtbot.mouseClick(panel.view.viewport(), LEFT, pos=QPoint(2, 2))
    assert panel.chosen == [(1, "cut"), (2, "cut")]


def test_only_the_path_is_filled(panel):
    panel.view.highlight(OTHER[:3])
    picture = panel.view.viewport().grab().toImage()
    filled = {
        word
        for layer, word in panel.view.drawing.boxes
        if picture.pixelColor(panel.position_of(layer, word) - QPoint(0, 9)) == QColor(LIGHT.accent)
    }
    assert filled == set(OTHER[:3])


def test_the_keyboard_moves_chooses_and_hears_the_meaning(qtbot, panel):
    panel.view.setFocus()
    panel.view.highlight(BEST)
    for key in Key.Key_Home, Key.Key_Down, Key.Key_Space, Key.Key_Right:
        qtbot.keyClick(panel.view, key)
    assert panel.caption.isVisible()
    assert panel.caption.text() == "WOLD (less familiar): n. <b>open</b> country"
    for key in Key.Key_Down, Key.Key_Return, Key.Key_End, Key.Key_Down, Key.Key_Return:
        qtbot.keyClick(panel.view, key)
    assert panel.chosen == [(1, "cord"), (2, "word"), (4, "warm")]


def test_hovering_shows_the_meaning_as_text(panel):
    point, viewport = panel.position_of(1, "wold"), panel.view.viewport()
    QApplication.sendEvent(
        viewport, QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
    )
    assert "&lt;b&gt;open" in QToolTip.text()
    QToolTip.hideText()


@pytest.mark.parametrize(("reason", "word"), [("Mouse", "WOLD"), ("Keyboard", "COLD")])
def test_a_word_has_its_menu(panel, reason, word):
    point = panel.position_of(1, "wold")
    event = QContextMenuEvent(QContextMenuEvent.Reason[reason], point, point)
    QApplication.sendEvent(panel.view.viewport() if reason == "Mouse" else panel.view, event)
    menu = panel.findChild(QMenu)
    assert f"Chop {word}" in [action.text() for action in menu.actions()]
    menu.close()


def test_a_tall_map_follows_the_path_pans_and_fits(qtbot, panel):
    panel.show_map(lay_out(map_of(TALL)), {})
    panel.view.highlight(TALL)
    assert in_view(panel, 0, TALL[0])
    panel.view.highlight(TALL, (29, TALL[29]))
    assert in_view(panel, 29, TALL[29])
    start, viewport = panel.position_of(27, TALL[27]), panel.view.viewport()
    qtbot.mousePress(viewport, LEFT, pos=start)
    qtbot.mouseMove(viewport, start - QPoint(0, 60))
    qtbot.mouseRelease(viewport, LEFT, pos=start - QPoint(0, 60))
    assert panel.position_of(27, TALL[27]) == start - QPoint(0, 60)
    assert panel.chosen == []
    qtbot.keyClick(panel.view, Key.Key_0)
    assert all(in_view(panel, *place) for place in enumerate(TALL))
    qtbot.keyClick(panel.view, Key.Key_0)
    assert panel.view.zoom == panel.view.drawing.scale > 0.8


def test_the_wheel_zooms_about_the_pointer(panel):
    panel.view.zoom_by(1.8 / panel.view.zoom)
    point = QPointF(panel.position_of(2, "word"))
    turn = QPoint(), QPoint(0, 120), Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier
    wheel = QWheelEvent(point, point, *turn, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(panel.view.viewport(), wheel)
    assert panel.view.zoom == pytest.approx(1.8 * 1.25)
    assert (QPointF(panel.position_of(2, "word")) - point).manhattanLength() <= 3


def test_saving(panel, workspace, settle, tmp_path):
    def save(path):
        panel.save_as()
        picker = panel.findChildren(QFileDialog)[-1]
        picker.fileSelected.emit(str(path))
        picker.reject()
        settle(workspace)

    troubles = []
    workspace.setback.connect(troubles.append)
    panel.view.highlight(BEST)
    save(tmp_path / "map.SVG")
    texts = ElementTree.parse(tmp_path / "map.SVG").iter("{http://www.w3.org/2000/svg}text")
    assert sorted(text.text.lower() for text in texts) == sorted({*BEST, *OTHER})
    save(tmp_path / "map.png")
    image = QImage(str(tmp_path / "map.png"))
    middle = {image.pixelColor(image.width() // 2, y).name() for y in range(image.height())}
    assert {LIGHT.accent, LIGHT.card} <= middle
    for path in tmp_path / "map.gif", tmp_path / "missing" / "map.png":
        save(path)
        assert not path.exists() and str(path) in troubles[-1]


def test_a_name_with_no_ending_is_asked_about_as_it_will_be_saved(panel, tmp_path):
    panel.save_as()
    dialog = panel.findChild(QFileDialog)
    dialog.filterSelected.emit("")  # as GTK's dialog does
    assert dialog.selectedFiles()[0].endswith("cold-map.png")
    dialog.reject()


def test_save_as_adds_the_chosen_formats_ending(qtbot, panel, workspace, tmp_path):
    panel.save_as()
    dialog = panel.findChild(QFileDialog)
    dialog.setDirectory(str(tmp_path))
    dialog.filterSelected.emit("SVG drawing (*.svg)")
    with qtbot.waitSignal(workspace.status):
        dialog.accept()
    assert b"<svg" in (tmp_path / "cold-map.svg").read_bytes()


def test_an_empty_map_ignores_everything(qtbot, panel, tmp_path):
    panel.show_map(None, {})
    panel.view.highlight(BEST)
    qtbot.keyClick(panel.view, Key.Key_Return)
    qtbot.mouseClick(panel.view.viewport(), LEFT)
    assert panel.chosen == [] and not any(control.isEnabled() for control in panel.controls)
    panel.save_as()
    assert panel.findChild(QFileDialog) is None
