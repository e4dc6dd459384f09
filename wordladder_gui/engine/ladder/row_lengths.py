"""Works out the lengths of blank rows, where the house rules never change a word's length."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..limits import MAX_LETTERS, BadInput


def filled_lengths(lengths: Sequence[int | None], gains: Sequence[int | None]) -> list[int | None]:
    """Fill in the unknown lengths that follow from the known ones.

    `gains` has the letters that the instruction for each row adds, or None if it has none.
    """
    filled, added = list(lengths), [gain or 0 for gain in gains]
    known = [(row, length) for row, length in enumerate(lengths) if length is not None]
    if not known:
        return filled
    for (top, first), (foot, last) in pairwise(known):
        steps, unruled = added[top + 1 : foot + 1], gains[top + 1 : foot + 1].count(None)
        missing = last - first - sum(steps)
        if missing and abs(missing) == foot - top == unruled:  # a pyramid
            steps = [missing // unruled] * unruled
        elif missing and first == last:  # An instruction is at fault, or is yet to be typed.
            steps = [0] * len(steps)
        elif missing:
            continue
        filled[top : foot + 1] = accumulate(steps, initial=first)
    (top, first), (foot, last) = known[0], known[-1]
    filled[foot:] = accumulate(added[foot + 1 :], initial=last)
    filled[top::-1] = accumulate((-gain for gain in added[top:0:-1]), initial=first)
    if any(length is not None and not 0 < length <= MAX_LETTERS for length in filled):
        raise BadInput(f"The instructions must leave each row 1 to {MAX_LETTERS} letters.", "clues")
    return filled
