"""Solving by hand: checks each rung, and says whether the grid can still be finished.

The puzzle's rungs hold the paper's letters. `entries` hold what is on the board, the paper's
letters included, as patterns of the same form.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from ..budget import Budget, OutOfBudget
from ..ladder.check import not_a_word, rule_fault, step_fault, used_already, via_fault
from ..ladder.offers import Offer, ways_out
from ..ladder.puzzle import ANY_LENGTH, Ladder, Puzzle, is_complete, matches
from ..ladder.search.entry import best_ladder, candidates, nearest_ladder, search
from ..ladder.why_none import given_fault, why_none
from ..words.letters import capitals, fold
from ..words.lexicon import Lexicon
from ..words.phrases import joined, ladder_length

MOST_WORDS_THAT_FIT = 60


class State(Enum):
    ON_TRACK = auto()
    OFF_TRACK = auto()
    IMPOSSIBLE = auto()
    UNDECIDED = auto()
    WON = auto()


@dataclass(frozen=True)
class Verdict:
    """On one finished rung."""

    fault: str | None


@dataclass(frozen=True)
class Outlook:
    state: State
    text: str
    take_out: tuple[int, ...] = ()
    offers: tuple[Offer, ...] = ()


def spelt_entries(lexicon: Lexicon, entries: Sequence[str]) -> tuple[str, ...]:
    # Through capitals, so that a Greek word typed letter by letter gets its final sigma.
    return tuple(lexicon.spell(fold(capitals(entry))) for entry in entries)


def judge(lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str]) -> list[Verdict | None]:
    """A verdict for each finished rung. The paper's words are never blamed."""
    assert puzzle.rungs is not None
    rows = (puzzle.start, *entries, puzzle.end)
    given = (True, *map(is_complete, puzzle.rungs), True)

    def fault_at(row: int) -> str | None:
        word = rows[row]
        if not lexicon.accepts(word):
            return not_a_word(word)
        others = (i for i in range(len(rows)) if i < row or (i > row and given[i]))
        if any(rows[other] == word for other in others):
            return used_already(word)
        if fault := rule_fault(lexicon, word, puzzle.rules):
            return fault
        above, below = rows[row - 1], rows[row + 1]
        if is_complete(above) and (fault := step_fault(above, word, puzzle.rules.moves)):
            return fault
        return step_fault(word, below, puzzle.rules.moves) if given[row + 1] else None

    return [
        Verdict(None if given[row] else fault_at(row)) if is_complete(word) else None
        for row, word in enumerate(entries, 1)
    ]


def still_typing(
    lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str], rung: int
) -> tuple[str, ...]:
    """The entries, with a free rung read as a word's beginning unless it fits as it is."""
    assert puzzle.rungs is not None
    changed = list(entries)
    if 0 <= rung < len(entries) and puzzle.rungs[rung] == ANY_LENGTH:
        verdict = judge(lexicon, puzzle, entries)[rung]
        if verdict and verdict.fault:
            changed[rung] += ANY_LENGTH
    return tuple(changed)


def outlook(lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str], budget: Budget) -> Outlook:
    """The live line."""
    if is_won(lexicon, puzzle, entries):
        return Outlook(State.WON, _win_text(lexicon, puzzle, budget))
    try:
        ladder = nearest_completion(lexicon, puzzle, entries, budget)
    except OutOfBudget:
        return Outlook(State.UNDECIDED, "The check ran out of time, so this grid may still work.")
    if ladder is None:
        reason = given_fault(lexicon, puzzle, trust_words=True) or why_none(lexicon, puzzle, budget)
        return Outlook(State.IMPOSSIBLE, reason, offers=tuple(ways_out(lexicon, puzzle, budget)))
    if wrong := overruled(entries, ladder):
        text = f"Take out {name_rungs(entries, wrong)} and the ladder can be finished."
        rows = (puzzle.start, *entries, puzzle.end)
        if all(map(is_complete, entries)) and (fault := via_fault(rows, puzzle.rules)):
            text = f"{fault}. {text}"
        return Outlook(State.OFF_TRACK, text, wrong)
    return Outlook(State.ON_TRACK, "The ladder can be finished from here.")


