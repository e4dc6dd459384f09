import random
from dataclasses import replace

import pytest

from tests.engine.ladder.test_clued import with_unknown_ends
from wordladder_gui.engine import Budget, Puzzle
from wordladder_gui.engine.games.ladder.answer import answer_to
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.editing import with_setup
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.judge import State, judge
from wordladder_gui.engine.games.ladder.setup import Setup
from wordladder_gui.engine.games.verdict import Mark

from .boards import board, typed
from .test_properties import hinted_to_the_end

CLUES = ["Hours and minutes", "Limping", "Rise and fall of the sea", "Green citrus fruit"]
LAMP = Puzzle("lamp", "????", ("????",) * 3, jumbled=True).with_clues(CLUES)


def test_hints_begin_with_the_clue_and_lead_to_the_ladder_that_fits(british):
    first = with_hint(british, Attempt.begin(LAMP), Budget())
    assert hints_by_row(british, first) == {1: ["Its clue is probably “Limping”."]}
    assert board(hinted_to_the_end(british, first)) == "lamp lame lime time tide"


def test_a_word_that_clearly_fits_takes_its_clue_but_the_solver_has_the_last_word(british):
    attempt = typed(Attempt.begin(LAMP), "lame lime")
    assert judge(british, attempt, Budget()).placed == (None, 1, None, 2)
    assert judge(british, attempt.with_clue_at(0, 1), Budget()).placed == (1, None, None, 2)


def test_a_true_ladder_that_ignores_a_clue_wins_with_a_word_about_it(british):
    judgement = judge(british, typed(Attempt.begin(LAMP), "lame lime time tile"), Budget())
    assert judgement.state is State.WON and "TILE may not fit “Rise and" in judgement.text
    assert {verdict.mark for verdict in judgement.verdicts.values()} == {Mark.RIGHT, Mark.DOUBTED}


def test_a_clear_fit_to_the_clues_overrules_a_guess_and_is_called_probable(british):
    found = answer_to(british, typed(Attempt.begin(LAMP), "damp"), Budget())
    assert found.words == ("lamp", "lame", "lime", "time", "tide")
    assert found.is_probable and "probable" in found.remark


def test_the_solvers_word_stands_on_a_row_that_has_no_clue(british):
    puzzle = Puzzle("cold", "warm").with_steps(4).with_clues(["Thick string"])
    for words in "cord card", "cord word":
        found = answer_to(british, typed(Attempt.begin(puzzle), words), Budget())
        assert " ".join(found.words[1:3]) == words


@pytest.mark.parametrize("last", ["tixe", "lime", "????"])
def test_a_guessed_end_must_be_a_new_word(british, last):
    assert (
        judge(british, typed(Attempt.begin(LAMP), f"lame lime time {last}"), Budget()).state
        is not State.WON
    )


def test_hints_alone_finish_any_grid_with_unknown_ends_whatever_was_typed():
    finished = 0
    for seed in range(200):
        lexicon, puzzle, answers = with_unknown_ends(seed)
        if answers and puzzle.rows_for_clues:
            attempt = typed(
                Attempt.begin(puzzle), "".join(random.Random(seed).choices("abc/<+", k=9))
            )
            attempt = hinted_to_the_end(lexicon, attempt)
            assert (
                attempt.words in answers and judge(lexicon, attempt, Budget()).state is State.WON
            ), seed
            finished += 1
    assert finished > 50


def test_another_length_keeps_the_clues_with_their_rungs():
    attempt = Attempt.begin(Puzzle("head", "tail").with_steps(5).with_clues(["a", "", "c", "d"]))
    assert with_setup(attempt, replace(Setup.of(attempt.puzzle), between=3)).puzzle.clues == (
        "",
        "a",
        "c",
        "d",
        "",
    )
