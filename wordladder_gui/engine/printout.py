"""What a printed puzzle says: its grid, rules, clues and answer. Nothing here knows of paper."""

from dataclasses import dataclass

from . import glossary
from .budget import Budget
from .letters import capitals
from .lexicon import Lexicon
from .maker import MadePuzzle
from .moves import Move
from .phrases import counted, ladder_length, word_list
from .puzzle import Ladder, Puzzle, Rules, is_complete
from .solver import Outcome, solve

_MOVES = {
    Move.CHANGE: "change one letter",
    Move.ADD_REMOVE: "add or remove one letter",
    Move.REARRANGE: "rearrange the letters",
}


@dataclass(frozen=True)
class Printout:
    puzzle: Puzzle
    """Its rungs are None only where the fewest were asked for and there is no answer."""
    answer: Ladder = ()
    clues: tuple[str, ...] = ()
    """One for each rung, empty where there is none; or none at all."""
    remark: str = ""
    """What to say beside the answer, or in place of it."""

    @property
    def heading(self) -> str:
        return f"{capitals(self.puzzle.start)} to {capitals(self.puzzle.end)}"

    @property
    def length(self) -> str:
        steps = len(self.answer) - 1 if self.answer else self.puzzle.steps
        return "As few steps as you can" if steps is None else ladder_length(steps)


def made_printout(lexicon: Lexicon, made: MadePuzzle) -> Printout:
    return Printout(made.puzzle, made.answer, _clues(lexicon, made.puzzle, made.answer))


def solved_printout(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Printout:
    """Any puzzle, with its best answer if it has one."""
    solution = solve(lexicon, puzzle, budget)
    if solution.outcome is not Outcome.FOUND:
        return Printout(puzzle, remark=solution.reason or "")
    puzzle, (answer,) = solution.puzzle, solution.ladders(1)
    if puzzle.rungs is None:
        puzzle = puzzle.with_entries([puzzle.blank_rung] * (len(answer) - 2))
    remark = ""
    if solution.count > 1:
        count = ("" if solution.count_is_exact else "at least ") + counted(solution.count, "answer")
        remark = f"This is one of {count}."
    return Printout(puzzle, answer, _clues(lexicon, puzzle, answer), remark)


def _clues(lexicon: Lexicon, puzzle: Puzzle, answer: Ladder) -> tuple[str, ...]:
    if not lexicon.is_english:
        return ()
    return tuple(
        "" if is_complete(rung) else glossary.clue(word) or ""
        for rung, word in zip(puzzle.rungs or (), answer[1:-1], strict=True)
    )


def instructions(rules: Rules) -> str:
    """How to solve it, house rules included, for a reader who has only the page."""
    moves = ", or ".join(text for move, text in _MOVES.items() if move in rules.moves)
    lines = [f"Get from the top word to the bottom one. At each step, {moves} to make a new word."]
    if rules.via:
        order = ", in that order" if len(rules.via) > 1 else ""
        lines.append(f"Go through {word_list(rules.via)}{order}.")
    if rules.avoid:
        lines.append(f"Avoid {word_list(rules.avoid)}.")
    if rules.no_s_forms:
        lines.append("Use no plurals or -s verbs.")
    return " ".join(lines)
