"""Read a user's own word list: bytes to text, text to entries, entries to words."""

from pathlib import Path

from ...budget import Budget
from .json_lists import json_entries, looks_like_json
from .lines import Lines
from .reading import Reading, Skipped, WordFile
from .shapes import line_entries
from .source import read_text
from .words import collect_words

__all__ = ["Skipped", "WordFile", "read_word_file"]


def read_word_file(
    path: Path | str,
    *,
    no_names: bool = False,
    plain_letters: bool = False,
    budget: Budget | None = None,
) -> WordFile:
    """The file's words, and an account of all else in it. BadInput if unusable or in doubt."""
    reading = Reading(Path(path), no_names, budget or Budget.unlimited())
    return collect_words(_entries(reading), reading, plain_letters)


def _entries(reading: Reading) -> list[str]:
    text = read_text(reading)
    if looks_like_json(text):
        return json_entries(text, reading)
    return line_entries(Lines(text, reading), reading)
