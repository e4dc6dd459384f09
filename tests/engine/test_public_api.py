"""What docs/architecture.md promises. Add to this; never change or remove what is here."""

import re
from pathlib import Path

from wordladder_gui import engine
from wordladder_gui.engine import (
    Budget,
    Lexicon,
    Move,
    Outcome,
    Puzzle,
    Rules,
    check,
    chop_tree,
    make_puzzles,
    read_word_file,
    solve,
    survey,
)


def test_every_public_name_exists_and_is_documented():
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
    documented = set(re.findall(r"`(\w+)", page))
    assert [name for name in engine.__all__ if not hasattr(engine, name)] == []
    assert set(engine.__all__) <= documented


def test_a_program_written_against_the_api(tmp_path):
    (tmp_path / "words.txt").write_text("at\ncat\ncot\ncog\ndog\n")
    file = read_word_file(tmp_path / "words.txt", no_names=False, plain_letters=False, budget=None)
    words = Lexicon.from_words(file.words, title="Pets")
    assert (file.report(), len(words), "cog" in words, next(iter(words))) == ([], 5, True, "at")

    rules = Rules(via=("cot",), avoid=("at",), moves={Move.CHANGE}, no_s_forms=True)
    puzzle = Puzzle(start="cat", end="dog", rungs=None, rules=rules).with_steps(3)
    assert (str(puzzle), puzzle.steps) == (str(Puzzle.parse("cat ??? ??? dog")), 3)
    found = solve(lexicon=words, puzzle=puzzle, budget=Budget(seconds=5, work=10**6, cancel=None))
    assert (found.outcome, found.steps, found.count) == (Outcome.FOUND, 3, 1)
    assert (found.count_is_exact, found.reason, found.notes) == (True, None, ())
    assert found.ladders(limit=5) == [("cat", "cot", "cog", "dog")]
    (problem,) = check(lexicon=words, words=["cat", "cot", "dog"], rules=rules)
    assert (problem.step, problem.message) == (2, "COT to DOG changes two letters")

    tree = chop_tree(words, word="cat", any_letter=False, budget=None)
    assert (tree.word, tree.count, tree.reason, tree.notes) == ("cat", 1, None, ())
    assert tree.chains(limit=5) == [("cat", "at", "a")]

    longest = survey(words, length=3, budget=None)
    assert (longest.steps, longest.pair_count, list(longest.pairs())) == (3, 1, [("cat", "dog")])
    (three,) = longest.lengths
    assert (three.length, three.words, three.links, three.groups) == (3, 4, 3, 1)
    assert (three.isolated, three.largest_group, three.steps, three.pair_count) == (0, 4, 3, 1)

    batch = make_puzzles(words, length=3, steps=3, difficulty=None, count=1, seed=7, budget=None)
    assert (batch.outcome, batch.seed, batch.reason) == (Outcome.FOUND, 7, None)
    (made,) = batch.puzzles
    assert (made.steps, made.puzzle.steps, len(made.answer), made.difficulty) == (3, 3, 4, "easy")
    assert len(Lexicon.bundled(name="british", allow_offensive=False).everyday_only()) < len(
        Lexicon.bundled(engine.BUNDLED_LISTS[0])
    )
