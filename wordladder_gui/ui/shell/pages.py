"""What the window, its menus, the printer and the presenter know of a tab."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from PySide6.QtCore import SignalInstance

from ...engine.games.game import AnyAttempt, Maps
from ...playing.in_play import PuzzleInPlay
from .commands import Command, Commands

if TYPE_CHECKING:
    from ...engine.budget import Budget
    from ...engine.chop.tree import ChopTree
    from ...engine.sheets.printout import Printout


class TabName(StrEnum):
    PUZZLES = "Puzzles"
    LADDER = "Ladder"
    CHOP = "Chop tree"
    WORDS = "Word list"


class OnShow(NamedTuple):
    """What a page would print or present. It fills in only what it has."""

    title: str = ""
    play: PuzzleInPlay[Any, Any] | None = None
    chosen: AnyAttempt | None = None
    """The puzzle in play, filled in with an answer that the user has picked from a list."""
    printout: "Printout | None" = None
    """A puzzle that is not being played, and whose answer is on screen already."""
    maps: "Callable[[Budget], Maps] | None" = None
    """Makes the maps to present with `printout`."""
    view: str = ""
    """The name of the map that has the keyboard."""
    drawing: tuple[Any, Sequence[str]] | None = None
    """The Layout of the map on screen, and the path marked on it."""
    tree: "ChopTree | None" = None
    lines: Callable[[], Iterable[str]] | None = None
    day: date | None = None


class Page(Protocol):
    @property
    def changed(self) -> SignalInstance:
        """Emitted when its commands may have changed."""

    def commands(self) -> Commands: ...

    def on_show(self) -> OnShow:
        """Finish any typing, and say what is on screen."""

    def focus_input(self) -> None: ...


class BoardPage(Page, Protocol):
    def show_play(self) -> None:
        """Turn to the puzzle that has just been opened for this page's game."""


def undo_commands(play: PuzzleInPlay[Any, Any]) -> Commands:
    ways = {Command.UNDO: -1, Command.REDO: 1}
    return {command: partial(play.go, way) for command, way in ways.items() if play.can_go(way)}
