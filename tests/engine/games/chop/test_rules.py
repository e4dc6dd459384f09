import random
from contextlib import suppress

import pytest

from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.chop.tree import chop_tree
from wordladder_gui.engine.games.chop.attempt import ChopAttempt, ChopPuzzle
from wordladder_gui.engine.games.chop.hints import hints_in_words, with_hint
from wordladder_gui.engine.games.chop.rules import ChopRules
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.limits import BadInput
from wordladder_gui.engine.words.lexicon import Lexicon


def begin(lexicon, word, **rules):
    puzzle = ChopPuzzle(word, **rules)
    return ChopRules(lexicon, puzzle, Budget()), ChopAttempt(puzzle, (puzzle.word,))


def test_a_chain_is_won_by_typing_and_more_can_then_be_found(british):
    game, attempt = begin(british, "planet")
    won = game.press(attempt, "elptn")
    assert won.path == ("planet", "plant", "pant", "ant", "an", "a") and game.is_at_goal(won)
    more = game.press(game.press(won, Cursor(3, 1)), "t")
    assert game.chains_found(more) == f"2 of {chop_tree(british, 'planet').count} chains found"


def test_a_non_word_is_refused_and_a_dead_end_is_left_by_stepping_back():
    game, attempt = begin(Lexicon.from_words("cart car cat at"), "cart")
    with pytest.raises(BadInput, match="CRT is not in the word list"):
        game.press(attempt, Cursor(0, 1))
    stuck = game.press(attempt, "t")
    assert game.is_stuck(stuck) and game.found(stuck).layers == (("cart",), ("car",))
    assert game.press(stuck, Key.BACKSPACE).path == ("cart",)


@pytest.mark.parametrize("rules", [{}, {"is_growing": True}, {"rearranges": True}])
def test_hints_alone_win_from_wherever_random_keys_have_led(british, rules):
    rng = random.Random(1)
    game, fresh = begin(british, "pat" if "is_growing" in rules else "string", **rules)
    for _ in range(30):
        attempt = fresh
        for _ in range(40):
            with suppress(BadInput):
                attempt = game.press(
                    attempt, rng.choice([*Key, *"stringae", Cursor(rng.randrange(3), 0)])
                )
            assert all(word in british for word in attempt.path[:-1])
        for _ in range(60):
            attempt = with_hint(game, attempt) or attempt
            assert all(hints_in_words(british, game, attempt))
        assert game.is_at_goal(attempt)
