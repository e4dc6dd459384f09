"""The words that children know by each age, and a clue to each that such a child can read.

A line of wordlists/data/ages.txt is `word age clue`. picture-words.txt, beside it, has the words
for things and actions that a child could draw. Both are model-labelled.
"""

from functools import cache
from weakref import WeakKeyDictionary

from ...paths import shipped
from ..limits import BadInput
from .lexicon import Lexicon

AGES = 7, 9, 11
LONGEST_WITH_AN_AGE = 6
# Every chop ends in one of these. They are too short to have a clue.
_LETTER_WORDS = "a", "i"
_narrowed: WeakKeyDictionary[Lexicon, dict[int, Lexicon]] = WeakKeyDictionary()


@cache
def _entries() -> dict[str, tuple[int, str]]:
    lines = shipped("wordlists", "data", "ages.txt").read_text("ascii").splitlines()
    fields = (line.split(" ", 2) for line in lines)
    return {word: (int(age), clue) for word, age, clue in fields}


@cache
def known_by(age: int) -> frozenset[str]:
    """Return the English words, fit for puzzles, that most children know by this age."""
    return frozenset(word for word, (own, _) in _entries().items() if own <= age)


@cache
def picture_words() -> frozenset[str]:
    return frozenset(shipped("wordlists", "data", "picture-words.txt").read_text("ascii").split())


def words_for(lexicon: Lexicon, age: int | None) -> Lexicon:
    """Return a list of only this list's words that are known by this age. Adults get it whole."""
    require_age(lexicon, age)
    if age is None:
        return lexicon
    lists = _narrowed.setdefault(lexicon, {})
    if age not in lists:
        known = sorted(known_by(age).union(_LETTER_WORDS))
        lists[age] = Lexicon.from_words(filter(lexicon.__contains__, known), lexicon.title)
    return lists[age]


def require_age(lexicon: Lexicon, age: int | None) -> None:
    """Raise BadInput unless this list can be kept to this age. None is for adults."""
    if age is not None and age not in AGES:
        raise BadInput("Puzzles are for ages up to 7, 9 or 11, or for adults.", "age")
    if age and not lexicon.is_english:
        raise BadInput(
            "Words cannot be chosen by age in this list, since it is not English.", "age"
        )


def for_whom(age: int | None) -> str:
    """Return words to follow a noun, such as " for ages up to 7". Adults need none."""
    return f" for ages up to {age}" if age else ""


def childs_clue(word: str) -> str:
    return _entries().get(word, (0, ""))[1]
