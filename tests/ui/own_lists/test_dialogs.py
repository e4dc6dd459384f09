import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QRadioButton, QWidget

from wordladder_gui.engine import Puzzle, solve
from wordladder_gui.ui.own_lists.opening import add_list, manage_lists, paste_list
from wordladder_gui.ui.own_lists.preview import PreviewDialog

MIXED = "bold\ncafé\ncard\ncold\ncord\ncord's\nice cream\nParis\nward\nwarm\nword\n"


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def preview(workspace, parent, settle, tmp_path):
    def open_on(content, name="club.txt"):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        dialog = add_list(workspace, parent, path)
        settle(workspace)
        return dialog

    return open_on


def test_the_preview_accounts_for_the_file_and_follows_the_ticks(preview, workspace, settle):
    dialog = preview(MIXED)
    assert dialog.heading.text() == "9 words read"
    assert dialog.first_words.text().startswith("BOLD, CAFÉ, CARD")
    assert dialog.skipped_heading.text() == "2 skipped"
    assert "1 phrase: “ice cream”" in dialog.skipped.text()
    for tick in dialog.no_names, dialog.plain_letters:
        assert tick.isVisible()
        tick.click()
    assert not dialog.add.isEnabled()
    settle(workspace)
    assert dialog.heading.text() == "8 words read"
    assert "1 name: “Paris”" in dialog.skipped.text()
    dialog.add.click()
    settle(workspace)
    assert "cafe" in workspace.lexicon and "paris" not in workspace.lexicon


def choose(dialog, option):
    shown = (radio for radio in dialog.findChildren(QRadioButton) if radio.isVisible())
    next(radio for radio in shown if radio.text().startswith(option)).click()


def test_a_click_switches_the_column_or_the_heading(preview, workspace, settle):
    dialog = preview("English,French\ncat,chat\ndog,chien\n")
    assert dialog.first_words.text() == "CAT, DOG"
    for option, words in ("Column 2", "CHAT, CHIEN"), ("Part of", "FRENCH, CHAT, CHIEN"):
        choose(dialog, option)
        settle(workspace)
        assert dialog.first_words.text() == words
    assert dialog.width() <= 960 and dialog.height() <= 500


def test_a_reading_with_no_words_can_be_taken_back(preview, workspace, settle):
    dialog = preview("dog cat pig\nhorse cow sheep\n")
    for option, is_usable in ("Each whole", False), ("Every word", True):
        choose(dialog, option)
        settle(workspace)
        assert dialog.add.isEnabled() == is_usable


def test_the_preview_names_its_own_tick_box(preview):
    notices = preview(MIXED).notices.text()
    assert "tick “Leave out names”" in notices and "--" not in notices


def test_pasting_a_list(workspace, parent, settle):
    QApplication.clipboard().setText("")
    dialog = paste_list(workspace, parent)
    settle(workspace)
    assert dialog.refusal.text.text() == "What you pasted is empty."
    dialog.setParent(None)
    QApplication.clipboard().setText("cold, cord, card")
    manage_lists(workspace, parent).paste.click()
    settle(workspace)
    parent.findChild(PreviewDialog).add.click()
    settle(workspace)
    assert sorted(workspace.lexicon) == ["card", "cold", "cord"]


def test_the_list_outlives_its_original_and_a_restart(open_window, settle, tmp_path, qtbot):
    window, path = open_window(), tmp_path / "club.txt"
    path.write_text("card\ncold\ncord\nward\nwarm\n")
    dialog = add_list(window.workspace, window, path)
    settle(window.workspace)
    assert not dialog.no_names.isVisible() and not dialog.plain_letters.isVisible()
    qtbot.keyClicks(dialog.title, "<i>Club</i>")
    qtbot.keyClick(dialog.title, Qt.Key.Key_Return)
    settle(window.workspace)
    window.close()
    path.unlink()
    again = open_window()
    assert again.list_chooser.currentText() == "<i>Club</i>"
    assert solve(again.workspace.lexicon, Puzzle("cold", "warm")).steps == 4


TOO_DENSE = "\n".join(chr(0x4E00 + i) for i in range(10_001))


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"", "empty.txt", "is empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "photo.png", "picture"),
        (None, ".", "is a folder"),
        (None, "gone.txt", "does not exist"),
        pytest.param(TOO_DENSE, "dense.txt", "50 million links", id="dense"),
    ],
)
def test_a_refusal_names_its_cause_and_the_list_stays(preview, workspace, content, name, cause):
    before = workspace.lexicon
    dialog = preview(content, name)
    assert cause in dialog.refusal.text.text()
    assert dialog.refusal.isVisible() and not dialog.add.isVisible()
    assert workspace.lexicon is before and workspace.library.lists.own == []


def test_the_preview_opens_near_its_final_size_and_stays_on_the_screen(
    workspace, parent, tmp_path, settle
):
    (tmp_path / "club.txt").write_text(MIXED, "utf-8")
    parent.setGeometry(100, 100, 600, 600)
    dialog = add_list(workspace, parent, tmp_path / "club.txt")
    before = dialog.frameGeometry()
    settle(workspace)
    assert abs(dialog.frameGeometry().center().y() - before.center().y()) < 50
    assert dialog.frameGeometry().bottom() <= dialog.screen().availableGeometry().bottom()


def test_a_taken_name_is_explained_in_place(preview, workspace, settle):
    dialog = preview(MIXED)
    dialog.title.setText("Large list")
    dialog.add.click()
    settle(workspace)
    assert "already a list called" in dialog.error.text()
    assert dialog.isVisible() and dialog.add.isEnabled()


