"""A worksheet: some puzzles in order, and how they are to be printed."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from ..budget import Budget
from ..games.game import MAY_BE_OTHERS
from ..graph.instructions import read_row_text
from ..ladder.pattern import UNKNOWN
from ..limits import BadInput
from ..maker.made import MadePuzzle, shuffled
from ..maker.recipe import Recipe
from ..storable import Storable
from ..words.ages import AGES, known_by
from ..words.letters import as_tiles
from ..words.lexicon import Lexicon
from ..words.phrases import joined
from .decoys import with_decoys
from .directions import YOUNGEST, cased, instructions
from .printout import Printout, made_printout, with_our_clues, with_true_answer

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
    """The setter's own instructions, in place of ours."""
    word_bank: bool = False
    clues: OurClues = OurClues.NONE
    first_word_only: bool = False
    from_bottom: bool = False
    large_print: bool = False
    answers: bool = True
    lower_case: bool | None = None
    """None leaves it to the sheet's age."""

    def checked(self) -> "Options":
        if self.paper not in ("a4", "letter"):
            raise ValueError(self)
        return self

    @property
    def shows_answers(self) -> bool:
        return self.answers or self.word_bank

    def how_to_solve(self, printout: Printout) -> str:
        """Return the instructions for a puzzle that is shown by itself."""
        ours = " ".join(instructions(printout, from_bottom=self.from_bottom))
        text = printout.directions or self.instructions or cased(ours, self.lower_case)
        return text if self.has_instructions else ""


@dataclass(frozen=True)
class Sheet(Storable):
    printouts: tuple[Printout, ...] = ()
    title: str = ""
    options: Options = Options()
    taken_off: tuple[Printout, ...] = ()
    """The puzzles that were removed or replaced, kept so that they can be put back."""
    list_id: str = ""
    """The word list that its puzzles and clues come from. Empty until it has one."""
    age: int | None = None
    """The age of its pupils, or None for adults."""
    spellings: str = ""
    """The text of its own spelling list, as it was typed."""

    def __post_init__(self) -> None:
        if self.age is None and len(ages := {each.age for each in self.printouts}) == 1:
            object.__setattr__(self, "age", ages.pop())

    def checked(self) -> "Sheet":
        if self.age not in (None, *AGES):
            raise ValueError(self)
        return self

    @property
    def is_lower_case(self) -> bool:
        chosen = self.options.lower_case
        return self.age == YOUNGEST if chosen is None else chosen

    def for_age(self, age: int | None) -> "Sheet":
        """Keep the puzzles, and use this age for our clues, the instructions and new puzzles."""

        def aged(each: Printout) -> Printout:
            return replace(each, age=age, made_by=each.made_by and replace(each.made_by, age=age))

        options = replace(self.options, clues=usual_clues(age))
        is_usual = self.options.clues is usual_clues(self.age)
        return replace(
            self._with_each(aged), age=age, options=options if is_usual else self.options
        )

    def _with_each(self, change: Callable[[Printout], Printout]) -> "Sheet":
        printouts, taken_off = map(change, self.printouts), map(change, self.taken_off)
        return replace(self, printouts=tuple(printouts), taken_off=tuple(taken_off))

    def with_list(self, list_id: str) -> "Sheet":
        """Move to another word list, where what was said of a puzzle's answers may not hold."""
        if self.list_id in ("", list_id):
            return replace(self, list_id=list_id)
        return replace(self._with_each(may_have_others), list_id=list_id)

    def too_old(self) -> str:
        """Return a sentence on the puzzles with a word that its pupils may not know, or ""."""
        known = known_by(self.age) if self.age else frozenset()
        return self._those_with(
            f"words that a child of {self.age} may not know",
            lambda each: bool(known and {*each.answer} - {*each.spellings} - known),
        )

    def unmet_options(self) -> str:
        """Say which puzzles of a `ready` sheet could not be changed as its options ask."""
        options = self.options
        in_order = self._those_with(
            "an instruction for each step, so the clues stay in order",
            lambda each: options.clues is OurClues.JUMBLED and each.has_steps,
        )
        shown = self._those_with(
            "a last word with no clue, so it stays shown until you click it and give it one",
            lambda each: options.first_word_only and _has_an_end_to_hide(each),
        )
        return f"{in_order} {shown}".strip()

    def _those_with(self, what: str, has_it: Callable[[Printout], bool]) -> str:
        numbers = [str(number) for number, each in enumerate(self.printouts, 1) if has_it(each)]
        if len(numbers) < 2:
            return f"Puzzle {numbers[0]} has {what}." if numbers else ""
        if len(numbers) == len(self.printouts) > 2:
            return f"Every puzzle has {what}."
        return f"Puzzles {joined(numbers)} have {what}."

    def adding(self, printouts: Sequence[Printout]) -> "Sheet":
        if len(self.printouts) + len(printouts) > MOST_ON_A_WORKSHEET:
            raise BadInput(f"A worksheet holds at most {MOST_ON_A_WORKSHEET} puzzles.")
        taken_off = tuple(each for each in self.taken_off if each not in printouts)
        is_untitled = self.title == usual_title(2) and printouts and not self.printouts
        title = usual_title(2, printouts[0]) if is_untitled else self.title
        printouts = *self.printouts, *printouts
        return replace(self, printouts=printouts, title=title, taken_off=taken_off)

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
        recipe = replace(recipe, age=self.age or recipe.age)
        batch = recipe.make(lexicon, budget, count, had)
        return [made_printout(made, recipe) for made in batch.puzzles], batch.reason or ""

    def ready(self, lexicon: Lexicon) -> "Sheet":
        """Change each puzzle as the options ask, ready for print."""
        printouts = tuple(self._ready(lexicon, each) for each in self.printouts)
        options = replace(self.options, lower_case=self.is_lower_case)
        return replace(self, printouts=printouts, options=options)

    @property
    def gives_clues(self) -> bool:
        """Whether our clues are added: on request, or because a first word alone is no puzzle."""
        options = self.options
        return options.clues is not OurClues.NONE or (
            options.first_word_only and not options.word_bank
        )

    def _ready(self, lexicon: Lexicon, printout: Printout) -> Printout:
        printout = with_true_answer(lexicon, printout, Budget())
        printout = replace(printout, age=self.age or printout.age)
        puzzle = printout.puzzle
        # Clues or a missing end change how many answers there are.
        lasting = printout.remark if printout.is_probable or not printout.answer else ""
        if self.options.first_word_only and _has_an_end_to_hide(printout):
            hidden = replace(puzzle, end=UNKNOWN * len(puzzle.last))
            trial = replace(printout, puzzle=hidden, remark=lasting)
            # Where no row has a clue, a word bank stands in for them all.
            is_clued = self.gives_clues or any(puzzle.clues)
            trial = with_our_clues(lexicon, trial) if is_clued else trial
            if not is_clued or read_row_text(trial.puzzle.row_clues[-1]).clue:
                printout = trial
        if self.gives_clues and (
            printout.kind == "ladder" or self.options.clues is not OurClues.NONE
        ):
            # Clues go beside one chain, and not a whole tree.
            printout = replace(printout, tree=(), written=printout.written[: len(puzzle.rows)])
            printout = with_our_clues(lexicon, printout)
            printout = printout if printout.puzzle == puzzle else replace(printout, remark=lasting)
        if self.options.clues is OurClues.JUMBLED and printout.kind == "ladder":
            printout = _jumbled(printout)
        if not (self.options.word_bank or printout.needs_bank):
            return printout
        printout = replace(printout, has_bank=True)
        return with_decoys(lexicon, printout, self._spelling_words if printout.spellings else ())

    @cached_property
    def _spelling_words(self) -> tuple[str, ...]:
        """The words of its spelling list, apart from any with a capital."""
        from ..words.wordfile import read_spellings

        words = [word for each in self.printouts for word in each.spellings]
        names = {word for each in self.printouts for word in each.capitalised}
        with suppress(BadInput):
            file = read_spellings(self.spellings)
            if {*words} & {*as_tiles(file.words)}:
                words += as_tiles(word for word in file.words if word not in file.capitalised)
        return tuple(word for word in dict.fromkeys(words) if word not in names)


