"""Opens the window."""

import gc
import sys

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from .. import __version__
from ..paths import shipped
from .main_window import MainWindow


def run() -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Word Ladder")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("wordladder")
    app.setWindowIcon(QIcon(str(shipped("resources", "icon.png"))))
    window = MainWindow()
    window.show()
    # The collector holds the GIL while it runs, so spare it the objects that live for ever.
    gc.freeze()
    return app.exec()
