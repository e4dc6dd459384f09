import gc
import itertools
import math
import random
import threading
import tracemalloc

import networkx as nx
import pytest

from tests.engine.brute_force import is_step, random_graded_list
from wordladder_gui.engine import BadInput, Budget, Cancelled, Lexicon, Outcome, Puzzle, Rules
from wordladder_gui.engine.ladder.rules import Vocabulary
from wordladder_gui.engine.teaching.backtrack import HIGHEST_WORD_LIMIT, Backtracking, Fate, Retreat
from wordladder_gui.engine.teaching.breadth_first import BreadthFirst
from wordladder_gui.engine.teaching.stepwise import WordSet

SEEDS = range(150)


def word_set(words, start, end, **rules):
    return WordSet(Lexicon.from_words(words), Puzzle(start, end, rules=Rules(**rules)))


def events_of(search):
    budget = Budget.unlimited()
    while not (event := search.advance(1, budget)).outcome:
        yield event
    yield event


def random_case(seed):
    """A WordSet under random rules, a word limit, and the same words as a networkx graph."""
    rng = random.Random(seed)
    lexicon, facts, pool = random_graded_list(rng, alphabet=rng.choice(["abc", "αβγ"]))
    start, end, avoid = rng.sample(pool, 3)
    no_s_forms, everyday = rng.random() < 0.3, rng.random() < 0.2
    vocabulary = Vocabulary.EVERYDAY if everyday else Vocabulary.LISTED
    rules = Rules(avoid=(avoid,), no_s_forms=no_s_forms, vocabulary=vocabulary)
    usable = {start, end} | {
        word
        for word, known in facts.items()
        if word != avoid
        and not (no_s_forms and known["s_form"])
        and not (everyday and known["grade"] > 2)
    }
    graph = nx.Graph(pair for pair in itertools.combinations(usable, 2) if is_step(*pair))
    graph.add_nodes_from(usable)
    return WordSet(lexicon, Puzzle(start, end, rules=rules)), rng.randint(1, 8), graph


def hopeless():
    return word_set(map("".join, itertools.product("abcde", repeat=3)), "aaa", "zzz")


@pytest.mark.parametrize("seed", SEEDS)
def test_backtracking_finds_the_first_ladder_in_swapping_order(seed):
    words, limit, graph = random_case(seed)

    def swapping_order(ladder):
        return [
            next((b != words.target, i, b[i]) for i in range(3) if a[i] != b[i])
            for a, b in itertools.pairwise(ladder)
        ]

    ladders = list(nx.all_simple_paths(graph, words.start, words.target, cutoff=limit - 1))
    last = Backtracking(words, limit).finish(Budget())
    if ladders:
        assert (last.outcome, list(last.ladder)) == ("found", min(ladders, key=swapping_order))
    else:
        assert last.outcome is Outcome.NONE
        assert f"at most {limit} word" in last.reason
        assert Fate.KEPT not in [group.fate for group in last.candidates]
        if nx.has_path(graph, words.start, words.target):
            assert "not been ruled out" in last.reason


@pytest.mark.parametrize("seed", SEEDS)
def test_each_event_explains_the_next(seed):
    words, limit, graph = random_case(seed)
    events = list(events_of(Backtracking(words, limit)))
    assert events[-1].tried == sum(event.removed is None for event in events[:-1])
    for event, following in itertools.pairwise(events):
        fates = {group.fate: group.words for group in event.candidates}
        near = set(graph[event.word])
        real = set(fates) - {Fate.NOT_A_WORD, Fate.BANNED}
        assert {word for fate in real for word in fates[fate]} == near
        assert set(fates.get(Fate.USED, ())) == near & set(event.ladder)
        assert sum(group.count for group in event.candidates) == words.swaps_per_word
        if Fate.TARGET in fates:
            assert (following.outcome, following.ladder) == ("found", (*event.ladder, words.target))
        elif Fate.KEPT in fates:
            assert following.ladder == (*event.ladder, fates[Fate.KEPT][0])
        elif len(event.ladder) == 1:
            assert following.outcome is Outcome.NONE
        else:
            why = {Fate.TOO_LONG: Retreat.TOO_LONG, Fate.LED_NOWHERE: Retreat.ALL_TRIED}
            assert (*following.ladder, following.removed) == event.ladder
            assert following.retreat is next((why[f] for f in fates if f in why), Retreat.DEAD_END)


