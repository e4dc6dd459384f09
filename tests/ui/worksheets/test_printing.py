from dataclasses import replace
from itertools import combinations

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog

from wordladder_gui.engine import BadInput, Budget, Lexicon, Puzzle, Rules
from wordladder_gui.engine.maker.batch import make_puzzles
from wordladder_gui.engine.maker.classics import CARROLL
from wordladder_gui.engine.maker.printout import made_printout, missing_clues, solved_printout
from wordladder_gui.library.library import WordMark
from wordladder_gui.library.records import Origin
from wordladder_gui.printing.marks import MM, Box, Text
from wordladder_gui.printing.sheet import Sheet, lay_out
from wordladder_gui.ui.widgets.theme import apply_theme
from wordladder_gui.ui.worksheets.dialog import show_worksheet
from wordladder_gui.ui.worksheets.one_puzzle import show_print_puzzle
from wordladder_gui.ui.worksheets.sheet_dialog import SheetDialog, file_name

pytestmark = pytest.mark.usefixtures("qapp")
GROWING = Rules(moves=frozenset({"change", "add-remove"}))


def placed(page, kind):
    """Each mark of a kind, with the place it takes on the page."""
    for x, y, strip in page.strips:
        for mark in strip.marks:
            if isinstance(mark, kind):
                width = mark.width if isinstance(mark, Box) else mark.style.width_of(mark.text)
                yield mark, QRectF(x + mark.x, y + mark.y, width, mark.height)


def text_on(page):
    return " ".join(mark.text for mark, _ in placed(page, Text))


