"""Converts words between text, tiles inside the engine, and capitals on the screen.

In tiles, each code point is what a reader calls one letter. A letter that takes several code points
in text has a stand-in, which means nothing outside this process. A letter with a final form always
has that form. Most words are the same in both, and either conversion may be applied twice.
"""

import re
import threading
import unicodedata
import zlib
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ..limits import MAX_LETTERS, BadInput

JOINERS = _NON_JOINER, _JOINER = "\u200c", "\u200d"
# These stack the next consonant on their own. Sinhala's needs a joiner, and Tamil's never does.
_VIRAMAS = "\u094d\u09cd\u0a4d\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2"
_AFTER_VIRAMA = f"(?<=[{_VIRAMAS}\u0bcd\u0dca])"
_CONSONANT = "[क-हক-হৰৱਕ-ਹક-હକ-ହక-హಕ-ಹക-ഹක-ෆက-အក-អ]"
# Thai and Lao AM are vowel signs, though Unicode classes them as letters.
_AM = "\u0e33\u0eb3"
_MEDIALS = dict(zip("ךםןףץς", "כמנפצσ", strict=True))
_POINTS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
_IN_WORD = rf"[\w?*{_POINTS}]"
_FINAL = f"[{''.join(_MEDIALS)}]"
_NOT_LAST = rf"(?<!{_IN_WORD}){_FINAL}|{_FINAL}(?=[{_POINTS}]*[\w?*])"
_SEAM = "\uffff"
# Planes 4 to 13, which Unicode leaves empty.
_FIRST_STAND_IN, _BLOCK, _SHARE = 0x40000, 128, 5120
_MOST_STAND_INS = 100_000


class _StandIns(dict[str, str]):
    """Maps a letter's text to its stand-in, which is chosen on first use."""

    def __init__(self) -> None:
        self.texts: dict[int, str] = {}
        self._lock = threading.Lock()

    def __missing__(self, letter: str) -> str:
        # The stand-in depends on the text, so that words sort alike whichever was met first.
        rest = zlib.crc32(letter.encode()) % (_SHARE - _BLOCK) + _BLOCK
        slot = ord(letter[0]) % _BLOCK * _SHARE + (rest if letter[2:] else ord(letter[1]) % _BLOCK)
        with self._lock:
            if letter not in self:
                if len(self) >= _MOST_STAND_INS:
                    raise BadInput(f"There can be at most {_MOST_STAND_INS:,} different letters.")
                while (code := _FIRST_STAND_IN + slot % (_BLOCK * _SHARE)) in self.texts:
                    slot += 1
                self.texts[code] = letter + _SEAM if letter[-1] in _VIRAMAS + _JOINER else letter
                self[letter] = chr(code)
        return self[letter]


_STAND_INS = _StandIns()
_BORROWED: dict[str, str] = {}


@cache
def _long_letter() -> re.Pattern[str]:
    marks = "".join(filter(_is_mark, map(chr, range(0x300, 0x20000))))
    stacked = f"(?<=[{_VIRAMAS}{_JOINER}]){_CONSONANT}|{_AFTER_VIRAMA}{_JOINER}"
    return re.compile(rf"[^\W\d_](?:{stacked}|(?![\w ])[{marks}]|[{_AM}])+")


def to_tiles(text: str) -> str:
    """Return folded text as tiles, with one code point for each letter."""
    if text.isascii():
        return text
    for final, medial in _MEDIALS.items():
        text = text.replace(medial, final)
    if text.replace(" ", "a").isalpha() and not any(sign in text for sign in _AM):
        return text
    tiles = _long_letter().sub(lambda letter: _STAND_INS[letter[0]], text)
    if _NON_JOINER in tiles:
        return re.sub(f"(?<=[{chr(_FIRST_STAND_IN)}-\U000dffff]){_NON_JOINER}", "", tiles)
    return tiles


def to_text(tiles: str) -> str:
    """Return tiles as ordinary text, for storing or for another program."""
    if tiles.isascii():
        return tiles
    text = tiles.translate(_STAND_INS.texts)
    if _SEAM in text:
        text = re.sub(f"{_SEAM}(?={_CONSONANT})", _NON_JOINER, text).replace(_SEAM, "")
    text = re.sub(_NOT_LAST, lambda final: _MEDIALS[final[0]], text)
    if _BORROWED and "ף" in text:
        return re.sub(f"{_IN_WORD}+", lambda word: _BORROWED.get(word[0], word[0]), text)
    return text


def as_tiles(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(to_tiles, words))


def as_texts(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(to_text, words))


def learn_spellings(text: str) -> None:
    """Note which Hebrew words end in plain פ. Borrowed ones do, and only a list can say which."""
    if "פ" in text or "ף" in text:
        for word in text.split():
            if word[-1] == "פ" and word[1:]:
                _BORROWED[word[:-1] + "ף"] = word
            else:
                _BORROWED.pop(word, None)


def extended(letter: str, key: str) -> str:
    """Return the tile that this one becomes when the key is typed, or "" if they make two."""
    tiles = to_tiles(fold(to_text(letter) + to_text(key)))
    return tiles if letter and len(tiles) == 1 and key != _NON_JOINER else ""


def has_dotless_i(text: str) -> bool:
    """Return whether the text has Turkish ı and İ often enough. A stray İzmir does not count."""
    telling = text.count("ı") + text.count("İ")
    return bool(telling) and 3 * telling > text.count("i") + text.count("I")


