"""Walks every tab and dialog for clipped text, on a small screen and at the largest size."""

import os
from itertools import combinations

import pytest
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QLabel,
    QLayout,
    QWidget,
)
from shiboken6 import isValid

from tests.engine.games.drop.test_game import BRACER
from wordladder_gui.engine.games.drop.reading import read_drop
from wordladder_gui.engine.ladder.puzzle import Puzzle
from wordladder_gui.ui.frame.error_dialog import ErrorDialog
from wordladder_gui.ui.own_lists.opening import paste_list
from wordladder_gui.ui.shell.commands import Command
from wordladder_gui.ui.shell.pages import TabName
from wordladder_gui.ui.shell.way_back import WayBack
from wordladder_gui.ui.widgets.controls import column, holder, label, row
from wordladder_gui.ui.widgets.scale import set_percent
from wordladder_gui.ui.widgets.theme import apply_theme
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog

CLUED = (
    "LAMP\n____\n____\n____\n____\nClues (mixed up):\nHours and minutes\nLimping\nRise and fall "
    "of the sea\nGreen citrus fruit"
)
OWN_LIST = "Paris\ncafé\ncold\ncord"
MANY_RULES = (
    "Turn COLD into WARM. You may also add or remove a letter. Anagrams are allowed. No plurals. "
    "Go via CORD. Do not use WORD. Do not use WARD. At least 3 letters. Everyday words only."
)
UNSURE = "COLD\nA length of rope\nThe answer is on page 5\n____\nQueen of hearts?\nWARM"
# Each leaves room for a title bar and a task bar. Pages may scroll down only in the last three.
ROOMY = [(1024, 560, 100), (1920, 1010, 200)]
SCREENS = [*ROOMY, (1366, 690, 200), (1366, 690, 150), (800, 480, 80)]


def laid_out(widget):
    layouts = [widget.layout(), *widget.layout().findChildren(QLayout)] if widget.layout() else []
    # Not by `itemAt`: PySide keeps each item's wrapper after Qt deletes it, and may then crash.
    parts = widget.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    shown = (part for part in parts if part.isVisible())
    return [part.geometry() for part in shown if any(each.indexOf(part) >= 0 for each in layouts)]


def clipped(window, *, may_scroll=False):
    main_buttons = {}
    for each in window.findChildren(QWidget):
        if not each.isVisibleTo(window) or each.window() is not window:
            continue
        text = each.text() if isinstance(each, QLabel | QAbstractButton) else ""
        name = f"{type(each).__name__} {text or each.accessibleName()}"
        if text and isinstance(each, QLabel) and each.wordWrap():
            is_cut = each.heightForWidth(each.width()) > each.height()
        elif text:
            room = each.contentsRect() if isinstance(each, QLabel) else each.rect()
            size = each.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, text)
            is_cut = size.width() > room.width() or size.height() > room.height()
        else:
            is_cut = False
        if is_cut or (text and not each.parentWidget().rect().contains(each.geometry())):
            yield name
        if isinstance(each, QAbstractScrollArea) and each.horizontalScrollBar().maximum():
            yield f"{name} scrolls sideways"
        if any(a.intersects(b) for a, b in combinations(laid_out(each), 2)):
            yield f"{name} has parts that overlap"
        if (
            each.accessibleName() == "Page"
            and each.verticalScrollBar().maximum()
            and not may_scroll
        ):
            yield f"{name} scrolls"
        if each.property("role") == "primary":
            main_buttons[name] = each.visibleRegion().boundingRect() == each.rect()
    if main_buttons and not any(main_buttons.values()):
        yield f"{', '.join(main_buttons)} is out of view"


