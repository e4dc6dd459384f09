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
from wordladder_gui.engine.graph.steps import Move
from wordladder_gui.engine.ladder.puzzle import Puzzle
from wordladder_gui.engine.ladder.rules import Rules
from wordladder_gui.engine.ladder.solve import solve
from wordladder_gui.engine.maker.made import MadePuzzle
from wordladder_gui.engine.maker.setting import soundness, with_one_answer
from wordladder_gui.engine.maker.spellings import from_spellings, typed_spellings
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


def test_spellings_are_covered_or_named(wordladder, british, tmp_path):
    words = [
        "light",
        "night",
        "bread",
        "train",
        "boat",
        "coat",
        "rain",
        "shop",
        "because",
        "rhythm",
    ]
    (tmp_path / "week.txt").write_text("\n".join(words))
    made = wordladder("make", "--using", tmp_path / "week.txt", "--count", 6, "--json").json
    assert {word for each in made["puzzles"] for word in each["uses"]} == {*words[:8]}
    assert made["notes"] == ["No ladder of everyday words can hold BECAUSE and RHYTHM."]
    for each in made["puzzles"]:
        assert each["uses"] == [word for word in each["answer"] if word in words] != []
        assert all(map(british.is_everyday, each["answer"]))
        assert solve(british, Puzzle(each["start"], each["end"], each["rungs"])).count == 1
    few = wordladder("make", "--using", tmp_path / "week.txt", "--json").json
    assert "More puzzles are needed" in few["notes"][1]


def test_a_typed_spelling_list_may_be_numbered():
    assert typed_spellings("Week 3\nMonday: 1. Light\n2) night, rain;\n\n - light") == [
        "light",
        "night",
        "rain",
    ]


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


def test_rearranging_holds_spellings_that_changing_cannot(british):
    words = ["school", "friend"]
    assert from_spellings(british, words, count=2)[0].puzzles == ()
    batch, notes = from_spellings(british, words, count=2, moves=frozenset({Move.CHANGE_REARRANGE}))
    assert notes == [] and all(solve(british, made.puzzle).count == 1 for made in batch.puzzles)
