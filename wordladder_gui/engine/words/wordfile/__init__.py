"""This package reads a user's own word list: bytes become text, then entries, then words."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from ...budget import Budget
from ..letters import fold
from . import hunspell, workbooks
from .json_lists import JSON_START, json_entries
from .layouts import line_entries
from .lines import Lines
from .reading import Choice, Reading, Skipped, WordFile
from .source import check_text, file_bytes, file_text
from .spelling_lists import ALWAYS_CAPITALISED, spelling_entries
from .words import collect_words

__all__ = ["Choice", "Skipped", "WordFile", "read_list", "read_spellings", "read_word_file"]


def read_word_file(
    path: Path | str,
    *,
    no_names: bool = False,
    plain_letters: bool = False,
    budget: Budget | None = None,
) -> WordFile:
    """Read the file in the likeliest way. The result also reports what was skipped or assumed."""
    return read_list(Path(path), {}, no_names, plain_letters, budget or Budget.unlimited())


def read_list(
    source: Path | str, answers: Mapping[str, str], no_names: bool, plain: bool, budget: Budget
) -> WordFile:
    """Read a file or pasted text. `answers` maps a `Choice.question` to the option wanted."""
    reading = Reading(source, answers, budget)
    return collect_words(_entries(source, reading, line_entries), reading, no_names, plain)


def read_spellings(source: Path | str, budget: Budget | None = None) -> WordFile:
    """Read a teacher's spelling list, from a file or from pasted text."""
    reading = Reading(source, {}, budget or Budget.unlimited())
    entries = _entries(source, reading, spelling_entries)
    plain = [each.lower() if ALWAYS_CAPITALISED.fullmatch(each) else each for each in entries]
    file = collect_words(plain, reading, False, False)
    capitalised = frozenset(fold(each) for each in entries if each[:1].isupper())
    # A spelling may have a capital, as February has, but so may a heading.
    doubts = [f"{file.kept_names} Put # in front of any heading."] if file.kept_names else []
    return replace(file, notices=(*file.notices, *doubts), kept_names="", capitalised=capitalised)


def _entries(
    source: Path | str, reading: Reading, from_lines: Callable[[Lines, Reading], list[str]]
) -> list[str]:
    if isinstance(source, Path):
        data = file_bytes(source, reading)
        if affixes := hunspell.affix_file(source):
            return hunspell.forms(data, affixes, reading)
        if workbooks.is_workbook(data):
            return from_lines(workbooks.sheet_lines(data, reading), reading)
        source = file_text(data, reading)
    check_text(source, reading)
    if JSON_START.match(source):
        return json_entries(source, reading)
    lines = Lines(source, reading)
    if hunspell.is_dictionary(lines, reading):
        return hunspell.stems(lines, reading)
    return from_lines(lines, reading)
