"""This module turns entries into words, and counts each entry that does not become one."""

import re
from itertools import compress
from operator import ne

import numpy as np
from numpy.typing import NDArray

from ...limits import MAX_LETTERS
from ..letters import fold, is_word, plain, to_tiles
from ..phrases import counted
from .cells import SAMPLE, all_letters, letter_case, unmarked
from .reading import Reading, Reason, Stage, WordFile, excerpt, quoted

Mask = NDArray[np.bool_]

_FAULTS = (
    (re.compile(r"\s"), Reason.PHRASE),
    (re.compile(r"\d"), Reason.DIGIT),
    (re.compile(r"['’‘`´]"), Reason.APOSTROPHE),
    (re.compile(r"[-‐‑–]"), Reason.HYPHEN),
)


def collect_words(entries: list[str], reading: Reading, no_names: bool, to_plain: bool) -> WordFile:
    """Fold the entries to lower case, and drop repeats, non-words and, if asked, names."""
    reading.check_count(len(entries))
    words: list[str] = []
    written: list[str] = []
    hashes, capitals, has_accents = [], [], False
    # A clean batch is handled whole, with no Python step for each word.
    for batch in reading.batches(entries, Stage.WORDS):
        if not (all(batch) and all_letters(batch)) or max(map(len, batch)) > MAX_LETTERS:
            batch = [word for entry in batch if entry and (word := _word(entry, reading))]
        folded = fold(text := "\n".join(batch))
        if not (folded.isascii() or has_accents):
            has_accents = any(plain(letter) != letter for letter in set(folded))
        folded = plain(folded) if to_plain else folded
        spelt = batch if folded == text else folded.split("\n")
        lowered = spelt if text.isascii() else text.lower().split("\n")
        capitals.append(
            np.zeros(len(batch), bool)
            if lowered is batch
            else np.fromiter(map(ne, batch, lowered), bool)
        )
        hashes.append(np.fromiter(map(hash, spelt), np.int64, len(spelt)))
        words += spelt
        written += batch
    if not words:
        skipped = "; ".join(map(str, reading.skipped()))
        raise reading.refusal("has no words in it." + (f" Skipped {skipped}" if skipped else ""))
    kept, names = _first_of_each(np.concatenate(hashes), np.concatenate(capitals))
    for place in reading.each(np.flatnonzero(~kept).tolist(), Stage.REPEATS):
        reading.skip(Reason.REPEAT, written[place])

    share = np.count_nonzero(names) / np.count_nonzero(kept)
    # In a list that is mostly in capitals, a capital says nothing about names.
    has_names, odd = bool(0 < share <= 2 / 3), list(compress(written, names.tobytes()))
    if no_names and has_names:
        for name in reading.each(odd, Stage.NAMES):
            reading.skip(Reason.NAME, name)
        kept &= ~names
        # A fifth of an English spelling list is names; a third of a German one is nouns.
        if share > 0.25 and len(odd) > 100:
            reading.note("Over a quarter went as names. In German, that takes the nouns too.")
    elif no_names and share:
        reading.note("No names were left out: most of the list has capitals.")
    if share and not has_names and len(kept) < SAMPLE:
        # A heading may still stand out, as MONDAY does above Cat.
        usual = max(("upper", "capitalised"), key=list(map(letter_case, written)).count)
        if odd := [word for word in written if len(word) > 1 and letter_case(word) != usual]:
            reading.note(f"{_kept(odd, 'in another letter case')} Put # in front of any heading.")
    reading.budget.progress(1.0)
    return WordFile(
        tuple(words if kept.all() else compress(words, kept.tobytes())),
        reading.skipped(),
        tuple(reading.notices.values()),
        has_names,
        has_accents,
        tuple(reading.choices),
        _kept(odd, "with a capital") if has_names and not no_names else "",
    )


def _word(entry: str, reading: Reading) -> str:
    """Return the word in this entry. If there is none, count it as skipped and return ""."""
    if entry.isalpha() and len(entry) <= MAX_LETTERS:
        return entry
    if not is_word(word := unmarked(entry)):
        faults = (reason for pattern, reason in _FAULTS if pattern.search(entry))
        reading.skip(next(faults, Reason.SYMBOL), entry)
        return ""
    if word != entry:
        reading.note("Ignored the mark after some words", entry)
    if len(word) > MAX_LETTERS and len(to_tiles(fold(word))) > MAX_LETTERS:
        reading.skip(Reason.TOO_LONG, entry)
        return ""
    return word


def _first_of_each(hashes: NDArray[np.int64], capitals: Mask) -> tuple[Mask, Mask]:
    """Mark each word's first appearance, and which of those words always have a capital."""
    # A set of millions of words would hold up other threads each time it grew.
    if np.diff(np.sort(hashes)).all():
        return np.ones(len(hashes), bool), capitals
    _, firsts, groups = np.unique(hashes, return_index=True, return_inverse=True)
    kept = firsts[groups] == np.arange(len(hashes))
    return kept, kept & (np.bincount(groups, ~capitals) == 0)[groups]


def _kept(words: list[str], what: str) -> str:
    examples = quoted(list(map(excerpt, words[:3])), len(words))
    return f"Kept {counted(len(words), 'word')} {what} ({examples})."
