"""The user's own files: where they live, and how they are written."""

import os
from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile, QStandardPaths

from .engine import BadInput


def data_folder() -> Path:
    """The folder for saved state, the user's lists and the error log."""
    if chosen := os.environ.get("WORDLADDER_HOME"):
        return Path(chosen)
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared, "WordLadder")


def write_whole(path: Path | str, data: bytes) -> None:
    """Replaces the file in one step. A failure raises BadInput and leaves any old file whole."""
    file = QSaveFile(str(path))
    if not (
        file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) >= 0 and file.commit()
    ):
        raise BadInput(f"Could not write {path}: {file.errorString().rstrip('.')}.")