def test_cancelling_stops_the_reading_and_adds_nothing(workspace, parent, tmp_path):
    (tmp_path / "club.txt").write_text(MIXED, "utf-8")
    add_list(workspace, parent, tmp_path / "club.txt").cancel.click()
    assert workspace.jobs.is_idle and workspace.library.lists.own == []


def test_with_no_path_it_asks_for_one(workspace, parent, tmp_path, settle):
    (tmp_path / "club.txt").write_text(MIXED, "utf-8")
    picker = add_list(workspace, parent, None)
    assert isinstance(picker, QFileDialog)
    picker.fileSelected.emit(str(tmp_path / "club.txt"))
    picker.done(QDialog.DialogCode.Rejected)
    settle(workspace)
    assert parent.findChild(PreviewDialog).heading.text() == "9 words read"


def test_renaming_and_removing_the_current_list(workspace, parent, settle, qtbot):
    workspace.library.lists.add("another", ["at", "it"])
    workspace.choose_list(mine := workspace.library.lists.add("mine", ["cold", "cord"]))
    settle(workspace)
    dialog = manage_lists(workspace, parent)
    for title in "Another", "Ours":
        dialog.title.setText(title)
        qtbot.keyClick(dialog.title, Qt.Key.Key_Return)
        settle(workspace)
        assert dialog.error.isVisible() == (title == "Another")
    assert workspace.library.lists.titles()[mine] == workspace.lexicon.title == "Ours"
    dialog.remove.click()
    dialog.keep.click()
    assert mine in workspace.library.lists.titles()
    dialog.remove.click()
    dialog.confirm.click()
    settle(workspace)
    assert workspace.list_id == "british"
    assert [own.title for own in workspace.library.lists.own] == ["another"]


@pytest.fixture
def manager(workspace, parent):
    for title in "first", "second":
        workspace.library.lists.add(title, ["cold", "cord"])
    dialog = manage_lists(workspace, parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    return dialog


def own_titles(workspace):
    return [own.title for own in workspace.library.lists.own]


def choose_second(dialog):
    middle = dialog.lists.visualItemRect(dialog.lists.topLevelItem(1)).center()
    QTest.mouseClick(dialog.lists.viewport(), Qt.MouseButton.LeftButton, pos=middle)
    QTest.qWait(1)


def test_a_double_click_on_remove_only_asks(manager, workspace, qtbot):
    manager.layout().activate()
    point = manager.remove.mapTo(manager, manager.remove.rect().center())
    for _ in range(2):
        qtbot.mouseClick(manager.childAt(point), Qt.MouseButton.LeftButton)
        manager.layout().activate()
    assert manager.confirm.isVisible() and own_titles(workspace) == ["first", "second"]


@pytest.mark.parametrize("leave", [QDialog.accept, QDialog.close, lambda d: d.add.click()])
def test_leaving_saves_a_typed_name(manager, workspace, settle, leave):
    manager.title.setText("third")
    leave(manager)
    settle(workspace)
    assert own_titles(workspace) == ["second", "third"] and not manager.isVisible()


def test_choosing_another_row_saves_a_typed_name(manager, workspace, settle):
    manager.title.setText("third")
    choose_second(manager)
    settle(workspace)
    assert own_titles(workspace) == ["second", "third"]
    assert manager.title.text() == manager.lists.currentItem().text(0) == "second"


@pytest.mark.parametrize("leave", [QDialog.accept, choose_second])
def test_a_refused_name_is_explained_before_it_is_dropped(manager, workspace, settle, leave):
    manager.title.setText("Second")
    leave(manager)
    settle(workspace)
    assert manager.error.isVisible() and manager.title.text() == "Second"
    assert [item.text(0) for item in manager.lists.selectedItems()] == ["first"]
    manager.accept()
    assert not manager.isVisible() and own_titles(workspace) == ["first", "second"]


def test_escape_abandons_a_typed_name(manager, workspace, qtbot):
    manager.title.setText("third")
    qtbot.keyClick(manager.title, Qt.Key.Key_Escape)
    assert not manager.isVisible() and own_titles(workspace) == ["first", "second"]


def test_a_list_removed_while_it_loads_is_not_adopted(workspace, parent, settle):
    workspace.choose_list(workspace.library.lists.add("mine", ["cold", "cord"]))
    dialog = manage_lists(workspace, parent)
    dialog.remove.click()
    dialog.confirm.click()
    settle(workspace)
    assert workspace.list_id == "british" and dialog.lists.topLevelItemCount() == 0


def test_a_chosen_list_that_was_damaged_gives_way_to_british(open_window, settle, tmp_path):
    first = open_window()
    first.workspace.choose_list(first.workspace.library.lists.add("mine", ["zzxa", "zzxb"]))
    settle(first.workspace)
    first.close()
    path = tmp_path / "home" / "library.sqlite"
    path.write_bytes(path.read_bytes().replace(b"zzxb", b"zzxc"))
    again = open_window()
    assert again.workspace.list_id == "british" and "“mine” is damaged" in again.notices.text.text()


def test_the_preview_writes_capitals_as_its_own_list_does(preview):
    assert preview("kır\nkir\nılık\n").first_words.text() == "KIR, KİR, ILIK"


def test_plain_letters_are_offered_with_a_word_from_the_list(preview):
    assert preview("νερο\nμέρα\n").plain_letters.text().endswith(": ΜΈΡΑ is ΜΕΡΑ")
