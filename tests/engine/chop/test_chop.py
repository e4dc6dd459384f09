import gc
import threading
import weakref
from itertools import product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordladder_gui.engine import BadInput, Budget, Cancelled, Lexicon
from wordladder_gui.engine.chop import (
    chop_records,
    chop_tree,
    grow_tree,
    surprise,
)

from .lists import BILLIONS, LONG_WORD, PLANET, PLANET_WORDS

ALL_WORDS = ["".join(w) for n in range(1, 6) for w in product("abi", repeat=n)]


@st.composite
def small_lists(draw):
    chance, random = draw(st.sampled_from([0.3, 0.6, 0.9])), draw(st.randoms(use_true_random=True))
    return [word for word in ALL_WORDS if random.random() < chance]


def is_chop(longer, shorter):
    letters = iter(longer)
    return len(longer) == len(shorter) + 1 and all(letter in letters for letter in shorter)


def oracle(words, start, any_letter=False):
    """Every chain, and every word that can be reached, by networkx."""
    ends = {word for word in words if len(word) == 1} or set("aio")
    ends = set(start) if any_letter else ends
    nodes = {word for word in words if 1 < len(word) < len(start)} | ends | {start}
    graph = nx.DiGraph([(a, b) for a in nodes for b in nodes if is_chop(a, b)])
    graph.add_nodes_from(nodes)
    chains = [tuple(path) for path in nx.all_simple_paths(graph, start, ends)]
    return chains, nx.descendants(graph, start) | {start}


@pytest.fixture(scope="module")
def billions():
    return Lexicon.from_words(BILLIONS)


@pytest.mark.parametrize(
    ("name", "word", "count"),
    [
        ("planet", "planet", 40),
        ("enable", "planet", 20),
        ("enable", "startling", 19),
        ("enable", "plaisters", 333),
        ("enable", "turntables", 0),
        ("enable", "complecting", 3),
    ],
)
def test_reference_counts(reference, name, word, count):
    tree = chop_tree(reference(name), word)
    assert tree.count == len(set(tree.chains(1000))) == count
    assert (tree.reason is None) == (count > 0)


def test_reference_records(reference):
    records = chop_records(reference("enable"))
    assert (records.longest[0].word, records.longest[0].chains) == ("complecting", 3)
    assert len(records.longest[1].word) == 10
    assert (records.most_chains[0].word, records.most_chains[0].chains) == ("plaisters", 333)


def test_planet_has_its_40_published_chains():
    chains = chop_tree(Lexicon.from_words(PLANET_WORDS), " Planet ").chains(100)
    assert len(set(chains)) == 40
    assert PLANET in chains


@given(small_lists(), st.text("abi", min_size=2, max_size=6), st.booleans())
def test_chains_agree_with_networkx(words, start, any_letter):
    tree = chop_tree(Lexicon.from_words(words), start, any_letter=any_letter)
    chains, reached = oracle(words, start, any_letter)
    assert tree.count == len(chains)
    assert sorted(tree.chains(10**30)) == sorted(chains)
    assert tree.dead_ends == reached - {word for chain in chains for word in chain}
    assert len(tree.finish([start])[-1]) == min(map(len, reached))
    for word in reached:
        assert tree.chains_from(word) == len({c[c.index(word) :] for c in chains if word in c})


@settings(max_examples=30)
@given(small_lists(), st.text("abi", min_size=1, max_size=3))
def test_growing_agrees_with_plain_recursion(words, start):
    def grown(word):
        longer = [other for other in words if is_chop(other, word)]
        return [(word, *rest) for other in longer for rest in grown(other)] or [(word,)]

    expected = [chain for chain in grown(start) if len(chain) > 1]
    tree = grow_tree(Lexicon.from_words(words), start)
    assert tree.count == len(expected)
    assert list(tree) == sorted(expected, key=lambda chain: (-len(chain), chain))


@settings(max_examples=30)
@given(small_lists(), st.booleans())
def test_records_agree_with_each_words_own_tree(words, any_letter):
    lexicon = Lexicon.from_words(words)
    counts = {w: chop_tree(lexicon, w, any_letter=any_letter).count for w in words if len(w) > 1}
    counts = {word: count for word, count in counts.items() if count}
    records = chop_records(lexicon, Budget(), any_letter)
    assert all(counts[r.word] == r.chains for r in records.longest + records.most_chains)
    assert [r.chains for r in records.most_chains] == sorted(counts.values(), reverse=True)[:15]
    assert [len(r.word) for r in records.longest] == sorted(map(len, counts), reverse=True)[:15]


