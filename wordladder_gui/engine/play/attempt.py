"""One person's work on one puzzle."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..clues.clueing import Clueing
from ..ladder.pattern import BLANK, Pattern, fits
from ..ladder.puzzle import Ladder, Puzzle
from ..limits import BadInput
from ..words.lexicon import Lexicon
from ..words.phrases import sentence


class Status(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    SHOWN = "shown"


class HintKind(StrEnum):
    CLUE = "clue"
    STEP = "step"
    MEANING = "meaning"
    LETTER = "letter"
    WORD = "word"
    FINISHERS = "finishers"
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
    clue: str = ""


class Cursor(NamedTuple):
    row: int = 1
    place: int = 0


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    guesses: tuple[Pattern, ...]
    """The solver's own letters, for each row on the board, ends included."""
    hints: tuple[Hint, ...] = ()
    status: Status = Status.OPEN
    keeps_shorter: bool | None = None
    """Whether to keep a true ladder that is too short, or not the setter's, until it changes."""
    placed: tuple[int | None, ...] = ()
    """For each jumbled clue, the row that the solver has put it on; or nothing for any."""
    par: int | None = field(default=None, compare=False)
    """As it was when a ladder of any length was won."""
    seconds: float = field(default=0, compare=False)
    cursor: Cursor = field(default=Cursor(), compare=False)
    is_mid_word: bool = field(default=False, compare=False)
    """Whether the cursor's row is still being typed, though it may look like a whole word."""
    came_from: Cursor | None = field(default=None, compare=False)
    """The letter just typed, if it ended a row and carried the cursor to another."""
    last_typed: "tuple[Attempt, str] | None" = field(default=None, compare=False, repr=False)
    """The board before the letter just typed, and that letter: the next key may add to it."""

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "Attempt":
        if puzzle.rungs is not None:
            return cls(puzzle, (BLANK,) * len(puzzle.rows))
        # Until a search has found the fewest, a step for each letter that differs.
        steps = sum(a != b for a, b in zip(puzzle.first, puzzle.last, strict=False))
        return cls(puzzle, (BLANK,) * max(steps + 1, 3))

    @property
    def has_any_length(self) -> bool:
        return self.puzzle.rungs is None

    @cached_property
    def grid(self) -> Puzzle:
        """The puzzle, with as many rungs as the board has now."""
        return self.puzzle.with_steps(len(self.guesses) - 1) if self.has_any_length else self.puzzle

    @property
    def givens(self) -> tuple[Pattern, ...]:
        return self.grid.rows

    @cached_property
    def rows(self) -> tuple[Pattern, ...]:
        """Each row's given letters with the guesses among them."""
        return tuple(map(Pattern.filled_with, self.givens, self.guesses))

    @property
    def span(self) -> range:
        """The rows that the cursor may stand on: the rungs, and any end that is not given."""
        return range(bool(self.givens[0].word), len(self.guesses) - bool(self.givens[-1].word))

    @property
    def as_grid(self) -> Puzzle:
        """The board, with the guesses as if they were given, and no clues."""
        start, *rungs, end = map(str, self.rows)
        return Puzzle(start, end, tuple(rungs), self.puzzle.rules)

    @property
    def clueing(self) -> Clueing:
        return self.grid.clueing.placing(self.placed)

    def word_beside(self, row: int) -> str:
        """The whole word above the row, or else below it, if there is one."""
        near = (*self.rows[max(row - 1, 0) : row], *self.rows[row + 1 : row + 2])
        return next((each.word for each in near if each.word), "")

    def name_of(self, row: int) -> str:
        ends = {0: "the first word", len(self.guesses) - 1: "the last word"}
        return ends.get(row, f"word {row}")

    @property
    def words(self) -> Ladder:
        """The whole words on the board, from end to end."""
        return tuple(row.word for row in self.rows if row.word)

    @property
    def guessed_rows(self) -> list[int]:
        """The rows that the solver has made whole words of."""
        return [row for row in self.span if self.rows[row].word and not self.givens[row].word]

    @property
    def setters_answer(self) -> Ladder:
        """Where clues make it the only right one. With no word given, it may be either way up."""
        puzzle = self.puzzle
        ways = [puzzle.answer_tiles if any(puzzle.clues) else ()]
        if puzzle.jumbled and fits(puzzle.rows, ways[0][::-1]):
            ways.append(ways[0][::-1])
        return max(
            ways,
            key=lambda way: sum(
                row.word == word for row, word in zip(self.rows, way, strict=False)
            ),
        )

    @property
    def strays(self) -> list[int]:
        """The rows whose words are not the setter's."""
        answer = self.setters_answer
        return [row for row in self.guessed_rows if answer and self.rows[row].word != answer[row]]

    @property
    def has_guesses(self) -> bool:
        return self.rows != self.givens

    @property
    def has_work(self) -> bool:
        return self.has_guesses or bool(self.hints or self.placed) or self.status is not Status.OPEN

    def with_rows(self, rows: Iterable[Pattern]) -> "Attempt":
        if (rows := tuple(rows)) == self.rows:
            return self
        guesses = tuple(map(Pattern.without, rows, self.givens))
        status = Status.SHOWN if self.status is Status.SHOWN else Status.OPEN
        return replace(self, guesses=guesses, status=status, keeps_shorter=None, last_typed=None)

    def with_row(self, row: int, entry: Pattern) -> "Attempt":
        return self.with_rows((*self.rows[:row], entry, *self.rows[row + 1 :]))

    def with_clue_at(self, clue: int, row: int | None) -> "Attempt":
        """A jumbled clue put on a row, or back in the list. Any that was there goes back."""
        clueing = self.puzzle.clueing
        if row is not None and row not in clueing.loose_rows:
            raise BadInput(sentence(f"none of these clues belongs to {self.name_of(row)}"))
        placed = [None if old == row else old for old in self.placed or [None] * len(clueing.loose)]
        placed[clue] = row
        return replace(self, placed=() if set(placed) == {None} else tuple(placed))

    def unless_won(self, changed: "Attempt") -> "Attempt":
        """`changed`, or BadInput: a stray key must not cost a win."""
        if self.status is Status.SOLVED and not self.is_mid_word and changed.rows != self.rows:
            raise BadInput("This one is solved. Choose Play again to start afresh.")
        return changed

    def without(self, rows: Collection[int]) -> "Attempt":
        """With the guesses on these rows rubbed out."""
        pairs = enumerate(zip(self.givens, self.rows, strict=True))
        return self.with_rows(given if i in rows else entry for i, (given, entry) in pairs)

    def afresh(self) -> "Attempt":
        return Attempt.begin(self.puzzle)

    def shown(self) -> "Attempt":
        """Looking at the answers gives a puzzle away, unless it is solved already."""
        return self if self.status is Status.SOLVED else replace(self, status=Status.SHOWN)

    def rewound_to(self, earlier: "Attempt") -> "Attempt":
        """Undo takes back letters, but not time, hints or a look at the answer."""
        if replace(earlier, hints=self.hints, status=self.status) == self:
            return self
        status = Status.SHOWN if self.status is Status.SHOWN else earlier.status
        return replace(earlier, hints=self.hints, seconds=self.seconds, status=status)

    def spelt_for(self, lexicon: Lexicon) -> "Attempt":
        """With its words as the list writes them."""
        if all(row.letters.isascii() for row in self.rows):
            return self
        spelt = [replace(e, letters=lexicon.spell(e.letters)) for e in self.rows]
        respelt = replace(self, puzzle=self.puzzle.spelt_for(lexicon))
        return replace(respelt, guesses=tuple(map(Pattern.without, spelt, respelt.givens)))
