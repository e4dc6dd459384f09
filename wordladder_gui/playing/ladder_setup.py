"""The ends, length and rules above the ladder's board, and when they make another puzzle."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from ..engine import BadInput, Puzzle, Rules
from ..engine.games.ladder.attempt import Attempt
from ..engine.games.ladder.editing import swapped, with_setup
from ..engine.games.ladder.setup import Setup
from .desk import Desk
from .in_play import PuzzleInPlay

if TYPE_CHECKING:
    from ..engine.games.ladder.judge import Judgement

LadderPlay: TypeAlias = "PuzzleInPlay[Attempt, Judgement]"


class LadderSetup:
    """While end words are being typed, the puzzle in play is left just as it was.

    Only `settle` decides whether they mend that puzzle or begin another.
    """

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self.play: LadderPlay = desk.plays[Attempt.kind]
        self.typed: Setup | None = None
        """What has been typed or chosen, for as long as it is not the puzzle in play."""
        self.is_editing = False
        """Whether a printed puzzle is being copied in."""

    @property
    def shown(self) -> Setup:
        return self.typed or self._in_play

    @property
    def _in_play(self) -> Setup:
        return Setup.of(self.play.attempt.puzzle) if self.play.record else Setup()

    @property
    def attempt(self) -> Attempt | None:
        """The attempt in play, unless something else is being typed over it."""
        return self.play.attempt if self.play.record and not self.typed else None

    @property
    def rules_for_new(self) -> Rules:
        """The rules that were chosen for a puzzle still to come. No others pass to a new one."""
        return Rules() if self._mends(self.shown) else self.shown.rules

    def type_ends(self, start: str, end: str) -> None:
        setup = replace(self.shown, start=start, end=end)
        if self._mends(setup):
            setup = self._in_play
        elif self._mends(self.shown):  # the length and the rules were the last puzzle's
            setup = Setup()
        self.hold(setup.with_ends(start, end))

    def preview(self) -> Attempt | None:
        """Return the board that `settle` would give, if there is one."""
        with suppress(BadInput):
            if self._mends(self.shown):
                return with_setup(self.play.attempt, self.shown)
            return Attempt.begin(self.shown.bare_puzzle())
        return None

    def choose(self, setup: Setup) -> None:
        """Take another length or other rules. Raise BadInput if they make no puzzle yet."""
        self.typed = setup
        self.settle()

    def settle(self) -> None:
        """Make what is typed the puzzle in play. Raise BadInput if it is no puzzle, and keep it."""
        setup = self.shown
        puzzle = setup.bare_puzzle()
        if self.typed:
            edited = with_setup(self.play.attempt, setup) if self._mends(setup) else None
            self.typed = None
            if edited:
                self.play.edit(edited)
            else:
                self._desk.open_puzzle(puzzle, resumes=not self.is_editing)

    def swap(self) -> None:
        with suppress(BadInput):
            self.settle()
        if not self.attempt:
            self.hold(replace(self.shown, start=self.shown.end, end=self.shown.start))
        elif self.play.score.is_won:
            self.play.edit(swapped(self.attempt))
        else:  # a daily is still the daily when it is upside down
            self.play.move(swapped(self.attempt))

    def hide_answer(self, puzzle: Puzzle) -> None:
        """Turn to the puzzle that hides the board's ladder. Work on the board stays as it is."""
        if self.play.score.has_work:
            self._desk.open_puzzle(puzzle, resumes=False)
        else:
            self.play.edit(Attempt.begin(puzzle))

    def hold(self, setup: Setup) -> None:
        """Show this setup above the board, and change no puzzle yet."""
        self.typed = None if setup == self._in_play else setup

    def _mends(self, setup: Setup) -> bool:
        record = self.play.record
        return record is not None and setup.mends(record.attempt.puzzle, is_editing=self.is_editing)
