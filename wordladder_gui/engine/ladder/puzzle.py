"""A puzzle: two end words, the rungs between them, and the house rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..limits import MAX_STEPS, BadInput
from ..words.letters import capitals, typed_word
from ..words.lexicon import Lexicon
from ..words.phrases import counted
from .pattern import BLANK, UNKNOWN, UNKNOWN_MARKS, Pattern
from .reading import read_rows, several
from .rules import Rules

Ladder = tuple[str, ...]


@dataclass(frozen=True)
class Puzzle:
    """Making one checks it and tidies its case and spaces, or raises BadInput.

    `rungs` is None for the fewest. Each rung is a word, a pattern such as `c??d`, or `*` for a
    blank of any length.
    """

    start: str
    end: str
    rungs: tuple[str, ...] | None = None
    rules: Rules = field(default_factory=Rules)
    # Two printings of one grid are the same puzzle.
    title: str = field(default="", kw_only=True, compare=False)
    credit: str = field(default="", kw_only=True, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "start", typed_word(self.start, "start"))
        object.__setattr__(self, "end", typed_word(self.end, "end"))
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
            object.__setattr__(self, "rungs", tuple(str(self._read_rung(rung)) for rung in rungs))

    def _require_length(self, word: str, field: str) -> None:
        if len(word) != len(self.start) and not self.rules.lengths_vary:
            raise BadInput(
                f"{capitals(self.start)} has {counted(len(self.start), 'letter')} and "
                f"{capitals(word)} has {len(word)}: they must be the same length, unless the rules "
                "let a step add or remove a letter.",
                field,
            )

    def _read_rung(self, text: str) -> Pattern:
        rung = Pattern.parse(text.strip())
        if rung == BLANK:
            return self.blank_rung
        is_open = rung.is_open and self.rules.lengths_vary
        letters = typed_word(rung.letters if is_open else text, "rungs", UNKNOWN_MARKS)
        self._require_length(letters, "rungs")
        return Pattern(re.sub(f"[{UNKNOWN_MARKS}]", UNKNOWN, letters), is_open)

    @cached_property
    def patterns(self) -> tuple[Pattern, ...]:
        """The rungs, if their number is fixed."""
        return tuple(map(Pattern.parse, self.rungs or ()))

    @property
    def rows(self) -> tuple[Pattern, ...]:
        return Pattern(self.start), *self.patterns, Pattern(self.end)

    @property
    def steps(self) -> int | None:
        return None if self.rungs is None else len(self.rungs) + 1

    @property
    def blank_rung(self) -> Pattern:
        return BLANK if self.rules.lengths_vary else Pattern(UNKNOWN * len(self.start))

    @property
    def has_letters(self) -> bool:
        return any(rung != self.blank_rung for rung in self.patterns)

    @property
    def given_words(self) -> tuple[str, ...]:
        return tuple(rung.word for rung in self.patterns if rung.word)

    @property
    def heading(self) -> str:
        return f"{capitals(self.start)} to {capitals(self.end)}"

    def with_steps(self, steps: int | None) -> "Puzzle":
        """The same ends with that many steps, or the fewest, and blank rungs."""
        if steps is None or (steps == 0 and self.start == self.end):
            return replace(self, rungs=None)
        _require_steps(steps)
        return self.with_rungs([BLANK] * (steps - 1))

    def with_rungs(self, rungs: Iterable[Pattern | str]) -> "Puzzle":
        return replace(self, rungs=tuple(map(str, rungs)))

    def with_rules(self, **changes: object) -> "Puzzle":
        return replace(self, rules=replace(self.rules, **changes))  # type: ignore[arg-type]

    def reversed(self) -> "Puzzle":
        rungs = None if self.rungs is None else self.rungs[::-1]
        rules = replace(self.rules, via=self.rules.via[::-1])
        return replace(self, start=self.end, end=self.start, rungs=rungs, rules=rules)

    def spelt_for(self, lexicon: Lexicon) -> "Puzzle":
        """The puzzle with its words as the list writes them."""
        typed = (self.start, self.end, *(self.rungs or ()), *self.rules.via, *self.rules.avoid)
        if all(map(str.isascii, typed)):
            return self
        spell = lexicon.spell
        rungs = None if self.rungs is None else tuple(map(spell, self.rungs))
        rules = self.rules.spelt_for(lexicon)
        return replace(self, start=spell(self.start), end=spell(self.end), rungs=rungs, rules=rules)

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
