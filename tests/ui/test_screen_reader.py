"""What a screen reader is told. tests/end_to_end checks that it arrives, on a real bus."""

import re

import pytest
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QSpinBox, QTableView, QWidget

from tests.engine.games.drop.test_game import ANSWER, PUZZLE
from tests.engine.games.ladder.test_clues import PYRAMID, SCHOOL
from tests.ui.in_play.conftest import chop
from wordladder_gui.engine import Puzzle
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.keys import Cursor
from wordladder_gui.ui.map.view import MapView
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.screen_reader import announcing
from wordladder_gui.ui.shell.commands import Command
from wordladder_gui.ui.shell.word_menu import show_meanings
from wordladder_gui.ui.widgets.controls import column, holder

from .test_sizes import CLUED as JUMBLED
from .test_sizes import dialogs, scenes
from .user import User

CLUED = "LAMP\n____ Limping\n____ Green citrus fruit\n____ Hours and minutes\nTIDE"


class Listener(User):
    def __init__(self, window, settle):
        super().__init__(window, settle)
        self.announced = []

    def wait(self):
        super().wait()
        QTest.qWait(20)

    def hears(self):
        """Returns what has been announced since the last call."""
        self.wait()
        while announcing._waiting:
            QTest.qWait(20)
        heard, self.announced[:] = " ".join(self.announced), []
        return heard

    @property
    def table(self):
        return QApplication.focusWidget().reader.table

    @property
    def rows(self):
        model = self.table.model()
        return [model.headerData(n, Qt.Orientation.Vertical) for n in range(model.rowCount())]

    def spoken(self, index):
        return index.data(), index.data(Qt.ItemDataRole.AccessibleDescriptionRole)

    def cells(self, row):
        model = self.table.model()
        cells = (model.index(row, n).data() for n in range(1, model.columnCount(QModelIndex())))
        return [*filter(None, cells)]

    @property
    def focus(self):
        return " | ".join(self.spoken(self.table.currentIndex()))

    @property
    def everything(self):
        cells = self.table.model().cells.values()
        return " ".join(f"{cell.name} {cell.description}" for cell in cells)