def pdf_text(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def assert_tidy(pages):
    for page in pages:
        printable = QRectF(10 * MM, 10 * MM, page.width - 20 * MM, page.height - 20 * MM)
        areas = [area.adjusted(1, 1, -1, -1) for _, area in placed(page, Box | Text)]
        assert all(printable.contains(area) for area in areas)
        assert not any(first.intersects(second) for first, second in combinations(areas, 2))
        assert all(min(box.width, box.height) >= 9 * MM for box, _ in placed(page, Box))


def printed(lexicon, puzzle, **settings):
    return lay_out(Sheet((solved_printout(lexicon, puzzle, Budget()),), **settings))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("clues", [False, True])
@pytest.mark.parametrize(("length", "steps"), [(3, 3), (4, 5), (6, 10)])
def test_a_worksheet_is_whole_and_tidy(british, length, steps, clues, paper):
    batch = make_puzzles(british, length=length, steps=steps, count=12, seed=1)
    printouts = tuple(made_printout(british, made) for made in batch.puzzles)
    *pages, answers = lay_out(Sheet(printouts, "Title", paper, clues))
    assert_tidy([*pages, answers])
    boxes = [box for page in pages for box, _ in placed(page, Box)]
    assert len(boxes) == 12 * length * (steps + 1)
    ends = "".join(made.answer[0] + made.answer[-1] for made in batch.puzzles)
    assert "".join(box.letter for box in boxes) == ends.upper()
    text = " ".join(map(text_on, pages))
    assert "continued" not in text and "→" not in text
    clue = next(clue for clue in printouts[0].clues if clue)
    assert (clue[1:] in text) == clues
    words = [word for word in text_on(answers).split() if word.isupper()]
    assert words == [word.upper() for made in batch.puzzles for word in made.answer]


@pytest.mark.parametrize(
    ("puzzle", "boxes"),
    [
        (Puzzle("cold", "warm"), 4 * 5),
        (Puzzle("cold", "cold"), 4 * 2),
        (Puzzle("cold", "warm").with_steps(100), 4 * 101),
        (Puzzle("a" * 40, "b" * 40).with_steps(12), 40 * 13),
        (Puzzle("envy", "cold"), 4 + 1 + 4),
        (Puzzle("cat", "boat", ("*", "co*"), GROWING), 3 + 1 + 3 + 4),
    ],
    ids=["fewest", "no steps", "100 steps", "40 letters", "no answer", "any length"],
)
def test_any_puzzle_prints_whole(british, puzzle, boxes):
    pages = printed(british, puzzle, clues=True)
    assert_tidy(pages)
    assert sum(len(list(placed(page, Box))) for page in pages) == boxes


def test_given_letters_and_house_rules_are_printed(british):
    rules = Rules(via=("teal", "tall"), avoid=("held",), no_s_forms=True)
    page, answer = printed(british, Puzzle("head", "tail", ("*", "t???", "*", "???l"), rules))
    assert "".join(box.letter or "." for box, _ in placed(page, Box)) == "HEAD....T..........LTAIL"
    for rule in "through TEAL and TALL, in that order", "Avoid HELD", "no plurals":
        assert rule in text_on(page)
    assert "HEAL" in text_on(answer)


def test_a_list_that_is_not_english_has_no_clues():
    french = Lexicon.from_words(["pain", "bain", "sain", "éaaa", "ébbb", "éccc", "éddd"])
    assert solved_printout(french, Puzzle("bain", "sain", ("*",)), Budget()).clues == ()


def test_a_long_title_is_whole_and_a_huge_one_is_refused(british):
    title = "W" * 200 + " 😀 and more" * 40
    pages = printed(british, Puzzle("cold", "warm"), title=title)
    assert_tidy(pages)
    assert title.replace(" ", "") in text_on(pages[0]).replace(" ", "")
    for huge in "x" * 1001, "x\n" * 100:
        with pytest.raises(BadInput, match="title"):
            printed(british, Puzzle("cold", "warm"), title=huge)


def test_a_page_uses_little_ink_whatever_the_theme(british):
    images = []
    for mode in "dark", "light":
        apply_theme(mode)
        image = QImage(420, 594, QImage.Format.Format_Grayscale8)
        image.fill(255)
        with QPainter(image) as painter:
            page = printed(british, Puzzle("black", "white"), title="Ink")[0]
            page.paint(painter, QRectF(image.rect()))
        images.append(bytes(image.constBits()))
    assert images[0] == images[1]
    assert 0.005 < 1 - sum(images[0]) / (255 * len(images[0])) < 0.06


@pytest.fixture
def dialog(workspace, settle):
    opened = show_print_puzzle(workspace, None, Puzzle("cold", "warm"))
    settle(workspace)
    yield opened
    opened.reject()


def test_saving_a_pdf_with_the_title_as_typed(qtbot, workspace, settle, dialog, tmp_path):
    title = "<b>Tom</b> &amp; Jo -> 100%"
    qtbot.keyClicks(dialog.title, title)
    dialog.save_button.click()
    picker = dialog.findChild(QFileDialog)
    picker.fileSelected.emit(str(tmp_path / "out.pdf"))
    picker.reject()
    settle(workspace)
    puzzle, answer = pdf_text(tmp_path / "out.pdf")
    assert puzzle.startswith(title) and "4 steps, 3 words between" in puzzle
    assert "→" not in puzzle and answer.count("→") == 4
    assert dialog.message.text.text() == "Saved as out.pdf."


def test_a_failed_save_is_explained_and_can_be_tried_again(workspace, settle, dialog, tmp_path):
    dialog.save_to(str(tmp_path / "missing" / "out.pdf"))
    settle(workspace)
    assert dialog.message.isVisible() and "Could not write" in dialog.message.text.text()
    assert dialog.save_button.isEnabled()


def test_printing_sends_the_pages_asked_for(workspace, settle, dialog, tmp_path):
    dialog.print_button.click()
    picker = dialog.findChild(QPrintDialog)
    printer = picker.printer()
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFromTo(2, 2)
    picker.done(QPrintDialog.DialogCode.Accepted)
    settle(workspace)
    (page,) = pdf_text(tmp_path / "printed.pdf")
    assert "Answer" in page


def test_a_puzzle_with_no_answer_can_be_printed_after_a_warning(workspace, settle):
    dialog = show_print_puzzle(workspace, None, Puzzle("envy", "cold"))
    settle(workspace)
    assert "no answer" in dialog.message.text.text()
    assert dialog.print_button.isEnabled() and not dialog.clues.isEnabled()
    dialog.reject()


def print_from(window, settle):
    window.menus._print_puzzle()
    settle(window.workspace)
    dialog = window.findChildren(SheetDialog)[-1]
    pages = dialog.preview.pages
    dialog.reject()
    return pages


def test_the_answer_printed_is_the_one_on_the_board(window, settle):
    window.workspace.solve_requested.emit(Puzzle("cold", "warm"))
    settle(window.workspace)
    answers = window.ladder_tab.answers
    best = answers.shown
    answers.step(1)
    settle(window.workspace)
    assert answers.shown != best
    page, answer = print_from(window, settle)
    assert tuple(w.lower() for w in text_on(answer).split() if w.isupper()) == answers.shown
    assert "Carroll" not in text_on(page)


def test_a_ladder_left_from_another_puzzle_is_not_printed(british):
    stale = ("cold", "cord", "card", "ward", "warm")
    for puzzle in Puzzle("bold", "warm"), Puzzle("cold", "warm", ("w???", "*", "*")):
        assert solved_printout(british, puzzle, Budget(), stale).answer not in (stale, ())


def test_a_classic_is_credited_in_print(window, settle):
    window.workspace.play_requested.emit(
        replace(Puzzle("pig", "sty").with_steps(5), credit=CARROLL), Origin.CLASSIC
    )
    settle(window.workspace)
    pages = print_from(window, settle)
    assert_tidy(pages)
    assert CARROLL in text_on(pages[0])


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Newsletter 12/1: Year 5", "Newsletter 12-1 Year 5.pdf"),
        ('..\\"Why?" v1.2', "Why v1.2.pdf"),
        ("x" * 900, "x" * 60 + ".pdf"),
        ("???", "COLD to WARM.pdf"),
        ("Word ladder", "COLD to WARM.pdf"),
    ],
    ids=["slash", "marks", "long", "nothing left", "usual"],
)
def test_the_title_names_the_file(dialog, title, name):
    dialog.title.setText(title)
    assert file_name(dialog.sheet()) == name
    dialog.save_button.click()
    picker = dialog.findChild(QFileDialog)
    assert picker.selectedFiles()[0].endswith(f"/{name}")
    picker.reject()
    dialog.print_button.click()
    picker = dialog.findChild(QPrintDialog)
    assert picker.printer().docName() == name
    picker.reject()


