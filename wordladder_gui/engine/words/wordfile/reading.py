"""What a reading gives, and the account kept on the way of all that is not a word."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import TypeVar

from ...budget import Budget
from ...limits import MAX_FILE_WORDS, MAX_LETTERS, BadInput
from ..phrases import counted

_EXAMPLES = 3
_EXAMPLE_LENGTH = 50
# Small enough that no single call keeps the window's thread waiting.
_BATCH = 4096

Item = TypeVar("Item")


@dataclass(frozen=True)
class Skipped:
    reason: str
    count: int
    examples: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.count:,} {self.reason}: {_quoted(self.examples, self.count)}"


def _quoted(examples: Sequence[str], count: int) -> str:
    return ", ".join(f"“{each}”" for each in examples) + ("…" if count > len(examples) else "")


@dataclass(frozen=True)
class WordFile:
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...] = ()
    notices: tuple[str, ...] = ()
    has_names: bool = False
    has_accents: bool = False

    def report(self) -> list[str]:
        """Lines for standard error: none for a clean file."""
        if not self.skipped and not self.notices:
            return []
        read = f"Read {len(self.words):,} word{'' if len(self.words) == 1 else 's'}."
        return [read, *(f"Skipped {skipped}" for skipped in self.skipped), *self.notices]


class Reason(Enum):
    """Why something was skipped, for one and for several."""

    TITLE = "title or heading", "titles or headings"
    HEADER = "header row", "header rows"
    TOTAL = "row of totals", "rows of totals"
    COMMENT = "comment", "comments"
    RULE = "dividing line", "dividing lines"
    NO_WORD = "row with no word", "rows with no word"
    PHRASE = "phrase", "phrases"
    APOSTROPHE = "word with an apostrophe", "words with an apostrophe"
    HYPHEN = "word with a hyphen", "words with a hyphen"
    DIGIT = "entry with a digit", "entries with a digit"
    SYMBOL = "entry with a symbol", "entries with a symbol"
    TOO_LONG = f"entry of over {MAX_LETTERS} letters", f"entries of over {MAX_LETTERS} letters"
    NAME = "name", "names"
    REPEAT = "repeat", "repeats"


class Stage(Enum):
    """The stretch of the progress bar that each pass over the file fills."""

    LINES = 0.0, 0.2
    NUMBERING = 0.2, 0.3
    ENTRIES = 0.3, 0.5
    WORDS = 0.5, 0.9
    REPEATS = 0.9, 0.95
    NAMES = 0.95, 1.0


def excerpt(text: str) -> str:
    """Text from the file, made short and safe to print."""
    start = " ".join(text[: _EXAMPLE_LENGTH + 1].split())
    shown = "".join(each if each.isprintable() else "�" for each in start)
    return shown if len(text) <= _EXAMPLE_LENGTH else shown[:_EXAMPLE_LENGTH] + "…"


class Reading:
    """One pass through one file."""

    def __init__(self, path: Path, no_names: bool, budget: Budget) -> None:
        self.path = path
        self.no_names = no_names
        self.budget = budget
        self.notices: list[str] = []
        self._counts: Counter[Reason] = Counter()
        self._examples: dict[Reason, list[str]] = {reason: [] for reason in Reason}

    def skip(self, reason: Reason, text: str) -> None:
        self._counts[reason] += 1
        if len(examples := self._examples[reason]) < _EXAMPLES:
            examples.append(excerpt(text))

    def skipped(self) -> tuple[Skipped, ...]:
        return tuple(
            Skipped(reason.value[count > 1], count, tuple(self._examples[reason]))
            for reason in Reason
            if (count := self._counts[reason])
        )

    def ignored(self, what: str, example: str) -> None:
        self.notices.append(f"Ignored {what}, as in “{excerpt(example)}”.")

    def kept(self, entries: Iterable[str], count: int, what: str, advice: str) -> None:
        examples = _quoted(list(map(excerpt, islice(entries, _EXAMPLES))), count)
        self.notices.append(f"Kept {counted(count, 'word')} {what} ({examples}). {advice}")

    def progress(self, stage: Stage, fraction: float) -> None:
        start, end = stage.value
        self.budget.progress(start + (end - start) * fraction)

    def batches(self, items: list[Item], stage: Stage) -> Iterator[list[Item]]:
        for start in range(0, len(items), _BATCH):
            self.progress(stage, start / len(items))
            yield items[start : start + _BATCH]

    def each(self, items: list[Item], stage: Stage) -> Iterator[Item]:
        for batch in self.batches(items, stage):
            yield from batch

    def refusal(self, cause: str) -> BadInput:
        return BadInput(f"“{self.path.name or self.path}” {cause}", "list")

    def too_many_words(self) -> BadInput:
        return self.refusal(f"is too long: a list can have at most {MAX_FILE_WORDS:,} words.")

    def doubt(self, place: str, text: str, readings: str, fix: str) -> BadInput:
        return self.refusal(
            f"can be read two ways: {place}, “{excerpt(text)}”, could be {readings}. {fix}"
        )
