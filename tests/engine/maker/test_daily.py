import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from functools import cache
from itertools import combinations, pairwise

import networkx as nx
import pytest

from wordladder_gui.engine.budget import Budget
from wordladder_gui.engine.games.ladder.game import GAME
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.table import begin
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.engine.ladder.check import check
from wordladder_gui.engine.ladder.pattern import Pattern
from wordladder_gui.engine.maker.daily import daily_chop, daily_clued, daily_ladder, daily_puzzle
from wordladder_gui.engine.maker.made import Clues, MadePuzzle, shipped_lines
from wordladder_gui.engine.maker.schedule import schedule, scheduled
from wordladder_gui.engine.words.lexicon import BUNDLED_LISTS, Lexicon
from wordlists import curation
from wordlists.schedule import Choice, fill_gaps, kept

FIRST = date(2027, 1, 4)
YEAR = [FIRST + timedelta(n) for n in range(366)]
THEMED = [MadePuzzle.from_line(line) for line in shipped_lines("themed")]
CLUED = [MadePuzzle.from_line(line) for line in schedule(DailyKind.CLUED).values()]
LADDERS = [MadePuzzle.from_line(line) for line in schedule(DailyKind.LADDER).values()]
# Two years on each side of the schedule, so that the joins are covered.
DAYS = [date(2025, 1, 1) + timedelta(n) for n in range(2400)]
KNOWN = curation.labelled("known")


@cache
def everyday_graph(name, length):
    lexicon = Lexicon.bundled(name)
    buckets = defaultdict(list)
    fit = (word for word in lexicon.table(length).words if not lexicon.facts(word)["double"])
    for word in filter(lexicon.is_everyday, fit):
        for place in range(length):
            buckets[word[:place], word[place + 1 :]].append(word)
    return nx.Graph(pair for words in buckets.values() for pair in combinations(words, 2))


@pytest.mark.parametrize("name", BUNDLED_LISTS)
def test_every_themed_pair_is_joined_at_par_in_everyday_words(name):
    assert len({made.ends for made in THEMED}) == len(THEMED) >= 750
    for made in THEMED + LADDERS:
        graph = everyday_graph(name, len(made.answer[0]))
        assert nx.is_path(graph, made.answer) and made.theme, made
        assert 3 <= made.steps == nx.shortest_path_length(graph, *made.ends) <= 8, made


def days_of(make, british):
    found = defaultdict(list)
    for day in DAYS:
        made = make(british, day, Budget())
        found[made.words[0] if make is daily_chop else made.ends].append(day)
    return found


@pytest.mark.parametrize("kind", DailyKind)
def test_the_schedule_has_every_day_and_other_dates_keep_their_weekday(kind):
    days = schedule(kind)
    assert [*days][:912] == [date(2027, 1, 1) + timedelta(n) for n in range(912)]
    weekdays = {(line, day.weekday()) for day, line in days.items()}
    for day in date.min, date.max, *DAYS[::5]:
        assert (scheduled(kind, day), day.weekday()) in weekdays


@pytest.mark.parametrize("make", [daily_ladder, daily_clued, daily_chop])
def test_no_puzzle_comes_round_again_within_730_days(british, make):
    for days in days_of(make, british).values():
        assert all((later - day).days > 730 for day, later in pairwise(days))


def test_a_year_lies_between_a_pairs_turns_as_the_two_ladders(british):
    clued = days_of(daily_clued, british)
    for ends, days in days_of(daily_ladder, british).items():
        assert all(abs((day - other).days) >= 365 for day in days for other in clued[ends]), ends


@pytest.mark.parametrize("kind", DailyKind)
def test_every_bundled_list_has_the_same_puzzles(kind):
    for day in YEAR[:7]:
        first, *others = (
            daily_puzzle(Lexicon.bundled(name), Daily(kind, day), Budget())
            for name in BUNDLED_LISTS
        )
        assert others == [first, first]


def test_every_word_of_a_daily_ladder_is_known_by_eleven():
    for made in LADDERS + CLUED:
        assert made.theme and all(KNOWN[word] in ("7", "9", "11") for word in made.answer), made


