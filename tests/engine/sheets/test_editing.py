from dataclasses import replace

import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon, Puzzle
from wordladder_gui.engine.maker.recipe import Recipe
from wordladder_gui.engine.sheets.directions import doubts, instructions
from wordladder_gui.engine.sheets.editing import Part, Spot, edited, name_of
from wordladder_gui.engine.sheets.printout import Printout, chain_printout
from wordladder_gui.engine.sheets.worksheet import Options, Sheet
from wordladder_gui.library.codec import decode, encode

COLD = Printout(
    Puzzle("cold", "warm").with_steps(4), ("cold", "cord", "card", "ward", "warm"), "One answer."
)
SCHOOL = Printout(
    Puzzle(
        "cat",
        "?????",
        ("???",),
        clues=("", "Baby’s bed. Change the vowel.", "Seashore. Add two letters."),
    ),
    ("cat", "cot", "coast"),
    climbs=True,
)


@pytest.mark.parametrize(
    ("printout", "part", "row", "text", "message"),
    [
        (COLD, Part.CLUE, 1, "String. Change the first letter", "COLD to CORD breaks"),
        (COLD, Part.CLUE, 2, "Add a letter", "key would be wrong"),
        (COLD, Part.CLUE, 1, "String (6)", "CORD has 4 letters"),
        (COLD, Part.CLUE, 1, "x" * 5000, "at most"),
        (SCHOOL, Part.STEP, 1, "Change the last letter", "CAT to COT breaks"),
        (SCHOOL, Part.STEP, 2, "Add one letter", "COT to COAST breaks"),
        (SCHOOL, Part.MEANING, 1, "Bed. Add a letter", "second instruction"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_an_edit_that_the_key_would_break_is_refused(printout, part, row, text, message):
    with pytest.raises(BadInput, match=message):
        edited(Sheet((printout,)), Spot(part, 0, row), text)


def test_a_meaning_and_its_instruction_are_changed_apart():
    sheet = edited(Sheet((SCHOOL,)), Spot(Part.MEANING, 0, 1), "A small bed")
    sheet = edited(sheet, Spot(Part.STEP, 0, 1), "Change A to O.")
    assert sheet.printouts[0].puzzle.clues[1] == "A small bed. Change A to O."
    assert sheet.printouts[0].answer == SCHOOL.answer


def test_a_claim_of_one_answer_goes_with_a_new_instruction_or_list():
    sheet = Sheet((COLD,), list_id="british")
    changes = (
        edited(sheet, Spot(Part.CLUE, 0, 1), "String"),
        sheet.with_list("british"),
        edited(sheet, Spot(Part.CLUE, 0, 1), "Change one letter and rearrange"),
        sheet.with_list("large"),
    )
    remarks = [each.printouts[0].remark for each in changes]
    assert remarks == ["One answer."] * 2 + ["There may be others."] * 2


def test_a_jumbled_clue_keeps_its_word():
    answers = ("String", "cord"), ("Ace", "card"), ("Sickroom", "ward")
    puzzle = COLD.puzzle.with_clues(["Ace", "Sickroom", "String"])
    puzzle = replace(puzzle, jumbled=True, answer=COLD.answer, clue_answers=answers)
    sheet, spot = Sheet((replace(COLD, puzzle=puzzle),)), Spot(Part.CLUE, 0, 1)
    assert "for CARD" in name_of(sheet, spot)
    assert "CARD" not in name_of(replace(sheet, options=Options(answers=False)), spot)
    assert ("Joker", "card") in edited(sheet, spot, "Joker").printouts[0].puzzle.clueing.answers
    for text in "", "Ace. Add two letters":
        with pytest.raises(BadInput):
            edited(sheet, spot, text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Use a pencil. Write one letter in each box.", ""),
        ("Change one letter at a time.", ""),
        (" ".join(instructions(COLD)), ""),
        ("At each step, change two letters to make a new word.", "The key has COLD to CORD"),
        ("Be neat. Change the third letter each time!", "The key has CORD to CARD"),
        ("Start at the bottom and climb to the top.", "run the other way"),
        ("Move some letters about.", "could not be checked"),
    ],
)
def test_the_setters_own_instructions_are_checked_against_the_key(text, said):
    for found in (
        doubts([COLD], text, from_bottom=False),
        doubts([replace(COLD, directions=text)], "", from_bottom=False),
    ):
        assert len(found) == bool(said) and said in "".join(found)


def test_an_instruction_in_a_clue_that_cannot_be_read_is_owned_up_to():
    sheet = edited(Sheet((COLD,)), Spot(Part.CLUE, 0, 1), "String. Swap some letters round")
    assert "could not be checked" in doubts(sheet.printouts, "", from_bottom=False)[0]


def test_a_sheet_keeps_to_its_age(british):
    young = Sheet((replace(COLD, age=7, made_by=Recipe(age=7)),))
    assert young.age == 7 and young.is_lower_case and not young.for_age(9).is_lower_case
    assert not replace(young, options=Options(lower_case=False)).is_lower_case
    adult = young.for_age(None)
    assert adult.age is None and adult.printouts[0].made_by.age is None
    (made,), _ = Sheet(age=7).more(british, Recipe(length=3), 1, Budget())
    hard = Printout(Puzzle("wyrd", "wynd"), ("wyrd", "wynd"))
    assert made.age == 7 and Sheet((made, hard), age=7).too_old().startswith("Puzzle 2 has")


def test_a_sheet_saved_with_no_age_or_list_opens_whole():
    saved = encode(Sheet((COLD,), "Old"))
    del saved["age"], saved["list_id"], saved["options"]["lower_case"]
    del saved["printouts"][0]["directions"], saved["printouts"][0]["climbs"]
    assert decode(Sheet, saved) == Sheet((COLD,), "Old")


def test_a_word_bank_of_one_word_has_decoys():
    printout = Printout(Puzzle("cold", "card").with_steps(2), ("cold", "cord", "card"))
    lexicon = Lexicon.from_words("cold cord card bold gold cart")
    (ready,) = Sheet((printout,), options=Options(word_bank=True)).ready(lexicon).printouts
    assert "cord" in ready.word_bank and len(ready.word_bank) > 1


def test_a_wrong_length_on_a_row_of_one_letter_is_refused():
    sheet = Sheet((chain_printout(("cat", "at", "a")),))
    with pytest.raises(BadInput, match=r"A has 1 letter\."):
        edited(sheet, Spot(Part.CLUE, 0, 2), "First of the alphabet (2)")
