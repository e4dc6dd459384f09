from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tests.engine.games.drop.test_game import SET
from tests.engine.sheets.test_editing import COLD, SCHOOL
from tests.ui.worksheets.test_printing import text_on
from wordladder_gui.engine import Budget
from wordladder_gui.engine.sheets.editing import Part, Spot, edited
from wordladder_gui.engine.sheets.printout import solved_printout
from wordladder_gui.engine.sheets.worksheet import Options, OurClues, Sheet
from wordladder_gui.library.worksheets import Worksheet
from wordladder_gui.printing.marks import Box
from wordladder_gui.printing.sheet import lay_out
from wordladder_gui.ui.presenting.window import Presenter
from wordladder_gui.ui.publishing import open_worksheet
from wordladder_gui.ui.worksheets.text_editor import TextEditor


@pytest.fixture
def drop(british):
    return solved_printout(british, replace(SET, column_clues=("Hours", "")), Budget())


@pytest.fixture
def opened(user):
    def open_it(sheet):
        worksheet = sheet if isinstance(sheet, Worksheet) else Worksheet(sheet)
        dialog = open_worksheet(user.window.workspace, user.window, worksheet)
        dialog.activateWindow()
        user.wait()
        return dialog

    return open_it


def editor_of(dialog):
    return next((each for each in dialog.findChildren(TextEditor) if each.isVisible()), None)


def click(dialog, spot):
    paper = dialog.preview.paper
    area = next(each.area for each in paper.editables if each.spot == spot)
    at = paper.mapFromScene(area.center())
    QTest.mouseClick(paper.viewport(), Qt.MouseButton.LeftButton, pos=at)
    return editor_of(dialog)


def write(user, editor, text, key=Qt.Key.Key_Return):
    QTest.keyClicks(editor.field, text)
    QTest.keyClick(editor.field, key)
    user.wait()


def printed(dialog):
    return " ".join(map(text_on, dialog.preview.pages))


@pytest.mark.parametrize("clues", OurClues)
@pytest.mark.parametrize("first_word_only", [False, True])
def test_an_edit_changes_the_text_that_was_clicked_and_no_other(
    qapp, british, drop, clues, first_word_only
):
    def texts(sheet):
        pages = lay_out(sheet.ready(british))
        return {each.spot: each.text for page in pages for each in page.editables}

    puzzle = COLD.puzzle.with_clues(["Ace", "Sickroom", "String"])
    jumbled = replace(COLD, puzzle=replace(puzzle, jumbled=True, ends_clue="Opposites"))
    options = Options(clues=clues, first_word_only=first_word_only)
    sheet = Sheet((COLD, jumbled, drop, SCHOOL), "Title", options)
    before = texts(sheet)
    assert {spot.part for spot in before} == set(Part) - {Part.SHEET_INSTRUCTIONS}
    for spot in before:
        if spot.part is not Part.STEP:
            assert texts(edited(sheet, spot, "New")) == before | {spot: "New"}


def test_an_edit_of_our_clue_outlasts_options_reordering_and_reopening(user, opened):
    dialog = opened(Sheet((COLD, COLD, SCHOOL), "Title", Options(clues=OurClues.JUMBLED)))
    editor = click(dialog, Spot(Part.CLUE, 0, 2))
    assert "CARD" in editor.field.accessibleName()
    write(user, editor, "<b>Snap</b>")
    write(user, click(dialog, Spot(Part.TITLE, 0)), "Thaw")
    write(user, click(dialog, Spot(Part.SHEET_TITLE)), "Class 3")
    write(user, click(dialog, Spot(Part.SHEET_INSTRUCTIONS)), "Use a pencil.")
    assert dialog.title.text() == "Class 3" and dialog.form.instructions.text() == "Use a pencil."
    dialog.down.click()
    dialog.form.clues.setCurrentIndex(1)
    dialog.form.ticks["from_bottom"].click()
    dialog.reject()
    user.window.workspace.save()
    (kept,) = user.window.workspace.library.worksheets()
    assert kept.sheet.printouts[1].puzzle.clues[2] == "<b>Snap</b>"
    text = printed(opened(kept))
    assert all(each in text for each in ("<b>Snap</b>", "Thaw", "Class 3", "Use a pencil."))


def test_editing_by_keyboard_with_escape_undo_and_redo(user, opened):
    dialog = opened(Sheet((COLD,), "Title"))
    user.press("F2", "Down", "Down", "Down", "Return")
    write(user, editor_of(dialog), "Lost", Qt.Key.Key_Escape)
    assert dialog.isVisible() and not editor_of(dialog) and dialog.sheet.printouts == (COLD,)
    user.press("Return")
    write(user, editor_of(dialog), "String")
    assert dialog.sheet.printouts[0].puzzle.clues[1] == "String"
    user.press("Ctrl+Z")
    assert "String" not in printed(dialog)
    assert user.window.workspace.library.worksheets()[0].sheet.printouts == (COLD,)
    user.press("Ctrl+Shift+Z")
    assert "String" in printed(dialog)


