"""The ends, length and rules that are typed above the board."""

from dataclasses import dataclass, field, replace

from ...ladder.pattern import BLANK, UNKNOWN, UNKNOWN_MARKS, Pattern
from ...ladder.puzzle import Puzzle
from ...ladder.rules import Rules
from ...limits import MAX_STEPS
from ...storable import Storable, Tiles
from ...words.letters import differing_places

_USUAL_LETTERS, _USUAL_RUNGS = 4, 4


@dataclass(frozen=True)
class Setup(Storable):
    """Unlike a Puzzle, it may be unfinished or wrong."""

    start: Tiles = ""
    end: Tiles = ""
    between: int | None = None
    rules: Rules = field(default_factory=Rules)

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Setup":
        between = None if puzzle.rungs is None else len(puzzle.rungs)
        return cls(puzzle.first, puzzle.last, between, puzzle.rules)

    def checked(self) -> "Setup":
        if self.between not in (None, *range(MAX_STEPS)):
            raise ValueError(self)
        return self

    def bare_puzzle(self) -> Puzzle:
        """Make the puzzle, with no given letters or clues. Raise BadInput if there is none."""
        rungs = None if self.between is None else (str(BLANK),) * self.between
        return Puzzle(self.start, self.end, rungs, self.rules)

    def with_ends(self, start: str, end: str) -> "Setup":
        """Change the ends. One with unknown letters needs a length, so it gets the usual one."""
        needs_length = self.between is None and not set(UNKNOWN_MARKS).isdisjoint(start + end)
        between = _USUAL_RUNGS if needs_length else self.between
        return replace(self, start=start, end=end, between=between)

    def with_blank_ends_unknown(self) -> "Setup":
        """Turn an empty end into unknown letters, for copying a puzzle that does not print it."""
        unknown = UNKNOWN * (len(self.start or self.end) or _USUAL_LETTERS)
        return self.with_ends(self.start or unknown, self.end or unknown)

    def mends(self, puzzle: Puzzle, *, is_editing: bool, has_typed_both: bool) -> bool:
        """Whether these ends mend a slip in that puzzle's.

        Someone who types both words means a new pair, however like the last it is. But in the
        editor, a puzzle with clues is mended by a slip in each end, or by any change to one.
        """
        keeps_one = puzzle.first == self.start or puzzle.last == self.end
        are_slips = _is_slip(puzzle.first, self.start) and _is_slip(puzzle.last, self.end)
        if is_editing and (puzzle.clueing or puzzle.clues):
            return are_slips or (keeps_one and not has_typed_both)
        return are_slips and keeps_one and not has_typed_both


def _is_slip(old: str, new: str) -> bool:
    return len(old) == len(new) and (
        len(differing_places(old, new)) < 2
        or sorted(old) == sorted(new)
        or Pattern(old).matches(new)
    )
