"""A word to chop or grow, and one person's work on it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, NamedTuple

from ...storable import NOT_STORED, Storable, Tiles
from ...words.letters import as_tiles, capitals, is_word, typed_word
from ..game import AnyAttempt, Words
from ..hint import HintKind
from .links import chops_among, furthest_chain


@dataclass(frozen=True)
class ChopPuzzle(Storable):
    word: Tiles
    is_growing: bool = False
    any_letter: bool = False
    rearranges: bool = False
    title: str = field(default="", compare=False)
    credit: str = field(default="", compare=False)
    words: tuple[Tiles, ...] = field(default=(), compare=False)
    """The words to find, where they must be the same for everyone. Otherwise the list decides."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "word", typed_word(self.word, "word"))

    @property
    def heading(self) -> str:
        return f"{'Grow' if self.is_growing else 'Chop'} {capitals(self.word)}"


class Entry(NamedTuple):
    """The word that is being entered, and the reply to the last one."""

    letters: str = ""
    source: str = ""
    """The word whose tiles are being clicked into a new order."""
    places: tuple[int, ...] = ()
    """The tiles of that word clicked so far. The first is the one chopped."""
    reply: str = ""
    about: str = ""
    """The word on the board that the reply is about. A refusal has none."""
    is_new: bool = False
    """Whether that word has just been found."""


@dataclass(frozen=True)
class ChopAttempt(AnyAttempt):
    kind = "chop"
    puzzle: ChopPuzzle
    path: tuple[Tiles, ...]
    """One chain from the first word: the one being grown, or the longest that has been chopped."""
    found: tuple[Tiles, ...] = ()
    """Every word entered so far, extras included."""
    to_find: tuple[Tiles, ...] = field(default=(), compare=False)
    """The tree's words, from the first word down. Once set, no change of list alters them."""
    entry: Entry = field(default=Entry(), compare=False, metadata=NOT_STORED)

    def checked(self) -> "ChopAttempt":
        # Older attempts stored the steps that had been found, and not their words.
        unknown: dict[str, Any] = {**self.unknown}
        links = [as_tiles(map(str, link)) for link in unknown.pop("links", ())]
        found = tuple(dict.fromkeys((*self.found, *self.path[1:], *(word for _, word in links))))
        nudges = (hint for hint in self.hints if hint.kind is not HintKind.TAKE_OUT)
        steps = [*links, *((hint.source, hint.word) for hint in nudges)]
        steps += pairwise(self.path[1:])
        words = *self.path, *found, *self.to_find, *self.puzzle.words
        if not (self.path and all(map(is_word, words)) and all(map(_is_step, steps))):
            raise ValueError(self)
        if not all(map(_is_top_down, (self.to_find, self.puzzle.words))):
            raise ValueError(self)
        return replace(self, found=found, unknown=unknown)

    @property
    def has_guesses(self) -> bool:
        return bool(self.found)

    def afresh(self) -> "ChopAttempt":
        return ChopAttempt(self.puzzle, self.path[:1], to_find=self.puzzle.words)

    def keeping(self, later: "ChopAttempt") -> "ChopAttempt":
        return replace(super().keeping(later), to_find=later.to_find, entry=Entry())

    @property
    def words(self) -> Words:
        """The first word, spelt as the list has it, and then the words found."""
        return (self.to_find or self.path)[0], *self.found

    @property
    def missing(self) -> Words:
        words = set(self.words)
        return tuple(word for word in self.to_find if word not in words)

    @property
    def extras(self) -> Words:
        wanted = set(self.to_find)
        return tuple(word for word in self.found if word not in wanted)

    @property
    def longest_chain(self) -> Words:
        """The longest chain that can be made of the words found, which may be `path`."""
        links = chops_among(self.words, self.puzzle.rearranges)
        if self.puzzle.is_growing:
            links = {word: [other for other in links if word in links[other]] for word in links}
        return max(self.path, (self.path[0], *furthest_chain(self.words[0], links)[1:]), key=len)

    def with_word(self, word: str) -> "ChopAttempt":
        return replace(self, found=tuple(dict.fromkeys((*self.found, word))))

    def back_to(self, row: int) -> "ChopAttempt":
        return replace(self, path=self.path[: max(row, 0) + 1], entry=Entry())

    def replying(self, reply: str, about: str = "", *, is_new: bool = False) -> "ChopAttempt":
        return replace(self, entry=Entry(reply=reply, about=about, is_new=is_new))


def _is_top_down(words: Words) -> bool:
    return all(len(upper) - len(lower) in (0, 1) for upper, lower in pairwise(words))


def _is_step(words: Words) -> bool:
    first, second = map(Counter, words)
    return all(words) and ((first - second) + (second - first)).total() == 1
