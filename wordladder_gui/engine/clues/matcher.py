"""Scores words against a clue, by its likeness to the texts that describe each word.

A text's vector is the sum of its tokens' rows in one table. So a clue is compared with each token
once, and with each text by adding up, and no text's vector is ever made.
"""

from __future__ import annotations

import re
import threading
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any

from ...paths import shipped
from ..arrays import NDArray, Scores, np
from .grammar import other_forms, shape_of
from .tokens import BLANK_TOKEN, Tokens, beside, words_in

PAIRS = 0
"""This group has two-word phrases, compounds and opposites. The others are word lengths."""
SHARPNESS = 14.0
# From `python -m wordlists.clue_model.tuning`. A score is then a log probability, less a constant.
WEIGHTS = {
    "any text": 6.22, "our clues": 4.05, "all texts": 3.95, "shared words": 2.17, "agreement": 0.84,
    "in the clue": -5.75, "stem in the clue": -3.5, "inflected": -0.72, "grade": -0.23,
    "texts": -0.27, "beside the blank": 0.45,
}  # fmt: skip
_ROWS_AT_ONCE, _TEXTS_AT_ONCE = 512, 4096
_SHARE_THAT_IS_OURS = 0.4
_FAINT_LIKENESS = 0.15


class Group:
    """Holds sorted keys (words or pairs), the texts about each key, and the tokens of each text."""

    def __init__(self, file: Mapping[str, NDArray[Any]], number: int) -> None:
        def part(name: str) -> NDArray[Any]:
            return file[f"{name} {number}"]

        self.keys, self.about = part("keys"), part("about")
        high, low = part("tokens")  # The high and low bytes compress better apart.
        self.tokens = high.astype(np.uint16) << 8 | low
        sizes, self.counts = part("sizes"), self.about["texts"].astype(np.int32)
        self.edges = np.insert(np.cumsum(sizes, dtype=np.int32), 0, 0)
        self.first_texts = np.cumsum(self.counts) - self.counts
        self.beside, self.last_beside = part("beside"), np.cumsum(self.about["beside"])
        self.norms, self.is_ours = part("norms"), part("ours")

    def places(self, keys: list[str]) -> NDArray[np.intp]:
        """Return each key's place, or -1 if it is missing."""
        sought = np.array([key.encode() for key in keys], bytes)
        places = np.searchsorted(self.keys, sought).clip(max=len(self.keys) - 1)
        return np.where(self.keys[places] == sought, places, -1)

    def among(self, words: Iterable[str]) -> NDArray[np.bool_]:
        found = np.zeros(len(self.keys) + 1, bool)
        found[self.places(list(words))] = True
        return found[:-1]

    def by_text(self, by_token: Scores) -> Scores:
        """Return the sum of each text's tokens. Running totals are quick; pieces spare memory."""
        sums = []
        for low in range(0, len(self.norms), _TEXTS_AT_ONCE):
            edges = self.edges[low : low + _TEXTS_AT_ONCE + 1]
            totals = np.zeros(edges[-1] - edges[0] + 1, np.float32)
            np.cumsum(by_token.take(self.tokens[edges[0] : edges[-1]]), out=totals[1:])
            sums.append(np.diff(totals.take(edges - edges[0])))
        return np.concatenate(sums)

    def by_key(self, by_text: Scores) -> Scores:
        return np.add.reduceat(by_text, self.first_texts)


