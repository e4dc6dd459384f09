"""This module reads a Hunspell dictionary: every form with an .aff file, or else the stems."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ...limits import BadInput
from ..letters import is_word
from .cells import SAMPLE, most, share
from .lines import Lines
from .reading import Reading, Reason, Stage, excerpt

_FLAGGED = re.compile(r"[^\s/]+/[^\s/]+(\s|$)")
_CAPITAL_FLAGS = re.compile(r"[^\s/]+/[A-Z]+$")
_STEM_END = re.compile(r"(?<!\\)/|\t| \w\w:")
_PYTHON_ENCODINGS = {"microsoft-cp1251": "cp1251", "tis620-2533": "tis-620"}


def is_dictionary(lines: Lines, reading: Reading) -> bool:
    opening = lines.opening()
    flagged = share(map(_FLAGGED.match, opening))
    counts = [line.partition("\t")[0].isdigit() for line in opening]
    has_count = any(counts[:1]) and not most(line[0].isdigit() for line in opening[1:])
    if reading.suffix == ".dic":
        return has_count or flagged > 0.1
    return flagged > 0 if has_count else most(map(_CAPITAL_FLAGS.match, opening))


def stems(lines: Lines, reading: Reading) -> list[str]:
    if lines.opening()[0][0].isdigit():
        lines.set_aside(lines.filled()[0], Reason.HEADER)
    reading.note(
        "This is a Hunspell dictionary with no .aff file beside it, so only its stems were read: "
        "inflections such as plurals and past tenses are missing."
    )
    return [_STEM_END.split(line, 1)[0].strip() for line in reading.each(lines.text, Stage.ENTRIES)]


def affix_file(path: Path) -> Path | None:
    suffixes = (".aff", ".AFF") if path.suffix.lower() == ".dic" else ()
    return next(filter(Path.is_file, map(path.with_suffix, suffixes)), None)


def forms(data: bytes, affixes: Path, reading: Reading) -> list[str]:
    from spylls.hunspell.readers import FileReader, read_aff, read_dic  # slow to import

    reading.check_size(affixes.stat().st_size)
    found: dict[str, None] = {}
    forbidden: set[str] = set()

    def expanded(lines: list[str]) -> Iterator[str]:
        # A line that opens with a space is a comment.
        numbered = ((0, line.rstrip()) for line in lines if line[:1].strip())
        for word in read_dic(numbered, aff=aff, context=context).words:
            if aff.FORBIDDENWORD in word.flags:
                forbidden.update(rules.forms(word.stem, word.flags))
            elif aff.ONLYINCOMPOUND not in word.flags:
                yield from rules.forms(word.stem, word.flags)

    def codec(name: str) -> str:
        known_as = _PYTHON_ENCODINGS.get(name.lower(), name)
        try:
            "a".encode(known_as)
        except LookupError as error:
            raise reading.refusal(
                f"is in the encoding “{excerpt(name)}”, which cannot be read. Convert it and "
                f"“{affixes.name}” to UTF-8, and change the SET line to match."
            ) from error
        return known_as

    try:
        source = FileReader(affixes)
        source.reset_encoding = lambda name: FileReader.reset_encoding(source, codec(name))
        aff, context = read_aff(source)
        rules = _Rules(aff)
        text = data.removeprefix(BOM_UTF8).decode(codec(context.encoding), "replace")
        lines = re.sub(r"\A\s*\d+\s.*?(?<=\n)", "", text, flags=re.DOTALL).splitlines()
        # A sample shows at once whether a richly inflected language is far past the limit.
        step = len(lines) // SAMPLE + 1
        reading.check_count(0.9 * step * len(set(expanded(lines[::step]))))
        for batch in reading.batches(lines, Stage.ENTRIES, 256):
            found.update(dict.fromkeys(expanded(batch)))
            reading.check_count(len(found))
    except BadInput:
        raise
    except (OSError, LookupError, TypeError, ValueError, re.error) as error:
        raise reading.refusal(
            f"cannot be read with “{affixes.name}” ({excerpt(str(error))}). "
            "Move that file away to read the stems alone."
        ) from error
    reading.note(f"Made the forms of each word by the rules in “{affixes.name}”.")
    allowed = [form for form in found if form not in forbidden]
    return (
        _converted(allowed, aff.OCONV.pairs, reading) if aff.OCONV and aff.OCONV.pairs else allowed
    )


def _converted(words: list[str], pairs: list[tuple[str, str]], reading: Reading) -> list[str]:
    """Apply an OCONV table, longest match first. A pattern's _ is the start or end of a word."""
    # The converter in Spylls is slow, and takes each pattern for a regular expression.
    table = {old: new.replace("_", " ") for old, new in pairs}
    pattern = re.compile("|".join(map(re.escape, sorted(table, key=len, reverse=True))))
    return [
        pattern.sub(lambda old: table[old[0]], f"_{word}_").removeprefix("_").removesuffix("_")
        for word in reading.each(words, Stage.ENTRIES)
    ]


