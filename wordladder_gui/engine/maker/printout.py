"""What a printed puzzle says: its grid, rules, clues and answer. Nothing here knows of paper."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..budget import Budget, OutOfBudget
from ..graph.steps import Move
from ..ladder.par import plainest_ladder
from ..ladder.pattern import UNKNOWN, Pattern, fits
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.rules import Rules
from ..ladder.solve import UNSURE, solve
from ..limits import BadInput
from ..play.chopping import ChopAttempt, ChopGame, ChopPuzzle
from ..words.letters import as_tiles, capitals
from ..words.lexicon import Lexicon
from ..words.phrases import counted, joined, ladder_length, spelt, word_list
from .made import MadePuzzle
from .recipe import NEW_PUZZLE, Flavour, Recipe
from .suggestions import clues_for

_MOST_PUZZLES_NAMED = 8


@dataclass(frozen=True)
class Printout:
    puzzle: Puzzle
    """Its rungs are None only where the fewest were asked for and there is no answer."""
    answer: Ladder = ()
    """In tiles."""
    remark: str = ""
    """What to say beside the answer, or in place of it."""
    is_chop: bool = False
    made_by: Recipe | None = None
    spellings: tuple[str, ...] = ()
    written: tuple[Pattern, ...] = ()
    """For each row, any letters to fill in."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "answer", as_tiles(self.answer))

    @property
    def heading(self) -> str:
        first, last = (capitals(self.puzzle.rows[end].word) for end in (0, -1))
        if self.is_chop:
            return f"{'Grow' if len(self.puzzle.last) > len(self.puzzle.first) else 'Chop'} {first}"
        if first and last:
            return f"{first} to {last}"
        return f"From {first}" if first else f"To {last}" if last else "Find the ladder"

    @property
    def length(self) -> str:
        steps = len(self.answer) - 1 if self.answer else self.puzzle.steps
        if steps is None or self.is_chop:
            return "" if self.is_chop else "As few steps as you can"
        return ladder_length(steps) if self.puzzle.has_both_ends else counted(steps, "step")

    @property
    def word_bank(self) -> list[str]:
        return sorted(
            word for row, word in zip(self.puzzle.rows, self.answer, strict=False) if not row.word
        )

    def filled_in(self, rows: Iterable[Pattern] | None = None) -> "Printout":
        """With these letters, or else with the answer."""
        return replace(self, written=tuple(map(Pattern, self.answer) if rows is None else rows))


def made_printout(made: MadePuzzle, recipe: Recipe | None = None) -> Printout:
    if recipe and recipe.flavour is Flavour.CHOP:
        return replace(chain_printout(as_tiles(made.answer), Move.ADD_REMOVE), made_by=recipe)
    remark = "There may be others." if made.theme and not made.clues else ""
    return Printout(made.puzzle, made.answer, remark, made_by=recipe)


def chain_printout(chain: Ladder, move: Move) -> Printout:
    rules = Rules(moves=frozenset({move}))
    rungs = tuple(UNKNOWN * len(word) for word in chain[1:-1])
    puzzle = Puzzle(chain[0], UNKNOWN * len(chain[-1]), rungs, rules)
    return Printout(puzzle, chain, "There may be others.", is_chop=True)


def chop_printout(lexicon: Lexicon, puzzle: ChopPuzzle, budget: Budget) -> Printout:
    """Raises BadInput if the word has no chain."""
    game = ChopGame(lexicon, puzzle, budget)
    attempt = ChopAttempt.begin(puzzle)
    while game.can_hint(attempt) and len(attempt.path[-1]) != game.goal:
        attempt = game.with_hint(attempt)
    if len(attempt.path) < 2:
        raise BadInput(game.tree.reason or "One letter is no puzzle.")
    return chain_printout(
        attempt.path, Move.ADD_REARRANGE if puzzle.rearranges else Move.ADD_REMOVE
    )


def solved_printout(
    lexicon: Lexicon, puzzle: Puzzle | ChopPuzzle, budget: Budget, chosen: Ladder | None = None
) -> Printout:
    """Any puzzle, with the `chosen` answer if that fits its grid, or else its own or its best."""
    if isinstance(puzzle, ChopPuzzle):
        return chop_printout(lexicon, puzzle, budget)
    if puzzle.rungs and all(row.word for row in puzzle.rows):
        puzzle = puzzle.hiding(tuple(row.word for row in puzzle.rows))
    if puzzle.title.startswith(NEW_PUZZLE):
        puzzle = replace(puzzle, title="")
    solution = solve(lexicon, puzzle, budget)
    answer = puzzle.answer_tiles or next(iter(solution.best(1)), ())
    if answer and puzzle.rungs is None and not chosen:
        with suppress(OutOfBudget):
            answer = plainest_ladder(lexicon, solution.puzzle, budget.fresh()) or answer
    if not answer:
        return Printout(puzzle, remark=solution.reason or "")
    puzzle = solution.puzzle
    if chosen and puzzle.rungs is None and (chosen[0], chosen[-1]) == (puzzle.first, puzzle.last):
        answer = chosen
    if puzzle.rungs is None:
        puzzle = puzzle.with_rungs([puzzle.blank_rung] * (len(answer) - 2))
    if chosen and fits(puzzle.rows, chosen):
        answer = chosen
    remark = ""
    if solution.is_sure is not None:
        remark = "" if solution.is_sure or puzzle.answer else UNSURE
    elif solution.count > 1 and len(answer) - 1 == solution.steps:
        count = ("" if solution.count_is_exact else "at least ") + counted(solution.count, "answer")
        remark = f"This is one of {count}."
    return Printout(puzzle, answer, remark)


def with_our_clues(lexicon: Lexicon, printout: Printout) -> Printout:
    """On each row that needs one and has none, where we have one to give."""
    puzzle, clues = printout.puzzle, list(printout.puzzle.row_clues)
    for row in (
        puzzle.rows_for_clues
        if len(printout.answer) == len(clues) and not puzzle.clueing.loose
        else ()
    ):
        is_letter = len(printout.answer[row]) == 1
        clues[row] = clues[row] or next(
            iter(() if is_letter else clues_for(lexicon, printout.answer, row)), ""
        )
    return replace(printout, puzzle=replace(puzzle, clues=tuple(clues)))


def missing_clues(printouts: Sequence[Printout]) -> str:
    """A sentence on the rungs that need a clue and have none, which gives away no word."""
    gaps = [
        (number, place)
        for number, printout in enumerate(printouts, 1)
        for place in printout.puzzle.rows_for_clues
        if not printout.puzzle.row_clues[place] and len(printout.puzzle.rows[place].letters) != 1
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


def instructions(printout: Printout, *, from_bottom: bool = False) -> list[str]:
    """Sentences on how to solve it, house rules included, for a reader who has only the page."""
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
    lines = [way, f"At each step, {moves} to make a new word."]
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
