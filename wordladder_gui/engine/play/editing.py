"""Changes to the puzzle itself, which keep as many of the guesses as they can."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile

from ..ladder.pattern import BLANK, UNKNOWN, UNKNOWN_MARKS, Pattern
from ..ladder.puzzle import Puzzle
from ..ladder.rules import Rules, Vocabulary
from ..limits import BadInput
from ..words.letters import differing_places
from .attempt import Attempt, Cursor, Status
from .keys import Press, at_first_gap, press
from .rungs import Layout, fitted, laid_out, with_rung_count

_USUAL_LETTERS, _USUAL_RUNGS = 4, 4


@dataclass(frozen=True)
class Setup:
    """What is asked for above the board. Unlike a Puzzle, it may be unfinished or wrong."""

    start: str = ""
    end: str = ""
    between: int | None = None
    rules: Rules = field(default_factory=Rules)

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Setup":
        between = None if puzzle.rungs is None else len(puzzle.rungs)
        return cls(puzzle.first, puzzle.last, between, puzzle.rules)

    def describes(self, puzzle: Puzzle) -> bool:
        try:
            return Setup.of(self.bare_puzzle()) == Setup.of(puzzle)
        except BadInput:
            return False

    def bare_puzzle(self) -> Puzzle:
        """With no given letters or clues. Raises BadInput."""
        rungs = None if self.between is None else (str(BLANK),) * self.between
        return Puzzle(self.start, self.end, rungs, self.rules)

    def with_ends(
        self, start: str, end: str, last: Attempt | None, *, is_editing: bool = False
    ) -> "Setup":
        """Other ends keep the length and the rules, but not what belonged to the last puzzle."""
        setup = replace(self, start=start, end=end)
        if last and not _is_correction(last.puzzle, setup, is_editing):
            rules = replace(self.rules, vocabulary=Vocabulary.LISTED)
            if last.has_work and self.rules == last.puzzle.rules:
                rules = replace(rules, via=(), avoid=())
            was_set_for_us = self.describes(last.puzzle) and (
                last.puzzle.title or last.puzzle.credit or last.puzzle.clueing
            )
            setup = replace(setup, between=None if was_set_for_us else self.between, rules=rules)
        needs_length = setup.between is None and not set(UNKNOWN_MARKS).isdisjoint(start + end)
        return replace(setup, between=_USUAL_RUNGS) if needs_length else setup

    def with_blank_ends_unknown(self) -> "Setup":
        """For copying a puzzle that does not print them."""
        unknown = UNKNOWN * (len(self.start or self.end) or _USUAL_LETTERS)
        return self.with_ends(self.start or unknown, self.end or unknown, None)

    def attempt(self, last: Attempt | None, *, is_editing: bool = False) -> Attempt:
        """Raises BadInput. The last board is kept if this only corrects it."""
        puzzle = self.bare_puzzle()
        if last is None or not _is_correction(last.puzzle, self, is_editing):
            return Attempt.begin(puzzle)
        old, clues = last.puzzle, last.grid.row_clues
        puzzle = replace(
            puzzle,
            jumbled=old.jumbled,
            ends_clue=old.ends_clue,
            title=old.title if _is_same_pair(old, self) else "",
        )
        if self.between is None:
            return with_puzzle(last, replace(puzzle, clues=(clues[0], clues[-1])))
        layout = with_rung_count(last, self.between)
        givens = (BLANK if row is None else last.givens[row] for row in layout[1:-1])
        puzzle = puzzle.with_rungs(_under(puzzle, given) for given in givens)
        moved = tuple("" if row is None else clues[row] for row in layout)
        return _moved_to(last, replace(puzzle, clues=moved, answer=old.answer), layout)


def with_puzzle(attempt: Attempt, puzzle: Puzzle) -> Attempt:
    """Where blank rungs were put among the given ones, each guess stays with its own rung."""
    old, new = attempt.givens, puzzle.rows
    count = max(len(old), 3) if puzzle.rungs is None else len(new)
    added = count - len(old)
    gaps = [i for i in range(1, len(old)) if added > 0 and new[:i] + new[i + added :] == old]
    if not gaps:
        return _moved_to(attempt, puzzle, with_rung_count(attempt, count - 2))
    gap = max(gaps, key=lambda i: (attempt.rows[i - 1].is_blank, i))
    return _moved_to(attempt, puzzle, [*range(gap), *[None] * added, *range(gap, len(old))])


def edited(attempt: Attempt, key: Press) -> Attempt:
    """A key press on the given letters. With no length yet, the board's becomes the puzzle's."""
    blank = attempt.grid.with_rows([attempt.puzzle.blank_rung] * len(attempt.guesses))
    before = replace(attempt, puzzle=blank, guesses=attempt.givens, status=Status.OPEN)
    after = press(before, key)
    if after.rows != before.rows:
        attempt = with_puzzle(attempt, attempt.grid.with_rows(after.rows))
    return replace(
        attempt,
        cursor=after.cursor,
        came_from=after.came_from,
        is_mid_word=after.is_mid_word,
        last_typed=after.last_typed,
    )


def with_clue(attempt: Attempt, row: int, clue: str) -> Attempt:
    """With no length yet, the board's becomes the puzzle's."""
    clues = attempt.grid.row_clues
    return with_puzzle(
        attempt, replace(attempt.grid, clues=(*clues[:row], clue, *clues[row + 1 :]))
    )


def swapped(attempt: Attempt) -> Attempt:
    hints = tuple(replace(hint, answer=hint.answer[::-1]) for hint in attempt.hints)
    turned = replace(
        attempt,
        puzzle=attempt.puzzle.reversed(),
        guesses=attempt.guesses[::-1],
        hints=hints,
        placed=(),
    )
    for clue, row in enumerate(attempt.placed):
        with suppress(BadInput):
            turned = turned.with_clue_at(clue, None if row is None else len(attempt.rows) - 1 - row)
    return at_first_gap(turned)


def cleared(attempt: Attempt) -> Attempt:
    return at_first_gap(replace(attempt.without(attempt.span), placed=()))


def _moved_to(attempt: Attempt, puzzle: Puzzle, layout: Layout) -> Attempt:
    if puzzle == attempt.puzzle:
        return replace(attempt, puzzle=puzzle)
    # A puzzle of any length has no given letters, so they stay as guesses.
    kept = (BLANK, *attempt.rows[1:-1], BLANK) if puzzle.rungs is None else attempt.guesses
    moved = laid_out(replace(attempt, guesses=kept), layout)
    guesses = tuple(_under(puzzle, guess) for guess in moved.guesses)
    fresh = Attempt(puzzle, guesses, attempt.hints, placed=attempt.placed, seconds=attempt.seconds)
    if puzzle.clueing != attempt.puzzle.clueing and (puzzle.clueing or attempt.puzzle.clueing):
        # Other clues may have another answer.
        fresh = replace(fresh, placed=(), hints=tuple(replace(h, answer=()) for h in fresh.hints))
    return press(fitted(fresh), Cursor(moved.cursor.row))


def _under(puzzle: Puzzle, rung: Pattern) -> Pattern:
    """The rung as it can stand under this puzzle's rules."""
    can_stand = puzzle.rules.lengths_vary or (
        len(rung.letters) == len(puzzle.first) and not rung.is_open
    )
    return rung if can_stand and not rung.is_blank else BLANK


