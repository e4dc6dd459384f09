import random
import re

import networkx as nx
import pytest

from tests.engine.brute_force import is_step, random_graded_list
from wordladder_gui.engine import BadInput, Budget, Lexicon
from wordladder_gui.engine.surveys.look_up import look_up


def test_any_word_listed_or_not_agrees_with_networkx():
    rng = random.Random(8)
    for _ in range(60):
        lexicon, facts, pool = random_graded_list(rng, (4,), most=40)
        word = rng.choice(pool)
        nodes = {*facts, word}
        oracle = nx.Graph((a, b) for a in nodes for b in nodes if is_step(a, b))
        oracle.add_node(word)
        steps = nx.single_source_shortest_path_length(oracle, word)
        most = max(steps.values())
        entry = look_up(lexicon, word, Budget())
        assert entry.is_listed == (word in facts)
        assert entry.neighbours.shown == tuple(sorted(oracle[word]))
        assert entry.group.shown == tuple(sorted(steps.keys() & facts.keys()))
        assert entry.group.less_familiar == {w for w in entry.group.shown if facts[w]["grade"] > 2}
        assert entry.steps_to_furthest == most
        assert set(entry.furthest) == {w for w in steps if steps[w] == most > 0}
        grades = [9 if facts[w]["double"] else facts[w]["grade"] for w in entry.furthest]
        assert grades == sorted(grades)


@pytest.mark.parametrize(
    "pattern",
    [
        *("c?ld", "C.LD", " c_l_ ", "??", "q?q", "?ω??", "?" * 40),
        *("c?l*", "*ight", "cold*", "*a*e*i*", "s**?s", "*q?"),
    ],
)
def test_patterns_agree_with_a_regular_expression(british, pattern):
    expression = re.compile(re.sub("[?_]", ".", pattern.strip().lower()).replace("*", ".*"))
    expected = tuple(sorted(filter(expression.fullmatch, british)))
    words = look_up(british, pattern, Budget()).words
    assert (words.count, words.shown) == (len(expected), expected)


def test_a_long_run_of_words_is_cut_short_but_counted_in_full(british, monkeypatch):
    monkeypatch.setattr("wordladder_gui.engine.surveys.look_up.MOST_WORDS_SHOWN", 5)
    words = look_up(british, "???", Budget()).words
    assert (words.count, words.shown) == (len(british.table(3)), british.table(3).words[:5])
    words = look_up(british, "*", Budget()).words
    assert (words.count, words.shown) == (len(british), tuple(sorted(british)[:5]))


def test_a_faulty_pattern_is_told_what_a_pattern_can_have(british):
    with pytest.raises(BadInput, match=r"\? for one letter, and \* for any number"):
        look_up(british, "c?l%", Budget())


def test_french_pain_has_no_english_meaning(british):
    french = Lexicon.from_words(["pain", "bain", "très", "près", "prés", "étés"])
    assert look_up(french, "pain", Budget()).senses == ()
    assert look_up(french, "PR?S", Budget()).words.shown == ("près", "prés")
    assert look_up(british, "pain", Budget()).senses


def test_a_word_says_how_it_stands_with_the_list(british):
    def standing(word, lexicon=british):
        return look_up(lexicon, word, Budget()).standing

    assert standing("cold") == "An everyday word."
    assert standing("anlace") == "Not in this word list, but it is in the Large list."
    assert standing("anlace", british.wider) == "A rare word."
    assert "never suggested" in standing("cold", british.amended(never=["cold"]))
    assert standing("wrold") == "Not in this word list."
    assert look_up(british, "wrold", Budget()).suggestion == "world"


@pytest.mark.parametrize("text", ["", "c0ld", "two words", "a" * 41])
def test_what_is_no_word_is_refused(british, text):
    with pytest.raises(BadInput):
        look_up(british, text, Budget())
