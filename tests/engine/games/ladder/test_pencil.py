"""Random play on jumbled puzzles."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon, Puzzle
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.games.ladder.editing import swapped, with_clue
from wordladder_gui.engine.games.ladder.game import GAME
from wordladder_gui.engine.games.ladder.judge import State

CLUES = ["Hours and minutes", "Limping", "Green citrus fruit"]
WORDS = "lamp lame lime time tide tile damp dame dime tame lane line tine pan plan plane"
KEYS = [*Key, *"1234lit", *WORDS.split(), "xxxx", *map(Cursor, range(5))]


def jumbled(rows, clues=CLUES, **more):
    first, *rungs, last = rows.split()
    return Puzzle(first, last, tuple(rungs), jumbled=True, **more).with_clues(clues)


PUZZLES = [
    jumbled("lamp ???? ???? ???? tide"),
    jumbled("lamp ?a?? l??? ???e tide"),
    jumbled("lamp ???? lime ???? ????", ["Rise and fall of the sea", *CLUES[:2]]),
    jumbled("lamp ???? ???? ???? tide", CLUES[:2]),
    jumbled("???? ???? ????"),
    jumbled("???? ???? ???? ???? ????", ends_clue="A light and the sea"),
    jumbled("lamp ???? ???? ???? tide", answer=("lamp", "lame", "lime", "time", "tide")),
    jumbled("lamp ???? ???? ???? tide", ["Hours. Change the first letter.", *CLUES[1:]]),
    jumbled("??? ???? ?????", ["Aircraft", "Cooking vessel", "Scheme"]),
]


def judged(lexicon, attempt):
    return GAME.judge(lexicon, attempt, Budget(), with_help=True)


def scribbled(lexicon, puzzle, rng):
    attempt = GAME.begin(puzzle)
    for key in rng.choices(KEYS, k=10):
        with suppress(BadInput):
            attempt = GAME.press(attempt, key, judged(lexicon, attempt))
    return attempt


def words_by_clue(attempt):
    texts = attempt.clueing.fixed_texts
    return Counter(
        (texts[row], word) for row in attempt.loose_rows if (word := attempt.written_on(row).word)
    )


@pytest.mark.parametrize("puzzle", PUZZLES, ids=str)
def test_no_move_or_edit_parts_a_word_from_its_clue(british, puzzle):
    for seed in range(6):
        rng = random.Random(seed)
        attempt = scribbled(british, puzzle, rng)
        written = words_by_clue(attempt)
        for key in rng.choices([Key.RAISE, Key.LOWER, Key.UP, Key.DOWN, *"123"], k=12):
            with suppress(BadInput):
                attempt = GAME.press(attempt, key, None)
            assert words_by_clue(attempt) >= written, seed
        assert words_by_clue(with_clue(attempt, 0, attempt.puzzle.clues[0])) >= written, seed
        assert words_by_clue(swapped(attempt)) >= written, seed


@pytest.mark.parametrize("is_english", [True, False])
@pytest.mark.parametrize("puzzle", PUZZLES, ids=str)
def test_hints_finish_a_jumbled_puzzle_whatever_was_written(british, puzzle, is_english):
    lexicon = british if is_english else Lexicon.from_words(WORDS.split())
    lexicon.is_english = is_english
    for seed in range(4):
        attempt = scribbled(lexicon, puzzle, random.Random(seed))
        for _ in range(60):
            if not (hinted := GAME.hint(lexicon, attempt, Budget())):
                break
            attempt = hinted
            judged(lexicon, attempt)
        state = judged(lexicon, replace(attempt, is_mid_word=False)).state
        assert state in (State.WON, State.ASTRAY), (seed, attempt.rows, attempt.hints[-3:])
