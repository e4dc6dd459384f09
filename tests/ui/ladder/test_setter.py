import re

from tests.ui.user import User
from wordladder_gui.engine.maker.suggestions import bank_clues


def test_the_panel_counts_answers_spoils_none_and_leaves_one(user):
    user.enter("head", "tail", "F2")
    user.choose_between(5)
    assert re.search(
        r"\d+ answers in this word list\nThere is a shorter ladder, of 5 steps", user.sees
    )
    assert user.board == "head ???? ???? ???? ???? ???? tail"
    user.click("Give it one answer")
    assert "One answer in this word list" in user.sees and user.tab.play.attempt.puzzle.has_letters
    user.press("Ctrl+Z")
    assert user.board == "head ???? ???? ???? ???? ???? tail"


def test_a_typed_ladder_is_hidden_clued_and_kept(user, open_window, settle):
    user.enter("cat", "dog", "F2")
    user.type("cotdot")
    user.click("Hide these words, to make it a puzzle")
    user.tab.board.fields[1].setFocus()
    user.type("A baby's cot")
    assert "gives away its word, COT" in user.sees
    user.click("Instructions on every row")
    assert user.tab.play.attempt.puzzle.clues == ("", "A baby's cot", "Change the first letter", "")
    user.tab.board.fields[2].setFocus()
    choices = user.tab.editing.setter.choices
    assert choices.count() > 3
    choices.itemClicked.emit(choices.item(1))
    user.wait()
    user.window.close()
    puzzle = User(open_window(), settle).tab.play.attempt.puzzle
    assert (puzzle.rungs, puzzle.answer) == (("???", "???"), ("cat", "cot", "dot", "dog"))
    assert puzzle.clues[2] == bank_clues("dot")[1]


def test_an_instruction_shows_as_a_rule_until_it_is_made_text(user):
    user.enter("cat", "dog", "F2")
    user.tab.board.fields[1].setFocus()
    user.type("A bed. Double a letter")
    assert "word 1 is plain text" in user.sees and "Treat as plain text" not in user.buttons()
    user.tab.board.fields[2].setFocus()
    user.type("Spot. Change the first letter.")
    assert "Rule for word 2: change the first letter." in user.sees
    user.click("Treat as plain text")
    assert "word 2 is plain text" in user.sees and not user.tab.play.attempt.puzzle.ruling
    assert user.tab.board.fields[2].text() == "Spot. ‘Change the first letter’."
    user.press("Ctrl+Z")
    assert user.tab.play.attempt.puzzle.ruling