def test_pairs_that_a_family_paper_would_refuse_are_gone():
    refused = "hash pipe", "drug loan", "pill dump", "foal harm", "trace drown"
    ends = {made.ends for made in THEMED + LADDERS + CLUED}
    assert ends.isdisjoint(frozenset(pair.split()) for pair in refused)


@pytest.mark.parametrize("make", [daily_ladder, daily_clued])
@pytest.mark.parametrize("year", [2027, 2028])
def test_the_holidays_have_their_own_pairs(british, make, year):
    for month, day, occasion in (12, 25, "christmas"), (10, 31, "halloween"), (2, 14, "valentine"):
        own = (line.partition(":")[0].split() for line in curation.lines("holidays"))
        pairs = {frozenset(ends) for name, *ends in own if name == occasion}
        assert make(british, date(year, month, day), Budget()).ends in pairs


def test_taking_one_puzzle_out_of_the_schedule_moves_no_other():
    def built(old, without=None):
        choices = [Choice(frozenset([name]), name) for name in map(str, range(760))]
        pools = defaultdict(lambda: [each for each in choices if each.line != without])
        calendar = kept(old, pools)
        fill_gaps(calendar, pools)
        return calendar.days

    before, day = built({}), date(2028, 3, 7)
    after = built(before, without=before[day].line)
    assert [each for each in before if before[each] != after[each]] == [day]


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


def test_every_clued_daily_is_won_by_its_own_words_and_has_its_link_as_the_reward(british):
    for made in CLUED:
        assert not check(british, made.answer) and not made.puzzle.ruling, made
    for made in CLUED[:14]:
        attempt = begin(made.puzzle)
        assert made.theme not in (made.puzzle.title, GAME.summary(attempt, is_won=False).reward)
        while hinted := GAME.hint(british, attempt, Budget()):
            attempt = hinted
        judgement = GAME.judge(british, attempt, Budget(), with_help=True)
        assert judgement.is_won and {fit.mark for fit in judgement.fits.values()} == {Mark.RIGHT}
        placed = dict(zip(attempt.words, attempt.clueing.fixed_texts, strict=True))
        assert tuple(map(placed.get, made.answer[1:-1])) == made.clues
        assert made.theme in GAME.summary(attempt, is_won=True).reward


def test_a_jumbled_joke_is_marked_by_the_setters_word_and_not_by_the_matcher(british):
    clues = "Thick string", "Birthday greeting", "Hospital room"
    made = MadePuzzle(("cold", "cord", "card", "ward", "warm"), 0, "", clues[::-1], Clues.JUMBLED)
    attempt = begin(made.puzzle)
    row = attempt.clueing.fixed.index("Hospital room")
    for word, mark in ("cord", Mark.RIGHT), ("ward", Mark.DOUBTED):
        board = attempt.with_row(row, Pattern(word))
        assert GAME.judge(british, board, Budget(), with_help=True).fits[row].mark is mark


def test_no_daily_clue_holds_a_word_of_its_ladder():
    for made in CLUED:
        assert len(made.clues) == made.steps - 1
        for word, clue in zip(made.answer[1:-1], made.clues, strict=True):
            assert not re.search(rf"\b{word}(s|e?d|ing)?\b", clue, re.I), made


def test_no_daily_has_a_word_that_britain_and_america_spell_differently():
    one_sided = {*Lexicon.bundled("british")} ^ {*Lexicon.bundled("american")}
    for made in LADDERS + CLUED:
        text = " ".join((made.theme, *made.clues, *made.answer)).lower()
        assert one_sided.isdisjoint(re.findall("[a-z]+", text)), made


def test_an_own_list_falls_back_on_made_puzzles(british):
    own = Lexicon.from_words(british.table(4).words)
    week = [daily_ladder(own, day, Budget()) for day in YEAR[:14]]
    assert len({made.ends for made in week}) == 14
    assert not any(check(own, made.answer) for made in week)
    assert daily_ladder(Lexicon.from_words(["cat", "cot"]), FIRST, Budget()) is None
