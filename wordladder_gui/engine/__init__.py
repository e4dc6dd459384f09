"""The word-ladder engine. It never imports Qt, prints or reads settings.

The names listed here are the public API, described in docs/architecture.md. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .budget import Budget, Cancelled, Outcome
    from .chop import ChopTree, chop_tree
    from .graph.steps import Move
    from .ladder.check import Problem, check
    from .ladder.puzzle import Puzzle
    from .ladder.rules import Rules
    from .ladder.solve import Solution, solve
    from .limits import BadInput
    from .maker.batch import make_puzzles
    from .maker.made import Batch
    from .surveys.longest import Survey, survey
    from .words.lexicon import BUNDLED_LISTS, Lexicon
    from .words.wordfile import WordFile, read_word_file
else:
    # Each is imported on first use, since a launch or a command needs only a few.
    _HOMES = {
        "budget": ("Budget", "Cancelled", "Outcome"),
        "chop": ("ChopTree", "chop_tree"),
        "graph.steps": ("Move",),
        "ladder.check": ("Problem", "check"),
        "ladder.puzzle": ("Puzzle",),
        "ladder.rules": ("Rules",),
        "ladder.solve": ("Solution", "solve"),
        "limits": ("BadInput",),
        "maker.batch": ("make_puzzles",),
        "maker.made": ("Batch",),
        "surveys.longest": ("Survey", "survey"),
        "words.lexicon": ("BUNDLED_LISTS", "Lexicon"),
        "words.wordfile": ("WordFile", "read_word_file"),
    }

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f".{module}", __name__), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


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
