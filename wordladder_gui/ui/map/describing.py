"""Describes a word that is pointed at, and the marks on a map."""

from collections.abc import Container, Mapping

from ...engine.maps.word_map import WordMap, word_of
from ...engine.words.letters import capitals


def describe(
    word: str, less_familiar: Container[str], dead_ends: Container[str], meanings: Mapping[str, str]
) -> str:
    """Return a line such as "WOLD (less familiar): n. a tract of open country"."""
    kinds = ("less familiar", less_familiar), ("a dead end", dead_ends)
    remarks = ", ".join(kind for kind, words in kinds if word in words)
    name = f"{capitals(word)} ({remarks})" if remarks else capitals(word)
    return f"{name}: {meanings[word]}" if meanings.get(word) else name


def describe_on(word_map: WordMap, name: str, meanings: Mapping[str, str]) -> str:
    kinds = word_map.less_familiar, word_map.dead_ends
    rare, dead = ([word_of(name)] if name in kind else [] for kind in kinds)
    return describe(word_of(name), rare, dead, meanings)


def key_to(word_map: WordMap, *, is_clickable: bool = False) -> str:
    """Return sentences that explain the marks on this map and say what it leaves out."""
    keys = (
        ("Click + to open a branch.", is_clickable and False in word_map.forks.values()),
        ("Dashed: less familiar.", word_map.less_familiar),
        ("×: a dead end.", word_map.stuck),
        (word_map.left_out, word_map.left_out),
    )
    return " ".join(key for key, is_used in keys if is_used)
