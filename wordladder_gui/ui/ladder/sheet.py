"""Everything the user has put on the Ladder tab, as one immutable value."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

from ...engine import BadInput, Puzzle, Rules
from ...engine.graph.steps import move_named
from ...engine.ladder.puzzle import ANY_LENGTH, UNKNOWN, Ladder, Vocabulary, fits
from ...engine.play.hint import Hint
from ...engine.words.letters import differing_places
from ..shell.store import exactly, strings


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
        return self._checked

    def grid(self) -> Puzzle | None:
        """The puzzle with its rungs, once their number is known."""
        return self._grid

    # Making a Puzzle checks every rung, and one key press asks for it many times.
    @cached_property
    def _checked(self) -> Puzzle | None:
        try:
            return self.puzzle()
        except BadInput:
            return None

    @cached_property
    def _grid(self) -> Puzzle | None:
        puzzle = self._checked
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
        """Mending a slip in one end keeps the board. Other ends keep only its size and rules."""
        if (start, end) == (self.start, self.end):
            return self
        if (start == self.start and _is_slip(self.end, end)) or (
            end == self.end and _is_slip(self.start, start)
        ):
            return replace(
                self._unsettled(), start=start, end=end, mode=Mode.SETTING_UP, caption=""
            )
        rungs = None if self.rungs is None or self.caption else (ANY_LENGTH,) * len(self.rungs)
        # Via words belong to the puzzle that they were used in.
        is_another = self.mode is not Mode.SETTING_UP and start != self.start and end != self.end
        via = () if is_another else self.rules.via
        return Sheet(start, end, rungs, replace(self.rules, via=via, vocabulary=Vocabulary.LISTED))

    def with_puzzle(self, puzzle: Puzzle) -> "Sheet":
        """A change to the current puzzle, which keeps the guesses where it can."""
        sheet = self.with_ends(puzzle.start, puzzle.end).with_rules(puzzle.rules)
        return sheet.with_rungs(puzzle.rungs)

    def with_rungs(self, rungs: tuple[str, ...] | None) -> "Sheet":
        if rungs == self.rungs:
            return self
        return replace(self._unsettled(), rungs=rungs, guesses=self._guesses_for(rungs), caption="")

    def _guesses_for(self, rungs: tuple[str, ...] | None) -> tuple[str, ...]:
        """Where blank rungs were put among the paper's, each guess stays with its own rung."""
        paper, entries = self.paper(), self.entries()
        guesses, added = _resized(self.guesses, len(paper)), len(rungs or ()) - len(paper)
        if rungs is None or not paper or added < 1:
            return self.guesses
        gaps = [i for i in range(len(paper) + 1) if rungs[:i] + rungs[i + added :] == paper]
        if not gaps:
            return self.guesses
        gap = max(gaps, key=lambda i: (i > 0 and is_blank(entries[i - 1]), i))
        return guesses[:gap] + (ANY_LENGTH,) * added + guesses[gap:]

    def with_between(self, count: int | None) -> "Sheet":
        if self.rungs and count == len(self.rungs):
            return self
        if count is None or not self.paper():
            return self.with_rungs(None if count is None else _resized(self.rungs or (), count))
        paper, entries = self.paper(), self.entries()
        kept = _kept_rungs(entries, count)
        sheet = self.with_rungs(tuple(ANY_LENGTH if i is None else paper[i] for i in kept))
        guesses = tuple(
            ANY_LENGTH if i is None else _own_letters(paper[i], entries[i]) for i in kept
        )
        return replace(sheet, guesses=guesses)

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

    def revealing(self, ladder: Ladder | None, *, needs_rarer_words: bool) -> "Sheet":
        sheet = replace(self, mode=Mode.ANSWER, revealed=ladder)
        if needs_rarer_words:
            # The length is fixed too, since rarer words might make the fewest fewer.
            rules = replace(self.rules, vocabulary=Vocabulary.RARER)
            return replace(sheet, rungs=self.paper(), rules=rules)
        return sheet

    def swapped(self) -> "Sheet":
        return replace(
            self,
            start=self.end,
            end=self.start,
            rungs=self.rungs and self.rungs[::-1],
            rules=replace(self.rules, via=self.rules.via[::-1]),
            guesses=_resized(self.guesses, len(self.paper() or self.guesses))[::-1],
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


def _is_slip(old: str, new: str) -> bool:
    if len(old) != len(new):
        return False
    return len(differing_places(old, new)) == 1 or sorted(old) == sorted(new)


def _kept_rungs(rungs: tuple[str, ...], count: int) -> list[int | None]:
    """Which old rung, if any, stands at each of `count` places.

    Rungs come and go at the last blank one, so words written from either end stay there.
    """
    kept: list[int | None] = list(range(len(rungs)))
    while len(kept) != count:
        blanks = (at for at, old in enumerate(kept) if old is None or is_blank(rungs[old]))
        gap = max(blanks, default=len(kept) - 1)
        if len(kept) < count:
            kept.insert(gap + 1, None)
        else:
            del kept[gap]
    return kept


def _resized(rungs: tuple[str, ...], count: int) -> tuple[str, ...]:
    return tuple(ANY_LENGTH if old is None else rungs[old] for old in _kept_rungs(rungs, count))
