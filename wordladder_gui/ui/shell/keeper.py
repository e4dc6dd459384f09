"""Saves the library on a worker after each change, and tries again while it cannot be used."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt, QTimer, Signal

from ...engine import BadInput
from ...library.database import Unreadable
from ...library.library import Library
from ..jobs.pool import Jobs

_SAVE_AFTER_MS = 100
_RETRY_AFTER_MS = 2000
_SECONDS_TO_WAIT_AT_LAUNCH = 0.2


class Keeper(QObject):
    troubled = Signal(str)
    """A sentence on damage that has been found."""
    failed = Signal(str)
    """Why the library cannot be read or saved, or nothing once it can be."""
    opened = Signal()
    readable = Signal()
    _troubled = Signal(str)
    _changed = Signal()

    def __init__(self, folder: Path, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs = jobs
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._catch_up)
        # Queued, since they may come from a worker, or before the window is listening.
        self._troubled.connect(self.troubled, Qt.ConnectionType.QueuedConnection)
        self._changed.connect(self._catch_up_soon, Qt.ConnectionType.QueuedConnection)
        self.library = Library(folder, self._troubled.emit, self._changed.emit)
        # The window needs its size and theme before it can be built. If the file is busy, it opens
        # without them, and `_catch_up` brings them later.
        try:
            self.library.open(_SECONDS_TO_WAIT_AT_LAUNCH)
        except Unreadable as error:
            QTimer.singleShot(0, self, partial(self.failed.emit, _to_be_retried(error)))

    def save_and_wait(self) -> str:
        """Save now, and return what went wrong, if anything did. The window goes on painting."""
        if self._jobs.is_closed:
            return self._save()
        loop, failures = QEventLoop(), []

        def done(failure: str) -> None:
            failures.append(failure)
            loop.quit()

        self._jobs.run("last save", lambda _: self._save(), done, label="", on_stopped=loop.quit)
        loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        return "".join(failures)

    def _save(self) -> str:
        try:
            self.library.save()
        except BadInput as error:
            return f"{error} It is still here, and will be saved as soon as it can be."
        return ""

    def _catch_up_soon(self) -> None:
        if not 0 <= self._timer.remainingTime() <= _SAVE_AFTER_MS:
            self._timer.start(_SAVE_AFTER_MS)

    def _catch_up(self) -> None:
        library = self.library
        if self._jobs.is_running("save"):  # it may be waiting for a lock, and one wait is enough
            self._timer.start(_SAVE_AFTER_MS)
            return
        was_open, was_readable = library.is_open, library.is_readable

        def work(_budget: object) -> str:
            try:
                if not was_readable:
                    library.open()
            except Unreadable as error:
                return _to_be_retried(error)
            return self._save()

        def done(failure: str) -> None:
            self.failed.emit(failure)
            if library.is_open and not was_open:
                self.opened.emit()
            if library.is_readable and not was_readable:
                self.readable.emit()
            if failure and not self._timer.isActive():
                self._timer.start(_RETRY_AFTER_MS)

        self._jobs.run("save", work, done, label="")


def _to_be_retried(error: Unreadable) -> str:
    return f"{error} Word Ladder will keep trying, and holds what you do until then."
