import pytest

from wordladder_gui.ui.ladder.editing import Editor


def play(locks, keys, start=(0, 0)):
    """Keys: letters, < for Backspace and / for Enter."""
    locks = tuple(locks.split())
    editor = Editor(locks, locks).at(*start)
    for key in keys:
        actions = {"<": editor.backspaced, "/": editor.entered}
        editor = actions[key]() if key in actions else editor.typed(key)
    return " ".join(editor.rungs)


@pytest.mark.parametrize(
    ("locks", "keys", "expected"),
    [
        ("??? ??? ???", "cotcog", "cot cog ???"),
        ("??? ??? ???", "cot/cog/", "cot cog ???"),
        ("??? ??? ???", "/cog", "??? cog ???"),
        ("??? ???", "cot<<", "c?? ???"),
        ("??? ???", "cotc<<", "co? ???"),
        ("???", "cot<<<<<", "???"),
        ("c?? ???", "cot", "cot ???"),
        ("c?? ???", "ot", "cot ???"),
        ("??t ???", "cotdog", "cot dog"),
        ("??t ???", "codog", "cot dog"),
        ("??t", "cox", "cot"),
        ("c?t", "o<<<", "c?t"),
        ("??? cog ???", "cotdog", "cot cog dog"),
        ("cot", "dog<", "cot"),
        ("* *", "coat/coast", "coat coast"),
        ("* *", "coat<<<<", "* *"),
    ],
)
def test_typing_like_a_crossword(locks, keys, expected):
    assert play(locks, keys) == expected


def test_working_up_from_the_bottom():
    assert play("??? ??? ???", "cogcot", start=(2, 0)) == "??? cot cog"


def test_a_half_typed_word_is_taken_up_where_it_stopped():
    assert Editor(("cot", "co?"), ("???", "???")).at_first_gap().cursor == (1, 2)
    assert Editor(("c??",), ("c??",)).at_first_gap().cursor == (0, 0)
