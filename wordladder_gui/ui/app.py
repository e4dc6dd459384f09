"""Opens the window, and ends the program cleanly."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QMessageLogContext, QSocketNotifier, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..paths import data_folder, shipped
from .frame.crash import CrashReporter
from .main_window import MainWindow

_NO_DISPLAY = (
    "wordladder: there is no display to open the window on. "
    "The command line works without one: try wordladder solve cold warm"
)
_NO_PLATFORM = "wordladder: the window cannot open, perhaps for want of a system library. Qt says:"


def run() -> int:
    app = _start_qt()
    app.setApplicationName("Word Ladder")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("wordladder")
    # Not left till later, since some window managers read it only when the window opens.
    app.setWindowIcon(QIcon(str(shipped("resources", "icon.png"))))
    # We use none of the desktop's icons, and the calendar would spend 25 ms looking for some.
    # An empty list would bring back the usual folders, so this names Qt's own.
    QIcon.setThemeSearchPaths([":/icons"])
    reporter = CrashReporter(data_folder())
    sys.excepthook = reporter.report
    with ExitStack() as cleanup:
        try:
            window = MainWindow()
            window.show()
        except Exception as error:
            reporter.report_failed_start(error)
            return 1
        reporter.watch(window, window.workspace)
        window.workspace.once_begun(lambda: cleanup.enter_context(_exit_on_signals()))
        # The collector holds the GIL while it runs, so spare it the objects that live for ever.
        gc.freeze()
        code = app.exec()
        window.workspace.close()
    sys.excepthook = sys.__excepthook__  # Qt is about to destroy the reporter
    return code


def _start_qt() -> QApplication:
    """Where Qt would abort, this explains and exits."""
    messages: list[str] = []

    def collect(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            no_display = any("could not connect to display" in line for line in messages)
            lines = [_NO_DISPLAY] if no_display else [_NO_PLATFORM, *messages]
            print(*lines, sep="\n", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(collect)
    # By argument, since setStyle would make PySide build QStyle's many enums.
    app = QApplication([*sys.argv[:1], "-style", "Fusion"])
    qInstallMessageHandler(None)
    for message in messages:
        print(message, file=sys.stderr)
    return app


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Python sees no signal while Qt waits for events, so each one is made an event."""
    import signal
    import socket

    receiver, sender = socket.socketpair()
    with receiver, sender:
        sender.setblocking(False)
        signal.set_wakeup_fd(sender.fileno())
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: None)
        notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
        # Unlike quit(), exit() also ends the loop of an open dialog.
        notifier.activated.connect(lambda: QApplication.exit(0))
        yield
        notifier.setEnabled(False)
        signal.set_wakeup_fd(-1)