def test_a_refused_edit_stays_open_and_a_click_elsewhere_keeps_a_good_one(user, opened):
    dialog = opened(Sheet((SCHOOL,)))
    editor = click(dialog, Spot(Part.STEP, 0, 1))
    write(user, editor, "Change the last letter")
    assert editor.isVisible() and "CAT to COT breaks" in editor.refusal.text()
    assert dialog.sheet.printouts == (SCHOOL,)
    editor.field.setPlainText("Change the middle letter")
    QTest.mousePress(editor, Qt.MouseButton.LeftButton, pos=QPoint(-30, -30))
    user.wait()
    assert not editor_of(dialog) and "Change the middle letter" in printed(dialog)


def test_a_giveaway_and_a_false_instruction_are_pointed_out(user, opened):
    dialog = opened(Sheet((COLD,)))
    write(user, click(dialog, Spot(Part.CLUE, 0, 1)), "A cord")
    assert "gives away its word" in dialog.message.text.text()
    write(user, click(dialog, Spot(Part.SHEET_INSTRUCTIONS)), "Add a letter each time.")
    assert "breaks your instruction" in dialog.message.text.text()


def test_a_sheet_says_that_it_holds_a_copy(user, opened):
    user.enter("cold", "warm")
    dialog = opened(Sheet())
    dialog.add_record(user.tab.play.current)
    user.wait()
    assert "Added a copy" in dialog.message.text.text()


def test_replace_and_clues_keep_to_the_sheets_list_and_age(user, opened):
    workspace = user.window.workspace
    dialog = opened(Sheet(options=Options(clues=OurClues.IN_ORDER), age=7))
    dialog.new_form.add.click()
    user.wait()
    before, old = printed(dialog), dialog.sheet.printouts
    dialog.reject()
    workspace.choose_list(workspace.library.lists.add("Tiny", ["ñaa", "ñab", "ñbb"]))
    user.wait()
    dialog = opened(workspace.library.worksheets()[0])
    assert printed(dialog) == before and dialog.pupils.age.currentData() == 7
    dialog.replace.click()
    user.wait()
    new = dialog.sheet.printouts[0]
    assert new not in old and new.age == 7 and not dialog.sheet.too_old()
    dialog.pupils.age.setCurrentIndex(3)
    dialog.pupils.age.activated.emit(3)
    assert dialog.sheet.age is None and not dialog.form.ticks["lower_case"].isChecked()
    assert dialog.new_form.form.choices().age is None


def test_a_sheet_whose_list_has_gone_still_prints_and_can_take_another(user, opened):
    dialog = opened(Sheet((COLD,), list_id="own-gone"))
    assert "COLD to WARM" in printed(dialog) and dialog.print_button.isEnabled()
    dialog.new_form.add.click()
    user.wait()
    assert "not among your lists" in dialog.message.text.text() and dialog.list.count() == 1
    dialog.pupils.word_list.setCurrentIndex(dialog.pupils.word_list.findData("british"))
    dialog.pupils.word_list.activated.emit(0)
    dialog.new_form.add.click()
    user.wait()
    assert dialog.list.count() == 7 and dialog.sheet.list_id == "british"


def rows_on(presenter):
    strips = presenter.grid.strips
    rows = (sorted((m.x, m.letter) for m in each.marks if isinstance(m, Box)) for each in strips)
    return ["".join(letter or "?" for _, letter in row) for row in rows if row]


def test_a_sheet_is_presented_puzzle_by_puzzle(user, opened, drop):
    dialog = opened(Sheet((COLD, SCHOOL, drop)))
    user.press("F11")
    presenter = dialog.findChild(Presenter)
    assert presenter.title.text() == "1. COLD to WARM" and not presenter.back.isEnabled()
    for key in "End", "Space", "Space":
        QTest.keyClick(presenter, Qt.Key[f"Key_{key}"])
    assert rows_on(presenter) == ["?????", "COT", "CAT"]
    presenter.grab()
    for key in "N", "Space", "Space":
        QTest.keyClick(presenter, Qt.Key[f"Key_{key}"])
    assert rows_on(presenter)[:2] == ["CASTLETSCALE?????", "?" * 17]
    assert not presenter.on.isEnabled()
    presenter.grab()
    presenter.back.click()
    assert rows_on(presenter) == ["?????", "???", "CAT"]
    presenter.reject()
    dialog.form.ticks["lower_case"].click()
    dialog.present_button.click()
    user.wait()
    assert rows_on(dialog.findChildren(Presenter)[-1]) == ["cold", "????", "????", "????", "warm"]
