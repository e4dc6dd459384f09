"""One person's work on one puzzle."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..ladder.pattern import BLANK, Pattern
from ..ladder.puzzle import Ladder, Puzzle
from ..words.letters import capitals, fold
from ..words.lexicon import Lexicon
from ..words.phrases import counted


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    SHOWN = "shown"


class HintKind(StrEnum):
    STEP = "step"
    MEANING = "meaning"
    LETTER = "letter"
    WORD = "word"
    TAKE_OUT = "take-out"
    TAKEN_OUT = "taken-out"


@dataclass(frozen=True)
class Hint:
    """It names words and not rungs, so it stays true when rungs come and go."""

    kind: HintKind
    word: str
    """The word hinted at, or the entry to take out."""
    source: str = ""
    """The word on the board that the hint starts from."""
    place: int = 0
    answer: Ladder = ()
    """The ladder that it leads to. Later hints stay with that for as long as they can."""


class Cursor(NamedTuple):
    rung: int = 0
    place: int = 0


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    guesses: tuple[Pattern, ...]
    """The solver's own letters, for each rung on the board."""
    hints: tuple[Hint, ...] = ()
    status: Status = Status.OPEN
    keeps_shorter: bool | None = None
    """The choice made about a ladder that is shorter than the grid, until the guesses change."""
    seconds: float = field(default=0, compare=False)
    cursor: Cursor = field(default=Cursor(), compare=False)
    is_mid_word: bool = field(default=False, compare=False)
    """Whether the cursor's rung is still being typed, though it may look like a whole word."""
    came_from: Cursor | None = field(default=None, compare=False)
    """The letter just typed, if it ended a rung and carried the cursor to another."""

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "Attempt":
        if puzzle.rungs is not None:
            return cls(puzzle, (BLANK,) * len(puzzle.rungs))
        # Until a search has found the fewest, a step for each letter that differs.
        steps = sum(a != b for a, b in zip(puzzle.start, puzzle.end, strict=False))
        return cls(puzzle, (BLANK,) * max(steps - 1, 1))

    @property
    def has_any_length(self) -> bool:
        return self.puzzle.rungs is None

    @cached_property
    def grid(self) -> Puzzle:
        """The puzzle, with as many rungs as the board has now."""
        return self.puzzle.with_steps(len(self.guesses) + 1) if self.has_any_length else self.puzzle

    @property
    def givens(self) -> tuple[Pattern, ...]:
        return self.grid.patterns

    @cached_property
    def entries(self) -> tuple[Pattern, ...]:
        """Each rung's given letters with the guesses among them."""
        return tuple(map(Pattern.filled_with, self.givens, self.guesses))

    @property
    def rows(self) -> tuple[Pattern, ...]:
        return Pattern(self.puzzle.start), *self.entries, Pattern(self.puzzle.end)

    @property
    def words(self) -> Ladder:
        """The whole words on the board, from end to end."""
        return tuple(row.word for row in self.rows if row.word)

    @property
    def guessed_rungs(self) -> list[int]:
        """The rungs that the solver has made whole words of."""
        pairs = enumerate(zip(self.givens, self.entries, strict=True))
        return [rung for rung, (given, entry) in pairs if entry.word and not given.word]

    @property
    def has_guesses(self) -> bool:
        return self.entries != self.givens

    @property
    def has_work(self) -> bool:
        return self.has_guesses or bool(self.hints) or self.status is not Status.OPEN

    def with_entries(self, entries: Iterable[Pattern]) -> "Attempt":
        if (entries := tuple(entries)) == self.entries:
            return self
        guesses = tuple(map(Pattern.without, entries, self.givens))
        status = Status.SHOWN if self.status is Status.SHOWN else Status.OPEN
        return replace(self, guesses=guesses, status=status, keeps_shorter=None)

    def with_entry(self, rung: int, entry: Pattern) -> "Attempt":
        return self.with_entries((*self.entries[:rung], entry, *self.entries[rung + 1 :]))

    def without(self, rungs: Collection[int]) -> "Attempt":
        """With the guesses on these rungs rubbed out."""
        pairs = enumerate(zip(self.givens, self.entries, strict=True))
        return self.with_entries(given if i in rungs else entry for i, (given, entry) in pairs)

    def shown(self) -> "Attempt":
        """Looking at the answers gives a puzzle away, unless it is solved already."""
        return self if self.status is Status.SOLVED else replace(self, status=Status.SHOWN)

    def rewound_to(self, earlier: "Attempt") -> "Attempt":
        """Undo takes back letters, but not time, hints or a look at the answer."""
        if earlier.guesses == self.guesses and earlier.keeps_shorter == self.keeps_shorter:
            return self
        status = Status.SHOWN if self.status is Status.SHOWN else earlier.status
        return replace(earlier, hints=self.hints, seconds=self.seconds, status=status)

    def spelt_for(self, lexicon: Lexicon) -> "Attempt":
        """With its words as the list writes them."""
        if all(row.letters.isascii() for row in self.rows):
            return self
        # Through capitals, so that a Greek word typed letter by letter gets its final sigma.
        spelt = [replace(e, letters=lexicon.spell(fold(capitals(e.letters)))) for e in self.entries]
        respelt = replace(self, puzzle=self.puzzle.spelt_for(lexicon))
        return replace(respelt, guesses=tuple(map(Pattern.without, spelt, respelt.givens)))


def progress(attempt: Attempt) -> str:
    """In a few words, for a list of puzzles."""
    if attempt.status is Status.SOLVED:
        return f"✓ Solved, {counted(len(attempt.hints), 'hint') if attempt.hints else 'no hints'}"
    if attempt.status is Status.SHOWN:
        return "Answer shown"
    if not attempt.has_guesses:
        return "Not begun"
    done, wanted = len(attempt.guessed_rungs), sum(not given.word for given in attempt.givens)
    return (
        f"{counted(done, 'word')} so far"
        if attempt.has_any_length
        else f"{done} of {counted(wanted, 'word')}"
    )
