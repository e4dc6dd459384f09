"""Chooses puzzles whose ends mean something together. Their `steps` is their par."""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from ..budget import Budget, Outcome
from ..words.ages import known_by
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .batch import USUAL_LENGTH, make_puzzles, require_sizes, seeded
from .difficulty import difficulty_named
from .made import Batch, MadePuzzle, drawn, shipped_lines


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
    level = None if difficulty is None else difficulty_named(difficulty)
    require_sizes(length, steps, count)
    lexicon, seed = seeded(lexicon, seed)
    taken = {made.ends for made in besides}
    fitting = (
        replace(made, age=age)
        for made in map(MadePuzzle.from_line, drawn(shipped_lines("themed"), seed))
        if length in (None, len(made.answer[0]))
        and steps in (None, made.steps)
        and level in (None, made.difficulty)
        and made.ends not in taken
        and all(word in lexicon for word in made.answer)
        and (not age or known_by(age).issuperset(made.answer))
    )
    puzzles = tuple(islice(fitting, count))
    if len(puzzles) == count:
        return Batch(Outcome.FOUND, puzzles, seed)
    how_many = f"only {counted(len(puzzles), 'themed pair')}" if puzzles else "no themed pair"
    reason = f"Word Ladder has {how_many} of that kind. Try another word length or difficulty."
    return Batch(Outcome.NONE, puzzles, seed, reason)
