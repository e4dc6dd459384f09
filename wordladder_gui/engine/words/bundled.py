"""Reads the bundled lists, one word length at a time.

A file has a `[length]` header above each section, then fixed-width lines such as
`cold 0-- 00123`: the word, its grade, its -s flag, its tier and its frequency rank.
"""

from __future__ import annotations

from ...paths import shipped
from ..arrays import Facts, Ints, NDArray, Strings, np
from .familiarity import plain_facts
from .table import WordTable, as_strings, places_among

TITLES = {"british": "British English", "american": "American English", "large": "Large list"}
_WIDTH_AFTER_WORD = len(" 0-- 00123\n")
_RANK_PLACES = [10_000, 1_000, 100, 10, 1]


class BundledFile:
    """Notes where each section is, and reads it when it is wanted. Most never are."""

    def __init__(self, name: str) -> None:
        self._path = shipped("wordlists", "data", f"{name}.txt")
        self._sections: dict[int, range] = {}
        data = self._path.read_bytes()
        header = data.find(b"[")
        while header >= 0:
            close = data.index(b"]", header)
            length = int(data[header + 1 : close])
            header = data.find(b"[", close)
            self._sections[length] = range(close + 2, header if header >= 0 else len(data))
        self.lengths = tuple(self._sections)
        tiers = b"".join(
            data[section.start + length + 3 : section.stop : length + _WIDTH_AFTER_WORD]
            for length, section in self._sections.items()
        )
        self._count, self._offensive_count = len(tiers), tiers.count(b"h")

    def _rows(self, length: int) -> NDArray[np.uint8]:
        section = self._sections[length]
        rows = np.fromfile(self._path, np.uint8, len(section), offset=section.start)
        return rows.reshape(-1, length + _WIDTH_AFTER_WORD)

    def size(self, allow_offensive: bool) -> int:
        return self._count if allow_offensive else self._count - self._offensive_count

    def facts(self, length: int) -> Facts:
        rows = self._rows(length)
        tier = rows[:, length + 3]
        facts = plain_facts(len(rows))
        facts["grade"] = rows[:, length + 1] - ord("0")
        facts["s_form"] = rows[:, length + 2] == ord("s")
        facts["inflected"] = tier == ord("i")
        facts["double"] = (tier == ord("d")) | (tier == ord("h"))
        facts["rank"] = (rows[:, length + 5 : length + 10] - ord("0")) @ _RANK_PLACES
        return facts

    def table(self, length: int, allow_offensive: bool) -> WordTable:
        rows = self._rows(length)
        words = rows[:, : length + 1].tobytes().decode("ascii").split()
        table = WordTable(length, words, self.facts(length))
        return table if allow_offensive else table.hiding(rows[:, length + 3] == ord("h"))

    def places(self, words: Strings, length: int) -> Ints:
        """Return where each word is in the section for its length, or -1."""
        if length not in self._sections:
            return np.full(len(words), -1)
        return places_among(as_strings(self._rows(length)[:, :length]), words)
