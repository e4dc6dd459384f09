"""Fits the matcher's few weights to a file of clues, each line a clue, a tab and its word."""

import sys
from pathlib import Path

import numpy as np

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.clues.matcher import WEIGHTS, matcher

_ROUNDS = 12


def fitted_weights(path: Path) -> dict[str, float]:
    """Newton's method, for the weights under which the right words are likeliest."""
    british, cases = Lexicon.bundled(), []
    for line in path.read_text("utf-8").splitlines():
        clue, word, *_ = line.split("\t")
        if word in british and (group := matcher().group(len(word))):
            places = group.places([word, *british.table(len(word)).words])
            evidence = matcher().evidence(clue, group)
            if places[0] >= 0:
                cases.append(
                    np.array([evidence[name] for name in WEIGHTS], "f4").T[places[places >= 0]]
                )
    weights = np.array([*WEIGHTS.values()])
    for _ in range(_ROUNDS):
        slope, curve = -0.1 * weights, 0.1 * np.eye(len(weights))
        for case in cases:
            odds = np.exp(case[1:] @ weights)
            mean = odds @ case[1:] / odds.sum()
            slope += case[0] - mean
            curve += (case[1:] - mean).T * odds @ (case[1:] - mean) / odds.sum()
        weights += 0.7 * np.linalg.solve(curve, slope)
    return dict(zip(WEIGHTS, weights.round(2).tolist(), strict=True))


if __name__ == "__main__":
    print(fitted_weights(Path(sys.argv[1])))
