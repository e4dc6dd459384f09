"""Everything the user has put on the Ladder tab, as one immutable value."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from ...engine import BadInput, Puzzle, Rules
from ...engine.hints import Hint
from ...engine.puzzle import ANY_LENGTH, UNKNOWN, Ladder, Vocabulary, fits, move_named
from ..store import exactly, strings


class Mode(StrEnum):
    SETTING_UP = "setting-up"
    ANSWER = "answer"
    BY_HAND = "by-hand"


@dataclass(frozen=True)
class Sheet:
    start: str = ""
    end: str = ""
    rungs: tuple[str, ...] | None = None
    """The paper's letters, or None for the fewest."""
    rules: Rules = field(default_factory=Rules)
    mode: Mode = Mode.SETTING_UP
    guesses: tuple[str, ...] = ()
    """The solver's own letters, a pattern for each rung."""
    is_measured: bool = False
    """With the fewest rungs, whether `guesses` has that many yet."""
    hints: tuple[Hint, ...] = ()
    revealed: Ladder | None = None
    """The answer nearest to the guesses, once it is asked for."""
    caption: str = ""

    def puzzle(self) -> Puzzle:
        """Raises BadInput."""
        return Puzzle(self.start, self.end, self.rungs, self.rules)

    def valid_puzzle(self) -> Puzzle | None:
        try:
            return self.puzzle()
        except BadInput:
            return None

    def grid(self) -> Puzzle | None:
        """The puzzle with its rungs, once their number is known."""
        puzzle = self.valid_puzzle()
        if puzzle is None or puzzle.rungs is not None:
            return puzzle
        return puzzle.with_steps(len(self.guesses) + 1) if self.is_measured else None

    @property
    def has_guesses(self) -> bool:
        return not all(map(is_blank, self.guesses))

    def paper(self) -> tuple[str, ...]:
        grid = self.grid()
        return (grid and grid.rungs) or ()

    def entries(self) -> tuple[str, ...]:
        """The paper's letters with the guesses among them."""
        paper = self.paper()
        return tuple(map(_overlay, paper, _resized(self.guesses, len(paper))))

    def is_filled_in_by(self, other: Puzzle) -> bool:
        """Whether `other` is this same grid with more letters in it."""
        whole = (other.start, *(other.rungs or ()), other.end)
        same_ends = (other.start, other.end) == (self.start, self.end)
        return same_ends and other.rungs != self.paper() and fits(self.paper(), whole)

    def with_entries(self, entries: tuple[str, ...]) -> "Sheet":
        return replace(self, guesses=tuple(map(_own_letters, self.paper(), entries)))

    def with_ends(self, start: str, end: str) -> "Sheet":
        """New ends make a new puzzle. Only the number of rungs and the house rules carry over."""
        if (start, end) == (self.start, self.end):
            return self
        rungs = None if self.rungs is None or self.caption else (ANY_LENGTH,) * len(self.rungs)
        return Sheet(start, end, rungs, replace(self.rules, vocabulary=Vocabulary.LISTED))

    def with_puzzle(self, puzzle: Puzzle) -> "Sheet":
        """A change to the current puzzle, which keeps the guesses where it can."""
        sheet = self.with_ends(puzzle.start, puzzle.end).with_rules(puzzle.rules)
        return sheet.with_rungs(puzzle.rungs)

    def with_rungs(self, rungs: tuple[str, ...] | None) -> "Sheet":
        if rungs == self.rungs:
            return self
        return replace(self._unsettled(), rungs=rungs, caption="")

    def with_between(self, count: int | None) -> "Sheet":
        return self.with_rungs(None if count is None else _resized(self.rungs or (), count))

    def with_rules(self, rules: Rules) -> "Sheet":
        if rules == self.rules:
            return self
        rungs = self.rungs
        if rungs and rules.lengths_vary != self.rules.lengths_vary:
            # Blank rungs become free, or fixed again, and then so must every other rung be.
            rungs = tuple(
                rung
                if not is_blank(rung) and (rules.lengths_vary or len(rung) == len(self.start))
                else ANY_LENGTH
                for rung in rungs
            )
        return replace(self._unsettled(), rules=rules, rungs=rungs)

    def measured(self, steps: int) -> "Sheet":
        return replace(self, guesses=_resized(self.guesses, max(steps - 1, 0)), is_measured=True)

    def swapped(self) -> "Sheet":
        return replace(
            self,
            start=self.end,
            end=self.start,
            rungs=self.rungs and self.rungs[::-1],
            rules=replace(self.rules, via=self.rules.via[::-1]),
            guesses=_resized(self.guesses, len(self.paper()))[::-1],
            hints=(),
            revealed=self.revealed and self.revealed[::-1],
        )

    def cleared(self) -> "Sheet":
        if self.mode is Mode.BY_HAND:
            return replace(self, guesses=(ANY_LENGTH,) * len(self.guesses), hints=())
        blank = self.rungs and (ANY_LENGTH,) * len(self.rungs)
        return replace(self.with_rungs(blank), mode=Mode.SETTING_UP)

    def _unsettled(self) -> "Sheet":
        return replace(self, is_measured=False, hints=(), revealed=None)

    def to_json(self) -> dict[str, Any]:
        return {
            "start": self.start,
            "end": self.end,
            "rungs": self.rungs,
            "via": self.rules.via,
            "avoid": self.rules.avoid,
            "moves": sorted(self.rules.moves),
            "no_s_forms": self.rules.no_s_forms,
            "vocabulary": self.rules.vocabulary,
            "mode": self.mode,
            "guesses": self.guesses,
            "is_measured": self.is_measured,
            "hints": [[hint.rung, hint.text, hint.answer or ()] for hint in self.hints],
            "caption": self.caption,
        }

    @classmethod
    def from_json(cls, saved: Any) -> "Sheet":
        text, flag = exactly(str), exactly(bool)
        sheet = cls(
            start=text(saved["start"]),
            end=text(saved["end"]),
            rungs=None if saved["rungs"] is None else strings(saved["rungs"]),
            rules=Rules(
                via=strings(saved["via"]),
                avoid=strings(saved["avoid"]),
                moves=frozenset(map(move_named, strings(saved["moves"]))),
                no_s_forms=flag(saved["no_s_forms"]),
                vocabulary=Vocabulary(saved["vocabulary"]),
            ),
            mode=Mode(saved["mode"]),
            guesses=strings(saved["guesses"]),
            is_measured=flag(saved["is_measured"]),
            hints=tuple(
                Hint(exactly(int)(rung), text(told), (), strings(answer) or None)
                for rung, told, answer in saved["hints"]
            ),
            caption=text(saved["caption"]),
        )
        if grid := sheet.grid():
            grid.with_entries(sheet.entries())  # rejects guesses that are not letters
        return sheet


def is_blank(rung: str) -> bool:
    return not rung.strip(UNKNOWN + ANY_LENGTH)


def _overlay(given: str, guess: str) -> str:
    if given == ANY_LENGTH:
        return ANY_LENGTH if is_blank(guess) else guess
    if len(guess) != len(given) or guess == ANY_LENGTH:
        return given
    return "".join(
        mine if theirs == UNKNOWN else theirs for theirs, mine in zip(given, guess, strict=True)
    )


def _own_letters(given: str, entry: str) -> str:
    if given == ANY_LENGTH:
        return entry
    return "".join(
        mine if theirs == UNKNOWN else UNKNOWN for theirs, mine in zip(given, entry, strict=True)
    )


def _resized(rungs: tuple[str, ...], count: int) -> tuple[str, ...]:
    """Rungs come and go at the last blank one, so words written from either end stay there."""
    kept = list(rungs)
    while len(kept) != count:
        gap = max((i for i, rung in enumerate(kept) if is_blank(rung)), default=len(kept) - 1)
        if len(kept) < count:
            kept.insert(gap + 1, ANY_LENGTH)
        else:
            del kept[gap]
    return tuple(kept)
