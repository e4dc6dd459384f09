import itertools
import re

import pytest

from wordladder_gui.engine import Lexicon, Move, Puzzle, Rules, check
from wordladder_gui.engine.ladder.pattern import Pattern


def test_a_lone_string_is_words_and_not_letters(british):
    assert Rules(avoid="word").avoid == ("word",)
    assert Rules(via="cord, card").via == ("cord", "card")
    assert Rules(moves="add-remove").moves == Rules(moves=Move.ADD_REMOVE).moves == {"add-remove"}
    assert Puzzle("cat", "cog", "c?t").rungs == ("c?t",)
    assert check(british, "cat cot cog") == []
    assert list(Lexicon.from_words("cat cot")) == ["cat", "cot"]


@pytest.mark.parametrize("text", ["a?", "ab", "*", "a*", "?b*", "???"])
def test_a_pattern_matches_as_its_regular_expression_does(text):
    pattern, expression = Pattern.parse(text), text.replace("?", ".").replace("*", ".*")
    assert str(pattern) == text
    for length in range(1, 5):
        for word in map("".join, itertools.product("ab", repeat=length)):
            assert pattern.matches(word) == bool(re.fullmatch(expression, word))


@pytest.mark.parametrize(
    ("given", "guess", "entry", "own"),
    [
        ("c??d", "?o??", "co?d", "?o??"),
        ("c??d", "warm", "card", "?ar?"),
        ("c??d", "cat", "c??d", "*"),
        ("c*", "?oat", "coat", "?oat"),
        ("c*", "*", "c*", "*"),
        ("??a*", "c", "c?a", "c??"),
        ("*", "ion", "ion", "ion"),
    ],
)
def test_guesses_lie_under_the_given_letters(given, guess, entry, own):
    given = Pattern.parse(given)
    filled = given.filled_with(Pattern.parse(guess))
    assert (str(filled), str(filled.without(given))) == (entry, own)
