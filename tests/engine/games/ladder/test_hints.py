from wordladder_gui.engine import Budget, check
from wordladder_gui.engine.games.keys import Cursor
from wordladder_gui.engine.games.ladder.choices import words_one_step_away, words_that_finish
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.pressing import press

from .boards import ANY_STEP, begun, board, judged, typed

HEAD_TAIL = "head ???? ???? ???? ???? tail"


def all_hints(lexicon, attempt, rung):
    attempt = press(attempt, Cursor(rung))
    while not attempt.rows[rung].word:
        attempt = with_hint(lexicon, attempt, Budget())
    return hints_by_row(lexicon, attempt)[rung]


def test_hints_grow_one_at_a_time_and_skip_what_is_on_the_board(british):
    letter, meaning, new, word = all_hints(british, begun(HEAD_TAIL, "heal ??a? tell ????"), 2)
    assert letter == "Change the first letter of HEAL."
    assert meaning.startswith("It means: ") and "teal" not in meaning.lower()
    assert (new, word) == ("The first letter is T.", "The word is TEAL.")
    assert all_hints(british, begun(HEAD_TAIL, "heal t??? tell ????"), 2) == [meaning, word]


def test_a_hint_starts_from_a_word_that_is_on_the_board(british):
    hints = all_hints(british, begun("head ???? t??? ???? ???? tail"), 2)
    assert hints[0] == "It keeps the second and third letters of HEAD."
    assert all_hints(british, begun(HEAD_TAIL), 4)[0].endswith("letter of TAIL.")


def test_a_hint_warns_before_it_takes_a_word_out(british):
    warned = with_hint(british, begun(HEAD_TAIL, "heal ???? ???? hall"), Budget())
    assert board(warned) == "head heal ???? ???? hall tail"
    assert hints_by_row(british, warned)[4][0].startswith("Take out HALL")
    assert board(with_hint(british, warned, Budget())) == "head heal ???? ???? ???? tail"


def test_hints_follow_a_solver_who_has_gone_the_long_way(british):
    attempt = typed(judged(british, begun("cold warm")), "bold bolt")
    while hinted := with_hint(british, attempt, Budget()):
        attempt = hinted
    assert attempt.words[:3] == ("cold", "bold", "bolt") and check(british, attempt.words) == []


def test_hints_leave_an_answer_that_the_list_no_longer_offers(british):
    hinted = with_hint(british, begun("cold ???? ???? ???? warm"), Budget())
    assert hinted.hints[-1].word == "cord"
    assert with_hint(british.amended(never=["cord"]), hinted, Budget()).hints[-1].word == "wold"


def test_a_hint_leaves_a_half_typed_free_rung_open(british):
    attempt = with_hint(british, typed(begun("cat * coast", rules=ANY_STEP), "coa"), Budget())
    assert board(typed(attempt, "t")) == "cat coat coast"


def test_words_one_step_away_give_no_answer_away(british):
    attempt = press(begun("cold ???? ???? ???? warm", "cord ???? ward"), Cursor(2))
    near = words_one_step_away(british, attempt, Budget())
    assert near.beside == "cord" and {"corn", "card", "lord"} <= set(near.words)
    assert "cold" not in near.words
    assert set(words_that_finish(british, attempt, Budget()).words) == {"card", "word"}
    assert not words_one_step_away(british, press(begun(HEAD_TAIL), Cursor(2)), Budget()).words
