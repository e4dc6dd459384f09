"""Turn entries into the list's words, and account for each entry that does not become one."""

import re
from itertools import compress
from operator import ne

import numpy as np
from numpy.typing import NDArray

from ...limits import MAX_FILE_WORDS, MAX_LETTERS
from ..letters import fold, is_word, plain, to_tiles
from .cells import SAMPLE, all_letters, letter_case, unmarked
from .reading import Reading, Reason, Stage, WordFile

Mask = NDArray[np.bool_]

_FAULTS = (
    (re.compile(r"\s"), Reason.PHRASE),
    (re.compile(r"\d"), Reason.DIGIT),
    (re.compile(r"['’‘`´]"), Reason.APOSTROPHE),
    (re.compile(r"[-‐‑–]"), Reason.HYPHEN),
)
# A fifth of an English spelling list is names; a third of a German one is nouns.
_TOO_MANY_FOR_NAMES = 0.25


def collect_words(entries: list[str], reading: Reading, plain_letters: bool) -> WordFile:
    if len(entries) > MAX_FILE_WORDS and len(entries) - entries.count("") > MAX_FILE_WORDS:
        raise reading.too_many_words()
    collector = _Collector(reading, plain_letters)
    for batch in reading.batches(entries, Stage.WORDS):
        collector.add(batch)
    if not collector.words:
        skipped = "; ".join(map(str, reading.skipped()))
        raise reading.refusal("has no words in it." + (f" Skipped {skipped}" if skipped else ""))
    if collector.marked:
        reading.ignored("the mark after some words", collector.marked)

    kept, names = _first_of_each(collector, reading)
    share_of_names = np.count_nonzero(names) / np.count_nonzero(kept)
    # In a list that is mostly in capitals, a capital says nothing about names.
    has_names = bool(0 < share_of_names <= 2 / 3)
    if reading.no_names and has_names:
        places = np.flatnonzero(names).tolist()
        for place in reading.each(places, Stage.NAMES):
            reading.skip(Reason.NAME, collector.written[place])
        kept &= ~names
        if share_of_names > _TOO_MANY_FOR_NAMES and len(places) > 100:
            reading.notices.append(
                "Over a quarter of the list was left out as names. "
                "In a language such as German, that takes the nouns too."
            )
    elif reading.no_names and share_of_names:
        reading.notices.append(
            "No names were left out: most of the list has capitals, so they cannot be told apart."
        )
    if has_names and not reading.no_names:
        reading.kept(
            compress(collector.written, names.tobytes()),
            int(np.count_nonzero(names)),
            "with a capital",
            "To drop headings or names, choose “Leave out names” (--no-names), "
            "or put # in front of each.",
        )
    elif share_of_names and not has_names and len(kept) < SAMPLE:
        _note_odd_case(collector.written, reading)
    words = tuple(collector.words if kept.all() else compress(collector.words, kept.tobytes()))
    reading.budget.progress(1.0)
    return WordFile(
        words, reading.skipped(), tuple(reading.notices), has_names, collector.has_accents
    )


def _note_odd_case(written: list[str], reading: Reading) -> None:
    """Where most words have capitals, a heading may still stand out, as MONDAY does above Cat."""
    cases = {word: letter_case(word) for word in written if len(word) > 1}
    usual = max(("upper", "capitalised"), key=list(cases.values()).count)
    if odd := [word for word, case in cases.items() if case != usual]:
        reading.kept(odd, len(odd), "in another letter case", "Put # in front of any heading.")


def _first_of_each(collector: "_Collector", reading: Reading) -> tuple[Mask, Mask]:
    """Masks of each word's first appearance, and of those words that always have a capital.

    Sorting hashes finds the few words that may be repeats. A set of millions of words would be
    slower, and would hold up other threads each time it grew.
    """
    hashes, names = np.concatenate(collector.hashes), np.concatenate(collector.capitals)
    kept = np.ones(len(hashes), bool)
    ordered = np.sort(hashes)
    if (ordered[1:] != ordered[:-1]).all():
        return kept, names
    order = np.argsort(hashes)
    twins = np.flatnonzero(ordered[1:] == ordered[:-1])
    suspects = np.zeros(len(hashes), bool)
    suspects[order[twins]] = suspects[order[twins + 1]] = True
    firsts: dict[str, int] = {}
    for place in reading.each(np.flatnonzero(suspects).tolist(), Stage.REPEATS):
        first = firsts.setdefault(collector.words[place], place)
        if first != place:
            reading.skip(Reason.REPEAT, collector.written[place])
            kept[place] = False
            if not names[place]:
                names[first] = False
    return kept, names & kept


def _has_accents(text: str) -> bool:
    """Tries each distinct letter once, which is far quicker than making the whole text plain."""
    if text.isascii():
        return False
    codes = np.flatnonzero(np.bincount(np.frombuffer(text.encode("utf-32-le"), "<i4")))
    alphabet = " ".join(map(chr, codes.tolist()))
    return plain(alphabet) != alphabet


class _Collector:
    """Works a batch at a time, so that a clean batch costs no Python step for each word."""

    def __init__(self, reading: Reading, plain_letters: bool) -> None:
        self.words: list[str] = []
        self.written: list[str] = []
        self.hashes: list[NDArray[np.int64]] = []
        self.capitals: list[Mask] = []
        self.has_accents = False
        self.marked = ""
        self._reading = reading
        self._plain_letters = plain_letters

    def add(self, batch: list[str]) -> None:
        if not all(batch):
            batch = list(filter(None, batch))
        if not all_letters(batch) or max(map(len, batch)) > MAX_LETTERS:
            batch = [
                entry if entry.isalpha() and len(entry) <= MAX_LETTERS else self._word(entry)
                for entry in batch
            ]
            batch = list(filter(None, batch))
        if not batch:
            return
        written = "\n".join(batch)
        folded = fold(written)
        self.has_accents = self.has_accents or _has_accents(folded)
        if self._plain_letters and self.has_accents:
            folded = plain(folded)
        if folded == written:
            words, capitals = batch, np.zeros(len(batch), bool)
        else:
            words = folded.split("\n")
            lowered = words if written.isascii() else written.lower().split("\n")
            capitals = np.fromiter(map(ne, batch, lowered), bool, len(batch))
        self.words += words
        self.written += batch
        self.hashes.append(np.fromiter(map(hash, words), np.int64, len(words)))
        self.capitals.append(capitals)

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
        if len(word) > MAX_LETTERS and len(to_tiles(fold(word))) > MAX_LETTERS:
            self._reading.skip(Reason.TOO_LONG, entry)
            return ""
        return word
