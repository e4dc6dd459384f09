"""Gives WordNet's definitions British spelling."""

import re
from collections.abc import Container

from . import curation

# These are tried in order on a word that the British list lacks, until it has the result.
_CHANGES = (
    ("or", "our"),
    ("ered$", "red"),
    ("ering$", "ring"),
    ("er", "re"),
    ("euver", "oeuvre"),
    ("euver(?=ed|ing|able)", "oeuvr"),
    ("ense", "ence"),
    ("yz", "ys"),
    ("l", "ll"),
    ("ll", "l"),
    ("ol", "oul"),
    ("e", "ae"),
    ("e", "oe"),
    ("sulf", "sulph"),
    ("plow", "plough"),
    ("gray", "grey"),
    ("^air", "aero"),
    ("skep", "scep"),
    ("artif", "artef"),
    ("practic", "practis"),
)


class Respelling:
    def __init__(self, british: Container[str], american: set[str]) -> None:
        self._british_for = {
            word: changed
            for word in american
            if word not in british and (changed := _first_listed(word, british))
        }
        for word, british_word in curation.labelled("spellings").items():
            self._british_for[word] = british_word

    def british(self, text: str) -> str:
        return re.sub(r"\b[a-z]+", lambda word: self._british_for.get(word[0], word[0]), text)


def _first_listed(word: str, british: Container[str]) -> str | None:
    changed = (
        word[: found.start()] + new + word[found.end() :]
        for old, new in _CHANGES
        for found in re.finditer(old, word)
    )
    return next((each for each in changed if each in british), None)
