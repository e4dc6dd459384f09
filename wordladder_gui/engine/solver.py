"""Solves a puzzle, and says what there is to say about the result."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from .advice import Offer, alternatives, given_fault, ways_out, why_none
from .budget import Budget, OutOfBudget
from .lexicon import Lexicon
from .phrases import counted
from .puzzle import Ladder, Puzzle
from .search import Answers, search
from .shortest import ShortestLadders
from .spelling import suggest_spelling, unlisted_note
from .wordmap import MOST_WORDS_ON_A_MAP, WordMap

UNDECIDED = "The search ran out of time. There may still be a ladder: it has not been ruled out."
_SECONDS_TO_ORDER = 1.0


class Outcome(StrEnum):
    FOUND = "found"
    NONE = "none"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Solution:
    """The result of `solve`. Its methods search further, so call them on a worker."""

    puzzle: Puzzle
    outcome: Outcome
    steps: int | None = None
    count: int = 0
    count_is_exact: bool = True
    reason: str | None = None
    notes: tuple[str, ...] = ()
    _answers: Answers | None = field(default=None, repr=False, compare=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, repr=False, compare=False)

    def ladders(self, limit: int = 10, budget: Budget | None = None) -> list[Ladder]:
        """The first `limit` ladders, best first."""
        if self._answers is None:
            return []
        with self._lock:
            return self._answers.first(limit, budget or Budget(_SECONDS_TO_ORDER))

    @property
    def best_first(self) -> bool:
        """False once ordering a very long grid's ladders has run out of time."""
        return self._answers is None or self._answers.best_first


def solve(lexicon: Lexicon, puzzle: Puzzle, budget: Budget | None = None) -> Solution:
    budget = budget or Budget()
    puzzle = puzzle.spelt_for(lexicon)
    notes = tuple(unlisted_note(*pair) for pair in unlisted_ends(lexicon, puzzle))
    if fault := given_fault(lexicon, puzzle):
        return Solution(puzzle, Outcome.NONE, reason=fault, notes=notes)
    try:
        answers = search(lexicon, puzzle, budget)
    except OutOfBudget:
        return Solution(puzzle, Outcome.UNDECIDED, None, 0, False, UNDECIDED, notes)
    if answers is None:
        reason = why_none(lexicon, puzzle, budget)
        return Solution(puzzle, Outcome.NONE, reason=reason, notes=notes)
    return Solution(
        puzzle,
        Outcome.FOUND,
        answers.steps,
        answers.count,
        answers.count_is_exact,
        None,
        notes,
        answers,
    )


def unlisted_ends(lexicon: Lexicon, puzzle: Puzzle) -> Iterator[tuple[str, str | None]]:
    """Each end word that the list lacks, with the word that may have been meant."""
    for word in dict.fromkeys((puzzle.start, puzzle.end)):
        if not lexicon.has(word):
            yield word, suggest_spelling(lexicon, word, same_length=not puzzle.rules.lengths_vary)


def offers(lexicon: Lexicon, solution: Solution, budget: Budget) -> list[Offer]:
    """Ways out of a failure, or other lengths worth knowing of."""
    if solution.outcome is Outcome.FOUND:
        return list(alternatives(lexicon, solution.puzzle, solution.ladders(1)[0], budget))
    if solution.outcome is Outcome.NONE:
        return list(ways_out(lexicon, solution.puzzle, budget))
    return []


def ladder_map(
    lexicon: Lexicon, solution: Solution, budget: Budget, most_words: int = MOST_WORDS_ON_A_MAP
) -> tuple[WordMap, dict[tuple[int, str], Ladder]]:
    """The answers as a map, and the best ladder through each (layer, word) on it."""
    answers = solution._answers
    assert answers is not None
    through: dict[tuple[int, str], Ladder] = {}
    links: set[tuple[int, str, str]] = set()
    drawn, is_whole = 0, True
    with solution._lock:
        for ladder in answers.covering(budget):
            new = [place for place in enumerate(ladder) if place not in through]
            if through and len(through) + len(new) > most_words:
                is_whole = False
                break
            drawn += 1
            through.update(dict.fromkeys(new, ladder))
            links.update((depth, *pair) for depth, pair in enumerate(pairwise(ladder)))
    left_out = ""
    if isinstance(answers, ShortestLadders):
        links = {
            (depth, upper, lower)
            for depth, upper, lower in answers.links()
            if (depth, upper) in through and (depth + 1, lower) in through
        }
        if not is_whole:
            rest = counted(answers.word_count - len(through), "more word")
            left_out = f"The best {len(through)} words are drawn, leaving out {rest}."
    elif drawn < solution.count or not solution.count_is_exact:
        left_out = f"The map is drawn from the best {counted(drawn, 'ladder')}, not from all."
    layers: list[list[str]] = [[] for _ in range(answers.steps + 1)]
    for depth, word in through:
        layers[depth].append(word)
    inner = {word for layer in layers[1:-1] for word in layer}
    rare = frozenset(word for word in inner if not lexicon.is_everyday(word))
    return WordMap(tuple(map(tuple, layers)), frozenset(links), rare, left_out=left_out), through
