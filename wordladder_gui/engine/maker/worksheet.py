"""A worksheet: some puzzles in order, and how they are to be printed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ..budget import Budget
from ..ladder.pattern import UNKNOWN
from ..limits import BadInput
from ..storable import Storable
from ..words.lexicon import Lexicon
from .made import MadePuzzle, shuffled
from .printout import Printout, made_printout, with_our_clues, with_true_answer
from .recipe import Recipe

MOST_ON_A_WORKSHEET = 100
_MOST_TAKEN_OFF = 100


class OurClues(StrEnum):
    NONE = "none"
    IN_ORDER = "in-order"
    JUMBLED = "jumbled"


@dataclass(frozen=True)
class Options(Storable):
    paper: str = "a4"
    name_line: bool = False
    has_instructions: bool = True
    instructions: str = ""
    """The setter's own, in place of ours."""
    word_bank: bool = False
    clues: OurClues = OurClues.NONE
    first_word_only: bool = False
    from_bottom: bool = False
    large_print: bool = False
    answers: bool = True

    def checked(self) -> "Options":
        if self.paper not in ("a4", "letter"):
            raise ValueError(self)
        return self

    @property
    def shows_answers(self) -> bool:
        return self.answers or self.word_bank


@dataclass(frozen=True)
class Sheet(Storable):
    printouts: tuple[Printout, ...] = ()
    title: str = ""
    options: Options = Options()
    taken_off: tuple[Printout, ...] = ()
    """Kept, so that they can be put back."""
    list_id: str = ""
    """The word list that its puzzles and clues come from. Empty until it has one."""
    age: int | None = None
    """The age of its pupils, or None for adults."""

    def adding(self, printouts: Sequence[Printout]) -> "Sheet":
        if len(self.printouts) + len(printouts) > MOST_ON_A_WORKSHEET:
            raise BadInput(f"A worksheet holds at most {MOST_ON_A_WORKSHEET} puzzles.")
        taken_off = tuple(each for each in self.taken_off if each not in printouts)
        return replace(self, printouts=(*self.printouts, *printouts), taken_off=taken_off)

    def replacing(self, place: int, *new: Printout) -> "Sheet":
        printouts = *self.printouts[:place], *new, *self.printouts[place + 1 :]
        taken_off = (self.printouts[place], *self.taken_off)[:_MOST_TAKEN_OFF]
        return replace(self, printouts=printouts, taken_off=taken_off)

    def moving(self, place: int, to: int) -> "Sheet":
        printouts = list(self.printouts)
        printouts.insert(max(to, 0), printouts.pop(place))
        return replace(self, printouts=tuple(printouts))

    def more(
        self, lexicon: Lexicon, recipe: Recipe, count: int, budget: Budget
    ) -> tuple[list[Printout], str]:
        """Make puzzles that this sheet has not had. Also give the reason if there are too few."""
        had = [
            MadePuzzle(each.answer, 0, drop=each.drop)
            for each in (*self.printouts, *self.taken_off)
            if each.answer
        ]
        batch = recipe.make(lexicon, budget, count, had)
        return [made_printout(made, recipe) for made in batch.puzzles], batch.reason or ""

    def ready(self, lexicon: Lexicon) -> "Sheet":
        """Change each puzzle as the options ask, ready for print."""
        return replace(self, printouts=tuple(self._ready(lexicon, each) for each in self.printouts))

    @property
    def gives_clues(self) -> bool:
        """Whether our clues are added: on request, or because a first word alone is no puzzle."""
        options = self.options
        return options.clues is not OurClues.NONE or (
            options.first_word_only and not options.word_bank
        )

    def _ready(self, lexicon: Lexicon, printout: Printout) -> Printout:
        printout = with_true_answer(lexicon, printout, Budget())
        puzzle = printout.puzzle
        # Clues or a missing end change how many answers there are.
        lasting = printout.remark if printout.is_probable or not printout.answer else ""
        if (
            self.options.first_word_only
            and printout.answer
            and puzzle.has_both_ends
            and puzzle.rungs
        ):
            last = UNKNOWN * len(puzzle.last)
            printout = replace(printout, puzzle=replace(puzzle, end=last), remark=lasting)
        if self.gives_clues:
            # Clues go beside one chain, and not a whole tree.
            printout = replace(printout, tree=(), written=printout.written[: len(puzzle.rows)])
            printout = replace(with_our_clues(lexicon, printout), remark=lasting)
        if self.options.clues is OurClues.JUMBLED and printout.kind == "ladder":
            printout = replace(printout, puzzle=shuffled(printout.puzzle))
        return printout


def usual_title(puzzles: int, noun: str = "Word ladder") -> str:
    return noun if puzzles == 1 else f"{noun}s"
