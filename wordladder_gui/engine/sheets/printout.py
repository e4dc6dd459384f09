"""What a printed puzzle says: its grid, rules, clues and answer."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby

from ..budget import Budget
from ..games.chop.game import chain_grid
from ..games.drop.answer import filled_in
from ..games.drop.attempt import DropAttempt
from ..games.drop.puzzle import DropPuzzle
from ..games.drop.telling import columns_spell
from ..games.game import MAY_BE_OTHERS, Answer, AnyAttempt, AnyPuzzle
from ..games.table import KINDS, begin, game_named
from ..graph.instructions import row_text
from ..ladder.check import problems
from ..ladder.pattern import Pattern
from ..ladder.puzzle import Ladder, Puzzle
from ..maker.made import MadePuzzle
from ..maker.recipe import NEW_PUZZLE, Recipe
from ..maker.school.spellings import FOR_WANT_OF_A_CLUE, spelling_clue
from ..maker.suggestions import clues_for
from ..storable import NOT_STORED, Storable, Tiles
from ..words.ages import AGES
from ..words.letters import arrow_for, as_tiles, capitals, is_word
from ..words.lexicon import Lexicon
from ..words.phrases import counted, joined, ladder_length

_MOST_PUZZLES_NAMED = 8


@dataclass(frozen=True)
class Printout(Storable):
    puzzle: Puzzle
    """Its rungs are None only where the fewest were asked for and there is no answer."""
    answer: tuple[Tiles, ...] = ()
    remark: str = ""
    """What to say beside the answer, or in place of it."""
    kind: str = "ladder"
    """The name of its game."""
    is_probable: bool = False
    made_by: Recipe | None = None
    spellings: tuple[Tiles, ...] = ()
    capitalised: tuple[Tiles, ...] = ()
    """These words of the answer begin with a capital even in lower case, as Mrs does."""
    day: date | None = None
    """Set for a daily puzzle."""
    drop: DropPuzzle | None = None
    """Set for a drop puzzle. `puzzle` then lists its words one under another, with their clues."""
    tree: tuple[Tiles, ...] = ()
    """A chop's words to find, if its whole tree is printed in place of one chain."""
    climbs: bool = False
    """Whether it is a school ladder, printed from the foot with numbered rungs."""
    age: int | None = None
    """The oldest child that it is for. None is for adults."""
    directions: str = ""
    """The setter's own instructions for this puzzle, in place of ours."""
    wordings: tuple[tuple[int, str], ...] = ()
    """Each row whose instruction is printed in the setter's own words, with those words."""
    clue_homes: tuple[int, ...] = field(default=(), metadata=NOT_STORED)
    """Where a sheet has jumbled the clues, the row from which each row's clue came."""
    written: tuple[Pattern, ...] = field(default=(), metadata=NOT_STORED)
    """For each row, any letters to fill in."""
    has_bank: bool = field(default=False, metadata=NOT_STORED)
    decoys: tuple[Tiles, ...] = field(default=(), metadata=NOT_STORED)
    """Wrong words for the word bank, which `with_decoys` chooses."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "answer", as_tiles(self.answer))

    def checked(self) -> "Printout":
        has_rows = len(self.answer) in (0, 1, len(self.puzzle.rows)) or self.puzzle.rungs is None
        if self.drop and len(self.puzzle.rows) != len(DropAttempt.begin(self.drop).words):
            raise ValueError(self)
        if self.age not in (None, *AGES):
            raise ValueError(self)
        if not (has_rows and self.kind in KINDS and all(map(is_word, self.answer + self.tree))):
            raise ValueError(self)
        return self

    @property
    def is_chop(self) -> bool:
        return self.kind == "chop"

    @property
    def heading(self) -> str:
        if self.drop:
            return self.drop.heading
        first, last = (capitals(self.puzzle.rows[end].word) for end in (0, -1))
        if self.is_chop:
            return f"{'Grow' if len(self.puzzle.last) > len(self.puzzle.first) else 'Chop'} {first}"
        if first and last:
            return f"{first} to {last}"
        return f"From {first}" if first else f"To {last}" if last else "Find the ladder"

    @property
    def caution(self) -> str:
        """Words for the heading of a grid that is filled in with a guess at the clues."""
        is_filled = self.written == tuple(map(Pattern, self.answer))
        return "The probable answer" if self.is_probable and is_filled else ""

    @property
    def length(self) -> str:
        if self.drop or self.is_chop:
            return ""
        steps = len(self.answer) - 1 if self.answer else self.puzzle.steps
        if steps is None:
            return "As few steps as you can"
        return ladder_length(steps) if self.puzzle.has_both_ends else counted(steps, "step")

    @property
    def rows_to_fill(self) -> list[int]:
        rows = self.puzzle.rows[: len(self.answer)]
        return [place for place, row in enumerate(rows) if not row.word]

    @property
    def practised(self) -> list[str]:
        """The spellings that the pupil writes."""
        return [self.answer[row] for row in self.rows_to_fill if self.answer[row] in self.spellings]

    @property
    def needs_bank(self) -> bool:
        """Whether a clue says only that its word is a spelling."""
        return any(FOR_WANT_OF_A_CLUE in clue for clue in self.puzzle.clues)

    @property
    def has_steps(self) -> bool:
        """Whether a row has an instruction beside it."""
        return any(map(self.puzzle.clueing.step_into, range(len(self.puzzle.rows))))

    @property
    def word_bank(self) -> list[str]:
        missing = self.tree[1:] or (self.answer[row] for row in self.rows_to_fill)
        return sorted((*missing, *self.decoys))

    @property
    def key(self) -> list[str]:
        """The lines that give its answer."""
        arrow = f"\N{NO-BREAK SPACE}{arrow_for(''.join(self.answer))} "
        if not self.answer:
            return ["No answer was found."]
        if self.tree:
            return [", ".join(map(capitals, words)) for _, words in groupby(self.tree, len)]
        if not self.drop:
            return [arrow.join(map(capitals, self.answer))]
        board = filled_in(DropAttempt.begin(self.drop), self.answer)
        rows = ([board.words[entry] for entry in board.entries_of(row)] for row in board.rows)
        return [*(arrow.join(map(capitals, row)) for row in rows), columns_spell(board)]

    def filled_in(self, rows: Iterable[Pattern] | None = None) -> "Printout":
        """Write these letters on the grid, or else the answer."""
        answer = map(Pattern, self.answer + self.tree)
        return replace(self, written=tuple(answer if rows is None else rows))


def made_printout(
    made: MadePuzzle, recipe: Recipe | None = None, spellings: Collection[str] = ()
) -> Printout:
    """Make the puzzle for print. `spellings` is the list that it was made from, as text."""
    if made.drop:
        printout = printout_of(begin(made.drop), Answer(made.answer))
    elif made.chop:
        printout = chain_printout(as_tiles(made.answer), made.chop.rearranges)
    else:
        printout = Printout(made.puzzle, made.answer, made.remark, climbs=made.climbs)
    practised = as_tiles([word for word in made.answer if word in spellings])
    return replace(printout, made_by=recipe, age=made.age, spellings=practised)


def chain_printout(chain: Ladder, rearranges: bool = False) -> Printout:
    return Printout(chain_grid(chain, rearranges), chain, MAY_BE_OTHERS, "chop")


def printout_of(attempt: AnyAttempt, answer: Answer) -> Printout:
    """Make the blank puzzle for print, with an answer that its game has chosen."""
    rows = game_named(attempt.kind).rows(attempt, answer.words)
    grid = rows.grid
    if grid.title.startswith(NEW_PUZZLE):
        grid = replace(grid, title="")
    printout = Printout(grid, answer.words, answer.remark, attempt.kind, answer.is_probable)
    return replace(printout, drop=rows.drop, tree=rows.tree, age=grid.age)


def answered(lexicon: Lexicon, attempt: AnyAttempt, budget: Budget) -> Printout:
    return printout_of(attempt, game_named(attempt.kind).answer(lexicon, attempt, budget))


def solved_printout(lexicon: Lexicon, puzzle: AnyPuzzle, budget: Budget) -> Printout:
    return answered(lexicon, begin(puzzle), budget)


def with_true_answer(lexicon: Lexicon, printout: Printout, budget: Budget) -> Printout:
    """Replace a stored answer that breaks its puzzle's rules, as some saved by release 1.1 do."""
    puzzle = printout.puzzle
    # Its words are not checked, since it may come from another word list.
    rules = replace(puzzle.rules, no_s_forms=False)
    faults = problems(lexicon, printout.answer, rules, is_word, puzzle.ruling)
    if printout.drop or not printout.answer or not any(faults):
        return printout
    return replace(solved_printout(lexicon, puzzle, budget.fresh()), day=printout.day)


def with_our_clues(lexicon: Lexicon, printout: Printout) -> Printout:
    """Put one of our clues, where we have one, on each row that needs a clue and has none."""
    puzzle, clues = printout.puzzle, list(printout.puzzle.row_clues)
    if len(printout.answer) != len(clues) or puzzle.clueing.loose:
        return printout
    for row in puzzle.rows_for_clues:
        if not puzzle.clueing.fixed[row] and len(printout.answer[row]) > 1:
            ours = _our_clue(lexicon, printout, row)
            clues[row] = row_text(ours, puzzle.clueing.instruction(row)) if ours else clues[row]
    return replace(printout, puzzle=replace(puzzle, clues=tuple(clues)))


def _our_clue(lexicon: Lexicon, printout: Printout, row: int) -> str:
    word = printout.answer[row]
    if word in printout.spellings and lexicon.is_english:
        return spelling_clue(word, printout.answer, printout.capitalised)
    return next(iter(clues_for(lexicon, printout.answer, row, printout.age)), "")


def missing_clues(printouts: Sequence[Printout]) -> str:
    """Say which rungs need a clue and have none, without giving away a word."""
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
