"""One hint, as it is shown and saved."""

from dataclasses import dataclass

from ..ladder.puzzle import Ladder


@dataclass(frozen=True)
class Hint:
    rung: int
    text: str
    entries: tuple[str, ...]
    """The board once the hint is taken: with letters written in, or a wrong turn taken out."""
    answer: Ladder | None = None
    """The ladder that the hint leads to. Pass it back, and later hints stay with it."""
