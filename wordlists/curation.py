"""Reads the corrections in curated/."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "curated"


def lines(name: str) -> Iterator[str]:
    """Yield the lines of a curated file, without comments and blanks."""
    for line in (FOLDER / f"{name}.txt").read_text("ascii").splitlines():
        if line and not line.startswith("#"):
            yield line


def words(name: str) -> set[str]:
    return {word for line in lines(name) for word in line.split()}


def labelled(name: str) -> dict[str, str]:
    """Read a file of `label: word word ...` lines, and return each word's label."""
    labels: dict[str, str] = {}
    for line in lines(name):
        label, listed = line.split(": ")
        for word in listed.split():
            if labels.setdefault(word, label) != label:
                raise ValueError(f"{name}.txt gives {word} two labels")
    return labels


def matching(name: str, listed: Iterable[str]) -> set[str]:
    """Return the listed words that a file names. `word+` adds inflections; `*` is any letters."""
    exact: set[str] = set()
    patterns = []
    for entry in words(name):
        if "*" in entry:
            patterns.append(entry.replace("*", ".*"))
        else:
            exact |= _regular_forms(entry[:-1]) if entry.endswith("+") else {entry}
    pattern = re.compile("|".join(patterns))
    return {word for word in listed if word in exact or pattern.fullmatch(word)}


def _regular_forms(stem: str) -> set[str]:
    forms = {stem, stem + "s"}
    if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
        forms.add(stem + "es")
    if stem.endswith("y"):
        return forms | {stem[:-1] + ending for ending in ("ies", "ied", "ier", "iest")}
    roots = {stem.removesuffix("e"), stem}
    if re.search("[^aeiou][aeiouy][^aeiouwx]$", stem):
        roots.add(stem + stem[-1])
    return forms | {root + ending for root in roots for ending in ("ed", "ing")}
