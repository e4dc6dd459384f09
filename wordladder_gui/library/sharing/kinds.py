"""Tells what a file is from its contents, since its name may have been changed on the way."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

from ...engine.limits import MAX_PUZZLE_FILE_BYTES, BadInput

PUZZLE_SUFFIX, BACKUP_SUFFIX = "ipuz", "wordladder"
PUZ_MARK = b"ACROSS&DOWN"
"""Every crossword in the older .puz format has this near its start."""
_IPUZ_ADDRESS = re.compile(rb'"https?:[\\/]+ipuz\.org')


class FileKind(StrEnum):
    PUZZLE = "puzzle"
    WORKSHEET = "worksheet"
    BACKUP = "backup"
    OTHER = "other"

    @property
    def first_words(self) -> bytes:
        """A backup or a worksheet file begins with these."""
        return f"Word Ladder {self}, format ".encode()


@contextmanager
def reading(path: Path) -> Iterator[BinaryIO]:
    """Open a file, and turn any failure to read it into BadInput."""
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise BadInput(f"Could not read {path}: {error.strerror}.") from error


def head_of(path: Path) -> bytes:
    """Return enough of a file to hold any puzzle, or to show that it is too large for one."""
    if os.path.exists(path) and not os.path.isfile(path):  # a pipe could keep us waiting for ever
        return b""
    with reading(path) as file:
        return file.read(MAX_PUZZLE_FILE_BYTES + 1)


def kind_of(head: bytes, name: str) -> FileKind:
    for kind in FileKind.BACKUP, FileKind.WORKSHEET:
        if head.startswith(kind.first_words):
            return kind
    narrow = head.replace(b"\0", b"")  # so that UTF-16 is recognised too
    if _IPUZ_ADDRESS.search(narrow) or PUZ_MARK in head[:100]:
        return FileKind.PUZZLE
    # A file that is too damaged to recognise goes by its name, to get the right message.
    by_suffix = {PUZZLE_SUFFIX: FileKind.PUZZLE, BACKUP_SUFFIX: FileKind.BACKUP}
    return by_suffix.get(Path(name).suffix.lower()[1:], FileKind.OTHER)


def from_later_release(name: str) -> BadInput:
    return BadInput(f"{name} is from a later release of Word Ladder. Update this one to open it.")
