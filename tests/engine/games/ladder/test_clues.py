import random
import re
from dataclasses import replace
from functools import partial, reduce

import pytest

from tests.engine.ladder.test_clued import with_unknown_ends
from wordladder_gui.engine import BadInput, Budget, Puzzle, Rules
from wordladder_gui.engine.games.keys import Cursor, Key
from wordladder_gui.engine.games.ladder.answer import answer_to
from wordladder_gui.engine.games.ladder.attempt import Attempt
from wordladder_gui.engine.games.ladder.choices import words_one_step_away, words_that_finish
from wordladder_gui.engine.games.ladder.editing import edited, with_setup
from wordladder_gui.engine.games.ladder.game import GAME
from wordladder_gui.engine.games.ladder.hints import hints_by_row, with_hint
from wordladder_gui.engine.games.ladder.judge import State, judge
from wordladder_gui.engine.games.ladder.setup import Setup
from wordladder_gui.engine.games.verdict import ONLY_A_GUESS, Mark
from wordladder_gui.engine.ladder.reading.pasted import read_pasted

from .boards import board, typed
from .test_properties import hinted_to_the_end

CLUES = ["Hours and minutes", "Limping", "Rise and fall of the sea", "Green citrus fruit"]
LAMP = Puzzle("lamp", "????", ("????",) * 3, jumbled=True).with_clues(CLUES)


def played(lexicon, puzzle, *keys):
    """Press keys as the window does, with a judgement before each."""
    attempt = GAME.begin(puzzle) if isinstance(puzzle, Puzzle) else puzzle
    for key in (key for each in keys for key in (each if isinstance(each, str) else [each])):
        attempt = GAME.press(attempt, key, verdict(lexicon, attempt))
        attempt = GAME.fitted(attempt, verdict(lexicon, attempt))
    return attempt


def verdict(lexicon, attempt):
    return GAME.judge(lexicon, attempt, Budget(), with_help=True)


def numbers(attempt):
    return [attempt.number_of(row) for row in range(len(attempt.rows))]


def test_jumbled_clues_are_answered_where_they_stand_and_then_moved(british):
    attempt = played(british, LAMP, "timelametide")
    judgement = verdict(british, attempt)
    assert {each.mark for each in judgement.verdicts.values()} == {Mark.RIGHT}
    assert judgement.state is State.UNORDERED and not judgement.joins
    attempt = played(british, attempt, "lime")
    assert verdict(british, attempt).heading == "Now put them in order"
    attempt = played(british, attempt, Key.RAISE, Key.RAISE, Key.RAISE)
    assert (board(attempt), numbers(attempt)) == ("lamp lime time lame tide", [None, 4, 1, 2, 3])
    assert verdict(british, attempt).joins == {("lime", "time")}
    attempt = played(british, attempt, Cursor(3), Key.RAISE, Key.RAISE, Key.RAISE)
    assert board(attempt) == "lamp lame lime time tide" and verdict(british, attempt).is_won


def test_a_number_brings_its_clue_with_its_guess(british):
    attempt = played(british, LAMP, "timelame", Cursor(1), "2")
    assert (board(attempt), numbers(attempt)) == ("lamp lame time ???? ????", [None, 2, 1, 3, 4])
    with pytest.raises(BadInput, match="numbered 1 to 4"):
        played(british, attempt, "5")


def test_a_word_for_another_clue_says_so_and_that_number_brings_the_clue_to_it(british):
    attempt = played(british, LAMP, "lime")
    assert verdict(british, attempt).fits[1].text == "This fits clue 4"
    attempt = played(british, attempt, "4")
    assert (board(attempt), numbers(attempt)) == ("lamp lime ???? ???? ????", [None, 4, 2, 3, 1])
    assert verdict(british, attempt).fits[1].mark is Mark.RIGHT


def test_two_digits_bring_a_clue_past_the_ninth(british):
    puzzle = Puzzle("cold", "warm", jumbled=True).with_steps(13).with_clues([*"abcdefghijkl"])
    assert numbers(reduce(partial(GAME.press, last=None), "12", GAME.begin(puzzle)))[:3] == [
        None,
        12,
        2,
    ]


def test_the_right_ladder_typed_straight_down_wins_and_gets_its_clues(british):
    attempt = played(british, LAMP, "lamelimetimetide")
    assert verdict(british, attempt).is_won and numbers(attempt) == [None, 2, 4, 1, 3]


def test_given_letters_stay_put_and_a_clash_erases_nothing(british):
    puzzle = replace(LAMP, rungs=("?a??", "?i??", "????"))
    attempt = played(british, puzzle, "lame", Cursor(1), Key.LOWER)
    assert "LAME clashes" in verdict(british, attempt).verdicts[2].text
    assert board(attempt) == "lamp ?a?? lime ???? ????"
    assert board(played(british, attempt, Key.LOWER)) == "lamp ?a?? ?i?? lame ????"
    assert not played(british, attempt, Cursor(2), "lime").clashes


