import threading
from collections import defaultdict
from itertools import combinations, product

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordladder_gui.engine import BadInput, Budget, Cancelled, Lexicon, Outcome, solve
from wordladder_gui.engine.maker import batch as batch_module
from wordladder_gui.engine.maker.batch import make_puzzles
from wordladder_gui.engine.maker.classics import CARROLL, CLASSICS, Classic
from wordladder_gui.engine.maker.difficulty import detour, difficulty_of, score, wrong_turns

# Made up, so that no change to the bundled words can alter their grades.
FIXED = """
    qaa qab qbb qbc qcc zcc zcd zdd zde zee xee xef xff qax qyx zyx zyy jbc jbk jkk xkk
""".split()  # noqa: SIM905


def network(words):
    buckets = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            buckets[word[:place], word[place + 1 :]].append(word)
    graph = nx.Graph()
    graph.add_nodes_from(words)
    for bucket in buckets.values():
        graph.add_edges_from(combinations(bucket, 2))
    return graph


def answers(batch):
    return [" ".join(made.answer) for made in batch.puzzles]


def ends(batch):
    return {frozenset((made.answer[0], made.answer[-1])) for made in batch.puzzles}


@pytest.mark.parametrize("length", [3, 4, 5, 6])
def test_made_puzzles_are_fair_by_an_independent_search(british, length):
    graph = network([word for word in british if len(word) == length])
    requests = [{"steps": steps} for steps in range(3, {3: 8, 4: 10}.get(length, 11))]
    requests += [{"difficulty": level} for level in ("easy", "medium", "hard")]
    for seed, request in enumerate(requests):
        batch = make_puzzles(british, length=length, count=3, seed=seed, **request)
        assert len(ends(batch)) == 3
        for made in batch.puzzles:
            answer = made.answer
            assert list(nx.all_shortest_paths(graph, answer[0], answer[-1])) == [list(answer)]
            assert all(getattr(made, name) == value for name, value in request.items())
            assert all(british.is_everyday(w) and not british.facts(w)["double"] for w in answer)
            assert made.puzzle.rungs == ("?" * length,) * (len(answer) - 2)


@settings(max_examples=60)
@given(
    st.sets(st.sampled_from(["".join(w) for w in product("qxzjk", repeat=3)]), min_size=8),
    st.integers(3, 6),
)
def test_it_finds_every_fair_puzzle_before_saying_there_are_no_more(words, steps):
    graph = network(sorted(words))
    fair = {
        frozenset((start, end))
        for start, distances in nx.all_pairs_shortest_path_length(graph)
        for end, distance in distances.items()
        if distance == steps and len(list(nx.all_shortest_paths(graph, start, end))) == 1
    }
    batch = make_puzzles(Lexicon.from_words(words), length=3, steps=steps, count=1000, seed=1)
    assert batch.outcome is Outcome.NONE
    assert ends(batch) == fair
    assert len(batch.puzzles) == len(fair)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_it_finds_every_fair_puzzle_of_a_difficulty(level):
    graph = network(FIXED)
    fair = set()
    for start, end in product(FIXED, repeat=2):
        ladder, *rivals = nx.all_shortest_paths(graph, start, end)
        if not rivals and 4 <= len(ladder) <= 11 and difficulty_of(score(ladder, FIXED)) == level:
            fair.add(frozenset((start, end)))
    assert fair
    lexicon = Lexicon.from_words(FIXED)
    assert ends(make_puzzles(lexicon, length=3, difficulty=level, count=1000, seed=1)) == fair


def test_a_seed_gives_these_puzzles_everywhere():
    for words in FIXED, FIXED[::-1]:
        batch = make_puzzles(Lexicon.from_words(words), length=3, steps=4, count=3, seed=2024)
        assert answers(batch) == [
            "jbc qbc qbb qab qax",
            "xef xee zee zde zdd",
            "qaa qax qyx zyx zyy",
        ]


def test_seeds_differ_and_an_unseeded_batch_can_be_made_again(british):
    assert len({answers(make_puzzles(british, seed=seed))[0] for seed in range(-5, 5)}) >= 8
    batch = make_puzzles(british, count=4)
    assert make_puzzles(british, count=4, seed=batch.seed) == batch


