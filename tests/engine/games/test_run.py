import itertools
from datetime import date, timedelta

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
