"""Background work: a plain function on the thread pool, and a callback on the GUI thread."""

import contextlib
import gc
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QThreadPool, QTimer, Signal

from ...engine import BadInput, Budget
from ...engine.budget import RAN_OUT, OutOfBudget
from .turns import Turns

Result = TypeVar("Result")
_PATIENCE_MS = 200
_FRAME_MS = 25
_THREADS = 4
# macOS gives a thread only 512 KB, and the grid searches recurse.
_STACK_BYTES = 8 << 20


@dataclass(eq=False)
class _Job:
    key: str
    label: str
    on_done: Callable[[Any], object]
    on_bad_input: Callable[[BadInput], object]
    on_stopped: Callable[[], object] | None
    cancel: threading.Event = field(default_factory=threading.Event)
    is_slow: bool = False
    fraction: float | None = None


_Parcel = tuple[_Job, object, Exception | None]


@cache
def _return_large_blocks() -> None:
    """Has Linux's allocator give back each freed block of 1 MB or more.

    Otherwise every worker keeps the largest arrays that it has used, which adds about 5 MB.
    """
    if sys.platform == "linux":
        import ctypes  # not needed for the first painting

        mmap_threshold = -3  # from glibc's malloc.h
        with contextlib.suppress(AttributeError):  # another C library
            ctypes.CDLL(None).mallopt(mmap_threshold, 1 << 20)


class Jobs(QObject):
    """One long-lived object carries every result: signals made per job die with their thread."""

    slow_work_changed = Signal()
    failed = Signal(object)
    """A BadInput that its job had no handler for."""
    _finished = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        # Painting needs the GIL for each Python callback, so a busy worker must yield it often.
        sys.setswitchinterval(0.00002)
        self._pool = QThreadPool(self)
        self._pool.setStackSize(_STACK_BYTES)
        self._pool.setMaxThreadCount(_THREADS)
        self._current: dict[str, _Job] = {}
        self._turns = Turns()
        self._working = 0
        self.is_closed = False
        self._finished.connect(self._worker_ended, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        key: str,
        work: Callable[[Budget], Result],
        on_done: Callable[[Result], object],
        *,
        label: str = "Searching…",
        on_bad_input: Callable[[BadInput], object] | None = None,
        on_stopped: Callable[[], object] | None = None,
    ) -> None:
        """Runs `work` on a worker, cancelling any earlier job with the same key.

        `work` gets a budget of one search's time; `budget.fresh` makes others. Slow work shows its
        `label` with Cancel, unless the label is empty. `on_stopped` is called if the user cancels
        or the work raises an unexpected error.
        """
        self.cancel(key)
        if self.is_closed:
            return
        job = _Job(key, label, on_done, on_bad_input or self.failed.emit, on_stopped)
        self._current[key] = job

        def report(fraction: float) -> None:
            job.fraction = fraction

        def in_worker() -> None:
            result: object = None
            error: Exception | None = None
            try:
                _return_large_blocks()
                with self._turns.taking_part() as give_way:
                    budget = Budget(cancel=job.cancel, on_progress=report, give_way=give_way)
                    budget.check_cancelled()
                    result = work(budget)
            except OutOfBudget:
                error = BadInput(RAN_OUT)
            except Exception as caught:
                error = caught
            except BaseException as caught:  # such as a panic in a library written in Rust
                error = RuntimeError(f"A worker ended with {caught!r}")
                error.__cause__ = caught
            self._finished.emit((job, result, error))

        # The collector runs on whichever thread sets it off, and must not destroy a Qt object on
        # a worker. So it rests until the workers do.
        gc.disable()
        self._working += 1
        self._pool.start(in_worker)
        if label:
            QTimer.singleShot(_PATIENCE_MS, self, lambda: self._mark_slow(job))

    def after_painting(self, key: str, follow_up: Callable[[], object], frames: int = 1) -> None:
        """Calls back once the window has had a frame to itself, unless cancelled first."""
        self._current[key] = job = _Job(key, "", lambda _: follow_up(), self.failed.emit, None)
        QTimer.singleShot(frames * _FRAME_MS, self, lambda: self._deliver((job, None, None)))

    def cancel(self, *keys: str) -> None:
        for key in keys:
            if job := self._current.pop(key, None):
                job.cancel.set()
                if job.is_slow:
                    self.slow_work_changed.emit()

    def cancel_slow_work(self) -> None:
        for job in [job for job in self._current.values() if job.is_slow]:
            self.cancel(job.key)
            if job.on_stopped:
                job.on_stopped()

    def slow_work(self) -> tuple[str, float | None] | None:
        """The label and progress of the latest job that has kept the user waiting."""
        slow = [job for job in self._current.values() if job.is_slow]
        return (slow[-1].label, slow[-1].fraction) if slow else None

    def is_running(self, key: str) -> bool:
        return key in self._current

    @property
    def is_idle(self) -> bool:
        return not self._current

    def close(self) -> None:
        self.is_closed = True
        self.cancel(*self._current)
        self._pool.clear()
        self._pool.waitForDone()
        gc.enable()

    def _mark_slow(self, job: _Job) -> None:
        if self._current.get(job.key) is job:
            job.is_slow = True
            self.slow_work_changed.emit()

    def _worker_ended(self, parcel: _Parcel) -> None:
        self._working -= 1
        # A collection can take 25 ms after a load, so the result is painted first.
        QTimer.singleShot(0, self, self._resume_collecting)
        self._deliver(parcel)

    def _resume_collecting(self) -> None:
        if not self._working:
            gc.enable()

    def _deliver(self, parcel: _Parcel) -> None:
        job, result, error = parcel
        if self._current.get(job.key) is not job:
            return
        self.cancel(job.key)
        if error is None:
            job.on_done(result)
        elif isinstance(error, BadInput):
            job.on_bad_input(error)
        else:
            if job.on_stopped:
                job.on_stopped()
            raise error
