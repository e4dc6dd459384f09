"""Reads the corrections in curated/."""

from collections.abc import Iterator
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "curated"


def lines(name: str) -> Iterator[str]:
    """The lines of a curated file, without comments and blanks."""
    for line in (FOLDER / f"{name}.txt").read_text("ascii").splitlines():
        if line and not line.startswith("#"):
            yield line


def words(name: str) -> set[str]:
    """A file of words separated by spaces."""
    return {word for line in lines(name) for word in line.split()}


def labelled(name: str) -> dict[str, str]:
    """A file of `label: word word ...` lines, as the label of each word."""
    labels: dict[str, str] = {}
    for line in lines(name):
        label, listed = line.split(": ")
        for word in listed.split():
            if labels.setdefault(word, label) != label:
                raise ValueError(f"{name}.txt gives {word} two labels")
    return labels
