"""Writes wordlists/data/ages.txt: python -m wordlists.ages"""

from pathlib import Path

from wordladder_gui.engine import Lexicon
from wordladder_gui.engine.clues.bank import read_bank

from . import curation
from .scowl import CHILDRENS_AGES

if __name__ == "__main__":
    large = Lexicon.bundled("large")
    clues = read_bank(*sorted((curation.FOLDER / "childrens-clues").glob("*.txt")))
    # A dash in place of its clue keeps a word off children's sheets.
    lines = (
        f"{word} {age} {clues[word][0]}\n"
        for word, age in sorted(curation.labelled("known").items())
        if age in CHILDRENS_AGES
        and clues.get(word, ["-"]) != ["-"]
        and not large.facts(word)["double"]
    )
    (Path(__file__).resolve().parent / "data" / "ages.txt").write_bytes("".join(lines).encode())