def test_a_seed_ignores_the_users_own_settings(british):
    batch = make_puzzles(british, count=12, seed=7)
    amended = british.amended(allow=["zzzz"], never=batch.puzzles[0].answer)
    assert make_puzzles(amended, count=12, seed=7) == batch
    assert make_puzzles(Lexicon.bundled(allow_offensive=True), count=12, seed=7) == batch


def test_a_never_suggest_word_is_in_no_answer_but_is_still_a_rival():
    # QAA to QBB has two ladders, and ZBB to QAA depends on them.
    lexicon = Lexicon.from_words(["qaa", "qab", "qba", "qbb", "zbb", "zzb", "zzz"])
    batch = make_puzzles(lexicon.amended(never=["qba"]), length=3, steps=3, count=10)
    assert ends(batch) == {frozenset(("qab", "zzb")), frozenset(("qbb", "zzz"))}


def test_a_worksheet_prefers_base_forms_and_repeats_few_words(british):
    puzzles = make_puzzles(british, count=12, seed=3).puzzles
    for made in puzzles:
        for word in made.answer[0], made.answer[-1]:
            assert not british.facts(word)["s_form"] and not british.facts(word)["inflected"]
    words = [word for made in puzzles for word in made.answer]
    assert sum(british.facts(word)["s_form"] for word in words) <= 3
    assert len(set(words)) >= len(words) - 3


def test_an_impossible_request_is_proved_so(british):
    for request in {"length": 3, "steps": 10}, {"steps": 10, "difficulty": "easy"}:
        batch = make_puzzles(british, **request)
        assert (batch.outcome, batch.puzzles) == (Outcome.NONE, ())
        assert "has no fair" in batch.reason


def test_a_search_cut_short_never_says_there_are_none(british, monkeypatch):
    monkeypatch.setattr(batch_module, "_WORK", 2000)
    batch = make_puzzles(british, length=3, steps=10)
    assert batch.outcome is Outcome.UNDECIDED
    assert "may still exist" in batch.reason


def test_the_callers_budget_cancels_but_its_clock_does_not_count(british):
    assert make_puzzles(british, seed=1, budget=Budget()) == make_puzzles(british, seed=1)
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(Cancelled):
        make_puzzles(british, budget=Budget(cancel=cancel))


@pytest.mark.parametrize(
    ("field", "value"),
    [("length", 2), ("length", 7), ("steps", 0), ("steps", 11), ("count", 0), ("count", 1001),
     ("difficulty", "fiendish")],
)  # fmt: skip
def test_bad_requests_name_the_field(british, field, value):
    with pytest.raises(BadInput) as refusal:
        make_puzzles(british, **{field: value})
    assert refusal.value.field == field


def test_the_difficulty_measure():
    answer = ("head", "heal", "teal", "tell", "tall", "tail")
    assert detour(answer) == 1
    # TEIL gains the I of TAIL from both TEAL and TELL; HELD gains nothing.
    assert wrong_turns(answer, {*answer, "teil", "held"}) == 2
    assert score(answer, answer) == 7
    assert [difficulty_of(n) for n in (6, 7, 14, 15)] == ["easy", "medium", "medium", "hard"]


@pytest.mark.parametrize("classic", CLASSICS, ids=lambda classic: classic.start)
def test_every_classic_can_be_solved_as_it_opens(british, classic):
    puzzle = classic.puzzle_for(british, Budget())
    assert puzzle.steps == classic.steps
    (best,) = solve(british, puzzle).ladders(1)
    assert not any(british.facts(word)["double"] for word in best)


def test_a_classic_takes_the_length_that_a_list_allows():
    lexicon = Lexicon.from_words(["cat", "cot", "dot", "dog"])
    assert Classic("cat", "dog", 5).puzzle_for(lexicon, Budget()).steps == 3


def test_carroll_is_credited_only_with_his_own(reference_data):
    rows = [line.split("\t") for line in (reference_data / "carroll.tsv").read_text().splitlines()]
    his = {(start, end, int(steps)) for start, end, steps, _ in rows[1:]}
    for classic in CLASSICS:
        assert ((classic.start, classic.end, classic.steps) in his) == (classic.credit == CARROLL)
