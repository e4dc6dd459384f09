"""A daily puzzle is the same for everyone, so nothing that the solver allows counts in it."""

from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from ..engine import Lexicon
from ..engine.games.game import AnyAttempt
from ..engine.games.ladder.attempt import Attempt

Board = TypeVar("Board", bound=AnyAttempt)


def without_allowances(attempt: Board) -> Board:
    """Take back any accepted words, and the choice to keep a ladder that is not the setter's."""
    if isinstance(attempt, Attempt) and attempt.accepted:
        attempt = replace(attempt, accepted=())
    if isinstance(attempt, Attempt) and attempt.keeps_shorter and attempt.strays:
        attempt = replace(attempt, keeps_shorter=None)
    return attempt


@lru_cache(1)  # so that its links are not built again at every key
def without_allowed_words(lexicon: Lexicon, never: frozenset[str]) -> Lexicon:
    """Return the list without its "always allow" words. Those in `never` stay hidden."""
    return lexicon.unamended.amended(never=never)