@pytest.mark.parametrize("word", ["planet", "plaisters", "startling", "managers"])
@pytest.mark.parametrize("any_letter", [False, True])
def test_chains_come_best_first(word, any_letter):
    large = Lexicon.bundled("large")

    def badness(chain):
        facts = [large.facts(inner) for inner in chain[1:-1]]
        grades = sorted((9 if f["double"] else int(f["grade"]) for f in facts), reverse=True)
        return grades, sum(int(f["rank"]) for f in facts), chain

    chains = list(chop_tree(large, word, any_letter=any_letter))
    assert len(chains) > 10
    assert chains == sorted(chains, key=badness)


def test_a_double_letter_is_one_chop():
    tree = chop_tree(Lexicon.from_words(["hoop", "hop", "ho", "o"]), "hoop")
    assert list(tree) == [("hoop", "hop", "ho", "o")]


def test_a_i_and_o_are_endings_only_where_the_list_has_none():
    without = Lexicon.from_words(["at"])
    assert list(chop_tree(without, "at")) == [("at", "a")]
    assert "a" not in without
    assert chop_tree(without.amended(allow=["t"]), "at").count == 2
    assert list(chop_tree(Lexicon.from_words(["at", "t"]), "at")) == [("at", "t")]
    assert chop_tree(Lexicon.from_words(["at", "t"]).amended(never=["t"]), "at").count == 0


def test_one_letter_is_a_chain_only_if_it_is_an_ending(british):
    assert list(chop_tree(british, "a")) == [("a",)]
    assert "one letter already" in chop_tree(british, "x").reason
    assert chop_tree(british, "x", any_letter=True).count == 1


def test_an_unlisted_word_is_chopped_with_a_note(british):
    tree = chop_tree(british, "plannet")
    assert tree.count == chop_tree(british, "planet").count > 0
    assert tree.suggestion == "planet"
    assert "PLANNET is not in this word list" in tree.notes[0]
    assert chop_tree(british, "planet").notes == ()


def test_accents_are_dropped_only_where_the_list_lacks_them(british):
    assert chop_tree(british, "CAFÉ").word == "cafe"
    assert list(chop_tree(Lexicon.from_words(["été", "té", "é"]), "ÉTÉ")) == [("été", "té", "é")]


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("rhythm", "No letter can be chopped from RHYTHM to leave a word."),
        ("bracket", "BRACKET gets no further than RACKET, after one chop."),
        (
            "byre",
            "BYRE gets no further than BY, after two chops. Ending on any letter gives 2 chains.",
        ),
    ],
)
def test_no_chain_has_a_reason(word, reason):
    lexicon = Lexicon.from_words(["rhythm", "bracket", "racket", "byre", "bye", "by", "a"])
    assert chop_tree(lexicon, word).reason == reason


def test_the_reason_points_to_the_large_list(british):
    assert "the large list has 3 chains" in chop_tree(british, "complecting").reason


@pytest.mark.parametrize("word", ["", "  ", "pl4net", "two words", "a" * 41])
@pytest.mark.parametrize("make_tree", [chop_tree, grow_tree])
def test_bad_input_is_refused(british, make_tree, word):
    with pytest.raises(BadInput):
        make_tree(british, word)


def test_billions_are_counted_exactly_and_listed_lazily(billions):
    tree = chop_tree(billions, LONG_WORD)
    assert tree.count == 2**39
    assert len(set(tree.chains(50))) == 50
    assert chop_records(billions).most_chains[0].chains == 2**39


@pytest.mark.parametrize(
    "work",
    [
        lambda lexicon, budget: chop_tree(lexicon, "planet", budget=budget),
        lambda lexicon, budget: grow_tree(lexicon, "a", budget=budget),
        chop_records,
    ],
)
def test_work_can_be_cancelled(work):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        work(Lexicon.from_words(PLANET_WORDS), Budget(cancel=cancel))


def test_records_report_progress_once_and_do_not_keep_the_list_alive():
    lexicon, heard = Lexicon.from_words(PLANET_WORDS), []
    first = chop_records(lexicon, Budget(on_progress=heard.append))
    assert heard == sorted(heard) and 0.5 < heard[-1] <= 1
    assert chop_records(lexicon) is first
    alive = weakref.ref(lexicon)
    del lexicon
    gc.collect()
    assert alive() is None


def test_double_meanings_stay_out_of_bundled_records_only(british):
    word = next(
        word
        for word in british.table(4).words
        if british.facts(word)["double"] and chop_tree(british, word).count
    )
    (chain,) = chop_tree(british, word).chains(1)
    assert chop_records(Lexicon.from_words(chain)).longest[0].word == word
    narrowed = british.amended(never=set(british) - set(chain))
    assert [record.word for record in chop_records(narrowed).longest] == list(chain[1:-1])


def test_a_surprise_is_a_new_everyday_word_with_a_rich_tree(british):
    word = "planet"
    for _ in range(20):
        last, word = word, surprise(british, Budget(), other_than=word)
        assert word != last and british.is_everyday(word)
        assert chop_tree(british, word).count >= 3
    assert surprise(Lexicon.from_words(["rhythm"]), Budget()) is None
