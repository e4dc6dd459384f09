import json
from dataclasses import replace
from datetime import date

import ipuz
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QFileDialog, QLineEdit

from wordladder_gui.engine import Puzzle
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.score import Status
from wordladder_gui.engine.games.table import GAMES
from wordladder_gui.engine.maker.recipe import NEW_PUZZLE
from wordladder_gui.library.codec import encode
from wordladder_gui.library.library import WordMark
from wordladder_gui.library.records import Origin
from wordladder_gui.library.worksheets import Worksheet
from wordladder_gui.ui.main_window import MainWindow
from wordladder_gui.ui.puzzles.opening import open_daily
from wordladder_gui.ui.shell.commands import Command
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog

from ..library.sharing.test_backup import SHEET
from ..library.sharing.test_puzzle_file import CLUED, DROP
from .user import User


class Computer(User):
    def __init__(self, window, settle, qtbot):
        super().__init__(window, settle)
        self.workspace, self._qtbot = window.workspace, qtbot

    def sit_down(self):
        with self._qtbot.waitActive(self.window):
            self.window.activateWindow()
        self.wait()

    def open_puzzle(self, puzzle):
        self.workspace.play(puzzle)
        self.sit_down()

    def pick(self, path):
        (picker,) = (each for each in self.window.findChildren(QFileDialog) if each.isVisible())
        picker.fileSelected.emit(str(path))
        picker.reject()
        self.sit_down()
        return path

    def use(self, keys, path):
        self.sit_down()
        self.press(keys)
        return self.pick(path)

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        self.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *held))
        self.wait()

    @property
    def play(self):
        return self.window.page.on_show().play


@pytest.fixture
def computers(qtbot, tmp_path, settle):
    def one(name):
        qtbot.addWidget(window := MainWindow(tmp_path / name))
        window.show()
        computer = Computer(window, settle, qtbot)
        computer.sit_down()
        return computer

    return one("ours"), one("theirs")


PLAYED = [(CLUED, "cut"), (ChopPuzzle("planet", title="<b>Space"), "plane\r"), (DROP, "palace")]


def test_every_game_is_tried():
    assert {type(puzzle) for puzzle, _ in PLAYED} == {*GAMES}


@pytest.mark.parametrize(("puzzle", "keys"), PLAYED)
def test_a_puzzle_survives_save_and_open_without_the_players_work(
    computers, tmp_path, puzzle, keys
):
    ours, theirs = computers
    ours.open_puzzle(puzzle)
    untouched = ours.use("Ctrl+S", tmp_path / "a.ipuz").read_text()
    ours.type(keys)
    ours.press("Ctrl+I")
    assert ours.play.attempt.has_work
    path = ours.use("Ctrl+S", tmp_path / "b.ipuz")
    assert path.read_text() == untouched and "solution" in ipuz.read(untouched)
    assert "Saved as b.ipuz" in ours.sees and ours.play.score.status is Status.OPEN
    theirs.use("Ctrl+O", path)
    assert encode(theirs.play.attempt.puzzle) == encode(puzzle) and not theirs.play.score.has_work
    theirs.type(keys)
    work = theirs.play.attempt
    theirs.drop(path)
    assert theirs.play.attempt == work and len([*theirs.workspace.library.records()]) == 1


def test_the_setters_answer_is_not_lost_to_an_earlier_copy_without_one(computers, tmp_path):
    ours, theirs = computers
    puzzle = Puzzle("cat", "dog", ("???", "???"), answer=("cat", "cot", "dot", "dog"))
    ours.open_puzzle(puzzle)
    theirs.open_puzzle(replace(puzzle, answer=()))
    theirs.type("cut")
    theirs.drop(ours.use("Ctrl+S", tmp_path / "a.ipuz"))
    assert theirs.play.attempt.puzzle.answer == puzzle.answer


@pytest.mark.parametrize("kind", DailyKind)
def test_a_file_of_todays_daily_opens_as_the_daily(computers, tmp_path, wordladder, kind):
    theirs, path = computers[1], tmp_path / "a.ipuz"
    wordladder("daily", "--kind", kind, "--date", theirs.workspace.today, "--ipuz", path)
    theirs.drop(path)
    theirs.sit_down()
    theirs.press("Ctrl+I")
    theirs.use("Ctrl+S", path)
    theirs.drop(path)
    score = theirs.play.score
    assert theirs.play.current.daily.kind is kind
    assert (score.hints, score.status, score.is_second_try) == (1, Status.OPEN, False)


def test_a_tree_that_is_being_explored_is_saved_with_its_rules(computers, tmp_path):
    ours, theirs = computers
    puzzle = ChopPuzzle("planet", any_letter=True, rearranges=True)
    ours.workspace.tree_requested.emit(puzzle)
    theirs.drop(ours.use("Ctrl+S", tmp_path / "a.ipuz"))
    assert theirs.play.attempt.puzzle == puzzle


