"""The word-ladder engine. It never imports Qt, prints or reads settings.

The names listed here are the public API, described in docs/architecture.md. All else is internal.
"""

from .budget import Budget, Cancelled
from .faults import Problem, check
from .lexicon import BUNDLED_LISTS, Lexicon
from .limits import BadInput
from .moves import Move
from .puzzle import Puzzle, Rules
from .solver import Outcome, Solution, solve

__all__ = [
    "BUNDLED_LISTS",
    "BadInput",
    "Budget",
    "Cancelled",
    "Lexicon",
    "Move",
    "Outcome",
    "Problem",
    "Puzzle",
    "Rules",
    "Solution",
    "check",
    "solve",
]