def scenes(user):
    """Yields a name once each is on screen."""
    window, workspace = user.window, user.window.workspace
    yield "welcome"
    user.enter("black", "white")
    yield "answers"
    user.tab.answers.views.setCurrentIndex(0)
    yield "answers listed"
    user.tab.bar.open_rules()
    yield "rules"
    user.tab.bar.popup.close()
    user.press("Ctrl+K")
    user.click("Suggest clues")
    yield "editing"
    user.paste(CLUED)
    user.press("F2", "Ctrl+I", "Ctrl+I", "Ctrl+I")
    yield "clues"
    user.paste(MANY_RULES)
    user.press("Ctrl+L")
    yield "many rules"
    workspace.play(Puzzle("huts", "town", title="Today’s ladder: a few shelters grow into streets"))
    user.wait()
    user.type("hits")
    user.press("Ctrl+I", "Ctrl+F")
    yield "words that fit"
    workspace.solve_requested.emit(Puzzle("forays", "trusty").with_steps(43))
    yield "long answer"
    user.enter("fire", "wood", "Ctrl+B")
    user.choose_between(-1)
    user.tab.board.setFocus()
    user.type("wireworeforefordfood")
    yield "win"
    window.workspace.play(Puzzle("cold", "warm", title="The Gazette’s prize puzzle, " * 4))
    yield "long title"
    user.press("F9")
    yield "paused"
    user.press("F9")
    window.workspace.play(read_drop(BRACER, (6, 5, 4)))
    user.type("castlescalx")
    yield "drop"
    workspace.way_back.emit(WayBack("Drop puzzle 6-5-4 is kept in Your puzzles.", "Go back", print))
    workspace.tell("Help is off. It was on earlier, so this result will not say “no help”.")
    yield "two messages"
    workspace.way_back.emit(None)
    while not window.page.play.is_over:
        user.press("Ctrl+I")
    yield "drop won"
    window.page.heading.change_wanted.emit()
    for key, name in ("Ctrl+1", "puzzles"), ("Ctrl+3", "no chop"), ("Ctrl+4", "word list"):
        user.press(key)
        yield name
    window.word_list_tab.survey_page.views.setCurrentIndex(1)
    window.word_list_tab.side.setCurrentIndex(1)
    yield "tables"
    window.word_list_tab.survey_page.views.setCurrentIndex(0)
    workspace.chop_requested.emit("reactions")
    window.chop_tab.rearrange.set(True)
    yield "wide map"
    window.chop_tab.rearrange.set(False)
    workspace.has_motion.set(False)
    for signal, name in (
        (workspace.look_up_requested, "look-up"),
        (workspace.chop_requested, "tree"),
    ):
        signal.emit("startling")
        yield name
    for number, name in (1, "branches"), (2, "chains"):
        window.chop_tab.explorer.pages.setCurrentIndex(number)
        yield name
    user.press("Ctrl+B")
    user.press("Ctrl+I", "Ctrl+I")
    yield "chop by hand"
    user.enter_words("starling staring string sting sing sin in i")
    yield "chop won"
    window.page.show_tree()
    yield "chop asking"
    workspace.chop_requested.emit("planet")
    user.wait()


def dialogs(user):
    window = user.window

    def give(command):
        return window.menus.actions[command].trigger

    def paste(text, act):
        QGuiApplication.clipboard().setText(text)
        act()

    openers = {
        "print a map": give(Command.PRINT),
        **{
            command.name: give(command)
            for command in (
                Command.WORKSHEET, Command.NEW_PUZZLE, Command.COPY_IN_DROP, Command.STATISTICS,
                Command.YOUR_LISTS, Command.YOUR_WORDS, Command.GUIDE, Command.HOW_IT_WORKS,
                Command.ABOUT, Command.PRINT, Command.PRESENT,
            )
        },
        "new list": lambda: paste(OWN_LIST, lambda: paste_list(window.workspace, window)),
        "paste review": lambda: paste(UNSURE, give(Command.PASTE)),
        "error": lambda: ErrorDialog("Something went wrong", "A test.", "Details", window).open(),
    }  # fmt: skip
    for name, open_it in openers.items():
        open_it()
        user.wait()
        dialog = next(each for each in window.findChildren(QDialog) if each.isVisible())
        yield name, dialog
        if isinstance(dialog, WorksheetDialog):
            dialog.new_form.add.click()
            user.wait()
            yield f"{name} filled", dialog
            for page in dialog.new_form, dialog.spellings_form, dialog.views:
                dialog._show_form(page)
                dialog.views.setCurrentIndex(1)
                yield f"{name} {type(page).__name__}", dialog
        dialog.reject()
        window.show_tab(TabName.LADDER)


