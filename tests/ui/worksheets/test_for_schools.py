import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QImage, QTextLayout

from tests.engine.games.drop.test_game import SET
from tests.engine.sheets.test_editing import COLD, SCHOOL
from tests.ui.worksheets.test_printing import assert_tidy, letters_on, pages_of, placed, text_on
from wordladder_gui.engine import Budget, Lexicon, Puzzle
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.maker.school.ladders import make_school_ladders
from wordladder_gui.engine.sheets.printout import Printout, made_printout, solved_printout
from wordladder_gui.engine.sheets.worksheet import Options, OurClues, Sheet
from wordladder_gui.printing.marks import MM, Box, Page, Style, Text
from wordladder_gui.printing.output import sheet_as_pdf
from wordladder_gui.printing.pictures import as_png, as_svg
from wordladder_gui.printing.sheet import picture_of

pytestmark = pytest.mark.usefixtures("qapp")


def test_lower_case_covers_every_word_of_every_kind_of_puzzle(british):
    others = (solved_printout(british, each, Budget()) for each in (SET, ChopPuzzle("planet")))
    avoiding = replace(COLD, puzzle=COLD.puzzle.with_rules(avoid=("word",)), spellings=("card",))
    printouts = [each.filled_in() for each in (avoiding, SCHOOL, *others)]
    pages = pages_of(british, printouts, "BBC", lower_case=True, word_bank=True)
    assert set(re.findall(r"\b[A-Z]{2,}\b", " ".join(map(text_on, pages)))) == {"BBC"}
    assert "".join(map(letters_on, pages)).islower()


def test_the_youngest_get_their_typeface_plain_words_and_big_boxes(british):
    printouts = [replace(COLD, age=7)] * 12
    pages = pages_of(british, printouts, clues=True)
    assert_tidy(pages)
    assert min(box.width for page in pages for box, _ in placed(page, Box)) >= 14 * MM
    assert text_on(pages[0]).startswith("Start at the top. Change one letter")
    page = PdfReader(io.BytesIO(sheet_as_pdf(Sheet((*printouts,)).ready(british)))).pages[0]
    fonts = (each.get_object() for each in page["/Resources"]["/Font"].values())
    faces = (each["/DescendantFonts"][0]["/FontDescriptor"] for each in fonts)
    assert sum("LadderPrimer" in face["/FontName"] and "/FontFile2" in face for face in faces) == 2


def test_a_letter_that_the_typeface_lacks_comes_from_another():
    layout = QTextLayout("aλж", Style(40, lower_case=True).font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {"Ladder Primer", "Inter"}
    printout = Printout(Puzzle("σας", "μας"), ("σας", "μας"))
    printout = replace(printout, puzzle=printout.puzzle.with_steps(1))
    page, key = pages_of(Lexicon.from_words("σας μας"), [printout], lower_case=True)
    assert letters_on(page) == "σαςμας" and "σας" in text_on(key)


def test_a_school_ladder_climbs_with_numbers_and_its_instructions_apart(british):
    page, _ = pages_of(british, [SCHOOL])
    assert letters_on(page) == "........CAT" and "Start at the bottom" in text_on(page)
    texts = [(mark.text, mark.style.bold) for mark, _ in placed(page, Text)]
    top = texts.index(("Seashore", False))
    assert texts[top + 1 : top + 4] == [
        ("Add two letters", True),
        ("2", True),
        ("Baby’s bed", False),
    ]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("age", [7, 9, 11])
def test_a_school_ladder_alone_has_one_page(british, age, paper):
    (made,) = make_school_ladders(british, steps=11, age=age, seed=1).puzzles
    options = {"paper": paper, "name_line": True, "answers": False}
    (page,) = pages_of(british, [made_printout(made)], "Title", **options)
    assert_tidy([page])
    assert "continued" not in text_on(page)


def test_rungs_are_numbered_where_a_message_may_name_them(british):
    def numbers(**options):
        page, _ = pages_of(british, [COLD], **options)
        return [mark.text for mark, _ in placed(page, Text) if mark.text.isdigit()]

    assert numbers() == [] and numbers(clues="jumbled") == ["1", "2", "3"]
    assert numbers(first_word_only=True, from_bottom=True) == ["4", "3", "2", "1"]


@pytest.mark.parametrize("size", [(300, 200), (1672, 1428), (900, 9000), (9000, 900)])
@pytest.mark.parametrize("pixels_a_unit", [0.5, 1])
def test_a_picture_declares_a_size_that_fits_a_page(size, pixels_a_unit):
    page = Page(*size, ())
    image, svg = QImage.fromData(as_png(page, pixels_a_unit)), ElementTree.fromstring(as_svg(page))
    png = (
        1000 * image.width() / image.dotsPerMeterX(),
        1000 * image.height() / image.dotsPerMeterY(),
    )
    assert png[0] <= 160 and png[1] <= 229
    assert png[0] == pytest.approx(min(size[0] / MM, 155, 225 * size[0] / size[1]), rel=0.02)
    declared = [float(svg.get(side).removesuffix("mm")) for side in ("width", "height")]
    assert declared == pytest.approx(png, rel=0.01)


def test_an_svg_in_lower_case_needs_no_font(british):
    sheet = Sheet((COLD,), options=Options(clues=OurClues.IN_ORDER), age=7).ready(british)
    svg = ElementTree.fromstring(as_svg(picture_of(sheet.printouts[0], sheet.options)))
    assert not svg.findall(".//{*}text") and len(svg.findall(".//{*}path")) > 8
