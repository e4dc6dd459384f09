import pytest
from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu

from tests.engine.chop.lists import BILLIONS, LONG_WORD, PLANET, PLANET_WORDS
from wordladder_gui.engine import Lexicon
from wordladder_gui.ui.chop.tab import ChopTab
from wordladder_gui.ui.chop.tree_view import ROW_BUDGET
from wordladder_gui.ui.widgets.theme import DARK, apply_theme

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

    def click_map(self, layer, word):
        panel = self.explorer.map
        self.qtbot.mouseClick(panel.view.viewport(), LEFT, pos=panel.position_of(layer, word))

    @property
    def title(self):
        return self.explorer.title.text()

    def rows(self):
        index, rows = self.tree.words.index(0, 0), []
        while index.isValid():
            rows.append(tuple(index.siblingAtColumn(column).data() for column in range(3)))
            index = self.tree.indexBelow(index)
        return rows

    def selection(self):
        """The tree's way to its selected row, and the chain, which all else must agree on."""
        (row,) = self.tree.selectionModel().selectedRows()
        (listed,) = self.explorer.chain_list.selectedIndexes()
        chain = self.explorer.map.view.path
        assert listed.data() == " › ".join(chain).upper()
        assert self.explorer.chain_label.accessibleName().endswith(listed.data())
        assert set(enumerate(chain)) <= self.explorer.map.view.drawing.boxes.keys()
        path = self.tree.words.path(row)
        assert chain[: len(path)] == path
        return path, chain


@pytest.fixture
def user(qtbot, workspace, settle):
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
    assert user.selection()[0] == ("planet", "plant")
    assert tab.minimumSizeHint().width() <= 1024 and tab.minimumSizeHint().height() <= 540


def test_rows_show_the_chopped_letter_and_the_chains_below(planet):
    assert planet.title == "40 chains from PLANET"
    planet.tab.explorer.collapse_all()
    assert planet.rows()[0] == ("PLANET", "", "40")
    assert sorted(planet.rows()[1:]) == [("PLANE", "T", "12"), ("PLANT", "E", "28")]
    planet.tab.explorer.tree.expandAll()
    assert sum(len(word) == 1 for word, _, _ in planet.rows()) == 40


def test_the_models_pass_the_model_tester(planet, qtmodeltester):
    qtmodeltester.check(planet.tree.words)
    qtmodeltester.check(planet.explorer.chain_list.chains)
    planet.use_list(WITH_DEAD_ENDS)
    planet.enter("plan")
    planet.do(planet.tab.dead_ends.toggle)
    planet.click_map(1, "pla")
    planet.click_map(1, "pan")
    assert planet.selection()[0] == ("plan", "pan")


def test_the_tree_and_list_follow_the_map(planet):
    planet.click_map(1, "plane")
    planet.click_map(3, "ane")
    planet.click_map(2, "lane")
    assert planet.selection() == (PLANET[:3], PLANET)


def test_the_map_and_list_follow_the_tree(planet):
    planet.tab.explorer.tree.expandAll()
    planet.click_row(planet.tree, planet.tree.words.find(PLANET))
    assert planet.selection() == (PLANET, PLANET)
    planet.qtbot.keyClick(planet.tree, Key.Key_Up)
    assert planet.selection() == (PLANET[:-1], PLANET)


def test_the_tree_and_map_follow_the_list(planet):
    planet.explorer.pages.setCurrentIndex(1)
    chains = planet.explorer.chain_list
    assert chains.chains.rowCount() == 40
    planet.click_row(chains, chains.chains.index(39))
    assert planet.selection() == (chains.chains.chain(39),) * 2
    assert (
        planet.tree.viewport().rect().contains(planet.tree.visualRect(planet.tree.currentIndex()))
    )


def test_copy(planet):
    planet.click_map(2, "lane")
    planet.press(planet.explorer.copy_button)
    assert QGuiApplication.clipboard().text() == "PLANET › PLANE › LANE › ANE › AN › A"


def test_dead_ends_show_on_request(user):
    user.use_list(WITH_DEAD_ENDS)
    user.enter("plan")
    assert [row[0] for row in user.rows()] == ["PLAN", "PAN", "AN", "A"]
    user.do(user.tab.dead_ends.toggle)
    assert user.rows()[-1] == ("PLA", "N", "dead end")
    user.click_map(1, "pla")
    assert user.selection()[1] == ("plan", "pla")
    user.do(user.tab.dead_ends.toggle)
    assert user.selection()[1] == ("plan", "pan", "an", "a")


