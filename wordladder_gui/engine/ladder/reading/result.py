"""Holds what was read from pasted text, and makes a puzzle of it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ...graph.instructions import read_row_text
from ...graph.step_rule import StepRule
from ...graph.steps import CHANGE_ONLY, Move, lengths_vary, move_between
from ...limits import BadInput
from ...words.letters import capitals, is_word
from ...words.phrases import counted
from ..puzzle import Puzzle
from ..rules import Rules
from .house_rules import Stated
from .parts import MarkedLine, Part
from .rows import is_blank, letters_apart

_GROWS_OR_SHRINKS = re.compile(
    r"\b(?:add|insert|put|remove|drop|delete|take|lose)\b.*\b(?:letter|vowel|consonant|(?-i:[B-HJ-Z])\b)",
    re.I,
)


@dataclass
class Reading:
    """What was read. `puzzle` may add to `notes` and clear `sure`, as it applies the rules."""

    rows: list[str] = field(default_factory=list)
    """If the text gives no length, these are just the two ends."""
    clues: list[str] = field(default_factory=list)
    steps: int | None = None
    jumbled: bool = False
    ends_clue: str = ""
    rules: Rules | None = None
    """These are set only if the text states its rules in full."""
    stated: Stated = field(default_factory=Stated)
    title: str = ""
    credit: str = ""
    first_number: int | None = None
    notes: list[str] = field(default_factory=list)
    sure: bool = True
    """This is false if the reader chose between readings, or left out what might matter."""
    lines: dict[int, MarkedLine] = field(default_factory=dict)
    """Each line that is not empty is here, under its number."""
    is_literal: bool = False
    """The text is a puzzle just as `str` writes one, so it can be read in only one way."""

    @property
    def words(self) -> list[str]:
        return [*filter(is_word, self.rows)]

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def doubt(self, text: str, numbers: Iterable[int] = ()) -> None:
        """Give a reason for not being sure, and the lines that it is about."""
        self.note(text)
        self.sure = False
        for number in self.lines.keys() & numbers:
            self.lines[number] = self.lines[number]._replace(is_doubted=True)

    def mark(self, numbers: Iterable[int], part: Part) -> None:
        for number in self.lines.keys() & numbers:
            first = min(part, self.lines[number].part, key=list(Part).index)
            self.lines[number] = self.lines[number]._replace(part=first)

    def puzzle(self, rules: Rules) -> Puzzle:
        """Return the puzzle under these rules, with those that the text states or needs."""
        if self.rules:
            return self._made(self.rules)
        rules, puzzle = self.stated.over(rules), None
        if self._instructions():
            with suppress(BadInput):  # The instructions may not account for the lengths.
                puzzle = self._made(rules)
        puzzle = puzzle or self._made(self._with_moves_needed(rules))
        if self.steps and not self.is_literal:
            self._check_steps(puzzle)
            self._check_lengths(puzzle)
        return puzzle

    def _instructions(self) -> list[StepRule]:
        return [rule for clue in self.clues if (rule := read_row_text(clue).rule)]

    def _made(self, rules: Rules) -> Puzzle:
        start, *rungs, end = self.rows if self.rules else self._sized(rules)
        return Puzzle(
            start,
            end,
            None if self.steps is None else tuple(rungs),
            rules,
            clues=tuple(self.clues),
            jumbled=self.jumbled,
            ends_clue=self.ends_clue,
            title=self.title,
            credit=self.credit,
            first_number=self.first_number,
        )

    def _fixed_lengths(self) -> list[int]:
        """Return each row's length, or 0 where only the drawing of a blank suggests one."""
        drawn = [len(row) for row in self.rows if is_blank(row)]
        tapers = len({*drawn}) > 1 and _go_by_one([*map(len, self.rows)]) and min(drawn) > 1
        return [
            len(row) if not is_blank(row) or tapers or (clue and "?" in row[1:]) else 0
            for row, clue in zip(self.rows, self.clues, strict=True)
        ]

    def _with_moves_needed(self, rules: Rules) -> Rules:
        lengths = self._fixed_lengths()
        pairs = [pair for pair in pairwise(self.rows) if is_word("".join(pair)) and self.steps]
        moves = [move_between(*pair, rules.moves) or move_between(*pair) for pair in pairs]
        # Rearranging joins so many pairs that one or two are likelier to be slips.
        loose = moves.count(Move.CHANGE_REARRANGE) * (Move.CHANGE_REARRANGE not in rules.moves)
        if not all(moves) or (loose and loose < max(2, len(moves) / 3)):
            moves = []
            if self.is_literal:
                return rules
        is_pyramid = len(lengths) > 2 and _go_by_one(lengths) and len(pairs) < len(lengths) - 1
        if is_pyramid and rules.moves == CHANGE_ONLY and not self.stated.moves:
            self.note(f"A step may {Move.ADD_REARRANGE.kind.action}, going by the lengths.")
            return rules  # the puzzle reads that rule from its rows
        if len({*lengths} - {0}) > 1 and not lengths_vary(rules.moves | {*filter(None, moves)}):
            moves.append(Move.ADD_REMOVE)
        needed = [move for move in Move if move in moves and move not in rules.moves]
        # Only a finished ladder shows every kind of step, and then only if no rule is against it.
        is_shown = self.is_literal or (is_word("".join(self.rows)) and not self.stated.moves)
        for move in needed:
            tell = self.note if is_shown else self.doubt
            tell(f"A step may {move.kind.action}, going by the words.")
        return replace(rules, moves=rules.moves | {*needed})

    def _sized(self, rules: Rules) -> list[str]:
        """Return the rows with each drawn blank as long as the words, however it was printed."""
        lengths = self._fixed_lengths()
        known = [*filter(None, lengths)] or [len(row) for row in self.rows if len(row) > 1]
        is_ruled = len({len(row) for row in self.rows if is_blank(row)}) == 1
        if not any(lengths) and "_" in "".join(self.rows):
            self.doubt("Only the width of the blanks says how long the words are.")
        is_instructed = any(lengths) and any(rule.gain for rule in self._instructions())
        sized = []
        for row, length in zip(self.rows, lengths, strict=True):
            if not length and is_instructed and ("?" not in row or len(row) == 1):
                row = "*"  # The puzzle works out its length.
            elif not length and not is_instructed and not rules.lengths_vary and known:
                if len(row) > 1 and len(row) != known[0] and ("?" in row or not is_ruled):
                    self.doubt(f"Took {row} for a blank of {counted(known[0], 'letter')}.")
                row = "?" * known[0]
            elif not length and (len(row) == 1 or ("_" in row and is_ruled)):
                row = row if self.is_literal else "*"
            is_free = rules.lengths_vary or is_instructed
            sized.append(row.replace("_", "?") if is_free else re.sub("[_*]", "?", row))
        return sized

    def _check_steps(self, puzzle: Puzzle) -> None:
        """Doubt a grid that cannot be a ladder: a line has probably been given the wrong part."""
        words = [(place, row) for place, row in enumerate(self.rows) if is_word(row)]
        for (above, upper), (below, lower) in pairwise(words):
            names, steps = f"{capitals(upper)} and {capitals(lower)}", below - above
            is_plain = puzzle.rules.moves == CHANGE_ONLY and not puzzle.ruling
            if steps == 1 and not puzzle.ruling.rule_obeyed(below, upper, lower):
                self.doubt(f"{names} are not a step apart.")
            elif is_plain and letters_apart(upper, lower) > steps:
                self.doubt(f"{names} are more than {counted(steps, 'step')} apart.")
        if len({word for _, word in words}) < len(words):
            self.doubt("A word comes twice.")

    def _check_lengths(self, puzzle: Puzzle) -> None:
        """Doubt lengths that rest on an instruction not understood, or differ from the blanks."""
        for clue, length in zip(self.clues, self._fixed_lengths(), strict=True):
            if not length and _GROWS_OR_SHRINKS.search(read_row_text(clue).clue):
                numbers = [line.number for line in self.lines.values() if clue in line.text]
                self.doubt(f"Did not understand the instruction in “{clue}”", numbers)
        pairs = zip(self.rows, puzzle.rows, strict=True)
        drawn = [(len(row), len(made.letters)) for row, made in pairs if not row.strip("_")]
        is_to_scale = len({width for width, _ in drawn}) > 1
        if self._instructions() and is_to_scale and any(a != b > 0 for a, b in drawn):
            self.doubt("The blanks are not as long as the instructions make the words.")


def _go_by_one(lengths: list[int]) -> bool:
    return all(lengths) and all(abs(a - b) == 1 for a, b in pairwise(lengths))
