"""Holds an immutable word list with a grade for each word, safe to share between threads."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import accumulate, islice, product

from ..arrays import Facts, Mask, Strings, np
from ..budget import Budget
from ..limits import MAX_LETTERS, BadInput
from . import glossary
from .bundled import TITLES, BundledFile
from .familiarity import (
    FACTS,
    RAREST_EVERYDAY_GRADE,
    RAREST_GRADE,
    most_familiar_first,
    plain_facts,
)
from .letters import (
    Alphabet,
    alphabet_in_use,
    fold,
    has_dotless_i,
    is_word,
    learn_spellings,
    plain,
    to_text,
    to_tiles,
    typed_word,
)
from .table import WordTable, places_among

BUNDLED_LISTS = tuple(TITLES)
LONGEST_RARE_FOR_CLUES = 7
"""The clue matcher has no texts for rare words and names that are longer than this."""
_NAMES = "names"
_WORDS_AT_ONCE = 4096
_ENGLISH = Alphabet(has_accents=False)
_MOST_DOTS_TRIED = 8


class Lexicon:
    """Make one with `Lexicon.bundled` or `Lexicon.from_words`.

    Tables are built on first use, so any method may load: call them on a worker. Iteration gives
    text, and `in` takes text or tiles. The other methods work in tiles.
    """

    def __init__(
        self,
        title: str,
        lengths: Iterable[int],
        make_table: Callable[[int], WordTable],
        *,
        size: int | None = None,
        is_english: bool = True,
        is_bundled: bool = False,
        alphabet: Alphabet = _ENGLISH,
        make_wider: Callable[[], Lexicon | None] = lambda: None,
    ) -> None:
        self.title = title
        self.lengths = tuple(sorted(lengths))
        self.is_english = is_english
        """This is true if the words have the bundled lists' grades and meanings."""
        self.is_bundled = is_bundled
        self.is_for_family = is_english
        """Whether the window's answers avoid the not-for-puzzles words where they can."""
        self._unamended: Lexicon | None = None
        self._standard: Callable[[], Lexicon] | None = None
        self.alphabet = alphabet
        self._size = size
        self._make_table = make_table
        self._make_wider = make_wider
        self._make_names: Callable[[], Lexicon | None] = lambda: None
        self._for_clues: dict[int, Lexicon] = {}
        self._tables: dict[int, WordTable] = {}
        self._table_lock = threading.RLock()

    @staticmethod
    def bundled(name: str = "british", *, allow_offensive: bool = False) -> Lexicon:
        if name not in TITLES:
            raise BadInput(f"There is no bundled list called “{name}”.", "list")
        with _BUNDLED_LOCK:
            return _bundled(name, allow_offensive)

    @staticmethod
    def from_words(
        words: Iterable[str], title: str = "your list", *, budget: Budget | None = None
    ) -> Lexicon:
        """Return a user's list. It takes grades from `large` if over half its words are there."""
        by_length: dict[int, list[str]] = defaultdict(list)
        has_accents, dotless_lead = False, 0
        remaining = iter(words.split() if isinstance(words, str) else words)
        while batch := list(islice(remaining, _WORDS_AT_ONCE)):
            if budget:
                budget.check_cancelled()
            text = " ".join(batch)
            # A batch that is tidy already, as most are, needs no Python step for each word.
            if not (all(batch) and "".join(batch).encode(errors="replace").isalpha()) and not all(
                map(str.isalpha, batch)
            ):
                _require_words(batch)
            folded = fold(text)
            has_accents = has_accents or _has_accents(folded)
            if "ı" in folded:
                dotless_lead += 1 if has_dotless_i(folded) else -1
            learn_spellings(folded)
            if (tiles := to_tiles(folded)) != text:
                batch = tiles.split(" ")
            for word in batch:
                by_length[len(word)].append(word)
        if max(by_length, default=0) > MAX_LETTERS:
            raise BadInput(f"A word can have at most {MAX_LETTERS} letters.", "list")
        distinct = {length: _in_order(alike) for length, alike in by_length.items()}
        return _own_list(title, distinct, Alphabet(has_accents, dotless_lead > 0))

    def __len__(self) -> int:
        if self._size is None:
            self._size = sum(len(self.table(length)) for length in self.lengths)
        return self._size

    def __iter__(self) -> Iterator[str]:
        """Yield the words, shortest first and then alphabetically."""
        for length in self.lengths:
            words = self.table(length).words
            tiles = " ".join(words)
            yield from words if (text := to_text(tiles)) == tiles else sorted(text.split(" "))

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        tiles = word if word.isascii() else to_tiles(word)
        return self.table(len(tiles)).find(tiles) is not None

    def table(self, length: int) -> WordTable:
        if length not in self._tables:
            with self._table_lock:
                if length not in self._tables:
                    listed = length in self.lengths
                    self._tables[length] = self._make_table(length) if listed else WordTable(length)
        return self._tables[length]

    @cached_property
    def wider(self) -> Lexicon | None:
        """Return the larger list whose words are accepted too, such as `large`, or None."""
        return self._make_wider()

    @cached_property
    def _names(self) -> Lexicon | None:
        return self._make_names()

    def for_clues(self, longest: int = MAX_LETTERS) -> Lexicon:
        """Return the words that a clued row draws on. For a user's list, these are its own.

        A bundled list gains the words of `large` and common names, of up to `longest` letters.
        """
        if (names := self._names) is None:
            return self

        def widen(table: WordTable) -> WordTable:
            if table.length > longest:
                return table
            if longest < MAX_LETTERS:
                return self.for_clues().table(table.length)
            for other in self.wider, names:
                if other is not None:
                    table = table.with_words_for_clues(other.table(table.length))
            return table

        if longest not in self._for_clues:
            self._for_clues.setdefault(longest, self._derived(self.lengths, widen, lambda: self))
        return self._for_clues[longest]

    @cached_property
    def with_hidden(self) -> Lexicon:
        """Return this list with its never-suggested words, which can make rival answers."""
        return self._derived(
            self.lengths, lambda table: table.adding(table.hidden), lambda: self.wider
        )

    @cached_property
    def unfiltered(self) -> Lexicon:
        """The same words, for someone who allows offensive ones in answers."""
        lexicon = self._derived(self.lengths, lambda table: table, lambda: self.wider)
        lexicon.is_for_family, lexicon._size, lexicon._standard = False, len(self), lambda: self
        return lexicon

    @property
    def unamended(self) -> Lexicon:
        """Return this list without the user's "never suggest" and "always allow" words."""
        return self if self._unamended is None else self._unamended

    @property
    def standard(self) -> Lexicon:
        """Return this list as everyone has it: no marked words, and no offensive ones let in."""
        unamended = self.unamended
        return unamended._standard() if unamended._standard else unamended

    def has(self, word: str) -> bool:
        """Return whether the word is in this list, counting those that are never suggested."""
        return word in self or word in self.table(len(word)).hidden

    def accepts(self, word: str) -> bool:
        """Return whether a solver may write this word on a rung."""
        return self.has(word) or (self.wider is not None and self.wider.has(word))

    def accepts_for_clue(self, word: str) -> bool:
        """Return whether a solver may write this word on a row that has a clue."""
        return self.accepts(word) or (self._names is not None and self._names.has(word))

    def facts(self, word: str) -> np.void:
        """Return the word's FACTS record. A word that no list knows counts as the rarest."""
        table = self.table(len(word))
        if (place := table.find(word)) is not None:
            known: np.void = table.facts[place]
            return known
        if word in table.hidden:
            return table.hidden[word]
        if self.wider is not None:
            return self.wider.facts(word)
        if self._names is not None:
            return self._names.facts(word)
        unknown: np.void = plain_facts(1, RAREST_GRADE if self.is_english else 0)[0]
        return unknown

    def is_everyday(self, word: str) -> bool:
        return self.has(word) and bool(self.facts(word)["grade"] <= RAREST_EVERYDAY_GRADE)

    def by_familiarity(self, words: Iterable[str]) -> list[str]:
        listed = sorted(words)
        order = most_familiar_first(np.array([self.facts(word) for word in listed], FACTS))
        return [listed[place] for place in order.tolist()]

    def meaning(self, word: str) -> str | None:
        """Return one short line, or None. French PAIN has none, since it is not English."""
        return glossary.meaning(word) if self.is_english else None

    def read(self, text: str, field: str = "") -> str:
        """Return a typed word in tiles, as this list spells it, or raise BadInput."""
        return self._plain_unless_listed(typed_word(self.alphabet.read(text), field))

    def spell(self, word: str) -> str:
        """Return the list's spelling, in as many tiles: CAFÉ may be cafe, and KIR kır."""
        # A word that was folded without this alphabet may have had I for any of its i's.
        if self.alphabet.has_dotless_i and not alphabet_in_use().has_dotless_i:
            first, *parts = word.split("i", _MOST_DOTS_TRIED)
            ways = product([first], *(("i" + part, "ı" + part) for part in parts))
            word = next(filter(self.has, map("".join, ways)), word)
        spelt = self._plain_unless_listed(word)
        return spelt if len(spelt) == len(word) else word

    def _plain_unless_listed(self, word: str) -> str:
        if word.isascii() or self.has(word):
            return word
        # In Turkish, ı is no more an accented i than e is.
        kept = word.split("ı") if self.alphabet.has_dotless_i else [word]
        bare = "ı".join(to_tiles(plain(to_text(part))) for part in kept)
        return bare if self.has(bare) or not self.alphabet.has_accents else word

    def everyday_only(self) -> Lexicon:
        def narrow(table: WordTable) -> WordTable:
            rare = table.facts["grade"] > RAREST_EVERYDAY_GRADE
            kept = table.hiding(rare)
            hidden = {w: f for w, f in table.hidden.items() if f["grade"] <= RAREST_EVERYDAY_GRADE}
            return WordTable(table.length, kept.words, kept.facts, hidden)

        everyday = self._derived(self.lengths, narrow, lambda: self.wider or self)
        everyday._make_names = lambda: None  # Clued rows keep to everyday words too.
        return everyday

    def up_to(self, longest: int) -> Lexicon:
        """Return a list without the longer words, which is far quicker to link across lengths."""
        lengths = (length for length in self.lengths if length <= longest)
        return self._derived(lengths, lambda table: table, lambda: self)

    def amended(self, allow: Iterable[str] = (), never: Iterable[str] = ()) -> Lexicon:
        """Return this list with the words in `allow`, and with those in `never` hidden."""
        allowed, unwanted = frozenset(allow), frozenset(never)
        if not allowed and not unwanted:
            return self

        def amend(table: WordTable) -> WordTable:
            table = table.adding({w: self.facts(w) for w in allowed if len(w) == table.length})
            mask = np.zeros(len(table), bool)
            here = [word for word in unwanted if len(word) == table.length]
            mask[[table.index[word] for word in here if word in table.index]] = True
            return table.hiding(mask)

        def wider() -> Lexicon | None:
            return None if self.wider is None else self.wider.amended(allowed, unwanted)

        amended = self._derived({*self.lengths, *map(len, allowed)}, amend, wider)
        amended._make_names = lambda: self._names and self._names.amended(never=unwanted)
        amended._unamended = self
        added = sum(word not in self for word in allowed - unwanted)
        amended._size = len(self) + added - sum(word in self for word in unwanted)
        return amended

    def _derived(
        self,
        lengths: Iterable[int],
        change: Callable[[WordTable], WordTable],
        make_wider: Callable[[], Lexicon | None],
    ) -> Lexicon:
        derived = Lexicon(
            self.title,
            lengths,
            lambda length: change(self.table(length)),
            is_english=self.is_english,
            is_bundled=self.is_bundled,
            alphabet=self.alphabet,
            make_wider=make_wider,
        )
        derived.is_for_family = self.is_for_family
        derived._make_names = lambda: self._names
        return derived


