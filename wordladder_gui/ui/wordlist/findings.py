"""The survey as the tab keeps it: small enough to remember, with no hold on the list itself."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from ...engine import Budget, Lexicon
from ...engine.surveys.longest import Pair, survey
from ...engine.words.familiarity import ranking_grades
from ...engine.words.letters import to_tiles

MOST_PAIRS_SHOWN = 5000


@dataclass(frozen=True)
class FurthestPairs:
    """The furthest pairs, most familiar first. `length` is None for the whole list."""

    length: int | None
    steps: int
    pair_count: int
    pairs: tuple[Pair, ...]


@dataclass(frozen=True)
class LengthRow:
    record: FurthestPairs
    length: int
    words: int
    links: int
    groups: int
    largest_group: int
    isolated: int


@dataclass(frozen=True)
class Findings:
    overall: FurthestPairs
    rows: tuple[LengthRow, ...]


def findings(lexicon: Lexicon, budget: Budget) -> Findings:
    found = survey(lexicon, budget=budget)
    grades = {n: ranking_grades(lexicon.table(n).facts) for n in lexicon.lengths}

    def rarity(pair: Pair) -> list[int]:
        words = lexicon.table(len(pair[0])).words
        return sorted((int(grades[len(w)][bisect_left(words, w)]) for w in pair), reverse=True)

    def shown(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
        tiles = ((to_tiles(a), to_tiles(b)) for a, b in islice(pairs, MOST_PAIRS_SHOWN))
        return tuple(sorted(tiles, key=rarity))

    rows = tuple(
        LengthRow(
            FurthestPairs(each.length, each.steps, each.pair_count, shown(each.pairs(budget))),
            each.length,
            each.words,
            each.links,
            each.groups,
            each.largest_group,
            each.isolated,
        )
        for each in found.lengths
    )
    best = (pair for row in rows if row.record.steps == found.steps for pair in row.record.pairs)
    return Findings(FurthestPairs(None, found.steps, found.pair_count, shown(best)), rows)
