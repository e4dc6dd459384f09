"""Writes a file whole or not at all, and tells a missing file from one that is out of reach."""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from .engine import BadInput

_TRIES_TO_REPLACE, _SECONDS_BETWEEN_TRIES = 10, 0.05


def is_there(path: Path) -> bool:
    """Raise OSError if there is no telling. From Python 3.14, `Path.exists` would say no."""
    try:
        path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return False
    return True


def write_whole(path: Path | str, data: bytes) -> None:
    """A failure raises BadInput with its cause, and leaves any old file as it was."""
    # Not QSaveFile, which reports success after a short write to a full disk.
    target = Path(os.path.realpath(path))
    draft = target.parent / f".wordladder-{os.urandom(6).hex()}"
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or device cannot be replaced
            Path(path).write_bytes(data)
            return
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there may be no old file, and some drives have no modes
            draft.chmod(target.stat().st_mode)
        _replace(target, draft)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadInput(f"Could not write {path}: {error.strerror}.") from error


def _replace(target: Path, draft: Path) -> None:
    """Windows refuses while either file is open, as a new one often is in a virus scanner."""
    for _ in range(_TRIES_TO_REPLACE):
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    raise PermissionError(errno.EACCES, "it may be open in another program")