def test_a_file_that_cannot_be_opened_is_explained_and_the_board_stays(computers, tmp_path):
    ours = computers[0]
    ours.open_puzzle(CLUED)
    for name, text, reason in (
        ("times.json", json.dumps({"kind": ["http://ipuz.org/crossword#1"]}), "is a crossword"),
        ("cut.ipuz", "{", "is damaged"),
        ("big.ipuz", " " * 3_000_000, "at most 1 MB"),
        ("cut.wordladder", "Word Lad", "damaged or cut short"),
    ):
        (tmp_path / name).write_text(text)
        ours.drop(tmp_path / name)
        assert f"{name} " in ours.sees and reason in ours.sees
    ours.drop(tmp_path / "gone.ipuz")
    assert "Could not read" in ours.sees and ours.play.attempt.puzzle == CLUED


def test_a_backup_is_brought_in_and_takes_effect_at_once(computers, tmp_path):
    ours, theirs = computers
    ours.open_puzzle(CLUED)
    ours.workspace.library.lists.add("Pets", ["cat", "dog"])
    ours.workspace.mark_word("cord", WordMark.NEVER_SUGGEST)
    ours.workspace.shows_clock.set(False)
    ours.window.menus.actions[Command.BACK_UP].trigger()
    path = ours.pick(tmp_path / "all.wordladder")
    theirs.use("Ctrl+O", path)
    assert "1 word list, 1 puzzle, 1 marked word and 1 setting" in theirs.sees
    assert "cord" not in theirs.workspace.lexicon and not theirs.workspace.shows_clock.is_on
    assert theirs.window.list_chooser.findText("Pets") > 0
    theirs.workspace.delete(next(theirs.workspace.library.records()), "it")
    theirs.drop(path)
    assert "has nothing new" in theirs.sees and not [*theirs.workspace.library.records()]
    theirs.click("Bring in again")
    assert len([*theirs.workspace.library.records()]) == 1


def test_a_worksheet_is_saved_from_its_menu_and_opens_on_the_other_computer(computers, tmp_path):
    ours, theirs = computers
    ours.workspace.worksheet_requested.emit(ours.workspace.library.keep(Worksheet(SHEET)))
    menu = ours.window.findChild(WorksheetDialog).sheets_button.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if "another computer" in action.text()).trigger()
    theirs.drop(ours.pick(tmp_path / "class.wordladder"))
    assert theirs.window.findChild(WorksheetDialog).sheet == SHEET


def suggested_name(computer, keys):
    computer.press(keys)
    (picker,) = (each for each in computer.window.findChildren(QFileDialog) if each.isVisible())
    return picker.findChild(QLineEdit, "fileNameEdit").text()


@pytest.mark.parametrize("kind", DailyKind)
def test_a_saved_daily_keeps_its_name(computers, tmp_path, kind):
    ours, theirs = computers
    name = f"{kind.noun.capitalize()} for 17 January 2027"
    open_daily(ours.workspace, Daily(kind, date(2027, 1, 17)))
    ours.sit_down()
    assert suggested_name(ours, "Ctrl+S") == f"{name}.ipuz"
    theirs.drop(ours.pick(tmp_path / "a.ipuz"))
    record = theirs.play.current
    assert record.attempt.puzzle.title.startswith(name) and "?" not in record.summary.heading
    assert kind is DailyKind.CHOP or name in theirs.sees
    assert kind is not DailyKind.CLUED or "5 jumbled clues" in record.summary.about


def test_a_made_puzzle_is_not_passed_on_as_new(computers, tmp_path):
    ours, theirs = computers
    ours.workspace.play(replace(DROP, title=NEW_PUZZLE), Origin.MADE)
    ours.sit_down()
    assert suggested_name(ours, "Ctrl+S") == f"{DROP.heading}.ipuz"
    theirs.drop(ours.pick(tmp_path / "a.ipuz"))
    assert DROP.heading in theirs.sees and NEW_PUZZLE not in theirs.sees


def test_each_files_news_replaces_the_last_and_good_news_is_no_warning(computers, tmp_path):
    ours, theirs = computers
    ours.open_puzzle(CLUED)
    ours.window.menus.actions[Command.BACK_UP].trigger()
    backup, notices = ours.pick(tmp_path / "all.wordladder"), theirs.window.notices
    (tmp_path / "cut.wordladder").write_text("Word Lad")
    for name in "gone.ipuz", "cut.wordladder", backup.name, "cut.wordladder":
        theirs.drop(tmp_path / name)
        (line,) = notices.text.text().splitlines()
        assert name in line
        assert notices.property("tone") == ("good" if name == backup.name else "warning")
    theirs.drop(ours.use("Ctrl+S", tmp_path / "a.ipuz"))
    assert not notices.isVisible()


def test_a_folder_that_has_gone_is_not_taken_for_a_files_name(computers, tmp_path):
    ours = computers[1]
    ours.workspace.settings.write("print_folder", str(tmp_path / "Documents"))
    assert suggested_name(ours, "Ctrl+O") == ""
