"""The sentences on a printed page that say how to solve a puzzle."""

from ..games.drop.telling import how_to_solve
from ..graph.steps import Move
from ..ladder.puzzle import Puzzle
from ..words.phrases import spelt, word_list
from .printout import Printout


def _each_step(puzzle: Puzzle, moves: str) -> list[str]:
    """Say what a step does, given the house rules in words."""
    if not puzzle.ruling:
        return [f"At each step, {moves} to make a new word."]
    steps, clueing = range(1, len(puzzle.rows)), puzzle.clueing
    untold = [puzzle.step_into(row) for row in steps if not clueing.step_into(row)]
    lines = []
    if puzzle.ruling.loose or len(untold) < len(steps):
        lines.append("Follow each word’s instruction to make it from the word before.")
    if any(untold):
        lines.append("Where the length changes, add or remove letters, and rearrange if need be.")
    if not all(untold):
        lines.append(f"At any other step, {moves}.")
    return lines


def instructions(printout: Printout, *, from_bottom: bool = False) -> list[str]:
    """Sentences on how to solve it, house rules included, for a reader who has only the page."""
    if printout.drop:
        return [how_to_solve(printout.drop)]
    puzzle, rules = printout.puzzle, printout.puzzle.rules
    moves = ", or ".join(move.kind.action for move in Move if move in rules.moves)
    if printout.is_chop:
        verb = "add" if len(puzzle.last) > len(puzzle.first) else "remove"
        moves = moves.replace("add or remove", verb)
    way = (
        "Start at the bottom and climb to the top."
        if from_bottom
        else "Work from the top word to the bottom one."
    )
    if printout.tree:
        way = "Fill in every word, following the lines down from the top."
    lines = [way, *_each_step(puzzle, moves)]
    if rules.via:
        order = ", in that order" if len(rules.via) > 1 else ""
        lines.append(f"Go through {word_list(rules.via)}{order}.")
    if rules.avoid:
        lines.append(f"Avoid {word_list(rules.avoid)}.")
    if rules.no_s_forms:
        lines.append("Use no plurals or -s verbs.")
    if rules.min_length:
        lines.append(f"Use no word of fewer than {spelt(rules.min_length, 'letter')}.")
    return lines
