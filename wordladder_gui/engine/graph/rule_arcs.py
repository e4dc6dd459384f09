"""Finds every pair of words that a step's rule joins, with array operations.

Two words are a step apart if what is left of one, without the letters that go out, is what is left
of the other, without those that come in. So each remainder gets a key, and equal keys are paired.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..arrays import Codes, Ints, Mask, NDArray, np
from ..budget import Budget, OutOfBudget
from ..words.table import WordTable
from .links import Cliques, spans
from .step_rule import CONSONANT, VOWEL, Letters, Order, Places, StepRule, is_vowel

_MOST_PAIRS = 2_000_000  # about 60 MB while they are sorted
_KEYS_PER_WORK = 200
_MULTIPLIER = 0x9E3779B97F4A7C15


class TooManyPairs(OutOfBudget):
    """The pairs would take too much memory."""


def rule_arcs(rule: StepRule, firsts: Codes, seconds: Codes, budget: Budget) -> tuple[Ints, Ints]:
    """Return the rows of `firsts` and of `seconds` that the rule joins, each pair once.

    Both hold a row of code points for each word. It may raise TooManyPairs.
    """
    if rule.order is Order.IN_PLACE:
        pairs = _gathered(_in_place(rule, firsts, seconds, budget), len(seconds))
    else:
        pairs = distinct(_gathered(_sharing(rule, firsts, seconds, budget), len(seconds)))
        # Where no letter comes or goes, only a word and itself are too close.
        if closer := rule.smaller or (None if rule.gain else StepRule()):
            goes, comes = distinct(pairs // len(seconds)), distinct(pairs % len(seconds))
            among = _sharing(closer, firsts[goes], seconds[comes], budget)
            too_close = _gathered(((goes[i], comes[j]) for i, j in among), len(seconds))
            pairs = pairs[~np.isin(pairs, too_close, kind="sort")]
    return pairs // len(seconds), pairs % len(seconds)


def two_change_pairs(table: WordTable, _shorter: WordTable) -> Iterator[Cliques]:
    """Yield pairs of words that differ in exactly two places."""
    codes = table.codes()
    for firsts, seconds in _in_place(StepRule.of(2, 2, Order.IN_PLACE), codes, codes, None):
        pairs = np.column_stack((firsts, seconds))[firsts < seconds]
        yield pairs.ravel(), np.full(len(pairs), 2)


def distinct(numbers: Ints) -> Ints:
    """Return the numbers in order, each once. None may be negative."""
    numbers = np.sort(numbers)
    kept: Ints = numbers[np.diff(numbers, prepend=-1) > 0]
    return kept


def _gathered(pieces: Iterator[tuple[Ints, Ints]], seconds: int) -> Ints:
    """Return each pair as one number."""
    found, count = [np.empty(0, np.int64)], 0
    for first, second in pieces:
        if (count := count + len(first)) > _MOST_PAIRS:
            raise TooManyPairs
        found.append(first * seconds + second)
    return np.concatenate(found)


def _in_place(
    rule: StepRule, firsts: Codes, seconds: Codes, budget: Budget | None
) -> Iterator[tuple[Ints, Ints]]:
    may_go, may_come = _may_be(rule.out, firsts), _may_be(rule.into, seconds)
    weights = _weights(firsts.shape[1])
    old, new = firsts.T * weights[:, None], seconds.T * weights[:, None]
    old_keys, new_keys = old.sum(axis=0), new.sum(axis=0)
    for exact in rule.exact_rules:
        for places in map(list, exact.out.places(firsts.shape[1])):
            if budget:
                budget.spend(1 + (len(firsts) + len(seconds)) // _KEYS_PER_WORK)
            goes, comes = (np.flatnonzero(m[:, places].all(axis=1)) for m in (may_go, may_come))
            for i, j in _equal(
                (old_keys - old[places].sum(axis=0))[goes],
                (new_keys - new[places].sum(axis=0))[comes],
            ):
                first, second = goes[i], comes[j]
                differs = np.ones(len(first), bool)
                for place in places:
                    differs &= firsts[first, place] != seconds[second, place]
                yield first[differs], second[differs]


def _sharing(
    rule: StepRule, firsts: Codes, seconds: Codes, budget: Budget
) -> Iterator[tuple[Ints, Ints]]:
    """Yield the pairs that share a remainder, with repeats."""
    goes, old_keys = _remainders(rule.out, rule.order, firsts, budget)
    comes, new_keys = _remainders(rule.into, rule.order, seconds, budget)
    for i, j in _equal(old_keys, new_keys):
        budget.spend(1 + len(i) // _KEYS_PER_WORK)
        yield goes[i], comes[j]


def _remainders(
    letters: Letters, order: Order, codes: Codes, budget: Budget
) -> tuple[Ints, NDArray[np.uint64]]:
    may_be, count = _may_be(letters, codes), 0
    words, keys = [np.empty(0, np.intp)], [np.empty(0, np.uint64)]
    places: Places
    for places in letters.places(codes.shape[1]):
        budget.spend(1 + len(codes) // _KEYS_PER_WORK)
        words.append(np.flatnonzero(may_be[:, list(places)].all(axis=1)))
        if (count := count + len(words[-1])) > _MOST_PAIRS:
            raise TooManyPairs
        rest = np.delete(codes[words[-1]], list(places), axis=1)
        rest = np.sort(rest, axis=1) if order is Order.FREE else rest
        keys.append(rest.astype(np.uint64) @ _weights(rest.shape[1]))
    return np.concatenate(words), np.concatenate(keys)


def _weights(length: int) -> NDArray[np.uint64]:
    """Return the weights that make a 64-bit hash of a remainder, which serves as its key."""
    return np.array([pow(_MULTIPLIER, n + 1, 1 << 64) for n in range(length)], np.uint64)


def _may_be(letters: Letters, codes: Codes) -> Mask:
    """Return for each letter of each word, whether it is of the kind that the rule names."""
    fits: Mask = np.ones(codes.shape, bool)
    if letters.which in (VOWEL, CONSONANT):
        fits = np.isin(codes, [code for code in np.unique(codes).tolist() if is_vowel(chr(code))])
        fits |= (codes == ord("y")) & ~fits.any(axis=1, keepdims=True)
        fits ^= letters.which == CONSONANT
    elif letters.which:
        fits = codes == ord(letters.which)
    return fits


def _equal(keys: NDArray[np.uint64], others: NDArray[np.uint64]) -> Iterator[tuple[Ints, Ints]]:
    """Yield the places of each pair of equal keys, a piece at a time."""
    # Sorted keys are looked up several times faster.
    own_order, order = np.argsort(keys), np.argsort(others)
    keys, others = keys[own_order], others[order]
    starts = np.searchsorted(others, keys)
    sizes = np.searchsorted(others, keys, "right") - starts
    piece = _MOST_PAIRS // 8
    cuts = np.searchsorted(np.cumsum(sizes), np.arange(piece, sizes.sum(), piece))
    for part in np.split(np.arange(len(keys)), cuts):
        yield own_order[part].repeat(sizes[part]), order[spans(starts[part], sizes[part])]
