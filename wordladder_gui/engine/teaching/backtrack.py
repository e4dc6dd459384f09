"""Runs plain recursive backtracking as a stream of events. Start reading at `_extend`."""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from ..budget import Outcome
from ..limits import MAX_STEPS, BadInput
from ..words.letters import capitals
from ..words.phrases import counted
from .stepwise import Event, StepwiseSearch, WordSet

USUAL_WORD_LIMIT = 10
# Each word is one level of recursion, so this also keeps well inside Python's stack.
HIGHEST_WORD_LIMIT = MAX_STEPS + 1
_SAMPLE = 40


class Fate(Enum):
    TARGET = auto()
    KEPT = auto()
    TOO_LONG = auto()
    LED_NOWHERE = auto()
    USED = auto()
    BANNED = auto()
    NOT_A_WORD = auto()


class Retreat(Enum):
    DEAD_END = auto()
    TOO_LONG = auto()
    ALL_TRIED = auto()


@dataclass(frozen=True)
class Candidates:
    """Says how many swaps met one fate, and holds a sample of them."""

    fate: Fate
    count: int
    words: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class BacktrackEvent(Event):
    """`candidates` are the swaps of `word`. After backing up, `removed` has left the ladder."""

    word: str = ""
    candidates: tuple[Candidates, ...] = ()
    removed: str | None = None
    retreat: Retreat | None = None


class Backtracking(StepwiseSearch[BacktrackEvent]):
    """Searches depth-first for a ladder of at most `max_words`, counting both ends."""

    def __init__(self, words: WordSet, max_words: int = USUAL_WORD_LIMIT) -> None:
        if not 1 <= max_words <= HIGHEST_WORD_LIMIT:
            raise BadInput(f"The word limit must be from 1 to {HIGHEST_WORD_LIMIT}.", "max_words")
        super().__init__(words)
        self.max_words = max_words
        self._ladder = [words.start]
        self._met_the_limit = max_words == 1

    def _extend(self) -> Generator[BacktrackEvent, None, bool]:
        """Grow the ladder to the target and return True, or leave it as it was."""
        ladder, target = self._ladder, self.words.target
        candidates = [word for word in self._try(ladder[-1]) if word not in ladder]
        if self._is_watched():
            yield self._event()

        if target in candidates:
            ladder.append(target)
            return True
        if not candidates:  # a dead end
            return False
        if not self._has_room(len(ladder)):
            self._met_the_limit = True
            return False

        for word in candidates:
            ladder.append(word)
            if (yield from self._extend()):
                return True
            ladder.pop()  # back up
            if self._is_watched():
                yield self._event(removed=word)
        return False

    def _has_room(self, words_so_far: int) -> bool:
        """Return whether one more word would still leave a place for the target."""
        return words_so_far + 2 <= self.max_words

    def _search(self) -> Generator[BacktrackEvent, None, BacktrackEvent]:
        start, target = self.words.start, self.words.target
        if start == target or (self.max_words > 1 and (yield from self._extend())):
            return self._ending(Outcome.FOUND)
        further = "A longer one has not been ruled out."
        if not self._met_the_limit:
            further = "Every way was a dead end, so a higher limit would not help."
        return self._ending(
            Outcome.NONE,
            f"No ladder of at most {counted(self.max_words, 'word')} joins {capitals(start)} to "
            f"{capitals(target)}. {further}",
        )

    def _ending(self, outcome: Outcome, reason: str | None = None) -> BacktrackEvent:
        found = outcome is Outcome.FOUND
        rungs = self._ladder[:-1] if found else self._ladder
        last_tried = None
        if outcome is Outcome.NONE and self._has_room(1):
            last_tried = next(reversed(self.words.neighbours(self.words.start)), None)
        return BacktrackEvent(
            tried=self.tried,
            ladder=tuple(self._ladder),
            word=rungs[-1] if self.tried else "",
            candidates=self._candidates(rungs, last_tried) if self.tried else (),
            outcome=outcome,
            reason=reason,
        )

    def _event(self, removed: str | None = None) -> BacktrackEvent:
        return BacktrackEvent(
            tried=self.tried,
            ladder=tuple(self._ladder),
            word=self._ladder[-1],
            candidates=self._candidates(self._ladder, removed),
            removed=removed,
            retreat=None if removed is None else self._retreat(removed),
        )

    def _candidates(self, ladder: list[str], removed: str | None) -> tuple[Candidates, ...]:
        words = self.words
        by_fate: dict[Fate, list[str]] = {fate: [] for fate in Fate}
        # Candidates are tried in order, so all up to the one just removed have had their turn.
        had_turn = removed is not None
        for swap in words.swaps(ladder[-1]):
            if swap not in words.allowed:
                fate = Fate.BANNED if swap in words.banned else Fate.NOT_A_WORD
            elif swap in ladder:
                fate = Fate.USED
            elif swap == words.target:
                fate = Fate.TARGET
            elif had_turn:
                fate = Fate.LED_NOWHERE
            else:
                fate = Fate.KEPT if self._has_room(len(ladder)) else Fate.TOO_LONG
            by_fate[fate].append(swap)
            had_turn = had_turn and swap != removed
        return tuple(
            Candidates(fate, len(swaps), tuple(islice(filter(words.may_show, swaps), _SAMPLE)))
            for fate, swaps in by_fate.items()
            if swaps
        )

    def _retreat(self, removed: str) -> Retreat:
        if all(word in self._ladder for word in self.words.neighbours(removed)):
            return Retreat.DEAD_END
        return Retreat.ALL_TRIED if self._has_room(len(self._ladder) + 1) else Retreat.TOO_LONG
