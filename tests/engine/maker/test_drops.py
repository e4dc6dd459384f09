import re
from collections import Counter
from itertools import chain, pairwise

import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon, Outcome
from wordladder_gui.engine.games.drop.search import solve_drop
from wordladder_gui.engine.maker.drops import make_drops
from wordladder_gui.engine.maker.made import MadePuzzle, shipped_lines
from wordladder_gui.engine.maker.suggestions import bank_clues

PAIRS = {
    (made.answer[0], made.answer[-1], made.theme)
    for made in map(MadePuzzle.from_line, shipped_lines("themed"))
}


@pytest.mark.parametrize("lengths", [(6, 5, 4), (5, 6, 7), (5, 4, 3)])
def test_made_puzzles_are_fair(lengths):
    lexicon = Lexicon.bundled()
    batch = make_drops(lexicon, count=3, seed=2, lengths=lengths)
    assert (batch.outcome, len(batch.puzzles), batch.seed) == (Outcome.FOUND, 3, 2)
    for puzzle in (made.drop for made in batch.puzzles):
        words, spares = [*chain(*puzzle.answer)], []
        for row, clues in zip(puzzle.answer, puzzle.clues, strict=True):
            assert tuple(map(len, row)) == lengths
            assert all(clue in bank_clues(word) for word, clue in zip(row, clues, strict=True))
            assert not re.search(rf"\b({'|'.join(row)})", " ".join(clues), re.I)
            for shorter, longer in (sorted(pair, key=len) for pair in pairwise(row)):
                assert longer not in (shorter + "s", shorter + "d")
                spares += Counter(longer) - Counter(shorter)
        columns = "".join(spares[::2]), "".join(spares[1::2])
        assert (*columns, puzzle.theme) in PAIRS
        assert len({*words}) == len(words) >= 15
        assert all(lexicon.is_everyday(w) and not lexicon.facts(w)["double"] for w in words)
        assert sum(lexicon.facts(word)["s_form"] for word in words) <= 3
        assert solve_drop(lexicon, puzzle, Budget()).rows == puzzle.answer


def test_a_seed_gives_the_same_puzzles_and_besides_gives_others():
    lexicon = Lexicon.bundled()
    first, second = make_drops(lexicon, count=2, seed=7).puzzles
    marked = lexicon.amended(never=first.answer[:3])
    assert make_drops(marked, seed=7).puzzles == (first,)
    assert make_drops(lexicon, seed=7, besides=[first]).puzzles == (second,)
    assert make_drops(lexicon, seed=8).puzzles != (first,)


def test_a_shortfall_says_why():
    batch = make_drops(Lexicon.from_words("castle scale lace"))
    assert (batch.outcome, batch.puzzles) == (Outcome.NONE, ())
    assert "no drop puzzle" in batch.reason
    assert make_drops(Lexicon.bundled(), budget=Budget(work=10)).outcome is Outcome.UNDECIDED


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ("кот кто то", {}, "not English"),
        ("cat at", {"lengths": (5, 4)}, "three words"),
        ("cat at", {"lengths": (6, 4, 2)}, "by one"),
        ("cat at", {"count": 0}, "1 to 1,000"),
    ],
)
def test_bad_input(words, options, cause):
    with pytest.raises(BadInput, match=cause):
        make_drops(Lexicon.from_words(words), **options)
