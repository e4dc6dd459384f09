from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from wordladder_gui.engine import Lexicon, solve
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.ladder.puzzle import Puzzle
from wordladder_gui.engine.maker.recipe import Flavour, Recipe
from wordladder_gui.library.library import Library
from wordladder_gui.library.records import Record
from wordladder_gui.ui.puzzles.new_puzzle import show_new_puzzle
from wordladder_gui.ui.puzzles.opening import fill_classics_menu, open_daily, open_next


@pytest.fixture
def played(workspace):
    opened = []
    workspace.play = lambda *request: opened.append(request)
    return opened


def test_a_new_puzzle_by_keyboard_and_then_another_like_it(qtbot, workspace, settle, played):
    dialog = show_new_puzzle(workspace, None)
    qtbot.waitUntil(dialog.isActiveWindow)
    key = Qt.Key
    for press in (
        key.Key_Tab,
        key.Key_Left,
        key.Key_Tab,
        key.Key_Right,
        key.Key_Tab,
        *[key.Key_Right] * 3,
        key.Key_Tab,
        key.Key_Down,
    ):
        qtbot.keyClick(dialog.focusWidget(), press)
    assert dialog.form.choices() == Recipe(5, None, 6, age=11)
    qtbot.keyClick(dialog.focusWidget(), key.Key_Return)
    settle(workspace)
    open_next(workspace, None, WON)
    settle(workspace)
    assert [puzzle.rungs for puzzle, _ in played] == [("?????",) * 5] * 2
    assert solve(workspace.lexicon, played[0][0]).count == 1
    workspace.save()
    (library := Library(workspace.library.folder, print)).open()
    assert library.settings.read("maker_choices", Recipe()) == Recipe(5, None, 6, age=11)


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
    assert workspace.settings.read("maker_choices", Recipe()) == Recipe()


WON = Record(Attempt.begin(Puzzle("cat", "dog")))


@pytest.mark.parametrize(
    ("ask", "what"),
    [
        (open_daily, Daily(DailyKind.LADDER, date(2027, 1, 1))),
        (lambda workspace, won: open_next(workspace, None, won), WON),
    ],
)
def test_a_list_with_no_puzzles_says_so(qtbot, workspace, ask, what):
    workspace.lexicon = Lexicon.from_words(["cat"])
    with qtbot.waitSignal(workspace.setback) as notice:
        ask(workspace, what)
    assert "fair" in notice.args[0]


@pytest.mark.parametrize("flavour", Flavour)
def test_every_kind_of_puzzle_can_be_made(workspace, settle, played, flavour):
    dialog = show_new_puzzle(workspace, None)
    dialog.form.flavour.setCurrentIndex([*Flavour].index(flavour))
    dialog.make_button.click()
    settle(workspace)
    ((puzzle, _),) = played
    assert isinstance(puzzle, ChopPuzzle) == (flavour is Flavour.CHOP)
    assert bool(getattr(puzzle, "lengths", ())) == (flavour is Flavour.DROP)
    if flavour.game == "ladder":
        assert (puzzle.steps is None) == (flavour is Flavour.THEMED)
        assert puzzle.jumbled == (flavour is Flavour.JUMBLED)
        assert puzzle.has_both_ends == (flavour not in (Flavour.ENDS_HIDDEN, Flavour.SCHOOL))
        assert bool(puzzle.clues) == (flavour not in (Flavour.PLAIN, Flavour.THEMED))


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
