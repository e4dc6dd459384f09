"""How long a search may run, and how another thread stops it."""

import math
import threading
import time
from collections.abc import Callable
from enum import StrEnum

# With the time for ordering its answers and explaining a failure, a search ends within about 5.
SEARCH_SECONDS = 3.5
_WORK_BETWEEN_CHECKS = 500

RAN_OUT = "The search reached its limit before it had finished."


class Cancelled(Exception):
    """The caller no longer wants the answer."""


class OutOfBudget(Exception):
    """The search must stop. The engine turns this into an undecided result."""


class Budget:
    """An allowance of time, of work, or both. One unit of work is about one word tried.

    The clock starts with the first work spent, so building a graph does not use it up.
    With no time named, a ladder search gets SEARCH_SECONDS, and work that always ends gets all it
    needs. A budget of work alone gives the same result on every machine.
    """

    def __init__(
        self,
        seconds: float | None = None,
        work: float = math.inf,
        cancel: threading.Event | None = None,
        on_progress: Callable[[float], None] | None = None,
        give_way: Callable[[], None] | None = None,
    ) -> None:
        self.spent = 0
        self._is_timed = seconds is not None
        self._seconds = SEARCH_SECONDS if seconds is None else seconds
        self._work = work
        self._cancel = cancel
        self._on_progress = on_progress
        self._give_way = give_way
        self._deadline: float | None = None
        self._next_check = 0.0

    @classmethod
    def unlimited(cls) -> "Budget":
        return cls(seconds=math.inf)

    def fresh(self, seconds: float | None = None, work: float = math.inf) -> "Budget":
        """A new allowance that is cancelled, and reports progress, with this one."""
        return Budget(seconds, work, self._cancel, self._on_progress, self._give_way)

    def for_work_that_ends(self, most_work: float = math.inf) -> "Budget":
        """A new allowance with only the limits that were named, and its clock running."""
        seconds = self._seconds if self._is_timed else math.inf
        allowance = self.fresh(seconds, min(self._work, most_work))
        allowance._deadline = time.monotonic() + seconds
        return allowance

    def share(self, fraction: float) -> "Budget":
        """A new allowance holding a fraction of what is left of this one."""
        seconds = self._seconds if self._deadline is None else self._deadline - time.monotonic()
        return self.fresh(seconds * fraction, (self._work - self.spent) * fraction)

    def spend(self, work: int = 1) -> None:
        self.spent += work
        if self.spent < self._next_check:
            return
        self.check_cancelled()
        now = time.monotonic()
        if self._deadline is None:
            self._deadline = now + self._seconds
        if self.spent > self._work or now >= self._deadline:
            raise OutOfBudget
        self._next_check = min(self.spent + _WORK_BETWEEN_CHECKS, self._work)

    def check_cancelled(self) -> None:
        if self._give_way is not None:
            self._give_way()
        if self._cancel is not None and self._cancel.is_set():
            raise Cancelled

    def progress(self, fraction: float) -> None:
        """For work that always finishes: say how far it has got, and stop if cancelled."""
        self.check_cancelled()
        if self._on_progress is not None:
            self._on_progress(fraction)


class Outcome(StrEnum):
    FOUND = "found"
    NONE = "none"
    UNDECIDED = "undecided"