_BUNDLED_LOCK = threading.Lock()


@cache
def _bundled_file(name: str) -> BundledFile:
    return BundledFile(name)


@cache
def _bundled(name: str, allow_offensive: bool) -> Lexicon:
    file = _bundled_file(name)

    def wider() -> Lexicon | None:
        return (
            None if name == "large" else Lexicon.bundled("large", allow_offensive=allow_offensive)
        )

    lexicon = Lexicon(
        TITLES[name],
        file.lengths,
        lambda length: file.table(length, allow_offensive),
        size=file.size(allow_offensive),
        is_bundled=True,
        make_wider=wider,
    )
    lexicon._make_names = lambda: _bundled_names(allow_offensive)
    lexicon._standard = lambda: Lexicon.bundled(name)
    lexicon.is_for_family = not allow_offensive
    return lexicon


@cache
def _bundled_names(allow_offensive: bool) -> Lexicon:
    file = _bundled_file(_NAMES)
    make_table = partial(file.table, allow_offensive=allow_offensive)
    return Lexicon("Names", file.lengths, make_table, size=file.size(allow_offensive))


def _has_accents(text: str) -> bool:
    """Return whether the text has accents. `plain` is slow, so each letter is tested once."""
    if text.isascii():
        return False
    codes = np.flatnonzero(np.bincount(np.frombuffer(text.encode("utf-32-le"), "<u4")) > 0)
    letters = " ".join(map(chr, codes.tolist()))
    return plain(letters) != letters


