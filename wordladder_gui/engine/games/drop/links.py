"""Finds every step between the words of one length and those of the next."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, NamedTuple

from ...arrays import Codes, Ints, NDArray, np
from ...words.table import WordTable


class Links(NamedTuple):
    """Each link has a word on the left, a word on the right and a spare letter's code point."""

    left: Ints
    right: Ints
    spare: Ints


@lru_cache(12)
def links_between(left: WordTable, right: WordTable, in_order: bool) -> Links:
    """Return the links, sorted by the word on the left. Words are places in their tables."""
    grows = right.length > left.length
    longer, shorter = (codes_of(table) for table in ((right, left) if grows else (left, right)))
    if not in_order:
        longer, shorter = np.sort(longer), np.sort(shorter)
    order = np.argsort(_keys(shorter), kind="stable")
    keys, found = _keys(shorter)[order], []
    for place in range(longer.shape[1]):
        rests = _keys(np.delete(longer, place, axis=1))
        firsts, ends = keys.searchsorted(rests), keys.searchsorted(rests, "right")
        if place:  # Either of two like letters side by side leaves the same word.
            ends = np.where(longer[:, place] == longer[:, place - 1], firsts, ends)
        owners, members = spread(firsts, ends)
        found.append((owners, order[members], longer[owners, place]))
    long, short, spare = (np.concatenate(part).astype(np.int32) for part in zip(*found, strict=True))
    lefts, rights = (short, long) if grows else (long, short)
    order = np.lexsort((rights, lefts))
    return Links(lefts[order], rights[order], spare[order])


@lru_cache(12)
def codes_of(table: WordTable) -> Codes:
    return table.codes().astype(np.uint32)


def spread(firsts: NDArray[Any], ends: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Return for every member of these ranges, the number of its range and the member itself."""
    sizes = ends - firsts
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return owners, np.arange(len(owners)) + (ends - np.cumsum(sizes))[owners]


def _keys(codes: Codes) -> NDArray[np.str_]:
    return np.ascontiguousarray(codes).view(f"U{codes.shape[1]}").ravel()
