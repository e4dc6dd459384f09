"""Writes a file whole or not at all."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from .engine import BadInput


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
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise BadInput(f"Could not write {path}: {error.strerror}.") from error
