"""This module defines the result of reading a list, and records what is skipped or assumed."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import TypeVar

from ...budget import Budget
from ...limits import MAX_FILE_BYTES, MAX_FILE_WORDS, MAX_LETTERS, BadInput
from ..phrases import counted

_EXAMPLES = 3
_EXAMPLE_LENGTH = 50
# A batch is small enough that no single call keeps the window's thread waiting.
_BATCH = 4096

Item = TypeVar("Item")


@dataclass(frozen=True)
class Skipped:
    reason: str
    count: int
    examples: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.count:,} {self.reason}: {quoted(self.examples, self.count)}"


def quoted(examples: Sequence[str], count: int) -> str:
    return ", ".join(f"“{each}”" for each in examples) + ("…" if count > len(examples) else "")


@dataclass(frozen=True)
class Choice:
    """This is a question that the file left open, with the possible answers and the one taken."""

    question: str
    options: tuple[str, ...]
    chosen: str


@dataclass(frozen=True)
class WordFile:
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...] = ()
    notices: tuple[str, ...] = ()
    has_names: bool = False
    has_accents: bool = False
    choices: tuple[Choice, ...] = ()
    kept_names: str = ""
    capitalised: frozenset[str] = frozenset()
    """In a spelling list, these words were written with a capital."""

    def as_text(self) -> str:
        """Return the words, one a line, with their capitals."""
        return "\n".join(each.title() if each in self.capitalised else each for each in self.words)

    def remarks(self, to_drop_names: str) -> list[str]:
        """Return the notices. `to_drop_names` tells the user how to leave out capitalised words."""
        advice = f"{self.kept_names} To drop headings or names, {to_drop_names}."
        return [*self.notices, advice] if self.kept_names else list(self.notices)

    def report(self) -> list[str]:
        """Return lines that say what was skipped or assumed. A clean file has none."""
        lines = [*(f"Skipped {each}" for each in self.skipped), *self.remarks("use --no-names")]
        return [f"Read {counted(len(self.words), 'word')}.", *lines] if lines else []


class Reason(Enum):
    """Each value names a kind of skipped text, in the singular and in the plural."""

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
    """Each value is the stretch of the progress bar that one pass over the file fills."""

    LINES = 0.0, 0.2
    NUMBERING = 0.2, 0.25
    LABELS = 0.25, 0.3
    ENTRIES = 0.3, 0.5
    WORDS = 0.5, 0.9
    REPEATS = 0.9, 0.95
    NAMES = 0.95, 1.0


def excerpt(text: str) -> str:
    """Make text from the file short and safe to print."""
    start = " ".join(text[: _EXAMPLE_LENGTH + 1].split())
    shown = "".join(each if each.isprintable() else "�" for each in start)
    return shown if len(text) <= _EXAMPLE_LENGTH else shown[:_EXAMPLE_LENGTH] + "…"


class Reading:
    """This collects the choices, notices and skipped text while one list is being read."""

    def __init__(self, source: Path | str, answers: Mapping[str, str], budget: Budget) -> None:
        is_file = isinstance(source, Path)
        self._name = f"“{Path(source).name or source}”" if is_file else "What you pasted"
        self._answers = answers
        self.suffix = Path(source).suffix.lower() if is_file else ""
        self.budget = budget
        self.choices: list[Choice] = []
        self.notices: dict[str, str] = {}
        self._counts: Counter[Reason] = Counter()
        self._examples: dict[Reason, list[str]] = {reason: [] for reason in Reason}

    def decide(self, question: str, options: list[str], likeliest: str = "") -> str:
        """Record a choice. Return the user's answer, or `likeliest`, or the first option."""
        answer = self._answers.get(question, "")
        chosen = answer if answer in options else likeliest or options[0]
        if len(options) > 1:
            self.choices.append(Choice(question, tuple(options), chosen))
        return chosen

    def note(self, text: str, example: str = "") -> None:
        """Add a notice, once only. With an example, `text` should have no full stop."""
        if text not in self.notices:
            self.notices[text] = f"{text}, as in “{excerpt(example)}”." if example else text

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

    def progress(self, stage: Stage, fraction: float) -> None:
        start, end = stage.value
        self.budget.progress(start + (end - start) * fraction)

    def batches(self, items: list[Item], stage: Stage, size: int = _BATCH) -> Iterator[list[Item]]:
        for start in range(0, len(items), size):
            self.progress(stage, start / len(items))
            yield items[start : start + size]

    def each(self, items: list[Item], stage: Stage) -> Iterator[Item]:
        for batch in self.batches(items, stage):
            yield from batch

    def refusal(self, cause: str) -> BadInput:
        return BadInput(f"{self._name} {cause}", "list")

    def check_size(self, size: int) -> None:
        if size > MAX_FILE_BYTES:
            raise self.refusal(f"is too big: a list can be at most {MAX_FILE_BYTES // 10**6} MB.")

    def check_count(self, words: float) -> None:
        if words > MAX_FILE_WORDS:
            raise self.refusal(f"is too long: a list can have at most {MAX_FILE_WORDS:,} words.")
