"""Weighs what the columns of spare letters could spell, against how well the rows then fit.

A word in a column earns a bonus: the log of how much likelier its letters are as that word than as
chance. A column that spells nothing earns none, and so nothing is ruled out.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from ...arrays import Ints, Scores, np
from ...budget import Budget
from ...clues.costs import clue_costs, rarity_costs
from ...clues.matcher import PAIRS, matcher
from ...words.lexicon import Lexicon
from .chains import Chains, can_match, cheapest, codes_of
from .puzzle import DropPuzzle

_WORDS_TO_TRY = 500
_WORDS_PER_WORK = 100
_READINGS_KEPT = 40
_RARITY = 1.5
_A_PHRASE = 3.0
# These are log odds against letters that spell nothing we know.
_ODDS_OF_A_WORD = 0.0
_ODDS_OF_ONE_WORD_IN_ALL = -2.0


class Reading(NamedTuple):
    """A guess at the words that some of the columns spell, with what it costs."""

    total: float
    """The cost of the best rows that spell them, less the bonus."""
    bonus: float
    costs: Scores
    """The cost of each row's chains, which is infinite for those with other spare letters."""


class _Spellings(NamedTuple):
    codes: Ints
    bonuses: Scores


def readings(
    lexicon: Lexicon, puzzle: DropPuzzle, rows: Sequence[Chains], spells: bool, budget: Budget
) -> list[Reading]:
    """Return the best ways to read the columns, best first."""
    width, most = len(puzzle.lengths) - 1, max(len(row.costs) for row in rows)
    costs = np.full((len(rows), most), np.inf, np.float32)
    spares = np.zeros((width, len(rows), most), np.int32)
    for number, row in enumerate(rows):
        costs[number, : len(row.costs)] = row.costs
        spares[:, number, : len(row.costs)] = row.spares.T
    no_words = Reading(float(costs[:, 0].sum()), 0.0, costs)
    kept = [no_words]
    for column, clue in enumerate(puzzle.clue_of_each_column):
        if spells or clue:
            words = _spellings(lexicon, len(rows), clue, _ODDS_OF_A_WORD)
            kept += _extended(kept, words, spares[column, None], budget)
    if spells and width > 1:
        words = _spellings(lexicon, width * len(rows), "", _ODDS_OF_ONE_WORD_IN_ALL)
        kept += _extended([no_words], words, spares, budget)
    return sorted(kept, key=lambda reading: reading.total)


def _extended(
    earlier: list[Reading], words: _Spellings, spares: Ints, budget: Budget
) -> list[Reading]:
    """Return the best readings that add a word, written down these columns, to an earlier one.

    The first of `earlier` has no words. It picks out the words that are worth trying.
    """
    budget.spend(1 + len(words.codes) // _WORDS_PER_WORK)
    letters = words.codes.reshape(-1, *spares.shape[:2])
    size = max(spares.max(), letters.max(initial=0)) + 1
    by_column = [
        _least(earlier[0].costs, own, size, letters[:, column]) for column, own in enumerate(spares)
    ]
    tried = cheapest(np.max(by_column, axis=0).sum(axis=1) - words.bonuses, _WORDS_TO_TRY)
    # Give a number to each set of spare letters, whether a chain has it or a word needs it.
    both = np.concatenate([spares, letters[tried].transpose(1, 2, 0)], axis=2)
    numbers = np.zeros(both.shape[1:], np.int64)
    for column in both:
        numbers = np.unique(numbers * size + column, return_inverse=True)[1].reshape(column.shape)
    had, needed = numbers[:, : spares.shape[2]], numbers[:, spares.shape[2] :].T
    bonuses = np.add.outer([each.bonus for each in earlier], words.bonuses[tried])
    costs = [_least(each.costs, had, numbers.max() + 1, needed).sum(axis=1) for each in earlier]
    totals = np.array(costs) - bonuses
    best = (divmod(place, len(tried)) for place in cheapest(totals.ravel(), _READINGS_KEPT))
    return [
        Reading(
            float(totals[before, word]),
            float(bonuses[before, word]),
            np.where(had == needed[word][:, None], earlier[before].costs, np.inf),
        )
        for before, word in best
    ]


def _least(costs: Scores, had: Ints, size: int, needed: Ints) -> Scores:
    """Return for each word and row, the cost of the best chain that has what the word needs."""
    least = np.full((len(costs), size), np.inf, np.float32)
    for row, each in enumerate(least):
        np.minimum.at(each, had[row], costs[row])
    return least[np.arange(len(costs)), needed]


@lru_cache(8)
def _spellings(lexicon: Lexicon, length: int, clue: str, odds: float) -> _Spellings:
    """Return the words, names and phrases of this length that earn a bonus."""
    table = lexicon.for_clues().table(length)
    phrases = _phrases().get(length, {}) if lexicon.is_bundled else {}
    joined = np.frombuffer("".join(phrases).encode("utf-32-le"), "<u4").reshape(-1, length)
    codes = np.concatenate([codes_of(table), joined]).astype(np.int32)
    if not len(codes):
        return _Spellings(codes, np.zeros(0, np.float32))
    costs = _likelihood(np.append(_RARITY * rarity_costs(table.facts), [_A_PHRASE] * len(phrases)))
    if can_match(lexicon, clue):
        fits = [clue_costs([clue], table.words)[0]]
        if phrases and (group := matcher().group(PAIRS)):
            fits.append(
                _A_PHRASE + _likelihood(-matcher().scores(clue, group)[[*phrases.values()]])
            )
        # The matcher misses some clues, so a word keeps part of the chance that it had without one.
        costs = _likelihood(-np.logaddexp(-np.concatenate(fits), -costs - 1))
    shares = np.bincount(codes.ravel()) / codes.size
    bonuses = odds - costs - np.log(shares[codes]).sum(axis=1)
    return _Spellings(codes[bonuses > 0], bonuses[bonuses > 0].astype(np.float32))


def _likelihood(costs: Scores) -> Scores:
    """Return the costs, shifted so that each is minus the log of a probability."""
    shifted: Scores = costs + np.log(np.exp(-costs).sum())
    return shifted


@cache
def _phrases() -> dict[int, dict[str, int]]:
    """Return by length, the matcher's two-word phrases without their spaces, and their places."""
    group = matcher().group(PAIRS)
    found: dict[int, dict[str, int]] = {}
    for place, key in enumerate(group.keys.tolist() if group else ()):
        letters = key.decode().replace(" ", "")
        found.setdefault(len(letters), {})[letters] = place
    return found
