import itertools
from datetime import date, timedelta
from functools import partial

import pytest

from wordladder_gui.engine.games.run import Daily, DailyKind, Played, Standing
from wordladder_gui.engine.games.score import Score, Status

TIMES = itertools.count(1)
TODAY = date(2027, 3, 10)


def played(ago, status=Status.SOLVED, late=0):
    day = TODAY - timedelta(ago)
    when = {Status.SOLVED: "won_at", Status.SHOWN: "shown_at"}.get(status, "seconds")
    score = Score(True, solved_on=day + timedelta(late), over_par=ago - 1, **{when: next(TIMES)})
    return Played(Daily(DailyKind.LADDER, day), score)


@pytest.mark.parametrize(
    ("history", "run"),
    [
        ([], 0),
        ([played(2), played(1)], 2),
        ([played(2), played(1), played(0)], 3),
        ([played(3), played(2)], 0),
        ([played(3), played(1), played(0), played(2, late=2)], 2),
        ([played(1), played(0, Status.SHOWN), played(0)], 1),
        ([played(0), played(0, Status.SHOWN)], 1),
    ],
)
def test_a_run_is_of_days_solved_on_the_day_and_unseen(history, run):
    assert Standing.of(history).run(TODAY) == run


def test_a_puzzle_played_twice_counts_once():
    standing = Standing.of([played(1), played(1), played(5, late=1), played(6, Status.OPEN)])
    assert (len(standing.solved), standing.at_par, len(standing.begun)) == (2, 1, 3)


def won(ago, kind=DailyKind.LADDER, *, late=0, had_help=True, **facts):
    day = TODAY - timedelta(ago)
    when = {"won_at": next(TIMES), "solved_on": day + timedelta(late)}
    return Played(Daily(kind, day), Score(True, had_help=had_help, **when, **facts))


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_win_is_the_result_and_practice_changes_no_figure(order):
    first, practice = won(0, over_par=2, seconds=90), won(0, over_par=0, seconds=5)
    standing = Standing.of([first, practice][::order])
    assert standing == Standing.of([first]) and standing.at_par == 0
    assert standing.best_time(DailyKind.LADDER) == first


def test_runs_and_counts_from_before_there_was_practice_are_kept():
    old = partial(won, had_help=None)
    history = [
        *(old(ago, over_par=1) for ago in (9, 8, 7)),
        old(7, over_par=0, is_second_try=True),
        old(6, over_par=0, late=2),
        played(5, Status.SHOWN),
        old(5, over_par=0, is_second_try=True),
        old(1, over_par=-1),
        played(1, Status.SHOWN),
        old(0, DailyKind.CHOP),
    ]
    for more in [], [won(9, over_par=0, late=9)]:
        standing = Standing.of(history + more)
        assert (standing.run(TODAY), standing.longest_run()) == (2, 3)
        assert (len(standing.solved), standing.at_par) == (6, 3)


def test_statistics():
    quickest, whole = (
        won(3, over_par=0, seconds=40),
        won(1, DailyKind.CHOP, seconds=99, is_complete=True),
    )
    history = [
        quickest,
        whole,
        won(4, over_par=-2, seconds=50, had_help=False),
        won(5, over_par=9, seconds=10, is_second_try=True),
        won(6, over_par=4),
        won(7, over_par=0, seconds=3, shown_at=0.5),
        won(0, DailyKind.CHOP, seconds=9),
    ]
    found = Standing.of(history).statistics(TODAY)
    assert found[:4] == (2, 4, 6, 1)
    assert [*found.best_times.values()] == [quickest, None, whole]
    assert [*found.against_par.values()] == [1, 1, 0, 0, 0, 2]
    assert Standing.of([]).statistics(TODAY)[:4] == (0, 0, 0, 0)
