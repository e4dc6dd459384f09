"""Changes to the puzzle itself. They keep every guess and clue, even those left with no row."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from ...graph.instructions import as_plain_text, read_row_text, stated_length
from ...graph.steps import Move
from ...ladder.pattern import BLANK, UNKNOWN, Pattern
from ...ladder.puzzle import Puzzle, refuse_lengths
from ...limits import BadInput
from ..keys import Cursor, Press
from .attempt import Attempt, HiddenRung
from .pressing import at_first_gap, press
from .rungs import Layout, fitted, laid_out, with_rung_count
from .setup import Setup


def with_setup(attempt: Attempt, setup: Setup) -> Attempt:
    """Give the puzzle other ends, another length or other rules. Raise BadInput if they clash."""
    if attempt.puzzle.ruling and setup.between is not None:
        return _ruled_with_setup(attempt, setup)
    bare = setup.bare_puzzle()
    if bare.steps != attempt.puzzle.steps:
        attempt = _with_length(_unfolded(attempt), setup.between)
    old = attempt.puzzle
    # Blank rungs follow the new rules. Given letters that break them are refused, not dropped.
    is_freed = bare.rules.lengths_vary and not old.rules.lengths_vary
    blanks = {row: BLANK if is_freed else _under(bare, row) for row in old.rows if row.is_blank}
    givens = (str(blanks.get(row, row)) for row in old.rows[1:-1])
    rungs = None if old.rungs is None else tuple(givens)
    puzzle = replace(old, start=bare.start, end=bare.end, rules=bare.rules, rungs=rungs)
    for row in old.rows[1:-1] if not (bare.lengths_are_free or bare.ruling) else ():
        if not row.is_blank and len(row.letters) != len(bare.first):
            refuse_lengths(bare.first, row.letters, "rungs")
    return with_puzzle(attempt, puzzle)


def _ruled_with_setup(attempt: Attempt, setup: Setup) -> Attempt:
    """Change a puzzle whose steps have rules. Its rungs keep their lengths if both ends do."""
    if setup.between != len(attempt.rows) - 2:
        attempt = _with_length(_unfolded(attempt), setup.between)
    old = attempt.puzzle
    are_kept = (len(setup.start), len(setup.end)) == (len(old.first), len(old.last))
    rungs = tuple(str(row if are_kept or not row.is_blank else BLANK) for row in old.rows[1:-1])
    puzzle = replace(old, start=setup.start, end=setup.end, rules=setup.rules, rungs=rungs)
    return with_puzzle(attempt, puzzle)


def _with_length(attempt: Attempt, between: int | None) -> Attempt:
    if between is not None:
        layout = with_rung_count(attempt, between)
        return _moved_to(attempt, _rearranged(attempt, layout), layout)
    # Any length has a row for each guess, but none for a given letter or a clue.
    puzzle, rungs = attempt.puzzle, range(1, len(attempt.rows) - 1)
    printed = tuple(replace(_hidden(attempt, row, row - 1), guess=BLANK) for row in rungs)
    freed = with_puzzle(attempt, puzzle.with_steps(None))
    return replace(freed, hidden=printed if any(rung.is_printed for rung in printed) else ())


def _rearranged(attempt: Attempt, layout: Layout, new: Iterable[HiddenRung] = ()) -> Puzzle:
    """Move the given letters and clues as the layout says. Its new rows get `new`, then blanks."""
    grid, new = attempt.grid, iter(new)
    rows = [next(new, HiddenRung(0)) if row is None else _hidden(attempt, row, 0) for row in layout]
    rungs = tuple(str(_under(grid, row.given)) for row in rows[1:-1])
    return replace(grid, rungs=rungs, clues=tuple(row.clue for row in rows))


def _hidden(attempt: Attempt, row: int, place: int) -> HiddenRung:
    clue = attempt.grid.row_clues[row]
    return HiddenRung(place, attempt.givens[row], attempt.guesses[row], clue)


def _unfolded(attempt: Attempt) -> Attempt:
    """Bring back every hidden rung."""
    hidden, attempt = attempt.hidden, replace(attempt, hidden=())
    if not hidden:
        return attempt
    if attempt.has_any_length:
        count = max(len(hidden), sum(not row.is_blank for row in attempt.rows[1:-1]))
        printed = _rearranged(attempt, [0, *[None] * count, len(attempt.rows) - 1], hidden)
        return _moved_to(attempt, printed, with_rung_count(attempt, count))
    layout: Layout = [*range(len(attempt.rows))]
    for rung in hidden:
        layout.insert(min(rung.place + 1, len(layout) - 1), None)
    whole, back = _moved_to(attempt, _rearranged(attempt, layout, hidden), layout), iter(hidden)
    pairs = zip(layout, whole.guesses, strict=True)
    guesses = tuple(next(back).guess if old is None else guess for old, guess in pairs)
    return replace(whole, guesses=guesses)


def full_length(attempt: Attempt) -> int:
    """Count the rungs that would show every hidden clue, given letter and guess."""
    return len(_unfolded(attempt).rows) - 2


def with_puzzle(attempt: Attempt, puzzle: Puzzle) -> Attempt:
    """Change the puzzle. Where it gains blank rungs, each guess stays with its own rung."""
    old, new = attempt.givens, puzzle.rows
    count = max(len(old), 3) if puzzle.rungs is None else len(new)
    added = count - len(old)
    gaps = [i for i in range(1, len(old)) if added > 0 and new[:i] + new[i + added :] == old]
    if not gaps:
        return _moved_to(attempt, puzzle, with_rung_count(attempt, count - 2))
    gap = max(gaps, key=lambda i: (attempt.rows[i - 1].is_blank, i))
    return _moved_to(attempt, puzzle, [*range(gap), *[None] * added, *range(gap, len(old))])


def edited(attempt: Attempt, key: Press) -> Attempt:
    """Press a key on the given letters. A puzzle of any length takes the board's length."""
    attempt = _unfolded(attempt) if attempt.has_any_length and isinstance(key, str) else attempt
    grid = attempt.grid
    blank = grid.with_rows(
        BLANK if grid.lengths_are_free else UNKNOWN * len(row.letters) for row in grid.rows
    )
    before = replace(attempt, puzzle=blank, guesses=attempt.givens)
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
    """Set one row's clue. A puzzle of any length takes the board's length."""
    attempt = _unfolded(attempt) if attempt.has_any_length else attempt
    grid = attempt.grid
    clues = (*grid.row_clues[:row], clue, *grid.row_clues[row + 1 :])
    if _bearing_on_length(clue) != _bearing_on_length(grid.row_clues[row]):
        with suppress(BadInput):
            return with_puzzle(attempt, _sized_again(grid, clues))
    return with_puzzle(attempt, replace(grid, clues=clues))


