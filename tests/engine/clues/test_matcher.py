import itertools
import random
import subprocess
import sys

import numpy as np
import pytest

from wordladder_gui.engine import Budget
from wordladder_gui.engine.clues.costs import cheapest_assignment, clue_costs
from wordladder_gui.engine.clues.fit import Fit, fit_of
from wordladder_gui.engine.surveys.by_clue import words_for_clue
from wordladder_gui.paths import shipped


@pytest.mark.parametrize(
    ("clue", "pattern", "word"),
    [
        ("Small dabbling duck", "????", "teal"),
        ("Rise and fall of the sea", "????", "tide"),
        ("Creatures that purr", "????", "cats"),
        ("Person who mends pipes and taps", "", "plumber"),
        ("Go with the ___", "f*", "flow"),
    ],
)
def test_a_plain_clue_finds_its_word(british, clue, pattern, word):
    assert word in words_for_clue(british, clue, pattern, 3, Budget())


def test_a_word_in_the_clue_is_not_its_answer(british):
    assert not {"duck", "ducks"} & {*words_for_clue(british, "Small duck", "", 20, Budget())}


def test_words_that_the_matcher_lacks_cost_something_finite():
    costs = clue_costs(["Small duck", "!"], ["teal", "zzzq", "é" * 30])
    assert np.isfinite(costs).all() and costs[0].argmin() == 0


def test_assignments_agree_with_brute_force():
    rng = random.Random(1)
    for _ in range(200):
        rows = rng.randint(1, 5)
        columns = rng.randint(rows, 6)
        costs = np.array([[rng.randint(0, 9) for _ in range(columns)] for _ in range(rows)])
        chosen = cheapest_assignment(costs)
        every = itertools.permutations(range(columns), rows)
        assert len(set(chosen)) == rows
        assert costs[range(rows), chosen].sum() == min(costs[range(rows), p].sum() for p in every)


def test_the_clue_data_is_at_most_13_mb():
    names = "matcher.npz", "names.npz", "clues.txt"
    assert sum(shipped("wordlists", "data", name).stat().st_size for name in names) <= 13_000_000


def test_the_matcher_is_not_loaded_until_there_is_a_clue():
    script = """
import sys
import wordladder_gui.ui.app
from wordladder_gui.engine import Lexicon, Puzzle, solve
solve(Lexicon.bundled(), Puzzle("cold", "????", ("????",))).ladders()
from wordladder_gui.engine.clues.matcher import _shipped_matcher
assert not _shipped_matcher.cache_info().currsize
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    ("clue", "word", "fit"),
    [
        ("Small duck", "teal", Fit.YES),
        ("Capital of Norway", "oslo", Fit.YES),
        ("Small duck", "tell", Fit.NO),
        ("Small duck", "zzzq", Fit.UNSURE),
        ("Small duck", "é" * 30, Fit.UNSURE),
        ("?!", "teal", Fit.UNSURE),
        ("", "teal", Fit.UNSURE),
    ],
)
def test_a_word_is_judged_only_on_evidence(clue, word, fit):
    assert fit_of(clue, word) is fit
