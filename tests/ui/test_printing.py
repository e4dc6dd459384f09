from itertools import combinations

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog

from wordladder_gui.engine import BadInput, Budget, Lexicon, Puzzle, Rules
from wordladder_gui.engine.maker import make_puzzles
from wordladder_gui.engine.printout import made_printout, solved_printout
from wordladder_gui.ui.printing.dialogs import show_print_puzzle, show_worksheet
from wordladder_gui.ui.printing.marks import MM, Box, Text
from wordladder_gui.ui.printing.sheet import Sheet, lay_out
from wordladder_gui.ui.theme import apply_theme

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


def test_a_worksheet_keeps_its_puzzles_until_others_are_asked_for(workspace, settle):
    dialog = show_worksheet(workspace, None)
    assert dialog.minimumSizeHint().width() <= 1024 and dialog.minimumSizeHint().height() <= 580
    settle(workspace)
    first = dialog.printouts
    assert len(first) == 12 and len(dialog.preview.pages) == 2
    dialog.answers.click()
    settle(workspace)
    assert dialog.printouts == first and len(dialog.preview.pages) == 1
    dialog.again.click()
    settle(workspace)
    assert dialog.printouts != first

    dialog.form.length.buttons[0].click()
    dialog.form.level.buttons[-1].click()
    dialog.form.steps.setCurrentText("10 steps, 9 words between")
    settle(workspace)
    assert "no fair puzzle" in dialog.message.text.text()
    assert not dialog.print_button.isEnabled() and dialog.preview.pages == ()
    dialog.reject()
