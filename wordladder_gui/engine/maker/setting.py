"""Help for someone who is setting a puzzle: how many answers it has, and how to leave just one."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from ..budget import RAN_OUT, Budget, Outcome, OutOfBudget
from ..clues.clueing import NO_CLUES
from ..games.ladder.answer import answer_to
from ..games.ladder.attempt import Attempt
from ..games.ladder.faults import solves
from ..graph.steps import new_places
from ..ladder.pattern import UNKNOWN, Pattern
from ..ladder.puzzle import Ladder, Puzzle
from ..ladder.rules import Vocabulary
from ..ladder.search.entry import search
from ..ladder.solve import Solution, solve
from ..limits import MAX_STEPS, BadInput
from ..words.ages import for_whom, words_for
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .difficulty import score
from .made import ONE_IN_THIS_LIST, Batch, MadePuzzle

_RIVALS_AT_ONCE = 48
_LENGTH = -1
_Cell = tuple[int, int]
"""A row and a place in it, or _LENGTH for how many letters it has."""


@dataclass(frozen=True)
class Soundness:
    heading: str
    text: str
    count: int = 0
    is_sound: bool = False


def soundness(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Soundness:
    """Count a grid's answers. It names none, since a solver may only be copying the puzzle in."""
    found = solve(lexicon.with_hidden, puzzle, budget)
    if found.outcome is not Outcome.FOUND:
        heading = "No answer in this word list" if found.outcome is Outcome.NONE else "Undecided"
        return Soundness(heading, found.reason or "")
    is_one = found.has_only_one
    count = ("" if found.count_is_exact else "At least ") + counted(found.count, "answer")
    heading = f"{'One answer' if is_one else count} in this word list"
    lines = ["The clues point to just one of them."] if found.is_sure and found.count > 1 else []
    if is_one and lexicon.wider is not None:
        lines.append(_with_rarer_words(lexicon.wider.with_hidden, found, budget))
    if puzzle.steps is None:
        lines.append(f"That is at the fewest, which is {counted(found.steps or 0, 'step')}.")
    elif puzzle.has_both_ends and not puzzle.ruling:
        fewest = solve(lexicon.with_hidden, puzzle.with_steps(None), budget.fresh()).steps
        if fewest is not None:
            lines.append(
                f"There is a shorter ladder, of {counted(fewest, 'step')}."
                if fewest < puzzle.steps
                else "The list has no shorter ladder."
            )
    text = " ".join(filter(None, lines))
    return Soundness(heading, text, found.count, is_one or bool(found.is_sure))


def _with_rarer_words(accepted: Lexicon, found: Solution, budget: Budget) -> str:
    """Say whether the words that are accepted when typed give a grid more than its one answer."""
    grid = found.puzzle.with_rules(vocabulary=Vocabulary.LISTED)
    rarer = solve(accepted, grid, budget.fresh())
    if rarer.count > 1 or (rarer.count and rarer.steps != found.steps):
        return "Rarer words, which are accepted too, give another."
    return "Rarer words give no other." if rarer.count and rarer.count_is_exact else ""


