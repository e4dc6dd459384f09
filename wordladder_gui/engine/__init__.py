"""The word-ladder engine. It never imports Qt, prints or reads settings.

The names listed here are the public API, described in docs/architecture.md. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .budget import Budget, Cancelled, Outcome
from .graph.steps import Move
from .ladder.check import Problem, check
from .ladder.puzzle import Puzzle
from .ladder.rules import Rules
from .ladder.solve import Solution, solve
from .limits import BadInput
from .words.lexicon import BUNDLED_LISTS, Lexicon

if TYPE_CHECKING:
    from .chop import ChopTree, chop_tree
    from .maker.batch import make_puzzles
    from .maker.made import Batch
    from .surveys.longest import Survey, survey
    from .words.wordfile import WordFile, read_word_file
else:
    # Imported on first use, since the window's launch needs none of them.
    _LATER = {
        "chop": ("ChopTree", "chop_tree"),
        "surveys.longest": ("Survey", "survey"),
        "maker.batch": ("make_puzzles",),
        "maker.made": ("Batch",),
        "words.wordfile": ("WordFile", "read_word_file"),
    }

    def __getattr__(name: str) -> object:
        for module, names in _LATER.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "BUNDLED_LISTS",
    "BadInput",
    "Batch",
    "Budget",
    "Cancelled",
    "ChopTree",
    "Lexicon",
    "Move",
    "Outcome",
    "Problem",
    "Puzzle",
    "Rules",
    "Solution",
    "Survey",
    "WordFile",
    "check",
    "chop_tree",
    "make_puzzles",
    "read_word_file",
    "solve",
    "survey",
]
