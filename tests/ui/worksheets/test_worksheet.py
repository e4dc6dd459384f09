import pytest
from PySide6.QtWidgets import QMenu

from tests.ui.user import User
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.table import begin
from wordladder_gui.library.records import Record
from wordladder_gui.ui.worksheets.dialog import WorksheetDialog


@pytest.fixture
def after(settle):
    def act(dialog, change, *arguments):
        change(*arguments)
        settle(dialog.workspace)
        return dialog.sheet.printouts

    return act


def choose(button, *path):
    menu = button.menu()
    menu.aboutToShow.emit()
    for text in path:
        action = next(each for each in menu.actions() if text in each.text().replace("&", ""))
        # Not action.menu(), after which PySide 6.8 takes the menu's actions for deleted.
        menu = next((m for m in menu.findChildren(QMenu) if m.menuAction() == action), None)
    action.trigger()


def test_a_worksheet_changes_only_where_asked_and_loses_nothing(workspace, after):
    dialog = WorksheetDialog(workspace, None)
    six = after(dialog, dialog.new_form.add.click)
    assert len({each.heading for each in six}) == 6
    dialog.list.setCurrentRow(2)
    swapped = after(dialog, dialog.replace.click)
    assert swapped[2] not in six and swapped[:2] + swapped[3:] == six[:2] + six[3:]
    assert after(dialog, dialog.remove.click) == six[:2] + six[3:]
    after(dialog, choose, dialog.add_button, "taken off", six[2].heading)
    for _ in range(3):
        back = after(dialog, dialog.up.click)
    assert back == six
    dialog.new_form.form.length.buttons[0].click()
    dialog.new_form.form.level.buttons[-1].click()
    dialog.new_form.form.steps.setCurrentText("10 steps, 9 words between")
    assert after(dialog, dialog.new_form.add.click) == six
    assert "fair puzzle" in dialog.message.text.text()


def test_a_sheet_of_spellings_and_an_own_ladder_is_there_after_a_restart(
    user, after, open_window, settle
):
    user.enter("head", "tail")
    user.click("Make it a puzzle")
    user.click("Suggest clues")
    user.tab.editing.setter.title.setFocus()
    user.type("Top to bottom")
    choose(user.tab.editing.setter.add_button, "A new worksheet")
    user.wait()
    dialog = user.window.findChild(WorksheetDialog)
    dialog.spellings_form.words.setPlainText("light, night, rain(ing), zyzzyva, don't")
    after(dialog, dialog.spellings_form.add.click)
    said = dialog.message.text.text()
    assert "ZYZZYVA" in said and "Skipped 1 word with an apostrophe" in said
    assert all(each.puzzle.ruling and each.spellings for each in dialog.sheet.printouts[1:])
    after(dialog, choose, dialog.add_button, "classic", "PIG to STY")
    after(dialog, dialog.add_record, Record(begin(ChopPuzzle("planet"))))
    after(dialog, dialog.form.ticks["word_bank"].click)
    pages = dialog.preview.pages
    assert dialog.sheet.printouts[0].puzzle.title == "Top to bottom" and dialog.list.count() == 9
    dialog.reject()
    user.window.close()

    again = User(open_window(), settle)
    again.press("Ctrl+1")
    again.click("Duplicate")
    again.click("Delete")
    assert [each.sheet.title for each in again.window.workspace.library.worksheets()] == [
        "Word ladders"
    ]
    again.click("Open")
    assert again.window.findChild(WorksheetDialog).preview.pages == pages


def test_each_sheet_keeps_its_own_spelling_list(workspace, after):
    lists = "Week 1: light, night", "Week 2: boat, coat"
    for text in lists:
        dialog = WorksheetDialog(workspace, None)
        dialog.spellings_form.words.setPlainText(text)
        after(dialog, dialog.spellings_form.add.click)
        dialog.reject()
    opened = [WorksheetDialog(workspace, None, each) for each in workspace.library.worksheets()]
    assert {each.spellings_form.words.toPlainText() for each in opened} == {*lists}
    for each in opened:
        after(each, each.reject)


def test_every_unusable_spelling_is_named_and_the_preview_keeps_its_room(workspace, after):
    words = [f"qx{first}{second}" * 2 for first in "abcdefghij" for second in "klmnopqrst"]
    dialog = WorksheetDialog(workspace, None)
    dialog.show()
    dialog.resize(1024, 600)
    dialog.spellings_form.words.setPlainText(" ".join(["light", *words]))
    after(dialog, dialog.spellings_form.add.click)
    assert all(word.upper() in dialog.message.text.text() for word in words)
    dialog.layout().activate()
    assert dialog.preview.height() > dialog.height() * 0.6
    dialog.reject()
