"""Holds a made puzzle with its answer, and the line that it is kept as in wordlists/data."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sized
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import starmap, zip_longest
from typing import TypeVar

from ...paths import shipped
from ..budget import Outcome
from ..games.chop.attempt import ChopPuzzle
from ..games.drop.puzzle import DropPuzzle
from ..graph.instructions import row_text
from ..graph.steps import CHANGE_ONLY, Moves
from ..ladder.pattern import UNKNOWN
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.rules import Rules
from ..words.letters import as_texts, as_tiles
from ..words.phrases import counted
from .difficulty import Difficulty, difficulty_of

Item = TypeVar("Item")
THE_ONLY_ANSWER = "The only answer."
ONE_IN_THIS_LIST = "One answer in this word list."
NOT_ENGLISH = "There are no clues for this list, since it is not English."


class Clues(StrEnum):
    NONE = "none"
    IN_ORDER = "in-order"
    JUMBLED = "jumbled"
    ENDS_HIDDEN = "ends-hidden"
    JUMBLED_ENDS_HIDDEN = "jumbled-ends-hidden"

    @property
    def are_jumbled(self) -> bool:
        return "jumbled" in self

    @property
    def hide_ends(self) -> bool:
        return "hidden" in self


@dataclass(frozen=True)
class MadePuzzle:
    answer: Ladder
    """The answer is text, and includes both ends."""
    score: int
    theme: str = ""
    clues: tuple[str, ...] = ()
    """There is a clue for each rung, in the ladder's order, or there are none."""
    form: Clues = Clues.NONE
    rungs: tuple[str, ...] = ()
    """These are the rungs' patterns, if the puzzle needs given letters."""
    moves: Moves = CHANGE_ONLY
    drop: DropPuzzle | None = None
    """Set for a drop puzzle. `answer` then has its words in reading order."""
    age: int | None = None
    """The oldest child that it is for. None is for adults."""
    instructions: tuple[str, ...] = ()
    """There is one for each step if the steps are of mixed kinds, or there are none."""
    climbs: bool = False
    """Set for a school ladder. Its last word is hidden, and has a clue too."""
    remark: str = ""
    """What its maker has proved about the number of answers, for the key."""
    chop: ChopPuzzle | None = None
    """Set for a chop. `answer` is then one of its chains."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "answer", as_texts(self.answer))

    @property
    def steps(self) -> int:
        return len(self.answer) - 1

    @property
    def ends(self) -> frozenset[str]:
        return frozenset((self.answer[0], self.answer[-1]))

    @property
    def difficulty(self) -> Difficulty:
        return difficulty_of(self.score)

    @property
    def puzzle(self) -> Puzzle:
        """Return the puzzle to solve, with its rungs unfilled and any clues set out."""
        if self.instructions:
            return self._with_instructions
        # With clues, the link between the ends is the reward, so it is no title.
        title, theme = ("", self.theme) if self.clues else (self.theme, "")
        puzzle = Puzzle(
            self.answer[0], self.answer[-1], rules=Rules(moves=self.moves), title=title, theme=theme
        ).with_steps(self.steps)
        puzzle = puzzle.with_rungs(self.rungs) if self.rungs else puzzle
        if self.form.hide_ends:
            blank = puzzle.with_rows([puzzle.blank_rung] * len(self.answer))
            puzzle = replace(blank, ends_clue=self.theme, title="")
        # The answer is kept where a search might choose another, or one too hard for a child.
        answer = self.answer if self.clues or self.age else ()
        puzzle = replace(puzzle.with_clues(self.clues), answer=answer, age=self.age)
        return shuffled(puzzle) if self.form.are_jumbled else puzzle

    @property
    def _with_instructions(self) -> Puzzle:
        blanks = [UNKNOWN * len(word) for word in as_tiles(self.answer)]
        texts = zip_longest(self.clues, self.instructions, fillvalue="")
        return Puzzle(
            self.answer[0],
            blanks[-1] if self.climbs else self.answer[-1],
            self.rungs or (*blanks[1:-1],),
            clues=("", *(row_text(clue, said) if clue else f"{said}." for clue, said in texts)),
            title=self.theme,
            answer=self.answer,
            age=self.age,
        )

    @property
    def to_play(self) -> Puzzle:
        """Return the puzzle to open. An adult's themed pair has a par, unless it has clues."""
        has_par = self.theme and not self.puzzle.answer
        return self.puzzle.with_steps(None) if has_par else self.puzzle

    def as_line(self) -> str:
        texts = " | ".join((self.theme, *self.clues))
        return f"{self.form} {self.score} {' '.join(self.answer)}: {texts}"

    @classmethod
    def from_line(cls, line: str) -> "MadePuzzle":
        head, _, texts = line.partition(": ")
        (form, score, *answer), (theme, *clues) = head.split(), texts.split(" | ")
        return cls(tuple(answer), int(score), theme, tuple(clues), Clues(form))


@dataclass(frozen=True)
class Batch:
    """`make_puzzles` returns this. Unless the outcome is FOUND, it has too few and says why."""

    outcome: Outcome
    puzzles: tuple[MadePuzzle, ...]
    seed: int
    reason: str | None = None


def how_few(puzzles: Sized, noun: str) -> str:
    """Return a phrase such as "only 2 puzzles" or "no puzzle"."""
    return f"only {counted(len(puzzles), noun)}" if puzzles else f"no {noun}"


def drawn(items: Iterable[Item], seed: object, name: Callable[[Item], str] = str) -> list[Item]:
    """Return the items shuffled by a hash, so that the order is the same on every machine."""
    return sorted(items, key=lambda item: hashlib.sha1(f"{seed} {name(item)}".encode()).digest())


@cache
def shipped_lines(name: str) -> list[str]:
    return shipped("wordlists", "data", f"{name}.txt").read_text("utf-8").splitlines()


def themed_pairs(seed: int) -> Iterator[MadePuzzle]:
    """Return the themed puzzles that come with the program, in a seeded order."""
    return map(MadePuzzle.from_line, drawn(shipped_lines("themed"), seed))


def shuffled(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with its clues jumbled, unless they are already or are instructions."""
    jumbled = replace(puzzle, jumbled=True)
    own = [*jumbled.clueing.loose]
    if puzzle.jumbled or len(own) < 2 or any(jumbled.clueing.loose_steps):
        return puzzle
    clues = drawn(own, "jumble")
    if clues == own:
        clues = clues[1:] + clues[:1]
    moved = dict(zip(jumbled.clueing.loose_rows, clues, strict=False))
    answers = zip(puzzle.clues, puzzle.answer_tiles, strict=False)
    return replace(
        jumbled,
        clues=tuple(starmap(moved.get, enumerate(puzzle.clues))),
        clue_answers=tuple((clue, word) for clue, word in answers if clue),
    )