def test_the_preview_zooms_to_a_readable_size(qtbot, dialog):
    paper = dialog.preview.paper
    whole = paper.transform().m11()
    dialog.preview.zoom.click()
    assert paper.transform().m11() * MM >= 4 and paper.verticalScrollBar().maximum() > 0
    qtbot.mouseClick(paper.viewport(), Qt.MouseButton.LeftButton)
    assert paper.transform().m11() == whole and dialog.preview.zoom.text() == "Zoom in"


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_puzzles_with_clues_fill_the_page(british, paper):
    batch = make_puzzles(british, difficulty="easy", count=4, seed=1)
    printouts = tuple(made_printout(british, made) for made in batch.puzzles)
    (page,) = lay_out(Sheet(printouts, "Title", paper, clues=True, answers=False))
    assert_tidy([page])
    boxes = [area for _, area in placed(page, Box)]
    assert boxes[0].width() >= 13 * MM and boxes[-1].bottom() > 0.75 * page.height


def test_rungs_with_no_clue_are_owned_up_to(workspace, settle, dialog):
    whole = replace(dialog.printouts[0], clues=("a", "b", "c"))
    gapped = replace(whole, clues=("a", "", "c"))
    given = replace(gapped, puzzle=Puzzle("cold", "warm", ("*", "card", "*")))
    assert missing_clues([whole, given]) == ""
    assert missing_clues([whole, gapped]) == "Rung 2 of puzzle 2 has no clue."
    assert missing_clues([gapped, whole, gapped]) == "2 rungs have no clue, in puzzles 1 and 3."
    dialog.show_content(((gapped,), ""))
    assert not dialog.clueless.isVisible()
    dialog.clues.click()
    assert dialog.clueless.isVisible() and dialog.clueless.text() == "Rung 2 has no clue."


def replace_puzzles(dialog, text):
    dialog.replace_menu.aboutToShow.emit()
    next(action for action in dialog.replace_menu.actions() if text in action.text()).trigger()


def test_a_worksheet_changes_only_where_asked(qtbot, workspace, settle):
    dialog = show_worksheet(workspace, None)

    def after(change, *arguments):
        change(*arguments)
        settle(workspace)
        return dialog.printouts

    four = after(dialog.count.setValue, 4)
    assert after(qtbot.keyClick, dialog.count, Qt.Key.Key_Return) == four
    five = after(dialog.count.setValue, 5)
    assert five[:4] == four and len(set(five)) == 5
    assert after(dialog.count.setValue, 2) == five[:2]
    assert after(dialog.count.setValue, 5) == five
    assert set(after(dialog.form.length.buttons[2].click)).isdisjoint(five)
    assert after(dialog.form.length.buttons[1].click) == five
    swapped = after(replace_puzzles, dialog, f"3. {five[2].puzzle.heading}")
    assert swapped[2] not in five and swapped[:2] + swapped[3:] == five[:2] + five[3:]
    dialog.reject()


def test_a_worksheet_survives_a_restart_less_any_word_now_unwanted(open_window, settle):
    def worksheet_of(window):
        settle(window.workspace)
        dialog = show_worksheet(window.workspace, window)
        settle(window.workspace)
        return dialog

    window = open_window()
    dialog = worksheet_of(window)
    dialog.title.setText("Year 5")
    sheet = dialog.sheet()
    dialog.reject()
    window.close()
    window = open_window()
    dialog = worksheet_of(window)
    assert dialog.sheet() == sheet
    dialog.reject()
    word = sheet.printouts[0].answer[1]
    window.workspace.mark_word(word, WordMark.NEVER_SUGGEST)
    dialog = worksheet_of(window)
    for old, new in zip(sheet.printouts, dialog.printouts, strict=True):
        assert word not in new.answer and (new == old) == (word not in old.answer)
    dialog.reject()


def test_a_worksheet_keeps_its_puzzles_until_others_are_asked_for(workspace, settle):
    dialog = show_worksheet(workspace, None)
    assert dialog.minimumSizeHint().width() <= 1024 and dialog.minimumSizeHint().height() <= 580
    settle(workspace)
    first = dialog.printouts
    assert len(first) == 12 and len(dialog.preview.pages) == 2
    dialog.answers.click()
    settle(workspace)
    assert dialog.printouts == first and len(dialog.preview.pages) == 1
    replace_puzzles(dialog, "All of them")
    settle(workspace)
    assert len(dialog.printouts) == 12 and set(first).isdisjoint(dialog.printouts)

    dialog.form.length.buttons[0].click()
    dialog.form.level.buttons[-1].click()
    dialog.form.steps.setCurrentText("10 steps, 9 words between")
    settle(workspace)
    assert "no fair puzzle" in dialog.message.text.text()
    assert not dialog.print_button.isEnabled() and dialog.preview.pages == ()
    dialog.reject()
