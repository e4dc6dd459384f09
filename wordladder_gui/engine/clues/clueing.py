"""Holds a puzzle's clues, and the rows that each may belong to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from ..limits import MAX_CLUE_LENGTH, BadInput

CANNOT_MATCH = "Clues cannot be matched in this list, since it is not English."


@dataclass(frozen=True)
class Clueing:
    fixed: tuple[str, ...] = ()
    """Each row has its own clue here, or ""."""
    loose: tuple[str, ...] = ()
    """These are the jumbled clues as printed. Each belongs to a different one of `loose_rows`."""
    loose_rows: tuple[int, ...] = ()
    ends: str = ""

    def __bool__(self) -> bool:
        return bool(any(self.fixed) or self.loose or self.ends)

    def placing(self, rows: Sequence[int | None]) -> "Clueing":
        """Return a copy with each jumbled clue fixed on its row, unless that is None."""
        placed = {row: clue for row, clue in zip(rows, self.loose, strict=False) if row is not None}
        return replace(
            self,
            fixed=tuple(placed.get(row, clue) for row, clue in enumerate(self.fixed)),
            loose=tuple(clue for clue, row in zip_longest(self.loose, rows) if row is None),
            loose_rows=tuple(row for row in self.loose_rows if row not in placed),
        )


NO_CLUES = Clueing()


def tidy_clue(text: str) -> str:
    """Return the clue on one line. Raise BadInput if it is too long."""
    clue = " ".join(text.encode(errors="replace").decode().split())
    if len(clue) > MAX_CLUE_LENGTH:
        raise BadInput(f"A clue can have at most {MAX_CLUE_LENGTH} characters.", "clues")
    return clue


def is_step_instruction(clue: str) -> bool:
    """Return whether the clue only describes a step, as "Change the first letter" does."""
    return bool(
        re.fullmatch(
            r"(change|add|remove|rearrange) \w+ (\w+ )?letters?( and rearrange)?\.?", clue, re.I
        )
    )
