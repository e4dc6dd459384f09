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
    def __init__(self, name: str) -> None:
        self._data = shipped("wordlists", "data", f"{name}.txt").read_bytes()
        self._sections: dict[int, slice] = {}
        header = self._data.find(b"[")
        while header >= 0:
            close = self._data.index(b"]", header)
            length = int(self._data[header + 1 : close])
            header = self._data.find(b"[", close)
            self._sections[length] = slice(close + 2, header if header >= 0 else None)
        self.lengths = tuple(self._sections)

    def _rows(self, length: int) -> NDArray[np.uint8]:
        section = np.frombuffer(self._data, np.uint8)[self._sections[length]]
        return section.reshape(-1, length + _WIDTH_AFTER_WORD)

    def size(self, allow_offensive: bool) -> int:
        tiers = [self._rows(length)[:, length + 3] for length in self.lengths]
        return sum(len(t) if allow_offensive else int((t != ord("h")).sum()) for t in tiers)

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
