"""Finds a list's most choppable words, for its records and for Surprise me."""

import heapq
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from weakref import WeakKeyDictionary

from ..budget import Budget
from ..words.familiarity import RAREST_EVERYDAY_GRADE
from ..words.letters import removals
from ..words.lexicon import Lexicon
from .tree import chop_tree, endings, spending

_RECORDS = 15
_SURPRISES = 120


@dataclass(frozen=True)
class ChopRecord:
    word: str
    chains: int


@dataclass(frozen=True)
class ChopRecords:
    longest: tuple[ChopRecord, ...]
    most_chains: tuple[ChopRecord, ...]
    surprises: tuple[str, ...]
    """These words have rich trees, and are everyday and uninflected if the list has any such."""


_remembered: WeakKeyDictionary[Lexicon, dict[bool, ChopRecords]] = WeakKeyDictionary()


def chop_records(
    lexicon: Lexicon, budget: Budget | None = None, any_letter: bool = False
) -> ChopRecords:
    """Return the list's records. The chains are counted once a list, reporting to `budget`."""
    known = _remembered.setdefault(lexicon, {})
    if any_letter not in known:
        known[any_letter] = _survey(lexicon, (budget or Budget()).for_work_that_ends(), any_letter)
    return known[any_letter]


def surprise(
    lexicon: Lexicon, budget: Budget, *, any_letter: bool = False, other_than: str = ""
) -> str | None:
    """Return a word with a rich tree, or None if no word of the list has a chain."""
    words = list(chop_records(lexicon, budget, any_letter).surprises)
    random.shuffle(words)
    words.sort(key=lambda word: word == other_than)
    for word in words:
        (best,) = chop_tree(lexicon, word, any_letter=any_letter, budget=budget).best(1)
        if not (lexicon.is_bundled and any(lexicon.facts(each)["double"] for each in best)):
            return word
    return None


def _counts(lexicon: Lexicon, budget: Budget, any_letter: bool) -> Iterator[dict[str, int]]:
    """Yield, for each length from two up, the words that have chains and how many."""
    letters = set("".join(lexicon.table(2).words)) if any_letter else endings(lexicon)
    shorter = dict.fromkeys(letters, 1)
    done, length = 0, 2
    while shorter:
        budget.progress(done / max(len(lexicon), 1))
        words, counts = lexicon.table(length).words, {}
        for word in spending(words, budget):
            if onward := shorter.keys() & removals(word):
                counts[word] = sum(map(shorter.__getitem__, onward))
        if counts:
            yield counts
        shorter, done, length = counts, done + len(words), length + 1


def _survey(lexicon: Lexicon, budget: Budget, any_letter: bool) -> ChopRecords:
    chains: dict[str, int] = {}
    plain: list[str] = []
    for counts in _counts(lexicon, budget, any_letter):
        table = lexicon.table(len(next(iter(counts))))
        facts = table.facts[[table.index[word] for word in counts]]
        unwanted = facts["double"] & lexicon.is_bundled
        dull = (facts["grade"] > RAREST_EVERYDAY_GRADE) | facts["s_form"] | facts["inflected"]
        chains.update(compress(counts.items(), (~unwanted).tolist()))
        plain += compress(counts, (~unwanted & ~dull).tolist())
    longest = heapq.nsmallest(_RECORDS, chains, key=lambda w: (-len(w), -chains[w], w))
    richest = heapq.nsmallest(_RECORDS, chains, key=lambda w: (-chains[w], -len(w), w))
    return ChopRecords(
        tuple(ChopRecord(word, chains[word]) for word in longest),
        tuple(ChopRecord(word, chains[word]) for word in richest),
        tuple(heapq.nlargest(_SURPRISES, plain or chains, key=lambda w: chains[w] * len(w))),
    )
