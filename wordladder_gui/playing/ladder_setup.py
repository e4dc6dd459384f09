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
        self._ends_typed: set[str] = set()
        self._has_choices = False
        """Whether the length or the rules were chosen for what is being typed."""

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
        return self.shown.rules if self._has_choices else Rules()

    @property
    def awaits_last_word(self) -> bool:
        """Whether only the first word has been typed, so the last may be the old puzzle's."""
        return self._ends_typed == {"start"} and self.typed is not None

    def type_ends(self, start: str, end: str) -> None:
        self._ends_typed.add("start" if start != self.shown.start else "end")
        setup = replace(self.shown, start=start, end=end)
        if not self._has_choices:
            setup = self._in_play if self._mends(setup) else Setup()
        self._hold(setup.with_ends(start, end))

    def begin(self, setup: Setup | None) -> None:
        """Forget what has been typed, and start from this setup or from the puzzle in play."""
        self._ends_typed.clear()
        self._hold(setup or self._in_play)
        self._has_choices = self.typed is not None

    def preview(self) -> Attempt | None:
        """Return the board that `settle` would give, if there is one."""
        with suppress(BadInput):
            if self._mends(self.shown):
                return with_setup(self.play.attempt, self.shown)
            return Attempt.begin(self.shown.bare_puzzle())
        return None

    def choose(self, setup: Setup) -> None:
        """Take another length or other rules. Raise BadInput if they make no puzzle yet."""
        self.typed, self._has_choices = setup, True
        if not self.awaits_last_word:
            self.settle()

    def settle(self) -> None:
        """Make what is typed the puzzle in play. Raise BadInput if it is no puzzle, and keep it."""
        setup = self.shown
        is_typed, mends = self.typed is not None, self._mends(setup)
        # The ends alone may make no puzzle, where instructions lead from one length to another.
        puzzle = None if mends else setup.bare_puzzle()
        edited = with_setup(self.play.attempt, setup) if is_typed and mends else None
        self.begin(None)
        if edited:
            self.play.edit(edited)
        elif is_typed and puzzle:
            self._desk.open_puzzle(puzzle, resumes=not self.is_editing)

    def swap(self) -> None:
        with suppress(BadInput):
            self.settle()
        if not self.attempt:
            self._hold(replace(self.shown, start=self.shown.end, end=self.shown.start))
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

    def _hold(self, setup: Setup) -> None:
        self.typed = None if setup == self._in_play else setup

    def _mends(self, setup: Setup) -> bool:
        """Say whether this setup changes the puzzle in play, rather than beginning another."""
        if self.play.record is None:
            return False
        attempt, old = self.play.attempt, self._in_play
        if (setup.start, setup.end) == (old.start, old.end):
            return True
        if self.is_editing and not attempt.puzzle.has_both_ends:
            return True
        has_content = attempt.has_work or self.play.record.summary.is_set or old.between is not None
        return has_content and setup.mends(
            attempt.puzzle, is_editing=self.is_editing, has_typed_both=len(self._ends_typed) > 1
        )