class _Rules:
    """These rules add a prefix and up to two suffixes to a stem. Affixes like 's are left out."""

    def __init__(self, aff: Any) -> None:
        self._aff = aff
        self._for_ending = cache(self._ending_in)
        self._suffixes, self._prefixes = (
            {
                flag: [
                    rule
                    for rule in rules
                    if is_word("a" + rule.add)
                    and rule.flags.isdisjoint((aff.ONLYINCOMPOUND, aff.FORBIDDENWORD))
                ]
                for flag, rules in table.items()
            }
            for table in (aff.SFX, aff.PFX)
        )

    def forms(self, stem: str, flags: set[str]) -> Iterator[str]:
        needy, paired = self._aff.NEEDAFFIX, self._aff.CIRCUMFIX
        for word, suffixes in self._suffixed(stem, flags, ()):
            carried = flags.union(*(suffix.flags for suffix in suffixes))
            is_half = any(paired in suffix.flags for suffix in suffixes)
            is_whole = needy not in (suffixes[-1].flags if suffixes else flags)
            if is_whole and not is_half:
                yield word
            for prefix in _named(self._prefixes, carried):
                if (
                    word.startswith(prefix.strip)
                    and prefix.cond_regexp.search(word)
                    and (not suffixes or all(rule.crossproduct for rule in (prefix, *suffixes)))
                    and (paired in prefix.flags) == is_half
                    and (needy not in prefix.flags or (suffixes and is_whole))
                ):
                    yield prefix.add + word[len(prefix.strip) :]
        # A prefix may bring suffixes of its own.
        for prefix in _named(self._prefixes, flags):
            if prefix.flags and stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                start = prefix.add + stem[len(prefix.strip) :]
                for word, suffixes in self._suffixed(start, prefix.flags, ()):
                    if suffixes and (paired in prefix.flags) == (paired in suffixes[0].flags):
                        yield word

    def _suffixed(
        self, word: str, flags: set[str], used: tuple[Any, ...]
    ) -> Iterator[tuple[str, tuple[Any, ...]]]:
        yield word, used
        for rule in self._for_ending(frozenset(flags), word[-1:]) if len(used) < 2 else ():
            if word.endswith(rule.strip) and rule.cond_regexp.search(word):
                longer = word.removesuffix(rule.strip) + rule.add
                yield from self._suffixed(longer, rule.flags, (*used, rule))

    def _ending_in(self, flags: frozenset[str], letter: str) -> list[Any]:
        """Return the suffix rules with these flags that could apply to a word with this ending."""
        rules = _named(self._suffixes, flags)
        return [rule for rule in rules if _last_letter(rule.condition).match(letter)]


@cache
def _last_letter(condition: str) -> re.Pattern[str]:
    last = re.search(r"\[[^]]*\]$|[^)]$|$", condition)
    return re.compile(last[0].replace("-", r"\-") if last else "")


def _named(table: dict[str, list[Any]], flags: Iterable[str]) -> list[Any]:
    return [rule for flag in sorted(flags) for rule in table.get(flag, ())]
