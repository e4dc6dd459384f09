import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import cache
from itertools import combinations, pairwise

import networkx as nx
import pytest

from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.ladder.check import check
from wordladder_gui.engine.ladder.solve import solve
from wordladder_gui.engine.maker.daily import daily_chop, daily_clued, daily_ladder, daily_puzzle
from wordladder_gui.engine.maker.made import MadePuzzle, shipped_lines
from wordladder_gui.engine.words.lexicon import BUNDLED_LISTS, Lexicon

FIRST = date(2027, 1, 4)
YEAR = [FIRST + timedelta(n) for n in range(366)]
THEMED = [MadePuzzle.from_line(line) for line in shipped_lines("themed")]
CLUED = [MadePuzzle.from_line(line) for line in shipped_lines("clued")]


@cache
def everyday_graph(name, length):
    lexicon = Lexicon.bundled(name)
    buckets = defaultdict(list)
    for word in filter(lexicon.is_everyday, lexicon.table(length).words):
        for place in range(length):
            buckets[word[:place], word[place + 1 :]].append(word)
    return nx.Graph(pair for words in buckets.values() for pair in combinations(words, 2))


@pytest.mark.parametrize("name", BUNDLED_LISTS)
def test_every_themed_pair_is_joined_at_par_in_everyday_words(name):
    assert len({made.ends for made in THEMED + CLUED}) == len(THEMED + CLUED) and len(THEMED) >= 750
    for made in THEMED:
        graph = everyday_graph(name, len(made.answer[0]))
        assert nx.is_path(graph, made.answer) and made.theme, made
        assert 3 <= made.steps == nx.shortest_path_length(graph, *made.ends) <= 8, made


@pytest.mark.parametrize(("make", "days"), [(daily_ladder, 731), (daily_clued, 366)])
def test_no_ladder_comes_round_again_soon(british, make, days):
    assert len({make(british, FIRST + timedelta(n), Budget()).ends for n in range(days)}) == days


def test_a_year_of_chops_are_all_different_and_everyday(british):
    chops = [daily_chop(british, day, Budget()) for day in YEAR]
    assert len({chop.puzzle for chop in chops}) == len(YEAR)
    assert [chop.rearranges for chop in chops[:7]] == [False] * 4 + [True] * 3
    for chop in chops:
        assert 8 <= len(chop.words) <= 25 and chop.chain[-1] in "aio"
        assert all(british.is_everyday(word) for word in chop.words if word[1:])
        for word, left in pairwise(chop.chain):
            assert len(left) == len(word) - 1 and Counter(left) < Counter(word)
            assert chop.rearranges or left in {word[:i] + word[i + 1 :] for i in range(len(word))}


def test_the_week_runs_from_easy_to_hard(british):
    scores = [
        sum(daily_ladder(british, day, Budget()).score for day in YEAR[n:364:7]) for n in range(7)
    ]
    assert FIRST.weekday() == 0 and scores == sorted(set(scores))


@pytest.mark.parametrize("kind", DailyKind)
def test_marked_words_do_not_change_the_day(british, kind):
    daily = Daily(kind, FIRST)
    amended = british.amended(["zzzz"], british.table(4).words[::2])
    assert daily_puzzle(amended, daily, Budget()) == daily_puzzle(british, daily, Budget())


def test_the_matcher_puts_the_answer_of_a_clued_daily_first(british):
    for made in CLUED[::21]:
        assert solve(british, made.puzzle).ladders(1) == [made.answer]


def test_no_daily_clue_holds_a_word_of_its_ladder():
    for made in CLUED:
        assert len(made.clues) == made.steps - 1
        for word, clue in zip(made.answer[1:-1], made.clues, strict=True):
            assert not re.search(rf"\b{word}", clue, re.I), made


def test_an_own_list_falls_back_on_made_puzzles(british):
    own = Lexicon.from_words(british.table(4).words)
    week = [daily_ladder(own, day, Budget()) for day in YEAR[:14]]
    assert len({made.ends for made in week}) == 14
    assert not any(check(own, made.answer) for made in week)
    assert daily_ladder(Lexicon.from_words(["cat", "cot"]), FIRST, Budget()) is None
