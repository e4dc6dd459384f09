"""Lets workers run one at a time.

Python threads cannot compute at once anyway. With one busy worker the GUI thread gets the GIL back
promptly; with several, they pass it among themselves and painting starves.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_TURN_SECONDS = 0.01
_LONGEST_WAIT_SECONDS = 0.1


class Turns:
    def __init__(self) -> None:
        self._queue: list[object] = []
        self._moved = threading.Condition()

    @contextmanager
    def taking_part(self) -> Iterator[Callable[[], None]]:
        """Waits for a turn. Call what it yields often, to give the others theirs."""
        me = object()
        began = self._wait(me)

        def give_way() -> None:
            nonlocal began
            if time.monotonic() - began > _TURN_SECONDS:
                began = self._wait(me)

        try:
            yield give_way
        finally:
            with self._moved:
                self._leave(me)

    def _leave(self, worker: object) -> None:
        if worker in self._queue:
            self._queue.remove(worker)
            self._moved.notify_all()

    def _wait(self, me: object) -> float:
        with self._moved:
            self._leave(me)
            self._queue.append(me)
            while me in self._queue and (first := self._queue[0]) is not me:
                # The first may be blocked, perhaps on a lock that this worker holds. If so it
                # loses its place, and queues again when it next gives way.
                if not self._moved.wait(_LONGEST_WAIT_SECONDS):
                    self._leave(first)
        return time.monotonic()
