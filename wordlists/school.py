"""Writes wordlists/data/school-clues.txt: python -m wordlists.school

Run it after the children's clues or the clue matcher change. A line is `word rival rival: clue`,
where a rival is a word or name of the same length that fits the clue nearly as well, or better.
"""

from functools import cache
from pathlib import Path

import numpy as np

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.clues.costs import clue_costs
from wordladder_gui.engine.clues.matcher import matcher
from wordladder_gui.engine.graph.instructions import speaks_of_a_step
from wordladder_gui.engine.words.ages import AGES, childs_clue, known_by

_CLEAR_LEAD = 2.5
_WORST_FIT = 7.0
_MOST_RIVALS = 40


@cache
def _keys(length: int) -> list[np.typing.NDArray[np.str_]]:
    return [group.keys.astype(str) for group in matcher().groups(length)]


def rivals_of(word: str, clue: str) -> list[str] | None:
    """Return the word's rivals, or None if the clue does not point to it well enough."""
    own = matcher().word_scores([clue], [word])[0, 0]
    if speaks_of_a_step(clue) or np.isnan(own) or clue_costs([clue], [word])[0, 0] > _WORST_FIT:
        return None
    groups = zip(matcher().groups(len(word)), _keys(len(word)), strict=True)
    close = (keys[matcher().scores(clue, group) > own - _CLEAR_LEAD] for group, keys in groups)
    rivals = sorted({str(each) for keys in close for each in keys} - {word})
    return rivals if len(rivals) <= _MOST_RIVALS else None


if __name__ == "__main__":
    large = Lexicon.bundled("large")
    words = sorted(w for w in known_by(AGES[-1]) if len(w) > 2 and not large.facts(w)["s_form"])
    lines = (
        f"{' '.join((word, *rivals))}: {childs_clue(word)}\n"
        for word in words
        if (rivals := rivals_of(word, childs_clue(word))) is not None
    )
    path = Path(__file__).resolve().parent / "data" / "school-clues.txt"
    path.write_bytes("".join(lines).encode())
