"""How often the clue matcher gives the setter's answer, and how quickly."""

import json
import os
import random
from dataclasses import replace
from itertools import starmap
from pathlib import Path

from wordladder_gui.engine import Budget, Lexicon, Puzzle, solve
from wordladder_gui.engine.clues.fit import Fit, fit_of
from wordladder_gui.engine.clues.matcher import matcher
from wordladder_gui.engine.surveys.by_clue import words_for_clue
from wordladder_gui.engine.words import glossary

from .measuring import Row, timed, under

FORMS = {
    "Both ends given, clues in order": 96,
    "Both ends given, clues jumbled": 94,
    "First word only, clues in order": 88,
    "No word given, five jumbled clues": 55,
    "The same with both ends too, behind one clue": 0,
}
IN_ORDER, *_ = WITH_A_WORD_GIVEN = [*FORMS][:3]
RIVAL_LADDERS = 20


def published_puzzles(folder):
    """(form, puzzle, the right ladders), for every ladder, whatever its words."""
    for line in Path(folder, "clued-ladders.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        words, clues = tuple(case["words"]), [clue or "" for clue in case["clues"]]
        blank, inner = "?" * len(words[0]), tuple(clues[1:-1])
        ordered = Puzzle(words[0], words[-1], (blank,) * len(inner)).with_clues(inner)
        forms = iter(FORMS)
        yield next(forms), ordered, [words]
        yield next(forms), replace(ordered.with_clues(sorted(inner)), jumbled=True), [words]
        yield (
            next(forms),
            Puzzle(words[0], blank, ordered.rungs[1:]).with_clues(inner),
            [words[:-1]],
        )
        if len(inner) == 5 and all(inner):
            hidden = Puzzle(blank, blank, (blank,) * 3, jumbled=True).with_clues(sorted(inner))
            yield next(forms), hidden, [words[1:-1], words[-2:0:-1]]
            if ends_clue := case.get("ends_clue"):
                whole = Puzzle(blank, blank, (blank,) * 5, jumbled=True, ends_clue=ends_clue)
                yield next(forms), whole.with_clues(sorted(inner)), [words, words[::-1]]


def share(work, right, target):
    percent = 100 * sum(right) / len(right)
    measured = f"**{percent:.0f}%**, {sum(right):,} of {len(right):,}"
    return Row(work, measured, f"{target}%" if target else "none", percent >= target)


def share_at_most(work, wrong, limit):
    row = share(work, wrong, limit)
    return row._replace(target=f"at most {limit}%", met=100 * sum(wrong) <= limit * len(wrong))


def clued_words(lexicon, folder):
    """(clue, word) pairs: the setters', and those where another true ladder of the grid differs."""
    setters, others = [], set()
    for form, puzzle, (answer, *_) in published_puzzles(folder):
        if form == IN_ORDER:
            own = [pair for pair in zip(puzzle.clues, answer, strict=True) if pair[0]]
            setters += own
            for rival in solve(lexicon, replace(puzzle, clues=())).ladders(RIVAL_LADDERS):
                others |= {p for p in zip(puzzle.clues, rival, strict=True) if p[0]} - {*own}
    return setters, sorted(others)


def marks(lexicon, folder):
    setters, others = ([*starmap(fit_of, pairs)] for pairs in clued_words(lexicon, folder))
    for row, whose, fits, mark, target in (
        (share, "The setter's", setters, Fit.YES, 80),
        (share_at_most, "The setter's", setters, Fit.NO, 2),
        (share_at_most, "Another true ladder's", others, Fit.YES, 2),
        (share, "Another true ladder's", others, Fit.NO, 65),
    ):
        said = "fits" if mark is Fit.YES else "does not seem to fit"
        yield row(f"{whose} words marked “{said}”", [fit is mark for fit in fits], target)


def first_ladder(lexicon, puzzle):
    solution = solve(lexicon, puzzle)
    return next(iter(solution.ladders(1)), None), bool(solution.is_sure)


def clue_accuracy(_folder):
    if not (folder := os.environ.get("WORDLADDER_REFERENCE_DATA")):
        return
    lexicon, right, seconds = Lexicon.bundled(), {form: [] for form in FORMS}, []
    for length in range(3, 7):
        solve(lexicon, Puzzle("?" * length, "?" * length, (), ends_clue="Loads the matcher"))
    verdicts = []
    for form, puzzle, answers in published_puzzles(folder):
        matcher().scores.cache_clear()
        took, (first, is_sure) = timed(lambda puzzle=puzzle: first_ladder(lexicon, puzzle))
        right[form].append(first in answers)
        verdicts += [(is_sure, first not in answers)] if form in WITH_A_WORD_GIVEN else []
        seconds += [took] if len(puzzle.rows) <= 7 else []
    for form, target in FORMS.items():
        yield share(f"The setter's ladder comes first: {form.lower()}", right[form], target)
    yield share("It says `sure`, with a word given", [sure for sure, _ in verdicts], 50)
    yield share_at_most("Wrong when it says so", [wrong for sure, wrong in verdicts if sure], 1)
    yield from marks(lexicon, folder)
    lines = Path(folder, "crossword-clues.tsv").read_text("utf-8").splitlines()[1:]
    in_top_ten = [
        matcher().can_read(clue)
        and word in words_for_clue(lexicon, clue, "?" * len(word), 10, Budget())
        for clue, word, _ in (line.split("\t") for line in lines)
    ]
    yield share("One crossword clue alone, answer in the top ten", in_top_ten, 55)
    yield under("The slowest clued ladder of up to 7 rows, once loaded", max(seconds), 0.3)


def many_clues(_folder):
    lexicon, rng, seconds = Lexicon.bundled(), random.Random(1), []
    for start, end in ("cold", "warm"), ("head", "tail"), ("black", "white"):
        grid = Puzzle(start, end).with_steps(21)
        clues = [
            glossary.clue(word) or "A word" for word in solve(lexicon, grid).ladders(1)[0][1:-1]
        ]
        for puzzle in grid, grid.with_rows([grid.blank_rung] * 20):
            jumbled = replace(puzzle.with_clues(rng.sample(clues, 20)), jumbled=True)
            seconds.append(timed(lambda each=jumbled: solve(lexicon, each).ladders(1))[0])
    yield under("The slowest of six ladders with 20 jumbled clues", max(seconds), 5)
