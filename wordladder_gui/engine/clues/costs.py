"""Works out the cost of a word as a clue's answer: minus the log of its probability."""

from collections import defaultdict
from collections.abc import Sequence

from ..arrays import Facts, Scores, np
from ..words.familiarity import RANK_LIMIT
from .clueing import Clueing
from .matcher import PAIRS, matcher

_A_GRADE = 0.5
_A_DOUBLE_MEANING = 1.0
_PAIRS_TO_WEIGH = 60
_GREATEST_BONUS = 9.0
_A_BROKEN_RULE, _THE_SETTERS = 1000, 100
# The two ends share one clue, so each answers only about half of it.
_SHARE_OF_AN_END = 0.45


def clue_costs(clues: Sequence[str], words: Sequence[str]) -> Scores:
    """Return a cost for each clue and word. An unknown word costs what a poor guess does."""
    by_length = defaultdict(list)
    for place, word in enumerate(words):
        by_length[len(word)].append(place)
    costs = np.full((len(clues), len(words)), np.nan, np.float32)
    totals, poor = np.zeros(len(clues)), np.zeros(len(clues))
    for length, columns in by_length.items():
        if groups := matcher().groups(length):
            costs[:, columns] = -matcher().word_scores(clues, [words[each] for each in columns])
            for row, clue in enumerate(clues):
                totals[row] += sum(np.exp(matcher().scores(clue, group)).sum() for group in groups)
                poor[row] = -matcher().scores(clue, groups[0]).mean()
    np.copyto(costs, poor[:, None], where=np.isnan(costs))
    costs += np.log(totals + (totals == 0))[:, None]
    costs[[not clue for clue in clues]] = 0  # a jumbled clue that was all instruction
    return costs


def rarity_costs(facts: Facts) -> Scores:
    """Return a cost for each word's rarity, since setters choose familiar words."""
    rank = facts["rank"] / RANK_LIMIT
    costs: Scores = _A_GRADE * facts["grade"] + _A_DOUBLE_MEANING * facts["double"] + rank
    return costs.astype(np.float32)


def ends_costs(clue: str, words: Sequence[str]) -> tuple[Scores, dict[tuple[int, int], float]]:
    """Return each word's cost as either end, and a bonus for certain pairs of words.

    The pairs are compounds, phrases and opposites that fit the clue, and may be either way up.
    """
    numbers = {word: number for number, word in enumerate(words)}
    bonuses: dict[tuple[int, int], float] = {}
    if group := matcher().group(PAIRS):
        scores = matcher().scores(clue, group)
        likeliest = np.argsort(-scores, kind="stable")
        costs = np.log(np.exp(scores).sum()) - scores
        for place in likeliest[:_PAIRS_TO_WEIGH].tolist():
            first, second = group.keys[place].decode().split()
            if first in numbers and second in numbers and costs[place] < _GREATEST_BONUS:
                bonus = float(_GREATEST_BONUS - costs[place])
                bonuses[numbers[first], numbers[second]] = bonus
                bonuses.setdefault((numbers[second], numbers[first]), 0.9 * bonus)
    return _SHARE_OF_AN_END * clue_costs([clue], words)[0], bonuses


def cheapest_assignment(costs: Scores) -> list[int]:
    """Return a different column for each row, with the least total cost, by augmenting paths."""
    owners = np.full(costs.shape[1], -1)
    table = np.round(costs.astype(float) * 1024)  # whole numbers, so that no cycle seems to gain
    for row in range(len(costs)):
        distance, came_from = table[row].copy(), np.full(len(owners), -1)
        for _ in range(row):
            for column in np.flatnonzero(owners >= 0):
                onward = distance[column] + table[owners[column]] - table[owners[column], column]
                came_from[onward < distance] = column
                distance = np.minimum(distance, onward)
        column = np.where(owners < 0, distance, np.inf).argmin()
        while came_from[column] >= 0:
            owners[column], column = owners[came_from[column]], came_from[column]
        owners[column] = row
    return [owners.tolist().index(row) for row in range(len(costs))]


def rows_of_loose(clueing: Clueing, ladder: Sequence[str]) -> list[int]:
    """Return the row of this ladder that each jumbled clue fits best."""
    if not clueing.loose:
        return []
    words = [ladder[row] for row in clueing.loose_rows]
    costs = clue_costs(clueing.loose, words)
    is_setters = [[(clue, word) in clueing.answers for word in words] for clue in clueing.loose]
    costs -= _THE_SETTERS * np.array(is_setters, np.float32)
    costs += _A_BROKEN_RULE * np.array(clueing.misfits(ladder), np.float32)
    return [clueing.loose_rows[column] for column in cheapest_assignment(costs)]
