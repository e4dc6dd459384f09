import random
import re
from itertools import chain, pairwise, permutations
from pathlib import Path

import pytest

from wordladder_gui.engine import Budget, Lexicon, Outcome, Puzzle, solve
from wordladder_gui.engine.maker.school.mixed_steps import Steps
from wordladder_gui.engine.maker.school.spellings import from_spellings, spelling_clue
from wordladder_gui.engine.sheets.spellings import another_spelling_puzzle, spelling_printouts
from wordladder_gui.engine.sheets.worksheet import Sheet
from wordladder_gui.engine.words.ages import known_by
from wordladder_gui.engine.words.wordfile import read_spellings

from .by_hand import allowed

YEAR_3_AND_4 = Path(__file__).with_name("year-3-and-4.txt")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("accident(ally)\npossess(ion)", "accident accidentally possess possession"),
        ("busy/business\nforward(s)", "busy business forward forwards"),
        ("actual (ly), woman / women", "actual actually woman women"),
        ("equip (–ped, –ment)\ncriticise (critic + ise)", "equip equipped equipment criticise"),
        ("(dis)appear, colo(u)r, potato/es", "appear disappear color colour potato potatoes"),
        ("baby(ies), make(ing), cry(ing)", "baby babies make making cry crying"),
        ("Week 3\nMonday: 1. Light\n2) night, rain;\n\n - light", "light night rain"),
        (
            "Year 3 and 4\nguard\nWeek 2\nguide\nAutumn term\nheart\nPage 1 of 2",
            "guard guide heart",
        ),
        ("Y3 Spring 2 Week 4 - the suffix -ly\nsadly\nmadly", "sadly madly"),
        (
            "1. early   3. group 4. guard\n2. earth\t5 year 6 list",
            "early group guard earth year list",
        ),
        ("early  heard\nearth  heart", "early heard earth heart"),
        ("length,strength\neight,weight", "length strength eight weight"),
        ("Week 1\tWeek 2\nlight\train\nnight\ttrain", "light rain night train"),
        ("Week 1: light, night\nAnimals: cat, dog and hen.", "light night cat dog hen"),
        ("Homework\n1. light\n2. night", "light night"),
        ("Actual (ly)\nlight\nnight", "actual actually light night"),
        ("Light, night\nrain\nboat", "light night rain boat"),
        ("Light night rain\nboat coat goat\nshop", "light night rain boat coat goat shop"),
        ("light\nYear 2 Spellings - Spring 1, Week 3\nnight", "light night"),
        ("• the\n• and\n• was", "the and was"),
        ("a) light b) night\nc) rain", "light night rain"),
        ("Monday\nTuesday\nWord\nList\nTerm", "monday tuesday word list term"),
        ("busy - with a lot to do\nguard: keep safe\nrain We got wet.", "busy guard rain"),
        ("Word,Meaning\nactual(ly),real\nearly,soon", "actual actually early"),
        ("Look\tSay\tCover\tWrite\nlight\t\t\t\nnight\t\t\t", "light night"),
    ],
)
def test_a_list_is_read_as_its_teacher_meant(text, words):
    assert read_spellings(text).words == tuple(words.split())


@pytest.mark.parametrize(
    "below", ["1. badge\n2. edge\n3. huge", "badge\nedge\nhuge", "badge, edge, huge"]
)
@pytest.mark.parametrize("second", ["Name: ________", "Test on Friday", "Mrs Lee, Class 2"])
@pytest.mark.parametrize("title", ["Year 2 Spellings - Spring 1, Week 3", "Oak Class - homework"])
def test_the_lines_above_a_list_are_headings_and_are_quoted_whole(title, second, below):
    file = read_spellings(f"{title}\n{second}\n{below}\nScore: ___")
    assert file.words == ("badge", "edge", "huge")
    assert [each.examples for each in file.skipped] == [(title, second, "Score: ___")]


def test_what_cannot_be_a_rung_is_reported():
    file = read_spellings("light\ndon't\nice cream\nnight")
    assert file.words == ("light", "night")
    assert [each.examples for each in file.skipped] == [("ice cream",), ("don't",)]


@pytest.mark.parametrize(("age", "options"), [(7, ("--age", 7)), (9, ())])
def test_the_year_3_and_4_list_fills_half_the_rungs(wordladder, british, age, options):
    words = read_spellings(YEAR_3_AND_4).words
    assert len(words) == 109 and {"ally", "ion", "years"}.isdisjoint(words)
    options = ("--using", YEAR_3_AND_4, "--mixed", "--count", 12, "--seed", 1, *options)
    made = wordladder("make", *options, "--json").json
    written = [word for each in made["puzzles"] for word in each["answer"][1:-1]]
    assert len(made["puzzles"]) == 12 and sum(map(words.__contains__, written)) > 0.6 * len(written)
    assert made["unused"] == [word for word in words if word not in written]
    everything = british.with_hidden
    for each in made["puzzles"]:
        assert set(each["answer"][1:-1]) & set(words)
        assert set(each["answer"]) <= known_by(age).union(words)
        assert len(each["clues"]) == len(each["rungs"]) and all(each["clues"])
        assert all(set(rung[1:]) == {"?"} for rung in each["rungs"])
        ladders = [[each["start"]]]
        for row, said in zip([*each["rungs"], each["end"]], each["instructions"], strict=True):
            fits = re.compile(row.replace("?", ".")).fullmatch
            fitting = [*filter(fits, {*everything.table(len(row)).words, *words})]
            ladders = [
                [*ladder, word]
                for ladder in ladders
                for word in allowed(ladder[-1], said, fitting) - set(ladder)
            ]
        assert ladders == [each["answer"]]


