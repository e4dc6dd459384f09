"""Writes the names, their meanings and their texts for the matcher: python -m wordlists.names

No name is chosen singly. A name is any capitalised word in SCOWL's commoner lists of names, or a
short form of a day or a month, that the standard lists lack. All that is said of it is WordNet's.
"""

import argparse
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.clues.grammar import Form
from wordladder_gui.engine.clues.tokens import Tokens, beside, words_in
from wordladder_gui.engine.words.lexicon import LONGEST_RARE_FOR_CLUES

from . import curation, scowl
from .build import SOURCES, list_text
from .clue_model.packing import cut_texts, group_arrays
from .clue_model.texts import NAME, PHRASE, SENSE, SYNONYMS, Company
from .decency import is_insulting, is_left_out
from .giveaways import Giveaways
from .meanings import tidy
from .respelling import Respelling
from .wordnet import Sense, Synset, WordNet

_DATA = Path(__file__).resolve().parent / "data"
_TOP_LEVEL = 60
_WELL_KNOWN_LEVEL = 40
_PEOPLE, _TIMES = 18, 28  # WordNet's numbers for these topics
_MOST_SENSES, _MOST_BEARERS = 3, 4
_LABELS = {"noun": "n.", "adj": "adj."}


@dataclass
class Name:
    level: int
    senses: list[Synset] = field(default_factory=list)
    bearers: list[tuple[str, Synset]] = field(default_factory=list)
    """These people have it as a first name. Each comes with the name in full."""
    phrases: list[str] = field(default_factory=list)
    """These longer names have it as a part."""
    stem: str = ""
    """A plural has its singular here."""
    is_offensive: bool = False

    @property
    def listed_level(self) -> int:
        """SCOWL gives nearly all names one level, so those that WordNet lacks count as rarer."""
        if self.level <= _WELL_KNOWN_LEVEL:
            return 55
        return 60 if self.senses or self.bearers else 70


def _capitalised(folder: Path, *patterns: str) -> dict[str, int]:
    found: dict[str, int] = {}
    for level in scowl.LEVELS[: scowl.LEVELS.index(_TOP_LEVEL) + 1]:
        for path in (path for each in patterns for path in folder.glob(f"{each}.{level}")):
            text = unicodedata.normalize("NFKD", path.read_text("utf-8"))
            for word in text.encode("ascii", "ignore").decode().split():
                if re.fullmatch("[A-Z][a-z]{2,}", word):
                    found.setdefault(word.lower(), level)
    if not found:
        raise FileNotFoundError(f"no SCOWL files {patterns[0]}.* in {folder}")
    return found


def _shown(synset: Synset) -> str:
    return tidy(Sense(synset.part, synset.definition, 0, False))


def gather(folder: Path, wordnet: WordNet) -> dict[str, Name]:
    """Return every name that the standard lists lack. Some are rare words of `large` too."""
    synsets = wordnet.synsets_by_name()
    large = Lexicon.bundled("large")
    hidden = {word for length in large.lengths for word in large.table(length).hidden}

    def is_decent(synset: Synset) -> bool:
        return not is_insulting(synset.definition, hidden)

    def senses(word: str) -> list[Synset]:
        return [each for _, each in synsets.get(word, ()) if word.title() in each.names]

    levels = _capitalised(folder, "*-upper", "*-proper-names")
    for word, level in _capitalised(folder, "*-abbreviations").items():
        if any(sense.topic == _TIMES for sense in senses(word)):
            levels.setdefault(word, level)
    names = {word: Name(level) for word, level in sorted(levels.items())}
    slurs = wordnet.offensive_names() | curation.matching("hidden", names) | hidden
    for word, name in names.items():
        if not senses(word) and word.endswith("s") and word[:-1] in names:
            name.stem = word[:-1]
        stem = name.stem or word
        own = [s for s in senses(stem) if is_decent(s) and not is_left_out(stem, _shown(s))]
        # WordNet often lists small towns before the city that they were named after.
        name.senses = sorted(own, key=lambda sense: "town" in sense.broader)[:_MOST_SENSES]
        name.is_offensive = not slurs.isdisjoint({word, name.stem})

    for synset in {(s.names[0], s.definition): s for v in synsets.values() for _, s in v}.values():
        for full in synset.names if is_decent(synset) else ():
            parts = full.split()
            for part in parts if 1 < len(parts) <= 3 else ():
                if not part.istitle() or (name_ := names.get(part.lower())) is None:
                    continue
                if synset.topic == _PEOPLE and part == parts[0] and parts[-1] in synset.names:
                    name_.bearers.append((full, synset))
                elif part not in synset.names:
                    name_.phrases.append(full)
    for name in names.values():
        # WordNet has no measure of fame, but it has more to say of the famous.
        name.bearers.sort(key=lambda each: (each[0].count(" "), -len(each[1].definition)))
    usual = Lexicon.bundled("british"), Lexicon.bundled("american")
    return {word: name for word, name in names.items() if not any(u.has(word) for u in usual)}


