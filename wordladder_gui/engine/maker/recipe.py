"""The kind of puzzle that someone has asked for."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from ..budget import Budget
from ..games.game import AnyPuzzle
from ..storable import Storable
from ..words.ages import AGES
from ..words.lexicon import Lexicon
from .batch import LENGTHS, STEPS, USUAL_LENGTH, USUAL_STEPS, make_puzzles
from .chops import made_chops
from .clued import with_clues_set
from .difficulty import Difficulty
from .drops import make_drops
from .made import Batch, Clues, MadePuzzle
from .school.ladders import make_school_ladders
from .themed import themed_puzzles

NEW_PUZZLE = "New puzzle"
_DROP_LENGTHS = {
    Difficulty.EASY: (5, 4, 3),
    Difficulty.MEDIUM: (6, 5, 4),
    Difficulty.HARD: (7, 6, 5),
}


class Flavour(StrEnum):
    PLAIN = "plain"
    THEMED = "themed"
    IN_ORDER = "in-order"
    JUMBLED = "jumbled"
    ENDS_HIDDEN = "ends-hidden"
    SCHOOL = "school"
    CHOP = "chop"
    DROP = "drop"

    @property
    def game(self) -> str:
        return self.value if self in (Flavour.CHOP, Flavour.DROP) else "ladder"

    @property
    def has_size(self) -> bool:
        """Whether the length of the words and the number of steps can be chosen."""
        return self.game == "ladder" and self is not Flavour.SCHOOL


@dataclass(frozen=True)
class Recipe(Storable):
    length: int = USUAL_LENGTH
    difficulty: Difficulty | None = Difficulty.EASY
    steps: int = USUAL_STEPS
    """The number of steps, which is used only if there is no difficulty."""
    flavour: Flavour = Flavour.PLAIN
    age: int | None = None
    """The oldest child that it is for. None is for adults."""

    def checked(self) -> "Recipe":
        if self.length not in LENGTHS or self.steps not in STEPS or self.age not in (None, *AGES):
            raise ValueError(self)
        return self

    def for_game(self, game: str) -> "Recipe":
        """Return this recipe if it makes that game, and otherwise the usual one that does."""
        if self.flavour.game == game:
            return self
        flavours = (each for each in (Flavour.THEMED, *Flavour) if each.game == game)
        return Recipe(flavour=next(flavours), age=self.age)

    def make(
        self, lexicon: Lexicon, budget: Budget, count: int = 1, besides: Collection[MadePuzzle] = ()
    ) -> Batch:
        if self.flavour is Flavour.SCHOOL:
            return make_school_ladders(
                lexicon, count=count, age=self.age, besides=besides, budget=budget
            )
        if self.flavour is Flavour.CHOP:
            return made_chops(lexicon, self.difficulty, count, besides, budget, self.age)
        if self.flavour is Flavour.DROP:
            lengths = _DROP_LENGTHS[self.difficulty or Difficulty.MEDIUM]
            return make_drops(
                lexicon, count=count, besides=besides, budget=budget, lengths=lengths, age=self.age
            )
        is_themed = self.flavour in (Flavour.THEMED, Flavour.ENDS_HIDDEN)
        maker = themed_puzzles if is_themed else make_puzzles

        def ladders(count: int) -> Batch:
            return maker(
                lexicon, length=self.length, steps=None if self.difficulty else self.steps,
                difficulty=self.difficulty, count=count, besides=besides, budget=budget.fresh(),
                age=self.age,
            )  # fmt: skip

        if self.flavour in (Flavour.PLAIN, Flavour.THEMED):
            return ladders(count)
        return with_clues_set(lexicon, ladders, Clues(self.flavour), count, budget)

    def to_play(self, made: MadePuzzle) -> AnyPuzzle:
        if other_game := made.drop or made.chop:
            return replace(other_game, title=NEW_PUZZLE)
        title = made.to_play.title or f"{NEW_PUZZLE} · {made.difficulty.capitalize()}"
        return replace(made.to_play, title=title)
