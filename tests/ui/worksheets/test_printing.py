import math
import re
from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import combinations
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QFileDialog

from wordladder_gui.engine import BadInput, Budget, Lexicon, Puzzle, Rules
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.maker.batch import make_puzzles
from wordladder_gui.engine.maker.classics import CARROLL
from wordladder_gui.engine.maker.daily import daily_clued, daily_ladder
from wordladder_gui.engine.sheets.printout import (
    Printout,
    made_printout,
    missing_clues,
    solved_printout,
    with_our_clues,
)
from wordladder_gui.engine.sheets.worksheet import Options, OurClues, Sheet
from wordladder_gui.library.records import Origin
from wordladder_gui.printing.marks import MM, Box, Text
from wordladder_gui.printing.pictures import as_png, as_svg
from wordladder_gui.printing.sheet import lay_out, picture_of
from wordladder_gui.ui.widgets.theme import apply_theme
from wordladder_gui.ui.worksheets.one_puzzle import OnePuzzleDialog
from wordladder_gui.ui.worksheets.sheet_dialog import SheetDialog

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
        assert all(
            min(box.width, box.height) >= 9 * MM for box, _ in placed(page, Box) if box.height
        )


def pages_of(lexicon, printouts, title="", *, clues=False, **options):
    options = Options(
        clues=OurClues(clues if isinstance(clues, str) else "in-order" if clues else "none"),
        **options,
    )
    return lay_out(Sheet(tuple(printouts), title, options).ready(lexicon))


def printed(lexicon, puzzle, **settings):
    return pages_of(lexicon, [solved_printout(lexicon, puzzle, Budget())], **settings)


def letters_on(page):
    return "".join(box.letter or "." for box, _ in placed(page, Box) if box.height)


@pytest.fixture
def mixture(british):
    puzzles = (
        Puzzle("cold", "warm"),
        ChopPuzzle("planet"),
        Puzzle("it", "tines", None, Rules(moves="add-rearrange")),
    )
    made = *daily_clued_week(british), daily_ladder(british, date(2027, 1, 1), Budget())
    return [
        *(solved_printout(british, each, Budget()) for each in puzzles),
        *map(made_printout, made),
    ]


def daily_clued_week(british):
    return [daily_clued(british, date(2027, 1, day), Budget()) for day in (4, 6, 10)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    "option", ["name_line", "word_bank", "first_word_only", "from_bottom", "large_print"]
)
def test_a_mixed_sheet_is_tidy_with_any_option(british, mixture, option, paper):
    plain = pages_of(british, mixture, paper=paper)
    pages = pages_of(british, mixture, paper=paper, **{option: True})
    assert_tidy(pages)
    assert pages != plain and "Chop PLANET" in " ".join(map(text_on, pages))


def test_the_options_do_what_they_say(british):
    def page(**options):
        return printed(british, Puzzle("cat", "dog").with_steps(3), **options)[0]

    assert letters_on(page(from_bottom=True)) == "DOG......CAT"
    assert letters_on(page(first_word_only=True)) == "CAT........."
    assert "DOG" not in text_on(page(first_word_only=True))
    assert "Word bank" in text_on(page(word_bank=True)) and "COT" in text_on(page(word_bank=True))
    assert "in any order" in text_on(page(clues="jumbled"))
    assert text_on(page(instructions="Use a pencil.")).startswith("Use a pencil. CAT")
    assert (
        min(text.style.size for text, _ in placed(page(large_print=True, answers=False), Text))
        >= 56
    )


def test_one_puzzle_fills_its_page_and_a_typed_ladder_prints_blank(british):
    page, _ = printed(british, Puzzle.parse("cold cord card ward warm"))
    area = reduce(QRectF.united, (area for _, area in placed(page, Box)))
    assert area.width() > 0.7 * page.width and area.height() > 0.6 * page.height
    assert letters_on(page) == "COLD............WARM"


def test_a_picture_keeps_the_setters_text_as_text(british):
    text = "<b>A</b> & \x01B"
    puzzle = Puzzle("cat", "dog", ("*", "*"), clues=("", text, "", ""), title="<svg/>")
    picture = picture_of(solved_printout(british, puzzle, Budget()), Options())
    words = "".join(ElementTree.fromstring(as_svg(picture)).itertext())
    assert "<b>A</b> & B" in words and "<svg/>" in words
    assert QImage.fromData(as_png(picture)).width() == math.ceil(picture.width)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("clues", [False, True])