@pytest.fixture
def user(window, settle, monkeypatch):
    listener = Listener(window, settle)

    def note(event):
        if event.type() == QAccessible.Event.Announcement:
            listener.announced.append(event.message())

    monkeypatch.setattr(announcing, "is_listening", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", note)
    return listener


def test_no_table_is_built_while_nobody_listens(window, settle):
    User(window, settle).enter("head", "tail", "Ctrl+B")
    QTest.qWait(20)
    assert window.ladder_tab.board.findChildren(QTableView) == []


def test_a_wrong_word_is_in_its_row_and_is_announced_once(user):
    user.enter("head", "tail", "Ctrl+B")
    user.hears()
    for letter in "hex":
        user.type(letter)
    assert (user.hears(), user.focus) == ("", "blank | Letter 4 of 4")
    user.type("d")
    assert user.hears().count("HEXD is not in the word list") == 1
    assert user.rows[1] == "Word 1, HEXD. Wrong. HEXD is not in the word list."
    assert user.cells(1) == [f"{letter}, wrong" for letter in "HEXD"]
    user.press("Up", "Right", "Down")
    assert user.hears() == ""


def test_the_table_changes_nothing_for_the_eye_or_the_mouse(user, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(announcing, "is_listening", lambda: False)
        user.paste(CLUED)
        before = user.tab.board.grab().toImage()
        user.wait()
        assert user.table is None
    user.press("Right", "Left")
    assert user.rows and user.tab.board.grab().toImage() == before
    tile = user.tab.board.tile_rect(2, 1).toRect()
    assert user.tab.board.childAt(tile.center()) is user.tab.board.viewport()
    user.click_tile(2, 1)
    assert user.table.visualRect(user.table.currentIndex()) == tile
    assert user.table.indexAt(tile.center()) == user.table.currentIndex()


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_the_table_adds_no_tab_stop(user, key):
    user.paste(CLUED)
    stops = []
    while not stops or stops[-1] not in stops[:-1]:
        QTest.keyClick(
            QApplication.focusWidget(),
            Qt.Key.Key_Tab if key == "Tab" else Qt.Key.Key_Backtab,
        )
        stops.append(QApplication.focusWidget())
    assert stops[-2:] == [user.tab.board, stops[0]] and len(stops) > 5


@pytest.mark.parametrize("text", [JUMBLED, SCHOOL, PYRAMID], ids=["jumbled", "ruled", "pyramid"])
def test_each_row_has_all_that_is_painted_beside_it(user, text):
    user.paste(text)
    user.press(*["Ctrl+I"] * 6)
    painted = user.tab.board.rows
    assert any(row.hints or row.fit for row in painted)
    for number, (row, name) in enumerate(zip(painted, user.rows, strict=True)):
        beside = *row.clue.splitlines(), row.rule, row.note, row.hints, row.fit and row.fit.text
        assert all(each in name for each in beside if each)
        assert ("Can be moved" in name) == row.can_move
        letters = [cell.split(",")[0] for cell in user.cells(number)]
        assert letters == [letter.upper() or "blank" for letter, _ in row.tiles]


def test_a_doubted_word_is_told_unless_help_is_off(user):
    user.paste(CLUED)
    user.type("damp")
    assert "DAMP does not seem to fit" in user.hears()
    user.tab.heading.no_help.click()
    user.type("dame")
    assert "fit" not in (user.hears() + user.everything).lower()


@pytest.mark.parametrize("game", ["ladder", "drop", "chop"])
def test_a_paused_board_is_empty(user, game):
    if game == "ladder":
        user.paste(CLUED)
    else:
        user.window.workspace.play(PUZZLE if game == "drop" else ChopPuzzle("planet"))
    user.wait()
    table, rows = user.table, user.rows
    user.press("F9")
    assert rows and table.model().rowCount() == 0
    user.press("F9")
    assert user.rows == rows


def test_a_drop_puzzle_has_a_row_for_each_clue(user):
    user.window.workspace.play(PUZZLE)
    user.wait()
    assert user.rows[0] == f"Row 1, word 1, 6 letters. Clue: {PUZZLE.clues[0][0]}."
    assert user.rows[-1].startswith("Column B")
    assert not any(word.upper() in user.everything for word in ANSWER)
    user.type(ANSWER[0] + "scalx")
    assert user.hears().count("SCALX is not in the word list") == 1
    user.press("Ctrl+I")
    assert user.window.page.line.banner.text.text() in user.hears()


def test_a_drop_puzzles_answer_is_walked_without_putting_it_away(user):
    user.window.workspace.play(PUZZLE)
    user.wait()
    user.type("c")
    user.click("Show the answer")
    user.click("Show it")
    user.press("Down", "Right")
    assert user.focus == f"{ANSWER[1][1].upper()} | Letter 2 of 5"


@pytest.mark.parametrize("word", ["planet", "startling"])
def test_a_chop_names_no_word_that_is_still_to_find(user, word):
    chop(user, word)
    user.press("Ctrl+I")
    assert "hinted" in user.everything
    assert {*re.findall(r"\b[A-Z]+\b", user.everything)} == {word.upper()}


def test_a_chop_is_walked_by_arrows_and_typing_comes_back(user):
    chop(user, "planet")
    user.enter_words("plant")
    assert "PLANT" in user.hears()
    user.press("Down", "Down", "Right")
    assert user.focus == "PLANT | From PLANET. Chops to 2 blanks."
    user.type("pl")
    assert (user.focus, user.hears()) == ("Your word | P L", "")


def test_walking_up_a_growing_chain_takes_no_word_back(user):
    user.window.workspace.play(ChopPuzzle("at", is_growing=True))
    user.wait()
    user.enter_words("cat")
    user.press("Down", "Down")
    assert user.focus == "CAT | From AT. Grows into blank."
    user.press(*["Up"] * 4)
    assert user.window.page.play.attempt.path == ("at", "cat")


def test_an_answer_is_announced_and_its_rows_can_be_walked(user):
    user.enter("cold", "warm")
    words = user.board.upper().split()
    assert user.hears().count(f"{', '.join(words[:-1])} and WARM. 4 steps") == 1
    user.tab.board.setFocus()
    user.press("Down", "Down")
    assert user.rows[user.table.currentIndex().row()].startswith(f"Word 1, {words[1]}.")


def shown_map(user):
    view = next(each for each in user.window.findChildren(MapView) if each.isVisible())
    view.setFocus()
    user.wait()
    return view


@pytest.mark.parametrize("kind", ["ladder", "Map", "Tree"])
def test_every_word_of_a_map_is_reached_and_spoken_with_its_links(user, kind):
    if kind == "ladder":
        user.enter("black", "white")
        user.tab.answers.views.setCurrentIndex(1)
    else:
        user.window.workspace.chop_requested.emit("planets")
        user.wait()
        views = user.window.page.explorer.pages
        views.setCurrentIndex([views.tabText(n) for n in range(views.count())].index(kind))
    user.wait()
    view = shown_map(user)
    spoken, links = {}, view.drawing.word_map.links
    user.press("Home")
    for _ in view.drawing.word_map.layers:
        for key in "Left", "Right":
            was_at = None
            while was_at != view.current:
                was_at, spoken[view.current] = view.current, user.focus
                user.press(key)
        user.press("Down")
    assert spoken.keys() == view.drawing.boxes.keys()
    for depth, upper, lower in links:
        above, below = (name.split("#")[0].upper() for name in (upper, lower))
        assert re.match(rf"{above}\b.* \| .*[Tt]o [A-Z, ]*\b{below}\b", spoken[depth, upper])
        assert re.search(rf"From [A-Z, ]*\b{above}\b", spoken[depth + 1, lower])


def test_folded_words_are_spoken_and_opened(user):
    user.window.workspace.chop_requested.emit("at")
    user.wait()
    view = shown_map(user)
    user.press("Home", "Up", *["Right"] * 20)
    assert re.fullmatch(r"\+\d+ more, 3 letters, (\d+) of \1 \| Space shows them.", user.focus)
    before = len(user.rows)
    user.press("Space")
    assert len(user.rows) == len(view.drawing.boxes) > before


def test_errors_notices_and_confirmations_are_announced(user):
    user.enter("cold", "warmer")
    assert user.hears().count(user.tab.bar.error.text()) == 1
    for news in "One thing is amiss.", "So is another.":
        user.window.notices.add(news)
        assert user.hears() == news
    for _ in range(2):
        user.window.workspace.status.emit("Copied.")
        assert user.hears() == "Copied."


def test_the_reading_of_a_paste_is_announced_once(user):
    user.paste(CLUED)
    user.press("Right")
    assert user.hears().count("Read as LAMP to TIDE") == 1


def test_presenting_tells_only_what_has_been_revealed(user):
    user.enter("cold", "warm")
    words = user.board.upper().split()
    user.hears()
    user.press("F11")
    presenter = user.window.findChild(Presenter)
    heard = user.hears()
    assert "Row 1: COLD" in heard and not any(word in heard for word in words[1:-1])
    QTest.keyClick(presenter, Qt.Key.Key_Space)
    assert user.hears() == f"Row 2: {words[1]}."
    presenter.reject()


def test_the_calendar_tells_the_day_and_its_marks(user):
    user.press("Ctrl+1")
    user.window.page.calendar.month.setFocus()
    user.hears()
    user.press("Left")
    assert user.hears() == "Wednesday 30 December."


def nameless(window):
    for each in window.findChildren(QWidget):
        is_inner = isinstance(each.parent(), QSpinBox)  # A reader is given only the box.
        if (
            each.focusPolicy() != Qt.FocusPolicy.NoFocus
            and not is_inner
            and each.isVisibleTo(window)
        ):
            text = QAccessible.queryAccessibleInterface(each).text
            name, about = text(QAccessible.Text.Name), text(QAccessible.Text.Description)
            if not any(map(str.isalnum, name)) or "<qt>" in about:
                yield f"{type(each).__name__} in {type(each.parent()).__name__}"


def test_whatever_takes_the_focus_has_a_name(user):
    faults = set()
    for name in scenes(user):
        user.wait()
        faults |= {f"{name}: {each}" for each in nameless(user.window)}
    for name, dialog in dialogs(user):
        faults |= {f"{name}: {each}" for each in nameless(dialog)}
    assert not faults, "\n".join(sorted(faults))


def test_the_walk_notices_a_missing_name(qtbot):
    qtbot.addWidget(window := holder(column(QLineEdit())))
    assert [*nameless(window)] == ["QLineEdit in QWidget"]


def test_a_verdict_is_never_given_for_the_word_that_replaced_its_own(user):
    user.window.workspace.play(PUZZLE)
    user.wait()
    user.type(ANSWER[0])
    assert "CASTLE: Fits its clue" in user.hears()
    page = user.window.page
    page.press(Cursor(0, 0))
    page.press("q")  # The new judgement is still on its way.
    assert page.board.attempt.shown[0] == "qastle" and not page.board.reading().news


def test_a_board_says_what_its_puzzle_is_once(user):
    user.paste(JUMBLED)
    heard = user.hears()
    assert heard.count("From LAMP") == heard.count("Alt+Up") == 1
    assert "After LAMP" in user.rows[1] and "Place 1 of 4" in user.rows[1]
    user.press("Down", "Tab", "Shift+Tab")
    assert "Alt+Up" not in user.hears()
    user.window.workspace.play(Puzzle("head", "tail", title="Coin toss"))
    heard = user.hears()
    assert "Coin toss" in heard and "HEAD to TAIL" in heard
    user.press("F9")
    assert "Paused" in user.hears()
    chop(user, "planet")
    assert "Find every word in PLANET" in user.hears()


def test_a_win_and_the_statistics_give_their_figures(user):
    user.press("Ctrl+T")
    play = user.window.page.play
    while not play.is_over:
        user.press("Ctrl+I")
    assert user.hears().count(f"{play.score.hints} hints") == 1
    user.window.menus.actions[Command.STATISTICS].trigger()
    assert "1 longest run. 1 solved." in user.hears()


def test_what_is_looked_up_is_announced(user):
    for text, wanted in ("horse", "An everyday word"), ("c?ld", "COLD"), ("zzqx", "Not in this"):
        user.window.workspace.look_up_requested.emit(text)
        assert wanted in user.hears()
    show_meanings(user.window.workspace, "horse", user.window)
    assert "animal" in user.hears()
    QApplication.activePopupWidget().close()
