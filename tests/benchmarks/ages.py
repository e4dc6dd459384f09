"""How well puzzles for an age agree with published ages of acquisition."""

import csv
import math
import os
import re
from pathlib import Path

from wordladder_gui.engine import Lexicon, make_puzzles
from wordladder_gui.engine.words.ages import AGES
from wordladder_gui.paths import shipped

from .measuring import Row

_PUZZLES, _TARGET = 100, 80


def read_ratings(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["Word"], row["Rating.Mean"]) for row in csv.DictReader(file)]
    return {word: float(mean) for word, mean in rows if mean[:1].isdigit()}


def with_inflections(ratings):
    """Give each inflection its stem's rating. Our meanings name the stem: "sat @sit0 (past…"."""
    meanings = shipped("wordlists", "data", "meanings.txt").read_text("utf-8")
    stems = re.findall(r"^(\w+)\t@([a-z]+)\d* \(", meanings, re.M)
    return ratings | {word: ratings[stem] for word, stem in stems if stem in ratings}


def words_for_an_age(_folder):
    folder = os.environ.get("WORDLADDER_REFERENCE_DATA")
    if not folder or not Path(folder, "aoa.csv").exists():
        return
    ratings, lexicon = with_inflections(read_ratings(Path(folder, "aoa.csv"))), Lexicon.bundled()
    for age in AGES:
        by_then, a_year_on = [], []
        for length in 3, 4, 5:
            batch = make_puzzles(
                lexicon, length=length, difficulty="easy", count=_PUZZLES, seed=1, age=age
            )
            # A word with no rating counts as not learnt.
            latest = [
                max(ratings.get(word, math.inf) for word in made.answer) for made in batch.puzzles
            ]
            by_then.append(sum(each <= age for each in latest))
            a_year_on.append(sum(each <= age + 1 for each in latest))
        yield Row(
            f"Of {_PUZZLES} puzzles for ages up to {age}, those wholly in words learnt by then: "
            "3, 4 and 5 letters",
            "{}, {}, {}; a year later **{}, {}, {}**".format(*by_then, *a_year_on),
            f"{_TARGET} a year later",
            min(a_year_on) >= _TARGET,
        )
