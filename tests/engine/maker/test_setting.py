import random
from dataclasses import replace
from functools import partial

import pytest

from tests.engine.brute_force import all_ladders, random_graded_list
from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.hints import with_hint
from wordladder_gui.engine.games.ladder.judge import State, judge
from wordladder_gui.engine.games.ladder.pressing import press
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.engine.ladder.puzzle import Puzzle
from wordladder_gui.engine.ladder.rules import Rules
from wordladder_gui.engine.maker.made import MadePuzzle
from wordladder_gui.engine.maker.setting import soundness, with_one_answer
from wordladder_gui.engine.maker.suggestions import holds_word
from wordladder_gui.engine.words.lexicon import Lexicon


@pytest.mark.parametrize("moves", [("change",), ("change", "add-remove")])
def test_given_letters_leave_one_answer_with_none_to_spare(moves):
    rng, tried = random.Random(1), 0
    for _ in range(60):
        lexicon, facts, _ = random_graded_list(rng, (3, 2)[: len(moves)], most=20)
        (start, end), rungs = rng.sample(sorted(facts), 2), ("*",) * rng.randint(1, 4)
        answers = partial(all_ladders, facts, start, end, moves=moves)
        if len(answers(rungs)) > 1:
            tried += 1
            puzzle = with_one_answer(
                lexicon, Puzzle(start, end, rungs, Rules(moves=moves)), Budget()
            )
            assert answers(puzzle.rungs) == [puzzle.answer]
            for row, rung in enumerate(puzzle.rungs):
                for place in (place for place, letter in enumerate(rung) if letter.isalpha()):
                    less = (rung[:place] + "?" + rung[place + 1 :]).replace("?*", "*")
                    assert len(answers((*puzzle.rungs[:row], less, *puzzle.rungs[row + 1 :]))) > 1
    assert tried > 15


def test_a_word_that_is_never_suggested_still_makes_a_rival(british):
    lexicon = Lexicon.from_words("cat cot cog dot dog").amended(never=["dot"])
    puzzle = Puzzle("cat", "dog").with_steps(3)
    assert soundness(lexicon, puzzle, Budget()).heading == "2 answers in this word list"
    assert with_one_answer(lexicon, puzzle, Budget()).has_letters
    assert "shorter ladder, of 3" in soundness(british, puzzle.with_steps(4), Budget()).text


def test_own_ends_on_the_command_line(wordladder):
    (made,) = wordladder("make", "--ends", "head", "tail", "--steps", 6, "--json").json["puzzles"]
    solved = wordladder("solve", "head", *made["rungs"], "tail", "--allow-offensive", "--json").json
    assert solved["ladders"] == [made["answer"]]
    assert wordladder("make", "--ends", "envy", "cold").code == 1


@pytest.mark.parametrize(
    ("clue", "word", "holds"),
    [
        ("A healer's job", "heal", True),
        ("Baking place", "bake", True),
        ("Oven", "bake", False),
        ("Man", "an", False),
    ],
)
def test_a_clue_that_holds_its_word_is_noticed(clue, word, holds):
    assert holds_word(clue, word) == holds


def test_a_true_ladder_that_is_not_the_setters_is_queried_and_may_be_kept(british):
    made = MadePuzzle(("cat", "cot", "cog", "dog"), 0, clues=("Baby's bed", "Tooth on a wheel"))
    attempt = press(Attempt.begin(made.puzzle), "cotdot")
    judgement = judge(british, attempt, Budget())
    assert (judgement.state, judgement.fits[2].mark) == (State.ASTRAY, Mark.DOUBTED)
    assert "COT, COG" in judge(british, replace(attempt, keeps_shorter=True), Budget()).text
    while hinted := with_hint(british, attempt, Budget()):
        attempt = hinted
    assert attempt.words == made.answer