def _is_correction(puzzle: Puzzle, setup: Setup, is_editing: bool) -> bool:
    """A slip mended in one end, or any change of end while a puzzle with clues is being edited."""
    return bool(is_editing and puzzle.clueing) or _is_same_pair(puzzle, setup)


def _is_same_pair(puzzle: Puzzle, setup: Setup) -> bool:
    def is_slip(old: str, new: str) -> bool:
        return len(old) == len(new) and (
            len(differing_places(old, new)) < 2
            or sorted(old) == sorted(new)
            or Pattern(old).matches(new)
        )

    return (puzzle.first == setup.start and is_slip(puzzle.last, setup.end)) or (
        puzzle.last == setup.end and is_slip(puzzle.first, setup.start)
    )


def with_jumbling(attempt: Attempt, jumbled: bool) -> Attempt:
    """Jumbled clues that were typed from the top row down move off a first word that is given."""
    puzzle = replace(attempt.puzzle, jumbled=jumbled)
    typed = [*takewhile(bool, puzzle.clues)]
    is_whole_list = len(typed) == len(puzzle.rows_for_clues) == sum(map(bool, puzzle.clues))
    if jumbled and is_whole_list:
        puzzle = replace(puzzle, clues=()).with_clues(typed)
    return with_puzzle(attempt, puzzle)
