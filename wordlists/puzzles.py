"""Writes the themed and the clued daily puzzles: python -m wordlists.puzzles

Run it after a change to the lists, the pairs, the clues or the matcher. It changes the puzzle
that each date has.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import Path

from wordladder_gui.engine import BUNDLED_LISTS, Budget, Lexicon, Puzzle, make_puzzles, solve
from wordladder_gui.engine.ladder.par import MOST_EXTRA_EVERYDAY_STEPS
from wordladder_gui.engine.maker.clued import clued
from wordladder_gui.engine.maker.daily import CLUED_WEEK
from wordladder_gui.engine.maker.difficulty import score
from wordladder_gui.engine.maker.made import MadePuzzle, drawn

from . import curation
from .pairs import read_pairs

_DATA = Path(__file__).resolve().parent / "data"
_PARS = range(3, 9)
_WEEKS_OF_CLUED = 105


def themed() -> Iterator[MadePuzzle]:
    """Yield the pairs with the same par in every bundled list and a ladder fit for any reader."""
    lists = [Lexicon.bundled(name) for name in BUNDLED_LISTS]
    everyday = [each.everyday_only() for each in lists]
    fair = Lexicon.from_words(_fair_words(everyday))
    for pair in read_pairs(*sorted((curation.FOLDER / "pairs").glob("*.txt"))):
        puzzle = Puzzle(pair.start, pair.end)
        best = solve(fair, puzzle)
        if pair.start in fair and pair.end in fair and best.steps in _PARS:
            pars = {solve(each, puzzle).steps for each in everyday}
            fewest = min(solve(each, puzzle).steps or 0 for each in lists)
            if pars == {best.steps} and fewest + MOST_EXTRA_EVERYDAY_STEPS >= (best.steps or 0):
                (answer,) = best.ladders(1)
                yield MadePuzzle(
                    answer, score(answer, {*fair.table(len(pair.start)).words}), pair.theme
                )


def _fair_words(everyday: list[Lexicon]) -> list[str]:
    first, *others = everyday
    return [
        word
        for word in first
        if not first.facts(word)["double"] and all(word in each for each in others)
    ]


def clued_week(pairs: list[MadePuzzle]) -> Iterator[MadePuzzle]:
    """Return the clued dailies. The large list checks them: what wins there wins in the others."""
    british, large = Lexicon.bundled(), Lexicon.bundled("large")
    fair = set(_fair_words([Lexicon.bundled(name).everyday_only() for name in BUNDLED_LISTS]))
    taken: list[MadePuzzle] = []
    for weekday, (form, steps) in enumerate(CLUED_WEEK):
        if form.hide_ends:
            pool = sorted(drawn(pairs, weekday), key=lambda made: abs(made.steps - steps))
        else:
            batches = (
                make_puzzles(british, length=length, steps=steps, count=count, seed=weekday)
                for length, count in ((4, 110), (5, 70))
            )
            pool = drawn((made for batch in batches for made in batch.puzzles), weekday)
        used = {made.ends for made in taken}
        fresh = (made for made in pool if made.ends not in used and fair.issuperset(made.answer))
        tried = (clued(large, made, form, weekday, Budget()) for made in fresh)
        taken += islice(filter(None, tried), _WEEKS_OF_CLUED)
        if len(taken) % _WEEKS_OF_CLUED:
            raise SystemExit(f"Too few puzzles take clues that are {form}.")
    return iter(taken)


def _is_plural_of_one(made: MadePuzzle, all_ends: Collection[frozenset[str]]) -> bool:
    singular = frozenset(word.removesuffix("s") for word in made.ends)
    return singular != made.ends and singular in all_ends


def _write(name: str, puzzles: Iterable[MadePuzzle]) -> None:
    (_DATA / f"{name}.txt").write_bytes("".join(f"{made.as_line()}\n" for made in puzzles).encode())


if __name__ == "__main__":
    easiest_first = sorted(themed(), key=lambda made: (made.steps, made.score, made.answer))
    all_ends = {made.ends for made in easiest_first}
    pairs = [made for made in easiest_first if not _is_plural_of_one(made, all_ends)]
    with_clues = list(clued_week(pairs))
    _write("clued", with_clues)
    # No pair may come round as both kinds of daily puzzle.
    taken = {made.ends for made in with_clues}
    _write("themed", (made for made in pairs if made.ends not in taken))
