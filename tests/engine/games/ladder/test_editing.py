from dataclasses import replace

import pytest

from wordladder_gui.engine import BadInput
from wordladder_gui.engine.games.keys import Key
from wordladder_gui.engine.games.ladder.editing import edited, with_setup
from wordladder_gui.engine.games.ladder.pasting import with_pasted_guesses
from wordladder_gui.engine.games.ladder.setup import Setup

from .boards import ANY_STEP, begun, board

COLD_WARM = "cold ???? ???? ???? warm"


@pytest.mark.parametrize(
    ("entries", "pasted", "expected"),
    [
        ("", "cord, card, ward", "cord card ward"),
        ("", "COLD → CORD → CARD → WARD → WARM", "cord card ward"),
        ("", "warm ward card cord cold", "cord card ward"),
        ("", "cord card", "cord card ????"),
        ("", "cold\ncord", "cord ???? ????"),
        ("", "card ward", "???? card ward"),
        ("", "cord cxrd ward", "cord cxrd ward"),
        ("", "cord", "cord ???? ????"),
        ("cord ???? ????", "word worm", "cord word worm"),
        ("cord card ????", "cord word worm", "cord word worm"),
    ],
)
def test_pasted_words_are_guesses(entries, pasted, expected):
    attempt = with_pasted_guesses(begun(COLD_WARM, entries), pasted)
    assert (board(attempt), str(attempt.puzzle)) == (f"cold {expected} warm", COLD_WARM)


@pytest.mark.parametrize("pasted", ["head tail", "cold heat", "cat cot cog dog", "cold c??d warm"])
def test_another_puzzle_is_not_guesses(pasted):
    assert with_pasted_guesses(begun(COLD_WARM), pasted) is None


def test_a_paste_makes_rungs_only_where_no_length_is_printed():
    longer = "cold bold bald bard ward warm"
    assert board(with_pasted_guesses(begun("cold warm"), longer)) == longer
    with pytest.raises(BadInput, match="no room"):
        with_pasted_guesses(begun(COLD_WARM), longer)
    with pytest.raises(BadInput, match="WOLD does not fit word 1"):
        with_pasted_guesses(begun("cold c??? ???? ???? warm"), "wold word")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"between": 5}, "head heal ???? ???? t??? tall tail"),
        ({"between": 3}, "head heal t??? tall tail"),
        ({"between": None}, "head heal ???? t??? tall tail"),
        ({"end": "tial"}, "head heal ???? t??? tall tial"),
        ({"rules": ANY_STEP}, "head heal * t??? tall tail"),
    ],
)
def test_a_changed_puzzle_keeps_what_it_can(change, expected):
    attempt = begun("head ???? ???? t??? ???? tail", "heal ???? t??? tall")
    assert board(with_setup(attempt, replace(Setup.of(attempt.puzzle), **change))) == expected


def test_editing_changes_the_givens_and_leaves_the_guesses_under_them():
    attempt = edited(begun("cat dog", "cot ???"), "b")
    assert (str(attempt.puzzle), board(attempt)) == ("cat b?? ??? dog", "cat bot ??? dog")
    assert board(edited(attempt, Key.BACKSPACE)) == "cat cot ??? dog"
