"""Finds the word list of a worksheet, which need not be the one that the window has chosen."""

from collections.abc import Callable

from ...engine.budget import Budget
from ...engine.limits import BadInput
from ...engine.words.lexicon import Lexicon
from ...library.library import WordMark
from ..shell.workspace import Workspace

_WAY_OUT = "Choose another under the title, to add or replace puzzles."


def list_opener(workspace: Workspace, list_id: str) -> Callable[[Lexicon, Budget], Lexicon]:
    """Return a function for a worker, which takes the window's list and gives this one.

    It raises BadInput if the list has gone or cannot be read.
    """
    if list_id in ("", workspace.list_id):
        return lambda chosen, _: chosen
    lists, offensive = workspace.library.lists, workspace.allows_offensive.is_on
    allow, never = map(workspace.marked, (WordMark.ALWAYS_ALLOW, WordMark.NEVER_SUGGEST))

    def load(_: Lexicon, budget: Budget) -> Lexicon:
        if list_id not in lists.titles():
            raise BadInput(f"This worksheet’s word list is not among your lists. {_WAY_OUT}")
        return lists.load(list_id, offensive, budget).amended(allow, never)

    return load
