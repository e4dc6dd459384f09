import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from wordladder_gui.engine import Lexicon, solve
from wordladder_gui.library.library import Library
from wordladder_gui.ui.puzzles.new_puzzle import (
    fill_classics_menu,
    open_another,
    open_todays_puzzle,
    show_new_puzzle,
)
from wordladder_gui.ui.shell.puzzle_choices import Choices


@pytest.fixture
def played(workspace):
    opened = []
    workspace.play_requested.connect(lambda *request: opened.append(request))
    return opened


def test_a_new_puzzle_by_keyboard_and_then_another_like_it(qtbot, workspace, settle, played):
    dialog = show_new_puzzle(workspace, None)
    qtbot.waitUntil(dialog.isActiveWindow)
    key = Qt.Key
    for press in key.Key_Right, key.Key_Tab, *[key.Key_Right] * 3, key.Key_Tab, key.Key_Down:
        qtbot.keyClick(dialog.focusWidget(), press)
    assert dialog.form.choices() == Choices(5, None, 6)
    qtbot.keyClick(dialog.focusWidget(), key.Key_Return)
    settle(workspace)
    open_another(workspace)
    settle(workspace)
    assert [puzzle.rungs for puzzle, _ in played] == [("?????",) * 5] * 2
    assert solve(workspace.lexicon, played[0][0]).count == 1
    workspace.save()
    assert Choices.remembered(
        Library(workspace.library.folder, print).settings, "maker_choices"
    ) == Choices(5, None, 6)


def test_an_impossible_request_is_explained_in_place(workspace, settle, played):
    dialog = show_new_puzzle(workspace, None)
    dialog.form.length.buttons[0].click()
    dialog.form.level.buttons[-1].click()
    dialog.form.steps.setCurrentText("10 steps, 9 words between")
    dialog.make_button.click()
    settle(workspace)
    assert dialog.message.isVisible() and "no fair puzzle" in dialog.message.text.text()
    dialog.form.steps.setCurrentIndex(0)
    assert not dialog.message.isVisible()
    dialog.reject()
    assert played == []


def test_cancel_opens_no_puzzle(workspace, settle, played):
    dialog = show_new_puzzle(workspace, None)
    dialog.make_button.click()
    dialog.reject()
    settle(workspace)
    assert played == []


@pytest.mark.parametrize("saved", [[], "x", {"length": 99, "steps": 5, "difficulty": None}])
def test_damaged_choices_give_the_usual_ones(workspace, saved):
    workspace.settings.write("maker_choices", saved)
    assert Choices.remembered(workspace.settings, "maker_choices") == Choices()


def test_todays_puzzle_is_the_same_each_time(workspace, settle, played):
    for _ in range(2):
        open_todays_puzzle(workspace)
        settle(workspace)
    assert played[0] == played[1]
    assert not played[0][0].has_letters


@pytest.mark.parametrize("ask", [open_todays_puzzle, open_another])
def test_a_list_with_no_puzzles_says_so(qtbot, workspace, ask):
    workspace.lexicon = Lexicon.from_words(["cat"])
    with qtbot.waitSignal(workspace.setback) as notice:
        ask(workspace)
    assert "fair" in notice.args[0]


def test_a_classic_opens_with_its_credit(qtbot, workspace, settle, played):
    menu = QMenu()
    qtbot.addWidget(menu)
    fill_classics_menu(menu, workspace)
    next(action for action in menu.actions() if "HEAD to TAIL" in action.text()).trigger()
    settle(workspace)
    ((puzzle, _),) = played
    assert (str(puzzle), puzzle.credit) == (
        "head ???? ???? ???? ???? tail",
        "Lewis Carroll, Doublets, 1879",
    )
