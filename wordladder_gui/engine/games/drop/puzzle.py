"""What the paper prints of a drop puzzle."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...limits import MAX_CLUE_LENGTH, MAX_DROP_ROWS, MAX_DROP_WORDS, MAX_LETTERS, BadInput
from ...storable import Storable, Tiles
from ...words.letters import is_word, removals

Chain = tuple[str, ...]


@dataclass(frozen=True)
class DropPuzzle(Storable):
    lengths: tuple[int, ...]
    """The lengths of each row's words, from the left. They fall or rise by one."""
    clues: tuple[tuple[str, ...], ...]
    """Each row has a clue for each word. Any of them may be empty."""
    in_order: bool = False
    """Whether the letters must keep their order."""
    column_clues: tuple[str, ...] = ()
    """There is one for each column of spare letters, or there are none. Any may be empty."""
    answer: tuple[tuple[Tiles, ...], ...] = field(default=(), compare=False)
    """The setter's rows, if we know them."""
    title: str = field(default="", compare=False)
    credit: str = field(default="", compare=False)
    note: str = field(default="", compare=False)
    """What the paper says above the clues, such as what the columns spell."""
    theme: str = field(default="", compare=False)
    """What joins the columns of a puzzle that we made. It is shown with the answer."""

    def __post_init__(self) -> None:
        check_lengths(self.lengths)
        if not 1 <= len(self.clues) <= MAX_DROP_ROWS:
            raise BadInput(
                f"A drop puzzle has 1 to {MAX_DROP_ROWS} rows, and this has {len(self.clues):,}.",
                "clues",
            )
        width = len(self.lengths)
        if any(len(row) != width for row in self.clues):
            raise BadInput(f"Each row needs {width} clues, one for each word.", "clues")
        if len(self.column_clues) not in (0, width - 1):
            raise BadInput("Give one clue for each column of spare letters, or none.", "columns")
        if any(
            len(clue) > MAX_CLUE_LENGTH for row in (*self.clues, self.column_clues) for clue in row
        ):
            raise BadInput(f"A clue can have at most {MAX_CLUE_LENGTH} characters.", "clues")
        if not any(self.column_clues):
            object.__setattr__(self, "column_clues", ())

    def checked(self) -> "DropPuzzle":
        if len(self.answer) not in (0, len(self.clues)) or not all(map(self.is_chain, self.answer)):
            raise ValueError(self)
        return self

    @property
    def grows(self) -> bool:
        return self.lengths[1] > self.lengths[0]

    @property
    def heading(self) -> str:
        return f"Drop puzzle {'-'.join(map(str, self.lengths))}"

    @property
    def answer_words(self) -> tuple[str, ...]:
        """The setter's words in reading order, if we know them."""
        return tuple(word for row in self.answer for word in row)

    @property
    def clue_of_each_column(self) -> tuple[str, ...]:
        return self.column_clues or ("",) * (len(self.lengths) - 1)

    def spare(self, left: str, right: str) -> str:
        """Return the letter that one word has over its neighbour, or "" if they are no step."""
        longer, shorter = (right, left) if self.grows else (left, right)
        extra = Counter(longer) - Counter(shorter)
        is_step = len(longer) == len(shorter) + 1 and extra.total() == 1
        if not is_step or (self.in_order and shorter not in removals(longer)):
            return ""
        return next(iter(extra))

    def is_chain(self, words: Chain) -> bool:
        has_shape = tuple(map(len, words)) == self.lengths and all(map(is_word, words))
        return has_shape and all(self.spare(*pair) for pair in pairwise(words))

    def columns(self, rows: Sequence[Chain]) -> tuple[str, ...]:
        """Return what the spare letters of these rows spell, reading down each column."""
        spares = ([self.spare(*pair) for pair in pairwise(row)] for row in rows)
        return tuple(map("".join, zip(*spares, strict=True)))


def check_lengths(lengths: Sequence[int]) -> None:
    if not 2 <= len(lengths) <= MAX_DROP_WORDS:
        raise BadInput(
            f"A row has 2 to {MAX_DROP_WORDS} words, and this has {len(lengths):,}.", "lengths"
        )
    if {after - before for before, after in pairwise(lengths)} not in ({1}, {-1}):
        raise BadInput(
            "The lengths must fall or rise by one at each step, as in 6, 5, 4 or 5, 6, 7.",
            "lengths",
        )
    if min(lengths) < 1 or max(lengths) > MAX_LETTERS:
        raise BadInput(f"A word has 1 to {MAX_LETTERS} letters.", "lengths")


def read_lengths(text: str) -> tuple[int, ...]:
    """Read lengths that are typed with anything but letters between them."""
    if any(map(str.isalpha, text)) or re.search(r"\d{5}", text):
        raise BadInput("Give the lengths as numbers, such as 6, 5, 4.", "lengths")
    lengths = tuple(map(int, re.findall(r"\d+", text)))
    check_lengths(lengths)
    return lengths
