"""The house rules of a puzzle."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

from ..graph.steps import CHANGE_ONLY, Moves, lengths_vary, move_named
from ..limits import MAX_LETTERS, MAX_VIA_WORDS, BadInput
from ..storable import NOT_STORED, Storable
from ..words.letters import as_texts, as_tiles, capitals, typed_word
from ..words.lexicon import Lexicon
from .reading.words import several


class Vocabulary(StrEnum):
    """Which words the solver may choose from."""

    LISTED = "listed"
    EVERYDAY = "everyday"
    RARER = "rarer"
    UNAMENDED = "unamended"


@dataclass(frozen=True, kw_only=True)
class Rules(Storable):
    via: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    moves: Moves = CHANGE_ONLY
    no_s_forms: bool = False
    min_length: int = 0
    vocabulary: Vocabulary = Vocabulary.LISTED
    for_family: bool = field(default=False, metadata=NOT_STORED)
    """Leaves out the not-for-puzzles words. It is set for one search at a time."""

    def __post_init__(self) -> None:
        via = tuple(typed_word(word, "via") for word in several(self.via))
        avoid = tuple(dict.fromkeys(typed_word(word, "avoid") for word in several(self.avoid)))
        for word in via:
            if word in avoid:
                raise BadInput(
                    f"A ladder cannot both go via {capitals(word)} and avoid it.", "avoid"
                )
            if via.count(word) > 1:
                raise BadInput(f"A ladder can go via {capitals(word)} only once.", "via")
        if len(via) > MAX_VIA_WORDS:
            raise BadInput(f"A ladder can go via at most {MAX_VIA_WORDS} chosen words.", "via")
        if self.min_length not in range(MAX_LETTERS + 1):
            raise BadInput(f"The shortest word length can be at most {MAX_LETTERS}.", "min_length")
        if not self.moves:
            raise BadInput("Allow at least one kind of step.", "moves")
        object.__setattr__(self, "via", as_texts(via))
        object.__setattr__(self, "avoid", as_texts(avoid))
        object.__setattr__(self, "moves", frozenset(map(move_named, several(self.moves))))

    @cached_property
    def via_tiles(self) -> tuple[str, ...]:
        return as_tiles(self.via)

    @cached_property
    def avoid_tiles(self) -> tuple[str, ...]:
        return as_tiles(self.avoid)

    @property
    def lengths_vary(self) -> bool:
        return lengths_vary(self.moves)

    def spelt_for(self, lexicon: Lexicon) -> "Rules":
        via, avoid = map(lexicon.spell, self.via_tiles), map(lexicon.spell, self.avoid_tiles)
        return replace(self, via=tuple(via), avoid=tuple(avoid))