def _has_an_end_to_hide(printout: Printout) -> bool:
    return bool(printout.answer and printout.puzzle.has_both_ends and printout.puzzle.rungs)


def may_have_others(printout: Printout) -> Printout:
    """Withdraw any claim about how many answers the puzzle has."""
    is_a_claim = printout.answer and not printout.is_probable
    return replace(printout, remark=MAY_BE_OTHERS) if is_a_claim else printout


def _jumbled(printout: Printout) -> Printout:
    """Jumble the clues in an order that their wording does not affect, so an edit moves none."""
    puzzle, jumbled = printout.puzzle, shuffled(printout.puzzle)
    if jumbled == puzzle:
        return printout
    names = [clue and f"{row} {puzzle.start}" for row, clue in enumerate(puzzle.clues)]
    order = shuffled(replace(puzzle, clues=tuple(names))).clues
    homes = tuple(names.index(name) if name else row for row, name in enumerate(order))
    clues = tuple(puzzle.clues[home] for home in homes)
    return replace(printout, puzzle=replace(jumbled, clues=clues), clue_homes=homes)


def usual_clues(age: int | None) -> OurClues:
    return OurClues.IN_ORDER if age else OurClues.NONE


def usual_title(puzzles: int, first: Printout | None = None) -> str:
    """Return a title for this many puzzles, to suit the first of them."""
    if first and first.kind != "ladder":
        noun = f"{first.kind.capitalize()} puzzle"
    else:
        noun = "Spelling ladder" if first and first.spellings else "Word ladder"
    return noun if puzzles == 1 else f"{noun}s"
