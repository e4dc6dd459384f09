"""The word lists that the user can choose from: the bundled ones, and a file for each of theirs."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...engine import BadInput, Budget, Lexicon
from ...engine.words.bundled import TITLES
from .list_file import Unusable, delete, read_header, read_list, retitle, write_list

DEFAULT_LIST = "british"
LONGEST_TITLE = 60
_OWN_ID = re.compile(r"own-[\w ()-]+")
_SUFFIX = ".words"


@dataclass(frozen=True)
class OwnList:
    id: str
    title: str
    words: int
    trouble: str = ""
    """Why the list cannot be used, if its first line shows that."""


class Catalogue(QObject):
    changed = Signal()

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        # The last own list loaded, since marking a word asks for the same list again.
        self._recent: tuple[object, Lexicon] | None = None

    def titles(self) -> dict[str, str]:
        """Each list's title by its id, in the chooser's order."""
        return TITLES | {own.id: own.title for own in self.own_lists()}

    def own_lists(self) -> list[OwnList]:
        found = []
        for path in self._folder.glob(f"*{_SUFFIX}"):
            if not _OWN_ID.fullmatch(path.stem):
                continue
            try:
                header = read_header(path)
                found.append(OwnList(path.stem, header.title, header.words))
            except Unusable as error:
                title = f"{error.title or path.name} ({error.fault})"
                found.append(OwnList(path.stem, title, 0, str(error)))
            except BadInput:
                continue  # another window has just removed it
        return sorted(found, key=lambda own: (own.title.casefold(), own.id))

    def load(self, list_id: str, allow_offensive: bool, budget: Budget) -> Lexicon:
        """Runs on a worker. Raises BadInput if the list cannot be opened."""
        if not _OWN_ID.fullmatch(list_id):
            return Lexicon.bundled(list_id, allow_offensive=allow_offensive)
        path = self._path(list_id)
        version, recent = (list_id, read_header(path)), self._recent
        if recent is None or recent[0] != version:
            self._recent = recent = version, read_list(path, budget)
        return recent[1]

    def free_title(self, wanted: str) -> str:
        """`wanted`, tidied, with a number after it if another list has that title."""
        taken = {title.casefold() for title in self.titles().values()}
        title = stem = _tidy(wanted)[: LONGEST_TITLE - 4].strip() or "My list"
        number = 1
        while title.casefold() in taken:
            number += 1
            title = f"{stem} {number}"
        return title

    def add(self, title: str, words: Sequence[str]) -> str:
        """Runs on a worker. Keeps a copy of the words, and returns the new list's id."""
        title = self._checked(title)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"Could not make {self._folder}: {error.strerror}.") from error
        list_id = f"own-{os.urandom(8).hex()}"
        write_list(self._path(list_id), title, words)
        self.changed.emit()
        return list_id

    def rename(self, list_id: str, title: str) -> None:
        """Runs on a worker."""
        retitle(self._path(list_id), self._checked(title, list_id))
        self.changed.emit()

    def remove(self, list_id: str) -> None:
        delete(self._path(list_id))
        self._recent = None
        self.changed.emit()

    def _path(self, list_id: str) -> Path:
        return self._folder / f"{list_id}{_SUFFIX}"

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


def _tidy(title: str) -> str:
    # A file's name can hold bytes that are no text at all, which Python keeps as lone surrogates.
    return " ".join(title.encode(errors="replace").decode().split())
