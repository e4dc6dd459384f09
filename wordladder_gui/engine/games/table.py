"""The table of games."""

from importlib import import_module
from typing import Any

from ..ladder.puzzle import Puzzle
from .chop.attempt import ChopAttempt, ChopPuzzle
from .drop.attempt import DropAttempt
from .drop.puzzle import DropPuzzle
from .game import AnyAttempt, AnyPuzzle, Game
from .ladder.attempt import Attempt

# Each game's kind of puzzle, and its kind of attempt.
GAMES: dict[type[AnyPuzzle], type[AnyAttempt]] = {
    Puzzle: Attempt,
    ChopPuzzle: ChopAttempt,
    DropPuzzle: DropAttempt,
}
KINDS = {attempt.kind: attempt for attempt in GAMES.values()}


def game_named(kind: str) -> Game[Any, Any, Any]:
    """Return a game's rules. They are imported on first use, as a launch paints without them."""
    game: Game[Any, Any, Any] = import_module(f"..{kind}.game", __name__).GAME
    return game


def begin(puzzle: AnyPuzzle) -> Any:
    """Return a fresh attempt at a puzzle of any game."""
    return game_named(GAMES[type(puzzle)].kind).begin(puzzle)
