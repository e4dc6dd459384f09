"""Holds what the plain searches share: a set of words, and a way to watch them step by step."""

import math
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from ..budget import Budget, Outcome, OutOfBudget
from ..graph.steps import CHANGE_ONLY
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.rules import Vocabulary
from ..ladder.search.usable_words import source_of_words
from ..ladder.solve import UNDECIDED, unlisted_ends
from ..limits import BadInput
from ..words.familiarity import RAREST_EVERYDAY_GRADE
from ..words.lexicon import Lexicon
from ..words.phrases import joined
from ..words.spelling import unlisted_note

_MOST_NEIGHBOURS_TO_REMEMBER = 100_000
_SWAPS_PER_UNIT_OF_WORK = 200


def beyond_plain_search(puzzle: Puzzle) -> list[str]:
    """Return the parts of the puzzle that a plain search cannot follow, as phrases."""
    parts = {
        "given letters": puzzle.has_letters,
        "clues": bool(puzzle.clueing or puzzle.clues),
        "fixed length": puzzle.rungs is not None,
        "words to go via": bool(puzzle.rules.via),
        "other kinds of step": puzzle.rules.moves != CHANGE_ONLY,
    }
    return [part for part, is_present in parts.items() if is_present]


class WordSet:
    """Keeps the words that one puzzle may use in a set, so that each look-up is instant."""

    def __init__(self, lexicon: Lexicon, puzzle: Puzzle) -> None:
        if parts := beyond_plain_search(puzzle):
            raise BadInput(
                "The plain search changes one letter at a time and takes the first ladder it "
                f"finds, so it cannot follow this puzzle’s {joined(parts)}.",
                "method",
            )
        puzzle = puzzle.spelt_for(lexicon)
        self.start, self.target, rules = puzzle.first, puzzle.last, puzzle.rules
        table = source_of_words(lexicon, rules.vocabulary).table(len(self.start))
        unwanted = table.facts["s_form"] & rules.no_s_forms
        unwanted |= len(self.start) < rules.min_length
        if rules.vocabulary is Vocabulary.EVERYDAY:
            unwanted |= table.facts["grade"] > RAREST_EVERYDAY_GRADE
        banned = {table.words[i] for i in np.flatnonzero(unwanted).tolist()}
        banned.update(word for word in rules.avoid_tiles if word in table.index)
        ends = {self.start, self.target}
        self.banned = banned - ends
        self.allowed = set(table.words) - banned | ends
        self.alphabet = sorted(set("".join((*table.words, *ends))))
        self.swaps_per_word = len(self.start) * (len(self.alphabet) - 1)
        self.notes = [unlisted_note(*pair) for pair in unlisted_ends(lexicon, puzzle)]
        self._hidden = table.hidden
        self._known: dict[str, list[str]] = {}
        self._known_size = 0

    def swaps(self, word: str) -> Iterator[str]:
        """Yield each letter swapped for every other: left to right, and then alphabetically."""
        for place, old in enumerate(word):
            before, after = word[:place], word[place + 1 :]
            for letter in self.alphabet:
                if letter != old:
                    yield before + letter + after

    def may_show(self, swap: str) -> bool:
        """Return False if the swap spells a word left out of the list, since it may be rude."""
        if swap in self.allowed or swap in self.banned:
            return True
        return swap not in self._hidden and not Lexicon.bundled("large").has(swap)

    def neighbours(self, word: str) -> list[str]:
        """Return the swaps that are real words. Caching them saves time and changes no step."""
        if word not in self._known:
            if self._known_size > _MOST_NEIGHBOURS_TO_REMEMBER:
                self._known, self._known_size = {}, 0
            self._known[word] = [swap for swap in self.swaps(word) if swap in self.allowed]
            self._known_size += 1 + len(self._known[word])
        return self._known[word]


@dataclass(frozen=True, kw_only=True)
class Event:
    """Holds a search's whole state at one moment, so that earlier events can be thrown away.

    A word is `tried` when its letters are swapped. Only the last event has an `outcome`.
    """

    tried: int
    ladder: Ladder = ()
    outcome: Outcome | None = None
    reason: str | None = None


AnEvent = TypeVar("AnEvent", bound=Event)


class StepwiseSearch(ABC, Generic[AnEvent]):
    """The search stops wherever it is asked to, and carries on later. Use one thread at a time."""

    def __init__(self, words: WordSet) -> None:
        self.words = words
        self.tried = 0
        self._work_per_word = 1 + words.swaps_per_word // _SWAPS_PER_UNIT_OF_WORK
        self._budget = Budget()
        self._events_to_go: float = 0
        self._running = self._search()
        self._last: AnEvent | None = None

    def advance(self, count: float, budget: Budget) -> AnEvent:
        """Return the event `count` further on, or the last. Those between are never built."""
        if self._last is None:
            self._events_to_go, self._budget = count, budget
            try:
                return next(self._running)
            except StopIteration as finished:
                self._last = finished.value
            except OutOfBudget:
                self._last = self._ending(Outcome.UNDECIDED, UNDECIDED)
        return self._last

    def finish(self, budget: Budget) -> AnEvent:
        return self.advance(math.inf, budget)

    def _try(self, word: str) -> list[str]:
        self._budget.spend(self._work_per_word)
        self.tried += 1
        return self.words.neighbours(word)

    def _is_watched(self) -> bool:
        """Count one event, and return whether it is the one that the caller is waiting for."""
        self._events_to_go -= 1
        return self._events_to_go <= 0

    @abstractmethod
    def _search(self) -> Generator[AnEvent, None, AnEvent]:
        """Yield the events that are watched, and return the last."""

    @abstractmethod
    def _ending(self, outcome: Outcome, reason: str | None = None) -> AnEvent: ...
