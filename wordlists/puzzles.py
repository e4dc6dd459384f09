"""Finds the puzzles that are fair for a ten-year-old, and are the same in every bundled list."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from wordladder_gui.engine import BUNDLED_LISTS, Budget, Lexicon, Puzzle
from wordladder_gui.engine.ladder.par import fewest_and_par, plainest_ladder
from wordladder_gui.engine.maker.chops import FairChop, fair_chops
from wordladder_gui.engine.maker.difficulty import score
from wordladder_gui.engine.maker.made import MadePuzzle

from . import curation
from .pairs import Pair
from .scowl import CHILDRENS_AGES

_PARS = range(3, 9)
_LONGEST_LABELLED = 6
_A_HARD_WORD = 3
_USUAL_REPEATS = 2


@cache
def _lists() -> list[Lexicon]:
    return [Lexicon.bundled(name) for name in BUNDLED_LISTS]


@cache
def childrens_words() -> frozenset[str]:
    """Return the words that a child knows, that are fit for puzzles, and that every list has."""
    known = (word for word, age in curation.labelled("known").items() if age in CHILDRENS_AGES)
    return frozenset(
        word
        for word in known
        if all(word in each and each.is_everyday(word) for each in _lists())
        and not _lists()[0].facts(word)["double"]
    )


@cache
def _barred() -> set[str]:
    return curation.matching("not-for-dailies", _lists()[-1])


def themed(pairs: Iterable[Pair]) -> Iterator[MadePuzzle]:
    """Yield the pairs for which every list shows a ladder at one par, in a child's words."""
    fair = childrens_words() - _barred()
    for start, end, theme, _ in pairs:
        puzzle = Puzzle(start, end)
        if not {start, end} <= fair:
            continue
        shown = [plainest_ladder(each, puzzle, Budget()) or () for each in _lists()]
        lengths = {len(ladder) - 1 for ladder in shown}
        lengths |= {fewest_and_par(each, puzzle, Budget())[1] or 0 for each in _lists()}
        if len(lengths) == 1 and lengths <= {*_PARS} and all(map(fair.issuperset, shown)):
            yield MadePuzzle(shown[0], score(shown[0], fair), theme)


def chops(rearranges: bool) -> list[FairChop]:
    """List the chops that have the same words to find in every list, the best first."""
    first, *others = (fair_chops(each, rearranges, Budget()) for each in _lists())
    shared = set.intersection(*({chop.words for chop in each} for each in others))
    anagrams = Counter("".join(sorted(word)) for word in childrens_words())

    def merit(chop: FairChop) -> float:
        labelled = {word for word in chop.words if len(word) <= _LONGEST_LABELLED}
        hard = labelled - childrens_words()  # O is one of them
        faults = _A_HARD_WORD * (len(hard) + 2 * len(hard.intersection(chop.chain)))
        if rearranges:  # It is dispiriting to find word after word that has no place on the board.
            letters = sorted(chop.words[0])
            parts = {part for n in range(3, len(letters)) for part in combinations(letters, n)}
            faults += max(sum(anagrams["".join(part)] for part in parts) - 2 * len(chop.words), 0)
        return chop.merit - faults

    fit = (chop for chop in first if chop.words in shared and _barred().isdisjoint(chop.words))
    return _varied(sorted(fit, key=merit, reverse=True))


def _varied(chops: list[FairChop]) -> list[FairChop]:
    """Move to the end each chop that mostly repeats better ones."""
    uses, fresh, stale = Counter[str](), list[FairChop](), list[FairChop]()
    for chop in chops:
        words = memorable_words(chop)
        is_stale = sum(uses[word] for word in words) > _USUAL_REPEATS * len(words)
        (stale if is_stale else fresh).append(chop)
        uses.update(() if is_stale else words)
    return fresh + stale


def memorable_words(chop: FairChop) -> frozenset[str]:
    """Return its longer words. The short ones come round in every tree."""
    return frozenset(word for word in chop.words if len(word) > 3)