def _bearing_on_length(text: str) -> tuple[int | None, int]:
    rule = read_row_text(text).rule
    return stated_length(text), rule.gain if rule else 0


def _sized_again(grid: Puzzle, clues: tuple[str, ...]) -> Puzzle:
    """Give the blank rows the lengths that these clues call for.

    A row keeps its length where no clue or instruction explains why it differs from the last.
    """
    rows = []
    for number, (row, old) in enumerate(zip(grid.rows, grid.row_clues, strict=True)):
        is_explained = grid.clueing.step_into(number) or stated_length(old)
        is_own = grid.step_into(number) and not is_explained
        rows.append(str(BLANK if row.is_blank and not is_own else row))
    if {*rows} == {str(BLANK)} and not any(map(stated_length, clues)):
        rows[0] = grid.start
    return replace(grid, start=rows[0], end=rows[-1], rungs=tuple(rows[1:-1]), clues=clues)


def with_rule_as_text(attempt: Attempt, row: int) -> Attempt:
    """Stop reading a row's instruction as a rule. The rows keep their lengths."""
    clues = list(attempt.puzzle.clues)
    clues[row] = as_plain_text(clues[row])
    return with_puzzle(attempt, replace(attempt.puzzle, clues=tuple(clues)))


def swapped(attempt: Attempt) -> Attempt:
    if attempt.puzzle.ruling.loose:  # `Puzzle.reversed` leaves it as it is.
        return attempt
    hints = tuple(replace(hint, answer=hint.answer[::-1]) for hint in attempt.hints)
    last = len(attempt.hidden) + (attempt.puzzle.steps or 1) - 2
    turned = replace(
        attempt,
        puzzle=attempt.puzzle.reversed(),
        guesses=attempt.guesses[::-1],
        hints=hints,
        placed=(),
        hidden=tuple(replace(rung, place=last - rung.place) for rung in attempt.hidden[::-1]),
        hidden_answer=attempt.hidden_answer[::-1],
    )
    for clue, row in enumerate(attempt.homes):
        with suppress(BadInput):
            turned = turned.with_clue_at(clue, len(attempt.rows) - 1 - row)
    return at_first_gap(turned if attempt.has_work else replace(turned, placed=()))


