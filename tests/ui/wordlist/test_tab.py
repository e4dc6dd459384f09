import gc
import threading
import weakref

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu

from wordladder_gui.engine import Puzzle
from wordladder_gui.library.library import WordMark
from wordladder_gui.ui.shell.pages import TabName
from wordladder_gui.ui.wordlist import findings, remembered
from wordladder_gui.ui.wordlist.tab import WordListTab

WORDS = ["a", "at", "it", "cat", "cot", "cog", "cart", "card", "cord", "cold", "bold", "gold"]
LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def use(workspace, settle):
    """use(words) makes those the list, and returns its id."""

    def choose(words):
        catalogue = workspace.library.lists
        list_id = catalogue.add(catalogue.free_title("mine"), words)
        workspace.choose_list(list_id)
        settle(workspace)
        return list_id

    return choose


@pytest.fixture
def surveys(monkeypatch):
    """The size of each list that has been surveyed."""
    sizes, survey = [], findings.survey
    monkeypatch.setattr(
        findings,
        "survey",
        lambda lexicon, budget: sizes.append(len(lexicon)) or survey(lexicon, budget=budget),
    )
    return sizes


@pytest.fixture
def tab(qtbot, workspace, use, settle, surveys):
    use(WORDS)
    opened = WordListTab(workspace)
    qtbot.addWidget(opened)
    opened.resize(1024, 540)
    opened.show()
    with qtbot.waitActive(opened):
        opened.activateWindow()
    settle(workspace)
    return opened


@pytest.fixture
def opened(workspace):
    puzzles = []
    workspace.solve_requested.connect(puzzles.append)
    return puzzles


def click(qtbot, view, row, column=0):
    QApplication.processEvents()
    at = view.visualRect(view.model().index(row, column)).center()
    qtbot.mouseClick(view.viewport(), LEFT, pos=at)


def test_the_headline_every_tie_and_the_table(tab, qtmodeltester):
    page = tab.survey_page
    assert page.headline.text() == "4 steps, 3 words between"
    assert sorted(page.pairs.model().stringList()) == ["BOLD to CART", "CART to GOLD"]
    assert page.table.text().splitlines()[1:4] == [
        "1\t1\t0\t1\t1\t1\t0\t",
        "2\t2\t1\t1\t2\t0\t1\tAT to IT",
        "3\t3\t2\t1\t3\t0\t2\tCAT to COG",
    ]
    qtmodeltester.check(page.table.model())
    assert tab.minimumSizeHint().width() <= 1024 and tab.minimumSizeHint().height() <= 530


def test_a_click_on_any_pair_opens_it(tab, qtbot, opened):
    page = tab.survey_page
    qtbot.mouseClick(page.tiles, LEFT)
    click(qtbot, page.pairs, 1)
    assert opened == [Puzzle(*pair) for pair in page.pairs.chips]
    page.views.setCurrentIndex(1)
    click(qtbot, page.table, 2, 1)
    assert page.question.text() == "Which two 3-letter words are furthest apart?"
    assert len(opened) == 2
    click(qtbot, page.table, 1, 7)
    assert opened[2:] == [Puzzle("at", "it")]


def test_the_chart_chooses_a_length_by_mouse_and_keyboard(tab, qtbot, opened):
    page = tab.survey_page
    qtbot.mouseClick(page.chart, LEFT, pos=page.chart.slot(2).center().toPoint())
    assert page.tiles.pair == ("at", "it")
    qtbot.keyClick(page.chart, Qt.Key.Key_Right)
    qtbot.keyClick(page.chart, Qt.Key.Key_Return)
    assert opened == [Puzzle("cat", "cog")]
    page.all_lengths.click()
    assert page.headline.text().startswith("4 steps") and not page.all_lengths.isVisible()


def test_tabbing_through_the_table_chooses_nothing(tab):
    page = tab.survey_page
    page.views.setCurrentIndex(1)
    page.table.setFocus(Qt.FocusReason.TabFocusReason)
    assert page.table.hasFocus() and page.headline.text().startswith("4 steps")


def test_a_list_with_no_links_says_so_and_the_chart_returns_afterwards(tab, use):
    page = tab.survey_page
    use(["cat", "dog"])
    assert page.headline.text() == "No ladders" and not page.show_ladder.isEnabled()
    assert page.no_ladder.isVisible() and page.table.isVisible()
    use(["cat", "cot"])
    assert page.tiles.isVisible() and page.views.isTabEnabled(0)


def test_more_ties_than_are_shown_are_counted(tab, use):
    use([chr(0x4E00 + i) for i in range(200)])
    assert tab.survey_page.tied.text() == "5,000 of the 19,900 pairs that tie"


def test_it_works_only_while_shown_and_remembers_each_list(tab, workspace, use, settle, surveys):
    first = workspace.list_id
    tab.hide()
    use(["cat", "cot"])
    assert surveys == [12]
    tab.show()
    settle(workspace)
    workspace.choose_list(first)
    settle(workspace)
    assert surveys == [12, 2]
    assert tab.survey_page.headline.text().startswith("4 steps")
    workspace.mark_word("cart", WordMark.NEVER_SUGGEST)
    settle(workspace)
    assert tab.survey_page.headline.text().startswith("3 steps")


