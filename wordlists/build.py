"""Writes wordlists/data from the source packages: python -m wordlists.build"""

import argparse
from itertools import groupby
from pathlib import Path

from wordladder_gui.engine.clues.bank import read_bank

from . import curation, scowl
from .giveaways import Giveaways
from .inflections import Inflections
from .meanings import Meanings
from .respelling import Respelling
from .wordnet import WordNet

_HERE = Path(__file__).resolve().parent
_CLUES_FOR_ANYONE = 3
SOURCES = _HERE.parent / "build" / "sources"


def _ranks(words: list[str], wordnet: WordNet, inflections: Inflections) -> dict[str, int]:
    """Return a dense rank for each word, 0 for the commonest."""
    given = curation.labelled("counts")

    def count(word: str) -> int:
        if word in given:
            return int(given[word])
        # WordNet counts every form under its stem; a form is given a third of that.
        reading = inflections.main_reading(word)
        share = wordnet.count(reading.stem, reading.part) // 3 if reading else 0
        return max(share, wordnet.count(word))

    counts = {word: count(word) for word in words}
    order = {count: rank for rank, count in enumerate(sorted(set(counts.values()), reverse=True))}
    return {word: order[count] for word, count in counts.items()}


def list_text(levels: dict[str, int], details: dict[str, str]) -> str:
    lines = []
    for length, words in groupby(sorted(sorted(levels), key=len), key=len):
        lines.append(f"[{length}]\n")
        lines += [f"{word} {scowl.LEVELS.index(levels[word])}{details[word]}\n" for word in words]
    return "".join(lines)


def _clues_text(giveaways: Giveaways) -> str:
    """Return the text of clues.txt: clues for any reader, without their word or its stem."""
    lines = []
    for word, clues in sorted(
        read_bank(*sorted((curation.FOLDER / "clues").glob("*.txt"))).items()
    ):
        if fair := [clue for clue in clues[:_CLUES_FOR_ANYONE] if not giveaways.found(word, clue)]:
            lines.append(f"{word}: {' | '.join(fair)}\n")
    return "".join(lines)


def build(scowl_folder: Path, wordnet_folder: Path, filter_tarball: Path, out: Path) -> None:
    lists = scowl.read_lists(scowl_folder, scowl.read_filter(filter_tarball))
    large = lists["large"]
    wordnet = WordNet(wordnet_folder)
    inflections = Inflections(wordnet, large)
    ranks = _ranks(list(large), wordnet, inflections)
    hidden = curation.matching("hidden", large)
    doubtful = curation.matching("double-meanings", large)
    tiers = dict.fromkeys(doubtful, "d") | dict.fromkeys(hidden, "h")

    details = {}
    for word in large:
        s_flag = "s" if inflections.is_s_form(word) else "-"
        tier = tiers.get(word) or ("i" if inflections.is_other_form(word) else "-")
        details[word] = f"{s_flag}{tier} {ranks[word]:05}"

    out.mkdir(parents=True, exist_ok=True)
    for name, levels in lists.items():
        (out / f"{name}.txt").write_bytes(list_text(levels, details).encode("ascii"))
        print(f"{name}: {len(levels):,} words")
    respelling = Respelling(lists["british"], set(lists["american"]))
    meanings = Meanings(wordnet, inflections, respelling, large, hidden)
    (out / "meanings.txt").write_bytes(meanings.text().encode("ascii"))
    (out / "clues.txt").write_bytes(_clues_text(Giveaways(wordnet, lists["british"])).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=SOURCES / "usr/share/dict/scowl")
    parser.add_argument("--wordnet", type=Path, default=SOURCES / "usr/share/wordnet")
    parser.add_argument(
        "--filter", type=Path, default=SOURCES / "an-array-of-english-words-2.0.0.tgz"
    )
    parser.add_argument("--out", type=Path, default=_HERE / "data")
    arguments = parser.parse_args()
    build(arguments.scowl, arguments.wordnet, arguments.filter, arguments.out)


if __name__ == "__main__":
    main()