@pytest.mark.parametrize("keys", ["lamelimetimetide", "tidetimelimelame"])
def test_with_no_word_given_either_way_up_wins(british, keys):
    puzzle = Puzzle("????", "????", ("????",) * 2, jumbled=True).with_clues(CLUES)
    assert verdict(british, played(british, puzzle, keys)).is_won


@pytest.mark.parametrize("keys", ["", "lime", "dampxxxx", "tidelimetimelame", "l", "timetime"])
def test_hints_alone_answer_and_order_a_jumbled_puzzle(british, keys):
    attempt = played(british, LAMP, keys)
    for _ in range(40):
        attempt = with_hint(british, attempt, Budget()) or attempt
        told = [each for row in hints_by_row(british, attempt).values() for each in row]
        assert all(re.search("probably|guess|tak(e|en) out", each, re.I) for each in told)
    assert board(attempt) == "lamp lame lime time tide" and verdict(british, attempt).is_won


def test_a_hint_stays_with_its_clue_when_the_row_moves(british):
    attempt = with_hint(british, GAME.begin(LAMP), Budget())
    told = hints_by_row(british, attempt)[1]
    assert hints_by_row(british, GAME.press(attempt, Key.LOWER, None)) == {2: told}


def test_a_hint_for_a_clue_that_we_cannot_answer_says_so(british):
    puzzle = Puzzle("cold", "warm").with_steps(4).with_clues(["Zaphod’s third cousin"])
    assert (
        hints_by_row(british, with_hint(british, GAME.begin(puzzle), Budget()))[1][0]
        == ONLY_A_GUESS
    )


def test_every_wrong_word_is_queried_and_the_ladder_is_not_solved_until_kept(british):
    clues = ["Young horse", "Winter jacket", "Castle's ditch", "Billy or nanny"]
    attempt = played(
        british, Puzzle("cold", "goal").with_steps(5).with_clues(clues), "boldboltboatgoat"
    )
    judgement = verdict(british, attempt)
    assert judgement.state is State.ASTRAY and "BOLD, BOLT and BOAT" in judgement.text
    assert [row for row, fit in judgement.fits.items() if fit.mark is not Mark.RIGHT] == [1, 2, 3]
    assert verdict(british, replace(attempt, keeps_shorter=True)).is_won


def test_a_true_ladder_that_ignores_jumbled_clues_is_not_solved(british):
    judgement = verdict(british, played(british, LAMP, "campcamecanecone"))
    assert judgement.state is State.ASTRAY
    assert Mark.RIGHT not in {fit.mark for fit in judgement.fits.values()}


def test_rows_are_numbered_from_the_first_that_is_not_given():
    attempt = GAME.begin(Puzzle("????", "warm", ("????",) * 3).with_clues(["Chilly"]))
    assert numbers(attempt) == [1, 2, 3, 4, None] and attempt.cursor == Cursor(0)
    assert attempt.name_of(1) == "word 2"


COLD = Puzzle("cold", "warm").with_steps(4)


def test_space_copies_the_neighbour_and_one_letter_keeps_the_rest(british):
    copied = played(british, COLD, Key.SPACE)
    assert copied.faint == "cold" and not copied.has_work
    right, space = Key.RIGHT, Key.SPACE
    attempt = played(british, copied, right, right, "r", space, right, "a", space, "w")
    assert board(attempt) == "cold cord card ward warm"
    assert not played(british, copied, Key.DOWN).faint


def test_whole_words_may_still_be_typed_with_spaces_between(british):
    attempt = played(british, COLD, "cord", Key.SPACE, "card", Key.SPACE, "ward")
    assert board(attempt) == "cold cord card ward warm"


def test_enter_stays_on_a_non_word_and_typing_replaces_it(british):
    attempt = played(british, COLD, "cxld", Key.ENTER)
    assert attempt.cursor == Cursor(1) and board(attempt) == "cold cxld ???? ???? warm"
    assert board(played(british, attempt, "b")) == "cold b??? ???? ???? warm"
    assert played(british, COLD, "cord", Key.ENTER).cursor == Cursor(2)


def test_an_accepted_word_counts_in_this_puzzle_alone(british):
    attempt = played(british, Puzzle("cold", "warm").with_steps(5), "cordcormcarmfarm")
    assert verdict(british, attempt).non_words == ("carm",)
    accepted = replace(attempt, accepted=("carm",))
    assert verdict(british, accepted).is_won and not verdict(british, attempt).is_won
    assert "carm" in GAME.answer(british, accepted, Budget()).words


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


