"""Puzzles for an age, claims about the number of answers, and word banks."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, permutations

import networkx as nx
import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon, Outcome, Puzzle, make_puzzles
from wordladder_gui.engine.games.table import begin, game_named
from wordladder_gui.engine.maker.difficulty import Difficulty
from wordladder_gui.engine.maker.made import ONE_IN_THIS_LIST, THE_ONLY_ANSWER
from wordladder_gui.engine.maker.recipe import Flavour, Recipe
from wordladder_gui.engine.maker.setting import set_between, soundness
from wordladder_gui.engine.sheets.decoys import with_decoys
from wordladder_gui.engine.sheets.printout import (
    Printout,
    chain_printout,
    made_printout,
    solved_printout,
    with_our_clues,
)
from wordladder_gui.engine.words.ages import AGES, childs_clue, known_by, picture_words

from .test_batch import FIXED, network


def is_known(words, age):
    return all(word in ("a", "i") or word in known_by(age) for word in words)


@pytest.mark.parametrize("age", AGES)
@pytest.mark.parametrize("flavour", Flavour)
def test_every_kind_keeps_to_the_age_when_made_played_and_printed(british, flavour, age):
    recipe = Recipe(flavour=flavour, age=age)
    batch = recipe.make(british, Budget(), 3)
    assert batch.outcome is Outcome.FOUND
    for made in batch.puzzles:
        assert is_known(made.answer, age) and made_printout(made, recipe).age == age
        played = solved_printout(british, recipe.to_play(made), Budget())
        assert played.answer and is_known(played.answer + played.tree, age)


@pytest.mark.parametrize("flavour", [Flavour.PLAIN, Flavour.IN_ORDER, Flavour.DROP])
def test_a_childs_puzzle_has_a_childs_clues(british, flavour):
    (made,) = Recipe(flavour=flavour, age=9).make(british, Budget()).puzzles
    clues = with_our_clues(british, made_printout(made)).puzzle.row_clues
    assert clues[1:-1] == tuple(map(childs_clue, made.answer[1:-1]))


def test_hints_lead_to_the_childs_answer(british):
    recipe, game = Recipe(3, flavour=Flavour.THEMED, age=7), game_named("ladder")
    for made in recipe.make(british, Budget(), 8).puzzles:
        hinted = game.hint(british, begin(recipe.to_play(made)), Budget())
        assert hinted.hints[-1].answer == made.answer


@pytest.mark.parametrize("length", [3, 4])
def test_a_sheet_for_the_youngest_is_easy_to_picture_and_varied(british, length):
    assert len(make_puzzles(british, length=length, age=7, count=100, seed=1).puzzles) == 100
    puzzles = make_puzzles(british, length=length, age=7, count=12, seed=1).puzzles
    words = Counter(word for made in puzzles for word in made.answer)
    assert max(words.values()) <= 2
    assert len(words.keys() & picture_words()) >= 0.7 * len(words)


def test_an_own_english_list_is_kept_to_the_age():
    lexicon = Lexicon.from_words("cat cot dot dog doe roe rue".split())  # noqa: SIM905
    batch = make_puzzles(lexicon, length=3, steps=3, age=9, count=9)
    assert [made.ends for made in batch.puzzles] == [{"cat", "dog"}]
    assert "only 1 fair puzzle of 3-letter words in 3 steps for ages up to 9" in batch.reason


@pytest.mark.parametrize("flavour", Flavour)
def test_a_list_that_is_not_english_has_no_ages(flavour):
    with pytest.raises(BadInput, match="not English"):
        Recipe(3, flavour=flavour, age=7).make(Lexicon.from_words(FIXED), Budget())


def test_a_recipe_keeps_its_age_for_another_game():
    assert Recipe(age=7).for_game("chop") == Recipe(flavour=Flavour.CHOP, age=7)


def test_what_cannot_be_had_for_an_age_is_refused(british):
    with pytest.raises(BadInput, match="7, 9 or 11"):
        make_puzzles(british, age=8)
    with pytest.raises(BadInput, match="at most 6 letters"):
        Recipe(difficulty=Difficulty.HARD, flavour=Flavour.DROP, age=7).make(british, Budget())


def test_own_ends_are_joined_in_the_ages_words(british):
    (made,) = set_between(british, Puzzle("head", "tail"), 1, Budget(), age=7).puzzles
    assert is_known(made.answer, 7) and made.remark == ONE_IN_THIS_LIST


@pytest.mark.parametrize(("name", "age"), [("british", None), ("american", 7)])
def test_large_has_no_shorter_answer_and_the_key_tells_the_truth(name, age):
    graph = network(Lexicon.bundled("large").with_hidden.table(4).words)
    puzzles = make_puzzles(Lexicon.bundled(name), count=100, seed=1, age=age).puzzles
    for made in puzzles:
        first, *others = nx.all_shortest_paths(graph, made.answer[0], made.answer[-1])
        assert len(first) == len(made.answer)
        assert made_printout(made).remark == (ONE_IN_THIS_LIST if others else THE_ONLY_ANSWER)
    assert sum(made.remark == THE_ONLY_ANSWER for made in puzzles) >= 70


def test_the_setter_is_told_of_answers_in_rarer_words():
    lexicon = Lexicon.bundled().everyday_only()
    remarks = {
        made.remark: soundness(lexicon, made.puzzle, Budget())
        for made in make_puzzles(lexicon, length=3, steps=5, count=150, seed=1).puzzles
    }
    assert {found.heading for found in remarks.values()} == {"One answer in this word list"}
    assert "give another" in remarks[ONE_IN_THIS_LIST].text
    assert "give no other" in remarks[THE_ONLY_ANSWER].text


def is_step(word, other):
    return sum(a != b for a, b in zip(word, other, strict=True)) == 1


@pytest.mark.parametrize("age", [None, 7])
@pytest.mark.parametrize("ladder", ["cold cord card", "cat cot dot dog", "bat cat cot dot dog"])
def test_a_bank_that_would_give_the_answer_away_has_decoys(british, ladder, age):
    first, *rungs, last = answer = tuple(ladder.split())
    plain = Printout(Puzzle(first, last).with_steps(len(answer) - 1), answer, age=age)
    printout = with_decoys(british, plain)
    assert len(printout.decoys) == 3 and printout.word_bank == sorted({*rungs, *printout.decoys})
    assert not age or is_known(printout.decoys, age)
    assert any(is_step(first, decoy) for decoy in printout.decoys)
    for words in permutations(printout.word_bank, len(rungs)):
        is_true = all(is_step(*step) for step in pairwise((first, *words, last)))
        assert is_true == ([*words] == rungs)
    assert with_decoys(british, printout) == printout


def test_a_bank_that_must_be_puzzled_out_has_none(british):
    answer = "head", "heal", "teal", "tell", "tall", "tail"
    printout = Printout(Puzzle("head", "tail").with_steps(5), answer)
    assert with_decoys(british, printout).word_bank == sorted(answer[1:-1])


def test_a_chain_has_decoys_since_lengths_would_place_its_words(british):
    printout = with_decoys(british, chain_printout(("plant", "pant", "ant", "an", "a")))
    assert {2, 3, 4} <= {*map(len, printout.decoys)}


def test_a_stale_hidden_answer_is_not_printed():
    lexicon = Lexicon.from_words(["cold", "cord", "card"])
    puzzle = Puzzle("cold", "card").hiding(("cold", "cord", "card"))
    stale = replace(puzzle, rules=replace(puzzle.rules, avoid=("cord",)))
    assert solved_printout(lexicon, stale, Budget()).key == ["No answer was found."]


def test_a_count_says_when_it_goes_beyond_the_list(british):
    grid = Puzzle("head", "tail").with_steps(5)
    clued = replace(grid, clues=("", "Pick up a sound", "Inheritor", "Locks", "Frozen rain", ""))
    plain, wider = (soundness(british, each, Budget()) for each in (grid, clued))
    assert plain.heading == f"{plain.count} answers in this word list"
    assert wider.count > plain.count
    assert wider.heading == f"{wider.count} answers, counting rarer words"