def test_with_no_chain_the_deepest_dead_end_is_selected_unasked(user):
    user.use_list(WITH_DEAD_ENDS)
    user.enter("brace")
    assert user.title == "No chain from BRACE"
    assert "no further than ACE" in user.explorer.banner.text.text()
    assert user.selection()[0] == ("brace", "race", "ace")
    assert ("BRAE", "C", "dead end") in user.rows()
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


def test_growing(user):
    user.use_list(["at", "an", "pat", "pant"])
    user.tab.field.setText("a")
    user.press(user.tab.grow_button)
    assert user.selection()[1] == ("a", "at", "pat", "pant")
    assert user.rows()[:3] == [("A", "", "2"), ("AT", "T", "1"), ("PAT", "P", "1")]
    assert user.tree.words.headerData(1, Qt.Orientation.Horizontal) == "Added"
    for word, title in ("pat", "1 chain grows from PAT"), ("pant", "No chain grows from PANT"):
        user.tab.field.setText(word)
        user.press(user.tab.grow_button)
        assert user.title == title
    assert "No letter added to PANT" in user.explorer.banner.text.text()
    assert user.explorer.meaning.text().startswith("PANT")
    user.enter("pant")
    assert user.selection()[1] == ("pant", "pat", "at", "a")


def test_one_click_goes_to_the_large_lists_chains(user):
    user.enter("banana")
    promised = user.explorer.banner.text.text()
    user.press(user.explorer.to_large)
    assert user.workspace.list_id == "large" and user.explorer.answer.tree.count > 0
    assert f"has {user.title.removesuffix(' from BANANA')}." in promised
    assert not user.explorer.to_large.isVisible()


def test_the_meaning_line_is_never_a_bare_word(user):
    user.use_list(["at", "by", "cat"])
    user.enter("at")
    assert user.explorer.meaning.text().startswith("A: ")
    user.do(user.tab.any_letter.toggle)
    user.enter("by")
    assert user.explorer.meaning.text() == ""


def test_the_menu_key_offers_each_word_of_a_listed_chain(planet):
    planet.explorer.pages.setCurrentIndex(1)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(planet.explorer.chain_list, event)
    menu = planet.explorer.findChild(QMenu)
    assert tuple(action.text().lower() for action in menu.actions()) == planet.explorer.chain
    assert "Chop PLANET" in [action.text() for action in menu.findChild(QMenu).actions()]
    menu.close()


def test_back_and_forward_restore_the_word_and_its_selection(planet):
    tab = planet.tab
    planet.click_map(2, "lane")
    planet.enter("pant")
    assert not tab.forward_button.isEnabled()
    planet.press(tab.back_button)
    assert tab.field.text() == "PLANET" and planet.selection() == (PLANET[:3], PLANET)
    assert not tab.back_button.isEnabled()
    planet.press(tab.forward_button)
    assert planet.title.endswith("PANT")
    planet.press(tab.back_button)
    planet.enter("plan")
    assert not tab.forward_button.isEnabled()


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
    user.click_map(1, "plant")
    meaning = user.workspace.lexicon.meaning("plant")
    assert user.explorer.meaning.text() == f"PLANT: {meaning}"
    assert meaning in user.tree.currentIndex().data(Qt.ItemDataRole.ToolTipRole)
    assert meaning in user.explorer.map.view.describe("plant")


@pytest.mark.parametrize("where", ["tree", "chain_list", "chain_label"])
def test_every_word_has_its_menu(planet, qtbot, where):
    planet.explorer.pages.setCurrentIndex(1)
    QApplication.processEvents()
    view = getattr(planet.explorer, where)
    if where == "chain_label":
        point = QPoint(15, view.height() // 2)
        qtbot.mouseMove(view, point)
    else:
        view, point = view.viewport(), QPoint(70, 15)
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
    menu = planet.explorer.findChild(QMenu)
    assert "Start a ladder from PLANET" in [action.text() for action in menu.actions()]
    menu.close()


def test_the_spelt_out_chain_follows_the_theme(planet):
    apply_theme("dark")
    QApplication.processEvents()
    assert DARK.accent_text in planet.explorer.chain_label.text()


def test_billions_of_chains_stay_within_budget(user, qtbot):
    user.use_list(BILLIONS)
    user.enter(LONG_WORD)
    assert user.title.startswith(f"{2**39:,} chains")
    assert user.rows()[0][2] == f"{2**39:,}"
    assert "leaving out" in user.explorer.map.left_out.text()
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
    assert chains.rowCount() == 501
    chains.fetchMore(QModelIndex())
    user.wait()
    assert len({chains.chain(row) for row in range(chains.rowCount())}) == 1001
    user.explorer.pages.setCurrentIndex(1)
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
