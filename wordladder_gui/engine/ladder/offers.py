"""Offers a slightly different puzzle, where that has a ladder or a better one."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..budget import Budget, OutOfBudget
from ..limits import MAX_STEPS
from ..words.lexicon import Lexicon
from ..words.phrases import counted, ladder_length, spelt, word_list
from .par import fit_ladder, is_fit
from .pattern import UNKNOWN, Pattern
from .puzzle import Ladder, Puzzle
from .rules import Vocabulary
from .why_none import given_fault

_SECONDS_PER_TRY = 0.25
_MOST_EXTRA_RUNGS = 4
_USUAL_DETOUR = 8


@dataclass(frozen=True)
class Offer:
    """A sentence, and a changed puzzle that one click on `action` opens."""

    text: str
    action: str
    puzzle: Puzzle
    spoiler_free: str = ""
    """`text` without any word of an answer, where it has some."""


def ways_out(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Iterator[Offer]:
    """Offer small changes that are known to give a ladder."""
    rules = puzzle.rules
    if offer := _other_length(lexicon, puzzle, budget):
        yield offer
    if lexicon.wider is not None and rules.vocabulary is not Vocabulary.RARER:
        rarer = puzzle.with_rules(vocabulary=Vocabulary.RARER)
        if ladder := _try_rarer(lexicon.wider, puzzle, puzzle.steps or _USUAL_DETOUR, budget):
            needed = [w for w in ladder if not lexicon.has(w) and Pattern(w) not in puzzle.rows]
            if needed:
                vague = "It is possible with rarer words, from the large list."
                words = "words" if len(needed) > 1 else "word"
                named = f"It is possible with the rarer {words} {word_list(needed)}."
                text = named if len(needed) <= 3 else vague
                yield Offer(text, "Allow rarer words", rarer, vague)
    relaxations: list[tuple[bool, str, str, dict[str, object]]] = [
        (rules.no_s_forms, "without the -s rule", "Allow -s forms", {"no_s_forms": False}),
        (bool(rules.min_length), "with shorter words", "Allow them", {"min_length": 0}),
        (bool(rules.avoid), "with the words to avoid", "Stop avoiding them", {"avoid": ()}),
        (bool(rules.via), "without the via words", "Drop the via words", {"via": ()}),
        (
            rules.vocabulary is Vocabulary.EVERYDAY,
            "with less familiar words",
            "Allow them",
            {"vocabulary": Vocabulary.LISTED},
        ),
        (
            lexicon.unamended is not lexicon and rules.vocabulary is Vocabulary.LISTED,
            "with a word you marked “never suggest”",
            "Allow it this time",
            {"vocabulary": Vocabulary.UNAMENDED},
        ),
    ]
    for applies, condition, action, changes in relaxations:
        if applies and _try(lexicon, relaxed := puzzle.with_rules(**changes), budget):
            yield Offer(f"It is possible {condition}.", action, relaxed)
    is_slip = given_fault(lexicon, puzzle) is not None
    if puzzle.has_letters and not is_slip and _try(lexicon, blank := _blanked(puzzle), budget):
        yield Offer("It is possible without the given letters.", "Take them out", blank)


def _blanked(puzzle: Puzzle) -> Puzzle:
    """Take out the given letters. Rows keep their lengths where those are a step's rule."""
    if puzzle.lengths_are_free:
        return puzzle.with_steps(puzzle.steps)
    return puzzle.with_rungs(UNKNOWN * len(rung.letters) for rung in puzzle.rows[1:-1])


def _other_length(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Offer | None:
    if puzzle.rungs is None or puzzle.clueing or puzzle.ruling or not puzzle.has_both_ends:
        return None
    shortest = _try(lexicon, puzzle.with_steps(None), budget)
    if shortest is None or len(shortest) == 1:
        return None
    missing = len(shortest) - 2 - len(puzzle.rungs)
    allowance = budget.fresh(_SECONDS_PER_TRY)
    for extra in range(max(missing, 1), max(missing, 0) + _MOST_EXTRA_RUNGS + 1):
        if len(puzzle.rungs) + extra >= MAX_STEPS:
            break
        rungs, blanks = puzzle.rows[1:-1], (puzzle.blank_rung,) * extra
        grids = dict.fromkeys(rungs[:i] + blanks + rungs[i:] for i in range(len(rungs), -1, -1))
        for grid in grids:
            longer = puzzle.with_rungs(grid)
            if _try_within(lexicon, longer, allowance):
                more = spelt(extra, "more rung")
                return Offer(f"It needs {more}.", f"Add {spelt(extra, 'rung')}", longer)
    if puzzle.has_letters:
        return None
    text = f"There is a ladder of {ladder_length(len(shortest) - 1)}."
    return Offer(text, "Use the fewest", puzzle.with_steps(None))


def alternatives(lexicon: Lexicon, puzzle: Puzzle, best: Ladder, budget: Budget) -> Iterator[Offer]:
    """Offer a longer ladder of everyday words, and a shorter one of rarer words."""
    if puzzle.rungs is not None or puzzle.rules.vocabulary is not Vocabulary.LISTED:
        return
    if not all(lexicon.is_everyday(word) or word in puzzle.rules.via_tiles for word in best[1:-1]):
        everyday = puzzle.with_rules(vocabulary=Vocabulary.EVERYDAY)
        ladder = _try(lexicon, everyday, budget)
        if ladder and len(ladder) > len(best) and is_fit(lexicon, puzzle, ladder):
            text = f"With everyday words alone it takes {counted(len(ladder) - 1, 'step')}."
            yield Offer(text, "Show that ladder", everyday)
    if lexicon.wider is not None:
        rarer = puzzle.with_rules(vocabulary=Vocabulary.RARER)
        ladder = _try_rarer(lexicon.wider, puzzle, len(best) - 2, budget)
        if ladder and len(ladder) < len(best) and is_fit(lexicon, puzzle, ladder):
            text = f"With rarer words it takes only {counted(len(ladder) - 1, 'step')}."
            yield Offer(text, "Show that ladder", rarer)


def _try_rarer(wider: Lexicon, puzzle: Puzzle, steps: int, budget: Budget) -> Ladder | None:
    """Look in the large list, among the words that a ladder of this many steps could reach."""
    if puzzle.rules.lengths_vary and puzzle.has_both_ends and not puzzle.ruling:
        wider = wider.up_to((len(puzzle.first) + len(puzzle.last) + steps) // 2)
    return _try(wider, puzzle.with_rules(vocabulary=Vocabulary.LISTED), budget)


def _try(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Ladder | None:
    """Find a ladder, or give up quickly, since advice is optional."""
    return _try_within(lexicon, puzzle, budget.fresh(_SECONDS_PER_TRY))


def _try_within(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Ladder | None:
    if given_fault(lexicon, puzzle):
        return None
    try:
        return fit_ladder(lexicon, puzzle, budget)
    except OutOfBudget:
        return None