def _list_text(names: dict[str, Name]) -> str:
    """Return names.txt, which leaves out the words of `large`."""
    large = Lexicon.bundled("large")
    listed = {word: name for word, name in names.items() if not large.has(word)}
    said = {w: set(words_in(n.senses[0].definition)) for w, n in listed.items() if n.senses}
    doubtful = curation.matching("double-meanings", {*listed}.union(*said.values()))
    details, last_rank = {}, large.table(4).facts["rank"].max()
    for word, name in listed.items():
        is_doubtful = not doubtful.isdisjoint({word, *said.get(word, ())})
        tier = "h" if name.is_offensive else "d" if is_doubtful else "-"
        details[word] = f"{'s' if name.stem else '-'}{tier} {last_rank:05}"
    return list_text({word: name.listed_level for word, name in listed.items()}, details)


def _meanings_text(names: dict[str, Name], wordnet: WordNet) -> str:
    large, british = Lexicon.bundled("large"), {*Lexicon.bundled()}
    respelt = Respelling(british, {*Lexicon.bundled("american")}).british
    giveaways, lines = Giveaways(wordnet, dict.fromkeys(british, 0)), []
    for word, name in names.items():
        told = [(s.part, respelt(_shown(s))) for s in name.senses]
        told = [(_LABELS[part], text) for part, text in told if text and part in _LABELS]
        if name.stem:
            told = [(f"plural of {name.stem.title()}:", text) for lab, text in told if lab == "n."]
        senses = [f"{label} {text}" for label, text in dict.fromkeys(told)]
        fair = [text for _, text in told if not giveaways.found(name.stem or word, text)]
        clue = fair[0] + " (plural)" * bool(name.stem) if fair and not large.has(word) else ""
        if name.bearers:
            first_name = f"n. a first name, as in {name.bearers[0][0]}"
            is_mainly = len(name.bearers) > len(senses)
            senses, clue = (
                ([first_name, *senses], "") if is_mainly else ([*senses, first_name], clue)
            )
        if not name.is_offensive and (senses or not large.has(word)):
            lines.append("\t".join([word, clue, *(senses or ["n. a name"])]) + "\n")
    return "".join(lines)


def _texts(word: str, name: Name) -> Iterator[tuple[str, int]]:
    def blanked(phrase: str) -> str:
        return " ".join("___" if part.lower() == word else part for part in phrase.split())

    yield f"{word} name", NAME
    for sense in name.senses:
        yield f"{' '.join(sense.names[:3])}: {sense.definition}", SENSE
    for sense in name.senses[:1]:
        others = [other for other in sense.names if other.lower() != word]
        yield ", ".join([*others[:3], *sense.broader]), SYNONYMS
    for full, person in name.bearers[:_MOST_BEARERS]:
        yield f"{' '.join(person.broader[:1])} {blanked(full)}", PHRASE
    for phrase in sorted(name.phrases, key=len)[:_MOST_BEARERS]:
        yield blanked(phrase), PHRASE


def _matcher_arrays(names: dict[str, Name], matcher_file: Path) -> dict[str, np.ndarray]:
    """Return groups like the matcher's own, in its tokens. Its table is not changed."""
    file = np.load(matcher_file)
    tokens = Tokens(file["vocabulary"].tobytes().decode().split())
    vectors = file["table"] * file["scales"][:, None]
    company: Company = defaultdict(set)
    groups: dict[int, dict[str, list[tuple[list[int], int]]]] = defaultdict(dict)
    for word, name in names.items():
        if len(word) <= LONGEST_RARE_FOR_CLUES and not name.is_offensive:
            groups[len(word)][word] = cut_texts(dict(_texts(word, name)), tokens)
            for parts in map(words_in, [*name.phrases, *(full for full, _ in name.bearers)]):
                company[word].update(beside(parts, parts.index(word)))

    def facts(word: str) -> tuple[Form, int]:
        name = names[word]
        return Form.S if name.stem else Form.PLAIN, scowl.LEVELS.index(name.listed_level)

    return {
        f"{part} {length}": array
        for length, group in sorted(groups.items())
        for part, array in group_arrays(group, vectors, company, facts)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SOURCES / "usr/share/dict/scowl")
    parser.add_argument("--wordnet", type=Path, default=SOURCES / "usr/share/wordnet")
    parser.add_argument("--out", type=Path, default=_DATA)
    arguments = parser.parse_args()
    wordnet, out = WordNet(arguments.wordnet), arguments.out
    names = gather(arguments.scowl, wordnet)
    (out / "names.txt").write_bytes(_list_text(names).encode("ascii"))
    (out / "name-meanings.txt").write_bytes(_meanings_text(names, wordnet).encode("ascii"))
    arrays = _matcher_arrays(names, _DATA / "matcher.npz")
    np.savez_compressed(out / "names.npz", allow_pickle=False, **arrays)
    print(f"names: {len(names):,}")


if __name__ == "__main__":
    main()
