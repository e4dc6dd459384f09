"""Holds the words of one length, with what is known about each."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

from ..arrays import Codes, Facts, Ints, Mask, Strings, np
from .familiarity import FACTS, plain_facts


def as_strings(codes: Codes) -> Strings:
    """Return each row of code points as one string."""
    return codes.astype("<u4", order="C").view(f"<U{codes.shape[1]}").ravel()


def places_among(listed: Strings, sought: Strings) -> Ints:
    """Return where each sought word is in a sorted array that is not empty, or -1."""
    places = np.searchsorted(listed, sought).clip(max=len(listed) - 1)
    return np.where(listed.take(places) == sought, places, -1)


class WordTable:
    """Holds sorted words of one length, in tiles. `facts` is a FACTS record for each.

    `hidden` holds words that are never offered, but are accepted when typed.
    """

    def __init__(
        self,
        length: int,
        words: Sequence[str] = (),
        facts: Facts | Callable[[], Facts] | None = None,
        hidden: Mapping[str, np.void] | None = None,
    ) -> None:
        self.length = length
        self.words = tuple(words)
        self._facts = plain_facts(len(words)) if facts is None else facts
        self.hidden = hidden or {}

    @property
    def facts(self) -> Facts:
        """Return the records, made on first use as a survey needs none. Racing threads agree."""
        facts = self._facts
        self._facts = facts = facts() if callable(facts) else facts
        return facts

    def __len__(self) -> int:
        return len(self.words)

    def find(self, word: str) -> int | None:
        """Return the word's place, or None. For many words, `index` is quicker but larger."""
        place = bisect_left(self.words, word)
        return place if place < len(self.words) and self.words[place] == word else None

    @cached_property
    def index(self) -> dict[str, int]:
        # dict(zip(...)) would be one long call, which would keep other threads waiting.
        return {word: number for number, word in enumerate(self.words)}

    def codes(self) -> Codes:
        """Return one row of code points a word, in the smallest type that holds them."""
        text = "".join(self.words)
        if text.isascii():
            return np.frombuffer(text.encode("ascii"), np.uint8).reshape(-1, self.length)
        codes = np.frombuffer(text.encode("utf-32-le"), "<u4")
        return codes.astype(np.min_scalar_type(codes.max())).reshape(-1, self.length)

    def hiding(self, unwanted: Mask) -> WordTable:
        if not unwanted.any():
            return self
        hidden = {self.words[i]: self.facts[i] for i in np.flatnonzero(unwanted).tolist()}
        kept = [self.words[i] for i in np.flatnonzero(~unwanted).tolist()]
        return WordTable(self.length, kept, self.facts[~unwanted], {**self.hidden, **hidden})

    def with_words_for_clues(self, other: WordTable) -> WordTable:
        """Add the other table's words, marked as needing a clue. Hidden words stay hidden."""
        known = {*self.words, *self.hidden}
        new = [place for place, word in enumerate(other.words) if word not in known]
        words = [*self.words, *(other.words[place] for place in new)]
        facts = np.concatenate([self.facts, other.facts[new]])
        facts["needs_clue"][len(self) :] = True
        order = sorted(range(len(words)), key=words.__getitem__)
        hidden = {word: record for word, record in other.hidden.items() if word not in known}
        hidden |= self.hidden
        return WordTable(self.length, [words[i] for i in order], facts[order], hidden)

    def adding(self, extra: Mapping[str, np.void]) -> WordTable:
        new = [word for word in extra if self.find(word) is None]
        if not new:
            return self
        words = [*self.words, *new]
        facts = np.concatenate([self.facts, np.array([extra[word] for word in new], FACTS)])
        order = sorted(range(len(words)), key=words.__getitem__)
        hidden = {word: known for word, known in self.hidden.items() if word not in extra}
        return WordTable(self.length, [words[i] for i in order], facts[order], hidden)
