"""Decides whether a definition would give its word away as a clue."""

import re
from collections import defaultdict

from .wordnet import WordNet

_ENDINGS = (
    "s",
    "es",
    "ed",
    "ing",
    "er",
    "or",
    "est",
    "ly",
    "y",
    "ness",
    "ful",
    "less",
    "ish",
    "en",
)


class Giveaways:
    def __init__(self, wordnet: WordNet, listed: dict[str, int]) -> None:
        self._listed = listed
        self._relatives: dict[str, set[str]] = defaultdict(set)
        for irregular in wordnet.irregular.values():
            for form, stems in irregular.items():
                for stem in stems:
                    self._relatives[form].add(stem)
                    self._relatives[stem].add(form)

    def _roots(self, word: str) -> set[str]:
        """Return the word and the words it seems built on: BAKE for BAKER, SUN for SUNNY."""
        roots = {word}
        for ending in _ENDINGS:
            cut = word.removesuffix(ending)
            if cut != word and len(cut) > 1:
                roots |= {cut, cut + "e"}
                if cut[-1] == "i":
                    roots.add(cut[:-1] + "y")
                if cut[-1] == cut[-2]:
                    roots.add(cut[:-1])
        return {root for root in roots if len(root) > 2 and root in self._listed}

    def found(self, word: str, text: str) -> bool:
        text = text.lower()
        if len(word) > 2 and word in text:
            return True
        roots = self._roots(word)
        return any(
            other == word
            or other in self._relatives.get(word, ())
            or not roots.isdisjoint(self._roots(other))
            or (len(word) >= 5 and other.startswith(word[:5]))
            # Half of a compound: LIGHT in SUNLIGHT.
            or (len(other) > 3 and (word.startswith(other) or word.endswith(other)))
            for other in re.findall("[a-z]+", text)
        )
