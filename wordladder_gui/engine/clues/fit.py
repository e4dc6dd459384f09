"""Says whether a word fits a clue, or that we cannot tell."""

from enum import StrEnum

from ..arrays import np
from ..words.lexicon import Lexicon
from .clueing import NO_CLUES, Clueing
from .costs import clue_costs
from .matcher import matcher

_FITS_UNDER = 5.5
_DOUBTFUL_OVER = 8.35


class Fit(StrEnum):
    YES = "yes"
    UNSURE = "unsure"
    NO = "no"


def fit_of(clue: str, word: str) -> Fit:
    """Judge a word, in tiles. It may load the matcher, so call it on a worker."""
    if not matcher().can_read(clue):
        return Fit.UNSURE
    if not word or np.isnan(matcher().word_scores([clue], [word])).all():
        return Fit.UNSURE
    cost = clue_costs([clue], [word])[0, 0]
    return Fit.YES if cost < _FITS_UNDER else Fit.NO if cost > _DOUBTFUL_OVER else Fit.UNSURE


def fit_in(lexicon: Lexicon, clue: str, word: str, clueing: Clueing = NO_CLUES) -> Fit:
    """Judge a word of this list, by the setter's word if known. The matcher reads only English."""
    if clue in dict(clueing.answers):
        return Fit.YES if (clue, word) in clueing.answers else Fit.NO
    return fit_of(clue, word) if clue and lexicon.is_english else Fit.UNSURE
