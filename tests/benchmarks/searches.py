"""Grids, hard searches, made puzzles, and a list ten times the usual size."""

import itertools
import random
import statistics
from pathlib import Path

from wordladder_gui.engine import Budget, Lexicon, Puzzle, Rules, make_puzzles, solve
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.judge import judge
from wordladder_gui.engine.ladder.pattern import Pattern
from wordladder_gui.engine.ladder.solve import offers
from wordladder_gui.engine.maker.classics import CLASSICS
from wordladder_gui.engine.maker.setting import with_one_answer

from .measuring import (
    Row,
    agree,
    median_of,
    percentile,
    python,
    reference_words,
    span,
    timed,
    under,
)

_GRIDS_PER_LENGTH = 150
# The first of 26 letters in a row that have no case, or are lower case, in nine more scripts.
_ALPHABETS = (0x61, 0x430, 0x561, 0x780, 0xE01, 0x10D0, 0x1200, 0x1401, 0x3105, 0x4E00)
_LONGEST_WITH_PEAK = """
import contextlib, io, json, sys, time
from tests.benchmarks.measuring import megabytes
from wordladder_gui.cli import run
with contextlib.redirect_stdout(io.StringIO()) as printed:
    run(["longest", "--json", "--list", sys.argv[1]])
print(json.dumps([json.loads(printed.getvalue())["steps"], megabytes("VmHWM")]))
"""


def grids(_folder):
    lexicon, rng = Lexicon.bundled(), random.Random(1)
    first_answers, live_checks = [], []
    for length in range(3, 7):
        words = [word for word in lexicon.table(length).words if lexicon.is_everyday(word)]
        pairs = (Puzzle(*rng.sample(words, 2)) for _ in itertools.count())
        solved = (s for s in (solve(lexicon, pair) for pair in pairs) if s.count and s.steps > 1)
        for shortest in itertools.islice(solved, _GRIDS_PER_LENGTH):
            grid = shortest.puzzle.with_steps(shortest.steps + rng.randint(0, 8))
            took, ladders = timed(lambda grid=grid: solve(lexicon, grid).ladders(1))
            first_answers.append(took)
            # Part-way through: the top of an answer, and one guess that is probably wrong.
            entries = list(grid.rungs)
            done = rng.randrange(len(entries)) if ladders else 0
            entries[:done] = ladders[0][1 : done + 1] if done else ()
            entries[rng.randrange(done, len(entries))] = rng.choice(words)
            attempt = Attempt.begin(grid).with_rows(map(Pattern, [grid.start, *entries, grid.end]))
            live_checks.append(timed(lambda a=attempt: judge(lexicon, a, Budget()))[0])
    yield under(
        "A grid's count and first answer, 95th percentile", percentile(first_answers, 95), 0.05
    )
    yield under("The live check, 95th percentile", percentile(live_checks, 95), 0.05)


def hard_puzzles():
    """(lexicon, puzzle) pairs that defeat a naive search."""
    letters = [chr(0x3B1 + i) for i in range(12)]
    dense = Lexicon.from_words(map("".join, itertools.product(letters[:6], repeat=2)))
    # Every step in a list of two letters flips parity, and a triangle hides that from the bounds.
    cube = ["".join(word) for word in itertools.product("αβ", repeat=6)]
    near_cube = Lexicon.from_words([*cube, "γααααα", "δααααα"])
    # Three cliques hang between two hub words, and a ladder has time for only one of them.
    hubs = [row + column for row in letters[:2] for column in letters]
    hubs += [chr(0x4E00 + i) + column for i in range(16) for column in letters[:3]]
    every_move = Rules(moves={"change", "add-remove", "rearrange"})
    return [
        (dense, Puzzle("αα", "ζζ").with_steps(40)),
        (dense, Puzzle("αα", "ζζ").with_steps(35)),
        (near_cube, Puzzle("αααααβ", "ββββββ").with_steps(64)),
        (near_cube, Puzzle("αααααβ", "ββββββ").with_steps(65)),
        (Lexicon.from_words(hubs), Puzzle("αα", "ββ").with_steps(71)),
        (Lexicon.bundled(), Puzzle("cold", "warm").with_steps(100)),
        (Lexicon.bundled(), Puzzle("cat", "dog", None, Rules(via=("ivy", "icy", "ace")))),
        (Lexicon.bundled("large"), Puzzle("iron", "lead", None, every_move).with_steps(30)),
    ]


def hard_searches(_folder):
    def answer(lexicon, puzzle):
        solution = solve(lexicon, puzzle)
        return solution.ladders(1), offers(lexicon, solution, Budget())

    slowest = max(timed(lambda pair=pair: answer(*pair))[0] for pair in hard_puzzles())
    yield Row(
        "The slowest of eight hard searches", f"**{span(slowest)}**", "about 5 s", slowest < 5.5
    )


def making(folder):
    lexicon = Lexicon.bundled()
    seconds = [
        timed(lambda n=length, s=steps, d=seed: make_puzzles(lexicon, length=n, steps=s, seed=d))[0]
        for length, steps, seed in itertools.product(range(3, 7), range(3, 11), range(3))
    ]
    yield under("Making one puzzle, median", statistics.median(seconds), 0.1)
    grids = [
        Puzzle(c.start, c.end).with_steps(c.steps + extra) for c in CLASSICS for extra in range(3)
    ]
    slowest = max(
        timed(lambda grid=grid: with_one_answer(lexicon, grid, Budget()))[0] for grid in grids
    )
    yield under(f"Giving a grid one answer, the slowest of {len(grids)}", slowest, 1)
    command = ("-m", "wordladder_gui", "make", "--count", 12, "--clues", "--json")
    took, made = median_of(3, lambda: python(*command, "--pdf", folder / "sheet.pdf"))
    agree(len(made["puzzles"]), 12, "the worksheet")
    yield under("A 12-puzzle worksheet as a whole process", took, 2)
    spellings = Path(__file__).parents[1] / "engine" / "maker" / "year-3-and-4.txt"
    for name, *kind in ("school", "--school"), ("spelling", "--mixed", "--using", spellings):
        options = (*command, *kind, "--age", 9, "--pdf", folder / "sheet.pdf")
        took, made = median_of(3, lambda options=options: python(*options))
        agree(len(made["puzzles"]), 12, f"the {name} ladders")
        yield under(f"The same, of {name} ladders", took, 2)


def write_in_alphabets(path, count):
    text = "\n".join(reference_words()[1])
    shifts = ({0x61 + i: first + i for i in range(26)} for first in _ALPHABETS[:count])
    path.write_text("\n".join(map(text.translate, shifts)), "utf-8")
    return path


def ten_alphabets(folder):
    def measure(count):
        path = write_in_alphabets(folder / f"{count}.txt", count)
        took, (steps, peak) = median_of(3, lambda: python("-c", _LONGEST_WITH_PEAK, path))
        return steps, took, peak

    (steps, took, peak), (big_steps, big_took, big_peak) = measure(1), measure(10)
    agree(steps, big_steps, "ten alphabets")
    work = "`longest` on the same list in ten alphabets"
    times, larger = big_took / took, big_peak / peak
    yield Row(f"{work}: time", f"{span(big_took)}: **{times:.1f}×**", "at most 15×", times <= 15)
    yield Row(
        f"{work}: peak memory", f"{big_peak:.0f} MB: **{larger:.1f}×**", "at most 15×", larger <= 15
    )
