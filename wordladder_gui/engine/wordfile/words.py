"""Turn entries into the list's words, and account for each entry that does not become one."""

import re
from itertools import islice

from ..letters import fold, is_word, plain
from ..limits import MAX_FILE_WORDS, MAX_LETTERS
from .cells import unmarked
from .reading import Reading, Reason, Stage, WordFile

_FAULTS = (
    (re.compile(r"\s"), Reason.PHRASE),
    (re.compile(r"\d"), Reason.DIGIT),
    (re.compile(r"['’‘`´]"), Reason.APOSTROPHE),
    (re.compile(r"[-‐‑–]"), Reason.HYPHEN),
)
# A fifth of an English spelling list is names; a third of a German one is nouns.
_TOO_MANY_FOR_NAMES = 0.25


def collect_words(
    entries: list[str], reading: Reading, no_names: bool, plain_letters: bool
) -> WordFile:
    if len(entries) > MAX_FILE_WORDS and len(entries) - entries.count("") > MAX_FILE_WORDS:
        raise reading.too_many_words()
    collector = _Collector(reading, plain_letters)
    for batch in reading.batches(entries, Stage.WORDS):
        collector.add(batch)
    words, names = collector.words, collector.names
    if not words:
        skipped = "; ".join(map(str, reading.skipped()))
        raise reading.refusal("has no words in it." + (f" Skipped {skipped}" if skipped else ""))
    if collector.marked:
        reading.ignored("the mark after some words", collector.marked)

    # In a list that is mostly in capitals, a capital says nothing about names.
    has_names = 0 < len(names) <= len(words) * 2 / 3
    if no_names and has_names:
        _leave_out(names, words, reading)
    elif no_names and names:
        reading.notices.append(
            "No names were left out: most of the list has capitals, so they cannot be told apart."
        )
    reading.budget.progress(1.0)
    return WordFile(
        tuple(words), reading.skipped(), tuple(reading.notices), has_names, collector.has_accents
    )


def _leave_out(names: dict[str, str], words: dict[str, None], reading: Reading) -> None:
    if len(names) > max(len(words) * _TOO_MANY_FOR_NAMES, 100):
        reading.notices.append(
            "Over a quarter of the list was left out as names. "
            "In a language such as German, that takes the nouns too."
        )
    for name in reading.each(list(names), Stage.NAMES):
        reading.skip(Reason.NAME, names[name])
        del words[name]


class _Collector:
    """Works a batch at a time, so that a clean batch costs no Python step for each word."""

    def __init__(self, reading: Reading, plain_letters: bool) -> None:
        self.words: dict[str, None] = {}
        # The words so far seen only with a capital, and how each was written.
        self.names: dict[str, str] = {}
        self.has_accents = False
        self.marked = ""
        self._reading = reading
        self._plain_letters = plain_letters

    def add(self, batch: list[str]) -> None:
        if "" in batch:
            batch = list(filter(None, batch))
        if not "".join(batch).isalpha() or max(map(len, batch)) > MAX_LETTERS:
            batch = [word for entry in batch if (word := self._word(entry))]
        if not batch:
            return
        written = "\n".join(batch)
        folded = fold(written)
        if self._plain_letters or not self.has_accents:
            bare = plain(folded)
            self.has_accents |= bare != folded
            folded = bare if self._plain_letters else folded
        words = batch if folded == written else folded.split("\n")

        before = len(self.words)
        if self.names or written.lower() != written:
            self._note_names(batch, words)
        self.words.update(dict.fromkeys(words))
        if (added := len(self.words) - before) < len(words):
            new = set(islice(reversed(self.words), added))
            for entry, word in zip(batch, words, strict=True):
                if word in new:
                    new.remove(word)
                else:
                    self._reading.skip(Reason.REPEAT, entry)

    def _note_names(self, batch: list[str], words: list[str]) -> None:
        small = []
        for entry, word in zip(batch, words, strict=True):
            if entry.lower() == entry:
                small.append(word)
            elif word not in self.words:
                self.names.setdefault(word, entry)
        for word in self.names.keys() & small:
            del self.names[word]

    def _word(self, entry: str) -> str:
        """The entry if it is a word, or "" once it has been counted as skipped."""
        word = entry
        if not is_word(entry):
            word = unmarked(entry)
            if word == entry:
                faults = (reason for pattern, reason in _FAULTS if pattern.search(entry))
                self._reading.skip(next(faults, Reason.SYMBOL), entry)
                return ""
            self.marked = self.marked or entry
        if len(word) > MAX_LETTERS and len(fold(word)) > MAX_LETTERS:
            self._reading.skip(Reason.TOO_LONG, entry)
            return ""
        return word
