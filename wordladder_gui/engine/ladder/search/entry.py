"""Chooses the search that answers a puzzle. Everything that asks about completions comes here."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeVar

from ...arrays import np
from ...budget import Budget, OutOfBudget
from ...clues.clueing import NO_CLUES, Clueing
from ...limits import MAX_STEPS
from ...words.lexicon import Lexicon
from ..pattern import BLANK, Pattern, fits
from ..puzzle import Ladder, Puzzle
from .by_clues import ByClues
from .completions import COUNT_LIMIT, Cheapest, Completions
from .culs_de_sac import words_on_some_ladder
from .results import Answers
from .ruled_walks import RuledWalks
from .shortest import ShortestLadders, shortest_layers
from .usable_words import UsableWords, accepts_on_row, usable_words
from .walks import Walks

Found = TypeVar("Found")
_WORK_BEFORE_PRUNING = 20_000


def search(
    lexicon: Lexicon,
    puzzle: Puzzle,
    budget: Budget,
    count_limit: int = COUNT_LIMIT,
    clueing: Clueing | None = None,
    *,
    listed_only: bool = False,
) -> Answers | None:
    """Return the puzzle's answers, or None if it has none. Raise OutOfBudget if undecided.

    The puzzle's own words are taken as they stand, listed or not. `clueing` replaces its clues,
    but not its instructions. Clued rows draw on rare words and names too, unless `listed_only`.
    """
    clueing = puzzle.clueing if clueing is None else clueing
    widening = NO_CLUES if listed_only else clueing
    words = usable_words(lexicon, puzzle, budget, puzzle.given_words, widening)
    is_clued = bool(clueing) and lexicon.is_english

    def complete(walks: Walks, allowance: Budget) -> Completions | None:
        completions = Completions(walks, allowance, count_limit)
        return completions if completions.count else None

    is_plain = puzzle.has_both_ends and not (puzzle.has_letters or words.via or is_clued)
    if puzzle.rungs is None and words.via:
        return _fewest_via(words, puzzle, budget, complete)
    if puzzle.rungs is None or (is_plain and not puzzle.ruling):
        start, end = words.ends
        layers = shortest_layers(words.graph, start, end, words.usable, budget)
        if layers is None:
            return None
        if puzzle.steps in (None, len(layers) - 1):
            return ShortestLadders(words.graph, layers, budget)
    budget.spend()  # This starts the budget's clock, which must run during the share below.
    share = budget.share(0.5) if is_clued else budget
    if not puzzle.ruling:
        grid = _search_grid(words, puzzle.rows, share, complete)
    elif not (grid := complete(walks := _ruled(lexicon, words, puzzle, clueing, share), share)):
        _require_whole(walks)
    return ByClues(grid, clueing, budget) if grid and is_clued else grid


def best_ladder(
    lexicon: Lexicon, puzzle: Puzzle, budget: Budget, clueing: Clueing = NO_CLUES
) -> Ladder | None:
    """Return the best answer or None, without counting. Only the clues in `clueing` are used."""
    answers = search(lexicon, puzzle, budget, 1, clueing)
    return None if answers is None else answers.first(1, budget.share(0.5))[0]


def nearest_ladder(
    lexicon: Lexicon,
    puzzle: Puzzle,
    guesses: Sequence[Pattern],
    budget: Budget,
    clueing: Clueing | None = None,
) -> Ladder | None:
    """Return a completion of a fixed-length puzzle that overrules the fewest guesses, or None."""
    assert puzzle.rungs is not None
    clueing = puzzle.clueing if clueing is None else clueing
    # A word that its row cannot take is overruled in any case, so it steers nothing.
    guesses = [
        guess if not guess.word or accepts_on_row(lexicon, clueing, row, guess.word) else BLANK
        for row, guess in enumerate(guesses)
    ]
    real_words = (guess.word for guess in guesses if guess.word)
    words = usable_words(lexicon, puzzle, budget, (*puzzle.given_words, *real_words), clueing)
    if not puzzle.ruling:
        return _search_grid(
            words, puzzle.rows, budget, lambda walks, share: Cheapest(walks).ladder(share), guesses
        )
    walks = _ruled(lexicon, words, puzzle, clueing, budget, guesses)
    ladder = Cheapest(walks).ladder(budget)
    if not (ladder and fits(guesses, ladder)):
        _require_whole(walks)
    return ladder


def candidates(
    lexicon: Lexicon, puzzle: Puzzle, row: int, budget: Budget, clueing: Clueing = NO_CLUES
) -> set[str]:
    """Return every word that fits this row of a fixed-length puzzle, and some that may not."""
    assert puzzle.rungs is not None
    words = usable_words(lexicon, puzzle, budget, puzzle.given_words, clueing)
    if puzzle.ruling:
        return _ruled(lexicon, words, puzzle, clueing, budget).candidates(row)
    return Walks(words, puzzle.rows, budget).candidates(row)


def _ruled(
    lexicon: Lexicon,
    words: UsableWords,
    puzzle: Puzzle,
    clueing: Clueing,
    budget: Budget,
    guesses: Sequence[Pattern] | None = None,
) -> Walks:
    clueing = clueing if lexicon.is_english else NO_CLUES
    return RuledWalks(words, puzzle.rows, puzzle.ruling, clueing, budget, guesses)


def _require_whole(walks: Walks) -> None:
    """Only a search of all the words can prove that a ladder or a guess is impossible."""
    if not walks.is_whole:
        raise OutOfBudget


def _search_grid(
    words: UsableWords,
    rows: Sequence[Pattern],
    budget: Budget,
    run: Callable[[Walks, Budget], Found | None],
    guesses: Sequence[Pattern] | None = None,
) -> Found | None:
    """Return what `run` finds. If it is slow, drop the culs-de-sac and run it again."""
    walks = Walks(words, rows, budget, guesses)
    if len(words.ends) < 2:
        return run(walks, budget)
    trial = budget.fresh(work=_WORK_BEFORE_PRUNING)
    try:
        found = run(walks, trial)
        if trial.spent <= _WORK_BEFORE_PRUNING:
            return found
    except OutOfBudget:
        pass
    finally:
        budget.spend(trial.spent)
    room = words_on_some_ladder(words, budget)
    if len(room) < len(rows) or not room.issuperset(words.via):
        return None
    usable = np.zeros_like(words.usable)
    usable[list(room)] = True
    words = replace(words, usable=usable)
    return run(Walks(words, rows, budget, guesses), budget)


def _fewest_via(
    words: UsableWords,
    puzzle: Puzzle,
    budget: Budget,
    run: Callable[[Walks, Budget], Completions | None],
) -> Completions | None:
    """Return the shortest ladders through the via words. Legs may clash, so try each length."""
    start, end = words.ends
    stops = (start, *words.via, end)
    if start == end or not words.usable[list(words.via)].all():
        return None
    fewest = 0
    for first, last in pairwise(stops):
        usable = words.usable.copy()
        usable[[stop for stop in stops if stop not in (first, last)]] = False
        layers = shortest_layers(words.graph, first, last, usable, budget)
        if layers is None:
            return None
        fewest += len(layers) - 1
    room: set[int] | None = None
    for steps in range(fewest, MAX_STEPS + 1):
        if found := _search_grid(words, puzzle.with_steps(steps).rows, budget, run):
            return found
        room = room or words_on_some_ladder(words, budget)
        if steps + 1 >= len(room) or not room.issuperset(words.via):
            return None
    raise OutOfBudget
