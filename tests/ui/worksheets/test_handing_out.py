"""A child's sheet, read as the pupil would read it."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.engine.sheets.test_editing import COLD, SCHOOL
from tests.ui.worksheets.test_editing import drop, opened, printed  # noqa: F401
from tests.ui.worksheets.test_printing import assert_tidy, letters_on, pages_of, placed, text_on
from wordladder_gui.engine import BadInput, Budget, Lexicon, Puzzle
from wordladder_gui.engine.games.ladder.hints import with_hint
from wordladder_gui.engine.games.table import begin
from wordladder_gui.engine.maker.made import MadePuzzle
from wordladder_gui.engine.maker.school.ladders import make_school_ladders
from wordladder_gui.engine.sheets.directions import doubts
from wordladder_gui.engine.sheets.editing import Part, Spot, edited
from wordladder_gui.engine.sheets.printout import Printout, made_printout, solved_printout
from wordladder_gui.engine.sheets.worksheet import Options, OurClues, Sheet
from wordladder_gui.engine.words.ages import childs_clue
from wordladder_gui.library.records import Record
from wordladder_gui.printing.marks import MM, Box, Text
from wordladder_gui.printing.sheet import lay_out, picture_of
from wordladder_gui.ui.worksheets.one_puzzle import OnePuzzleDialog

pytestmark = pytest.mark.usefixtures("qapp")
CAT = Printout(Puzzle("cat", "dog").with_steps(3), ("cat", "cot", "dot", "dog"), age=7)


def spelling_puzzle(ladder, instructions, spellings, clue="A clue", rungs=()):
    answer = tuple(ladder.split())
    clues = (clue,) * (len(answer) - 2)
    made = MadePuzzle(answer, 0, clues=clues, rungs=rungs, age=7, instructions=instructions)
    return made_printout(made, spellings=spellings.split())


EDGE = spelling_puzzle(
    "hug huge edge badge bridge fridge",
    (
        "Add a letter",
        "Change two letters",
        "Take away a letter, then add two letters",
        "Take away a letter, then add two letters",
        "Change a letter",
    ),
    "huge edge badge bridge fridge",
    rungs=("????", "e???", "?????", "??????"),
)


def test_a_hidden_last_word_has_a_clue_or_stays_shown(british):
    for word_bank in False, True:
        page, _ = pages_of(british, [EDGE], first_word_only=True, word_bank=word_bank)
        assert "fridge" not in letters_on(page) and childs_clue("fridge")[:15] in text_on(page)
    foreign = Lexicon.from_words("ñaa ñab ñbb")
    printout = Printout(Puzzle("ñaa", "ñbb").with_steps(2), ("ñaa", "ñab", "ñbb"))
    sheet = Sheet((printout,), options=Options(first_word_only=True))
    page, _ = lay_out(sheet.ready(foreign))
    assert letters_on(page) == "ÑAA...ÑBB"
    (spot,) = (each.spot for each in page.editables if each.spot.row == 2)
    assert letters_on(lay_out(edited(sheet, spot, "Mine").ready(foreign))[0]) == "ÑAA......"


def test_a_hidden_spelling_has_the_clue_that_it_would_have_on_a_rung(british):
    month = spelling_puzzle("bat bay may", ("Change a letter",) * 2, "may")
    page, _ = pages_of(british, [replace(month, capitalised=("may",))], first_word_only=True)
    assert "month" in text_on(page)


def test_a_spelling_with_no_clue_brings_its_own_bank(british):
    steps = ("Change a letter",) * 2
    vague = spelling_puzzle("cat cot cog", steps, "cot", "One of your spelling words")
    page, _ = pages_of(british, [vague, CAT])
    assert text_on(page).count("Word bank") == 1 and " cot " in text_on(page) + " "


def test_no_rung_has_only_one_word_of_the_bank_that_fits_it(british):
    options = Options(word_bank=True)
    sheet = Sheet((EDGE,), options=options, spellings="huge edge badge bridge dodge change")
    (ready,) = sheet.ready(british).printouts
    assert {"dodge", "change"} <= {*ready.decoys}
    for row in ready.puzzle.rows[1:-1]:
        assert sum(map(row.matches, ready.word_bank)) > 1
    steps = "Add five letters", "Take away four letters"
    (ready,) = (
        Sheet((spelling_puzzle("be because use", steps, "because"),), options=options)
        .ready(british)
        .printouts
    )
    assert sum(len(word) == 7 for word in ready.word_bank) > 1


def test_only_a_spelling_that_the_pupil_writes_is_practised(british):
    assert "practised: huge, edge, badge and bridge." in text_on(pages_of(british, [EDGE])[-1])
    assert "bridge and fridge." in text_on(pages_of(british, [EDGE], first_word_only=True)[-1])


def test_a_spelling_keeps_its_capital_in_lower_case(british):
    named = replace(EDGE, capitalised=("edge", "fridge"))
    page, key = pages_of(british, [named], word_bank=True)
    assert letters_on(page) == f"hug....E{'.' * 14}Fridge"
    assert "hug to Fridge" in text_on(page) and " Edge " in text_on(page)
    assert text_on(key).count("Edge") == 2


@pytest.mark.parametrize(
    ("age", "part", "text"),
    [(9, Part.STEP, "Pop in an a and an s"), (None, Part.CLUE, "Beach. Put an a and an s in")],
)
def test_an_instruction_in_the_teachers_words_is_kept_with_a_warning(british, age, part, text):
    sheet = Sheet((replace(SCHOOL, climbs=False, age=age),))
    changed = edited(sheet, Spot(part, 0, 2), text)
    ready = changed.ready(british)
    assert text in text_on(lay_out(ready)[0]) and "Add two" not in text_on(lay_out(ready)[0])
    (doubt,) = doubts(ready.printouts, "", from_bottom=False)
    assert "could not be checked" in doubt
    again = edited(changed, Spot(part, 0, 2), "Add two letters")
    assert not doubts(again.printouts, "", from_bottom=False)
    with pytest.raises(BadInput, match="COT to COAST breaks"):
        edited(sheet, Spot(part, 0, 2), "Be careful. Add one letter")


def test_the_youngest_are_told_of_the_last_word_and_the_bank(british):
    page, _ = pages_of(british, [CAT] * 6)
    assert "reach the bottom word" in text_on(page) and "bank" not in text_on(page)
    boxes = [area for _, area in placed(page, Box)]
    lefts = sorted({area.left() for area in boxes})
    assert max(b - a for a, b in pairwise(lefts)) > 1.75 * boxes[0].width()
    text = text_on(pages_of(british, [CAT], word_bank=True, first_word_only=True)[0])
    assert "The word bank" in text and "extra words" in text and "bottom word" not in text


def test_a_picture_gives_the_rule():
    assert "change one letter" in text_on(picture_of(COLD, Options()))
    assert "letter" not in text_on(picture_of(COLD, Options(has_instructions=False)))


@pytest.mark.parametrize("count", [1, 4])
def test_a_school_ladder_fills_a_page_and_leaves_its_clues_room(british, count):
    made = make_school_ladders(british, age=9, seed=3, count=count).puzzles
    pages = pages_of(british, map(made_printout, made), "Title", answers=False)
    assert len(pages) == count
    assert_tidy(pages)
    for page in pages:
        boxes = [area for _, area in placed(page, Box)]
        assert max(area.right() for area in boxes) < 105 * MM
        assert max(area.bottom() for area in boxes) > 0.7 * page.height
        assert min(text.style.size for text, _ in placed(page, Text) if text.style.bold) >= 46


def test_a_childs_puzzle_keeps_its_age_in_play_and_in_print(british):
    for instructions in (), ("Change a letter",) * 3:
        puzzle = MadePuzzle(CAT.answer, 0, age=7, instructions=instructions).puzzle
        assert solved_printout(british, puzzle, Budget()).age == 7
    user_sees = begin(puzzle)
    for _ in range(2):
        user_sees = with_hint(british, user_sees, Budget())
    assert childs_clue("cot") in {hint.clue for hint in user_sees.hints}


def test_a_childs_puzzle_can_be_printed_in_either_case(user):
    user.tab.play.open(Record(begin(MadePuzzle(CAT.answer, 0, age=7).puzzle)))
    user.wait()
    dialog = OnePuzzleDialog(user.window.workspace, user.window, user.tab.play)
    user.wait()
    assert letters_on(dialog.preview.pages[0]).islower()
    dialog.form.ticks["lower_case"].click()
    user.wait()
    assert letters_on(dialog.preview.pages[0]).isupper()


def test_a_sheet_for_a_child_starts_with_clues_and_one_for_adults_does_not(user, opened):  # noqa: F811
    dialog = opened(Sheet())
    dialog.pupils.age.setCurrentIndex(0)
    dialog.pupils.age.activated.emit(0)
    assert dialog.sheet.options.clues is OurClues.IN_ORDER
    dialog.form.ticks["large_print"].click()
    dialog._open(None)
    assert dialog.sheet.age == 7 and dialog.sheet.options.clues is OurClues.IN_ORDER
    dialog.pupils.age.setCurrentIndex(3)
    dialog.pupils.age.activated.emit(3)
    dialog._open(None)
    assert dialog.sheet.options.clues is OurClues.NONE


def test_a_new_sheet_is_titled_for_what_is_first_added(drop):  # noqa: F811
    blank = Sheet((), "Word ladders")
    titles = [blank.adding([each]).adding([COLD]).title for each in (EDGE, drop, COLD)]
    assert titles == ["Spelling ladders", "Drop puzzles", "Word ladders"]
    assert Sheet((), "Mine").adding([EDGE]).title == "Mine"


def test_the_preview_follows_the_chosen_puzzle_and_its_replacement(user, opened):  # noqa: F811
    def shown():
        return {each.spot.puzzle for each in dialog.preview.paper.editables}

    words = "huge edge badge bridge dodge change"
    sheet = Sheet((*[CAT] * 12, EDGE), options=Options(clues=OurClues.JUMBLED), spellings=words)
    dialog = opened(sheet)
    assert "Puzzle 13 has an instruction" in dialog.message.text.text()
    dialog.list.setCurrentRow(12)
    assert 12 in shown() and 0 not in shown()
    dialog.preview.back.click()
    dialog.replace.click()
    user.wait()
    new = dialog.sheet.printouts[12]
    assert 12 in shown() and new.answer != EDGE.answer and new.spellings
