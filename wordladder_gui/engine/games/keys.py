"""What a solver can press on a board."""

from enum import Enum, auto
from typing import NamedTuple


class Key(Enum):
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    ENTER = auto()
    SPACE = auto()
    RAISE = auto()
    """Move the cursor's row up, in a game whose rows can move."""
    LOWER = auto()


class Cursor(NamedTuple):
    row: int = 1
    place: int = 0


Press = Key | Cursor | str
"""A key, a click on a tile, or some letters."""
