"""Holds a puzzle's clues, and the rows that each may belong to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from ..graph.instructions import read_row_text
from ..graph.step_rule import StepRule
from ..limits import MAX_CLUE_LENGTH, BadInput

CANNOT_MATCH = "Clues cannot be matched in this list, since it is not English."


@dataclass(frozen=True)
class Clueing:
    """`fixed` and `loose` are what the matcher reads, so they leave out any instructions."""

    fixed: tuple[str, ...] = ()
    """Each row has its own clue here, or ""."""
    loose: tuple[str, ...] = ()
    """These are the jumbled clues, in order. Each belongs to a different one of `loose_rows`."""
    loose_rows: tuple[int, ...] = ()
    ends: str = ""
    fixed_texts: tuple[str, ...] = ()
    loose_texts: tuple[str, ...] = ()
    """These two have the same clues as they are printed, with their instructions."""
    answers: tuple[tuple[str, str], ...] = ()
    """The setter's word for each jumbled clue, if we have them. The matcher is then not asked."""

    def __bool__(self) -> bool:
        return bool(any(self.fixed) or any(self.loose) or self.ends)

    def step_into(self, row: int) -> StepRule | None:
        """Return the rule that the clue now on this row gives. No step leads to the first row."""
        is_read = 0 < row < len(self.fixed_texts) and self.fixed_texts[row] != self.fixed[row]
        return read_row_text(self.fixed_texts[row]).rule if is_read else None

    def instruction(self, row: int) -> str:
        """Return that rule in the paper's words, or ""."""
        return read_row_text(self.fixed_texts[row]).instruction if self.step_into(row) else ""

    @property
    def loose_steps(self) -> tuple[StepRule | None, ...]:
        return tuple(read_row_text(text).rule for text in self.loose_texts)

    def misfits(self, ladder: Sequence[str]) -> list[list[bool]]:
        """Return for each jumbled clue and each of `loose_rows`, whether it may not stand there."""
        steps = [ladder[row - 1 : row + 1] if row else ("", "") for row in self.loose_rows]
        return [
            [bool(rule and all(step) and not rule.joins(*step)) for step in steps]
            for rule in self.loose_steps
        ]

    def placing(self, rows: Sequence[int | None]) -> "Clueing":
        """Return a copy with each jumbled clue fixed on its row, unless that is None."""
        placed = {row: n for n, row in enumerate(rows[: len(self.loose)]) if row is not None}

        def fixing(fixed: tuple[str, ...], loose: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(loose[placed[i]] if i in placed else own for i, own in enumerate(fixed))

        def left(loose: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(
                clue for clue, row in zip_longest(loose, rows[: len(loose)]) if row is None
            )

        return replace(
            self,
            fixed=fixing(self.fixed, self.loose),
            fixed_texts=fixing(self.fixed_texts, self.loose_texts),
            loose=left(self.loose),
            loose_texts=left(self.loose_texts),
            loose_rows=tuple(row for row in self.loose_rows if row not in placed),
        )


NO_CLUES = Clueing()


def tidy_clue(text: str) -> str:
    """Return the clue on one line. Raise BadInput if it is too long."""
    clue = " ".join(text.encode(errors="replace").decode().split())
    if len(clue) > MAX_CLUE_LENGTH:
        raise BadInput(f"A clue can have at most {MAX_CLUE_LENGTH} characters.", "clues")
    return clue
