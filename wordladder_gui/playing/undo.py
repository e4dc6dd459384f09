"""One puzzle's undo and redo."""

from collections import deque
from typing import Generic, TypeVar

State = TypeVar("State")
_MOST_STEPS = 1000


class Undo(Generic[State]):
    """In its methods, a direction of -1 is undo and 1 is redo."""

    def __init__(self) -> None:
        self._sides = {way: deque[State](maxlen=_MOST_STEPS) for way in (-1, 1)}
        self._step: object = None

    def note(self, before: State, step: object = None) -> None:
        """Note the state before a change. Changes in a row with the same `step` count as one."""
        if step is None or step != self._step:
            self._sides[-1].append(before)
        self._sides[1].clear()
        self._step = step

    def end_step(self) -> None:
        self._step = None

    def next(self, direction: int) -> State | None:
        return self._sides[direction][-1] if self._sides[direction] else None

    def go(self, direction: int, present: State) -> State:
        self.end_step()
        self._sides[-direction].append(present)
        return self._sides[direction].pop()
