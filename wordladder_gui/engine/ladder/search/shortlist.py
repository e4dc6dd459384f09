"""Picks the likeliest words for each row, where a grid's steps join too many pairs to hold."""

from collections.abc import Sequence

from ...arrays import Mask, np
from ...clues.clueing import Clueing
from ...clues.costs import clue_costs, rarity_costs
from ...graph.word_graph import Graph

_WORDS_A_ROW = 700
_RARITY_WITH_A_CLUE = 0.3


def shortlisted(graph: Graph, layers: Sequence[Mask], clueing: Clueing) -> list[Mask]:
    """Keep each row's best fits to a clue that it may have, or else its most familiar words."""
    words = np.flatnonzero(np.logical_or.reduce(layers))
    clues = [*dict.fromkeys(filter(None, (*clueing.fixed, *clueing.loose)))]
    table = clue_costs(clues, [graph.words[word] for word in words.tolist()]) if clues else ()
    by_clue, rarity = dict(zip(clues, table, strict=True)), rarity_costs(graph.facts[words])
    kept = []
    for row, layer in enumerate(layers):
        own = clueing.loose if row in clueing.loose_rows else clueing.fixed[row : row + 1]
        costs = rarity
        if fits := [by_clue[clue] for clue in own if clue]:
            costs = _RARITY_WITH_A_CLUE * rarity + np.min(fits, axis=0)
        ranked = words[np.argsort(costs, kind="stable")]
        kept.append(np.zeros_like(layer))
        kept[row][ranked[layer[ranked]][:_WORDS_A_ROW]] = True
    return kept
