import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QFileDialog, QListView, QToolButton

from wordladder_gui.library.library import WordMark
from wordladder_gui.ui.shell.pages import TabName
from wordladder_gui.ui.shell.word_menu import word_menu
from wordladder_gui.ui.widgets.controls import chooser
from wordladder_gui.ui.widgets.fields import WordField
from wordladder_gui.ui.widgets.theme import apply_theme, colours, dress


def is_kept(field, keys):
    press = keys[0]
    event = QKeyEvent(QEvent.Type.ShortcutOverride, press.key(), press.keyboardModifiers())
    event.ignore()
    QApplication.sendEvent(field, event)
    return event.isAccepted()


def test_a_word_field_keeps_no_menu_shortcut_but_those_for_its_own_text(window):
    field = WordField("Word")
    field.setText("cold")
    shortcuts = [keys for action in window.findChildren(QAction) for keys in action.shortcuts()]
    standard = QKeySequence.StandardKey
    own = [standard.Paste, standard.Undo, standard.Redo]
    allowed = [keys for key in own for keys in QKeySequence.keyBindings(key)]
    # X11 gives a field Ctrl+E and Ctrl+U, and every platform gives it Select All.
    shortcuts += QKeySequence.keyBindings(standard.SelectAll)
    assert [k.toString() for k in shortcuts if is_kept(field, k) and k not in allowed] == []
    field.selectAll()
    assert is_kept(field, QKeySequence(standard.Copy))


def test_editing_keys_that_no_menu_wants_still_work(qtbot, window):
    window.show_tab(TabName.CHOP)
    field = window.chop_tab.field
    qtbot.keyClicks(field, "cold")
    qtbot.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
    assert field.selectedText() == "COLD"


def test_a_long_choice_is_shortened_with_an_ellipsis(qtbot, workspace):
    def picture(box, text):
        qtbot.addWidget(box)
        box.addItem(text)
        box.setFixedWidth(200)
        return box.grab().toImage()

    # Cut off at the edge, two names that end differently would look the same.
    first, second = (f"The words of the Year 5 spelling club, part {n}" for n in (1, 2))
    assert picture(QComboBox(), first) == picture(QComboBox(), second)
    assert picture(chooser("List"), first) != picture(chooser("List"), second)
    assert picture(chooser("List"), "Short") == picture(QComboBox(), "Short")


@pytest.mark.parametrize("mode", ["light", "dark"])
def test_qts_own_file_dialog_can_be_read(qtbot, mode):
    apply_theme(mode)
    suggestions, picker = QListView(), QFileDialog(options=QFileDialog.Option.DontUseNativeDialog)
    for widget in suggestions, picker:
        qtbot.addWidget(widget)
        dress(picker)
        widget.show()
    assert suggestions.grab().toImage().pixelColor(20, 20) == QColor(colours().card)
    for name in "backButton", "forwardButton", "toParentButton":
        arrow = picker.findChild(QToolButton, name).icon().pixmap(32).toImage()
        pixels = [arrow.pixelColor(x, y) for x in range(32) for y in range(32)]
        ink = max(pixels, key=QColor.alpha)
        assert ink.alpha() and abs(ink.lightness() - QColor(colours().window).lightness()) > 90


def test_always_allow_is_offered_only_where_it_does_something(window, settle):
    workspace = window.workspace

    def is_offered(word):
        menu = word_menu(workspace, word, window)
        settle(workspace)
        return "Always allow this word" in [a.text() for a in menu.actions() if a.isVisible()]

    assert not is_offered("cold") and is_offered("zzyx")
    workspace.mark_word("zzyx", WordMark.ALWAYS_ALLOW)
    workspace.mark_word("cold", WordMark.NEVER_SUGGEST)
    settle(workspace)
    assert not is_offered("cold") and is_offered("zzyx")