def with_answer(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Puzzle:
    """Give the puzzle its game's answer as the hidden one. Raise BadInput if it has none."""
    puzzle = puzzle.spelt_for(lexicon)
    found = answer_to(lexicon, Attempt.begin(puzzle), budget)
    if len(found.words) < 2:
        raise BadInput(found.remark or "The two ends are the same word.")
    return (
        puzzle.hiding(found.words) if puzzle.rungs is None else replace(puzzle, answer=found.words)
    )


def hiding_true_ladder(lexicon: Lexicon, puzzle: Puzzle, words: Ladder) -> Puzzle:
    """Make these words the puzzle's hidden answer. Raise BadInput unless they solve it."""
    if not 2 < len(words) <= MAX_STEPS + 1:
        raise BadInput(f"A puzzle needs a ladder of 2 to {MAX_STEPS} steps.")
    hidden = puzzle.hiding(words)
    if not solves(lexicon, hidden.spelt_for(lexicon), tuple(map(lexicon.spell, words))):
        raise BadInput("These words are not a true ladder yet, so they cannot be the answer.")
    return hidden


def with_one_answer(lexicon: Lexicon, puzzle: Puzzle, budget: Budget) -> Puzzle:
    """Give the puzzle letters that leave only one answer. Raise BadInput or OutOfBudget.

    Letters are added against a few rival answers at a time, and then any spare ones go.
    """
    puzzle = with_answer(lexicon, puzzle, budget)
    answer, cells = puzzle.answer_tiles, list[_Cell]()
    free = [
        (row, place)
        for row, (given, word) in enumerate(zip(puzzle.rows, answer, strict=True))
        for place in range(_LENGTH if given.is_open else 0, len(word))
        if place == _LENGTH or not given.letter(place)
    ]

    def rivals(given: Collection[_Cell], most: int) -> list[Ladder]:
        grid = _given(puzzle, given)
        found = search(lexicon.with_hidden, grid, budget, most, NO_CLUES)
        others = [each for each in found.first(most + 1, budget) if each != answer] if found else []
        if found and not others and not (found.count_is_exact and found.best_first):
            raise OutOfBudget
        return others

    def cost(cell: _Cell) -> int:
        """Rate what a letter gives away: least if an end shows it, most if it has just changed."""
        row, place = cell
        if place == _LENGTH:
            return 1
        letter = answer[row][place]
        is_an_ends = any(end.letter(place) == letter for end in (puzzle.rows[0], puzzle.rows[-1]))
        is_new = row > 0 and place in new_places(answer[row - 1], answer[row])
        known = sum(bool(each.strip(UNKNOWN)) for each in _given(puzzle, cells).rows[row].letters)
        return (2 if is_an_ends else 3) + is_new + 2 * known + 20 * (known == len(answer[row]) - 1)

    def is_ruled_out(rival: Ladder, cell: _Cell) -> bool:
        row, place = cell
        own, other = answer[row], rival[row]
        return len(own) != len(other) if place == _LENGTH else own[place] != other[place:][:1]

    while left := rivals(cells, _RIVALS_AT_ONCE):
        while left:
            gains = {cell: sum(is_ruled_out(rival, cell) for rival in left) for cell in free}
            cells.append(max(filter(gains.get, free), key=lambda cell: gains[cell] / cost(cell)))
            left = [rival for rival in left if not is_ruled_out(rival, cells[-1])]
    for cell in sorted(cells, key=cost, reverse=True):
        if not rivals([other for other in cells if other != cell], 1):
            cells.remove(cell)
    return _given(puzzle, cells)


def _given(puzzle: Puzzle, cells: Collection[_Cell]) -> Puzzle:
    rows = list(puzzle.rows)
    for row, place in cells:
        word = puzzle.answer_tiles[row]
        if place == _LENGTH:
            rows[row] = Pattern(rows[row].letters.ljust(len(word), UNKNOWN))
        else:
            rows[row] = rows[row].with_letter(place, word[place])
    return puzzle.with_rows(rows)


def set_between(
    lexicon: Lexicon, puzzle: Puzzle, count: int, budget: Budget, age: int | None = None
) -> Batch:
    """Make puzzles with these ends, each with given letters that leave only its own answer.

    An age limits the rungs. The ends are the user's own choice.
    """
    found = solve(words_for(lexicon, age), puzzle, budget)
    if found.steps == 0:
        raise BadInput("The two ends are the same word.", "end")
    made: list[MadePuzzle] = []
    everyday = lexicon.everyday_only()
    try:
        for answer in found.best(count):
            rungs = with_one_answer(lexicon, found.puzzle.hiding(answer), budget.fresh()).rungs
            plain = MadePuzzle(answer, score(answer, everyday), age=age, remark=ONE_IN_THIS_LIST)
            made.append(replace(plain, rungs=rungs or ()))
    except OutOfBudget:
        return Batch(Outcome.UNDECIDED, (*made,), 0, RAN_OUT)
    if len(made) == count:
        return Batch(Outcome.FOUND, (*made,), 0)
    reason = found.reason or f"These ends have only {counted(len(made), 'ladder')} of that length."
    reason = f"With only the words{for_whom(age)}: {reason}" if age else reason
    return Batch(Outcome.NONE if made else found.outcome, (*made,), 0, reason)
