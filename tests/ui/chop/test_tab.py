import json
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.engine.chop.lists import BILLIONS, LONG_WORD, PLANET, PLANET_WORDS
from wordladder_gui.cli import run
from wordladder_gui.engine import Budget, Lexicon
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.playing.days import fresh_daily
from wordladder_gui.printing.pictures import as_svg
from wordladder_gui.ui.chop.tab import ChopTab
from wordladder_gui.ui.chop.tree_view import ROW_BUDGET
from wordladder_gui.ui.map.drawing import Marks
from wordladder_gui.ui.map.export import MapPicture
from wordladder_gui.ui.map.placing import MORE

Key, LEFT = Qt.Key, Qt.MouseButton.LeftButton
# PLAN can lose its L to leave PAN, or its N to leave PLA, which goes nowhere.
WITH_DEAD_ENDS = ["plan", "pan", "pla", "an", "a", "brace", "race", "brae", "ace", "by"]


class User:
    def __init__(self, qtbot, workspace, settle):
        self.qtbot, self.workspace = qtbot, workspace
        self.wait = lambda: settle(workspace)
        self.open_tab()

    def open_tab(self):
        self.tab = ChopTab(self.workspace)
        self.explorer, self.tree = self.tab.explorer, self.tab.explorer.tree
        self.qtbot.addWidget(self.tab)
        self.tab.resize(1024, 540)
        self.tab.show()
        self.wait()

    def use_list(self, words):
        self.workspace.lexicon = Lexicon.from_words(words)
        self.workspace.lexicon_changed.emit()
        self.wait()

    def enter(self, word):
        self.tab.field.setText(word)
        self.qtbot.keyClick(self.tab.field, Key.Key_Return)
        self.wait()

    def press(self, control):
        self.qtbot.mouseClick(control, LEFT, pos=QPoint(8, control.height() // 2))
        self.wait()

    def do(self, act):
        act()
        self.wait()

    def click_row(self, view, index):
        view.scrollTo(index)
        self.qtbot.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        self.wait()

    def click_map(self, word, *, twice=False):
        """Clicks a word, or the "+N more" of a (layer, MORE)."""
        panel = self.explorer.panel
        place = next(at for at in panel.view.drawing.boxes if word in (at, at[1]))
        panel.view.ensureVisible(panel.view.drawing.boxes[place])
        point = panel.position_of(*place)
        self.qtbot.mouseClick(panel.view.viewport(), LEFT, pos=point)
        if twice:
            self.qtbot.mouseDClick(panel.view.viewport(), LEFT, pos=point)
            self.qtbot.mouseRelease(panel.view.viewport(), LEFT, pos=point)
        self.wait()

    def show_view(self, name):
        self.explorer.pages.setCurrentIndex(["Map", "Tree", "Chains"].index(name))
        self.wait()

    @property
    def drawn(self):
        return {word for _, word in self.explorer.panel.view.drawing.boxes}

    @property
    def trail(self):
        return [link.text() for link in self.tab.trail.links]

    @property
    def title(self):
        return self.explorer.title.text()

    def rows(self):
        index, rows = self.tree.words.index(0, 0), []
        while index.isValid():
            rows.append(tuple(index.siblingAtColumn(column).data() for column in range(2)))
            index = self.tree.indexBelow(index)
        return rows

    def selection(self):
        """The tree's way to its selected row, and the chain, which all else must agree on."""
        (row,) = self.tree.selectionModel().selectedRows()
        (listed,) = self.explorer.chain_list.selectedIndexes()
        chain = self.explorer.map.view.path
        assert listed.data() == " › ".join(chain).upper()
        drawing = self.explorer.map.view.drawing
        assert set(enumerate(chain, drawing.centre)) <= drawing.boxes.keys()
        path = self.tree.words.path(row)
        assert chain[: len(path)] == path
        return path, chain


@pytest.fixture
def user(qtbot, workspace, settle, monkeypatch):
    """A small list has few chops to choose from, so there is no daily one to be asked about."""
    monkeypatch.setattr("wordladder_gui.playing.days.fresh_daily", lambda *_: None)
    return User(qtbot, workspace, settle)


@pytest.fixture
def planet(user):
    user.use_list(PLANET_WORDS)
    user.enter("planet")
    return user


def test_an_empty_tab_offers_examples_and_its_commands_are_harmless(user):
    tab = user.tab
    for command in tab.commands().values():
        command()
    assert tab.empty.isVisible()
    user.press(tab.empty.examples[0])
    assert user.title.endswith("chains from PLANET") and not tab.empty.isVisible()
    assert user.selection()[0] == ("planet",)
    assert tab.minimumSizeHint().width() <= 1024 and tab.minimumSizeHint().height() <= 540


def test_rows_show_the_chains_below(planet):
    assert planet.title == "40 chains from PLANET"
    planet.tab.explorer.collapse_all()
    assert planet.rows()[0] == ("PLANET", "40")
    assert sorted(planet.rows()[1:]) == [("PLANE", "12"), ("PLANT", "28")]
    planet.tab.explorer.tree.expandAll()
    assert sum(len(word) == 1 for word, _ in planet.rows()) == 40


def test_the_models_pass_the_model_tester(planet, qtmodeltester):
    qtmodeltester.check(planet.tree.words)
    qtmodeltester.check(planet.explorer.chain_list.chains)
    planet.use_list(WITH_DEAD_ENDS)
    planet.enter("plan")
    planet.do(planet.tab.dead_ends.toggle)
    planet.click_map("pla")
    planet.click_map("pan")
    assert planet.selection()[0] == ("plan", "pan")


def test_the_tree_and_list_follow_the_map(planet):
    planet.click_map("plane")
    planet.click_map("ane")
    planet.click_map("lane")
    assert planet.selection() == (PLANET[:3], PLANET)


def test_the_map_and_list_follow_the_tree(planet):
    planet.tab.explorer.tree.expandAll()
    planet.click_row(planet.tree, planet.tree.words.find(PLANET))
    assert planet.selection() == (PLANET, PLANET)
    planet.qtbot.keyClick(planet.tree, Key.Key_Up)
    assert planet.selection() == (PLANET[:-1], PLANET)


def test_the_tree_and_map_follow_the_list(planet):
    planet.explorer.pages.setCurrentIndex(2)
    chains = planet.explorer.chain_list
    assert chains.chains.rowCount() == 40
    planet.click_row(chains, chains.chains.index(39))
    assert planet.selection() == (chains.chains.chain(39),) * 2
    assert (
        planet.tree.viewport().rect().contains(planet.tree.visualRect(planet.tree.currentIndex()))
    )


def test_copy(planet):
    planet.click_map("lane")
    planet.show_view("Chains")
    planet.press(planet.explorer.copy_button)
    assert QGuiApplication.clipboard().text() == "PLANET › PLANE › LANE › ANE › AN › A"


def test_dead_ends_show_on_request(user):
    user.use_list(WITH_DEAD_ENDS)
    user.enter("plan")
    assert [row[0] for row in user.rows()] == ["PLAN", "PAN", "AN", "A"]
    user.do(user.tab.dead_ends.toggle)
    assert user.rows()[-1] == ("PLA", "dead end")
    user.click_map("pla")
    assert user.selection()[1] == ("plan", "pla")
    user.do(user.tab.dead_ends.toggle)
    assert user.selection()[1] == ("plan", "pan", "an", "a")


def test_with_no_chain_the_deepest_dead_end_is_selected_unasked(user):
    user.use_list(WITH_DEAD_ENDS)
    user.enter("brace")
    assert user.title == "No chain from BRACE"
    assert "no further than ACE" in user.explorer.banner.text.text()
    assert user.selection()[0] == ("brace", "race", "ace")
    assert ("BRAE", "dead end") in user.rows()
    user.enter("plan")
    assert not user.tab.dead_ends.is_on and not user.explorer.banner.isVisible()


def test_end_on_any_letter(user):
    user.enter("by")
    assert user.title == "No chain from BY"
    user.do(user.tab.any_letter.toggle)
    assert user.title == "2 chains from BY"


@pytest.mark.parametrize(("typed", "cause"), [("", "Type a word"), ("PL4NET", "digit")])
def test_bad_input_is_explained_and_stays(planet, typed, cause):
    planet.enter(typed)
    assert planet.tab.error.isVisible() and cause in planet.tab.error.text()
    assert planet.tab.field.text() == typed
    planet.qtbot.keyClicks(planet.tab.field, "a")
    assert not planet.tab.error.isVisible()


def test_a_slip_is_put_right_with_one_click(user):
    user.enter("plannet")
    assert "not in this word list" in user.explorer.banner.text.text()
    user.press(user.explorer.suggestion)
    assert user.title.endswith("from PLANET") and user.tab.field.text() == "PLANET"


def test_the_whole_grow_tree_rises_and_can_be_wandered_and_played(user, monkeypatch):
    user.use_list(["at", "an", "pat", "pant"])
    user.enter("a")
    user.press(user.explorer.turn_button)
    assert user.selection()[1] == ("a", "at", "pat", "pant")
    assert user.rows()[:3] == [("A", "2"), ("AT", "1"), ("PAT", "1")]
    assert user.explorer.map.position_of(1, "at").y() < user.explorer.map.position_of(0, "a").y()
    for word, title in ("pat", "1 chain grows from PAT"), ("pant", "No chain grows from PANT"):
        user.click_map(word, twice=True)
        assert user.title == title
    assert "No letter added to PANT" in user.explorer.banner.text.text()
    played = []
    monkeypatch.setattr(user.workspace, "play", played.append)
    user.press(user.tab.play_button)
    user.press(user.explorer.turn_button)
    user.press(user.tab.play_button)
    assert played == [ChopPuzzle("pant", True), ChopPuzzle("pant")]
    assert user.selection()[1] == ("pant", "pat", "at", "a") and user.trail == ["A", "PAT", "PANT"]


def test_one_click_goes_to_the_large_lists_chains(user):
    user.enter("banana")
    promised = user.explorer.banner.text.text()
    user.press(user.explorer.to_large)
    assert user.workspace.list_id == "large" and user.explorer.answer.tree.count > 0
    assert f"has {user.title.removesuffix(' from BANANA')}." in promised
    assert not user.explorer.to_large.isVisible()


def test_the_menu_key_offers_each_word_of_a_listed_chain(planet):
    planet.explorer.pages.setCurrentIndex(2)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(planet.explorer.chain_list, event)
    menu = planet.explorer.findChild(QMenu)
    assert tuple(action.text().lower() for action in menu.actions()) == planet.explorer.chain
    assert "Chop PLANET" in [action.text() for action in menu.findChild(QMenu).actions()]
    menu.close()


def test_a_double_click_moves_either_way_and_the_trail_leads_back_to_the_selection(planet):
    assert planet.trail == []
    planet.click_map("lane")
    planet.enter("pant")
    place_of = planet.explorer.map.position_of
    assert place_of(1, "plant").y() < place_of(2, "pant").y() < place_of(3, "ant").y()
    planet.click_map("plant", twice=True)
    planet.click_map("pan", twice=True)
    assert planet.trail == ["PLANET", "PANT", "PLANT", "PAN"] and planet.tab.field.text() == "PAN"
    planet.press(planet.tab.trail.links[0])
    assert planet.tab.field.text() == "PLANET" and planet.selection() == (PLANET[:3], PLANET)
    planet.do(planet.tab.go_forward)
    assert planet.trail == ["PLANET", "PANT"]
    planet.do(planet.tab.go_back)
    planet.enter("plan")
    planet.do(planet.tab.go_forward)
    assert planet.trail == ["PLANET", "PLAN"]


def test_a_long_trail_keeps_its_earlier_words_in_a_menu(planet):
    for word in ["pan", "pat"] * 5:
        planet.enter(word)
    planet.press(planet.tab.trail.earlier)
    menu = planet.tab.trail.findChild(QMenu)
    assert len(menu.actions()) + len(planet.trail) == 11
    planet.do(menu.actions()[-1].trigger)
    menu.close()
    assert planet.title == "40 chains from PLANET"


@pytest.mark.parametrize("where", ["rows", "Map", "Tree"])
def test_enter_moves_to_a_word(planet, qtbot, where):
    planet.show_view("Tree" if where == "Tree" else "Map")
    view, word = (
        planet.tree if where == "rows" else planet.explorer.panel.view,
        planet.explorer.chain[1],
    )
    view.setFocus()
    qtbot.keyClick(view, Key.Key_Down)
    qtbot.keyClick(view, Key.Key_Return)
    planet.wait()
    assert planet.trail == ["PLANET", word.upper()]


def test_the_words_that_stay_glide_from_where_they_were_unless_motion_is_off(planet):
    panel, view = planet.explorer.map, planet.explorer.map.view
    before = {place[1]: panel.position_of(*place) for place in view.drawing.boxes}
    view.motion.setDuration(10**6)
    planet.click_map("pant", twice=True)
    starts = {at[1]: view.mapFromScene(box.center()) for at, box in view.glide.starts.items()}
    assert starts.keys() == before.keys() & planet.drawn and len(starts) > 5
    assert all((starts[word] - before[word]).manhattanLength() <= 2 for word in starts)
    midway = view.grab().toImage()
    view.motion.setCurrentTime(10**6)
    assert not view.glide and view.grab().toImage() != midway
    planet.workspace.has_motion.set(False)
    planet.click_map("plant", twice=True)
    assert planet.title.endswith("PLANT") and not view.glide


def test_the_chain_and_the_word_pointed_at_show_their_letters(planet):
    def letters(pointed=None):
        view = planet.explorer.map.view
        picture = MapPicture(view.drawing.word_map, view.path)
        paint = picture.drawing.paint
        picture.drawing.paint = lambda *given: paint(*given[:3], Marks(view.path, None, pointed))
        texts = ElementTree.fromstring(as_svg(picture)).iterfind(".//{*}text")
        return "".join(text.text for text in texts)[sum(map(len, planet.drawn)) :]

    planet.click_map("lane")
    assert letters() == "TPLEN"
    assert letters((0, "planet")) == "TPLENE"


def test_a_short_window_folds_the_growing_side_first(user):
    user.use_list(PLANET_WORDS)
    user.tab.resize(1024, 640)
    user.enter("pant")
    view = user.explorer.map.view
    assert {"planet", "plant"} <= user.drawn
    seen = []
    for height in range(640, 300, -20):
        user.tab.resize(1024, height)
        user.wait()
        state = (
            sorted(user.drawn & {"planet", "plant", MORE}),
            view.verticalScrollBar().maximum() > 0,
        )
        seen += [state] * (state not in seen)
        assert view.zoom >= 1
    assert seen == [
        (["planet", "plant"], False),
        (["plant"], False),
        ([MORE], False),
        ([MORE], True),
    ]
    user.click_map((1, MORE))
    assert {"planet", "plant"} <= user.drawn


def test_a_folded_layer_opens_ten_at_a_time_and_folds_again(user):
    user.tab.rearrange.set(True)
    user.tab.resize(1100, 615)
    user.enter("startling")
    page = user.explorer.map
    assert page.view.zoom >= 1 and page.view.horizontalScrollBar().maximum() == 0
    opening, layer = page.word_map, page.word_map.centre + 5
    for times in 1, 2:
        user.click_map((layer, MORE))
        assert page.word_map.folded[layer] == opening.folded[layer] - 10 * times
        assert page.view.current == (layer, MORE)
    user.press(page.fold_button)
    assert page.word_map == opening and not page.fold_button.isVisible()


@pytest.mark.parametrize("word", ["planet", "startling", "brace"])
def test_the_command_line_gives_the_map_that_opens(user, capsys, word):
    user.tab.rearrange.set(True)
    user.enter(word)
    run(["chop", word, "--rearrange", "--map", "--json"])
    drawing = user.explorer.map.view.drawing
    rows = [[] for _ in drawing.word_map.layers]
    for depth, each in sorted(drawing.boxes, key=lambda place: drawing.boxes[place].x()):
        rows[depth] += [each] * (each != MORE)
    assert json.loads(capsys.readouterr().out)["map"]["layers"] == rows[drawing.centre :]


def test_a_click_on_a_folded_map_leaves_it_still(user):
    user.tab.rearrange.set(True)
    user.enter("startling")
    opening = user.explorer.map.word_map
    for layer in opening.layers[opening.centre :]:
        user.click_map(layer[0])
        assert user.selection()[0][-1] == layer[0] and user.explorer.map.word_map is opening


def test_the_tree_view_opens_and_closes_with_the_rows_and_shares_their_selection(planet, qtbot):
    def words():
        qtbot.wait(1)
        return sorted(name.partition("#")[0].upper() for name in planet.drawn)

    planet.show_view("Tree")
    view = planet.explorer.branches.view
    for act in lambda: None, planet.tree.expandAll, planet.explorer.collapse_all:
        act()
        assert words() == sorted(word for word, _ in planet.rows())
    for is_open in True, False, True:
        knob = view.mapFromScene(view.drawing.knob(view.drawing.boxes[1, "plane#planet"]))
        qtbot.mouseClick(view.viewport(), LEFT, pos=knob)
        assert ("LANE" in words()) == (("LANE", "2") in planet.rows()) == is_open
    planet.click_map("lane#plane#planet")
    assert planet.selection() == (PLANET[:3], PLANET)
    planet.tree.setCurrentIndex(planet.tree.words.find(("planet", "plant")))
    assert words() and view.path[1] == "plant#planet"
    assert not any(a.intersects(b) for a, b in combinations(view.drawing.boxes.values(), 2))


def test_every_view_gives_one_count_when_chains_are_left_out(user):
    user.enter("a")
    user.press(user.explorer.turn_button)
    count, word_map = user.rows()[0][1], user.explorer.map.word_map
    assert (
        user.title == f"{count} chains grow from A" and "left out" in user.explorer.left_out.text()
    )
    assert f"{user.explorer.chain_list.chains.tree.count:,}" == count
    user.show_view("Tree")
    branches = user.explorer.branches.view.drawing.word_map
    first = {link[2].partition("#")[0]: n for link, n in branches.chains.items() if link[0] == 0}
    assert f"{sum(first.values()):,}" == count
    assert all(first[link[2]] == n for link, n in word_map.chains.items() if link[0] == 0)


def test_moving_to_an_unfinished_chop_asks_first(planet):
    desk = planet.workspace.desk
    planet.do(lambda: planet.workspace.play(ChopPuzzle("pant")))
    planet.click_map("pant", twice=True)
    assert planet.tab.guard.isVisible() and not planet.explorer.isVisible()
    planet.press(planet.tab.guard.examples[2])
    assert planet.explorer.isVisible() and planet.tab.field.text() == "PLANET"
    assert desk.plays["chop"].score.status == "open" and planet.trail == []
    planet.click_map("pant", twice=True)
    planet.press(planet.tab.guard.examples[1])
    assert desk.plays["chop"].score.status == "shown" and planet.trail == ["PLANET", "PANT"]


def test_moving_to_todays_chop_asks_first(qtbot, workspace, settle):
    user = User(qtbot, workspace, settle)
    user.use_list(PLANET_WORDS)
    today = fresh_daily(workspace.lexicon, Daily(DailyKind.CHOP, workspace.today), Budget())
    word = today.attempt.puzzle.word
    user.enter(f"{word}s")
    user.click_map(word, twice=True)
    assert user.tab.guard.isVisible() and "today" in user.tab.guard.heading.text()
    assert user.title.endswith(f"{word.upper()}S")


def test_down_in_the_field_offers_ideas(user, qtbot):
    with qtbot.waitActive(user.tab):
        user.tab.activateWindow()
    user.tab.focus_input()
    QTest.keySequence(user.tab.field, QKeySequence("Down"))
    user.wait()
    assert user.tab.records.isVisible()
    user.tab.records.close()


def test_a_new_list_is_followed_without_touching_what_is_being_typed(planet):
    planet.tab.field.setText("HALF")
    planet.use_list(PLANET)
    assert (planet.title, planet.tab.field.text()) == ("1 chain from PLANET", "HALF")


def test_the_word_options_and_splitter_are_remembered(planet):
    planet.do(planet.tab.dead_ends.toggle)
    planet.do(planet.tab.any_letter.toggle)
    planet.explorer.splitter.moveSplitter(600, 1)
    title, sizes = planet.title, planet.explorer.splitter.sizes()
    planet.open_tab()
    assert planet.title == title
    assert planet.tab.dead_ends.is_on and planet.tab.any_letter.is_on
    assert planet.explorer.splitter.sizes() == pytest.approx(sizes, abs=2)


def test_surprise_me(user):
    user.do(user.tab.surprise.trigger)
    assert user.explorer.answer.tree.count >= 2
    user.use_list(["rhythm"])
    user.do(user.tab.surprise.trigger)
    assert "No word in this list" in user.tab.error.text()


def test_a_record_opens_its_tree(user):
    user.use_list(PLANET_WORDS)
    user.tab.records.popup(QPoint())
    user.wait()
    user.tab.records.close()
    first = user.tab.records.most_chains.actions()[0]
    assert first.text() == "PLANET\t40 chains"
    first.trigger()
    user.wait()
    assert user.title == "40 chains from PLANET"


def test_meanings_show_for_the_selected_word_and_on_hover(user):
    user.enter("planet")
    user.click_map("plant")
    meaning = user.workspace.lexicon.meaning("plant")
    assert (user.explorer.word.text(), user.explorer.meaning.text()) == ("PLANT", meaning)
    assert meaning in user.tree.currentIndex().data(Qt.ItemDataRole.ToolTipRole)
    assert meaning in user.explorer.map.view.describe("plant")


@pytest.mark.parametrize("where", ["tree", "chain_list"])
def test_every_word_has_its_menu(planet, qtbot, where):
    planet.explorer.pages.setCurrentIndex(2)
    QApplication.processEvents()
    view, point = getattr(planet.explorer, where).viewport(), QPoint(70, 15)
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    menu = planet.explorer.findChild(QMenu)
    assert "Start a ladder from PLANET" in [action.text() for action in menu.actions()]
    menu.close()


def test_billions_of_chains_stay_within_budget(user, qtbot):
    user.use_list(BILLIONS)
    user.enter(LONG_WORD)
    assert user.title.startswith(f"{2**39:,} chains")
    assert user.rows()[0][1] == f"{2**39:,}"
    assert sum(user.explorer.map.word_map.folded) == 820 - 40
    with qtbot.waitSignal(user.workspace.status):
        user.tab.explorer.tree.expandAll()
    assert ROW_BUDGET <= len(user.rows()) < ROW_BUDGET + 100
    user.tab.explorer.collapse_all()
    with qtbot.waitSignal(user.workspace.status):
        qtbot.keyClick(user.tree, Key.Key_Asterisk)
    assert ROW_BUDGET <= len(user.rows()) < ROW_BUDGET + 100


def test_a_chain_beyond_the_map_and_the_list_is_brought_into_both(user):
    user.use_list(BILLIONS)
    user.enter(LONG_WORD)
    far = tuple(LONG_WORD[start:] for start in range(40))
    assert (20, far[20]) not in user.explorer.map.view.drawing.boxes
    user.tree.setCurrentIndex(user.tree.words.find(far))
    user.wait()
    assert user.selection() == (far, far)
    chains = user.explorer.chain_list.chains
    assert chains.rowCount() == 101
    chains.fetchMore(QModelIndex())
    user.wait()
    assert len({chains.chain(row) for row in range(chains.rowCount())}) == 201
    user.explorer.pages.setCurrentIndex(2)
    user.click_row(user.explorer.chain_list, chains.index(3))
    assert user.selection()[1] == chains.chain(3)


def test_the_tree_and_a_tall_map_open_with_the_first_word_in_view(user):
    user.enter("startling")
    QApplication.processEvents()
    assert user.tree.indexAt(QPoint(40, 5)).data() == "STARTLING"
    user.use_list(BILLIONS)
    user.enter(LONG_WORD)
    panel = user.explorer.map
    assert panel.view.viewport().rect().contains(panel.position_of(0, LONG_WORD))


def test_the_widest_word_does_not_widen_the_tab(user):
    user.enter("w" * 40)
    QApplication.processEvents()
    assert user.title.startswith("No chain from WWW")
    assert user.tab.minimumSizeHint().width() <= 1024
