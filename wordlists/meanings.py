"""Chooses the senses and the clue of each word. engine/words/glossary.py describes the format."""

import re
from collections import defaultdict
from collections.abc import Iterator

from . import curation, decency
from .giveaways import Giveaways
from .inflections import Inflection, Inflections
from .respelling import Respelling
from .wordnet import PARTS, Sense, WordNet

_LABELS = {"noun": "n.", "verb": "v.", "adj": "adj.", "adv": "adv."}
# For each kind of inflection, its stem's part of speech and the note that ends its clue.
_KINDS = {
    "plural": ("noun", "plural"),
    "-s form": ("verb", "-s form"),
    "past": ("verb", "past tense"),
    "past participle": ("verb", "past participle"),
    "-ing form": ("verb", "-ing form"),
    "comparative": ("adj", "comparative"),
    "superlative": ("adj", "superlative"),
}
_WRITTEN_INFLECTION = re.compile(rf"({'|'.join(_KINDS)}) of ([a-z]+)(?:: (.+))?")
_SENSES_PER_PART = 2
# What a sense applies to, as in "of textiles; having parallel raised lines".
_SCOPE = re.compile(
    r"^used (especially |chiefly )?of [^;:]+([;:] |$)|"
    r"^(especially )?of (?!or )[^;:]{3,30}[;:] (?=[a-z])|^of (persons|words|metal e\.g\.)$"
)
# A bracket that the clause cannot do without, as in "provide housing for (military personnel)".
_OBJECT = re.compile(
    r"\b(of|for|to|with|in|on|from|by|at|into) "
    r"\((?!(?:as|of|in|on|for|by|with|or|and|often|used|e\.g|\w+ly)\b)([^();:]+)\)(?=;|$)"
)
# An "e.g." within a phrase, as in "small piece of e.g. bread", does not end the clause.
_CLAUSE_END = re.compile(r"[;:(]| ?--| - |, e\.g\.| e\.g\.(?! \w)")


def tidy(sense: Sense) -> str:
    """Return the first clause of a definition, without its asides or dated wording."""
    text = _OBJECT.sub(r"\1 \2", sense.definition)
    while (shorter := re.sub(r" ?\([^()]*\)", "", text)) != text:
        text = shorter
    text = _SCOPE.sub("", text.strip(" ;:,"))
    text = re.sub(r"(?<=[a-z]),(?=[a-z])", ", ", text)
    text = _CLAUSE_END.split(text.strip(" ;:,"))[0].replace("`", "'")
    text = decency.reworded(" ".join(text.split()).strip(","))
    if "e.g." in sense.definition:
        text = re.sub(r",?( (such|as|used|by|of|in|for|from|with|to|on))+$", "", text)
    text = re.sub(r"^(an )?informal terms? (for|referring to) ", "", text)
    text = re.sub(r"^of or (relating|pertaining) to ", "relating to ", text)
    if sense.part == "verb" and text and not text.startswith("to "):
        return f"to {text}"
    return text


class Meanings:
    def __init__(
        self,
        wordnet: WordNet,
        inflections: Inflections,
        respelling: Respelling,
        levels: dict[str, int],
        hidden: set[str],
    ) -> None:
        self._wordnet = wordnet
        self._inflections = inflections
        self._british = respelling.british
        self._hidden = hidden
        self._giveaways = Giveaways(wordnet, levels)
        self._written: dict[str, list[str]] = defaultdict(list)
        for line in curation.lines("meanings"):
            word, sense = line.split(" ", 1)
            self._written[word].append(sense)
        shown = [word for word in sorted(levels) if word not in hidden]
        self._own = {word: self._own_senses(word) for word in shown}
        # A reference counts a stem's senses as stored, so place them all before making any.
        self._placed = {word: self._place(word) for word in shown}

    def text(self) -> str:
        return "".join(self._line(word) for word, placed in self._placed.items() if placed)

    def _is_fit(self, word: str, sense: Sense) -> bool:
        if sense.offensive or decency.is_insulting(sense.definition, self._hidden):
            return False
        shown = tidy(sense)
        return bool(shown) and not decency.is_left_out(word, shown)

    def _own_senses(self, word: str) -> list[str]:
        """Return the senses that are not inflections: ours, then WordNet's, commonest first."""
        written = self._written.get(word, [])
        chosen = [sense for sense in written if not _WRITTEN_INFLECTION.fullmatch(sense)]
        fit = [sense for sense in self._wordnet.senses(word) if self._is_fit(word, sense)]
        preferred = [sense for sense in fit if not decency.is_last_resort(sense.definition)]
        if preferred or written or self._inflections.readings(word):
            fit = preferred
        for part in sorted(PARTS, key=lambda part: -self._wordnet.count(word, part)):
            of_part = [sense for sense in fit if sense.part == part][:_SENSES_PER_PART]
            chosen += [f"{_LABELS[part]} {self._british(tidy(sense))}" for sense in of_part]
        return list(dict.fromkeys(chosen))

    def _place(self, word: str) -> list[str | Inflection]:
        """Return everything the word can mean, in the order shown."""
        first: list[str | Inflection] = []
        for sense in self._written.get(word, []):
            form = _WRITTEN_INFLECTION.fullmatch(sense)
            first.append(
                Inflection(form[2], _KINDS[form[1]][0], form[1], form[3]) if form else sense
            )
        readings = self._inflections.readings(word)
        main = self._inflections.main_reading(word)
        if main and not first:
            # CARES follows CARE: a plural if the stem is shown as a noun, else a verb form.
            of_stem = [r for r in readings if r.stem == main.stem and self._stem_senses(r)]
            readings = sorted(
                of_stem, key=lambda r: self._own[r.stem].index(self._stem_senses(r)[0])
            )
            first += readings[:1]
        elif not main:
            readings = []
        overruled = {each.stem for each in first if isinstance(each, Inflection) and each.meaning}
        readings = [reading for reading in readings if reading.stem not in overruled]
        placed = dict.fromkeys([*first, *self._own[word], *readings[:2]])
        return [each for each in placed if isinstance(each, str) or self._stem_senses(each)]

    def _stem_senses(self, reading: Inflection) -> list[str]:
        label = _LABELS[reading.part]
        if reading.meaning:
            return [f"{label} {reading.meaning}"]
        return [sense for sense in self._own.get(reading.stem, []) if sense.startswith(label)]

    def _reference(self, word: str, sense: str) -> str:
        return f"@{word}{self._placed[word].index(sense)}"

    def _stem_text(self, reading: Inflection) -> str:
        return reading.meaning or self._reference(reading.stem, self._stem_senses(reading)[0])

    def _clues(self, word: str) -> Iterator[str]:
        placed = self._placed[word]
        forms = [word, *(each.stem for each in placed if isinstance(each, Inflection))]
        forms += [self._british(form) for form in forms]
        for each in placed:
            if isinstance(each, str):
                sense, stored, note = each, self._reference(word, each), ""
            else:
                # A stem's later senses are too obscure to guess from: MOPPED as "to pout".
                sense, stored = self._stem_senses(each)[0], self._stem_text(each)
                note = f" ({_KINDS[each.kind][1]})"
            text = sense.split(" ", 1)[1] + note
            if not any(self._giveaways.found(form, text) for form in forms):
                yield stored + note

    def _line(self, word: str) -> str:
        senses = [
            each
            if isinstance(each, str)
            else f"{each.kind} of {each.stem}: {self._stem_text(each)}"
            for each in self._placed[word]
        ]
        return "\t".join([word, next(self._clues(word), ""), *senses]) + "\n"
