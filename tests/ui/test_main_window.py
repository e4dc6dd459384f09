import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit, QSplitter

from wordladder_gui.ui.frame.help import About, Guide
from wordladder_gui.ui.frame.your_words import YourWords
from wordladder_gui.ui.own_lists.preview import PreviewDialog
from wordladder_gui.ui.shell.pages import TabName


def test_a_dropped_file_is_previewed_and_becomes_the_list(window, settle, tmp_path):
    (tmp_path / "pets.txt").write_text("at\ncat\ncot\ncog\ndog\n")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "pets.txt")])
    nothing_held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *nothing_held))
    settle(window.workspace)
    window.findChild(PreviewDialog).add.click()
    settle(window.workspace)
    assert list(window.workspace.lexicon) == ["at", "cat", "cog", "cot", "dog"]
    assert window.status_line.size_label.text() == "5 words"


def test_about_opens_on_the_ukacd_notice_and_has_the_other_licences(window):
    about = About(window)
    assert "Beresford" in about.licence.toPlainText()
    about.subject.setCurrentText("WordNet")
    assert "Princeton" in about.licence.toPlainText()


def test_every_shortcut_in_the_guide_is_in_the_menus(window):
    promised = set(re.findall(r"(?:Ctrl|Alt)\+[^\s,]+", Guide(window).page.toPlainText()))
    bound = {keys.toString() for a in window.findChildren(QAction) for keys in a.shortcuts()}
    assert promised - bound == {"Alt+Up", "Alt+Down"}  # the board takes these itself
    assert "Ctrl+I" in promised or "Alt+Left" in promised


def test_your_words_can_be_added_moved_and_removed(window, settle):
    workspace, dialog = window.workspace, YourWords(window.workspace, window)
    for side, text in (dialog.always, "Cord"), (dialog.never, "CORD"), (dialog.never, "c0rd"):
        side.field.setText(text)
        side.field.returnPressed.emit()
        settle(workspace)
    assert workspace.library.marks == {"cord": "never"}
    assert "digit" in dialog.never.error.text() and "cord" not in workspace.lexicon
    dialog.never.words.setCurrentRow(0)
    dialog.never.remove.click()
    settle(workspace)
    assert "cord" in workspace.lexicon and dialog.never.words.count() == 0


def test_every_field_and_list_has_an_accessible_name(window, settle):
    unnamed = []
    for page in TabName:
        window.show_tab(page)
        settle(window.workspace)
        for kind in QLineEdit, QComboBox, QAbstractItemView:
            shown = (each for each in window.findChildren(kind) if each.isVisible())
            unnamed += [each for each in shown if not each.accessibleName()]
    assert unnamed == []


def test_the_word_list_tabs_divider_is_remembered(open_window):
    first = open_window()
    first.show_tab(TabName.WORDS)
    splitter = first.word_list_tab.findChild(QSplitter)
    first.resize(1400, 720)
    splitter.moveSplitter(splitter.sizes()[0] - 150, 1)
    sizes = splitter.sizes()
    first.close()
    again = open_window()
    again.resize(1400, 720)
    assert again.word_list_tab.findChild(QSplitter).sizes() == pytest.approx(sizes, abs=4)
