"""What every game provides. The window, the printer and the library know no more of it."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol, Self, TypeVar

from ..budget import Budget
from ..ladder.pattern import Pattern
from ..ladder.puzzle import Puzzle
from ..storable import Storable
from ..words.lexicon import Lexicon
from .hint import Hint
from .keys import Press

if TYPE_CHECKING:
    from ..maps.word_map import WordMap
    from .drop.puzzle import DropPuzzle

Words = tuple[str, ...]
Maps = dict[str, tuple["WordMap", Words]]
"""Maps by name, each with the path to mark on it."""
MAY_BE_OTHERS = "There may be others."


class AnyPuzzle(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def credit(self) -> str: ...
    @property
    def heading(self) -> str: ...


@dataclass(frozen=True)
class AnyAttempt(Storable):
    """One person's work on one puzzle. Whether it is won or shown is in its Score."""

    kind: ClassVar[str]
    """The game's name in the table of games."""
    puzzle: AnyPuzzle
    hints: tuple[Hint, ...] = field(default=(), kw_only=True)

    @property
    def has_guesses(self) -> bool:
        raise NotImplementedError

    @property
    def has_work(self) -> bool:
        return self.has_guesses or bool(self.hints)

    def with_hint(self, hint: Hint) -> Self:
        return replace(self, hints=(*self.hints, hint))

    def afresh(self) -> Self:
        """Return this attempt with all the solver's work taken out."""
        raise NotImplementedError

    def is_at(self, puzzle: AnyPuzzle) -> bool:
        """Say whether this is an attempt at that puzzle, in any form that has the same answers."""
        return self.puzzle == puzzle

    def keeping(self, later: Self) -> Self:
        """Return this attempt with all that a later one has found out, which undo must keep."""
        return replace(self, hints=later.hints)

    @property
    def is_mid_step(self) -> bool:
        """Whether a word is half typed, so that the next key belongs to the same undo step."""
        return False


class AnyJudgement(Protocol):
    @property
    def is_won(self) -> bool: ...
    @property
    def par(self) -> int | None: ...


@dataclass(frozen=True)
class Answer:
    words: Words = ()
    """From the first row to the last. Empty where the puzzle has no answer, or none was found."""
    remark: str = ""
    """A sentence to print beside the words, or the reason that there are none."""
    is_probable: bool = False
    """Whether it rests on the clue matcher, which can be wrong."""


class Rows(NamedTuple):
    """A puzzle as rows of tiles, for printing and presenting."""

    grid: Puzzle
    """The blank grid that the answer fills."""
    board: Puzzle
    """The blank grid that the solver is working on, which may have another length."""
    entries: tuple[Pattern, ...]
    """What is written on each row of `board`."""
    drop: "DropPuzzle | None" = None
    """Set where the words do not stand one under another, but in this puzzle's rows."""
    tree: Words = ()
    """Set where the puzzle on paper is a chop's whole tree: its words, from the top down."""


class Summary(NamedTuple):
    """What lists, cards and shared results say of an attempt. It gives no answer away."""

    name: str
    """What the puzzle is filed under: `Game.name_of` its end words."""
    heading: str
    about: str
    """A few words that tell it from other puzzles with the same heading."""
    so_far: str
    """Such as "2 of 3 words"."""
    is_set: bool
    """Whether it has a given letter, a clue, a rule or a title, and so is worth keeping."""
    rows: Words
    """What the puzzle prints on each row, as patterns."""
    entries: Words
    """Each row as a pattern, with the guesses among the printed letters."""
    squares: Words
    """A row of coloured squares for each word on the board."""
    written_out: str
    """The puzzle as text to copy."""
    clues: tuple[str, ...] = ()
    ends_clue: str = ""
    hidden_clues: tuple[str, ...] = ()
    reward: str = ""
    """A sentence that a win reveals, such as what joins the ends."""
    steps: int | None = None
    """The length of the solver's answer, in a game where that counts."""
    is_another_way: bool = False
    """Whether the board has words that are not the setter's."""
    is_whole: bool | None = None
    """Whether every word has been found, in a game that has more to find after its win."""


Attempt = TypeVar("Attempt", bound=AnyAttempt)
Judgement = TypeVar("Judgement", bound=AnyJudgement)
Asked = TypeVar("Asked", bound=AnyPuzzle, contravariant=True)


class Game(Protocol[Asked, Attempt, Judgement]):
    """The methods that take a Lexicon search, so they run on a worker. The rest are instant."""

    noun: str
    """What one of its answers is called."""
    goes_on_after_win: bool

    def begin(self, puzzle: Asked) -> Attempt: ...

    def press(self, attempt: Attempt, key: Press, last: Judgement | None) -> Attempt:
        """Return the attempt after a key, or raise BadInput. `last` may be of an earlier board."""

    def must_judge(self, attempt: Attempt, key: Press, last: Judgement | None) -> bool:
        """Say whether a key must wait for this board's judgement, as any must if it may be won."""

    def judge(
        self, lexicon: Lexicon, attempt: Attempt, budget: Budget, *, with_help: bool
    ) -> Judgement:
        """Say how the board stands. Without help, mark only what breaks a rule.

        A full board that is not won must still be told why.
        """

    def fitted(self, attempt: Attempt, judgement: Judgement) -> Attempt:
        """Return the attempt with as many blank rows as the judgement calls for."""

    def hint(self, lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Attempt | None:
        """Return the attempt with one more hint towards `answer`, or None if there is none."""

    def answer(self, lexicon: Lexicon, attempt: Attempt, budget: Budget) -> Answer:
        """Choose an answer that `judge` finds true. A board is never taken for one unchecked.

        It prefers the setter's; then the best fit to the clues; then the solver's words; then words
        fit for a family paper.
        """

    def rows(self, attempt: Attempt, answer: Words) -> Rows: ...

    def maps(self, lexicon: Lexicon, attempt: Attempt, answer: Answer, budget: Budget) -> Maps:
        """Make the maps to present with an answer."""

    def summary(self, attempt: Attempt, *, is_won: bool) -> Summary: ...

    def name_of(self, words: Words) -> str:
        """Name the puzzles that this answer gives away, whatever their length or rules."""


def accepting(lexicon: Lexicon, words: Words) -> Lexicon:
    """Return the list with any words that the solver has accepted for one puzzle."""
    return _with_words(lexicon, words) if words else lexicon


@lru_cache(1)  # so that its links are not built again at every key
def _with_words(lexicon: Lexicon, words: Words) -> Lexicon:
    return lexicon.amended(allow=words)
