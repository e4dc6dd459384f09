"""What a look, or another try at the same puzzle, does to a score."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..engine.games.score import Score
from ..library.records import Record


def tried_before(score: Score) -> Score:
    return score if score.is_won else replace(score, is_second_try=True)


def following(score: Score, tries: Iterable[Record[Any]], started: float = math.inf) -> Score:
    """Carry over what other tries have given away: that this is a second, and any look."""
    for each in tries:
        other = each.score
        # A try begun no earlier than this one counts only if it got further, before this was won.
        is_further = other.is_won or other.hints > score.hints
        is_ahead = is_further and (each.touched or 0) < (score.won_at or math.inf)
        if is_ahead or (other.has_work and each.started < started):
            score = replace(score, is_second_try=True)
        is_before_win = other.shown_at is not None and other.shown_at < (score.won_at or math.inf)
        if is_before_win and score.shown_at is None:
            score = replace(score, shown_at=other.shown_at)
    return score
