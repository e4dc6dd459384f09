"""Unknown ends and clues, against brute force."""

import itertools
import random
import re
from dataclasses import replace

import numpy as np
import pytest

from tests.engine.brute_force import is_step
from wordladder_gui.engine import BadInput, Puzzle, solve
from wordladder_gui.engine.ladder.search import by_clues

from .test_properties import random_puzzle


def with_unknown_ends(seed):
    """A list, a puzzle under random rules, and all its ladders."""
    lexicon, puzzle, _ = random_puzzle(seed)
    rng, rules = random.Random(seed), puzzle.rules
    hidden = [
        rng.choice([end, "*", end[0] + "?" * (len(end) - 1)]) for end in (puzzle.start, puzzle.end)
    ]
    hidden = [end if end != "*" or rules.lengths_vary else "???" for end in hidden]
    puzzle = puzzle.with_rows([hidden[0], *puzzle.rungs[:4], hidden[1]])
    usable = [
        w
        for w in lexicon
        if w not in rules.avoid and not (rules.no_s_forms and lexicon.facts(w)["s_form"])
    ]
    paths = [()]
    for number, row in enumerate(puzzle.rows):
        words = [
            w for w in usable if re.fullmatch(str(row).replace("?", ".").replace("*", ".*"), w)
        ]
        if number in (0, len(puzzle.rows) - 1):
            words = [row.word] if row.word else [w for w in words if w not in rules.via]
        paths = [
            (*p, w)
            for p in paths
            for w in words
            if w not in p and (not p or is_step(p[-1], w, rules.moves))
        ]
    if len(paths) > 2000:  # too many to be counted exactly
        return with_unknown_ends(seed + 1000)
    return lexicon, puzzle, [p for p in paths if tuple(w for w in p if w in rules.via) == rules.via]


def test_unknown_ends_agree_with_brute_force_under_every_rule():
    solvable = 0
    for seed in range(500):
        lexicon, puzzle, expected = with_unknown_ends(seed)
        solution = solve(lexicon, puzzle)
        assert solution.count == len(expected), seed
        assert sorted(solution.ladders(10_000)) == sorted(expected), seed
        assert bool(solution.reason) != bool(expected)
        solvable += bool(expected)
    assert solvable > 150


@pytest.mark.parametrize("arcs_to_steer_by", [10**7, 0])
def test_ladders_come_in_order_of_fit_and_none_is_ruled_out(monkeypatch, arcs_to_steer_by):
    def made_up(clue, word):
        return random.Random(clue + word).uniform(0, 9)

    monkeypatch.setattr(
        by_clues,
        "clue_costs",
        lambda clues, words: np.array(
            [[made_up(c, w) for w in words] for c in clues], "f4"
        ).reshape(len(clues), len(words)),
    )
    monkeypatch.setattr(by_clues, "rarity_costs", lambda facts: np.zeros(len(facts), "f4"))
    monkeypatch.setattr(by_clues, "_ARCS_TO_STEER_BY", arcs_to_steer_by)
    jumbled = 0
    for seed in range(300):
        lexicon, puzzle, expected = with_unknown_ends(seed)
        lexicon.is_english = True
        count = random.Random(seed).randint(0, len(puzzle.rows_for_clues))
        puzzle = replace(
            puzzle.with_clues([f"clue {n}" for n in range(count)]), jumbled=seed % 3 > 0
        )
        if not (expected and count):
            continue
        clueing = puzzle.clueing

        def cost(ladder, clueing=clueing):
            fixed = sum(made_up(c, w) for c, w in zip(clueing.fixed, ladder, strict=True) if c)
            ways = itertools.permutations(clueing.loose_rows, len(clueing.loose))
            return fixed + min(
                sum(made_up(c, ladder[row]) for c, row in zip(clueing.loose, way, strict=True))
                for way in ways
            )

        solution = solve(lexicon, puzzle)
        assert [*map(cost, solution.ladders(5))] == pytest.approx(
            sorted(map(cost, expected))[:5], abs=0.01
        ), seed
        assert solution.count == len(expected) and sorted(solution.ladders(10_000)) == sorted(
            expected
        ), seed
        jumbled += len(clueing.loose) > 1
    assert jumbled > 20


def test_clues_follow_their_rows_when_the_ends_are_swapped():
    puzzle = Puzzle(
        "head", "????", ("????", "teal", "????"), clues=("", "a", "b", "", ""), jumbled=True
    )
    turned = puzzle.reversed().clueing
    assert (turned.fixed[2], turned.loose, turned.loose_rows) == ("b", ("a",), (1, 3))


@pytest.mark.parametrize(
    ("changes", "limit"),
    [({"ends_clue": "x" * 501}, "500 characters"), ({"jumbled": True}, "20 clues")],
)
def test_limits_are_named(changes, limit):
    with pytest.raises(BadInput, match=limit):
        replace(Puzzle("cat", "dog").with_steps(22).with_clues(["A clue"] * 21), **changes)
