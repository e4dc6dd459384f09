"""Chooses puzzles whose ends mean something together. Their `steps` is their par."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import islice

from ..budget import Budget, Outcome
from ..games.game import MAY_BE_OTHERS
from ..ladder.puzzle import Puzzle
from ..ladder.search.entry import best_ladder
from ..words.ages import for_whom, picture_words, require_age, words_for
from ..words.letters import words_in
from ..words.lexicon import Lexicon
from .batch import STEPS, USUAL_LENGTH, make_puzzles, require_sizes, seeded
from .difficulty import difficulty_named, score
from .made import Batch, MadePuzzle, how_few, themed_pairs


def themed_puzzles(
    lexicon: Lexicon,
    *,
    length: int | None = None,
    steps: int | None = None,
    difficulty: str | None = None,
    count: int = 1,
    seed: int | None = None,
    besides: Collection[MadePuzzle] = (),
    budget: Budget | None = None,
    age: int | None = None,
) -> Batch:
    """Return themed puzzles, as `make_puzzles` would. A user's own list gets unthemed ones."""
    if not lexicon.is_bundled:
        return make_puzzles(
            lexicon,
            length=length or USUAL_LENGTH,
            steps=steps,
            difficulty=difficulty,
            count=count,
            seed=seed,
            besides=besides,
            budget=budget,
            age=age,
        )
    level = difficulty_named(difficulty)
    require_sizes(count, length=length, steps=steps)
    require_age(lexicon, age)
    lexicon, seed = seeded(lexicon, seed)
    taken = {made.ends for made in besides}
    pairs = (
        made
        for made in themed_pairs(seed)
        if length in (None, len(made.answer[0])) and made.ends not in taken
    )
    fitting = (
        replace(made, remark=MAY_BE_OTHERS)
        for made in (_for_children(lexicon, pairs, age, budget or Budget()) if age else pairs)
        if steps in (None, made.steps)
        and level in (None, made.difficulty)
        and all(word in lexicon for word in made.answer)
    )
    puzzles = tuple(islice(fitting, count))
    if len(puzzles) == count:
        return Batch(Outcome.FOUND, puzzles, seed)
    reason = f"Word Ladder has {how_few(puzzles, 'themed pair')} of that kind{for_whom(age)}."
    return Batch(Outcome.NONE, puzzles, seed, f"{reason} Try another word length or difficulty.")


def plainest_first(pairs: Iterable[MadePuzzle], known: Lexicon) -> list[MadePuzzle]:
    """Return the pairs whose ends a child knows, first those easy to picture and to read about."""

    def hardness(made: MadePuzzle) -> int:
        has_hard_theme = any(len(word) > 2 and word not in known for word in words_in(made.theme))
        # One flaw is let pass, or the same few pairs would always come first.
        return max(1, 2 * has_hard_theme + len(made.ends - picture_words()))

    return sorted((made for made in pairs if all(end in known for end in made.ends)), key=hardness)


def _for_children(
    lexicon: Lexicon, pairs: Iterable[MadePuzzle], age: int, budget: Budget
) -> Iterator[MadePuzzle]:
    """Yield the pairs that the age's words can join, each with an answer in those words."""
    known = words_for(lexicon, age)
    for made in plainest_first(pairs, known):
        ends = Puzzle(made.answer[0], made.answer[-1])
        answer = best_ladder(known, ends, budget.for_work_that_ends())
        if answer and len(answer) - 1 in STEPS:
            yield replace(made, answer=answer, score=score(answer, known), age=age)
