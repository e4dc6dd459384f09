"""Makes Ladder Primer, a Latin subset of Andika, whose licence reserves the name Andika.

Needs fontTools. Usage: python make_primer.py FOLDER_THAT_HOLDS_ANDIKA
"""

import sys
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

FAMILY = "Ladder Primer"
LETTERS = *range(0x20, 0x180), *range(0x218, 0x21C), *range(0x2010, 0x2027), 0x2190, 0x2192
COPYRIGHT_AND_LICENCE = [0, 13, 14]

for weight in "Regular", "Bold":
    font = TTFont(Path(sys.argv[1], f"Andika-{weight}.ttf"), recalcTimestamp=False)
    subsetter = Subsetter(
        Options(name_IDs=COPYRIGHT_AND_LICENCE, layout_features=["kern"], hinting=False)
    )
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    short = f"{FAMILY.replace(' ', '')}-{weight}"
    for number, name in {1: FAMILY, 2: weight, 3: short, 4: f"{FAMILY} {weight}", 6: short}.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.save(Path(__file__).with_name(f"{short}.ttf"))
