"""How well puzzles for an age agree with published ages of acquisition."""

import csv
import os
from pathlib import Path

from wordladder_gui.engine import Lexicon, make_puzzles
from wordladder_gui.engine.words.ages import AGES

from .measuring import Row

_PUZZLES, _TARGET = 100, 80
_ENDINGS = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""),
    ("ing", "e"),
)  # fmt: skip


def read_ratings(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["Word"], row["Rating.Mean"]) for row in csv.DictReader(file)]
    return {word: float(mean) for word, mean in rows if mean[:1].isdigit()}


def rating(word, ratings, lexicon):
    """An inflection takes its stem's rating. A word with none counts as not learnt."""
    facts = lexicon.facts(word)
    stems = []
    if facts["s_form"] or facts["inflected"]:
        stems = [word.removesuffix(end) + rest for end, rest in _ENDINGS if word.endswith(end)]
        stems += [stem[:-1] for stem in stems if stem[-1:] == stem[-2:-1]]
    return next((ratings[each] for each in (*stems, word) if each in ratings), float("inf"))


def words_for_an_age(_folder):
    folder = os.environ.get("WORDLADDER_REFERENCE_DATA")
    if not folder or not Path(folder, "aoa.csv").exists():
        return
    ratings, lexicon = read_ratings(Path(folder, "aoa.csv")), Lexicon.bundled()
    for age in AGES:
        by_then, a_year_on = [], []
        for length in 3, 4, 5:
            batch = make_puzzles(
                lexicon, length=length, difficulty="easy", count=_PUZZLES, seed=1, age=age
            )
            latest = [
                max(rating(word, ratings, lexicon) for word in made.answer)
                for made in batch.puzzles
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
