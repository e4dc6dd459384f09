"""A daily's result can be trusted, and its board says plainly how it stands."""

from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from wordladder_gui.engine import Puzzle
from wordladder_gui.engine.games.chop.attempt import ChopPuzzle
from wordladder_gui.engine.games.run import Daily, DailyKind
from wordladder_gui.engine.games.score import Status, progress
from wordladder_gui.engine.games.table import begin
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.engine.maker.made import MadePuzzle
from wordladder_gui.library.library import WordMark
from wordladder_gui.library.records import Origin, Record
from wordladder_gui.ui.publishing import open_worksheet
from wordladder_gui.ui.shell.commands import Command

from ...engine.games.drop.test_game import PUZZLE as DROP
from ..conftest import TODAY
from .conftest import shared

PLAIN = Puzzle("test", "time")
HIDDEN = MadePuzzle.from_line(
    "ends-hidden 11 type tape take rake race face: a font | Sticky roll | Grab | Tool | Contest"
).puzzle
IN_ORDER = MadePuzzle.from_line("in-order 1 cat cot cog dog: two pets | Crib | Gear tooth").puzzle
JUMBLED = MadePuzzle.from_line(
    "jumbled-ends-hidden 12 loud lord cord core sore sort soft: forte and piano, in plain English"
    " | The ___ of the Rings | String that sounds musical? | What is left of an apple"
    " | Like a throat that needs honey and lemon | Put in order, of a kind?"
).puzzle


def open_as_daily(user, puzzle, day=TODAY):
    attempt = begin(puzzle)
    kind = DailyKind.CLUED if getattr(puzzle, "clues", ()) else DailyKind(attempt.kind)
    user.window.workspace.resume(Record(attempt, Origin.DAILY, Daily(kind, day)))
    user.wait()
    return user.window.page.play


def allow(user, *words):
    for word in words:
        user.window.workspace.mark_word(word, WordMark.ALWAYS_ALLOW)
    user.wait()


def test_a_daily_takes_no_word_that_the_solver_has_added(user):
    play = open_as_daily(user, PLAIN)
    user.type("tist")
    assert not any("Accept" in each for each in user.buttons())
    allow(user, "tist", "timt")
    play.move(replace(play.attempt, accepted=("tist", "timt")))
    user.type("timt")
    assert not play.score.is_won and user.tab.board.rows[1].mark is Mark.WRONG
    assert "3 steps" not in user.sees
    user.click("Clear")
    for _ in range(40):
        user.press("Ctrl+I")
    assert play.score.is_won and "tist" not in play.attempt.words


def test_a_daily_chop_takes_no_word_that_the_solver_has_added(user):
    allow(user, "ct", "c")
    play = open_as_daily(user, ChopPuzzle("cat", any_letter=True))
    user.type("ct c ")
    assert not play.score.is_won and "ct" not in play.attempt.words


@pytest.mark.parametrize("is_marked", [False, True])
def test_another_ladder_won_with_added_words_has_no_par_and_claims_no_others(user, is_marked):
    allow(user, *("tist", "timt") * is_marked)
    user.enter("test", "time", "Ctrl+B")
    for word in "tist", "timt":
        user.type(word)
        if not is_marked:
            user.click(f"Accept {word.upper()} in this puzzle")
    score = user.tab.play.score
    assert score.is_won and score.par is score.over_par is None
    assert "not scored against par" in user.sees and "reach" not in user.sees


def test_added_words_that_a_win_does_not_use_make_no_other_ladders(user):
    allow(user, "tist", "timt")
    user.enter("test", "time", "Ctrl+B")
    user.type("tenttinttilttile")
    assert user.tab.play.score.over_par == 0 and "in 3 steps" not in user.sees


@pytest.mark.parametrize("has_help", [False, True])
@pytest.mark.parametrize(
    ("puzzle", "keys"), [(HIDDEN, "coldcordcardwardwarmworm"), (IN_ORDER, "cotdot")]
)
def test_a_clued_daily_is_won_only_by_the_setters_words(user, puzzle, keys, has_help):
    user.window.workspace.gives_help.set(has_help)
    play = open_as_daily(user, puzzle)
    user.type(keys)
    assert "Keep my ladder" not in user.buttons() and "only by the setter’s words" in user.sees
    play.move(replace(play.attempt, keeps_shorter=True))
    user.wait()
    assert not play.score.is_won


