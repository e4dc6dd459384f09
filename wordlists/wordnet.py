"""Reads WordNet's senses, usage counts and irregular forms."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS = ("noun", "verb", "adj", "adv")
_PART_OF_SENSE_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The usage domains "obscenity", "ethnic slur" and "disparagement".
_OFFENSIVE_DOMAINS = {"07124340", "06718862", "06717170"}


@dataclass(frozen=True)
class Sense:
    part: str
    definition: str
    count: int
    offensive: bool


@dataclass(frozen=True)
class Synset:
    names: list[str]
    definition: str
    examples: list[str]
    broader: list[str]
    """This has the first name of each synset that this one is a kind of, or is like."""
    opposites: dict[str, list[str]]
    part: str
    topic: int
    """This is the number of WordNet's lexicographer file, such as 18 for people."""


class WordNet:
    """Holds the lower-case senses of each word, in WordNet's order."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        counts: dict[tuple[str, str, int], int] = {}
        for line in _lines(folder / "cntlist.rev"):
            key, position, count = line.split()
            word, code = key.split("%")
            counts[word, _PART_OF_SENSE_KEY[code[0]], int(position)] = int(count)

        self._senses: dict[str, list[Sense]] = defaultdict(list)
        self.irregular: dict[str, dict[str, list[str]]] = {}
        for part in PARTS:
            synsets = {line[:8]: line for line in _lines(folder / f"data.{part}")}
            for line in _lines(folder / f"index.{part}"):
                word, _, total, *fields = line.split()
                if not word.isalpha():
                    continue
                for number, offset in enumerate(fields[-int(total) :], 1):
                    if word in _names(synsets[offset]):
                        uses = counts.get((word, part, number), 0)
                        self._senses[word].append(_sense(part, synsets[offset], uses))
            rows = map(str.split, _lines(folder / f"{part}.exc"))
            self.irregular[part] = {form: stems for form, *stems in rows}

    def senses(self, word: str, part: str | None = None) -> list[Sense]:
        return [sense for sense in self._senses.get(word, ()) if part in (None, sense.part)]

    def count(self, word: str, part: str | None = None) -> int:
        """Return how often the word was met in WordNet's tagged texts."""
        return sum(sense.count for sense in self.senses(word, part))

    def synsets_by_name(self) -> dict[str, list[tuple[int, Synset]]]:
        """Return the synsets of each word, phrase or name, with their places in its senses."""
        found = defaultdict(list)
        for part in PARTS:
            lines = {line[:8]: line for line in _lines(self._folder / f"data.{part}")}
            for line in _lines(self._folder / f"index.{part}"):
                name, _, total, *fields = line.split()
                for place, offset in enumerate(fields[-int(total) :]):
                    if not _sense(part, lines[offset], 0).offensive:
                        found[name.replace("_", " ")].append((place, _synset(part, offset, lines)))
        return found

    def offensive_names(self) -> set[str]:
        """Return, in lower case, the capitalised nouns that have no sense but offensive ones."""
        kinds: dict[bool, set[str]] = {True: set(), False: set()}
        for line in _lines(self._folder / "data.noun"):
            names = {name.lower() for name in _names(line) if name.istitle()}
            kinds[_sense("noun", line, 0).offensive] |= names
        return kinds[True] - kinds[False]


def _synset(part: str, place: str, lines: dict[str, str]) -> Synset:
    line = lines[place]
    head, gloss = line.split("|", 1)
    names, broader, opposites = _names(line), [], defaultdict(list)
    for mark, offset, mine, theirs in re.findall(r" (@i?|&|!) (\d{8}) \w (\w\w)(\w\w)", head):
        others = _names(lines[offset])
        if mark == "!":
            opposites[names[int(mine, 16) - 1]].append(others[int(theirs, 16) - 1])
        else:
            broader.append(others[0])
    spaced = ([name.replace("_", " ") for name in each] for each in (names, broader[:2]))
    definition = gloss.split('"')[0].strip(" ;:,")
    examples, topic = re.findall('"(.*?)"', gloss), int(head.split()[1])
    return Synset(next(spaced), definition, examples, next(spaced), opposites, part, topic)


def _lines(path: Path) -> list[str]:
    # The licence at the top of each file is indented.
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def _names(line: str) -> list[str]:
    """Return the words that share a sense, with their capitals."""
    fields = line.split()
    return [name.split("(")[0] for name in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def _sense(part: str, line: str, count: int) -> Sense:
    head, gloss = line.split("|", 1)
    fields = head.split()
    domains = {fields[at + 1] for at, field in enumerate(fields) if field == ";u"}
    return Sense(
        part,
        definition=gloss.split('"')[0].strip(" ;:,"),
        count=count,
        offensive=not domains.isdisjoint(_OFFENSIVE_DOMAINS),
    )
