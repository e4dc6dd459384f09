"""Describes a word that is pointed at."""

from collections.abc import Container, Mapping

from ...engine.words.letters import capitals


def describe(
    word: str, less_familiar: Container[str], dead_ends: Container[str], meanings: Mapping[str, str]
) -> str:
    """Return a line such as "WOLD (less familiar): n. a tract of open country"."""
    kinds = ("less familiar", less_familiar), ("a dead end", dead_ends)
    remarks = ", ".join(kind for kind, words in kinds if word in words)
    name = f"{capitals(word)} ({remarks})" if remarks else capitals(word)
    return f"{name}: {meanings[word]}" if meanings.get(word) else name
