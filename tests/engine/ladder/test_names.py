"""Clued rows draw on `large` and on names, and no other row does."""

import random
from dataclasses import replace

import pytest

from wordladder_gui.engine import Budget, Lexicon, Move, Outcome, Puzzle, Rules, solve
from wordladder_gui.engine.ladder.pattern import Pattern
from wordladder_gui.engine.ladder.search.entry import candidates, nearest_ladder, search
from wordladder_gui.engine.surveys.by_clue import words_for_clue
from wordladder_gui.engine.words import glossary
from wordladder_gui.paths import shipped

ROME = ("home", "rome", "role", "mole", "mile")
CLUES = ["Italian capital", "Part in a play", "Burrower"]
GRID = Puzzle("home", "mile").with_steps(4)


def offered(name, length):
    """Read a list's file without the engine."""
    rows = map(str.split, shipped("wordlists", "data", f"{name}.txt").read_text().splitlines())
    return {row[0] for row in rows if len(row) == 3 and len(row[0]) == length and row[1][2] != "h"}


def every_ladder(puzzle, lexicon=None):
    return solve(lexicon or Lexicon.bundled(), puzzle).ladders(10_000)


def test_a_ladder_through_a_name_comes_first(british):
    assert solve(british, GRID.with_clues(CLUES)).ladders(1) == [ROME]


def test_each_row_has_its_own_words_as_by_brute_force(british):
    own = offered("british", 3)
    wide = own | offered("large", 3) | offered("names", 3)
    near = {a: [b for b in wide if sum(map(str.__ne__, a, b)) == 1] for a in wide}
    through_a_name = 0
    for seed in range(30):
        rng = random.Random(seed)
        start, end = rng.sample(sorted(own), 2)
        clues = [rng.choice(["", "A place"]) for _ in range(3)]
        paths = [(start,)]
        for words in [*(wide if clue else own for clue in clues), {end}]:
            paths = [(*p, w) for p in paths for w in near[p[-1]] if w in words and w not in p]
        puzzle = Puzzle(start, end).with_steps(4).with_clues(clues)
        assert sorted(every_ladder(puzzle)) == sorted(paths), seed
        assert solve(british, puzzle).count == len(paths)
        through_a_name += any(not british.accepts(word) for path in paths for word in path)
    assert through_a_name > 5


@pytest.mark.parametrize("clue", ["", "Change the first letter."])
def test_a_row_with_no_clue_has_no_name(clue):
    assert ROME not in every_ladder(GRID.with_clues([clue, *CLUES[1:]]))


def test_jumbled_rows_and_ends_that_share_a_clue_may_be_names():
    assert every_ladder(replace(GRID.with_clues(CLUES[::-1]), jumbled=True))[0] == ROME
    assert ("home", "rome") in every_ladder(Puzzle("home", "????", (), ends_clue="Places"))
    assert ("home", "rome") not in every_ladder(Puzzle("home", "????", ()))


def test_a_name_is_found_where_lengths_vary(british):
    rules = Rules(moves={Move.CHANGE, Move.ADD_REMOVE})
    puzzle = Puzzle("roe", "role", ("*",), rules).with_clues(CLUES[:1])
    assert solve(british, puzzle).ladders(1) == [("roe", "rome", "role")]


def test_the_solvers_choices_still_hold(british):
    puzzle = GRID.with_clues(CLUES)
    never = british.amended(never=["rome"])
    for lexicon in never, british.everyday_only(), Lexicon.from_words(british.table(4).words):
        assert ROME not in every_ladder(puzzle, lexicon)
    assert never.accepts_for_clue("rome")
    assert ROME not in every_ladder(puzzle.with_rules(avoid=("rome",)))
    assert "cate" not in british.amended(never=["cate"]).for_clues()
    assert ROME not in search(british, puzzle, Budget(), listed_only=True).first(999, Budget())


def test_offensive_names_are_hidden_and_grim_ones_are_not_for_puzzles(british):
    assert "japs" not in british.for_clues() and glossary.meaning("japs") is None
    assert "japs" in Lexicon.bundled(allow_offensive=True).for_clues()
    assert british.facts("hitler")["double"] and not british.facts("oslo")["double"]


def test_a_typed_name_is_kept_only_on_a_clued_row(british):
    guesses = [*map(Pattern, ("home", "rome", "????", "????", "mile"))]
    clued = GRID.with_clues(CLUES)
    for lexicon in british, british.amended(never=["rome"]):
        assert nearest_ladder(lexicon, clued, guesses, Budget())[1] == "rome"
    unclued = GRID.with_clues(["", *CLUES[1:]])
    assert nearest_ladder(british, unclued, guesses, Budget())[1] != "rome"
    assert "rome" in candidates(british, GRID, 1, Budget(), clued.clueing)
    assert "rome" not in candidates(british, GRID, 1, Budget(), unclued.clueing)


def test_a_given_name_needs_a_clue(british):
    puzzle = Puzzle("home", "mile", ("rome", "????", "????"))
    assert solve(british, puzzle).outcome is Outcome.NONE
    assert solve(british, replace(puzzle, clues=("", *CLUES, ""))).ladders(1) == [ROME]


@pytest.mark.parametrize(
    ("name", "meaning"),
    [("rome", "Italy"), ("friday", "day"), ("october", "month"), ("darwin", "evolution")],
)
def test_names_are_accepted_for_a_clue_and_have_meanings(british, name, meaning):
    assert british.accepts_for_clue(name) and not british.accepts(name)
    assert meaning in british.meaning(name)


def test_a_clue_alone_finds_a_name(british):
    assert words_for_clue(british, "Capital of Norway", "????", 1, Budget()) == ["oslo"]


def test_the_only_ladder_is_not_sure_if_a_word_fits_poorly(british):
    puzzle = Puzzle("home", "role", ("h???",))
    assert solve(british, puzzle.with_clues(["Opening in the ground"])).is_sure
    wrong = solve(british, puzzle.with_clues(["Italian capital"]))
    assert (wrong.ladders(), wrong.is_sure) == ([("home", "hole", "role")], False)
