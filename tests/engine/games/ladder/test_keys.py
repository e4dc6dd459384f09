import pytest

from wordladder_gui.engine.games.keys import Cursor
from wordladder_gui.engine.games.ladder.pressing import at_first_gap, press

from .boards import ANY_STEP, begun, board, judged, typed


@pytest.mark.parametrize(
    ("givens", "keys", "expected"),
    [
        ("??? ??? ???", "cot cog", "cot cog ???"),
        ("??? ??? ???", "cot/cog/", "cot cog ???"),
        ("??? ??? ???", "/cog", "??? cog ???"),
        ("??? ??? ???", "++ cog cot", "??? cot cog"),
        ("??? ???", "cot<<", "c?? ???"),
        ("??? ???", "cot c<<", "co? ???"),
        ("???", "cot<<<<<", "???"),
        ("c?? ???", "cot", "cot ???"),
        ("c?? ???", "ot", "cot ???"),
        ("??t ???", "cot dog", "cot dog"),
        ("??t ???", "co dog", "cot dog"),
        ("??t", "cox", "cot"),
        ("c?t", "o<<<", "c?t"),
        ("??? cog ???", "cot dog", "cot cog dog"),
        ("cot", "dog<", "cot"),
        ("* *", "coat/coast", "coat coast"),
        ("* *", "coat<<<<", "* *"),
        ("c* *", "coat/", "coat *"),
        ("c* *", "oat/", "coat *"),
        ("c* *", "oat<<<<<", "c* *"),
        ("?o*", "coats", "coats"),
    ],
)
def test_typing_like_a_crossword(givens, keys, expected):
    attempt = begun(f"cat {givens} dog", rules=ANY_STEP if "*" in givens else None)
    assert board(typed(attempt, keys)) == f"cat {expected} dog"


def test_a_half_typed_word_is_taken_up_where_it_stopped():
    assert at_first_gap(begun("cat ??? ??? dog", "cot co?")).cursor == (2, 2)
    assert at_first_gap(begun("cat c?? dog")).cursor == (1, 0)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("heal teal tell", "heal teal tell ????"),
        ("heal teal tell tall", "heal teal tell tall"),
        ("heal hell hall hail", "heal hell hall hail"),
        ("dead deal dell tell tall", "dead deal dell tell tall"),
        ("+++ tall tell dell deal", "???? deal dell tell tall"),
        ("+++ tall tell dell deal dead", "dead deal dell tell tall"),
        ("heal teal tell zzzz", "heal teal tell zzzz"),
        ("+ heal", "heal ???? ????"),
    ],
)
def test_with_no_printed_length_rungs_come_and_go(british, keys, expected):
    attempt = judged(british, begun("head tail"))
    assert board(attempt) == "head ???? ???? ???? ???? tail"
    assert board(typed(attempt, keys)) == f"head {expected} tail"


def test_a_rung_rubbed_out_between_words_that_join_waits_for_enter():
    attempt = press(begun("cat dog", "bat cot cog"), Cursor(1, 2))
    assert board(typed(attempt, "<<<")) == "cat ??? cot cog dog"
    assert board(typed(attempt, "<<</")) == "cat cot cog dog"
