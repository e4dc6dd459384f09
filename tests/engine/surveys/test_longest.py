import itertools
import random
import threading
from collections import defaultdict

import igraph
import pytest

from wordladder_gui.engine import Budget, Cancelled, Lexicon
from wordladder_gui.engine.graph import traversal
from wordladder_gui.engine.surveys import furthest
from wordladder_gui.engine.surveys.longest import survey


def neighbours_of(words):
    buckets = defaultdict(set)
    for word in words:
        for place in range(len(word)):
            buckets[word[:place], word[place + 1 :]].add(word)
    near = {word: set() for word in words}
    for bucket in buckets.values():
        for word in bucket:
            near[word] |= bucket - {word}
    return near


def plain_survey(words):
    """One search from every word."""
    near = neighbours_of(words)
    by_steps, found_groups = defaultdict(list), set()
    for start in words:
        seen, layer = {start}, {start}
        for steps in itertools.count(1):
            layer = {other for word in layer for other in near[word]} - seen
            if not layer:
                break
            seen |= layer
            by_steps[steps] += [(start, word) for word in layer if start < word]
        found_groups.add(frozenset(seen))
    sizes = [len(group) for group in found_groups]
    steps = max(by_steps, default=0)
    links = sum(map(len, near.values())) // 2
    return len(words), links, len(sizes), max(sizes), sizes.count(1), steps, sorted(by_steps[steps])


def figures(row):
    pairs = list(row.pairs())
    assert row.pair_count == len(pairs)
    return row.words, row.links, row.groups, row.largest_group, row.isolated, row.steps, pairs


def every_word(alphabet, length):
    return ["".join(letters) for letters in itertools.product(alphabet, repeat=length)]


def snake(count, *, ring=False, first=0x4E00, seed=0):
    """Two-letter words, each one step from the next only, in no alphabetical order."""
    letters = [chr(first + i) for i in range(count + 1)]
    random.Random(seed).shuffle(letters)
    if ring:
        letters[count] = letters[0]
    return [letters[i + i % 2] + letters[i + 1 - i % 2] for i in range(count)]


def random_words(rng):
    alphabet, length = rng.choice([("ab", 9), ("abc", 6), ("abcd", 5), ("abcdefgh", 3), ("ab", 4)])
    pool = every_word(alphabet, length)
    return rng.sample(pool, rng.randint(1, min(len(pool), 260)))


@pytest.fixture(params=["as shipped", "tiny pieces"])
def any_sizes(request, monkeypatch):
    """Small limits send small lists down the paths that only huge ones usually take."""
    if request.param == "tiny pieces":
        monkeypatch.setattr(traversal, "_ARCS_AT_ONCE", 97)
        monkeypatch.setattr(furthest, "_MOST_PAIRS_KEPT", 2)


def test_random_lists_agree_with_a_search_from_every_word(any_sizes):
    rng = random.Random(5)
    for _ in range(80):
        words = random_words(rng)
        (row,) = survey(Lexicon.from_words(words)).lengths
        assert figures(row) == plain_survey(words), words


def test_several_large_groups_are_searched_together(any_sizes):
    rng = random.Random(6)
    for _ in range(8):
        shape = rng.sample(every_word("abcd", 4), 90)
        copies = [
            word.translate(str.maketrans("abcd", letters))
            for letters in ("abcd", "efgh", "αβγδ")
            for word in shape[rng.choice([0, 0, 9]) :]
        ]
        (row,) = survey(Lexicon.from_words(copies)).lengths
        assert figures(row) == plain_survey(copies)


