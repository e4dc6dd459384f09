"""The words that children know by each age, and a clue to each that such a child can read.

A line of wordlists/data/ages.txt is `word age clue`.
"""

from functools import cache

from ...paths import shipped

AGES = 7, 9, 11


@cache
def _entries() -> dict[str, tuple[int, str]]:
    lines = shipped("wordlists", "data", "ages.txt").read_text("ascii").splitlines()
    fields = (line.split(" ", 2) for line in lines)
    return {word: (int(age), clue) for word, age, clue in fields}


@cache
def known_by(age: int) -> frozenset[str]:
    """Return the English words, fit for puzzles, that most children know by this age."""
    return frozenset(word for word, (own, _) in _entries().items() if own <= age)


def childs_clue(word: str) -> str:
    return _entries().get(word, (0, ""))[1]
