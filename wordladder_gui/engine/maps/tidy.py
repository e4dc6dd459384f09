"""Spaces a branching tree: branches as close as they can go, and each word over its own."""

from collections.abc import Mapping

from .word_map import WordMap

_Outline = list[tuple[float, float]]
"""An outline has a branch's left and right edges in each layer, measured from its first word."""


def tidy_middles(tree: WordMap, widths: Mapping[str, float]) -> dict[str, float]:
    """Return how far the middle of each word is to the right of the first word's."""
    parents = {lower: upper for _, upper, lower in tree.links}
    words = [word for layer in tree.layers for word in layer]
    children: dict[str, list[str]] = {word: [] for word in words}
    for word in words[1:]:
        children[parents[word]].append(word)
    middles = {words[0]: 0.0}

    def outline_of(word: str) -> _Outline:
        below: _Outline = []
        shifts = []
        for branch in map(outline_of, children[word]):
            shift = max((a[1] - b[0] for a, b in zip(below, branch, strict=False)), default=0)
            moved = [(left + shift, right + shift) for left, right in branch]
            both = [(a[0], b[1]) for a, b in zip(below, moved, strict=False)]
            below = both + below[len(both) :] + moved[len(both) :]
            shifts.append(shift)
        on_spine = (
            at for at, each in zip(shifts, children[word], strict=True) if each in tree.spine
        )
        middle = next(on_spine, shifts[-1] / 2 if shifts else 0)
        middles.update(zip(children[word], (shift - middle for shift in shifts), strict=True))
        half = widths[word] / 2
        return [(-half, half), *((left - middle, right - middle) for left, right in below)]

    outline_of(words[0])
    for word in words[1:]:
        middles[word] += middles[parents[word]]
    return middles
