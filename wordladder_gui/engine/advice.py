"""Why a puzzle has no ladder, and which nearby puzzle would be worth a look."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from .budget import Budget, OutOfBudget
from .faults import not_a_word, rule_fault, step_fault
from .letters import capitals
from .lexicon import Lexicon
from .limits import MAX_STEPS
from .phrases import counted, ladder_length, spelt, word_list
from .puzzle import Ladder, Puzzle, Vocabulary, is_complete
from .room import words_on_some_ladder
from .search import best_ladder
from .space import space_for

_FEW_WORDS = 8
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


def given_fault(lexicon: Lexicon, puzzle: Puzzle, *, trust_words: bool = False) -> str | None:
    """What is wrong with the words that the puzzle itself supplies."""
    for word in (*puzzle.given_words, *puzzle.rules.via):
        if not lexicon.accepts(word) and not (trust_words and word in puzzle.given_words):
            return f"{not_a_word(word)}."
        if fault := rule_fault(lexicon, word, puzzle.rules):
            return f"{fault}, which the rules leave out."
    if puzzle.rungs is None:
        if puzzle.start == puzzle.end and puzzle.rules.via:
            return f"{capitals(puzzle.start)} is at both ends, and no word may repeat."
        return None
    rows = (puzzle.start, *puzzle.rungs, puzzle.end)
    for word in filter(is_complete, rows):
        if rows.count(word) > 1:
            return f"{capitals(word)} is there twice, and no word may repeat."
    for first, second in pairwise(rows):
        both_known = is_complete(first) and is_complete(second)
        if (
            both_known
            and len(rows) > 2
            and (fault := step_fault(first, second, puzzle.rules.moves))
        ):
            return f"{fault}."
    return None


def why_none(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> str:
    """The plainest true reason, for a puzzle that is proved to have no ladder."""
    space = space_for(lexicon, puzzle, budget, puzzle.given_words)
    graph, rules = space.graph, puzzle.rules
    restricted = rules.avoid or rules.no_s_forms or rules.vocabulary is Vocabulary.EVERYDAY
    where = "under these rules" if restricted else "in this word list"
    stops = (space.start, space.end, *space.via)
    reach = {word: graph.distances(word, space.usable) for word in stops}
    if cut_off := [word for word in stops if reach[space.start][word] < 0]:
        pair = (space.start, cut_off[0])
        size, smaller = min((int((reach[word] > 0).sum()), word) for word in pair)
        name = capitals(graph.words[smaller])
        other = capitals(graph.words[pair[pair[0] == smaller]])
        if size == 0:
            return f"{name} has no neighbours: no word is one step from it {where}."
        if size <= _FEW_WORDS:
            few = sorted(graph.words[word] for word in np.flatnonzero(reach[smaller] > 0))
            return f"{name} reaches only {word_list(few)} {where}."
        return f"{name} reaches {size:,} words {where}, but {other} is not one of them."

    fewest = int(reach[space.start][space.end])
    if puzzle.steps is not None and puzzle.steps < fewest:
        return f"The grid is too short: the shortest ladder has {ladder_length(fewest)}."
    with suppress(OutOfBudget):
        room = words_on_some_ladder(space, budget.fresh(1))
        for word in space.via:
            if word not in room:
                name = capitals(graph.words[word])
                return f"No ladder can go through {name} without repeating a word."
        if puzzle.steps is not None and puzzle.steps >= len(room):
            return (
                f"The grid is too long: only {counted(len(room) - 2, 'word')} can stand between "
                f"these ends {where}, and none may repeat."
            )
    length = "" if puzzle.steps is None else f" of exactly {counted(puzzle.steps, 'step')}"
    needs = ["fits the given letters"] if puzzle.has_letters else []
    if rules.via:
        needs.append(
            f"goes through {word_list(rules.via)}" + " in that order" * (len(rules.via) > 1)
        )
    return f"No ladder{length} {' and '.join(needs) or 'joins these words'} {where}."


def ways_out(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Iterator[Offer]:
    """Small changes that are known to give a ladder."""
    rules = puzzle.rules
    if offer := _other_length(lexicon, puzzle, budget):
        yield offer
    if lexicon.wider is not None and rules.vocabulary is not Vocabulary.RARER:
        rarer = puzzle.with_rules(vocabulary=Vocabulary.RARER)
        if ladder := _try_rarer(lexicon.wider, puzzle, puzzle.steps or _USUAL_DETOUR, budget):
            needed = [w for w in ladder[1:-1] if not lexicon.has(w) and w not in puzzle.given_words]
            if needed:
                vague = "It is possible with rarer words, from the large list."
                words = "words" if len(needed) > 1 else "word"
                named = f"It is possible with the rarer {words} {word_list(needed)}."
                text = named if len(needed) <= 3 else vague
                yield Offer(text, "Allow rarer words", rarer, vague)
    relaxations: list[tuple[bool, str, str, dict[str, object]]] = [
        (rules.no_s_forms, "without the -s rule", "Allow -s forms", {"no_s_forms": False}),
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
    if (
        puzzle.has_letters
        and not is_slip
        and _try(lexicon, blank := puzzle.with_steps(puzzle.steps), budget)
    ):
        yield Offer("It is possible without the given letters.", "Take them out", blank)


def _other_length(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Offer | None:
    if puzzle.rungs is None:
        return None
    shortest = _try(lexicon, puzzle.with_steps(None), budget)
    if shortest is None or len(shortest) == 1:
        return None
    missing = len(shortest) - 2 - len(puzzle.rungs)
    allowance = budget.fresh(_SECONDS_PER_TRY)
    for extra in range(max(missing, 1), max(missing, 0) + _MOST_EXTRA_RUNGS + 1):
        if len(puzzle.rungs) + extra >= MAX_STEPS:
            break
        rungs, blanks = puzzle.rungs, (puzzle.blank_rung,) * extra
        grids = dict.fromkeys(rungs[:i] + blanks + rungs[i:] for i in range(len(rungs), -1, -1))
        for grid in grids:
            longer = replace(puzzle, rungs=grid)
            if _try(lexicon, longer, allowance, own_budget=False):
                more = spelt(extra, "more rung")
                return Offer(f"It needs {more}.", f"Add {spelt(extra, 'rung')}", longer)
    if puzzle.has_letters:
        return None
    text = f"There is a ladder of {ladder_length(len(shortest) - 1)}."
    return Offer(text, "Use the fewest", puzzle.with_steps(None))


def alternatives(lexicon: Lexicon, puzzle: Puzzle, best: Ladder, budget: Budget) -> Iterator[Offer]:
    """For a shortest ladder: a longer one of everyday words, a shorter one of rarer words."""
    if puzzle.rungs is not None or puzzle.rules.vocabulary is not Vocabulary.LISTED:
        return
    if not all(lexicon.is_everyday(word) or word in puzzle.rules.via for word in best[1:-1]):
        everyday = puzzle.with_rules(vocabulary=Vocabulary.EVERYDAY)
        if (ladder := _try(lexicon, everyday, budget)) and len(ladder) > len(best):
            text = f"With everyday words alone it takes {counted(len(ladder) - 1, 'step')}."
            yield Offer(text, "Show that ladder", everyday)
    if lexicon.wider is not None:
        rarer = puzzle.with_rules(vocabulary=Vocabulary.RARER)
        ladder = _try_rarer(lexicon.wider, puzzle, len(best) - 2, budget)
        if ladder and len(ladder) < len(best):
            text = f"With rarer words it takes only {counted(len(ladder) - 1, 'step')}."
            yield Offer(text, "Show that ladder", rarer)


def _try_rarer(wider: Lexicon, puzzle: Puzzle, steps: int, budget: Budget) -> Ladder | None:
    """Looks in the large list, among the words that a ladder of this many steps could reach."""
    if puzzle.rules.lengths_vary:
        wider = wider.up_to((len(puzzle.start) + len(puzzle.end) + steps) // 2)
    return _try(wider, puzzle.with_rules(vocabulary=Vocabulary.LISTED), budget)


def _try(
    lexicon: Lexicon, puzzle: Puzzle, budget: Budget, own_budget: bool = True
) -> Ladder | None:
    """Advice is optional, so a slow question is dropped."""
    if given_fault(lexicon, puzzle, trust_words=True):
        return None
    try:
        return best_ladder(
            lexicon, puzzle, budget.fresh(_SECONDS_PER_TRY) if own_budget else budget
        )
    except OutOfBudget:
        return None
