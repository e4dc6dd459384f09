import random
from dataclasses import replace

import pytest

from wordladder_gui.engine import BadInput, Budget, Lexicon
from wordladder_gui.engine.games.drop.attempt import DropAttempt
from wordladder_gui.engine.games.drop.game import GAME
from wordladder_gui.engine.games.drop.puzzle import DropPuzzle, read_lengths
from wordladder_gui.engine.games.drop.reading import read_drop, written_out
from wordladder_gui.engine.games.drop.telling import how_to_solve, live_line
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.games.verdict import Mark
from wordladder_gui.library.codec import decode, encode

# Its columns read TIME and SLOT.
BRACER = """Bracer
1. Fortress; Fish plate; Shoe string
2. Traffic light; Informal language; Hidden drawback
3. Not rough; Fire a gun; Party giver
4. Mars or Venus; Potted shrub; Scheme
"""
ROWS = (
    ("castle", "scale", "lace"),
    ("signal", "slang", "snag"),
    ("smooth", "shoot", "host"),
    ("planet", "plant", "plan"),
)
ANSWER = sum(ROWS, ())
PUZZLE = read_drop(BRACER, (6, 5, 4))
SET = replace(PUZZLE, answer=ROWS)
COLUMN_A, COLUMN_B = 12, 13


@pytest.fixture
def play(british):
    def played(*keys, attempt=None, puzzle=PUZZLE):
        attempt = attempt or GAME.begin(puzzle)
        for key in keys:
            attempt = GAME.press(attempt, key, judged(british, attempt))
        return attempt

    return played


def judged(lexicon, attempt):
    return GAME.judge(lexicon, attempt, Budget(), with_help=True)


def hinted_to_the_end(lexicon, attempt):
    for _ in range(200):
        if (hinted := GAME.hint(lexicon, attempt, Budget())) is None:
            return attempt
        attempt = hinted
    raise AssertionError(f"The hints go round for ever: {attempt}")


def test_spare_letters_fill_in_as_words_meet(play):
    assert play("castle").shown[COLUMN_A:] == ("????", "????")
    assert play("castlescalelace").shown[COLUMN_A:] == ("t???", "s???")
    assert play(" ".join(ANSWER)).shown[COLUMN_A:] == ("time", "slot")


def test_the_whole_answer_wins_and_one_word_short_does_not(british, play):
    assert judged(british, play(*ANSWER)).is_won
    assert not judged(british, play(*ANSWER[:-1])).is_won


@pytest.mark.parametrize(
    ("keys", "entry", "text"),
    [
        (["castlx"], 0, "CASTLX is not in the word list"),
        (["castlestole"], 1, "STOLE is not CASTLE with one letter less"),
        (["castle", Cursor(COLUMN_A, 0), "r"], COLUMN_A, "CASTLE has no R to spare"),
        (["castlescale", Cursor(COLUMN_A, 0), "c"], COLUMN_A, "leave T over, not C"),
    ],
)
def test_a_fault_is_marked_on_its_entry(british, play, keys, entry, text):
    ((marked, fault),) = judged(british, play(*keys)).faults.items()
    assert (marked, fault.mark) == (entry, Mark.WRONG) and text in fault.text


def test_a_false_step_is_marked_on_the_word_that_does_not_fit_its_clue(british, play):
    assert [*judged(british, play("castle", "least", "lace")).faults] == [1]


def test_what_the_paper_says_of_the_columns_is_kept_and_a_made_puzzle_says_they_spell():
    note = "Drop a letter to make each word. Columns A and B spell two fruits."
    puzzle = read_drop(BRACER.replace("Bracer", f"Bracer\n{note}"), (6, 5, 4))
    assert note in how_to_solve(read_drop(written_out(puzzle), (6, 5, 4)))
    assert "go together" in how_to_solve(replace(SET, theme="a moment in a schedule"))


def test_order_matters_only_where_the_puzzle_says(british, play):
    attempt = play("castlescale", puzzle=replace(PUZZLE, in_order=True))
    assert "in the same order" in judged(british, attempt).faults[1].text


def test_a_wrong_guess_in_a_column_holds_back_the_win(british, play):
    attempt = play(Cursor(COLUMN_B, 0), "slit", Cursor(0, 0), *ANSWER)
    judgement = judged(british, attempt)
    assert not judgement.is_won and judgement.clashes == {Cursor(COLUMN_B, 2)}


def test_a_guess_in_a_column_constrains_its_row(british):
    attempt = GAME.begin(DropPuzzle((6, 5), (("", ""),)))
    for letter in "qzb":
        longer, shorter = GAME.answer(british, attempt.with_guess(2, letter), Budget()).words
        assert sorted(longer) == sorted(shorter + letter)


def test_a_row_that_cannot_be_finished_says_so(british, play):
    assert judged(british, play("rhythm")).faults[0].mark is Mark.LEADS_NOWHERE


def test_enter_stays_on_a_non_word_and_skips_nothing_after_a_word(play):
    assert play("castlx", Key.ENTER, "castle").words[:2] == ("castle", "")
    assert play("castle", Key.ENTER, "scale").words[:3] == ("castle", "scale", "")
    assert play(Key.ENTER, "scale").words[:2] == ("", "scale")


