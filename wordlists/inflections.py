"""Traces an inflected word to its stem."""

from collections.abc import Iterator
from dataclasses import dataclass

from . import curation
from .wordnet import PARTS, WordNet

_VOWELS = "aeiou"
# Verbs that go like DRINK, DRANK, DRUNK.
_U_PARTICIPLES = ("begun", "drunk", "rung", "shrunk", "sprung", "stunk", "sung", "sunk", "swum")


@dataclass(frozen=True)
class Inflection:
    stem: str
    part: str
    kind: str  # such as "plural" or "past"
    meaning: str | None = None  # This replaces the stem's first meaning, if that is wrong.


def _s_stems(word: str) -> Iterator[str]:
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
        if word.endswith("ies"):
            yield word[:-3] + "y"
        if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
            yield word[:-2]


def _stems(word: str, ending: str) -> Iterator[str]:
    """Yield the stems that regular spelling would turn into `word` by adding `ending`."""
    root = word.removesuffix(ending)
    if root == word or len(root) < 2:
        return
    yield root + "e"
    if root[-1] == "i" and ending != "ing":
        yield root[:-1] + "y"
    if root[-1] == root[-2] and len(root) > 3:
        yield root[:-1]
    # HOPED is not from HOP, which would double its last letter.
    one_vowel = sum(letter in _VOWELS for letter in root) == 1
    if not (one_vowel and root[-2] in _VOWELS and root[-1] not in "wxy"):
        yield root


def _regular_stems(word: str, part: str) -> Iterator[str]:
    if part in ("noun", "verb"):
        yield from _s_stems(word)
    if part == "noun" and word.endswith("men"):
        yield word[:-3] + "man"
    for ending in {"verb": ("ed", "ing"), "adj": ("er", "est")}.get(part, ()):
        yield from _stems(word, ending)


def _kind(word: str, part: str) -> str:
    if part == "noun":
        return "plural"
    if part == "verb":
        if word in _U_PARTICIPLES or word.endswith(
            ("en", "wn", "rn", "ain", "done", "gone", "orne")
        ):
            return "past participle"
        return "-ing form" if word.endswith("ing") else "-s form" if word[-1] == "s" else "past"
    return "superlative" if word.endswith("st") else "comparative"


class Inflections:
    def __init__(self, wordnet: WordNet, levels: dict[str, int]) -> None:
        self._wordnet = wordnet
        self._levels = levels
        self._forms = curation.labelled("forms")

    def readings(self, word: str) -> list[Inflection]:
        """Return each way to read the word as a form of a word with a meaning, likeliest first."""
        found: list[Inflection] = []
        for part in PARTS:
            irregular = self._wordnet.irregular[part].get(word, [])
            if word in irregular:  # WordNet's way to say that the rules do not apply
                continue
            for stem in dict.fromkeys([*irregular, *_regular_stems(word, part)]):
                if len(stem) > 1 and stem in self._levels and self._wordnet.senses(stem, part):
                    found.append(Inflection(stem, part, _kind(word, part)))
        return sorted(found, key=self._rarity)

    def _rarity(self, reading: Inflection) -> tuple[int, int]:
        return self._levels[reading.stem], -self._wordnet.count(reading.stem, reading.part)

    def main_reading(self, word: str) -> Inflection | None:
        """Return the inflection that is the word's main use, or None."""
        readings = self.readings(word)
        if not readings or self._forms.get(word) == "base":
            return None
        best = readings[0]
        own = self._wordnet.senses(word)
        if not own or word in self._forms:
            return best
        if self._levels[best.stem] > self._levels[word] + 15:
            return None
        if word.endswith("s"):
            return best
        if best.part in ("adj", "adv"):
            return None if self._wordnet.senses(word, "noun") else best
        own_count = self._wordnet.count(word)
        return best if self._wordnet.count(best.stem, best.part) >= 3 * own_count else None

    def is_s_form(self, word: str) -> bool:
        if word in self._forms:
            return self._forms[word] == "s"
        if not word.endswith("s") or word.endswith("ss"):
            return False
        if self.main_reading(word):
            return True
        return not self._wordnet.senses(word) and any(
            stem in self._levels for stem in _s_stems(word)
        )

    def is_other_form(self, word: str) -> bool:
        """Return whether it is mainly a past, -ing, comparative or irregular plural form."""
        if word in self._forms:
            return self._forms[word] == "inflected"
        if self.is_s_form(word):
            return False
        if self.main_reading(word):
            return True
        stems = (stem for ending in ("ed", "ing") for stem in _stems(word, ending))
        return not self._wordnet.senses(word) and any(stem in self._levels for stem in stems)
