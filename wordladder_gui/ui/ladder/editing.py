"""Crossword-style typing, as plain functions from one state of the rungs to the next."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ...engine.ladder.puzzle import ANY_LENGTH, UNKNOWN, is_complete
from ...engine.limits import MAX_LETTERS


class Cursor(NamedTuple):
    rung: int
    place: int


FIRST_TILE = Cursor(0, 0)


@dataclass(frozen=True)
class Editor:
    rungs: tuple[str, ...]
    locks: tuple[str, ...]
    """A pattern for each rung. Its letters cannot be changed; `*` lets the rung grow and shrink."""
    cursor: Cursor = FIRST_TILE
    came_from: Cursor | None = None
    """The letter just typed, if it ended a rung and carried the cursor to another."""

    def is_free(self, rung: int) -> bool:
        return self.locks[rung] == ANY_LENGTH

    def text(self, rung: int) -> str:
        return self.rungs[rung].removesuffix(ANY_LENGTH)

    def _is_locked(self, at: Cursor) -> bool:
        return not self.is_free(at.rung) and self.locks[at.rung][at.place] != UNKNOWN

    def _last_place(self, rung: int) -> int:
        return len(self.text(rung)) - (not self.is_free(rung))

    def at(self, rung: int, place: int) -> "Editor":
        rung = min(max(rung, 0), len(self.rungs) - 1)
        cursor = Cursor(rung, min(max(place, 0), self._last_place(rung)))
        return replace(self, cursor=cursor, came_from=None)

    def at_start_of(self, rung: int) -> "Editor":
        return self.at(rung, MAX_LETTERS if self.is_free(rung) else 0)

    def at_or_after(self, rung: int) -> "Editor":
        """On this rung, or if it is finished, on the next that is not."""
        return self.at_start_of(self._rung_after(rung) if is_complete(self.rungs[rung]) else rung)

    def at_first_gap(self) -> "Editor":
        """On the first unfinished rung: at its start, or where its typing stopped."""
        rung = next((i for i, each in enumerate(self.rungs) if not is_complete(each)), 0)
        text = self.rungs[rung]
        is_begun = text != self.locks[rung] and UNKNOWN in text
        return self.at(rung, text.index(UNKNOWN)) if is_begun else self.at_start_of(rung)

    def moved(self, down: int, across: int) -> "Editor":
        rung, place = self.cursor
        if place + across < 0 and rung > 0:
            return self.at(rung - 1, MAX_LETTERS)
        if place + across > self._last_place(rung) and rung + 1 < len(self.rungs):
            return self.at(rung + 1, 0)
        return self.at(rung + down, place + across)

    def entered(self) -> "Editor":
        """Enter goes to the next rung, unless finishing the word has just done so."""
        if self.came_from:
            return replace(self, came_from=None)
        rung = self.cursor.rung
        if self.is_free(rung) and self.text(rung):
            return self.at_start_of(self._rung_after(rung))
        in_turn = [*range(rung + 1, len(self.rungs)), *range(rung + 1)]
        return self.at_start_of(next((i for i in in_turn if not is_complete(self.locks[i])), rung))

    def _rung_after(self, rung: int) -> int:
        """Downwards, or upwards for someone who is working from the bottom."""
        in_turn = [rung + 1, rung - 1, *range(rung + 2, len(self.rungs)), *range(rung - 2, -1, -1)]
        real = [i for i in in_turn if 0 <= i < len(self.rungs)]
        return next((i for i in real if not is_complete(self.rungs[i])), rung)

    def _written(self, at: Cursor, letter: str) -> "Editor":
        text = self.text(at.rung)
        text = (text[: at.place] + letter + text[at.place + 1 :])[:MAX_LETTERS] or ANY_LENGTH
        return replace(self, rungs=(*self.rungs[: at.rung], text, *self.rungs[at.rung + 1 :]))

    def typed(self, letter: str) -> "Editor":
        """A locked letter may be typed over with itself, or left out."""
        rung, place = at = self.cursor
        if self._is_locked(at) and letter not in (self.rungs[rung][place], UNKNOWN):
            onward = self._advanced()
            return (
                self if onward.cursor == at or onward._nothing_to_type() else onward.typed(letter)
            )
        return (self if self._is_locked(at) else self._written(at, letter))._advanced()

    def _nothing_to_type(self) -> bool:
        return all(map(is_complete, self.locks))

    def _advanced(self) -> "Editor":
        rung, place = self.cursor
        if place < self._last_place(rung):
            return self.at(rung, place + 1)
        following = self._rung_after(rung)
        if following == rung:
            return replace(self, came_from=None)
        return replace(self.at_start_of(following), came_from=self.cursor)

    def deleted(self) -> "Editor":
        if self._is_locked(self.cursor):
            return self
        rubbed = self._written(self.cursor, "" if self.is_free(self.cursor.rung) else UNKNOWN)
        return rubbed.at(*self.cursor)

    def backspaced(self) -> "Editor":
        """Rubs out this letter, or else the one before it, passing over locked ones."""
        if self.came_from:
            editor = self.at(*self.came_from)
        elif self.deleted().rungs != self.rungs:
            return self.deleted()
        else:
            editor = self.moved(0, -1)
        while editor._is_locked(editor.cursor) and editor.cursor != FIRST_TILE:
            editor = editor.moved(0, -1)
        return editor.deleted()