def test_with_no_end_given_the_setters_words_win_upside_down(user):
    play = open_as_daily(user, HIDDEN)
    user.type("".join(HIDDEN.answer[::-1]))
    assert play.score.is_won and play.attempt.words == HIDDEN.answer


def test_another_way_shows_in_every_result_and_keeps_the_link_back(user):
    user.window.workspace.play(IN_ORDER)
    user.wait()
    user.type("cotdot")
    user.click("Keep my ladder")
    record = user.tab.play.record
    assert "another way" in progress(record.summary, record.score) and "another way" in shared(user)
    assert "two pets" not in user.sees


@pytest.mark.parametrize("deletes", [False, True])
def test_hints_on_unfinished_tries_count_in_the_result(user, deletes):
    play = open_as_daily(user, PLAIN)
    for hints in 2, 1:
        user.press(*["Ctrl+I"] * hints)
        if deletes:
            user.window.workspace.delete(play.record, "it")
            open_as_daily(user, PLAIN)
        else:
            user.window.workspace.resume(play.record, afresh=True)
            user.wait()
    user.type("tenttinttilttile")
    assert progress(play.record.summary, play.score) == "✓ Second try, at par, 3 hints"
    assert "3\nhints" in user.sees and "3 hints" in shared(user)
    user.click("Play again")
    user.type("tenttinttilttile")
    assert progress(play.record.summary, play.score) == "✓ Practice, at par, no hints"


@pytest.mark.parametrize("before", ["an answer", "a question"])
def test_a_daily_opens_with_no_question_and_asks_its_own(user, before):
    user.enter("cold", "warm", "Ctrl+B")
    user.type("cord" * (before == "a question"))
    user.press("Ctrl+Return")
    play = open_as_daily(user, IN_ORDER)
    assert "Show it" not in user.buttons()
    user.press("Ctrl+R")
    assert "Show it" not in user.buttons()
    user.click("Show the answer")
    assert "Show it" in user.buttons() and play.score.status is Status.OPEN


@pytest.mark.parametrize("puzzle", [PLAIN, IN_ORDER, DROP])
def test_going_on_is_the_default_and_asking_twice_is_not_agreeing(user, puzzle):
    user.window.workspace.play(puzzle)
    user.wait()
    user.type("c")
    user.press("Ctrl+Return", "Ctrl+Return")
    assert QApplication.focusWidget().text() == "Go on solving"
    user.press("Return")
    assert user.window.page.play.score.status is Status.OPEN and "Show it" not in user.buttons()


def test_jumbled_answers_that_are_out_of_order_are_no_errors_and_stay_in_one_column(user):
    user.window.resize(1024, 600)
    play = open_as_daily(user, JUMBLED, date(2027, 1, 17))
    words = dict(JUMBLED.clue_answers)
    user.type("loud" + "".join(words[clue] for clue in JUMBLED.clues[1:-1]) + "soft")
    board = user.tab.board
    assert not play.score.is_won and "Now put them in order" in user.sees
    assert {(row.mark, row.note) for row in board.rows} == {(Mark.RIGHT, "")}
    board.show_rows(tuple(row._replace(hints="A third line of text.") for row in board.rows))
    assert len({board.tile_rect(row, 0).left() for row in range(7)}) == 1


@pytest.mark.parametrize("has_help", [False, True])
def test_a_rung_that_appears_between_two_guesses_is_explained(user, has_help):
    user.window.workspace.gives_help.set(has_help)
    open_as_daily(user, Puzzle("wool", "felt"))
    user.type("foolfoil")
    assert "missing" not in user.sees
    user.type("fillfell")
    assert user.board == "wool fool foil ???? fill fell felt"
    assert "FOIL to FILL changes two letters, so a word is missing between them." in user.sees


def test_asking_twice_does_not_show_a_daily_chops_tree(user):
    play = open_as_daily(user, ChopPuzzle("planet"))
    for _ in range(2):
        user.window.menus.actions[Command.SHOW_ANSWER].trigger()
        user.wait()
    assert play.score.status is Status.OPEN
    user.click("Show the tree")
    assert play.score.status is Status.SHOWN


def test_a_paused_puzzle_is_not_added_to_a_worksheet(user):
    play = open_as_daily(user, IN_ORDER)
    user.press("F9")
    dialog = open_worksheet(user.window.workspace, user.window)
    user.wait()
    dialog.add_record(play.record)
    user.wait()
    assert not dialog.sheet.printouts and play.score.status is Status.OPEN
    assert any("Resume it first" in each.text() for each in dialog.findChildren(QLabel))
