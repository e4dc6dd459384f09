import random
from itertools import combinations

import pytest

from tests.engine.brute_force import all_ladders, is_step, random_graded_list
from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.chop.tree import chop_tree
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.judge import State, judge
from wordladder_gui.engine.graph.instructions import read_row_text
from wordladder_gui.engine.graph.steps import Move, instruction
from wordladder_gui.engine.ladder.check import check
from wordladder_gui.engine.ladder.puzzle import Puzzle
from wordladder_gui.engine.ladder.reading.pasted import read_pasted
from wordladder_gui.engine.ladder.reading.writing import written_out
from wordladder_gui.engine.ladder.rules import Rules
from wordladder_gui.engine.ladder.solve import solve

MIXES = [mix for size in (1, 2, 6) for mix in combinations([move.value for move in Move], size)]


@pytest.mark.parametrize("moves", MIXES, ids="+".join)
def test_every_mix_of_steps_agrees_with_brute_force(moves):
    rng, found = random.Random(1), 0
    for _ in range(25):
        varies = Rules(moves=moves).lengths_vary
        lexicon, facts, pool = random_graded_list(rng, (1, 2, 3) if varies else (3,), "abcd", 20)
        start, end = rng.sample(pool, 2)
        rules, rungs = (
            Rules(moves=moves, min_length=rng.choice([0, 2, 3])),
            ("*",) * rng.randint(1, 3),
        )
        short = [word for word in facts if len(word) < rules.min_length]
        expected = all_ladders(facts, start, end, rungs, moves=moves, banned=short)
        solution = solve(lexicon, Puzzle(start, end, rungs, rules))
        assert sorted(solution.ladders(10_000)) == sorted(expected) and solution.count == len(
            expected
        )
        assert not any(check(lexicon, ladder, rules) for ladder in expected[:5])
        found += len(expected)
    assert found or moves == ("rearrange",)


def test_chopping_with_rearranging_agrees_with_brute_force():
    rng = random.Random(2)
    for _ in range(40):
        lexicon, facts, pool = random_graded_list(rng, (1, 2, 3, 4), "abc", 50)
        chains = [(rng.choice(pool[-81:]),)]
        for length in 3, 2, 1:
            words = [word for word in facts if len(word) == length]
            chains = [
                (*chain, word)
                for chain in chains
                for word in words
                if is_step(chain[-1], word, ["add-rearrange"])
            ]
        if chains:
            assert sorted(chop_tree(lexicon, chains[0][0], rearrange=True)) == sorted(chains)


@pytest.mark.parametrize(
    ("ladder", "move"),
    [
        ("autumn mutual amulet salute vestal leaves", "change-rearrange"),
        ("i it tie site tines", "add-rearrange"),
    ],
)
def test_published_ladders_are_checked_read_and_finished_by_hints(
    wordladder, british, ladder, move
):
    words = ladder.split()
    assert wordladder("check", *words, "--moves", move, "--list", "large").code == 0
    assert wordladder("check", *words, "--list", "large").code == 1
    assert move in read_pasted(ladder).puzzle(Rules()).rules.moves
    attempt = Attempt.begin(Puzzle(words[0], words[-1], None, Rules(moves=move)))
    while hinted := with_hint(british, attempt, Budget()):
        attempt = hinted
        assert hints_by_row(british, attempt)
    assert judge(british, attempt, Budget()).state is State.WON


def test_a_shortest_word_length_holds_and_is_copied(wordladder):
    rules = "--moves", "change,add-remove", "--min-length", 5
    ladders = wordladder("solve", "whole", "heart", *rules, "--json").json["ladders"]
    assert min(len(word) for ladder in ladders for word in ladder) == 5
    assert "fewer than five letters" in wordladder("check", "whole", "hole", "holes", *rules).out
    puzzle = Puzzle("whole", "heart", None, Rules(moves="add-rearrange", min_length=3))
    assert read_pasted(written_out(puzzle)).puzzle(Rules()) == puzzle


@pytest.mark.parametrize(
    ("step", "said"),
    [
        ("cold bold", "Change the first letter"),
        ("cold colt", "Change the last letter"),
        ("cold cord", "Change the third letter"),
        ("cold cork", "Change two letters"),
        ("at cat", "Add a letter"),
        ("cat at", "Remove a letter"),
        ("salt last", "Rearrange the letters"),
        ("it tie", "Add a letter and rearrange"),
        ("autumn mutual", "Change a letter and rearrange"),
    ],
)
def test_instructions(step, said):
    assert instruction(*step.split()) == said
    assert read_row_text(said).rule.joins(*step.split())
