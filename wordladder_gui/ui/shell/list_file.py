"""The app's own copy of a user's list: a line of JSON, then the words, one a line, in UTF-8."""

import json
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from ...engine import BadInput, Budget, Lexicon
from ...files import write_whole
from .store import exactly

FORMAT = 1
_LONGEST_HEADER = 4096
# Small enough that no single call keeps the window's thread waiting.
_BYTES_AT_ONCE = 1 << 16
_WORDS_AT_ONCE = 1 << 14
# Windows cannot delete an open file. A copy is open only while its bytes are read.
_IN_USE = threading.Lock()


class Unusable(BadInput):
    """The copy cannot be read. `fault` says why in a word or two."""

    def __init__(self, path: Path, fault: str, explanation: str, title: str = "") -> None:
        name = f"Your list “{title}”" if title else "One of your lists"
        super().__init__(f"{name} {explanation}. Its file has been kept as {path}.", "list")
        self.fault = fault
        self.title = title


@dataclass(frozen=True)
class Header:
    title: str
    words: int
    crc32: int


def read_header(path: Path) -> Header:
    """Reads one line, however long the list is."""
    with _opened(path) as file:
        return _header(file, path)


def read_list(path: Path, budget: Budget) -> Lexicon:
    with _opened(path) as file:
        header = _header(file, path)
        body = _body(file, path, header)

    def words() -> Iterator[str]:
        start = 0
        while start < len(body):
            budget.progress(start / len(body))
            end = body.find(b"\n", start + _BYTES_AT_ONCE) + 1 or len(body)
            yield from body[start:end].decode().split()
            start = end

    try:
        lexicon = Lexicon.from_words(words(), header.title, budget=budget)
    except ValueError:
        raise _damaged(path, header.title) from None
    if len(lexicon) != header.words:
        raise _damaged(path, header.title)
    return lexicon


def write_list(path: Path, title: str, words: Sequence[str]) -> None:
    """`words` are in the engine's spelling, with no repeats."""
    body = b"".join(
        ("\n".join(words[low : low + _WORDS_AT_ONCE]) + "\n").encode()
        for low in range(0, len(words), _WORDS_AT_ONCE)
    )
    _write(path, title, len(words), body)


def retitle(path: Path, title: str) -> None:
    with _opened(path) as file:
        header = _header(file, path)
        body = _body(file, path, header)
    _write(path, title, header.words, body)


def delete(path: Path) -> None:
    try:
        with _IN_USE:
            path.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"Could not remove {path}: {error.strerror}.") from error


def _write(path: Path, title: str, count: int, body: bytes) -> None:
    header = {"format": FORMAT, "title": title, "words": count, "crc32": zlib.crc32(body)}
    write_whole(path, json.dumps(header).encode() + b"\n" + body)


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    with _IN_USE:
        try:
            with path.open("rb") as file:
                yield file
        except FileNotFoundError:
            raise BadInput(f"One of your lists is no longer in {path.parent}.", "list") from None
        except OSError as error:
            raise Unusable(path, "unreadable", f"cannot be opened: {error.strerror}") from error


def _header(file: BinaryIO, path: Path) -> Header:
    title = ""
    try:
        fields = exactly(dict)(json.loads(file.readline(_LONGEST_HEADER)))
        if isinstance(fields.get("title"), str):
            title = fields["title"]
        if exactly(int)(fields["format"]) <= FORMAT:
            number = exactly(int)
            return Header(
                exactly(str)(fields["title"]), number(fields["words"]), number(fields["crc32"])
            )
    except (ValueError, TypeError, LookupError, RecursionError):
        raise _damaged(path, title) from None
    raise Unusable(
        path, "needs a newer Word Ladder", "was saved by a newer Word Ladder than this", title
    )


def _body(file: BinaryIO, path: Path, header: Header) -> bytes:
    body = file.read()
    if zlib.crc32(body) != header.crc32:
        raise _damaged(path, header.title)
    return body


def _damaged(path: Path, title: str) -> Unusable:
    return Unusable(path, "damaged", "is damaged, so add it again from the original", title)
