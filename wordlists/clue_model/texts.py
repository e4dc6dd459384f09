"""Gathers the texts that describe each word, and each pair of words that belong together."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.clues.bank import read_bank
from wordladder_gui.engine.clues.tokens import beside, words_in

from .. import curation
from ..inflections import Inflections
from ..pairs import read_pairs
from ..wordnet import WordNet

Texts = dict[str, dict[str, int]]
"""For each word, or two words with a space between: its texts, each with its kind."""
Company = dict[str, set[int]]
KINDS = OURS, OURS_OF_STEM, NAME, SENSE, LATER_SENSE, SYNONYMS, EXAMPLE, PHRASE = range(8)
_KINDS_OF_PAIR = {"opposites": "two opposites, antonyms"}
_LONGEST_IN_DETAIL = 7
_SENSES_OF_LONG_WORDS = 2


def gather(folder: Path) -> Texts:
    wordnet, large = WordNet(folder), Lexicon.bundled("large")
    usual = {*Lexicon.bundled("british"), *Lexicon.bundled("american")}
    inflections = Inflections(wordnet, {w: 10 * int(large.facts(w)["grade"]) + 10 for w in large})
    own: Texts = defaultdict(dict)
    for word, clues in read_bank(*sorted((curation.FOLDER / "clues").glob("*.txt"))).items():
        own[word] |= dict.fromkeys(clues, OURS)
    for line in curation.lines("meanings"):
        if meaning := re.fullmatch(r"(\w+) [a-z]+\. (.*)", line):
            own[meaning[1]].setdefault(meaning[2], OURS)
    for pair in read_pairs(*sorted((curation.FOLDER / "pairs").glob("*.txt"))):
        key = f"{pair.start} {pair.end}"
        own[key] |= {pair.theme: OURS, f"{_KINDS_OF_PAIR.get(pair.kind, '')} {key}": OURS}
    for key, text, kind in _from_wordnet(wordnet):
        is_detailed = key in usual and len(key) <= _LONGEST_IN_DETAIL
        is_pair = " " in key and all(part in usual for part in key.split())
        if is_detailed or (
            kind == SENSE
            and (is_pair or key in usual or (key in large and len(key) <= _LONGEST_IN_DETAIL))
        ):
            own[key].setdefault(text, kind)
    texts: Texts = {key: dict(known) for key, known in own.items() if " " in key or key in large}
    for word in sorted(usual):
        first, second = word[: len(word) // 2], word[len(word) // 2 :]
        if len(first) == len(second) > 2 and first in usual and second in usual and word in own:
            texts.setdefault(f"{first} {second}", {}).update({word: NAME, **own[word]})
    for word in large:
        if len(word) <= _LONGEST_IN_DETAIL + (word in usual):
            for reading in inflections.readings(word)[:2]:
                for text, kind in own.get(reading.stem, {}).items():
                    if kind not in (EXAMPLE, PHRASE) and "__" not in text:
                        texts.setdefault(word, {}).setdefault(
                            text, OURS_OF_STEM if kind == OURS else kind
                        )
        if word in usual and len(word) <= _LONGEST_IN_DETAIL:
            texts.setdefault(word, {}).setdefault(word, NAME)
    return dict(sorted(texts.items()))


def _from_wordnet(wordnet: WordNet) -> Iterator[tuple[str, str, int]]:
    for name, synsets in wordnet.synsets_by_name().items():
        parts = re.split("[ -]", name)
        is_pair = len(parts) == 2 and len(parts[0]) == len(parts[1])
        for place, synset in synsets:
            if len(parts) == 1 or is_pair:
                first = SENSE if place < _SENSES_OF_LONG_WORDS else LATER_SENSE
                yield " ".join(parts), f"{' '.join(synset.names[:4])}: {synset.definition}", first
            if len(parts) > 1:
                for word in parts:
                    yield word, " ".join("___" if part == word else part for part in parts), PHRASE
                continue
            if related := [*(n for n in synset.names if n.lower() != name), *synset.broader][:6]:
                yield name, ", ".join(related), SYNONYMS
            for example in synset.examples[:2]:
                if (blanked := re.sub(rf"\b{re.escape(name)}\b", "___", example)) != example:
                    yield name, blanked, EXAMPLE
            for opposite in synset.opposites.get(name, ()):
                yield name, f"opposite of {opposite}", SYNONYMS
                if len(opposite) == len(name) and name < opposite:
                    yield (
                        f"{name} {opposite}",
                        f"two opposites, antonyms: {name} {opposite}: {synset.definition}",
                        SENSE,
                    )


def company_kept(folder: Path, texts: Texts) -> Company:
    """What each short word stands next to, in WordNet's names and examples and in our clues."""
    phrases = set()
    for name, synsets in WordNet(folder).synsets_by_name().items():
        phrases |= {name, *(example for _, synset in synsets for example in synset.examples)}
    for key, known in texts.items():
        phrases |= {re.sub("_+", key, text) for text, kind in known.items() if kind == OURS}
    company: Company = defaultdict(set)
    for words in (words_in(part) for phrase in phrases for part in re.split("[(),;]", phrase)):
        for place, word in enumerate(words):
            if len(word) < _LONGEST_IN_DETAIL and len(word) > 2:
                company[word].update(beside(words, place))
    return company
