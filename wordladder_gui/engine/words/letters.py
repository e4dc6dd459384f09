"""Words as text: one spelling inside the engine, capitals on the screen."""

import unicodedata
from collections.abc import Iterable, Iterator

from ..limits import MAX_LETTERS, BadInput


def fold(text: str) -> str:
    """The engine's spelling: lower case, NFC. Unlike casefold, this keeps ß one letter."""
    # İ is the one capital whose lower case is two characters.
    composed = unicodedata.normalize("NFC", text).replace("İ", "i")
    return unicodedata.normalize("NFC", composed.lower())


def is_letter(character: str) -> bool:
    """Marks count, since scripts such as Devanagari write vowels with them."""
    return unicodedata.category(character)[0] in "LM"


def is_word(text: str) -> bool:
    return text.isalpha() or (text[:1].isalpha() and all(map(is_letter, text)))


# Letters with a stroke, which Unicode does not decompose.
_STROKED = str.maketrans("øłđħØŁĐĦ", "oldhOLDH")
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def plain(word: str) -> str:
    """The word without its accents."""
    if word.isascii():
        return word
    bare = unicodedata.normalize("NFD", word).translate(_ACCENTS).translate(_STROKED)
    return unicodedata.normalize("NFC", bare)


def capitals(word: str) -> str:
    """Upper case, letter for letter: ß does not become SS."""
    upper = word.upper()
    if len(upper) == len(word):
        return upper
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in word)


def typed_word(text: str, field: str = "", unknown: str = "") -> str:
    """What was typed as a word, or BadInput. `unknown` lists any other characters allowed."""
    word = fold(text.strip())
    if not word:
        raise BadInput("Type a word.", field)
    if len(word) > MAX_LETTERS:
        raise BadInput(f"That is too long: a word can have at most {MAX_LETTERS} letters.", field)
    for character in word:
        if character.isspace():
            raise BadInput(f"“{capitals(word)}” has a space in it: type one word.", field)
        if not is_letter(character) and character not in unknown:
            kind = "a digit" if character.isdigit() else f"“{character}”"
            if not character.isprintable():
                kind = "an invisible character"
            shown = "".join(filter(str.isprintable, capitals(word)))
            raise BadInput(f"“{shown}” has {kind} in it: use letters only.", field)
    return word


def changes(word: str, alphabet: Iterable[str]) -> Iterator[str]:
    for letter in alphabet:
        for place, old in enumerate(word):
            if letter != old:
                yield word[:place] + letter + word[place + 1 :]


def removals(word: str) -> set[str]:
    return {word[:place] + word[place + 1 :] for place in range(len(word))}


def additions(word: str, alphabet: Iterable[str]) -> set[str]:
    places = range(len(word) + 1)
    return {word[:place] + letter + word[place:] for letter in alphabet for place in places}


def differing_places(first: str, second: str) -> list[int]:
    return [place for place, (a, b) in enumerate(zip(first, second, strict=True)) if a != b]


def extra_place(longer: str, shorter: str) -> int:
    """Where `longer` has the letter that `shorter` lacks."""
    place = next((i for i, letter in enumerate(shorter) if letter != longer[i]), len(shorter))
    if longer[place + 1 :] == shorter[place:]:
        return place
    return next(
        (i for i, own in enumerate(longer) if longer.count(own) > shorter.count(own)), place
    )
