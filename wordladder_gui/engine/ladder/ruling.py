"""Says what the step into each row of a grid may do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ..graph.step_rule import Order, StepRule
from ..graph.steps import Moves, rules_of
from ..limits import MAX_LETTERS
from .pattern import Pattern

Choice = StepRule | None
"""The rule that a jumbled clue brings with it. None leaves its row's rule as it is."""
Left = frozenset[tuple[int, ...]]
"""For each way of sharing out the jumbled clues so far, how many of each choice are left."""
# A word's length, and how many jumbled clues are left for each change of length.
_Size = tuple[int, tuple[int, ...]]


@dataclass(frozen=True)
class Ruling:
    """The rules that single steps have. It is false where the house rules govern every step."""

    moves: Moves
    own: tuple[StepRule | None, ...] = ()
    """For each row, the rule that replaces the house rules for the step into it, or None."""
    loose: tuple[Choice, ...] = ()
    """One for each of `loose_rows`, in no order. Both are empty unless one has a rule."""
    loose_rows: tuple[int, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.own)

    def own_rule(self, row: int) -> StepRule | None:
        return self.own[row] if row < len(self.own) else None

    def choices(self, row: int) -> list[Choice]:
        return [*dict.fromkeys(self.loose)] if row in self.loose_rows else [None]

    def rules(self, row: int, choice: Choice = None) -> Sequence[StepRule]:
        """Return the rules of which the step into this row must obey one."""
        rule = choice or self.own_rule(row)
        return [rule] if rule else rules_of(self.moves)

    def possible_rules(self, row: int) -> list[StepRule]:
        """Return every rule that the step into this row could have, under any jumbled clue."""
        return [rule for choice in self.choices(row) for rule in self.rules(row, choice)]

    def rule_obeyed(self, row: int, before: str, word: str) -> StepRule | None:
        """Return a rule by which `word` may stand on this row after `before`, if there is one."""
        return next((rule for rule in self.possible_rules(row) if rule.joins(before, word)), None)

    def rule_between(self, ladder: Sequence[str], source: int, row: int) -> StepRule | None:
        """Return the rule that leads from one row of a ladder to the next, down or up."""
        lower = max(source, row)
        rule = self.rule_obeyed(lower, ladder[lower - 1], ladder[lower])
        return rule.inverse if rule and row < source else rule

    @property
    def all_left(self) -> Left:
        return frozenset({tuple(Counter(self.loose).values())})

    def can_share_out(self, ladder: Sequence[str]) -> bool:
        """Return whether each jumbled instruction can have a step of its own in this ladder."""
        left = self.all_left
        for row in self.loose_rows:
            obeyed = [
                not row or any(r.joins(ladder[row - 1], ladder[row]) for r in self.rules(row, each))
                for each in self.choices(row)
            ]
            left = after_taking(left, obeyed)
        return bool(left)

    def lengths(self, rows: Sequence[Pattern]) -> list[set[int]]:
        """Return the lengths that each row's word could have, given what the steps add."""
        gains = Counter(rule.gain if rule else None for rule in self.loose)

        def onward(row: int, length: int, left: tuple[int, ...]) -> set[_Size]:
            usual = {rule.gain for rule in self.rules(row)}
            ways = (
                [(usual, left)]
                if row not in self.loose_rows
                else [
                    (usual if gain is None else {gain}, _less_one(left, i))
                    for i, gain in enumerate(gains)
                    if left[i]
                ]
            )
            return {
                (size, rest)
                for added, rest in ways
                for size in ([length + gain for gain in added] if row else range(MAX_LETTERS + 1))
                if 0 < size <= MAX_LETTERS and rows[row].takes_length(size)
            }

        reached: set[_Size] = {(0, tuple(gains.values()))}
        steps = []
        for row in range(len(rows)):
            steps.append({size: onward(row, *size) for size in reached})
            reached = set().union(*steps[-1].values())
        lengths = []
        for step in reversed(steps):
            lengths.append({length for length, _ in reached})
            reached = {size for size, following in step.items() if following & reached}
        return lengths[::-1]


def after_taking(left: Left, obeyed: Sequence[bool]) -> Left:
    """Return what is left once a row has taken any one of the choices that its step obeys."""
    return frozenset(
        _less_one(counts, i)
        for counts in left
        for i, count in enumerate(counts)
        if count and obeyed[i]
    )


def _less_one(counts: tuple[int, ...], place: int) -> tuple[int, ...]:
    return *counts[:place], counts[place] - 1, *counts[place + 1 :]


def rule_for_gain(gain: int) -> StepRule | None:
    """Return the rule that rows of different lengths imply, as in a pyramid."""
    return StepRule.of(max(-gain, 0), max(gain, 0), Order.FREE) if gain else None
