"""Changes a worksheet's puzzles, touching as few as it can."""

from collections.abc import Callable, Collection, Sequence

from ..words.lexicon import Lexicon
from .made import Batch, MadePuzzle

Maker = Callable[[int, Collection[MadePuzzle]], Batch]
"""Makes so many puzzles, other than these."""


def revised(
    lexicon: Lexicon,
    puzzles: Sequence[MadePuzzle],
    count: int,
    unwanted: Collection[MadePuzzle],
    make: Maker,
) -> tuple[tuple[MadePuzzle, ...], str]:
    """At least `count` puzzles, or else as many as there are and the reason.

    Each keeps its place unless it is unwanted or has a word that the list no longer suggests. Those
    past `count` are kept for when the number goes up again.
    """
    lapsed = {made for made in puzzles if not all(word in lexicon for word in made.answer)}
    stale = [
        place for place, made in enumerate(puzzles[:count]) if made in lapsed or made in unwanted
    ]
    needed = len(stale) + max(count - len(puzzles), 0)
    if not needed:
        return tuple(puzzles), ""
    batch = make(needed, {*puzzles, *unwanted})
    result = list(puzzles)
    for place, made in zip(stale, batch.puzzles, strict=False):
        result[place] = made
    result += batch.puzzles[len(stale) :]
    if batch.reason:
        result = [made for made in result if made not in lapsed]
    return tuple(result), batch.reason or ""
