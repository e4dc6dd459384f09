"""What a look, or another try at the same puzzle, does to a score."""

import math
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ..engine.games.score import Score, helped
from ..library.records import Record


def tried_before(score: Score) -> Score:
    return score if score.is_won else replace(helped(score), is_second_try=True)


def helped_meanwhile(record: Record[Any], other: Record[Any]) -> bool:
    """Say whether another puzzle with the same ends was played with help during this try."""
    is_during = record.started < (other.touched or 0) and other.started < record.score.finished_at
    return is_during and other.score.is_helped


def following(record: Record[Any], tries: Collection[Record[Any]]) -> Score:
    """Carry over what other tries have given away: that this is a second, any help and any look."""
    score = record.score
    won_at = score.won_at or math.inf
    for each in tries:
        other = each.score
        # A try begun no earlier than this one counts only if it got further, before this was won.
        is_further = other.is_won or other.hints > score.hints
        is_ahead = is_further and (each.touched or 0) < won_at
        if is_ahead or (other.has_work and each.started < record.started):
            score = replace(score, is_second_try=True)
        if other.is_helped and each.started < won_at:
            score = helped(score)
        is_same_daily = record.daily is not None and each.daily == record.daily
        if is_same_daily and (other.won_at or math.inf) < won_at and not score.is_old_win:
            score = replace(score, is_practice=True)
        is_before_win = other.shown_at is not None and other.shown_at < won_at
        if is_before_win and score.shown_at is None:
            score = replace(score, shown_at=other.shown_at)
    before = [each.score for each in tries if (each.touched or 0) < won_at]
    if not (score.is_old_win or any(other.is_won for other in before)):
        hints = sum(other.hints for other in before)
        score = replace(score, earlier_hints=max(hints, score.earlier_hints))
    return score
