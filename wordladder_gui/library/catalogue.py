"""The word lists that the user can choose from: the bundled ones, and a copy of each of theirs."""

import json
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..engine import BadInput, Budget, Lexicon
from ..engine.words.bundled import TITLES
from .codec import DAMAGE, decode
from .database import SECONDS_TO_READ, Database, change, new_id, removal
from .schema import Changes, Stored

DEFAULT_LIST = "british"
LONGEST_TITLE = 60
# Small enough that no single call keeps the window's thread waiting.
_BYTES_AT_ONCE = 1 << 16
_WORDS_AT_ONCE = 1 << 14


class OwnList(NamedTuple):
    id: str
    title: str
    words: int
    crc32: int


class Catalogue:
    """The titles are held in memory. Only `refresh`, `load` and `add` touch the file."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.own: list[OwnList] = []
        # The last own list loaded, since marking a word asks for the same list again.
        self._recent: tuple[OwnList, Lexicon] | None = None

    def titles(self) -> dict[str, str]:
        """Each list's title by its id, in the chooser's order."""
        return TITLES | {own.id: own.title for own in self.own}

    def refresh(self, seconds: float = SECONDS_TO_READ) -> None:
        self._hold(map(own_list, self._database.rows("lists", seconds)))

    def load(self, list_id: str, allow_offensive: bool, budget: Budget) -> Lexicon:
        """Raises BadInput if the list cannot be opened."""
        if list_id in TITLES:
            return Lexicon.bundled(list_id, allow_offensive=allow_offensive)
        self.refresh()
        own, recent = self._find(list_id), self._recent
        if recent is None or recent[0] != own:
            self._recent = recent = own, self._read(own, budget)
        return recent[1].unfiltered if allow_offensive else recent[1]

    def free_title(self, wanted: str, also_taken: Iterable[str] = ()) -> str:
        """Tidy a title, and put a number after it if another list has it."""
        taken = {title.casefold() for title in (*self.titles().values(), *also_taken)}
        title = stem = _tidy(wanted)[: LONGEST_TITLE - 4].strip() or "My list"
        number = 1
        while title.casefold() in taken:
            number += 1
            title = f"{stem} {number}"
        return title

    def add(self, title: str, words: Sequence[str]) -> str:
        """Save a list at once, or raise BadInput. Return its id.

        `words` are in the engine's spelling, with no repeats.
        """
        body = b"".join(
            ("\n".join(words[low : low + _WORDS_AT_ONCE]) + "\n").encode()
            for low in range(0, len(words), _WORDS_AT_ONCE)
        )
        list_id = f"own-{new_id()}"
        self.refresh()  # since another copy of the program may have taken the title
        self._database.save(list_rows(list_id, self._checked(title), len(words), body))
        self.refresh()
        return list_id

    def rename(self, list_id: str, title: str) -> None:
        renamed = self._find(list_id)._replace(title=self._checked(title, list_id))
        self._database.put(change("lists", _stored(renamed)))
        self._hold([renamed, *(own for own in self.own if own.id != list_id)])

    def remove(self, list_id: str) -> None:
        self._database.put(removal("lists", list_id) | removal("list_words", list_id))
        self._hold(own for own in self.own if own.id != list_id)
        self._recent = None

    def _hold(self, lists: Iterable[OwnList]) -> None:
        self.own = sorted(lists, key=lambda own: (own.title.casefold(), own.id))

    def _find(self, list_id: str) -> OwnList:
        for own in self.own:
            if own.id == list_id:
                return own
        raise BadInput("That word list is no longer among your lists.", "list")

    def _read(self, own: OwnList, budget: Budget) -> Lexicon:
        def words(body: bytes) -> Iterator[str]:
            start = 0
            while start < len(body):
                budget.progress(start / len(body))
                end = body.find(b"\n", start + _BYTES_AT_ONCE) + 1 or len(body)
                yield from body[start:end].decode().split()
                start = end

        for row in self._database.rows("list_words", id=own.id):
            if isinstance(row.data, bytes) and zlib.crc32(row.data) == own.crc32:
                with suppress(ValueError):
                    return Lexicon.from_words(words(row.data), own.title, budget=budget)
        raise BadInput(
            f"Your list “{own.title}” is damaged, so add it again from the original.", "list"
        )

    def _checked(self, title: str, list_id: str = "") -> str:
        title = _tidy(title)
        if not title:
            raise BadInput("Give the list a name.", "title")
        if len(title) > LONGEST_TITLE:
            raise BadInput(f"A name can have at most {LONGEST_TITLE} characters.", "title")
        for other_id, other in self.titles().items():
            if other_id != list_id and other.casefold() == title.casefold():
                raise BadInput(f"There is already a list called “{other}”.", "title")
        return title


def list_rows(list_id: str, title: str, words: int, body: bytes) -> Changes:
    """`body` is the words, one a line, in UTF-8."""
    return {
        ("lists", list_id): _stored(OwnList(list_id, title, words, zlib.crc32(body))),
        ("list_words", list_id): Stored(list_id, "", 0, body),
    }


def _stored(own: OwnList) -> Stored:
    return Stored(
        own.id, own.title, time.time(), json.dumps({"words": own.words, "crc32": own.crc32})
    )


def own_list(row: Stored) -> OwnList:
    """A damaged one is still listed, so that it can be removed."""
    try:
        saved = json.loads(row.data or "")
        return OwnList(row.id, row.name, decode(int, saved["words"]), saved["crc32"])
    except DAMAGE:
        return OwnList(row.id, row.name, 0, -1)


def _tidy(title: str) -> str:
    # A file's name can hold bytes that are no text at all, which Python keeps as lone surrogates.
    return " ".join(title.encode(errors="replace").decode().split())
