"""Sets clues from our bank on made puzzles, where the matcher can find the answer from them."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product, starmap

from ..budget import Budget, Outcome, OutOfBudget
from ..clues.costs import rows_of_loose
from ..ladder.search.by_clues import ByClues
from ..ladder.search.entry import search
from ..limits import BadInput
from ..words.ages import childs_clue
from ..words.lexicon import Lexicon
from .batch import MOST_PUZZLES
from .made import NOT_ENGLISH, Batch, Clues, MadePuzzle, drawn
from .suggestions import bank_clues, holds_word

_TRIES_A_PUZZLE = 2
_SPARE_PUZZLES = 12
_CLEAR_LEAD = 2.0


def clued(
    lexicon: Lexicon, made: MadePuzzle, form: Clues, seed: int, budget: Budget
) -> MadePuzzle | None:
    """Return the puzzle with clues in this form, or None if we have no good ones for it."""
    spoilers = re.compile(rf"\b(?:{'|'.join(made.answer)})", re.I)
    if form.hide_ends and (not made.theme or spoilers.search(made.theme)):
        return None
    made = replace(made, remark="")
    if made.age:
        # A child's clue is a plain meaning, so it needs no test by the matcher.
        clues = tuple(map(childs_clue, made.answer[1:-1]))
        hidden = made.answer if form.hide_ends else made.answer[1:-1]
        is_fair = all(clues) and not any(starmap(holds_word, product(clues, hidden)))
        are_different = len({*clues}) == len(clues)
        return replace(made, clues=clues, form=form) if is_fair and are_different else None
    choices = [
        [clue for clue in drawn(bank_clues(word), seed) if not spoilers.search(clue)]
        for word in made.answer[1:-1]
    ]
    for turn in range(_TRIES_A_PUZZLE if all(choices) else 0):
        tried = replace(made, clues=tuple(each[turn % len(each)] for each in choices), form=form)
        puzzle = tried.puzzle
        answers = None
        with suppress(OutOfBudget):
            answers = search(lexicon, puzzle, budget.fresh(), count_limit=1, listed_only=True)
        if (
            isinstance(answers, ByClues)
            and answers.lead >= _CLEAR_LEAD
            and answers.first(1, budget) == [made.answer]
        ):
            placed = puzzle.clueing.placing(rows_of_loose(puzzle.clueing, made.answer))
            if placed.fixed[1:-1] == tried.clues:
                return tried
    return None


def with_clues_set(
    lexicon: Lexicon, make: Callable[[int], Batch], form: Clues, count: int, budget: Budget
) -> Batch:
    """Ask `make` for spare puzzles, and return a batch of those that take clues well."""
    if not lexicon.is_english:
        raise BadInput(NOT_ENGLISH, "clues")
    if form.hide_ends and not lexicon.is_bundled:
        raise BadInput("Hidden ends need a themed pair, and so one of the bundled lists.", "clues")
    batch = make(min(2 * count + _SPARE_PUZZLES, MOST_PUZZLES))
    tried = (clued(lexicon, made, form, batch.seed, budget) for made in batch.puzzles)
    puzzles = tuple(islice(filter(None, tried), count))
    if len(puzzles) == count:
        return Batch(Outcome.FOUND, puzzles, batch.seed)
    reason = (
        "Too few puzzles of that kind have good clues. Try shorter words or another difficulty."
    )
    return Batch(Outcome.NONE, puzzles, batch.seed, batch.reason if not batch.puzzles else reason)