def test_what_is_remembered_is_bounded_and_keeps_no_list_alive(
    tab, workspace, use, settle, surveys, monkeypatch
):
    monkeypatch.setattr(remembered, "MOST_LISTS_REMEMBERED", 2)
    first, lexicon = workspace.list_id, weakref.ref(workspace.lexicon)
    use(["cat", "cot"])
    gc.collect()
    assert lexicon() is None
    use(["cat", "cot", "cut"])
    workspace.choose_list(first)
    settle(workspace)
    assert surveys == [12, 2, 3, 12]


def test_cancel_stops_it_and_it_can_be_started_again(tab, workspace, qtbot, settle, monkeypatch):
    go, survey = threading.Event(), findings.survey

    def held(lexicon, budget):
        while not go.wait(0.005):
            budget.progress(0.5)
        return survey(lexicon, budget=budget)

    monkeypatch.setattr(findings, "survey", held)
    workspace.mark_word("cart", WordMark.NEVER_SUGGEST)
    qtbot.waitUntil(lambda: (workspace.jobs.slow_work() or "  ")[1] == 0.5)
    workspace.jobs.cancel_slow_work()
    assert tab.survey.again.isVisible() and not tab.survey_page.isVisible()
    go.set()
    tab.survey.again.click()
    settle(workspace)
    assert tab.survey_page.isVisible() and tab.survey_page.headline.text().startswith("3 steps")


def test_looking_up_a_word_and_wandering_from_it(tab, workspace, qtbot, settle, opened):
    pane = tab.look_up_pane
    entry = pane.entry
    tab.look_up("cold")
    settle(workspace)
    assert entry.standing.text() == "An everyday word."
    brief = entry.senses.text()
    entry.more.click()
    assert "temperature" in brief and len(entry.senses.text()) > len(brief)
    assert entry.neighbours.model().stringList() == ["BOLD", "CORD", "GOLD"]
    assert entry.group_size.text() == "A group of 6 words"
    entry.furthest.click()
    assert opened == [Puzzle("cold", "cart")]
    entry.see_group.click()
    settle(workspace)
    assert pane.words.model().stringList() == ["BOLD", "CARD", "CART", "COLD", "CORD", "GOLD"]
    click(qtbot, pane.words, 2)
    settle(workspace)
    assert entry.isVisible() and entry.word.text() == pane.field.text() == "CART"
    for _ in range(2):
        pane.back.click()
        settle(workspace)
    assert entry.isVisible() and entry.word.text() == "COLD" and not pane.back.isVisible()


def test_a_pattern_a_slip_and_a_change_of_list(tab, workspace, qtbot, settle, use):
    pane = tab.look_up_pane
    for text in "?old", "c0ld":
        tab.focus_input()
        qtbot.keyClicks(pane.field, text)
        qtbot.keyClick(pane.field, Qt.Key.Key_Return)
        settle(workspace)
    assert "digit" in pane.error.text() and pane.caption.text() == "3 words fit."
    use(["told", "cold"])
    assert pane.words.model().stringList() == ["COLD", "TOLD"] and not pane.error.isVisible()


def test_any_word_has_the_word_menu(tab, workspace, settle):
    tab.look_up("cold")
    settle(workspace)
    for view, texts in (
        (tab.look_up_pane.entry.neighbours, ["Look up BOLD", "Chop BOLD"]),
        (tab.survey_page.pairs, [word.upper() for word in tab.survey_page.pairs.chips[0]]),
    ):
        at = view.visualRect(view.model().index(0)).center()
        QApplication.sendEvent(
            view.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, at)
        )
        menu = view.findChild(QMenu)
        assert {action.text() for action in menu.actions()} >= set(texts)
        menu.close()


def test_a_chop_record_opens_in_the_chop_tab(tab, workspace, qtbot, settle):
    tab.side.setCurrentIndex(1)
    settle(workspace)
    with qtbot.waitSignal(workspace.chop_requested) as request:
        click(qtbot, tab.chop_page.longest, 0)
    assert request.args == ["cart"]


def test_copy_takes_the_side_that_has_the_keyboard(tab, workspace, settle):
    tab.focus_input()
    tab.copy()
    assert "BOLD to CART" in QGuiApplication.clipboard().text()
    tab.look_up("?old")
    settle(workspace)
    tab.copy()
    assert QGuiApplication.clipboard().text() == "BOLD\nCOLD\nGOLD"
    tab.survey_page.pairs.setFocus()
    tab.copy()
    assert "Letters\tWords" in QGuiApplication.clipboard().text()


def test_the_window_solves_the_longest_ladder_from_the_tab(window, settle):
    window.show_tab(TabName.WORDS)
    settle(window.workspace)
    page = window.word_list_tab.survey_page
    page.show_ladder.click()
    settle(window.workspace)
    assert window.page is window.ladder_tab
    shown = [each.text() for each in window.ladder_tab.findChildren(type(page.headline))]
    assert page.headline.text() in shown
