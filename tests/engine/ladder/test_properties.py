"""The engine against networkx and brute force, on small random lists."""

import itertools
import random

import networkx
import pytest

from tests.engine.brute_force import all_ladders, best_first, is_step, random_graded_list
from wordladder_gui.engine import Budget, Lexicon, Outcome, Puzzle, Rules, check, solve
from wordladder_gui.engine.graph.word_graph import graph_of
from wordladder_gui.engine.ladder.answer_map import ladder_map
from wordladder_gui.engine.ladder.search.entry import search
from wordladder_gui.engine.ladder.solve import offers

MOVE_SETS = [
    moves
    for size in (1, 2, 3)
    for moves in itertools.combinations(["change", "add-remove", "rearrange"], size)
]


@pytest.mark.parametrize("alphabet", ["abc", "aéß", "a中𐐨"])
@pytest.mark.parametrize("moves", MOVE_SETS)
def test_links_are_exactly_the_steps(moves, alphabet):
    for seed in range(10):
        lexicon, facts, _ = random_graded_list(random.Random(seed), (1, 2, 3, 4), alphabet, 60)
        for length in range(1, 5):
            graph = graph_of(lexicon, length, Rules(moves=moves).moves)
            for number, word in enumerate(graph.words):
                found = sorted(graph.words[other] for other in graph.adjacent[number])
                assert found == sorted(w for w in facts if is_step(word, w, moves))


def test_shortest_ladders_agree_with_networkx():
    outcomes = set()
    for seed in range(300):
        rng = random.Random(seed)
        lexicon, facts, pool = random_graded_list(rng, (4,), "abc", 50)
        start, end = rng.sample(pool, 2)
        graph = networkx.Graph()
        graph.add_nodes_from({*facts, start, end})
        graph.add_edges_from(p for p in itertools.combinations(graph, 2) if is_step(*p))
        solution = solve(lexicon, Puzzle(start, end))
        outcomes.add(solution.outcome)
        if not networkx.has_path(graph, start, end):
            assert solution.outcome is Outcome.NONE and solution.reason
            continue
        expected = best_first(map(tuple, networkx.all_shortest_paths(graph, start, end)), facts)
        assert (solution.count, solution.ladders(10_000)) == (len(expected), expected)
        drawn, through = ladder_map(lexicon, solution, Budget())
        assert drawn.links == {
            (i, *ladder[i : i + 2]) for ladder in expected for i in range(len(ladder) - 1)
        }
        for (depth, word), ladder in through.items():
            assert ladder == next(other for other in expected if other[depth] == word)
    assert outcomes == {Outcome.FOUND, Outcome.NONE}


def random_puzzle(seed, fewest=False):
    """A list, a puzzle under random rules, and a function that solves any rungs by brute force."""
    rng = random.Random(seed)
    moves = rng.choice([("change",)] * 4 + MOVE_SETS)
    lengths = (2, 3) if "add-remove" in moves else (3,)
    lexicon, facts, pool = random_graded_list(rng, lengths, most=10 if fewest else 16)
    start, end = rng.sample(pool, 2)
    others = [word for word in facts if word not in (start, end)]
    rng.shuffle(others)
    via = tuple(others[: rng.choice([1, 2] if fewest else [0, 0, 0, 1, 2])])
    avoid = tuple(others[2 : 2 + rng.choice([0, 0, 1])])
    no_s_forms = rng.random() < 0.3
    banned = {*avoid, *(word for word in facts if no_s_forms and facts[word]["s_form"])}

    def rung():
        if rng.random() < 0.8:
            return "*"
        return "".join(rng.choice([letter, "?"]) for letter in rng.choice(others))

    rungs = None if fewest else tuple(rung() for _ in range(rng.randint(0, 6)))
    rules = Rules(via=via, avoid=avoid, moves=moves, no_s_forms=no_s_forms)

    def brute(rungs):
        found = all_ladders(facts, start, end, rungs, moves=moves, via=via, banned=banned)
        return best_first(found, facts)

    return lexicon, Puzzle(start, end, rungs, rules), brute


def test_grids_agree_with_brute_force_under_every_rule():
    solvable = 0
    for seed in range(1200):
        lexicon, puzzle, brute = random_puzzle(seed)
        expected = brute(puzzle.rungs)
        solution = solve(lexicon, puzzle)
        assert (solution.count, solution.count_is_exact) == (len(expected), True), seed
        assert solution.ladders(10_000) == expected, seed
        assert (solution.reason is None) == bool(expected)
        if expected:
            solvable += 1
            assert check(lexicon, expected[0], puzzle.rules) == []
            # With counting cut short, the order comes from the best-first search.
            uncounted = search(lexicon, puzzle, Budget(), count_limit=1)
            assert uncounted.first(10_000, Budget()) == expected, seed
    assert solvable > 200


def test_ladders_are_still_listed_when_ordering_them_runs_out():
    words = ["".join(p) for p in itertools.product("αβγ", repeat=2)]
    solution = solve(Lexicon.from_words(words), Puzzle("αα", "γγ").with_steps(6))
    ladders = solution.ladders(10_000, Budget(work=20))
    assert not solution.best_first
    assert sorted(ladders) == sorted(all_ladders(words, "αα", "γγ", ["??"] * 5))


def test_counts_in_larger_lists_agree_with_brute_force():
    for seed in range(25):
        rng = random.Random(seed)
        lexicon, facts, _ = random_graded_list(rng, (4,), "abc", 45)
        start, end = rng.sample(sorted(facts), 2)
        expected = best_first(all_ladders(facts, start, end, ["????"] * 7), facts)
        answers = search(lexicon, Puzzle(start, end).with_steps(8), Budget(), count_limit=10**9)
        assert (answers.count if answers else 0) == len(expected), seed
        assert (answers.first(30, Budget()) if answers else []) == expected[:30], seed


def test_fewest_with_via_words_is_the_shortest_that_repeats_nothing():
    solvable = 0
    for seed in range(400):
        lexicon, puzzle, brute = random_puzzle(seed, fewest=True)
        expected = next(filter(None, (brute(["*"] * n) for n in range(11))), [])
        solution = solve(lexicon, puzzle)
        assert solution.outcome is (Outcome.FOUND if expected else Outcome.NONE), seed
        assert solution.ladders(10_000) == expected, seed
        solvable += bool(expected)
    assert solvable > 40


def test_every_way_out_leads_to_a_ladder():
    offered = 0
    for seed in range(200):
        lexicon, puzzle, _ = random_puzzle(seed)
        for offer in offers(lexicon, solve(lexicon, puzzle), Budget()):
            offered += 1
            assert solve(lexicon, offer.puzzle).outcome is Outcome.FOUND, seed
    assert offered > 40


def test_an_ungraded_list_is_ordered_alphabetically():
    words = ["".join(p) for p in itertools.product("αβγ", repeat=2)]
    solution = solve(Lexicon.from_words(words), Puzzle("αα", "γγ").with_steps(5))
    assert solution.ladders(10_000) == sorted(all_ladders(words, "αα", "γγ", ["??"] * 4))