def cleared(attempt: Attempt) -> Attempt:
    return at_first_gap(replace(attempt.without(attempt.span), placed=()))


def without_print(attempt: Attempt) -> Attempt:
    """Clear the given letters, the clues and the setter's answer."""
    setup = Setup.of(attempt.puzzle)
    try:
        bare = setup.bare_puzzle()
    except BadInput:  # Only the instructions led from one end's length to the other's.
        rules = replace(setup.rules, moves=setup.rules.moves | {Move.ADD_REMOVE})
        bare = replace(setup, rules=rules).bare_puzzle()
    return replace(with_puzzle(attempt, bare), puzzle=bare, hidden=(), hidden_answer=())


def _moved_to(attempt: Attempt, puzzle: Puzzle, layout: Layout) -> Attempt:
    """Carry the work over to another puzzle, with each old row where the layout puts it."""
    old = attempt.puzzle
    answer = puzzle.answer or old.answer or attempt.hidden_answer
    puzzle = replace(puzzle, answer=answer)  # which drops it unless it fits the rows
    attempt = replace(attempt, hidden_answer=() if puzzle.answer else answer)
    if puzzle == old:
        return replace(attempt, puzzle=puzzle)
    # A puzzle of any length has no given letters, so they stay as guesses.
    is_freed = puzzle.rungs is None and old.rungs is not None
    kept = (BLANK, *attempt.rows[1:-1], BLANK) if is_freed else attempt.guesses
    moved = replace(
        laid_out(replace(attempt, guesses=kept), layout),
        puzzle=puzzle,
        keeps_shorter=None,
        placed=(),
        hidden=_left_out(attempt, layout),
        last_typed=None,
    )
    guesses = tuple(BLANK if each.is_blank else each for each in moved.guesses)
    moved = _with_clues_put_back(replace(moved, guesses=guesses), attempt, layout)
    if puzzle.clueing != old.clueing and any(each.clueing or each.clues for each in (puzzle, old)):
        # Other clues may have another answer.
        moved = replace(moved, hints=tuple(replace(hint, answer=()) for hint in moved.hints))
    return press(fitted(replace(moved, is_mid_word=False)), Cursor(moved.cursor.row))


def _with_clues_put_back(moved: Attempt, before: Attempt, layout: Layout) -> Attempt:
    """Put each jumbled clue where the solver had it, unless the clue or its row is now hidden."""
    old, new = before.puzzle.clueing.loose_texts, moved.puzzle.clueing.loose_texts
    for number, (clue, row) in enumerate(zip(old, before.placed, strict=False)):
        if row is not None:
            with suppress(ValueError):
                place = number if len(new) == len(old) else new.index(clue)
                moved = moved.with_clue_at(place, layout.index(row))
    return moved


def _left_out(attempt: Attempt, layout: Layout) -> tuple[HiddenRung, ...]:
    """Return the hidden rungs, with any that this layout has no row for."""
    hidden, place = list(attempt.hidden), 0
    for row in range(1, len(attempt.rows) - 1):
        rung = _hidden(attempt, row, place)
        is_lost = row not in layout and bool(rung.clue or not attempt.rows[row].is_blank)
        hidden += [rung] if is_lost else []
        place += is_lost or row in layout
    return tuple(sorted(hidden, key=lambda rung: rung.place))


def _under(puzzle: Puzzle, given: Pattern) -> Pattern:
    """Return a rung's given letters, or a blank if this puzzle's rules cannot hold them."""
    can_stand = (
        puzzle.lengths_are_free
        or bool(puzzle.ruling)
        or (len(given.letters) == len(puzzle.first) and not given.is_open)
    )
    return given if can_stand else BLANK


def with_jumbling(attempt: Attempt, jumbled: bool) -> Attempt:
    """Mark the clues as jumbled or not. A jumbled list typed from the top moves to blank rows."""
    puzzle = replace(attempt.puzzle, jumbled=jumbled)
    typed = [*takewhile(bool, puzzle.clues)]
    is_whole_list = len(typed) == len(puzzle.rows_for_clues) == sum(map(bool, puzzle.clues))
    if jumbled and is_whole_list:
        puzzle = replace(puzzle, clues=()).with_clues(typed)
    return with_puzzle(attempt, puzzle)