def fold(text: str) -> str:
    """Return the text in lower case and NFC. Unlike casefold, this keeps ß one letter."""
    if text.isascii():
        return text.lower()
    text = unicodedata.normalize("NFC", text)
    if "I" in text and has_dotless_i(text):
        text = text.replace("I", "ı")
    # The lower case of İ is i with a second dot.
    return unicodedata.normalize("NFC", text.lower().replace("i\u0307", "i"))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"


def is_letter(character: str) -> bool:
    """Return whether it is a letter or a mark, since Devanagari and others write vowels so."""
    return unicodedata.category(character)[0] in "LM" or ord(character) in _STAND_INS.texts


def is_sign(character: str) -> bool:
    """Return whether the character can only be added to a letter, and cannot stand alone."""
    return _is_mark(character) or character in JOINERS


def is_word(text: str) -> bool:
    if text.isalpha():
        return True
    if _JOINER in text or _NON_JOINER in text:
        text = re.sub(f"{_AFTER_VIRAMA}[{_JOINER}{_NON_JOINER}]", "", text)
    return bool(text) and not _is_mark(text[0]) and all(map(is_letter, text))


# Letters that Unicode does not take apart.
_LIGATURES = str.maketrans(
    {"œ": "oe", "æ": "ae", "ĳ": "ij", "þ": "th"}
    | {"Œ": "OE", "Æ": "AE", "Ĳ": "IJ", "Þ": "TH"}
    | {chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
)
_STROKED = str.maketrans("øłđðħŧıØŁĐÐĦŦ", "olddhtiOLDDHT")
# The marks of й, ў and ї make letters of their own.
_ACCENTS = f"(?!(?<=[иИуУ])\u0306|(?<=[іІ])\u0308)[{_POINTS}\u064b-\u0652\u0670]"


def plain(text: str) -> str:
    """Return the text without accents, vowel points or ligatures."""
    if text.isascii():
        return text
    bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare.translate(_STROKED).translate(_LIGATURES))


class Alphabet(NamedTuple):
    """Says how to read typing, going by a list's own words."""

    has_accents: bool = True
    has_dotless_i: bool = False

    def read(self, typed: str) -> str:
        """Return the typing with Turkish I as ı, and ligatures split if the list has no accents."""
        if self.has_dotless_i:
            typed = unicodedata.normalize("NFC", typed).replace("I", "ı")
        return typed if self.has_accents else typed.translate(_LIGATURES)


NO_LIST = _in_use = Alphabet()


def use_alphabet(alphabet: Alphabet) -> None:
    """Set the alphabet of the one chosen list. Like a locale, it applies to the whole program."""
    global _in_use
    _in_use = alphabet


def alphabet_in_use() -> Alphabet:
    return _in_use


def evened(first: str, second: str) -> tuple[str, str] | None:
    """Return both without ligatures if that evens their lengths and no list is in use, or None."""
    if _in_use is not NO_LIST or len(to_tiles(first)) == len(to_tiles(second)):
        return None
    first, second = first.translate(_LIGATURES), second.translate(_LIGATURES)
    return (first, second) if len(to_tiles(first)) == len(to_tiles(second)) else None


def words_in(text: str) -> list[str]:
    """Return the words of a sentence, in tiles."""
    return re.findall(rf"[\w{chr(_FIRST_STAND_IN)}-\U000dffff]+", typed_tiles(text))


def typed_tiles(text: str) -> str:
    """Return typed or pasted text as tiles, without checking it."""
    return to_tiles(fold(_in_use.read(text)))


def capitals(word: str, alphabet: Alphabet | None = None) -> str:
    """Return the word as text in upper case, letter for letter: ß does not become SS."""
    text = to_text(word)
    if (alphabet or _in_use).has_dotless_i:
        text = text.replace("i", "İ")
    upper = text.upper()
    if len(upper) == len(text):
        return upper
    return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in text)


def face(word: str, place: int) -> str:
    """Return one tile as it is shown, which can depend on whether it is the word's last."""
    letter = word[place : place + 1].strip("?")
    return capitals(f"?{letter}")[1:] if 0 < place == len(word) - 1 else capitals(letter)


def runs_leftwards(word: str) -> bool:
    """Return whether the word's first tile stands on the right, as in Hebrew and Arabic."""
    if word.isascii():
        return False
    return any(unicodedata.bidirectional(each) in ("R", "AL") for each in to_text(word))


def arrow_for(word: str) -> str:
    """Return the arrow that points to the next word, since right-to-left text does not flip it."""
    return "←" if runs_leftwards(word) else "→"


def faces(word: str) -> list[str]:
    """Return a word's tiles as they are shown, from left to right."""
    shown = [face(word, place) for place in range(len(word))]
    return shown[::-1] if runs_leftwards(word) else shown


def typed_word(text: str, field: str = "", unknown: str = "") -> str:
    """Return the word in tiles, or raise BadInput. `unknown` lists other characters to allow."""
    word = to_tiles(fold(text.strip()))
    if not word:
        raise BadInput("Type a word.", field)
    if len(word) > MAX_LETTERS:
        raise BadInput(f"That is too long: a word can have at most {MAX_LETTERS} letters.", field)
    for character in word:
        if character.isspace():
            raise BadInput(f"“{capitals(word)}” has a space in it: type one word.", field)
        if _is_mark(character):
            raise BadInput(f"“{capitals(word)}” has an accent or sign with no letter.", field)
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
    """Return where `longer` has the letter that `shorter` lacks."""
    place = next((i for i, letter in enumerate(shorter) if letter != longer[i]), len(shorter))
    if longer[place + 1 :] == shorter[place:]:
        return place
    return next(
        (i for i, own in enumerate(longer) if longer.count(own) > shorter.count(own)), place
    )
