"""Changes to the puzzle itself, which keep as many of the guesses as they can."""

from dataclasses import dataclass, field, replace

from ..ladder.pattern import BLANK, Pattern
from ..ladder.puzzle import Puzzle
from ..ladder.rules import Rules, Vocabulary
from ..words.letters import differing_places
from .attempt import Attempt, Cursor
from .keys import Press, at_first_gap, press
from .rungs import Layout, fitted, laid_out, resized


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
        return cls(puzzle.start, puzzle.end, between, puzzle.rules)

    def with_ends(self, start: str, end: str, last: Attempt | None) -> "Setup":
        """Other ends keep the length and the rules, but not what belonged to the last puzzle."""
        setup = replace(self, start=start, end=end)
        if last is None or _is_same_pair(last.puzzle, setup):
            return setup
        via = () if last.has_work and self.rules == last.puzzle.rules else self.rules.via
        was_set_for_us = Setup.of(last.puzzle) == self and (last.puzzle.title or last.puzzle.credit)
        rules = replace(self.rules, via=via, vocabulary=Vocabulary.LISTED)
        return replace(setup, between=None if was_set_for_us else self.between, rules=rules)

    def attempt(self, last: Attempt | None) -> Attempt:
        """Raises BadInput. The last board is kept if this mends at most a slip in one end."""
        puzzle = Puzzle(self.start, self.end, None, self.rules)
        if last is None or not _is_same_pair(last.puzzle, self):
            return Attempt.begin(
                puzzle.with_steps(None if self.between is None else self.between + 1)
            )
        if self.between is None:
            return with_puzzle(last, puzzle)
        layout = resized(last, range(len(last.guesses)), self.between)
        givens = (BLANK if old is None else last.givens[old] for old in layout)
        return _moved_to(last, puzzle.with_rungs(_under(puzzle, given) for given in givens), layout)


def with_puzzle(attempt: Attempt, puzzle: Puzzle) -> Attempt:
    """Where blank rungs were put among the given ones, each guess stays with its own rung."""
    old, new = attempt.givens, puzzle.patterns
    count = max(len(old), 1) if puzzle.rungs is None else len(new)
    added = count - len(old)
    gaps = [i for i in range(len(old) + 1) if added > 0 and new[:i] + new[i + added :] == old]
    if not gaps:
        return _moved_to(attempt, puzzle, resized(attempt, range(len(old)), count))
    gap = max(gaps, key=lambda i: (i > 0 and attempt.entries[i - 1].is_blank, i))
    return _moved_to(attempt, puzzle, [*range(gap), *[None] * added, *range(gap, len(old))])


def edited(attempt: Attempt, key: Press) -> Attempt:
    """A key press on the given letters. With no length yet, the board's becomes the puzzle's."""
    blank = attempt.puzzle.with_steps(len(attempt.guesses) + 1)
    before = replace(attempt, puzzle=blank, guesses=attempt.givens)
    after = press(before, key)
    if after.entries != before.entries:
        attempt = with_puzzle(attempt, blank.with_rungs(after.entries))
    return replace(
        attempt, cursor=after.cursor, came_from=after.came_from, is_mid_word=after.is_mid_word
    )


def swapped(attempt: Attempt) -> Attempt:
    hints = tuple(replace(hint, answer=hint.answer[::-1]) for hint in attempt.hints)
    puzzle, guesses = attempt.puzzle.reversed(), attempt.guesses[::-1]
    return at_first_gap(replace(attempt, puzzle=puzzle, guesses=guesses, hints=hints))


def cleared(attempt: Attempt) -> Attempt:
    return at_first_gap(attempt.without(range(len(attempt.guesses))))


def _moved_to(attempt: Attempt, puzzle: Puzzle, layout: Layout) -> Attempt:
    if puzzle == attempt.puzzle:
        return attempt
    # A puzzle of any length has no given letters, so they stay as guesses.
    kept = attempt.entries if puzzle.rungs is None else attempt.guesses
    moved = laid_out(replace(attempt, guesses=kept), layout)
    puzzle = replace(puzzle, title="", credit="")
    fresh = Attempt(puzzle, tuple(_under(puzzle, guess) for guess in moved.guesses), attempt.hints)
    return press(fitted(replace(fresh, seconds=attempt.seconds)), Cursor(moved.cursor.rung))


def _under(puzzle: Puzzle, rung: Pattern) -> Pattern:
    """The rung as it can stand under this puzzle's rules."""
    can_stand = puzzle.rules.lengths_vary or (
        len(rung.letters) == len(puzzle.start) and not rung.is_open
    )
    return rung if can_stand and not rung.is_blank else BLANK


def _is_same_pair(puzzle: Puzzle, setup: Setup) -> bool:
    def is_slip(old: str, new: str) -> bool:
        return len(old) == len(new) and (
            len(differing_places(old, new)) < 2 or sorted(old) == sorted(new)
        )

    return (puzzle.start == setup.start and is_slip(puzzle.end, setup.end)) or (
        puzzle.end == setup.end and is_slip(puzzle.start, setup.start)
    )
