"""How often the drop solver gives the setter's rows, and how quickly puzzles are made."""

import json
import os
import random
import sys
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from wordladder_gui.engine import Budget, Lexicon
from wordladder_gui.engine.games.drop.puzzle import DropPuzzle
from wordladder_gui.engine.games.drop.search import solve_drop
from wordladder_gui.engine.maker.drops import make_drops

from .clues import share, share_at_most
from .measuring import python, timed, under


def written_puzzles():
    text = Path(__file__).with_name("drop-puzzles.txt").read_text("utf-8")
    for block in text.split("\ncolumns:")[1:]:
        columns, *lines = block.rstrip().split("\n")
        rows = [line.split(": ") for line in lines]
        answer = tuple(tuple(words.split()) for words, _ in rows)
        yield DropPuzzle(
            tuple(map(len, answer[0])),
            tuple(tuple(clues.split("; ")) for _, clues in rows),
            column_clues=tuple(columns.strip().split("; ")) if columns else (),
            answer=answer,
        )


def published_rows(folder):
    """Rows of three chained words with published clues, in puzzles whose columns spell nothing."""
    clues, by_letters, rng = {}, defaultdict(list), random.Random(1)
    for line in Path(folder, "crossword-clues.tsv").read_text("utf-8").splitlines()[1:]:
        clue, word, _ = line.split("\t")
        clues[word] = clue
    for word in clues:
        by_letters["".join(sorted(word))].append(word)

    def below(word):
        rests = {"".join(sorted(word.replace(letter, "", 1))) for letter in word}
        return [each for rest in sorted(rests) for each in by_letters.get(rest, ())]

    for longest in 6, 5:
        tops = (word for word in clues if len(word) == longest)
        chains = ([(top, b, c) for b in below(top) for c in below(b)] for top in tops)
        rows = [rng.choice(each) for each in chains if each]
        for start in range(0, len(rows), 7):
            answer = tuple(rows[start : start + 7])
            texts = tuple(tuple(map(clues.get, row)) for row in answer)
            yield DropPuzzle(tuple(map(len, answer[0])), texts, answer=answer)


def verdicts(lexicon, puzzles, spells):
    """(is right, is sure) for each row."""
    found = [(each, solve_drop(lexicon, each, Budget(), spells=spells)) for each in puzzles]
    return [
        (ours == setters, is_sure)
        for puzzle, solution in found
        for ours, setters, is_sure in zip(
            solution.rows, puzzle.answer, solution.sure_rows, strict=True
        )
    ]


def drop_accuracy(_folder):
    lexicon, written = Lexicon.bundled(), [*written_puzzles()]
    unclued = [replace(puzzle, column_clues=()) for puzzle in written]
    cases = [
        ("model-written, row by row", unclued, False, 0),
        ("model-written, with the columns but not their clues", unclued, True, 90),
        ("model-written, with the columns and any clues to them", written, True, 90),
    ]
    if folder := os.environ.get("WORDLADDER_REFERENCE_DATA"):
        published = [*published_rows(folder)]
        cases += [
            ("crossword clues, row by row", published, False, 0),
            ("crossword clues, misled by columns that spell nothing", published, True, 0),
        ]
    sure_rows = []
    for name, puzzles, spells, target in cases:
        rows = verdicts(lexicon, puzzles, spells)
        yield share(f"Drop rows right: {name}", [right for right, _ in rows], target)
        sure_rows += rows if spells and puzzles is not unclued else []
    yield share("Drop rows called `sure`, with columns", [sure for _, sure in sure_rows], 0)
    yield share_at_most("Wrong when called so", [not right for right, sure in sure_rows if sure], 1)


def drop_speed(_folder):
    first, again = python("-m", __name__)
    yield under("A drop puzzle of eight rows, from a cold start", first, 1)
    yield under("The same again, with a word filled in", again, 0.1)
    took, _ = timed(lambda: make_drops(Lexicon.bundled(), count=12, seed=1))
    yield under("Making twelve drop puzzles", took, 2)


def _time_from_cold():
    lexicon = Lexicon.bundled()
    puzzle = next(each for each in written_puzzles() if len(each.clues) == 8)
    known = [["?" * length for length in puzzle.lengths] for _ in puzzle.clues]
    first, _ = timed(lambda: solve_drop(lexicon, puzzle, Budget()))
    known[0][0] = puzzle.answer[0][0]
    again, _ = timed(lambda: solve_drop(lexicon, puzzle, Budget(), known=known))
    json.dump([first, again], sys.stdout)


if __name__ == "__main__":
    _time_from_cold()
