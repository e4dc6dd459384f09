"""Logs and shows an unexpected error."""

import sys
import time
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSysInfo, Qt, Signal, qVersion
from PySide6.QtWidgets import QWidget

from ... import __version__
from ..shell.workspace import Workspace

if TYPE_CHECKING:
    from .error_dialog import ErrorDialog


class CrashReporter(QObject):
    _reported = Signal(object)

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.log = folder / "errors.log"
        self.dialog: ErrorDialog | None = None
        self._window: QWidget | None = None
        self._workspace: Workspace | None = None
        self._seen: set[object] = set()
        # Queued, because the error may come from a worker or from the middle of painting.
        self._reported.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    def watch(self, window: QWidget, workspace: Workspace) -> None:
        self._window, self._workspace = window, workspace

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serves as `sys.excepthook`, on any thread."""
        from traceback import walk_tb

        place = kind, *((frame.f_code, line) for frame, line in walk_tb(trace))
        is_new = place not in self._seen
        self._seen.add(place)
        self._reported.emit(self._record(error) if is_new else None)

    def report_failed_start(self, error: Exception) -> None:
        self._explain("Word Ladder could not start", *self._record(error)).exec()

    def _explain(self, heading: str, text: str, details: str) -> "ErrorDialog":
        from .error_dialog import ErrorDialog

        self.dialog = ErrorDialog(heading, text, details, self._window)
        return self.dialog

    def _record(self, error: BaseException) -> tuple[str, str]:
        """Logs the error. Returns a sentence that says where, and the details."""
        from traceback import format_exception

        details = (
            f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Word Ladder {__version__}, "
            f"Python {sys.version.split()[0]}, Qt {qVersion()}, {QSysInfo.prettyProductName()}\n"
            + "".join(format_exception(error))
        )
        print(details, file=sys.stderr)
        try:
            self.log.parent.mkdir(parents=True, exist_ok=True)
            with self.log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                print(details, file=log)
        except OSError as failure:
            return f"The details could not be written to {self.log}: {failure.strerror}.", details
        return f"The details have been written to {self.log}", details

    def _handle(self, record: tuple[str, str] | None) -> None:
        if record and not (self.dialog and self.dialog.isVisible()):
            where, details = record
            text = f"That did not work, but your grid is kept and you can carry on.\n{where}"
            self._explain("Something went wrong", text, details).open()
        if self._workspace and not record:
            # An error in painting comes back at once, so a dialog each time would trap the user.
            self._workspace.notice.emit(f"The same error has happened again. See {self.log}")
