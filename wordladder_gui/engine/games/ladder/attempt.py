"""One person's work on one ladder."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ...clues.clueing import Clueing
from ...graph.instructions import stated_length
from ...graph.steps import Move
from ...ladder.pattern import BLANK, UNKNOWN, Pattern, fits
from ...ladder.puzzle import Ladder, Puzzle
from ...ladder.ruling import Ruling
from ...limits import BadInput
from ...storable import NOT_STORED, Storable, Tiles
from ...words.letters import capitals, typed_word
from ...words.lexicon import Lexicon
from ...words.phrases import joined, sentence
from ..game import AnyAttempt, AnyPuzzle
from ..keys import Cursor


@dataclass(frozen=True)
class HiddenRung(Storable):
    """A rung that a shorter length has left no row for. A longer one brings it back."""

    place: int
    """How many rungs were above it, hidden ones included."""
    given: Pattern = BLANK
    guess: Pattern = BLANK
    clue: str = ""

    @property
    def is_printed(self) -> bool:
        return bool(self.clue) or not self.given.is_blank


@dataclass(frozen=True)
class Attempt(AnyAttempt):
    kind = "ladder"
    puzzle: Puzzle
    guesses: tuple[Pattern, ...]
    """The solver's own letters, for each row on the board, ends included."""
    keeps_shorter: bool | None = None
    """The solver's reply to "Keep this ladder?". None until asked; any edit resets it."""
    placed: tuple[int | None, ...] = ()
    """For each jumbled clue, the row that the solver has moved it to. See `homes`."""
    accepted: tuple[Tiles, ...] = ()
    """Words that the list lacks, which the solver has accepted for this puzzle alone."""
    hidden: tuple[HiddenRung, ...] = ()
    hidden_answer: Ladder = ()
    """The setter's answer, as text, while an edit has left it no longer fitting the rows."""
    cursor: Cursor = field(default=Cursor(), compare=False)
    is_mid_word: bool = field(default=False, compare=False)
    """Whether the cursor's row is still being typed, though it may look like a whole word."""
    came_from: Cursor | None = field(default=None, compare=False, metadata=NOT_STORED)
    """The letter just typed, if it ended a row and carried the cursor to another."""
    last_typed: "tuple[Attempt, str] | None" = field(
        default=None, compare=False, repr=False, metadata=NOT_STORED
    )
    """The board before the letter just typed, and that letter: the next key may add to it."""
    faint: str = field(default="", compare=False, metadata=NOT_STORED)
    """A neighbouring word, copied to the cursor's empty row. Typing a letter keeps the rest."""
    is_retyping: bool = field(default=False, compare=False, metadata=NOT_STORED)
    """Whether the next letter begins the cursor's row afresh."""
    sized_for: int | None = field(default=None, compare=False, metadata=NOT_STORED)
    """The steps that a board of any length was last given room for."""

    @classmethod
    def begin(cls, puzzle: Puzzle) -> "Attempt":
        if puzzle.rungs is not None:
            return cls(puzzle, (BLANK,) * len(puzzle.rows))
        # Until a search has found the fewest, a step for each letter that differs.
        steps = sum(a != b for a, b in zip(puzzle.first, puzzle.last, strict=False))
        return cls(puzzle, (BLANK,) * max(steps + 1, 3))

    def checked(self) -> "Attempt":
        least = 3 if self.has_any_length else 2
        if not least <= len(self.guesses) == len(self.givens):
            raise ValueError(self)
        # Each of these raises BadInput, which is a ValueError.
        hidden = (entry for rung in self.hidden for entry in (rung.given, rung.guess))
        for entry in *self.rows, *hidden, *self.accepted:
            typed_word(str(entry), unknown="?*")
        for clue, home in enumerate(self.placed):
            self.with_clue_at(clue, home)
        row, place = self.cursor
        is_on_board = row in self.span and 0 <= place <= len(self.rows[row].letters)
        return self if is_on_board else replace(self, cursor=Cursor(self.span.start))

    @property
    def has_any_length(self) -> bool:
        return self.puzzle.rungs is None

    @cached_property
    def grid(self) -> Puzzle:
        """The puzzle, with as many rungs as the board has now."""
        return self.puzzle.with_steps(len(self.guesses) - 1) if self.has_any_length else self.puzzle

    @property
    def givens(self) -> tuple[Pattern, ...]:
        return self.grid.rows

    @cached_property
    def rows(self) -> tuple[Pattern, ...]:
        """Each row's given letters with the guesses among them."""
        return tuple(map(Pattern.filled_with, self.givens, self.guesses))

    @property
    def span(self) -> range:
        """The rows that the cursor may stand on: the rungs, and any end that is not given."""
        return range(bool(self.givens[0].word), len(self.guesses) - bool(self.givens[-1].word))

    @property
    def as_grid(self) -> Puzzle:
        """The board, with the guesses as if they were given, no clues, but each step's rule."""
        start, *rungs, end = map(str, self.rows)
        return Puzzle(start, end, tuple(rungs), self.puzzle.rules, ruled_by=self.ruling or None)

    @property
    def loose_rows(self) -> tuple[int, ...]:
        """The rows that can be moved. There are none unless the clues are jumbled."""
        return self.grid.clueing.loose_rows

    @cached_property
    def homes(self) -> tuple[int, ...]:
        """Each jumbled clue's row. One not yet moved takes a free row, of its length if it can."""
        texts = self.grid.clueing.loose_texts
        homes = list(self.placed or (None,) * len(texts))
        free = [row for row in self.loose_rows if row not in homes]
        waiting = [clue for clue, home in enumerate(homes) if home is None]
        for clue in sorted(waiting, key=lambda clue: not stated_length(texts[clue])):
            length = stated_length(texts[clue])
            row = min(free, key=lambda row: len(self.givens[row].letters) != length)
            homes[clue] = free.pop(free.index(row))
        return tuple(home for home in homes if home is not None)

    @cached_property
    def unsized(self) -> "Attempt":
        """Return the board with its jumbled rows free in length, if their lengths differ.

        A clue can then be answered before it has been moved to a row of its answer's length.
        """
        givens = [self.givens[row] for row in self.loose_rows]
        if len({len(each.letters) for each in givens}) < 2 or not all(g.is_blank for g in givens):
            return self
        rows = (BLANK if row in self.loose_rows else g for row, g in enumerate(self.givens))
        puzzle = self.puzzle.with_rules(moves=frozenset({Move.ADD_REARRANGE})).with_rows(rows)
        return replace(self, puzzle=puzzle, placed=self.homes)

    @cached_property
    def clueing(self) -> Clueing:
        """The clues, each on the row where it stands now."""
        return self.grid.clueing.placing(self.homes)

    @cached_property
    def ruling(self) -> Ruling:
        """What each step may do, with each jumbled instruction where its clue now stands."""
        return self.puzzle.ruling_with(self.clueing)

    def written_on(self, row: int) -> Pattern:
        """Return all that the solver meant on a row, even where a given letter hides it."""
        guess, word = self.guesses[row], self.rows[row].word
        if UNKNOWN not in guess.letters or len(word) != len(guess.letters):
            return guess
        return guess.filled_with(Pattern(word))

    @cached_property
    def clashes(self) -> list[int]:
        """The rows whose guesses have been moved onto other given letters, or another length."""
        guesses = ((row, self.guesses[row]) for row in self.loose_rows)
        return [
            row
            for row, guess in guesses
            if not (guess.is_blank or self.givens[row].matches(guess.letters))
        ]

    def word_beside(self, row: int) -> str:
        """The whole word above the row, or else below it, if there is one."""
        near = (*self.rows[max(row - 1, 0) : row], *self.rows[row + 1 : row + 2])
        return next((each.word for each in near if each.word), "")

    def number_of(self, row: int) -> int | None:
        """Return the number that a paper would print: a jumbled clue's, or the row's own."""
        if row in self.loose_rows:
            return self.homes.index(row) + 1 if row in self.homes else None
        if self.puzzle.first_number is not None and not self.loose_rows:
            return self.puzzle.first_number + row
        is_end = row in (0, len(self.guesses) - 1)
        if self.loose_rows or row not in self.span or (is_end and self.puzzle.ends_clue):
            return None
        return row + (0 in self.span and not self.puzzle.ends_clue)

    def name_of(self, row: int) -> str:
        if row in self.homes:
            return f"clue {self.number_of(row)}"
        ends = {0: "the first word", len(self.guesses) - 1: "the last word"}
        return ends.get(row, f"word {self.number_of(row) or row}")

    def name_entries(self, rows: Iterable[int]) -> str:
        """Name what is written on these rows, for use in a sentence."""

        def name(row: int) -> str:
            if not (word := self.rows[row].word):
                return f"your letters in {self.name_of(row)}"
            is_there_twice = self.words.count(word) > 1
            return f"{capitals(word)} at {self.name_of(row)}" if is_there_twice else capitals(word)

        return joined(map(name, rows))

    @property
    def words(self) -> Ladder:
        """The whole words on the board, from end to end."""
        return tuple(row.word for row in self.rows if row.word)

    @property
    def guessed_rows(self) -> list[int]:
        """The rows that the solver has made whole words of."""
        return [row for row in self.span if self.rows[row].word and not self.givens[row].word]

    @property
    def setters_answer(self) -> Ladder:
        """The setter's answer if clues make it the only right one, turned as the board is."""
        puzzle = self.puzzle
        ways = [puzzle.answer_tiles if any(puzzle.clues) else ()]
        if puzzle.jumbled and fits(puzzle.rows, ways[0][::-1]):
            ways.append(ways[0][::-1])

        def agreement(way: Ladder) -> tuple[int, int]:
            """Rows that cannot be moved count first."""
            same = [i for i, word in enumerate(way) if self.rows[i].word == word]
            return len({*same} - {*self.loose_rows}), len(same)

        return max(ways, key=agreement)

    @property
    def upright(self) -> "Attempt":
        """Turn the setter's whole ladder over if it is upside down, so that it meets its clues."""
        answer = self.setters_answer
        is_upside_down = answer and self.words == answer[::-1]
        return self.with_rows(map(Pattern, answer)) if is_upside_down else self

    @property
    def strays(self) -> list[int]:
        """The rows whose words are not the setter's."""
        answer = self.setters_answer
        return [row for row in self.guessed_rows if answer and not self.agrees(row, answer)]

    def agrees(self, row: int, ladder: Ladder) -> bool:
        """Say whether the ladder has what is on this row, there or anywhere that it could move."""
        if row not in self.loose_rows:
            return self.rows[row].matches(ladder[row])
        entry = self.written_on(row)
        return any(entry.matches(ladder[other]) for other in self.loose_rows)

    @property
    def has_guesses(self) -> bool:
        return self.rows != self.givens or bool(self.clashes)

    @property
    def has_work(self) -> bool:
        return (
            super().has_work or bool(self.placed) or any(not r.guess.is_blank for r in self.hidden)
        )

    @property
    def is_mid_step(self) -> bool:
        row = self.cursor.row
        return self.is_mid_word or (self.rows[row] != self.givens[row] and not self.rows[row].word)

    def afresh(self) -> "Attempt":
        hidden = (replace(rung, guess=BLANK) for rung in self.hidden)
        fresh = Attempt.begin(self.puzzle)
        return replace(
            fresh,
            hidden=(*hidden,) if any(rung.is_printed for rung in self.hidden) else (),
            hidden_answer=self.hidden_answer,
            accepted=self.accepted,
            cursor=Cursor(fresh.span.start),
        )

    def is_at(self, puzzle: AnyPuzzle) -> bool:
        return puzzle in (self.puzzle, self.puzzle.reversed())

    def with_rows(self, rows: Iterable[Pattern]) -> "Attempt":
        if (rows := tuple(rows)) == self.rows:
            return self
        # A guess that the rules now hide stays until its own row is written on.
        guesses = tuple(
            guess if new == old else new.without(given)
            for new, old, given, guess in zip(
                rows, self.rows, self.givens, self.guesses, strict=True
            )
        )
        return replace(self, guesses=guesses, keeps_shorter=None, last_typed=None)

    def with_row(self, row: int, entry: Pattern) -> "Attempt":
        if row in self.clashes:
            return self.without([row]).with_row(row, entry)
        return self.with_rows((*self.rows[:row], entry, *self.rows[row + 1 :]))

    def with_guess(self, row: int, guess: Pattern) -> "Attempt":
        """Write on a row even what clashes with its given letters."""
        return replace(self, guesses=(*self.guesses[:row], guess, *self.guesses[row + 1 :]))

    def with_clue_at(self, clue: int, row: int | None) -> "Attempt":
        """Put a jumbled clue on a row, without its guess. Any that was there takes a free row."""
        clueing = self.puzzle.clueing
        if row is not None and row not in clueing.loose_rows:
            raise BadInput(sentence(f"none of these clues belongs to {self.name_of(row)}"))
        placed = [None if old == row else old for old in self.placed or [None] * len(clueing.loose)]
        placed[clue] = row
        return replace(self, placed=() if set(placed) == {None} else tuple(placed))

    def with_homes(self, rows: Iterable[int]) -> "Attempt":
        """Put the jumbled clues on these rows, without their guesses."""
        rows = tuple(rows)
        is_as_printed = rows == replace(self, placed=()).homes
        return replace(self, placed=() if is_as_printed else rows, keeps_shorter=None)

    def without(self, rows: Collection[int]) -> "Attempt":
        """Rub out the guesses on these rows."""
        pairs = enumerate(zip(self.givens, self.rows, strict=True))
        rubbed = self.with_rows(given if i in rows else entry for i, (given, entry) in pairs)
        unseen = set(rows).intersection(rubbed.clashes)
        guesses = (BLANK if row in unseen else guess for row, guess in enumerate(rubbed.guesses))
        return replace(rubbed, guesses=tuple(guesses)) if unseen else rubbed

    def spelt_for(self, lexicon: Lexicon) -> "Attempt":
        """Respell the words as this list writes them."""
        if all(row.letters.isascii() for row in self.rows):
            return self
        spelt = [replace(e, letters=lexicon.spell(e.letters)) for e in self.rows]
        respelt = replace(self, puzzle=self.puzzle.spelt_for(lexicon))
        guesses = list(map(Pattern.without, spelt, respelt.givens))
        for row in self.clashes:
            guesses[row] = self.guesses[row]
        return replace(respelt, guesses=tuple(guesses))