SCHOOL = """DOG
___ Firewood. Change the first letter.
____ Not short. Add one letter.
____ A tune with words. Change the first letter.
____ Make music with your voice. Change the vowel.
_____ What a bee can do. Add one letter.
______ Thin cord. Add one letter.
______ The season after winter. Change one letter.
____ Worn on a finger. Take away two letters.
____ A wide smile. Rearrange the letters.
_____ Wheat or rice. Add one letter."""
PYRAMID = "1. Fortress (6)\n2. Plate on a fish (5)\n3. Shoe string (4)"
THROUGH_A_NAME = "HOME\n____ Capital of Italy\n____ Part in a play\nRULE"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (SCHOOL, "dog log long song sing sting string spring ring grin grain"),
        (PYRAMID, "castle scale lace"),
        (THROUGH_A_NAME, "home rome role rule"),
    ],
    ids=["school", "pyramid", "name"],
)
def test_hints_alone_finish_a_pasted_puzzle(british, text, answer):
    attempt = hinted_to_the_end(british, GAME.begin(read_pasted(text).puzzle(Rules())))
    assert board(attempt) == answer and verdict(british, attempt).is_won


def test_a_hint_does_not_repeat_the_printed_rule(british):
    attempt = with_hint(british, GAME.begin(read_pasted(SCHOOL).puzzle(Rules())), Budget())
    assert "It probably means" in hints_by_row(british, attempt)[1][0]


def test_a_name_is_taken_on_a_clued_row_alone(british):
    clued = read_pasted(THROUGH_A_NAME).puzzle(Rules())
    assert verdict(british, played(british, clued, "rome")).fits[1].mark is Mark.RIGHT
    unclued = replace(clued, clues=("", "", "Part in a play", ""))
    assert verdict(british, played(british, unclued, "rome")).non_words == ("rome",)
    for listing in words_one_step_away, words_that_finish:
        assert "rome" in listing(british, GAME.begin(clued), Budget()).words
        assert "rome" not in listing(british, GAME.begin(unclued), Budget()).words


def pasted(text):
    return read_pasted(text.replace(" / ", "\n")).puzzle(Rules())


def test_a_jumbled_pyramids_clues_start_on_rows_of_their_stated_lengths(british):
    puzzle = pasted(
        "Clues in any order: / 1. Cooking vessel (3) / "
        "2. Earth or Mars (6) / 3. Scheme (4) / 4. Aircraft (5)"
    )
    attempt = played(british, puzzle, "panplanplaneplanet")
    assert numbers(attempt) == [1, 3, 4, 2] and verdict(british, attempt).is_won


def test_a_jumbled_pyramid_is_answered_on_rows_of_any_length_and_then_ordered(british):
    puzzle = pasted(
        "___ / ____ / _____ / Clues (mixed up): / 1. Aircraft / 2. Cooking vessel / 3. Scheme"
    )
    attempt = played(british, puzzle, "plane", Key.ENTER, "pan", Key.ENTER)
    judgement = verdict(british, attempt)
    assert board(attempt.unsized) == "plane pan *" and judgement.state is State.UNORDERED
    assert {each.mark for each in judgement.verdicts.values()} == {Mark.RIGHT}
    attempt = played(british, attempt, "plan", Key.ENTER, Cursor(0), Key.LOWER, Key.LOWER)
    assert board(attempt) == "pan plan plane" and verdict(british, attempt).is_won


def test_jumbled_instructions_are_no_reason_to_doubt_the_blanks():
    text = """CAT\n___\n____\n____\nClues (mixed up):\n1. Bearded animal. Change the first letter.
2. A baby's bed. Change the vowel.\n3. Wear it in winter. Add one letter."""
    reading = read_pasted(text)
    assert reading.puzzle(Rules()).jumbled and not any("blanks" in note for note in reading.notes)


def test_the_setters_ends_are_right_either_way_up_before_the_rows_are_ordered(british):
    answer = ("lamp", "lame", "lime", "time", "tide")
    puzzle = Puzzle(
        "????", "????", ("????",) * 3, jumbled=True, ends_clue="Two things", answer=answer
    )
    puzzle = puzzle.with_clues(["Limping", "Green citrus fruit", "Hours and minutes"])
    assert not played(british, puzzle, "tidelamelimetimelamp").strays


def test_a_letter_changed_past_the_first_tile_finishes_the_copied_word(british):
    attempt = played(british, COLD, Key.SPACE, Key.RIGHT, Key.RIGHT, "r", "card")
    assert board(attempt) == "cold cord card ???? warm"


def test_rows_carry_the_papers_numbers_when_it_numbers_a_given_first_word():
    attempt = GAME.begin(pasted("1. COLD / 2. ____ Thick string / 3. ____ / 4. ____ / 5. WARM"))
    assert numbers(attempt) == [1, 2, 3, 4, 5] and attempt.name_of(1) == "word 2"


def test_space_in_the_editor_passes_over_a_tile():
    attempt = reduce(edited, [Key.SPACE, Key.SPACE, "r", Key.LOWER], GAME.begin(COLD))
    assert str(attempt.puzzle) == "cold ??r? ???? ???? warm"
