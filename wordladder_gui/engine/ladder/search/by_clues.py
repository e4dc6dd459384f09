"""Lists a grid's completions, with the best fit to its clues first.

A beam of part ladders goes down the grid. It is steered by the cheapest walk to the end, which may
repeat words, and which keeps count of as many of the jumbled clues as there is time for.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from ...arrays import Ints, Scores, np
from ...budget import Budget, OutOfBudget
from ...clues.clueing import Clueing
from ...clues.costs import clue_costs, ends_costs, rarity_costs, rows_of_loose
from ...graph.links import spans
from ..puzzle import Ladder
from .completions import Completions

_BEAM = 900
_WIDEST_BEAM = 100_000
_LADDERS_AT_FIRST = 20
_LADDERS_ON_A_MAP = 12
_ARCS_TO_STEER_BY = 12_000_000
_CELLS_PER_WORK = 200
_RARITY_WITH_A_CLUE = 0.3
_SURE_MARGIN = 2.0
_SURE_COST = 7.5


class ByClues:
    """Orders a grid's ladders by its clues. Clues rule nothing out, so the count is the grid's."""

    def __init__(self, grid: Completions, clueing: Clueing, budget: Budget) -> None:
        self.steps, self.count, self.count_is_exact = grid.steps, grid.count, grid.count_is_exact
        self.best_first = True
        self._grid, self._walks, self._clueing = grid, grid.walks, clueing
        self._weigh(budget)
        self._steer(budget)
        self._asked = _LADDERS_AT_FIRST
        self._costs = self._beam(self._asked, budget)
        self._listed = list(self._costs)
        self.is_sure = self._is_sure()

    def first(self, limit: int, budget: Budget) -> list[Ladder]:
        if limit > self._asked and not (self.count_is_exact and len(self._listed) == self.count):
            with suppress(OutOfBudget):
                more = self._beam(2 * limit, budget.share(0.5))
                self._listed, self._asked = [*dict.fromkeys([*self._listed, *more])], 2 * limit
        if len(self._listed) < limit:  # The beam lost some, so take the rest from the grid.
            self._listed = [*dict.fromkeys([*self._listed, *self._grid.first(limit, budget)])]
            self.best_first = bool(self._costs)
        return self._listed[:limit]

    def covering(self, budget: Budget) -> Iterator[Ladder]:
        return iter(self.first(_LADDERS_ON_A_MAP, budget))

    def _is_sure(self) -> bool:
        """Return whether the first ladder is well ahead, and none of its words fits poorly.

        Where we lack a word of the setter's, the best of the rest can still be far ahead.
        """
        if self.lead < _SURE_MARGIN:
            return False
        best = self._listed[0]
        clues = self._clueing.placing(rows_of_loose(self._clueing, best)).fixed
        pairs = ((clue, word) for clue, word in zip(clues, best, strict=True) if clue)
        return all(clue_costs([clue], [word])[0, 0] <= _SURE_COST for clue, word in pairs)

    @property
    def lead(self) -> float:
        """Return how far the first ladder is ahead of any other, bar itself upside down."""
        if not self._costs:
            return 0
        best = self._listed[0]
        rivals = (cost for other, cost in self._costs.items() if best not in (other, other[::-1]))
        return next(rivals, np.inf) - self._costs[best]

    def _weigh(self, budget: Budget) -> None:
        walks, clueing = self._walks, self._clueing
        clues = [*dict.fromkeys((*filter(None, clueing.fixed), *clueing.loose))]
        budget.check_cancelled()
        table = clue_costs(clues, walks.words)
        # Each clue's best word costs 0, so that an easy clue is no reason to go one way.
        by_clue = dict(zip(clues, table - table.min(axis=1, keepdims=True), strict=True))
        rarity = rarity_costs(walks.facts)
        self._own: list[Scores] = []
        for row, (allowed, clue) in enumerate(zip(walks.costs, clueing.fixed, strict=True)):
            # A clue's costs allow for rarity already.
            share = _RARITY_WITH_A_CLUE if clue or row in clueing.loose_rows else 1
            costs = share * rarity + by_clue.get(clue, 0)
            self._own.append(np.where(np.isfinite(allowed), costs, np.inf).astype("f4"))
        self._loose = [by_clue[clue] for clue in clueing.loose]
        self._bonuses: dict[tuple[int, int], float] = {}
        self._hope = np.zeros(len(walks.words), np.float32)
        if clueing.ends:
            alone, self._bonuses = ends_costs(clueing.ends, walks.words)
            self._own[0] += alone
            self._own[-1] += alone
            for (first, last), bonus in self._bonuses.items():
                if np.isfinite(self._own[-1][last]):
                    self._hope[first] = max(self._hope[first], bonus)

    def _choices(self, row: int) -> Iterator[tuple[int, Scores]]:
        """Yield each jumbled clue that the row could take: its bit, and the row's costs then."""
        rows = self._clueing.loose_rows
        if row in rows:
            yield from ((1 << n, self._own[row] + costs) for n, costs in enumerate(self._loose))
        if row not in rows or len(rows) > len(self._loose):
            yield 0, self._own[row]

    def _steer(self, budget: Budget) -> None:
        """Fill `_to_go[row][passed, word, used]`, a lower bound on the cost of the rows below."""
        walks, stages = self._walks, len(self._walks.via) + 1
        cells = (len(walks.neighbours) + len(walks.words)) * self.steps * stages
        self._counted = (
            1 << min(len(self._loose), (_ARCS_TO_STEER_BY // cells >> 1).bit_length())
        ) - 1
        used = np.arange(self._counted + 1)
        below = np.full((stages, len(walks.words), len(used)), np.inf, np.float32)
        below[-1, :, -1] = 0
        self._to_go = [below]
        for row in range(self.steps, 0, -1):
            budget.spend(1 + len(walks.neighbours) * len(used) * stages // _CELLS_PER_WORK)
            here = np.full_like(below, np.inf)
            live = np.isfinite(below).sum(axis=(0, 1)) > 0
            for bit, costs in self._choices(row):
                before = used[(used & bit == 0) & live[used | bit & self._counted]]
                onward = below[:, :, before | bit & self._counted] + costs[:, None]
                here[:, :, before] = np.minimum(here[:, :, before], onward)
            below = np.full_like(here, np.inf)
            for passed, possible in product(
                range(stages), used[np.isfinite(here).any(axis=(0, 1))]
            ):
                arrival = walks.in_turn([*here[:, :, possible]], passed)
                below[passed, :, possible] = walks.least_beside(arrival, row)
            self._to_go.insert(0, below)

    def _beam(self, wanted: int, budget: Budget) -> dict[Ladder, float]:
        """Return up to `wanted` ladders with their costs, cheapest first."""
        walks, width = self._walks, min(_BEAM + 4 * wanted, _WIDEST_BEAM)
        rules = self._clueing.loose_steps
        turns = np.full(len(walks.words), -1)
        turns[walks.via] = range(len(walks.via))
        paths = np.zeros((1, 0), np.int32)
        spent, used, passed = np.zeros(1, np.float32), np.zeros(1, int), np.zeros(1, int)
        for row in range(self.steps + 1):
            parents, words = self._onward(paths)
            fits = np.isfinite(self._own[row][words]) & (
                (turns[words] < 0) | (turns[words] == passed[parents])
            )
            parents, words = parents[fits], words[fits]
            stage, before = passed[parents] + (turns[words] >= 0), used[parents]
            hope = self._hope[paths[parents, 0] if row else words]
            base = spent[parents] - (
                self._bonus(paths[parents, 0], words) if row == self.steps else 0
            )
            rows_left = sum(other > row for other in self._clueing.loose_rows)
            bits, totals, bounds = [], [], []
            for bit, costs in self._choices(row):
                budget.spend(1 + len(words) // _CELLS_PER_WORK)
                can = (before & bit == 0) & (
                    np.bitwise_count(before | bit) + rows_left >= len(self._loose)
                )
                if row and any(rules):
                    rule = rules[bit.bit_length() - 1] if bit else None
                    can &= walks.obeying(row, paths[parents, -1], words, rule)
                bits.append(bit)
                totals.append(np.where(can, base + costs[words], np.inf))
                to_go = self._to_go[row][stage, words, (before | bit) & self._counted]
                bounds.append(totals[-1] + to_go - hope * (row < self.steps))
            choice, step = np.divmod(_least(np.concatenate(bounds), 4 * width), len(words) or 1)
            now_used = before[step] | np.array(bits)[choice]
            paths = np.column_stack([paths[parents[step]], words[step]])
            kept = _varied(paths, now_used, wanted if row < self.steps else width)[:width]
            paths, used, passed = paths[kept], now_used[kept], stage[step][kept]
            spent = np.array(totals)[choice, step][kept]
        ladders = [tuple(walks.words[word] for word in path) for path in paths[:wanted].tolist()]
        ranked = sorted(zip(spent.round(3).tolist(), ladders, strict=False))
        return {ladder: cost for cost, ladder in ranked}

    def _onward(self, paths: Ints) -> tuple[Ints, Ints]:
        """Yield each way to add an unused word to a path: the path's number, and the word."""
        walks = self._walks
        if not paths.shape[1]:
            return np.zeros(len(walks.words), int), np.arange(len(walks.words))
        starts, neighbours, _ = walks.arcs_into(paths.shape[1])
        degrees = np.diff(starts)[paths[:, -1]]
        parents = np.repeat(np.arange(len(paths)), degrees)
        words = neighbours[spans(starts[paths[:, -1]], degrees)]
        is_new = (paths[parents] != words[:, None]).all(axis=1)
        return parents[is_new], words[is_new]

    def _bonus(self, firsts: Ints, lasts: Ints) -> Scores:
        bonuses = np.zeros(len(firsts), np.float32)
        for (first, last), bonus in self._bonuses.items():
            bonuses[(firsts == first) & (lasts == last)] = bonus
        return bonuses


def _least(values: Scores, most: int) -> Ints:
    """Return the places of the least finite values, least first."""
    places = np.flatnonzero(np.isfinite(values))
    if len(places) > most:
        places = places[values[places] <= np.partition(values[places], most)[most]]
    return places[np.argsort(values[places], kind="stable")]


def _varied(paths: Ints, used: Ints, most_alike: int) -> Ints:
    """Return which paths to keep: each once, and the first `most_alike` with the same way on."""
    whole = np.ascontiguousarray(np.column_stack([paths, used]), np.int32)
    once = np.sort(np.unique(whole.view(f"V{4 * whole.shape[1]}").ravel(), return_index=True)[1])
    ways = used[once] << 32 | paths[once, -1]
    order = np.argsort(ways, kind="stable")
    rank = np.arange(len(order)) - np.searchsorted(ways[order], ways[order])
    kept: Ints = once[np.sort(order[rank < most_alike])]
    return kept