def test_single_changes_have_the_pupil_write_a_spelling_and_name_the_rest(wordladder, tmp_path):
    (tmp_path / "week.txt").write_text("light\nnight\nboat\ncoat\nrain\nshop\nbecause\nrhythm")
    options = ("make", "--using", tmp_path / "week.txt", "--json")
    made = wordladder(*options, "--count", 6).json
    assert made["unused"] == ["because", "rhythm"] and "BECAUSE and RHYTHM" in made["notes"][0]
    for each in made["puzzles"]:
        assert set(each["uses"]) & set(each["answer"][1:-1]) and "instructions" not in each
        assert (
            solve(Lexicon.bundled(), Puzzle(each["start"], each["end"], each["rungs"])).count == 1
        )
    assert "More puzzles are needed" in wordladder(*options).json["notes"][1]


@pytest.mark.parametrize("seed", range(25))
def test_there_is_said_to_be_no_ladder_only_if_there_is_none(seed):
    chance = random.Random(seed)
    words = sorted({"".join(chance.choices("qxz", k=3)) for _ in range(9)})
    spelling, steps = chance.choice(words), chance.randint(3, 5)
    exists = any(
        spelling in ladder[1:-1]
        and all(sum(map(str.__ne__, *step)) == 1 for step in pairwise(ladder))
        for ladder in permutations(words, steps + 1)
    )
    batch = from_spellings(Lexicon.from_words(words), [spelling], count=1, steps=steps).batch
    assert batch.outcome is (Outcome.FOUND if exists else Outcome.NONE)


def test_a_ladder_need_not_be_the_shortest_between_its_ends():
    lexicon = Lexicon.from_words("eight fight light might night right sight tight sighs signs")
    (made,) = from_spellings(lexicon, ["night"], count=1, steps=8).batch.puzzles
    assert made.steps == 8 and "night" in made.answer[1:-1]


def test_very_loose_steps_still_leave_one_answer(british):
    words = ["mention", "occasion", "position", "question", "women", "woman", "possess"]
    for made in from_spellings(british, words, count=3, steps=8, mixed=True, seed=1).batch.puzzles:
        first, *others = solve(british, made.puzzle).ladders(20)
        assert first == made.answer
        assert not [each for each in others if all(word in british for word in each)]


@pytest.mark.parametrize(
    ("text", "capitalised"),
    [
        ("Badge, edge, March, may, Mr", {"march", "mr"}),
        ("Badge\nEdge\nMarch\nMr", {"march", "mr"}),
        ("badge, march, mr, may", {"mr"}),
    ],
)
def test_a_spelling_keeps_a_capital_that_it_needs(british, text, capitalised):
    file = read_spellings(text)
    printouts, _ = spelling_printouts(british, file, count=4, mixed=True, age=9, seed=1)
    assert {word for each in printouts for word in each.capitalised} == capitalised
    rows = (zip(each.answer, each.puzzle.clues, strict=True) for each in printouts)
    months = {word for word, clue in chain(*rows) if "month" in clue}
    assert months == capitalised - {"mr"}


@pytest.mark.parametrize("mixed", [False, True])
def test_a_replacement_is_new_and_practises_what_would_be_lost(british, mixed):
    text = "light, boat"
    printouts, _ = spelling_printouts(british, read_spellings(text), count=2, mixed=mixed, seed=1)
    sheet = Sheet((*printouts,), spellings=text)
    for _ in range(3):
        (new,), _ = another_spelling_puzzle(sheet, 0, british, Budget())
        assert new.answer not in [each.answer for each in sheet.printouts + sheet.taken_off]
        assert bool(new.puzzle.ruling) == mixed
        sheet = sheet.replacing(0, new)
        assert {"light", "boat"} <= {word for each in sheet.printouts for word in each.answer[1:-1]}


def test_infants_get_steps_of_one_part_and_are_told_what_was_left_out(british):
    words = read_spellings("badge edge bridge dodge fudge huge change village because Mrs").words
    batch, unused, notes = from_spellings(british, words, count=6, mixed=True, age=7, seed=1)
    assert len(batch.puzzles) == 6
    assert not [said for made in batch.puzzles for said in made.instructions if "then" in said]
    assert "because" in unused and all(word.upper() in notes[0] for word in unused)


@pytest.mark.parametrize(
    ("step", "is_allowed"),
    [
        ("possess position", False),
        ("caught bright", False),
        ("use because", False),
        ("badge fudge", True),
        ("accident accidentally", True),
    ],
)
def test_a_step_keeps_most_of_its_word(step, is_allowed):
    first, second = step.split()
    assert (second in Steps([first, second], 5).beside(first)) == is_allowed


def test_the_common_exception_words_have_a_childs_clue(british):
    text = "everybody, beautiful, improve, clothes, parents, children, Mr, Mrs, Christmas, village"
    for word in read_spellings(text).words:
        assert "spelling words" not in spelling_clue(
            word, ("", word, ""), ["mr", "mrs", "christmas"]
        )