@pytest.fixture
def usual_size_afterwards():
    yield
    set_percent(100)
    apply_theme("light")


@pytest.mark.parametrize(("width", "height", "percent"), SCREENS)
def test_every_screen_fits(usual_size_afterwards, user, monkeypatch, width, height, percent):
    faults, room = [], QSize(width, height)
    monkeypatch.setattr(QScreen, "availableGeometry", lambda _: QRect(0, 0, width, height + 40))

    def look(name, window):
        window = QApplication.activePopupWidget() or window
        if window.isFullScreen():
            window.showNormal()
        for _ in range(3):
            if window is user.window or window.windowTitle() == "Presenting":
                window.resize(room)
            user.wait()
        for _ in range(20):  # A change of layout climbs one parent in each round.
            QApplication.processEvents()
        may_scroll = (width, height, percent) not in ROOMY
        faults.extend(f"{name}: {fault}" for fault in clipped(window, may_scroll=may_scroll))
        if window.size().boundedTo(room) != window.size():
            faults.append(f"{name}: {window.size()}")
        if folder := os.environ.get("WORDLADDER_SCREENSHOTS"):
            window.grab().save(f"{folder}/{width}-{percent}-{name}.png")

    user.window.workspace.settings.write("text_size", percent)
    user.window.appearance.set_theme(os.environ.get("WORDLADDER_THEME", "light"))
    for title, menu in user.window.menus.named.items():
        if menu.sizeHint().height() > height - 40 or menu.sizeHint().width() > width * 0.6:
            faults.append(f"{title}: {menu.sizeHint()}")
    for name in scenes(user):
        look(name, user.window)
    for name, dialog in dialogs(user):
        look(name, dialog)
    assert not faults, "\n".join(faults)


def test_the_walk_notices_clipped_text(qtbot):
    qtbot.addWidget(window := holder(column(line := label("Far too long for its room"))))
    line.setFixedWidth(30)
    window.show()
    assert [*clipped(window)] == ["QLabel Far too long for its room"]


def test_the_walk_notices_parts_that_overlap(qtbot):
    inner = holder(column(label("One"), row(second := label("Two"))))
    qtbot.addWidget(window := holder(column(inner)))
    window.show()
    assert [*clipped(window)] == []
    second.move(0, 0)
    assert [*clipped(window)] == ["QWidget  has parts that overlap"]


def is_qts_own_and_hidden(widget):
    return widget.objectName().startswith("qt_") and not widget.isVisible()


def test_the_size_follows_its_keys_and_is_remembered(usual_size_afterwards, user, open_window):
    def sizes(window):
        bar = window.ladder_tab.bar
        return (
            bar.go.font().pixelSize(),
            bar.go.maximumWidth(),
            window.status_line.size_label.font().pixelSize(),
        )

    user.press("Ctrl+1", "Ctrl+3", "Ctrl+4")
    user.enter("cold", "warm")
    widgets = user.window.findChildren(QWidget)
    usual = {each: each.font().pixelSize() for each in widgets if not is_qts_own_and_hidden(each)}
    least = user.window.centralWidget().minimumSizeHint().width()
    user.press(*["Ctrl+="] * 7, "Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+2")
    assert sizes(user.window) == (26, 118, 24)
    assert [
        each for each in filter(isValid, usual) if each.font().pixelSize() != 2 * usual[each]
    ] == []
    user.press("Ctrl+0")
    assert sizes(user.window) == (13, 80, 12)
    assert user.window.centralWidget().minimumSizeHint().width() <= least
    user.press(*["Ctrl+-"] * 4)
    user.window.close()
    set_percent(100)
    assert sizes(open_window()) == (10, 72, 10)


def test_a_long_answer_wraps_into_columns_with_no_scroll_bar(user):
    user.window.resize(1100, 720)
    user.window.workspace.solve_requested.emit(Puzzle("cold", "warm").with_steps(43))
    user.wait()
    board = user.tab.board
    assert (
        len(board.rows) == 44
        and board.verticalScrollBar().maximum() == board.horizontalScrollBar().maximum() == 0
    )
