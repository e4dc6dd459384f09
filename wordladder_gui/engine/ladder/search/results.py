"""Defines what every search gives back."""

from collections.abc import Iterator
from typing import Protocol

from ...budget import Budget
from ..puzzle import Ladder


class Answers(Protocol):
    steps: int
    count: int
    count_is_exact: bool
    best_first: bool

    def first(self, limit: int, budget: Budget) -> list[Ladder]:
        """Return up to `limit` ladders, best first."""

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        """Yield the ladders to draw a map from, best first."""