def _require_words(words: list[str]) -> None:
    for word in words:
        if not is_word(word):
            raise BadInput(f"“{fold(word)}” is not a word: it must be letters only.", "list")


def _in_order(alike: list[str]) -> Strings:
    """Return words of one length, sorted and once each.

    NumPy sorts without holding up other threads, and the garbage collector skips its arrays.
    """
    words = np.frombuffer("".join(alike).encode("utf-32-le"), f"<U{len(alike[0])}")
    words = np.sort(words, kind="stable")  # which is quick if they are sorted already
    return words.compress(np.append(True, words[1:] != words[:-1]))


def _own_list(title: str, by_length: dict[int, Strings], alphabet: Alphabet) -> Lexicon:
    large = _bundled_file("large")
    size = sum(map(len, by_length.values()))
    found = accumulate(int((large.places(by_length[n], n) >= 0).sum()) for n in by_length)
    is_english = size < 2 * large.size(allow_offensive=True) and any(
        2 * count > size for count in found
    )

    def adds_to_a_word(ending: str, length: int) -> Mask:
        words, stems = by_length[length], by_length.get(length - len(ending))
        if stems is None:
            return np.zeros(len(words), bool)
        adds: Mask = np.strings.endswith(words, ending) & ~np.strings.endswith(words, "ss")
        adds[adds] = places_among(stems, words[adds].astype(stems.dtype)) >= 0
        return adds

    def facts_for(length: int) -> Facts:
        words = by_length[length]
        facts = plain_facts(len(words), RAREST_GRADE if is_english else 0)
        if is_english and length in large.lengths:
            # A place of -1 takes the plain record from the end.
            facts = np.append(large.facts(length), facts[:1]).take(large.places(words, length))
        facts["s_form"] = adds_to_a_word("s", length) | adds_to_a_word("es", length)
        return facts

    def make_table(length: int) -> WordTable:
        return WordTable(length, by_length[length].tolist(), partial(facts_for, length))

    return Lexicon(
        title, by_length, make_table, size=size, is_english=is_english, alphabet=alphabet
    )
