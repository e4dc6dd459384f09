"""What every search gives back."""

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
        """So many ladders, best first."""

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        """The ladders to draw a map from, best first."""
