"""Finds the words that a ladder between two ends could possibly use."""

from ...budget import Budget
from .usable_words import UsableWords


def words_on_some_ladder(words: UsableWords, budget: Budget) -> set[int]:
    """Return the words that lie on at least one ladder, however long, from the start to the end.

    A word behind a single other word is a cul-de-sac: leaving it would repeat that word. What
    remains is the biconnected component of an imagined link between the two ends.
    """
    adjacent, usable = words.graph.adjacent, words.usable.data
    start, end = words.ends
    order = {start: 0, end: 1}
    highest_reach = dict(order)
    kept = [start, end]
    stack = [(end, iter(adjacent[end]), 1)]
    while stack:
        word, others, place_in_kept = stack[-1]
        for other in others:
            if other in order:
                highest_reach[word] = min(highest_reach[word], order[other])
            elif usable[other]:
                budget.spend()
                order[other] = highest_reach[other] = len(order)
                stack.append((other, iter(adjacent[other]), len(kept)))
                kept.append(other)
                break
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                if highest_reach[word] >= order[parent]:
                    del kept[place_in_kept:]
                highest_reach[parent] = min(highest_reach[parent], highest_reach[word])
    return set(kept)
