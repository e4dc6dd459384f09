import random
import re
from itertools import pairwise

import pytest

from wordladder_gui.engine import BadInput, Lexicon, Outcome, solve
from wordladder_gui.engine.clues.costs import clue_costs
from wordladder_gui.engine.graph.instructions import read_row_text
from wordladder_gui.engine.maker.made import shipped_lines
from wordladder_gui.engine.maker.school.ladders import make_school_ladders
from wordladder_gui.engine.maker.school.mixed_steps import Steps, instruction_for
from wordladder_gui.engine.sheets.printout import made_printout
from wordladder_gui.engine.words.ages import AGES, childs_clue, known_by

from .by_hand import allowed


@pytest.mark.parametrize("age", AGES)
def test_a_school_ladder_has_the_form_that_schools_use(british, age):
    batch = make_school_ladders(british, count=30, seed=1, age=age)
    assert len({made.ends for made in batch.puzzles}) == 30
    for made in batch.puzzles:
        assert 7 <= made.steps == len(made.clues) == len(made.instructions) <= 11
        assert len(known_by(age).intersection(made.answer)) == made.steps + 1
        assert [row.word for row in made.puzzle.rows] == [made.answer[0]] + [""] * made.steps
        assert made.answer[0] not in re.findall("[a-z]+", " ".join(made.clues).lower())
        assert made_printout(made).climbs and len(set(made.instructions)) >= 3
        for (before, word), said in zip(pairwise(made.answer), made.instructions, strict=True):
            assert allowed(before, said, [word])
            assert word != before + "s" and before != word + "s"


@pytest.mark.parametrize("age", AGES)
def test_the_clues_and_instructions_leave_one_answer(british, age):
    everything = british.for_clues().with_hidden
    for made in make_school_ladders(british, count=3, seed=2, age=age).puzzles:
        found = solve(british, made.puzzle)
        assert found.is_sure and found.ladders(1) == [made.answer]
        steps = zip(pairwise(made.answer), made.clues, made.instructions, strict=True)
        for (before, word), clue, said in steps:
            rivals = allowed(before, said, everything.table(len(word)).words) - {word}
            own, *others = clue_costs([clue], [word, *rivals])[0]
            assert all(other > own + 1 for other in others), (word, clue)


def test_a_seed_repeats_and_earlier_ladders_are_not_made_again(british):
    first = make_school_ladders(british, count=4, seed=3, steps=6)
    assert first == make_school_ladders(british, count=4, seed=3, steps=6)
    assert {made.steps for made in first.puzzles} == {6}
    more = make_school_ladders(british, count=4, seed=3, steps=6, besides=first.puzzles)
    assert len({made.ends for made in first.puzzles + more.puzzles}) == 8


def test_a_list_that_is_too_small_or_not_english_gets_a_true_reason():
    batch = make_school_ladders(Lexicon.from_words("cat cot cog dog"))
    assert (batch.outcome, batch.puzzles) == (Outcome.UNDECIDED, ())
    with pytest.raises(BadInput, match="not English"):
        make_school_ladders(Lexicon.from_words("qxa qxb qxc"))


def test_the_school_clues_are_the_childrens_clues():
    """If this fails, run `python -m wordlists.school`."""
    for words, _, clue in (line.partition(": ") for line in shipped_lines("school-clues")):
        assert clue == childs_clue(words.split()[0])


@pytest.mark.parametrize("most", [0, 2, 5])
def test_every_step_obeys_its_instruction_which_reads_back(most):
    chance = random.Random(most)
    words = {"".join(chance.choices("abest", k=chance.randint(2, 8))) for _ in range(400)}
    steps, kinds = Steps(words, most), set()
    for word in sorted(words)[::4]:
        for other, rule in steps.beside(word).items():
            said = instruction_for(rule)
            kinds.add(said)
            assert read_row_text(said).rule == rule and rule.joins(word, other)
            assert allowed(word, said, [other]) and word in steps.beside(other)
    assert len(kinds) > 4 + 5 * most


def test_the_childrens_words_have_no_grunts_names_or_foreign_coins():
    assert known_by(11).isdisjoint(["ugh", "bro", "ma", "amen", "eater", "cent", "french", "alps"])
    assert not [word for word in known_by(11) if childs_clue(word).startswith("The month")]
