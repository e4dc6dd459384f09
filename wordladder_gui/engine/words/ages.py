"""The words that children know by each age, and a clue to each that such a child can read.

A line of wordlists/data/ages.txt is `word age clue`.
"""

from functools import cache

from ...paths import shipped
from ..limits import BadInput
from .lexicon import Lexicon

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


def require_age(lexicon: Lexicon, age: int | None) -> None:
    """Raise BadInput unless this list can be kept to this age. None is for adults."""
    if age is not None and age not in AGES:
        raise BadInput("Puzzles are for ages up to 7, 9 or 11, or for adults.", "age")
    if age and not lexicon.is_english:
        raise BadInput(
            "Words cannot be chosen by age in this list, since it is not English.", "age"
        )


def for_whom(age: int | None) -> str:
    return f"for ages up to {age}" if age else "for adults"


def childs_clue(word: str) -> str:
    return _entries().get(word, (0, ""))[1]
