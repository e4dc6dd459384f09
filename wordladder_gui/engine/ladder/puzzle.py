"""A puzzle: two ends, the rungs between them, the house rules, and any clues."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise, starmap

from ..clues.clueing import Clueing, tidy_clue
from ..graph.instructions import in_words, read_row_text, row_text, stated_length
from ..graph.step_rule import StepRule
from ..graph.steps import CHANGE_ONLY
from ..limits import MAX_CLUE_LENGTH, MAX_JUMBLED_CLUES, MAX_STEPS, BadInput
from ..storable import NOT_STORED, Storable, Tiles
from ..words.ages import AGES
from ..words.letters import (
    as_texts,
    as_tiles,
    capitals,
    evened,
    to_text,
    to_tiles,
    typed_word,
)
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .pattern import BLANK, UNKNOWN, UNKNOWN_MARKS, Pattern, fits
from .reading.words import read_rows, several
from .row_lengths import filled_lengths
from .rules import Rules
from .ruling import Ruling, rule_for_gain

Ladder = tuple[str, ...]
_USUAL_RULES = Rules()
_AS_UNKNOWN = dict.fromkeys(map(ord, UNKNOWN_MARKS), UNKNOWN)


@dataclass(frozen=True)
class Puzzle(Storable):
    """A ladder as the paper prints it. Making one tidies and checks it, or raises BadInput.

    `rungs` is None for the fewest. Each rung is a word, a pattern such as `c??d`, or `*` for a
    blank of any length. Where the length is fixed, the ends may be patterns too. A `*` takes the
    length that its clue states, or that the rules and instructions leave it.

    The fields hold text. `first`, `last`, `rows` and `answer_tiles` hold the same in tiles.
    """

    start: str
    end: str
    rungs: tuple[str, ...] | None = None
    rules: Rules = _USUAL_RULES
    clues: tuple[str, ...] = field(default=(), kw_only=True)
    """One for each row, ends included, as they are printed; or none at all."""
    jumbled: bool = field(default=False, kw_only=True)
    ends_clue: str = field(default="", kw_only=True)
    # Two printings of one grid are the same puzzle.
    title: str = field(default="", kw_only=True, compare=False)
    credit: str = field(default="", kw_only=True, compare=False)
    first_number: int | None = field(default=None, kw_only=True, compare=False)
    """The number that the paper prints beside the first row, if it numbers every row."""
    answer: Ladder = field(default=(), kw_only=True, compare=False)
    """The setter's answer. It is dropped when the rows no longer fit it."""
    clue_answers: tuple[tuple[str, Tiles], ...] = field(default=(), kw_only=True, compare=False)
    """Each jumbled clue with the setter's word for it, where we jumbled them ourselves."""
    theme: str = field(default="", kw_only=True, compare=False)
    """What joins the ends, kept back until the puzzle is solved."""
    age: int | None = field(default=None, kw_only=True, compare=False)
    """The oldest child that it is for. None is for adults."""
    ruled_by: Ruling | None = field(default=None, kw_only=True, repr=False, metadata=NOT_STORED)
    """Replaces the steps' rules. It is set for a board in play, whose rows hold guesses."""

    def __post_init__(self) -> None:
        tidy = partial(object.__setattr__, self)
        if self.rungs is not None:
            tidy("rungs", tuple(several(self.rungs)))
            _require_steps(len(self.rungs) + 1)
        clues = tuple(map(tidy_clue, [self.clues] if isinstance(self.clues, str) else self.clues))
        if any(clues) and len(clues) != (count := len(self.rungs or ()) + 2):
            raise BadInput(f"Give a clue, or an empty one, for each of the {count} rows.")
        tidy("clues", clues if any(clues) else ())
        tidy("ends_clue", tidy_clue(self.ends_clue))
        self._read_rows()
        for name, words in (("via", self.rules.via), ("avoid", self.rules.avoid)):
            for word in words:
                if word in (self.start, self.end):
                    raise BadInput(
                        f"{capitals(word)} is an end word, so it cannot be a word to "
                        f"{'go via' if name == 'via' else 'avoid'}.",
                        name,
                    )
        self._require_lengths()
        if self.answer:
            is_fit = self.rungs is not None and fits(self.rows, as_tiles(self.answer))
            tidy("answer", as_texts(self.answer) if is_fit else ())
        if self.jumbled and len(self.clueing.loose) > MAX_JUMBLED_CLUES:
            raise BadInput(f"A jumbled puzzle can have at most {MAX_JUMBLED_CLUES} clues.", "clues")

    def checked(self) -> "Puzzle":
        if self.age not in (None, *AGES):
            raise ValueError(self)
        return replace(self, answer=tuple(map(typed_word, self.answer))) if self.answer else self

    def _read_rows(self) -> None:
        start, end = self._read_row(self.start, "start"), self._read_row(self.end, "end")
        if not self.lengths_are_free and str(BLANK) not in (start, end):
            start, end = evened(start, end) or (start, end)
        rungs = [self._read_row(rung, "rungs") for rung in self.rungs or ()]
        start, *rungs, end = self._sized([start, *rungs, end])
        for name, word in ("start", start), ("end", end):
            if self.rungs is None and not Pattern.parse(word).word:
                raise BadInput(
                    f"“{capitals(word)}” has unknown letters: use letters only, or give the "
                    "puzzle a length.",
                    name,
                )
            object.__setattr__(self, name, word)
        object.__setattr__(self, "rungs", None if self.rungs is None else tuple(rungs))

    def _read_row(self, text: str, field: str) -> str:
        row = Pattern.parse(text.strip())
        if row == BLANK:
            return str(row)
        is_open = row.is_open and self.lengths_are_free
        letters = typed_word(row.letters if is_open else text, field, UNKNOWN_MARKS)
        return to_text(str(Pattern(letters.translate(_AS_UNKNOWN), is_open)))

    def _sized(self, rows: list[str]) -> list[str]:
        """Give each `*` its length, where that can be told."""
        if str(BLANK) not in rows:
            return rows
        clues = self.clues if self.clues and not self.jumbled else ("",) * len(rows)
        lengths = [
            stated_length(clue) if row == str(BLANK) else len(to_tiles(row))
            for row, clue in zip(rows, clues, strict=True)
        ]
        if not self.lengths_are_free:
            rules = (read_row_text(clue).rule if clue else None for clue in clues)
            lengths = filled_lengths(lengths, [rule.gain if rule else None for rule in rules])
            if not any(lengths):
                raise BadInput("Give one row a length, with a ? for each unknown letter.", "end")
        return [
            UNKNOWN * length if row == str(BLANK) and length else row
            for row, length in zip(rows, lengths, strict=True)
        ]

    def _require_lengths(self) -> None:
        """Refuse lengths that no rule, instruction or pyramid accounts for."""
        if self.lengths_are_free:
            return
        sized = [(n, row.letters) for n, row in enumerate(self.rows) if not row.is_open]
        for (above, first), (row, second) in pairwise(sized):
            gap = abs(len(second) - len(first))
            # Beside a clue, a longer jump may have an instruction that is not understood.
            is_implied = self.rules.moves == CHANGE_ONLY and (gap == 1 or self.clues)
            if gap and (
                self.rungs is None
                or row > above + 1
                or not (is_implied or self.clueing.step_into(row))
            ):
                refuse_lengths(first, second, "end" if row == len(self.rows) - 1 else "rungs")
        for word in self.rules.via_tiles:
            if all(len(word) != len(letters) for _, letters in sized):
                refuse_lengths(self.first, word, "via")

    @cached_property
    def lengths_are_free(self) -> bool:
        """Whether a row's length can be left open, since the rules do not settle it."""
        if self.ruled_by or self.rules.lengths_vary:
            return True
        rules = (read_row_text(clue).rule for clue in self.clues if self.jumbled and self.rungs)
        return any(rule and rule.gain for rule in rules)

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
        """The clues. Jumbled ones may go on any row that has one, or any rung below those."""
        clues = self.row_clues
        clued = [row for row in self.rows_for_clues if clues[row]] if self.jumbled else []
        spare = [row for row in self.rows_for_clues if clued and clued[-1] < row < len(clues) - 1]
        fixed = tuple("" if row in clued else clue for row, clue in enumerate(clues))
        loose = tuple(clues[row] for row in clued)
        # No step leads to the first row, and a ladder of any length has no numbered steps.
        unread = len(fixed) if self.rungs is None else 1
        return Clueing(
            (*fixed[:unread], *(text and read_row_text(text).clue for text in fixed[unread:])),
            tuple(read_row_text(text).clue for text in loose),
            (*clued, *spare),
            self.ends_clue,
            fixed,
            loose,
            tuple(
                (read_row_text(text).clue, word)
                for text, word in self.clue_answers
                if text in loose and word in self.answer_tiles
            ),
        )

    @cached_property
    def ruling(self) -> Ruling:
        return self.ruling_with(self.clueing) if self.ruled_by is None else self.ruled_by

    def ruling_with(self, clueing: Clueing) -> Ruling:
        """Say what each step may do, with the clues standing where `clueing` has them."""
        if self.rungs is None:
            return Ruling(self.rules.moves)
        own = tuple(clueing.step_into(row) or self._implied(row) for row in range(len(self.rows)))
        if not any(loose := clueing.loose_steps):
            return Ruling(self.rules.moves, own if any((*own, *self.clueing.loose_steps)) else ())
        unclued = (None,) * (len(clueing.loose_rows) - len(loose))
        return Ruling(self.rules.moves, own, loose + unclued, clueing.loose_rows)

    def _implied(self, row: int) -> StepRule | None:
        above, own = self.rows[row - 1], self.rows[row]
        if not row or self.rules.moves != CHANGE_ONLY or above.is_open or own.is_open:
            return None
        return rule_for_gain(len(own.letters) - len(above.letters))

    def step_into(self, row: int) -> StepRule | None:
        """Return the step's own rule, from an instruction or from the rows' lengths, if any."""
        return self.ruling.own_rule(row)

    @cached_property
    def word_lengths(self) -> list[set[int]]:
        """For each row, the lengths that its word could have in an answer to this grid."""
        return self.ruling.lengths(self.rows)

    @property
    def steps(self) -> int | None:
        return None if self.rungs is None else len(self.rungs) + 1

    @property
    def blank_rung(self) -> Pattern:
        return BLANK if self.lengths_are_free else Pattern(UNKNOWN * len(self.first))

    @property
    def has_letters(self) -> bool:
        """Whether a rung has a given letter, or a length that the rules would have left open."""
        is_free = self.lengths_are_free
        return any(rung != BLANK if is_free else not rung.is_blank for rung in self.rows[1:-1])

    @property
    def given_words(self) -> tuple[str, ...]:
        return tuple(rung.word for rung in self.rows[1:-1] if rung.word)

    @property
    def heading(self) -> str:
        return f"{capitals(self.start)} to {capitals(self.end)}"

    def with_steps(self, steps: int | None) -> "Puzzle":
        """Return the same ends with blank rungs: that many steps, or the fewest for None."""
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
        """Swap the ends. A jumbled instruction has no step to turn with, so its puzzle stays."""
        if self.ruling.loose:
            return self
        rungs = None if self.rungs is None else self.rungs[::-1]
        clueing, last = self.clueing, len(self.rows) - 1
        clues = list(clueing.fixed_texts)
        for row in range(last + 1):
            # Each instruction is turned round, and moves to the other word of its step.
            rule = clueing.step_into(row + 1)
            if rule or clueing.step_into(row):
                turned = in_words(rule.inverse) if rule else ""
                clues[row] = row_text(
                    clueing.fixed[row][: MAX_CLUE_LENGTH - len(turned) - 3], turned
                )
        homes = sorted(last - row for row in clueing.loose_rows)
        loose = dict(zip(homes, clueing.loose_texts, strict=False))
        return replace(
            self,
            start=self.end,
            end=self.start,
            rungs=rungs,
            rules=replace(self.rules, via=self.rules.via[::-1]),
            clues=tuple(starmap(loose.get, enumerate(clues[::-1]))),
            answer=self.answer[::-1],
        )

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


def refuse_lengths(first: str, second: str, field: str) -> None:
    raise BadInput(
        f"{capitals(first)} has {counted(len(first), 'letter')} and {capitals(second)} has "
        f"{len(second)}: they must be the same length, unless the rules let a step add or remove "
        "a letter.",
        field,
    )


def _require_steps(steps: int) -> None:
    if steps < 1:
        raise BadInput("A ladder between two words has at least 1 step.", "rungs")
    if steps > MAX_STEPS:
        raise BadInput(f"A puzzle of fixed length can have at most {MAX_STEPS} steps.", "rungs")