AWKWARD = {
    "one word": ["cat"],
    "no links": ["cat", "dog", "emu"],
    "all one step apart": [chr(0x4E00 + i) for i in range(150)],
    "hypercube": every_word("ab", 8),
    "every spelling": every_word("abcdef", 3),
    "ring": snake(200, ring=True),
    "snake": snake(300),
    "ring and a snake that ties": snake(140, ring=True) + snake(71, first=0x6000),
    "many twos": [chr(0x4E00 + i) * 2 + end for i in range(100) for end in "ab"],
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_shapes(name, any_sizes):
    (row,) = survey(Lexicon.from_words(AWKWARD[name])).lengths
    assert figures(row) == plain_survey(AWKWARD[name])


def test_a_long_snake_is_measured_end_to_end():
    words = snake(20_000)
    found = survey(Lexicon.from_words(words))
    assert found.steps == 19_999
    assert list(found.pairs()) == [tuple(sorted((words[0], words[-1])))]


def test_millions_of_ties_are_counted_and_listed_lazily():
    found = survey(Lexicon.from_words(every_word("abcdefghijklmn", 3)))
    assert (found.steps, found.pair_count) == (3, 14**3 * 13**3 // 2)
    assert list(itertools.islice(found.pairs(), 2)) == [("aaa", "bbb"), ("aaa", "bbc")]


def test_lengths_that_tie_share_the_record():
    lexicon = Lexicon.from_words(["at", "it", "is", "bat", "bit", "big", "cold", "cord", "zebra"])
    found = survey(lexicon)
    assert [(row.length, row.steps) for row in found.lengths] == [(2, 2), (3, 2), (4, 1), (5, 0)]
    assert (found.steps, found.pair_count) == (2, 2)
    assert list(found.pairs()) == [("at", "is"), ("bat", "big")]
    assert list(survey(lexicon, length=4).pairs()) == [("cold", "cord")]
    assert survey(lexicon, length=9).lengths == ()


def test_words_never_suggested_are_left_out():
    found = survey(Lexicon.from_words(["at", "it", "is", "cat"]).amended(never=["it", "cat"]))
    assert [(row.length, row.words, row.isolated) for row in found.lengths] == [(2, 2, 2)]
    assert (found.steps, list(found.pairs())) == (0, [])


@pytest.mark.parametrize("length", [3, 4, 8, 9])
def test_the_british_list_agrees_with_igraph(british, length):
    near = neighbours_of([word for word in british if len(word) == length])
    oracle = igraph.Graph.ListDict({a: [b for b in near[a] if a < b] for a in near})
    sizes, steps = oracle.components().sizes(), oracle.diameter()
    ends = [v for v, reach in enumerate(oracle.eccentricity()) if reach == steps]
    names = oracle.vs["name"]
    pairs = sorted(
        (names[a], names[b])
        for a, distances in zip(ends, oracle.distances(ends, ends), strict=True)
        for b, distance in zip(ends, distances, strict=True)
        if distance == steps and names[a] < names[b]
    )
    (row,) = survey(british, length=length).lengths
    counts = oracle.vcount(), oracle.ecount(), len(sizes), max(sizes), sizes.count(1)
    assert figures(row) == (*counts, steps, pairs)


def test_a_length_takes_tens_of_searches_not_one_a_word(british, monkeypatch):
    calls = []
    for name in "distances", "last_reached":
        search = getattr(traversal.Network, name)
        monkeypatch.setattr(
            traversal.Network, name, lambda *args, search=search: calls.append(1) or search(*args)
        )
    survey(british, length=6)
    assert 0 < len(calls) < 40


def test_progress_rises_to_one_and_no_time_limit_applies(british):
    seen = []
    found = survey(british, budget=Budget(on_progress=seen.append))
    assert found.steps > 20
    assert seen == sorted(seen) and seen[0] == 0 and seen[-1] == 1


def test_cancelling_stops_it_partway_through_one_length():
    cancel, seen = threading.Event(), []

    def watch(fraction):
        seen.append(fraction)
        if fraction > 0.6:
            cancel.set()

    with pytest.raises(Cancelled):
        survey(
            Lexicon.from_words(every_word("ab", 11)),
            budget=Budget(cancel=cancel, on_progress=watch),
        )
    assert 0.6 < seen[-1] < 0.7


def test_knuths_published_figures(reference):
    (row,) = survey(reference("knuth")).lengths
    assert figures(row)[:6] == (5757, 14_135, 853, 4493, 671, 29)


def test_enables_longest_ladders(reference):
    found = survey(reference("enable"))
    assert found.steps == 52
    assert list(found.pairs()) == [
        ("anlagen", "cabaret"),
        ("atlases", "cabaret"),
        ("cabaret", "effacer"),
        ("cabaret", "effaces"),
    ]
    steps = {row.length: row.steps for row in found.lengths}
    assert [steps[length] for length in range(2, 11)] == [5, 9, 17, 30, 39, 52, 31, 17, 9]