@pytest.mark.parametrize("seed", SEEDS)
def test_breadth_first_agrees_with_networkx(seed):
    words, _, graph = random_case(seed)
    layers = list(nx.bfs_layers(graph, words.start))
    *steps, last = events_of(BreadthFirst(words))
    assert len({event.word for event in steps}) == len(steps) == last.tried
    assert sum(layer.tried for layer in last.layers) == last.tried
    sizes = [layer.size for layer in last.layers]
    if nx.has_path(graph, words.start, words.target):
        assert len(last.ladder) - 1 == nx.shortest_path_length(graph, words.start, words.target)
        assert (last.ladder[0], last.ladder[-1]) == (words.start, words.target)
        assert nx.is_path(graph, last.ladder)
        assert sizes[:-1] == [len(layer) for layer in layers[: len(last.ladder) - 1]]
    else:
        assert (last.outcome, sizes) == ("none", [len(layer) for layer in layers])


@pytest.mark.parametrize("method", [Backtracking, BreadthFirst])
def test_skipping_events_changes_none(british, method):
    words = WordSet(british, Puzzle("cold", "warm"))
    events = list(events_of(method(words)))
    skipping = method(words)
    for expected in events[6::7]:
        assert skipping.advance(7, Budget()) == expected
    assert skipping.finish(Budget()) == method(words).finish(Budget()) == events[-1]


@pytest.mark.parametrize("ends", [("cold", "warm"), ("head", "tail"), ("black", "white")])
@pytest.mark.parametrize("name", ["british", "enable"])
def test_well_known_puzzles_are_found(request, name, ends):
    fixture = request.getfixturevalue
    lexicon = fixture("british") if name == "british" else fixture("reference")(name)
    last = Backtracking(WordSet(lexicon, Puzzle(*ends))).finish(Budget(math.inf, 500_000))
    assert last.outcome is Outcome.FOUND
    assert (last.ladder[0], last.ladder[-1]) == ends
    assert len(set(last.ladder)) == len(last.ladder) <= 10
    assert all(is_step(a, b) and b in lexicon for a, b in itertools.pairwise(last.ladder))


@pytest.mark.parametrize("method", [Backtracking, BreadthFirst])
def test_a_word_to_itself_is_found_at_once(method):
    [only] = events_of(method(word_set(["cat", "cot"], "cat", "cat")))
    assert (only.outcome, only.ladder, only.tried) == ("found", ("cat",), 0)


@pytest.mark.parametrize("method", [Backtracking, BreadthFirst])
def test_a_search_out_of_budget_is_undecided(method):
    last = method(hopeless()).finish(Budget(work=50))
    assert (last.outcome, last.tried) == ("undecided", 50)
    assert "not been ruled out" in last.reason


def test_a_huge_alphabet_spends_its_budget_faster():
    letters = [chr(0x4E00 + n) for n in range(2000)]
    words = word_set([f"a{letter}" for letter in letters], "a一", "zz")
    assert Backtracking(words).finish(Budget(work=500)).tried < 30


def test_cancelling_stops_the_search():
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        Backtracking(hopeless()).finish(Budget(cancel=cancel))


def test_memory_stays_flat():
    events = events_of(Backtracking(hopeless()))
    next(events)  # the first one loads words
    tracemalloc.start()
    try:
        seen = sum(1 for _ in itertools.islice(events, 5000))
        gc.collect()  # also empties Python's stock of spare tuples
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert seen == 5000
    assert held < 250_000  # the neighbours of 125 words, and no events


def test_dead_ends_alone_rule_out_any_limit():
    last = Backtracking(word_set(["cat", "cot"], "cat", "dog"), 3).finish(Budget())
    assert "a higher limit would not help" in last.reason


def test_a_swap_that_breaks_a_rule_is_not_called_unreal():
    words = word_set(["cat", "cot"], "cat", "dog", avoid=("cot", "aat"))
    fates = {each.fate: each.words for each in Backtracking(words).advance(1, Budget()).candidates}
    assert fates[Fate.BANNED] == ("cot",)
    assert "aat" in fates[Fate.NOT_A_WORD]


def test_a_swap_never_spells_out_a_hidden_word(british):
    for rude in Lexicon.bundled("large").table(4).hidden:
        words = WordSet(british, Puzzle("q" + rude[1:], "warm"))
        groups = Backtracking(words).advance(1, Budget()).candidates
        assert sum(group.count for group in groups) == 100
        assert rude not in [word for group in groups for word in group.words]


def test_the_highest_limit_is_within_the_stack():
    chain = [chr(0x4E00 + n // 2) + chr(0x4E00 + (n + 1) // 2) for n in range(HIGHEST_WORD_LIMIT)]
    words = word_set(chain, chain[0], chain[-1])
    assert list(Backtracking(words, HIGHEST_WORD_LIMIT).finish(Budget()).ladder) == chain
    for limit in 0, HIGHEST_WORD_LIMIT + 1:
        with pytest.raises(BadInput, match="from 1 to 101"):
            Backtracking(words, limit)
