"""The words of one length, with what is known about each."""

import gc
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

RAREST_EVERYDAY_GRADE = 2
RAREST_USUAL_GRADE = 5  # past this, only the large list has a word
RAREST_GRADE = 8
DOUBLE_MEANING_GRADE = RAREST_GRADE + 1
RANK_LIMIT = 100_000
_HUGE = 50_000

FACTS = np.dtype(
    [("grade", "u1"), ("rank", "i4"), ("s_form", "?"), ("inflected", "?"), ("double", "?")]
)
Facts = NDArray[np.void]
Mask = NDArray[np.bool_]


def plain_facts(count: int, grade: int = 0) -> Facts:
    facts = np.zeros(count, FACTS)
    facts["grade"] = grade
    return facts


def ranking_grades(facts: Facts) -> NDArray[np.uint8]:
    """The grades that order ladders: a double meaning ranks one past the rarest."""
    return np.where(facts["double"], DOUBLE_MEANING_GRADE, facts["grade"]).astype(np.uint8)


class Shelf:
    """Sorted words of one length. `facts` is a FACTS record for each.

    `hidden` holds words that are never offered, but are accepted when typed.
    """

    def __init__(
        self,
        length: int,
        words: Sequence[str] = (),
        facts: Facts | None = None,
        hidden: Mapping[str, np.void] | None = None,
    ) -> None:
        self.length = length
        self.words = tuple(words)
        self.facts = plain_facts(len(words)) if facts is None else facts
        self.hidden = hidden or {}
        if len(self.words) > _HUGE:
            # The collector reads a new tuple once. Left alone, it reads every shelf in one pause.
            gc.collect(0)

    def __len__(self) -> int:
        return len(self.words)

    def find(self, word: str) -> int | None:
        """The word's place. For many words, `index` is quicker but costs memory."""
        place = bisect_left(self.words, word)
        return place if place < len(self.words) and self.words[place] == word else None

    @cached_property
    def index(self) -> dict[str, int]:
        # Not dict(zip(...)): that is one call, which would keep other threads waiting.
        return {word: number for number, word in enumerate(self.words)}

    def codes(self) -> NDArray[np.unsignedinteger[Any]]:
        """One row of code points a word, in the smallest type that holds them."""
        text = "".join(self.words)
        if text.isascii():
            return np.frombuffer(text.encode("ascii"), np.uint8).reshape(-1, self.length)
        codes = np.frombuffer(text.encode("utf-32-le"), "<u4")
        return codes.astype(np.min_scalar_type(codes.max())).reshape(-1, self.length)

    def hiding(self, unwanted: Mask) -> "Shelf":
        if not unwanted.any():
            return self
        hidden = {self.words[i]: self.facts[i] for i in np.flatnonzero(unwanted).tolist()}
        kept = [self.words[i] for i in np.flatnonzero(~unwanted).tolist()]
        return Shelf(self.length, kept, self.facts[~unwanted], {**self.hidden, **hidden})

    def adding(self, extra: Mapping[str, np.void]) -> "Shelf":
        new = [word for word in extra if self.find(word) is None]
        if not new:
            return self
        words = [*self.words, *new]
        facts = np.concatenate([self.facts, np.array([extra[word] for word in new], FACTS)])
        order = sorted(range(len(words)), key=words.__getitem__)
        hidden = {word: known for word, known in self.hidden.items() if word not in extra}
        return Shelf(self.length, [words[i] for i in order], facts[order], hidden)
