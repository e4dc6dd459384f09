"""One person's work on a drop puzzle."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain, pairwise

from ...ladder.pattern import UNKNOWN, Pattern
from ...storable import NOT_STORED, Tiles
from ...words.letters import is_word
from ..game import AnyAttempt
from ..keys import Cursor
from .puzzle import DropPuzzle


@dataclass(frozen=True)
class DropAttempt(AnyAttempt):
    """As in a crossword, an entry is a run of tiles: the words in reading order, then columns."""

    kind = "drop"
    puzzle: DropPuzzle
    guesses: tuple[Tiles, ...]
    """What has been typed in each entry, with UNKNOWN for a blank."""
    accepted: tuple[Tiles, ...] = ()
    """Words that the solver stands by, whatever the list or the clue matcher says."""
    cursor: Cursor = field(default=Cursor(0, 0), compare=False, metadata=NOT_STORED)
    """Its `row` is an entry."""
    came_from: int | None = field(default=None, compare=False, metadata=NOT_STORED)
    """The entry whose last letter has just been typed."""
    is_typing: bool = field(default=False, compare=False, metadata=NOT_STORED)

    @classmethod
    def begin(cls, puzzle: DropPuzzle) -> "DropAttempt":
        rows, width = len(puzzle.clues), len(puzzle.lengths)
        lengths = puzzle.lengths * rows + (rows,) * (width - 1)
        return cls(puzzle, tuple(UNKNOWN * length for length in lengths))

    def checked(self) -> "DropAttempt":
        blank, letters = self.afresh().guesses, "".join(self.guesses).replace(UNKNOWN, "")
        has_shape = [*map(len, self.guesses)] == [*map(len, blank)]
        if not (has_shape and all(map(is_word, (*letters, *self.accepted)))):
            raise ValueError(self)
        return self

    @property
    def has_guesses(self) -> bool:
        return any(guess.strip(UNKNOWN) for guess in self.guesses)

    @property
    def is_mid_step(self) -> bool:
        return self.is_typing

    def afresh(self) -> "DropAttempt":
        return self.begin(self.puzzle)

    @property
    def width(self) -> int:
        """The number of words in a row."""
        return len(self.puzzle.lengths)

    @property
    def rows(self) -> range:
        return range(len(self.puzzle.clues))

    @property
    def word_entries(self) -> range:
        return range(len(self.rows) * self.width)

    @property
    def column_entries(self) -> range:
        return range(len(self.word_entries), len(self.guesses))

    def entries_of(self, row: int) -> range:
        return range(row * self.width, (row + 1) * self.width)

    @property
    def words(self) -> tuple[str, ...]:
        """Each word of each row, or "" where it is unfinished."""
        return tuple(Pattern(self.guesses[entry]).word for entry in self.word_entries)

    @property
    def clues(self) -> tuple[str, ...]:
        """Each entry's clue."""
        return *chain(*self.puzzle.clues), *self.puzzle.clue_of_each_column

    def found_spares(self, row: int) -> list[str]:
        """List the letter left over between each two words of a row, or "" if there is none yet."""
        words = (Pattern(self.guesses[entry]).word for entry in self.entries_of(row))
        return [self.puzzle.spare(*pair) if all(pair) else "" for pair in pairwise(words)]

    def guessed_spares(self, row: int) -> list[str]:
        return [self.guesses[column][row] for column in self.column_entries]

    @property
    def shown(self) -> tuple[str, ...]:
        """The guesses, with each blank in a column filled in where its two words have met."""
        shown = list(self.guesses)
        for row in self.rows:
            for column, spare in zip(self.column_entries, self.found_spares(row), strict=True):
                if spare and shown[column][row] == UNKNOWN:
                    shown[column] = str(Pattern(shown[column]).with_letter(row, spare))
        return tuple(shown)

    def tiles_of(self, row: int) -> list[Cursor]:
        """List a row's tiles from the left, spare letters included."""
        tiles: list[Cursor] = []
        for word, entry in enumerate(self.entries_of(row)):
            tiles += [Cursor(self.column_entries[word - 1], row)] if word else []
            tiles += (Cursor(entry, place) for place in range(len(self.guesses[entry])))
        return tiles

    def row_of(self, tile: Cursor) -> int:
        entry, place = tile
        return place if entry in self.column_entries else entry // self.width

    def name_of(self, entry: int) -> str:
        if entry in self.column_entries:
            return f"column {chr(ord('A') + self.column_entries.index(entry))}"
        return f"row {entry // self.width + 1}, word {entry % self.width + 1}"

    def with_guess(self, entry: int, guess: str) -> "DropAttempt":
        return replace(self, guesses=(*self.guesses[:entry], guess, *self.guesses[entry + 1 :]))

    def with_letter(self, tile: Cursor, letter: str) -> "DropAttempt":
        entry, place = tile
        return self.with_guess(entry, str(Pattern(self.guesses[entry]).with_letter(place, letter)))

    def without_rows(self, rows: Iterable[int]) -> "DropAttempt":
        attempt = self
        for tile in (tile for row in rows for tile in self.tiles_of(row)):
            attempt = attempt.with_letter(tile, UNKNOWN)
        return attempt

    def at(self, entry: int, place: int = 0) -> "DropAttempt":
        return replace(self, cursor=Cursor(entry, place), came_from=None, is_typing=False)

    def accepting(self, words: Iterable[str]) -> "DropAttempt":
        return replace(self, accepted=(*self.accepted, *words))

    def corrected_to(self, puzzle: DropPuzzle) -> "DropAttempt | None":
        """Carry the work over to a corrected puzzle. Return None if it is really another puzzle."""
        old = self.puzzle
        sources = [self._row_like(clues, row) for row, clues in enumerate(puzzle.clues)]
        if all(source is None for source in sources):
            return None
        if puzzle.lengths != old.lengths:  # No guess could stay, so any that there are stay here.
            return None if self.has_work else self.begin(puzzle)
        if sources == [*self.rows] and puzzle.in_order == old.in_order:
            puzzle = replace(puzzle, answer=old.answer, theme=old.theme)
        new = replace(self.begin(puzzle), accepted=self.accepted, hints=self.hints)
        for row, source in enumerate(sources):
            if source is not None:
                tiles = zip(new.tiles_of(row), self.tiles_of(source), strict=True)
                for tile, (entry, place) in tiles:
                    new = new.with_letter(tile, self.guesses[entry][place])
        return new

    def _row_like(self, clues: tuple[str, ...], near: int) -> int | None:
        """Return the row that shares most of these clues, if any does."""

        def likeness(row: int) -> tuple[int, bool]:
            pairs = zip(clues, self.puzzle.clues[row], strict=False)
            return sum(new == old and (bool(old) or row == near) for new, old in pairs), row == near

        best = max(self.rows, key=likeness)
        return best if likeness(best)[0] else None