@pytest.mark.parametrize(("length", "steps"), [(3, 3), (4, 5), (6, 10)])
def test_a_worksheet_is_whole_and_tidy(british, length, steps, clues, paper):
    batch = make_puzzles(british, length=length, steps=steps, count=12, seed=1)
    printouts = [*map(made_printout, batch.puzzles)]
    *pages, answers = pages_of(british, printouts, "Title", paper=paper, clues=clues)
    assert_tidy([*pages, answers])
    boxes = [box for page in pages for box, _ in placed(page, Box)]
    assert len(boxes) == 12 * length * (steps + 1)
    ends = "".join(made.answer[0] + made.answer[-1] for made in batch.puzzles)
    assert "".join(box.letter for box in boxes) == ends.upper()
    text = " ".join(map(text_on, pages))
    assert "continued" not in text and "→" not in text
    clue = max(with_our_clues(british, printouts[0]).puzzle.clues)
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
    printout = solved_printout(french, Puzzle("bain", "sain", ("*",)), Budget())
    assert with_our_clues(french, printout).puzzle.clues == ()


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
def dialog(workspace, settle, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["A printer"])
    opened = OnePuzzleDialog(workspace, None, in_play(workspace, Puzzle("cold", "warm")))
    opened.open()
    opened.form.ticks["answers"].click()
    settle(workspace)
    yield opened
    opened.reject()


def test_saving_a_pdf_with_the_title_as_typed(qtbot, workspace, settle, dialog, tmp_path):
    title = "<b>Tom</b> &amp; Jo -> 100%"
    qtbot.keyClicks(dialog.title, title)
    settle(workspace)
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
    dialog.save_button.click()
    picker = dialog.findChild(QFileDialog)
    picker.fileSelected.emit(str(tmp_path / "missing" / "out.pdf"))
    picker.reject()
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


def test_print_to_file_on_windows_is_left_to_the_driver(
    workspace, settle, dialog, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    dialog.print_button.click()
    picker = dialog.findChild(QPrintDialog)
    picker.printer().setOutputFileName(str(tmp_path / "driver.pdf"))
    monkeypatch.setattr(QPrinter, "outputFileName", lambda _: "FILE:")
    picker.done(QPrintDialog.DialogCode.Accepted)
    settle(workspace)
    assert not list(tmp_path.glob("FILE*"))
    assert len(pdf_text(tmp_path / "driver.pdf")) == 2


def test_a_puzzle_with_no_answer_can_be_printed_after_a_warning(workspace, settle):
    dialog = OnePuzzleDialog(workspace, None, in_play(workspace, Puzzle("envy", "cold")))
    settle(workspace)
    assert "no answer" in dialog.message.text.text()
    assert dialog.print_button.isEnabled()
    dialog.reject()


def in_play(workspace, puzzle, letters=""):
    workspace.play(puzzle)
    (play := workspace.desk.plays["ladder"]).press(letters)
    return play


def print_from(window, settle):
    window.workspace.print_requested.emit()
    settle(window.workspace)
    dialog = window.findChildren(SheetDialog)[-1]
    assert len(dialog.preview.pages) == 1
    dialog.form.ticks["answers"].click()
    settle(window.workspace)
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


def test_a_classic_is_credited_in_print(window, settle):
    window.workspace.play(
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
def test_the_title_names_the_file(dialog, settle, title, name):
    dialog.title.setText(title)
    settle(dialog.workspace)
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
    printouts = map(made_printout, batch.puzzles)
    (page,) = pages_of(british, printouts, "Title", paper=paper, clues=True, answers=False)
    assert_tidy([page])
    boxes = [area for _, area in placed(page, Box)]
    assert boxes[0].width() >= 12 * MM and boxes[-1].bottom() > 0.7 * page.height


def test_rungs_with_no_clue_are_owned_up_to():
    whole = Printout(Puzzle("cold", "warm").with_steps(4).with_clues("abc"))
    gapped = Printout(whole.puzzle.with_clues(["a", "", "c"]))
    given = Printout(gapped.puzzle.with_rungs(["*", "card", "*"]))
    assert missing_clues([whole, given]) == ""
    assert missing_clues([whole, gapped]) == "Rung 2 of puzzle 2 has no clue."
    assert missing_clues([gapped, whole, gapped]) == "2 rungs have no clue, in puzzles 1 and 3."


def test_guesses_and_the_answer_print_only_when_asked_for(workspace, settle):
    dialog = OnePuzzleDialog(workspace, None, in_play(workspace, Puzzle("cat", "dog"), "cotd"))
    for choice, letters in enumerate(("CAT......DOG", "CATCOTD..DOG", "CATCOT[CD]O[GT]DOG")):
        dialog.showing.setCurrentIndex(choice)
        settle(workspace)
        (page,) = dialog.preview.pages
        assert re.fullmatch(letters.replace(".", "[.]"), letters_on(page))


def test_with_no_printer_a_pdf_is_offered(dialog, monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
    dialog.print_button.click()
    assert "No printer" in dialog.message.text.text()
    dialog.findChild(QFileDialog).reject()


def test_a_wrong_guess_leaves_the_blank_puzzle_as_it_was(workspace, settle):
    dialog = OnePuzzleDialog(workspace, None, in_play(workspace, Puzzle("cat", "dog"), "batbag"))
    settle(workspace)
    assert letters_on(dialog.preview.pages[0]) == "CAT......DOG"
