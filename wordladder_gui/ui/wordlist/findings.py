"""Keeps a survey in a form small enough to remember, with no hold on the list itself."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from ...engine import Budget, Lexicon
from ...engine.surveys.longest import LengthSurvey, Pair, survey
from ...engine.words.familiarity import ranking_grades
from ...engine.words.letters import to_tiles

MOST_PAIRS_SHOWN = 5000


@dataclass(frozen=True)
class FurthestPairs:
    """Holds the furthest pairs of one length, most familiar first. Length 0 is the whole list."""

    length: int
    steps: int
    pair_count: int
    pairs: tuple[Pair, ...]
    figures: tuple[int, ...] = ()
    """The table shows these: words, links, groups, the largest group and isolated words."""


@dataclass(frozen=True)
class Findings:
    overall: FurthestPairs
    rows: tuple[FurthestPairs, ...]


def findings(lexicon: Lexicon, budget: Budget) -> Findings:
    found = survey(lexicon, budget=budget)
    grades = {n: ranking_grades(lexicon.table(n).facts) for n in lexicon.lengths}

    def rarity(pair: Pair) -> list[int]:
        words = lexicon.table(len(pair[0])).words
        return sorted((int(grades[len(w)][bisect_left(words, w)]) for w in pair), reverse=True)

    def shown(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
        tiles = ((to_tiles(a), to_tiles(b)) for a, b in islice(pairs, MOST_PAIRS_SHOWN))
        return tuple(sorted(tiles, key=rarity))

    def row(each: LengthSurvey) -> FurthestPairs:
        figures = each.words, each.links, each.groups, each.largest_group, each.isolated
        pairs = shown(each.pairs(budget))
        return FurthestPairs(each.length, each.steps, each.pair_count, pairs, figures)

    rows = tuple(map(row, found.lengths))
    best = (pair for each in rows if each.steps == found.steps for pair in each.pairs)
    return Findings(FurthestPairs(0, found.steps, found.pair_count, shown(best)), rows)
