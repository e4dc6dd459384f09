"""What a printed puzzle says: its grid, rules, clues and answer. Nothing here knows of paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from ..budget import Budget, Outcome
from ..graph.steps import Move
from ..ladder.pattern import fits
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.rules import Rules
from ..ladder.solve import UNSURE, solve
from ..words import glossary
from ..words.letters import as_tiles
from ..words.lexicon import Lexicon
from ..words.phrases import counted, joined, ladder_length, word_list
from .made import MadePuzzle

_MOST_PUZZLES_NAMED = 8


@dataclass(frozen=True)
class Printout:
    puzzle: Puzzle
    """Its rungs are None only where the fewest were asked for and there is no answer."""
    answer: Ladder = ()
    clues: tuple[str, ...] = ()
    """Ours, for each rung that the puzzle gives none; or none at all."""
    remark: str = ""
    """What to say beside the answer, or in place of it."""

    def clued(self) -> "Printout":
        first, *own, last = self.puzzle.row_clues
        between = (mine or ours for mine, ours in zip_longest(own, self.clues, fillvalue=""))
        return replace(self, puzzle=replace(self.puzzle, clues=(first, *between, last)))

    @property
    def length(self) -> str:
        steps = len(self.answer) - 1 if self.answer else self.puzzle.steps
        return "As few steps as you can" if steps is None else ladder_length(steps)


def made_printout(lexicon: Lexicon, made: MadePuzzle) -> Printout:
    return Printout(made.puzzle, as_tiles(made.answer), _clues(lexicon, made.puzzle, made.answer))


def solved_printout(
    lexicon: Lexicon, puzzle: Puzzle, budget: Budget, chosen: Ladder | None = None
) -> Printout:
    """Any puzzle, with the `chosen` answer if that fits its grid, or else its best."""
    solution = solve(lexicon, puzzle, budget)
    if solution.outcome is not Outcome.FOUND:
        return Printout(puzzle, remark=solution.reason or "")
    puzzle, (answer,) = solution.puzzle, solution.best(1)
    if puzzle.rungs is None:
        puzzle = puzzle.with_rungs([puzzle.blank_rung] * (len(answer) - 2))
    if chosen and fits(puzzle.rows, chosen):
        answer = chosen
    remark = ""
    if solution.is_sure is not None:
        remark = "" if solution.is_sure else UNSURE
    elif solution.count > 1:
        count = ("" if solution.count_is_exact else "at least ") + counted(solution.count, "answer")
        remark = f"This is one of {count}."
    return Printout(puzzle, answer, _clues(lexicon, puzzle, answer), remark)


def _clues(lexicon: Lexicon, puzzle: Puzzle, answer: Ladder) -> tuple[str, ...]:
    if not lexicon.is_english or puzzle.clueing.loose:
        return ()
    return tuple(
        "" if rung.word else glossary.clue(word) or ""
        for rung, word in zip(puzzle.rows[1:-1], answer[1:-1], strict=True)
    )


def missing_clues(printouts: Sequence[Printout]) -> str:
    """A sentence on the rungs that need a clue and have none, which gives away no word."""
    gaps = [
        (number, place)
        for number, printout in enumerate(printouts, 1)
        for place, clue in enumerate(printout.clues, 1)
        if not (clue or printout.puzzle.row_clues[place] or printout.puzzle.rows[place].word)
    ]
    if not gaps:
        return ""
    if len(gaps) == 1:
        ((number, place),) = gaps
        where = f" of puzzle {number}" if len(printouts) > 1 else ""
        return f"Rung {place}{where} has no clue."
    numbers = [str(number) for number in dict.fromkeys(number for number, _ in gaps)]
    if len(numbers) > _MOST_PUZZLES_NAMED:
        where = f", in {counted(len(numbers), 'puzzle')}"
    else:
        noun = "puzzles" if len(numbers) > 1 else "puzzle"
        where = f", in {noun} {joined(numbers)}" if len(printouts) > 1 else ""
    return f"{counted(len(gaps), 'rung')} have no clue{where}."


def instructions(rules: Rules) -> str:
    """How to solve it, house rules included, for a reader who has only the page."""
    moves = ", or ".join(move.kind.action for move in Move if move in rules.moves)
    lines = [f"Get from the top word to the bottom one. At each step, {moves} to make a new word."]
    if rules.via:
        order = ", in that order" if len(rules.via) > 1 else ""
        lines.append(f"Go through {word_list(rules.via)}{order}.")
    if rules.avoid:
        lines.append(f"Avoid {word_list(rules.avoid)}.")
    if rules.no_s_forms:
        lines.append("Use no plurals or -s verbs.")
    return " ".join(lines)