def is_won(lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str]) -> bool:
    ladder = (puzzle.start, *entries, puzzle.end)
    return (
        all(verdict and not verdict.fault for verdict in judge(lexicon, puzzle, entries))
        and not via_fault(ladder, puzzle.rules)
        and not given_fault(lexicon, puzzle, trust_words=True)
        and not step_fault(ladder[-2], ladder[-1], puzzle.rules.moves)
    )


def _win_text(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> str:
    assert puzzle.steps is not None
    try:
        shortest = search(lexicon, puzzle.with_steps(None), budget, count_limit=1)
    except OutOfBudget:
        return "That is a true ladder. The search for a shorter one ran out of time."
    if shortest is not None and shortest.steps < puzzle.steps:
        return f"This word list also has a shorter ladder: {ladder_length(shortest.steps)}."
    if shortest is None or shortest.steps > puzzle.steps:
        return "You beat the word list: it has no ladder as short as yours."
    return "This word list has no shorter ladder."


def overruled(entries: Sequence[str], ladder: Ladder) -> tuple[int, ...]:
    return tuple(i for i, entry in enumerate(entries) if not matches(entry, ladder[i + 1]))


def name_rungs(entries: Sequence[str], rungs: Sequence[int]) -> str:
    def name(rung: int) -> str:
        entry = entries[rung]
        if not is_complete(entry):
            return f"your letters in word {rung + 1}"
        return capitals(entry) + f" at word {rung + 1}" * (entries.count(entry) > 1)

    return joined(map(name, rungs))


def best_completion(
    lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str], budget: Budget
) -> Ladder | None:
    """The best ladder that keeps everything on the board."""
    grid = _as_grid(lexicon, puzzle, entries)
    return None if grid is None else best_ladder(lexicon, grid, budget)


def _as_grid(lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str]) -> Puzzle | None:
    """The board as a puzzle, or None if its own words already rule out a ladder."""
    assert puzzle.rungs is not None
    for entry, given in zip(entries, puzzle.rungs, strict=True):
        if is_complete(entry) and entry != given and not lexicon.accepts(entry):
            return None
    grid = puzzle.with_entries(entries)
    return None if given_fault(lexicon, grid, trust_words=True) else grid


def nearest_completion(
    lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str], budget: Budget
) -> Ladder | None:
    """Any ladder that keeps as many of the guessed rungs as can be kept."""
    if given_fault(lexicon, puzzle, trust_words=True):
        return None
    return nearest_ladder(lexicon, puzzle, entries, budget)


def closest_answer(
    lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str], budget: Budget
) -> Ladder | None:
    """The best ladder that keeps as many of the guessed rungs as any can."""
    assert puzzle.rungs is not None
    nearest = nearest_completion(lexicon, puzzle, entries, budget)
    if nearest is None:
        return None
    wrong = overruled(entries, nearest)
    kept = [puzzle.rungs[i] if i in wrong else entry for i, entry in enumerate(entries)]
    return best_completion(lexicon, puzzle, kept, budget)


@dataclass(frozen=True)
class Fits:
    words: tuple[str, ...]
    """Most familiar first."""
    is_whole: bool


def words_that_fit(
    lexicon: Lexicon, puzzle: Puzzle, entries: Sequence[str], rung: int, budget: Budget
) -> Fits:
    """Words for one rung with which the whole ladder can be finished.

    Letters typed there narrow the choice, but a finished guess does not.
    """
    assert puzzle.rungs is not None
    entries = list(entries)
    if is_complete(entries[rung]):
        entries[rung] = puzzle.rungs[rung]
    grid = _as_grid(lexicon, puzzle, entries)
    if grid is None:
        return Fits((), True)
    fitting: list[str] = []
    with suppress(OutOfBudget):
        for word in lexicon.by_familiarity(candidates(lexicon, grid, rung, budget)):
            if len(fitting) == MOST_WORDS_THAT_FIT:
                break
            entries[rung] = word
            if nearest_ladder(lexicon, puzzle.with_entries(entries), entries, budget):
                fitting.append(word)
        else:
            return Fits(tuple(fitting), True)
    return Fits(tuple(fitting), False)