class Matcher:
    def __init__(self, file: Mapping[str, NDArray[Any]], names: Mapping[str, NDArray[Any]]) -> None:
        self._files, self._lock = (file, names), threading.Lock()
        self._tokens = Tokens(file["vocabulary"].tobytes().decode().split())
        self._table, self._scales = file["table"], file["scales"]
        self._rarity, self._agreement = file["rarity"], file["agreement"]
        self._groups: dict[int, list[Group]] = {}
        self.scores = lru_cache(96)(self._scores)
        self._likeness = lru_cache(8)(self._likeness_of_tokens)

    def groups(self, number: int) -> list[Group]:
        """Return the words of this length and then the names, of those that there are."""
        with self._lock:
            if number not in self._groups:
                files = (file for file in self._files if f"keys {number}" in file)
                self._groups[number] = [Group(file, number) for file in files]
        return self._groups[number]

    def group(self, number: int) -> Group | None:
        return next(iter(self.groups(number)), None)

    def word_scores(self, clues: Sequence[str], words: list[str]) -> Scores:
        """Score words of one length, each as a word or as a name. One with no text gets NaN."""
        best = np.full((len(clues), len(words)), np.nan, np.float32)
        for group in self.groups(len(words[0])) if words else ():
            places = group.places(words)
            for row, clue in zip(best, clues, strict=True):
                np.fmax(row, self.scores(clue, group)[places], out=row, where=places >= 0)
        return best

    def can_read(self, clue: str) -> bool:
        return any(map(str.isalnum, words_in(clue)))

    def _scores(self, clue: str, group: Group) -> Scores:
        evidence = self.evidence(clue, group)
        return sum((WEIGHTS[name] * evidence[name] for name in WEIGHTS), np.zeros(1)).astype("f4")

    def evidence(self, clue: str, group: Group) -> dict[str, NDArray[Any]]:
        """Return for each name in WEIGHTS, a number for each key."""
        likeness = group.by_text(self._likeness(clue)) / group.norms
        sharp = np.exp(SHARPNESS * likeness)
        by_any, by_ours = group.by_key(sharp), group.by_key(sharp * group.is_ours)
        # A word that we wrote no clue for must not lose by that.
        by_ours = np.where(by_ours > 0, by_ours, by_any * _SHARE_THAT_IS_OURS)
        return {
            "any text": np.log(by_any) / SHARPNESS,
            "our clues": np.log(by_ours + np.exp(SHARPNESS * _FAINT_LIKENESS)) / SHARPNESS,
            "all texts": group.by_key(likeness) / group.about["norm"],
            "shared words": self._shared(clue, group),
            "beside the blank": _beside_blank(clue, group),
            "agreement": self._agreement[shape_of(clue)][group.about["form"]],
            "in the clue": group.among(words_in(clue)),
            "stem in the clue": group.among(other_forms(clue)),
            "inflected": group.about["form"] > 0,
            "grade": group.about["grade"],
            "texts": np.log(group.counts),
        }

    def _shared(self, clue: str, group: Group) -> NDArray[Any]:
        """Return the share of the clue's tokens in each key's texts. Rare ones count for more."""
        tokens = sorted(set(self._tokens(clue)))
        shared = np.zeros(len(group.keys))
        firsts = group.edges[group.first_texts]
        for token in tokens:
            owners = np.searchsorted(firsts, np.flatnonzero(group.tokens == token), "right") - 1
            shared[owners] += self._rarity[token]
        return shared / (self._rarity[tokens].sum() or 1)

    def _likeness_of_tokens(self, clue: str) -> Scores:
        tokens = self._tokens(clue)
        vector = self._scales[tokens] @ self._table[tokens]
        vector /= np.linalg.norm(vector) or 1
        # Work in pieces, since the whole table as floats would take four times the memory.
        pieces = range(0, len(self._table), _ROWS_AT_ONCE)
        likeness: Scores = np.concatenate(
            [self._table[low : low + _ROWS_AT_ONCE].astype("f4") @ vector for low in pieces]
        )
        likeness *= self._scales
        return likeness


def _beside_blank(clue: str, group: Group) -> NDArray[Any]:
    """Return a score for each key that has been seen next to the words beside the clue's blank."""
    found = np.zeros(len(group.keys))
    for words in map(words_in, re.split("[(),;]", clue)):
        for code in beside(words, words.index(BLANK_TOKEN)) if BLANK_TOKEN in words else ():
            owners = np.searchsorted(
                group.last_beside, np.flatnonzero(group.beside == code), "right"
            )
            found[owners] += np.log(len(found) / (1 + len(owners)))
    return found


_LOADING = threading.Lock()


def matcher() -> Matcher:
    """Return the one matcher, which is loaded on first use."""
    with _LOADING:
        return _shipped_matcher()


@cache
def _shipped_matcher() -> Matcher:
    words, names = (shipped("wordlists", "data", f"{name}.npz") for name in ("matcher", "names"))
    return Matcher(np.load(words), np.load(names))
