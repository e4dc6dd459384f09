"""Measures a map, sharing no code with the engine."""

from itertools import combinations


def crossings(layers, links):
    ends = [(d, layers[d].index(upper), layers[d + 1].index(lower)) for d, upper, lower in links]
    return sum(a[0] == b[0] and (a[1] - b[1]) * (a[2] - b[2]) < 0 for a, b in combinations(ends, 2))
