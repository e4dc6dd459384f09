"""A puzzle: two end words, the rungs between them, and the house rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from ..graph.steps import CHANGE_ONLY, Moves, lengths_vary, move_named
from ..limits import MAX_STEPS, MAX_VIA_WORDS, BadInput
from ..words.letters import capitals, typed_word
from ..words.lexicon import Lexicon
from ..words.phrases import counted

Ladder = tuple[str, ...]
UNKNOWN = "?"
ANY_LENGTH = "*"
_UNKNOWN_MARKS = "?._"


class Vocabulary(StrEnum):
    """Which words the solver may choose from."""

    LISTED = "listed"
    EVERYDAY = "everyday"
    RARER = "rarer"
    UNAMENDED = "unamended"


@dataclass(frozen=True, kw_only=True)
class Rules:
    via: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()
    moves: Moves = CHANGE_ONLY
    no_s_forms: bool = False
    vocabulary: Vocabulary = Vocabulary.LISTED

    def __post_init__(self) -> None:
        via = tuple(typed_word(word, "via") for word in self.via)
        avoid = tuple(dict.fromkeys(typed_word(word, "avoid") for word in self.avoid))
        for word in via:
            if word in avoid:
                raise BadInput(
                    f"A ladder cannot both go via {capitals(word)} and avoid it.", "avoid"
                )
            if via.count(word) > 1:
                raise BadInput(f"A ladder can go via {capitals(word)} only once.", "via")
        if len(via) > MAX_VIA_WORDS:
            raise BadInput(f"A ladder can go via at most {MAX_VIA_WORDS} chosen words.", "via")
        if not self.moves:
            raise BadInput("Allow at least one kind of step.", "moves")
        object.__setattr__(self, "via", via)
        object.__setattr__(self, "avoid", avoid)
        object.__setattr__(self, "moves", frozenset(map(move_named, self.moves)))

    @property
    def lengths_vary(self) -> bool:
        return lengths_vary(self.moves)

    def spelt_for(self, lexicon: Lexicon) -> "Rules":
        spell = lexicon.spell
        return replace(self, via=tuple(map(spell, self.via)), avoid=tuple(map(spell, self.avoid)))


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
            _require_steps(len(self.rungs) + 1)
            object.__setattr__(self, "rungs", tuple(map(self._tidy_rung, self.rungs)))

    def _require_length(self, word: str, field: str) -> None:
        if len(word) != len(self.start) and not self.rules.lengths_vary:
            raise BadInput(
                f"{capitals(self.start)} has {counted(len(self.start), 'letter')} and "
                f"{capitals(word)} has {len(word)}: they must be the same length, unless the rules "
                "let a step add or remove a letter.",
                field,
            )

    def _tidy_rung(self, text: str) -> str:
        if text.strip() == ANY_LENGTH:
            return self.blank_rung
        if self.rules.lengths_vary and text.endswith(ANY_LENGTH):
            return self._tidy_rung(text.rstrip(ANY_LENGTH) or UNKNOWN) + ANY_LENGTH
        rung = re.sub("[._]", UNKNOWN, typed_word(text, "rungs", _UNKNOWN_MARKS))
        self._require_length(rung, "rungs")
        return rung

    @property
    def steps(self) -> int | None:
        return None if self.rungs is None else len(self.rungs) + 1

    @property
    def blank_rung(self) -> str:
        return ANY_LENGTH if self.rules.lengths_vary else UNKNOWN * len(self.start)

    @property
    def has_letters(self) -> bool:
        return any(rung != self.blank_rung for rung in self.rungs or ())

    @property
    def given_words(self) -> tuple[str, ...]:
        return tuple(filter(is_complete, self.rungs or ()))

    def with_steps(self, steps: int | None) -> "Puzzle":
        """The same ends with that many steps, or the fewest, and blank rungs."""
        if steps is None or (steps == 0 and self.start == self.end):
            return replace(self, rungs=None)
        _require_steps(steps)
        return replace(self, rungs=(ANY_LENGTH,) * (steps - 1))

    def with_entries(self, entries: Iterable[str]) -> "Puzzle":
        return replace(self, rungs=tuple(entries))

    def with_rules(self, **changes: object) -> "Puzzle":
        return replace(self, rules=replace(self.rules, **changes))  # type: ignore[arg-type]

    def reversed(self) -> "Puzzle":
        rungs = None if self.rungs is None else self.rungs[::-1]
        return Puzzle(self.end, self.start, rungs, replace(self.rules, via=self.rules.via[::-1]))

    def spelt_for(self, lexicon: Lexicon) -> "Puzzle":
        """The puzzle with its words as the list writes them."""
        typed = (self.start, self.end, *(self.rungs or ()), *self.rules.via, *self.rules.avoid)
        if all(map(str.isascii, typed)):
            return self
        spell = lexicon.spell
        rungs = None if self.rungs is None else tuple(map(spell, self.rungs))
        return Puzzle(spell(self.start), spell(self.end), rungs, self.rules.spelt_for(lexicon))

    def __str__(self) -> str:
        """`cold ???? c??d ???? warm`, which `parse` reads back."""
        return " ".join((self.start, *(self.rungs or ()), self.end))

    @classmethod
    def parse(cls, text: str, rules: Rules | None = None) -> "Puzzle":
        """Reads words and patterns parted by spaces, commas, arrows or line ends."""
        parts = split_words(_as_words(text))
        if len(parts) == 3 and parts[1].lower() == "to" and len(parts[0]) != 2:
            del parts[1]
        if len(parts) < 2:
            raise BadInput("A puzzle needs a word to start from and a word to end on.", "end")
        return cls(
            parts[0], parts[-1].removesuffix("."), tuple(parts[1:-1]) or None, rules or Rules()
        )


def _require_steps(steps: int) -> None:
    if steps < 1:
        raise BadInput("A ladder between two words has at least 1 step.", "rungs")
    if steps > MAX_STEPS:
        raise BadInput(f"A puzzle of fixed length can have at most {MAX_STEPS} steps.", "rungs")


def _as_words(text: str) -> str:
    """Undoes the ways that people lay a grid out: numbered lines, spaced letters, dashes."""
    lines = [re.sub(r"^\s*\d+[.):]?\s", "", line) for line in text.strip().splitlines()]
    if len(lines) > 1 and all(len(part) == 1 for line in lines for part in line.split()):
        lines = ["".join(line.split()) for line in lines]
    text = " ".join(lines).replace("…", "...")
    # Dashes are unknown letters where they make a part as long as the first word.
    length = len(next(iter(split_words(text)), ""))
    return re.sub(
        r"[^\s,;]+",
        lambda part: (
            part[0].replace("-", UNKNOWN)
            if len(part[0]) == length > 1 and ">" not in part[0]
            else part[0]
        ),
        text,
    )


def split_words(text: str) -> list[str]:
    # A hyphen parts words only with space around it: WELL-WORN is a slip, not two rungs.
    return [part for part in re.split(r"(?:-+>|\s-+(?=\s)|[\s,;>›→–—])+", text) if part]


def is_complete(rung: str) -> bool:
    return bool(rung) and UNKNOWN not in rung and ANY_LENGTH not in rung


def matches(rung: str, word: str) -> bool:
    """Whether the word fits the pattern. A final `*` stands for any further letters."""
    if rung.endswith(ANY_LENGTH):
        rung, word = rung[:-1], word[: len(rung) - 1]
    return len(rung) == len(word) and all(
        r in (UNKNOWN, w) for r, w in zip(rung, word, strict=True)
    )


def fits(rungs: Iterable[str], ladder: Ladder) -> bool:
    """Whether the ladder's inner words fit the rungs."""
    rungs = tuple(rungs)
    return len(rungs) == len(ladder) - 2 and all(map(matches, rungs, ladder[1:-1]))
