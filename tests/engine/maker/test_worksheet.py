from wordladder_gui.engine import Lexicon, make_puzzles
from wordladder_gui.engine.maker.worksheet import revised

# Five words in a line: two puzzles of three steps.
LINE = Lexicon.from_words(["éaa", "éab", "éxb", "zxb", "zxc"])


def make(count, besides=()):
    return make_puzzles(LINE, length=3, steps=3, count=count, besides=besides)


def test_an_added_puzzle_is_never_one_already_there_even_reversed():
    for _ in range(10):
        first = make(1).puzzles
        both, reason = revised(LINE, first, 2, (), make)
        assert both[:1] == first and not reason
        assert set(both[0].answer) != set(both[1].answer)


def test_a_puzzle_stays_when_there_is_none_to_replace_it():
    both = make(2).puzzles
    after, reason = revised(LINE, both, 2, both[:1], make)
    assert after == both and "no other fair puzzle" in reason
