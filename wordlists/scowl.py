"""Chooses the words of each list from SCOWL, with the level of each."""

import json
import tarfile
import unicodedata
from pathlib import Path

from . import curation

LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
_TOP_STANDARD_LEVEL = 55
_VARIANT_LEVEL = 50
_TOP_EVERYDAY_LEVEL, _NEXT_LEVEL = 35, 40
CHILDRENS_AGES = "7", "9", "11"


def read_filter(tarball: Path) -> set[str]:
    """Return the words of an-array-of-english-words, less single letters that are not words."""
    with tarfile.open(tarball) as archive:
        index = archive.extractfile("package/index.json")
        assert index is not None
        return {word for word in json.load(index) if len(word) > 1} | {"a", "i", "o"}


def _read(folder: Path, pattern: str, top: int, allowed: set[str]) -> dict[str, int]:
    found: dict[str, int] = {}
    for level in LEVELS[: LEVELS.index(top) + 1]:
        for path in folder.glob(f"{pattern}.{level}"):
            text = unicodedata.normalize("NFKD", path.read_text("utf-8"))
            for word in text.encode("ascii", "ignore").decode().split():
                if word in allowed:
                    found.setdefault(word, level)
    if not found:
        raise FileNotFoundError(f"no SCOWL files {pattern}.* in {folder}")
    return found


def _lowest(*parts: dict[str, int]) -> dict[str, int]:
    merged: dict[str, int] = {}
    for part in parts:
        for word, level in part.items():
            merged[word] = min(level, merged.get(word, level))
    return merged


def _regraded(level: int, known: str) -> int:
    """Let known.txt say if a word is everyday. An adult's word must also be common in SCOWL."""
    if known in CHILDRENS_AGES or (known == "adult" and level <= _NEXT_LEVEL):
        return min(level, _TOP_EVERYDAY_LEVEL)
    return max(level, _NEXT_LEVEL) if known else level


def read_lists(folder: Path, allowed: set[str]) -> dict[str, dict[str, int]]:
    """Return each list's words and their levels, with the curated corrections made."""

    def standard(spelling: str) -> dict[str, int]:
        return _read(folder, f"{spelling}-words", _TOP_STANDARD_LEVEL, allowed)

    def variants(spelling: str) -> dict[str, int]:
        return {word: max(level, _VARIANT_LEVEL) for word, level in standard(spelling).items()}

    english = standard("english")
    british = _lowest(
        english, standard("british"), standard("british_z"), variants("british_variant_1")
    )
    american = _lowest(english, standard("american"), variants("variant_1"))
    rest = _lowest(
        _read(folder, "*-words", LEVELS[-1], allowed),
        _read(folder, "*-abbreviations", LEVELS[-1], allowed),
    )

    standard_lists = {"british": british, "american": american}
    for word, label in curation.labelled("added").items():
        level, *only = label.split()
        for name in only or standard_lists:
            standard_lists[name][word] = int(level)
    for word, level in curation.labelled("levels").items():
        rest[word] = int(level)
        for listed in standard_lists.values():
            if listed.pop(word, None) and int(level) <= _TOP_STANDARD_LEVEL:
                listed[word] = int(level)
    # A second spelling, such as GAOL, is not made everyday by how well its word is known.
    known = curation.labelled("known")
    usual = {
        "british": english | standard("british") | standard("british_z"),
        "american": english | standard("american"),
    }
    for name, listed in standard_lists.items():
        for word in listed.keys() & (usual[name].keys() | curation.labelled("added").keys()):
            listed[word] = _regraded(listed[word], known.get(word, ""))

    # SCOWL levels a variant or abbreviation by its usual form, which makes it look too familiar.
    large = {word: max(level, 60) for word, level in rest.items()} | _lowest(british, american)
    removed = curation.words("removed")
    return {
        name: {word: level for word, level in listed.items() if word not in removed}
        for name, listed in (standard_lists | {"large": large}).items()
    }
