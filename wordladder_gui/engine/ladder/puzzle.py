"""A puzzle: two ends, the rungs between them, the house rules, and any clues."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import starmap

from ..clues.clueing import Clueing, tidy_clue
from ..limits import MAX_JUMBLED_CLUES, MAX_STEPS, BadInput
from ..storable import Storable
from ..words.letters import (
    as_texts,
    as_tiles,
    capitals,
    evened,
    fold,
    to_text,
    to_tiles,
    typed_word,
)
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .pattern import BLANK, UNKNOWN, UNKNOWN_MARKS, Pattern, fits
from .reading.words import read_rows, several
from .rules import Rules

Ladder = tuple[str, ...]


@dataclass(frozen=True)
class Puzzle(Storable):
    """Making one checks it and tidies its case and spaces, or raises BadInput.

    `rungs` is None for the fewest. Each rung is a word, a pattern such as `c??d`, or `*` for a
    blank of any length. Where the length is fixed, the ends may be patterns too.

    The fields hold text. `first`, `last`, `rows` and `answer_tiles` hold the same in tiles.
    """

    start: str
    end: str
    rungs: tuple[str, ...] | None = None
    rules: Rules = field(default_factory=Rules)
    clues: tuple[str, ...] = field(default=(), kw_only=True)
    """One for each row, ends included, as they are printed; or none at all."""
    jumbled: bool = field(default=False, kw_only=True)
    ends_clue: str = field(default="", kw_only=True)
    # Two printings of one grid are the same puzzle.
    title: str = field(default="", kw_only=True, compare=False)
    credit: str = field(default="", kw_only=True, compare=False)
    answer: Ladder = field(default=(), kw_only=True, compare=False)
    """The setter's own. It is dropped when the rows no longer fit it."""

    def __post_init__(self) -> None:
        tidy = partial(object.__setattr__, self)
        for name in ("end", "start") if self.start.strip() == str(BLANK) else ("start", "end"):
            tidy(name, self._read_row(getattr(self, name), name))
            if self.rungs is None and not Pattern.parse(getattr(self, name)).word:
                raise BadInput(
                    f"“{capitals(getattr(self, name))}” has unknown letters: use letters only, or "
                    "give the puzzle a length.",
                    name,
                )
        if not self.rules.lengths_vary and (ends := evened(self.start, self.end)):
            tidy("start", ends[0])
            tidy("end", ends[1])
        self._require_length(self.end, "end")
        for name, words in (("via", self.rules.via), ("avoid", self.rules.avoid)):
            for word in words:
                if word in (self.start, self.end):
                    raise BadInput(
                        f"{capitals(word)} is an end word, so it cannot be a word to "
                        f"{'go via' if name == 'via' else 'avoid'}.",
                        name,
                    )
        for word in self.rules.via:
            self._require_length(word, "via")
        if self.rungs is not None:
            rungs = several(self.rungs)
            _require_steps(len(rungs) + 1)
            tidy("rungs", tuple(self._read_row(rung, "rungs") for rung in rungs))
            for rung in self.rungs:
                self._require_length(rung, "rungs")
        if self.answer:
            is_fit = self.rungs is not None and fits(self.rows, as_tiles(self.answer))
            tidy("answer", as_texts(self.answer) if is_fit else ())
        clues = tuple(map(tidy_clue, [self.clues] if isinstance(self.clues, str) else self.clues))
        if any(clues) and len(clues) != len(self.rows):
            raise BadInput(f"Give a clue, or an empty one, for each of the {len(self.rows)} rows.")
        tidy("clues", clues if any(clues) else ())
        tidy("ends_clue", tidy_clue(self.ends_clue))
        if self.jumbled and len(self.clueing.loose) > MAX_JUMBLED_CLUES:
            raise BadInput(f"A jumbled puzzle can have at most {MAX_JUMBLED_CLUES} clues.", "clues")

    def checked(self) -> "Puzzle":
        return replace(self, answer=tuple(map(typed_word, self.answer))) if self.answer else self

    def _require_length(self, word: str, field: str) -> None:
        length, wanted = len(to_tiles(word)), len(self.first)
        if length != wanted and not self.rules.lengths_vary:
            raise BadInput(
                f"{capitals(self.start)} has {counted(wanted, 'letter')} and "
                f"{capitals(word)} has {length}: they must be the same length, unless the rules "
                "let a step add or remove a letter.",
                field,
            )

    def _read_row(self, text: str, field: str) -> str:
        row = Pattern.parse(text.strip())
        if row == BLANK and self.rules.lengths_vary:
            return str(row)
        if row == BLANK and (other := self.end if field == "start" else self.start) != text:
            return UNKNOWN * len(to_tiles(fold(other)))
        is_open = row.is_open and self.rules.lengths_vary
        letters = typed_word(row.letters if is_open else text, field, UNKNOWN_MARKS)
        return to_text(str(Pattern(re.sub(f"[{UNKNOWN_MARKS}]", UNKNOWN, letters), is_open)))

    @cached_property
    def first(self) -> str:
        return to_tiles(self.start)

    @cached_property
    def last(self) -> str:
        return to_tiles(self.end)

    @cached_property
    def answer_tiles(self) -> Ladder:
        return as_tiles(self.answer)

    @cached_property
    def rows(self) -> tuple[Pattern, ...]:
        """The ends, and between them the rungs if their number is fixed."""
        return tuple(map(Pattern.parse, (self.first, *as_tiles(self.rungs or ()), self.last)))

    @property
    def has_both_ends(self) -> bool:
        return bool(self.rows[0].word and self.rows[-1].word)

    @property
    def row_clues(self) -> tuple[str, ...]:
        return self.clues or ("",) * len(self.rows)

    @property
    def rows_for_clues(self) -> list[int]:
        """List the rows with an unknown letter, leaving out ends that share a clue."""
        ends = (0, len(self.rows) - 1) if self.ends_clue else ()
        return [i for i, row in enumerate(self.rows) if not row.word and i not in ends]

    @cached_property
    def clueing(self) -> Clueing:
        """Jumbled clues belong to the rows that they stand beside, and to any rungs below those."""
        clues = self.row_clues
        clued = [row for row in self.rows_for_clues if clues[row]] if self.jumbled else []
        spare = [row for row in self.rows_for_clues if clued and clued[-1] < row < len(clues) - 1]
        fixed = tuple("" if row in clued else clue for row, clue in enumerate(clues))
        return Clueing(fixed, tuple(clues[row] for row in clued), (*clued, *spare), self.ends_clue)

    @property
    def steps(self) -> int | None:
        return None if self.rungs is None else len(self.rungs) + 1

    @property
    def blank_rung(self) -> Pattern:
        return BLANK if self.rules.lengths_vary else Pattern(UNKNOWN * len(self.first))

    @property
    def has_letters(self) -> bool:
        return any(rung != self.blank_rung for rung in self.rows[1:-1])

    @property
    def given_words(self) -> tuple[str, ...]:
        return tuple(rung.word for rung in self.rows[1:-1] if rung.word)

    @property
    def heading(self) -> str:
        return f"{capitals(self.start)} to {capitals(self.end)}"

    def with_steps(self, steps: int | None) -> "Puzzle":
        """The same ends with that many steps, or the fewest, and blank rungs."""
        if steps is None or (steps == 0 and self.start == self.end):
            return replace(self, rungs=None, clues=self._clues_for(0))
        _require_steps(steps)
        return self.with_rungs([BLANK] * (steps - 1))

    def with_rungs(self, rungs: Iterable[Pattern | str]) -> "Puzzle":
        return self.with_rows((self.start, *rungs, self.end))

    def with_rows(self, rows: Iterable[Pattern | str]) -> "Puzzle":
        start, *rungs, end = map(str, rows)
        clues = self._clues_for(len(rungs))
        return replace(self, start=start, end=end, rungs=tuple(rungs), clues=clues)

    def _clues_for(self, rungs: int) -> tuple[str, ...]:
        first, *between, last = self.row_clues
        return first, *(between + [""] * rungs)[:rungs], last

    def with_clues(self, clues: Sequence[str]) -> "Puzzle":
        """Put each clue on the next row that has an unknown letter."""
        rows = self.rows_for_clues
        if len(clues) > len(rows):
            raise BadInput(
                f"There {'is' if len(clues) == 1 else 'are'} {counted(len(clues), 'clue')} for "
                f"{counted(len(rows), 'row')} with an unknown letter.",
                "clues",
            )
        new = dict(zip(rows, clues, strict=False))
        return replace(self, clues=tuple(starmap(new.get, enumerate(self.row_clues))))

    def with_rules(self, **changes: object) -> "Puzzle":
        return replace(self, rules=replace(self.rules, **changes))  # type: ignore[arg-type]

    def hiding(self, answer: Ladder) -> "Puzzle":
        """Make this ladder the hidden answer, behind blank rungs. Unknown ends stay unknown."""
        blanks = [Pattern(UNKNOWN * len(word)) for word in as_tiles(answer[1:-1])]
        return replace(self.with_rungs(blanks), answer=answer)

    def reversed(self) -> "Puzzle":
        rungs = None if self.rungs is None else self.rungs[::-1]
        rules, clues = replace(self.rules, via=self.rules.via[::-1]), self.clueing
        turned = replace(
            self,
            start=self.end,
            end=self.start,
            rungs=rungs,
            rules=rules,
            clues=clues.fixed[::-1],
            answer=self.answer[::-1],
        )
        homes = sorted(len(self.rows) - 1 - row for row in clues.loose_rows)
        loose = dict(zip(homes, clues.loose, strict=False))
        return replace(turned, clues=tuple(starmap(loose.get, enumerate(turned.row_clues))))

    def spelt_for(self, lexicon: Lexicon) -> "Puzzle":
        """The puzzle with its words as the list writes them."""
        typed = (self.start, self.end, *(self.rungs or ()), *self.rules.via, *self.rules.avoid)
        if all(map(str.isascii, typed)) and not lexicon.alphabet.has_dotless_i:
            return self
        rows = [lexicon.spell(str(row)) for row in self.rows]
        rules = self.rules.spelt_for(lexicon)

        def made_of(start: str, *between: str) -> Puzzle:
            rungs = None if self.rungs is None else between[:-1]
            return replace(self, start=start, end=between[-1], rungs=rungs, rules=rules)

        # A ligature comes apart only where that leaves the rows fitting each other.
        with suppress(BadInput):
            return made_of(*(lexicon.spell(lexicon.alphabet.read(row)) for row in rows))
        return made_of(*rows)

    def __str__(self) -> str:
        """`cold ???? c??d ???? warm`, which `parse` reads back."""
        return " ".join((self.start, *(self.rungs or ()), self.end))

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> "Puzzle":
        parts = read_rows(text)
        if len(parts) < 2:
            raise BadInput("A puzzle needs a word to start from and a word to end on.", "end")
        return cls(parts[0], parts[-1], tuple(parts[1:-1]) or None, rules or Rules())


def _require_steps(steps: int) -> None:
    if steps < 1:
        raise BadInput("A ladder between two words has at least 1 step.", "rungs")
    if steps > MAX_STEPS:
        raise BadInput(f"A puzzle of fixed length can have at most {MAX_STEPS} steps.", "rungs")
