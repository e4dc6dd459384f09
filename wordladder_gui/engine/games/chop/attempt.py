"""A word to chop or grow, and one person's work on it."""

from collections import Counter
from dataclasses import dataclass, field, replace

from ...storable import NOT_STORED, Storable, Tiles
from ...words.letters import capitals, is_word, typed_word
from ..game import AnyAttempt
from ..hint import HintKind


@dataclass(frozen=True)
class ChopPuzzle(Storable):
    word: Tiles
    is_growing: bool = False
    any_letter: bool = False
    rearranges: bool = False
    title: str = field(default="", compare=False)
    credit: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "word", typed_word(self.word, "word"))

    @property
    def heading(self) -> str:
        return f"{'Grow' if self.is_growing else 'Chop'} {capitals(self.word)}"


@dataclass(frozen=True)
class ChopAttempt(AnyAttempt):
    kind = "chop"
    puzzle: ChopPuzzle
    path: tuple[Tiles, ...]
    """The words on the board."""
    links: tuple[tuple[Tiles, Tiles], ...] = ()
    """Every step found so far."""
    place: int = field(default=0, compare=False, metadata=NOT_STORED)
    """Where the cursor is."""
    draft: str = field(default="", compare=False, metadata=NOT_STORED)
    """The next word so far, where its letters may be in any order."""
    last_typed: "tuple[ChopAttempt, str] | None" = field(
        default=None, compare=False, repr=False, metadata=NOT_STORED
    )
    """The board before the letter just typed, and that letter: the next key may add to it."""

    def checked(self) -> "ChopAttempt":
        nudges = (hint for hint in self.hints if hint.kind is not HintKind.TAKE_OUT)
        steps = [*self.links, *((hint.source, hint.word) for hint in nudges)]
        steps += zip(self.path[1:], self.path[2:], strict=False)
        if not (self.path and all(map(is_word, self.path)) and all(map(_is_step, steps))):
            raise ValueError(self)
        return self

    @property
    def has_guesses(self) -> bool:
        return bool(self.links)

    def afresh(self) -> "ChopAttempt":
        return ChopAttempt(self.puzzle, self.path[:1])

    def keeping(self, later: "ChopAttempt") -> "ChopAttempt":
        links = tuple(dict.fromkeys((*later.links, *self.links)))
        return replace(super().keeping(later), links=links)

    def back_to(self, row: int) -> "ChopAttempt":
        return replace(self, path=self.path[: max(row, 0) + 1], place=0, draft="", last_typed=None)

    @property
    def longest_chain(self) -> tuple[str, ...]:
        """The words on the board, or a longer chain that was found before stepping back."""
        chains = {word: self.path[: row + 1] for row, word in enumerate(self.path)}
        for upper, lower in self.links:
            chains.setdefault(lower, (*chains.get(upper, (upper,)), lower))
        return max(self.path, *chains.values(), key=len)


def _is_step(words: tuple[str, str]) -> bool:
    first, second = map(Counter, words)
    return all(words) and ((first - second) + (second - first)).total() == 1