def test_backspace_rubs_out_the_last_letter_typed(play):
    assert play("castle", Key.BACKSPACE, Key.BACKSPACE).guesses[0] == "cast??"
    assert play("castle", Cursor(0, 0), "ba", Key.BACKSPACE).guesses[0] == "b?stle"


def test_arrows_pass_through_the_columns_and_typing_goes_down_them(play):
    assert play(Key.END, Key.RIGHT, "ti").guesses[COLUMN_A] == "ti??"
    assert play(Key.END, Key.RIGHT, Key.DOWN, Key.RIGHT).cursor == Cursor(4, 0)
    assert play(Key.UP, Key.LEFT).cursor == Cursor(0, 0)


def test_only_letters_are_taken(play):
    with pytest.raises(BadInput, match="letters only"):
        play("3")


def test_a_true_row_that_is_not_the_setters_is_queried_until_kept(british, play):
    attempt = play(*ANSWER[:-1], "pant", puzzle=SET)
    judgement = judged(british, attempt)
    assert (judgement.is_won, judgement.doubts) == (False, ("pant",))
    assert "PANT" in live_line(attempt, judgement)[1]
    assert judged(british, attempt.accepting(judgement.doubts)).is_won


def test_a_true_board_that_ignores_the_clues_is_not_called_solved(british, play):
    assert not judged(british, play(*ANSWER[3:], *ANSWER[:3])).is_won


def test_a_word_that_we_lack_can_be_accepted(british, play):
    attempt = play("castlescaleelca")
    assert judged(british, attempt).non_words == {2: "elca"}
    kept = attempt.accepting(["elca"])
    assert not judged(british, kept).faults
    assert hinted_to_the_end(british, kept).words[2] == "elca"


def test_hints_grow_from_a_nudge_to_the_word(british, play):
    attempt = play("castle", puzzle=SET)
    for _ in range(3):
        attempt = GAME.hint(british, attempt, Budget())
    told = judged(british, attempt).hints[1]
    assert told == "Drop T from CASTLE. It begins with S. The word is SCALE."


def test_an_answer_from_the_matcher_is_called_probable(british, play):
    answer = GAME.answer(british, play(), Budget())
    assert (answer.words, answer.is_probable) == (ANSWER, True)
    assert "probably" in judged(british, GAME.hint(british, play(), Budget())).hints[0]
    assert not GAME.answer(british, play(puzzle=SET), Budget()).is_probable


def test_the_answer_drops_a_guess_that_the_clues_speak_against(british, play):
    assert GAME.answer(british, play("planet"), Budget()).words == ANSWER


@pytest.mark.parametrize("seed", range(6))
def test_hints_finish_any_board_with_true_chains(british, play, seed):
    rng = random.Random(seed)
    puzzle, attempt = (PUZZLE, SET)[seed % 2], None
    for _ in range(6):
        entry = rng.randrange(COLUMN_B + 1)
        typed = rng.choice([*ANSWER, "xq", "stale", "s", "least"])
        attempt = play(Cursor(entry, 0), typed, attempt=attempt, puzzle=puzzle)
    done = hinted_to_the_end(british, attempt)
    assert all(done.words) and not judged(british, done).faults
    for longer, middle, shorter in zip(*[iter(done.words)] * 3, strict=True):
        assert all(longer.count(c) >= middle.count(c) >= shorter.count(c) for c in middle + shorter)


def test_a_growing_puzzle_in_another_language_needs_no_matcher():
    lexicon = Lexicon.from_words(["να", "ναι", "ναός", "ανά"])
    done = hinted_to_the_end(lexicon, GAME.begin(DropPuzzle((2, 3), (("ένα", "δύο"),))))
    assert done.words[0] == "να" and judged(lexicon, done).is_won


def test_work_follows_its_row_when_the_clues_are_corrected(play):
    attempt = play("castle", Cursor(3, 0), "signal")
    first, second, *rest = PUZZLE.clues
    moved = replace(PUZZLE, clues=(("New", "row", "here"), ("Keep", *first[1:]), second, *rest))
    assert attempt.corrected_to(moved).words[:9:3] == ("", "castle", "signal")


def test_other_clues_or_lengths_make_another_puzzle(play):
    assert play("castle").corrected_to(replace(PUZZLE, lengths=(5, 4, 3))) is None
    assert play("castle").corrected_to(replace(PUZZLE, clues=(("a", "b", "c"),))) is None


def test_an_attempt_is_stored_whole_and_a_misshapen_one_is_refused(british, play):
    attempt = GAME.hint(british, play("castle", Cursor(COLUMN_B, 1), "l", puzzle=SET), Budget())
    stored = encode(attempt)
    read = decode(DropAttempt, stored)
    assert (read, read.puzzle.answer) == (attempt, SET.answer)
    with pytest.raises(ValueError, match="DropAttempt"):
        decode(DropAttempt, stored | {"guesses": ["castle"]})


@pytest.mark.parametrize("text", ["6,5,4", "6 5 4", "6-5-4", " (6, 5, 4) "])
def test_lengths_are_read_however_they_are_parted(text):
    assert read_lengths(text) == (6, 5, 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("6 4 3", "by one"), ("6 5 6", "by one"), ("six", "numbers"), ("8 7 6 5 4 3 2", "2 to 6")],
)
def test_bad_lengths_name_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read_lengths(text)
